// The picture is judged by which points its triangles cover, so a shape may be cut up in any way.
// The shadow, which the learner does not draw, tells where the ball should be.

#include <pulka/check_console.h>

enum { Radius = 30, BallColor = 0xFFE03D, ShadowColor = 0x2B3A78, RopeColor = 0x4CD05A };

static void Start(Real fps);
static void PlayOn(Real seconds);
static TShape Box(Integer frame, TColor color);
static Real BallX(Integer frame);
static void RequireDisc(String name, TColor color, Real x, Real y, Real radius);
static void RequireSteadyPaces(void);
static void RequireUnevenPace(void);
static void RequireRope(void);
static void RequireMotion(Real seconds, Real sign, String after);

Basic("The ball bounces, and the window closes", .runs = 1)
{
    Start(60);
    PlayOn(2.5);
    Expect(Background(Now()) == 0x11152E, "the background is not navy any more.");
    TShape ball = Box(Now(), BallColor);
    Expect(DistanceTo(ball, BallX(Now()), 300) < 2 && Abs(ball.radius - Radius) < 2,
           "the ball is not above its shadow, with a radius of 30.");
    Expect(BallX(Now()) < BallX(Now() - 5), "the ball should be on its way back to the left.");
    EndInput();
    RequireEnd(0);
}

Task(1, "Round at last", .runs = 1)
{
    Start(60);
    PlayOn(0.5);
    RequireDisc("ball", BallColor, BallX(Now()), 300, Radius);
    RequireDisc("spot of light", White, BallX(Now()) - 9, 290, 7);
}

Task(2, "A real clock")
{
    if (RunNumber() == 0) RequireSteadyPaces();
    RequireUnevenPace();
}

Task(3, "Keys", .runs = 1)
{
    Start(60);
    Hold(KeyUp);
    PlayOn(0.5);
    Real y = Box(Now(), BallColor).y;
    Expect(Abs(y - 200) < 12,
           "Up has been held all the time, so the ball should have risen from "
           "y = 300 to 200, but it is at ",
           Round(y), ".");
    Release(KeyUp);
    RequireMotion(0.1, 1, "no key is held");
    Expect(Abs(Box(Now(), BallColor).y - y) < 5, "Up has been let go, but the ball still rises.");
    Hold(KeySpace);
    RequireMotion(0.2, -1, "Space was pressed once, and is still held");
    Hold(KeyEnter);
    RequireMotion(0.2, 0, "Enter was pressed too, and both are held");
    Release(KeySpace);
    Release(KeyEnter);
    RequireMotion(0.1, 0, "the keys were let go in a pause");
    Hold(KeyEnter);
    Hold(KeySpace);
    RequireMotion(0.2, 1, "Enter and Space were pressed a second time");
}

Task(4, "A rope", .runs = 1)
{
    Start(60);
    const Real waits[] = {0.01, 1.4, 3.3}; // upright, to the right, and to the left
    for (Integer i = 0; i <= High(waits); i++) {
        PlayOn(waits[i]);
        RequireRope();
    }
}

static void Start(Real fps)
{
    RestartAt(fps);
    UseOwnWindow();
}

static void PlayOn(Real seconds)
{
    Play(seconds);
    Expect(!HasEnded(), "the program has ended, though nobody has closed its window.");
}

// Round all that has that colour.
static TShape Box(Integer frame, TColor color)
{
    Real left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    ForEachShape (piece, frame, Triangles) {
        if (ColorDistance(piece.color, color) > 0.02) continue;
        left = Min(Min(left, piece.x1), Min(piece.x2, piece.x3));
        right = Max(Max(right, piece.x1), Max(piece.x2, piece.x3));
        top = Min(Min(top, piece.y1), Min(piece.y2, piece.y3));
        bottom = Max(Max(bottom, piece.y1), Max(piece.y2, piece.y3));
    }
    if (left > right)
        FailAt(frame, "nothing is filled in the colour of the ",
               color == BallColor     ? "ball"
               : color == ShadowColor ? "shadow"
               : color == RopeColor   ? "rope"
                                      : "spot of light",
               ". Is use_color called, and are there corners between glBegin and glEnd?");
    return (TShape){.x = (left + right) / 2,
                    .y = (top + bottom) / 2,
                    .radius = Max(right - left, bottom - top) / 2};
}

static Real BallX(Integer frame)
{
    return Box(frame, ShadowColor).x;
}

static Boolean Covers(TColor color, Real x, Real y)
{
    ForEachShape (t, Now(), Triangles) {
        Real a = (t.x2 - t.x1) * (y - t.y1) - (t.y2 - t.y1) * (x - t.x1);
        Real b = (t.x3 - t.x2) * (y - t.y2) - (t.y3 - t.y2) * (x - t.x2);
        Real c = (t.x1 - t.x3) * (y - t.y3) - (t.y1 - t.y3) * (x - t.x3);
        Boolean inside = (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
        if (inside && a + b + c != 0 && ColorDistance(t.color, color) <= 0.02) return true;
    }
    return false;
}

static void RequireDisc(String name, TColor color, Real x, Real y, Real radius)
{
    Box(Now(), color);
    for (Integer degrees = 0; degrees < 360; degrees += 2) {
        Real right = cos((degrees + 0.37) * Pi / 180), down = sin((degrees + 0.37) * Pi / 180);
        Expect(!Covers(color, x + right * (radius + 1.1), y + down * (radius + 1.1)), "the ", name,
               " sticks out of its circle, which has a radius of ", radius, ".");
        Expect(Covers(color, x + right * (radius - 1.1), y + down * (radius - 1.1)) &&
                   Covers(color, x + right * radius / 2, y + down * radius / 2),
               "the ", name, " has a gap, about ", degrees, " degrees round from its right side. ",
               "Are there enough slices, and does the last one end where the first began?");
    }
}

static void RequireSteadyPaces(void)
{
    const Real paces[] = {144, 25, 10};
    for (Integer i = 0; i <= High(paces); i++) {
        Start(paces[i]);
        PlayOn(1);
        Real speed = (BallX(Now()) - BallX(1)) / (TimeOf(Now()) - TimeOf(1));
        Real wanted = 220 * Min(1, 0.05 * paces[i]);
        Require(Abs(speed - wanted) < 4, "At ", paces[i], " frames a second the ball flies ",
                Round(speed), " pixels a second. It should fly ", wanted,
                wanted < 220 ? ", since a frame counts as 0.05 s at most." : ".");
        Require(Abs(BallX(0) - 400) < 12, "The ball leaps in the very first frame.");
    }
}

// How far the ball should fly from one frame to a later one.
static Real Flight(Integer first, Integer last)
{
    Real seconds = 0;
    for (Integer frame = first; frame < last; frame++)
        seconds += Min(TimeOf(frame + 1) - TimeOf(frame), 0.05);
    return 220 * seconds;
}

// At the run's own pace. An engine may hand on a frame's time one frame late.
static void RequireUnevenPace(void)
{
    Restart();
    UseOwnWindow();
    PlayOn(1.5);
    Real flown = BallX(Now()) - BallX(2), wanted = Flight(2, Now());
    Boolean stalled = wanted < 220 * (TimeOf(Now()) - TimeOf(2)) - 1;
    Expect(Abs(flown - wanted) < 6 || Abs(flown - Flight(1, Now() - 1)) < 6, "the ball has flown ",
           Round(flown), " pixels, and should have flown ", Round(wanted), ".",
           stalled ? " There was a hiccup, whose time beyond 0.05 s should be lost for good. Does "
                     "the next frame count from the clock's latest reading?"
                   : " Is every frame measured afresh?");
}

static void RequireRope(void)
{
    Box(Now(), RopeColor);
    Real across = BallX(Now()) - 400, length = sqrt(across * across + 300 * 300);
    Real right = across / length, down = 300 / length;
    for (Integer step = 0; step <= 8; step++) {
        Real along = 6 + (length - 12) * step / 8, x = 400 + right * along, y = down * along;
        for (Integer side = -1; side <= 1; side += 2) {
            Expect(Covers(RopeColor, x + side * down * 4.4, y - side * right * 4.4),
                   "the rope is too thin near (", Round(x), ", ", Round(y), "). It should reach 5 ",
                   "pixels to each side, square to its slant. Do the corners go round in order?");
            Expect(!Covers(RopeColor, x + side * down * 5.6, y - side * right * 5.6),
                   "the rope is too wide near (", Round(x), ", ", Round(y), "). It should reach 5 ",
                   "pixels to each side.");
        }
    }
    Expect(!Covers(RopeColor, 400 + right * (length + 6), down * (length + 6)),
           "the rope goes on past its end.");
}

// In every frame but the first two, so that an engine may take a frame to pass a key on.
static void RequireMotion(Real seconds, Real sign, String after)
{
    Integer first = Now() + 3;
    PlayOn(seconds);
    for (Integer frame = first; frame <= Now(); frame++) {
        Real step = BallX(frame) - BallX(frame - 1);
        if (sign == 0 ? step != 0 : step * sign <= 0)
            FailAt(frame, "the ball should ",
                   sign == 0  ? "stand still"
                   : sign > 0 ? "fly right"
                              : "fly left",
                   ": ", after, ".");
    }
}
