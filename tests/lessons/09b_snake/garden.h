// Finds the snake in any garden, and steers it. A cell holds a piece of the snake when something
// solid is drawn in its middle that is not there in the empty garden.

#include <pulka/check.h>
#include <string.h>

enum { Columns = 25, Rows = 17, Cell = 32, MostLayers = 8, MostSteps = 4000 };

typedef enum { East, South, West, North } TDirection;

typedef struct {
    Integer column, row;
} TCell;

// The grass, from edge to edge; all else is hedge. The snake starts in its top row.
typedef struct {
    Integer left, top, right, bottom;
    Boolean hollow; // only the rim is grass
} TLawn;

typedef struct {
    Integer count;
    TShape layer[MostLayers];
} TScenery;

// One game is looked at at a time.
static struct {
    TLawn lawn;
    TScenery scenery[Rows][Columns];
    Boolean piece[Rows][Columns]; // in the latest frame that was looked at
    Integer pieces;
    TCell path[MostSteps]; // of the head, which is at path[steps]
    Integer steps;
    TDirection heading;
} garden;

static const TKey Arrows[] = {KeyRight, KeyDown, KeyLeft, KeyUp};
static const String Ways[] = {"right", "down", "left", "up"};

static Boolean SameCell(TCell a, TCell b)
{
    return a.column == b.column && a.row == b.row;
}

static TCell Beside(TCell cell, TDirection way)
{
    return (TCell){cell.column + (way == East) - (way == West),
                   cell.row + (way == South) - (way == North)};
}

static String Named(TCell cell)
{
    return Joined("column ", cell.column, ", row ", cell.row);
}

static TCell Head(void)
{
    return garden.path[garden.steps];
}

static TCell StartOf(TLawn lawn)
{
    return (TCell){lawn.left + 2, lawn.top};
}

static Boolean IsGrass(TLawn lawn, TCell cell)
{
    Integer depth = Min(Min(cell.column - lawn.left, lawn.right - cell.column),
                        Min(cell.row - lawn.top, lawn.bottom - cell.row));
    return lawn.hollow ? depth == 0 : depth >= 0;
}

static void StartOn(TLawn lawn, TCell start, Real fps)
{
    char text[Rows * (Columns + 1) + 1] = "", *next = text;
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) {
            TCell cell = {column, row};
            *next++ = SameCell(cell, start) ? 'S' : IsGrass(lawn, cell) ? '.' : '#';
        }
        *next++ = '\n';
    }
    RestartAt(fps);
    UseFile("garden.txt", text);
    PlayFrames(1);
}

// False if the shape is not in the middle of a cell.
static Boolean FindCell(TShape shape, TCell *cell)
{
    const Real slack = 8;
    *cell = (TCell){Floor(shape.x / Cell), Floor(shape.y / Cell)};
    return cell->column >= 0 && cell->column < Columns && cell->row >= 0 && cell->row < Rows &&
           Abs(shape.x - (cell->column + 0.5) * Cell) <= slack &&
           Abs(shape.y - (cell->row + 0.5) * Cell) <= slack;
}

static Boolean IsBerry(TShape shape)
{
    return strcmp(shape.file, "strawberry.png") == 0;
}

static Boolean MayBePiece(TShape shape, TCell *cell)
{
    return shape.visible && !shape.outline && shape.opacity > 0.9 && shape.radius <= 24 &&
           Min(shape.width, shape.height) >= 12 && FindCell(shape, cell) && !IsBerry(shape);
}

static Boolean IsScenery(TShape shape, TCell cell)
{
    const TScenery *scenery = &garden.scenery[cell.row][cell.column];
    for (Integer i = 0; i < scenery->count; i++) {
        const TShape *layer = &scenery->layer[i];
        if (layer->kind == shape.kind && layer->color == shape.color &&
            layer->width == shape.width && strcmp(layer->file, shape.file) == 0)
            return true;
    }
    return false;
}

// Takes what is drawn in one row, or else in all the others, for scenery.
static void NoteScenery(Integer row, Boolean thatRow)
{
    ForEachShape (shape, 0, AnyShape) {
        TCell cell;
        if (!MayBePiece(shape, &cell) || (cell.row == row) != thatRow) continue;
        TScenery *scenery = &garden.scenery[cell.row][cell.column];
        shape.file = Joined(shape.file); // it has to outlast this game
        if (scenery->count < MostLayers) scenery->layer[scenery->count++] = shape;
    }
}

static Boolean HasPiece(TCell cell)
{
    return cell.column >= 0 && cell.column < Columns && cell.row >= 0 && cell.row < Rows &&
           garden.piece[cell.row][cell.column];
}

static void FindPieces(void)
{
    memset(garden.piece, 0, sizeof garden.piece);
    garden.pieces = 0;
    ForEachShape (shape, Now(), AnyShape) {
        TCell cell;
        if (!MayBePiece(shape, &cell) || HasPiece(cell) || IsScenery(shape, cell)) continue;
        garden.piece[cell.row][cell.column] = true;
        garden.pieces++;
    }
}

// Is it one of the last so many cells that the head has been in?
static Boolean IsBehindHead(TCell cell, Integer count)
{
    for (Integer i = Max(0, garden.steps - count + 1); i <= garden.steps; i++)
        if (SameCell(garden.path[i], cell)) return true;
    return false;
}

static void ExpectOneSnake(void)
{
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) {
            TCell cell = {column, row};
            if (!HasPiece(cell) || IsBehindHead(cell, garden.pieces)) continue;
            FailAt(Now(), "a piece of the snake is astray in ", Named(cell),
                   ", while the head is in ", Named(Head()),
                   ". Every piece should lie where the one before it has just been, "
                   "and a new piece needs a place before it is drawn.");
        }
    }
    Expect(garden.pieces >= 3, "the snake covers ", garden.pieces,
           " cells, and should have 3 at the least. Does the shift start from the tail?");
}

// The snake of a game that has just begun. It may have made its first step already.
static void MeetSnake(String when)
{
    TCell start = StartOf(garden.lawn);
    for (Integer i = 0; i < 3; i++) garden.path[i] = (TCell){start.column - 2 + i, start.row};
    garden.steps = 2;
    garden.heading = East;
    FindPieces();
    if (HasPiece(Beside(start, East))) garden.path[++garden.steps] = Beside(start, East);
    for (Integer i = garden.steps; i > garden.steps - 3; i--)
        Expect(HasPiece(garden.path[i]), when, "there is no piece of the snake in the middle of ",
               Named(garden.path[i]), ". In my garden the S is in ", Named(start),
               ". The head should start there, heading right, with two pieces to its left.");
    Expect(garden.pieces == 3, when, "the snake covers ", garden.pieces,
           " cells, and should have 3.");
}

// Slots that are not in use hold column 0, row 0. Drawn from the start, they pass for scenery.
static void ExpectNoSpareSlots(void)
{
    ForEachShape (shape, Now(), AnyShape) {
        TCell cell;
        if (!MayBePiece(shape, &cell) || !HasPiece(cell) || IsScenery(shape, cell)) continue;
        Expect(!IsScenery(shape, (TCell){0, 0}) || IsScenery(shape, (TCell){1, 0}),
               "a piece of the snake is astray in the top left corner. Draw only the pieces that "
               "are in use, not the whole array.");
    }
}

// The row that the snake starts in is seen empty in a game where it starts in another.
static void Enter(TLawn lawn, Real fps)
{
    memset(garden.scenery, 0, sizeof garden.scenery);
    garden.lawn = lawn;
    StartOn(lawn, (TCell){lawn.left + 2, lawn.bottom}, fps);
    NoteScenery(lawn.top, true);
    StartOn(lawn, StartOf(lawn), fps);
    NoteScenery(lawn.top, false);
    MeetSnake("");
    ExpectNoSpareSlots();
    Tap(KeyRight); // a game may wait for the first arrow
}

// Plays a frame. True if the head has stepped in it.
static Boolean Stepped(void)
{
    Integer length = garden.pieces;
    PlayFrames(1);
    FindPieces();
    for (TDirection way = East; way <= North; way++) {
        TCell next = Beside(Head(), way);
        if (!HasPiece(next) || IsBehindHead(next, length + 1)) continue;
        garden.path[++garden.steps] = next;
        garden.heading = way;
        return true;
    }
    return false;
}

// Waits for the next step, which should be a safe one.
static void AwaitStep(void)
{
    Real latest = TimeOf(Now()) + 4;
    while (!Stepped() && !Shows(Now(), "you win")) {
        Expect(!Shows(Now(), "game over"), "the game is over, though the way ahead of ",
               Named(Head()),
               " was free. Compare the head with the other pieces, not with itself.");
        ExpectOneSnake();
        Expect(TimeOf(Now()) < latest, "the snake has stood still for 4 s. It should crawl on.");
    }
    if (!Shows(Now(), "you win")) ExpectOneSnake();
}

static void Go(TDirection way)
{
    if (way != garden.heading) Hold(Arrows[way]);
    AwaitStep();
    Release(Arrows[way]);
    if (Shows(Now(), "you win")) return;
    Expect(garden.heading == way, "the snake has gone ", Ways[garden.heading],
           ", and should have gone ", Ways[way], ", as the last arrow said.");
}

// One step clockwise round the rim of the lawn.
static void GoRound(void)
{
    TDirection way = garden.heading;
    Go(IsGrass(garden.lawn, Beside(Head(), way)) ? way : (way + 1) % 4);
}

// Column -1 if there is none.
static TCell Berry(void)
{
    ForEachSprite (shape, Now(), "strawberry.png") {
        TCell cell;
        if (shape.opacity > 0.9 && FindCell(shape, &cell)) return cell;
    }
    return (TCell){-1, -1};
}
