// The check brings gardens of its own. In a narrow ring the snake meets every berry just by going
// round, and a berry that is dropped carelessly soon lands on it.

#include "garden.h"

static const TLawn Meadow = {2, 3, 23, 15, false};
static const TLawn Ring = {4, 2, 12, 8, true};
static const TLawn Strip = {3, 5, 10, 6, false};

static void NoteLooks(Real looks[Rows][Columns]);
static Real PaceAt(Real fps);
static void ExpectNoTurningBack(String keys);
static void EatBerries(Integer count);
static void BiteAndTurnLeft(void);
static void ExpectEnding(String words, String event);

Task(1, "The garden", .runs = 1)
{
    static Real walled[Rows][Columns], open[Rows][Columns];
    const TLawn small = {1, 1, 6, 12, false}, whole = {0, 0, Columns - 1, Rows - 1, false};
    StartOn(small, StartOf(small), 60);
    NoteLooks(walled);
    StartOn(whole, StartOf(small), 60);
    NoteLooks(open);
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) {
            TCell cell = {column, row};
            Expect(IsGrass(small, cell) || walled[row][column] != open[row][column], Named(cell),
                   " looks the same whether garden.txt has a hedge there or grass. Draw each hedge "
                   "in its own cell, whose middle is at (",
                   column * Cell + 16, ", ", row * Cell + 16, ") in this case.");
        }
    }
}

Task(2, "The snake crawls", .runs = 1)
{
    Real slow = PaceAt(30), quick = PaceAt(120);
    if (quick > 1.5 * slow)
        Fail("The snake makes ", quick, " steps a second on a fast computer, but ", slow,
             " on a slow one. Add dt to the timer.");
    Expect(quick > 3.7 && quick < 10.5, "the snake makes ", quick,
           " steps a second. It should make from 4 to 10.");
}

Task(3, "Steering", .runs = 1)
{
    const TDirection tour[] = {East,  South, South, East, East,  North, East, South,
                               South, South, West,  West, South, West,  West, North};
    Enter(Meadow, 60);
    for (Integer i = 0; i <= High(tour); i++) Go(tour[i]);

    Enter(Meadow, 60);
    Go(East);
    Tap(KeyDown);
    AwaitStep();
    Expect(garden.heading == South, "a short tap on Down, between two steps, has not turned the "
                                    "snake. Read the keys in every frame, and remember the wish.");
    for (TDirection way = South; way <= North; way++) {
        for (Integer i = 0; i < (way == South ? 5 : 1); i++) Go(way);
        Tap(Arrows[(way + 2) % 4]);
        ExpectNoTurningBack("the arrow that points backwards");
    }
    Go(East);
    Tap(KeyLeft);
    ExpectNoTurningBack("the arrow that points backwards");
    Tap(KeyDown);
    PlayFrames(1);
    Tap(KeyLeft);
    ExpectNoTurningBack("Down and Left, both within one step");
}

Task(4, "Berries", .runs = 2)
{
    Enter(Ring, 30);
    Expect(NumberAfter(Now(), "Score") == 0 || garden.steps > 2,
           "the screen does not say \"Score 0\" at the start.");
    EatBerries(16);
}

Task(5, "Crashes", .runs = 1)
{
    Enter(Meadow, 30);
    Go(East);
    while (IsGrass(Meadow, Beside(Head(), South))) Go(South);
    ExpectEnding("Game over", "the snake has crawled into a hedge");

    Enter(Strip, 30);
    EatBerries(3);
    while (garden.heading != South) GoRound();
    GoRound();
    BiteAndTurnLeft();
    ExpectEnding("Game over", "the snake has turned into its own body");
}

Task(6, "You win", .runs = 1)
{
    Enter(Ring, 30);
    EatBerries(19);
    TCell last = Berry();
    while (!SameCell(Head(), last) && !Shows(Now(), "you win")) GoRound();
    Expect(SameCell(Head(), last) || SameCell(Beside(Head(), garden.heading), last) ||
               SameCell(Beside(Head(), (garden.heading + 1) % 4), last),
           "\"You win\" shows after only 19 berries. It takes 20.");
    ExpectEnding("You win", "the snake has eaten 20 berries");
}

// ---- Helpers ----

// A number for each cell that sums up what is drawn in it.
static void NoteLooks(Real looks[Rows][Columns])
{
    memset(looks, 0, Rows * sizeof looks[0]);
    ForEachShape (shape, Now(), AnyShape | Texts) {
        TCell cell;
        if (!shape.visible || !FindCell(shape, &cell) || IsBerry(shape)) continue;
        Real look = shape.kind + shape.color * 1.1 + shape.width * 1.3 + shape.opacity * 1.7 +
                    shape.frame * 1.9 + shape.outline * 2.3;
        for (String letter = shape.file; *letter; letter++) look = look * 1.01 + *letter;
        looks[cell.row][cell.column] += look;
    }
}

// Steps a second.
static Real PaceAt(Real fps)
{
    const Integer steps = 6;
    Enter(Meadow, fps);
    Go(East);
    Real start = TimeOf(Now());
    for (Integer i = 0; i < steps; i++) {
        Go(East);
        Expect(garden.pieces == 3 || Shows(Now(), "score"), "the snake covers ", garden.pieces,
               " cells, and should have 3. Its tail should follow it.");
    }
    return steps / (TimeOf(Now()) - start);
}

static void ExpectNoTurningBack(String keys)
{
    Real latest = TimeOf(Now()) + 0.5;
    Integer length = garden.pieces;
    TCell neck = Head();
    while (!Stepped())
        Expect(TimeOf(Now()) < latest && garden.pieces >= length && !Shows(Now(), "game over"),
               "the snake has turned back into itself, or stopped, after ", keys,
               ". Compare each arrow with the way of the last step that it really made.");
    Expect(HasPiece(neck), "the snake has jumped from ", Named(neck), ".");
    ExpectOneSnake();
}

static void ExpectGoodBerry(TCell berry)
{
    Expect(berry.column >= 0, "there is no strawberry.png in the middle of a cell.");
    Expect(IsGrass(garden.lawn, berry), "the berry is in a hedge, in ", Named(berry),
           ". Pick again for as long as the cell is not free.");
    Expect(!HasPiece(berry), "the new berry is under the snake, in ", Named(berry),
           ". Pick again for as long as any piece is there, the head and the tail too.");
}

// A game may notice a berry, and grow, a step after the head has reached it.
static void EatBerries(Integer count)
{
    TCell berry = Berry();
    ExpectGoodBerry(berry);
    Integer first = garden.pieces, eaten = 0, lastMeal = -10, reached = -1;
    Real score = NumberAfter(Now(), "Score");
    while (eaten < count) {
        GoRound();
        Expect(!Shows(Now(), "you win"), "\"You win\" shows after only ", eaten + 1,
               " berries at the most. It takes 20.");
        if (SameCell(Head(), berry)) reached = garden.steps;
        if (!SameCell(Berry(), berry)) {
            Expect(reached >= 0, "the berry has left ", Named(berry),
                   " before the head got there. It should stay until it is eaten.");
            berry = Berry();
            reached = reached < garden.steps && SameCell(Head(), berry) ? garden.steps : -1;
            if (reached < 0) ExpectGoodBerry(berry);
            Expect(NumberAfter(Now(), "Score") > score,
                   "a berry is eaten, and the number after \"Score\" has not grown.");
            score = NumberAfter(Now(), "Score");
            lastMeal = garden.steps;
            eaten++;
        }
        Expect(
            reached < 0 || reached == garden.steps,
            "the head has crawled over the berry, and it is still there. Put it somewhere else.");
        Integer length = first + eaten;
        Expect(garden.pieces == length || (garden.pieces == length - 1 && lastMeal == garden.steps),
               "the snake covers ", garden.pieces, " cells, and should have ", length,
               ". It should grow by one piece for each berry.");
    }
}

// The second turn keeps a snake that has survived from ending its game in the hedge.
static void BiteAndTurnLeft(void)
{
    Integer length = garden.pieces;
    Real latest = TimeOf(Now()) + 0.4;
    Hold(KeyUp);
    while (garden.pieces == length && TimeOf(Now()) < latest && !Shows(Now(), "game over")) {
        PlayFrames(1);
        FindPieces();
    }
    Release(KeyUp);
    Hold(KeyLeft);
}

static void ExpectEnding(String words, String event)
{
    Expect(PlayUntilShown(words, 0.05, TimeOf(Now()) + 0.55), event, ", and there is no \"", words,
           "\".");
    Release(KeyLeft);
    Play(1);
    FindPieces();
    Boolean before[Rows][Columns];
    memcpy(before, garden.piece, sizeof before);
    Integer length = garden.pieces;
    Play(0.5);
    FindPieces();
    // A dead snake may blink or crumble, which changes the number of its pieces.
    Expect(garden.pieces != length || memcmp(before, garden.piece, sizeof before) == 0,
           "the snake crawls on after \"", words, "\". Move it only while the game is on.");
    Expect(strcmp(words, "Game over") == 0 || !Shows(Now(), "game over"),
           "the snake crawls on after \"You win\", and has crashed. It should stop.");
    Expect(Shows(Now(), words), "\"", words, "\" has gone. It should stay until Space is pressed.");
    Press(KeySpace);
    Expect(!Shows(Now(), words), "\"", words, "\" is still there after Space. Start a new game.");
    MeetSnake("in the new game ");
    Expect(NumberAfter(Now(), "Score") == 0 || garden.steps > 2,
           "the new game does not say \"Score 0\".");
    Real latest = TimeOf(Now()) + 0.6;
    while (TimeOf(Now()) < latest && !Shows(Now(), "game over"))
        if (Stepped()) break;
    Expect(garden.heading == East && !Shows(Now(), "game over"),
           "the new game's snake has not set off to the right. Put its direction back too.");
}
