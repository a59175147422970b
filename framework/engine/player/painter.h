// What draws the third dimension of a record. The engine has none of its own.

#ifndef PLAYER_PAINTER_H
#define PLAYER_PAINTER_H

#include "engine/player/batch.h"
#include "engine/player/pictures.h"

typedef struct ScenePainter {
    // For the current context, and its OpenGL objects last as long. NULL if memory has run out.
    void *(*open)(void);
    void (*close)(void *self);

    // Fills the batch's clip, over what is there so far. Leaves OpenGL as the batch needs it.
    void (*paint)(void *self, Batch *batch, Pictures *pictures, const FrameOutput *frame);
} ScenePainter;

#endif
