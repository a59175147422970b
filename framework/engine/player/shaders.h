// The programs that the GPU runs for the instances of batch.h. They follow rules.h.

#ifndef PLAYER_SHADERS_H
#define PLAYER_SHADERS_H

// The rows of the uniform `settings`:
//     the canvas's x, y, width and height in the framebuffer
//     the view's x, y and zoom, and 1 if OpenGL's first row is the top one or else -1
//     the lens's two scales, and the width and height of the game's screen
//     1 if the draws glow, or else 0
#define SHADERS_SETTINGS 4

extern const char shaders_vertex[], shaders_fragment[];

#endif
