// Draws the scene of a record. The window has no depth buffer, which would slow flat drawing, so
// the scene goes into a clear picture that has one, and that is laid over the canvas like a sprite.

#ifndef SCENE_STAGE_H
#define SCENE_STAGE_H

#include "player/batch.h"
#include "player/pictures.h"

typedef struct Stage Stage;

// For the current context; its OpenGL objects last as long as that. NULL if memory has run out.
Stage *stage_new(void);
void stage_free(Stage *stage);

// Fills the batch's clip, over what the batch has had so far. Leaves OpenGL as the batch needs it.
void stage_draw(Stage *stage, Batch *batch, Pictures *pictures, const FrameOutput *frame);

#endif
