#include "units/puzzle/screen/moves.h"

#include "units/puzzle/screen/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TKey moves_key(PuzzleMove move)
{
    static const TKey keys[] = {KeyUp, KeyDown, KeyLeft, KeyRight, KeyX, 0, KeyZ, KeyR};
    return keys[move];
}

void moves_open_at(FrameStart *start, int index, const char *board)
{
    size_t size = strlen(board) + 16;
    char *place = puzzle_allocate(size, 1);
    snprintf(place, size, "%d\n%s", index, board);
    frame_add_text(start, FRAME_BOOKMARK, FRAME_PLACE_NAME, place);
    free(place);
}
