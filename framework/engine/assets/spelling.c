#include "engine/assets/spelling.h"

#include "engine/assets/letters.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int32_t letters[SPELLING_LONGEST];
    int count;
} Word;

static bool read_word(const char *text, Word *word)
{
    word->count = letters_folded(text, word->letters, SPELLING_LONGEST);
    return word->count >= 0;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int slips_between(const Word *a, const Word *b)
{
    int rows[3][SPELLING_LONGEST] = {0};
    for (int i = 0; i <= a->count; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int k = 0; k <= b->count; k++) {
            row[k] = i + k;
            if (i == 0 || k == 0) continue;
            row[k] = least(least(above[k], row[k - 1]) + 1,
                           above[k - 1] + (a->letters[i - 1] != b->letters[k - 1]));
            if (i > 1 && k > 1 && a->letters[i - 1] == b->letters[k - 2] &&
                a->letters[i - 2] == b->letters[k - 1])
                row[k] = least(row[k], two_above[k - 2] + 1);
        }
    }
    return rows[a->count % 3][b->count];
}

void spelling_consider(Spelling *spelling, const char *candidate)
{
    Word wanted, other;
    if (!read_word(spelling->wanted, &wanted) || !read_word(candidate, &other)) return;
    int slips = slips_between(&wanted, &other);
    if (slips > wanted.count / 3) return;
    // Ties go by the alphabet, so that the order of the candidates does not matter.
    if (spelling->best[0] && (slips > spelling->slips ||
                              (slips == spelling->slips && strcmp(candidate, spelling->best) > 0)))
        return;
    spelling->slips = slips;
    snprintf(spelling->best, sizeof spelling->best, "%s", candidate);
}
