#include <pulka.h>

enum { Soldiers = 10000, FieldWidth = 800, FieldHeight = 528 };
enum { Skirmish = 500 }; // soldiers in a small battle
enum { Turns = 6 };      // a soldier looks around once in so many frames
enum { CellSize = 8, CellRoom = 12 };
enum { Columns = FieldWidth / CellSize + 1, Rows = FieldHeight / CellSize + 1 };
enum { Nobody = -1 };

const Real Speed = 26;       // pixels per second
const Real Sight = CellSize; // any further, and nine cells would not be enough
const Real Elbow = 4.5;      // a friend who is nearer than this is in the way
const Real BlastRadius = 28;
const Real FlightTime = 0.6; // seconds
const Real ReloadTime = 1.1;
const Integer Patience = 20000000; // after so many comparisons, a frame gives up looking
const Real Zoom = (Real)ScreenWidth / FieldWidth;

typedef enum { Ours, Theirs } TSide;

typedef struct {
    Real x, y;
    Real speedX, speedY;
    Real health; // seconds of fighting that it can stand; fallen at 0
    TSide side;
    Integer foe; // whom it is fighting, or Nobody
} TUnit;

typedef struct {
    Integer count;
    Integer who[CellRoom]; // places in the array of units
} TCell;

typedef struct {
    Integer alive;
    Real middleX, middleY;
    Real goalX, goalY;
} TArmy;

// The nearest foe and friend that a soldier has noticed so far.
typedef struct {
    Integer foe, friend;
    Real foeGap, friendGap;
} TView;

TUnit units[Soldiers];
Integer unitCount;
TCell grid[Rows][Columns];
TArmy armies[2];

Boolean useGrid = true;
Boolean takeTurns = true;
Integer nextToLook;
Integer comparisons;      // in this frame
Integer stoneComparisons; // for the latest stone

Real stoneX, stoneY; // where the catapult's stone comes down
Real stoneAge;       // seconds since it was thrown
Real battleTime, clashTime;
Boolean gameOver;

// Puts an army in ranks and files, with a lane between the regiments.
void LineUp(TSide side, Integer first, Integer count)
{
    Integer files = Round(sqrt(unitCount));
    Integer back = side == Ours ? -1 : 1;
    for (Integer i = 0; i < count; i++) {
        Integer rank = i / files;
        Integer file = i % files;
        Real x = FieldWidth * 0.45 + back * (files + rank * 4.6 + Floor(rank / 10.0) * 7);
        Real y = FieldHeight * 0.5 + (file - files * 0.5) * 5 + Floor(file / 20.0) * 5 - 6;
        units[first + i] = (TUnit){.x = Clamp(x, 0, FieldWidth),
                                   .y = Clamp(y, 0, FieldHeight),
                                   .health = RandomReal(0.4, 1.4),
                                   .side = side,
                                   .foe = Nobody};
    }
}

void NewGame(Integer count)
{
    unitCount = count;
    Integer ours = count * 2 / 5;
    LineUp(Ours, 0, ours);
    LineUp(Theirs, ours, count - ours);
    armies[Ours].goalX = FieldWidth * 0.45;
    armies[Ours].goalY = FieldHeight * 0.5;
    nextToLook = 0;
    stoneComparisons = 0;
    stoneAge = ReloadTime;
    gameOver = false;
}

void Setup(void)
{
    DefineSprite("tiny_soldier.png", .columns = 4, .rows = 2);
    DefineSprite("tiny_fallen.png", .columns = 2);
    DefineSprite("war_banner.png", .columns = 2, .originX = 3, .originY = 38);
    DefineSprite("catapult.png", .columns = 2);
    PlayMusic("march.ogg", .volume = 0.5);
    NewGame(Soldiers);
}

// Empties the grid, and signs every living soldier into the cell where it stands.
void FillGrid(void)
{
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) grid[row][column].count = 0;
    }
    for (Integer i = 0; i < unitCount; i++) {
        TUnit *unit = &units[i];
        if (unit->health <= 0) continue;
        TCell *cell = &grid[Trunc(unit->y / CellSize)][Trunc(unit->x / CellSize)];
        if (cell->count < CellRoom) {
            cell->who[cell->count] = i;
            cell->count++;
        }
    }
}

// How many are left in each army, and where its middle is.
void CountArmies(void)
{
    Real sumX[2] = {0, 0};
    Real sumY[2] = {0, 0};
    Integer alive[2] = {0, 0};
    for (Integer i = 0; i < unitCount; i++) {
        TUnit *unit = &units[i];
        if (unit->health <= 0) continue;
        sumX[unit->side] += unit->x;
        sumY[unit->side] += unit->y;
        alive[unit->side]++;
    }
    for (Integer side = Ours; side <= Theirs; side++) {
        armies[side].alive = alive[side];
        armies[side].middleX = sumX[side] / Max(alive[side], 1);
        armies[side].middleY = sumY[side] / Max(alive[side], 1);
    }
}

// One comparison: is soldier number i the nearest foe or friend so far?
void Compare(TUnit *unit, Integer i, TView *view)
{
    comparisons++;
    TUnit *other = &units[i];
    if (other == unit || other->health <= 0) return;
    Real gap = Distance(unit->x, unit->y, other->x, other->y);
    if (other->side != unit->side && gap < view->foeGap) {
        view->foe = i;
        view->foeGap = gap;
    }
    if (other->side == unit->side && gap < view->friendGap) {
        view->friend = i;
        view->friendGap = gap;
    }
}

// The slow way.
void LookAtEverybody(TUnit *unit, TView *view)
{
    for (Integer i = 0; i < unitCount; i++) Compare(unit, i, view);
}

// The fast way: only the soldier's own cell and the eight around it.
void LookAtNeighbours(TUnit *unit, TView *view)
{
    Integer top = Max(Floor((unit->y - Sight) / CellSize), 0);
    Integer bottom = Min(Floor((unit->y + Sight) / CellSize), Rows - 1);
    Integer left = Max(Floor((unit->x - Sight) / CellSize), 0);
    Integer right = Min(Floor((unit->x + Sight) / CellSize), Columns - 1);
    for (Integer row = top; row <= bottom; row++) {
        for (Integer column = left; column <= right; column++) {
            TCell *cell = &grid[row][column];
            for (Integer n = 0; n < cell->count; n++) Compare(unit, cell->who[n], view);
        }
    }
}

// A soldier looks around, and decides what to do until its next turn.
void Think(TUnit *unit)
{
    TView view = {.foe = Nobody, .friend = Nobody, .foeGap = Sight, .friendGap = Elbow};
    if (useGrid) {
        LookAtNeighbours(unit, &view);
    } else {
        LookAtEverybody(unit, &view);
    }
    unit->foe = view.foe;

    // Mostly the way that the whole army goes, which keeps the ranks together.
    TArmy *army = &armies[unit->side];
    Real dx = army->goalX - (0.6 * army->middleX + 0.4 * unit->x);
    Real dy = army->goalY - (0.6 * army->middleY + 0.4 * unit->y);
    Real angle = atan2(dy, dx);
    unit->speedX = cos(angle) * Speed;
    unit->speedY = sin(angle) * Speed;

    if (view.friend != Nobody) { // the nearer the friend, the harder the shove
        TUnit *friend = &units[view.friend];
        Real shove = Min(2 * (Elbow - view.friendGap) / 3, 1);
        Real away = atan2(unit->y - friend->y, unit->x - friend->x);
        unit->speedX += (cos(away) * Speed - unit->speedX) * shove;
        unit->speedY += (sin(away) * Speed - unit->speedY) * shove;
    }
}

// Only some think in this frame. The next frame goes on where this one stops.
void LetSomeThink(void)
{
    Integer thinkers = takeTurns ? unitCount / Turns : unitCount;
    for (Integer n = 0; n < thinkers && comparisons < Patience; n++) {
        if (units[nextToLook].health > 0) Think(&units[nextToLook]);
        nextToLook = (nextToLook + 1) % unitCount;
    }
}

// Everybody acts in every frame: that needs no comparisons.
void MarchAndFight(Real dt)
{
    Integer fighting = 0;
    for (Integer i = 0; i < unitCount; i++) {
        TUnit *unit = &units[i];
        if (unit->health <= 0) continue;
        if (unit->foe == Nobody) {
            unit->x = Clamp(unit->x + unit->speedX * dt, 0, FieldWidth);
            unit->y = Clamp(unit->y + unit->speedY * dt, 0, FieldHeight);
        } else {
            units[unit->foe].health -= dt;
            fighting++;
        }
    }
    if (fighting > 0 && battleTime > clashTime) {
        Real volume = Min(0.15 + fighting / 1000.0, 0.4);
        PlayEffect("sword.wav", .volume = volume, .pitch = RandomReal(0.7, 1.4));
        clashTime = battleTime + RandomReal(0.08, 0.25);
    }
}

// One comparison: is this soldier under the stone? A stone does not care whose side it is on.
void Crush(TUnit *unit)
{
    stoneComparisons++;
    if (Distance(unit->x, unit->y, stoneX, stoneY) < BlastRadius) unit->health = 0;
}

void LandStone(void)
{
    stoneComparisons = 0;
    for (Integer i = 0; i < unitCount; i++) Crush(&units[i]);
    PlayEffect("explosion.wav", .priority = 1);
}

void Command(Real dt)
{
    Real x = Clamp(MouseX() / Zoom, 0, FieldWidth);
    Real y = Clamp(MouseY() / Zoom, 0, FieldHeight);
    if (KeyPressed(MouseRight)) PlayEffect("order.wav");
    if (KeyDown(MouseRight)) {
        armies[Ours].goalX = x;
        armies[Ours].goalY = y;
    }
    armies[Theirs].goalX = armies[Ours].middleX;
    armies[Theirs].goalY = armies[Ours].middleY;

    if (KeyDown(MouseLeft) && stoneAge >= ReloadTime) {
        stoneX = x;
        stoneY = y;
        stoneAge = 0;
        PlayEffect("jump.wav", .pitch = 0.5);
    }
    if (stoneAge < FlightTime && stoneAge + dt >= FlightTime) LandStone();
    stoneAge += dt;
}

void DrawArmies(void)
{
    Real scale = Zoom / 2;
    for (Integer i = 0; i < unitCount; i++) {
        TUnit *unit = &units[i];
        if (unit->health > 0) continue;
        DrawSprite(unit->x * Zoom, unit->y * Zoom, "tiny_fallen.png", .frame = (Integer)unit->side,
                   .scale = scale);
    }
    Integer beat = Trunc(battleTime * 6);
    for (Integer i = 0; i < unitCount; i++) {
        TUnit *unit = &units[i];
        if (unit->health <= 0) continue;
        Integer frame = (unit->side == Ours ? 0 : 4) + (beat + i) % 2;
        if (unit->foe != Nobody) frame += 2;
        DrawSprite(unit->x * Zoom, unit->y * Zoom, "tiny_soldier.png", .frame = frame,
                   .scale = scale);
    }
    DrawSprite(armies[Ours].goalX * Zoom, armies[Ours].goalY * Zoom, "war_banner.png",
               .frame = beat % 2);
}

void DrawCatapult(void)
{
    Real homeX = 26;
    Real homeY = 264;
    Real x = stoneX * Zoom;
    Real y = stoneY * Zoom;
    Real radius = BlastRadius * Zoom;
    Boolean loaded = stoneAge >= ReloadTime;
    DrawSprite(homeX, homeY, "catapult.png", .frame = loaded ? 0 : 1);
    if (stoneAge < FlightTime) {
        Real part = stoneAge / FlightTime;
        Real height = sin(part * Pi) * 110;
        DrawCircleOutline(x, y, radius, Orange);
        DrawSprite(homeX + (x - homeX) * part, homeY + (y - homeY) * part - height,
                   "fire_stone.png");
    } else if (!loaded) {
        Real part = (stoneAge - FlightTime) / (ReloadTime - FlightTime);
        DrawCircle(x, y, radius, Fade(Orange, 1 - part));
        DrawCircle(x, y, radius * (1 - part) * 0.8, MixColors(White, Yellow, part));
        DrawCircleOutline(x, y, radius * (1 + part), Fade(Yellow, 1 - part));
    }
    DrawCircleOutline(MouseX(), MouseY(), radius, Fade(White, loaded ? 0.9 : 0.25));
}

void DrawPanel(void)
{
    Real ours = (Real)ScreenWidth * armies[Ours].alive / unitCount;
    Real theirs = (Real)ScreenWidth * armies[Theirs].alive / unitCount;
    DrawRectangle(0, 528, ScreenWidth, 72, Navy);
    DrawRectangle(0, 528, ours, 5, Blue);
    DrawRectangle(ScreenWidth - theirs, 528, theirs, 5, Red);
    SetTextSize(22);
    WriteAt(12, 537, Cyan, "Blue ", armies[Ours].alive);
    WriteRight(788, 537, Red, "Red ", armies[Theirs].alive);
    WriteCentered(400, 537, useGrid ? Yellow : Orange, comparisons, " comparisons",
                  comparisons >= Patience ? ", and gave up" : " in this frame");
    SetTextSize(14);
    WriteAt(12, 564, LightGray, "Left button: throw a stone    Right button: move the banner");
    WriteAt(12, 581, LightGray, "B: big battle    S: skirmish");
    WriteRight(788, 564, LightGray, "G: grid ", useGrid ? "on" : "OFF", "    T: turns ",
               takeTurns ? "on" : "OFF");
    WriteRight(788, 581, LightGray, "Last stone: ", stoneComparisons, " comparisons");
}

void DrawEnding(void)
{
    Boolean won = armies[Ours].alive > 0;
    DrawRectangle(0, 190, ScreenWidth, 140, Fade(Black, 0.7));
    SetTextSize(64);
    WriteCentered(400, 204, won ? Yellow : Red, won ? "Victory!" : "Defeat");
    SetTextSize(24);
    WriteCentered(400, 286, White, "Press B for a big battle, or S for a skirmish");
}

void Draw(Real dt)
{
    if (KeyPressed(KeyB)) NewGame(Soldiers);
    if (KeyPressed(KeyS)) NewGame(Skirmish);
    if (KeyPressed(KeyG)) useGrid = !useGrid;
    if (KeyPressed(KeyT)) takeTurns = !takeTurns;

    comparisons = 0;
    CountArmies();
    if (!gameOver && (armies[Ours].alive == 0 || armies[Theirs].alive == 0)) {
        gameOver = true;
        PlayEffect(armies[Ours].alive > 0 ? "win.wav" : "lose.wav", .priority = 2);
    }
    if (!gameOver) {
        battleTime += dt;
        FillGrid();
        Command(dt);
        LetSomeThink();
        MarchAndFight(dt);
    }
    Watch("comparisons", comparisons);
    Watch("stone comparisons", stoneComparisons);
    Watch("blast radius", BlastRadius);
    Watch("cell size", CellSize);

    ClearScreen(0x143F3A);
    for (Integer i = 0; i < 150; i++) { // scattered, but the same in every frame
        DrawSprite(i * i * 37 % ScreenWidth, i * 7 % 524, "grass_tuft.png");
    }
    DrawArmies();
    if (!gameOver) DrawCatapult();
    DrawPanel();
    if (gameOver) DrawEnding();
}
