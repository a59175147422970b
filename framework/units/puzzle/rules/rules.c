// Applies rules to the board: a cell, a match, a rule, a group, a list.

#include "units/puzzle/rules/play.h"

enum { MOST_PASSES = 200 }; // of a group or a loop, as the language has it

static void roll_object(PuzzlePlay *play, const RuleCell *pattern, Facts *clear, Facts *set)
{
    const PuzzleGame *game = play->game;
    int count = 0;
    for (int w = 0; w < game->words; w++) count += __builtin_popcountll(pattern->random[w]);
    int64_t left = dice_roll(&play->dice, count);
    int object = 0;
    while (!facts_have(pattern->random, object) || left-- > 0) object++;
    int layer = game->objects[object].layer;
    facts_add(set, object);
    for (int w = 0; w < game->words; w++) clear[w] |= game->layers[layer][w];
    for (int move = 0; move <= MOVE_ACTION; move++)
        facts_add(clear, puzzle_mark(game, layer, move));
}

// Notes the group on the layers that the rule steers, unless they are spoken for. True if it did.
static bool claim(PuzzlePlay *play, const RuleCell *pattern, int cell, int group)
{
    const PuzzleGame *game = play->game;
    uint8_t *claims = play->rigid + (ptrdiff_t)cell * game->layer_count;
    bool unclaimed = false;
    for (int pass = 0; pass <= unclaimed; pass++) {
        for (int w = 0; w < game->words; w++) {
            EACH_BIT (bit, pattern->steered[w]) {
                uint8_t *claimed = &claims[(w * 64 + (int)bit - game->first_mark) / 8];
                if (pass == 0) unclaimed |= *claimed == 0;
                if (pass == 1) *claimed |= (uint8_t)group;
            }
        }
    }
    return unclaimed;
}

static bool rewrite(PuzzlePlay *play, const RuleCell *pattern, int cell, int rigid_group)
{
    Board *board = &play->board;
    const Facts *clear = pattern->clear, *set = pattern->set;
    Facts *rolled_clear = play->rolled_clear, *rolled_set = play->rolled_set;
    if (pattern->random || pattern->wander) {
        for (int w = 0; w < board->words; w++) rolled_clear[w] = clear[w], rolled_set[w] = set[w];
        if (pattern->random) roll_object(play, pattern, rolled_clear, rolled_set);
        for (int w = 0; pattern->wander && w < board->words; w++)
            EACH_BIT (up, pattern->wander[w])
                rolled_set[w] |= UINT64_C(1) << (up + (uint64_t)dice_roll(&play->dice, 4));
        clear = rolled_clear, set = rolled_set;
    }
    bool changed = pattern->steered && claim(play, pattern, cell, rigid_group);
    for (int w = 0; w < board->words; w++) {
        Facts was = board_cell(board, cell)[w], flipped = ((was & ~clear[w]) | set[w]) ^ was;
        if (!flipped) continue;
        board_flip(board, cell, w, flipped);
        play->created[w] |= flipped & ~was;
        play->destroyed[w] |= flipped & was;
        changed = true;
    }
    return changed;
}

// One match for each of a rule's brackets, as places in the play's list. The first varies fastest.
typedef struct {
    int first[PUZZLE_MOST_BRACKETS + 1], at[PUZZLE_MOST_BRACKETS];
} Combination;

static inline bool can_match(const Board *board, const Facts *needs)
{
    Facts missing = 0;
    for (int w = 0; w < board->words; w++) missing |= needs[w] & ~board->present[w];
    return !missing;
}

static bool find(PuzzlePlay *play, const PuzzleRule *rule, Combination *combination)
{
    Matches *matches = &play->matches;
    combination->first[0] = matches->count = 0;
    for (int b = 0; b < rule->bracket_count; b++) {
        match_find(&play->board, &rule->brackets[b], rule->direction, matches);
        play->effort += matches->steps;
        combination->at[b] = combination->first[b];
        combination->first[b + 1] = matches->count;
        if (matches->count == MOST_MATCHES) play->effort = MOST_EFFORT;
        if (matches->count == combination->first[b]) return false;
    }
    return true;
}

// Passes over every combination that differs only in brackets before `bracket`.
static bool next_combination(const PuzzleRule *rule, Combination *combination, int bracket)
{
    for (int b = 0; b < rule->bracket_count; b++) {
        if (b >= bracket && ++combination->at[b] < combination->first[b + 1]) return true;
        combination->at[b] = combination->first[b];
    }
    return false;
}

static bool apply_at(PuzzlePlay *play, const RuleGroup *group, const PuzzleRule *rule,
                     const Combination *combination)
{
    int step = match_step(&play->board, rule->direction);
    bool changed = false;
    for (int b = 0; b < rule->bracket_count; b++) {
        const RuleBracket *bracket = &rule->brackets[b];
        Match match = play->matches.items[combination->at[b]];
        play->effort += (long)bracket->cell_count * play->board.words;
        for (const RuleCell *cell = bracket->cells; cell < bracket->cells + bracket->cell_count;
             cell++)
            if (cell->clear)
                changed |= rewrite(play, cell, match_cell(match, cell, step), group->rigid);
    }
    return changed;
}

// cancel overrules restart, and either overrules whatever other rules have said. True if any is
// new.
static bool give_commands(PuzzlePlay *play, const PuzzleRule *rule)
{
    enum { CANCEL = 1 << COMMAND_CANCEL, RESTART = 1 << COMMAND_RESTART };
    uint32_t before = play->commands;
    if (before & CANCEL || (before & RESTART && !(rule->commands & CANCEL))) return false;
    if (rule->commands & (CANCEL | RESTART)) play->commands = 0, play->message = NULL;
    if (play->message == NULL) play->message = rule->message;
    if (rule->commands >> COMMAND_AGAIN & 1) play->outcome.again_line = rule->line;
    play->commands |= rule->commands;
    return play->commands != before;
}

static void conclude(PuzzlePlay *play, const PuzzleRule *rule, bool changed)
{
    bool commanded = rule->commands && give_commands(play, rule);
    if (changed || commanded) play_tell(play, STAGE_RULE, rule);
}

// All matches are found first. Once the board has changed, each is looked at again before its turn.
static bool apply_rule(PuzzlePlay *play, const RuleGroup *group, const PuzzleRule *rule)
{
    Combination combination;
    if (!find(play, rule, &combination)) return false;
    bool changed = false;
    for (bool more = rule->rewrites; more && play->effort++ < MOST_EFFORT;) {
        int broken = changed ? rule->bracket_count - 1 : -1;
        while (broken >= 0 && match_holds(&play->board, &rule->brackets[broken], rule->direction,
                                          play->matches.items[combination.at[broken]]))
            broken--;
        if (broken < 0) changed |= apply_at(play, group, rule, &combination);
        more = next_combination(rule, &combination, broken);
    }
    conclude(play, rule, changed);
    return changed;
}

static int64_t count_combinations(PuzzlePlay *play, const PuzzleRule *rule,
                                  Combination *combination)
{
    if (!can_match(&play->board, rule->needs) || !find(play, rule, combination)) return 0;
    int64_t count = 1;
    for (int b = 0; b < rule->bracket_count && count < INT64_C(1) << 24; b++)
        count *= combination->first[b + 1] - combination->first[b];
    return count;
}

static bool apply_random_group(PuzzlePlay *play, const RuleGroup *group)
{
    Combination combination = {0};
    int64_t total = 0, count;
    for (int i = 0; i < group->count && play->effort < MOST_EFFORT; i++)
        total += count_combinations(play, &group->rules[i], &combination);
    if (total == 0 || play->effort >= MOST_EFFORT) return false;
    int64_t choice = dice_roll(&play->dice, total);
    const PuzzleRule *rule = group->rules;
    for (; choice >= (count = count_combinations(play, rule, &combination)); rule++)
        choice -= count;
    for (int b = 0; b < rule->bracket_count; b++) {
        int size = combination.first[b + 1] - combination.first[b];
        if (size <= 1) continue;
        combination.at[b] += (int)(choice % size);
        choice /= size;
    }
    bool changed = apply_at(play, group, rule, &combination);
    conclude(play, rule, changed);
    return changed;
}

static void note_endless(PuzzlePlay *play, int line)
{
    if (play->outcome.endless_line == 0) play->outcome.endless_line = line;
}

// Goes round its rules until every one has had a turn since the last change. A group that rolls
// dice finishes its pass, since a rule may draw a number and change nothing.
static bool apply_group(PuzzlePlay *play, const RuleGroup *group)
{
    const PuzzleRule *last_change = NULL, *end = group->rules + group->count;
    for (int pass = 0; pass < MOST_PASSES && play->effort < MOST_EFFORT; pass++) {
        const PuzzleRule *stop = last_change && !group->rolls ? last_change + 1 : end;
        bool changed = false;
        play->effort += group->count;
        for (const PuzzleRule *rule = group->rules; rule < stop && play->effort < MOST_EFFORT;
             rule++) {
            if (!can_match(&play->board, rule->needs) || !apply_rule(play, group, rule)) continue;
            changed = true;
            last_change = rule;
            stop = end;
        }
        if (!changed && play->effort < MOST_EFFORT) return last_change != NULL;
    }
    note_endless(play, (last_change ? last_change : group->rules)->line);
    return true;
}

void rules_apply(PuzzlePlay *play, const RuleList *list)
{
    bool changed = false;
    for (int i = 0, laps = 0; i < list->count && play->effort < MOST_EFFORT; i++) {
        const RuleGroup *group = &list->groups[i];
        if (can_match(&play->board, group->needs) && !(play->banned >> group->rigid & 1))
            changed |= group->random ? apply_random_group(play, group) : apply_group(play, group);
        if (play->effort >= MOST_EFFORT) note_endless(play, group->rules->line);
        if (!changed || group->loop_back < 0) continue;
        changed = false;
        i = group->loop_back - 1;
        if (++laps <= MOST_PASSES) continue;
        note_endless(play, list->groups[group->loop_back].rules->line);
        return;
    }
}
