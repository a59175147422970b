// Finds the ball among whatever is drawn, and fails the check if it does not bounce as it should.
// Every moving circle is examined as if it were the ball, and one faultless circle is enough: the
// others may be shadows, eyes or clouds.

#ifndef BALL_H
#define BALL_H

#include <pulka/check.h>

enum {
    UnevenBounces = 8,  // in a run at an uneven pace: a long frame at an edge is luck
    MostTurns = 64,     // examined in one run
    WallThickness = 25, // a ball may turn this far short of the edge
    LongestStep = 250,  // the fastest ball in the longest frame
    SlowestSpeed = 15,  // pixels a second; anything slower has stopped
    FastestSpeed = 2000,
    GlanceSeconds = 2,
};

// ---- The two directions ----

typedef struct {
    Boolean vertical;
    Real size;
    String lowEdge, highEdge, sizeName;
} TAxis;

static const TAxis Across = {false, ScreenWidth, "left", "right", "ScreenWidth"};
static const TAxis UpAndDown = {true, ScreenHeight, "top", "bottom", "ScreenHeight"};

static Real Along(TAxis axis, TShape shape)
{
    return axis.vertical ? shape.y : shape.x;
}

// Follow loses a fast ball that is drawn past the edge and then put back. From there on, it is the
// circle of that size at the same place in the drawing order.
static TShape CircleOf(TThing thing, Integer frame)
{
    if (frame <= thing.last) return ShapeOf(thing, frame);
    TShape known = ShapeOf(thing, thing.last);
    if (known.index >= ShapeCount(frame)) return (TShape){0};
    TShape shape = ShapeAt(frame, known.index);
    return shape.kind == Circles && shape.radius == known.radius ? shape : (TShape){0};
}

static Real StepAt(TThing thing, TAxis axis, Integer frame)
{
    return Along(axis, CircleOf(thing, frame)) - Along(axis, CircleOf(thing, frame - 1));
}

static Real SpeedSince(TThing thing, TAxis axis, Integer first)
{
    Real path = 0;
    for (Integer frame = first + 1; frame <= Now(); frame++)
        path += Abs(StepAt(thing, axis, frame));
    return path > 0 ? path / (TimeOf(Now()) - TimeOf(first)) : 0;
}

// A generous step at about this frame. A right answer may turn that far before or after the edge.
static Real Reach(TThing thing, TAxis axis, Integer frame)
{
    Real speed = 0;
    Real longestDt = 0;
    for (Integer f = Max(frame - 3, thing.first + 1); f <= Min(frame + 3, Now()); f++) {
        speed = Max(speed, Abs(StepAt(thing, axis, f)) / DtOf(f));
        longestDt = Max(longestDt, Max(DtOf(f), DtOf(f - 1)));
    }
    return 1.5 * speed * longestDt + 2;
}

// ---- Examining one circle ----

typedef enum { NoFault, Missing, Sticks, TurnsEarly, Leaves, Vanishes, Stops } TFault;

typedef struct {
    TThing thing;
    Real speed;               // lately, along the axis
    Integer turnCount;        // good bounces
    Integer turns[MostTurns]; // the frames in which it is furthest out
    TFault fault;             // the first one
    Integer faultFrame;
    String edge; // where the fault is
} TBall;

static TBall Faulty(TBall ball, TFault fault, Integer frame, String edge)
{
    ball.fault = fault;
    ball.faultFrame = frame;
    ball.edge = edge;
    return ball;
}

// From the centre to the edge that it is heading for; less than 0 beyond it.
static Real RoomAhead(TAxis axis, TShape shape, Integer heading)
{
    return heading > 0 ? axis.size - Along(axis, shape) : Along(axis, shape);
}

static String EdgeAhead(TAxis axis, Integer heading)
{
    return heading > 0 ? axis.highEdge : axis.lowEdge;
}

static Boolean AtEdge(TThing thing, TAxis axis, Integer frame, Integer heading)
{
    TShape shape = CircleOf(thing, frame);
    Real gap = RoomAhead(axis, shape, heading) - shape.radius;
    return gap <= WallThickness + Reach(thing, axis, frame);
}

static Boolean OnScreen(TShape shape)
{
    return shape.x >= 0 && shape.x <= ScreenWidth && shape.y >= 0 && shape.y <= ScreenHeight;
}

// Mirroring a ball that was drawn past the edge moves it by up to three steps at once.
static Boolean Jumps(TShape shape, TShape before, Integer frame)
{
    Real step = FastestSpeed * Max(DtOf(frame), DtOf(frame - 1));
    return Between(before, shape) > 3 * step + WallThickness;
}

static TBall Examine(TThing thing, TAxis axis)
{
    TBall ball = {.thing = thing};
    Integer entry = thing.first; // it may start outside and fly in
    while (entry < Now() && !OnScreen(CircleOf(thing, entry))) entry++;

    Integer heading = 0;
    Integer moved = entry;
    TShape shape = CircleOf(thing, entry);
    for (Integer frame = entry + 1; frame <= Now() && ball.turnCount < MostTurns; frame++) {
        TShape before = shape;
        shape = CircleOf(thing, frame);
        if (shape.kind == NoShape || (!shape.visible && OnScreen(shape)) ||
            Jumps(shape, before, frame))
            return Faulty(ball, Vanishes, frame, "");
        if (Abs(shape.y - ScreenHeight / 2) > ScreenHeight / 2 + LongestStep)
            return Faulty(ball, Leaves, frame, EdgeAhead(UpAndDown, Sign(shape.y)));

        Integer way = Sign(Along(axis, shape) - Along(axis, before));
        if (way == 0) continue;
        if (way == -heading) {
            Boolean inwards = RoomAhead(axis, before, way) > axis.size / 2;
            if (inwards && AtEdge(thing, axis, moved, heading))
                ball.turns[ball.turnCount++] = moved;
            else if (!inwards && AtEdge(thing, axis, moved, way))
                return Faulty(ball, Sticks, frame, EdgeAhead(axis, way));
            else
                return Faulty(ball, TurnsEarly, moved, EdgeAhead(axis, heading));
        }
        heading = way;
        moved = frame;
        Real room = RoomAhead(axis, shape, heading);
        if (room < 0 && -room > Reach(thing, axis, frame))
            return Faulty(ball, Leaves, frame, EdgeAhead(axis, heading));
    }

    Integer lately = Max(thing.first, FrameAt(TimeOf(Now()) - GlanceSeconds));
    ball.speed = SpeedSince(thing, axis, lately);
    return ball.speed < SlowestSpeed ? Faulty(ball, Stops, moved, "") : ball;
}

// ---- Finding the ball ----

static Boolean CouldBeBall(TThing thing)
{
    return thing.maxX > thing.minX && thing.first <= 1;
}

// Large, solid and far-travelled circles are the most like a ball.
static Real Likeness(TThing thing, TAxis axis)
{
    TShape shape = CircleOf(thing, thing.first);
    Real range = axis.vertical ? thing.maxY - thing.minY : thing.maxX - thing.minX;
    return shape.radius * shape.opacity * (1 + Min(range, axis.size));
}

// A faultless circle wins. Among faulty ones, the winner is the one that the message is about.
static Boolean IsBetter(TBall ball, TBall best, TAxis axis)
{
    if (best.fault == Missing) return true;
    if (best.fault == NoFault)
        return ball.fault == NoFault && ball.thing.first == best.thing.first &&
               ball.speed > best.speed;
    if (ball.fault == NoFault) return true;
    if ((ball.turnCount > 0) != (best.turnCount > 0)) return ball.turnCount > 0;
    return Likeness(ball.thing, axis) > Likeness(best.thing, axis);
}

static TBall BestBall(TAxis axis)
{
    TBall best = {.fault = Missing};
    ForEachThing (circle, Follow(Circles, 0, Now())) {
        if (!CouldBeBall(circle)) continue;
        TBall ball = Examine(circle, axis);
        if (IsBetter(ball, best, axis)) best = ball;
    }
    return best;
}

// Whether it turns along the other axis too, at an edge, within a frame of this one.
static Boolean TouchesOtherEdge(TThing thing, TAxis axis, Integer frame)
{
    if (frame - 1 <= thing.first || frame + 2 > Now()) return false;
    TAxis other = axis.vertical ? Across : UpAndDown;
    Real before = StepAt(thing, other, frame - 1);
    return before * StepAt(thing, other, frame + 2) < 0 &&
           AtEdge(thing, other, frame, Sign(before));
}

static void ExpectNoFault(TBall ball, TAxis axis)
{
    Integer frame = ball.faultFrame;
    switch (ball.fault) {
    case NoFault: return;
    case Missing:
        Fail("No circle can be seen moving smoothly to the left or right. Add speed * dt to x in "
             "every frame, and draw the ball at x, after ClearScreen.");
    case Sticks:
        FailAt(frame, "the ball is inside the ", ball.edge, " wall and shaking. It turns round ",
               "in every frame while it is past the edge. Set its direction; do not flip it.");
    case TurnsEarly:
        if (TouchesOtherEdge(ball.thing, axis, frame))
            FailAt(frame, "the ball touches one edge and turns round in both x and y. Each needs a "
                          "speed of its own, and an edge should change only one of them.");
        FailAt(frame, "the ball turns round in mid-air, at ",
               axis.vertical ? "y = " : "x = ", Round(Along(axis, CircleOf(ball.thing, frame))),
               ", before it reaches the ", ball.edge, " edge. It should turn at Radius and at ",
               axis.sizeName, " - Radius.");
    case Leaves:
        FailAt(frame, "the ball is leaving the screen through the ", ball.edge, " edge. An if ",
               "should send it back as it gets there: look at its comparison and at the sign of ",
               "the new speed.");
    case Vanishes:
        FailAt(frame, "the ball vanishes or jumps to another place. It should stay in sight, ",
               "move by speed * dt, and turn round at each edge.");
    case Stops:
        if (axis.vertical && ball.thing.maxY == ball.thing.minY)
            Fail("The ball stays at one height. Give y a speed of its own, and two ifs like "
                 "those for x.");
        FailAt(frame, "the ball has stopped, or only creeps. It should keep a speed of at least ",
               "30 pixels a second, after a bounce too.");
    }
}

// ---- For the checks ----

// Plays until the ball has bounced so many times, and fails the check if it goes wrong.
static TBall PlayBounces(TAxis axis, Integer bounces)
{
    Play(GlanceSeconds);
    for (;;) {
        TBall ball = BestBall(axis);
        ExpectNoFault(ball, axis);
        if (ball.turnCount >= bounces) return ball;
        Play((bounces - ball.turnCount) * axis.size / ball.speed);
    }
}

static Boolean IsUneven(void)
{
    return DtOf(0) != DtOf(1) || DtOf(1) != DtOf(2);
}

// Spends the time on the uneven runs, where rare mistakes show.
static TBall PlayManyBounces(TAxis axis)
{
    PlayFrames(3);
    return PlayBounces(axis, IsUneven() ? UnevenBounces : 3);
}

// A crossing is the flight from one turn to the next. Crossing 0 is the one from the start.
static Integer FrameOfCrossing(TBall ball, Integer crossing, Real part)
{
    Integer start = crossing == 0 ? ball.thing.first : ball.turns[crossing - 1];
    return start + Round(part * (ball.turns[crossing] - start));
}

static Boolean StartsAtEdge(TBall ball)
{
    return AtEdge(ball.thing, Across, ball.thing.first, 1) ||
           AtEdge(ball.thing, Across, ball.thing.first, -1);
}

#endif
