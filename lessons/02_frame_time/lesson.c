// A race. The tortoise is equally fast on any computer. The hare is not.

#include <pulka.h>

const Real TortoiseSpeed = 50; // pixels per second
Real tortoiseX = 100;
Real hareX = 100;
Integer frames = 0;

void Draw(Real dt)
{
    tortoiseX = tortoiseX + TortoiseSpeed * dt; // distance = speed * time
    hareX = hareX + 2;                          // 2 pixels a frame, however long the frame took
    frames = frames + 1;

    ClearScreen(Navy);
    DrawRectangle(0, 190, ScreenWidth, 100, DarkBlue);
    DrawRectangle(0, 310, ScreenWidth, 100, DarkBlue);
    SetPenWidth(8);
    DrawLine(100, 190, 100, 410, Gray); // the start
    DrawLine(700, 190, 700, 410, Red);  // the finish

    DrawLine(tortoiseX - 8, 250, tortoiseX - 16, 266, Beige); // the tortoise
    DrawLine(tortoiseX + 8, 250, tortoiseX + 16, 266, Beige);
    DrawCircle(tortoiseX + 27, 240, 9, Beige);
    DrawCircle(tortoiseX, 240, 22, Green);

    DrawCircle(hareX, 370, 20, White); // the hare
    DrawLine(hareX - 4, 360, hareX - 16, 324, White);
    DrawLine(hareX + 8, 360, hareX + 2, 322, White);
    DrawPoint(hareX + 9, 366, Navy);

    WriteAt(20, 20, White, "Frame ", frames);
    WriteAt(20, 50, White, "dt = ", Decimals(dt, 3));
}
