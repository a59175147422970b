#include <pulka.h>
#include <pulka/grid.h>

enum { Columns = 25, Rows = 15, CellSize = 32, MaxWalkers = 20 };

typedef enum { Playing, Won, Lost } TState;
typedef enum { Hero, Beetle, Slime, Bat, Skeleton } TMind;

typedef struct {
    Integer column, row;
} TCell;

// The hero and the enemies all walk as in lesson 9. Only their minds differ.
typedef struct {
    TMind mind;
    TCell from, to;
    Real progress;
    Boolean walking;
    TDirection facing;
} TWalker;

// One entry for each mind, in the order of TMind.
const Real Speeds[] = {5, 3, 3, 4, 3}; // cells per second
const String Pictures[] = {"hero.png", "beetle.png", "slime.png", "bat.png", "skeleton.png"};
const TColor Colors[] = {Blue, Red, Green, Purple, White};
const String Habits[] = {"", "turns back", "picks a way", "has whims", "hunts you"};

const Integer WhimChance = 15; // out of 100

char map[Rows][Columns];
TMapSize size;
TColor trailColor[Rows][Columns]; // who came by last,
Real trailTime[Rows][Columns];    // and when
TWalker walkers[MaxWalkers];      // walkers[0] is the hero
Integer walkerCount;
TCell home;
TState state;
Integer gemsLeft, lives;
Real seconds; // since the program started

TWalker NewWalker(TMind mind, TCell cell)
{
    return (TWalker){.mind = mind, .from = cell, .to = cell, .facing = East};
}

void AddEnemy(TMind mind, TCell cell)
{
    walkers[walkerCount] = NewWalker(mind, cell);
    walkerCount++;
}

void NewGame(void)
{
    // Wall, floor, rug, hero, gem and the four enemies.
    size = LoadMap(map, "halls.txt", "#.=H*1234");
    walkerCount = 1;
    gemsLeft = 0;
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            TCell cell = {.column = column, .row = row};
            trailTime[row][column] = -100;
            switch (map[row][column]) {
            case 'H': home = cell; break;
            case '*': gemsLeft++; break;
            case '1': AddEnemy(Beetle, cell); break;
            case '2': AddEnemy(Slime, cell); break;
            case '3': AddEnemy(Bat, cell); break;
            case '4': AddEnemy(Skeleton, cell); break;
            default: break;
            }
        }
    }
    walkers[0] = NewWalker(Hero, home);
    lives = 3;
    state = Playing;
}

void Setup(void)
{
    DefineSprite("hero.png", .columns = 4, .rows = 4);
    for (TMind mind = Beetle; mind <= Skeleton; mind++) DefineSprite(Pictures[mind], .columns = 4);
    DefineSprite("floor.png", .columns = 4);
    DefineSprite("wall.png", .columns = 2);
    PlayMusic("adventure.ogg", .volume = 0.4);
    NewGame();
}

TCell Next(TCell cell, TDirection direction)
{
    return (TCell){.column = cell.column + StepX(direction), .row = cell.row + StepY(direction)};
}

char LetterAt(TCell cell)
{
    if (cell.column < 0 || cell.column >= size.columns) return '#';
    if (cell.row < 0 || cell.row >= size.rows) return '#';
    return map[cell.row][cell.column];
}

Boolean IsRug(TCell cell)
{
    return LetterAt(cell) == '=' || LetterAt(cell) == 'H';
}

// To an enemy, the rug is as good as a wall.
Boolean CanGo(TWalker walker, TDirection direction)
{
    TCell next = Next(walker.to, direction);
    return LetterAt(next) != '#' && (walker.mind == Hero || !IsRug(next));
}

// Any free way but straight on, each as likely as the others.
TDirection RandomTurn(TWalker walker)
{
    TDirection ways[4];
    Integer count = 0;
    for (TDirection way = East; way <= North; way++) {
        if (way != walker.facing && CanGo(walker, way)) {
            ways[count] = way;
            count++;
        }
    }
    if (count == 0) return walker.facing;
    return ways[Random(count)];
}

// The four minds. Each is asked on every cell, and answers one question: which way now?

TDirection BeetleWay(TWalker beetle)
{
    if (CanGo(beetle, beetle.facing)) return beetle.facing;
    return Opposite(beetle.facing);
}

TDirection SlimeWay(TWalker slime)
{
    if (CanGo(slime, slime.facing)) return slime.facing;
    return RandomTurn(slime);
}

TDirection BatWay(TWalker bat)
{
    if (Random(100) < WhimChance) return RandomTurn(bat);
    return SlimeWay(bat);
}

// Tries each way in his head, and keeps the one that ends nearest to the hero.
TDirection SkeletonWay(TWalker skeleton)
{
    TDirection back = Opposite(skeleton.facing);
    TDirection best = back; // unless there is any other way
    Real bestGap = 1000;
    for (TDirection way = East; way <= North; way++) {
        if (way == back || !CanGo(skeleton, way)) continue;
        TCell next = Next(skeleton.to, way);
        Real gap = Distance(next.column, next.row, walkers[0].to.column, walkers[0].to.row);
        if (gap < bestGap) {
            best = way;
            bestGap = gap;
        }
    }
    return best;
}

void TryStep(Integer i, TDirection direction)
{
    walkers[i].facing = direction;
    if (CanGo(walkers[i], direction)) {
        walkers[i].to = Next(walkers[i].to, direction);
        walkers[i].walking = true;
    }
}

// The hero's mind is you.
void ReadArrows(void)
{
    Integer held = KeyDown(KeyRight) + KeyDown(KeyDown) + KeyDown(KeyLeft) + KeyDown(KeyUp);
    if (held != 1) return;
    if (KeyDown(KeyRight)) TryStep(0, East);
    if (KeyDown(KeyDown)) TryStep(0, South);
    if (KeyDown(KeyLeft)) TryStep(0, West);
    if (KeyDown(KeyUp)) TryStep(0, North);
}

void ChooseStep(Integer i)
{
    switch (walkers[i].mind) {
    case Hero: ReadArrows(); break;
    case Beetle: TryStep(i, BeetleWay(walkers[i])); break;
    case Slime: TryStep(i, SlimeWay(walkers[i])); break;
    case Bat: TryStep(i, BatWay(walkers[i])); break;
    case Skeleton: TryStep(i, SkeletonWay(walkers[i])); break;
    }
}

void TakeGem(TCell cell)
{
    map[cell.row][cell.column] = '.';
    gemsLeft--;
    PlayEffect("coin.wav");
    if (gemsLeft == 0) {
        state = Won;
        PlayEffect("win.wav");
    }
}

void Arrive(Integer i)
{
    TCell cell = walkers[i].to;
    walkers[i].from = cell;
    walkers[i].progress = 0;
    walkers[i].walking = false;
    if (walkers[i].mind != Hero) {
        trailColor[cell.row][cell.column] = Colors[walkers[i].mind];
        trailTime[cell.row][cell.column] = seconds;
    } else if (LetterAt(cell) == '*') {
        TakeGem(cell);
    }
}

void Walk(Integer i, Real time)
{
    while (time > 0 && state == Playing) {
        if (!walkers[i].walking) ChooseStep(i);
        if (!walkers[i].walking) return;

        Real speed = Speeds[walkers[i].mind];
        Real needed = (1 - walkers[i].progress) / speed;
        if (time < needed) {
            walkers[i].progress += speed * time;
            time = 0;
        } else {
            time -= needed;
            Arrive(i);
        }
    }
}

Real ScreenX(Real column)
{
    return ScreenWidth / 2.0 + (column + 0.5 - size.columns / 2.0) * CellSize;
}

Real ScreenY(Real row)
{
    return ScreenHeight / 2.0 + (row + 0.5 - size.rows / 2.0) * CellSize;
}

Real WalkerX(TWalker walker)
{
    return ScreenX(walker.from.column + (walker.to.column - walker.from.column) * walker.progress);
}

Real WalkerY(TWalker walker)
{
    return ScreenY(walker.from.row + (walker.to.row - walker.from.row) * walker.progress);
}

Boolean Touching(TWalker a, TWalker b)
{
    return Distance(WalkerX(a), WalkerY(a), WalkerX(b), WalkerY(b)) < 0.6 * CellSize;
}

void Observe(void)
{
    for (Integer i = 1; i < walkerCount && state == Playing; i++) {
        if (!Touching(walkers[0], walkers[i])) continue;
        walkers[0] = NewWalker(Hero, home);
        lives--;
        PlayEffect("hurt.wav");
        if (lives == 0) {
            state = Lost;
            PlayEffect("lose.wav");
        }
    }
}

void DrawCell(TCell cell)
{
    Real x = ScreenX(cell.column);
    Real y = ScreenY(cell.row);
    if (LetterAt(cell) == '#') {
        DrawSprite(x, y, "wall.png", .frame = LetterAt(Next(cell, South)) != '#');
    } else if (IsRug(cell)) {
        DrawSprite(x, y, "rug.png");
    } else {
        DrawSprite(x, y, "floor.png", .frame = cell.column * cell.row % 7 % 4);
    }
    Real glow = 0.4 - 0.1 * Trunc(seconds - trailTime[cell.row][cell.column]);
    if (glow > 0)
        DrawRectangle(x - 7, y - 7, 12, 12, Fade(trailColor[cell.row][cell.column], glow));
    if (LetterAt(cell) == '*') DrawSprite(x, y, "gem.png");
}

void DrawWalker(TWalker walker)
{
    Real x = WalkerX(walker);
    Real y = WalkerY(walker);
    Integer pose = Trunc(walker.progress * 4) % 4;
    if (walker.mind == Hero) {
        Integer sheetRow = walker.facing;
        DrawSprite(x, y, "hero.png", .frame = 4 * sheetRow + pose);
    } else {
        DrawSprite(x, y, Pictures[walker.mind], .frame = pose, .flipX = walker.facing == West);
    }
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
    seconds += dt;
    if (state != Playing && KeyPressed(KeySpace)) NewGame();
    for (Integer i = 0; i < walkerCount; i++) Walk(i, dt);
    Observe();

    ClearScreen(Navy);
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            DrawCell((TCell){.column = column, .row = row});
        }
    }
    for (Integer i = 0; i < walkerCount; i++) DrawWalker(walkers[i]);

    SetTextSize(20);
    for (TMind mind = Beetle; mind <= Skeleton; mind++) {
        WriteCentered(192.0 * mind - 80, 32, Colors[mind], Habits[mind]);
    }
    WriteAt(12, 558, Pink, "Gems left ", gemsLeft);
    WriteCentered(410, 558, Gray, "Arrows: walk. The blue rug is safe.");
    WriteRight(788, 558, Yellow, "Lives ", lives);
    if (state == Won) DrawEnding("You win", Green);
    if (state == Lost) DrawEnding("Game over", Red);
}
