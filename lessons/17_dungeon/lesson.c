#include <pulka.h>
#include <pulka/grid.h>
#include <pulka/rooms.h>

enum { Cell = 32, MaxLives = 5 };

typedef enum { Playing, Won, Lost } TState;
typedef void (*TMind)(TInstance *self); // any procedure that chooses a step

struct TInstance {
    BuiltInVariables;
    TDirection facing;
    Real toX, toY;      // the middle of the cell that a walker is heading for,
    Real pixelsLeft;    // and how far off that is
    Boolean onTeleport; // the hero has landed on one, and has yet to step off
};

const Real HeroSpeed = 5 * Cell; // pixels per second
const Real ReloadTime = 2;       // seconds between a cannon's shots

TObject Obstacle, Solid, Danger, Enemy, Treasure; // the parents
TObject Hero, Fallen, Stairs, Rug, Teleport, Gem, Coin, Key, Heart;
TObject Wall, Torch, Door, Gate, Plate, Boulder, Hole, FilledHole;
TObject CrackedWall, Dynamite, Detonator, Blast, Spikes, Cannon, Fireball;
TObject Beetle, Slime, Bat, Skeleton;

TState state;
Integer level, lives, keys;
Integer coins, coinsBefore; // now, and when this level began
Real seconds;

// Walking, for the hero and the enemies alike.

TInstance *Beside(TInstance *self, TDirection way, TObject object)
{
    return InstanceAt(self->x + Cell * StepX(way), self->y + Cell * StepY(way), object);
}

Boolean CanGo(TInstance *self, TDirection way)
{
    if (Is(self, Enemy) && Beside(self, way, Rug) != NULL) return false;
    return Beside(self, way, Obstacle) == NULL;
}

void TryStep(TInstance *self, TDirection way)
{
    self->facing = way;
    if (!CanGo(self, way)) return;
    self->toX = self->x + Cell * StepX(way);
    self->toY = self->y + Cell * StepY(way);
    self->pixelsLeft = Cell;
}

// Goes so many pixels, and asks the mind on every cell.
void Walk(TInstance *self, Real pixels, TMind mind)
{
    while (pixels > 0) {
        if (self->pixelsLeft == 0) mind(self);
        if (self->pixelsLeft == 0) break;
        Real part = Min(pixels, self->pixelsLeft);
        pixels -= part;
        self->pixelsLeft -= part;
        self->x = self->toX - self->pixelsLeft * StepX(self->facing);
        self->y = self->toY - self->pixelsLeft * StepY(self->facing);
    }
    self->frame = Trunc(4 - 4 * self->pixelsLeft / Cell) % 4;
}

// The four minds of lesson 10.

void TurnAtRandom(TInstance *self)
{
    TDirection ways[4];
    Integer count = 0;
    for (TDirection way = East; way <= North; way++) {
        if (way != self->facing && CanGo(self, way)) {
            ways[count] = way;
            count++;
        }
    }
    if (count > 0) self->facing = ways[Random(count)];
}

void BeetleMind(TInstance *self)
{
    if (!CanGo(self, self->facing)) self->facing = Opposite(self->facing);
    TryStep(self, self->facing);
}

void SlimeMind(TInstance *self)
{
    if (!CanGo(self, self->facing)) TurnAtRandom(self);
    TryStep(self, self->facing);
}

void BatMind(TInstance *self)
{
    if (Random(100) < 15) TurnAtRandom(self);
    SlimeMind(self);
}

void SkeletonMind(TInstance *self)
{
    TInstance *prey = NearestInstance(self->x, self->y, Hero);
    if (prey == NULL) return;
    TDirection best = Opposite(self->facing); // unless there is any other way
    Real bestGap = 1000000;
    for (TDirection way = East; way <= North; way++) {
        if (way == Opposite(self->facing) || !CanGo(self, way)) continue;
        Real gap = Distance(self->x + StepX(way), self->y + StepY(way), prey->x, prey->y);
        if (gap < bestGap) {
            best = way;
            bestGap = gap;
        }
    }
    TryStep(self, best);
}

void EnemyStep(TInstance *self, Real dt)
{
    if (Is(self, Beetle)) Walk(self, 3 * Cell * dt, BeetleMind);
    if (Is(self, Slime)) Walk(self, 2 * Cell * dt, SlimeMind);
    if (Is(self, Bat)) Walk(self, 3 * Cell * dt, BatMind);
    if (Is(self, Skeleton)) Walk(self, 2.5 * Cell * dt, SkeletonMind);
    self->flipX = self->facing == West;
}

// Boulders. One that is pushed is in its new cell at once: only its picture rolls there.

void Push(TInstance *boulder, TDirection way)
{
    if (Beside(boulder, way, Solid) != NULL || Beside(boulder, way, Treasure) != NULL) return;
    boulder->x += Cell * StepX(way);
    boulder->y += Cell * StepY(way);
    boulder->facing = way;
    boulder->alarm = Cell / HeroSpeed;
    PlayEffect("push.wav");
}

void BoulderDraw(TInstance *self)
{
    Real lag = self->alarm * HeroSpeed;
    DrawSprite(self->x - lag * StepX(self->facing), self->y - lag * StepY(self->facing),
               "boulder.png");
}

void FillHole(TInstance *self, TInstance *hole)
{
    TInstance *filled = Create(FilledHole, hole->x, hole->y);
    filled->facing = self->facing;
    filled->alarm = self->alarm;
    Destroy(hole);
    Destroy(self);
    PlayEffect("land.wav");
}

void FilledHoleDraw(TInstance *self)
{
    DrawSprite(self->x, self->y, "hole.png", .frame = self->alarm <= 0);
    if (self->alarm > 0) BoulderDraw(self);
}

// The hero.

void HeroCreate(TInstance *self)
{
    self->facing = South;
    keys = 0;
    coins = coinsBefore;
}

void Go(TInstance *self, TDirection way)
{
    TInstance *ahead = Beside(self, way, Solid);
    if (ahead != NULL && Is(ahead, Boulder)) {
        Push(ahead, way);
    } else if (ahead != NULL && Is(ahead, Door) && keys > 0) {
        keys--;
        Destroy(ahead);
        PlayEffect("door.wav");
    }
    TryStep(self, way);
}

// Two teleports are twins if they were typed with the same letter.
void JumpToTwin(TInstance *self, TInstance *pad)
{
    for (Integer i = 0; i < CountOf(Teleport); i++) {
        TInstance *twin = InstanceOf(Teleport, i);
        if (twin == pad || twin->letter != pad->letter) continue;
        self->x = twin->x;
        self->y = twin->y;
        PlayEffect("teleport.wav");
    }
}

void HeroMind(TInstance *self)
{
    TInstance *pad = InstanceAt(self->x, self->y, Teleport);
    if (pad != NULL && !self->onTeleport) JumpToTwin(self, pad);
    self->onTeleport = pad != NULL;

    if (KeyDown(KeyRight) + KeyDown(KeyDown) + KeyDown(KeyLeft) + KeyDown(KeyUp) != 1) return;
    if (KeyDown(KeyRight)) Go(self, East);
    if (KeyDown(KeyDown)) Go(self, South);
    if (KeyDown(KeyLeft)) Go(self, West);
    if (KeyDown(KeyUp)) Go(self, North);
}

void HeroStep(TInstance *self, Real dt)
{
    Walk(self, HeroSpeed * dt, HeroMind);
    Integer sheetRow = self->facing;
    self->frame += 4 * sheetRow;
    if (KeyPressed(KeyR)) RestartRoom();
}

void Take(TInstance *self, TInstance *treasure)
{
    if (Is(treasure, Key)) keys++;
    if (Is(treasure, Coin)) coins++;
    PlayEffect(Is(treasure, Coin) ? "coin.wav" : "key.wav");
    Destroy(treasure);
}

void GoDownstairs(TInstance *self, TInstance *stairs)
{
    if (CountOf(Gem) > 0) return;
    Destroy(self);
    PlayEffect("win.wav");
    if (HasNextRoom()) {
        level++;
        coinsBefore = coins;
        NextRoom();
    } else {
        state = Won;
    }
}

void Hurt(TInstance *self, TInstance *danger)
{
    if (Is(danger, Spikes) && danger->frame != 2) return; // they are down
    lives--;
    PlayEffect(lives > 0 ? "hurt.wav" : "lose.wav");
    TInstance *fallen = Create(Fallen, self->x, self->y);
    fallen->frame = 4;
    fallen->angle = Pi / 2;
    fallen->alarm = 1;
    Destroy(self);
}

void FallenAlarm(TInstance *self)
{
    if (lives > 0)
        RestartRoom();
    else
        state = Lost;
}

// Dynamite. The detonator knows nothing of walls: it only sets off the chain.

void Detonate(TInstance *self, TInstance *hero)
{
    self->frame = 1;
    while (CountOf(Dynamite) > 0) Destroy(InstanceOf(Dynamite, 0));
}

void DynamiteDestroy(TInstance *self)
{
    Create(Blast, self->x, self->y)->scale = 1.5;
    PlayEffect("explosion.wav");
}

void BlastAlarm(TInstance *self)
{
    self->frame++;
    self->alarm = 0.08;
    if (self->frame == 6) Destroy(self);
}

void BlastCreate(TInstance *self)
{
    self->alarm = 0.08;
}

// Traps.

void SpikesStep(TInstance *self, Real dt)
{
    const Integer frames[] = {0, 0, 0, 0, 1, 2, 2, 2}; // down, peeping, up
    Integer beat = Trunc(3 * seconds) + (self->letter == 'W' ? 4 : 0);
    self->frame = frames[beat % 8];
}

void CannonCreate(TInstance *self)
{
    const char arrows[] = {'>', 'v', '<', '^'}; // in the order of TDirection
    for (TDirection way = East; way <= North; way++) {
        if (self->letter == arrows[way]) self->facing = way;
    }
    self->angle = self->facing * Pi / 2;
    self->alarm = RandomReal(0.5, 1.5);
}

void CannonAlarm(TInstance *self)
{
    Real muzzle = 0.75 * Cell; // clear of the cannon, which is Solid too
    Create(Fireball, self->x + muzzle * StepX(self->facing), self->y + muzzle * StepY(self->facing))
        ->facing = self->facing;
    self->alarm = ReloadTime;
    PlayEffect("shot.wav", .volume = 0.25);
}

void FireballStep(TInstance *self, Real dt)
{
    self->x += 5 * Cell * dt * StepX(self->facing);
    self->y += 5 * Cell * dt * StepY(self->facing);
    self->angle = self->facing * Pi / 2;
}

void Vanish(TInstance *self, TInstance *other)
{
    Destroy(self);
}

// Looks.

void WallCreate(TInstance *self)
{
    self->frame = Beside(self, South, Wall) == NULL;
}

void TorchDraw(TInstance *self)
{
    DrawSelf(self);
    DrawSprite(self->x, self->y, "torch.png", .frame = Trunc(6 * seconds) % 2);
}

void TreasureDraw(TInstance *self)
{
    DrawSprite(self->x, self->y + 2 * sin(4 * seconds + self->x), self->sprite,
               .scale = Is(self, Coin) ? 2.0 / 3 : 1);
}

void TeleportStep(TInstance *self, Real dt)
{
    const TColor colors[] = {Yellow, Cyan, Pink, Green};
    self->tint = colors[Abs(self->letter % 4)];
    self->frame = Trunc(8 * seconds) % 4;
}

void StairsStep(TInstance *self, Real dt)
{
    self->frame = CountOf(Gem) == 0;
}

void DefineObjects(void)
{
    Obstacle = NewObject("Obstacle");
    Hole = NewObject("Hole", .parent = Obstacle, .sprite = "hole.png", .layer = -1);
    Solid = NewObject("Solid", .parent = Obstacle);
    Wall = NewObject("Wall", .parent = Solid, .sprite = "wall.png", .create = WallCreate);
    Torch = NewObject("Torch", .parent = Wall, .draw = TorchDraw);
    CrackedWall = NewObject("CrackedWall", .parent = Solid, .sprite = "cracked_wall.png");
    Door = NewObject("Door", .parent = Solid, .sprite = "door.png");
    Gate = NewObject("Gate", .parent = Solid, .sprite = "portcullis.png");
    Boulder = NewObject("Boulder", .parent = Solid, .sprite = "boulder.png", .draw = BoulderDraw);
    Dynamite = NewObject("Dynamite", .parent = Solid, .sprite = "dynamite.png",
                         .destroy = DynamiteDestroy);
    Cannon = NewObject("Cannon", .parent = Solid, .sprite = "wall_cannon.png",
                       .create = CannonCreate, .alarm = CannonAlarm);

    Danger = NewObject("Danger", .maskRadius = 9);
    Spikes = NewObject("Spikes", .parent = Danger, .sprite = "spike_trap.png", .layer = -1,
                       .step = SpikesStep);
    Fireball = NewObject("Fireball", .parent = Danger, .sprite = "bullet.png", .layer = 2,
                         .maskRadius = 6, .step = FireballStep, .outsideRoom = Destroy);
    Blast = NewObject("Blast", .parent = Danger, .sprite = "explosion.png", .layer = 3,
                      .maskRadius = 40, .create = BlastCreate, .alarm = BlastAlarm);
    Enemy = NewObject("Enemy", .parent = Danger, .layer = 1, .step = EnemyStep);
    Beetle = NewObject("Beetle", .parent = Enemy, .sprite = "beetle.png");
    Slime = NewObject("Slime", .parent = Enemy, .sprite = "slime.png");
    Bat = NewObject("Bat", .parent = Enemy, .sprite = "bat.png");
    Skeleton = NewObject("Skeleton", .parent = Enemy, .sprite = "skeleton.png");

    Treasure = NewObject("Treasure", .maskRadius = 8, .draw = TreasureDraw);
    Gem = NewObject("Gem", .parent = Treasure, .sprite = "gem.png");
    Coin = NewObject("Coin", .parent = Treasure, .sprite = "coin.png");
    Key = NewObject("Key", .parent = Treasure, .sprite = "key.png");
    Heart = NewObject("Heart", .parent = Treasure, .sprite = "heart.png");

    Rug = NewObject("Rug", .sprite = "rug.png", .layer = -1);
    Plate = NewObject("Plate", .sprite = "floor_plate.png", .layer = -1);
    FilledHole = NewObject("FilledHole", .sprite = "hole.png", .layer = -1, .draw = FilledHoleDraw);
    Detonator = NewObject("Detonator", .sprite = "detonator.png", .maskRadius = 4);
    Teleport = NewObject("Teleport", .sprite = "teleport.png", .layer = -1, .step = TeleportStep);
    Stairs = NewObject("Stairs", .sprite = "stairs.png", .layer = -1, .maskRadius = 4,
                       .step = StairsStep);
    Fallen = NewObject("Fallen", .sprite = "hero.png", .layer = 1, .alarm = FallenAlarm);
    Hero = NewObject("Hero", .sprite = "hero.png", .layer = 2, .maskRadius = 9,
                     .create = HeroCreate, .step = HeroStep);
}

void DefineRules(void)
{
    OnCollision(Hero, Treasure, Take);
    OnCollision(Hero, Stairs, GoDownstairs);
    OnCollision(Boulder, Hole, FillHole);
    OnCollision(Detonator, Hero, Detonate);
    OnCollision(CrackedWall, Blast, Vanish);
    OnCollision(Enemy, Blast, Vanish);
    OnCollision(Fireball, Solid, Vanish);
    OnCollision(Hero, Danger, Hurt);
}

void NewGame(void)
{
    state = Playing;
    level = 1;
    lives = 3;
    coinsBefore = 0;
    GoToRoom("level1.room");
}

void Setup(void)
{
    const String pairs[] = {"wall.png", "stairs.png", "torch.png", "hole.png", "detonator.png"};
    const String fours[] = {"beetle.png",   "slime.png", "bat.png",
                            "skeleton.png", "floor.png", "teleport.png"};
    for (Integer i = 0; i <= High(pairs); i++) DefineSprite(pairs[i], .columns = 2);
    for (Integer i = 0; i <= High(fours); i++) DefineSprite(fours[i], .columns = 4);
    DefineSprite("spike_trap.png", .columns = 3);
    DefineSprite("explosion.png", .columns = 6);
    DefineSprite("hero.png", .columns = 4, .rows = 4);
    DefineObjects();
    DefineRules();
    PlayMusic("adventure.ogg", .volume = 0.4);
    NewGame();
}

void Draw(Real dt)
{
    seconds += dt;
    if (state != Playing && KeyPressed(KeySpace)) NewGame();
    StepRoom(dt);
    DrawRoom();

    SetTextSize(20);
    WriteAt(16, 7, White, "Level ", level);
    WriteAt(170, 7, Pink, "Gems left ", CountOf(Gem));
    WriteAt(380, 7, Yellow, "Keys ", keys);
    WriteAt(530, 7, Orange, "Coins ", coins);
    WriteRight(784, 7, Red, "Lives ", lives);
    WriteCentered(400, 571, Gray, "Arrows: walk, push. R: retry. All gems open the stairs.");
    if (state == Playing) return;
    DrawRectangle(0, 220, ScreenWidth, 150, Fade(Black, 0.8));
    WriteCentered(400, 324, White, "Press Space to play again");
    SetTextSize(64);
    if (state == Won)
        WriteCentered(400, 238, Green, "You win");
    else
        WriteCentered(400, 238, Red, "Game over");
}
