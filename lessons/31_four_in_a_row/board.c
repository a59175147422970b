#include "board.h"

static char cells[COLUMNS][ROWS];
static int heights[COLUMNS]; // how many pieces each column has

char board_at(int column, int row)
{
    if (column < 0 || column >= COLUMNS || row < 0 || row >= heights[column]) return EMPTY;
    return cells[column][row];
}

bool board_drop(int column, char piece)
{
    if (column < 0 || column >= COLUMNS || heights[column] == ROWS) return false;
    cells[column][heights[column]] = piece;
    heights[column]++;
    return true;
}

static bool four_across(int column, int row, char piece)
{
    for (int i = 0; i < 4; i++)
        if (board_at(column + i, row) != piece) return false;
    return true;
}

static bool four_up(int column, int row, char piece)
{
    for (int i = 0; i < 4; i++)
        if (board_at(column, row + i) != piece) return false;
    return true;
}

bool board_has_four(char piece)
{
    for (int column = 0; column < COLUMNS; column++) {
        for (int row = 0; row < ROWS; row++) {
            if (four_across(column, row, piece)) return true;
            if (four_up(column, row, piece)) return true;
        }
    }
    return false;
}
