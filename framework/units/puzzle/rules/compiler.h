// What the parts of the compiler share. It reads the source once, a line at a time. All memory is
// the game's own, so a mistake can simply jump out.

#ifndef PUZZLE_RULES_COMPILER_H
#define PUZZLE_RULES_COMPILER_H

#include "units/puzzle/rules/game.h"

#include <setjmp.h>

enum { NAME_SLOTS = 4 * PUZZLE_MOST_NAMES, LONGEST_LINE = 16384, MOST_COLORS = 10 };

typedef struct {
    PuzzleGame *game;
    PuzzleError *error;
    jmp_buf escape;
    uint16_t slots[NAME_SLOTS]; // one more than a name's index, by hash

    // The line in hand.
    int line;
    const char *raw, *raw_end, *source;
    char code[4 * LONGEST_LINE]; // without comments, in small letters, and with plain spaces
    const char *code_start;      // where that begins in the raw line
    bool rest_is_message;        // so a bracket in it starts no comment

    int palette;
    int color_lines[2];
    const char *color_words[2]; // background_color and text_color, until the palette is known

    // The object being described.
    enum { WANT_NAME, WANT_COLORS, WANT_PIXELS } object_stage;
    uint32_t colors[MOST_COLORS];
    int color_count, pixel_rows;
    struct Membership {
        uint16_t object, layer;
    } * memberships;
    int membership_count;

    RuleList *last_list; // of the last rule, for "+"
    bool group_is_open[2];
    int loop_line, loop_first[2], pending_loop_line;
    int variants;

    bool in_level; // the last of the game's levels may get more rows
} Compiler;

__attribute__((format(printf, 3, 4))) _Noreturn void
compiler_refuse_at(Compiler *compiler, int line, const char *format, ...);
#define REFUSE(compiler, ...) compiler_refuse_at(compiler, (compiler)->line, __VA_ARGS__)

// The cause must outlast the game.
void compiler_warn(Compiler *compiler, int line, const char *cause);

// Zeroed, and freed with the game.
void *compiler_new(Compiler *compiler, size_t size);
const char *compiler_copy(Compiler *compiler, const char *start, const char *end);
Facts *compiler_facts(Compiler *compiler, const Facts *copied);

// Gives a zeroed new item at the end of an array, which may move.
#define COMPILER_APPEND(compiler, array, count)                                                    \
    ((array) = compiler_grow(compiler, array, count, sizeof(__typeof__(*(array)))),                \
     &(array)[(count)++])
void *compiler_grow(Compiler *compiler, void *array, int count, size_t item_size);

// Cuts the next word off the text, ending it at a space or one of `stops`, which must follow at
// most as spaces do. "" at the end.
const char *compiler_word(char **text, const char *stops);

// The place of the word in a list of words with single spaces between them, or -1.
int compiler_choice(const char *word, const char *choices);

// The bytes at the start of the text that make a name: letters, digits and underscores.
int compiler_name_length(const char *text);

// The raw line after so many letters of `code`, without blanks at its ends.
const char *compiler_raw_after(Compiler *compiler, const char *place_in_code, bool to_the_end);

PuzzleName *compiler_find(Compiler *compiler, const char *text); // or NULL
PuzzleName *compiler_known(Compiler *compiler, const char *text);
PuzzleName *compiler_define(Compiler *compiler, const char *text);

// Each reads one line of its section.
void read_prelude(Compiler *compiler);
void read_object(Compiler *compiler);
void read_legend(Compiler *compiler);
void read_sound(Compiler *compiler);
void read_layer(Compiler *compiler);
void read_rule(Compiler *compiler);
void read_win(Compiler *compiler);
void read_level(Compiler *compiler);

void finish_prelude(Compiler *compiler);
void finish_object(Compiler *compiler); // at a blank line too
void finish_layers(Compiler *compiler);
void finish_rules(Compiler *compiler);

// Colours (palettes.c). Both give false for a name that there is not.
bool palette_find(const char *name, int *palette);
bool palette_color(int palette, const char *word, uint32_t *color);

enum { USUAL_PALETTE = 3 };

#endif
