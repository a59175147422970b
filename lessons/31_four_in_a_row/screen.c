#include "screen.h"

#include "board.h"

#include <stdio.h>

// A terminal does not show these texts, but changes the colour of what follows them.
#define RED "\033[91m"
#define YELLOW "\033[93m"
#define BLUE "\033[94m"
#define PLAIN "\033[0m"

static void show_piece(char piece)
{
    if (piece == 'X') printf(RED);
    if (piece == 'O') printf(YELLOW);
    printf("%c" PLAIN, piece);
}

void screen_show_board(void)
{
    printf("\n ");
    for (int column = 0; column < COLUMNS; column++) printf("  %d", column + 1);
    printf("\n");
    for (int row = ROWS - 1; row >= 0; row--) {
        printf(BLUE "|" PLAIN);
        for (int column = 0; column < COLUMNS; column++) {
            printf("  ");
            show_piece(board_at(column, row));
        }
        printf(BLUE "  |\n" PLAIN);
    }
    printf("\n");
}

void screen_ask(char player)
{
    screen_show_board();
    show_piece(player);
    printf(" to move: ");
}
