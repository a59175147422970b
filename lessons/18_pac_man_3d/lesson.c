#include <pulka/space.h>

// The whole game of lesson 11 is in this other file. All that follows it is the picture.
#include "rules.h"

// Lengths are in cells. The middle of a cell is at x = column, y = row, and the ground is z = 0.
const Real HedgeHeight = 0.6;
const TColor MindColors[] = {Red, Purple, Cyan, Pink};

typedef struct {
    Real x, y;         // the place on the ground that the camera looks at
    Real back, height; // how far south of that it stands, and how high
} TView;

Integer viewKey = 1; // the last of the number keys to be pressed
TView view;
Real age; // seconds since the program began

TView WantedView(void)
{
    Real x = XOf(hero);
    Real y = YOf(hero);
    if (viewKey == 2) return (TView){(size.columns - 1) / 2.0, size.rows / 2.0, 7, 19};
    if (viewKey == 3) return (TView){x, y - 4, 8, 2.6};
    return (TView){x, y - 1, .back = 6.5, .height = 6};
}

// Goes a part of the way in each frame: quickly while far off, and gently at the end.
Real Glide(Real now, Real wanted, Real dt)
{
    return now + (wanted - now) * Min(6 * dt, 1);
}

void PlaceCamera(Real dt)
{
    if (KeyPressed(Key1)) viewKey = 1;
    if (KeyPressed(Key2)) viewKey = 2;
    if (KeyPressed(Key3)) viewKey = 3;
    TView wanted = WantedView();
    view.x = Glide(view.x, wanted.x, dt);
    view.y = Glide(view.y, wanted.y, dt);
    view.back = Glide(view.back, wanted.back, dt);
    view.height = Glide(view.height, wanted.height, dt);
    LookAt(view.x, view.y + view.back, view.height, view.x, view.y, 0);
    SetFog(Navy, view.height + 3, view.height + 17);
}

// The sky is a flat picture. It slides up out of sight as the camera tips down.
void DrawSky(void)
{
    ClearScreen(Navy);
    Real y = 220 - 520 * view.height / Max(view.back, 0.1);
    DrawSprite(400, y, "sky_night.png", .scale = 0.7);
}

// A billboard is flat, so a shadow helps the eye to tell where it stands.
void DrawShadow(Real x, Real y, Real width)
{
    DrawFloor(x - width / 2, y - width / 2, 0.02, width, width, .picture = "shadow.png",
              .color = Fade(White, 0.5));
}

void DrawCell(Integer x, Integer y)
{
    char letter = map[y][x];
    if (letter == '#') {
        DrawBlock(x - 0.5, y - 0.5, 0, 1, 1, HedgeHeight, .picture = "leaves.png",
                  .top = "leaves_top.png", .tile = 1);
        if ((x * x + y * 5) % 11 == 0) DrawBillboard(x, y, HedgeHeight, 0.9, "plants.png");
    } else {
        DrawFloor(x - 0.5, y - 0.5, 0, 1, 1, .picture = "cobbles.png");
    }
    if (letter == '.') DrawBillboard(x, y, 0.4, 0.3, "seed.png");
    if (letter == 'o') {
        DrawShadow(x, y, 0.6);
        DrawBillboard(x, y, 0.55 + 0.1 * sin(age * 5), 0.7, "strawberry.png");
    }
}

void DrawTree(Real x, Real y)
{
    DrawShadow(x, y, 1.6);
    DrawBillboard(x, y, 0, 3 + 0.4 * sin(x + y), "apple_tree.png");
}

void DrawGarden(void)
{
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) DrawCell(column, row);
    }
    DrawFloor(-20, -20, -0.05, size.columns + 40, size.rows + 40, .picture = "lawn.png", .tile = 2);
    for (Integer x = 0; x < size.columns; x += 3) DrawTree(x, -1.5);
    for (Integer y = 1; y < size.rows; y += 4) {
        DrawTree(-2, y);
        DrawTree(size.columns + 1, y);
    }
    for (Integer x = -1; x <= size.columns; x++) {
        DrawBillboard(x, size.rows + 0.8 + 0.5 * sin(x * 2), 0, 0.9, "plants.png",
                      .frame = (x + 1) % 3);
    }
}

void DrawGhost(TGhost ghost)
{
    Real x = XOf(ghost.body);
    Real y = YOf(ghost.body);
    Real z = 0.6;
    Integer frame = 4 * (Integer)ghost.mind + Trunc(age * 6) % 2;
    Boolean blink = powerLeft < 2 && Trunc(powerLeft * 6) % 2 == 0; // the power is running out
    if (ghost.mode == Flee && !blink) frame += 2;
    TColor tint = White;
    if (ghost.mode == GoHome || ghost.mode == Rest) tint = Fade(White, 0.3);
    DrawShadow(x, y, 0.8);
    DrawBillboard(x, y, z, 1, "spooks.png", .frame = frame, .tint = tint,
                  .flipX = ghost.body.direction == West);
}

void DrawHero(void)
{
    Integer frame = 2 * (Integer)hero.direction;
    if (hero.toGo > 0 && hero.toGo < 0.5) frame++; // the mouth opens just before each cell
    Real spin = 0;
    if (phase == Caught) spin = phaseTime * 4 * Pi;
    DrawShadow(XOf(hero), YOf(hero), 0.8);
    DrawBillboard(XOf(hero), YOf(hero), 0.5, 0.9, "hamster.png", .frame = frame, .angle = spin);
}

// The camera shows only a part of the maze, so here is all of it, flat and small.
void DrawPlan(Real left, Real top)
{
    DrawRectangle(left - 6, top - 6, size.columns * 6 + 6, size.rows * 6 + 6, Fade(Black, 0.7));
    for (Integer row = 0; row < size.rows; row++) {
        for (Integer column = 0; column < size.columns; column++) {
            Real x = left + column * 6;
            Real y = top + row * 6;
            if (map[row][column] == '#') DrawRectangle(x - 3, y - 3, 6, 6, DarkGreen);
            if (map[row][column] == '.') DrawRectangle(x - 1, y - 1, 2, 2, White);
            if (map[row][column] == 'o') DrawRectangle(x - 2, y - 2, 4, 4, Red);
        }
    }
    for (Integer i = 0; i < ghostCount; i++) {
        TWalker body = ghosts[i].body;
        DrawCircle(left + XOf(body) * 6, top + YOf(body) * 6, 3, MindColors[ghosts[i].mind]);
    }
    DrawCircle(left + XOf(hero) * 6, top + YOf(hero) * 6, 4, Yellow);
}

void DrawBanner(String title, TColor color, String advice)
{
    DrawRectangle(0, 136, ScreenWidth, 104, Fade(Black, 0.7));
    SetTextSize(48);
    WriteCentered(400, 144, color, title);
    SetTextSize(20);
    WriteCentered(400, 204, White, advice);
}

void DrawPanels(void)
{
    DrawRectangle(0, 576, ScreenWidth, 24, Fade(Black, 0.7));
    SetTextSize(16);
    WriteCentered(400, 579, LightGray, "Arrows: run     1: follow     2: whole garden     3: low");
    DrawRectangle(8, 8, 156, 72, Fade(Black, 0.7));
    SetTextSize(24);
    WriteAt(16, 12, Yellow, "Score ", score);
    for (Integer i = 0; i < lives; i++) DrawSprite(32 + i * 34, 58, "hamster.png", .frame = 2);
    if (viewKey != 2) DrawPlan(792 - size.columns * 6, 14);
    if (phase == Ready) DrawBanner("Ready?", Yellow, "Press an arrow to start");
    if (phase == Won) DrawBanner("You win!", Green, "Press Space to play again");
    if (phase == Lost) DrawBanner("Game over", Red, "Press Space to play again");
}

void Setup(void)
{
    DefineSprite("hamster.png", .columns = 2, .rows = 4);
    DefineSprite("spooks.png", .columns = 4, .rows = 4);
    DefineSprite("apple_tree.png", .originY = 96); // these two stand on their feet
    DefineSprite("plants.png", .columns = 3, .originY = 32);
    SetLight(DegToRad(150), DegToRad(60), 0.6);
    NewGame();
    view = WantedView();
}

void Draw(Real dt)
{
    Update(dt);
    age += dt;

    DrawSky();
    PlaceCamera(dt);
    DrawGarden();
    for (Integer i = 0; i < ghostCount; i++) DrawGhost(ghosts[i]);
    DrawHero();
    DrawPanels();
}
