// The firefly is known by what it does: each game starts with a nudge to the right and back, and
// the boldest shape that obeys is the one that the checks watch.

#include <pulka/check.h>

static const Real WantedSpeed = 300;
static const Real EdgeZone = 100; // stopping this near an edge counts as reaching it

typedef struct {
    TKey arrow, letter, back;
    String arrowName, letterName, way, edge;
    Real dx, dy;
} TWay;

enum { Left, Right, Up, Down };

static const TWay Ways[] = {
    [Left] = {KeyLeft, KeyA, KeyRight, "Left", "A", "left", "left", -1, 0},
    [Right] = {KeyRight, KeyD, KeyLeft, "Right", "D", "right", "right", 1, 0},
    [Up] = {KeyUp, KeyW, KeyDown, "Up", "W", "up", "top", 0, -1},
    [Down] = {KeyDown, KeyS, KeyUp, "Down", "S", "down", "bottom", 0, 1},
};

// What is drawn around one stop of the tour.
typedef struct {
    Integer justAfter;  // shapes at the spot, as Enter goes down
    Integer later;      // shapes there when the firefly has been gone for a while
    Integer carried;    // shapes at the firefly by then
    Integer everywhere; // all the shapes by then
} TVisit;

static Real Begin(void);
static TShape FireflyNow(void);
static Real ExpectSteers(TKey key, String name, TWay way, String advice);
static void ExpectEitherSteers(TWay way);
static Real SteadySpeed(TKey key, TWay way);
static Real Gap(TWay way, TShape firefly);
static void PushOutwards(TKey first, TKey second, String keys, String advice);
static void ExpectStopsAtEdge(TWay way);
static TVisit Visit(TKey toSpot, TKey away, Real speed, Boolean press);
static void ExpectFlower(TVisit with, TVisit without, String otherwise);

Basic("The arrows steer the firefly", .runs = 3)
{
    Begin();
    for (Integer i = 0; i <= High(Ways); i++)
        ExpectSteers(Ways[i].arrow, Ways[i].arrowName, Ways[i],
                     "Each arrow should work alone. Is it tested with a KeyDown(...) of its own, "
                     "and joined to its letter by || and not &&?");
}

Basic("It stays put when no key is held", .runs = 2)
{
    Begin();
    TShape before = FireflyNow();
    Play(1);
    TShape after = FireflyNow();
    Expect(Between(before, after) < 10,
           "the firefly is drifting though no key is held. Is a move outside its if, ",
           "or is there a ; straight after if (...)?");
}

Basic("It is equally fast on any computer", .runs = 1)
{
    for (Integer i = 0; i <= High(Ways); i++) SteadySpeed(Ways[i].arrow, Ways[i]);
}

Task(1, "A faster firefly", .runs = 1)
{
    for (Integer i = 0; i <= High(Ways); i++) {
        Real speed = SteadySpeed(Ways[i].arrow, Ways[i]);
        if (speed < 0.97 * WantedSpeed)
            Fail("The firefly goes ", Ways[i].way, " at ", Round(speed),
                 " pixels a second. Make that ", WantedSpeed,
                 " or more: one variable near the top sets the speed for all four ways.");
    }
}

Task(2, "W and S steer too", .runs = 1)
{
    Begin();
    for (Integer i = Up; i <= Down; i++) {
        ExpectEitherSteers(Ways[i]);
        Real letterSpeed = ExpectSteers(Ways[i].letter, Ways[i].letterName, Ways[i],
                                        "See how Steer uses || to give A the same job as Left.");
        Real arrowSpeed = ExpectSteers(Ways[i].arrow, Ways[i].arrowName, Ways[i],
                                       "The arrows should still work: join the two keys with ||.");
        Expect(letterSpeed > 0.5 * arrowSpeed, Ways[i].letterName,
               " moves the firefly far less than its arrow does. ",
               "Use the same step, and test the key with KeyDown, not KeyPressed.");
    }
    for (Integer i = Up; i <= Down; i++) SteadySpeed(Ways[i].letter, Ways[i]);
}

Task(3, "Stay in the garden", .runs = 1, .fps = 40)
{
    for (Integer i = 0; i <= High(Ways); i++) ExpectStopsAtEdge(Ways[i]);
    for (Integer i = 0; i <= High(Ways); i++) {
        PushOutwards(Ways[i].letter, Ways[i].letter, Ways[i].letterName,
                     "The edge must stop both keys. && binds more tightly than ||, "
                     "so put brackets round the pair: (a || b) && c.");
        if (i != Left && i != Right) continue; // W and S are task 2
        TShape firefly = FireflyNow();
        Expect(Gap(Ways[i], firefly) < EdgeZone + firefly.radius, "holding ", Ways[i].letterName,
               " no longer takes the firefly to the ", Ways[i].edge,
               " edge. It should still do the same as ", Ways[i].arrowName, ".");
    }
    String advice = "In a corner two edges count at once, so their ifs must not be joined by else.";
    PushOutwards(KeyLeft, KeyUp, "Left and Up", advice);
    PushOutwards(KeyRight, KeyDown, "Right and Down", advice);
    advice = "Two keys make two steps, so one step back is too little. Put it on the edge itself.";
    PushOutwards(KeyUp, KeyW, "Up and W", advice);
    PushOutwards(KeyDown, KeyS, "Down and S", advice);
}

// The same tour is flown with and without Enter, so whatever differs is the flower.
Task(4, "Plant a flower", .runs = 1, .fps = 30)
{
    Real speed = Begin();
    TVisit bareFirst = Visit(KeyRight, KeyUp, speed, false);
    TVisit bareSecond = Visit(KeyLeft, KeyDown, speed, false);

    Restart();
    Begin();
    TVisit first = Visit(KeyRight, KeyUp, speed, true);
    ExpectFlower(first, bareFirst,
                 "there is no flower where the firefly was when Enter was pressed. "
                 "Remember that place in two global variables, and draw a flower there.");
    Expect(first.everywhere - bareFirst.everywhere >= first.later - bareFirst.later,
           "the flower is in place, but it was on the screen before Enter was pressed. ",
           "A Boolean can remember whether it has been planted yet.");
    ExpectFlower(Visit(KeyLeft, KeyDown, speed, true), bareSecond,
                 "a second press of Enter has put no flower at the firefly's new place. "
                 "Every press should copy the place again.");
}

// ---- Helpers ----

enum { Bodies = Points | Circles | Rectangles | Triangles };

static const Real Nudge = 0.15;     // seconds: too short to reach an edge from the middle
static const Real FlowerReach = 40; // a flower has some part this near its spot

static Integer outFrame, backFrame; // where the two halves of the nudge end

static Boolean ObeysNudge(TThing thing)
{
    if (thing.first > 0 || thing.last < backFrame) return false;
    Real out = ShapeOf(thing, outFrame).x;
    return out > ShapeOf(thing, 0).x + 1 && out > ShapeOf(thing, backFrame).x + 1;
}

// A body is bolder than its glow, its wings and its trail.
static Real Boldness(TShape shape)
{
    return shape.radius * pow(shape.opacity, 4);
}

static TThing Firefly(void)
{
    TThing best = {0};
    Real boldest = 0;
    ForEachThing (thing, Follow(Bodies, 0, Now())) {
        TShape shape = ShapeOf(thing, 0);
        if (ObeysNudge(thing) && shape.visible && Boldness(shape) > boldest) {
            best = thing;
            boldest = Boldness(shape);
        }
    }
    Expect(boldest > 0, "nothing has gone right with the Right arrow and back with the Left one. ",
           "Does Draw call Steer, and does Steer change the firefly's x both ways?");
    return best;
}

// Starts a game with the nudge, and gives the firefly's speed.
static Real Begin(void)
{
    PlayFrames(1);
    Real held = HoldAndSettle(KeyRight, Nudge);
    outFrame = Now();
    HoldAndSettle(KeyLeft, Nudge);
    backFrame = Now();
    TThing firefly = Firefly();
    return (ShapeOf(firefly, outFrame).x - ShapeOf(firefly, 0).x) / held;
}

static TShape FireflyNow(void)
{
    TThing firefly = Firefly();
    if (firefly.last < Now())
        FailAt(firefly.last + 1, "the firefly vanishes or jumps to another place. ",
               "It should only ever fly, or stop where it is.");
    return ShapeOf(firefly, Now());
}

static Real Progress(TWay way, TShape from, TShape to)
{
    return (to.x - from.x) * way.dx + (to.y - from.y) * way.dy;
}

// Gives the speed that way. Going more sideways than that way counts as 0.
static Real SpeedWith(TKey key, TWay way)
{
    TShape from = FireflyNow();
    Real held = HoldAndSettle(key, Nudge);
    TShape to = FireflyNow();
    Real progress = Progress(way, from, to);
    return Abs(progress) > 0.8 * Between(from, to) ? progress / held : 0;
}

// Gives the speed that the key gave.
static Real ExpectSteers(TKey key, String name, TWay way, String advice)
{
    Real speed = SpeedWith(key, way);
    Expect(speed > -1, name, " takes the firefly the opposite way, not ", way.way,
           ". x grows to the right and y grows downwards: check the + and the -.");
    Expect(speed > 1, "holding ", name, " does not take the firefly ", way.way, ". ", advice);
    return speed;
}

// When the arrow has stopped working too, the two keys have been joined, but wrongly.
static void ExpectEitherSteers(TWay way)
{
    Expect(Abs(SpeedWith(way.arrow, way)) > 1 || Abs(SpeedWith(way.letter, way)) > 1, "neither ",
           way.arrowName, " nor ", way.letterName, " takes the firefly ", way.way,
           ". Are they joined by || and not &&, and has each a KeyDown(...) of its own?");
    Restart();
    Begin();
}

// Gives the speed that way, which must be the same on a slow computer and on a fast one.
static Real SteadySpeed(TKey key, TWay way)
{
    RestartAt(30);
    Begin();
    Real slow = SpeedWith(key, way);
    RestartAt(90);
    Begin();
    Real fast = SpeedWith(key, way);
    if (Abs(fast - slow) > 0.25 * Abs(fast))
        Fail("The firefly goes ", way.way, " at ", Round(slow),
             " pixels a second on a slow computer, and at ", Round(fast),
             " on a fast one. A step should be speed * dt, and its key tested with KeyDown.");
    return Min(slow, fast);
}

// How far the firefly's centre is from that edge: less than 0 when it is beyond it.
static Real Gap(TWay way, TShape firefly)
{
    TShape corner = {.x = way.dx > 0 ? ScreenWidth : 0, .y = way.dy > 0 ? ScreenHeight : 0};
    return Progress(way, firefly, corner);
}

// Holds two keys, or one twice, for long enough to cross the screen. Stopping one step late is
// fine, and two keys for one way may make that step twice as long.
static void PushOutwards(TKey first, TKey second, String keys, String advice)
{
    Restart();
    Real speed = Begin();
    HoldBoth(first, second, Min(ScreenWidth / speed, 20));
    TShape firefly = FireflyNow();
    Real step = speed * DtOf(Now()) * (first == second ? 1 : 2);
    for (Integer i = 0; i <= High(Ways); i++)
        Expect(Gap(Ways[i], firefly) > -Max(firefly.radius - 1, step + 1), "holding ", keys,
               " has taken the firefly out past the ", Ways[i].edge, " edge. ", advice);
}

static void ExpectStopsAtEdge(TWay way)
{
    PushOutwards(way.arrow, way.arrow, way.arrowName,
                 "Let it move that way only while it is still inside the screen.");
    TShape stopped = FireflyNow();
    Real gap = Gap(way, stopped);
    Expect(gap < EdgeZone + stopped.radius, "the firefly stops ", Round(gap),
           " pixels short of the ", way.edge,
           " edge. x goes up to ScreenWidth, and y up to ScreenHeight.");
    HoldAndSettle(way.back, 2 * Nudge);
    Expect(Gap(way, FireflyNow()) > gap + 1, "the firefly is stuck at the ", way.edge,
           " edge. An edge should stop only the key that leads out through it.");
}

static Integer CountNear(Integer frame, TShape spot)
{
    Integer count = 0;
    ForEachShape (shape, frame, AnyShape)
        if (shape.visible && Between(shape, spot) < FlowerReach) count++;
    return count;
}

// Flies to a spot, presses Enter or not, and leaves with Enter still held.
static TVisit Visit(TKey toSpot, TKey away, Real speed, Boolean press)
{
    Real hop = Min(3 * FlowerReach / speed, 10);
    HoldAndSettle(toSpot, hop);
    TShape spot = FireflyNow();
    if (press) Hold(KeyEnter);
    PlayFrames(1);
    Integer justAfter = CountNear(Now(), spot);
    PlayFrames(1);
    HoldAndSettle(away, hop);
    Release(KeyEnter);
    Play(2);
    return (TVisit){justAfter, CountNear(Now(), spot), CountNear(Now(), FireflyNow()),
                    CountVisible(Now(), AnyShape)};
}

static void ExpectFlower(TVisit with, TVisit without, String otherwise)
{
    if (with.later > without.later) return;
    Expect(with.carried <= without.carried,
           "the flower has come along with the firefly. Copy the firefly's place into two ",
           "variables of its own, and only in the frame when Enter goes down: KeyPressed.");
    Expect(with.justAfter <= without.justAfter,
           "the flower has gone again. Every frame starts blank, so draw it in every frame, ",
           "and keep its place in global variables: local ones are forgotten.");
    FailAt(Now(), otherwise);
}
