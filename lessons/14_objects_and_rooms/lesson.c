// A mother duck hatches her eggs and leads the ducklings home, past the foxes.

#include <pulka.h>
#include <pulka/rooms.h>

struct TInstance {
    BuiltInVariables;    // x, y, alarm, frame and more
    Real speedX, speedY; // of a fox or a feather
    TInstance *leader;   // whom a duckling follows
};

const Real DuckSpeed = 160;
const Real FoxSpeed = 130;
const Real Gap = 24; // between the ducklings of a line

TObject Solid, Tree, Gate, Rock, Strawberry, Egg, Duck, Duckling, Fox, Feather;

// Instances are gone when their room is left. Global variables live on.
Integer hearts;
Integer rescued;
Boolean won;
Real seconds;
TInstance *youngest = NULL; // the duckling at the end of the line

// Faces the way that the instance has moved in this frame, and works its legs.
void Animate(TInstance *self)
{
    if (self->x != self->previousX) self->flipX = self->x < self->previousX;
    if (self->x != self->previousX || self->y != self->previousY) {
        self->frame = Trunc(seconds * 8) % 2;
    }
}

void Puff(TInstance *self)
{
    for (Integer i = 0; i < 6; i++) Create(Feather, self->x, self->y);
}

void FeatherCreate(TInstance *self)
{
    self->angle = RandomReal(0, 2 * Pi);
    self->speedX = cos(self->angle) * 70;
    self->speedY = sin(self->angle) * 70;
    self->alarm = 0.4;
}

void FeatherStep(TInstance *self, Real dt)
{
    self->x += self->speedX * dt;
    self->y += self->speedY * dt;
}

void FeatherAlarm(TInstance *self)
{
    Destroy(self);
}

void TreeCreate(TInstance *self)
{
    self->frame = 2; // the tree of meadow.png
}

void GateStep(TInstance *self, Real dt)
{
    if (CountOf(Egg) == 0) Destroy(self);
}

// When an egg goes, a duckling comes.
void EggDestroy(TInstance *self)
{
    TInstance *duckling = Create(Duckling, self->x, self->y);
    duckling->leader = youngest;
    youngest = duckling;
    PlayEffect("coin.wav", .pitch = 1 + 0.1 * CountOf(Duckling));
}

void DucklingStep(TInstance *self, Real dt)
{
    // The first one has no leader yet, and another may have lost its leader to a fox.
    if (!Exists(self->leader)) self->leader = InstanceOf(Duck, 0);

    Real angle = atan2(self->leader->y - self->y, self->leader->x - self->x);
    Real behind = Distance(self->x, self->y, self->leader->x, self->leader->y) - Gap;
    Real step = Clamp(behind, 0, 1.5 * DuckSpeed * dt);
    self->x += cos(angle) * step;
    self->y += sin(angle) * step;
    Animate(self);
}

void DucklingMeetsFox(TInstance *self, TInstance *other)
{
    PlayEffect("bump.wav");
    Destroy(self);
}

void FoxCreate(TInstance *self)
{
    self->speedX = FoxSpeed;
}

void FoxStep(TInstance *self, Real dt)
{
    if (Meets(self, self->x + self->speedX * dt, self->y, Solid)) {
        self->speedX = -self->speedX;
    } else {
        self->x += self->speedX * dt;
    }
    Animate(self);
}

void DuckStep(TInstance *self, Real dt)
{
    Real dx = (KeyDown(KeyRight) - KeyDown(KeyLeft)) * DuckSpeed * dt; // true is 1, false is 0
    Real dy = (KeyDown(KeyDown) - KeyDown(KeyUp)) * DuckSpeed * dt;
    if (!Meets(self, self->x + dx, self->y, Solid)) self->x += dx;
    if (!Meets(self, self->x, self->y + dy, Solid)) self->y += dy;
    Animate(self);
}

void DuckMeetsEgg(TInstance *self, TInstance *other)
{
    Destroy(other);
}

// After a nip she is pale, and safe until her alarm rings.
void DuckMeetsFox(TInstance *self, TInstance *other)
{
    if (self->alarm > 0) return;
    self->alarm = 1.5;
    self->tint = Fade(White, 0.5);
    Puff(self);
    hearts--;
    PlayEffect(hearts > 0 ? "hurt.wav" : "lose.wav");
}

void DuckAlarm(TInstance *self)
{
    self->tint = White;
}

void DuckOutsideRoom(TInstance *self)
{
    rescued += CountOf(Duckling);
    if (HasNextRoom()) {
        PlayEffect("door.wav");
        NextRoom();
    } else {
        PlayEffect("win.wav");
        won = true;
    }
}

void DuckDrawGui(TInstance *self)
{
    DrawRectangle(0, 0, ScreenWidth, 32, Navy);
    for (Integer i = 0; i < hearts; i++) DrawSprite(20 + 26 * i, 16, "heart.png");
    SetTextSize(20);
    WriteCentered(400, 6, White,
                  CountOf(Egg) > 0 ? "Arrows: walk to every egg" : "The gate is open!");
    WriteRight(790, 6, Yellow, "Rescued ", rescued);
    if (won || hearts <= 0) {
        DrawRectangle(200, 230, 400, 140, Fade(Navy, 0.9));
        WriteCentered(400, 300, White, "Ducklings rescued: ", rescued, "\nEnter starts again");
        SetTextSize(40);
        WriteCentered(400, 246, Yellow, won ? "Home at last!" : "Game over");
    }
}

void NewGame(void)
{
    hearts = 3;
    rescued = 0;
    won = false;
    GoToRoom("meadow.room");
}

void Setup(void)
{
    DefineSprite("meadow.png", .columns = 6);
    DefineSprite("duck.png", .columns = 2);
    DefineSprite("duckling.png", .columns = 2);
    DefineSprite("fox.png", .columns = 2);

    Solid = NewObject("Solid"); // only a parent, so it comes before its children
    Tree = NewObject("Tree", .parent = Solid, .sprite = "meadow.png", .create = TreeCreate);
    Gate = NewObject("Gate", .parent = Solid, .sprite = "gate.png", .step = GateStep);
    Rock = NewObject("Rock", .sprite = "rock.png");
    Strawberry = NewObject("Strawberry", .sprite = "strawberry.png");
    Egg = NewObject("Egg", .sprite = "egg.png", .destroy = EggDestroy);
    Duckling = NewObject("Duckling", .sprite = "duckling.png", .maskRadius = 5,
                         .step = DucklingStep, .destroy = Puff);
    Fox = NewObject("Fox", .sprite = "fox.png", .layer = 1, .maskWidth = 30, .maskHeight = 16,
                    .create = FoxCreate, .step = FoxStep);
    Duck = NewObject("Duck", .sprite = "duck.png", .layer = 2, .maskWidth = 20, .maskHeight = 20,
                     .step = DuckStep, .alarm = DuckAlarm, .outsideRoom = DuckOutsideRoom,
                     .drawGui = DuckDrawGui);
    Feather = NewObject("Feather", .sprite = "feather.png", .layer = 3, .create = FeatherCreate,
                        .step = FeatherStep, .alarm = FeatherAlarm);

    OnCollision(Duck, Egg, DuckMeetsEgg);
    OnCollision(Duck, Fox, DuckMeetsFox);
    OnCollision(Duckling, Fox, DucklingMeetsFox);

    PlayMusic("adventure.ogg");
    NewGame();
}

void Draw(Real dt)
{
    seconds += dt;
    if (!won && hearts > 0) {
        StepRoom(dt);
    } else if (KeyPressed(KeyEnter)) {
        NewGame();
    }
    DrawRoom();
}
