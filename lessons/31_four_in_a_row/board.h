// The board and its rules. Columns count from 0 at the left, and rows from 0 at the bottom.

#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>

#define COLUMNS 7
#define ROWS 6
#define EMPTY '.'

// 'X', 'O' or EMPTY. All round the board it is EMPTY too.
char board_at(int column, int row);

// Gives false if the column is full, or there is no such column.
bool board_drop(int column, char piece);

bool board_has_four(char piece);

#endif
