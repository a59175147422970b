// The work is read from the lesson's Watch lines. S starts a small battle, and B a big one.

#include <pulka/check.h>
#include <string.h>

static const String Soldier = "tiny_soldier.png";

// How the rectangles of the latest frame fit its soldiers, in cells.
typedef struct {
    Integer right, missing, extra;
} TFit;

static Integer TapAndPlay(TKey key, Integer frames);
static Real AverageAfter(TKey key, Integer frames);
static Integer SoldiersWithin(Integer frame, Real x, Real y, Real radius);
static Integer Throw(TKey battle, Real x, Real y);
static Integer ThrowAndCount(TKey battle, Real x, Real y);
static void ExpectWorstSince(Integer start);
static Real CellSize(void);
static TFit Fit(void);
static void ExpectNoGrid(void);

Basic("The grid saves most of the comparisons", .runs = 1, .fps = 60)
{
    const Real leastSaving = 3;
    Real withGrid = AverageAfter(KeyS, 12);
    Real allPairs = AverageAfter(KeyG, 12);
    Expect(withGrid > 0, "no comparisons are counted. Compare should add 1 to comparisons.");
    Expect(withGrid * leastSaving < allPairs, "a frame takes ", Round(withGrid),
           " comparisons, and after G it takes ", Round(allPairs),
           ". With the grid on, a soldier should look only at the cells around it.");
}

Basic("The armies meet and fight", .runs = 1, .fps = 30)
{
    const Integer longestWait = 10; // seconds
    TapAndPlay(KeyS, 1);
    Integer soldiers = CountSprites(0, Soldier);
    Expect(soldiers > 0, "there are no soldiers. Each should be drawn as ", Soldier, ".");
    while (CountSprites(Now(), Soldier) >= soldiers) {
        Expect(TimeOf(Now()) < longestWait, "nobody has fallen yet. Does FillGrid put each soldier "
                                            "into the cell where its foes will look for it?");
        Play(1);
    }
}

Task(1, "Half the work", .runs = 1, .fps = 60)
{
    const Real fewestTurns = 11.4, mostTurns = 33; // 12 and 30, give or take some rounding
    Tap(KeyG);                                     // with all pairs, every look costs the same
    Real inTurns = AverageAfter(KeyS, 60);
    Tap(KeyT);
    Real turns = AverageAfter(KeyS, 1) / Max(inTurns, 1.0);
    if (turns < fewestTurns)
        Fail("A soldier looks around once in ", Round(turns),
             " frames. Make that 12 frames or more: see Turns.");
    if (turns > mostTurns)
        Fail("A soldier looks around only once in about ", Round(turns),
             " frames, and walks past its foes. Keep Turns at 30 or under.");
}

Task(2, "The worst frame", .runs = 1, .fps = 60)
{
    const TKey battles[] = {KeyS, KeyB};
    Integer start = TapAndPlay(KeyS, 4);
    for (Integer i = 0; i <= High(battles); i++) {
        const TKey slowerThenFaster[] = {KeyT, KeyG, KeyT, KeyG};
        for (Integer k = 0; k <= High(slowerThenFaster); k++) TapAndPlay(slowerThenFaster[k], 2);
        ExpectWorstSince(start);
        start = TapAndPlay(battles[i], 3);
    }
    ExpectWorstSince(start);
}

Task(3, "See the grid", .runs = 1, .fps = 60)
{
    TapAndPlay(KeyS, 3);
    ExpectNoGrid();
    Hold(KeySpace);
    for (Integer look = 0; look < 2; look++) {
        Play(0.3);
        TFit fit = Fit();
        Expect(fit.right + fit.extra > 0,
               "Space is held, and no cell has a rectangle on it. A cell's corner is at "
               "column * CellSize, row * CellSize, and it is CellSize wide and high. Draw after "
               "ClearScreen; and if you use Fade, remember that 3 / 12 is 0 for Integers.");
        Expect(fit.missing == 0, fit.missing,
               " cells with soldiers have no rectangle. One soldier "
               "is enough; and x comes from the column, y from the row.");
        Expect(fit.extra == 0, fit.extra,
               " empty cells have a rectangle. Draw one only where the count is above 0.");
    }
    Release(KeySpace);
    PlayFrames(2);
    ExpectNoGrid();
}

Task(4, "The stone asks the grid", .runs = 1, .fps = 20)
{
    // Between them, these two blasts reach well into their outermost cells on every side.
    const Real targets[][2] = {{600.5, 200.5}, {167.5, 327.5}};
    const Real slack = 3; // cells round the blast that may be searched as well
    for (Integer i = 0; i <= High(targets); i++) {
        Real x = targets[i][0], y = targets[i][1];
        Integer fallen = ThrowAndCount(KeyB, x, y);
        Real tried = WatchedNow("stone comparisons");
        Real reach = (WatchedNow("blast radius") + slack * CellSize()) * sqrt(2);
        Expect(tried <= SoldiersWithin(Now() - 1, x, y, reach), "the stone made ", tried,
               " comparisons to hit ", fallen,
               " soldiers. Start the count at 0, and try only the "
               "cells near the stone, as LookAtNeighbours does.");
        Expect(tried >= fallen, "the stone hit ", fallen, " soldiers, but counted ", tried,
               " comparisons. Let Crush do the comparing: it keeps the count.");
    }
    // A cell beyond the grid stops the game with a range error, which fails the check.
    Throw(KeyS, 1, 1);
    Throw(KeyS, ScreenWidth - 1, ScreenHeight - 1);
}

// ---- Helpers ----

enum { SmallestCell = 4, MostNumbers = 4 };
enum { MostRows = ScreenHeight / SmallestCell + 1, MostColumns = ScreenWidth / SmallestCell + 1 };

// One yes or no for each cell of the game's grid.
typedef struct {
    Boolean at[MostRows][MostColumns];
} TCells;

static Real Comparisons(Integer frame)
{
    return WatchedNumber(frame, "comparisons");
}

// Gives the first of those frames.
static Integer TapAndPlay(TKey key, Integer frames)
{
    Integer first = Now() + 1;
    Tap(key);
    PlayFrames(frames);
    return first;
}

static Real AverageAfter(TKey key, Integer frames)
{
    Real sum = 0;
    for (Integer frame = TapAndPlay(key, frames); frame <= Now(); frame++)
        sum += Comparisons(frame);
    return sum / frames;
}

static Boolean IsSoldier(TShape shape)
{
    return strcmp(shape.file, Soldier) == 0;
}

static Integer SoldiersWithin(Integer frame, Real x, Real y, Real radius)
{
    Integer count = 0;
    ForEachSprite (shape, frame, Soldier)
        if (DistanceTo(shape, x, y) < radius) count++;
    return count;
}

// Starts a new battle with a throw, so that the stone lands early. Gives the frame of the landing.
static Integer Throw(TKey battle, Real x, Real y)
{
    const Real longestFlight = 1.2;
    MoveMouse(x, y);
    Integer start = TapAndPlay(battle, 1);
    TapAndPlay(MouseLeft, 1);
    while (CountSounds("explosion.wav", Now(), Now()) == 0) {
        Expect(TimeOf(Now()) < TimeOf(start) + longestFlight,
               "no stone has landed. A left click should throw one, and LandStone should play "
               "explosion.wav.");
        PlayFrames(1);
    }
    return Now();
}

// Throws at soldiers who are far from any fight. Gives how many fell.
static Integer ThrowAndCount(TKey battle, Real x, Real y)
{
    const Real rounding = 0.01;
    const Real step = 3; // the furthest that a soldier goes in a frame
    Integer landing = Throw(battle, x, y);
    Real radius = WatchedNumber(landing, "blast radius");
    Integer fallen = CountSprites(landing - 1, Soldier) - CountSprites(landing, Soldier);
    // The stone may land before the soldiers take that frame's step, or after it.
    Integer under = SoldiersWithin(landing - 1, x, y, radius - rounding);
    Integer spared = SoldiersWithin(landing, x, y, radius - rounding);
    Expect(fallen >= under || spared == 0, "the stone came down on ", under, " soldiers, but ",
           fallen,
           " fell. Does Crush get everybody in every cell that the blast reaches, the last "
           "row and column too?");
    Expect(fallen <= SoldiersWithin(landing - 1, x, y, radius + step), "the stone came down on ",
           under, " soldiers, but ", fallen,
           " fell. The blast is round: let Crush measure the "
           "Distance.");
    return fallen;
}

static Real NearestNumber(const Real numbers[], Integer count, Real to)
{
    Real nearest = numbers[0];
    for (Integer i = 1; i < count; i++)
        if (Abs(numbers[i] - to) < Abs(nearest - to)) nearest = numbers[i];
    return nearest;
}

// Of the numbers that follow "Worst", the one that is nearest to the expected record.
static Real ShownWorst(Integer frame, Real expected)
{
    ForEachShape (shape, frame, Texts) {
        if (!shape.visible) continue;
        const String spellings[] = {"Worst", "worst", "WORST"};
        for (Integer k = 0; k <= High(spellings); k++) {
            String word = strstr(shape.text, spellings[k]);
            Real numbers[MostNumbers];
            Integer count = word != NULL ? NumbersIn(word, numbers, MostNumbers) : 0;
            if (count > 0) return NearestNumber(numbers, count, expected);
        }
    }
    FailAt(frame, "there is no record on the screen yet. Write \"Worst \" and the highest value "
                  "that comparisons has had.");
}

// The text may be a frame behind the count.
static void ExpectWorstSince(Integer start)
{
    Real worst = Comparisons(start);
    for (Integer frame = start + 1; frame <= Now(); frame++) {
        Real before = worst;
        worst = Max(worst, Comparisons(frame));
        Real shown = ShownWorst(frame, before);
        if (shown < before)
            FailAt(frame, "Worst says ", shown, ", but a frame has taken ", before,
                   ". Keep the record in a global variable, and raise it after LetSomeThink.");
        if (shown > worst)
            FailAt(
                frame, "Worst says ", shown, ", but no frame of this battle took more than ", worst,
                start > 0
                    ? ". Set the record back to 0 in NewGame, and raise it only after LetSomeThink."
                    : ". Keep the highest count, not the sum.");
    }
}

static Real CellSize(void)
{
    return Max(WatchedNow("cell size"), SmallestCell);
}

static Boolean IsOnCell(TShape shape)
{
    const Real slack = 1.1; // for a thin gap between the rectangles
    Real size = CellSize();
    return shape.kind == Rectangles && shape.opacity > 0 && shape.radius < size / 2 + slack &&
           Abs(fmod(shape.x, size) - size / 2) < slack &&
           Abs(fmod(shape.y, size) - size / 2) < slack;
}

static TCells CellsWith(Integer frame, Boolean (*wanted)(TShape))
{
    TCells cells = {0};
    Real size = CellSize();
    ForEachShape (shape, frame, AnyKind) {
        if (!shape.visible || !wanted(shape)) continue;
        Integer row = Clamp(Floor(shape.y / size), 0, MostRows - 1);
        Integer column = Clamp(Floor(shape.x / size), 0, MostColumns - 1);
        cells.at[row][column] = true;
    }
    return cells;
}

// The grid may have been filled before the soldiers' latest step, or after it.
static TFit Fit(void)
{
    TCells before = CellsWith(Now() - 1, IsSoldier);
    TCells after = CellsWith(Now(), IsSoldier);
    TCells marked = CellsWith(Now(), IsOnCell);
    TCells scenery = CellsWith(0, IsOnCell);
    TFit fit = {0};
    for (Integer row = 0; row < MostRows; row++) {
        for (Integer column = 0; column < MostColumns; column++) {
            Integer occupied = before.at[row][column] + after.at[row][column];
            Boolean isMarked = marked.at[row][column];
            if (isMarked && occupied > 0) fit.right++;
            if (!isMarked && occupied == 2) fit.missing++;
            if (isMarked && occupied == 0 && !scenery.at[row][column]) fit.extra++;
        }
    }
    return fit;
}

static void ExpectNoGrid(void)
{
    TFit fit = Fit();
    Expect(fit.right <= fit.missing,
           "the cells show while Space is up. Draw them only if KeyDown(KeySpace).");
}
