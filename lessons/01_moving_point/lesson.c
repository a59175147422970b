// A firefly crosses the night sky. Change a number, save, and see what happens.

#include <pulka.h>

Real x = 100; // how far the firefly is from the left edge
Real y = 400; // how far it is from the top

void Draw(Real dt)
{
    x = x + 1; // one small step in every frame

    ClearScreen(Navy);
    DrawCircle(640, 120, 50, Beige);                       // the moon
    DrawTriangle(-100, 520, 200, 250, 500, 520, DarkBlue); // two mountains
    DrawTriangle(320, 520, 590, 330, 860, 520, DarkBlue);
    DrawRectangle(0, 520, 800, 80, DarkGreen); // the meadow

    SetPenWidth(16);
    DrawPoint(x, y, Yellow); // the firefly
}
