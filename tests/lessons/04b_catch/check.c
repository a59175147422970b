// The check plays the game: it finds the basket by a nudge, and then steers it under each apple or
// beside it. What became of an apple is read from where the two were, not from what was aimed at.

#include <pulka/check.h>

#include "orchard.h"

static Real BasketSpeed(Real fps);
static void ExpectStopsAtEdge(TKey key, TKey back, Real side, String name);
static Real FirstAppleSpeed(Real fps);
static void ExpectScore(TFall fall);
static void ExpectLives(TFall fall);
static void ExpectStaysOver(void);
static void ExpectNumber(String word, Real wanted, String when);

Task(1, "A basket", .runs = 1, .fps = 60)
{
    Real slow = BasketSpeed(30), fast = BasketSpeed(90);
    if (Abs(fast - slow) > 0.2 * fast)
        Fail("The basket goes at ", Round(slow), " pixels a second on a slow computer, and at ",
             Round(fast), " on a fast one. Is its step speed * dt, and is the key tested with ",
             "KeyDown?");
    if (fast < 280 || fast > 1050)
        Fail("The basket goes at ", Round(fast), " pixels a second. It should be 300 to 1000.");

    if (basket.width < 55 || basket.width > 230 || basket.y < 430)
        Fail("The basket is ", Round(basket.width),
             " pixels wide, with its top at y = ", Round(basket.y - basket.height / 2),
             ". It should be 60 to 200 wide, at y = 450 or ", "lower on the screen.");

    RestartAt(60);
    Play(0.1);
    Real start = BasketIn(Now()).x;
    Play(0.5);
    Expect(Abs(BasketIn(Now()).x - start) < 3, "the basket moves though no key is held. ",
           "Is a move outside its if, or is there a ; straight after if (...)?");
    ExpectStopsAtEdge(KeyLeft, KeyRight, -1, "left");
    ExpectStopsAtEdge(KeyRight, KeyLeft, 1, "right");
}

Task(2, "Apples fall", .runs = 3, .fps = 30)
{
    static Boolean moves, differs; // in any run so far: chance may repeat a place in one
    static Real lastSum;
    Real firstX = 0, sum = 0;
    for (Integer i = 0; i < 4 && !IsOver(); i++) {
        TFall fall = WatchFall();
        if (i == 0) firstX = fall.x;
        if (i < 3) sum += fall.x;
        moves |= Abs(fall.x - firstX) > 10;
    }
    differs |= RunNumber() > 0 && Abs(sum - lastSum) > 0.01;
    lastSum = sum;
    if (RunNumber() < 2) return;

    if (!moves)
        Fail("Every apple falls at x = ", Round(firstX), ". Each should get a random x. ",
             "Is RandomReal called whenever an apple goes back to the top?");
    if (!differs)
        Fail("The apples fall in the same places in every game. Do they get x from RandomReal?");
    Real slow = FirstAppleSpeed(30), fast = FirstAppleSpeed(90);
    if (Abs(fast - slow) > 0.2 * fast)
        Fail("The apple falls at ", Round(slow), " pixels a second on a slow computer, and at ",
             Round(fast), " on a fast one. Is its step speed * dt, and is its y a Real?");
    if (fast < 90 || fast > 330)
        Fail("The first apple falls at ", Round(fast),
             " pixels a second. It should be 100 to 300.");
}

// Each half of the basket must catch, and an apple just beyond either end must fall past,
// even if the basket then runs over it.
Task(3, "Catch them", .runs = 2, .fps = 60)
{
    Begin();
    ExpectNumber("Score", 0, "the game has just begun");
    Integer wanted = AnyCatch | AnyMiss;
    for (Integer i = 0; i < 9 && wanted != 0; i++) {
        TFall fall = SteerFall(wanted | TooLate);
        ExpectScore(fall);
        wanted &= ~fall.outcome;
        if (IsOver()) Press(KeySpace);
        if (IsOver()) break; // task 4 will tell of that
    }
}

Task(4, "Three lives", .runs = 1, .fps = 60)
{
    Begin();
    ExpectNumber("Lives", 3, "the game has just begun");
    for (Integer i = 0; i < 12 && !IsOver(); i++) {
        Boolean hasScored = NumberAfter(Now(), "Score") > 0;
        ExpectLives(SteerFall(hasScored || i > 3 ? AnyMiss : AnyCatch));
    }
    Expect(IsOver(), "twelve apples have fallen, and the basket has tried to miss them, ",
           "but the game goes on. The third miss should end it.");
    ExpectStaysOver();

    TapAndWait(KeySpace, 0.2);
    Expect(!IsOver(), "Space has been pressed, but the screen still says \"Game over\". ",
           "Does Space give the lives back, and is it tested while the game is over?");
    ExpectNumber("Lives", 3, "Space has started a new game");
    ExpectNumber("Score", 0, "Space has started a new game");
    ExpectLives(SteerFall(AnyMiss));
}

Task(5, "Faster and faster", .runs = 2, .fps = 60)
{
    Begin();
    TFall first = SteerFall(AnyCatch), before = first;
    for (Integer i = 0, catches = 0; i < 14 && !IsOver(); i++) {
        Boolean caught = before.points > 0;
        catches += caught;
        TFall fall = SteerFall(catches < 2 ? AnyCatch : AnyMiss);
        if (caught && catches <= 3 && fall.speed < before.speed + 4)
            FailAt(fall.last, "an apple falls at ", Round(fall.speed), " pixels a second, and the ",
                   "one just caught fell at ", Round(before.speed),
                   ". Each catch should add 5 or more.");
        if (!caught && fall.speed > before.speed + 3)
            FailAt(fall.last, "the apples have gone from ", Round(before.speed), " to ",
                   Round(fall.speed), " pixels a second after a miss. Only a catch should make ",
                   "them faster.");
        before = fall;
    }
    if (IsOver()) ExpectStaysOver();
    TapAndWait(KeySpace, 0.1);
    Expect(!IsOver(), "Space has not started a new game. Is task 4 done?");
    TFall again = WatchFall();
    if (Abs(again.speed - first.speed) > 4)
        FailAt(again.last, "the first apple of a new game falls at ", Round(again.speed),
               " pixels a second, and that of the first game fell at ", Round(first.speed),
               ". Does a new game put the speed back too?");
}

// ---- Helpers ----

static Real BasketSpeed(Real fps)
{
    RestartAt(fps);
    return FindBasket();
}

// `side` is -1 for the left edge and 1 for the right. A rim, and one step too many, may stick out.
static void ExpectStopsAtEdge(TKey key, TKey back, Real side, String name)
{
    RestartAt(60);
    PlayFrames(1);
    HoldFor(key, ScreenWidth / basketSpeed);
    Real gap = 0;
    for (Integer frame = 0; frame <= Now() && !Shows(frame, "Game over"); frame++) {
        TShape shape = BasketIn(frame);
        gap = (ScreenWidth - shape.width) / 2 - side * (shape.x - ScreenWidth / 2.0);
        if (gap < -15 - basketSpeed / 60)
            FailAt(frame, "the basket is going out past the ", name, " edge. All of it should ",
                   "stay in sight. Remember that a rectangle's x is its left side.");
    }
    Expect(gap < 60, "the basket stops ", Round(gap), " pixels short of the ", name,
           " edge. It should be able to reach it.");
    Real stopped = BasketIn(Now()).x;
    HoldAndSettle(back, 0.15);
    Expect(IsOver() || side * (stopped - BasketIn(Now()).x) > 5, "the basket is stuck at the ",
           name, " edge. An edge should stop only the key that leads out through it.");
}

static Real FirstAppleSpeed(Real fps)
{
    RestartAt(fps);
    return WatchFall().speed;
}

static void ExpectScore(TFall fall)
{
    if (fall.outcome & AnyCatch) {
        if (fall.points == 0)
            FailAt(fall.arrival, "an apple lands in the ", SideOf(fall), " half of the basket, ",
                   "and the score does not go up. Does the test for a catch cover the basket as ",
                   "it is drawn, from its left side to its right?");
        if (fall.fellThrough)
            FailAt(fall.last, "an apple has fallen right through the basket. ",
                   "A caught apple should go back to the top at once.");
    }
    if ((fall.outcome & AnyMiss) && fall.points != 0 && fall.chased)
        FailAt(fall.last, "an apple is caught though it is already below the basket. It should be ",
               "too late by then. Does the test for a catch also ask that its y is not too large?");
    if ((fall.outcome & AnyMiss) && fall.points != 0)
        FailAt(fall.arrival, "an apple falls to the ", SideOf(fall), " of the basket, and the ",
               "score changes all the same. Does the test for a catch look at both ends of the ",
               "basket, joined by &&?");
    if (fall.points != 0 && fall.points != 1)
        FailAt(fall.last, "one apple has changed the score by ", fall.points,
               ". A catch should add 1.");
}

static void ExpectLives(TFall fall)
{
    Real before = NumberIn(fall.first, "Lives");
    Boolean missed = (fall.outcome & AnyMiss) || fall.points == 0;
    if (missed && before == 1) {
        Expect(PlayUntilShown("Game over", 0.1, TimeOf(Now()) + 1),
               "the third apple has been missed, but the screen does not say \"Game over\".");
        return;
    }
    Expect(!IsOver(), "the game is over, though an apple was ", missed ? "missed" : "caught",
           " with \"Lives ", before, "\" on the screen. Only the third miss should end it.");
    ExpectNumber("Lives", before - missed,
                 missed ? "an apple has been missed" : "an apple has been caught");
}

static void ExpectStaysOver(void)
{
    Play(0.3);
    Integer first = Now();
    Play(3);
    for (Integer frame = first; frame <= Now(); frame += 5) {
        if (!Shows(frame, "Game over"))
            FailAt(frame, "\"Game over\" has gone, though Space has not been pressed. Is it ",
                   "written in every frame, and does everything stop when the lives are gone?");
        if (AppleIn(frame).visible)
            FailAt(frame, "an apple is falling, though the game is over. ",
                   "It should move only while there are lives left.");
    }
}

static void ExpectNumber(String word, Real wanted, String when)
{
    Real shown = NumberIn(Now(), word);
    Expect(shown == wanted, when, ", and the screen says \"", word, " ", shown,
           "\". It should say \"", word, " ", wanted, "\".");
}
