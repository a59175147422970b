// A player that knows only the picture: it works out where the ball will land, and catches it or
// dodges it. It is not perfect, so a miss is never held against the game.

#include "court.h"

static void ExpectStopsAt(TKey key, String side, Real edge);
static Real ServeSpeedAt(Real fps);
static Integer JudgeFlight(Integer first, Integer last);
static void LoseBall(void);
static void JudgeBreaking(void);
static void AimAtSeams(Real fps);
static Real Counter(String word);
static void ExpectFreshGameAfter(String ending);

Task(1, "The paddle", .runs = 1)
{
    RestartAt(120);
    MeetPaddle();
    Real quick = court.paddleSpeed;
    RestartAt(30);
    MeetPaddle();
    Real speed = court.paddleSpeed;
    if (Abs(quick - speed) > 0.25 * speed)
        Fail("The paddle makes ", Round(quick), " pixels a second on a fast computer, but ",
             Round(speed), " on a slow one. Multiply its speed by dt.");
    Expect(speed > 290 && speed < 910, "the paddle makes ", Round(speed),
           " pixels a second. It should make from 300 to 900.");
    Expect(court.paddle.y > 495, "the paddle is at y = ", Round(court.paddle.y),
           ". It should be in the lowest 100 pixels of the screen.");
    Expect(court.paddle.width > 59 && court.paddle.width < 201, "the paddle is ",
           court.paddle.width, " pixels wide. It should be from 60 to 200.");
    RestartAt(60);
    MeetPaddle();
    ExpectStopsAt(KeyLeft, "left", 0);
    ExpectStopsAt(KeyRight, "right", ScreenWidth);
    ExpectStopsAt(KeyLeft, "left", 0);
}

Task(2, "The ball")
{
    if (RunNumber() == 0) {
        Real quick = ServeSpeedAt(120), slow = ServeSpeedAt(30);
        if (quick > 2 * slow || slow > 2 * quick)
            Fail("The ball makes ", Round(quick), " pixels a second on a fast computer, but ",
                 Round(slow), " on a slow one. Multiply both its speeds by dt.");
        Expect(slow > 190 && slow < 720, "the ball is served at ", Round(slow),
               " pixels a second. It should make from 200 to 500.");
        Restart();
        MeetBall();
        LoseBall();
        if (HasEnded(Now())) return;
        TapAndWait(KeySpace, 0.3);
        Expect(BallIn(Now()).y < court.restY - 8,
               "Space does not serve the second ball up from the paddle. Set its speeds afresh.");
        return;
    }
    if (RunNumber() == 3) return; // the fastest pace shows nothing new, and costs the most
    MeetBall();
    Integer catches = 0, judged = court.served;
    while (TimeOf(Now()) < (catches > 0 ? 20 : 40) && Rally()) {
        catches += JudgeFlight(judged + 1, Now() - 2);
        judged = Max(judged, Now() - 2);
        if (catches > 1 && court.wentLeft && court.wentRight) break;
    }
    Expect(court.slanted, "the ball only ever goes straight up and down. Serve it at a slant, with "
                          "a speed in x as well as in y.");
    Expect(catches > 0 || HasEnded(Now()), "the ball has not once bounced off the paddle. When "
                                           "they touch, make its speed in y less than 0.");
}

Task(3, "A wall of bricks", .runs = 1)
{
    Play(0.5);
    MeetBricks();
    Expect(court.brickCount >= 20 && court.brickCount <= 120, "I can tell ", court.brickCount,
           court.brickCount == 1 ? " brick" : " bricks",
           " apart, and there should be from 20 to 120. Does each get an x and a y of its own?");
    Boolean hasRows = false;
    for (Integer i = 0; i < court.brickCount; i++) {
        TShape brick = court.bricks[i];
        Expect(Abs(brick.x - ScreenWidth / 2.0) + brick.width / 2 < ScreenWidth / 2.0 + 5 &&
                   brick.y - brick.height / 2 > -1,
               "the brick round (", Round(brick.x), ", ", Round(brick.y),
               ") sticks out off the screen. Use fewer columns, or narrower bricks.");
        hasRows = hasRows || brick.y != court.bricks[0].y;
    }
    Expect(hasRows, "all the bricks are in one row. The wall should have two rows or more.");
    Expect(CountStanding(Now()) == court.brickCount,
           "the wall is not as it was at the start. It should stand still.");
}

Task(4, "Bricks break", .runs = 2)
{
    MeetBall();
    MeetBricks();
    Expect(Counter("Score") == 0 || CountStanding(Now()) < court.brickCount, "the score is ",
           Counter("Score"), " before a brick has been hit. It should start at 0.");
    for (Integer moments = 1; TimeOf(Now()) < 30 && Rally(); moments++)
        if (moments % 10 == 0 && CountStanding(Now()) <= court.brickCount - 10) break;
    JudgeBreaking();
    for (Integer i = 0; i < 2; i++) AimAtSeams(30 + 3 * i + 7 * RunNumber());
}

Task(5, "Three lives", .runs = 2)
{
    MeetBall();
    MeetBricks();
    Expect(Counter("Lives") == 3, "the screen says \"Lives ", Counter("Lives"),
           "\". A game should start with 3.");
    for (Integer lives = 2; lives > 0; lives--) {
        LoseBall();
        Play(0.3);
        if (Shows(Now(), "you win")) return;
        Expect(!Shows(Now(), "game over"), "the game is over after ", 3 - lives,
               " of the 3 balls. Is a life taken just once for each miss?");
        Expect(Counter("Lives") == lives, "the screen says \"Lives ", Counter("Lives"),
               "\" and should say \"Lives ", lives,
               "\". Take one away for each ball that is lost.");
        Expect(Counter("Score") == 0 || CountStanding(Now()) < court.brickCount,
               "the broken bricks are back after a miss. Only a new game should rebuild the wall.");
        TapAndWait(KeySpace, 0.2);
    }
    LoseBall();
    if (Shows(Now(), "you win")) return;
    Expect(PlayUntilShown("game over", 0.5, TimeOf(Now()) + 2),
           "the third ball is lost, and there is no \"Game over\". Write it while lives is 0.");
    ExpectFreshGameAfter("Game over");
}

Task(6, "You win", .runs = 1)
{
    MeetBall();
    MeetBricks();
    LoseBall();
    Play(0.5);
    if (!Shows(Now(), "you win")) {
        Integer before = CountStanding(Now());
        for (Integer i = 1; i < before; i++) Press(KeyK);
        Play(0.5);
        Integer left = CountStanding(Now());
        Expect(left == 1, before - 1, " presses of K have left ", left, " of ", before,
               " bricks. Each press should knock out just one, even while the ball waits.");
        Expect(!Shows(Now(), "you win"), "\"You win\" shows while a brick is still standing.");
        Press(KeyK);
    }
    Expect(PlayUntilShown("you win", 0.5, TimeOf(Now()) + 2),
           "the last brick is gone, and there is no \"You win\". Count the standing bricks in "
           "every frame: some went to the ball, and some to K.");
    Expect(!Shows(Now(), "game over"), "the winner is told \"Game over\" as well.");
    ExpectFreshGameAfter("You win");
}

// ---- Helpers ----

static void ExpectStopsAt(TKey key, String side, Real edge)
{
    const Real step = 16, wall = 40;
    HoldAndSettle(key, 3);
    TShape paddle = PaddleIn(Now());
    Real gap = (key == KeyLeft ? paddle.x - edge : edge - paddle.x) - paddle.width / 2;
    Expect(gap > -step, "the paddle has gone ", Round(-gap), " pixels off the screen on the ", side,
           ". All of it should stay in sight. Remember that a rectangle's x is its left side.");
    Expect(gap < wall, "the paddle stops ", Round(gap), " pixels short of the ", side,
           " edge. It should reach it.");
}

static Real ServeSpeedAt(Real fps)
{
    RestartAt(fps);
    MeetBall();
    Integer frame = court.served + 4;
    return hypot(Drift(frame), Drop(frame)) / DtOf(frame);
}

static void ExpectInside(Integer frame)
{
    const Real slack = 75; // a step in the longest frame
    TShape ball = BallIn(frame);
    String side = ball.x < -slack ? "left" : ball.y < -slack ? "top" : "right";
    if (ball.y < court.restY &&
        (ball.x < -slack || ball.y < -slack || ball.x > ScreenWidth + slack))
        FailAt(frame, "the ball has left the screen by the ", side, " edge. It should bounce.");
    Boolean shakesX = Abs(ball.x - ScreenWidth / 2.0) > 350, shakesY = true;
    for (Integer back = 0; back < 5; back++) {
        shakesX = shakesX && Drift(frame - back) * Drift(frame - back - 1) < 0;
        shakesY = shakesY && Drop(frame - back) * Drop(frame - back - 1) < 0;
    }
    if (shakesX || (shakesY && (ball.y < 75 || ball.y > court.restY - 5)))
        FailAt(frame, "the ball is stuck, shaking. As in lesson 3, set its direction and do not "
                      "flip it: Abs(speed) is always above 0, and -Abs(speed) below.");
}

// A long frame may carry any ball through any paddle, so only short ones count.
static void ExpectNotThrough(Integer frame)
{
    Real bottom = court.paddle.y + court.paddle.height / 2;
    if (BallIn(frame).y <= bottom || BallIn(frame - 1).y > bottom) return;
    if (Drop(frame + 1) <= 0 || Drop(frame + 2) <= 0) return;
    for (Integer at = frame; BallIn(at + 1).y > court.restY - 5 && at > court.served; at--) {
        TShape paddle = PaddleIn(at);
        if (DtOf(at) > 0.021 || Abs(BallIn(at).x - paddle.x) > paddle.width / 2 - 5) return;
    }
    FailAt(frame,
           "the ball has fallen through the paddle. When they touch, it should go up again.");
}

// Gives the number of bounces off the paddle in those frames.
static Integer JudgeFlight(Integer first, Integer last)
{
    Integer catches = 0;
    for (Integer frame = first; frame <= last; frame++) {
        TShape ball = BallIn(frame);
        if (ball.kind == NoShape) continue;
        ExpectInside(frame);
        ExpectNotThrough(frame);
        if (ball.y < 460 || Drop(frame) <= 0 || Drop(frame + 1) > 0 || Drop(frame + 2) >= 0)
            continue;
        TShape paddle = PaddleIn(frame), next = BallIn(frame + 1);
        Real reach = paddle.width / 2 + ball.radius + 20 + 1500 * Max(DtOf(frame), DtOf(frame + 1));
        if (Min(Abs(ball.x - paddle.x), Abs(next.x - paddle.x)) > reach)
            FailAt(frame, "the ball bounces at x = ", Round(ball.x),
                   ", with no paddle there. It should fall past. Compare x as well as y.");
        catches++;
    }
    return catches;
}

// Dodges until the ball waits on the paddle again, or the game ends.
static void LoseBall(void)
{
    Real start = TimeOf(Now()), lastSeen = start;
    Integer judged = Now();
    while (!IsWaiting(Now()) && !HasEnded(Now())) {
        Steer(Dodge);
        JudgeFlight(judged + 1, Now() - 2);
        judged = Max(judged, Now() - 2);
        if (BallIn(Now()).visible && Drop(Now()) != 0) lastSeen = TimeOf(Now());
        Expect(
            TimeOf(Now()) < lastSeen + 3 && TimeOf(Now()) < start + 60,
            "the ball has not come back to wait on the paddle. It should, once it has fallen "
            "past the bottom edge; or after the last life, the screen should say \"Game over\".");
    }
}

// The least gap between the ball and a brick in the frames round this one.
static Real NearestPass(TShape brick, Integer first, Integer last)
{
    Real least = INFINITY;
    for (Integer frame = Max(first, court.served); frame <= Min(last, Now()); frame++)
        least = Min(least, GapTo(brick, BallIn(frame)));
    return least;
}

static Boolean TurnsAt(Integer frame)
{
    return Drop(frame) * Drop(frame + 1) < 0 || Drift(frame) * Drift(frame + 1) < 0;
}

static const Real Touch = 15; // pixels that still count as a touch, since the ball moves in steps
static const Integer Delay = 20; // frames that a brick may take to fade

// A turn in the air needs a brick that stood there a moment before.
static void ExpectNoGhost(Integer frame, const Integer brokenIn[])
{
    TShape ball = BallIn(frame);
    if (!TurnsAt(frame) || ball.y < 95 || Abs(ball.x - ScreenWidth / 2.0) > 340) return;
    Boolean nearBroken = false;
    for (Integer i = 0; i < court.brickCount; i++) {
        if (GapTo(court.bricks[i], ball) > Touch) continue;
        if (brokenIn[i] >= frame - 2) return;
        nearBroken = true;
    }
    if (nearBroken)
        FailAt(frame, "the ball bounces off a brick that is broken already. Look only at those "
                      "that still stand.");
}

static void JudgeBreak(TShape brick, Integer frame)
{
    if (NearestPass(brick, frame - Delay, frame + 1) > Touch)
        FailAt(frame, "the brick round (", Round(brick.x), ", ", Round(brick.y),
               ") has gone, though the ball did not touch it. Compare both x and y.");
    Real before = NumberAfter(Max(0, frame - Delay), "Score");
    if (frame + 2 <= Now() && NumberAfter(frame + 2, "Score") <= before)
        FailAt(frame + 2, "a brick has broken, and the score is still ", before, ". Add to it.");
}

// A lone brick that is hit squarely from below leaves no doubt which way the ball should go.
static void ExpectSentDown(Integer index, const Integer brokenIn[])
{
    TShape brick = court.bricks[index];
    Integer frame = brokenIn[index];
    if (frame > Now() - 4) return;
    for (Integer i = 0; i < court.brickCount; i++)
        if (i != index && Abs(brokenIn[i] - frame) <= 4) return;
    if (Drop(frame - 2) >= 0 || BallIn(frame - 2).y < brick.y + brick.height / 2) return;
    for (Integer at = frame - 2; at <= frame + 2; at++)
        if (Drop(at) >= 0 || Abs(BallIn(at).x - brick.x) > brick.width / 2 - court.ball.radius)
            return;
    FailAt(frame + 2, "the ball has broken a brick from below, and flies on up without bouncing. "
                      "Turn its speed in y.");
}

static void JudgeBreaking(void)
{
    Integer last = Now(), brokenIn[MostBricks], broken = 0, bounced = 0;
    while (last > court.served && HasEnded(last)) last--;
    last -= 3; // an ending may hide the wall
    for (Integer i = 0; i < MostBricks; i++) brokenIn[i] = MostFrames;
    for (Integer frame = court.served; frame <= last; frame++) {
        Boolean standing[MostBricks];
        FindStanding(frame, standing);
        for (Integer i = 0; i < court.brickCount; i++) {
            if (standing[i] && brokenIn[i] < frame - Delay)
                FailAt(frame, "a broken brick is back. Fill the array once, not in every frame.");
            if (standing[i] || brokenIn[i] < frame) continue;
            brokenIn[i] = frame;
            JudgeBreak(court.bricks[i], frame);
            Boolean turned = false;
            for (Integer at = frame - Delay; at <= frame + 2; at++)
                turned = turned || (TurnsAt(at) && GapTo(court.bricks[i], BallIn(at)) < Touch);
            broken++;
            bounced += turned;
        }
    }
    Expect(broken > 0, "no brick has broken yet. When the ball touches one, set its flag to "
                       "false, and draw only those that stand.");
    for (Integer frame = court.served; frame <= last; frame++) ExpectNoGhost(frame, brokenIn);
    for (Integer i = 0; i < court.brickCount; i++) ExpectSentDown(i, brokenIn);
    // A ball that grazes a brick may already be going the right way, so some are forgiven.
    Expect(bounced * 4 > broken || broken < 4, "the ball has gone through ", broken - bounced,
           " bricks of ", broken, " without bouncing. Turn it round when it breaks one.");
}

// Serves in a fresh game, after so many frames of Right, or of Left if below 0. It is always in the
// same frame, so that chance gives the same slant. Gives the frame of the first break, or 0.
static Integer ServeFrom(Real fps, Integer steps)
{
    TKey key = steps < 0 ? KeyLeft : KeyRight;
    RestartAt(fps);
    PlayFrames(1);
    if (steps != 0) {
        Hold(key);
        PlayFrames(Abs(steps));
        Release(key);
    }
    PlayFrames(Round(1.5 * fps) - Abs(steps));
    court.served = court.seen = Now();
    court.balls[Now()] = court.ball;
    court.balls[Now()].x = PaddleIn(Now()).x;
    TapAndWait(KeySpace, 0.3);
    while (CountStanding(Now()) == court.brickCount && TimeOf(Now()) < 6) Play(0.3);
    Integer frame = Now();
    PlayFrames(3);
    if (CountStanding(frame) == court.brickCount) return 0;
    while (frame > court.served && CountStanding(frame - 1) < court.brickCount) frame--;
    return frame;
}

// How far x is from the nearest place where two bricks of the lowest row meet.
static Real GapToSeam(Real x)
{
    Real lowest = 0, least = INFINITY;
    for (Integer i = 0; i < court.brickCount; i++) lowest = Max(lowest, court.bricks[i].y);
    for (Integer i = 0; i < court.brickCount; i++) {
        for (Integer k = 0; k < i && court.bricks[i].y == lowest; k++) {
            TShape a = court.bricks[i], b = court.bricks[k];
            if (b.y == lowest && Abs(a.x - b.x) < 1.5 * a.width)
                least = Min(least, Abs((a.x + b.x) / 2 - x));
        }
    }
    return least;
}

static void ExpectBounceOffTwo(Integer frame)
{
    Boolean standing[MostBricks];
    Real rows[2] = {0};
    if (FindStanding(frame, standing) != court.brickCount - 2) return;
    for (Integer i = 0, count = 0; i < court.brickCount; i++)
        if (!standing[i]) rows[count++] = court.bricks[i].y;
    for (Integer at = frame - 2; at <= frame + 1; at++)
        if (Drop(at) >= 0 || rows[0] != rows[1]) return;
    // A ball that is drawn before it moves turns a frame late. So does one that hits the next row.
    if (Drop(frame + 2) >= 0 && CountStanding(frame + 1) == court.brickCount - 2) return;
    FailAt(frame + 1, "the ball has broken two bricks at once, and flies on up. It should bounce. ",
           "Two turns make none: does a break leave the loop after the first brick?");
}

// Play seldom hits two bricks at once. So one serve shows where the ball goes, and the next is
// moved along to hit a seam. A short move is preferred, since a long one may bring a wall into the
// way.
static void AimAtSeams(Real fps)
{
    Real step = court.paddleSpeed / fps;
    Integer most = Trunc(Min((ScreenWidth - court.paddle.width) / 2 / step, fps));
    for (Integer serve = 0, from = 0; serve < 3; serve++) {
        Integer frame = ServeFrom(fps, from), best = from;
        if (frame == 0) return;
        ExpectBounceOffTwo(frame);
        Boolean byWall = Drift(frame - 1) * Drift(court.served + 4) < 0;
        Real least = INFINITY;
        for (Integer steps = -most; steps <= most; steps++) {
            Real shift = (steps - from) * step * (byWall ? -1 : 1);
            Real cost = GapToSeam(BallIn(frame).x + shift) + Abs(shift) / 200;
            if (steps == from || cost >= least) continue;
            best = steps;
            least = cost;
        }
        from = best;
    }
}

static Real Counter(String word)
{
    Real number = NumberAfter(Now(), word);
    Expect(!isnan(number), "no text on the screen has the word \"", word, "\" and then a number.");
    return number;
}

static void ExpectFreshGameAfter(String ending)
{
    Play(0.5);
    TapAndWait(KeySpace, 0.3);
    Expect(Shows(Now(), ending), "\"", ending,
           "\" has gone. It should stay until Enter is pressed.");
    Expect(!BallIn(Now()).visible || Drop(Now()) == 0, "the ball still flies after \"", ending,
           "\". Move it only while the game is on.");
    Play(1);
    TapAndWait(KeyEnter, 0.3);
    Expect(!HasEnded(Now()), "\"", ending, "\" is still there after Enter. Start a new game.");
    Expect(Counter("Lives") == 3 && Counter("Score") == 0, "the new game has \"Lives ",
           Counter("Lives"), "\" and \"Score ", Counter("Score"),
           "\". It should have \"Lives 3\" and \"Score 0\".");
    Expect(CountStanding(Now()) == court.brickCount, "the new game has only ", CountStanding(Now()),
           " of the ", court.brickCount, " bricks. Build the wall again.");
    Expect(IsWaiting(Now()), "the new game's ball is not waiting on the paddle.");
    TapAndWait(KeySpace, 0.3);
    Expect(BallIn(Now()).y < court.restY - 8, "Space does not serve in the new game.");
}
