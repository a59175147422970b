#include <pulka.h>

const Real Radius = 14;
Real flyX = 400;
Real flyY = 300;
Real speed = 120; // pixels per second
Boolean shining = true;

void Steer(Real dt)
{
    Real step = speed * dt; // local: only Steer knows this name
    if (KeyDown(KeyLeft) || KeyDown(KeyA)) flyX -= step;
    if (KeyDown(KeyRight) || KeyDown(KeyD)) flyX += step;
    if (KeyDown(KeyUp)) flyY -= step;
    if (KeyDown(KeyDown)) flyY += step;
}

void DrawFlower(Real x, Real y, Real size, TColor color)
{
    DrawCircle(x - size, y, size * 0.8, color);
    DrawCircle(x + size, y, size * 0.8, color);
    DrawCircle(x, y - size, size * 0.8, color);
    DrawCircle(x, y + size, size * 0.8, color);
    DrawCircle(x, y, size * 0.6, Beige);
}

void DrawFirefly(Real x, Real y)
{
    if (shining) {
        DrawCircle(x, y, Radius * 5, Fade(Yellow, 0.12));
        DrawCircle(x, y, Radius * 2.5, Fade(Yellow, 0.25));
    }
    DrawCircle(x, y, Radius, Yellow);
    DrawTriangle(x, y - 16, x - 30, y - 14, x - 22, y + 2, Fade(White, 0.7));
    DrawTriangle(x, y - 16, x + 30, y - 14, x + 22, y + 2, Fade(White, 0.7));
    DrawCircle(x, y - 18, 9, Orange);
    DrawCircle(x - 4, y - 19, 2, Black);
    DrawCircle(x + 4, y - 19, 2, Black);
}

void Draw(Real dt)
{
    Steer(dt);
    if (KeyPressed(KeySpace)) shining = !shining;

    ClearScreen(Navy);
    DrawFlower(130, 450, 26, Pink);
    DrawFlower(220, 170, 16, Cyan);
    DrawFlower(650, 390, 22, Purple);
    DrawFirefly(flyX, flyY);
    WriteAt(20, 20, LightGray, "Arrows: fly    Space: light");
    if (!shining && flyY > 400) WriteCentered(400, 550, Pink, "Who is there in the dark?");
}
