#include <pulka.h>
#include <pulka/grid.h>

enum { Columns = 25, Rows = 17, Cell = 32, MaxUnits = 80, MaxTeam = 30, Nobody = -1 };

typedef enum { Player, Opponent, Neutral } TTeam;
typedef enum { Worker, Soldier, Castle, Mine } TKind;
typedef enum { Idle, GoTo, Gather, Attack } TThought;

const String ThoughtNames[] = {"idle", "go to", "gather at", "attack"};

typedef struct {
    String name, picture;
    Integer cost;
    Real radius, speed, health, damage;
} TRules;

const TRules Rules[] = { // a row for each TKind
    {"Worker", "worker.png", .cost = 50, .radius = 12, .speed = 60, .health = 30, .damage = 2},
    {"Soldier", "soldier.png", .cost = 100, .radius = 13, .speed = 55, .health = 60, .damage = 8},
    {"Castle", "castle.png", .radius = 28, .health = 500},
    {"Mine", "gold_mine.png", .radius = 22}};

const Integer Sack = 10;    // the gold that a worker brings home
const Real DigTime = 2;     // seconds to fill a sack
const Real SwingTime = 0.8; // seconds between two blows
const Real Sight = 120;     // pixels
const Real Reach = 8;

typedef struct {
    Boolean alive, selected, carrying, walking, facesLeft;
    TKind kind;
    TTeam team;
    Real x, y, health;
    TThought thought;
    Integer target;    // for Gather and Attack: the number of a unit
    Real goalX, goalY; // for GoTo
    Real work;         // seconds spent on this sack or this blow
} TUnit;

typedef struct {
    Integer steps[Rows][Columns];
} TRoute;

char map[Rows][Columns];
TRoute routes[Rows][Columns]; // for every cell, the distance map that leads to it
TUnit units[MaxUnits];
Integer gold[3], castles[3]; // for each team: its gold, and the number of its castle
Integer raidSize;            // the opponent attacks when it has this many soldiers
Real seconds, boxX, boxY;
Boolean gameOver, showNumbers;

// ---- Questions ----

Real Gap(TUnit *a, TUnit *b)
{
    return Distance(a->x, a->y, b->x, b->y);
}

Boolean IsFree(Real x, Real y)
{
    if (x < 0 || x >= Columns * Cell || y < 0 || y >= Rows * Cell) return false;
    char letter = map[Trunc(y / Cell)][Trunc(x / Cell)];
    return letter != '#' && letter != '~' && letter != 'B' && letter != 'R' && letter != 'G';
}

Boolean CanWalk(TUnit *unit)
{
    return Rules[unit->kind].speed > 0;
}

TTeam EnemyOf(TUnit *unit)
{
    if (unit->team == Player) return Opponent;
    return Player;
}

// The number of the nearest such unit within `range` pixels, or Nobody.
Integer FindNearest(TUnit *unit, TTeam team, TKind kind, Real range)
{
    Integer nearest = Nobody;
    for (Integer i = 0; i <= High(units); i++) {
        if (!units[i].alive || units[i].team != team || units[i].kind != kind) continue;
        if (Gap(unit, &units[i]) < range) {
            nearest = i;
            range = Gap(unit, &units[i]);
        }
    }
    return nearest;
}

Integer Count(TTeam team, TKind kind)
{
    Integer count = 0;
    for (Integer i = 0; i <= High(units); i++) {
        if (units[i].alive && units[i].team == team && units[i].kind == kind) count++;
    }
    return count;
}

// ---- What a unit does about its thought ----

void SetThought(TUnit *unit, TThought thought, Integer target)
{
    if (thought != unit->thought) unit->work = 0;
    unit->thought = thought;
    unit->target = target;
}

// One way at a time, so that a unit slides along a wall.
void Step(TUnit *unit, Real angle, Real length)
{
    if (IsFree(unit->x + cos(angle) * length, unit->y)) unit->x += cos(angle) * length;
    if (IsFree(unit->x, unit->y + sin(angle) * length)) unit->y += sin(angle) * length;
}

// Heads for whichever of the eight cells around is the fewest steps from (x, y).
void Walk(TUnit *unit, Real x, Real y, Real dt)
{
    TRoute *route = &routes[Trunc(y / Cell)][Trunc(x / Cell)];
    Integer column = Trunc(unit->x / Cell), row = Trunc(unit->y / Cell);
    Integer fewest = route->steps[row][column];
    if (fewest <= 1) fewest = 0; // next door already: nothing beats going straight
    for (Integer dy = -1; dy <= 1; dy++) {
        for (Integer dx = -1; dx <= 1; dx++) {
            Real nextX = (column + dx + 0.5) * Cell, nextY = (row + dy + 0.5) * Cell;
            Boolean open = IsFree(nextX, nextY) && IsFree(nextX, unit->y) && IsFree(unit->x, nextY);
            if (open && route->steps[row + dy][column + dx] < fewest) {
                fewest = route->steps[row + dy][column + dx];
                x = nextX;
                y = nextY;
            }
        }
    }
    Step(unit, atan2(y - unit->y, x - unit->x), Rules[unit->kind].speed * dt);
    if (Abs(x - unit->x) > Reach) unit->facesLeft = x < unit->x;
    unit->walking = true;
}

// Walks up to the other unit. The answer is true once it is within reach.
Boolean Approach(TUnit *unit, TUnit *other, Real dt)
{
    if (Gap(unit, other) > Rules[unit->kind].radius + Rules[other->kind].radius + Reach) {
        Walk(unit, other->x, other->y, dt);
        return false;
    }
    unit->facesLeft = other->x < unit->x;
    return true;
}

// Works on. The answer is true each time that a job of this length is done.
Boolean Work(TUnit *unit, Real length, Real dt)
{
    unit->work += dt;
    if (unit->work < length) return false;
    unit->work -= length;
    return true;
}

void Hit(TUnit *victim, Real damage)
{
    victim->health -= damage;
    if (victim->health <= 0) victim->alive = false;
    PlayEffect("sword.wav", .volume = 0.4, .pitch = RandomReal(0.8, 1.2));
}

void Act(TUnit *unit, Real dt)
{
    unit->walking = false;
    switch (unit->thought) {
    case Idle: break;
    case GoTo:
        Walk(unit, unit->goalX, unit->goalY, dt);
        if (Distance(unit->x, unit->y, unit->goalX, unit->goalY) < Reach) unit->thought = Idle;
        break;
    case Gather:
        if (!unit->carrying) {
            if (Approach(unit, &units[unit->target], dt)) unit->carrying = Work(unit, DigTime, dt);
        } else if (Approach(unit, &units[castles[unit->team]], dt)) {
            unit->carrying = false;
            gold[unit->team] += Sack;
            if (unit->team == Player) PlayEffect("coin.wav", .volume = 0.3);
        }
        break;
    case Attack:
        if (Approach(unit, &units[unit->target], dt) && Work(unit, SwingTime, dt))
            Hit(&units[unit->target], Rules[unit->kind].damage);
        break;
    }
}

// ---- The outside observer ----

// A soldier goes for soldiers first. With nothing else to do, it goes for any enemy in sight.
void LookAround(TUnit *unit)
{
    if (unit->thought == Attack && !units[unit->target].alive) unit->thought = Idle;
    if (unit->kind != Soldier || unit->thought == GoTo) return;
    if (unit->thought == Attack && units[unit->target].kind == Soldier) return;
    Integer enemy = FindNearest(unit, EnemyOf(unit), Soldier, Sight);
    if (enemy == Nobody && unit->thought == Idle) {
        enemy = FindNearest(unit, EnemyOf(unit), Worker, Sight);
        if (enemy == Nobody) enemy = FindNearest(unit, EnemyOf(unit), Castle, Sight);
    }
    if (enemy != Nobody) SetThought(unit, Attack, enemy);
}

void MakeRoom(TUnit *unit, TUnit *other)
{
    Real overlap = Rules[unit->kind].radius + Rules[other->kind].radius - Gap(unit, other);
    if (overlap <= 0) return;
    // A little to one side, so that two who meet head on get past each other.
    Step(unit, atan2(unit->y - other->y, unit->x - other->x) + 0.4, overlap / 2);
    Boolean goalIsTaken = Distance(other->x, other->y, unit->goalX, unit->goalY) < 40;
    if (unit->thought == GoTo && other->thought == Idle && goalIsTaken) unit->thought = Idle;
}

void Observe(void)
{
    for (Integer i = 0; i <= High(units); i++) {
        if (!units[i].alive || !CanWalk(&units[i])) continue;
        LookAround(&units[i]);
        for (Integer j = 0; j <= High(units); j++) {
            if (j != i && units[j].alive) MakeRoom(&units[i], &units[j]);
        }
    }
    gameOver = !units[castles[Player]].alive || !units[castles[Opponent]].alive;
    if (!units[castles[Player]].alive) PlayEffect("lose.wav");
    if (!units[castles[Opponent]].alive) PlayEffect("win.wav");
}

// ---- Orders: yours and the opponent's ----

// Puts a unit in the first free slot, and gives its number.
Integer AddUnit(TKind kind, TTeam team, Real x, Real y)
{
    Integer i = 0;
    while (units[i].alive) i++;
    units[i] = (TUnit){.alive = true, .kind = kind, .team = team, .x = x, .y = y};
    units[i].health = Rules[kind].health;
    return i;
}

void SendToMine(TUnit *unit)
{
    Integer mine = FindNearest(unit, Neutral, Mine, ScreenWidth);
    if (mine != Nobody) SetThought(unit, Gather, mine);
}

void Build(TKind kind, TTeam team)
{
    if (gold[team] < Rules[kind].cost || Count(team, Worker) + Count(team, Soldier) >= MaxTeam)
        return;
    gold[team] -= Rules[kind].cost;
    TUnit *castle = &units[castles[team]];
    Integer i = AddUnit(kind, team, castle->x + RandomReal(-12, 12), castle->y + Cell);
    if (kind == Worker) SendToMine(&units[i]);
    if (team == Player) PlayEffect("build.wav");
}

void SelectBox(Real left, Real top, Real right, Real bottom)
{
    for (Integer i = 0; i <= High(units); i++) {
        TUnit *unit = &units[i];
        Real margin = Rules[unit->kind].radius + 2; // so that a plain click selects too
        Boolean inside = unit->x > left - margin && unit->x < right + margin &&
                         unit->y > top - margin && unit->y < bottom + margin;
        unit->selected = inside && unit->alive && unit->team == Player && unit->kind != Castle;
    }
    PlayEffect("select.wav");
}

// What a right-click at (x, y) means to one unit.
void Order(TUnit *unit, Real x, Real y)
{
    if (IsFree(x, y)) {
        SetThought(unit, GoTo, Nobody);
        unit->goalX = x;
        unit->goalY = y;
    }
    for (Integer i = 0; i <= High(units); i++) {
        TUnit *other = &units[i];
        if (!other->alive || Distance(x, y, other->x, other->y) > Rules[other->kind].radius + 4)
            continue;
        if (other->team == Opponent) SetThought(unit, Attack, i);
        if (other->kind == Mine && unit->kind == Worker) SetThought(unit, Gather, i);
    }
}

void ReadOrders(void)
{
    Real x = MouseX(), y = MouseY();
    if (KeyPressed(MouseLeft)) {
        boxX = x;
        boxY = y;
    }
    if (KeyReleased(MouseLeft)) SelectBox(Min(boxX, x), Min(boxY, y), Max(boxX, x), Max(boxY, y));
    if (KeyPressed(MouseRight)) {
        for (Integer i = 0; i <= High(units); i++) {
            if (units[i].selected) Order(&units[i], x, y);
        }
        PlayEffect("order.wav");
    }
    if (KeyPressed(KeyW)) Build(Worker, Player);
    if (KeyPressed(KeyS)) Build(Soldier, Player);
    if (KeyPressed(KeyTab)) showNumbers = !showNumbers;
}

// The opponent plays by your rules: all that it can do is build and give orders.
void PlayOpponent(void)
{
    if (Count(Opponent, Worker) < 6) Build(Worker, Opponent);
    Build(Soldier, Opponent);
    Integer waiting = 0;
    for (Integer i = 0; i <= High(units); i++) {
        if (!units[i].alive || units[i].team != Opponent || units[i].thought != Idle) continue;
        if (units[i].kind == Worker) SendToMine(&units[i]);
        if (units[i].kind == Soldier) waiting++;
    }
    if (waiting < raidSize) return;
    for (Integer i = 0; i <= High(units); i++) {
        if (units[i].team == Opponent && units[i].kind == Soldier)
            SetThought(&units[i], Attack, castles[Player]);
    }
    raidSize++;
}

void NewGame(void)
{
    for (Integer i = 0; i <= High(units); i++) units[i] = (TUnit){.alive = false};
    LoadMap(map, "map.txt", "#.~=GBRwsWS");
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) {
            FillDistances(routes[row][column].steps, map, column, row, "#~GBR");
            Real x = (column + 0.5) * Cell, y = (row + 0.5) * Cell;
            switch (map[row][column]) {
            case 'G': AddUnit(Mine, Neutral, x, y); break;
            case 'B': castles[Player] = AddUnit(Castle, Player, x, y); break;
            case 'R': castles[Opponent] = AddUnit(Castle, Opponent, x, y); break;
            case 'w': AddUnit(Worker, Player, x, y); break;
            case 's': AddUnit(Soldier, Player, x, y); break;
            case 'W': AddUnit(Worker, Opponent, x, y); break;
            case 'S': AddUnit(Soldier, Opponent, x, y); break;
            }
        }
    }
    gold[Player] = 100;
    gold[Opponent] = 100;
    raidSize = 3;
    gameOver = false;
}

void Setup(void)
{
    DefineSprite("worker.png", .columns = 2, .rows = 4); // a column for each team
    DefineSprite("soldier.png", .columns = 2, .rows = 4);
    DefineSprite("castle.png", .columns = 2, .originY = 42);
    DefineSprite("meadow.png", .columns = 6);
    DefineSprite("thoughts.png", .columns = 5);
    PlayMusic("march.ogg", .volume = 0.4);
    NewGame();
}

// ---- The picture ----

void DrawCell(Integer column, Integer row)
{
    char letter = map[row][column];
    Integer frame = (column * 5 + row * row * 3) % 11; // here and there, grass (0) or flowers (1)
    if (frame > 1 && letter != '#' && letter != '~' && letter != '=') return;
    if (letter == '#') frame = 2;
    if (letter == '~') frame = 3;
    if (letter == '~' && row > 0 && map[row - 1][column] == '.') frame = 4; // under a bank
    if (letter == '=') frame = 5;
    DrawSprite((column + 0.5) * Cell, (row + 0.5) * Cell, "meadow.png", .frame = frame);
}

void DrawUnit(TUnit *unit)
{
    Integer pose = 0;
    if (unit->thought != Idle && fmod(unit->work, SwingTime) > SwingTime - 0.25) pose = 3;
    if (unit->walking) pose = 1 + Trunc(seconds * 7) % 2;
    Integer frame = pose * 2;
    if (unit->team == Opponent) frame++;
    if (unit->selected) DrawCircleOutline(unit->x, unit->y + 3, 16, Yellow);
    DrawSprite(unit->x, unit->y, Rules[unit->kind].picture, .frame = frame,
               .flipX = unit->facesLeft);
    if (unit->carrying) DrawSprite(unit->x, unit->y + 7, "nugget.png");
}

void DrawMarks(TUnit *unit, Integer number)
{
    TRules rules = Rules[unit->kind];
    Real x = unit->x, y = unit->y, below = y + rules.radius + 4;
    if (unit->health < rules.health) {
        DrawRectangle(x - 15, below, 30, 5, Navy);
        DrawRectangle(x - 14, below + 1, 28 * unit->health / rules.health, 3, Green);
    }
    if (unit->selected && unit->thought == GoTo)
        DrawCircleOutline(unit->goalX, unit->goalY, 5, Yellow);
    if (!showNumbers) return;
    WriteCentered(x, below + 4, White, number);
    if (unit->thought == Gather || unit->thought == Attack) {
        DrawLine(x, y, units[unit->target].x, units[unit->target].y, Fade(White, 0.3));
        WriteAt(x + 12, y - 35, Yellow, unit->target);
    }
}

void DrawField(void)
{
    ClearScreen(DarkGreen);
    SetTextSize(15);
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) DrawCell(column, row);
    }
    for (Integer i = 0; i <= High(units); i++) {
        if (units[i].alive && !CanWalk(&units[i])) DrawUnit(&units[i]);
    }
    for (Integer i = 0; i <= High(units); i++) { // bubbles first, so that they hide nobody
        if (units[i].alive && CanWalk(&units[i]))
            DrawSprite(units[i].x, units[i].y - 25, "thoughts.png", .frame = units[i].thought);
    }
    for (Integer i = 0; i <= High(units); i++) {
        if (units[i].alive && CanWalk(&units[i])) DrawUnit(&units[i]);
    }
    for (Integer i = 0; i <= High(units); i++) {
        if (units[i].alive) DrawMarks(&units[i], i);
    }
}

void DrawPanel(void)
{
    DrawRectangle(0, Rows * Cell, ScreenWidth, ScreenHeight - Rows * Cell, Navy);
    WriteCentered(400, 578, Gray, "Drag: select     Right-click: go, gather, attack     W: worker ",
                  Rules[Worker].cost, "     S: soldier ", Rules[Soldier].cost, "     Tab: numbers");
    SetTextSize(20);
    DrawSprite(24, 561, "nugget.png");
    WriteAt(42, 550, Yellow, "Gold ", gold[Player]);
    for (Integer i = 0; i <= High(units); i++) {
        TUnit *unit = &units[i];
        if (!unit->alive || !unit->selected) continue;
        WriteAt(200, 550, Cyan, Rules[unit->kind].name, " ", i);
        WriteAt(350, 550, Green, "Health ", Round(unit->health));
        if (unit->thought == Gather || unit->thought == Attack) {
            WriteAt(500, 550, White, "Thinks: ", ThoughtNames[unit->thought], " unit ",
                    unit->target);
        } else {
            WriteAt(500, 550, White, "Thinks: ", ThoughtNames[unit->thought]);
        }
        return;
    }
    WriteAt(200, 550, LightGray, "Dig for gold, raise an army, and take the red castle.");
}

void DrawEnding(void)
{
    DrawRectangle(0, 200, ScreenWidth, 140, Fade(Black, 0.7));
    WriteCentered(400, 298, White, "Press Space to play again");
    SetTextSize(64);
    if (units[castles[Player]].alive) {
        WriteCentered(400, 216, Yellow, "Victory");
    } else {
        WriteCentered(400, 216, Red, "Defeat");
    }
}

void Draw(Real dt)
{
    if (gameOver) {
        if (KeyPressed(KeySpace)) NewGame();
    } else {
        seconds += dt;
        ReadOrders();
        PlayOpponent();
        for (Integer i = 0; i <= High(units); i++) {
            if (units[i].alive) Act(&units[i], dt);
        }
        Observe();
    }

    DrawField();
    if (KeyDown(MouseLeft))
        DrawRectangleOutline(Min(boxX, MouseX()), Min(boxY, MouseY()), Abs(MouseX() - boxX),
                             Abs(MouseY() - boxY), Yellow);
    DrawPanel();
    if (gameOver) DrawEnding();
}
