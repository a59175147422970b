// The sections that are plain lists: SOUNDS, WINCONDITIONS and LEVELS.

#include "engine/assets/letters.h"
#include "units/puzzle/rules/compiler.h"

#include <stdlib.h>
#include <string.h>

static const char *read_sound_subject(Compiler *compiler, const char *word, char **rest,
                                      PuzzleSound *sound)
{
    static const SoundEvent verbs[] = {SOUND_MOVE, SOUND_CANT_MOVE, SOUND_CREATE, SOUND_DESTROY,
                                       SOUND_MOVE};
    static const uint8_t ways[] = {1, 2, 4, 8, 12, 3, 15};
    sound->subject = compiler_known(compiler, word);
    if (sound->subject->kind == NAME_ALL_OF)
        REFUSE(compiler, "\"%.60s\" is made with \"and\". A sound belongs to one of its objects.",
               word);
    int verb = compiler_choice(compiler_word(rest, " "), "move cantmove create destroy action");
    if (verb < 0)
        REFUSE(compiler,
               "after an object comes what it does: move, cantmove, action, create or destroy.");
    sound->event = verbs[verb];
    for (int way;
         *(word = compiler_word(rest, " ")) && verb < 2 &&
         (way = compiler_choice(word, "up down left right horizontal vertical orthogonal")) >= 0;)
        sound->marks |= ways[way];
    if (sound->marks == 0) sound->marks = verb == 4 ? 1 << MOVE_ACTION : 15;
    return word;
}

void read_sound(Compiler *compiler)
{
    char *rest = compiler->code;
    if (compiler_name_length(rest) == 0) return;
    const char *word = compiler_word(&rest, " ");
    int event = compiler_choice(
        word,
        "sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10 cancel undo restart titlescreen "
        "startgame endgame startlevel endlevel showmessage closemessage");
    PuzzleSound sound = {.event = (SoundEvent)event};
    word =
        event >= 0 ? compiler_word(&rest, " ") : read_sound_subject(compiler, word, &rest, &sound);
    if (*word == '\0' && event >= 0)
        return; // published games have events that are yet to get a sound
    if (*word == '\0' || word[strspn(word, "0123456789")])
        REFUSE(compiler, "a sound ends with its number, such as 36772507. Only move and cantmove "
                         "may have directions before that.");
    sound.seed = (uint32_t)strtoull(word, NULL, 10);
    if (*compiler_word(&rest, " ")) REFUSE(compiler, "nothing follows the number of a sound.");
    *COMPILER_APPEND(compiler, compiler->game->sounds, compiler->game->sound_count) = sound;
}

void read_win(Compiler *compiler)
{
    static const char forms[] =
        "a way to win reads \"No Coin\", \"Some Player on Exit\" or \"All Target on Crate\".";
    char *rest = compiler->code;
    int kind = compiler_choice(compiler_word(&rest, " "), "no some all any");
    const char *subject = compiler_word(&rest, " "), *on = compiler_word(&rest, " "),
               *place = compiler_word(&rest, " ");
    if (kind < 0 || *subject == '\0' || (*on && (strcmp(on, "on") != 0 || *place == '\0')) || *rest)
        REFUSE(compiler, "%s", forms);
    PuzzleWin win = {kind == 0   ? WIN_NO
                     : kind == 2 ? WIN_ALL
                                 : WIN_SOME,
                     compiler_known(compiler, subject), NULL};
    if (*on) win.on = compiler_known(compiler, place);
    *COMPILER_APPEND(compiler, compiler->game->wins, compiler->game->win_count) = win;
}

// Gives the number of cells.
static int read_row(Compiler *compiler, const PuzzleName *row[PUZZLE_LONGEST_SIDE])
{
    int count = 0;
    char letter[8] = "", before[8] = "";
    for (const char *c = compiler->code; *c; count++) {
        size_t size = 1;
        while (!letter_starts_at(c + size)) size++;
        memset(letter, 0, sizeof letter);
        memcpy(letter, c, size);
        c += size;
        if (count == PUZZLE_LONGEST_SIDE)
            REFUSE(compiler, "a level may be at most %d cells wide.", PUZZLE_LONGEST_SIDE);
        row[count] = count > 0 && memcmp(letter, before, sizeof letter) == 0
                         ? row[count - 1]
                         : compiler_find(compiler, letter);
        memcpy(before, letter, sizeof letter);
        if (row[count] == NULL)
            REFUSE(compiler, "column %d has \"%s\", which is not in the LEGEND.", count + 1,
                   letter);
        if (row[count]->kind == NAME_ANY_OF)
            REFUSE(compiler,
                   "\"%s\" is made with \"or\", so a level cannot tell which object it is.",
                   letter);
    }
    return count;
}

// The first row sets the width. A longer one is cut, and a shorter one repeats its last cell.
void read_level(Compiler *compiler)
{
    PuzzleGame *game = compiler->game;
    if (strncmp(compiler->code, "message", 7) == 0) {
        PuzzleLevel message = {compiler_raw_after(compiler, compiler->code + 7, true),
                               .line = compiler->line};
        *COMPILER_APPEND(compiler, game->levels, game->level_count) = message;
        compiler->in_level = false;
        return;
    }
    const PuzzleName *row[PUZZLE_LONGEST_SIDE];
    int count = read_row(compiler, row);
    if (!compiler->in_level)
        *COMPILER_APPEND(compiler, game->levels, game->level_count) =
            (PuzzleLevel){.width = count,
                          .line = compiler->line,
                          .start = (size_t)(compiler->raw - compiler->source)};
    compiler->in_level = true;
    PuzzleLevel *level = &game->levels[game->level_count - 1];
    if (level->height == PUZZLE_LONGEST_SIDE)
        REFUSE(compiler, "a level may be at most %d cells high.", PUZZLE_LONGEST_SIDE);
    if (count != level->width)
        compiler_warn(compiler, compiler->line,
                      "this row is not as long as its level's first, so it is cut or stretched.");
    level->cells = compiler_grow(compiler, level->cells, level->height,
                                 (size_t)level->width * sizeof(PuzzleName *));
    level->row_starts = compiler_grow(compiler, level->row_starts, level->height, sizeof(size_t));
    level->row_starts[level->height] = (size_t)(compiler->code_start - compiler->source);
    const PuzzleName **cells = level->cells + (ptrdiff_t)level->height++ * level->width;
    for (int x = 0; x < level->width && count > 0; x++) cells[x] = row[x < count ? x : count - 1];
    level->end = (size_t)(compiler->raw_end - compiler->source);
}
