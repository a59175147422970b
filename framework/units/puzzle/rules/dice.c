// The language's random numbers are RC4, so that a seed gives the same game in every engine.

#include "units/puzzle/rules/play.h"

#include <string.h>

static void swap(uint8_t *a, uint8_t *b)
{
    uint8_t was = *a;
    *a = *b;
    *b = was;
}

void dice_seed(PuzzleDice *dice, const char *seed)
{
    size_t length = strlen(seed);
    *dice = (PuzzleDice){0};
    for (int i = 0; i < 256; i++) dice->box[i] = (uint8_t)i;
    for (size_t i = 0, j = 0; i < 256 && length > 0; i++) {
        j = (j + dice->box[i] + (uint8_t)seed[i % length]) % 256;
        swap(&dice->box[i], &dice->box[j]);
    }
}

int64_t dice_roll(PuzzleDice *dice, int64_t count)
{
    double draw = 0;
    for (int byte = 0; byte < 7; byte++) {
        dice->j = (uint8_t)(dice->j + dice->box[++dice->i]);
        swap(&dice->box[dice->i], &dice->box[dice->j]);
        draw = draw * 256 + dice->box[(uint8_t)(dice->box[dice->i] + dice->box[dice->j])];
    }
    int64_t choice = (int64_t)(draw * 0x1p-56 * (double)count);
    return choice < count ? choice : count - 1;
}
