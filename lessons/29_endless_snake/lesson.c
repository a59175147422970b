// A snake that takes turns. Its body and its apples live in memory that the program asks for.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 24, HEIGHT = 10 };

typedef struct {
    int x, y;
} Cell;

typedef struct Apple {
    Cell cell;
    struct Apple *next; // NULL in the last one
} Apple;

Cell *body;    // body[0] is the head
int length;    // so many cells are in use,
int room;      // of so many that there is room for
Apple *apples; // the first of a list

// Hands on what malloc or realloc has given, unless that is NULL.
void *checked(void *memory)
{
    if (memory == NULL) {
        fprintf(stderr, "Out of memory.\n");
        exit(1);
    }
    return memory;
}

bool same(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

// ---- The apples ----

void add_apple(Cell cell)
{
    Apple *apple = checked(malloc(sizeof(Apple)));
    apple->cell = cell;
    apple->next = apples;
    apples = apple;
}

bool apple_at(Cell cell)
{
    for (Apple *apple = apples; apple != NULL; apple = apple->next)
        if (same(apple->cell, cell)) return true;
    return false;
}

// ---- The snake ----

bool snake_at(Cell cell)
{
    for (int i = 0; i < length; i++)
        if (same(body[i], cell)) return true;
    return false;
}

void grow(void)
{
    if (length == room) return; // there is no room for more
    length++;
}

// Gives false if the snake crashes.
bool move(int right, int down)
{
    Cell head = {body[0].x + right, body[0].y + down};
    if (head.x < 0 || head.x >= WIDTH || head.y < 0 || head.y >= HEIGHT) return false;
    if (snake_at(head)) return false;
    if (apple_at(head)) grow();
    for (int i = length - 1; i > 0; i--) body[i] = body[i - 1];
    body[0] = head;
    return true;
}

// ---- The game ----

void start(int apple_count)
{
    room = 8;
    body = checked(malloc((size_t)room * sizeof(Cell)));
    length = 3;
    for (int i = 0; i < length; i++) body[i] = (Cell){2 - i, 0};

    for (int made = 0; made < apple_count && made < WIDTH * HEIGHT - length;) {
        Cell cell = {rand() % WIDTH, rand() % HEIGHT};
        if (snake_at(cell) || apple_at(cell)) continue;
        add_apple(cell);
        made++;
    }
}

char sign_at(Cell cell)
{
    if (same(cell, body[0])) return '@';
    if (snake_at(cell)) return 'o';
    if (apple_at(cell)) return '*';
    return '.';
}

void show(void)
{
    printf("\nLength: %d\n", length);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) printf(" %c", sign_at((Cell){x, y}));
        printf("\n");
    }
}

// Plays until the game is over, and gives the last words.
const char *play(void)
{
    for (int letter = '\n'; letter != EOF && letter != 'q'; letter = getchar()) {
        bool alive = true;
        if (letter == 'w') alive = move(0, -1);
        if (letter == 'a') alive = move(-1, 0);
        if (letter == 's') alive = move(0, 1);
        if (letter == 'd') alive = move(1, 0);
        if (!alive) return "Crash! Game over.";
        if (apples == NULL) return "You win!";
        if (letter == '\n') {
            show();
            printf("Moves (w a s d, or q)? ");
        }
    }
    return "Goodbye.";
}

int main(int argc, char *argv[])
{
    int apple_count = 20;
    if (argc > 1) apple_count = atoi(argv[1]);
    srand((unsigned)time(NULL));
    start(apple_count);
    const char *last_words = play();
    show();
    printf("%s\n", last_words);
    free(body);
    return 0;
}
