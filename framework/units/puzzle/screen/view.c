#include "units/puzzle/screen/view.h"

#include "units/puzzle/screen/unit.h"

#include <pulka.h>

enum { SMALLEST_CELL = 10, SCROLLING_CELL = 20, LARGEST_CELL = 100 };

static const Facts *cell_at(const Facts *cells, int column, int row)
{
    const Board *board = &puzzle_unit.play.board;
    return cells + (ptrdiff_t)(column * board->height + row) * board->words;
}

// -1 if there is none.
static int first_player(const Facts *cells)
{
    Board board = puzzle_unit.play.board;
    board.cells = (Facts *)cells;
    for (int cell = 0; cell < board.cell_count; cell++)
        if (board_cell_is(&board, cell, board.game->player)) return cell;
    return -1;
}

static int cell_size(Area area, int columns, int rows)
{
    return Min((int)Min(area.width / columns, area.height / rows) / 5 * 5, LARGEST_CELL);
}

// The first of the `seen` columns or rows, given the player's. A flick screen is cut into pages.
static int first_seen(int player, int page, int seen, int all)
{
    int start = player / page * page;
    return Clamp(player - seen / 2, start, Max(start, Min(start + page, all) - seen));
}

void view_aim(View *view, const Facts *cells, Area area)
{
    const Board *board = &puzzle_unit.play.board;
    const PuzzlePrelude *prelude = &board->game->prelude;
    const int whole[] = {board->width, board->height};
    bool flicks = prelude->flickscreen[0] > 0 && prelude->flickscreen[1] > 0;
    bool zooms = prelude->zoomscreen[0] > 0 && prelude->zoomscreen[1] > 0;
    const int *page = flicks ? prelude->flickscreen : whole;
    const int *wanted = zooms && !flicks ? prelude->zoomscreen : page;
    view->columns = Min(wanted[0], board->width);
    view->rows = Min(wanted[1], board->height);
    view->size = cell_size(area, view->columns, view->rows);
    view->scrolls = view->size < SMALLEST_CELL;
    if (view->scrolls) {
        view->size = SCROLLING_CELL;
        view->columns = Min(view->columns, (int)area.width / view->size);
        view->rows = Min(view->rows, (int)area.height / view->size);
    }
    int player = first_player(cells);
    if (player >= 0) {
        view->column = first_seen(player / board->height, page[0], view->columns, board->width);
        view->row = first_seen(player % board->height, page[1], view->rows, board->height);
    }
    view->x = (int)(area.x + (area.width - view->columns * view->size) / 2);
    view->y = (int)(area.y + (area.height - view->rows * view->size) / 2);
}

void view_draw(const View *view, const Facts *cells)
{
    const Board *board = &puzzle_unit.play.board;
    for (int y = 0; y < Min(view->rows, board->height - view->row); y++)
        for (int x = 0; x < Min(view->columns, board->width - view->column); x++)
            puzzle_unit_draw(cell_at(cells, view->column + x, view->row + y),
                             view->x + x * view->size, view->y + y * view->size, view->size);
    const PuzzlePrelude *prelude = &board->game->prelude;
    int pixel = view->size / 5, gap = pixel / 2;
    for (int line = 1; prelude->scanline && line <= view->rows * 5; line++)
        DrawRectangle(view->x, view->y + line * pixel - gap, view->columns * view->size, gap,
                      prelude->background_color);
}

// That of the top object, as near to its middle as it has one.
static TColor color_of(const Facts *facts)
{
    const PuzzleGame *game = puzzle_unit.game;
    for (int object = game->object_count - 1; object >= 0; object--) {
        for (int i = 12; i < 12 + 25 && facts_have(facts, object); i++) {
            uint32_t color = game->objects[object].pixels[i / 5 % 5][i % 5];
            if (color != PUZZLE_TRANSPARENT) return color;
        }
    }
    return game->prelude.background_color;
}

void view_draw_map(const View *view, const Facts *cells, Area area)
{
    const Board *board = &puzzle_unit.play.board;
    double size = Min(area.width / board->width, area.height / board->height);
    if (size > 1) size = floor(size);
    double left = floor(area.x + (area.width - board->width * size) / 2);
    double top = floor(area.y + (area.height - board->height * size) / 2);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0, end; x < board->width; x = end) {
            TColor color = color_of(cell_at(cells, x, y));
            for (end = x + 1; end < board->width && color_of(cell_at(cells, end, y)) == color;)
                end++;
            DrawRectangle(left + x * size, top + y * size, (end - x) * size, size, color);
        }
    }
    DrawRectangleOutline(left + view->column * size, top + view->row * size, view->columns * size,
                         view->rows * size, board->game->prelude.text_color);
}

bool view_place(const View *view, int cell, double *x, double *y)
{
    int height = puzzle_unit.play.board.height;
    int column = cell / height - view->column, row = cell % height - view->row;
    *x = view->x + column * view->size;
    *y = view->y + row * view->size;
    return column >= 0 && column < view->columns && row >= 0 && row < view->rows;
}
