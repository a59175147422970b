// This lesson has no dt yet and moves things a step a frame, so every check plays at one pace.

#include <pulka/check.h>

enum {
    Fps = 60,
    WatchedFrames = 5 * Fps,
    LargestFirefly = 30, // the radius: a larger circle is the moon
    ShortestFlight = 20, // pixels that a firefly must be seen to cover
};

// How a thing changes in an average frame, for as long as it can be seen.
typedef struct {
    Boolean firefly; // it is small, and it gets somewhere
    Real right, down, growth;
    TShape start;
} TChange;

// The most that any firefly does in a frame.
typedef struct {
    Integer count;
    Real right, left;
    Real leftFrom;   // the largest x at which one sets off to the left
    Real up, down;   // among those that also fly to the right
    Real straightUp; // among the others
} TFlights;

static Boolean StandsOut(TShape shape, Integer frame);
static TChange ChangeOf(TThing thing);
static TFlights WatchFireflies(void);

Basic("A firefly flies", .fps = Fps, .runs = 1)
{
    if (WatchFireflies().count > 0) return;
    if (CountVisible(0, Points) == 0 || !StandsOut(Nearest(0, Points, 0, 0), 0))
        Fail("No point can be seen. DrawPoint must come after ClearScreen, with an x from 0 to "
             "800, a y from 0 to 600, and a colour that is not the sky's.");
    Fail("No firefly can be seen flying. Draw needs a line such as x = x + 1; with a step of 50 "
         "or less, and Real x must stand above Draw, or x starts afresh in every frame.");
}

Task(1, "A faster firefly", .fps = Fps, .runs = 1)
{
    Real step = WatchFireflies().right;
    if (step == 0)
        Fail("No firefly flies to the right. To go right, x must grow in every frame, but by no "
             "more than 50: a faster one is gone before it is seen.");
    if (step < 2.99)
        Fail("The firefly's step is ", Decimals(step, 1), " in each frame. Make it 3 or more: ",
             "look for the line inside Draw that changes x.");
}

Task(2, "Up to the moon", .fps = Fps, .runs = 1)
{
    TFlights most = WatchFireflies();
    if (most.up > 0) return;
    if (most.down > 0)
        Fail("The firefly sinks. On a screen y grows downwards, so to climb, y must get smaller.");
    if (most.right == 0 && most.straightUp > 0)
        Fail("The firefly climbs, but no longer flies to the right. Keep the line that changes x, "
             "and add one for y.");
    Fail("The firefly stays at one height. Add a line inside Draw that makes y a little smaller "
         "in every frame.");
}

Task(3, "The moon grows", .fps = Fps, .runs = 1)
{
    PlayFrames(WatchedFrames);
    Boolean shrinks = false;
    Boolean fliesAndGrows = false; // from a firefly's size: the moon only if there is no other
    Boolean plainMoon = false;
    ForEachThing (thing, Follow(Circles, 0, Now())) {
        TChange change = ChangeOf(thing);
        Boolean large = change.start.radius > LargestFirefly;
        if (change.growth > 0 && !change.firefly) {
            if (large || thing.path < ShortestFlight) return;
            fliesAndGrows = true;
        }
        if (change.growth < 0) shrinks = true;
        if (change.growth == 0 && large) plainMoon = true;
    }
    if (fliesAndGrows && !plainMoon) return;
    if (shrinks) Fail("The moon shrinks. To make it grow, add to its radius in every frame.");
    Fail("The moon stays the same size. Make a variable for its radius above Draw, add a little "
         "to it inside Draw, and give it to DrawCircle as the third number.");
}

Task(4, "A second firefly", .fps = Fps, .runs = 1)
{
    TFlights most = WatchFireflies();
    if (most.left > 0 && most.right > 0) {
        if (most.leftFrom > ScreenWidth / 2) return;
        Fail("The second firefly sets off from x = ", Round(most.leftFrom),
             ". The right edge is at 800, so let its variable start near 700.");
    }
    if (most.left > 0)
        Fail("A firefly flies to the left, but none to the right. Keep the first one as it was, "
             "and give the second a variable and a DrawPoint of its own.");
    if (most.count > 1)
        Fail("Nothing flies to the left yet. The second firefly needs a variable of its own, "
             "which starts near 700 and gets smaller in every frame.");
    Fail("Only one firefly can be seen flying. Add another that starts near the right edge and "
         "flies left: it needs a variable, a line that changes it, and a DrawPoint at the end "
         "of Draw, where nothing can cover it.");
}

// ---- Helpers ----

// The colour of the sky shows on a rectangle or on something bright, but not on the dim mountains.
static Boolean StandsOut(TShape shape, Integer frame)
{
    const Real dim = 0.3;
    if (shape.color != Background(frame)) return true;
    for (Integer i = 0; i < shape.index; i++) {
        TShape under = ShapeAt(frame, i);
        if (Abs(shape.x - under.x) <= under.width / 2 &&
            Abs(shape.y - under.y) <= under.height / 2 &&
            (under.kind == Rectangles || ColorDistance(under.color, shape.color) > dim))
            return true;
    }
    return false;
}

// Not hidden behind a rectangle that is drawn later, such as the meadow.
static Boolean IsSeen(TThing thing, Integer frame)
{
    TShape shape = ShapeOf(thing, frame);
    for (Integer i = shape.index + 1; i < ShapeCount(frame); i++) {
        TShape over = ShapeAt(frame, i);
        if (over.kind == Rectangles && !over.outline && over.opacity == 1 &&
            Abs(shape.x - over.x) <= over.width / 2 + shape.radius &&
            Abs(shape.y - over.y) <= over.height / 2 - shape.radius)
            return false;
    }
    return shape.visible && StandsOut(shape, frame);
}

static TChange ChangeOf(TThing thing)
{
    Integer first = thing.first;
    Integer last = thing.last;
    while (first < last && !IsSeen(thing, first)) first++;
    while (last > first && !IsSeen(thing, last)) last--;
    if (first == last) return (TChange){0};

    TShape start = ShapeOf(thing, first);
    TShape end = ShapeOf(thing, last);
    Boolean small = start.kind == Points || Max(start.radius, end.radius) <= LargestFirefly;
    return (TChange){
        .firefly = small && Between(start, end) >= ShortestFlight,
        .right = (end.x - start.x) / (last - first),
        .down = (end.y - start.y) / (last - first),
        .growth = (end.radius - start.radius) / (last - first),
        .start = start,
    };
}

static TFlights WatchFireflies(void)
{
    PlayFrames(WatchedFrames);
    TFlights most = {0};
    ForEachThing (thing, Follow(Points | Circles, 0, Now())) {
        TChange change = ChangeOf(thing);
        if (!change.firefly) continue;
        most.count++;
        most.right = Max(most.right, change.right);
        most.left = Max(most.left, -change.right);
        if (change.right < 0) most.leftFrom = Max(most.leftFrom, change.start.x);
        if (change.right > 0) {
            most.up = Max(most.up, -change.down);
            most.down = Max(most.down, change.down);
        } else {
            most.straightUp = Max(most.straightUp, -change.down);
        }
    }
    return most;
}
