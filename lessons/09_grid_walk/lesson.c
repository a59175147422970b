#include <pulka.h>
#include <pulka/grid.h>

enum { Columns = 25, Rows = 17, CellSize = 32 };

typedef enum { Playing, Won, Lost } TState;

typedef struct {
    Integer column, row;
} TCell;

typedef struct {
    TCell from, to; // the cell he left, and his target; the same cell while he stands
    Real progress;  // how much of that step is done, from 0 to 1
    Boolean walking;
    TDirection facing;
} THero;

const Real Speed = 4;         // cells per second
const Real TorchSeconds = 90; // how long the light lasts

char map[Rows][Columns];
TMapSize size; // how much of the array the maze fills
THero hero;
TState state;
Integer gemsLeft;
Real torch; // seconds of light left

void NewGame(void)
{
    // Wall, floor, hero, gem, exit, torch, key, door and ice.
    size = LoadMap(map, "maze.txt", "#.H*EtkD~");
    gemsLeft = 0;
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            if (map[row][column] == 'H') hero = (THero){.from = cell, .to = cell, .facing = South};
            if (map[row][column] == '*') gemsLeft++;
        }
    }
    torch = TorchSeconds;
    state = Playing;
}

void Setup(void)
{
    DefineSprite("hero.png", .columns = 4, .rows = 4);
    DefineSprite("floor.png", .columns = 4);
    DefineSprite("wall.png", .columns = 2);
    DefineSprite("stairs.png", .columns = 2);
    DefineSprite("torch.png", .columns = 2);
    PlayMusic("adventure.ogg", .volume = 0.4);
    NewGame();
}

// The neighbour of a cell.
TCell Next(TCell cell, TDirection direction)
{
    switch (direction) {
    case East: cell.column++; break;
    case South: cell.row++; break;
    case West: cell.column--; break;
    case North: cell.row--; break;
    }
    return cell;
}

// Everything outside the maze counts as a wall.
char LetterAt(TCell cell)
{
    if (cell.column < 0 || cell.column >= size.columns) return '#';
    if (cell.row < 0 || cell.row >= size.rows) return '#';
    return map[cell.row][cell.column];
}

Boolean IsFree(TCell cell)
{
    return LetterAt(cell) != '#' && LetterAt(cell) != 'D';
}

// He turns that way in any case, and sets off if he can.
void TryStep(TDirection direction)
{
    hero.facing = direction;
    TCell next = Next(hero.to, direction);
    if (IsFree(next)) {
        hero.to = next;
        hero.walking = true;
    }
}

// Called only when the hero is exactly on a cell.
void ChooseStep(void)
{
    // In a sum, true counts as 1 and false as 0.
    Integer held = KeyDown(KeyRight) + KeyDown(KeyDown) + KeyDown(KeyLeft) + KeyDown(KeyUp);
    if (held != 1) return;
    if (KeyDown(KeyRight)) TryStep(East);
    if (KeyDown(KeyDown)) TryStep(South);
    if (KeyDown(KeyLeft)) TryStep(West);
    if (KeyDown(KeyUp)) TryStep(North);
}

// The step is over. What lies here?
void Arrive(void)
{
    hero.from = hero.to;
    hero.progress = 0;
    hero.walking = false;
    switch (LetterAt(hero.to)) {
    case '*':
        map[hero.to.row][hero.to.column] = '.';
        gemsLeft--;
        PlayEffect("coin.wav");
        break;
    case 'E':
        if (gemsLeft == 0) {
            state = Won;
            PlayEffect("win.wav");
        }
        break;
    default: PlayEffect("step.wav", .volume = 0.3); break;
    }
}

// Spends the frame's time. A step may end partway through it: the rest goes to the next step.
void MoveHero(Real time)
{
    while (time > 0 && state == Playing) {
        if (!hero.walking) ChooseStep();
        if (!hero.walking) return;

        Real needed = (1 - hero.progress) / Speed; // seconds to the target
        if (time < needed) {
            hero.progress += Speed * time;
            time = 0;
        } else {
            time -= needed;
            Arrive();
        }
    }
}

void BurnTorch(Real dt)
{
    torch = Max(torch - dt, 0);
    if (torch == 0) {
        state = Lost;
        PlayEffect("lose.wav");
    }
}

// From cells to pixels, with the maze in the middle of the screen.
Real ScreenX(Real column)
{
    return ScreenWidth / 2.0 + (column + 0.5 - size.columns / 2.0) * CellSize;
}

Real ScreenY(Real row)
{
    return ScreenHeight / 2.0 + (row + 0.5 - size.rows / 2.0) * CellSize;
}

void DrawCell(TCell cell, TColor light)
{
    Real x = ScreenX(cell.column);
    Real y = ScreenY(cell.row);
    if (LetterAt(cell) == '#') {
        Boolean showsFront = LetterAt(Next(cell, South)) != '#';
        DrawSprite(x, y, "wall.png", .frame = showsFront, .tint = light);
        return;
    }
    DrawSprite(x, y, "floor.png", .frame = cell.column * cell.row % 7 % 4, .tint = light);
    switch (LetterAt(cell)) {
    case '*': DrawSprite(x, y + 2 * sin(4 * torch), "gem.png"); break;
    case 'E': DrawSprite(x, y, "stairs.png", .frame = gemsLeft == 0); break;
    case 't': DrawSprite(x, y, "torch.png", .frame = Trunc(6 * torch) % 2); break;
    case 'k': DrawSprite(x, y, "key.png"); break;
    case 'D': DrawSprite(x, y, "door.png", .tint = light); break;
    case '~': DrawSprite(x, y, "ice.png", .tint = light); break;
    default: break;
    }
}

// A bright circle round the hero, and a dim one round that. Both shrink as the torch burns down.
void DrawMaze(void)
{
    Real reach = 1 + torch / 30; // cells
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            Real gap = Distance(column, row, hero.to.column, hero.to.row);
            Real dark = 0.4 * Min(Trunc(gap / reach), 2);
            DrawCell((TCell){.column = column, .row = row}, MixColors(White, Gray, dark));
        }
    }
}

// The sheet has a row of four frames for each direction. The first of a row stands still.
void DrawHero(void)
{
    Real column = hero.from.column + (hero.to.column - hero.from.column) * hero.progress;
    Real row = hero.from.row + (hero.to.row - hero.from.row) * hero.progress;
    Integer sheetRow = hero.facing;
    Integer pose = 0;
    if (hero.walking) pose = Trunc(hero.progress * 4) % 4;
    DrawSprite(ScreenX(column), ScreenY(row), "hero.png", .frame = 4 * sheetRow + pose);
}

void DrawEnding(String words, TColor color)
{
    DrawRectangle(0, 220, ScreenWidth, 150, Fade(Black, 0.8));
    WriteCentered(400, 324, White, "Press Space to play again");
    SetTextSize(64);
    WriteCentered(400, 238, color, words);
}

void Draw(Real dt)
{
    if (state != Playing && KeyPressed(KeySpace)) NewGame();
    if (state == Playing) BurnTorch(dt);
    MoveHero(dt);
    Watch("torch", torch);

    ClearScreen(Navy);
    DrawMaze();
    DrawHero();
    SetTextSize(20);
    WriteAt(12, 3, Pink, "Gems left ", gemsLeft);
    WriteRight(788, 3, Yellow, "Torch ", Round(torch));
    WriteCentered(400, 575, Gray, "Arrows: walk. Take every gem, then the stairs.");
    if (state == Won) DrawEnding("You win", Green);
    if (state == Lost) DrawEnding("Game over", Red);
}
