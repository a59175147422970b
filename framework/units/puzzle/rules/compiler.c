#include "units/puzzle/rules/compiler.h"

#include "engine/assets/letters.h"
#include "engine/assets/spelling.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK = 64 << 10 };

struct Arena {
    struct Arena *earlier;
    size_t used, size, total;
    _Alignas(8) char bytes[];
};

// A long name is quoted only in part, and the cut may fall inside a letter.
static void drop_broken_letters(char *text)
{
    for (const char *rest = text; *rest;) {
        int32_t letter = letter_next(&rest);
        if (letter != LETTER_BROKEN) text += letter_encode(letter, text);
    }
    *text = '\0';
}

void compiler_warn(Compiler *compiler, int line, const char *cause)
{
    PuzzleGame *game = compiler->game;
    int count = game->warning_count;
    if (count < PUZZLE_MOST_WARNINGS && (count == 0 || game->warnings[count - 1].line != line))
        game->warnings[game->warning_count++] = (PuzzleWarning){line, cause};
}

void compiler_refuse_at(Compiler *compiler, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(compiler->error->cause, sizeof compiler->error->cause, format, arguments);
    va_end(arguments);
    drop_broken_letters(compiler->error->cause);
    compiler->error->line = line;
    longjmp(compiler->escape, 1);
}

void *compiler_new(Compiler *compiler, size_t size)
{
    struct Arena *arena = compiler->game->memory;
    size = (size + 7) / 8 * 8;
    if (arena == NULL || arena->used + size > arena->size) {
        size_t room = size > ARENA_BLOCK ? size : ARENA_BLOCK,
               total = room + (arena ? arena->total : 0);
        struct Arena *more = total <= PUZZLE_MOST_MEMORY ? malloc(sizeof *more + room) : NULL;
        if (more == NULL)
            REFUSE(compiler, "by here the game takes over %d MB, which is too much.",
                   PUZZLE_MOST_MEMORY >> 20);
        *more = (struct Arena){arena, 0, room, total};
        arena = compiler->game->memory = more;
    }
    arena->used += size;
    return memset(arena->bytes + arena->used - size, 0, size);
}

void puzzle_free(PuzzleGame *game)
{
    for (struct Arena *arena; game && (arena = game->memory);) {
        game->memory = arena->earlier;
        free(arena);
    }
    free(game);
}

const char *compiler_copy(Compiler *compiler, const char *start, const char *end)
{
    return memcpy(compiler_new(compiler, (size_t)(end - start) + 1), start, (size_t)(end - start));
}

Facts *compiler_facts(Compiler *compiler, const Facts *copied)
{
    size_t size = (size_t)compiler->game->words * sizeof(Facts);
    Facts *facts = compiler_new(compiler, size);
    return copied ? memcpy(facts, copied, size) : facts;
}

// An array is full when its count is a power of two.
void *compiler_grow(Compiler *compiler, void *array, int count, size_t item_size)
{
    if (count == 0) return compiler_new(compiler, 4 * item_size);
    if (count < 4 || (count & (count - 1)) != 0) return array;
    return memcpy(compiler_new(compiler, 2 * (size_t)count * item_size), array,
                  (size_t)count * item_size);
}

const char *compiler_word(char **text, const char *stops)
{
    char *word = *text + strspn(*text, stops), *end = word + strcspn(word, stops);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

int compiler_choice(const char *word, const char *choices)
{
    for (int place = 0; *choices; place++) {
        const char *letter = word;
        while (*letter && *letter == *choices) letter++, choices++;
        if (*letter == '\0' && (*choices == ' ' || *choices == '\0')) return place;
        while (*choices && *choices++ != ' ') continue;
    }
    return -1;
}

int compiler_name_length(const char *text)
{
    for (const char *rest = text;;) {
        int length = (int)(rest - text);
        int32_t letter = letter_next(&rest);
        if (letter != '_' && !letter_is_alphanumeric(letter)) return length;
    }
}

const char *compiler_raw_after(Compiler *compiler, const char *place_in_code, bool to_the_end)
{
    const char *start = compiler->code_start, *end = compiler->raw_end;
    for (const char *c = compiler->code; c < place_in_code && start < end; c++) {
        if (!letter_starts_at(c)) continue;
        do start++;
        while (start < end && !letter_starts_at(start));
    }
    for (const char *c = start; c < end && !to_the_end; c++)
        if (*c == '(') end = c;
    compiler->rest_is_message = to_the_end;
    while (start < end && strchr(" \t", *start)) start++;
    while (start < end && strchr(" \t", end[-1])) end--;
    return compiler_copy(compiler, start, end);
}

// ---- Names ----

static uint16_t *slot_of(Compiler *compiler, const char *text)
{
    uint32_t hash = 0;
    for (const char *c = text; *c; c++) hash = (hash + (uint8_t)*c) * 0x9E3779B1u;
    for (hash >>= 12;; hash++) {
        uint16_t *slot = &compiler->slots[hash % NAME_SLOTS];
        if (*slot == 0 || strcmp(compiler->game->names[*slot - 1]->text, text) == 0) return slot;
    }
}

PuzzleName *compiler_find(Compiler *compiler, const char *text)
{
    uint16_t slot = *slot_of(compiler, text);
    return slot ? compiler->game->names[slot - 1] : NULL;
}

PuzzleName *compiler_known(Compiler *compiler, const char *text)
{
    PuzzleName *name = compiler_find(compiler, text);
    if (name) return name;
    Spelling spelling = {.wanted = text};
    for (int i = 0; i < compiler->game->name_count; i++)
        spelling_consider(&spelling, compiler->game->names[i]->text);
    if (*spelling.best)
        REFUSE(compiler, "there is nothing called \"%.60s\". Did you mean \"%.60s\"?", text,
               spelling.best);
    REFUSE(compiler,
           "there is nothing called \"%.60s\". Names are made under OBJECTS or in the LEGEND, "
           "above their first use.",
           text);
}

PuzzleName *compiler_define(Compiler *compiler, const char *text)
{
    PuzzleGame *game = compiler->game;
    uint16_t *slot = slot_of(compiler, text);
    if (*slot)
        REFUSE(compiler,
               "the name \"%.60s\" is taken already, on line %d. Capitals make no difference.",
               text, game->names[*slot - 1]->line);
    if (game->name_count == PUZZLE_MOST_NAMES)
        REFUSE(compiler, "a game may have at most %d names.", PUZZLE_MOST_NAMES);
    PuzzleName *name = compiler_new(compiler, sizeof *name);
    *name = (PuzzleName){compiler_copy(compiler, text, strchr(text, '\0')), .line = compiler->line};
    *COMPILER_APPEND(compiler, game->names, game->name_count) = name;
    *slot = (uint16_t)game->name_count;
    return name;
}

const PuzzleName *puzzle_name(const PuzzleGame *game, const char *text)
{
    for (int i = 0; i < game->name_count; i++)
        if (letters_same(game->names[i]->text, text)) return game->names[i];
    return NULL;
}
