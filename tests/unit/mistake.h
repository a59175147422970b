// Catches a lesson's mistakes: give note_mistake to core_start.

#ifndef TESTS_MISTAKE_H
#define TESTS_MISTAKE_H

#include "unit.h"

static jmp_buf on_mistake;
static char mistake[2048];

static void note_mistake(const char *message)
{
    snprintf(mistake, sizeof mistake, "%s", message);
    longjmp(on_mistake, 1);
}

#define ASSERT_MISTAKE(statement, words)                                                           \
    do {                                                                                           \
        mistake[0] = '\0';                                                                         \
        if (setjmp(on_mistake) == 0) {                                                             \
            statement;                                                                             \
        }                                                                                          \
        assert_contains(mistake, words);                                                           \
    } while (0)

#endif
