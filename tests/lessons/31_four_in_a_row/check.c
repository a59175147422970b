// A game is typed as one line of moves, and the board that is shown is compared with those moves.

#include <pulka/check_console.h>
#include <string.h>

enum { Columns = 7, Rows = 6, Cells = Columns * Rows };

#define DRAWN "245622534663746752634115751745124637233171"

static void Start(String moves);
static Boolean ShowsBoard(String moves);
static void RequireBoard(String typed, String moves);
static void RequireWinAtLast(String moves, String how);

Basic("Pieces fall, and four across or upwards win", .runs = 1)
{
    Start("1111112173");
    RequireBoard("1111112173", "111111273");
    TypeLine("q");
    RequireEnd(0);
    RequireWinAtLast("4455667", "across");
    RequireWinAtLast("17172717", "upwards");
}

Task(1, "Diagonals", .runs = 1)
{
    // Both slants, in each corner of the board.
    const String rising[] = {"61241232337444", "2316333112315246447522444", "7657432756617",
                             "376346273745467773265464545"};
    const String falling[] = {"5321412622311", "2763431311777142422122143", "5443755666144",
                              "136525471214316246564572674465"};
    for (Integer i = 0; i <= High(rising); i++) {
        RequireWinAtLast(rising[i], "on a slant that rises to the right");
        RequireWinAtLast(falling[i], "on a slant that falls to the right");
    }
}

Task(2, "A draw", .runs = 1)
{
    // The last gap is at the left, and at the right.
    const String games[] = {DRAWN, "525146252441332232477653756664463531111777"};
    for (Integer i = 0; i <= High(games); i++) {
        char first[Cells] = "";
        memcpy(first, games[i], sizeof first - 1);
        Start(first);
        Require(!HasEnded() && !Says(Reply(), "draw"),
                "The game is over, though there is room for one more piece.");
        TypeLine(games[i] + sizeof first - 1);
        Require(Says(Reply(), "draw") && !Says(Reply(), "x wins|o wins"),
                "The board is full and nobody has four, so the game should say \"Draw\".");
        RequireEnd(0);
    }
    RequireWinAtLast("557353756357262164721166463253473447421112", "with the very last piece");
}

Task(3, "Take it back", .runs = 1)
{
    const struct {
        String typed, moves;
    } games[] = {{"443u", "44"},
                 {"443u5", "445"},
                 {"1275uuu6", "16"},
                 {"4uu35", "35"},
                 {"21111111u", "211111"}};
    for (Integer i = 0; i <= High(games); i++) {
        Start(games[i].typed);
        RequireBoard(games[i].typed, games[i].moves);
    }
    // More moves than the board has cells.
    char typed[2 * Cells + 1] = DRAWN;
    memset(typed + Cells - 1, 'u', Cells - 1);
    Start(Joined(typed, "7654"));
    RequireBoard("41 moves, 41 times u, and 7654", "7654");
}

Task(4, "A robot", .runs = 1)
{
    const String blocks[] = {"253241", "536147", "2141211", "3526247"};
    for (Integer i = 0; i <= High(blocks); i++) {
        String moves = blocks[i];
        char before[20] = "";
        for (Integer k = 0; moves[k + 1]; k++) before[k] = moves[k];
        Start(Joined(before, "r"));
        Require(ShowsBoard(moves), "The rival was about to win in column ", moves + strlen(before),
                ", so the robot should have put one piece there.");
    }
    const String wins[] = {"253245", "3526243", "2315242", "5232625", "55363525"};
    for (Integer i = 0; i <= High(wins); i++) {
        Start(Joined(wins[i], "r"));
        Require(Says(Reply(), strlen(wins[i]) % 2 ? "o wins" : "x wins"),
                "The robot could have won with this move, but it has not.");
    }
    // With nothing at stake: on an empty board, and with the middle or the left full.
    const String quiet[] = {"", "444444", "111111"};
    for (Integer i = 0; i <= High(quiet); i++) {
        Start(Joined(quiet[i], "r7"));
        Boolean moved = false;
        for (Integer column = 1; column <= Columns; column++)
            moved |= column != quiet[i][0] - '0' && ShowsBoard(Joined(quiet[i], column, "7"));
        Require(moved, "After r and 7 there should be one new X from the robot, in a column with "
                       "room, and then an O in column 7.");
    }
}

static void Start(String moves)
{
    static char kept[200]; // Restart frees a joined text
    memcpy(kept, moves, strlen(moves) + 1);
    Restart();
    TypeLine(kept);
}

static Boolean ShowsBoard(String moves)
{
    char wanted[Rows][Columns];
    memset(wanted, '.', sizeof wanted);
    Integer heights[Columns] = {0};
    for (Integer i = 0; moves[i]; i++) {
        Integer column = moves[i] - '1';
        wanted[Rows - ++heights[column]][column] = "XO"[i % 2];
    }
    String shown = BoardIn(Reply(), ".XO", Columns, Rows);
    Require(shown, "No board is shown. It should be six lines, each with seven of . X and O.");
    return memcmp(shown, wanted, sizeof wanted) == 0;
}

static void RequireBoard(String typed, String moves)
{
    Require(ShowsBoard(moves), "After ", typed, " the board should be as it is after the moves ",
            moves, ".");
}

static void RequireWinAtLast(String moves, String how)
{
    char first[Cells] = "";
    size_t count = strlen(moves);
    memcpy(first, moves, count - 1);
    Start(first);
    Require(!HasEnded(), "Nobody has four in a row yet, but the game is over.");
    TypeLine(moves + count - 1);
    String winner = count % 2 ? "X wins" : "O wins";
    Require(Says(Reply(), winner) && !Says(Reply(), "draw"), "There are four in a row, ", how,
            ", so the game should say \"", winner, "\".");
    RequireEnd(0);
}
