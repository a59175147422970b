// Reads the flakes and the columns from the picture. Follow would be slow for hundreds of flakes,
// and would lose those that twinkle; here a dot is sought near its own place in the drawing order.

#ifndef SNOWFALL_H
#define SNOWFALL_H

#include <pulka/check.h>
#include <stdlib.h>

enum { MostDots = 6000, Columns = 40, ColumnWidth = 20 };

// ---- Dots ----

typedef struct {
    Real x, y, radius;
} TDot;

typedef struct {
    Integer count;
    TDot item[MostDots];
} TDots;

// A flake and its glow are one dot, with the size of the more solid. A rim in the colour of the
// background is the least solid of all.
static void ReadDots(Integer frame, TDots *dots)
{
    Real opacity = 0;
    dots->count = 0;
    ForEachShape (shape, frame, Circles | Points) {
        if (shape.radius > 8.01 || shape.opacity == 0 || dots->count == MostDots) continue;
        TDot last = dots->item[Max(dots->count - 1, 0)];
        Boolean same = dots->count > 0 && last.x == shape.x && last.y == shape.y;
        if (same && shape.opacity <= opacity) continue;
        dots->count += !same;
        dots->item[dots->count - 1] = (TDot){shape.x, shape.y, shape.radius};
        opacity = shape.color == Background(frame) ? 0 : shape.opacity;
    }
}

// Which of `dots` is this one a frame later (`way` 1) or earlier (-1)? -1 if none is.
static Integer Match(TDot dot, Integer index, const TDots *dots, Integer way)
{
    enum { MostShift = 45 }; // as when each column gains a cap, drawn before the flakes
    Real reach = 600 * DtOf(Now()) + 4;
    for (Integer k = 0; k <= 2 * MostShift; k++) {
        Integer i = index + (k % 2 == 0 ? k / 2 : -(k + 1) / 2);
        if (i < 0 || i >= dots->count) continue;
        Real down = (dots->item[i].y - dot.y) * way, across = Abs(dots->item[i].x - dot.x);
        if (down >= 0 && down < reach && across <= (down > 0 ? reach / 3 : 0)) return i;
    }
    return -1;
}

static Real SumOfX(Integer frame)
{
    Real sum = 0;
    ForEachShape (shape, frame, Circles | Points)
        if (shape.radius <= 8.01) sum += shape.x;
    return sum;
}

// ---- Flakes: dots that fall in every one of some frames ----

typedef struct {
    TDot dot; // where it ends
    Integer index;
    Real slowest, fastest, smallest, largest;
} TFlake;

static TFlake flakes[MostDots];
static Integer flakeCount;

static TFlake Moved(TFlake flake, const TDots *dots, Integer index)
{
    TDot dot = dots->item[index];
    Real speed = (dot.y - flake.dot.y) / DtOf(Now());
    return (TFlake){dot,
                    index,
                    Min(flake.slowest, speed),
                    Max(flake.fastest, speed),
                    Min(flake.smallest, dot.radius),
                    Max(flake.largest, dot.radius)};
}

// Fills in `flakes`, for a run at a steady pace. Gives the most dots that fell in any one frame.
static Integer FollowFlakes(Integer first, Integer last)
{
    static TDots before, dots;
    Integer most = 0;
    ReadDots(first, &dots);
    flakeCount = dots.count;
    for (Integer i = 0; i < dots.count; i++)
        flakes[i] = (TFlake){dots.item[i], i, INFINITY, 0, INFINITY, 0};
    for (Integer frame = first + 1; frame <= last; frame++) {
        before = dots;
        ReadDots(frame, &dots);
        Integer falling = 0, kept = 0;
        for (Integer i = 0; i < before.count; i++) {
            Integer next = Match(before.item[i], i, &dots, 1);
            falling += next >= 0 && dots.item[next].y > before.item[i].y;
        }
        most = Max(most, falling);
        for (Integer i = 0; i < flakeCount; i++) {
            Integer next = Match(flakes[i].dot, flakes[i].index, &dots, 1);
            if (next >= 0 && dots.item[next].y > flakes[i].dot.y)
                flakes[kept++] = Moved(flakes[i], &dots, next);
        }
        flakeCount = kept;
    }
    return most;
}

static Real SpeedOfFlake(TFlake flake)
{
    return (flake.slowest + flake.fastest) / 2;
}

static Real SizeOfFlake(TFlake flake)
{
    return flake.largest;
}

static int Ascending(const void *a, const void *b)
{
    return Sign(*(const Real *)a - *(const Real *)b);
}

// The measure that so many flakes in a hundred stay under.
static Real Percentile(Real measure(TFlake), Integer percent)
{
    static Real values[MostDots];
    for (Integer i = 0; i < flakeCount; i++) values[i] = measure(flakes[i]);
    qsort(values, (size_t)flakeCount, sizeof values[0], Ascending);
    return values[flakeCount * percent / 100];
}

// ---- The ground ----

typedef struct {
    Integer count;
    Boolean near[Columns]; // with room for a flake that is drawn swaying
} TLandings;

// The falling dots of the frame before that this one lacks. Frames must be asked for in order.
static TLandings LandingsIn(Integer frame)
{
    static TDots recent[3];
    for (Integer i = frame == 2 ? 0 : frame; i <= frame; i++) ReadDots(i, &recent[i % 3]);
    const TDots *oldest = &recent[(frame - 2) % 3], *before = &recent[(frame - 1) % 3];
    TLandings landings = {0};
    for (Integer i = 0; i < before->count; i++) {
        TDot dot = before->item[i];
        if (dot.y < ScreenHeight / 2.0 || Match(dot, i, &recent[frame % 3], 1) >= 0) continue;
        Integer was = Match(dot, i, oldest, -1);
        if (was < 0 || oldest->item[was].y == dot.y) continue;
        landings.count++;
        for (Integer column = 0; column < Columns; column++)
            landings.near[column] |= Abs(dot.x - (column + 0.5) * ColumnWidth) < 32;
    }
    return landings;
}

typedef struct {
    Real depth[Columns];
    Real total, highest, bare;
} TPile;

// Which column it is, or -1. One may be a little wider or narrower, and reach below the screen.
static Integer ColumnOf(TShape shape)
{
    Integer column = Floor(shape.x / ColumnWidth);
    Boolean fits = shape.visible && !shape.outline && Abs(shape.width - ColumnWidth) <= 2.1 &&
                   Abs(shape.x - (column + 0.5) * ColumnWidth) <= 2.1 &&
                   shape.y + shape.height / 2 > ScreenHeight - 0.1;
    return fits && column >= 0 && column < Columns ? column : -1;
}

// What goes about with the mouse and could pass for a column: a blade, or a beam that marks one.
static struct {
    Integer count;
    TShape part[2 * Columns];
} shovel;

static Boolean LookAlike(TShape a, TShape b)
{
    return a.y == b.y && a.height == b.height && a.color == b.color;
}

static void StartWithMouse(Real x, Boolean held)
{
    Restart();
    MoveMouse(x, ScreenHeight - 4);
    if (held) Hold(MouseLeft);
    PlayFrames(1);
    Release(MouseLeft);
}

// It is what a first frame has with the mouse in one place, and lacks with the mouse in another.
static void MeetShovel(Real x, Boolean held)
{
    TShape others[4 * Columns];
    Integer count = 0;
    StartWithMouse(ScreenWidth - x, held);
    ForEachShape (shape, 0, Rectangles)
        if (ColumnOf(shape) >= 0 && count <= High(others)) others[count++] = shape;
    StartWithMouse(x, held);
    ForEachShape (shape, 0, Rectangles) {
        Boolean isPart = ColumnOf(shape) >= 0 && Abs(shape.x - x) < 70;
        for (Integer i = 0; i < count; i++)
            isPart &= others[i].x != shape.x || !LookAlike(others[i], shape);
        if (isPart && shovel.count <= High(shovel.part)) shovel.part[shovel.count++] = shape;
    }
}

static Boolean IsShovel(TShape shape)
{
    for (Integer i = 0; i < shovel.count; i++)
        if (LookAlike(shape, shovel.part[i])) return true;
    return false;
}

// Tree trunks and posts look like columns, but stand tall from the first frame. Gives their count.
static Integer ReadPosts(TShape posts[Columns])
{
    Integer count = 0;
    ForEachShape (shape, 0, Rectangles) {
        Integer column = ColumnOf(shape);
        if (column < 0 || shape.y - shape.height / 2 > ScreenHeight - 16) continue;
        count += posts[column].kind == NoShape;
        posts[column] = shape;
    }
    return count;
}

static TPile PileIn(Integer frame)
{
    TPile pile = {0};
    Boolean exact[Columns] = {0};
    TShape posts[Columns] = {0};
    ReadPosts(posts);
    ForEachShape (shape, frame, Rectangles) {
        Integer i = ColumnOf(shape);
        Real below = shape.y + shape.height / 2 - ScreenHeight;
        if (i < 0 || (below > 0.1 && exact[i]) || IsShovel(shape)) continue;
        if (shape.height == posts[i].height && shape.color == posts[i].color) continue;
        Real depth = below > 0.1 ? Max(shape.height - below, 0.0) : shape.height;
        pile.depth[i] = below <= 0.1 && !exact[i] ? depth : Max(pile.depth[i], depth);
        exact[i] = below <= 0.1;
    }
    for (Integer i = 0; i < Columns; i++) {
        pile.total += pile.depth[i];
        pile.highest = Max(pile.highest, pile.depth[i]);
        pile.bare += pile.depth[i] == 0;
    }
    return pile;
}

#endif
