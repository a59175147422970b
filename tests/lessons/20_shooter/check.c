// Each check aims with the mouse in a small room, and tells a hit by its sparks and its sound.

#include <pulka/check.h>
#include <string.h>

enum { Cell = 32, Level = 16 };
static const String Bullet = "plasma.png", Spark = "spark.png";

typedef struct {
    Real yaw, pitch;
} TTurn;

// The sprites of one file in a frame, on average.
typedef struct {
    Integer frame, count;
    Real x, y, z, opacity;
} TCloud;

static void Enter(String blocks, String things);
static TTurn TurnForAPixel(void);
static Integer Fire(Real yaw, Real pitch, Real seconds);
static TCloud Cloud(Integer frame, String file);
static TCloud FirstCloud(String file, Real beyondX);
static Real Apart(TCloud a, TCloud b);
static TCloud SparksOnAWall(void);
static void ExpectBulletWithin(Real lastX, String advice);
static void ExpectArrowsAim(void);

Basic("A bullet goes where you aim, and hits only at its own height")
{
    const Real yaw = 0.3, pitch = 0.2, wallX = 9 * Cell;
    Enter(".\n.\n.........9\n.........9\n.........9", "P\n.\n.\n.\n.");
    Integer shot = Fire(yaw, pitch, 1);
    TEye eye = EyeOf(shot);
    Real away = (wallX - eye.x) / cos(yaw);
    TCloud aim = {.x = wallX, .y = eye.y + away * sin(yaw), .z = eye.z + away * tan(pitch)};
    TCloud sparks = FirstCloud(Spark, 0), bullet = FirstCloud(Bullet, 0);
    Expect(sparks.count > 0 && Apart(sparks, aim) < Cell,
           "I shot at a wall, and saw no sparks under the crosshair. Does Launch use both angles?");
    Expect(bullet.count > 0 || TimeOf(sparks.frame) - TimeOf(shot) < 0.25,
           "I never saw the bullet.");
    if (bullet.count > 0 && Apart(bullet, (TCloud){.x = eye.x, .y = eye.y, .z = eye.z}) < 12)
        FailAt(bullet.frame, "the bullet is drawn right in your eye. Show it after a moment.");

    Enter(".", "P....T");
    Fire(0, 0.4, 0.6);
    Expect(!Shows(Now(), "You win"), "a shot far above a target hit it. Compare the heights too.");
    Fire(0, 0, 0.6);
    Expect(Shows(Now(), "You win"), "I shot at the only target, but I see no \"You win\".");
}

Basic("Blocks stop bullets, and sparks fly back, slow down and fade")
{
    Enter(".9\n9.", "P.\n.T");
    Fire(Pi / 4, 0, 0.3);
    Expect(!Shows(Now(), "You win"),
           "a bullet got through where two blocks meet. Keep its hops short.");
    Enter(".fff", "P");
    Fire(0, 0.8, 0.4);
    TCloud above = FirstCloud(Spark, 0);
    Expect(above.count > 0 && above.z < 6 * Level,
           "a bullet got through the slab over your head. Keep its hops short.");

    TCloud first = SparksOnAWall();
    Play(2);
    Expect(first.count >= 10, "a hit throws ", first.count,
           " sparks, and should throw ten or more.");
    TCloud middle = Cloud(FrameAt(TimeOf(first.frame) + 0.1), Spark);
    TCloud late = Cloud(FrameAt(TimeOf(first.frame) + 0.3), Spark);
    Real early = (first.x - middle.x) / (TimeOf(middle.frame) - TimeOf(first.frame));
    Real later = (middle.x - late.x) / Max(TimeOf(late.frame) - TimeOf(middle.frame), 0.01);
    Expect(early > 0, "the sparks should fly back from the wall, not into it.");
    Expect(later < 0.95 * early, "the sparks should slow down.");
    Expect(late.opacity < first.opacity && Cloud(Now(), Spark).count == 0,
           "the sparks should fade, and be gone.");
    Boolean placed = false;
    for (Integer frame = 0; frame <= first.frame; frame++) {
        for (Integer i = 0; i < SoundCount(frame); i++) placed |= SoundAt(frame, i).ahead > 0;
    }
    Expect(placed, "the hit should be heard from the wall. Use PlayEffectAt.");
}

Basic("A miss ends at the floor, the sky, the room's edge or its time", .runs = 2)
{
    char corridor[400] = "P";
    memset(corridor + 1, '.', sizeof corridor - 2);
    Enter(".", "P...");
    Fire(0, 0, 0.6);
    ExpectBulletWithin(6 * Cell, "a bullet flies on outside the room.");
    Enter(".", corridor);
    Fire(0, -0.5, 0.6);
    ExpectBulletWithin(INFINITY, "a bullet has gone through the floor.");
    Enter(".", corridor);
    Fire(0, 1.4, 2);
    ExpectBulletWithin(INFINITY, "a bullet flies on far above the sky.");
    Enter(".", corridor);
    Fire(0, 0, 6);
    Expect(Cloud(Now(), Bullet).count == 0,
           "a bullet still flies after six seconds. Set its alarm.");
}

Basic("A drone shoots back", .runs = 1, .fps = 10)
{
    Enter(".\n.\n.", ".\nP...D\n.");
    Expect(PlayUntilShown("Game over", 5, 60),
           "I stood before a drone for a minute, but I see no \"Game over\".");
}

Task(1, "A shower of sparks", .runs = 2)
{
    Integer count = SparksOnAWall().count;
    Expect(count >= 30, "a hit throws ", count, " sparks. Make it thirty or more.");
}

Task(2, "Rapid fire")
{
    const TKey keys[] = {KeyF, MouseLeft};
    const String names[] = {"F", "the mouse button"};
    for (Integer i = 0; i <= High(keys); i++) {
        Enter("..9", "P");
        HoldFor(keys[i], 2);
        Play(0.4);
        Integer hits = CountSounds("hit.wav", 0, Now()), last = Now();
        Expect(hits > 1, "holding ", names[i],
               " does not keep firing. Ask KeyDown, not KeyPressed.");
        Expect(hits >= 9 && hits <= 25, "holding ", names[i], " fired ", hits,
               " shots in two seconds at ", Round(1 / DtOf(last)),
               " frames a second. Make it 10 to 24, by counting seconds.");
        Play(0.6);
        Expect(CountSounds("hit.wav", last + 1, Now()) == 0, "the firing goes on after ", names[i],
               " is let go.");
    }
}

Task(3, "A telescope", .runs = 2)
{
    Enter(".", "P");
    Real wide = EyeOf(Now()).fieldOfView;
    TTurn usual = TurnForAPixel();
    Expect(usual.yaw > 0, "moving the mouse to the right should still turn you to the right.");
    ExpectArrowsAim();
    Hold(KeyZ);
    Play(1.5);
    Integer degrees = Round(RadToDeg(EyeOf(Now()).fieldOfView));
    Expect(degrees <= 30, "with Z held the view is ", degrees,
           " degrees. Narrow it to 30 or less.");
    Expect(wide > DegToRad(35), "the view is narrow even before Z is held.");
    TTurn slow = TurnForAPixel();
    Expect(slow.yaw / usual.yaw > 0 && slow.pitch / usual.pitch > 0,
           "with Z held the mouse turns you the other way. Make its speed smaller, but above 0.");
    Expect(slow.yaw / usual.yaw < 0.51 && slow.pitch / usual.pitch < 0.51,
           "the view is narrow, but the mouse is too quick. Halve its speed, both across and up.");
    Release(KeyZ);
    Play(1.5);
    Expect(EyeOf(Now()).fieldOfView > 0.95 * wide && TurnForAPixel().yaw / usual.yaw > 0.95,
           "Z is up again, but the view or the mouse has not gone back to normal.");
}

Task(4, "Bank shots", .runs = 3)
{
    const Real yaw = 0.15, pitch = -0.4, wallX = 12 * Cell;
    Enter("............9\n............9\n............9\n............9", "P\n.\n.\n.");
    TEye eye = EyeOf(Fire(yaw, pitch, 1.3));
    TCloud sparks = FirstCloud(Spark, wallX - Cell);
    Expect(sparks.count > 0, "I shot at the floor, and no sparks came from the wall beyond. At the "
                             "floor, send the bullet up again, and leave its other speeds alone.");
    Real mirrored = (wallX - eye.x) / cos(yaw) * tan(-pitch) - eye.z;
    Expect(Abs(sparks.z - mirrored) < 0.75 * Level, "the bullet met the wall at a height of ",
           Round(sparks.z), ", not ", Round(mirrored), ". It should rise as steeply as it fell.");
}

// ---- Helpers ----

static const String Legend = "[legend]\n9 = Block\nf = Block\nP = Player\nT = Target\nD = Drone\n";

// A fresh game in a room of two layers.
static void Enter(String blocks, String things)
{
    Restart();
    UseFile("range.room", Joined(Legend, "[instances]\n", blocks, "\n[instances]\n", things, "\n"));
    Play(0.1);
    Expect(EyeOf(Now()).set, "there is no camera. Call LookFrom in every frame.");
}

static TTurn TurnForAPixel(void)
{
    const Real pixels = 20;
    TEye before = EyeOf(Now());
    Look(pixels, pixels);
    Play(0.1);
    TEye after = EyeOf(Now());
    TTurn turn = {(after.yaw - before.yaw) / pixels, (after.pitch - before.pitch) / pixels};
    Expect(turn.yaw != 0 && turn.pitch != 0, "the mouse should turn the view, and tilt it.");
    return turn;
}

static void Aim(Real yaw, Real pitch)
{
    TTurn turn = TurnForAPixel();
    TEye eye = EyeOf(Now());
    Look((yaw - eye.yaw) / turn.yaw, (pitch - eye.pitch) / turn.pitch);
    Play(0.1);
}

// Gives the frame of the shot.
static Integer Fire(Real yaw, Real pitch, Real seconds)
{
    Aim(yaw, pitch);
    Integer shot = Now() + 1;
    TapAndWait(KeyF, seconds);
    return shot;
}

static TCloud CloudBeyond(Integer frame, String file, Real x)
{
    TCloud cloud = {.frame = frame};
    ForEachSprite (shape, frame, file) {
        if (shape.kind != Billboards || shape.x < x) continue;
        cloud.count++;
        cloud.x += (shape.x - cloud.x) / cloud.count;
        cloud.y += (shape.y - cloud.y) / cloud.count;
        cloud.z += (shape.z - cloud.z) / cloud.count;
        cloud.opacity += (shape.opacity - cloud.opacity) / cloud.count;
    }
    return cloud;
}

static TCloud Cloud(Integer frame, String file)
{
    return CloudBeyond(frame, file, -INFINITY);
}

// Its count is 0 if there never was one.
static TCloud FirstCloud(String file, Real beyondX)
{
    Integer frame = 0;
    while (frame < Now() && CloudBeyond(frame, file, beyondX).count == 0) frame++;
    return CloudBeyond(frame, file, beyondX);
}

static Real Apart(TCloud a, TCloud b)
{
    return hypot(Distance(a.x, a.y, b.x, b.y), a.z - b.z);
}

static TCloud SparksOnAWall(void)
{
    Enter("....9", "P");
    Fire(0, 0, 0.5);
    TCloud sparks = FirstCloud(Spark, 0);
    Expect(sparks.count > 0, "I shot at a wall, and saw no sparks.");
    return sparks;
}

static void ExpectBulletWithin(Real lastX, String advice)
{
    for (Integer frame = 0; frame <= Now(); frame++) {
        TCloud bullet = Cloud(frame, Bullet);
        if (bullet.x > lastX || bullet.z < -Level || bullet.z > 1000) FailAt(frame, advice);
    }
}

// The telescope's answer rewrites the lines in which the arrows aim, too.
static void ExpectArrowsAim(void)
{
    const Real fastest = 10; // radians a second
    Integer first = Now();
    Tap(KeyRight); // for one frame only, so that a wild turn cannot come full circle
    Press(KeyUp);
    Real most = fastest * (TimeOf(Now()) - TimeOf(first));
    Real turn = EyeOf(Now()).yaw - EyeOf(first).yaw, tilt = EyeOf(Now()).pitch - EyeOf(first).pitch;
    Expect(turn > 0 && turn < most && tilt > 0 && tilt < most,
           "the right and up arrows should still turn you right and up, at a speed times dt.");
}
