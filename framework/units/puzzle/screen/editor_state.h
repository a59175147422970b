// What the parts of the level editor share.

#ifndef PUZZLE_SCREEN_EDITOR_STATE_H
#define PUZZLE_SCREEN_EDITOR_STATE_H

#include "engine/api/core.h"
#include "units/puzzle/rules/level_text.h"
#include "units/puzzle/rules/solve.h"

enum { EDITOR_MOST_UNDOS = 200 };

typedef struct {
    int32_t letter;
    char text[5];
    const PuzzleName *name;
} EditorSymbol;

// Sums of a design: as the file has it (0 for a new level), as it is, and as last sent to be saved.
typedef struct {
    uint64_t filed, now, sent;
} EditorSums;

typedef struct {
    int level;
    Design was; // with no cells if the level was added
} EditorUndo;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is only one
typedef struct {
    bool open, in_use;
    FRAME_LIST(EditorSymbol) symbols;
    int brush, eraser; // among the symbols; the eraser is -1 if none is plain background
    FRAME_LIST(Design) designs;
    FRAME_LIST(EditorSums) sums;
    int level; // among the designs
    FRAME_LIST(EditorUndo) undos;
    char *draft; // NULL when it is out of date

    PuzzleLevel shown; // the design in the game's own terms
    bool *unknown;     // its cells whose letters the legend has lost
    int unknown_count;
    Board board;

    bool stroking, stroke_has_painted;
    TKey stroke_button;
    int stroke_x, stroke_y;

    bool playing, won;
    PuzzlePlay play;
    int moves;
    Real since_turn;

    bool solving;
    PuzzleSolver solver;

    char remark[500]; // stays until the next change
    TColor remark_color;
} Editor;

static inline Design *editor_design(const Editor *editor)
{
    return &editor->designs.items[editor->level];
}

// ---- The designs, and their way to the file (editor_designs.c) ----

// Reads the loaded game, and any draft that the run began with.
void editor_load(Editor *editor);

// Before a change to the level on show, and after it or a move to another.
void editor_remember(Editor *editor);
void editor_refresh(Editor *editor);

void editor_add_level(Editor *editor, Design design);
void editor_undo(Editor *editor);
bool editor_is_unsaved(const Editor *editor);
void editor_save(Editor *editor);
void editor_send_draft(Editor *editor);

__attribute__((format(printf, 3, 4))) void editor_remark(Editor *editor, TColor color,
                                                         const char *format, ...);

// ---- The screen (editor_view.c) ----

typedef struct {
    Real x, y, width, height;
} EditorBox;

bool editor_mouse_is_in(EditorBox box);
EditorBox editor_board_box(const Editor *editor);
EditorBox editor_side_button(PuzzleMove side, bool grows);

// The symbol that a click would choose, or -1.
int editor_symbol_at_mouse(const Editor *editor);

// The cell under the mouse, which may be outside the level.
void editor_cell_at_mouse(const Editor *editor, int *x, int *y);

void editor_draw(const Editor *editor);

#endif
