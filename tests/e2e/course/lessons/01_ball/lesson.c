#include <pulka.h>

Real x = 100;
Real radius = 20;

void Draw(Real dt)
{
    x = x + 60 * dt;
    ClearScreen(Navy);
    DrawCircle(x, 300, radius, Yellow);
}
