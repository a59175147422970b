// Four in a row. This file takes the turns: the rules are in board.c, and the looks in screen.c.

#include "board.h"
#include "screen.h"

#include <stdio.h>

static char player = 'X'; // whose turn it is

static char rival(void)
{
    return player == 'X' ? 'O' : 'X';
}

static void play(int column)
{
    if (board_drop(column, player))
        player = rival();
    else
        printf("There is no room there.\n");
}

// If the game is over, this shows how it has ended.
static bool is_over(void)
{
    if (board_has_four(rival())) {
        screen_show_board();
        printf("%c wins!\n", rival());
        return true;
    }
    return false;
}

int main(void)
{
    printf("Four in a row, for two. Type a column's number, or q to quit.\n");
    screen_ask(player);
    while (!is_over()) {
        int letter = getchar();
        if (letter == EOF || letter == 'q') break;
        if (letter >= '1' && letter <= '9') play(letter - '1');
        if (letter == '\n') screen_ask(player);
    }
    return 0;
}
