// Each check brings a small map, gives orders with the mouse, and tells the units by their
// pictures: blue ones have the even frames.

#include <pulka/check.h>
#include <string.h>

enum { Cell = 32, MostUnits = 64 };

typedef struct {
    Integer count;
    TShape item[MostUnits];
} TUnits;

static const String Worker = "worker.png";
static const String Soldier = "soldier.png";

// Most of these maps shut the red castle away in the trees, so that it cannot interfere.
static const String WallMap = "......#......#######R\n"
                              ".ss...#......#######.\n"
                              ".ss...#......########\n"
                              "......#......########\n"
                              ".............########\n"
                              ".............########\n"
                              ".s.........B.########\n"
                              ".............########\n";

// The red soldier is on an island: it can be seen, but it cannot chase anybody.
static const String IslandMap = "............~~~#######R\n"
                                ".B..w.......~S~#######.\n"
                                "...........G~~~########\n"
                                "....s..........########\n"
                                "...............########\n";

static TShape CellAt(Integer column, Integer row);
static TUnits FindBlue(Integer frame, String file);
static Real GapTo(Integer frame, String file, TShape spot);
static Boolean Arrives(String file, TShape spot, Real near, Real seconds);
static Real NumberBeside(Integer frame, String word);
static void Select(TShape from, TShape to);
static void SelectAll(void);
static void RightClick(TShape spot);
static Real FirstSack(void);
static Real MovedSince(Integer frame, String file, TShape spot);
static void HealSoldier(void);
static void HealWorkers(void);
static void ScareWorker(TShape place, String doing);
static void ScareRedWorker(void);

Basic("Selected units walk round a wall and keep apart", .runs = 2)
{
    const Real crowd = 70, elbowRoom = 10; // pixels
    TShape goal = CellAt(9, 1);
    StartWith("map.txt", WallMap);
    Select(CellAt(3, 3), CellAt(0, 0));
    RightClick(goal);
    Play(2);
    Expect(GapTo(Now(), Soldier, CellAt(1, 6)) < elbowRoom,
           "a soldier outside the box has left its place. Orders are for selected units only.");
    Arrives(Soldier, goal, Cell, 12);
    Play(2.5);
    TUnits units = FindBlue(Now(), Soldier);
    Integer arrived = 0;
    for (Integer i = 0; i < units.count; i++) {
        if (Between(units.item[i], goal) < crowd) arrived++;
        for (Integer j = 0; j < i; j++)
            Expect(Between(units.item[i], units.item[j]) > elbowRoom,
                   "two soldiers stand on one spot. Does Observe call MakeRoom?");
    }
    Expect(arrived == 4, arrived, " of the 4 soldiers that I sent behind a wall got there. ",
           "Does Walk follow the distance map?");
}

Basic("Workers bring gold, and gold buys units", .runs = 1)
{
    FirstSack();
    Real before = NumberBeside(Now(), "Gold");
    Press(KeyS);
    Expect(FindBlue(Now(), Soldier).count == 1,
           "S has not built one soldier. Does ReadOrders call Build?");
    Expect(NumberBeside(Now(), "Gold") < before, "the soldier was free. Does Build take its cost?");
}

Basic("Soldiers fight by themselves, and win", .runs = 1, .fps = 15)
{
    StartWith("map.txt", "...............\n"
                         ".......sss.....\n"
                         ".B.....sss.S.R.\n"
                         ".......sss.....\n"
                         "...............\n");
    Expect(PlayUntilShown("Victory", 2, TimeOf(Now()) + 40),
           "nine soldiers near the red castle have not won. ",
           "Does LookAround set their thoughts, and does Hit take health away?");
    Press(KeySpace);
    Expect(!Shows(Now(), "Victory"), "Space has not started a new game. Look at NewGame.");
}

Basic("The opponent gathers, builds and attacks", .runs = 1, .fps = 10)
{
    StartWith("map.txt", "..............WWW.\n"
                         ".B..........R.WWG.\n"
                         "..............WWW.\n"
                         "..................\n");
    Expect(PlayUntilShown("Defeat", 2, TimeOf(Now()) + 180),
           "the undefended blue castle still stands. ",
           "Does PlayOpponent send workers to the mine and soldiers to attack?");
}

Task(1, "Bigger sacks", .runs = 1)
{
    const Real least = 15;
    Real sack = FirstSack();
    Expect(sack >= least, "a worker brings home ", sack, " gold. Let its sack hold ", least,
           " or more.");
}

Task(2, "Halt", .runs = 2)
{
    const Real still = 5; // pixels
    StartWith("map.txt", ".s..........#######R\n"
                         "............#######.\n"
                         ".s..........########\n"
                         "............########\n"
                         ".w.......G..########\n"
                         "............########\n"
                         ".s..........########\n"
                         "............########\n"
                         ".s..........########\n"
                         "...........B########\n");
    const Integer orders[][2] = {{9, 0}, {9, 2}, {9, 4}, {19, 0}, {9, 8}};
    for (Integer i = 0; i <= High(orders); i++) {
        Select(CellAt(1, 2 * i), CellAt(1, 2 * i));
        RightClick(CellAt(orders[i][0], orders[i][1]));
    }
    Select(CellAt(0, 0), CellAt(11, 6));
    Press(KeyH);
    Integer halt = Now();
    Play(0.7);
    Real first = MovedSince(halt, Soldier, CellAt(2, 0));
    Real second = MovedSince(halt, Soldier, CellAt(2, 2));
    Expect(Min(first, second) < still, "the selected soldiers march on after H. Make each one ",
           "Idle: the unit itself, not a copy of it.");
    Expect(Max(first, second) < still, "H has stopped only one of the selected soldiers. ",
           "Let the loop go through all the units.");
    Expect(MovedSince(halt, Worker, CellAt(2, 4)) < still,
           "a selected worker still heads for the mine. H should stop it whatever its thought.");
    Expect(MovedSince(halt, Soldier, CellAt(2, 6)) < still,
           "a selected soldier goes on with its attack. H should stop it whatever its thought.");
    Expect(MovedSince(halt, Soldier, CellAt(2, 8)) > still,
           "H has also stopped a soldier that was not selected. Ask each unit whether it is.");
    SelectAll();
    RightClick(CellAt(9, 2));
    Play(0.7);
    Expect(MovedSince(halt, Soldier, CellAt(2, 0)) > still,
           "a halted soldier ignores the next order. H should only set its thought to Idle.");
}

Task(3, "The castle heals", .runs = 1, .fps = 20)
{
    HealSoldier();
    HealWorkers();
}

Task(4, "Workers run for home", .runs = 1, .fps = 20)
{
    TShape lookout = CellAt(11, 0);
    StartWith("map.txt", IslandMap);
    Select(CellAt(4, 1), CellAt(4, 1));
    ScareWorker(lookout, "dawdling");
    ScareWorker(CellAt(11, 2), "digging");

    Select(CellAt(4, 3), CellAt(4, 3));
    RightClick(lookout);
    Expect(Arrives(Soldier, lookout, Cell, 10),
           "a blue soldier runs from the enemy too. Only a Worker should flee.");
    ScareRedWorker();
}

// ---- Helpers ----

static TShape CellAt(Integer column, Integer row)
{
    return (TShape){.x = (column + 0.5) * Cell, .y = (row + 0.5) * Cell};
}

enum { BlueTeam, RedTeam };

static Boolean IsUnitOf(Integer team, TShape shape)
{
    return shape.frame % 2 == team && shape.opacity > 0.9 && shape.radius > 0;
}

static TUnits FindBlue(Integer frame, String file)
{
    TUnits units = {0};
    ForEachSprite (shape, frame, file)
        if (IsUnitOf(BlueTeam, shape) && units.count < MostUnits) units.item[units.count++] = shape;
    return units;
}

static TShape NearestBlue(Integer frame, String file, TShape to)
{
    TUnits units = FindBlue(frame, file);
    if (units.count == 0)
        FailAt(frame, "I cannot see a blue ", file, ". Is it drawn, and still alive?");
    TShape nearest = units.item[0];
    for (Integer i = 1; i < units.count; i++)
        if (Between(units.item[i], to) < Between(nearest, to)) nearest = units.item[i];
    return nearest;
}

// How far the nearest blue unit with that picture is from the spot.
static Real GapTo(Integer frame, String file, TShape spot)
{
    return Between(NearestBlue(frame, file, spot), spot);
}

// How far the nearest red worker is from the spot.
static Real RedWorkerGap(TShape spot)
{
    Real gap = INFINITY;
    ForEachSprite (shape, Now(), Worker)
        if (IsUnitOf(RedTeam, shape)) gap = Min(gap, Between(shape, spot));
    return gap;
}

// Plays until a blue unit is that near to the spot; false if none has come in the time given.
static Boolean Arrives(String file, TShape spot, Real near, Real seconds)
{
    Real giveUp = TimeOf(Now()) + seconds;
    while (GapTo(Now(), file, spot) > near && TimeOf(Now()) < giveUp) Play(0.3);
    return GapTo(Now(), file, spot) <= near;
}

// The first number of the first text that has the word, whether it stands before it or after.
static Real NumberBeside(Integer frame, String word)
{
    ForEachShape (shape, frame, Texts) {
        Real number = 0;
        if (strstr(shape.text, word) && NumbersIn(shape.text, &number, 1) > 0) return number;
    }
    FailAt(frame, "I cannot find \"", word, "\" and its number. Does DrawPanel still write them?");
}

static void Select(TShape from, TShape to)
{
    MoveMouse(from.x, from.y);
    Hold(MouseLeft);
    PlayFrames(1);
    MoveMouse(to.x, to.y);
    PlayFrames(1);
    Release(MouseLeft);
    PlayFrames(2);
}

static void SelectAll(void)
{
    Select(CellAt(0, 0), CellAt(24, 16));
}

static void RightClick(TShape spot)
{
    MoveMouse(spot.x, spot.y);
    Press(MouseRight);
}

static const String MineMap = "........############R\n"
                              ".B.w.G..############.\n"
                              "........#############\n"
                              "........#############\n";

// Sends the worker of MineMap to dig; gives the gold of its first sack.
static Real FirstSack(void)
{
    const Real longestTrip = 15;
    StartWith("map.txt", MineMap);
    Real before = NumberBeside(Now(), "Gold");
    SelectAll();
    RightClick(CellAt(5, 1));
    while (NumberBeside(Now(), "Gold") == before && TimeOf(Now()) < longestTrip) Play(0.5);
    Expect(NumberBeside(Now(), "Gold") > before,
           "the worker that I sent to the mine has brought no gold. Look at case Gather in Act.");
    return NumberBeside(Now(), "Gold") - before;
}

// How far the blue unit that was nearest to the spot has gone since that frame.
static Real MovedSince(Integer frame, String file, TShape spot)
{
    return GapTo(Now(), file, NearestBlue(frame, file, spot));
}

static Real HealthOf(TShape unit)
{
    Select(unit, unit);
    return NumberBeside(Now(), "Health");
}

// Lets two soldiers beat one, and selects the more wounded of the two.
static void SelectWounded(void)
{
    const Real longestFight = 20;
    while (CountSprites(Now(), Soldier) > 2 && TimeOf(Now()) < longestFight) Play(1);
    TUnits units = FindBlue(Now(), Soldier);
    Expect(units.count == 2, "two blue soldiers should both outlive one red.");
    Real first = HealthOf(units.item[0]);
    if (HealthOf(units.item[1]) > first) Select(units.item[0], units.item[0]);
}

// Walks the selected soldier to that distance from the castle.
static void StandAt(TShape castle, Real gap)
{
    TShape spot = {.x = castle.x + gap, .y = castle.y};
    RightClick(spot);
    Expect(Arrives(Soldier, spot, 12, 10), "the wounded soldier does not go where I send it.");
}

static void HealSoldier(void)
{
    const Real rate = 5, outside = 106, inside = 80; // it stops a few pixels short of each
    TShape castle = CellAt(1, 1), byRedCastle = {.x = 12 * Cell - 4, .y = 1.5 * Cell};
    StartWith("map.txt", "......s.....####\n"
                         ".B......S...##R#\n"
                         "......s.....##.#\n");
    Real full = HealthOf(CellAt(6, 0));
    SelectWounded();
    Real wounded = NumberBeside(Now(), "Health");
    RightClick(byRedCastle);
    Arrives(Soldier, byRedCastle, 12, 10);
    Play(1.2);
    Expect(NumberBeside(Now(), "Health") <= wounded,
           "a blue soldier heals by the red castle, far "
           "from home. Heal it only within 100 pixels of its own castle.");
    StandAt(castle, outside);
    Play(1.2);
    Expect(wounded < full && NumberBeside(Now(), "Health") <= wounded,
           "a soldier heals far from home. Heal it only within 100 pixels of its own castle.");

    Integer frame = Now();
    StandAt(castle, inside);
    Play((full - wounded) / rate + 2);
    Real health = NumberBeside(Now(), "Health");
    Expect(health > wounded, "a soldier beside its castle still has ", health, " health out of ",
           full, ". Write Heal with a pointer to the unit, and call it in every frame.");
    Expect(health <= full, "the soldier has ", health, " health, and a new one has only ", full,
           ". Stop at the health in Rules.");
    Expect(health == full, "the soldier has healed only to ", health, " out of ", full,
           ". It should gain ", rate, " * dt in each frame, until it is as good as new.");

    while (NumberBeside(frame, "Health") <= wounded) frame++;
    Real start = TimeOf(frame);
    while (NumberBeside(frame, "Health") < full) frame++;
    Real took = TimeOf(frame) - start;
    Expect(took > 0.8 * (full - wounded) / rate - 1, "the soldier got back ", full - wounded,
           " health in just ", Decimals(took, 1), " s. Add ", rate, " * dt in each frame.");
}

// Two blue workers each set about a red one. The upper one is at home, so it should last longer.
static void HealWorkers(void)
{
    const Real longestFight = 40;
    const TShape atHome = CellAt(9, 0), away = CellAt(2, 5);
    StartWith("map.txt", "........wW.R#\n"
                         "..........#.#\n"
                         "..........###\n"
                         "w............\n"
                         ".............\n"
                         "BwW..........\n");
    Real full = HealthOf(CellAt(0, 3));
    Select(CellAt(8, 0), CellAt(8, 0));
    RightClick(atHome);
    Select(CellAt(1, 5), CellAt(1, 5));
    RightClick(away);
    while (RedWorkerGap(away) < Cell && TimeOf(Now()) < longestFight) Play(1);
    Play(1);
    Expect(HealthOf(CellAt(0, 3)) <= full, "a worker has more health than when it was new. ",
           "Each kind has its own limit in Rules.");
    Expect(RedWorkerGap(atHome) < Cell, "a red worker does not heal by the red castle. ",
           "Each unit's own castle is number castles[unit->team].");
}

// Sends the worker into sight of the island, and expects it to run home empty-handed.
static void ScareWorker(TShape place, String doing)
{
    const Real sight = 120, slack = 25, home = 75;
    TShape castle = CellAt(1, 1), enemy = CellAt(13, 1);
    Real gold = NumberBeside(Now(), "Gold");
    RightClick(place);
    Expect(Arrives(Worker, enemy, sight + slack, 12), "the worker does not go where I send it, ",
           "though no enemy is near. It should flee only from enemy soldiers within Sight, and "
           "obey orders again once it is home.");
    Play(1.5);
    Expect(GapTo(Now(), Worker, enemy) > sight - 10, "a worker is calmly ", doing,
           " in sight of a red soldier. Give it the thought Flee, and let Act walk it home.");
    Expect(Arrives(Worker, castle, home, 10), "the frightened worker has not got home. ",
           "It should run all the way to its own castle, also when the enemy is out of sight.");
    Play(1.5);
    Expect(NumberBeside(Now(), "Gold") <= gold && GapTo(Now(), Worker, castle) < home,
           "the worker has gone on with its job. It should wait at home for orders.");
}

static void ScareRedWorker(void)
{
    StartWith("map.txt", "..~~~.......\n"
                         "B.~s~.W....R\n"
                         "..~~~.......\n");
    Play(3.5);
    Expect(RedWorkerGap(CellAt(3, 1)) > 5 * Cell,
           "a red worker does not run home from a blue "
           "soldier. Use EnemyOf(unit) and castles[unit->team], which suit both teams.");
}
