// A ball bounces between the left and right edges of the screen.

#include <pulka.h>

const Real Radius = 20;
Real x = 400;
Real y = 300;
Real speed = 220; // pixels per second; with a minus, to the left

void Draw(Real dt)
{
    x += speed * dt;
    if (x > ScreenWidth - Radius) speed = -220;
    if (x < Radius) speed = 220;

    ClearScreen(Navy);
    DrawCircle(x, y, Radius, Yellow);
    SetPenWidth(10);
    DrawPoint(x - 6, y - 7, White); // a spot of light
}
