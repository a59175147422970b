// A run lasts for a number of bounces, not of seconds, so that a slow ball is tested as hard as a
// fast one. PlayBounces, in ball.h, finds the ball and fails if it sticks, stops or gets away.

#include <pulka/check.h>

#include "ball.h"

enum { ManyRuns = 12 }; // nine of them at an uneven pace

static void ExpectSameSpeedAtAnyPace(TAxis axis);
static String ColorMistake(TBall ball);
static TBall BestColored(TBall ball);
static void ExpectCount(Integer frame, Integer count, Boolean isFirst);
static void ExpectNoEarlyCount(Integer midway, Integer turn, Integer count);

Basic("The ball bounces between the left and right edges", .runs = 1)
{
    PlayBounces(Across, 6);
}

Basic("The ball never sticks, however uneven the frames", .runs = ManyRuns)
{
    PlayManyBounces(Across);
}

Basic("The ball is equally fast on any computer", .runs = 1)
{
    ExpectSameSpeedAtAnyPace(Across);
}

Task(1, "A faster ball", .runs = 1)
{
    TBall ball = PlayBounces(Across, 3);
    for (Integer crossing = 0; crossing < 3; crossing++) {
        Integer frame = FrameOfCrossing(ball, crossing, 0.5);
        if (ball.turns[crossing] - frame < 2) continue; // it starts at an edge
        Integer speed = Round(StepAt(ball.thing, Across, frame) / DtOf(frame));
        if (Abs(speed) >= 400) continue;
        if (crossing == 0)
            Fail("The ball sets off at ", Abs(speed), " pixels a second. Make that 400 or more.");
        FailAt(frame, "the ball has slowed to ", Abs(speed), " pixels a second after the ",
               EdgeAhead(Across, -speed), " edge. The if for that edge sets the speed too.");
    }
}

Task(2, "Top and bottom too", .runs = ManyRuns)
{
    PlayManyBounces(UpAndDown);
    if (RunNumber() > 0) return;
    PlayBounces(Across, 1);
    ExpectSameSpeedAtAnyPace(UpAndDown);
}

Task(3, "A colour for each direction", .runs = 1)
{
    String mistake = ColorMistake(BestColored(PlayBounces(Across, 5)));
    if (mistake[0] != '\0') Fail(mistake);
}

Task(4, "Count the bounces", .runs = ManyRuns)
{
    TBall ball = PlayManyBounces(Across);
    Integer first = FrameOfCrossing(ball, 1, 0.5);
    // A start inside a wall may count as a bounce.
    Integer headStart = StartsAtEdge(ball) && !ShowsNumber(first, 1) && ShowsNumber(first, 2);
    for (Integer crossing = 1; crossing < ball.turnCount; crossing++) {
        Integer midway = FrameOfCrossing(ball, crossing, 0.5);
        ExpectCount(midway, crossing + headStart, midway == first);
        ExpectNoEarlyCount(midway, ball.turns[crossing], crossing + headStart);
    }
}

// ---- Helpers ----

static void ExpectSameSpeedAtAnyPace(TAxis axis)
{
    const Integer paces[] = {60, 180};
    Real speeds[2];
    for (Integer i = 0; i <= High(paces); i++) {
        RestartAt(paces[i]);
        speeds[i] = PlayBounces(axis, 1).speed;
    }
    if (Abs(speeds[1] - speeds[0]) > 0.2 * speeds[0])
        Fail("The ball moves ", axis.vertical ? "up and down" : "sideways", " at ",
             Round(speeds[0]), " pixels a second at ", paces[0], " frames a second, but at ",
             Round(speeds[1]), " at ", paces[1], ". Multiply its speed by dt.");
}

// The colour on top, since a second circle may be painted over the first.
static TColor ColorOfBall(TBall ball, Integer frame)
{
    TShape own = CircleOf(ball.thing, frame);
    TColor color = own.color;
    for (Integer i = own.index + 1; i < ShapeCount(frame); i++) {
        TShape over = ShapeAt(frame, i);
        if (over.kind == Circles && !over.outline && over.radius >= 0.7 * own.radius &&
            Between(over, own) < own.radius / 2)
            color = MixColors(color, over.color, over.opacity);
    }
    return color;
}

// Gives "" if there is nothing wrong.
static String ColorMistake(TBall ball)
{
    const Real alike = 0.03;
    TColor before = Black;
    for (Integer crossing = 1; crossing < ball.turnCount; crossing++) {
        TColor color = ColorOfBall(ball, FrameOfCrossing(ball, crossing, 0.25));
        if (ColorDistance(color, ColorOfBall(ball, FrameOfCrossing(ball, crossing, 0.75))) > alike)
            return "The ball changes colour in mid-air. Let the speed choose the colour, not x.";
        if (crossing > 1 && ColorDistance(color, before) <= alike)
            return "The ball has the same colour both ways. Draw it in one colour if its speed is "
                   "greater than 0, and else in another.";
        before = color;
    }
    return "";
}

// Any bouncing circle whose colours are right, or else the one that is most like a ball.
static TBall BestColored(TBall ball)
{
    ForEachThing (circle, Follow(Circles, 0, Now())) {
        if (!CouldBeBall(circle)) continue;
        TBall other = Examine(circle, Across);
        if (other.fault != NoFault || other.turnCount < 4) continue;
        if (ColorMistake(other)[0] == '\0') return other;
        if (Likeness(other.thing, Across) > Likeness(ball.thing, Across)) ball = other;
    }
    return ball;
}

static void ExpectCount(Integer frame, Integer count, Boolean isFirst)
{
    const Integer mostFramesInWall = 8;
    if (ShowsNumber(frame, count)) return;
    for (Integer extra = 1; IsUneven() && extra < mostFramesInWall; extra++) {
        if (ShowsNumber(frame, count + extra))
            FailAt(frame, "the count should be ", count, ", but one bounce was counted more than ",
                   "once: a frame later the ball was still past the edge. When it bounces, also ",
                   "put x back on the edge.");
    }
    if (isFirst && CountVisible(frame, Texts) == 0)
        Fail("There is no count on the screen yet. Add 1 to an Integer at each bounce, and "
             "show it with WriteAt.");
    FailAt(frame, "the count should be ", count, ", but the screen does not show that number. ",
           "Add 1 inside the braces of the ifs for the left and right edges, and nowhere else.");
}

// A count worked out from the time runs ahead of the ball, which loses a little at each edge.
static void ExpectNoEarlyCount(Integer midway, Integer turn, Integer count)
{
    const Integer framesOfGrace = 3;
    Integer frame = turn - framesOfGrace;
    if (frame > midway && !ShowsNumber(frame, count) && ShowsNumber(frame, count + 1))
        FailAt(frame, "the count has gone up before the ball has bounced. Do not work it out from ",
               "the time: add 1 inside the ifs for the left and right edges.");
}
