// A figure is held against what its own depth 0 leads to, and a flood against the numbers that the
// field shows. So the places, sizes and mines may be any.

#include "field.h"

enum { MostPieces = 256, MostClicks = 200 };

static const Real Near = 1.5; // pixels

// A line, or a triangle.
typedef struct {
    Integer corners;
    Real x[3], y[3];
} TPiece;

typedef struct {
    Integer count;
    TPiece piece[MostPieces];
} TFigure;

static void SetDepth(Integer depth);
static TFigure FigureOf(TKind kind);
static TFigure WithHoles(const TFigure *figure);
static TFigure WithBumps(const TFigure *figure);
static TFigure Clockwise(TFigure figure);
static void ExpectFigure(const TFigure *wanted, TKind kind, Integer depth, String question);
static void ExpectFlood(const TField *before, const TField *after, Integer row, Integer column);

Basic("The tree grows with its depth", .runs = 1, .fps = 30)
{
    Press(Key1);
    for (Integer depth = 0, before = 0; depth <= 3; depth++) {
        SetDepth(depth);
        Integer branches = 0;
        ForEachShape (line, Now(), Lines) branches++;
        Expect(branches > 2 * before, "the tree has ", branches, " branches at depth ", depth,
               ". Does each branch carry two smaller trees?");
        before = branches;
    }
}

Basic("Minesweeper's numbers count the mines", .runs = 1, .fps = 30)
{
    static TField field;
    FindField(&field);
    for (Integer turn = 0, row, column; !Shows(Now(), "Boom"); turn++) {
        if (Shows(Now(), "You win")) Press(KeySpace), ReadField(&field);
        Expect(turn < MostClicks && ClickClosed(&field, turn, &row, &column),
               "no click has found a mine. One that does should show \"Boom\".");
        Expect(field.cell[row][column].open || field.cell[row][column].mine,
               "a click has not opened its cell.");
    }
    for (Integer row = 0; row < field.rows; row++) {
        for (Integer column = 0; column < field.columns; column++) {
            Integer mines = 0;
            ForEachAround(&field, row, column, r, c) mines += field.cell[r][c].mine;
            TCell cell = field.cell[row][column];
            Expect(!cell.open || cell.mine || cell.number == mines, "the cell in row ", row,
                   ", column ", column, " should show the number ", mines, ".");
        }
    }
}

Task(1, "How much wood?", .runs = 1, .fps = 30)
{
    Press(Key1);
    const Integer depths[] = {0, 1, 2, 5, 8};
    for (Integer i = 0; i <= High(depths); i++) {
        SetDepth(depths[i]);
        Real wood = 0, shown = NumberAfter(Now(), "Wood");
        ForEachShape (line, Now(), Lines) wood += Distance(line.x1, line.y1, line.x2, line.y2);
        Expect(!isnan(shown), "the tree's scene has no text such as \"Wood: 130\".");
        Expect(Abs(shown - wood) < 1.1, "the screen says ", shown, ", but the branches of depth ",
               depths[i], " add up to ", Decimals(wood, 1), ". ",
               depths[i] == 0 ? "Does the base case give the length of its one branch?"
               : Abs(shown - wood) < 0.03 * wood
                   ? "Is a length kept in an int?"
                   : "Are the branch itself and both of its smaller trees counted?");
    }
}

Task(2, "Sierpinski's triangle", .runs = 1, .fps = 30)
{
    Press(Key2);
    SetDepth(0);
    TFigure figure = FigureOf(Triangles);
    Expect(figure.count == 1, "scene 2 should have just one triangle at depth 0.");
    for (Integer depth = 1; depth <= 4; depth++) {
        figure = WithHoles(&figure);
        ExpectFigure(&figure, Triangles, depth,
                     "Is each of the three half the size, and in its own corner?");
    }
}

Task(3, "Koch's snowflake", .runs = 1, .fps = 30)
{
    Press(Key3);
    SetDepth(0);
    TFigure figure = FigureOf(Lines);
    Expect(figure.count == 3, "scene 3 should have just three lines at depth 0.");
    figure = Clockwise(figure);
    for (Integer depth = 1; depth <= 3; depth++) {
        figure = WithBumps(&figure);
        ExpectFigure(&figure, Lines, depth,
                     "Does each third start where the last one ended, with the bump outwards?");
    }
}

Task(4, "The flood", .runs = 1, .fps = 30)
{
    static TField field, before;
    FindField(&field);
    // The first click goes to the middle, and then to each corner.
    for (Integer game = 0; game < 5; game++) {
        Integer row = game == 0 ? field.rows / 2 : game % 2 * (field.rows - 1);
        Integer column = game == 0 ? field.columns / 2 : game / 3 * (field.columns - 1);
        Press(KeySpace);
        ReadField(&field);
        before = field;
        Click(&field, row, column);
        for (Integer turn = 0; !(field.cell[row][column].mine && Shows(Now(), "Boom")); turn++) {
            ExpectFlood(&before, &field, row, column);
            before = field;
            if (turn == 3 || Shows(Now(), "You win")) break;
            if (!ClickClosed(&field, 4 * game + turn, &row, &column)) break;
        }
    }
}

// ---- Figures ----

static void SetDepth(Integer depth)
{
    for (Integer presses = 0; NumberAfter(Now(), "Depth") != depth; presses++) {
        Expect(presses < 20, "Up and Down do not bring the screen to \"Depth: ", depth, "\".");
        Press(NumberAfter(Now(), "Depth") < depth ? KeyUp : KeyDown);
    }
}

// It counts them all, and keeps the first ones.
static TFigure FigureOf(TKind kind)
{
    TFigure figure = {0};
    ForEachShape (s, Now(), kind)
        if (figure.count++ < MostPieces)
            figure.piece[figure.count - 1] =
                (TPiece){kind == Lines ? 2 : 3, {s.x1, s.x2, s.x3}, {s.y1, s.y2, s.y3}};
    return figure;
}

static TFigure WithHoles(const TFigure *figure)
{
    TFigure next = {0};
    for (const TPiece *whole = figure->piece; whole < figure->piece + figure->count; whole++) {
        for (Integer corner = 0; corner < 3; corner++) {
            TPiece *half = &next.piece[next.count++];
            half->corners = 3;
            for (Integer i = 0; i < 3; i++) {
                half->x[i] = (whole->x[i] + whole->x[corner]) / 2;
                half->y[i] = (whole->y[i] + whole->y[corner]) / 2;
            }
        }
    }
    return next;
}

// Turns each of three lines so that their middle is on its right.
static TFigure Clockwise(TFigure figure)
{
    Real x = 0, y = 0;
    for (const TPiece *line = figure.piece; line < figure.piece + 3; line++)
        x += (line->x[0] + line->x[1]) / 6, y += (line->y[0] + line->y[1]) / 6;
    for (TPiece *line = figure.piece; line < figure.piece + 3; line++)
        if ((line->x[1] - line->x[0]) * (y - line->y[0]) <
            (line->y[1] - line->y[0]) * (x - line->x[0]))
            *line = (TPiece){2, {line->x[1], line->x[0]}, {line->y[1], line->y[0]}};
    return figure;
}

static TFigure WithBumps(const TFigure *figure)
{
    const Real turns[] = {0, -Pi / 3, Pi / 3, 0};
    TFigure next = {0};
    for (const TPiece *line = figure->piece; line < figure->piece + figure->count; line++) {
        Real x = line->x[0], y = line->y[0], third = Distance(x, y, line->x[1], line->y[1]) / 3;
        Real angle = atan2(line->y[1] - y, line->x[1] - x);
        for (Integer i = 0; i <= High(turns); i++) {
            Real endX = x + third * cos(angle + turns[i]), endY = y + third * sin(angle + turns[i]);
            next.piece[next.count++] = (TPiece){2, {x, endX}, {y, endY}};
            x = endX, y = endY;
        }
    }
    return next;
}

// With its corners in any order.
static Boolean IsSamePiece(const TPiece *a, const TPiece *b)
{
    for (Integer i = 0; i < a->corners; i++) {
        Boolean found = false;
        for (Integer k = 0; k < b->corners; k++)
            found |= fabs(a->x[i] - b->x[k]) < Near && fabs(a->y[i] - b->y[k]) < Near;
        if (!found) return false;
    }
    return true;
}

static void ExpectFigure(const TFigure *wanted, TKind kind, Integer depth, String question)
{
    SetDepth(depth);
    TFigure drawn = FigureOf(kind);
    String name = kind == Lines ? "line" : "triangle";
    Expect(drawn.count == wanted->count, "the figure of depth ", depth, " should have ",
           wanted->count, " ", name, "s, and it has ", drawn.count, ". ",
           drawn.count > wanted->count ? "Does only the base case draw?"
                                       : "Does the function call itself for every part?");
    for (const TPiece *piece = wanted->piece; piece < wanted->piece + wanted->count; piece++) {
        Integer i = 0;
        while (i < drawn.count && !IsSamePiece(piece, &drawn.piece[i])) i++;
        Expect(i < drawn.count, "the figure of depth ", depth, " lacks the ", name, " from (",
               Round(piece->x[0]), ", ", Round(piece->y[0]), ") to (", Round(piece->x[1]), ", ",
               Round(piece->y[1]), "). ", question);
    }
}

// ---- The flood ----

// Opens in `wanted` what a flood from this cell does, by the numbers that `shown` has.
static void Flood(TField *wanted, const TField *shown, Integer row, Integer column)
{
    if (wanted->cell[row][column].open) return;
    wanted->cell[row][column].open = true;
    TCell cell = shown->cell[row][column];
    if (!cell.open || cell.mine || cell.number > 0) return;
    ForEachAround(wanted, row, column, r, c) Flood(wanted, shown, r, c);
}

static void ExpectFlood(const TField *before, const TField *after, Integer row, Integer column)
{
    static TField wanted;
    wanted = *before;
    Flood(&wanted, after, row, column);
    for (Integer r = 0; r < after->rows; r++) {
        for (Integer c = 0; c < after->columns; c++) {
            Expect(after->cell[r][c].open || !wanted.cell[r][c].open, "a click in row ", row,
                   ", column ", column, " has left the cell in row ", r, ", column ", c,
                   " closed. All eight neighbours of an open cell with no number should be open.");
            Expect(wanted.cell[r][c].open || !after->cell[r][c].open, "a click in row ", row,
                   ", column ", column, " has also opened the cell in row ", r, ", column ", c,
                   ". The flood should stop at each cell with a number.");
        }
    }
}
