// Guess the number: a whole C program, with no Pulka in it.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Asks for a guess. Gives 0 if there is none to be had.
int read_guess(void)
{
    int guess;
    printf("Your guess? ");
    if (scanf("%d", &guess) != 1) return 0;
    return guess;
}

// Plays one round. Gives the number of guesses that it took, or 0 if the player gives up.
int play(int top)
{
    int secret = 1 + rand() % top;
    int guesses = 0;
    printf("\nI am thinking of a number from 1 to %d. Type 0 to stop.\n", top);

    while (1) {
        int guess = read_guess();
        if (guess == 0) {
            printf("\nIt was %d. Goodbye!\n", secret);
            return 0;
        }
        guesses++;
        if (guess == secret) {
            printf("Correct! Guesses: %d\n", guesses);
            return guesses;
        }
        if (guess < secret) printf("Too low.\n");
        if (guess > secret) printf("Too high.\n");
    }
}

int main(void)
{
    srand((unsigned)time(NULL));
    while (1) {
        int guesses = play(100);
        if (guesses == 0) return 0;
    }
}
