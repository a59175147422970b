#include <pulka.h>

const Real ShipSize = 28;
const Real Speed = 180;        // pixels per second
const Real BulletSpeed = 500;  // pixels per second
const Real TurnSpeed = Pi / 2; // radians per second

Real shipX = 400;
Real shipY = 300;
Real angle = 0; // where the nose points: 0 is right, Pi / 2 is down

Real bulletX = 0;
Real bulletY = 0;
Real bulletAngle = 0;
Boolean flying = false;

void MoveShip(Real dt)
{
    if (KeyDown(KeyLeft)) angle -= TurnSpeed * dt;
    if (KeyDown(KeyRight)) angle += TurnSpeed * dt;
    if (KeyDown(KeyUp)) {
        shipX += cos(angle) * Speed * dt;
        shipY += sin(angle) * Speed * dt;
    }

    // Out at one edge, in at the other.
    if (shipX < 0) shipX += ScreenWidth;
    if (shipX > ScreenWidth) shipX -= ScreenWidth;
    if (shipY < 0) shipY += ScreenHeight;
    if (shipY > ScreenHeight) shipY -= ScreenHeight;
}

void MoveBullet(Real dt)
{
    if (KeyPressed(KeySpace) && !flying) {
        bulletX = shipX;
        bulletY = shipY;
        bulletAngle = angle; // a copy: the ship may turn, but the bullet will not
        flying = true;
    }
    if (flying) {
        bulletX += cos(bulletAngle) * BulletSpeed * dt;
        bulletY += sin(bulletAngle) * BulletSpeed * dt;
        if (bulletX < 0 || bulletX > ScreenWidth) flying = false;
        if (bulletY < 0 || bulletY > ScreenHeight) flying = false;
    }
}

// A triangle with its corners on a circle round (x, y): one ahead, and two far round the sides.
void DrawDart(Real x, Real y, Real heading, Real size, TColor color)
{
    Real noseX = x + cos(heading) * size;
    Real noseY = y + sin(heading) * size;
    Real leftX = x + cos(heading - 2.5) * size;
    Real leftY = y + sin(heading - 2.5) * size;
    Real rightX = x + cos(heading + 2.5) * size;
    Real rightY = y + sin(heading + 2.5) * size;
    DrawTriangle(noseX, noseY, leftX, leftY, rightX, rightY, color);
}

void DrawShip(Real x, Real y)
{
    Real tailX = x - cos(angle) * ShipSize;
    Real tailY = y - sin(angle) * ShipSize;
    if (KeyDown(KeyUp)) DrawDart(tailX, tailY, angle + Pi, ShipSize * 0.6, Orange);
    DrawDart(x, y, angle, ShipSize, Cyan);
    DrawCircle(x, y, ShipSize / 5, DarkBlue);
}

// Shows how the heading splits into a part across (cos) and a part down (sin).
void DrawDial(Real x, Real y, Real radius)
{
    Real tipX = x + cos(angle) * radius;
    Real tipY = y + sin(angle) * radius;
    DrawCircleOutline(x, y, radius, DarkGray);
    DrawLine(x, y, tipX, tipY, White);
    DrawLine(x, y, tipX, y, Pink);
    DrawLine(tipX, y, tipX, tipY, Green);
    WriteAt(x + radius + 20, y - 42, White, "angle ", Decimals(angle, 2));
    WriteAt(x + radius + 20, y - 12, Pink, "cos ", Decimals(cos(angle), 2));
    WriteAt(x + radius + 20, y + 18, Green, "sin ", Decimals(sin(angle), 2));
}

void Draw(Real dt)
{
    MoveShip(dt);
    MoveBullet(dt);

    ClearScreen(Navy);
    DrawCircle(680, 150, 60, Purple);
    DrawCircle(660, 130, 14, Fade(Navy, 0.3));
    DrawCircle(700, 175, 9, Fade(Navy, 0.3));
    DrawDial(80, 520, 60);
    if (flying) DrawCircle(bulletX, bulletY, 5, Yellow);
    DrawShip(shipX, shipY);
    WriteAt(20, 20, LightGray, "Left, Right: turn    Up: drive    Space: fire");
}
