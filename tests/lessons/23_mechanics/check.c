// Every mechanic is tried on small boards, each turned to face all four ways.

#include <pulka/check_rules.h>
#include <stdio.h>
#include <string.h>

enum { MostText = 200, MostBoards = 20000 };

// A board before and after one move. R is a step to the right, and is turned with the board.
typedef struct {
    String before, move, after, advice;
    String orAfter; // where the task leaves a choice
} TCase;

#define Case(legend, ...) Try(legend, (TCase){.before = __VA_ARGS__})

static void Try(String legend, TCase test);
static Boolean SomeLevelHasPumpkin(void);

Basic("The garden's mechanics work", .runs = 1)
{
    Case("P=Player *=Crate", "P***.", "R", ".P***",
         "A row of crates should move as one. Is the chain rule below the push?");
    Case("P=Player C=Cart", "CP.", "R", ".CP", "A cart should follow you.");
    Case("P=Player B=Orb", "P.#B.", "R", ".P#.B", "An orb should move from afar.");
    Case("P=Player G=Gnome", "PG.", "R", "GP.", "A gnome should change places with you.");
    Case("P=Player T=Twin", "P./T.", "R", ".P/.T", "The twin should copy your step.");
    Case("P=Player D=Duck", "D..P.", "R", ".D..P", "A duck should come after you.");
    Case("P=Player W=Weed", "WPW", "X", ".P.", "X should pull up the weeds beside you.");
    Case("P=Player Y=Berry", "PY.YY", "R", ".P...", "Three berries in a row should vanish.");
    Case("P=Player %=Drop L=Lily", "P%.%", "R", ".P.L", "Two drops should merge.", ".PL.");
    Case("P=Player M=Player+Stubble s=Stubble", "Pg", "R", ".M", "You should mow the grass.");
    Case("P=Player s=Stubble", "Ps", "R", "Ps", "Stubble should stop you.");
}

Basic("Every level can be won", .runs = 1)
{
    for (Integer level = 1; level <= LevelCount(); level++) {
        TSolution solution = Solve(level, MostBoards);
        Require(solution.won || solution.gaveUp, "Level ", level,
                " cannot be won, whatever the moves. Has the level changed, or a rule it needs?");
    }
}

Task(1, "A train of carts", .runs = 1)
{
    String legend = "P=Player C=Cart";
    Case(legend, "CCP.", "R", ".CCP",
         "Let a cart pull the cart behind it, with a rule below the pull.");
    Case(legend, "CCCCCCCP.", "R", ".CCCCCCCP", "The whole train should follow, however long.");
    Case(legend, "C.CCP.", "R", "C..CCP", "A gap should break the train.");
    Case(legend, "CCP./CC..", "R", ".CCP/CC..", "Carts beside the train should stay.");
    Case(legend, "CCP#", "R", "CCP#", "When you cannot move, the train should wait.");
}

Task(2, "Scare the rabbits", .runs = 1)
{
    String legend = "P=Player R=Rabbit";
    Case(legend, "PR..", "X", "P.R.", "Let X make a rabbit hop one cell away from you.");
    Case(legend, "P......R..", "X", "P.......R.", "A rabbit in line should hop, however far off.");
    Case(legend, ".R.P.R.", "X", "R..P..R",
         "Rabbits on both sides should hop. Did you keep the word action on the right?");
    Case(legend, "P.R.R..", "X", "P..R.R.", "Every rabbit in the line should hop once.");
    Case(legend, "P.R#", "X", "P.R#", "A wall should stop a rabbit.");
    Case(legend, "P../.R./...", "X", "P../.R./...", "A rabbit out of line should stay.");
    Case(legend, ".R.P..R.", "R", ".R..P.R.", "Only X should scare a rabbit.");
}

Task(3, "Water the seeds", .runs = 1)
{
    String legend = "P=Player %=Drop S=Seed F=Flower";
    Case(legend, "P%.S", "R", ".P.F",
         "Let a drop that lands beside a seed be used up, and the seed flower in the same turn.");
    Case(legend, "P%./..S", "R", ".P./..F", "A drop should water a seed at its side, too.");
    Case(legend, "P%..S", "R", ".P%.S", "A drop should not water from afar.");
    Case(legend, "P%.S/S...", "R", ".P.F/S...", "Only the seed beside the drop should flower.");
    Case(legend, "P.S.", "R", ".PS.", "A seed should not flower without a drop.");
}

Task(4, "A pumpkin that rolls", .runs = 1)
{
    Require(PuzzleKnows("Pumpkin"), "Add an object called Pumpkin, and then make it roll.");
    String legend = "P=Player K=Pumpkin *=Crate R=Rabbit";
    String roll = "A pushed pumpkin should roll all the way. Does it keep its mark as it goes?";
    String stop = "A pumpkin should stop at anything solid, and leave it as it is.";
    Case(legend, "PK.........#", "R", ".P........K#", roll, "P.........K#");
    Case(legend, "PK.#.", "R", ".PK#.", stop, "P.K#.");
    Case(legend, "PK...*.", "R", ".P..K*.", stop, "P...K*.");
    Case(legend, "PK...R.", "R", ".P..KR.", stop, "P...KR.");
    Case(legend, "PK...K.", "R", ".P..KK.", stop, "P...KK.");
    Case(legend, "PK#", "R", "PK#", "A pumpkin against a wall should stop you.");
    Case(legend, ".KP.K./..K...", "R", ".K.PK./..K...", "Only a push should start a pumpkin.");
    Case("P=Player *=Crate", "P*..", "R", ".P*.", "A crate should still move just one cell.");
    Require(SomeLevelHasPumpkin(),
            "The pumpkin rolls. Now give it a letter, and put one in the workshop.");
}

// ---- Helpers ----

// Gives the board a quarter turn clockwise.
static void Turn(char rows[])
{
    char old[MostText];
    snprintf(old, sizeof old, "%s", rows);
    Integer width = (Integer)strcspn(old, "/");
    Integer height = ((Integer)strlen(old) + 1) / (width + 1), at = 0;
    for (Integer column = 0; column < width; column++) {
        for (Integer row = height - 1; row >= 0; row--)
            rows[at++] = old[row * (width + 1) + column];
        rows[at++] = '/';
    }
    rows[at - 1] = '\0';
}

static void CopyTurned(char copy[], String rows, Integer turns)
{
    snprintf(copy, MostText, "%s", rows);
    for (Integer i = 0; i < turns; i++) Turn(copy);
}

// Adds a wall below the board and a lawn beyond it, so that no move wins and ends the level.
static void UseUnwinnable(String rows, String legend)
{
    char board[2 * MostText], names[MostText];
    Integer width = (Integer)strcspn(rows, "/");
    snprintf(board, sizeof board, "%s/%.*s/%.*s", rows, width, "################", width,
             "gggggggggggggggg");
    snprintf(names, sizeof names, "%s #=Wall g=Grass", legend);
    UseBoard(board, names);
}

static void TryTurned(TCase test, String legend, Integer turns)
{
    static const String steps[] = {"R", "D", "L", "U"};
    static const String keys[] = {"Right", "Down", "Left", "Up"};
    char before[MostText], after[MostText], orAfter[MostText], found[MostText];
    CopyTurned(before, test.before, turns);
    CopyTurned(after, test.after, turns);
    CopyTurned(orAfter, test.orAfter ? test.orAfter : test.after, turns);
    Boolean action = test.move[0] == 'X';
    UseUnwinnable(before, legend);
    Moves(action ? "X" : steps[turns]);
    snprintf(found, sizeof found, "%.*s", (Integer)strlen(before), BoardText());
    Require(strcmp(found, after) == 0 || strcmp(found, orAfter) == 0, test.advice, " After ",
            action ? "X" : keys[turns], ", the board ", before, " should be ", after, " but it is ",
            found, " (", legend, strchr(before, '#') ? " #=Wall" : "",
            strchr(before, '/') ? "; a / starts a new row)." : ").");
}

static void Try(String legend, TCase test)
{
    for (Integer turns = 0; turns < 4; turns++) TryTurned(test, legend, turns);
}

static Boolean SomeLevelHasPumpkin(void)
{
    for (Integer level = LevelCount(); level >= 1; level--) {
        UseLevel(level);
        if (CountCells("Pumpkin") > 0) return true;
    }
    return false;
}
