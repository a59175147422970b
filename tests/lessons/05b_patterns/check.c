// Each pattern is looked for among all that a frame draws, in the first frame and in a later one:
// a loop whose counter is global draws its pattern only once.

#include <pulka/check.h>

#include "round.h"
#include "square.h"

static void ExpectInEveryFrame(String flaw(void));
static Real SpiralTurn(Real fps);
static void ExpectHandAt(Real seconds);

Task(1, "A fence", .runs = 1)
{
    ExpectInEveryFrame(FenceFlaw);
}

Task(2, "A chessboard", .runs = 1)
{
    ExpectInEveryFrame(BoardFlaw);
}

Task(3, "A spiral", .runs = 1)
{
    ExpectInEveryFrame(SpiralFlaw);
}

Task(4, "A clock face", .runs = 1)
{
    ExpectInEveryFrame(ClockFlaw);
}

Task(5, "Set it going", .runs = 1)
{
    RestartAt(30);
    ExpectHandAt(0);
    ExpectHandAt(4.5);
    RestartAt(10);
    ExpectHandAt(8.5);
    ExpectHandAt(41.5);

    Real slow = SpiralTurn(30), fast = SpiralTurn(90);
    if (Max(Abs(slow), Abs(fast)) < 0.03)
        Fail("The spiral stands still. It should turn. Does the angle of its first dot grow with ",
             "the time?");
    if (Abs(slow - fast) > 0.02 + 0.2 * Abs(fast))
        Fail("In half a second the spiral turns by ", Decimals(Abs(slow), 2), " on a slow ",
             "computer, and by ", Decimals(Abs(fast), 2), " on a fast one. Does its angle come ",
             "from a variable that grows by dt, once in a frame?");
}

// ---- Helpers ----

static void ExpectInEveryFrame(String flaw(void))
{
    PlayFrames(1);
    LookAtFrame();
    String first = flaw();
    Expect(!first, first);
    Play(1);
    LookAtFrame();
    String later = flaw();
    Expect(!later, "the pattern of the first frame is gone or spoilt. Do the variables of its ",
           "loop start afresh in every frame? Now ", later);
}

static Real SpiralBearingNow(void)
{
    LookAtFrame();
    String flaw = SpiralFlaw();
    Expect(!flaw, flaw);
    return LongestSpiral().bearing;
}

static Real SpiralTurn(Real fps)
{
    RestartAt(fps);
    PlayFrames(1);
    Real before = SpiralBearingNow();
    PlayFrames(Round(fps / 2));
    return TurnBetween(before, SpiralBearingNow());
}

// A hand may glide or tick, so it may be a second out. Other hands may point anywhere.
static void ExpectHandAt(Real seconds)
{
    Play(Now() < 0 ? 0.01 : seconds - TimeOf(Now()));
    LookAtFrame();
    Real longest = 0, shown = 0;
    for (Integer i = 0; i < seenCount; i++) {
        TShape tip = TipOfHand(seen[i]);
        if (tip.kind == NoShape) continue;
        Real minute = MinuteOf(tip);
        if (Abs(remainder(minute - TimeOf(Now()), 60)) < 1.2) return;
        if (Between(Clock, tip) <= longest) continue;
        longest = Between(Clock, tip);
        shown = minute;
    }
    Expect(longest > 0, "the clock has no hand. It should be a line from (660, 320), at least 40 ",
           "pixels long, drawn after the face.");
    FailAt(Now(), "the clock's longest hand shows ", Round(shown) % 60, " seconds. It should show ",
           Trunc(TimeOf(Now())), ". ",
           seconds == 0 ? "An angle of 0 points right, and -Pi / 2 points up."
                        : "Does it turn by 2 * Pi / 60 in a second, counted with dt?");
}
