// Finds the paddle, the ball and the bricks in any Breakout, and plays it.

#include <pulka/check.h>

enum { MostBricks = 400, MostFrames = 20000, MostDecoys = 50 };

typedef enum { Catch, Dodge } TAim;

// One game is looked at at a time.
static struct {
    TShape paddle, ball; // as they were first seen
    Real paddleSpeed;
    Real restY;              // of the ball, while it waits
    Real decoyY[MostDecoys]; // circles that only look like the ball: spare lives, a paddle's ends
    Integer decoys;
    TShape balls[MostFrames]; // the ball in each frame, from `served` up to `seen`
    Integer served, seen;
    Boolean wentLeft, wentRight, slanted;
    TShape bricks[MostBricks];
    Integer brickCount;
} court;

static Boolean IsSolid(TShape shape)
{
    return !shape.outline && shape.opacity > 0.9;
}

static Boolean HasEnded(Integer frame)
{
    return Shows(frame, "game over") || Shows(frame, "you win");
}

// ---- The paddle ----

static TShape PaddleIn(Integer frame)
{
    TShape best = {0};
    Real least = INFINITY;
    ForEachShape (shape, frame, Rectangles) {
        Real difference = Abs(shape.y - court.paddle.y) + Abs(shape.width - court.paddle.width) +
                          Abs(shape.height - court.paddle.height);
        if (difference < least && IsSolid(shape)) {
            best = shape;
            least = difference;
        }
    }
    return best;
}

// Starts a game. The paddle is the biggest solid rectangle that swings with the arrows.
static void MeetPaddle(void)
{
    const Real wiggle = 0.2; // seconds each way
    PlayFrames(2);
    Real held = HoldAndSettle(KeyLeft, wiggle);
    Integer turn = Now();
    HoldAndSettle(KeyRight, wiggle);
    court.paddle = (TShape){0};
    Real there = 0, back = 0;
    ForEachThing (thing, Follow(Rectangles, 1, Now())) {
        TShape start = ShapeOf(thing, 1), middle = ShapeOf(thing, turn);
        if (thing.first > 1 || thing.last < Now() || !IsSolid(start) || !start.visible) continue;
        Real first = middle.x - start.x, second = ShapeOf(thing, Now()).x - middle.x;
        if (Abs(second - first) < 2) continue;
        if (start.width * start.height < court.paddle.width * court.paddle.height) continue;
        court.paddle = start;
        there = first;
        back = second;
    }
    Expect(court.paddle.kind != NoShape,
           "no solid rectangle moves when Left and Right are held. Is the paddle drawn, and is its "
           "x a global variable?");
    Expect(there <= 0, "the paddle went to the right while Left was held. Take away from its x.");
    Expect(there < 0, "the paddle did not move while Left was held.");
    Expect(back > 0, "the paddle did not go to the right while Right was held. Add to its x.");
    court.paddleSpeed = -there / held;
}

// ---- The ball ----

static Boolean IsDecoy(TShape shape)
{
    for (Integer i = 0; i < court.decoys; i++)
        if (shape.y == court.decoyY[i]) return true;
    return false;
}

static TShape BallNear(Integer frame, TShape before)
{
    TShape best = {0};
    Real least = INFINITY;
    ForEachShape (shape, frame, Circles | Points) {
        if (!IsSolid(shape) || Abs(shape.radius - court.ball.radius) > 0.01 || IsDecoy(shape))
            continue;
        Real difference = Between(shape, before) + 2000 * ColorDistance(shape.color, before.color);
        if (difference < least) {
            best = shape;
            least = difference;
        }
    }
    return best;
}

static TShape BallIn(Integer frame)
{
    for (; court.seen < frame; court.seen++) {
        TShape before = court.balls[court.seen];
        TShape ball = BallNear(court.seen + 1, before.kind == NoShape ? court.ball : before);
        court.balls[court.seen + 1] = ball;
        if (ball.y < court.restY && before.y < court.restY && ball.x != before.x)
            court.slanted = true;
        if (ball.kind != NoShape && ball.x < 60) court.wentLeft = true;
        if (ball.kind != NoShape && ball.x > ScreenWidth - 60) court.wentRight = true;
    }
    return court.balls[Max(frame, court.served)];
}

// How far the ball went down in that frame; 0 if it is not drawn.
static Real Drop(Integer frame)
{
    TShape before = BallIn(frame - 1), after = BallIn(frame);
    return before.kind == NoShape || after.kind == NoShape ? 0 : after.y - before.y;
}

static Real Drift(Integer frame)
{
    return Drop(frame) == 0 ? 0 : BallIn(frame).x - BallIn(frame - 1).x;
}

static Boolean IsWaiting(Integer frame)
{
    return Abs(BallIn(frame).y - court.restY) < 3 && Drop(frame) == 0 && Drop(frame - 1) == 0;
}

static Boolean LiesOn(TShape ball, TShape paddle)
{
    return Abs(ball.x - paddle.x) <= paddle.width / 2 + 1 && Abs(ball.y - paddle.y) < 60;
}

// A rim in the colour of the background gives way to what lies on it, as it may not always show.
static Real BallRank(TShape shape)
{
    return shape.color == Background(Now()) ? shape.radius / 100 : shape.radius;
}

// Starts a game and serves. The ball is the biggest solid circle that rises from the paddle.
static void MeetBall(void)
{
    MeetPaddle();
    HoldAndSettle(KeyLeft, RunNumber() % 2 == 0 ? 0.3 : 0.05);
    Play(0.1);
    Integer rest = Now();
    TShape paddle = PaddleIn(rest);
    TapAndWait(KeySpace, 0.3);
    Boolean waited = false;
    TThing flight = {0};
    court.ball = (TShape){0};
    ForEachThing (thing, Follow(Circles | Points, rest - 1, Now())) {
        TShape start = ShapeOf(thing, rest);
        if (thing.first >= rest || !IsSolid(start) || !LiesOn(start, paddle)) continue;
        if (ShapeOf(thing, rest - 1).y != start.y || !start.visible) continue;
        waited = true;
        if (thing.minY > start.y - 8 || BallRank(start) < BallRank(court.ball)) continue;
        court.ball = start;
        flight = thing;
    }
    if (!waited)
        FailAt(rest, "no solid circle is waiting on the paddle. Until Space is pressed, put the "
                     "ball just above the paddle in every frame.");
    Expect(court.ball.kind != NoShape,
           "the ball has not flown up from the paddle after Space. Is its speed in y below 0?");
    court.restY = court.ball.y;
    court.decoys = 0;
    ForEachShape (shape, rest, Circles | Points)
        if (shape.radius == court.ball.radius && Between(shape, court.ball) > 0 &&
            shape.y != court.restY && court.decoys < MostDecoys)
            court.decoyY[court.decoys++] = shape.y;
    court.served = court.seen = rest;
    court.balls[rest] = ShapeOf(flight, rest);
    court.wentLeft = court.wentRight = court.slanted = false;
}

// ---- Playing ----

// Where a falling ball will come down, bounces included; below a rising one, otherwise.
static Real Landing(void)
{
    TShape ball = BallIn(Now());
    if (Drop(Now()) <= 0) return (ball.x + ScreenWidth / 2.0) / 2;
    Real x = ball.x + Drift(Now()) / Drop(Now()) * Max(0, court.restY - ball.y);
    Real room = ScreenWidth - 2 * ball.radius;
    return ball.radius + Abs(remainder(x - ball.radius, 2 * room));
}

// A moment of play. A catch is off the paddle's middle, which in many games steers the ball.
static void Steer(TAim aim)
{
    const Real moment = 0.15;
    TShape paddle = PaddleIn(Now());
    Real goal = Landing();
    Boolean toLeft =
        court.wentLeft == court.wentRight ? Trunc(TimeOf(Now()) / 5) % 2 == 0 : court.wentRight;
    if (aim == Catch) goal += paddle.width * (toLeft ? 0.25 : -0.25);
    if (aim == Dodge) goal += goal > ScreenWidth / 2.0 ? -280 : 280;
    Real seconds = Abs(goal - paddle.x) / court.paddleSpeed;
    Boolean atEdge = Abs(goal - ScreenWidth / 2.0) > (ScreenWidth - paddle.width) / 2 &&
                     Abs(goal - paddle.x) < paddle.width / 2;
    if (seconds < 0.012 || (atEdge && paddle.x == PaddleIn(Now() - 1).x))
        Play(moment);
    else
        HoldFor(goal < paddle.x ? KeyLeft : KeyRight, Min(seconds, moment));
}

// Plays a moment, and serves again if need be. False once the game has ended.
static Boolean Rally(void)
{
    if (HasEnded(Now())) return false;
    if (IsWaiting(Now()))
        TapAndWait(KeySpace, 0.15);
    else
        Steer(Catch);
    return true;
}

// ---- The bricks ----

static Boolean IsBrickLike(TShape shape)
{
    return IsSolid(shape) && shape.width > shape.height && shape.width >= 20 &&
           shape.width <= 250 && shape.height >= 8 && shape.y < 450 &&
           (shape.visible || shape.x < 0 || shape.x > ScreenWidth || shape.y < 0);
}

static Boolean SameSize(TShape a, TShape b)
{
    return Abs(a.width - b.width) < 0.1 && Abs(a.height - b.height) < 0.1;
}

// Fills `court.bricks` with those of the model's size. A brick takes the place of its shadow.
static void GatherBricks(Integer frame, TShape model)
{
    court.brickCount = 0;
    ForEachShape (shape, frame, Rectangles) {
        if (!SameSize(shape, model) || !IsBrickLike(shape)) continue;
        Integer i = 0;
        while (i < court.brickCount && (Abs(court.bricks[i].x - shape.x) > shape.width / 2 ||
                                        Abs(court.bricks[i].y - shape.y) > shape.height / 2))
            i++;
        if (i == MostBricks) return;
        court.bricks[i] = shape;
        court.brickCount = Max(court.brickCount, i + 1);
    }
}

// The bricks are the rectangles of the size that covers most of the wall.
static void MeetBricks(void)
{
    const Integer frame = 1;
    TShape best = {0};
    Real most = 0;
    ForEachShape (shape, frame, Rectangles) {
        if (!IsBrickLike(shape) || SameSize(shape, best)) continue;
        GatherBricks(frame, shape);
        if (court.brickCount * shape.width * shape.height <= most) continue;
        most = court.brickCount * shape.width * shape.height;
        best = shape;
    }
    if (best.kind == NoShape)
        FailAt(frame, "there are no bricks: solid rectangles, wider than they are high, in the "
                      "upper part of the screen. Is the array filled in Setup, and drawn in Draw?");
    GatherBricks(frame, best);
}

// Says which of the bricks stand in that frame, and gives their number.
static Integer FindStanding(Integer frame, Boolean standing[MostBricks])
{
    Integer count = 0;
    for (Integer i = 0; i < MostBricks; i++) standing[i] = false;
    ForEachShape (shape, frame, Rectangles) {
        if (!SameSize(shape, court.bricks[0]) || !IsSolid(shape) || !shape.visible) continue;
        for (Integer i = 0; i < court.brickCount; i++) {
            if (standing[i] || shape.x != court.bricks[i].x || shape.y != court.bricks[i].y)
                continue;
            standing[i] = true;
            count++;
        }
    }
    return count;
}

static Integer CountStanding(Integer frame)
{
    Boolean standing[MostBricks];
    return FindStanding(frame, standing);
}

// From the ball's rim to the brick.
static Real GapTo(TShape brick, TShape ball)
{
    return hypot(Max(0, Abs(ball.x - brick.x) - brick.width / 2),
                 Max(0, Abs(ball.y - brick.y) - brick.height / 2)) -
           ball.radius;
}
