// What the renderer asks of units/space: to draw the third dimension of a record.

#ifndef PLAYER_STAGE_H
#define PLAYER_STAGE_H

#include "engine/player/batch.h"
#include "engine/player/pictures.h"

typedef struct Stage Stage;

// For the current context; its OpenGL objects last as long as that. NULL if memory has run out.
Stage *stage_new(void);
void stage_free(Stage *stage);

// Fills the batch's clip, over what the batch has had so far. Leaves OpenGL as the batch needs it.
void stage_draw(Stage *stage, Batch *batch, Pictures *pictures, const FrameOutput *frame);

#endif
