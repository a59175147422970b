// Each check shuts one enemy into a small map, and counts the choices that it makes there.

#include <pulka/check.h>
#include <pulka/grid.h>
#include <string.h>

// What an enemy did on the cells that it crossed.
typedef struct {
    Integer open, whims;       // cells with a free way ahead, and turns made on them
    Integer left, right, back; // turns at a wall that had a free way to one side
    Integer deadEnds;          // turns at a wall that had none
    Integer firstWhim, firstBack, firstSideways; // frames, for the messages
} THabits;

static void Enter(String text);
static THabits Study(String file, Integer steps);
static THabits StudySlime(Integer steps);
static Integer BatWhims(Integer steps);
static void MeetSkeleton(void);
static Boolean SkeletonIsNear(void);
static Real SpeedAfter(TKey key, String file);
static Real SpeedIn(String text, TKey key, String file);
static void ExpectFright(String whenItStays);
static void ExpectToCower(void);

Basic("The beetle turns back at a wall", .runs = 3)
{
    Enter("########\n"
          "#H#.1..#\n"
          "###....#\n"
          "########");
    THabits beetle = Study("beetle.png", 12);
    if (beetle.whims + beetle.left + beetle.right > 0)
        FailAt(Max(beetle.firstWhim, beetle.firstSideways), "the beetle has left its line. It ",
               "should walk straight on, and at a wall take the Opposite way.");
}

Basic("The slime picks a way at a wall, and the bat anywhere", .runs = 1, .fps = 15)
{
    THabits slime = StudySlime(100);
    if (slime.left == 0 || slime.right == 0)
        Fail("At a wall the slime never goes ", slime.left == 0 ? "left" : "right",
             ". It should pick among the free ways with Random.");
    Integer whims = 0;
    for (Integer steps = 60; whims == 0 && steps < 1000; steps *= 4) whims = BatWhims(steps);
    if (whims == 0) Fail("The bat never turns before a wall. Now and then it should, by chance.");
}

Basic("The skeleton heads for the hero", .runs = 1, .fps = 15)
{
    MeetSkeleton();
    Play(5);
    for (Integer look = 0; look < 4; look++) {
        Play(1);
        Expect(SkeletonIsNear(), "the skeleton does not keep near the hero. Of its free ways it ",
               "should take the one that ends nearest to him.");
    }
}

Basic("Gems win, and enemies lose", .runs = 1, .fps = 20)
{
    Enter("######\n"
          "#*H.1#\n"
          "######");
    Hold(KeyRight);
    Expect(PlayUntilShown("Game over", 1, 60),
           "the hero keeps running into the beetle, and there is no ",
           "\"Game over\". Does Observe take a life for each touch?");
    Release(KeyRight);
    TapAndWait(KeySpace, 0.2);
    TapAndWait(KeyLeft, 1.2);
    Expect(Shows(Now(), "You win") && !Shows(Now(), "Game over"),
           "Space should start a new game, and taking the last gem should show \"You win\".");
}

Task(1, "A battier bat", .runs = 1, .fps = 15)
{
    // Four and a half standard deviations of the count, either side of 50.
    const Integer least = 38, most = 62;
    Integer whims = BatWhims(480);
    if (whims < least)
        Fail("The bat turns on a whim on about ", whims, " cells out of 100. Raise that to 50.");
    if (whims > most)
        Fail("The bat turns on about ", whims, " cells out of 100, which is too many. Make it 50.");
}

Task(2, "The slime presses on", .runs = 1, .fps = 15)
{
    THabits slime = StudySlime(220);
    if (slime.back > 0)
        FailAt(slime.firstBack, "the slime turns back although a way to the side is free. Leave ",
               "the Opposite way out of its choice, unless there is no other.");
    if (slime.left == 0 || slime.right == 0)
        Fail("The slime always turns the same way. When both sides are free, let Random choose.");
}

Task(3, "The beetle charges", .runs = 1, .fps = 30)
{
    const Real charging = 1.8, calm = 1.2; // times its usual speed
    const String ahead = "#1......................#\n"
                         "#.....................H.#";
    const String west = "#......................1#\n"
                        "#.H.....................#";
    const String behind = "#....1..................#\n"
                          "#H......................#";
    const String hidden = "#1..................#...#\n"
                          "#.....................H.#";
    const String slimy = "#2......................#\n"
                         "#.....................H.#";
    Real usual = SpeedIn(ahead, KeyLeft, "beetle.png");
    Expect(SpeedIn(ahead, KeyUp, "beetle.png") > charging * usual,
           "the hero is straight ahead of the beetle, and it is no faster than when he is in ",
           "another row. Let it go at least twice as fast while it sees him, however far off.");
    Expect(SpeedAfter(KeyDown, "beetle.png") < calm * usual,
           "the hero has stepped aside, but the beetle goes on charging. Let it look again.");
    Expect(
        SpeedIn(west, KeyUp, "beetle.png") > charging * usual,
        "the beetle charges to the right, but not to the left. It should look the way it faces.");
    Expect(SpeedIn(behind, KeyUp, "beetle.png") < calm * usual,
           "the beetle charges with the hero behind its back. It should look the way it faces.");
    Expect(SpeedIn(hidden, KeyUp, "beetle.png") < calm * usual,
           "the beetle sees through a wall. Look along the cells one by one, and stop at a '#'.");
    usual = SpeedIn(slimy, KeyLeft, "slime.png");
    Expect(SpeedIn(slimy, KeyUp, "slime.png") < calm * usual,
           "the slime charges too. Ask whether the walker's mind is Beetle.");
}

Task(4, "The skeleton takes fright", .runs = 2)
{
    RestartAt(RunNumber() == 0 ? 12 : 20);
    MeetSkeleton();
    Play(5);
    Expect(SkeletonIsNear(), "the skeleton runs away before any gem is taken.");
    ExpectFright("the hero has taken a gem, and the skeleton is not impressed. For 4 seconds, let "
                 "it choose the way that ends farthest from him.");
    if (RunNumber() > 0) {
        ExpectToCower();
        return;
    }
    TapAndWait(KeyRight, 0.6); // two gems running give four seconds, not eight
    ExpectFright(
        "the second gem does not scare the skeleton. Every gem should start the 4 seconds.");
    TapAndWait(KeyRight, 0.6);
    TapAndWait(KeySpace, 3.2);
    Expect(SkeletonIsNear(), "the skeleton starts the new game scared. End its fright in NewGame.");
}

// ---- Helpers ----

static const Real CellSize = 32;

static char map[15][25];
static Real originX, originY; // the middle of the top left cell, on the screen

typedef struct {
    Real column, row;
} TPlace;

static TShape Find(String file, Integer frame)
{
    TShape shape = MainSprite(frame, file);
    if (shape.kind == NoShape) FailAt(frame, "I cannot see anybody drawn with ", file, ".");
    return shape;
}

static TPlace PlaceOf(String file, Integer frame)
{
    TShape shape = Find(file, frame);
    return (TPlace){(shape.x - originX) / CellSize, (shape.y - originY) / CellSize};
}

// Starts a fresh game on that map. The hero, standing on his H, shows where the map is drawn.
static void Enter(String text)
{
    StartWith("halls.txt", text);
    memset(map, '#', sizeof map);
    Integer column = 0, row = 0;
    for (Integer i = 0; text[i] != '\0'; i++) {
        if (text[i] == '\n') {
            column = 0;
            row++;
            continue;
        }
        if (text[i] == 'H') {
            originX = Find("hero.png", 0).x - column * CellSize;
            originY = Find("hero.png", 0).y - row * CellSize;
        }
        map[row][column++] = text[i];
    }
}

static Boolean IsFree(Integer column, Integer row)
{
    if (column < 0 || row < 0 || column > High(map[0]) || row > High(map)) return false;
    return map[row][column] != '#';
}

// Adds one choice: an enemy came to a cell by the step `in`, and left it by the step `out`.
static void Note(THabits *habits, TPlace cell, TPlace in, TPlace out, Integer frame)
{
    Integer column = Round(cell.column), row = Round(cell.row);
    Integer dx = Round(in.column), dy = Round(in.row);
    Integer bend = Round(in.column * out.row - in.row * out.column);
    if (IsFree(column + dx, row + dy)) {
        habits->open++;
        Boolean turned = Round(out.column) != dx || Round(out.row) != dy;
        if (turned && habits->whims++ == 0) habits->firstWhim = frame;
    } else if (!IsFree(column + dy, row + dx) && !IsFree(column - dy, row - dx)) {
        habits->deadEnds++;
    } else if (bend == 0) {
        if (habits->back++ == 0) habits->firstBack = frame;
    } else {
        if (habits->left + habits->right == 0) habits->firstSideways = frame;
        habits->left += bend < 0;
        habits->right += bend > 0;
    }
}

// Watches an enemy for so many steps, which must all be on free cells.
static THabits Study(String file, Integer steps)
{
    const Real patience = 3; // seconds on one cell
    THabits habits = {0};
    TPlace cell = {0}, in = {0};
    Integer arrived = 0;
    for (Integer frame = 0, seen = 0; seen < steps; frame++) {
        if (frame > Now()) Play(5);
        TPlace place = PlaceOf(file, frame);
        place = (TPlace){Round(place.column), Round(place.row)};
        TPlace out = {place.column - cell.column, place.row - cell.row};
        if (out.column == 0 && out.row == 0) {
            if (TimeOf(frame) - TimeOf(arrived) < patience) continue;
            FailAt(frame, file, " has stopped for good. Its mind must always answer with a free ",
                   "way, and in a dead end that is the way back.");
        }
        if (!IsFree(Round(place.column), Round(place.row)))
            FailAt(frame, file, " has walked into a wall. Ask CanGo before every step.");
        if (seen++ >= 2) Note(&habits, cell, in, out, frame);
        cell = place;
        in = out;
        arrived = frame;
    }
    return habits;
}

// Every corridor ends at a wall with a way to each side, and one of the two is a dead end.
static THabits StudySlime(Integer steps)
{
    Enter("#######\n"
          "####.##\n"
          "#.2..##\n"
          "##.#.##\n"
          "##....#\n"
          "##.####\n"
          "####H##");
    THabits slime = Study("slime.png", steps);
    if (slime.whims > 0)
        FailAt(slime.firstWhim, "the slime turns although the way ahead is free. It should choose ",
               "only at a wall.");
    return slime;
}

// How many times in 100 the bat turns where it could fly on.
static Integer BatWhims(Integer steps)
{
    Enter("#########\n"
          "#H#.....#\n"
          "###.....#\n"
          "###..3..#\n"
          "###.....#\n"
          "#########");
    THabits bat = Study("bat.png", steps);
    return Round(100.0 * bat.whims / Max(bat.open, 1));
}

// The hero is shut in, to the left of the skeleton's hall.
static void MeetSkeleton(void)
{
    Enter("#########################\n"
          "######...4..............#\n"
          "H****#..................#\n"
          "#########################");
}

static Boolean SkeletonIsNear(void)
{
    return PlaceOf("skeleton.png", Now()).column < 10;
}

// Cells a second, once the hero has taken a step and the enemy has had time to notice.
static Real SpeedAfter(TKey key, String file)
{
    TapAndWait(key, 0.9);
    Integer start = Now();
    Play(0.4);
    Real path = 0;
    for (Integer frame = start; frame < Now(); frame++)
        path += Abs(PlaceOf(file, frame + 1).column - PlaceOf(file, frame).column);
    return path / (TimeOf(Now()) - TimeOf(start));
}

static Real SpeedIn(String text, TKey key, String file)
{
    Enter(text);
    return SpeedAfter(key, file);
}

// Takes the next gem, and expects the skeleton to run away for four seconds and come back.
static void ExpectFright(String whenItStays)
{
    const Real shortest = 3.5, longest = 5.8; // seconds until it is clearly on its way back
    Integer start = Now();
    TapAndWait(KeyRight, 11);
    Real farthest = 0;
    Integer turn = start;
    for (Integer frame = start; frame <= Now(); frame++) {
        Real column = PlaceOf("skeleton.png", frame).column;
        farthest = Max(farthest, column);
        if (column > farthest - 1.2) turn = frame;
    }
    if (farthest < 10) FailAt(FrameAt(TimeOf(start) + 2), whenItStays);
    Real fright = TimeOf(turn) - TimeOf(start);
    if (fright < shortest) FailAt(turn, "the skeleton is back too soon. Scare it for 4 seconds.");
    if (fright > longest)
        FailAt(
            turn, "the skeleton is still scared ", Round(fright), " seconds after the gem. ",
            "Set the time to 4 at each gem, whatever was left, and take dt away in every frame.");
}

// In a short hall, a scared skeleton soon reaches the far end, and has to keep choosing to stay.
static void ExpectToCower(void)
{
    const Real farEnd = 9; // the column
    Enter("###########\n"
          "#####4....#\n"
          "H***#.....#\n"
          "###########");
    TapAndWait(KeyRight, 3);
    TapAndWait(KeyRight, 3.8); // a second gem keeps it scared
    Real farthest = 0;
    for (Integer frame = 0; frame <= Now(); frame++) {
        Real column = PlaceOf("skeleton.png", frame).column;
        farthest = Max(farthest, column);
        if (farthest > farEnd - 0.5 && column < farEnd - 2.5)
            FailAt(frame, "the scared skeleton wanders back towards the hero. On every cell it "
                          "should take the free way that ends farthest from him.");
    }
}
