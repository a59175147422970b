// Each check brings two small levels. For Keys, < > ^ v are the arrows, and _ is Space.

#include <pulka/check.h>
#include <string.h>

static const String Corridor = "###########\n"
                               "#P.*.....O#\n"
                               "###########";

static const String OnePush = "######\n"
                              "#P.*O#\n"
                              "######";

static const String NearCrate = "######\n"
                                "#P*.O#\n"
                                "######";

static Boolean PlayerAt(Integer across, Integer down);
static Boolean CrateAt(Integer across, Integer down);
static Boolean Stand(Integer player, Integer crate);
static void Enter(String first, String second);
static void Keys(String letters);
static void ExpectPushes(String keys, Integer wanted, String advice);
static void ExpectNoRedoInNextLevel(void);
static void ExpectLongRedo(void);

Basic("The player pushes one crate at a time", .runs = 2, .fps = 10)
{
    Enter("#######\n"
          "#P*.*O#\n"
          "#.*..O#\n"
          "#O....#\n"
          "#######",
          Corridor);
    Keys("^<");
    Expect(PlayerAt(0, 0), "the player has walked into a wall.");
    Keys(">");
    Expect(Stand(1, 2) && !CrateAt(1, 0), "the player and the crate should each move one cell.");
    Keys(">");
    Expect(Stand(1, 2) && CrateAt(3, 0), "a crate with another behind it should not move.");
    Keys("v");
    Expect(PlayerAt(1, 1) && CrateAt(1, 2), "the down arrow should push the crate one cell down.");
    Keys("v");
    Expect(PlayerAt(1, 1) && CrateAt(1, 2), "a crate with a wall behind it should not move.");
}

Basic("Z takes a move back, and R all of them", .runs = 1, .fps = 10)
{
    Enter(Corridor, Corridor);
    Keys("Z>>>^Z");
    Expect(Stand(2, 3), "Z should take back the last move, crate and all. Remember the board just ",
           "before it changes, and not when the way is blocked.");
    Keys("R");
    Expect(Stand(0, 2), "R should put the player and the crate back where they began.");
}

Basic("A crate on every target solves the level", .runs = 1, .fps = 10)
{
    Enter("#######\n"
          "#O*P*O#\n"
          "#######",
          Corridor);
    Keys(">");
    Expect(!Shows(Now(), "Solved"), "the level is solved while a target is still empty.");
    Keys("<<");
    Expect(Shows(Now(), "Solved"), "every target has a crate, but I do not see \"Solved\".");
    Keys("_");
    Expect(!Shows(Now(), "Solved"), "Space should start the next level.");
}

Task(1, "A longer memory", .runs = 1, .fps = 10)
{
    const Integer wanted = 100;
    Enter(Corridor, Corridor);
    Keys(">>");
    for (Integer moves = 2; moves < wanted; moves += 2) Keys("<>");
    for (Integer i = 0; i < wanted; i++) Keys("Z");
    Expect(Stand(0, 2), "I made ", wanted, " moves and pressed Z as often, but did not get back ",
           "to the start. Give the stack room for at least ", wanted, " boards.");
}

Task(2, "Count the pushes", .runs = 1, .fps = 10)
{
    Enter("########\n"
          "#P.*..O#\n"
          "########",
          "#######\n"
          "#P*#*O#\n"
          "#######");
    ExpectPushes(">", 0, "A plain step is not a push.");
    ExpectPushes(">>", 2, "Add 1 each time a crate moves.");
    ExpectPushes("<Z", 2, "Taking back a plain step leaves the count as it is.");
    ExpectPushes("Z", 1, "Z should take the push back too. Is the count a part of TBoard?");
    ExpectPushes("R", 0, "R should start the count again.");
    ExpectPushes(">>>>_", 0, "Each level starts its own count.");
    ExpectPushes(">", 0, "A crate that cannot move has not been pushed.");
}

Task(3, "Undo a restart", .runs = 1, .fps = 10)
{
    Enter(Corridor, Corridor);
    Keys(">>>R");
    Expect(Stand(0, 2), "R should still put everything back where it began.");
    Keys("Z");
    Expect(Stand(3, 4), "after R, Z does not bring back the board that R swept away. Remember it ",
           "first, and do not empty the stack.");
    Keys("Z");
    Expect(Stand(2, 3), "the moves before the restart are forgotten. Z should go on through them.");

    // Enough to fill a stack of a hundred. Any that come too fast for the game do no harm.
    for (Integer i = 0; i < 104; i++) {
        Tap(i % 2 == 0 ? KeyLeft : KeyRight);
        PlayFrames(1);
    }
    Play(0.5);
    Keys("RZ");
    Expect(!CrateAt(2, 0), "after a long game, Z does not take R back. Is the stack full?");

    Enter(OnePush, NearCrate);
    Keys(">>_Z");
    Expect(Stand(0, 1), "Z has brought back a board of the last level. A new level still needs an ",
           "empty stack.");
}

Task(4, "Redo", .runs = 1, .fps = 10)
{
    Enter(Corridor, Corridor);
    Keys("Y>>>>ZZZY");
    Expect(Stand(2, 3), "Y does not play again the move that Z has just taken back. Keep undone ",
           "boards on a second stack.");
    Keys("^");
    Hold(KeyY);
    PlayFrames(2);
    Release(KeyY);
    Play(0.5);
    Expect(!Stand(2, 3), "after Y and a bump into a wall, the next Y does nothing. Keep every ",
           "undone board until a real move is made.");
    Expect(!Stand(4, 5), "one press of Y should redo one move. Ask KeyPressed, not KeyDown.");
    Keys("Y");
    Expect(Stand(4, 5),
           "three times Z and three times Y should cancel out. Keep every undone board.");
    Keys("Y");
    Expect(Stand(4, 5), "with nothing left to redo, Y should do nothing.");
    Keys("Z");
    Expect(Stand(3, 4), "Z should take back a redone move like any other. Does Y call Remember?");
    Keys("<Y");
    Expect(Stand(2, 4), "Y has jumped to an old board after a new move. A move should empty the ",
           "second stack.");
    Keys("ZRY");
    Expect(Stand(0, 2),
           "Y has jumped to an old board after R. A restart empties the second stack.");
    ExpectNoRedoInNextLevel();
    ExpectLongRedo();
}

// ---- Helpers ----

static const Real CellSize = 32;

static TShape Hero(Integer frame)
{
    TShape hero = MainSprite(frame, "hero.png");
    if (hero.kind == NoShape) FailAt(frame, "I cannot see the player. Draw him with hero.png.");
    return hero;
}

// Places are counted in cells from where the player started.
static Boolean IsIn(TShape shape, Integer across, Integer down)
{
    TShape origin = Hero(0);
    return DistanceTo(shape, origin.x + across * CellSize, origin.y + down * CellSize) <
           CellSize / 2;
}

static Boolean PlayerAt(Integer across, Integer down)
{
    return IsIn(Hero(Now()), across, down);
}

static Boolean CrateAt(Integer across, Integer down)
{
    ForEachSprite (shape, Now(), "crate.png")
        if (IsIn(shape, across, down)) return true;
    return false;
}

// How far along a corridor the two are.
static Boolean Stand(Integer player, Integer crate)
{
    return PlayerAt(player, 0) && CrateAt(crate, 0);
}

static void Enter(String first, String second)
{
    Restart();
    UseFile("level1.txt", first);
    UseFile("level2.txt", second);
    PlayFrames(1);
}

// The picture gets time to catch up after each key.
static void Keys(String letters)
{
    static const char known[] = "<>^v_ZYR";
    static const TKey keys[] = {KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace, KeyZ, KeyY, KeyR};
    for (Integer i = 0; letters[i] != '\0'; i++)
        TapAndWait(keys[strchr(known, letters[i]) - known], 0.5);
}

static Integer Pushes(void)
{
    Real pushes = NumberAfter(Now(), "Pushes");
    Expect(!isnan(pushes),
           "there is no count of pushes yet. Write \"Pushes \" and the number on the screen.");
    return Round(pushes);
}

static void ExpectPushes(String keys, Integer wanted, String advice)
{
    Keys(keys);
    Expect(Pushes() == wanted, "the screen says Pushes ", Pushes(), ", not ", wanted, ". ", advice);
}

// Only a game that can undo a restart can be solved while there is something to redo.
static void ExpectNoRedoInNextLevel(void)
{
    Enter(OnePush, NearCrate);
    Keys(">>RZ");
    if (!Shows(Now(), "Solved")) return;
    Keys("_Y");
    Expect(Stand(0, 1),
           "Y has brought back a board of the last level. A new level empties the second stack.");
}

// Gives how many of the presses moved the player.
static Integer PressOften(String key, Integer times)
{
    Integer moved = 0;
    for (Integer i = 0; i < times; i++) {
        Real before = Hero(Now()).x;
        Keys(key);
        moved += Abs(Hero(Now()).x - before) > CellSize / 2;
    }
    return moved;
}

static void ExpectLongRedo(void)
{
    const Integer moves = 24;
    Enter(Corridor, Corridor);
    for (Integer i = 4; i < moves; i += 2) Keys("><");
    Keys(">>>>");
    Integer undone = PressOften("Z", moves), redone = PressOften("Y", moves);
    Expect(redone == undone && Stand(4, 5), "Z took back ", undone, " moves, and Y played ", redone,
           " again. They should cancel out. Make the second stack as big as the first.");
}
