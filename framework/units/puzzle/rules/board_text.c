#include "units/puzzle/rules/board_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *puzzle_board_text(const Board *board)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const char *names[PUZZLE_MOST_OBJECTS];
            size_t count = 0;
            for (int object = 0; object < board->game->object_count; object++)
                if (board_has(board, x, y, object))
                    names[count++] = board->game->objects[object].name;
            if (count == 0) names[count++] = "-";
            qsort(names, count, sizeof *names, by_bytes);
            for (size_t i = 0; i < count; i++)
                fprintf(file, "%s%c", names[i],
                        i + 1 < count          ? '+'
                        : x + 1 < board->width ? ' '
                                               : '\n');
        }
    }
    fclose(file);
    return text;
}

static void put_object(const PuzzleGame *game, PuzzleName *cell, int object)
{
    for (int i = 0; i < cell->count; i++)
        if (game->objects[cell->objects[i]].layer == game->objects[object].layer) return;
    cell->objects[cell->count++] = (uint16_t)object;
    facts_add(cell->facts, object);
}

// The name, its facts and its objects are one block.
static const PuzzleName *cell_from(const PuzzleGame *game, const char *text, size_t length)
{
    size_t facts = (size_t)game->words * sizeof(Facts);
    PuzzleName *cell =
        puzzle_allocate(1, sizeof *cell + facts + (size_t)game->layer_count * sizeof(uint16_t));
    *cell = (PuzzleName){"", .kind = NAME_ALL_OF, .facts = (Facts *)(cell + 1)};
    cell->objects = (uint16_t *)(cell->facts + game->words);
    for (const char *end = text + length; text < end; text += strcspn(text, "+ \n") + 1) {
        char word[256];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(text, "+ \n"), text);
        const PuzzleName *name = strcmp(word, "-") == 0 ? NULL : puzzle_name(game, word);
        for (int i = 0; name && i < (name->kind == NAME_ANY_OF ? 1 : name->count); i++)
            put_object(game, cell, name->objects[i]);
    }
    return cell;
}

bool board_level_from_text(const PuzzleGame *game, const char *text, PuzzleLevel *level)
{
    int cells = 0, width = 0, height = 0;
    *level = (PuzzleLevel){0};
    for (const char *c = text; *c; c++) {
        cells += *c == ' ' || *c == '\n';
        if (*c != '\n') continue;
        if (height++ == 0) width = cells;
        if (cells != width * height || width > PUZZLE_LONGEST_SIDE || height > PUZZLE_LONGEST_SIDE)
            return false;
    }
    if (height == 0) return false;
    *level =
        (PuzzleLevel){.width = width,
                      .height = height,
                      .cells = puzzle_allocate((size_t)width * (size_t)height, sizeof(void *))};
    for (int i = 0; i < width * height; i++) {
        size_t length = strcspn(text, " \n");
        level->cells[i] = cell_from(game, text, length);
        text += length + 1;
    }
    return true;
}

void board_level_free(PuzzleLevel *level)
{
    for (int i = 0; i < level->width * level->height; i++) free((void *)level->cells[i]);
    free(level->cells);
    *level = (PuzzleLevel){0};
}
