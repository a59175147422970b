// What passes between Pulka and the host. Pulka's first message is a WireLoad, and each one after
// it a WireBatch of frames. The host answers each frame with a WireHeader and its body.

#ifndef HOST_WIRE_H
#define HOST_WIRE_H

#include "engine/records/fault.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    WIRE_PATH = 4096,
    WIRE_FOLDERS = 3,
    WIRE_LARGEST_BODY = 256 << 20,
    WIRE_FRAME_SECONDS = 3, // of processor time, for one call of Setup or Draw
};

typedef struct {
    uint64_t seed;
    int allowance; // seconds of processor time for the whole run; 0 for no limit
    char folders[WIRE_FOLDERS][WIRE_PATH]; // where pictures, sounds and maps are looked for
    bool given_away;
    bool plain;    // C with a main; see console.h
    bool attached; // to a real terminal
} WireLoad;

// It is followed by the FrameInputs, and then by so many more bytes of FrameStart's texts.
typedef struct {
    uint32_t texts, frames;
} WireBatch;

typedef enum {
    WIRE_FRAME, // the body is a packed output record
    WIRE_FOUND, // a file as the game found it, as one of FrameStart's texts; its frame follows
    WIRE_FAULT, // a Fault, then what the unfinished frame printed; the process then ends
} WireKind;

typedef struct {
    uint32_t kind;
    uint32_t size;
} WireHeader;

#endif
