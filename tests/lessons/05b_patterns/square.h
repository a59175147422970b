// The patterns of rectangles: the fence and the chessboard. A flaw is a message, or NULL for none.
// Any group of rectangles may be the pattern; if none is right, the flaw is that of the largest.

#ifndef SQUARE_H
#define SQUARE_H

#include "seen.h"

enum { Planks = 20, Squares = 8 };

typedef struct {
    Boolean (*isPiece)(TShape shape);
    Boolean (*belongTogether)(TShape a, TShape b);
    String (*flaw)(void); // in `group`
    String missing;
} TPattern;

static TShape group[MostShapes]; // from left to right
static Integer groupCount;

static Boolean IsSolidRectangle(TShape shape)
{
    return shape.kind == Rectangles && !shape.outline;
}

static int ByX(const void *a, const void *b)
{
    return Sign(((const TShape *)a)->x - ((const TShape *)b)->x);
}

static void Gather(TPattern pattern, Integer first, Boolean taken[])
{
    group[0] = seen[first];
    groupCount = 1;
    for (Integer member = 0; member < groupCount; member++) {
        for (Integer i = first + 1; i < seenCount; i++) {
            if (taken[i] || !pattern.belongTogether(group[member], seen[i])) continue;
            taken[i] = true;
            group[groupCount++] = seen[i];
        }
    }
    qsort(group, (size_t)groupCount, sizeof group[0], ByX);
}

static String PatternFlaw(TPattern pattern)
{
    static Boolean taken[MostShapes];
    for (Integer i = 0; i < seenCount; i++) taken[i] = !pattern.isPiece(seen[i]);
    String flaw = pattern.missing;
    Integer largest = 1;
    for (Integer i = 0; i < seenCount; i++) {
        if (taken[i]) continue;
        Gather(pattern, i, taken);
        String own = pattern.flaw();
        if (!own) return NULL;
        if (groupCount > largest) flaw = own;
        largest = Max(largest, groupCount);
    }
    return flaw;
}

// ---- The fence ----

static Boolean IsPlank(TShape shape)
{
    return IsSolidRectangle(shape) && shape.height > shape.width + 1;
}

static Boolean StandInOneRow(TShape a, TShape b)
{
    return Abs(a.width - b.width) < 0.01 && Abs(a.y - b.y) < Min(a.height, b.height) / 2;
}

// A plank's shadow or face, which overlaps it, is no plank of its own.
static String RowFlaw(void)
{
    Integer count = 1, beyond = IsOffScreen(group[0]);
    Real least = INFINITY, most = 0, last = group[0].x, width = group[0].width;
    for (Integer i = 1; i < groupCount; i++) {
        Real step = group[i].x - last;
        if (step < width / 2) continue;
        least = Min(least, step);
        most = Max(most, step);
        last = group[i].x;
        count++;
        beyond += IsOffScreen(group[i]);
    }
    if (count == 1)
        return "the planks are all in one place. Does a plank's x depend on the loop's counter?";
    if (least < width + 0.5)
        return Joined("there are no gaps in the fence. The planks are ", width,
                      " pixels wide, so the step from one to the next should be more than that.");
    if (beyond > 0)
        return Joined("the fence has ", count, " planks, with ", beyond, " off the screen. It ",
                      "should have 20, all in sight. Does the loop count from 0 to 19, and is x ",
                      "always from 0 to 800?");
    if (count != Planks)
        return Joined("the fence has ", count, " planks on the screen. It should have 20. ",
                      "Counting from 0, the last is number 19.");
    if (most > least + 1.1)
        return Joined("the planks are from ", Round(least), " to ", Round(most),
                      " pixels apart. Every step should be the same.");
    return NULL;
}

static String FenceFlaw(void)
{
    return PatternFlaw((TPattern){IsPlank, StandInOneRow, RowFlaw,
                                  "there is no fence. It should be a row of solid rectangles, "
                                  "equally wide, and taller than they are wide."});
}

// ---- The chessboard ----

static Boolean IsSquare(TShape shape)
{
    return IsSolidRectangle(shape) && shape.width >= 8 && Abs(shape.width - shape.height) <= 1;
}

// Corners count, because a board may be only its dark squares, on one large light one.
static Boolean AreNeighbours(TShape a, TShape b)
{
    return Abs(a.width - b.width) < 0.01 && Max(Abs(a.x - b.x), Abs(a.y - b.y)) < 1.45 * a.width;
}

// Pieces, and anything else that is smaller than a square, are left out.
static TColor ColorAt(Real x, Real y)
{
    TColor color = Background(Now());
    for (Integer i = 0; i < seenCount; i++) {
        TShape *shape = &seen[i];
        if (Abs(shape->x - x) < shape->width / 2 && Abs(shape->y - y) < shape->height / 2 &&
            IsSolidRectangle(*shape) && Min(shape->width, shape->height) > group[0].width - 1.1)
            color = MixColors(color, shape->color, shape->opacity);
    }
    return color;
}

// Squares that meet at a corner should be more alike than those that share a side.
static String ColorFlaw(Real left, Real top, Real step)
{
    TColor colors[Squares][Squares];
    for (Integer row = 0; row < Squares; row++)
        for (Integer column = 0; column < Squares; column++)
            colors[row][column] = ColorAt(left + column * step, top + row * step);
    for (Integer row = 0; row < Squares; row++) {
        for (Integer column = 0; column < Squares; column++) {
            Integer nextRow = row > 0 ? row - 1 : 1, nextColumn = column > 0 ? column - 1 : 1;
            TColor own = colors[row][column];
            Real beside = ColorDistance(own, colors[row][nextColumn]);
            Real above = ColorDistance(own, colors[nextRow][column]);
            if (Min(beside, above) < 0.01)
                return Joined("two squares ",
                              beside < 0.01 ? "side by side" : "one above the other",
                              " have the same colour. It should depend on the row and the column "
                              "together. Does the % work on their sum, in brackets?");
            if (ColorDistance(own, colors[nextRow][nextColumn]) >= Min(beside, above))
                return "the board has more than two colours. Squares that meet at a corner should "
                       "be alike.";
        }
    }
    return NULL;
}

static String GridFlaw(void)
{
    Real left = group[0].x, right = group[groupCount - 1].x, top = INFINITY, bottom = -INFINITY;
    Real step = group[0].width;
    for (Integer i = 0; i < groupCount; i++) {
        if (IsOffScreen(group[i]))
            return "some of the board's squares are off the screen. It should be 8 by 8, and all "
                   "in sight. Does each loop count from 0 to 7, and do the squares fit?";
        top = Min(top, group[i].y);
        bottom = Max(bottom, group[i].y);
        if (i > 0 && group[i].x - group[i - 1].x > 0.5) step = group[i].x - group[i - 1].x;
    }
    if (step < group[0].width - 2.1)
        return Joined("the squares overlap. They are ", group[0].width,
                      " pixels wide, so the step from one to the next should be that too.");
    Integer columns = Round((right - left) / step) + 1, rows = Round((bottom - top) / step) + 1;
    if (columns != Squares || rows != Squares)
        return Joined("the board on the screen is ", columns, " by ", rows, " squares. It should ",
                      "be 8 by 8. Does each loop count from 0 to 7, and does x come from one ",
                      "counter and y from the other?");
    if (groupCount < Squares * Squares / 2)
        return Joined("the board has only ", groupCount, " squares. Is one loop inside the other, ",
                      "and does x come from one counter and y from the other?");
    return ColorFlaw(left, top, step);
}

static String BoardFlaw(void)
{
    return PatternFlaw((TPattern){IsSquare, AreNeighbours, GridFlaw,
                                  "there is no chessboard. It should be solid squares of one "
                                  "size, 10 pixels or more, that lie side by side."});
}

#endif
