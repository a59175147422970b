// An output record as one block of bytes, to be sent to another process or kept for later.

#ifndef HOST_PACKET_H
#define HOST_PACKET_H

#include "engine/records/output.h"

enum { FRAME_PIECES = 13 };

typedef struct {
    const void *data;
    size_t size;
} FramePiece;

// A record that owns its memory: one free() releases it all.
typedef struct {
    FrameOutput output;
    size_t size;
    _Alignas(double) char bytes[];
} FramePacket;

// Lists the pieces that, joined in order, make up the packed record. Gives their total size.
size_t frame_pack(const FrameOutput *output, FramePiece pieces[FRAME_PIECES]);

// Copies a packed record. A lesson can scribble over its own record, so nothing in the bytes is
// trusted: NULL if they break any promise of output.h.
FramePacket *frame_unpack(const void *bytes, size_t size);

#endif
