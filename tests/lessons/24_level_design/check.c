// The solver judges the levels. Its verdict means something only under the lesson's own rules, so
// Predict states those again, and the game has to agree with it.

#include <pulka/check_rules.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Boolean won, gaveUp;
    Integer moves, shoves, rafts;
} TMeasure;

typedef struct {
    String crates;
    Integer leastCrates, mostCrates, mostCells, leastMoves, leastShoves;
} TBrief;

static TMeasure Measure(Integer level);
static TMeasure MeasureMended(Integer level);
static void RequireOwnLevel(TBrief brief);

Basic("The rules are those of Penguin Post", .runs = 1)
{
    for (Integer level = 1; level <= 2; level++)
        Require(Measure(level).won, "Level ", level, " can no longer be won. Has it changed?");
}

Task(1, "Close the shortcut", .runs = 1)
{
    TMeasure found = MeasureMended(3);
    Require(found.won, "Level 3 cannot be won now. Leave a way across the water.");
    Require(found.rafts > 0, "Level 3 can be won in ", found.moves,
            " moves without a raft. Watch the solver, and wall up its shortcut.");
}

Task(2, "Mend the impossible level", .runs = 1)
{
    TMeasure found = MeasureMended(4);
    Require(found.won, "Level 4 cannot be won yet. Which wall keeps the crates from a cross?");
    Require(found.moves >= 15, "Level 4 can now be won, but in only ", found.moves,
            " moves. Find a change that leaves it needing 15 or more.");
}

Task(3, "One crate, twenty moves", .runs = 1)
{
    RequireOwnLevel((TBrief){"one crate", .leastCrates = 1, .mostCrates = 1, .mostCells = 25,
                             .leastMoves = 20, .leastShoves = 3});
}

Task(4, "The grand finale", .runs = 1)
{
    RequireOwnLevel((TBrief){"two or three crates", .leastCrates = 2, .mostCrates = 3,
                             .mostCells = 30, .leastMoves = 35, .leastShoves = 6});
}

// ---- Helpers ----

enum { MostSide = 40, MostBoards = 300000, Wanderings = 300 };
enum { FirstOwnLevel = 5, MostWallChanges = 2, LeastNewCells = 4 };
enum { Wall = 1, Player = 2, Crate = 4, Target = 8, Water = 16, Raft = 32, Reached = 64 };

typedef struct {
    unsigned char cell[MostSide][MostSide]; // all beyond the level's edges is wall
} TBoard;

typedef struct {
    Integer x, y;
} TPlace;

static const String Names[] = {"Wall", "Player", "Crate", "Target", "Water", "Raft"};
static const char Letters[] = "#P*O~R", MoveLetters[] = "UDLRX";
static const TPlace Steps[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}};
static const String Shipped[] = {
    "#######/#P.#..#/#.*...#/#..#.O#/#######",
    "########/#~...###/#.#*.*.#/#.....P#/####.#O#/########",
    "#########/#...#...#/#.*.~...#/#.*...O.#/#P..#...#/#########",
    "########/###..O.#/#P*..#.#/#.#.*#O#/#......#/########",
};

// ---- Boards ----

static Integer At(const TBoard *board, Integer x, Integer y)
{
    return x < 0 || y < 0 || x >= MostSide || y >= MostSide ? Wall : board->cell[y][x];
}

static TBoard BoardNow(void)
{
    Require(BoardColumns() <= MostSide && BoardRows() <= MostSide, "Keep each level within ",
            (Integer)MostSide, " cells each way.");
    TBoard board;
    memset(&board, Wall, sizeof board);
    for (Integer y = 0; y < BoardRows(); y++) {
        for (Integer x = 0; x < BoardColumns(); x++) {
            board.cell[y][x] = 0;
            for (Integer i = 0; i <= High(Names); i++)
                if (CellHas(x, y, Names[i])) board.cell[y][x] |= 1 << i;
        }
    }
    return board;
}

static TBoard LevelBoard(Integer level)
{
    UseLevel(level);
    for (Integer i = 0; i <= High(Names); i++)
        Require(PuzzleKnows(Names[i]), "The game needs its object called ", Names[i], ".");
    return BoardNow();
}

static TBoard ShippedBoard(Integer level)
{
    TBoard board;
    memset(&board, Wall, sizeof board);
    String rows = Shipped[level - 1];
    Integer stride = (Integer)strcspn(rows, "/") + 1;
    for (Integer i = 0; rows[i]; i++) {
        String letter = strchr(Letters, rows[i]);
        if (rows[i] != '/')
            board.cell[i / stride][i % stride] = letter ? 1 << (letter - Letters) : 0;
    }
    return board;
}

static Integer CountOf(const TBoard *board, Integer thing)
{
    Integer count = 0;
    for (Integer y = 0; y < MostSide; y++)
        for (Integer x = 0; x < MostSide; x++) count += (At(board, x, y) & thing) != 0;
    return count;
}

static TPlace PlayerOf(const TBoard *board)
{
    for (Integer y = 0; y < MostSide; y++)
        for (Integer x = 0; x < MostSide; x++)
            if (At(board, x, y) & Player) return (TPlace){x, y};
    Fail("A level has lost its penguin.");
}

static void Flood(TBoard *board, Integer x, Integer y)
{
    if (At(board, x, y) & (Wall | Reached)) return;
    board->cell[y][x] |= Reached;
    for (TMove move = MoveUp; move <= MoveRight; move++)
        Flood(board, x + Steps[move].x, y + Steps[move].y);
}

// Marks the cells that no wall parts from the penguin.
static TBoard WithRoomMarked(TBoard board)
{
    TPlace start = PlayerOf(&board);
    Flood(&board, start.x, start.y);
    return board;
}

// ---- The rules ----

static TBoard Predict(TBoard board, TMove move)
{
    TPlace from = PlayerOf(&board), step = Steps[move];
    Integer x = from.x + step.x, y = from.y + step.y;
    if (At(&board, x, y) & (Wall | Water | Player)) return board;
    if (At(&board, x, y) & Crate) {
        if (At(&board, x + step.x, y + step.y) & (Wall | Crate)) return board;
        unsigned char *beyond = &board.cell[y + step.y][x + step.x];
        *beyond = *beyond & Water ? Raft : *beyond | Crate;
        board.cell[y][x] ^= Crate;
    }
    board.cell[from.y][from.x] ^= Player;
    board.cell[y][x] |= Player;
    return board;
}

static Boolean Delivered(const TBoard *board)
{
    return CountOf(board, Target | Crate) == CountOf(board, Crate);
}

static void MoveByTheRules(Integer level, TMove move)
{
    TBoard before = BoardNow(), expected = Predict(before, move);
    MakeMove(move);
    TBoard found = BoardNow();
    Boolean winsRightly = Delivered(&before) || LevelIsWon() == Delivered(&found);
    Require(memcmp(&found, &expected, sizeof found) == 0 && winsRightly, "Level ", level,
            " does not play as Penguin Post does. In this lesson, leave the rules, layers and win "
            "condition as they came, and build with the objects that are there.");
}

static TMove MoveOf(char letter)
{
    return (TMove)(strchr(MoveLetters, letter) - MoveLetters);
}

// Tries every key at every point of these moves, and then wanders about.
static void RequireRulesKept(Integer level, String moves)
{
    for (Integer done = 0; moves[done]; done++) {
        for (TMove move = MoveUp; move <= MoveAction; move++) {
            StartLevel(level);
            for (Integer i = 0; i < done; i++) MakeMove(MoveOf(moves[i]));
            MoveByTheRules(level, move);
        }
    }
    unsigned dice = 1;
    for (Integer i = 0; i < Wanderings; i++) {
        if (i % (Wanderings / 5) == 0 || LevelIsWon()) StartLevel(level);
        dice = dice * 1103515245U + 12345U;
        MoveByTheRules(level, (TMove)((dice >> 16) % (MoveAction + 1)));
    }
}

// ---- Measures ----

static TMeasure Measure(Integer level)
{
    TBoard board = LevelBoard(level);
    Require(CountOf(&board, Player) == 1, "Level ", level, " needs exactly one penguin.");
    TSolution solution = Solve(level, MostBoards);
    RequireRulesKept(level, solution.letters);
    // The recording of a failure then shows the solver's way.
    UseLevel(level);
    Moves(solution.letters);
    TMeasure measure = {.won = solution.won, .gaveUp = solution.gaveUp, .moves = solution.moves};
    char lastPush = 0;
    for (String letter = solution.letters; *letter; letter++) {
        TBoard next = Predict(board, MoveOf(*letter));
        TPlace place = PlayerOf(&next);
        Boolean pushed = (At(&board, place.x, place.y) & Crate) != 0;
        measure.shoves += pushed && *letter != lastPush;
        measure.rafts += CountOf(&next, Raft) - CountOf(&board, Raft);
        lastPush = pushed ? *letter : 0;
        board = next;
    }
    return measure;
}

// How many cells of the two rooms differ, when the original is turned or mirrored in one of eight
// ways and then shifted.
static Integer Difference(const TBoard *room, Integer roomSize, const TBoard *original, Integer way,
                          TPlace shift)
{
    enum { ShippedSide = 9 };
    Integer differing = roomSize;
    for (Integer y = 0; y < ShippedSide; y++) {
        for (Integer x = 0; x < ShippedSide; x++) {
            if (At(original, x, y) == Wall) continue;
            Integer across = way & 1 ? -x : x, down = way & 2 ? -y : y;
            Integer cell = way & 4 ? At(room, shift.x + down, shift.y + across)
                                   : At(room, shift.x + across, shift.y + down);
            if (!(cell & Reached))
                differing++;
            else if (((cell ^ At(original, x, y)) & ~(Reached | Player)) == 0)
                differing--;
        }
    }
    return differing;
}

// The shipped level that this room is a copy of, or 0.
static Integer OriginalOf(const TBoard *room)
{
    enum { Near = 9 }; // no cell of a copy lies further than this from its corner
    Integer size = CountOf(room, Reached);
    TPlace middle = PlayerOf(room);
    for (Integer level = 1; level < FirstOwnLevel; level++) {
        TBoard original = ShippedBoard(level);
        for (Integer way = 0; way < 8; way++)
            for (Integer y = middle.y - Near; y <= middle.y + Near; y++)
                for (Integer x = middle.x - Near; x <= middle.x + Near; x++)
                    if (Difference(room, size, &original, way, (TPlace){x, y}) < LeastNewCells)
                        return level;
    }
    return 0;
}

// ---- Mending a level ----

static TMeasure MeasureMended(Integer level)
{
    TBoard board = LevelBoard(level), original = ShippedBoard(level);
    Integer changes = 0;
    for (Integer y = 0; y < MostSide; y++) {
        for (Integer x = 0; x < MostSide; x++) {
            Integer change = At(&board, x, y) ^ At(&original, x, y);
            Require((change & ~Wall) == 0, "In level ", level,
                    ", change only walls. Something else is different in column ", x + 1,
                    " of row ", y + 1, ", counting from 1 at the top left.");
            changes += change != 0;
        }
    }
    Require(changes <= MostWallChanges, "Level ", level, " has ", changes,
            " walls added or taken away. Can you do it with one or two?");
    return Measure(level);
}

// ---- Making a level ----

// Only the last candidate's faults are reported, since drafts may come before it.
#define Demand(condition, ...)                                                                     \
    if (!(condition)) {                                                                            \
        Require(!report, "Level ", level, __VA_ARGS__);                                            \
        return false;                                                                              \
    }

static Boolean MeetsBrief(Integer level, TBrief brief, Boolean report)
{
    TBoard board = LevelBoard(level);
    Demand(CountOf(&board, Player) == 1, " needs exactly one penguin.");
    Demand(CountOf(&board, Target) > 0, " has no cross, so any move wins it. Paint one.");
    TBoard room = WithRoomMarked(board);
    Integer cells = CountOf(&room, Reached), original = OriginalOf(&room);
    Demand(cells <= brief.mostCells, " has a room of ", cells, " cells. Wall it in to ",
           brief.mostCells, " or fewer.");
    Demand(original == 0, " is too like level ", original, ". Start from an empty room.");
    TMeasure found = Measure(level);
    Demand(!found.gaveUp, " has too many boards to search. Try less water.");
    Demand(found.won, " cannot be won. Play it in the editor to see where a crate gets stuck.");
    Demand(found.moves >= brief.leastMoves, " can be won in ", found.moves,
           found.moves == 1 ? " move" : " moves", ". Make it take ", brief.leastMoves,
           " or more: watch the solver, and put a wall in its way.");
    Demand(found.shoves >= brief.leastShoves,
           " is long enough, but has too few shoves: ", found.shoves, ", and it needs ",
           brief.leastShoves, ". Make a crate turn more corners.");
    return true;
}

static void RequireOwnLevel(TBrief brief)
{
    Integer last = 0;
    for (Integer level = FirstOwnLevel; level <= LevelCount(); level++) {
        UseLevel(level);
        Integer crates = CountCells("Crate");
        if (crates < brief.leastCrates || crates > brief.mostCrates) continue;
        if (MeetsBrief(level, brief, false)) return;
        last = level;
    }
    Require(last > 0, "After level 4, add a level of your own with ", brief.crates,
            ". In the editor, N adds a level and S saves it.");
    MeetsBrief(last, brief, true);
}
