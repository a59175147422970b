// Draws output records with OpenGL. It knows nothing of where its context came from.

#ifndef PLAYER_RENDERER_H
#define PLAYER_RENDERER_H

#include "engine/player/painter.h"
#include "engine/records/output.h"

typedef struct Renderer Renderer;

// For the current context, which must stay current. NULL on failure. Without a painter,
// scenes are left out.
Renderer *renderer_open(GLADloadfunc load, const ScenePainter *painter, OsError *error);
void renderer_close(Renderer *renderer);

// Where the canvas lies in a framebuffer: as large as fits, in the middle, on whole pixels.
Box renderer_canvas(int width, int height);

// Starts a picture in the bound framebuffer; see batch_begin for `top_first`.
void renderer_begin(Renderer *renderer, int width, int height, bool top_first,
                    FrameColor background);
void renderer_draw(Renderer *renderer, const FrameOutput *frame);

#endif
