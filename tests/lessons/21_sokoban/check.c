#include <pulka/check.h>
#include <string.h>
#include <strings.h>

static const Real CellSize = 32;

static const String Corridor = "###########\n"
                               "#P.*.....O#\n"
                               "###########";

static const String OnePush = "######\n"
                              "#P.*O#\n"
                              "######";

static const String NearCrate = "######\n"
                                "#P*.O#\n"
                                "######";

// The levels here are low, so the solid hero nearest to half height is no icon and no shadow.
static TShape Hero(Integer frame)
{
    const Real middle = ScreenHeight / 2.0;
    TShape hero = {.screenY = INFINITY};
    for (Integer i = 0; i < ShapeCount(frame); i++) {
        TShape shape = ShapeAt(frame, i);
        if (shape.opacity < 0.9 || strcmp(shape.file, "hero.png") != 0) continue;
        if (Abs(shape.screenY - middle) < Abs(hero.screenY - middle)) hero = shape;
    }
    if (hero.kind == NoShape) FailAt(frame, "I cannot see the player. Draw him with hero.png.");
    return hero;
}

// Places are counted in cells from where the player started.
static Boolean IsIn(TShape shape, Integer across, Integer down)
{
    TShape origin = Hero(0);
    return Distance(shape.x, shape.y, origin.x + across * CellSize, origin.y + down * CellSize) <
           CellSize / 2;
}

static Boolean PlayerAt(Integer across, Integer down)
{
    return IsIn(Hero(Now()), across, down);
}

static Boolean CrateAt(Integer across, Integer down)
{
    for (Integer i = 0; i < ShapeCount(Now()); i++) {
        TShape shape = ShapeAt(Now(), i);
        if (strcmp(shape.file, "crate.png") == 0 && IsIn(shape, across, down)) return true;
    }
    return false;
}

// How far along a corridor the two are.
static Boolean Stand(Integer player, Integer crate)
{
    return PlayerAt(player, 0) && CrateAt(crate, 0);
}

static void Enter(String first, String second)
{
    UseFile("level1.txt", first);
    UseFile("level2.txt", second);
    PlayFrames(1);
}

// Arrows are < > ^ v, and _ is Space. The picture gets time to catch up after each key.
static void Press(String letters)
{
    static const char known[] = "<>^v_ZYR";
    static const TKey keys[] = {KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace, KeyZ, KeyY, KeyR};
    for (Integer i = 0; letters[i] != '\0'; i++) {
        Tap(keys[strchr(known, letters[i]) - known]);
        Play(0.5);
    }
}

Basic("The player pushes one crate at a time", .runs = 2, .fps = 10)
{
    Enter("#######\n"
          "#P*.*O#\n"
          "#.*..O#\n"
          "#O....#\n"
          "#######",
          Corridor);
    Press("^<");
    Expect(PlayerAt(0, 0), "the player has walked into a wall.");
    Press(">");
    Expect(Stand(1, 2) && !CrateAt(1, 0), "the player and the crate should each move one cell.");
    Press(">");
    Expect(Stand(1, 2) && CrateAt(3, 0), "a crate with another behind it should not move.");
    Press("v");
    Expect(PlayerAt(1, 1) && CrateAt(1, 2), "the down arrow should push the crate one cell down.");
    Press("v");
    Expect(PlayerAt(1, 1) && CrateAt(1, 2), "a crate with a wall behind it should not move.");
}

Basic("Z takes a move back, and R all of them", .runs = 1, .fps = 10)
{
    Enter(Corridor, Corridor);
    Press("Z>>>^Z");
    Expect(Stand(2, 3), "Z should take back the last move, crate and all. Remember the board just ",
           "before it changes, and not when the way is blocked.");
    Press("R");
    Expect(Stand(0, 2), "R should put the player and the crate back where they began.");
}

Basic("A crate on every target solves the level", .runs = 1, .fps = 10)
{
    Enter("#######\n"
          "#O*P*O#\n"
          "#######",
          Corridor);
    Press(">");
    Expect(!Shows(Now(), "Solved"), "the level is solved while a target is still empty.");
    Press("<<");
    Expect(Shows(Now(), "Solved"), "every target has a crate, but I do not see \"Solved\".");
    Press("_");
    Expect(!Shows(Now(), "Solved"), "Space should start the next level.");
}

Task(1, "A longer memory", .runs = 1, .fps = 10)
{
    const Integer wanted = 100;
    Enter(Corridor, Corridor);
    Press(">>");
    for (Integer moves = 2; moves < wanted; moves += 2) Press("<>");
    for (Integer i = 0; i < wanted; i++) Press("Z");
    Expect(Stand(0, 2), "I made ", wanted, " moves and pressed Z as often, but did not get back ",
           "to the start. Give the stack room for at least ", wanted, " boards.");
}

// The number that follows the word "Pushes" on the screen.
static Integer Pushes(void)
{
    const String word = "Pushes";
    for (Integer i = 0; i < ShapeCount(Now()); i++) {
        TShape shape = ShapeAt(Now(), i);
        for (String rest = shape.text; shape.visible && *rest != '\0'; rest++) {
            Real number[1];
            if (strncasecmp(rest, word, strlen(word)) == 0 && NumbersIn(rest, number, 1) > 0)
                return Round(number[0]);
        }
    }
    FailAt(Now(),
           "there is no count of pushes yet. Write \"Pushes \" and the number on the screen.");
}

static void ExpectPushes(String keys, Integer wanted, String advice)
{
    Press(keys);
    Expect(Pushes() == wanted, "the screen says Pushes ", Pushes(), ", not ", wanted, ". ", advice);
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
    Press(">>>R");
    Expect(Stand(0, 2), "R should still put everything back where it began.");
    Press("Z");
    Expect(Stand(3, 4), "after R, Z does not bring back the board that R swept away. Remember it ",
           "first, and do not empty the stack.");
    Press("Z");
    Expect(Stand(2, 3), "the moves before the restart are forgotten. Z should go on through them.");

    // Enough to fill a stack of a hundred. Any that come too fast for the game do no harm.
    for (Integer i = 0; i < 104; i++) {
        Tap(i % 2 == 0 ? KeyLeft : KeyRight);
        PlayFrames(1);
    }
    Play(0.5);
    Press("RZ");
    Expect(!CrateAt(2, 0), "after a long game, Z does not take R back. Is the stack full?");

    Restart();
    Enter(OnePush, NearCrate);
    Press(">>_Z");
    Expect(Stand(0, 1), "Z has brought back a board of the last level. A new level still needs an ",
           "empty stack.");
}

// Only a game that can undo a restart can be solved while there is something to redo.
static void ExpectNoRedoInNextLevel(void)
{
    Restart();
    Enter(OnePush, NearCrate);
    Press(">>RZ");
    if (!Shows(Now(), "Solved")) return;
    Press("_Y");
    Expect(Stand(0, 1),
           "Y has brought back a board of the last level. A new level empties the second stack.");
}

// Gives how many of the presses moved the player.
static Integer PressOften(String key, Integer times)
{
    Integer moved = 0;
    for (Integer i = 0; i < times; i++) {
        Real before = Hero(Now()).x;
        Press(key);
        moved += Abs(Hero(Now()).x - before) > CellSize / 2;
    }
    return moved;
}

static void ExpectLongRedo(void)
{
    const Integer moves = 24;
    Restart();
    Enter(Corridor, Corridor);
    for (Integer i = 4; i < moves; i += 2) Press("><");
    Press(">>>>");
    Integer undone = PressOften("Z", moves), redone = PressOften("Y", moves);
    Expect(redone == undone && Stand(4, 5), "Z took back ", undone, " moves, and Y played ", redone,
           " again. They should cancel out. Make the second stack as big as the first.");
}

Task(4, "Redo", .runs = 1, .fps = 10)
{
    Enter(Corridor, Corridor);
    Press("Y>>>>ZZZY");
    Expect(Stand(2, 3), "Y does not play again the move that Z has just taken back. Keep undone ",
           "boards on a second stack.");
    Press("^");
    Hold(KeyY);
    PlayFrames(2);
    Release(KeyY);
    Play(0.5);
    Expect(!Stand(2, 3), "after Y and a bump into a wall, the next Y does nothing. Keep every ",
           "undone board until a real move is made.");
    Expect(!Stand(4, 5), "one press of Y should redo one move. Ask KeyPressed, not KeyDown.");
    Press("Y");
    Expect(Stand(4, 5),
           "three times Z and three times Y should cancel out. Keep every undone board.");
    Press("Y");
    Expect(Stand(4, 5), "with nothing left to redo, Y should do nothing.");
    Press("Z");
    Expect(Stand(3, 4), "Z should take back a redone move like any other. Does Y call Remember?");
    Press("<Y");
    Expect(Stand(2, 4), "Y has jumped to an old board after a new move. A move should empty the ",
           "second stack.");
    Press("ZRY");
    Expect(Stand(0, 2),
           "Y has jumped to an old board after R. A restart empties the second stack.");
    ExpectNoRedoInNextLevel();
    ExpectLongRedo();
}
