// The scenes of the drawing benchmark, written as a lesson. The same file is compiled against Pulka
// and against each peer. Turning the wheel by N starts scene N, counting from 1.

#include <pulka.h>

typedef struct {
    Real x, y, speedX, speedY;
    Real size, aimX, aimY; // the aim is as long as the size
    Integer health;
    TColor color;
} TThing;

// A crowd of moving things. Where their sizes are mixed, most are small and a third see-through.
typedef struct {
    String name;
    void (*Paint)(const TThing *thing, Integer i);
    Integer count;
    Real smallest, largest;
    void (*Background)(void);
} TScene;

enum { Columns = 160, Rows = 120, CellSize = 5 };

static TThing things[40000];
static Boolean alive[2][Rows][Columns];
static Integer frames;

// Not Random, so that every side gets the same numbers.
static unsigned luck;
static Real Between(Real low, Real high)
{
    luck = luck * 1664525 + 1013904223;
    return low + (high - low) * (luck >> 8) / 0x1000000;
}

// ---- One procedure at a time ----

static void PaintPoint(const TThing *t, Integer i)
{
    SetPenWidth(t->size);
    DrawPoint(t->x, t->y, t->color);
}

static void PaintLine(const TThing *t, Integer i)
{
    DrawLine(t->x - t->aimX / 2, t->y - t->aimY / 2, t->x + t->aimX / 2, t->y + t->aimY / 2,
             t->color);
}

static void PaintStroke(const TThing *t, Integer i)
{
    SetPenWidth(1 + i % 8);
    PaintLine(t, i);
}

static void PaintTriangle(const TThing *t, Integer i)
{
    Real x = t->aimX / 2, y = t->aimY / 2;
    DrawTriangle(t->x + x, t->y + y, t->x - x - y, t->y - y + x, t->x - x + y, t->y - y - x,
                 t->color);
}

static void PaintCircle(const TThing *t, Integer i)
{
    DrawCircle(t->x, t->y, t->size / 2, t->color);
}

static void PaintRing(const TThing *t, Integer i)
{
    SetPenWidth(2);
    DrawCircleOutline(t->x, t->y, t->size / 2, t->color);
}

static void PaintBox(const TThing *t, Integer i)
{
    DrawRectangle(t->x - t->size / 2, t->y - t->size / 2, t->size, t->size, t->color);
}

static void PaintFrame(const TThing *t, Integer i)
{
    SetPenWidth(2);
    DrawRectangleOutline(t->x - t->size / 2, t->y - t->size / 2, t->size, t->size, t->color);
}

static void PaintBall(const TThing *t, Integer i)
{
    DrawSprite(t->x, t->y, "ball.png");
}

static void PaintPlanet(const TThing *t, Integer i)
{
    DrawSprite(t->x, t->y, "planet.png");
}

static void PaintScaled(const TThing *t, Integer i)
{
    DrawSprite(t->x, t->y, "ball.png", .scale = t->size / 32, .flipX = i % 2, .tint = t->color);
}

static void PaintTurned(const TThing *t, Integer i)
{
    DrawSprite(t->x, t->y, "ball.png", .scale = t->size / 32, .angle = i + frames * 0.02);
}

static void PaintGem(const TThing *t, Integer i)
{
    static const String Gems[] = {"gem0.png", "gem1.png", "gem2.png", "gem3.png",
                                  "gem4.png", "gem5.png", "gem6.png", "gem7.png"};
    DrawSprite(t->x, t->y, Gems[i % 8]);
}

static void PaintSentence(const TThing *t, Integer i)
{
    Integer column = i % 3, row = i / 3;
    WriteAt(column * 265, row * 9, t->color, "Line ", 100 + i, ": quick brown foxes jump to ",
            1000 + frames);
}

static void PaintHeading(const TThing *t, Integer i)
{
    SetTextSize(floor(t->size / 6) * 6);
    WriteCentered(t->x, t->y - t->size / 2, t->color, "Score ", i + frames);
}

// ---- As games mix them ----

static void PaintUnit(const TThing *t, Integer i)
{
    PaintBall(t, i);
    DrawRectangle(t->x - 12, t->y - 20, 24, 3, DarkRed);
    DrawRectangle(t->x - 12, t->y - 20, 1 + t->health * 0.23, 3, Green);
    DrawLine(t->x, t->y, t->x + t->aimX, t->y + t->aimY, t->color);
}

static void PaintLabelled(const TThing *t, Integer i)
{
    PaintBall(t, i);
    WriteCentered(t->x, t->y - 30, White, "Unit ", i);
}

static void PaintLevel(void)
{
    for (Integer row = 0; row < 19; row++)
        for (Integer column = 0; column < 25; column++)
            DrawSprite(16 + column * 32, 16 + row * 32, "tile.png");
    for (Integer i = 0; i < 5; i++) PaintSentence(&things[i], i);
}

// ---- What pupils draw ----

static void PaintPicture(void)
{
    for (Integer y = 0; y < 240; y++)
        for (Integer x = 0; x < 320; x++)
            DrawPoint(240 + x, 180 + y, MakeColor(x * 0.75, y, (x + y + frames) % 256));
}

static void PaintLife(void)
{
    Boolean(*now)[Columns] = alive[frames % 2], (*before)[Columns] = alive[1 - frames % 2];
    for (Integer y = 1; y < Rows - 1; y++)
        for (Integer x = 1; x < Columns - 1; x++) {
            Integer around = 0;
            for (Integer row = y - 1; row <= y + 1; row++)
                around += before[row][x - 1] + before[row][x] + before[row][x + 1];
            now[y][x] = around == 3 || (around == 4 && before[y][x]);
            DrawRectangle(x * CellSize, y * CellSize, CellSize - 1, CellSize - 1,
                          now[y][x] ? Green : DarkGray);
        }
}

static void PaintMandelbrot(void)
{
    for (Integer y = 0; y < ScreenHeight; y += 4)
        for (Integer x = 0; x < ScreenWidth; x += 4) {
            Real a = 0, b = 0;
            Integer steps = 0;
            for (; steps < 16 && a * a + b * b < 4; steps++) {
                Real next = a * a - b * b + (x - 550) / 250.0;
                b = 2 * a * b + (y - 300) / 250.0;
                a = next;
            }
            DrawRectangle(x, y, 4, 4, MakeColor(steps * 15, steps * 8, (steps + frames) % 16 * 16));
        }
}

static void PaintBranch(Real x, Real y, Real dx, Real dy, Integer depth)
{
    SetPenWidth(depth > 6 ? depth - 5 : 1);
    DrawLine(x, y, x + dx, y + dy, depth > 3 ? Brown : Green);
    if (depth == 0) return;
    Real along = 0.68, across = 0.33 + frames % 50 * 0.001;
    PaintBranch(x + dx, y + dy, dx * along - dy * across, dy * along + dx * across, depth - 1);
    PaintBranch(x + dx, y + dy, dx * along + dy * across, dy * along - dx * across, depth - 1);
}

static void PaintTree(void)
{
    PaintBranch(400, 590, 0, -150, 12);
}

static void PaintGraph(void)
{
    for (Integer at = 0; at < ScreenWidth; at += 20) {
        DrawLine(at, 0, at, ScreenHeight, DarkGray);
        DrawLine(0, at, ScreenWidth, at, DarkGray);
        if (at % 40 == 0) WriteCentered(at, 304, White, at / 20 - 20);
    }
    SetPenWidth(2);
    for (Integer curve = 1; curve <= 3; curve++) {
        Real before = 0;
        for (Integer x = 0; x <= ScreenWidth; x++) {
            Real y = 300 + 250.0 / curve * sin((x + frames) * curve * 0.02);
            if (x > 0) DrawLine(x - 1, before, x, y, things[curve].color);
            before = y;
        }
    }
}

static void PaintSpark(const TThing *t, Integer i)
{
    Real left = 1 - (i + frames) % 100 / 100.0;
    DrawCircle(t->x, t->y, 1 + t->size * left, Fade(MakeColor(255, 255 * left, 40), left));
}

static const TScene Scenes[] = {
    {"points-small", PaintPoint, 20000, 1, 1, 0},
    {"points-large", PaintPoint, 2000, 24, 24, 0},
    {"points-mixed", PaintPoint, 5000, 1, 24, 0},
    {"lines-small", PaintLine, 10000, 12, 12, 0},
    {"lines-large", PaintLine, 1000, 700, 700, 0},
    {"lines-mixed", PaintStroke, 2000, 4, 700, 0},
    {"triangles-small", PaintTriangle, 10000, 8, 8, 0},
    {"triangles-large", PaintTriangle, 100, 300, 300, 0},
    {"triangles-mixed", PaintTriangle, 1000, 4, 300, 0},
    {"circles-small", PaintCircle, 10000, 12, 12, 0},
    {"circles-large", PaintCircle, 100, 200, 200, 0},
    {"circles-mixed", PaintCircle, 1000, 4, 200, 0},
    {"circle-outlines-small", PaintRing, 5000, 16, 16, 0},
    {"circle-outlines-large", PaintRing, 200, 300, 300, 0},
    {"circle-outlines-mixed", PaintRing, 1000, 8, 300, 0},
    {"rectangles-small", PaintBox, 10000, 8, 8, 0},
    {"rectangles-large", PaintBox, 200, 200, 200, 0},
    {"rectangles-mixed", PaintBox, 2000, 4, 200, 0},
    {"rectangle-outlines-small", PaintFrame, 3000, 16, 16, 0},
    {"rectangle-outlines-large", PaintFrame, 500, 300, 300, 0},
    {"rectangle-outlines-mixed", PaintFrame, 2000, 8, 300, 0},
    {"sprites-small", PaintGem, 10000, 16, 16, 0},
    {"sprites-medium", PaintBall, 5000, 32, 32, 0},
    {"sprites-large", PaintPlanet, 100, 256, 256, 0},
    {"sprites-mixed", PaintScaled, 1000, 8, 200, 0},
    {"turned-small", PaintTurned, 3000, 32, 32, 0},
    {"turned-large", PaintTurned, 100, 200, 200, 0},
    {"turned-mixed", PaintTurned, 1000, 8, 200, 0},
    {"text-small", PaintSentence, 200, 14, 14, 0},
    {"text-large", PaintHeading, 100, 96, 96, 0},
    {"text-mixed", PaintHeading, 500, 12, 72, 0},
    {"army", PaintUnit, 2000, 16, 16, 0},
    {"typical", PaintUnit, 100, 16, 16, PaintLevel},
    {"labels", PaintLabelled, 1000, 32, 32, 0},
    {"picture", 0, 0, 1, 1, PaintPicture},
    {"life", 0, 0, 1, 1, PaintLife},
    {"fractal-set", 0, 0, 1, 1, PaintMandelbrot},
    {"fractal-tree", 0, 0, 1, 1, PaintTree},
    {"graph", 0, 0, 1, 1, PaintGraph},
    {"particles", PaintSpark, 10000, 4, 4, 0},
};

static const TScene *scene = Scenes;

static void StartScene(const TScene *next)
{
    scene = next;
    luck = 1;
    frames = 0;
    for (Integer i = 0; i <= High(things); i++) {
        TThing *t = &things[i];
        t->x = Between(0, ScreenWidth);
        t->y = Between(0, ScreenHeight);
        t->speedX = Between(-100, 100);
        t->speedY = Between(-100, 100);
        t->size = scene->smallest * pow(scene->largest / scene->smallest, pow(Between(0, 1), 2));
        t->aimX = cos(i) * t->size;
        t->aimY = sin(i) * t->size;
        t->health = (Integer)Between(1, 101);
        t->color = (TColor)Between(0, 0x1000000);
        if (scene->smallest < scene->largest && i % 3 == 0) t->color = Fade(t->color, 0.5);
    }
    for (Integer y = 0; y < Rows; y++)
        for (Integer x = 0; x < Columns; x++) alive[0][y][x] = alive[1][y][x] = Between(0, 1) < 0.3;
}

void Draw(Real dt)
{
    if (MouseWheel() > 0) StartScene(&Scenes[(Integer)MouseWheel() - 1]);
    frames++;
    ClearScreen(Navy);
    SetPenWidth(1);
    SetTextSize(14);
    if (scene->Background) scene->Background();
    for (Integer i = 0; i < scene->count; i++) {
        TThing *t = &things[i];
        t->x += t->speedX * dt;
        t->y += t->speedY * dt;
        if (t->x < 0 || t->x > ScreenWidth) t->speedX = -t->speedX;
        if (t->y < 0 || t->y > ScreenHeight) t->speedY = -t->speedY;
        scene->Paint(t, i);
    }
}
