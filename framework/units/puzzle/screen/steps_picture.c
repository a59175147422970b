// What stepping through a turn looks like. It has the tools' colours, so that it reads the same
// over any game.

#include "units/puzzle/screen/pages.h"
#include "units/puzzle/screen/steps.h"
#include "units/puzzle/screen/unit.h"

#include <pulka.h>
#include <stdio.h>
#include <string.h>

enum { TOP = ScreenHeight - STEPS_PANEL_HEIGHT, MARGIN = 20, CHIP = 76, CHIPS = 10, LONGEST = 900 };

static const struct {
    const char *name;
    int x, y;
} ways[] = {{"up", 0, -1}, {"down", 0, 1}, {"left", -1, 0}, {"right", 1, 0}, {"action", 0, 0}};

// ---- On the board ----

// (x, y) is its middle. `swell` makes it larger all round, for an edge.
static void draw_arrow(double x, double y, double length, int way, double swell, TColor color)
{
    double dx = ways[way].x, dy = ways[way].y, half = length / 2;
    double wing = length * 0.42 + 2.2 * swell, stem = length * 0.15 + swell;
    double neck_x = x - dx * swell, neck_y = y - dy * swell, tip = half + 1.5 * swell;
    DrawTriangle(x + dx * tip, y + dy * tip, neck_x - dy * wing, neck_y + dx * wing,
                 neck_x + dy * wing, neck_y - dx * wing, color);
    double along = half / 2 + swell, wide = dx != 0 ? along : stem, high = dx != 0 ? stem : along;
    DrawRectangle(x - dx * half / 2 - wide, y - dy * half / 2 - high, 2 * wide, 2 * high, color);
}

static void draw_mark(const View *view, int cell, int fact, TColor color)
{
    int way = (fact - puzzle_unit.game->first_mark) % 8;
    double x, y, size = view->size, edge = Max(size / 30, 1);
    if (fact < puzzle_unit.game->first_mark || way > MOVE_ACTION || !view_place(view, cell, &x, &y))
        return;
    x += size * (0.5 + 0.25 * ways[way].x);
    y += size * (0.5 + 0.25 * ways[way].y);
    if (way == MOVE_ACTION) {
        DrawCircle(x, y, size * 0.18 + edge, Black);
        DrawCircle(x, y, size * 0.18, color);
    } else {
        draw_arrow(x, y, size * 0.5, way, edge, Black);
        draw_arrow(x, y, size * 0.5, way, 0, color);
    }
}

// Frames the cells that the step has changed, and gives their number.
static int draw_changes(const Steps *steps, const Step *step, const View *view)
{
    int count = 0, last = -1, words = puzzle_unit.game->words;
    for (uint32_t i = step->first; i < step->end; i++) {
        int cell = (int)steps->changes.items[i].word / words;
        double x, y, pen = Max(view->size / 20, 1);
        if (cell == last) continue;
        last = cell;
        count++;
        if (!view_place(view, cell, &x, &y)) continue;
        SetPenWidth(pen + 1);
        DrawRectangleOutline(x, y, view->size, view->size, Black);
        SetPenWidth(pen);
        DrawRectangleOutline(x, y, view->size, view->size, Yellow);
    }
    return count;
}

// A mark is white; yellow if this step has made it, and grey if this step has taken it away.
static void draw_marks(const Steps *steps, const Step *step, const View *view)
{
    const PuzzleGame *game = puzzle_unit.game;
    const StepChange *change = steps->changes.items;
    uint32_t next = step->first;
    for (int word = 0; word < puzzle_unit.play.board.cell_count * game->words; word++) {
        bool changed = next < step->end && change[next].word == (uint32_t)word;
        Facts now = steps->cells[word], flipped = changed ? change[next++].flipped : 0;
        EACH_BIT (bit, (now | flipped) & ~game->object_facts[word % game->words])
            draw_mark(view, word / game->words, word % game->words * 64 + (int)bit,
                      !(now >> bit & 1)    ? Gray
                      : flipped >> bit & 1 ? Yellow
                                           : White);
    }
}

// ---- The panel ----

static void draw_chips(const Steps *steps)
{
    static const char *const names[] = {"key", "", "move", "retry", "end"};
    int count = (int)steps->list.count, at = (int)steps->at;
    int first = Clamp(at - CHIPS / 2, 0, Max(count - CHIPS, 0));
    for (int i = first; i < Min(count, first + CHIPS); i++) {
        const Step *step = &steps->list.items[i];
        char label[24];
        if (step->rule)
            snprintf(label, sizeof label, "line %d", step->rule->line);
        else
            snprintf(label, sizeof label, "%s",
                     i == 0 && steps->move == MOVE_TICK ? "tick" : names[step->stage]);
        double x = MARGIN + (i - first) * CHIP;
        DrawRectangle(x, TOP + 12, CHIP - 4, 24, i == at ? Yellow : i < at ? DarkBlue : DarkGray);
        lettering_line(label, x + (CHIP - 4) / 2.0, TOP + 16,
                       (Lettering){16, i == at ? Navy : LightGray, FRAME_CENTER, FRAME_SANS});
    }
}

static void copy_source_line(int number, char text[LONGEST])
{
    const char *line = puzzle_unit.source;
    for (const char *end; number > 1 && (end = strchr(line, '\n')); number--) line = end + 1;
    snprintf(text, LONGEST, "%.*s", (int)strcspn(line, "\r\n"), line);
    for (char *tab = text; (tab = strchr(tab, '\t'));) *tab = ' ';
}

// A rule such as [ Bomb ] -> [ ] is the same in every direction.
static bool has_direction(const PuzzleRule *rule)
{
    for (int i = 0; i < rule->bracket_count; i++)
        if (rule->brackets[i].cell_count > 1) return true;
    const RuleList *lists[] = {&puzzle_unit.game->early, &puzzle_unit.game->late};
    for (int i = 0; i <= High(lists); i++) {
        for (int g = 0; g < lists[i]->count; g++) {
            const RuleGroup *group = &lists[i]->groups[g];
            for (const PuzzleRule *other = group->rules; other < group->rules + group->count;
                 other++)
                if (other->line == rule->line && other->direction != rule->direction) return true;
        }
    }
    return false;
}

static const char *ending(const Steps *steps)
{
    const PuzzleOutcome *outcome = &puzzle_unit.play.outcome;
    const struct {
        bool so;
        const char *text;
    } endings[] = {
        {steps->cut_short, "It had too many stages to show them all."},
        {outcome->cancelled, "It is cancelled, so everything goes back to where it was."},
        {outcome->won, "The level is won."},
        {outcome->restarted, "A rule has asked for a restart."},
        {outcome->again, "A rule has asked for 'again', so another turn follows with no key."},
        {outcome->checkpoint, "This is a checkpoint: a restart now comes back here."},
        {!outcome->changed, "The board is as it was."},
    };
    for (int i = 0; i <= High(endings); i++)
        if (endings[i].so) return endings[i].text;
    return "No more rules apply, and the game waits for the next key.";
}

static void draw_words(const char *heading, const char *text, bool is_code)
{
    lettering_line(heading, MARGIN, TOP + 46, (Lettering){22, Yellow, FRAME_LEFT, FRAME_SANS});
    lettering_fit(text, (Area){MARGIN, TOP + 74, ScreenWidth - 2 * MARGIN, 60},
                  is_code ? (Lettering){26, White, FRAME_LEFT, FRAME_MONO}
                          : (Lettering){20, White, FRAME_LEFT, FRAME_SANS});
}

static void draw_rule(const PuzzleRule *rule)
{
    char heading[80], text[LONGEST];
    bool directed = has_direction(rule);
    snprintf(heading, sizeof heading, "The rule on line %d%s%s", rule->line,
             directed ? ", turned to face " : "", directed ? ways[rule->direction].name : "");
    copy_source_line(rule->line, text);
    draw_words(heading, text, true);
    double width = lettering_width(heading, (Lettering){.size = 22});
    if (directed) draw_arrow(MARGIN + width + 20, TOP + 58, 20, rule->direction, 0, Yellow);
}

static void draw_stage(const Steps *steps, const Step *step)
{
    char heading[40];
    if (step->rule) {
        draw_rule(step->rule);
    } else if (step->stage == STAGE_END) {
        draw_words("The turn is over", ending(steps), false);
    } else if (step->stage == STAGE_MOVEMENT) {
        draw_words(
            "Movement",
            step->first == step->end
                ? "Nothing has a mark, so nothing moves. The late rules come next."
                : "Everything with an arrow moves one cell, unless something in its layer is "
                  "in the way. The marks are used up, and the late rules come next.",
            false);
    } else if (step->stage == STAGE_RIGID_RETRY) {
        draw_words("A rigid body is blocked", "The turn starts again, without that group of rules.",
                   false);
    } else if (steps->move == MOVE_TICK || step->first == step->end) {
        draw_words("The turn begins", "No player gets a mark. The rules are tried from the top.",
                   false);
    } else {
        snprintf(heading, sizeof heading, "The key: %s", ways[steps->move].name);
        draw_words(heading,
                   "The player gets a mark, which is only a wish: nothing has moved yet. Now the "
                   "rules are tried from the top.",
                   false);
    }
}

void steps_draw(const Steps *steps, const View *view)
{
    static const KeyHint within[] = {
        {"Right", "next"}, {"Left", "back"}, {"Tab", "stop stepping"}, {0}};
    KeyHint between[] = {{"Arrows", "move"}, {"Tab", "stop stepping"}, {"T", "tick"}, {0}};
    if (puzzle_unit.game->prelude.realtime_interval <= 0) between[2] = (KeyHint){0};
    DrawRectangle(0, TOP, ScreenWidth, STEPS_PANEL_HEIGHT, Navy);
    DrawRectangle(0, TOP, ScreenWidth, 2, DarkGray);
    pages_keys(steps->list.count ? within : between, ScreenHeight - 28, LightGray);
    if (steps->list.count == 0) {
        draw_words("Step by step", "Make a move, and see what each rule does with it.", false);
        return;
    }
    const Step *step = &steps->list.items[steps->at];
    int changed = draw_changes(steps, step, view);
    draw_marks(steps, step, view);
    draw_chips(steps);
    draw_stage(steps, step);
    SetTextSize(16);
    WriteRight(ScreenWidth - MARGIN, TOP + 50, LightGray, changed,
               changed == 1 ? " cell" : " cells", " changed    step ", steps->at + 1, " of ",
               steps->list.count);
}
