// Sound files for tests, in a folder of their own.

#ifndef TESTS_TONES_H
#define TESTS_TONES_H

// A sine wave. What is left out is 16-bit WAV, 48 kHz, mono, one second, 1,000 Hz and a level of
// 0.25.
typedef struct {
    int format, rate, channels;
    double seconds, hertz, level;
    double right_hertz; // of the second channel, if it differs
    double rise;        // hertz gained in a second
} Tone;

// Writes a new file. Its path lasts until tones_remove, which is a cmocka teardown.
const char *tone_file(Tone tone);
int tones_remove(void **state);

#endif
