// The editor's designs: where they come from, their undo, and their way back to the file.

#include "engine/assets/letters.h"
#include "units/puzzle/screen/editor_notes.h"
#include "units/puzzle/screen/editor_state.h"
#include "units/puzzle/screen/unit.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// A draft is levels as the game would have them, so a person can also paste from it.
#define DRAFT_HEAD "(Pulka's level editor: open %d, level %d, brush %d)\n"
#define DRAFT_LEVEL "(level %d, moved %d %d, from %" PRIx64 " %" PRIx64 ")\n"

void editor_remark(Editor *editor, TColor color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->remark, sizeof editor->remark, format, arguments);
    va_end(arguments);
    editor->remark_color = color;
}

static const PuzzleName *name_of(const Editor *editor, int32_t letter)
{
    for (uint32_t i = 0; i < editor->symbols.count; i++)
        if (letter_lower(editor->symbols.items[i].letter) == letter_lower(letter))
            return editor->symbols.items[i].name;
    return NULL;
}

void editor_refresh(Editor *editor)
{
    static Facts no_facts[PUZZLE_MOST_WORDS];
    static const PuzzleName nothing = {"", .facts = no_facts};
    const Design *design = editor_design(editor);
    if (editor->solving) solver_close(&editor->solver);
    editor->solving = editor->playing = false;
    *editor->remark = '\0';
    editor->sums.items[editor->level].now = design_sum(design);
    free(editor->draft);
    editor->draft = NULL;

    size_t count = (size_t)design->width * (size_t)design->height;
    editor->shown =
        (PuzzleLevel){.width = design->width,
                      .height = design->height,
                      .cells = puzzle_resize(editor->shown.cells, count, sizeof(void *))};
    editor->unknown = puzzle_resize(editor->unknown, count, sizeof(bool));
    editor->unknown_count = 0;
    for (size_t i = 0; i < count; i++) {
        const PuzzleName *name = name_of(editor, design->letters[i]);
        editor->shown.cells[i] = name ? name : &nothing;
        editor->unknown_count += editor->unknown[i] = name == NULL;
    }
    board_close(&editor->board);
    board_open(&editor->board, puzzle_unit.game, &editor->shown);
}

// ---- Undo ----

static void push_undo(Editor *editor, Design was)
{
    EditorUndo *undos = editor->undos.items;
    if (editor->undos.count == EDITOR_MOST_UNDOS) {
        design_free(&undos->was);
        memmove(undos, undos + 1, --editor->undos.count * sizeof *undos);
    }
    *FRAME_APPEND(editor->undos, 1) = (EditorUndo){editor->level, was};
}

void editor_remember(Editor *editor)
{
    push_undo(editor, design_copy(editor_design(editor)));
}

static void append(Editor *editor, Design design, bool filed)
{
    uint64_t sum = design_sum(&design);
    *FRAME_APPEND(editor->designs, 1) = design;
    *FRAME_APPEND(editor->sums, 1) = (EditorSums){filed ? sum : 0, sum, 0};
}

void editor_add_level(Editor *editor, Design design)
{
    editor->level = (int)editor->designs.count;
    append(editor, design, false);
    push_undo(editor, (Design){0});
}

void editor_undo(Editor *editor)
{
    if (editor->undos.count == 0) {
        editor_remark(editor, LightGray, "There is nothing to undo.");
        return;
    }
    EditorUndo undo = editor->undos.items[--editor->undos.count];
    editor->level = undo.level;
    design_free(editor_design(editor));
    *editor_design(editor) = undo.was;
    if (undo.was.letters == NULL) editor->designs.count--, editor->sums.count--, editor->level--;
    editor_refresh(editor);
}

// ---- Drafts ----

bool editor_is_unsaved(const Editor *editor)
{
    for (uint32_t i = 0; i < editor->sums.count; i++)
        if (editor->sums.items[i].now != editor->sums.items[i].filed) return true;
    return false;
}

void editor_send_draft(Editor *editor)
{
    if (editor->draft == NULL) {
        size_t size;
        FILE *file = open_memstream(&editor->draft, &size);
        fprintf(file, DRAFT_HEAD, editor->open, editor->level + 1, editor->brush);
        for (int i = 0; i < (int)editor->designs.count; i++) {
            const Design *design = &editor->designs.items[i];
            EditorSums sums = editor->sums.items[i];
            if (sums.now == sums.filed) continue;
            fprintf(file, "\n" DRAFT_LEVEL, i + 1, design->left, design->top, sums.filed,
                    sums.sent);
            design_print(design, file);
        }
        fclose(file);
    }
    frame_add_note(core_output(), EDITOR_DRAFT, editor->draft);
    if (editor_is_unsaved(editor)) frame_add_note(core_output(), EDITOR_UNSAVED, "");
}

// An untouched level of the file with that sum, at `likely` if there is a choice; or -1.
static int find_level(const Editor *editor, uint64_t sum, int likely)
{
    int found = -1;
    for (int i = 0; i < (int)editor->sums.count; i++) {
        EditorSums sums = editor->sums.items[i];
        if (sums.filed == sum && sums.now == sum && (found < 0 || i == likely)) found = i;
    }
    return found;
}

// The file may have changed in any way since, and the drafts of several windows come one after
// another. A design goes back only over the very level that it was made from; failing that it
// becomes a new one, and true is given.
static bool restore_design(Editor *editor, Design design, int level, EditorSums sums)
{
    sums.now = design_sum(&design);
    bool is_back = level < (int)editor->sums.count && editor->sums.items[level].now == sums.now;
    int saved = is_back ? level : find_level(editor, sums.now, level);
    if (saved >= 0 && (saved == level || sums.now == sums.sent)) {
        editor->level = saved;
        design_free(&design);
        return false;
    }
    editor->level = find_level(editor, sums.sent, level);
    if (editor->level >= 0)
        design.left = design.top = 0;
    else
        editor->level = find_level(editor, sums.filed, level);
    if (editor->level < 0) {
        editor_add_level(editor, design);
        return sums.filed != 0;
    }
    push_undo(editor, *editor_design(editor));
    *editor_design(editor) = design;
    editor->sums.items[editor->level].now = sums.now;
    return false;
}

// NOLINTBEGIN(cert-err34-c): the numbers are only hints, and each is brought within range
static void restore(Editor *editor, const char *draft)
{
    int open = 1, was_shown = 1, moved = 0, number = 1, left = 0, top = 0;
    sscanf(draft, DRAFT_HEAD, &open, &was_shown, &editor->brush);
    int shown = Max(was_shown, 1) - 1;
    for (EditorSums sums = {0}; *draft;) {
        Design design = design_read(&draft);
        if (design.height == 0) {
            design_free(&design);
            sscanf(draft, DRAFT_LEVEL, &number, &left, &top, &sums.filed, &sums.sent);
            draft += strcspn(draft, "\n");
            draft += *draft != '\0';
            continue;
        }
        design.left = Clamp(left, -PUZZLE_LONGEST_SIDE, PUZZLE_LONGEST_SIDE);
        design.top = Clamp(top, -PUZZLE_LONGEST_SIDE, PUZZLE_LONGEST_SIDE);
        if (restore_design(editor, design, Max(number, 1) - 1, sums)) moved = number;
        if (number == was_shown) shown = editor->level;
        sums = (EditorSums){0};
    }
    editor->open = open, editor->in_use = true;
    editor->level = Min(shown, (int)editor->designs.count - 1);
    editor->brush = Clamp(editor->brush, 0, (int)editor->symbols.count - 1);
    editor_refresh(editor);
    if (moved)
        editor_remark(
            editor, Yellow,
            "Level %d was changed elsewhere too, so your painting of it is now a new level.",
            moved);
}
// NOLINTEND(cert-err34-c)

static void list_symbols(Editor *editor, const PuzzleGame *game)
{
    editor->eraser = -1;
    bool is_usual = false;
    for (int i = 0; i < game->name_count; i++) {
        const PuzzleName *name = game->names[i];
        EditorSymbol symbol = {level_text_letter(puzzle_unit.source, name), .name = name};
        if (symbol.letter == 0) continue;
        letter_encode(symbol.letter, symbol.text);
        if (!is_usual && name->count == 1 &&
            game->objects[name->objects[0]].layer == game->background->layer) {
            editor->eraser = (int)editor->symbols.count;
            is_usual = name->objects[0] == game->background->objects[0];
        }
        *FRAME_APPEND(editor->symbols, 1) = symbol;
    }
    editor->brush = editor->eraser == 0 && editor->symbols.count > 1;
}

void editor_load(Editor *editor)
{
    const PuzzleGame *game = puzzle_unit.game;
    list_symbols(editor, game);
    for (int i = 0; i < game->level_count; i++)
        if (game->levels[i].message == NULL) append(editor, design_of(&game->levels[i]), true);
    const char *draft = core_start_text(FRAME_BOOKMARK, EDITOR_DRAFT);
    if (draft) restore(editor, draft);
}

// ---- Saving ----

static void ask_to_write(const char *old, char *text)
{
    size_t start = 0, old_end = strlen(old), end = strlen(text);
    while (old[start] && old[start] == text[start]) start++;
    while (old_end > start && end > start && old[old_end - 1] == text[end - 1]) old_end--, end--;
    text[end] = '\0';
    char span[64];
    snprintf(span, sizeof span, "%" PRIx64 " %zx %zx", frame_checksum(old), start, old_end);
    frame_add_note(core_output(), EDITOR_FILE, puzzle_unit.place);
    frame_add_note(core_output(), EDITOR_SPAN, span);
    frame_add_note(core_output(), EDITOR_TEXT, text + start);
}

void editor_save(Editor *editor)
{
    if (!editor_is_unsaved(editor)) {
        editor_remark(editor, LightGray, "There are no changes to save.");
        return;
    }
    PuzzleError error;
    char *text = level_text_write(puzzle_unit.source, puzzle_unit.game, editor->designs.items,
                                  (int)editor->designs.count, &error);
    if (text == NULL) {
        editor_remark(editor, Red, "Not saved: %s", error.cause);
        return;
    }
    ask_to_write(puzzle_unit.source, text);
    free(text);
    for (uint32_t i = 0; i < editor->sums.count; i++)
        editor->sums.items[i].sent = editor->sums.items[i].now;
    editor_refresh(editor);
}
