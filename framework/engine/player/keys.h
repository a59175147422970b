// GLFW's keys and buttons as the keys of the records. GLFW names a key for its place on an
// English keyboard, whatever the layout.

#ifndef PLAYER_KEYS_H
#define PLAYER_KEYS_H

// Both give 0 for what a game cannot ask about. Several keys may give the same one.
int keys_from_keyboard(int key);
int keys_from_mouse(int button);

#endif
