// What an editor inside a game has to say. The lesson's process never writes a file, or checks and
// replays would: it asks, and the studio does it if a person is at the keys.

#ifndef RECORDS_EDIT_H
#define RECORDS_EDIT_H

#include <stdint.h>

// The memo that brings the last draft back when the game starts again. The drafts of several
// windows may come in it one after another. A draft's first line holds none of the work.
#define FRAME_DRAFT_NAME "draft"

// `path`, `text` and `draft` are FrameStrings. A file's text is what follows any byte order mark.
typedef struct {
    uint64_t checksum;   // that the file's text must have, or it is left alone
    uint32_t path;       // of a file that the lesson has read; 0 if nothing is to be written
    uint32_t start, end; // the bytes of its text to be replaced
    uint32_t text;
    uint32_t draft;   // all that the editor would need to go on; 0 if none is in use
    uint32_t unsaved; // the draft has work that is nowhere else
} FrameEdit;

static inline uint64_t frame_checksum(const char *text)
{
    uint64_t sum = 0xCBF29CE484222325u;
    for (; *text; text++) sum = (sum ^ (uint8_t)*text) * 0x100000001B3u;
    return sum;
}

#endif
