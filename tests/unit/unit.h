// cmocka, with the headers that it needs first, and two conveniences.

#ifndef UNIT_H
#define UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define UNIT_TEST(name) static void name(__attribute__((unused)) void **state)

static inline void assert_contains(const char *text, const char *words)
{
    if (strstr(text, words) == NULL) assert_string_equal(text, words);
}

#endif
