// Reads a line of RULES, and keeps the groups and loops.

#include "units/puzzle/rules/rule.h"

#include <string.h>

// In the order of Way and of PuzzleCommand.
static const char way_words[] =
    "up down left right action stationary no random randomdir moving orthogonal horizontal "
    "vertical parallel perpendicular > < ^ v";
static const char command_words[] = "sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10 "
                                    "cancel checkpoint restart win message again";

typedef struct {
    Compiler *compiler;
    RuleText *text;
    const char *rest;
    char word[256];

    int side;     // 0 left, 1 right
    int cells[2]; // read so far
    int brackets[2];
    bool inside;                         // a bracket
    Way way;                             // waiting for its name
    const PuzzleName *named[MOST_TERMS]; // in this cell, as written
    bool denied[MOST_TERMS];
    int named_count;
} Reader;

static bool next_word(Reader *reader)
{
    const char *start = reader->rest + strspn(reader->rest, " "), *end = start;
    while (*end && !strchr(" []|", *end) && strncmp(end, "->", 2) != 0) end++;
    if (end == start && *end) end += *end == '-' ? 2 : 1;
    if (*start == '+' && start == reader->compiler->code) end = start + 1;
    size_t length = (size_t)(end - start) < sizeof reader->word ? (size_t)(end - start)
                                                                : sizeof reader->word - 1;
    memcpy(reader->word, start, length);
    reader->word[length] = '\0';
    reader->rest = end;
    return length > 0;
}

static void add_directions(RuleText *text, unsigned set)
{
    for (int direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        if (set >> direction & 1 && text->direction_count < (int)sizeof text->directions)
            text->directions[text->direction_count++] = (uint8_t)direction;
}

// Up to the first bracket.
static void read_opening(Reader *reader)
{
    static const unsigned sets[] = {1, 2, 4, 8, 12, 3, 15};
    Compiler *compiler = reader->compiler;
    RuleText *text = reader->text;
    for (int words = 0; next_word(reader) && *reader->word != '['; words++) {
        const char *word = reader->word;
        int direction = compiler_choice(word, "up down left right horizontal vertical orthogonal");
        int flag = compiler_choice(word, "+ late rigid random");
        if (direction >= 0)
            add_directions(text, sets[direction]);
        else if (flag >= 0)
            *(bool *[]){&text->joined, &text->late, &text->rigid, &text->random}[flag] = true;
        else
            REFUSE(compiler,
                   "\"%.60s\" cannot stand before a rule's first [. There go only up, down, left, "
                   "right, horizontal, "
                   "vertical, late, rigid and random.",
                   word);
        if (flag == 0 && words > 0)
            REFUSE(compiler,
                   "a + that joins a rule to the one above comes first on its line, and once.");
    }
    if (*reader->word != '[')
        REFUSE(compiler,
               "this rule has nothing to look for. It needs a pattern in [ ] before its arrow.");
    if (text->joined && compiler->last_list == NULL)
        REFUSE(compiler, "+ joins a rule to the one above, and this is the first.");
    if (text->joined && text->random)
        REFUSE(compiler,
               "random is said once for a whole group, on its first rule, and not after a +.");
    if (text->late && text->rigid)
        REFUSE(compiler, "rigid is about movement, which is over by the time of a late rule.");
    if (text->direction_count == 0) add_directions(text, 15);
}

static CellText *open_cell(Reader *reader)
{
    RuleText *text = reader->text;
    int side = reader->side, index = reader->cells[side];
    if (index == PUZZLE_MOST_CELLS || reader->brackets[side] == PUZZLE_MOST_BRACKETS)
        REFUSE(reader->compiler, "a rule may have at most %d brackets and %d cells.",
               PUZZLE_MOST_BRACKETS, PUZZLE_MOST_CELLS);
    CellText *cell = &text->cells[index];
    if (side == 0 || index >= reader->cells[0])
        *cell = (CellText){.bracket = (uint8_t)reader->brackets[0]};
    if (side == 1 && reader->brackets[1] < reader->brackets[0] &&
        (index >= reader->cells[0] || cell->bracket != reader->brackets[1]))
        REFUSE(reader->compiler, "each bracket on the right needs as many cells as its partner on "
                                 "the left. Count the | signs.");
    cell->first[side] = (uint16_t)text->term_count;
    cell->count[side] = 0;
    reader->named_count = 0;
    return cell;
}

static void add_term(Reader *reader, Term term)
{
    RuleText *text = reader->text;
    if (text->term_count == MOST_TERMS)
        REFUSE(reader->compiler, "a rule may name at most %d objects.", MOST_TERMS);
    text->terms[text->term_count++] = term;
    text->cells[reader->cells[reader->side]].count[reader->side]++;
}

static void read_name(Reader *reader, const PuzzleName *name)
{
    Compiler *compiler = reader->compiler;
    Way way = reader->way;
    reader->way = WAY_NONE;
    for (int i = 0; i < reader->named_count; i++)
        if (reader->named[i] == name && !(way == WAY_NO && reader->denied[i]))
            REFUSE(compiler, "%.60s is named twice in one cell.", name->text);
    if (way == WAY_RANDOM && reader->side == 0)
        REFUSE(compiler, "random makes an object, so it belongs on the right of the arrow.");
    if (way == WAY_NO && name->kind == NAME_ALL_OF)
        REFUSE(compiler,
               "\"no\" cannot be said of %.60s, which is made with \"and\". Say it of its objects.",
               name->text);
    add_term(reader,
             (Term){name->kind == NAME_ANY_OF ? name : NULL, name->objects[0], (uint16_t)way});
    reader->denied[reader->named_count] = way == WAY_NO;
    reader->named[reader->named_count++] = name;
}

static bool is_own_name(const PuzzleGame *game, const PuzzleName *name)
{
    return name->kind == NAME_OBJECT && game->objects[name->objects[0]].name == name->text;
}

static void close_cell(Reader *reader)
{
    Compiler *compiler = reader->compiler;
    const CellText *cell = &reader->text->cells[reader->cells[reader->side]];
    if (reader->way != WAY_NONE)
        REFUSE(compiler, "a direction, or \"no\", needs an object after it in its cell.");
    if (cell->is_gap[reader->side] && reader->named_count > 0)
        REFUSE(compiler, "... stands alone in its cell.");
    for (int i = 0; i < reader->named_count; i++) {
        const PuzzleName *name = reader->named[i];
        // The first object of an aggregate has its place, and the rest come at the end.
        uint16_t way = reader->text->terms[cell->first[reader->side] + i].way;
        for (int k = 1; k < name->count && name->kind == NAME_ALL_OF; k++)
            add_term(reader, (Term){NULL, name->objects[k], way});
        for (int k = 0; k < reader->named_count && reader->side == 1 && reader->denied[i]; k++)
            if (!reader->denied[k] && is_own_name(compiler->game, reader->named[k]) &&
                facts_have(name->facts, reader->named[k]->objects[0]))
                REFUSE(compiler, "one cell on the right is to have both %.60s and no %.60s.",
                       reader->named[k]->text, name->text);
    }
    reader->cells[reader->side]++;
}

static void read_command(Reader *reader, int command)
{
    if (reader->side == 0)
        REFUSE(reader->compiler, "%s is a command, and belongs at the end of the rule.",
               reader->word);
    reader->text->commands |= 1u << command;
    if (command != COMMAND_MESSAGE) return;
    reader->text->message = compiler_raw_after(reader->compiler, reader->rest, true);
    reader->rest = "";
}

// Published games have stray words and bars outside their brackets, so those are passed over.
static void read_word(Reader *reader)
{
    Compiler *compiler = reader->compiler;
    const char *word = reader->word;
    int way = compiler_choice(word, way_words), command;
    const PuzzleName *name = way < 0 ? compiler_find(compiler, word) : NULL;
    if (way >= 0 && reader->inside) {
        if (reader->way != WAY_NONE)
            REFUSE(compiler, "an object has one direction, or one \"no\", and here are two.");
        if (reader->text->late && way != WAY_NO && way != WAY_RANDOM && way != WAY_RANDOMDIR)
            REFUSE(compiler, "a late rule comes after all movement, so \"%s\" means nothing in it.",
                   word);
        reader->way = (Way)way;
    } else if (name && reader->inside) {
        read_name(reader, name);
    } else if (strcmp(word, "...") == 0) {
        if (reader->inside)
            reader->text->cells[reader->cells[reader->side]].is_gap[reader->side] = true;
    } else if (!name && (command = compiler_choice(word, command_words)) >= 0) {
        read_command(reader, command);
    } else if (way < 0) {
        compiler_known(compiler, word);
        compiler_warn(compiler, compiler->line, "a name outside [ ] does nothing in a rule.");
    } else {
        compiler_warn(
            compiler, compiler->line,
            "a direction does nothing here. One for the whole rule goes before its first [.");
    }
}

// False at a ] that has no [.
static bool read_patterns(Reader *reader)
{
    do {
        char sign =
            reader->word[1] == '\0' || strcmp(reader->word, "->") == 0 ? *reader->word : '\0';
        if (sign == '[') {
            if (reader->inside && (reader->named_count > 0 || reader->way != WAY_NONE))
                REFUSE(reader->compiler, "a [ opens here before the last one has its ].");
            reader->inside = true;
            open_cell(reader);
        } else if (sign == '|') {
            if (reader->inside) close_cell(reader), open_cell(reader);
        } else if (sign == ']') {
            if (!reader->inside) return false;
            close_cell(reader);
            reader->brackets[reader->side]++;
            reader->inside = false;
        } else if (sign == '-' && reader->word[1]) {
            if (reader->side == 1 && !reader->inside)
                REFUSE(reader->compiler, "a rule has just one arrow.");
            if (!reader->inside) reader->side = 1;
        } else {
            read_word(reader);
        }
    } while (next_word(reader));
    return true;
}

static void check_gaps(Compiler *compiler, RuleText *text)
{
    for (int i = 0, gaps = 0; i < text->cell_count; i++) {
        const CellText *cell = &text->cells[i];
        bool first = i == 0 || cell[-1].bracket != cell->bracket,
             last = i + 1 == text->cell_count || cell[1].bracket != cell->bracket;
        gaps = (first ? 0 : gaps) + cell->is_gap[0];
        if (text->rewrites && cell->is_gap[0] != cell->is_gap[1])
            REFUSE(compiler, "... stands in the same cell on both sides of the arrow.");
        if (cell->is_gap[0] && (first || last))
            REFUSE(compiler,
                   "... is a gap between two cells, so it cannot start or end a bracket.");
        if (gaps > 2) REFUSE(compiler, "a bracket may have at most two ... in it.");
        text->has_gap |= cell->is_gap[0];
    }
}

// ---- Groups and loops ----

static void drop_empty_group(RuleList *list)
{
    if (list->count > 0 && list->groups[list->count - 1].count == 0) list->count--;
}

// A group of early and late rules is two groups, one in each list.
static RuleGroup *group_for(Compiler *compiler, const RuleText *text)
{
    RuleList *list = text->late ? &compiler->game->late : &compiler->game->early;
    if (text->joined && compiler->pending_loop_line)
        compiler_refuse_at(compiler, compiler->pending_loop_line,
                           "a loop cannot start or end between rules that are joined by +.");
    if (!text->joined) compiler->group_is_open[0] = compiler->group_is_open[1] = false;
    if (!compiler->group_is_open[text->late]) {
        drop_empty_group(list);
        *COMPILER_APPEND(compiler, list->groups, list->count) = (RuleGroup){.loop_back = -1};
    }
    compiler->group_is_open[text->late] = true;
    compiler->pending_loop_line = 0;
    compiler->last_list = list;
    return &list->groups[list->count - 1];
}

static void read_loop_word(Compiler *compiler, bool starts)
{
    if (starts == (compiler->loop_line != 0))
        REFUSE(compiler, "%s",
               starts ? "a loop cannot start inside another." : "this endloop has no startloop.");
    RuleList *lists[] = {&compiler->game->early, &compiler->game->late};
    for (int i = 0; i < 2; i++) {
        drop_empty_group(lists[i]);
        if (starts) compiler->loop_first[i] = lists[i]->count;
        if (lists[i]->count > compiler->loop_first[i])
            lists[i]->groups[lists[i]->count - 1].loop_back = compiler->loop_first[i];
    }
    compiler->loop_line = starts ? compiler->line : 0;
    compiler->pending_loop_line = compiler->line;
}

void read_rule(Compiler *compiler)
{
    int loop_word = compiler_choice(compiler->code, "endloop startloop");
    if (loop_word >= 0) {
        read_loop_word(compiler, loop_word);
        return;
    }
    if (!strstr(compiler->code, "->"))
        REFUSE(compiler, "a rule has an arrow, as in [ > Player | Crate ] -> [ > Player | > Crate "
                         "]. A comment can come only at its end.");
    RuleText text;
    Reader reader;
    memset(&text.term_count, 0, sizeof text - offsetof(RuleText, term_count));
    memset(&reader, 0, offsetof(Reader, named));
    reader.compiler = compiler, reader.text = &text, reader.rest = compiler->code,
    reader.way = WAY_NONE, reader.named_count = 0;
    read_opening(&reader);
    if (!read_patterns(&reader)) {
        compiler_warn(compiler, compiler->line, "this rule is left out: a ] has no [ before it.");
        return;
    }

    text.cell_count = reader.cells[0], text.bracket_count = reader.brackets[0];
    text.rewrites = reader.brackets[1] > 0;
    if (reader.brackets[0] != reader.brackets[1] && (text.rewrites || !text.commands)) {
        compiler_warn(compiler, compiler->line,
                      "this rule is left out: it needs as many [ ] on the right of its arrow as on "
                      "the left.");
        return;
    }
    if (text.bracket_count == 0) REFUSE(compiler, "this rule's [ has no ].");
    if (text.rewrites && reader.cells[0] != reader.cells[1])
        REFUSE(compiler, "each bracket on the right needs as many cells as its partner on the "
                         "left. Count the | signs.");
    check_gaps(compiler, &text);

    RuleGroup *group = group_for(compiler, &text);
    if (group->count == 0) group->random = text.random;
    rule_add_variants(compiler, &text, group);
    if (text.rigid && group->count > 0 && group->rigid == 0)
        group->rigid = ++compiler->game->rigid_groups;
    if (compiler->game->rigid_groups > PUZZLE_MOST_RIGID)
        REFUSE(compiler, "a game may have at most %d groups of rigid rules.", PUZZLE_MOST_RIGID);
}

void finish_rules(Compiler *compiler)
{
    if (compiler->loop_line)
        compiler_refuse_at(compiler, compiler->loop_line, "this startloop has no endloop.");
    PuzzleGame *game = compiler->game;
    RuleList *lists[] = {&game->early, &game->late};
    for (int i = 0; i < 2; i++) {
        drop_empty_group(lists[i]);
        for (int k = 0; k < lists[i]->count; k++) {
            RuleGroup *group = &lists[i]->groups[k];
            group->needs = compiler_facts(compiler, group->rules[0].needs);
            for (int r = 1; r < group->count; r++)
                for (int w = 0; w < game->words; w++) group->needs[w] &= group->rules[r].needs[w];
            game->uses_chance |= group->random || group->rolls;
        }
    }
}
