// Hangman, and a way to write secret messages.

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LINE_SIZE = 100, LIVES = 6, WORD_COUNT = 12 };

const char *WORDS[WORD_COUNT] = {"penguin", "castle",  "rocket", "pumpkin", "wizard",   "galaxy",
                                 "volcano", "octopus", "jungle", "rhythm",  "keyboard", "zigzag"};

// One picture for each number of lives. In a text, \\ stands for one \ sign.
const char *GALLOWS[LIVES + 1] = {
    "  +---+\n  |   O\n  |  /|\\\n  |  / \\\n =+=====",
    "  +---+\n  |   O\n  |  /|\\\n  |  /\n =+=====",
    "  +---+\n  |   O\n  |  /|\\\n  |\n =+=====",
    "  +---+\n  |   O\n  |  /|\n  |\n =+=====",
    "  +---+\n  |   O\n  |   |\n  |\n =+=====",
    "  +---+\n  |   O\n  |\n  |\n =+=====",
    "  +---+\n  |\n  |\n  |\n =+=====",
};

// Reads a line, without its '\n'. If the input has ended, so does the program.
void ask(const char *question, char line[LINE_SIZE])
{
    printf("%s ", question);
    if (fgets(line, LINE_SIZE, stdin) == NULL) exit(0);
    line[strcspn(line, "\n")] = '\0';
}

// Copies the letter to `shown` wherever the secret has it. Gives false if it has none.
bool reveal(const char secret[], char shown[], char letter)
{
    bool found = false;
    for (int i = 0; secret[i] != '\0'; i++) {
        if (secret[i] == letter) {
            shown[i] = letter;
            found = true;
        }
    }
    return found;
}

void hangman(const char secret[])
{
    char shown[LINE_SIZE] = ""; // all zeros, so the ending one is there already
    for (int i = 0; secret[i] != '\0'; i++) shown[i] = '_';
    int lives = LIVES;

    while (true) {
        printf("\n%s\nWord:", GALLOWS[lives]);
        for (int i = 0; shown[i] != '\0'; i++) printf(" %c", shown[i]);
        printf("\nLives: %d\n", lives);
        if (lives == 0 || strcmp(shown, secret) == 0) break;

        char guess[LINE_SIZE];
        ask("A letter?", guess);
        if (!isalpha((unsigned char)guess[0])) continue;
        if (!reveal(secret, shown, guess[0])) lives--;
    }
    if (lives > 0) printf("You win!\n");
    if (lives == 0) printf("You lose. It was: %s\n", secret);
}

// Turns the text back to front.
void mirror(char text[])
{
    int length = (int)strlen(text);
    for (int i = 0; i < length / 2; i++) {
        char kept = text[i];
        text[i] = text[length - 1 - i];
        text[length - 1 - i] = kept;
    }
}

int main(void)
{
    srand((unsigned)time(NULL));
    while (true) {
        char command[LINE_SIZE], text[LINE_SIZE];
        ask("\nplay, duel, mirror or quit?", command);
        if (strcmp(command, "play") == 0) {
            hangman(WORDS[rand() % WORD_COUNT]);
        } else if (strcmp(command, "duel") == 0) {
            ask("Your friend looks away. The secret?", text);
            printf("\033[2J\033[H"); // a code that clears the terminal
            hangman(text);
        } else if (strcmp(command, "mirror") == 0) {
            ask("Your message?", text);
            mirror(text);
            printf("Result: %s\n", text);
        } else if (strcmp(command, "quit") == 0) {
            return 0;
        }
    }
}
