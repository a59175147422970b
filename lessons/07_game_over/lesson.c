#include <pulka.h>

typedef struct {
    Real x, y;
    Real angle; // the way it last went
} TBody;

const Real HeroSpeed = 260; // pixels per second
const Real MonsterSpeed = 100;
const Real Reach = 30; // two bodies nearer than this are touching

TBody hero, monster, coin;
Integer score;
Boolean gameOver;

// A function gives back an answer. This one's is true or false.
Boolean Touching(TBody a, TBody b)
{
    return Distance(a.x, a.y, b.x, b.y) < Reach;
}

// -1 while the first key is held, 1 for the second, 0 for both or neither.
Integer Direction(TKey less, TKey more)
{
    Integer direction = 0;
    if (KeyDown(less)) direction -= 1;
    if (KeyDown(more)) direction += 1;
    return direction;
}

// The same body, a step further on in the direction (dx, dy).
TBody Moved(TBody body, Real dx, Real dy, Real step)
{
    if (dx == 0 && dy == 0) return body;
    body.angle = atan2(dy, dx);
    body.x = Clamp(body.x + cos(body.angle) * step, 20, ScreenWidth - 20);
    body.y = Clamp(body.y + sin(body.angle) * step, 20, ScreenHeight - 20);
    return body;
}

void PlaceCoin(void)
{
    coin.x = 50 + Random(700);
    coin.y = 80 + Random(450);
}

void NewGame(void)
{
    hero = (TBody){.x = 150, .y = 300};
    monster = (TBody){.x = 700, .y = 300};
    PlaceCoin();
    score = 0;
    gameOver = false;
}

void Setup(void)
{
    NewGame();
}

void MoveHero(Real dt)
{
    hero = Moved(hero, Direction(KeyLeft, KeyRight), Direction(KeyUp, KeyDown), HeroSpeed * dt);
}

void MoveMonster(Real dt)
{
    Real dx = Direction(KeyA, KeyD);
    Real dy = Direction(KeyW, KeyS);
    if (dx == 0 && dy == 0) { // nobody is steering, so it hunts by itself
        dx = hero.x - monster.x;
        dy = hero.y - monster.y;
    }
    monster = Moved(monster, dx, dy, MonsterSpeed * dt);
}

// The outside observer: it compares everybody's numbers and says what happens.
void Observe(void)
{
    if (Touching(hero, coin)) {
        score++;
        PlaceCoin();
    }
    if (Touching(hero, monster)) gameOver = true;
}

void DrawCreature(TBody body, Real size, TColor color)
{
    DrawCircle(body.x, body.y, size + 8, Fade(color, 0.15));
    DrawCircle(body.x, body.y, size, color);
    for (Integer side = -1; side <= 1; side += 2) {
        Real x = body.x + side * size * 0.4;
        Real y = body.y - size * 0.2;
        DrawCircle(x, y, size * 0.33, White);
        DrawCircle(x + cos(body.angle) * 3, y + sin(body.angle) * 3, size * 0.17, Navy);
    }
}

void DrawMonster(void)
{
    Real x = monster.x;
    Real y = monster.y;
    DrawCreature(monster, 24, Red);
    for (Integer side = -1; side <= 1; side += 2) { // a horn and a fang on each side
        DrawTriangle(x + side * 8, y - 21, x + side * 19, y - 13, x + side * 23, y - 35, Beige);
        DrawTriangle(x + side * 2, y + 9, x + side * 12, y + 9, x + side * 7, y + 19, White);
    }
}

void Draw(Real dt)
{
    if (gameOver) {
        if (KeyPressed(KeySpace)) NewGame();
    } else {
        MoveHero(dt);
        MoveMonster(dt);
        Observe();
    }

    ClearScreen(Navy);
    for (Integer line = 50; line < ScreenWidth; line += 100) {
        DrawLine(line, 0, line, ScreenHeight, Fade(DarkBlue, 0.3));
        DrawLine(0, line, ScreenWidth, line, Fade(DarkBlue, 0.3));
    }
    DrawCircle(coin.x, coin.y, 12, Orange);
    DrawCircle(coin.x, coin.y, 9, Yellow);
    DrawCreature(hero, 17, Cyan);
    DrawMonster();
    WriteAt(20, 16, Yellow, "Coins ", score);
    WriteCentered(400, 564, Gray, "Arrows: you. W A S D: a friend steers the monster.");

    if (gameOver) {
        DrawRectangle(0, 220, ScreenWidth, 150, Fade(Black, 0.7));
        WriteCentered(400, 320, White, "Press Space to play again");
        SetTextSize(64);
        WriteCentered(400, 238, Red, "Game over");
    }
}
