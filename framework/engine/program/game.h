// A game as a program of its own: the lesson and the player in one process, with no tools.

#ifndef PROGRAM_GAME_H
#define PROGRAM_GAME_H

// Plays until the window is closed, and gives the exit status. `setup` may be NULL.
int PulkaPlay(void (*setup)(void), void (*draw)(double dt));

#endif
