// What the keys and the mouse do in the level editor.

#include "units/puzzle/screen/editor.h"

#include "units/puzzle/screen/editor_state.h"
#include "units/puzzle/screen/moves.h"
#include "units/puzzle/screen/unit.h"

#include <stdlib.h>

enum { SOLVER_BYTES = 256 << 20, SOLVER_EFFORT = 4000 };

static Editor editor;
static int closed_at = -1;

static int32_t floor_letter(void)
{
    return editor.symbols.items[Max(editor.eraser, 0)].letter;
}

// ---- Painting ----

static bool paint_cell(int x, int y, const EditorSymbol *symbol)
{
    Design *design = editor_design(&editor);
    if (x < 0 || x >= design->width || y < 0 || y >= design->height ||
        editor.shown.cells[y * design->width + x] == symbol->name)
        return false;
    if (!editor.stroke_has_painted) editor_remember(&editor);
    editor.stroke_has_painted = true;
    design->letters[y * design->width + x] = symbol->letter;
    return true;
}

// Steps across or down but never both, so that a wall drawn with it has no gaps.
static void paint_line(int x, int y, const EditorSymbol *symbol)
{
    int across = Abs(x - editor.stroke_x), down = Abs(y - editor.stroke_y);
    bool changed = paint_cell(editor.stroke_x, editor.stroke_y, symbol);
    for (int i = 0, j = 0; i < across || j < down;) {
        if ((2 * i + 1) * down < (2 * j + 1) * across)
            i++, editor.stroke_x += Sign(x - editor.stroke_x);
        else
            j++, editor.stroke_y += Sign(y - editor.stroke_y);
        changed |= paint_cell(editor.stroke_x, editor.stroke_y, symbol);
    }
    if (changed) editor_refresh(&editor);
}

static void paint(void)
{
    int x, y;
    editor_cell_at_mouse(&editor, &x, &y);
    if (KeyPressed(MouseLeft) || KeyPressed(MouseRight)) {
        // While the level is being played, a click only brings the design back.
        editor.stroking = !editor.playing && editor_mouse_is_in(editor_board_box(&editor));
        editor.playing = editor.stroke_has_painted = false;
        editor.stroke_button = KeyPressed(MouseRight) ? MouseRight : MouseLeft;
        editor.stroke_x = x, editor.stroke_y = y;
    }
    if (!editor.stroking) return;
    int symbol = editor.stroke_button == MouseRight ? editor.eraser : editor.brush;
    if (symbol >= 0)
        paint_line(x, y, &editor.symbols.items[symbol]);
    else
        editor_remark(&editor, Yellow, "To erase, the legend needs a line such as . = Background");
    editor.stroking = frame_has_key(core_input()->held, (int)editor.stroke_button);
}

static void resize(PuzzleMove side, int by)
{
    Design *design = editor_design(&editor);
    int length = (side <= MOVE_DOWN ? design->height : design->width) + by, more[4] = {0};
    if (length < 1 || length > PUZZLE_LONGEST_SIDE) {
        editor_remark(&editor, Yellow, "A side has from 1 to %d cells.", PUZZLE_LONGEST_SIDE);
        return;
    }
    more[side] = by;
    editor_remember(&editor);
    Design resized = design_resized(design, more, floor_letter());
    design_free(design);
    *design = resized;
    editor_refresh(&editor);
}

static void use_mouse(void)
{
    static Real wheel; // a touchpad turns it by fractions
    int count = (int)editor.symbols.count, brush = editor.brush;
    wheel += MouseWheel();
    brush = (brush - Trunc(wheel) % count + count) % count;
    wheel -= Trunc(wheel);
    if (KeyPressed(MouseLeft)) {
        if (editor_symbol_at_mouse(&editor) >= 0) brush = editor_symbol_at_mouse(&editor);
        for (PuzzleMove side = MOVE_UP; side <= MOVE_RIGHT; side++)
            for (int by = -1; by <= 1; by += 2)
                if (editor_mouse_is_in(editor_side_button(side, by > 0))) resize(side, by);
    }
    if (brush != editor.brush) {
        editor.brush = brush;
        free(editor.draft);
        editor.draft = NULL;
    }
    paint();
}

// As large as the level on show, and walled with what that has in its corner.
static void new_level(void)
{
    Design design = design_copy(editor_design(&editor));
    for (int i = 1; i < design.width * design.height; i++) {
        int x = i % design.width, y = i / design.width;
        bool edge = x == 0 || y == 0 || x == design.width - 1 || y == design.height - 1;
        design.letters[i] = edge ? design.letters[0] : floor_letter();
    }
    editor_add_level(&editor, design);
    editor_refresh(&editor);
}

// ---- Playing and solving ----

static void take_turn(PuzzleMove move)
{
    const PuzzleOutcome *outcome = &editor.play.outcome;
    play_move(&editor.play, move);
    if (move != MOVE_TICK && outcome->changed) editor.moves += move == MOVE_UNDO ? -1 : 1;
    if (move == MOVE_TICK || outcome->again) editor.since_turn = 0;
    editor.won = outcome->won;
    if (outcome->message) editor_remark(&editor, White, "%s", outcome->message);
    if (outcome->endless_line)
        editor_remark(&editor, Red, "The rule on line %d never ends.", outcome->endless_line);
}

static void start_playing(void)
{
    play_close(&editor.play);
    play_open(&editor.play, puzzle_unit.game, "1");
    play_start(&editor.play, &editor.shown);
    editor.playing = true;
    editor.won = editor.stroking = false;
    editor.moves = 0;
    *editor.remark = '\0';
}

static void play(Real dt)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    for (PuzzleMove move = MOVE_UP; move <= MOVE_ACTION; move++) {
        if (!KeyPressed(moves_key(move)) || (move == MOVE_ACTION && prelude->noaction)) continue;
        if (!editor.playing) start_playing();
        if (editor.play.outcome.again && !editor.won) {
            play_settle(&editor.play);
            editor.won = editor.play.outcome.won;
        }
        if (!editor.won) take_turn(move);
    }
    if (!editor.playing || editor.won) return;
    bool again = editor.play.outcome.again;
    editor.since_turn += dt;
    if ((again || prelude->realtime_interval > 0) &&
        editor.since_turn >= (again ? prelude->again_interval : prelude->realtime_interval))
        take_turn(MOVE_TICK);
}

// By count and not by the clock, so that a replay goes the same way.
static size_t boards_a_frame(void)
{
    const PuzzleGame *game = puzzle_unit.game;
    int cost = 2;
    for (int i = 0; i < game->early.count; i++) cost += game->early.groups[i].count;
    for (int i = 0; i < game->late.count; i++) cost += game->late.groups[i].count;
    return 1 + (size_t)(SOLVER_EFFORT / cost / (1 + editor.board.cell_count / 200));
}

static void solve(void)
{
    if (KeyPressed(KeyV)) {
        bool stop = editor.solving && editor.solver.state == SOLVE_GOING;
        editor_refresh(&editor);
        editor.solving = !stop;
        if (!stop) solver_open(&editor.solver, puzzle_unit.game, &editor.shown, "1", SOLVER_BYTES);
    }
    if (editor.solving && editor.solver.state == SOLVE_GOING)
        solver_work(&editor.solver, boards_a_frame());
}

// ---- The frame ----

static void use_keys(void)
{
    int count = (int)editor.designs.count, step = KeyPressed(KeyPeriod) - KeyPressed(KeyComma);
    if (step || KeyPressed(KeyN) || KeyPressed(KeyZ)) editor.stroking = false;
    if (step) {
        editor.level = (editor.level + step + count) % count;
        editor_refresh(&editor);
    }
    if (KeyPressed(KeyN)) new_level();
    if (KeyPressed(KeyZ) && editor.playing) {
        take_turn(MOVE_UNDO);
        editor.playing = editor.moves > 0 && editor.play.outcome.changed;
    } else if (KeyPressed(KeyZ)) {
        editor_undo(&editor);
    }
    if (KeyPressed(KeyR) || KeyPressed(KeyEscape)) editor.playing = false;
    if (KeyPressed(KeyS)) editor_save(&editor);
}

static void open_or_close(int index)
{
    const PuzzleGame *game = puzzle_unit.game;
    editor.open = !editor.open;
    editor.in_use = true;
    if (!editor.open) {
        closed_at = puzzle_level_index(game, editor.level + 1);
    } else if (editor.sums.items[editor.level].now == editor.sums.items[editor.level].filed) {
        editor.level = 0;
        for (int i = 0; i < Min(index, game->level_count); i++)
            editor.level += game->levels[i].message == NULL;
        editor.level = Min(editor.level, puzzle_level_count(game) - 1);
    }
    editor_refresh(&editor);
}

bool editor_frame(int level, Real dt)
{
    static const PuzzleGame *loaded;
    closed_at = -1;
    if (!core_lesson()->has_tools) return false;
    if (loaded == NULL) {
        loaded = puzzle_unit.game;
        editor_load(&editor);
    }
    // It edits the first game of a run, should a program load several.
    if (loaded != puzzle_unit.game) return false;
    if (KeyPressed(KeyE)) open_or_close(level);
    if (editor.open) {
        use_mouse();
        use_keys();
        play(dt);
        solve();
        editor_draw(&editor);
    }
    if (editor.in_use) editor_send_draft(&editor);
    return editor.open;
}

int editor_closed_at(void)
{
    return closed_at;
}

void editor_remind(void)
{
    if (!editor_is_unsaved(&editor)) return;
    DrawRectangle(190, 0, 420, 26, Orange);
    SetTextSize(17);
    WriteCentered(400, 4, Navy, "Your painting is not saved yet: press E, then S");
}
