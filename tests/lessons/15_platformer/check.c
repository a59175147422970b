// Each check drops the hero into a small room of its own, and measures where his picture goes.

#include <pulka/check.h>
#include <stdio.h>

enum { Cell = 32, Columns = 14, Rows = 10 };
static const Real Hair = 0.01; // of a pixel

static const String LongFall = ".H.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n###\n";

static void Enter(String rows);
static TShape Hero(Integer frame);
static Real RiseSince(Integer first);
static Real JumpHeight(Real fps, Real held);
static void EnterCave(void);
static void PlayAtRandom(void);
static Boolean HitsRock(Real x, Real y);
static void ExpectInTheOpen(void);
static Real TimeToDrop(Real pixels);
static Real Drop(Boolean press);
static Integer RisingFrames(void);

Basic("A jump needs ground, and is equally high on any computer", .runs = 1)
{
    const Real paces[] = {30, 10},
               slack[] = {1, 0.1 * Cell + 1}; // few frames can miss the very top
    Real fast = JumpHeight(240, 1);
    Expect(fast > Cell, "the hero should jump when Space is held.");
    for (Integer i = 0; i <= High(paces); i++) {
        Real slow = JumpHeight(paces[i], 1);
        Expect(Abs(slow - fast) < Max(slack[i], fast * 0.01), "the jump is ", Round(fast),
               " pixels high at 240 frames a second, but ", Round(slow), " at ", Round(paces[i]),
               ". Does Fall move him by his average speed?");
    }
    RestartAt(30);
    Enter(LongFall);
    Play(0.15);
    HoldFor(KeySpace, 0.15);
    Expect(RiseSince(0) < 1, "the hero jumps in mid-air. He needs ground below him.");
}

Basic("He stops flush with walls, and is never inside or through one", .runs = 8)
{
    if (RunNumber() == 6) RestartAt(10);
    if (RunNumber() == 7) RestartAt(240);
    EnterCave();
    PlayAtRandom();
    Integer way = RunNumber() % 2 ? 1 : -1;
    Hold(way > 0 ? KeyRight : KeyLeft);
    TShape before;
    do {
        before = Hero(Now());
        Play(0.3);
    } while (Between(before, Hero(Now())) > 0 && TimeOf(Now()) < 12);
    ExpectInTheOpen();
    TShape hero = Hero(Now());
    Expect(HitsRock(hero.x + way * 2 * Hair, hero.y) && HitsRock(hero.x, hero.y + 2 * Hair),
           "the hero has stopped with a gap between him and the wall or the floor. When Move "
           "finds a wall, CloseGap should take him right up to it.");
}

Basic("The flag wins, and thorns lose", .runs = 1, .fps = 20)
{
    Enter("H\n.\nF\n#\n");
    Play(1.5);
    Expect(Shows(Now(), "You win"), "the hero fell onto the flag, but I see no \"You win\".");
    Enter("H\n.\n.\n.\n^\n#\n");
    Play(2);
    Expect(Shows(Now(), "Game over"), "the hero fell onto thorns, but I see no \"Game over\".");
    Tap(KeyEnter);
    PlayFrames(1);
    Expect(!Shows(Now(), "Game over"), "Enter should start a new game.");
}

Task(1, "A higher jump", .runs = 1)
{
    const Integer least = 5 * Cell, most = 7 * Cell;
    Real height = JumpHeight(60, 2);
    Expect(height > least - 1, "the hero jumps ", Round(height), " pixels high. Make it from ",
           least, " to ", most, ".");
    Expect(height < most + 1, "at ", Round(height), " pixels the jump is too high. Twice the ",
           "speed gives four times the height, so try a smaller change.");
}

Task(2, "Little hops", .runs = 2)
{
    Real fps = RunNumber() == 0 ? 30 : 144;
    Real hop = JumpHeight(fps, 0.06);
    Play(1.5);
    Expect(Abs(Hero(Now()).y - Hero(0).y) < 1, "the hero does not come down after a tap. Slow ",
           "him only while he rises, when speedY is below 0.");
    Real hopDown = TimeToDrop(hop);
    Real full = JumpHeight(fps, 1);
    Expect(full > 3 * Cell, "with Space held, the hero rises only ", Round(full),
           " pixels. Cut a jump short only once Space is up.");
    Expect(hop > 8, "a quick tap on Space should still lift the hero off the ground.");
    Expect(hop < full * 2 / 3, "a quick tap takes the hero ", Round(hop), " pixels up, and a long ",
           "press ", Round(full), ". In Jump, take some of his speed away once Space is up.");
    if (hopDown + 2 / fps < 0.7 * TimeToDrop(hop))
        Fail("After a tap the hero is pushed down faster than he usually falls. Only take upward "
             "speed away, and leave the rest to Gravity.");
    if (RunNumber() == 0 && Abs(Drop(true) - Drop(false)) > 2)
        Fail("Space changes how the hero falls. Slow him only while he rises, when speedY is "
             "below 0.");
}

Task(3, "Springs", .runs = 2)
{
    const Real fastest = 4000; // pixels a second
    const Integer needed = 8 * Cell;
    // The roof keeps him in sight, however strong the spring is.
    Enter("#\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nH\n.\n!\n#\n");
    Play(2.5);
    Real rise = RiseSince(0);
    Expect(rise > Cell / 2.0, "the hero lands on a spring, and stays there. Add a Collision event ",
           "that gives him a big negative speedY, and see that your little hop leaves it alone.");
    for (Integer frame = 1; frame <= Now(); frame++) {
        if (Hero(frame - 1).y - Hero(frame).y > fastest * DtOf(frame))
            FailAt(frame, "the hero went all the way up in one frame. Set his speedY, not his y.");
    }
    Expect(rise > needed - 2, "the spring throws the hero ", Round(rise), " pixels up, and ",
           needed, " are needed. Is it too weak, or does your little hop cut it short?");
    Integer later = Now();
    while (RiseSince(later) < Cell && TimeOf(Now()) < 7) Play(0.5);
    Expect(RiseSince(later) >= Cell,
           "the spring has stopped working. It should stay, and throw him every time.");
    Enter("###\n.\n.\n.\nH.!\n###\n");
    Play(0.5);
    Expect(RiseSince(0) < 1, "the hero flies up although he has not touched the spring.");
    HoldFor(KeyRight, 1);
    Expect(RiseSince(0) > Cell, "the hero walks through the spring. Any touch should throw him.");
}

Task(4, "Stomp", .runs = 3)
{
    Enter("#.#H#.#\n#.#.#.#\n#.#.#.#\n#S#S#S#\n#######\n");
    Play(1.5);
    TShape hero = Hero(Now()), snail = NearestSprite(Now(), "snail.png", hero.x, hero.y);
    Boolean stomped = Abs(snail.x - hero.x) > Cell;
    Expect(CountSprites(Now(), "snail.png") == (stomped ? 2 : 3),
           "a snail that he never touched has vanished. Use Destroy(other).");
    Expect(!Shows(Now(), "Game over"), "the hero lands on a snail and loses. In HeroMeetsSnail, ",
           "ask whether he has come from above.");
    Expect(stomped, "the snail that he landed on should vanish. Use Destroy(other).");
    Expect(RiseSince(0) > Cell / 2.0, "the snail is gone, but the hero should also bounce up, by ",
           "half a cell or more. Give him a negative speedY, and see that your little hop leaves "
           "it alone.");
    Expect(RunNumber() > 0 ||
               RisingFrames() > 1, // at other paces one frame may hold a whole bounce
           "the hero went all the way up in one frame. Set his speedY, not his y.");
    Enter("#H.S#\n#####\n");
    HoldFor(KeyRight, 1.5);
    Expect(Shows(Now(), "Game over"),
           "the hero walked into a snail from the side, and that should ",
           "still lose the game. On the ground, speedY is exactly 0.");
    Enter("#S#\n#.#\n#H#\n###\n");
    HoldFor(KeySpace, 1);
    Expect(Shows(Now(), "Game over"), "the hero jumped up into a snail, and that should still ",
           "lose the game. Does HeroMeetsSnail ask whether he is coming down?");
}

// ---- Helpers ----

static const Real HalfWidth = 10, Head = 8, Feet = 16; // the mask, from the hero's (x, y)

static const String Legend = "follow: Hero\n[legend]\n# = Ground\nH = Hero\nS = Snail\n"
                             "^ = Thorns\n! = Spring\nF = Flag\n[instances]\n";

// The rows get plenty of sky above them.
static void Enter(String rows)
{
    StartWith("hills.room", Joined(Legend, ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n", rows));
}

static TShape Hero(Integer frame)
{
    ForEachSprite (shape, frame, "fox_run.png")
        if (shape.opacity > 0.9) return shape;
    FailAt(frame, "I cannot see the hero. Has he flown off the screen, or is he no longer drawn "
                  "with fox_run.png?");
}

// The furthest that he has climbed from a low point, since that frame.
static Real RiseSince(Integer first)
{
    Real lowest = Hero(first).y, rise = 0;
    for (Integer frame = first; frame <= Now(); frame++) {
        lowest = Max(lowest, Hero(frame).y);
        rise = Max(rise, lowest - Hero(frame).y);
    }
    return rise;
}

static Real JumpHeight(Real fps, Real held)
{
    RestartAt(fps);
    Enter(".H.\n###\n");
    HoldFor(KeySpace, held);
    Play(Max(1 - held, 0.1));
    return RiseSince(0);
}

// ---- Random caves ----

static char cave[Rows][Columns + 1];
static unsigned dice;

static Integer Roll(Integer sides)
{
    dice = dice * 1664525 + 1013904223;
    return (Integer)(dice >> 16) % sides;
}

// Ground all round and a wall down the middle, so the right half is out of reach.
static void EnterCave(void)
{
    dice = (unsigned)RunNumber() + 1;
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) {
            Boolean wall = row == 0 || row == Rows - 1 || column == 0 || column == Columns - 1 ||
                           column == Columns / 2;
            cave[row][column] = wall || Roll(6) == 0 ? '#' : '.';
        }
        cave[row][Columns] = '\n';
    }
    cave[2][3] = 'H';
    char text[1000];
    snprintf(text, sizeof text, "%s%.*s", Legend, (int)sizeof cave, (const char *)cave);
    UseFile("hills.room", text);
}

static void PlayAtRandom(void)
{
    const TKey keys[] = {KeyLeft, KeyRight, KeySpace};
    for (Integer turn = 0; turn < 14; turn++) {
        for (Integer i = 0; i <= High(keys); i++) (Roll(2) ? Hold : Release)(keys[i]);
        Play(0.03 * (1 + Roll(8)));
    }
    for (Integer i = 0; i <= High(keys); i++) Release(keys[i]);
}

static Boolean IsRock(Real x, Real y)
{
    return cave[Clamp(Floor(y / Cell), 0, Rows - 1)][Clamp(Floor(x / Cell), 0, Columns - 1)] == '#';
}

// The mask is smaller than a cell, so its corners tell all.
static Boolean HitsRock(Real x, Real y)
{
    Real left = x - HalfWidth + Hair, right = x + HalfWidth - Hair;
    Real top = y - Head + Hair, bottom = y + Feet - Hair;
    return IsRock(left, top) || IsRock(right, top) || IsRock(left, bottom) || IsRock(right, bottom);
}

static void ExpectInTheOpen(void)
{
    for (Integer frame = 0; frame <= Now(); frame++) {
        TShape hero = Hero(frame);
        if (hero.x < Cell || hero.x > Columns * Cell / 2.0 || hero.y < Cell || hero.y > Rows * Cell)
            FailAt(frame, "the hero has gone through a wall. Move must ask in short hops.");
        if (HitsRock(hero.x, hero.y))
            FailAt(frame, "the hero is inside a wall. Ask Meets before he moves, not after.");
    }
}

// ---- Hops and bounces ----

// The first frame in which he is at his highest.
static Integer TopFrame(void)
{
    Integer top = 0;
    for (Integer frame = 1; frame <= Now(); frame++)
        if (Hero(frame).y < Hero(top).y) top = frame;
    return top;
}

// The seconds that he took to come down that far from the top of his jump.
static Real TimeToDrop(Real pixels)
{
    Integer top = TopFrame(), frame = top;
    while (frame < Now() && Hero(frame).y < Hero(top).y + pixels - Hair) frame++;
    return TimeOf(frame) - TimeOf(top);
}

// How far he falls in half a second, with or without a press of Space on the way.
static Real Drop(Boolean press)
{
    RestartAt(30);
    Enter(LongFall);
    Play(0.2);
    if (press) Hold(KeySpace);
    Play(0.15);
    Release(KeySpace);
    Play(0.15);
    return Hero(Now()).y - Hero(0).y;
}

static Integer RisingFrames(void)
{
    Integer count = 0;
    for (Integer frame = 1; frame <= Now(); frame++)
        if (Hero(frame).y < Hero(frame - 1).y) count++;
    return count;
}
