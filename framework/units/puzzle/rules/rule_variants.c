// Spells a rule out. Its open choices (which way something is moving, which object a property is)
// are the digits of a counter, and every value of the counter in every direction is one variant.

#include "units/puzzle/rules/rule.h"

#include <string.h>

enum { MOST_CHOICES = 64 };

// A term on the left that is yet to be decided.
typedef struct {
    Term was;
    int cell;
    bool of_way; // and not of object
    int size;
} Choice;

typedef struct {
    Compiler *compiler;
    const RuleText *text;
    uint16_t order[PUZZLE_MOST_CELLS]; // the cells, as they lie along the direction
    Choice choices[MOST_CHOICES];      // the slowest digit first
    int choice_count;
    int16_t way_from[MOST_TERMS], object_from[MOST_TERMS]; // the choice that decides a term, or -1
} Speller;

static bool is_way_choice(int way)
{
    return way >= WAY_MOVING && way <= WAY_PERPENDICULAR;
}

static bool is_open_property(Term term)
{
    return term.name && term.way != WAY_NO && term.way != WAY_RANDOM;
}

static bool same_subject(Term a, Term b)
{
    return a.name == b.name && (a.name || a.object == b.object);
}

static const Term *terms_of(const RuleText *text, int cell, int side, int *count)
{
    *count = side == 0 || text->rewrites ? text->cells[cell].count[side] : 0;
    return text->terms + (*count ? text->cells[cell].first[side] : 0);
}

static bool cell_has(const RuleText *text, int cell, int side, const PuzzleName *property)
{
    int count;
    const Term *terms = terms_of(text, cell, side, &count);
    for (int i = 0; i < count; i++)
        if (terms[i].name == property && is_open_property(terms[i])) return true;
    return false;
}

// A property of one layer that stays in its cell can be matched as it is.
static bool must_be_chosen(const RuleText *text, const PuzzleName *property)
{
    for (int cell = 0; cell < text->cell_count && property->layer >= 0; cell++)
        if (cell_has(text, cell, 1, property) && !cell_has(text, cell, 0, property)) return true;
    return property->layer < 0;
}

static bool decides(const Choice *choice, Term term, bool of_way)
{
    return choice->of_way == of_way && same_subject(choice->was, term) &&
           (!of_way || choice->was.way == term.way);
}

static void add_choices(Speller *speller, int cell, bool of_way)
{
    int count, first_in_cell = speller->choice_count;
    const Term *terms = terms_of(speller->text, cell, 0, &count);
    for (int i = 0; i < count; i++) {
        Term term = terms[i];
        bool open = of_way ? is_way_choice(term.way)
                           : is_open_property(term) && must_be_chosen(speller->text, term.name);
        for (int k = first_in_cell; k < speller->choice_count; k++)
            open &= !decides(&speller->choices[k], term, of_way);
        if (!open) continue;
        if (speller->choice_count == MOST_CHOICES)
            REFUSE(speller->compiler, "a rule may leave at most %d things open.", MOST_CHOICES);
        int ways = term.way == WAY_MOVING ? 5 : term.way == WAY_ORTHOGONAL ? 4 : 2;
        speller->choices[speller->choice_count++] =
            (Choice){term, cell, of_way, of_way ? ways : term.name->count};
    }
}

// The choice in the term's own cell, or else the only one like it, or for a way the only one with
// that word. -1 if there is none such.
static int source_of(const Speller *speller, int cell, Term term, bool of_way)
{
    int alike = 0, same_word = 0;
    int last_alike = -1, last_same_word = -1;
    for (int i = 0; i < speller->choice_count; i++) {
        const Choice *choice = &speller->choices[i];
        if (of_way && choice->of_way && choice->was.way == term.way)
            same_word++, last_same_word = i;
        if (!decides(choice, term, of_way)) continue;
        if (choice->cell == cell) return i;
        alike++, last_alike = i;
    }
    return alike == 1 ? last_alike : same_word == 1 ? last_same_word : -1;
}

static void link_terms(Speller *speller, int cell, int side)
{
    const RuleText *text = speller->text;
    int count;
    const Term *terms = terms_of(text, cell, side, &count);
    for (int i = 0; i < count; i++) {
        Term term = terms[i];
        ptrdiff_t at = terms + i - text->terms;
        bool chosen = is_open_property(term) && must_be_chosen(text, term.name);
        speller->way_from[at] =
            (int16_t)(is_way_choice(term.way) ? source_of(speller, cell, term, true) : -1);
        speller->object_from[at] = (int16_t)(chosen ? source_of(speller, cell, term, false) : -1);
        if (is_way_choice(term.way) && speller->way_from[at] < 0)
            REFUSE(speller->compiler, "a word on the right stands for several directions, and the "
                                      "left does not show which one is meant.");
        if (chosen && speller->object_from[at] < 0)
            REFUSE(speller->compiler,
                   "%.60s on the right stands for several objects, and the left does not show "
                   "which one is meant. "
                   "Name it in the same cell on the left, or just once there.",
                   term.name->text);
    }
}

// Up and left are down and right read backwards, which lets mirror images be dropped. A gap is
// tried shortest first, so a rule with one keeps its direction.
static int lay_out(Speller *speller, int direction)
{
    const RuleText *text = speller->text;
    bool mirrored = !text->has_gap && (direction == MOVE_UP || direction == MOVE_LEFT);
    for (int first = 0, end = 0; first < text->cell_count; first = end) {
        while (end < text->cell_count && text->cells[end].bracket == text->cells[first].bracket)
            end++;
        for (int i = first; i < end; i++)
            speller->order[i] = (uint16_t)(mirrored ? first + end - 1 - i : i);
    }
    speller->choice_count = 0;
    for (int i = text->cell_count - 1; i >= 0; i--) add_choices(speller, speller->order[i], true);
    for (int i = 0; i < text->cell_count; i++) add_choices(speller, speller->order[i], false);
    for (int i = 0; i < 2 * text->cell_count; i++) link_terms(speller, i / 2, i % 2);
    return direction + mirrored;
}

static uint16_t absolute_way(int way, int direction, int digit)
{
    static const uint8_t turned_left[] = {MOVE_LEFT, MOVE_RIGHT, MOVE_DOWN, MOVE_UP};
    switch (way) {
    case WAY_MOVING:
    case WAY_ORTHOGONAL:
    case WAY_VERTICAL: return (uint16_t)digit;
    case WAY_HORIZONTAL: return (uint16_t)(MOVE_LEFT + digit);
    case WAY_PARALLEL: return (uint16_t)((direction & 2) + digit);
    case WAY_PERPENDICULAR: return (uint16_t)((~direction & 2) + digit);
    case WAY_FORWARD: return (uint16_t)direction;
    case WAY_BACK: return (uint16_t)(direction ^ 1);
    case WAY_TURN_LEFT: return turned_left[direction];
    case WAY_TURN_RIGHT: return turned_left[direction] ^ 1;
    default: return (uint16_t)way;
    }
}

// Fills in the terms for one value of the counter, and gives a fingerprint of how the variant
// reads.
static uint64_t spell(const Speller *speller, int direction, long value, Term *terms)
{
    const RuleText *text = speller->text;
    int digits[MOST_CHOICES];
    for (int i = speller->choice_count - 1; i >= 0; value /= speller->choices[i--].size)
        digits[i] = (int)(value % speller->choices[i].size);
    uint64_t print = 0;
    for (int i = 0; i < 2 * text->cell_count; i++) {
        int count;
        const Term *given = terms_of(text, speller->order[i / 2], i % 2, &count);
        for (ptrdiff_t at = given - text->terms; count > 0; count--, at++) {
            Term term = text->terms[at];
            int way = speller->way_from[at], object = speller->object_from[at];
            term.way = absolute_way(term.way, direction, way >= 0 ? digits[way] : 0);
            if (object >= 0) term = (Term){NULL, term.name->objects[digits[object]], term.way};
            terms[at] = term;
            print = (print ^ print >> 29 ^
                     ((term.name ? (uintptr_t)term.name : term.object) << 5 | term.way)) *
                        UINT64_C(0x9E3779B97F4A7C15) +
                    1;
        }
        print = (print ^ print >> 31) * UINT64_C(0xBF58476D1CE4E5B9) + 7;
    }
    return print;
}

// A rule of single cells that never mentions its own direction is the same in all of them.
static int directions_needed(const RuleText *text)
{
    bool directed = text->cell_count > text->bracket_count;
    for (int i = 0; i < text->term_count; i++)
        directed |= text->terms[i].way >= WAY_PARALLEL && text->terms[i].way < WAY_NONE;
    return directed ? text->direction_count : 1;
}

static long count_variants(Speller *speller, int directions)
{
    Compiler *compiler = speller->compiler;
    lay_out(speller, MOVE_DOWN);
    long each = 1;
    for (int i = 0; i < speller->choice_count && each <= PUZZLE_MOST_VARIANTS; i++)
        each *= speller->choices[i].size;
    if (each * directions > PUZZLE_MOST_VARIANTS - compiler->variants)
        REFUSE(compiler,
               "by here the rules stand for over %d plain ones. Each property that spans layers, "
               "and each \"moving\", "
               "multiplies its rule: split this one up.",
               PUZZLE_MOST_VARIANTS);
    compiler->variants += (int)(each * directions);
    return each;
}

static bool is_new(uint64_t *seen, size_t size, uint64_t print)
{
    print |= 1;
    size_t slot = (print >> 20) % size;
    while (seen[slot] && seen[slot] != print) slot = (slot + 1) % size;
    bool fresh = seen[slot] == 0;
    seen[slot] = print;
    return fresh;
}

// Of variants that read the same the last is kept, so they are made from the last back and then
// turned.
void rule_add_variants(Compiler *compiler, const RuleText *text, RuleGroup *group)
{
    Speller speller = {.compiler = compiler, .text = text};
    int directions = directions_needed(text), first = group->count;
    long each = count_variants(&speller, directions);
    size_t seen_size = (size_t)(2 * each * directions);
    uint64_t *seen = compiler_new(compiler, seen_size * sizeof *seen);
    bool overlaps = false;
    for (int i = directions - 1; i >= 0; i--) {
        int scan = lay_out(&speller, text->directions[i]);
        for (long value = each - 1; value >= 0; value--) {
            Term terms[MOST_TERMS];
            uint64_t print = spell(&speller, text->directions[i], value, terms);
            if (!is_new(seen, seen_size,
                        print + (text->cell_count > text->bracket_count ? 2 * (uint64_t)scan : 0)))
                continue;
            PuzzleRule rule = {.direction = (uint8_t)scan,
                               .rigid = text->rigid,
                               .rewrites = text->rewrites,
                               .commands = text->commands,
                               .line = compiler->line,
                               .message = text->message};
            VariantOutcome outcome = rule_make_variant(compiler, text, terms, speller.order, &rule);
            if (outcome == VARIANT_MADE)
                *COMPILER_APPEND(compiler, group->rules, group->count) = rule;
            overlaps |= outcome == VARIANT_OVERLAPS;
        }
    }
    if (overlaps && group->count == first)
        REFUSE(
            compiler,
            "this rule can never match: one of its cells looks for two objects of the same layer.");
    for (int low = first, high = group->count - 1; low < high; low++, high--) {
        PuzzleRule rule = group->rules[low];
        group->rules[low] = group->rules[high];
        group->rules[high] = rule;
    }
    for (int i = 0; i < text->term_count && group->count > first; i++)
        group->rolls |= text->terms[i].way == WAY_RANDOM || text->terms[i].way == WAY_RANDOMDIR;
}
