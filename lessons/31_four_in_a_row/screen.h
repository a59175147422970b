// How the game looks.

#ifndef SCREEN_H
#define SCREEN_H

void screen_show_board(void);

// Shows the board, and asks that player for a move.
void screen_ask(char player);

#endif
