// Each check brings a small maze of its own, and counts cells from where the hero starts.

#include <pulka/check.h>
#include <pulka/grid.h>

static const Real Slack = 0.15; // of a cell
static const TKey Arrows[] = {KeyRight, KeyDown, KeyLeft, KeyUp};
static const String Ways[] = {"right", "down", "left", "up"};

static TShape Hero(Integer frame);
static Real Across(Integer frame);
static Boolean IsAt(Integer across, Integer down);
static Boolean Lies(String file, Integer across);
static Boolean HasWon(void);
static Real WalkingSpeed(Real fps);
static Real GainOf(TKey key);

Basic("The hero walks from cell to cell")
{
    StartWith("maze.txt", "####\n"
                          "#H.#\n"
                          "#..#\n"
                          "####");
    const Integer across[] = {1, 1, 0, 0}, down[] = {0, 1, 1, 0};
    for (TDirection way = East; way <= North; way++) {
        Integer start = Now();
        TapAndWait(Arrows[way], 1.2);
        Expect(IsAt(across[way], down[way]), "a tap on an arrow should take the hero exactly one ",
               "cell ", Ways[way], ". Does Next go the right way, and does he finish his step?");
        Boolean strides = false;
        for (Integer frame = start + 1; frame <= Now(); frame++)
            if (Hero(frame).frame % 4 != 0) strides = true;
        Expect(strides || RunNumber() > 0, "the hero glides without moving his legs. Choose the ",
               "frame of hero.png from his progress.");
        Integer standing = 4 * (Integer)way;
        Expect(Hero(Now()).frame == standing, "the hero should stand facing ", Ways[way],
               ", which is frame ", standing, " of hero.png, not ", Hero(Now()).frame, ".");
    }
}

Basic("A wall stops him, and so do two arrows at once", .runs = 2)
{
    StartWith("maze.txt", "####\n"
                          "#H.#\n"
                          "#..#\n"
                          "####");
    HoldFor(KeyUp, 0.6);
    Expect(IsAt(0, 0), "the hero has walked into a wall. IsFree must say false for '#'.");
    Expect(Hero(Now()).frame / 4 == North, "the hero should turn to face the wall that stops him.");
    Hold(KeyDown);
    HoldFor(KeyRight, 0.6);
    Expect(IsAt(0, 0), "the hero walks while two arrows are held. He should wait for exactly one.");
}

Basic("He is equally fast on any computer", .runs = 1)
{
    Real slow = WalkingSpeed(11);
    Real fast = WalkingSpeed(90);
    Expect(Abs(slow - fast) < 0.04 * fast, "the hero makes ", Decimals(fast, 1),
           " cells a second on a fast computer, but ", Decimals(slow, 1), " on a slow one. ",
           "When a step ends partway through a frame, give the time left to the next step.");
}

Basic("Gems and stairs win, and darkness loses", .runs = 1, .fps = 10)
{
    const Real longestWait = 200; // seconds
    StartWith("maze.txt", "#####\n"
                          "#HE*#\n"
                          "#####");
    HoldFor(KeyRight, 2.5);
    Expect(IsAt(2, 0) && !HasWon(), "the stairs must stay shut while a gem is left.");
    HoldFor(KeyLeft, 1.5);
    Expect(HasWon(),
           "the hero took the only gem and went to the stairs, but I see no \"You win\".");
    TapAndWait(KeySpace, 0.2);
    Expect(!HasWon() && IsAt(0, 0), "Space should start a new game, with the hero at the start.");
    Real light = WatchedNow("torch");
    Play(Min(light + 1, longestWait));
    Expect(WatchedNow("torch") < light && (light + 1 > longestWait || Shows(Now(), "Game over")),
           "the torch should burn down, and at 0 the screen should say \"Game over\".");
}

Task(1, "Quicker boots", .runs = 1)
{
    Real speed = WalkingSpeed(60);
    Expect(speed > 5.95, "the hero plods along at ", Decimals(speed, 1),
           " cells a second. Give him from 6 to 10.");
    Expect(speed < 10.05, "at ", Decimals(speed, 1), " cells a second the hero is too fast to ",
           "steer. Give him from 6 to 10.");
}

Task(2, "Spare torches", .runs = 1, .fps = 20)
{
    const Real bonus = 10;
    const Real slack = 0.5;
    StartWith("maze.txt", "#######\n"
                          "#HtE*t#\n"
                          "#######");
    Play(Min(bonus + 2, WatchedNow("torch") / 3)); // makes room, in case the torch has a limit
    Real gain = GainOf(KeyRight);
    Expect(Abs(gain) > slack, "the hero walks over a spare torch and gains nothing. Give the ",
           "switch in Arrive a case for 't' that adds ", bonus, " to torch.");
    Expect(Abs(gain - bonus) < slack, "the spare torch changed the light by ", Round(gain),
           " seconds. It should add ", bonus, ", once.");
    TapAndWait(KeyLeft, 1.2);
    Expect(!Lies("torch.png", 1) && GainOf(KeyRight) < slack,
           "the torch is still there after it was taken. Put '.' in its cell of the map.");
    Expect(IsAt(1, 0), "the hero cannot step where the torch lay. Put floor, '.', in its cell.");
    Expect(Lies("torch.png", 4), "the other torch has gone too. Clear only the hero's cell.");
    TapAndWait(KeyRight, 0.6);
    Expect(Abs(GainOf(KeyRight) - bonus) > slack,
           "a gem gives light too, as if it were a torch. Does the case above yours still end with "
           "break?");
    HoldFor(KeyRight, 1);
    Expect(!HasWon(), "taking a torch has helped to win the game. Does your case end with break?");
    HoldFor(KeyLeft, 2.5);
    Expect(HasWon(), "the stairs do not open after the last gem. Does every case end with break?");
}

Task(3, "The key and the door", .runs = 1, .fps = 20)
{
    StartWith("maze.txt", "#########\n"
                          "#k.H*tD.#\n"
                          "#E#######");
    HoldFor(KeyRight, 2);
    Expect(IsAt(2, 0), "the hero took a gem and a torch, and went through the door without the "
                       "key. Does IsFree ask for the key, and does every case end with break?");
    HoldFor(KeyLeft, 3);
    Expect(IsAt(-2, 0), "the hero should stop on the key's cell, by the wall. A key opens doors, ",
           "but not walls.");
    TapAndWait(KeyRight, 1.2);
    Expect(!Lies("key.png", -2), "the key still lies on the floor. In Arrive, take it off the map ",
           "and remember that the hero has it.");
    Expect(!HasWon(), "taking the key has won the game. Does your case end with break?");
    HoldFor(KeyRight, 3.5);
    Expect(IsAt(4, 0), "the hero has the key, but the door does not let him through. ",
           "IsFree decides where he can go.");
    HoldFor(KeyLeft, 3.5);
    Expect(
        IsAt(-2, 0),
        "the door let the hero through once, but not back again. With the key he can always pass.");
    TapAndWait(KeyDown, 1.2);
    Expect(HasWon(), "the stairs do not open after the last gem. Does your case end with break?");
    TapAndWait(KeySpace, 0.2);
    HoldFor(KeyRight, 2);
    Expect(IsAt(2, 0), "in the new game the door opens without the key. Take it back in NewGame.");
}

Task(4, "Slippery ice", .runs = 2, .fps = 20)
{
    const Real slide = 4.5; // seconds: enough for any of them
    if (RunNumber() == 1) RestartAt(45);
    StartWith("maze.txt", "########\n"
                          "#H~~~..#\n"
                          "#....~##\n"
                          "#####~##\n"
                          "#####D##");
    TapAndWait(KeyRight, slide);
    Expect(Across(Now()) > 4 - Slack, "the hero stands still in the middle of the ice. On '~', ",
           "ChooseStep should send him on the way he faces.");
    Expect(IsAt(4, 0), "the hero slides on beyond the ice. He should stop on the first dry cell.");
    TapAndWait(KeyDown, slide);
    Expect(IsAt(4, 2), "the hero should slide down the ice and stop at the locked door. IsFree "
                       "knows what blocks his way.");
    TapAndWait(KeyUp, slide);
    Expect(IsAt(4, 0), "the hero is stuck on the ice by the door. When he cannot slide on, the ",
           "arrows must work again.");
    Tap(KeyLeft);
    PlayFrames(1);
    HoldFor(KeyDown, slide);
    Expect(IsAt(0, 1), "an arrow steered the hero in mid-slide. Do not read the arrows while he ",
           "can slide on.");
    StartWith("maze.txt", "#####\n"
                          "#H~~#\n"
                          "#####");
    TapAndWait(KeyRight, 2);
    Expect(IsAt(2, 0), "the hero should slide along the ice and stop at the wall.");
    TapAndWait(KeyLeft, 2);
    Expect(IsAt(0, 0), "the hero is stuck on the ice by the wall. The arrows must work again.");
}

// ---- Helpers ----

static const Real CellSize = 32;

static const String Corridor = "#########################\n"
                               "#H.....................*#\n"
                               "#########################";

static TShape Hero(Integer frame)
{
    TShape hero = MainSprite(frame, "hero.png");
    if (hero.kind == NoShape) FailAt(frame, "I cannot see the hero. Draw him with hero.png.");
    return hero;
}

// Where the hero is, in cells from where he started.
static Real Across(Integer frame)
{
    return (Hero(frame).x - Hero(0).x) / CellSize;
}

static Real Down(Integer frame)
{
    return (Hero(frame).y - Hero(0).y) / CellSize;
}

static Boolean IsAt(Integer across, Integer down)
{
    return Distance(Across(Now()), Down(Now()), across, down) < Slack;
}

// Whether that picture lies so many cells to the right of the start.
static Boolean Lies(String file, Integer across)
{
    Real x = Hero(0).x + across * CellSize;
    TShape shape = NearestSprite(Now(), file, x, Hero(0).y);
    return shape.kind != NoShape && DistanceTo(shape, x, Hero(0).y) < CellSize / 2;
}

static Boolean HasWon(void)
{
    return Shows(Now(), "You win");
}

// Cells a second along a corridor.
static Real WalkingSpeed(Real fps)
{
    RestartAt(fps);
    StartWith("maze.txt", Corridor);
    Hold(KeyRight);
    PlayFrames(2);
    Integer start = Now();
    while (Across(Now()) < 5 && TimeOf(Now()) < 6) PlayFrames(1);
    Expect(Across(Now()) > 1, "the hero does not walk while the right arrow is held.");
    return (Across(Now()) - Across(start)) / Max(TimeOf(Now()) - TimeOf(start), DtOf(Now()));
}

// The seconds of light that a step brings, apart from what burns meanwhile.
static Real GainOf(TKey key)
{
    Real before = WatchedNow("torch");
    Play(1.2);
    Real burnt = before - WatchedNow("torch");
    before = WatchedNow("torch");
    TapAndWait(key, 1.2);
    return WatchedNow("torch") - before + burnt;
}
