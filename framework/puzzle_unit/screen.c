// The whole game of PlayPuzzle.

#include "puzzle_unit/unit.h"

#include <pulka/puzzle.h>

void PlayPuzzle(String file, Real dt)
{
    static const TKey keys[] = {KeyUp, KeyDown, KeyLeft, KeyRight, KeyX, KeyT, KeyZ, KeyR};
    static Integer level = 1;
    (void)dt;
    if (puzzle_unit.game == NULL) LoadPuzzle(file);
    for (Integer move = 0; move <= High(keys); move++)
        if (KeyPressed(keys[move])) MakeMove((TMove)move);
    if (LevelIsWon()) StartLevel(level = level % LevelCount() + 1);

    Integer size = Max(Min(ScreenWidth / BoardColumns(), ScreenHeight / BoardRows()) / 5 * 5, 2);
    ClearScreen(puzzle_unit.game->prelude.background_color);
    for (Integer row = 0; row < BoardRows(); row++)
        for (Integer column = 0; column < BoardColumns(); column++)
            DrawPuzzleCell((ScreenWidth - BoardColumns() * size) / 2 + column * size,
                           (ScreenHeight - BoardRows() * size) / 2 + row * size, size, column, row);
}
