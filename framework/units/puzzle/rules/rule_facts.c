// Turns one variant of a rule into sets of facts: what each cell must have and lack, and what is
// then cleared and set in it.

#include "units/puzzle/rules/rule.h"

#include <string.h>

// What one side of a cell says about a layer.
enum { NAMED = 1, NAMED_EXACTLY = 2, MENTIONED = 4, ROLLED = 8 };

typedef struct {
    Compiler *compiler;
    const PuzzleGame *game;
    const RuleText *text;
    bool overlaps;
    RuleClue clues[2 * MOST_TERMS];
    int clue_count;
    uint8_t left[PUZZLE_MOST_LAYERS], right[PUZZLE_MOST_LAYERS];
} Maker;

static int layer_of(const PuzzleGame *game, Term term)
{
    return term.name ? term.name->layer : game->objects[term.object].layer;
}

static void join(const PuzzleGame *game, Facts *into, const Facts *more)
{
    for (int w = 0; w < game->words; w++) into[w] |= more[w];
}

static void add_objects(const PuzzleGame *game, Facts *facts, Term term)
{
    if (term.name)
        join(game, facts, term.name->facts);
    else
        facts_add(facts, term.object);
}

static void add_marks(const PuzzleGame *game, Facts *facts, int layer)
{
    int first = puzzle_mark(game, layer, 0);
    facts[first / 64] |= UINT64_C(31) << (first % 64);
}

static void add_clue(Maker *maker, const RuleCell *cell, const PuzzleName *property, int fact,
                     bool absent)
{
    if (absent && cell->gaps > 0) return;
    uint16_t *single = property ? NULL : compiler_new(maker->compiler, sizeof *single);
    if (single) *single = (uint16_t)fact;
    maker->clues[maker->clue_count++] =
        (RuleClue){property ? property->objects : single, property ? (uint16_t)property->count : 1,
                   cell->offset, absent, cell->gaps > 0};
}

static void read_left(Maker *maker, const Term *terms, int count, RuleCell *cell)
{
    const PuzzleGame *game = maker->game;
    cell->all = compiler_facts(maker->compiler, NULL);
    cell->none = compiler_facts(maker->compiler, NULL);
    cell->any = compiler_new(maker->compiler, (size_t)(count + 1) * sizeof(Facts *));
    const Facts **any = cell->any;
    for (const Term *term = terms; term < terms + count; term++) {
        add_clue(maker, cell, term->name, term->object, term->way == WAY_NO);
        if (term->way == WAY_NO) {
            add_objects(game, cell->none, *term);
            for (int i = 0; i < (term->name ? term->name->count : 1); i++)
                maker->left[game->objects[term->name ? term->name->objects[i] : term->object]
                                .layer] |= MENTIONED;
            continue;
        }
        int layer = layer_of(game, *term);
        maker->overlaps |= maker->left[layer] & NAMED;
        maker->left[layer] |= NAMED | MENTIONED | (term->name ? 0 : NAMED_EXACTLY);
        if (term->name)
            *any++ = term->name->facts;
        else
            facts_add(cell->all, term->object);
        if (term->way == WAY_STATIONARY) add_marks(game, cell->none, layer);
        if (term->way == WAY_RANDOMDIR)
            facts_add(cell->all, puzzle_mark(game, layer, 7)); // a mark that nothing has
        if (term->way > WAY_ACTION) continue;
        facts_add(cell->all, puzzle_mark(game, layer, term->way));
        add_clue(maker, cell, NULL, puzzle_mark(game, layer, term->way), false);
    }
}

static void add_to(Maker *maker, Facts **facts, int fact)
{
    if (*facts == NULL) *facts = compiler_facts(maker->compiler, NULL);
    facts_add(*facts, fact);
}

// The rule decides how that layer moves, if at all.
static void steer(Maker *maker, RuleCell *cell, int layer)
{
    add_marks(maker->game, cell->clear, layer);
    if (maker->text->rigid) add_to(maker, &cell->steered, puzzle_mark(maker->game, layer, 0));
}

static void write_term(Maker *maker, Term term, RuleCell *cell)
{
    const PuzzleGame *game = maker->game;
    if (term.way == WAY_NO) {
        add_objects(game, cell->clear, term);
        return;
    }
    for (int i = 0; term.way == WAY_RANDOM && i < (term.name ? term.name->count : 1); i++) {
        int object = term.name ? term.name->objects[i] : term.object;
        add_to(maker, &cell->random, object);
        maker->right[game->objects[object].layer] |= ROLLED;
    }
    if (term.way == WAY_RANDOM) return;

    int layer = layer_of(game, term);
    if (maker->right[layer] & (NAMED | ROLLED) && !maker->overlaps)
        REFUSE(maker->compiler,
               "one cell on the right is to have %.60s and another object of the same layer, which "
               "cannot be.",
               term.name ? term.name->text : game->objects[term.object].name);
    maker->right[layer] |= NAMED | (term.name ? 0 : NAMED_EXACTLY);
    if (term.name == NULL) {
        join(game, cell->clear, game->layers[layer]);
        facts_add(cell->set, term.object);
    }
    // Movement belongs to the layer. An object inherits it, unless the left says nothing of that
    // layer.
    bool newcomer = !term.name && !maker->text->late && !(maker->left[layer] & MENTIONED);
    if (term.way != WAY_NONE || newcomer) steer(maker, cell, layer);
    if (term.way <= WAY_ACTION) facts_add(cell->set, puzzle_mark(game, layer, term.way));
    if (term.way == WAY_RANDOMDIR) add_to(maker, &cell->wander, puzzle_mark(game, layer, 0));
}

static void read_right(Maker *maker, const Term *left, int left_count, const Term *terms, int count,
                       RuleCell *cell)
{
    const PuzzleGame *game = maker->game;
    cell->clear =
        compiler_facts(maker->compiler, cell->all); // what is matched goes, unless it is set again
    cell->set = compiler_facts(maker->compiler, NULL);
    for (int i = 0; i < count; i++) write_term(maker, terms[i], cell);
    for (int i = 0; i < left_count; i++) {
        if (left[i].way == WAY_NO) continue;
        int layer = layer_of(game, left[i]);
        if (!(maker->right[layer] & NAMED)) join(game, cell->clear, game->layers[layer]);
        if (maker->left[layer] & ~maker->right[layer] & (NAMED | NAMED_EXACTLY))
            steer(maker, cell, layer);
    }
    if (left_count == 0 && count == 0) cell->clear = cell->set = NULL;
}

// False if it asks for an object and also for the lack of it.
static bool make_cell(Maker *maker, const CellText *text, const Term *terms, RuleCell *cell)
{
    const PuzzleGame *game = maker->game;
    memset(maker->left, 0, (size_t)game->layer_count);
    memset(maker->right, 0, (size_t)game->layer_count);
    const Term *left = terms + text->first[0];
    read_left(maker, left, text->count[0], cell);
    for (int w = 0; w < game->words; w++)
        if (cell->all[w] & cell->none[w] & game->object_facts[w]) return false;
    if (maker->text->rewrites)
        read_right(maker, left, text->count[0], terms + text->first[1], text->count[1], cell);
    return true;
}

VariantOutcome rule_make_variant(Compiler *compiler, const RuleText *text, const Term *terms,
                                 const uint16_t *order, PuzzleRule *rule)
{
    Maker maker;
    maker.compiler = compiler, maker.game = compiler->game, maker.text = text,
    maker.overlaps = false;
    rule->needs = compiler_facts(compiler, NULL);
    rule->bracket_count = (uint8_t)text->bracket_count;
    rule->brackets = compiler_new(compiler, rule->bracket_count * sizeof *rule->brackets);
    RuleCell *next = compiler_new(compiler, (size_t)text->cell_count * sizeof *next);
    for (int i = 0, b = 0; b < rule->bracket_count; b++) {
        RuleBracket *bracket = &rule->brackets[b];
        bracket->cells = next;
        maker.clue_count = 0;
        for (; i < text->cell_count && text->cells[order[i]].bracket == b; i++) {
            const CellText *cell = &text->cells[order[i]];
            bracket->gaps = (uint8_t)(bracket->gaps + cell->is_gap[0]);
            if (cell->is_gap[0]) continue;
            *next = (RuleCell){.gaps = bracket->gaps, .offset = (uint8_t)bracket->cell_count++};
            if (!make_cell(&maker, cell, terms, next)) return VARIANT_NEVER_MATCHES;
            join(maker.game, rule->needs, next++->all);
        }
        size_t size = (size_t)maker.clue_count * sizeof *bracket->clues;
        bracket->clues = memcpy(compiler_new(compiler, size), maker.clues, size);
        bracket->clue_count = (uint16_t)maker.clue_count;
    }
    return maker.overlaps ? VARIANT_OVERLAPS : VARIANT_MADE;
}
