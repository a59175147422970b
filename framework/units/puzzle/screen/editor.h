// The level editor of PlayPuzzle. docs/playing-puzzles.md describes it.

#ifndef PUZZLE_SCREEN_EDITOR_H
#define PUZZLE_SCREEN_EDITOR_H

#include <pulka.h>

// Called in every frame, ahead of the game. True if the editor is open and has taken the frame. E
// opens it at `level`, an index among the levels and messages.
bool editor_frame(int level, Real dt);

// The index of the level that was on show when the editor was closed in this frame, or -1.
int editor_closed_at(void);

// Over the game: a reminder, if the closed editor has unsaved changes.
void editor_remind(void);

#endif
