#include <pulka.h>

typedef struct {
    Real x, y;
    Real angle, speed;
    Real radius;
    Integer health; // 0 means that the slot is free
    String sprite;  // the file with its picture
} TBody;

typedef struct {
    Real x, y;
    Real timeLeft; // seconds
} TExplosion;

enum { MaxBullets = 30, MaxAliens = 40, MaxExplosions = 20, LastWave = 5, FullHealth = 5 };
const Real TurnSpeed = 4;       // radians per second
const Real ReloadTime = 0.12;   // seconds between two shots
const Real ExplosionTime = 0.4; // seconds

TBody ship, coin;
TBody bullets[MaxBullets];
TBody aliens[MaxAliens];
TExplosion explosions[MaxExplosions];
Integer nextBullet, nextExplosion; // the slots whose turn it is
Integer wave, score;
Real reload, seconds;
Boolean bare; // circles in place of pictures

Boolean Touching(TBody a, TBody b)
{
    return Distance(a.x, a.y, b.x, b.y) < a.radius + b.radius;
}

TBody Moved(TBody body, Real angle, Real step)
{
    body.x += cos(angle) * step;
    body.y += sin(angle) * step;
    return body;
}

void PlaceCoin(void)
{
    coin.x = 50 + Random(700);
    coin.y = 80 + Random(450);
}

// The aliens set out from beyond the edges, each a little further off than the one before.
void NextWave(void)
{
    wave++;
    for (Integer i = 0; i <= High(aliens); i++) {
        TBody alien = {.speed = 55 + wave * 8, .radius = 16, .health = 2, .sprite = "alien.png"};
        if (wave > 1 && i % 4 == 0) {
            alien = (TBody){.speed = 50, .radius = 22, .health = 6, .sprite = "brute.png"};
        }
        if (i >= 3 + wave * 3) alien.health = 0; // this wave has enough
        Real side = RandomReal(0, 2 * Pi);
        alien.x = 400 + cos(side) * (600 + i * 20);
        alien.y = 300 + sin(side) * (460 + i * 20);
        aliens[i] = alien;
    }
}

void NewGame(void)
{
    ship = (TBody){.x = 400, .y = 300, .speed = 230, .radius = 14, .health = FullHealth};
    ship.sprite = "ship.png";
    coin = (TBody){.x = 600, .y = 180, .radius = 14, .health = 1, .sprite = "coin.png"};
    for (Integer i = 0; i <= High(bullets); i++) bullets[i].health = 0;
    score = 0;
    wave = 0;
    NextWave();
    PlayMusic("action.ogg", .volume = 0.5);
}

void Setup(void)
{
    DefineSprite("alien.png", .columns = 4);
    DefineSprite("brute.png", .columns = 4);
    DefineSprite("deck.png", .columns = 4, .originX = 0, .originY = 0);
    DefineSprite("explosion.png", .columns = 6);
    DefineSprite("bullet.png", .originX = 18); // its head, not the middle of its tail
    NewGame();
}

void Fire(void)
{
    TBody bullet = {.x = ship.x, .y = ship.y, .angle = ship.angle, .speed = 500, .radius = 5};
    bullet.health = 1;
    bullet.sprite = "bullet.png";
    bullets[nextBullet] = Moved(bullet, ship.angle, 20);
    nextBullet = (nextBullet + 1) % MaxBullets;
    reload = ReloadTime;
    PlayEffect("shot.wav", .volume = 0.5);
}

void Explode(TBody body)
{
    explosions[nextExplosion] = (TExplosion){.x = body.x, .y = body.y, .timeLeft = ExplosionTime};
    nextExplosion = (nextExplosion + 1) % MaxExplosions;
    PlayEffect("explosion.wav", .pan = Clamp((body.x - 400) / 400, -1, 1));
}

void MoveShip(Real dt)
{
    if (KeyDown(KeyLeft)) ship.angle -= TurnSpeed * dt;
    if (KeyDown(KeyRight)) ship.angle += TurnSpeed * dt;
    if (KeyDown(KeyUp)) ship = Moved(ship, ship.angle, ship.speed * dt);
    if (KeyDown(KeyDown)) ship = Moved(ship, ship.angle, -ship.speed / 2 * dt);
    ship.x = Clamp(ship.x, 20, ScreenWidth - 20);
    ship.y = Clamp(ship.y, 20, ScreenHeight - 20);
    reload -= dt;
    if (KeyDown(KeySpace) && reload <= 0) Fire();
}

void MoveBullets(Real dt)
{
    for (Integer i = 0; i <= High(bullets); i++) {
        if (bullets[i].health == 0) continue;
        bullets[i] = Moved(bullets[i], bullets[i].angle, bullets[i].speed * dt);
        if (bullets[i].x < 0 || bullets[i].x > ScreenWidth) bullets[i].health = 0;
        if (bullets[i].y < 0 || bullets[i].y > ScreenHeight) bullets[i].health = 0;
    }
}

void MoveAliens(Real dt)
{
    for (Integer i = 0; i <= High(aliens); i++) {
        if (aliens[i].health == 0) continue;
        Real toShip = atan2(ship.y - aliens[i].y, ship.x - aliens[i].x);
        aliens[i] = Moved(aliens[i], toShip, aliens[i].speed * dt);
    }
}

// Every bullet against every alien: a loop inside a loop.
void ObserveBullets(void)
{
    for (Integer b = 0; b <= High(bullets); b++) {
        for (Integer a = 0; a <= High(aliens); a++) {
            if (bullets[b].health == 0 || aliens[a].health == 0) continue;
            if (!Touching(bullets[b], aliens[a])) continue;
            bullets[b].health = 0;
            aliens[a].health--;
            PlayEffect("hit.wav");
            if (aliens[a].health == 0) {
                Explode(aliens[a]);
                score += 10;
            }
        }
    }
}

void ObserveShip(void)
{
    if (Touching(ship, coin)) {
        ship.health = Min(ship.health + 1, FullHealth);
        score += 50;
        PlaceCoin();
        PlayEffect("coin.wav");
    }
    for (Integer i = 0; i <= High(aliens); i++) {
        if (aliens[i].health == 0 || !Touching(ship, aliens[i])) continue;
        aliens[i].health = 0;
        Explode(aliens[i]);
        ship.health = Max(ship.health - 1, 0);
        PlayEffect("hurt.wav");
    }
}

Boolean GameOver(void)
{
    return ship.health == 0 || wave > LastWave;
}

void ObserveWave(void)
{
    Integer left = 0;
    for (Integer i = 0; i <= High(aliens); i++) {
        if (aliens[i].health > 0) left++;
    }
    if (ship.health == 0) {
        Explode(ship);
        PlayEffect("lose.wav");
    } else if (left == 0) {
        NextWave();
        if (wave > LastWave) PlayEffect("win.wav");
        if (wave <= LastWave) PlayEffect("powerup.wav");
    }
    if (GameOver()) StopMusic();
}

// The same numbers make either picture.
void DrawBody(TBody body, Integer frame)
{
    if (body.health == 0) return;
    if (bare) {
        DrawCircleOutline(body.x, body.y, body.radius, White);
    } else {
        DrawSprite(body.x, body.y, body.sprite, .frame = frame, .angle = body.angle);
    }
}

void DrawScenery(void)
{
    for (Integer row = 0; row < 6; row++) {
        for (Integer column = 0; column < 8; column++) {
            DrawSprite(column * 100, row * 100, "deck.png", .frame = (row * 2 + column) % 4);
        }
    }
    for (Integer i = 0; i <= High(explosions); i++) {
        if (explosions[i].timeLeft <= 0) continue;
        Integer frame = Trunc((1 - explosions[i].timeLeft / ExplosionTime) * 6);
        DrawSprite(explosions[i].x, explosions[i].y, "explosion.png", .frame = Min(frame, 5));
    }
}

void DrawWords(void)
{
    for (Integer i = 0; i < ship.health; i++) DrawSprite(30 + i * 26, 28, "heart.png");
    WriteCentered(400, 16, White, "Wave ", Min(wave, LastWave), " of ", LastWave);
    WriteRight(780, 16, Yellow, "Score ", score);
    WriteCentered(400, 564, Gray, "Arrows steer. Space fires. Coins heal. C: bare circles.");
    if (!GameOver()) return;
    DrawRectangle(0, 220, ScreenWidth, 150, Fade(Black, 0.7));
    WriteCentered(400, 320, White, "Press Enter to play again");
    SetTextSize(64);
    if (ship.health > 0) WriteCentered(400, 238, Green, "You win!");
    if (ship.health == 0) WriteCentered(400, 238, Red, "Game over");
}

void Draw(Real dt)
{
    seconds += dt;
    for (Integer i = 0; i <= High(explosions); i++) explosions[i].timeLeft -= dt;
    if (KeyPressed(KeyC)) bare = !bare;
    if (GameOver()) {
        if (KeyPressed(KeyEnter)) NewGame();
    } else {
        MoveShip(dt);
        MoveBullets(dt);
        MoveAliens(dt);
        ObserveBullets();
        ObserveShip();
        ObserveWave();
    }

    ClearScreen(Navy);
    if (!bare) DrawScenery();
    DrawBody(coin, 0);
    for (Integer i = 0; i <= High(bullets); i++) DrawBody(bullets[i], 0);
    for (Integer i = 0; i <= High(aliens); i++) DrawBody(aliens[i], Trunc(seconds * 8 + i) % 4);
    DrawBody(ship, 0);
    TBody nose = Moved(ship, ship.angle, 24);
    if (bare) DrawLine(ship.x, ship.y, nose.x, nose.y, White);
    DrawWords();
}
