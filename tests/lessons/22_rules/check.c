// The rules are tried on small boards of the check's own, and the levels by the solver.

#include <pulka/check_rules.h>

static const String Pieces = "P=Player #=Wall *=Crate O=Target @=Crate+Target";
static const String WithStumps = "P=Player *=Crate O=Target S=Stump p=Player+Stump c=Crate+Stump";
static const String WithApples = "P=Player *=Crate O=Target @=Crate+Target A=Apple a=Player+Apple";

enum { ShippedLevels = 6, MostBoards = 100000 };

static void Try(String before, String legend, String moves, String after, String advice);
static Boolean Wins(String board, String legend, String moves);
static Boolean SomeLevelHas(String name);
static void RequireNew(Integer level);
static void RequirePlayable(Integer level);

Basic("The player pushes crates", .runs = 1)
{
    const String advice = "Walking into a crate should push it one cell.";
    Try("P*..O", Pieces, "R", ".P*.O", advice);
    Try("O/./*/P", Pieces, "U", "O/*/P/.", advice);
    Try("P*#.O", Pieces, "R", "P*#.O", "A wall should stop a crate. Are they in the same layer?");
}

Basic("A crate on every target wins", .runs = 1)
{
    Require(!Wins("O*P*O", Pieces, "R"), "The level is won while a target is still empty.");
    Require(Wins("O*P*O", Pieces, "RLL"), "Every target has a crate, but the level is not won.");
}

Task(1, "Crates that scrape", .runs = 1)
{
    UseBoard("O..../...../.*.../...../P.*..", Pieces);
    Moves("R");
    Require(!MadeSound(), "A plain step makes a sound. Only a moving crate should.");
    Moves("R");
    Require(MadeSound(), "The crate slides in silence. Give it a line under SOUNDS.");
    Moves("LUU");
    Require(MadeSound(), "A crate that is pushed up is silent. It should scrape every way.");
}

Task(2, "A level of your own", .runs = 1)
{
    Require(LevelCount() > ShippedLevels, "The game has ", LevelCount(), " levels. Type a seventh ",
            "under LEVELS, with an empty line before and after it.");
    for (Integer level = 1; level <= LevelCount(); level++) {
        RequireNew(level);
        RequirePlayable(level);
    }
}

Task(3, "A stump", .runs = 1)
{
    Require(PuzzleKnows("Stump"), "There is no Stump yet. Begin by drawing one under OBJECTS.");
    Try("PS..*O", WithStumps, "RR", ".SP.*O",
        "The player should step onto a stump and off again. Is it in a lower layer than he is?");
    const String advice = "A stump should stop a crate. Is there a rule for it, below the push?";
    Try("P*.S.O", WithStumps, "RR", ".P*S.O", advice);
    Try("O/S/*/P", WithStumps, "U", "O/S/*/P", advice);
    Try("P*.O/.S..", WithStumps, "R", ".P*O/.S..", "A crate should still slide past a stump.");
    Try("PS*..O", WithStumps, "RR", ".SP*.O", "A crate should still move away from a stump.");
    Require(SomeLevelHas("Stump"), "The stump works. Now give it a letter, and put it in a level.");
}

Task(4, "Apples", .runs = 1)
{
    Require(PuzzleKnows("Apple"), "There is no Apple yet. Begin by drawing one under OBJECTS.");
    const String advice = "The player should step into the apple's cell and eat it in one move.";
    Try("PAA*O", WithApples, "R", ".PA*O", advice);
    Try("O/*/A/P", WithApples, "U", "O/*/P/.", advice);
    Try("P..*O/AA...", WithApples, "RR", "..P*O/AA...",
        "An apple should stay when the player only walks past. Does your rule have its > ?");
    UseBoard("P*A.O", WithApples);
    Moves("R");
    Require(CountCells("Apple") == 1, "A crate has eaten an apple. Only the player should.");
    Require(!Wins("AP*O", WithApples, "R"),
            "The level is won while an apple is left. Add a line under WINCONDITIONS.");
    Require(Wins("AP*O", WithApples, "RLL") && Wins("AP*O", WithApples, "LRR"),
            "The apple is eaten and the crate is home, but the level is not won.");
    Require(SomeLevelHas("Apple"), "Apples work. Now give them a letter, and put one in a level.");
}

// ---- Helpers ----

// Each board has an empty target, so that no move wins by accident.
static void Try(String before, String legend, String moves, String after, String advice)
{
    UseBoard(before, legend);
    Moves(moves);
    Require(BoardIs(after), advice, " From ", before, " the moves ", moves, " should give ", after,
            " but they give ", BoardText());
}

static Boolean Wins(String board, String legend, String moves)
{
    UseBoard(board, legend);
    Moves(moves);
    return LevelIsWon();
}

static Boolean SomeLevelHas(String name)
{
    for (Integer level = 1; level <= LevelCount(); level++) {
        UseLevel(level);
        if (CountCells(name) > 0) return true;
    }
    return false;
}

// A number that differs between levels whose pieces do.
static unsigned Fingerprint(void)
{
    const String names[] = {"Player", "Wall", "Crate", "Target", "Stump", "Apple"};
    unsigned print = (unsigned)BoardColumns();
    for (Integer row = 0; row < BoardRows(); row++) {
        for (Integer column = 0; column < BoardColumns(); column++) {
            for (Integer i = 0; i <= High(names); i++)
                print = print * 31 + (PuzzleKnows(names[i]) && CellHas(column, row, names[i]));
        }
    }
    return print;
}

static void RequireNew(Integer level)
{
    UseLevel(level);
    unsigned print = Fingerprint();
    for (Integer earlier = 1; earlier < level; earlier++) {
        UseLevel(earlier);
        Require(Fingerprint() != print, "Level ", level, " is the same as level ", earlier,
                ". Make it your own.");
    }
}

static void RequirePlayable(Integer level)
{
    UseLevel(level);
    Require(CountCells("Player") > 0, "Level ", level, " has no player. Put a P in it.");
    Require(CountCells("Target") > 0 && CountCells("Crate") >= CountCells("Target"), "Level ",
            level, " needs a target, and a crate for each one.");
    TSolution solution = Solve(level, MostBoards);
    Require(solution.won || solution.gaveUp, "Level ", level, " cannot be won: I tried every way. ",
            "Can the player get behind each crate?");
    Require(solution.gaveUp || solution.moves > 1, "Level ", level, " leaves nothing to do. ",
            "Move the crates further from their targets.");
}
