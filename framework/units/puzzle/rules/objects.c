// The sections that say what there is: OBJECTS, LEGEND and COLLISIONLAYERS.

#include "units/puzzle/rules/compiler.h"

#include <stdio.h>
#include <string.h>

static void add_member(Compiler *compiler, PuzzleName *name, int object)
{
    // Of two mentions the later counts, as it does among the variants of a rule.
    for (int i = 0; i < name->count; i++) {
        if (name->objects[i] != object) continue;
        memmove(name->objects + i, name->objects + i + 1,
                (size_t)(name->count - i - 1) * sizeof *name->objects);
        name->objects[name->count - 1] = (uint16_t)object;
        return;
    }
    *COMPILER_APPEND(compiler, name->objects, name->count) = (uint16_t)object;
}

// ---- OBJECTS ----

void finish_object(Compiler *compiler)
{
    const PuzzleGame *game = compiler->game;
    if (compiler->object_stage == WANT_COLORS)
        compiler_refuse_at(
            compiler, game->objects[game->object_count - 1].line,
            "this object has no colour. Put one, such as orange, on the line below its name.");
    compiler->object_stage = WANT_NAME;
}

static void read_names(Compiler *compiler)
{
    PuzzleGame *game = compiler->game;
    char *rest = compiler->code;
    int length = compiler_name_length(rest);
    if (length == 0 || (rest[0] >= '0' && rest[0] <= '9' && rest[length] == '.')) {
        compiler_warn(compiler, compiler->line,
                      "an object's name should come here, so this line is left out. A picture has "
                      "five rows.");
        return;
    }
    if (game->object_count == PUZZLE_MOST_OBJECTS)
        REFUSE(compiler, "a game may have at most %d objects.", PUZZLE_MOST_OBJECTS);
    PuzzleName *name = compiler_define(compiler, compiler_copy(compiler, rest, rest + length));
    int object = game->object_count;
    *COMPILER_APPEND(compiler, game->objects, game->object_count) =
        (PuzzleObject){name->text, compiler->line, .layer = -1};
    add_member(compiler, name, object);
    rest += length;
    for (const char *word; *(word = compiler_word(&rest, " "));)
        add_member(compiler, compiler_define(compiler, word), object);
    compiler->object_stage = WANT_COLORS;
}

// Colours need no spaces between them.
static size_t color_at(const Compiler *compiler, const char *text, uint32_t *color)
{
    char word[12];
    size_t length = strcspn(text + 1, " #") + 1;
    for (length = length < sizeof word ? length : sizeof word - 1; length >= 3; length--) {
        memcpy(word, text, length);
        word[length] = '\0';
        if (palette_color(compiler->palette, word, color)) return length;
    }
    return 0;
}

static void read_colors(Compiler *compiler, PuzzleObject *object)
{
    compiler->color_count = compiler->pixel_rows = 0;
    for (const char *text = compiler->code; *(text += strspn(text, " "));) {
        uint32_t color;
        size_t length = color_at(compiler, text, &color);
        if (length == 0)
            REFUSE(compiler,
                   "the colours of %.60s come here, and \"%.*s\" is not one such as darkblue or "
                   "#FF8800.",
                   object->name, (int)strcspn(text, " "), text);
        if (compiler->color_count == MOST_COLORS)
            REFUSE(compiler, "an object has at most ten colours, one for each digit.");
        compiler->colors[compiler->color_count++] = color;
        text += length;
    }
    for (int i = 0; i < 25; i++) object->pixels[i / 5][i % 5] = compiler->colors[0];
    compiler->object_stage = WANT_PIXELS;
}

static void read_pixels(Compiler *compiler, PuzzleObject *object)
{
    for (int i = 0; i < 25 && compiler->pixel_rows == 0; i++)
        object->pixels[i / 5][i % 5] = PUZZLE_TRANSPARENT;
    int column = 0, row = compiler->pixel_rows++;
    for (const char *c = compiler->code; *c && column < 5; c++) {
        if (*c == ' ') continue;
        if (*c != '.' && (*c < '0' || *c > '9'))
            REFUSE(
                compiler,
                "the picture of %.60s is five rows of five dots and digits, and this is not one.",
                object->name);
        if (*c - '0' >= compiler->color_count)
            REFUSE(compiler, "%.60s has no colour %c: its colours are numbered from 0 to %d.",
                   object->name, *c, compiler->color_count - 1);
        if (row < 5)
            object->pixels[row][column] =
                *c == '.' ? PUZZLE_TRANSPARENT : compiler->colors[*c - '0'];
        column++;
    }
    if (column < 5 || (strlen(compiler->code) > 5 && !strchr(compiler->code, ' ')))
        compiler_warn(compiler, compiler->line, "a row of a picture has five dots and digits.");
    if (row == 4 && column == 5) compiler->object_stage = WANT_NAME;
}

void read_object(Compiler *compiler)
{
    PuzzleGame *game = compiler->game;
    bool pixels = strchr(".0123456789", *compiler->code) || compiler->pixel_rows > 0;
    if (compiler->object_stage == WANT_COLORS)
        read_colors(compiler, &game->objects[game->object_count - 1]);
    else if (compiler->object_stage == WANT_PIXELS && pixels)
        read_pixels(compiler, &game->objects[game->object_count - 1]);
    else
        read_names(compiler);
}

// ---- LEGEND ----

#define LEGEND_FORMS "A line of the legend reads \"A = B\", \"A = B or C\" or \"A = B and C\"."

void read_legend(Compiler *compiler)
{
    char *rest = compiler->code + strcspn(compiler->code, " =");
    const char *text = compiler_copy(compiler, compiler->code, rest);
    rest += strspn(rest, " ");
    if (*rest++ != '=') REFUSE(compiler, "an = should follow \"%.60s\". " LEGEND_FORMS, text);

    PuzzleName made = {0};
    for (int parts = 0;; parts++) {
        const char *word = compiler_word(&rest, " ");
        if (*word == '\0') REFUSE(compiler, "a name is missing at the end. " LEGEND_FORMS);
        if (strcmp(word, text) == 0 && !compiler_find(compiler, text))
            REFUSE(compiler, "\"%.60s\" cannot be made of itself.", text);
        const PuzzleName *part = compiler_known(compiler, word);
        int before = made.count;
        for (int i = 0; i < part->count; i++) add_member(compiler, &made, part->objects[i]);
        if (made.kind == NAME_ALL_OF && made.count < before + part->count)
            REFUSE(compiler,
                   "\"%.60s\" brings in an object that is here already, and a cell cannot hold it "
                   "twice.",
                   word);

        const char *link = compiler_word(&rest, " ");
        int choice = compiler_choice(link, "or and");
        if (*link && choice < 0)
            REFUSE(compiler, "\"and\" or \"or\" should stand where \"%.60s\" does.", link);
        NameKind kind = choice == 0 ? NAME_ANY_OF : NAME_ALL_OF;
        if (parts == 0) made.kind = *link ? kind : part->kind;
        if (*link && kind != made.kind)
            REFUSE(compiler, "one line of the legend has either \"and\" or \"or\", never both.");
        if (part->kind != NAME_OBJECT && part->kind != made.kind)
            REFUSE(compiler,
                   "\"%.60s\" is made with \"%s\", so it cannot be part of a name that is made the "
                   "other way.",
                   word, part->kind == NAME_ANY_OF ? "or" : "and");
        if (*link == '\0') break;
    }
    PuzzleName *name = compiler_define(compiler, text);
    name->kind = made.kind, name->count = made.count, name->objects = made.objects;
}

// ---- COLLISIONLAYERS ----

void read_layer(Compiler *compiler)
{
    PuzzleGame *game = compiler->game;
    if (game->layer_count == PUZZLE_MOST_LAYERS)
        REFUSE(compiler, "a game may have at most %d layers.", PUZZLE_MOST_LAYERS);
    char *rest = compiler->code;
    int names = 0;
    bool background = false;
    for (const char *word; *(word = compiler_word(&rest, " ,"));) {
        const PuzzleName *name = compiler_known(compiler, word);
        if (name->kind == NAME_ALL_OF)
            REFUSE(compiler,
                   "\"%.60s\" is several objects in one cell, which cannot share a layer. List "
                   "them one by one.",
                   word);
        background |= strcmp(word, "background") == 0;
        if (names++ > 0 && background) REFUSE(compiler, "Background has a layer all to itself.");
        for (int i = 0; i < name->count; i++)
            *COMPILER_APPEND(compiler, compiler->memberships, compiler->membership_count) =
                (struct Membership){name->objects[i], (uint16_t)game->layer_count};
    }
    game->layer_count++;
}

// Objects take the order of their last mentions in the layers, which is the order of drawing and of
// a random choice. That mention alone decides the layer. Fills in each one's new number.
static void reorder_objects(Compiler *compiler, uint16_t numbers[PUZZLE_MOST_OBJECTS])
{
    PuzzleGame *game = compiler->game;
    PuzzleObject *ordered = compiler_new(compiler, (size_t)game->object_count * sizeof *ordered);
    int left = game->object_count;
    for (int i = compiler->membership_count - 1; i >= 0; i--) {
        struct Membership member = compiler->memberships[i];
        if (game->objects[member.object].layer >= 0) continue;
        game->objects[member.object].layer = member.layer;
        numbers[member.object] = (uint16_t)--left;
        ordered[left] = game->objects[member.object];
    }
    for (int i = 0; i < game->object_count; i++)
        if (game->objects[i].layer < 0)
            compiler_refuse_at(compiler, game->objects[i].line,
                               "%.60s is in no layer. Add it under COLLISIONLAYERS.",
                               game->objects[i].name);
    game->objects = ordered;
}

static void finish_name(Compiler *compiler, PuzzleName *name, const uint16_t *numbers)
{
    const PuzzleObject *objects = compiler->game->objects;
    const char *in_layer[PUZZLE_MOST_LAYERS];
    if (name->kind == NAME_ALL_OF) memset(in_layer, 0, sizeof in_layer);
    name->facts = compiler_facts(compiler, NULL);
    for (int i = 0; i < name->count; i++) {
        const PuzzleObject *object = &objects[name->objects[i] = numbers[name->objects[i]]];
        facts_add(name->facts, name->objects[i]);
        name->layer = i == 0 || name->layer == object->layer ? object->layer : -1;
        if (name->kind != NAME_ALL_OF) continue;
        if (in_layer[object->layer])
            compiler_refuse_at(
                compiler, name->line,
                "%.60s and %.60s are in the same layer, so they cannot be in one cell.",
                in_layer[object->layer], object->name);
        in_layer[object->layer] = object->name;
    }
}

void finish_layers(Compiler *compiler)
{
    PuzzleGame *game = compiler->game;
    game->player = compiler_find(compiler, "player");
    game->background = compiler_find(compiler, "background");
    if (!game->player || !game->background)
        compiler_refuse_at(compiler, 0,
                           "the game has nothing called %s. Every game needs that, under OBJECTS "
                           "or in the LEGEND.",
                           game->player ? "Background" : "Player");
    if (game->layer_count == 0)
        compiler_refuse_at(
            compiler, 0, "the game has no layers. Every object needs one, under COLLISIONLAYERS.");
    game->first_mark = (game->object_count + 7) / 8 * 8;
    game->fact_count = game->first_mark + 8 * game->layer_count;
    game->words = (game->fact_count + 63) / 64;

    uint16_t numbers[PUZZLE_MOST_OBJECTS];
    reorder_objects(compiler, numbers);
    game->object_facts = compiler_facts(compiler, NULL);
    game->layers = compiler_new(compiler, (size_t)game->layer_count * sizeof(Facts *));
    for (int i = 0; i < game->layer_count; i++) game->layers[i] = compiler_facts(compiler, NULL);
    for (int i = 0; i < game->object_count; i++) {
        facts_add(game->layers[game->objects[i].layer], i);
        facts_add(game->object_facts, i);
    }
    for (int i = 0; i < game->name_count; i++) finish_name(compiler, game->names[i], numbers);
    if (game->background->kind == NAME_ALL_OF || game->background->layer < 0)
        compiler_refuse_at(
            compiler, game->background->line,
            "Background is one object, or a choice (\"or\") among objects of one layer.");
}
