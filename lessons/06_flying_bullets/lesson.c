#include <pulka.h>

// A record: all that one bullet knows about itself.
typedef struct {
    Real x, y;
    Real angle;
    Boolean flying;
} TBullet;

enum { MaxBullets = 10 };
TBullet bullets[MaxBullets]; // an array: bullets[0], bullets[1] and so on

const Real BulletSpeed = 320; // pixels per second
const Real ReloadTime = 0.05; // seconds between two shots
const Real ShipSpeed = 200;   // pixels per second
const Real TurnSpeed = 3;     // radians per second

Real shipX = 400;
Real shipY = 300;
Real heading = -Pi / 2;
Real reload = 0; // seconds until the gun is ready

// Fires the first bullet that is not already flying.
void Fire(Real x, Real y, Real angle)
{
    for (Integer i = 0; i <= High(bullets); i++) {
        if (!bullets[i].flying) {
            bullets[i] = (TBullet){.x = x, .y = y, .angle = angle, .flying = true};
            return;
        }
    }
}

void MoveBullet(Integer i, Real dt)
{
    bullets[i].x += cos(bullets[i].angle) * BulletSpeed * dt;
    bullets[i].y += sin(bullets[i].angle) * BulletSpeed * dt;

    // A bullet that has left the screen gives its slot back.
    if (bullets[i].x < 0 || bullets[i].x > ScreenWidth) bullets[i].flying = false;
    if (bullets[i].y < 0 || bullets[i].y > ScreenHeight) bullets[i].flying = false;
}

void DrawBullet(TBullet bullet)
{
    TColor color = MixColors(Yellow, Pink, 0.5 + 0.5 * sin(bullet.angle * 2));
    DrawCircle(bullet.x, bullet.y, 11, Fade(color, 0.2));
    DrawCircle(bullet.x, bullet.y, 5, color);
}

void SteerShip(Real dt)
{
    if (KeyDown(KeyLeft)) heading -= TurnSpeed * dt;
    if (KeyDown(KeyRight)) heading += TurnSpeed * dt;
    if (KeyDown(KeyUp)) {
        shipX = Clamp(shipX + cos(heading) * ShipSpeed * dt, 30, ScreenWidth - 30);
        shipY = Clamp(shipY + sin(heading) * ShipSpeed * dt, 30, ScreenHeight - 30);
    }
}

void DrawShip(Real size, TColor color)
{
    DrawTriangle(shipX + cos(heading) * size, shipY + sin(heading) * size,
                 shipX + cos(heading + 2.5) * size, shipY + sin(heading + 2.5) * size,
                 shipX + cos(heading - 2.5) * size, shipY + sin(heading - 2.5) * size, color);
}

void Draw(Real dt)
{
    SteerShip(dt);
    reload -= dt;
    if (KeyDown(KeySpace) && reload <= 0) {
        Fire(shipX, shipY, heading);
        reload = ReloadTime;
    }

    ClearScreen(Navy);
    for (Integer star = 1; star <= 40; star++) {
        DrawPoint(400 + 390 * sin(star * star), 300 + 290 * sin(star * 7), Gray);
    }
    for (Integer i = 0; i <= High(bullets); i++) {
        if (bullets[i].flying) {
            MoveBullet(i, dt);
            DrawBullet(bullets[i]);
        }
    }
    DrawShip(26, Cyan);
    DrawShip(12, DarkBlue);
    WriteCentered(400, 560, Gray, "Arrows steer. Hold Space and spin!");
}
