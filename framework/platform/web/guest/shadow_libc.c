// The C library is not compiled with memory checks, so what it is given is checked on the way in.
// The linker leads every NAME to __wrap_NAME, inside the library too: printf's %s and puts measure
// their text with strlen or strnlen, sprintf comes to vsnprintf, and sscanf to vfscanf.

#include "platform/web/guest/shadow.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wpedantic" // qsort returns what gives nothing

enum { READS, WRITES };

// `checks` come before the call.
#define WRAP(type, name, parameters, arguments, checks)                                            \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        checks;                                                                                    \
        return __real_##name arguments;                                                            \
    }

size_t __real_strnlen(const char *text, size_t most);
size_t __real_strlen(const char *text);

size_t __wrap_strnlen(const char *text, size_t most)
{
    size_t length = __real_strnlen(text, most);
    shadow_check(text, length < most ? length + 1 : most, READS);
    return length;
}

size_t __wrap_strlen(const char *text)
{
    size_t length = __real_strlen(text);
    shadow_check(text, length + 1, READS);
    return length;
}

static size_t length_of(const char *text)
{
    return __wrap_strlen(text);
}

static void check_copy(void *to, const void *from, size_t size)
{
    shadow_check(from, size, READS);
    shadow_check(to, size, WRITES);
}

// A comparison reads no further than the first difference.
static void check_comparison(const char *a, const char *b, size_t most)
{
    size_t same = 0;
    while (shadow && same < most && a[same] == b[same] && a[same]) same++;
    shadow_check(a, same < most ? same + 1 : most, READS);
    shadow_check(b, same < most ? same + 1 : most, READS);
}

// clang-format off
WRAP(void *, memcpy, (void *to, const void *from, size_t size), (to, from, size), check_copy(to, from, size))
WRAP(void *, memmove, (void *to, const void *from, size_t size), (to, from, size), check_copy(to, from, size))
WRAP(void *, memset, (void *to, int value, size_t size), (to, value, size), shadow_check(to, size, WRITES))
WRAP(int, memcmp, (const void *a, const void *b, size_t size), (a, b, size),
     shadow_check(a, size, READS); shadow_check(b, size, READS))
WRAP(char *, strcpy, (char *to, const char *from), (to, from), shadow_check(to, length_of(from) + 1, WRITES))
WRAP(char *, strncpy, (char *to, const char *from, size_t size), (to, from, size),
     __wrap_strnlen(from, size); shadow_check(to, size, WRITES))
WRAP(char *, strcat, (char *to, const char *from), (to, from),
     shadow_check(to + length_of(to), length_of(from) + 1, WRITES))
WRAP(char *, strncat, (char *to, const char *from, size_t most), (to, from, most),
     shadow_check(to + length_of(to), __wrap_strnlen(from, most) + 1, WRITES))
WRAP(int, strcmp, (const char *a, const char *b), (a, b), check_comparison(a, b, SIZE_MAX))
WRAP(int, strncmp, (const char *a, const char *b, size_t most), (a, b, most), check_comparison(a, b, most))
WRAP(char *, strrchr, (const char *text, int letter), (text, letter), length_of(text))
WRAP(char *, strstr, (const char *text, const char *part), (text, part), length_of(text); length_of(part))
WRAP(char *, strtok, (char *text, const char *gaps), (text, gaps),
     if (text) shadow_check(text, length_of(text), WRITES))
WRAP(int, atoi, (const char *text), (text), shadow_check(text, 1, READS))
WRAP(double, atof, (const char *text), (text), shadow_check(text, 1, READS))
WRAP(void, qsort, (void *items, size_t count, size_t size, int (*order)(const void *, const void *)),
     (items, count, size, order), shadow_check(items, count * size, WRITES))
WRAP(size_t, fwrite, (const void *items, size_t size, size_t count, FILE *file), (items, size, count, file),
     shadow_check(items, size * count, READS); shadow_check(file, 1, READS))

// A file that could not be opened is NULL.
WRAP(int, vfprintf, (FILE *file, const char *format, va_list values), (file, format, values),
     shadow_check(file, 1, READS); length_of(format))
WRAP(int, fclose, (FILE *file), (file), shadow_check(file, 1, READS))
WRAP(int, feof, (FILE *file), (file), shadow_check(file, 1, READS))
WRAP(int, fgetc, (FILE *file), (file), shadow_check(file, 1, READS))
WRAP(int, getc, (FILE *file), (file), shadow_check(file, 1, READS))
WRAP(int, fputc, (int letter, FILE *file), (letter, file), shadow_check(file, 1, READS))
WRAP(int, putc, (int letter, FILE *file), (letter, file), shadow_check(file, 1, READS))
WRAP(int, fseek, (FILE *file, long offset, int from), (file, offset, from), shadow_check(file, 1, READS))
// clang-format on

// ---- How much these use is known only afterwards ----

char *__real_strchr(const char *text, int letter);
char *__wrap_strchr(const char *text, int letter)
{
    char *found = __real_strchr(text, letter);
    shadow_check(text, (found ? (size_t)(found - text) : __real_strlen(text)) + 1, READS);
    return found;
}

char *__real_fgets(char *line, int room, FILE *file);
char *__wrap_fgets(char *line, int room, FILE *file)
{
    shadow_check(file, 1, READS);
    char *read = __real_fgets(line, room, file);
    if (read) shadow_check(line, __real_strlen(line) + 1, WRITES);
    return read;
}

size_t __real_fread(void *items, size_t size, size_t count, FILE *file);
size_t __wrap_fread(void *items, size_t size, size_t count, FILE *file)
{
    shadow_check(file, 1, READS);
    size_t read = __real_fread(items, size, count, file);
    shadow_check(items, read * size, WRITES);
    return read;
}

// Only a text can be too long for its place, but any place can be NULL.
int __real_vfscanf(FILE *file, const char *format, va_list places);
int __wrap_vfscanf(FILE *file, const char *format, va_list places)
{
    shadow_check(file, 1, READS);
    va_list again;
    va_copy(again, places);
    int count = __real_vfscanf(file, format, again);
    va_end(again);
    for (int left = count; left > 0 && (format = __real_strchr(format, '%'));) {
        bool skipped = *++format == '*' || *format == '%';
        format += strspn(format, "*0123456789hljztL");
        char kind = *format++;
        if (kind == '[') format = __real_strchr(format + 1 + (*format == '^'), ']');
        if (skipped) continue;
        char *place = va_arg(places, char *);
        shadow_check(place, kind == 's' || kind == '[' ? __real_strlen(place) + 1 : 1, WRITES);
        left -= kind != 'n';
    }
    return count;
}

// It is measured first, so that the overrun spoils nothing that the report needs.
int __real_vsnprintf(char *text, size_t room, const char *format, va_list values);
int __wrap_vsnprintf(char *text, size_t room, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    size_t size = shadow ? (size_t)__real_vsnprintf(NULL, 0, format, again) + 1 : 1;
    va_end(again);
    shadow_check(text, size < room ? size : room, WRITES);
    return __real_vsnprintf(text, room, format, values);
}

// What clang makes of a copy or a clearing in the module.
void *__asan_memcpy(void *to, const void *from, size_t size)
    __attribute__((alias("__wrap_memmove")));
void *__asan_memmove(void *to, const void *from, size_t size)
    __attribute__((alias("__wrap_memmove")));
void *__asan_memset(void *to, int value, size_t size) __attribute__((alias("__wrap_memset")));
