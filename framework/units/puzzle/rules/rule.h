// A line of RULES on its way to being compiled: read (rule_text.c), spelt out as variants
// (rule_variants.c), and each of those turned into sets of facts (rule_facts.c).

#ifndef PUZZLE_RULES_RULE_H
#define PUZZLE_RULES_RULE_H

#include "units/puzzle/rules/compiler.h"

enum { MOST_TERMS = 2048 };

// The word before a name.
typedef enum {
    WAY_UP,
    WAY_DOWN,
    WAY_LEFT,
    WAY_RIGHT,
    WAY_ACTION, // as PuzzleMove
    WAY_STATIONARY,
    WAY_NO,
    WAY_RANDOM,
    WAY_RANDOMDIR,
    WAY_MOVING,
    WAY_ORTHOGONAL,
    WAY_HORIZONTAL,
    WAY_VERTICAL,
    WAY_PARALLEL,
    WAY_PERPENDICULAR, // choices
    WAY_FORWARD,
    WAY_BACK,
    WAY_TURN_LEFT,
    WAY_TURN_RIGHT, // > < ^ v
    WAY_NONE,
} Way;

typedef struct {
    const PuzzleName *name; // a property, or NULL once it is a single object
    uint16_t object;
    uint16_t way; // Way
} Term;

// Where a cell's terms are, on the left and on the right.
typedef struct {
    uint16_t first[2], count[2];
    uint8_t bracket;
    bool is_gap[2];
} CellText;

typedef struct {
    Term terms[MOST_TERMS];
    CellText cells[PUZZLE_MOST_CELLS];
    int term_count, cell_count, bracket_count;
    uint8_t directions[16];
    int direction_count;
    bool rewrites, late, rigid, random, joined, has_gap;
    uint32_t commands;
    const char *message;
} RuleText;

// Adds the line's variants to the group.
void rule_add_variants(Compiler *compiler, const RuleText *text, RuleGroup *group);

typedef enum { VARIANT_MADE, VARIANT_NEVER_MATCHES, VARIANT_OVERLAPS } VariantOutcome;

// `terms` stands in for the text's own, and `order` lists its cells as they lie along the
// direction.
VariantOutcome rule_make_variant(Compiler *compiler, const RuleText *text, const Term *terms,
                                 const uint16_t *order, PuzzleRule *rule);

#endif
