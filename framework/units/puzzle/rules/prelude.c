// The options at the top of a game.

#include "units/puzzle/rules/compiler.h"

#include <stdlib.h>
#include <string.h>

typedef enum { FLAG, TEXT, SECONDS, SIZE, COLOR, PALETTE, IGNORED_FLAG, IGNORED_TEXT } OptionKind;

#define OPTION(name, kind)                                                                         \
    {                                                                                              \
#name, kind, offsetof(PuzzlePrelude, name)                                                 \
    }

static const struct {
    const char *name;
    OptionKind kind;
    size_t place;
} options[] = {
    OPTION(title, TEXT),
    OPTION(author, TEXT),
    OPTION(homepage, TEXT),
    OPTION(background_color, COLOR),
    OPTION(text_color, COLOR),
    OPTION(key_repeat_interval, SECONDS),
    OPTION(again_interval, SECONDS),
    OPTION(realtime_interval, SECONDS),
    OPTION(flickscreen, SIZE),
    OPTION(zoomscreen, SIZE),
    OPTION(run_rules_on_level_start, FLAG),
    OPTION(norepeat_action, FLAG),
    OPTION(require_player_movement, FLAG),
    OPTION(throttle_movement, FLAG),
    OPTION(noundo, FLAG),
    OPTION(noaction, FLAG),
    OPTION(norestart, FLAG),
    OPTION(scanline, FLAG),
    {"color_palette", PALETTE, 0},
    {"debug", IGNORED_FLAG, 0},
    {"verbose_logging", IGNORED_FLAG, 0},
    {"youtube", IGNORED_TEXT, 0},
};

// Published games have sizes and times that make no sense, and play with those left out.
static void set_option(Compiler *compiler, OptionKind kind, void *place, const char *value)
{
    char *end;
    switch (kind) {
    case FLAG: *(bool *)place = true; break;
    case TEXT: *(const char **)place = compiler_raw_after(compiler, value, false); break;
    case SECONDS: {
        double seconds = strtod(value, &end);
        if (*end == '\0' && seconds >= 0 && seconds < 1e6) *(double *)place = seconds;
        break;
    }
    case SIZE: {
        long width = strtol(value, &end, 10), height = strtol(end + strspn(end, " x"), &end, 10);
        if (*end || width < 1 || height < 1) break;
        ((int *)place)[0] = width < PUZZLE_LONGEST_SIDE ? (int)width : PUZZLE_LONGEST_SIDE;
        ((int *)place)[1] = height < PUZZLE_LONGEST_SIDE ? (int)height : PUZZLE_LONGEST_SIDE;
        break;
    }
    case COLOR: {
        int which = place == &compiler->game->prelude.text_color;
        compiler->color_words[which] = compiler_copy(compiler, value, strchr(value, '\0'));
        compiler->color_lines[which] = compiler->line;
        break;
    }
    case PALETTE:
        if (!palette_find(value, &compiler->palette))
            REFUSE(compiler,
                   "there is no palette \"%.60s\". Give a number from 1 to 14, or a name such as "
                   "arnecolors or c64.",
                   value);
        break;
    default: break;
    }
}

void read_prelude(Compiler *compiler)
{
    size_t length = (size_t)compiler_name_length(compiler->code);
    const char *value = compiler->code + length + strspn(compiler->code + length, " ");
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        if (strlen(options[i].name) != length ||
            strncmp(options[i].name, compiler->code, length) != 0)
            continue;
        if (*value == '\0' && options[i].kind != FLAG && options[i].kind != IGNORED_FLAG)
            REFUSE(compiler, "%s needs a value after it.", options[i].name);
        set_option(compiler, options[i].kind, (char *)&compiler->game->prelude + options[i].place,
                   value);
        return;
    }
    REFUSE(compiler, "this is not an option such as title or author. Above OBJECTS go only "
                     "options, and comments in round brackets.");
}

void finish_prelude(Compiler *compiler)
{
    uint32_t *colors[] = {&compiler->game->prelude.background_color,
                          &compiler->game->prelude.text_color};
    for (int i = 1; i >= 0; i--)
        if (compiler->color_words[i] &&
            !palette_color(compiler->palette, compiler->color_words[i], colors[i]))
            compiler_refuse_at(compiler, compiler->color_lines[i],
                               "\"%.60s\" is not a colour such as darkblue or #FF8800.",
                               compiler->color_words[i]);
}
