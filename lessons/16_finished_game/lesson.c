// The platformer as a whole game: a title, three rooms, lives, music and a best score.

#include <pulka/rooms.h>

struct TInstance {
    BuiltInVariables;
    Real speedX, speedY; // pixels a second; a negative speedY is upwards
    Real airTime;        // seconds since there was ground below
    Real safeTime;       // seconds for which nothing can hurt him
    Boolean jumping;     // on the way up from a jump
};

typedef enum { Title, Playing, Won, Lost } TState;

const String Name = "Fox Trot";
const Real FullHealth = 100;
const Real RunSpeed = 200;
const Real JumpSpeed = 600;
const Real SpringSpeed = 900;
const Real FallLimit = 800;
const Real SnailSpeed = 40;
const Real Gravity = 1500; // how much speedY grows in a second
const Real Grip = 1800;    // how much speedX can change in a second
const Real Mercy = 0.08;   // seconds by which a jump may be early or late
const Real Cell = 32;

TObject Ground, Hero, Coin, Snail, Thorns, Spring, Heart, Flag;
TState state;
Integer score, best, lives; // global, so they outlive a room
Real health;
Real lookAhead; // how far in front of the hero the camera looks
Real seconds;   // on the clock that turns the coins
Real jumpWish;  // above 0 for a moment after Space is pressed

// Goes the last few pixels up to a wall. Walls lie on whole pixels, so this ends exactly at it.
void CloseGap(TInstance *self, Integer wayX, Integer wayY)
{
    if (wayX != 0) self->x = Round(self->x);
    if (wayY != 0) self->y = Round(self->y);
    while (!Meets(self, self->x + wayX, self->y + wayY, Ground)) {
        self->x += wayX;
        self->y += wayY;
    }
}

// Moves along one axis, so give 0 for the other. Answers false if a wall was in the way.
Boolean Move(TInstance *self, Real across, Real down)
{
    Integer hops = 1 + Trunc(Abs(across + down) / 8); // each too short to pass over a wall
    for (Integer i = 0; i < hops; i++) {
        Real x = self->x + across / hops;
        Real y = self->y + down / hops;
        if (Meets(self, x, y, Ground)) {
            CloseGap(self, Sign(across), Sign(down));
            return false;
        }
        self->x = x;
        self->y = y;
    }
    return true;
}

Boolean IsOnGround(TInstance *self)
{
    return self->speedY >= 0 && Meets(self, self->x, self->y + 1, Ground);
}

void Run(TInstance *self, Real dt)
{
    Real wanted = 0;
    if (KeyDown(KeyLeft)) wanted -= RunSpeed;
    if (KeyDown(KeyRight)) wanted += RunSpeed;
    if (wanted != 0) self->flipX = wanted < 0;
    self->speedX += Clamp(wanted - self->speedX, -Grip * dt, Grip * dt);
    if (!Move(self, self->speedX * dt, 0)) self->speedX = 0;
    self->x = Clamp(self->x, 10, RoomWidth() - 10);
}

void Jump(TInstance *self, Real dt)
{
    self->airTime += dt;
    if (IsOnGround(self)) self->airTime = 0;
    if (jumpWish > 0 && self->airTime < Mercy) {
        self->speedY = -JumpSpeed;
        self->airTime = Mercy;
        self->jumping = true;
        jumpWish = 0;
        PlayEffect("jump.wav");
    }
    if (self->jumping && !KeyDown(KeySpace)) self->speedY = Max(self->speedY, -JumpSpeed / 2);
    if (self->speedY >= 0) self->jumping = false;
    jumpWish -= dt;
}

void Fall(TInstance *self, Real dt)
{
    Real before = self->speedY;
    self->speedY = Min(self->speedY + Gravity * dt, FallLimit);
    Real average = (before + self->speedY) / 2;
    if (!Move(self, 0, average * dt)) {
        if (before > 300) PlayEffect("land.wav", .priority = -1);
        self->speedY = 0;
    }
}

// The frames of fox_run.png: 0 stands, 1 blinks, 2 to 5 run, 6 rises and 7 falls.
Integer HeroFrame(TInstance *self)
{
    if (self->speedY < 0) return 6;
    if (!IsOnGround(self)) return 7;
    if (self->speedX != 0) return 2 + Trunc(self->x / 16) % 4;
    if (Trunc(seconds * 8) % 24 == 23) return 1;
    return 0;
}

void HeroStep(TInstance *self, Real dt)
{
    Run(self, dt);
    Jump(self, dt);
    Fall(self, dt);
    self->frame = HeroFrame(self);
    self->safeTime -= dt;
    self->tint = White;
    if (self->safeTime > 0 && Trunc(seconds * 12) % 2 == 0) self->tint = Red;
    lookAhead += (self->speedX * 0.35 - lookAhead) * 2 * dt;
    PointCamera(self->x + lookAhead, self->y - Cell);
}

void HeroCreate(TInstance *self)
{
    health = FullHealth;
    lookAhead = 0;
    PointCamera(self->x, self->y - Cell);
}

void EndGame(TState ending, String sound)
{
    state = ending;
    StopMusic();
    PlayEffect(sound, .priority = 2);
}

void AddScore(Integer points)
{
    score += points;
    if (score > best) {
        best = score;
        SaveValue("best score", best);
    }
}

void LoseLife(void)
{
    if (state != Playing) return;
    health = 0;
    lives--;
    if (lives > 0) {
        PlayEffect("explosion.wav", .priority = 1);
        RestartRoom();
    } else {
        EndGame(Lost, "lose.wav");
    }
}

void Hurt(TInstance *self, Real damage)
{
    if (self->safeTime > 0) return;
    self->safeTime = 1;
    self->speedY = -250;
    health -= damage;
    PlayEffect("hurt.wav", .priority = 1);
    if (health <= 0) LoseLife();
}

void HeroOutside(TInstance *self)
{
    if (self->y > 0) LoseLife(); // above the room there is only sky
}

void HeroMeetsCoin(TInstance *self, TInstance *other)
{
    AddScore(10);
    Destroy(other);
    PlayEffect("coin.wav");
}

void HeroMeetsThorns(TInstance *self, TInstance *other)
{
    Hurt(self, 40);
}

void HeroMeetsSnail(TInstance *self, TInstance *other)
{
    if (self->speedY > 0 && self->safeTime <= 0) {
        AddScore(50);
        Destroy(other);
        self->speedY = -400;
        PlayEffect("hit.wav");
    } else {
        Hurt(self, 30);
    }
}

void HeroMeetsSpring(TInstance *self, TInstance *other)
{
    if (self->speedY >= 0) PlayEffect("powerup.wav");
    self->speedY = -SpringSpeed;
    self->jumping = false;
    self->airTime = Mercy;
}

void HeroMeetsFlag(TInstance *self, TInstance *other)
{
    if (state != Playing) return;
    AddScore(100);
    if (HasNextRoom()) {
        PlayEffect("teleport.wav", .priority = 1);
        NextRoom();
    } else {
        EndGame(Won, "win.wav");
    }
}

// A snail turns round at a wall, and where the ground ends.
void SnailStep(TInstance *self, Real dt)
{
    Integer way = 1;
    if (self->flipX) way = -1;
    Boolean atEdge = InstanceAt(self->x + way * 12, self->y + Cell, Ground) == NULL;
    if (atEdge || !Move(self, way * SnailSpeed * dt, 0)) self->flipX = !self->flipX;
    self->frame = Trunc(seconds * 4) % 2;
}

void CoinStep(TInstance *self, Real dt)
{
    self->frame = Trunc(seconds * 10) % 6;
}

void FlagStep(TInstance *self, Real dt)
{
    self->frame = Trunc(seconds * 8) % 4;
}

Boolean IsAir(Real x, Real y)
{
    return x > 0 && x < RoomWidth() && y < RoomHeight() && InstanceAt(x, y, Ground) == NULL;
}

// turf.png has a frame for every mix of open sides.
void GroundCreate(TInstance *self)
{
    if (IsAir(self->x, self->y - Cell)) self->frame += 1;
    if (IsAir(self->x - Cell, self->y)) self->frame += 2;
    if (IsAir(self->x + Cell, self->y)) self->frame += 4;
    if (IsAir(self->x, self->y + Cell)) self->frame += 8;
}

void NewGame(void)
{
    state = Playing;
    score = 0;
    lives = 3;
    jumpWish = 0;
    GoToRoom("hills.room");
    PlayMusic("adventure.ogg");
}

void ShowTitle(void)
{
    state = Title;
    GoToRoom("hills.room");
    PlayMusic("adventure.ogg", .volume = 0.5);
}

void DefineSprites(void)
{
    DefineSprite("fox_run.png", .columns = 8, .originY = 14);
    DefineSprite("snail.png", .columns = 2, .originY = 14);
    DefineSprite("turf.png", .columns = 16);
    DefineSprite("coin_spin.png", .columns = 6);
    DefineSprite("goal_flag.png", .columns = 4, .originX = 8, .originY = 48);
    DefineSprite("plants.png", .columns = 3);
    DefineSprite("apple_tree.png", .originY = 80);
}

void DefineObjects(void)
{
    Ground = NewObject("Ground", .sprite = "turf.png", .create = GroundCreate);
    Hero =
        NewObject("Hero", .sprite = "fox_run.png", .layer = 1, .maskWidth = 20, .maskHeight = 24,
                  .maskY = 4, .create = HeroCreate, .step = HeroStep, .outsideRoom = HeroOutside);
    Snail = NewObject("Snail", .sprite = "snail.png", .maskWidth = 24, .maskHeight = 16, .maskY = 8,
                      .step = SnailStep);
    Thorns =
        NewObject("Thorns", .sprite = "thorns.png", .maskWidth = 20, .maskHeight = 8, .maskY = 12);
    Spring =
        NewObject("Spring", .sprite = "spring.png", .maskWidth = 24, .maskHeight = 14, .maskY = 9);
    Coin = NewObject("Coin", .sprite = "coin_spin.png", .maskRadius = 12, .step = CoinStep);
    Heart = NewObject("Heart", .sprite = "heart.png");
    Flag = NewObject("Flag", .sprite = "goal_flag.png", .maskWidth = 16, .maskHeight = 64,
                     .maskY = -16, .step = FlagStep);

    OnCollision(Hero, Coin, HeroMeetsCoin);
    OnCollision(Hero, Thorns, HeroMeetsThorns);
    OnCollision(Hero, Snail, HeroMeetsSnail);
    OnCollision(Hero, Spring, HeroMeetsSpring);
    OnCollision(Hero, Flag, HeroMeetsFlag);
}

void Setup(void)
{
    SetTitle(Name);
    best = Round(LoadValue("best score", 0));
    DefineSprites();
    DefineObjects();
    ShowTitle();
}

void DrawBanner(String headline, String advice)
{
    DrawRectangle(0, 150, ScreenWidth, 140, Fade(Navy, 0.85));
    SetTextSize(56);
    WriteCentered(400, 170, Yellow, headline);
    SetTextSize(24);
    WriteCentered(400, 245, White, advice);
}

void DrawTitle(void)
{
    DrawBanner(Name, "Press Enter to start");
    DrawSprite(400, 100, "fox_run.png", .frame = 2 + Trunc(seconds * 10) % 4, .scale = 3);
    DrawRectangle(0, 290, ScreenWidth, 90, Fade(Navy, 0.7));
    WriteCentered(400, 302, White, "Arrows run, Space jumps");
    WriteCentered(400, 340, Yellow, "Best score ", best);
}

// part is how full it is, from 0 to 1.
void DrawBar(Real x, Real y, Real width, Real part, TColor color)
{
    DrawRectangle(x, y, width, 16, DarkGray);
    DrawRectangle(x, y, width * Clamp(part, 0, 1), 16, color);
    DrawRectangleOutline(x, y, width, 16, White);
}

void DrawHud(void)
{
    DrawRectangle(0, 0, ScreenWidth, 44, Fade(Navy, 0.7));
    DrawSprite(26, 22, "heart.png");
    DrawBar(46, 14, 160, health / FullHealth, Red);
    WriteAt(230, 10, White, "Lives ", lives);
    WriteAt(400, 10, Yellow, "Score ", score);
    WriteRight(784, 10, White, "Best ", best);
}

// However long the frame was, the room moves on in slices of at most a hundredth of a second.
void StepInSlices(Real dt)
{
    Integer slices = 1 + Trunc(dt * 100);
    for (Integer i = 0; i < slices && state == Playing; i++) StepRoom(dt / slices);
}

void Draw(Real dt)
{
    seconds += dt;
    if (KeyPressed(KeyEnter)) {
        if (state == Title)
            NewGame();
        else if (state != Playing)
            ShowTitle();
    }
    if (KeyPressed(KeySpace)) jumpWish = Mercy;
    StepInSlices(dt);
    if (state == Title) PointCamera(RoomWidth() * (1 - cos(seconds / 12)) / 2, RoomHeight());
    Watch("health", health);

    DrawRoom();
    if (state == Title)
        DrawTitle();
    else
        DrawHud();
    if (state == Won) DrawBanner("You win!", "Press Enter");
    if (state == Lost) DrawBanner("Game over", "Press Enter");
}
