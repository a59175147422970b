// Clear the range of targets and drones. The drones shoot back. The range is in range.room.

#include <pulka/rooms.h>
#include <pulka/space.h>

struct TInstance {
    BuiltInVariables;
    Real z, height; // z is where its underside is
    Real radius;    // half of its width
    Real speedX, speedY, speedZ;
    Real age; // in seconds
    Boolean onGround;
};

typedef enum { Playing, Won, Lost } TState;

const Integer SparkCount = 10;
const Real SparkLife = 0.7; // seconds
const Real BulletSpeed = 700;
const Real BulletLife = 2.5;
const Real FireballSpeed = 170;
const Real SkyHeight = 400;
const Real MouseSpeed = 0.003; // radians for each pixel
const Real TurnSpeed = 2.2;    // radians a second, with the arrows
const Real WalkSpeed = 130;
const Real JumpSpeed = 280;
const Real Gravity = 980;
const Real FallLimit = 500;
const Real BodyHeight = 52;
const Real Cell = 32;
const Real Level = 16; // heights are counted in these
const TColor Haze = 0x8A5A9E;

TObject Block, Player, Target, Drone, Bullet, Fireball, Spark;
TInstance *player;
TState state;
Real yaw, pitch;           // where you look
Real fieldOfView = 65;     // degrees
Real sinceShot, sinceHurt; // seconds
Integer health;

// A digit is a pillar, so many levels high. A small letter is a raised slab: a is one level above
// the ground, b is two, and so on.
void BlockCreate(TInstance *self)
{
    if (self->letter >= 'a' && self->letter <= 'z') {
        self->z = (self->letter - 'a' + 1) * Level;
        self->height = Level;
    } else {
        self->height = (self->letter - '0') * Level;
    }
}

Real Top(TInstance *self)
{
    return self->z + self->height;
}

// Puts it on top of the block in its cell, if there is one.
void StandOnBlock(TInstance *self)
{
    TInstance *block = InstanceAt(self->x, self->y, Block);
    if (block != NULL) self->z = Top(block);
}

// The block that it would hit if it were there, or NULL. Nothing is wider than a cell, so it is
// enough to look at its four corners.
TInstance *Obstacle(TInstance *self, Real x, Real y, Real z)
{
    for (Integer wayX = -1; wayX <= 1; wayX += 2) {
        for (Integer wayY = -1; wayY <= 1; wayY += 2) {
            TInstance *block = InstanceAt(x + wayX * self->radius, y + wayY * self->radius, Block);
            if (block != NULL && z < Top(block) && z + self->height > block->z) return block;
        }
    }
    return NULL;
}

// 1 while the first key is held, -1 while the second is, and 0 for both or neither.
Integer Axis(TKey plus, TKey minus)
{
    return KeyDown(plus) - KeyDown(minus);
}

void LookRound(Real dt)
{
    yaw += MouseMoveX() * MouseSpeed + Axis(KeyRight, KeyLeft) * TurnSpeed * dt;
    pitch += -MouseMoveY() * MouseSpeed + Axis(KeyUp, KeyDown) * TurnSpeed / 2 * dt;
    pitch = Clamp(pitch, -1.5, 1.5);
}

void TryStep(TInstance *self, Real x, Real y)
{
    if (Obstacle(self, x, y, self->z) != NULL) return;
    self->x = x;
    self->y = y;
}

void Walk(TInstance *self, Real dt)
{
    Integer ahead = Axis(KeyW, KeyS);
    Integer right = Axis(KeyD, KeyA);
    if (ahead == 0 && right == 0) return;
    Real heading = yaw + atan2(right, ahead);
    Real step = WalkSpeed * dt;
    TryStep(self, self->x + cos(heading) * step, self->y);
    TryStep(self, self->x, self->y + sin(heading) * step);
}

void Fall(TInstance *self, Real dt)
{
    Real before = self->speedZ;
    self->speedZ = Max(self->speedZ - Gravity * dt, -FallLimit);
    Real z = self->z + (before + self->speedZ) / 2 * dt;
    TInstance *block = Obstacle(self, self->x, self->y, z);
    self->onGround = false;
    if (block == NULL && z > 0) {
        self->z = z;
    } else if (block != NULL && z > self->z) { // on the way up, so it is a ceiling
        self->z = block->z - self->height;
        self->speedZ = 0;
        PlayEffect("bump.wav");
    } else {
        self->z = 0;
        if (block != NULL) self->z = Top(block);
        self->speedZ = 0;
        self->onGround = true;
        if (before < -150) PlayEffect("land.wav");
    }
}

void PlayerCreate(TInstance *self)
{
    player = self;
    self->radius = 10;
    self->height = BodyHeight;
    StandOnBlock(self);
}

void PlayerStep(TInstance *self, Real dt)
{
    Walk(self, dt);
    if (KeyDown(KeySpace) && self->onGround) {
        self->speedZ = JumpSpeed;
        PlayEffect("jump.wav", .volume = 0.5);
    }
    Fall(self, dt);
}

Real EyeZ(void)
{
    return Top(player) - 6;
}

Real Middle(TInstance *self)
{
    return self->z + self->height / 2;
}

// Near enough on the ground, and at the same height.
Boolean Touches(TInstance *self, TInstance *other)
{
    return Distance(self->x, self->y, other->x, other->y) < self->radius + other->radius &&
           self->z < Top(other) && Top(self) > other->z;
}

// Sends a bullet or a fireball off from just ahead of (x, y, z).
void Launch(TObject object, Real x, Real y, Real z, Real heading, Real rise, Real speed)
{
    Real wayX = cos(heading) * cos(rise);
    Real wayY = sin(heading) * cos(rise);
    Real wayZ = sin(rise);
    TInstance *shot = Create(object, x + wayX * 3, y + wayY * 3);
    shot->radius = 2;
    shot->height = 4;
    shot->z = z + wayZ * 3 - shot->height / 2;
    shot->speedX = wayX * speed;
    shot->speedY = wayY * speed;
    shot->speedZ = wayZ * speed;
    shot->alarm = BulletLife;
}

void Shoot(void)
{
    Launch(Bullet, player->x, player->y, EyeZ(), yaw, pitch, BulletSpeed);
    sinceShot = 0;
    PlayEffect("shot.wav", .volume = 0.6, .pitch = RandomReal(0.9, 1.1));
}

Real Speed(TInstance *self)
{
    return sqrt(Sqr(self->speedX) + Sqr(self->speedY) + Sqr(self->speedZ));
}

// The end of a shot that has hit something: its sparks fly back the way that it came.
void Burst(TInstance *self)
{
    Real back = -110 / Speed(self);
    for (Integer i = 0; i < SparkCount; i++) {
        TInstance *spark = Create(Spark, self->x, self->y);
        spark->z = Middle(self);
        spark->speedX = self->speedX * back + RandomReal(-60, 60);
        spark->speedY = self->speedY * back + RandomReal(-60, 60);
        spark->speedZ = self->speedZ * back + RandomReal(-60, 60);
        spark->alarm = SparkLife;
    }
    PlayEffectAt(self->x, self->y, self->z, 4 * Cell, "hit.wav");
    Destroy(self);
}

void SparkStep(TInstance *self, Real dt)
{
    Real drag = pow(0.03, dt); // after a whole second, 0.03 of the speed would be left
    self->age += dt;
    self->speedX *= drag;
    self->speedY *= drag;
    self->speedZ *= drag;
    self->x += self->speedX * dt;
    self->y += self->speedY * dt;
    self->z += self->speedZ * dt;
}

Boolean HitTarget(TInstance *self)
{
    for (Integer i = 0; i < CountOf(Target); i++) {
        TInstance *target = InstanceOf(Target, i);
        if (!Touches(self, target)) continue;
        PlayEffectAt(target->x, target->y, target->z, 6 * Cell, "explosion.wav");
        Destroy(target);
        if (CountOf(Target) == 0 && state == Playing) {
            state = Won;
            PlayEffect("win.wav");
        }
        return true;
    }
    return false;
}

Boolean HitPlayer(TInstance *self)
{
    if (state != Playing || !Touches(self, player)) return false;
    health--;
    sinceHurt = 0;
    PlayEffect("hurt.wav");
    if (health == 0) {
        state = Lost;
        PlayEffect("lose.wav");
    }
    return true;
}

Boolean HitSomething(TInstance *self)
{
    if (Obstacle(self, self->x, self->y, self->z) != NULL) return true;
    if (Is(self, Fireball)) return HitPlayer(self);
    return HitTarget(self);
}

// However fast it is, it flies in hops no longer than its radius, and looks round after each.
void BulletStep(TInstance *self, Real dt)
{
    self->age += dt;
    Integer hops = 1 + Trunc(Speed(self) * dt / self->radius);
    for (Integer i = 0; i < hops && Exists(self); i++) {
        self->x += self->speedX * dt / hops;
        self->y += self->speedY * dt / hops;
        self->z += self->speedZ * dt / hops;
        if (self->z < 0 || HitSomething(self)) Burst(self);
        if (self->z > SkyHeight) Destroy(self);
    }
}

void TargetCreate(TInstance *self)
{
    StandOnBlock(self);
    self->z += 32;
    self->radius = 14;
    self->height = 28;
}

void DroneCreate(TInstance *self)
{
    TargetCreate(self);
    self->z += RandomReal(8, 40);
    self->speedY = 45;
    self->alarm = RandomReal(2, 4);
}

void DroneStep(TInstance *self, Real dt)
{
    Real y = self->y + self->speedY * dt;
    if (y < Cell || y > RoomHeight() - Cell || Obstacle(self, self->x, y, self->z) != NULL)
        self->speedY = -self->speedY;
    else
        self->y = y;
}

void DroneAlarm(TInstance *self)
{
    self->alarm = RandomReal(1.5, 3);
    Real away = Distance(self->x, self->y, player->x, player->y);
    if (away > 11 * Cell) return;
    Real heading = atan2(player->y - self->y, player->x - self->x);
    Real rise = atan2(Middle(player) - Middle(self), away);
    Launch(Fireball, self->x, self->y, Middle(self), heading, rise, FireballSpeed);
    PlayEffectAt(self->x, self->y, self->z, 4 * Cell, "shot.wav", .pitch = 0.5);
}

void NewGame(void)
{
    state = Playing;
    yaw = 0;
    pitch = 0;
    health = 5;
    sinceShot = 1;
    sinceHurt = 1;
    GoToRoom("range.room");
}

void Setup(void)
{
    DefineSprite("deck.png", .columns = 4);
    Block = NewObject("Block", .maskWidth = Cell, .maskHeight = Cell, .create = BlockCreate);
    Player = NewObject("Player", .maskRadius = 10, .create = PlayerCreate, .step = PlayerStep);
    Target = NewObject("Target", .sprite = "bullseye.png", .create = TargetCreate);
    Drone = NewObject("Drone", .parent = Target, .sprite = "drone.png", .create = DroneCreate,
                      .step = DroneStep, .alarm = DroneAlarm);
    Bullet = NewObject("Bullet", .sprite = "plasma.png", .step = BulletStep, .alarm = Destroy,
                       .outsideRoom = Destroy);
    Fireball = NewObject("Fireball", .parent = Bullet, .sprite = "fire_stone.png");
    Spark = NewObject("Spark", .sprite = "spark.png", .step = SparkStep, .alarm = Destroy);

    SetLight(2.6, 0.9, 0.55);
    SetFog(Haze, 6 * Cell, 30 * Cell);
    CaptureMouse(true);
    PlayMusic("action.ogg", .volume = 0.6);
    NewGame();
}

// Flat stripes, drawn before the camera is set. They slide down as you look up.
void DrawSky(void)
{
    Real horizon = 300 + 300 * tan(pitch) / tan(DegToRad(fieldOfView) / 2);
    ClearScreen(Haze);
    for (Integer i = 1; i <= 24; i++)
        DrawRectangle(0, horizon - 14 * i - 14, ScreenWidth, 14, MixColors(Haze, Navy, i / 24.0));
    DrawRectangle(0, 0, ScreenWidth, Max(horizon - 14 * 25, 0), Navy);
}

void DrawWorld(void)
{
    SetFieldOfView(DegToRad(fieldOfView));
    LookFrom(player->x, player->y, EyeZ(), yaw, pitch);
    for (Integer i = 0; i < CountOf(Block); i++) {
        TInstance *block = InstanceOf(Block, i);
        String picture = "steel_wall.png";
        if (block->z == 0 && block->height <= 4 * Level) picture = "cargo.png";
        DrawBlock(block->x - Cell / 2, block->y - Cell / 2, block->z, Cell, Cell, block->height,
                  .picture = picture, .tile = Cell);
    }
    DrawFloor(-1024, -1024, 0, RoomWidth() + 2048, RoomHeight() + 2048, .picture = "deck.png",
              .tile = 64);
    for (Integer i = 0; i < CountOf(Target); i++) {
        TInstance *target = InstanceOf(Target, i);
        DrawBillboard(target->x, target->y, Middle(target), target->height, target->sprite);
    }
    for (Integer i = 0; i < CountOf(Bullet); i++) {
        TInstance *shot = InstanceOf(Bullet, i);
        if (shot->age > 0.04) DrawBillboard(shot->x, shot->y, Middle(shot), 8, shot->sprite);
    }
    for (Integer i = 0; i < CountOf(Spark); i++) {
        TInstance *spark = InstanceOf(Spark, i);
        TColor tint = Fade(White, 1 - spark->age / SparkLife);
        DrawBillboard(spark->x, spark->y, spark->z, 6, spark->sprite, .tint = tint);
    }
}

void DrawBanner(String headline)
{
    DrawRectangle(0, 150, ScreenWidth, 140, Fade(Navy, 0.85));
    SetTextSize(56);
    WriteCentered(400, 170, Yellow, headline);
    SetTextSize(24);
    WriteCentered(400, 245, White, "Press Enter to play again");
}

void DrawHud(void)
{
    if (sinceHurt < 0.4) DrawRectangle(0, 0, ScreenWidth, ScreenHeight, Fade(Red, 0.4 - sinceHurt));
    DrawSprite(400, 522 + 150 * Max(0.15 - sinceShot, 0), "blaster.png", .scale = 4);
    DrawCircleOutline(400, 300, 9, White);
    DrawPoint(400, 300, White);
    DrawRectangle(0, 0, ScreenWidth, 44, Fade(Navy, 0.7));
    for (Integer i = 0; i < health; i++) DrawSprite(26 + i * 26, 22, "heart.png");
    WriteAt(160, 10, Yellow, "Targets ", CountOf(Target));
    SetTextSize(18);
    WriteRight(784, 13, White, "WASD, Space; mouse or arrows aim; click or F fires");
    if (state == Won) DrawBanner("You win!");
    if (state == Lost) DrawBanner("Game over");
}

void Draw(Real dt)
{
    sinceShot += dt;
    sinceHurt += dt;
    if (KeyPressed(KeyEnter)) NewGame();
    LookRound(dt);
    if (state == Playing && (KeyPressed(MouseLeft) || KeyPressed(KeyF))) Shoot();
    Integer slices = 1 + Trunc(dt * 100);
    for (Integer i = 0; i < slices && state == Playing; i++) StepRoom(dt / slices);

    DrawSky();
    DrawWorld();
    DrawHud();
}
