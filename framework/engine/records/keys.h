// The keys of the records, and sets of them. First come the TKey values of pulka.h, then the rest
// of the keyboard, and then the buttons of each gamepad. 0 is no key.

#ifndef RECORDS_KEYS_H
#define RECORDS_KEYS_H

#include <stdbool.h>
#include <stdint.h>

// clang-format off
enum {
    FRAME_SEMICOLON = 56, FRAME_QUOTE, FRAME_SLASH, FRAME_BACKSLASH,
    FRAME_LEFT_BRACKET, FRAME_RIGHT_BRACKET, FRAME_BACKQUOTE, FRAME_STAR,
    FRAME_INSERT, FRAME_DELETE, FRAME_HOME, FRAME_END, FRAME_PAGE_UP, FRAME_PAGE_DOWN,
    FRAME_PAD_LEFT, FRAME_PAD_RIGHT, FRAME_PAD_UP, FRAME_PAD_DOWN,
    FRAME_PAD_A, FRAME_PAD_B, FRAME_PAD_X, FRAME_PAD_Y,
    FRAME_PAD_L, FRAME_PAD_R, FRAME_PAD_SELECT, FRAME_PAD_START,
};
// clang-format on

enum { FRAME_PLAYERS = 2, FRAME_PAD_KEYS = FRAME_PAD_START - FRAME_PAD_LEFT + 1 };
enum { FRAME_KEY_COUNT = FRAME_PAD_LEFT + FRAME_PLAYERS * FRAME_PAD_KEYS };
enum { FRAME_KEY_WORDS = (FRAME_KEY_COUNT + 31) / 32 };

typedef struct {
    uint32_t words[FRAME_KEY_WORDS];
} FrameKeys;

static inline bool frame_has_key(FrameKeys keys, int key)
{
    return keys.words[key / 32] >> key % 32 & 1;
}

static inline void frame_put_key(FrameKeys *keys, int key, bool present)
{
    if (frame_has_key(*keys, key) != present) keys->words[key / 32] ^= UINT32_C(1) << key % 32;
}

bool frame_any_key(FrameKeys keys);
FrameKeys frame_join_keys(FrameKeys first, FrameKeys second);

// As in the headers, without the "Key". The second gamepad's buttons start with "Pad1".
const char *frame_key_name(int key);

#endif
