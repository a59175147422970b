// Each check first meets the ship: it finds the triangle that the arrows turn, and sees which way
// Up drives it. From then on the triangle's corners tell where the ship is heading.

#include <pulka/check.h>

static const Real Nudge = 0.25;     // seconds: too short to reach an edge from the middle
static const Real LongestOrbit = 6; // seconds

static TShape model; // the ship as it was first drawn

static Real Turned(TShape triangle, Integer first, Integer last);
static TShape Ship(void);
static Real Heading(void);
static void FindShip(void);
static void MeetShip(void);
static void TurnBy(Real radians);
static void TurnAslant(void);
static Boolean WentNoseFirst(TShape before);
static void ExpectAtRest(Real seconds);
static Boolean FliesFrom(TThing thing, TShape ship, Real heading);
static void ExpectTurnTime(TKey key, String name);
static Real ExpectBacksAway(void);
static Boolean HasSight(void);
static TShape OrbitOf(TThing thing);
static TThing WatchSatellite(Real fps);
static Boolean HasDotOn(TShape orbit);

Basic("Left and Right turn the ship", .runs = 3)
{
    FindShip();
    Integer start = Now();
    HoldAndSettle(KeyRight, Nudge);
    Expect(Turned(model, start, Now()) > 0,
           "Right has turned the ship anticlockwise. A growing angle turns it clockwise, ",
           "so Right should add to the angle, and by only a few radians a second.");
    ExpectAtRest(0.5);
}

Basic("Up drives it where the nose points", .runs = 3)
{
    MeetShip();
    for (Integer i = 0; i < 4; i++) {
        TShape before = Ship();
        HoldAndSettle(KeyUp, Nudge);
        Expect(WentNoseFirst(before), "Up is not driving the ship nose first. ",
               "Add cos(angle) times the step to x, and sin(angle) times the step to y.");
        TurnBy(1.2);
    }
}

Basic("Space fires a bullet that flies straight", .runs = 3)
{
    MeetShip();
    TurnBy(0.5 + 1.7 * RunNumber());
    TShape ship = Ship();
    Real heading = Heading();
    Integer shot = Now();
    Tap(KeySpace);
    PlayFrames(1);
    HoldAndSettle(KeyRight, 1);
    ForEachThing (thing, Follow(AnyShape, shot, Now()))
        if (FliesFrom(thing, ship, heading)) return;
    FailAt(shot + 1, "Space is pressed, but no bullet flies straight on from the ship's nose. ",
           "It needs its own copy of the angle, taken at the moment of the shot.");
}

Task(1, "A full turn in two seconds", .runs = 4)
{
    FindShip();
    ExpectTurnTime(KeyRight, "Right");
    ExpectTurnTime(KeyLeft, "Left");
}

Task(2, "Reverse gear", .runs = 1)
{
    MeetShip();
    RestartAt(30);
    PlayFrames(1);
    Real slow = ExpectBacksAway();
    RestartAt(90);
    PlayFrames(1);
    Real fast = ExpectBacksAway();
    for (Integer i = 0; i < 4; i++) {
        TurnBy(1.2);
        ExpectBacksAway();
    }
    ExpectAtRest(0.5);
    if (Abs(fast - slow) > 0.25 * fast)
        Fail("The ship backs away at ", Round(slow), " pixels a second on a slow computer, and at ",
             Round(fast), " on a fast one. Multiply the step by dt.");
}

Task(3, "A sight to aim with", .runs = 2)
{
    MeetShip();
    PlayFrames(1);
    Expect(HasSight(), "there is no circle 150 pixels ahead of the ship yet. From the ship, ",
           "go cos(angle) * 150 across and sin(angle) * 150 down, and draw one there.");
    for (Integer i = 0; i < 4; i++) {
        TurnBy(1.2);
        Expect(HasSight(), "the ship has turned, and the sight is no longer ahead of it. In every ",
               "frame, work out its x with cos(angle) and its y with sin(angle).");
    }
    TurnAslant();
    HoldAndSettle(KeyUp, 2 * Nudge);
    TurnBy(1.2);
    Expect(HasSight(), "the ship has driven off, and the sight has stayed behind. ",
           "Measure from where the ship is now: shipX and shipY.");
}

Task(4, "A satellite", .runs = 1)
{
    MeetShip();
    TThing satellite = WatchSatellite(60);
    Real fast = SpeedOf(satellite, satellite.first, satellite.last);
    satellite = WatchSatellite(40);
    Real slow = SpeedOf(satellite, satellite.first, satellite.last);
    if (Abs(fast - slow) > 0.15 * fast)
        Fail("The satellite goes round faster on a faster computer. Multiply its turn by dt.");

    TShape orbit = OrbitOf(satellite);
    Real lap = 2 * Pi * orbit.radius / slow;
    if (lap > LongestOrbit + 0.1)
        Fail("One lap takes the satellite ", Decimals(lap, 1), " seconds. Make that ", LongestOrbit,
             " or less: its angle must grow faster, by 2 * dt, say.");

    TurnAslant();
    TShape before = Ship();
    HoldAndSettle(KeyUp, 2 * Nudge);
    orbit.x += Ship().x - before.x;
    orbit.y += Ship().y - before.y;
    for (Integer i = 0; i < 10; i++) {
        Play(0.2);
        Expect(HasDotOn(orbit), "the ship has driven off and left its satellite behind. ",
               "The centre of the circle should be shipX and shipY.");
    }
}

// ---- Helpers ----

enum { Dots = Points | Circles };

static const Real AimSlack = 0.06;  // radians
static const Real NoseSlack = 0.45; // radians: a nose need not be exactly in the middle
static const Real SightNearest = 120, SightFarthest = 200;

static Real noseOffset; // from the triangle's Tilt to the ship's heading

static Real Perimeter(TShape t)
{
    return Distance(t.x1, t.y1, t.x2, t.y2) + Distance(t.x2, t.y2, t.x3, t.y3) +
           Distance(t.x3, t.y3, t.x1, t.y1);
}

// The triangle of a frame that is most like this one.
static TShape Twin(TShape triangle, Integer frame)
{
    TShape best = {0};
    Real least = INFINITY;
    ForEachShape (shape, frame, Triangles) {
        Real difference = Abs(Perimeter(shape) - Perimeter(triangle)) +
                          ColorDistance(shape.color, triangle.color) +
                          Abs(shape.opacity - triangle.opacity);
        if (difference < least - 0.001) {
            best = shape;
            least = difference;
        }
    }
    if (best.kind == NoShape) FailAt(frame, "the ship is not drawn. Draw it in every frame.");
    return best;
}

static Real Tilt(TShape t)
{
    return atan2(t.y1 - t.y, t.x1 - t.x);
}

// Added up frame by frame, so that it can be more than half a turn. Clockwise is positive.
static Real Turned(TShape triangle, Integer first, Integer last)
{
    Real sum = 0;
    for (Integer frame = first; frame < last; frame++)
        sum += TurnBetween(Tilt(Twin(triangle, frame)), Tilt(Twin(triangle, frame + 1)));
    return sum;
}

static TShape Ship(void)
{
    return Twin(model, Now());
}

static Real Heading(void)
{
    return Tilt(Ship()) + noseOffset;
}

static void FindShip(void)
{
    PlayFrames(1);
    HoldAndSettle(KeyRight, Nudge);
    Integer middle = Now();
    HoldAndSettle(KeyLeft, Nudge);
    model = (TShape){0};
    ForEachShape (shape, 0, Triangles) {
        if (!shape.visible) continue;
        Boolean obeys = Turned(shape, 0, middle) * Turned(shape, middle, Now()) < -0.0001;
        if (obeys && Perimeter(shape) * shape.opacity > Perimeter(model) * model.opacity)
            model = shape;
    }
    Expect(model.kind == Triangles, "no triangle has turned one way with Right and back with Left.",
           " One key should add to the ship's angle, and the other take away from it.");
}

// Leaves a fresh game, one frame old.
static void MeetShip(void)
{
    FindShip();
    TShape before = Ship();
    HoldAndSettle(KeyUp, Nudge);
    Expect(Between(before, Ship()) > 1, "Up has not moved the ship. It should drive it forwards.");
    noseOffset = TurnBetween(Tilt(Ship()), Bearing(before, Ship()));
    Restart();
    PlayFrames(1);
}

// Turns right by roughly this many radians, however fast the ship turns.
static void TurnBy(Real radians)
{
    Integer start = Now();
    Real held = HoldAndSettle(KeyRight, 0.1);
    Real turned = Abs(Turned(model, start, Now()));
    if (turned > 0 && turned < radians)
        HoldAndSettle(KeyRight, Min(held * (radians / turned - 1), 10));
}

// Turns to a slant, so that driving changes both x and y.
static void TurnAslant(void)
{
    for (Integer i = 0; i < 20 && Abs(sin(2 * Heading())) < 0.8; i++) TurnBy(0.2);
}

// The move since then, which is the short one even if the ship has crossed an edge.
static TShape MoveSince(TShape before)
{
    return (TShape){.x = remainder(Ship().x - before.x, ScreenWidth),
                    .y = remainder(Ship().y - before.y, ScreenHeight)};
}

static Boolean Along(TShape move, Real heading, Real slack)
{
    return Abs(TurnBetween(heading, atan2(move.y, move.x))) < slack;
}

static Boolean WentNoseFirst(TShape before)
{
    TShape t = Ship();
    Real heading = Heading();
    if (!Along(MoveSince(before), heading, AimSlack)) return false;
    return Along((TShape){.x = t.x1 - t.x, .y = t.y1 - t.y}, heading, NoseSlack) ||
           Along((TShape){.x = t.x2 - t.x, .y = t.y2 - t.y}, heading, NoseSlack) ||
           Along((TShape){.x = t.x3 - t.x, .y = t.y3 - t.y}, heading, NoseSlack);
}

static void ExpectAtRest(Real seconds)
{
    Integer start = Now();
    TShape before = Ship();
    Play(seconds);
    Expect(Abs(Turned(model, start, Now())) < 0.2,
           "the ship is turning though no key is held. Only Left and Right should change its ",
           "angle: anything else that turns needs an angle of its own.");
    Expect(Between(before, Ship()) < 10, "the ship is drifting though no key is held. ",
           "Are both lines of the move inside the braces of their if?");
}

// Whether the thing starts at the ship and covers its first stretch along the heading.
static Boolean FliesFrom(TThing thing, TShape ship, Real heading)
{
    const Real Stretch = 100;
    TShape start = ShapeOf(thing, thing.first);
    if (Between(start, ship) > ship.radius + Stretch) return false;
    for (Integer frame = thing.first; frame <= thing.last; frame++) {
        TShape shape = ShapeOf(thing, frame);
        if (Between(start, shape) > Stretch)
            return Abs(TurnBetween(heading, Bearing(start, shape))) < AimSlack;
    }
    return false;
}

static void ExpectTurnTime(TKey key, String name)
{
    Integer start = Now();
    Real held = HoldAndSettle(key, 0.5);
    Real seconds = 2 * Pi * held / Max(Abs(Turned(model, start, Now())), 0.001);
    if (seconds < 0.5)
        Fail("With ", name, " held the ship spins far too fast. Angles are in radians, not ",
             "degrees: a full turn is 2 * Pi, about 6.28. And is the turn multiplied by dt?");
    if (Abs(seconds - 2) > 0.12)
        Fail("With ", name, " held a full turn takes ", Decimals(seconds, 1), " seconds. ",
             "Make it 2: a full turn is 2 * Pi radians, and each frame turns by TurnSpeed * dt.");
}

// Gives the speed of the ship in reverse.
static Real ExpectBacksAway(void)
{
    TShape before = Ship();
    Real heading = Heading();
    Real held = HoldAndSettle(KeyDown, Nudge);
    TShape move = MoveSince(before);
    Expect(Abs(TurnBetween(heading, Heading())) < AimSlack,
           "Down has turned the ship. Leave the angle alone, and change only x and y.");
    Expect(
        hypot(move.x, move.y) > 1,
        "Down does not move the ship yet. Make it back away, tail first, as long as it is held.");
    Expect(!Along(move, heading, AimSlack),
           "Down drives the ship forwards. To go back, take away what Up adds.");
    Expect(Along(move, heading + Pi, AimSlack),
           "Down moves the ship, but not straight back. Both x and y must change, ",
           "x with cos(angle) and y with sin(angle), inside one pair of braces.");
    return hypot(move.x, move.y) / held;
}

static Boolean HasSight(void)
{
    TShape ship = Ship();
    ForEachShape (shape, Now(), Dots) {
        Boolean outside =
            shape.x < 0 || shape.x > ScreenWidth || shape.y < 0 || shape.y > ScreenHeight;
        if (!shape.visible && !outside) continue;
        Real range = Between(ship, shape);
        if (range < SightNearest || range > SightFarthest + ship.radius) continue;
        if (Abs(TurnBetween(Heading(), Bearing(ship, shape))) < AimSlack) return true;
    }
    return false;
}

// The circle that just holds all the places where the thing went.
static TShape OrbitOf(TThing thing)
{
    return (TShape){.x = (thing.minX + thing.maxX) / 2,
                    .y = (thing.minY + thing.maxY) / 2,
                    .radius = Max(thing.maxX - thing.minX, thing.maxY - thing.minY) / 2};
}

static Boolean OnOrbit(TShape shape, TShape orbit)
{
    return shape.kind != NoShape && Abs(Between(shape, orbit) - orbit.radius) < 0.15 * orbit.radius;
}

static Boolean GoesRound(TThing thing, TShape ship)
{
    TShape orbit = OrbitOf(thing);
    if (Between(orbit, ship) > ship.radius || orbit.radius < 15) return false;
    Real swept = 0;
    for (Integer frame = thing.first; frame < thing.last; frame++) {
        TShape shape = ShapeOf(thing, frame);
        if (!OnOrbit(shape, orbit)) return false;
        swept += TurnBetween(Bearing(orbit, shape), Bearing(orbit, ShapeOf(thing, frame + 1)));
    }
    return Abs(swept) > 0.98 * 2 * Pi && ShapeOf(thing, thing.last).visible;
}

// Leaves the ship alone in a fresh game, and finds what goes round it.
static TThing WatchSatellite(Real fps)
{
    RestartAt(fps);
    PlayFrames(2);
    ExpectAtRest(LongestOrbit + 0.2);
    Boolean stirring = false;
    ForEachThing (thing, Follow(Dots, 1, Now())) {
        if (thing.last < Now()) continue;
        if (GoesRound(thing, Ship())) return thing;
        if (thing.path > 20 && Between(ShapeOf(thing, Now()), Ship()) < SightNearest)
            stirring = true;
    }
    Expect(!stirring, "something moves near the ship, but has not made a full circle round it. ",
           "Use cos for x and sin for y, with the same angle and the same distance, ",
           "and let it go round in ", LongestOrbit, " seconds or less.");
    FailAt(Now(), "nothing is circling the ship yet. A satellite needs an angle of its own, ",
           "in a global variable, that grows a little in every frame.");
}

static Boolean HasDotOn(TShape orbit)
{
    ForEachShape (shape, Now(), Dots)
        if (OnOrbit(shape, orbit)) return true;
    return false;
}
