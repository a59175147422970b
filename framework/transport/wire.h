// What passes between Pulka and the process that a lesson runs in. Pulka sends one WireLoad, then a
// FrameInput for each frame; each is answered by a WireHeader and its body.

#ifndef TRANSPORT_WIRE_H
#define TRANSPORT_WIRE_H

#include <stdint.h>

enum {
    WIRE_PATH = 4096,
    WIRE_FOLDERS = 3,
    WIRE_LARGEST_BODY = 128 << 20,
    WIRE_DEEPEST_STACK = 24,
    WIRE_FRAME_SECONDS = 3, // of processor time, for one call of Setup or Draw
    WIRE_MEMORY_MB = 512,
};

typedef struct {
    uint64_t seed;
    uint32_t texts; // the bytes of FrameStart's texts, which follow
    int allowance;  // seconds of processor time for the whole run; 0 for no limit
    char library[WIRE_PATH];
    char folders[WIRE_FOLDERS][WIRE_PATH]; // where pictures, sounds and maps are looked for
} WireLoad;

typedef enum {
    WIRE_FRAME, // the body is a packed output record
    WIRE_FAULT, // a WireFault, then what the unfinished frame printed; the process then ends
} WireKind;

typedef struct {
    uint32_t kind;
    uint32_t size;
} WireHeader;

typedef enum {
    FAULT_MISUSE,  // text: the whole message
    FAULT_OVERRUN, // likewise
    FAULT_LOAD,    // text: the loader's message
    FAULT_NO_DRAW,
    FAULT_INDEX, // text: the array's type; value: the index
    FAULT_DIVISION,
    FAULT_OVERFLOW, // text: the calculation
    FAULT_CAST,     // text: the number
    FAULT_NULL,
    FAULT_CRASH,
    FAULT_ABORT,
    FAULT_STACK,
    FAULT_ENDLESS,
    FAULT_SLOW,
    FAULT_MEMORY,
    FAULT_EXIT,
    FAULT_KIND_COUNT
} FaultKind;

typedef struct {
    uint32_t kind;
    uint32_t line, column; // 0 if only the stack can tell
    uint32_t depth;
    uint64_t stack[WIRE_DEEPEST_STACK]; // offsets in the lesson's library, innermost call first
    int64_t value;
    char text[2048];
} WireFault;

#endif
