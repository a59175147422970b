// The check brings lands of its own, with towers standing wherever it needs them. A tower's
// thought is read from where its cannon points.

#include "land.h"

static const String Winding = "\n"
                              ".S>v..>>v\n"
                              "...v..^.v\n"
                              ".v<<..^.C\n"
                              ".>>>>>^..#";
static const String Straight = "S>>>>>>>>>>>>>>>>>>>>>>C\n";
static const String Short = "\n\n\n"
                            "........S>>>>>C\n";
static const String Towers = "....TTTTTTTTTTTT\n";

static Real LookOf(Integer column, Integer row);
static void JudgeMarch(Real fps);
static Real GoldBeforeEnding(void);
static void JudgeAim(Integer column, Integer row);
static void JudgeShots(Real fps);
static void ExpectNothingBuilt(Real x, Real y, String where);
static void ExpectBuilt(Integer column, Integer row);
static void WinWithALifeLost(void);
static void ExpectFreshGameAfter(String ending, Integer towers);

Task(1, "The land", .runs = 1)
{
    Real grass[Rows][Columns];
    Enter("\n\n\n\n\n\n\n\n\n\n\n\n..............S>C", 60);
    for (Integer i = 0; i < Rows * Columns; i++)
        grass[i / Columns][i % Columns] = LookOf(i % Columns, i / Columns);
    Enter(Joined(Winding, "\n\n\n\n\n\n\n\n\n\n\n\n........................#"), 60);
    Expect(Find(Now(), "castle.png", Middle(8), Middle(3), 24).kind != NoShape,
           "there is no castle.png in ", Named(8, 3), ", where my land.txt has its C.");
    for (Integer i = 0; i < Rows * Columns; i++) {
        Integer column = i % Columns, row = i / Columns;
        char letter[] = {land[row][column], 0};
        Expect(strchr(".CS", *letter) || LookOf(column, row) != grass[row][column],
               Named(column, row), " looks the same whether land.txt has grass there or a ", letter,
               ". Draw it in its own cell, whose middle is at (", Middle(column), ", ", Middle(row),
               ").");
    }
}

Task(2, "The slimes march", .runs = 1)
{
    JudgeMarch(30);
    JudgeMarch(75);

    // This road is so long that nobody reaches the castle.
    String lap = ">>>>>>>>>>>>>>>>>>>>>>>>v\nv<<<<<<<<<<<<<<<<<<<<<<<<\n";
    Enter(Joined("S>>>>>>>>>>>>>>>>>>>>>>>v\nv<<<<<<<<<<<<<<<<<<<<<<<<\n", lap, ">>>C"), 20);
    AwaitSlime();
    Play(10);
    Expect(Abs(Count(Now(), "slime.png") - 11) <= 1, "there are ", Count(Now(), "slime.png"),
           " slimes, 10 s after the first came. One should come every second.");
    Play(25);
    Expect(Count(Now(), "slime.png") == 30, Count(Now(), "slime.png"),
           " slimes are on a road that none has reached the end of. There should be 30 in all.");
}

Task(3, "Towers take aim", .runs = 1)
{
    Enter(Joined("\n\n\n", Straight, "\n.......T"), 30);
    JudgeAim(7, 5);
    Enter(Joined("\n.........T\n\n", Straight, "\n\n\n\n\n\n\n\n..T"), 40);
    JudgeAim(9, 1);
}

Task(4, "Towers fire", .runs = 1)
{
    JudgeShots(30);
    JudgeShots(90);
}

Task(5, "Building", .runs = 1)
{
    Enter(Joined("\n\n\n", Straight, "\n\n\n\n\n\n\n\n..T...#"), 30);
    ExpectNothingBuilt(Middle(12), Middle(3), "on the road");
    ExpectNothingBuilt(Middle(0), Middle(3), "on the S");
    ExpectNothingBuilt(Middle(23), Middle(3), "on the castle");
    ExpectNothingBuilt(Middle(6), Middle(12), "on a tree");
    ExpectNothingBuilt(Middle(2), Middle(12), "on a tower");
    ExpectNothingBuilt(400, 580, "below the land");
    ExpectBuilt(24, 16);
    ExpectNothingBuilt(Middle(24), Middle(16), "on a tower that has just been built");
    ExpectBuilt(11, 4);
    ExpectNothingBuilt(Middle(15), Middle(10), "with too little gold");
    Play(14);
    Expect(Counter(Now(), "Gold") > 0, "the tower that was built by the road has earned no gold. "
                                       "It should aim and fire like any other.");
    Enter(Straight, 30);
    Press(KeyG);
    Expect(Counter(Now(), "Gold") == 600, "a press of G has made the gold ", Counter(Now(), "Gold"),
           ". It should add 500 to the 100.");
}

Task(6, "Winning and losing", .runs = 1)
{
    Enter(Short, 20);
    Expect(Counter(Now(), "Lives") == 5, "the game does not start with \"Lives 5\".");
    Click(Middle(20), Middle(14));
    Expect(PlayUntilShown("game over", 1, 20), "nobody defends the castle, and there is no \"Game "
                                               "over\". Each slime that gets in takes a life.");
    Integer arrived = 0;
    for (Integer frame = 1; !HasEnded(frame); frame++) {
        TShape leader = Find(frame - 1, "slime.png", Middle(14), Middle(3), 40);
        arrived += leader.kind != NoShape && SameSlime(frame, leader).kind == NoShape;
        Real lives = Counter(frame, "Lives");
        if (Abs(5 - arrived - lives) > 1 || arrived > 5)
            FailAt(frame, arrived, " slimes have reached the castle, and the game goes on with ",
                   lives, " lives. Each should take one of the 5, and the last ends the game.");
    }
    Expect(arrived >= 4, "the game was over when only ", arrived + 1,
           " slimes had reached the castle. It takes 5.");
    ExpectFreshGameAfter("Game over", 0);

    Enter(Joined("\n", Towers, Towers, "S>>>>>>>>>>>>>>>>>>>C\n", Towers), 20);
    Expect(PlayUntilShown("you win", 2, 50), "36 towers have had 50 s to destroy the slimes, and "
                                             "there is no \"You win\".");
    Expect(GoldBeforeEnding() >= 100 + 29 * 20,
           "\"You win\" shows before all 30 slimes have come. An empty road "
           "is not enough.");
    Expect(GoldBeforeEnding() <= 100 + 30 * 20, "30 slimes have brought ", GoldBeforeEnding() - 100,
           " gold, and should bring 600. Can two towers kill the same slime in one frame?");
    ExpectFreshGameAfter("You win", 36);

    WinWithALifeLost();
}

// ---- Helpers ----

// A number that sums up what is drawn in a cell.
static Real LookOf(Integer column, Integer row)
{
    Real sum = 0;
    ForEachShape (shape, Now(), AnyShape | Texts) {
        Real slack = shape.kind == Texts ? 16 : 10;
        if (Abs(shape.x - Middle(column)) > slack || Abs(shape.y - Middle(row)) > slack) continue;
        sum += shape.visible *
               (shape.kind + shape.color * 1.1 + shape.radius * 1.3 + shape.frame * 1.7 +
                shape.file[0] * 1.9 + (Real)strlen(shape.file) * 2.3);
    }
    return sum;
}

static Boolean IsOnRoad(TShape slime)
{
    Integer column = Floor(slime.x / Cell), row = Floor(slime.y / Cell);
    if (column < 0 || column >= Columns || row < 0 || row >= Rows) return false;
    Real offCentre = Min(Abs(slime.x - Middle(column)), Abs(slime.y - Middle(row)));
    return strchr("S><^vC", land[row][column]) && offCentre < 12;
}

// Follows the first slime from the S to the castle.
static void JudgeMarch(Real fps)
{
    const TShape start = {.x = Middle(1), .y = Middle(1)},
                 castle = {.x = Middle(8), .y = Middle(3)};
    const Real road = 19 * Cell;
    Enter(Winding, fps);
    Integer first = AwaitSlime(), frame = first;
    TShape slime = SlimeNear(first, start, 12), last = slime;
    if (slime.kind == NoShape)
        FailAt(first, "the first slime is not in the middle of ", Named(1, 1),
               ", where my land.txt has its S.");
    for (; slime.kind != NoShape && !HasEnded(frame); slime = SameSlime(++frame, slime)) {
        last = slime;
        Real seconds = TimeOf(frame) - TimeOf(first);
        if (!IsOnRoad(slime))
            FailAt(frame, "the first slime has left the middle of the road, at (", Round(slime.x),
                   ", ", Round(slime.y),
                   "). It should go from the middle of one cell to the middle "
                   "of the next, the way that the arrow says.");
        if (frame == first + Round(fps) && Abs(Between(slime, start) / seconds - 50) > 14)
            FailAt(frame, "the first slime has made ", Round(Between(slime, start) / seconds),
                   " pixels a second, at ", fps,
                   " frames a second. It should make from 40 to 60 "
                   "on any computer.");
        if (seconds > road / 35)
            FailAt(frame, "the first slime is still there, in ",
                   Named(Floor(slime.x / Cell), Floor(slime.y / Cell)),
                   ". It should have reached the castle, and vanished.");
        if (frame == Now()) Play(1);
    }
    if (Between(last, castle) > 40)
        FailAt(frame, "the first slime has vanished, or jumped, before it reached the castle.");
}

// An ending may hide the gold.
static Real GoldBeforeEnding(void)
{
    Integer frame = Now();
    while (frame > 0 && HasEnded(frame)) frame--;
    return Counter(frame, "Gold");
}

// The picture may be a frame behind the numbers, or ahead of them.
static Boolean PointsAt(Integer frame, TShape tower, TShape slime)
{
    TShape before = SameSlime(frame - 1, slime);
    return Abs(TurnBetween(tower.angle, Bearing(tower, slime))) < 0.1 ||
           (before.kind != NoShape && Abs(TurnBetween(tower.angle, Bearing(tower, before))) < 0.1);
}

static const Real Edge = 8; // pixels of doubt about a distance

// The slime that the tower points at, if it was the nearest in range just now; else NoShape.
static TShape FreshTarget(Integer frame, TShape tower)
{
    ForEachSprite (slime, frame, "slime.png") {
        Real gap = Between(slime, tower);
        if (IsReal(slime) && gap < Range + Edge && PointsAt(frame, tower, slime) &&
            SlimeNear(frame, tower, gap - 2 * Edge).kind == NoShape)
            return slime;
    }
    return (TShape){0};
}

// While the first slime comes nearer, and is still out of range.
static void ExpectBlind(Integer first, Integer column, Integer row)
{
    Integer frames = 0;
    for (Integer frame = first + 1; frame <= Now(); frame++) {
        TShape tower = TowerIn(frame, column, row), slime = SlimeNear(frame, tower, INFINITY);
        if (Between(slime, tower) < Range + Edge) return;
        Boolean exact = Abs(TurnBetween(tower.angle, Bearing(tower, slime))) < 0.03;
        frames = exact && tower.angle != TowerIn(frame - 1, column, row).angle ? frames + 1 : 0;
        if (frames == 10)
            FailAt(frame, "the tower follows a slime that is out of range, ",
                   Round(Between(slime, tower)), " pixels away. It should see only ", Range, ".");
    }
}

static void JudgeAim(Integer column, Integer row)
{
    Integer first = AwaitSlime();
    Play(15);
    ExpectBlind(first, column, row);
    TShape target = {0};
    Real idle = 0; // seconds without a target, while there was one to be had
    for (Integer frame = first + 1; frame <= Now() && !HasEnded(frame); frame++) {
        TShape tower = TowerIn(frame, column, row);
        if (tower.kind == NoShape)
            FailAt(frame, "there is no wall_cannon.png in the middle of ", Named(column, row),
                   ", where my land.txt has a T.");
        target = SameSlime(frame, target);
        Real gap = target.kind == NoShape ? INFINITY : Between(target, tower);
        // In the frame of its death, a slime may still be drawn.
        Boolean lives = frame < Now() && SameSlime(frame + 1, target).kind != NoShape;
        if (gap < Range - Edge && lives && !PointsAt(frame, tower, target))
            FailAt(frame, "the tower has turned away from a slime that is alive and in range. It "
                          "should keep its target, and look for another only when Idle.");
        if (gap < Range - Edge) continue;
        TShape fresh = FreshTarget(frame, tower);
        if (fresh.kind != NoShape || gap > Range + Edge) target = fresh;
        Boolean neglects = target.kind == NoShape && SlimeNear(frame, tower, Range - Edge).kind;
        idle = neglects ? idle + DtOf(frame) : 0;
        if (idle > 0.2)
            FailAt(frame, "the tower does not point at the nearest slime, which is ",
                   Round(Between(SlimeNear(frame, tower, Range), tower)),
                   " pixels away. When it has no target in range, it should take the nearest.");
    }
}

// One tower guards the road. Two others are too far off, and should make no difference.
static void JudgeShots(Real fps)
{
    Enter(Joined("\n\n\n", Straight, ".....T\n\n\n\n\n\n\n\n\nT...T"), fps);
    Expect(Counter(Now(), "Gold") == 100, "the game does not start with \"Gold 100\".");
    Integer frame = AwaitSlime(), shots = CountSounds("shot.wav", 0, frame);
    TShape slime = SlimeNear(frame, (TShape){0}, INFINITY);
    Play(9);
    Real lastShot = -1;
    while (slime.kind != NoShape && ++frame < Now() - 1) {
        slime = SameSlime(frame, slime);
        if (CountSounds("shot.wav", frame, frame) == 0) continue;
        shots += CountSounds("shot.wav", frame, frame);
        if (SlimeNear(frame - 1, TowerIn(frame, 5, 4), Range + Edge).kind == NoShape)
            FailAt(frame, "a tower has fired with no slime in its range.");
        if (lastShot >= 0 && Abs(TimeOf(frame) - lastShot - 0.5) > 0.08)
            FailAt(frame, "two shots of one tower are ", Decimals(TimeOf(frame) - lastShot, 2),
                   " s apart, and should be 0.5. Has each tower a clock of its own, run by dt?");
        lastShot = TimeOf(frame);
    }
    Expect(shots > 0, "a slime has come into a tower's range, and no shot.wav has been played.");
    Expect(slime.kind == NoShape, "the first slime is still alive after ", shots,
           " shots. It should take 3. Does the shot wound the real slime, or a copy?");
    if (shots != 3) FailAt(frame, "the first slime has taken ", shots, " shots. It should take 3.");
    if (Counter(frame + 1, "Gold") != 120)
        FailAt(frame + 1, "the screen says \"Gold ", Counter(frame + 1, "Gold"),
               "\" after the first slime's death, and should say 120. Add 20, just once.");
    Expect(CountSounds("shot.wav", frame + 1, Now()) > 0,
           "the tower has not fired since the first slime died. It should find another.");
}

static void ExpectNothingBuilt(Real x, Real y, String where)
{
    Integer before = Now();
    Click(x, y);
    Expect(Count(Now(), "wall_cannon.png") == Count(before, "wall_cannon.png") &&
               Counter(Now(), "Gold") >= Counter(before, "Gold"),
           "a click ", where, " has built a tower, or cost gold. It should do nothing.");
}

static void ExpectBuilt(Integer column, Integer row)
{
    Real gold = Counter(Now(), "Gold");
    Click(Middle(column) + 12, Middle(row) - 12);
    Expect(TowerIn(Now(), column, row).kind != NoShape, "a click on the grass of ",
           Named(column, row), ", with ", gold,
           " gold, has put no tower in the middle of that cell.");
    Expect(Counter(Now(), "Gold") == gold - 50, "a tower has cost ", gold - Counter(Now(), "Gold"),
           " gold. It should cost 50.");
}

// Lines the road with towers, just behind the first slime, so that it gets in and the rest do not.
static void WinWithALifeLost(void)
{
    const Integer behind = 5; // cells
    Enter(Joined("\n\n\n", Straight), 20);
    for (Integer i = 0; i < 4; i++) Press(KeyG);
    Integer frame = AwaitSlime();
    TShape leader = SlimeNear(frame, (TShape){0}, INFINITY);
    for (Integer column = 0; column < 16 && leader.kind != NoShape;) {
        if (leader.x > Middle(column + behind)) {
            Click(Middle(column), Middle(2));
            Click(Middle(column++), Middle(4));
        } else {
            Play(0.2);
        }
        while (frame < Now()) leader = SameSlime(++frame, leader);
    }
    Expect(PlayUntilShown("you win", 2, 55),
           "a slime or two have reached the castle and the rest are dead, but there is no \"You "
           "win\". Those that got in are gone too.");
}

static void ExpectFreshGameAfter(String ending, Integer towers)
{
    Play(1);
    Integer before = Now();
    Play(0.4);
    Expect(Shows(Now(), ending), "\"", ending,
           "\" has gone. It should stay until Space is pressed.");
    Expect(!Shows(Now(), "game over") || !Shows(Now(), "you win"), "both endings show at once.");
    ForEachSprite (slime, Now(), "slime.png")
        Expect(!IsReal(slime) || SlimeNear(before, slime, 8).kind != NoShape,
               "the slimes march on after \"", ending, "\". Move them only while the game is on.");
    Press(KeySpace);
    Expect(!HasEnded(Now()), "\"", ending, "\" is still there after Space. Start a new game.");
    Expect(Count(Now(), "slime.png") <= 1, "the old slimes are still there in the new game.");
    Expect(Count(Now(), "wall_cannon.png") == towers, "the new game has ",
           Count(Now(), "wall_cannon.png"), " towers, and land.txt has ", towers,
           ". Those built in the last game should be gone.");
    Expect(Counter(Now(), "Gold") == 100 && Counter(Now(), "Lives") == 5,
           "the new game does not start with \"Gold 100\" and \"Lives 5\".");
    Play(1.5);
    Expect(Count(Now(), "slime.png") <= 3,
           "the new game's slimes come all at once. Reset the timer.");
    AwaitSlime();
}
