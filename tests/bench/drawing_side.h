// One side of the drawing benchmark. Pulka and each peer is a program that defines these, and gets
// its main from drawing_side.c.

#ifndef DRAWING_SIDE_H
#define DRAWING_SIDE_H

#include <stdbool.h>
#include <stdint.h>

enum { SIDE_WIDTH = 800, SIDE_HEIGHT = 600 };

// Gives the number of ways in which this side can draw. The fastest counts.
int side_open(const char *kind);
void side_close(void);

// The name of a scene, counting from 1, or NULL after the last.
const char *side_scene(int number);

// Runs the scene's code, draws, presents and waits for the end. `wheel` is the number of a scene to
// start, or 0 to go on. `pixels`, unless NULL, gets the picture as RGBA.
void side_frame(int wheel, int chosen, uint8_t *pixels);

_Noreturn void side_fail(const char *message);

#endif
