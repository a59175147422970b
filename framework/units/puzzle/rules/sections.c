// Takes the source apart into lines and sections, and hands each line to its reader.

#include "engine/assets/letters.h"
#include "units/puzzle/rules/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRELUDE, OBJECTS, LEGEND, SOUNDS, LAYERS, RULES, WINS, LEVELS, SECTION_COUNT };

static const struct {
    const char *heading;
    void (*read)(Compiler *compiler);
    void (*finish)(Compiler *compiler);
    bool ends_at_comment; // what follows a comment on the same line is not read
} sections[SECTION_COUNT] = {
    {"", read_prelude, finish_prelude, true},
    {"OBJECTS", read_object, finish_object, false},
    {"LEGEND", read_legend, NULL, false},
    {"SOUNDS", read_sound, NULL, false},
    {"COLLISIONLAYERS", read_layer, finish_layers, false},
    {"RULES", read_rule, finish_rules, true},
    {"WINCONDITIONS", read_win, NULL, true},
    {"LEVELS", read_level, NULL, true},
};

// Adds one letter of the raw line to the code, and gives the next.
static const char *take_letter(Compiler *compiler, const char *raw, char **code)
{
    if (*raw > 0 && *raw < 127) {
        *(*code)++ = *raw >= 'A' && *raw <= 'Z' ? (char)(*raw + 32) : *raw <= ' ' ? ' ' : *raw;
        return raw + 1;
    }
    // The source need not have a terminator.
    char bytes[LETTER_MOST_BYTES + 1] = "";
    for (int i = 0; i < LETTER_MOST_BYTES && raw + i < compiler->raw_end; i++) bytes[i] = raw[i];
    const char *end = bytes;
    int32_t letter = letter_next(&end);
    if (letter == LETTER_BROKEN || letter == 0)
        REFUSE(compiler, "this file is not saved as UTF-8, so its letters cannot be read. In your "
                         "editor choose \"Save as\" and the encoding UTF-8.");
    *code += letter_encode(letter_is_blank(letter) ? ' ' : letter_lower(letter), *code);
    return raw + (end - bytes);
}

// Fills in the code of the line, and gives how many comments are open after it.
static int take_line(Compiler *compiler, int open, bool ends_at_comment)
{
    char *code = compiler->code;
    bool ended = false;
    for (const char *raw = compiler->raw; raw < compiler->raw_end;) {
        if (*raw == '(' || open > 0 || ended ||
            (*raw == ')' && (code == compiler->code || !ends_at_comment))) {
            ended |= *raw == '(' && ends_at_comment && code > compiler->code;
            open += (*raw == '(') - (*raw == ')' && open > 0);
            if (code > compiler->code && code[-1] != ' ' && !ends_at_comment) *code++ = ' ';
            raw++;
            continue;
        }
        if (code == compiler->code) compiler->code_start = raw;
        if (code - compiler->code > LONGEST_LINE)
            REFUSE(compiler, "a line may have at most %d letters.", LONGEST_LINE);
        raw = take_letter(compiler, raw, &code);
        if (code == compiler->code + 1 && *compiler->code == ' ') code--;
    }
    while (code > compiler->code && (code[-1] == ' ' || code[-1] == ')')) code--;
    *code = '\0';
    return open;
}

// The section that the line starts, or 0.
static int heading_in(Compiler *compiler)
{
    const char *code = compiler->code;
    if (!strchr("olscrw", *code)) return 0;
    int length = compiler_name_length(code);
    char word[32]; // longer than any heading
    snprintf(word, sizeof word, "%.*s", length, code);
    for (int i = OBJECTS; i < SECTION_COUNT; i++) {
        if (!letters_same(word, sections[i].heading)) continue;
        if (code[length])
            REFUSE(compiler, "%s starts a section, so it stands alone on its line.",
                   sections[i].heading);
        return i;
    }
    return 0;
}

static void move_on(Compiler *compiler, int section, int next)
{
    if (next <= section)
        REFUSE(compiler, "there is a %s section already, further up.", sections[next].heading);
    if (next > section + 1)
        REFUSE(compiler,
               "%s must come before %s. Every section is needed, in order, even if it is empty.",
               sections[section + 1].heading, sections[next].heading);
    if (sections[section].finish) sections[section].finish(compiler);
}

// `comment_line` is where a comment that is still open began, or 0.
static void check_ending(Compiler *compiler, int section, int comment_line)
{
    static const char unclosed[] = "this ( has no ), so the rest of the file is a comment.";
    if (section == LEVELS) {
        if (comment_line) compiler_warn(compiler, comment_line, unclosed);
    } else if (comment_line) {
        compiler_refuse_at(compiler, comment_line, "%s", unclosed);
    } else {
        compiler_refuse_at(compiler, 0,
                           "the game has no %s section. Every section is needed, in order, even "
                           "if it is empty.",
                           sections[section + 1].heading);
    }
}

static void read_lines(Compiler *compiler, const char *text, const char *end)
{
    int section = PRELUDE, open = 0, opened_at = 0;
    for (; text < end; compiler->line++) {
        compiler->raw = text;
        while (text < end && *text != '\n' && *text != '\r') text++;
        compiler->raw_end = text;
        if (text < end) text += text + 1 < end && text[0] == '\r' && text[1] == '\n' ? 2 : 1;

        int was_open = open;
        open = take_line(compiler, open, sections[section].ends_at_comment);
        if (!was_open) opened_at = compiler->line;
        const char *code = compiler->code;
        compiler->rest_is_message = false;
        if (*code == '\0') {
            if (was_open || memchr(compiler->raw, '(', (size_t)(compiler->raw_end - compiler->raw)))
                continue;
            if (section == OBJECTS) finish_object(compiler);
            compiler->in_level = false;
        } else if (code[strspn(code, section == LEVELS ? "= " : "=")] == '\0') {
            continue; // a ruled line
        } else if (section != LEVELS && *code == '=') {
            REFUSE(compiler,
                   "a line of = signs is only decoration, and nothing else may stand on it.");
        } else if (section != LEVELS && heading_in(compiler)) {
            move_on(compiler, section, heading_in(compiler));
            section++;
        } else {
            sections[section].read(compiler);
            if (compiler->rest_is_message) open = 0;
        }
    }
    check_ending(compiler, section, open ? opened_at : 0);
}

int puzzle_level_index(const PuzzleGame *game, int number)
{
    for (int i = 0; i < game->level_count; i++)
        if (game->levels[i].message == NULL && --number == 0) return i;
    return -1;
}

int puzzle_level_count(const PuzzleGame *game)
{
    int count = 0;
    for (int i = 0; i < game->level_count; i++) count += game->levels[i].message == NULL;
    return count;
}

static bool read_game(Compiler *compiler, const char *source, size_t size)
{
    if (setjmp(compiler->escape)) return false;
    if (size > PUZZLE_MOST_BYTES)
        compiler_refuse_at(compiler, 0, "a game may have at most %d MB.", PUZZLE_MOST_BYTES >> 20);
    read_lines(compiler, source, source + size);
    if (puzzle_level_index(compiler->game, 1) < 0)
        compiler_refuse_at(compiler, 0, "the game has no level. Draw one under LEVELS.");
    return true;
}

PuzzleGame *puzzle_compile(const char *source, size_t size, PuzzleError *error)
{
    Compiler *compiler = calloc(1, sizeof *compiler);
    PuzzleGame *game = calloc(1, sizeof *game);
    *error = (PuzzleError){0, "there is not enough memory."};
    bool read = false;
    if (compiler && game) {
        game->prelude = (PuzzlePrelude){
            .text_color = 0xFFFFFF, .key_repeat_interval = 0.15, .again_interval = 0.15};
        compiler->game = game;
        compiler->error = error;
        compiler->source = source;
        compiler->line = 1;
        compiler->palette = USUAL_PALETTE;
        read = read_game(compiler, source, size);
    }
    free(compiler);
    if (!read) puzzle_free(game);
    return read ? game : NULL;
}
