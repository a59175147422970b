// The scenes of the drawing benchmark, written as a lesson. The held key, from KeyA on, chooses
// one.

#include <pulka.h>

typedef struct {
    Real x, y, speedX, speedY;
    Real aimX, aimY;
    Integer health;
    TColor color;
} TThing;

TThing things[10000];
Integer frames;

const String Gems[] = {"gem0.png", "gem1.png", "gem2.png", "gem3.png",
                       "gem4.png", "gem5.png", "gem6.png", "gem7.png"};

void Setup(void)
{
    for (Integer i = 0; i <= High(things); i++) {
        things[i].x = RandomReal(0, ScreenWidth);
        things[i].y = RandomReal(0, ScreenHeight);
        things[i].speedX = RandomReal(-100, 100);
        things[i].speedY = RandomReal(-100, 100);
        things[i].aimX = RandomReal(-16, 16);
        things[i].aimY = RandomReal(-16, 16);
        things[i].health = 1 + Random(100);
        things[i].color = (TColor)Random(0x1000000);
    }
    SetPenWidth(1);
    SetTextSize(14);
}

static void DrawBall(TThing thing, Integer i)
{
    DrawSprite(thing.x, thing.y, "ball.png");
}

static void DrawGem(TThing thing, Integer i)
{
    DrawSprite(thing.x, thing.y, Gems[i % 8]);
}

static void DrawDot(TThing thing, Integer i)
{
    DrawCircle(thing.x, thing.y, 4 + i % 5, thing.color);
}

static void DrawBlock(TThing thing, Integer i)
{
    DrawRectangle(thing.x, thing.y, 8, 8, thing.color);
}

static void DrawAim(TThing thing, Integer i)
{
    DrawLine(thing.x, thing.y, thing.x + thing.aimX, thing.y + thing.aimY, thing.color);
}

static void DrawSentence(TThing thing, Integer i)
{
    Integer column = i % 3, row = i / 3;
    WriteAt(column * 265, row * 9, thing.color, "Line ", 100 + i, ": quick brown foxes jump to ",
            1000 + frames);
}

static void DrawUnit(TThing thing, Integer i)
{
    DrawBall(thing, i);
    DrawRectangle(thing.x - 12, thing.y - 20, 24, 3, DarkRed);
    DrawRectangle(thing.x - 12, thing.y - 20, 1 + thing.health * 0.23, 3, Green);
    DrawAim(thing, i);
}

static void DrawTurned(TThing thing, Integer i)
{
    DrawSprite(thing.x, thing.y, "ball.png", .angle = i + frames * 0.02,
               .scale = 0.75 + thing.health / 100.0);
}

static void DrawPlanet(TThing thing, Integer i)
{
    DrawCircle(thing.x, thing.y, 50 + thing.health, Fade(thing.color, i % 2 ? 1 : 0.5));
}

static void DrawLabelled(TThing thing, Integer i)
{
    DrawBall(thing, i);
    WriteCentered(thing.x, thing.y - 30, White, "Unit ", i);
}

static void DrawEach(Integer count, void Paint(TThing thing, Integer i), Real dt)
{
    for (Integer i = 0; i < count; i++) {
        things[i].x += things[i].speedX * dt;
        things[i].y += things[i].speedY * dt;
        if (things[i].x < 0 || things[i].x > ScreenWidth) things[i].speedX = -things[i].speedX;
        if (things[i].y < 0 || things[i].y > ScreenHeight) things[i].speedY = -things[i].speedY;
        Paint(things[i], i);
    }
}

static void DrawTypical(Real dt)
{
    for (Integer row = 0; row < 19; row++)
        for (Integer column = 0; column < 25; column++)
            DrawSprite(16 + column * 32, 16 + row * 32, "tile.png");
    DrawEach(100, DrawUnit, dt);
    DrawEach(5, DrawSentence, dt);
}

void Draw(Real dt)
{
    frames++;
    ClearScreen(Navy);
    if (KeyDown(KeyA)) DrawEach(10000, DrawBall, dt);
    if (KeyDown(KeyB)) DrawEach(10000, DrawGem, dt);
    if (KeyDown(KeyC)) DrawEach(10000, DrawDot, dt);
    if (KeyDown(KeyD)) DrawEach(10000, DrawBlock, dt);
    if (KeyDown(KeyE)) DrawEach(5000, DrawAim, dt);
    if (KeyDown(KeyF)) DrawEach(200, DrawSentence, dt);
    if (KeyDown(KeyG)) DrawEach(3000, DrawUnit, dt);
    if (KeyDown(KeyH)) DrawTypical(dt);
    if (KeyDown(KeyI)) DrawEach(3000, DrawTurned, dt);
    if (KeyDown(KeyJ)) DrawEach(100, DrawPlanet, dt);
    if (KeyDown(KeyK)) DrawEach(1000, DrawLabelled, dt);
}
