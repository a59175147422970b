// Minesweeper's field, as it is read from the picture.

#include <pulka/check.h>

#include <string.h>

enum { MostCells = 30 }; // each way

typedef struct {
    Boolean open, mine;
    Integer number;
} TCell;

typedef struct {
    Integer rows, columns;
    Real left, top, step; // the middle of the first cell, and the way to the next
    TCell cell[MostCells][MostCells];
} TField;

// Each of the cells from (row - 1, column - 1) to (row + 1, column + 1) that the field has.
#define ForEachAround(field, row, column, r, c)                                                    \
    for (Integer r = Max((row)-1, 0); r <= Min((row) + 1, (field)->rows - 1); r++)                 \
        for (Integer c = Max((column)-1, 0); c <= Min((column) + 1, (field)->columns - 1); c++)

static Boolean IsTile(TShape sprite)
{
    return strcmp(sprite.file, "wall.png") == 0 || strcmp(sprite.file, "floor.png") == 0;
}

// NULL beside the field.
static TCell *CellAt(TField *field, Real x, Real y)
{
    Integer row = Round((y - field->top) / field->step);
    Integer column = Round((x - field->left) / field->step);
    if (row < 0 || row >= field->rows || column < 0 || column >= field->columns) return NULL;
    return &field->cell[row][column];
}

// Goes to scene 4, and measures its grid.
static void FindField(TField *field)
{
    Press(Key4);
    Real left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY, step = INFINITY;
    ForEachSprite (tile, Now(), "wall.png") {
        left = Min(left, tile.x), right = Max(right, tile.x);
        top = Min(top, tile.y), bottom = Max(bottom, tile.y);
    }
    ForEachSprite (tile, Now(), "wall.png")
        if (tile.x > left + 1) step = Min(step, tile.x - left);
    Expect(isfinite(step), "scene 4 has no field of wall.png.");
    *field = (TField){.rows = 1 + Round((bottom - top) / step),
                      .columns = 1 + Round((right - left) / step),
                      .left = left,
                      .top = top,
                      .step = step};
    Expect(Max(field->rows, field->columns) <= MostCells, "the field is larger than ", MostCells,
           " cells one way.");
}

static void ReadField(TField *field)
{
    memset(field->cell, 0, sizeof field->cell);
    ForEachShape (shape, Now(), Sprites | Texts) {
        TCell *cell = CellAt(field, shape.x, shape.y + (shape.kind == Texts) * shape.height / 2);
        if (cell == NULL) continue;
        if (IsTile(shape)) cell->open = strcmp(shape.file, "floor.png") == 0;
        if (strcmp(shape.file, "fire_stone.png") == 0) cell->mine = true;
        if (strlen(shape.text) == 1 && strchr("12345678", *shape.text))
            cell->number = *shape.text - '0';
    }
}

static void Click(TField *field, Integer row, Integer column)
{
    MoveMouse(field->left + column * field->step, field->top + row * field->step);
    Press(MouseLeft);
    ReadField(field);
}

// Clicks a closed cell, a different one for each `turn`. False if there is none.
static Boolean ClickClosed(TField *field, Integer turn, Integer *row, Integer *column)
{
    Integer cells = field->rows * field->columns;
    for (Integer i = 0; i < cells; i++) {
        Integer place = (turn * 97 + i) % cells;
        *row = place / field->columns, *column = place % field->columns;
        if (field->cell[*row][*column].open) continue;
        Click(field, *row, *column);
        return true;
    }
    return false;
}
