#include <pulka.h>
#include <pulka/grid.h>

// First comes the game itself. It counts in cells, and knows nothing of pixels or pictures.

enum { Columns = 25, Rows = 17, MostGhosts = 8 };

typedef enum { Ready, Playing, Caught, Won, Lost } TPhase;
typedef enum { Hunter, Trapper, Twin, Guard } TMind;
typedef enum { Chase, Scatter, Flee, GoHome, Rest } TMode;

typedef struct {
    Integer column, row;
} TCell;

typedef struct {
    TCell cell; // where it is going, or where it stands
    Real toGo;  // how far it still is from there: 1 at the start of a step, 0 at its end
    TDirection direction;
} TWalker;

typedef struct {
    TWalker body;
    TMind mind;
    TMode mode;
    TCell home, target;
    Real restLeft; // seconds
} TGhost;

const Real HeroSpeed = 5.5; // cells per second
const Real GhostSpeed = 3.6;
const Real FleeSpeed = 2.5;
const Real HomeSpeed = 10;
const Real Reach = 0.6;    // cells
const Real ChaseTime = 10; // seconds
const Real ScatterTime = 7;
const Real PowerTime = 6;
const Real RestTime = 3;
const String ModeNames[] = {"chase", "scatter", "flee", "go home", "rest"};

char map[Rows][Columns];
TMapSize size;
Integer steps[Rows][Columns]; // the distance map, as MeasureFrom last left it
TWalker hero;
TCell heroHome;
TDirection wish; // the last arrow pressed: the hero turns that way as soon as it can
TGhost ghosts[MostGhosts];
Integer ghostCount, score, lives, pelletsLeft;
TPhase phase;
Real phaseTime, powerLeft; // seconds

// The cell next door. Past one edge of the maze lies the opposite edge: that makes the tunnel.
TCell Next(TCell cell, TDirection direction)
{
    return (TCell){(cell.column + StepX(direction) + size.columns) % size.columns,
                   (cell.row + StepY(direction) + size.rows) % size.rows};
}

Boolean IsOpen(TCell cell)
{
    return map[cell.row][cell.column] != '#';
}

Integer StepsAt(TCell cell)
{
    return steps[cell.row][cell.column];
}

// Writes in every cell how many steps it is from the start. The numbers spread like a flood.
void MeasureFrom(TCell start)
{
    for (Integer row = 0; row < Rows; row++) {
        for (Integer column = 0; column < Columns; column++) steps[row][column] = Unreachable;
    }
    steps[start.row][start.column] = 0;

    TCell queue[Rows * Columns]; // cells that have a number, waiting to pass it on
    queue[0] = start;
    Integer count = 1;
    for (Integer first = 0; first < count; first++) {
        for (TDirection way = East; way <= North; way++) {
            TCell next = Next(queue[first], way);
            if (IsOpen(next) && StepsAt(next) == Unreachable) {
                steps[next.row][next.column] = StepsAt(queue[first]) + 1;
                queue[count] = next;
                count++;
            }
        }
    }
}

// Where a walker is, in cells: 3.5 is half way between columns 3 and 4.
Real XOf(TWalker walker)
{
    Real x = walker.cell.column - StepX(walker.direction) * walker.toGo;
    return fmod(x + 0.5 + size.columns, size.columns) - 0.5;
}

Real YOf(TWalker walker)
{
    Real y = walker.cell.row - StepY(walker.direction) * walker.toGo;
    return fmod(y + 0.5 + size.rows, size.rows) - 0.5;
}

TWalker Stepping(TWalker walker, TDirection way)
{
    return (TWalker){.cell = Next(walker.cell, way), .toGo = 1, .direction = way};
}

// The same walker in the same place, going back to the cell that it came from.
TWalker TurnedRound(TWalker walker)
{
    if (walker.toGo == 0) return walker;
    TWalker turned = Stepping(walker, Opposite(walker.direction));
    turned.toGo = 1 - walker.toGo;
    return turned;
}

// The end of the straight path in front of the hero, but no more than six cells on.
TCell AheadOfHero(void)
{
    TCell cell = hero.cell;
    for (Integer i = 0; i < 6 && IsOpen(Next(cell, hero.direction)); i++) {
        cell = Next(cell, hero.direction);
    }
    return cell;
}

// The power pellet that the hero could reach first, or the hero itself when none is left.
TCell NearestPower(void)
{
    MeasureFrom(hero.cell);
    TCell best = hero.cell;
    Integer least = Unreachable;
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            if (map[row][column] == 'o' && steps[row][column] < least) {
                best = (TCell){column, row};
                least = steps[row][column];
            }
        }
    }
    return best;
}

// All that makes one ghost differ from another is here: where it wants to be.
TCell TargetOf(TGhost ghost)
{
    if (ghost.mode == GoHome) return ghost.home;
    if (ghost.mode == Flee) return hero.cell; // the place to get away from
    if (ghost.mode == Scatter) {
        TCell corner = {1, 1};
        if (ghost.mind == Trapper || ghost.mind == Guard) corner.column = size.columns - 2;
        if (ghost.mind == Twin || ghost.mind == Guard) corner.row = size.rows - 2;
        return corner;
    }
    switch (ghost.mind) {
    case Trapper: return AheadOfHero();
    case Twin: return (TCell){size.columns - 1 - hero.cell.column, hero.cell.row};
    case Guard: return NearestPower();
    default: return hero.cell;
    }
}

// Steps to the neighbour with the smallest number, or the biggest when fleeing.
TWalker ChooseStep(TGhost ghost)
{
    MeasureFrom(ghost.target);
    TWalker best = ghost.body;
    Real least = INFINITY;
    for (TDirection way = East; way <= North; way++) {
        TCell next = Next(ghost.body.cell, way);
        Real cost = StepsAt(next);
        if (ghost.mode == Flee) cost = -cost;
        // Only a dead end, or the way home, makes a ghost turn back.
        if (way == Opposite(ghost.body.direction) && ghost.mode != GoHome) cost += 1000;
        if (IsOpen(next) && cost < least) {
            best = Stepping(ghost.body, way);
            least = cost;
        }
    }
    return best;
}

TGhost MovedGhost(TGhost ghost, Real dt)
{
    if (ghost.mode == Rest) {
        ghost.restLeft -= dt;
        if (ghost.restLeft > 0) return ghost;
    }
    if (ghost.mode != GoHome && (ghost.mode != Flee || powerLeft == 0)) {
        ghost.mode = Chase;
        if (fmod(phaseTime, ChaseTime + ScatterTime) > ChaseTime) ghost.mode = Scatter;
    }

    Real stride = GhostSpeed * dt;
    if (ghost.mode == Flee) stride = FleeSpeed * dt;
    if (ghost.mode == GoHome) stride = HomeSpeed * dt;
    while (stride >= ghost.body.toGo) { // it arrives, thinks, and walks on with what is left
        stride -= ghost.body.toGo;
        ghost.body.toGo = 0;
        ghost.target = TargetOf(ghost);
        TCell cell = ghost.body.cell;
        if (ghost.mode == GoHome && cell.column == ghost.home.column &&
            cell.row == ghost.home.row) {
            ghost.mode = Rest;
            ghost.restLeft = RestTime;
            return ghost;
        }
        ghost.body = ChooseStep(ghost);
        if (ghost.body.toGo == 0) return ghost; // walled in
    }
    ghost.body.toGo -= stride;
    return ghost;
}

void FrightenGhosts(void)
{
    powerLeft = PowerTime;
    for (Integer i = 0; i < ghostCount; i++) {
        if (ghosts[i].mode == Chase || ghosts[i].mode == Scatter) {
            ghosts[i].mode = Flee;
            ghosts[i].body = TurnedRound(ghosts[i].body);
        }
    }
}

void Eat(TCell cell)
{
    char letter = map[cell.row][cell.column];
    if (letter != '.' && letter != 'o') return;
    map[cell.row][cell.column] = '_';
    pelletsLeft--;
    if (letter == 'o') {
        score += 50;
        FrightenGhosts();
        PlayEffect("powerup.wav");
    } else {
        score += 10;
        PlayEffect("chomp.wav", .volume = 0.5, .pitch = 1 + 0.2 * (pelletsLeft % 2));
    }
}

void MoveHero(Real dt)
{
    if (wish == Opposite(hero.direction)) hero = TurnedRound(hero);
    Real stride = HeroSpeed * dt;
    while (stride >= hero.toGo) {
        stride -= hero.toGo;
        hero.toGo = 0;
        Eat(hero.cell);
        if (IsOpen(Next(hero.cell, wish))) hero.direction = wish;
        if (!IsOpen(Next(hero.cell, hero.direction))) return;
        hero = Stepping(hero, hero.direction);
    }
    hero.toGo -= stride;
}

void StartPhase(TPhase next)
{
    phase = next;
    phaseTime = 0;
    if (phase == Playing) PlayMusic("maze.ogg", .volume = 0.5);
    if (phase != Playing) StopMusic();
    if (phase == Caught) PlayEffect("hurt.wav");
    if (phase == Won) PlayEffect("win.wav");
    if (phase == Lost) PlayEffect("lose.wav");
}

void Observe(void)
{
    if (pelletsLeft == 0) StartPhase(Won);
    for (Integer i = 0; i < ghostCount && phase == Playing; i++) {
        TWalker body = ghosts[i].body;
        if (Distance(XOf(hero), YOf(hero), XOf(body), YOf(body)) > Reach) continue;
        if (ghosts[i].mode == Flee) {
            ghosts[i].mode = GoHome;
            score += 200;
            PlayEffect("eat.wav");
        } else if (ghosts[i].mode == Chase || ghosts[i].mode == Scatter) {
            lives--;
            StartPhase(Caught);
        }
    }
}

void NewLife(void)
{
    hero = (TWalker){.cell = heroHome, .direction = South};
    for (Integer i = 0; i < ghostCount; i++) {
        ghosts[i].body = (TWalker){.cell = ghosts[i].home, .direction = North};
        ghosts[i].mode = Chase;
        ghosts[i].target = TargetOf(ghosts[i]);
    }
    powerLeft = 0;
    StartPhase(Ready);
}

void NewGame(void)
{
    size = LoadMap(map, "maze.txt", "#_=.oH1234");
    ghostCount = 0;
    pelletsLeft = 0;
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            char letter = map[row][column];
            if (letter == '.' || letter == 'o') pelletsLeft++;
            if (letter == 'H') heroHome = (TCell){column, row};
            if (letter >= '1' && letter <= '4') {
                ghosts[ghostCount] = (TGhost){.mind = (TMind)(letter - '1'), .home = {column, row}};
                ghostCount++;
            }
        }
    }
    score = 0;
    lives = 3;
    NewLife();
}

void WatchGame(void)
{
    Watch("score", score);
    Watch("lives", lives);
    Watch("hero x", XOf(hero));
    Watch("hero y", YOf(hero));
    Watch("ghost x", XOf(ghosts[0].body));
    Watch("ghost y", YOf(ghosts[0].body));
    Watch("ghost mode", ModeNames[ghosts[0].mode]);
    Watch("target x", ghosts[0].target.column);
    Watch("target y", ghosts[0].target.row);
}

// One frame of the game.
void Update(Real dt)
{
    const TKey Arrows[] = {KeyRight, KeyDown, KeyLeft, KeyUp}; // in the order of the directions
    for (TDirection way = East; way <= North; way++) {
        if (KeyPressed(Arrows[way]) || (phase == Ready && KeyDown(Arrows[way]))) {
            wish = way;
            if (phase == Ready) StartPhase(Playing);
        }
    }
    phaseTime += dt;
    if (phase == Playing) {
        powerLeft = Max(powerLeft - dt, 0);
        MoveHero(dt);
        for (Integer i = 0; i < ghostCount; i++) ghosts[i] = MovedGhost(ghosts[i], dt);
        Observe();
    } else if (phase == Caught && phaseTime > 1.2) {
        if (lives > 0) NewLife();
        if (lives == 0) StartPhase(Lost);
    } else if ((phase == Won || phase == Lost) && KeyPressed(KeySpace)) {
        NewGame();
    }
    WatchGame();
}

