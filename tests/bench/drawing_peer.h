// The benchmark's peer: draws the scenes with SDL2's renderer, from one atlas.

#ifndef DRAWING_PEER_H
#define DRAWING_PEER_H

#include "engine/records/output.h"

typedef enum {
    PEER_GEOMETRY, // the whole frame is one SDL_RenderGeometry
    PEER_CALLS,    // SDL_RenderCopy and its kin, which SDL batches
    PEER_WAYS
} PeerWay;

// `driver` is "opengl" or "software".
bool peer_open(const char *driver);
void peer_close(void);

// Clears, draws, presents and waits for the end. `pixels`, unless NULL, gets the picture as RGBA.
void peer_show(const FrameOutput *frame, PeerWay chosen, uint8_t *pixels);

#endif
