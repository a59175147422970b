// Climb the temple and take its gems before the lava takes you. The temple is in temple.room.

#include <pulka/rooms.h>
#include <pulka/space.h>

struct TInstance {
    BuiltInVariables;
    Real z, height; // z is where its underside is
    Real radius;    // half of its width
    Real speedZ;    // a positive one is upwards
    Boolean onGround;
};

typedef enum { Playing, Won, Lost } TState;

const Real FieldOfView = 65;   // degrees
const Real MouseSpeed = 0.003; // radians for each pixel
const Real TurnSpeed = 2.2;    // radians a second, with the arrows
const Real WalkSpeed = 130;
const Real JumpSpeed = 280;
const Real Gravity = 980;
const Real FallLimit = 500;
const Real BodyHeight = 52;
const Real Cell = 32;
const Real Level = 16; // heights are counted in these
const Real LavaSpeed = 3;
const TColor Haze = 0xF7B183;

TObject Block, Player, Gem, Torch;
TInstance *player;
TState state;
Real yaw, pitch; // where you look
Real lava;       // its z
Real seconds;
Integer gems;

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
    if (self->z < lava) {
        state = Lost;
        PlayEffect("lose.wav");
    }
}

Real EyeZ(void)
{
    return Top(player) - 6;
}

void GemCreate(TInstance *self)
{
    StandOnBlock(self);
    self->height = 40;
    self->alarm = RandomReal(0.5, 2);
}

// A gem chimes now and then, so you can find it by ear.
void GemAlarm(TInstance *self)
{
    PlayEffectAt(self->x, self->y, Top(self), 2 * Cell, "blip.wav", .volume = 0.4, .pitch = 1.5);
    self->alarm = 2;
}

// The rooms unit knows only x and y, so the heights are for us to compare.
void PlayerMeetsGem(TInstance *self, TInstance *other)
{
    if (self->z > Top(other) || Top(self) < other->z) return;
    Destroy(other);
    gems++;
    PlayEffect("coin.wav");
    if (gems == 1) PlayEffect("explosion.wav", .pitch = 0.5);
    if (CountOf(Gem) == 0) {
        state = Won;
        PlayEffect("win.wav");
    }
}

void NewGame(void)
{
    state = Playing;
    yaw = 0;
    pitch = 0;
    gems = 0;
    lava = -Level;
    GoToRoom("temple.room");
}

void Setup(void)
{
    DefineSprite("torch.png", .columns = 2);
    Block = NewObject("Block", .maskWidth = Cell, .maskHeight = Cell, .create = BlockCreate);
    Player = NewObject("Player", .maskRadius = 10, .create = PlayerCreate, .step = PlayerStep);
    Gem = NewObject("Gem", .maskRadius = 20, .create = GemCreate, .alarm = GemAlarm);
    Torch = NewObject("Torch", .maskRadius = 4, .create = StandOnBlock);
    OnCollision(Player, Gem, PlayerMeetsGem);

    SetLight(2.2, 0.9, 0.6);
    SetFog(Haze, 5 * Cell, 28 * Cell);
    CaptureMouse(true);
    PlayMusic("adventure.ogg", .volume = 0.6);
    NewGame();
}

// Flat stripes, drawn before the camera is set. They slide down as you look up.
void DrawSky(void)
{
    Real horizon = 300 + 300 * tan(pitch) / tan(DegToRad(FieldOfView) / 2);
    ClearScreen(Haze);
    for (Integer i = 1; i <= 24; i++)
        DrawRectangle(0, horizon - 14 * i - 14, ScreenWidth, 14,
                      MixColors(Haze, DarkBlue, i / 24.0));
    DrawRectangle(0, 0, ScreenWidth, Max(horizon - 14 * 25, 0), DarkBlue);
}

// The ground comes along with you, a whole tile at a time, so it seems to have no end.
void DrawGround(Real z, String picture)
{
    Real x = Round(player->x / 64) * 64;
    Real y = Round(player->y / 64) * 64;
    DrawFloor(x - 1024, y - 1024, z, 2048, 2048, .picture = picture, .tile = 64);
}

void DrawWorld(void)
{
    SetFieldOfView(DegToRad(FieldOfView));
    LookFrom(player->x, player->y, EyeZ(), yaw, pitch);
    for (Integer i = 0; i < CountOf(Block); i++) {
        TInstance *block = InstanceOf(Block, i);
        DrawBlock(block->x - Cell / 2, block->y - Cell / 2, block->z, Cell, Cell, block->height,
                  .picture = "sandstone.png", .top = "paving.png", .tile = Cell);
    }
    if (lava > 0)
        DrawGround(lava, "lava.png");
    else
        DrawGround(0, "sand.png");
    for (Integer i = 0; i < CountOf(Gem); i++) {
        TInstance *gem = InstanceOf(Gem, i);
        DrawBillboard(gem->x, gem->y, gem->z + 24 + 3 * sin(seconds * 3), 24, "gem.png");
    }
    for (Integer i = 0; i < CountOf(Torch); i++) {
        TInstance *torch = InstanceOf(Torch, i);
        DrawBillboard(torch->x, torch->y, torch->z + 14, 32, "torch.png",
                      .frame = Trunc(seconds * 6) % 2);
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
    DrawLine(394, 300, 406, 300, White);
    DrawLine(400, 294, 400, 306, White);
    DrawRectangle(0, 0, ScreenWidth, 44, Fade(Navy, 0.7));
    WriteAt(16, 10, Yellow, "Gems ", gems, " of ", gems + CountOf(Gem));
    if (gems > 0)
        WriteRight(784, 10, Orange, "The lava is rising. Climb!");
    else if (MouseIsCaptured())
        WriteRight(784, 10, White, "WASD walks, Space jumps");
    else
        WriteRight(784, 10, White, "WASD walks, Space jumps, click or arrows to look");
    if (state == Won) DrawBanner("You win!");
    if (state == Lost) DrawBanner("Game over");
}

void Draw(Real dt)
{
    seconds += dt;
    if (KeyPressed(KeyEnter)) NewGame();
    LookRound(dt);
    if (gems > 0 && state == Playing) lava += LavaSpeed * dt;
    Integer slices = 1 + Trunc(dt * 100); // each too short to carry you through a block
    for (Integer i = 0; i < slices && state == Playing; i++) StepRoom(dt / slices);

    DrawSky();
    DrawWorld();
    DrawHud();
}
