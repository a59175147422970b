// Ways of sorting race one another, on the same bars. Below them, a search among the primes.

#include <pulka.h>

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { BARS = 24, MOST_LANES = 4, MOST_STEPS = 1000, PRIME_COUNT = 56 };

const double STEPS_PER_SECOND = 50;
const int PRIMES[PRIME_COUNT] = {
    2,   3,   5,   7,   11,  13,  17,  19,  23,  29,  31,  37,  41,  43,  47,  53,  59,  61,  67,
    71,  73,  79,  83,  89,  97,  101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163,
    167, 173, 179, 181, 191, 193, 197, 199, 211, 223, 227, 229, 233, 239, 241, 251, 257, 263};

typedef struct {
    int bars[BARS];
    bool lit[BARS];
} Photo;

typedef struct {
    const char *name;
    int steps;
    Photo film[MOST_STEPS + 1]; // one before each step, and one of the end
} Lane;

int start[BARS]; // the order that every lane starts from
int bars[BARS];  // the copy that is being sorted
Lane lanes[MOST_LANES];
int lane_count;
Lane *filming;          // the lane whose bars are being sorted, or NULL
double seconds;         // since the race began
bool seen[PRIME_COUNT]; // the primes that the search has looked at

// ---- The camera ----

void take_photo(Photo *photo, const int *a, const int *b)
{
    for (int i = 0; i < BARS; i++) {
        photo->bars[i] = bars[i];
        photo->lit[i] = a == &bars[i] || b == &bars[i];
    }
}

// One step of the race. Gives -1 if *a is the smaller, 1 if it is the larger, and otherwise 0.
int compare(const int *a, const int *b)
{
    if (filming != NULL && filming->steps < MOST_STEPS) {
        take_photo(&filming->film[filming->steps], a, b);
        filming->steps++;
    }
    if (*a < *b) return -1;
    if (*a > *b) return 1;
    return 0;
}

// Films one way of sorting, in the next free lane.
void enter(const char *name, void sort(int items[], int count))
{
    lanes[lane_count].name = name;
    lanes[lane_count].steps = 0;
    for (int i = 0; i < BARS; i++) bars[i] = start[i];

    filming = &lanes[lane_count];
    sort(bars, BARS);
    take_photo(&filming->film[filming->steps], NULL, NULL);
    filming = NULL;
    lane_count++;
}

// Gives the number at that place, and lights it up if it is one of the primes.
int look(const int *place)
{
    for (int i = 0; i < PRIME_COUNT; i++)
        if (place == &PRIMES[i]) seen[i] = true;
    return *place;
}

// ---- Sorting and searching ----

void swap(int *a, int *b)
{
    int kept = *a;
    *a = *b;
    *b = kept;
}

// Each round carries the largest of what is left to the right.
void bubble_sort(int items[], int count)
{
    for (int last = count - 1; last > 0; last--)
        for (int i = 0; i < last; i++)
            if (compare(&items[i], &items[i + 1]) > 0) swap(&items[i], &items[i + 1]);
}

int by_size(const void *a, const void *b)
{
    const int *first = a, *second = b;
    return compare(first, second);
}

void library_sort(int items[], int count)
{
    qsort(items, (size_t)count, sizeof items[0], by_size);
}

// Gives the index of `wanted`, or -1 if it is not there.
int find(const int items[], int count, int wanted)
{
    for (int i = 0; i < count; i++)
        if (look(&items[i]) == wanted) return i;
    return -1;
}

// ---- The race ----

// From 1 to BARS, or backwards, and then so many swaps at random.
void new_race(bool backwards, int swaps)
{
    for (int i = 0; i < BARS; i++) {
        start[i] = i + 1;
        if (backwards) start[i] = BARS - i;
    }
    for (int i = 0; i < swaps; i++) swap(&start[rand() % BARS], &start[rand() % BARS]);

    seconds = 0;
    lane_count = 0;
    enter("Bubble", bubble_sort);
    enter("Library", library_sort);
}

bool is_over(int step)
{
    for (int i = 0; i < lane_count; i++)
        if (step < lanes[i].steps) return false;
    return true;
}

// ---- The picture ----

void draw_lane(const Lane *lane, int step, double top)
{
    if (step > lane->steps) step = lane->steps;
    TColor ink = White;
    if (step == lane->steps) ink = Green;
    DrawRectangle(10, top, 780, 104, MixColors(Navy, DarkGray, 0.5));
    WriteAt(24, top + 42, ink, lane->name, ": ", step);

    const Photo *photo = &lane->film[step];
    for (int i = 0; i < BARS; i++) {
        double height = 4 * photo->bars[i];
        TColor color = MixColors(Cyan, Purple, (double)photo->bars[i] / BARS);
        if (photo->lit[i]) color = Yellow;
        DrawRectangle(204 + 24 * i, top + 100 - height, 20, height, color);
    }
}

// A number line, three pixels to a number, with a post at each prime.
void draw_search(int wanted)
{
    for (int i = 0; i < PRIME_COUNT; i++) seen[i] = false;
    int index = find(PRIMES, PRIME_COUNT, wanted);

    int looks = 0;
    for (int i = 0; i < PRIME_COUNT; i++) {
        TColor color = DarkGray;
        if (seen[i]) color = Yellow;
        if (seen[i]) looks++;
        if (i == index) color = Green;
        DrawLine(3 * PRIMES[i], 540, 3 * PRIMES[i], 578, color);
    }
    DrawTriangle(3 * wanted, 580, 3 * wanted - 8, 594, 3 * wanted + 8, 594, White);
    WriteAt(24, 504, White, "Wanted: ", wanted);
    WriteAt(324, 504, White, "Index: ", index);
    WriteAt(624, 504, Yellow, "Looks: ", looks);
}

void Setup(void)
{
    SetTextSize(20);
    new_race(false, 100);
}

void Draw(double dt)
{
    seconds += dt;
    if (KeyPressed(KeySpace)) new_race(false, 100);
    if (KeyPressed(KeyB)) new_race(true, 0);
    if (KeyPressed(KeyN)) new_race(false, 2);
    int step = (int)(seconds * STEPS_PER_SECOND);

    ClearScreen(Navy);
    WriteAt(24, 10, Gray, "Space: shuffled    B: backwards    N: nearly sorted");
    if (is_over(step)) WriteRight(776, 10, Green, "Finished");
    for (int i = 0; i < lane_count; i++) draw_lane(&lanes[i], step, 42 + 112 * i);
    draw_search((int)(MouseX() / 3));
}
