#include <pulka.h>
#include <pulka/grid.h>

enum { Columns = 12, Rows = 8, CellSize = 32 };
enum { UndoLimit = 20 }; // how many moves can be taken back

typedef struct {
    Integer column, row;
} TCell;

// Everything that a move can change.
typedef struct {
    TCell player;
    TDirection facing;
    Boolean crate[Rows][Columns];
    Integer moves;
} TBoard;

const String Levels[] = {"level1.txt", "level2.txt", "level3.txt",
                         "level4.txt", "level5.txt", "level6.txt"};

Integer level;           // an index into Levels
char map[Rows][Columns]; // walls and targets, which never change
TMapSize size;
TBoard board; // as it is now
TBoard start; // as the level began

TBoard history[UndoLimit]; // a stack of earlier boards
Integer depth;             // how many of them there are

Real lag;        // only for the eye: how far the picture is behind the last move, from 1 down to 0
Boolean pushing; // whether that move was a push

void StartLevel(Integer index)
{
    level = index;
    // Wall, floor, player, crate, target, and a crate on a target.
    size = LoadMap(map, Levels[level], "#.P*O@");
    start = (TBoard){.facing = South};
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            char letter = map[row][column];
            if (letter == 'P') start.player = (TCell){.column = column, .row = row};
            start.crate[row][column] = letter == '*' || letter == '@';
        }
    }
    board = start;
    depth = 0;
    lag = 0;
}

void Setup(void)
{
    DefineSprite("hero.png", .columns = 4, .rows = 4);
    DefineSprite("hedge.png", .columns = 4, .rows = 4);
    DefineSprite("crate.png", .columns = 2);
    PlayMusic("maze.ogg", .volume = 0.3);
    StartLevel(0);
}

TCell Next(TCell cell, TDirection way)
{
    return (TCell){.column = cell.column + StepX(way), .row = cell.row + StepY(way)};
}

Boolean IsInside(TCell cell)
{
    return cell.column >= 0 && cell.column < size.columns && cell.row >= 0 && cell.row < size.rows;
}

Boolean IsWall(TCell cell)
{
    return !IsInside(cell) || map[cell.row][cell.column] == '#';
}

Boolean IsTarget(TCell cell)
{
    return map[cell.row][cell.column] == 'O' || map[cell.row][cell.column] == '@';
}

Boolean HasCrate(TCell cell)
{
    return board.crate[cell.row][cell.column];
}

// Puts a copy of the board on top of the stack. A full stack forgets its oldest board.
void Remember(void)
{
    if (depth == UndoLimit) {
        for (Integer i = 1; i < depth; i++) history[i - 1] = history[i];
        depth--;
    }
    history[depth] = board;
    depth++;
}

void Undo(void)
{
    if (depth == 0) return;
    depth--;
    board = history[depth];
    lag = 0;
    PlayEffect("blip.wav", .volume = 0.5);
}

void RestartLevel(void)
{
    board = start;
    depth = 0;
    lag = 0;
}

Boolean IsSolved(void)
{
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            if (IsTarget(cell) && !HasCrate(cell)) return false;
        }
    }
    return true;
}

// Nobody can get behind a crate in a corner.
Boolean IsStuck(void)
{
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            Boolean beside = IsWall(Next(cell, East)) || IsWall(Next(cell, West));
            Boolean overOrUnder = IsWall(Next(cell, North)) || IsWall(Next(cell, South));
            if (HasCrate(cell) && !IsTarget(cell) && beside && overOrUnder) return true;
        }
    }
    return false;
}

// One turn. It asks all its questions first, and only then changes the board.
void Move(TDirection way)
{
    TCell next = Next(board.player, way);
    TCell beyond = Next(next, way);
    if (IsWall(next) || (HasCrate(next) && (IsWall(beyond) || HasCrate(beyond)))) {
        PlayEffect("bump.wav", .volume = 0.5);
        return;
    }

    Remember();
    pushing = HasCrate(next);
    if (pushing) {
        board.crate[next.row][next.column] = false;
        board.crate[beyond.row][beyond.column] = true;
        PlayEffect(IsTarget(beyond) ? "coin.wav" : "push.wav");
    }
    board.player = next;
    board.facing = way;
    board.moves++;
    lag = 1;
    PlayEffect(IsSolved() ? "win.wav" : "step.wav", .volume = 0.5);
}

void ReadKeys(void)
{
    if (IsSolved()) {
        if (KeyPressed(KeySpace)) StartLevel(level == High(Levels) ? 0 : level + 1);
    } else if (KeyPressed(KeyRight)) {
        Move(East);
    } else if (KeyPressed(KeyDown)) {
        Move(South);
    } else if (KeyPressed(KeyLeft)) {
        Move(West);
    } else if (KeyPressed(KeyUp)) {
        Move(North);
    }
    if (KeyPressed(KeyZ)) Undo();
    if (KeyPressed(KeyR)) RestartLevel();
}

// Draws a picture in a cell, or so much of a step short of it.
void DrawIn(TCell cell, Real behind, String file, Integer frame)
{
    Real column = cell.column + 0.5 - behind * StepX(board.facing);
    Real row = cell.row + 0.5 - behind * StepY(board.facing);
    DrawSprite(column * CellSize, row * CellSize, file, .frame = frame);
}

// The sheet has a hedge for each mix of open sides.
Integer HedgeFrame(TCell cell)
{
    Integer frame = 0;
    for (TDirection way = East; way <= North; way++) {
        TCell next = Next(cell, way);
        frame = 2 * frame + (!IsInside(next) || !IsWall(next));
    }
    return frame;
}

void DrawBoard(void)
{
    SetCamera(size.columns * CellSize / 2.0, size.rows * CellSize / 2.0, 2);
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            DrawIn(cell, 0, "cobbles.png", 0);
            if (IsWall(cell)) DrawIn(cell, 0, "hedge.png", HedgeFrame(cell));
            if (IsTarget(cell)) DrawIn(cell, 0, "crate_mark.png", 0);
        }
    }
    TCell ahead = Next(board.player, board.facing);
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            Boolean slides = pushing && column == ahead.column && row == ahead.row;
            if (HasCrate(cell)) DrawIn(cell, slides ? lag : 0, "crate.png", IsTarget(cell));
        }
    }
    Integer pose = lag > 0 ? 1 + 2 * (board.moves % 2) : 0; // left foot, right foot
    DrawIn(board.player, lag, "hero.png", 4 * (Integer)board.facing + pose);
    ResetCamera();
}

void Draw(Real dt)
{
    lag = Max(lag - 10 * dt, 0);
    ReadKeys();

    ClearScreen(Navy);
    DrawBoard();
    WriteAt(20, 10, White, "Level ", level + 1, " of ", High(Levels) + 1);
    WriteRight(780, 10, White, "Moves ", board.moves);
    if (IsSolved() && level == High(Levels)) {
        WriteCentered(400, 560, Yellow, "Solved, every one. You win! Space: play again");
    } else if (IsSolved()) {
        WriteCentered(400, 560, Yellow, "Solved! Space: next level");
    } else if (IsStuck()) {
        WriteCentered(400, 560, Pink, "A crate is stuck in a corner. Z: undo   R: restart");
    } else {
        WriteCentered(400, 560, Gray, "Arrows: walk and push   Z: undo   R: restart");
    }
}
