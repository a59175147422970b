// The player is never drawn, so the camera tells where he is and which way he looks.

#include <pulka/check.h>

enum { Cell = 32, Level = 16 };
static const Real Bob = 3; // a camera may sway by this much

typedef struct {
    Real speed, heading;
} TMotion;

static TEye Eye(void);
static TEye Enter(String blocks, String things);
static TEye Move(TKey key, Real seconds);
static TMotion MotionWith(TKey key);
static Real HighestEye(Integer first);
static Real FallSpeedAt(Real z);

Basic("You walk the way you look, and no faster on a diagonal")
{
    const TKey keys[] = {KeyW, KeyD, KeyS, KeyA};
    TEye start = Enter(".", "P");
    Look(100, 40);
    Play(0.2);
    TEye looked = Eye();
    Expect(TurnBetween(start.yaw, looked.yaw) > 0.01 && Abs(looked.pitch - start.pitch) > 0.004,
           "the mouse should turn the view, and tilt it.");
    Expect(TurnBetween(looked.yaw, Move(KeyRight, 0.3).yaw) > 0.05,
           "the right arrow should turn the view.");
    for (Integer i = 0; i <= High(keys); i++) {
        TMotion motion = MotionWith(keys[i]);
        Expect(motion.speed > 10 && Abs(TurnBetween(Eye().yaw + i * Pi / 2, motion.heading)) < 0.1,
               "W, D, S and A should go ahead, right, back and left of where you look. Is yaw part "
               "of the heading?");
    }
    Real straight = MotionWith(KeyW).speed;
    Hold(KeyD);
    Real diagonal = MotionWith(KeyW).speed;
    Expect(Abs(diagonal / straight - 1) < 0.08, "W moves you at ", Round(straight),
           " a second, but W with D at ", Round(diagonal), ". A diagonal should be just as fast.");
}

Basic("You slide along walls, and never get into one")
{
    Enter(".9\n.9\n.9\n.9\n99", "P\n.\n.\n.\n.");
    Hold(KeyD);
    TEye end = Move(KeyW, 3);
    for (Integer frame = 0; frame <= Now(); frame++) {
        if (EyeOf(frame).x > Cell || EyeOf(frame).y > 4 * Cell)
            FailAt(frame, "you are inside a wall. Ask Obstacle before each step.");
    }
    Expect(end.y > 3 * Cell,
           "you walked into a wall at a slant, and stuck to it. Try x and y one at a time.");
}

Basic("You land on blocks, pass under slabs, bump them, and fall no faster than a limit")
{
    Real standing = Enter(".2222229", "P").z;
    Hold(KeyW);
    Move(KeySpace, 0.3);
    Play(2);
    Expect(Abs(Eye().z - standing - 2 * Level) < Bob,
           "after a jump onto a block two levels high, you should stand on its top.");

    Enter(".ddd9", "P");
    Expect(Move(KeyW, 1.5).x > 2 * Cell,
           "a slab four levels up is in your way. You should fit under it.");
    Integer jump = Now();
    Move(KeySpace, 0.2);
    Play(1);
    Expect(HighestEye(jump) < 4 * Level && Abs(Eye().z - standing) < Bob,
           "a jump under a slab should end at its underside, and bring you down again.");

    Enter("z", "P");
    Move(KeyW, 3);
    Expect(FallSpeedAt(standing + 80) < 1.03 * FallSpeedAt(standing + 160),
           "a long fall gets faster and faster. Keep speedZ within FallLimit.");
}

Basic("Gems chime from their places, all of them win, and lava loses", .runs = 1, .fps = 10)
{
    Enter(".\n.\n.", "P\n.\nG");
    Play(4);
    Boolean heard = false;
    for (Integer frame = 0; frame <= Now(); frame++) {
        for (Integer i = 0; i < SoundCount(frame); i++) heard |= SoundAt(frame, i).right > 0;
    }
    Expect(heard, "a gem on your right should be heard from the right. Use PlayEffectAt.");
    Move(KeyD, 2);
    Expect(Shows(Now(), "You win"), "you walked into the only gem, but I see no \"You win\".");
    Enter("..z9", "PGG.");
    Move(KeyW, 2);
    Expect(!Shows(Now(), "You win"), "you took a gem from far below it. Compare the heights too.");
    Play(60);
    Expect(Shows(Now(), "Game over"),
           "a minute after the first gem, the lava should have ended the game.");
}

Task(1, "A wider view", .runs = 1)
{
    Integer degrees = Round(RadToDeg(Enter(".", "P").fieldOfView));
    Expect(degrees >= 80, "the view is ", degrees, " degrees. Widen it to between 80 and 100.");
    Expect(degrees <= 100, "at ", degrees, " degrees the view is too wide. Keep it to 100.");
}

Task(2, "Sprint", .runs = 3)
{
    Enter(".", "P");
    Real walk = MotionWith(KeyW).speed;
    Hold(KeyShift);
    Real sprint = MotionWith(KeyW).speed;
    Expect(sprint > 1.47 * walk, "you walk at ", Round(walk), " a second, and with Shift held at ",
           Round(sprint), ". Make that at least one and a half times as fast.");
    Expect(MotionWith(KeyD).speed > 1.47 * walk,
           "Shift speeds you up one way, but not sideways. Lengthen the step for both x and y.");
    Expect(MotionWith(KeyS).speed > 1.47 * walk && MotionWith(KeyA).speed > 1.47 * walk,
           "Shift should speed you up backwards and to the left too.");
    Release(KeyShift);
    Expect(MotionWith(KeyW).speed < 1.1 * walk, "Shift is up again, but you still sprint.");
}

Task(3, "Stairs", .runs = 3)
{
    Real standing = Enter(".11229", "P").z;
    TEye end = Move(KeyW, 3);
    Expect(
        end.x > Cell,
        "a step of one level stops you. In TryStep, ask whether you would fit one level higher.");
    Expect(Abs(end.z - standing - 2 * Level) < Bob,
           "after two steps of a staircase you should stand two levels higher, but it is ",
           Decimals((end.z - standing) / Level, 1), ".");
    Enter(".2229", "P");
    Expect(Move(KeyW, 1.5).x < Cell && HighestEye(0) < standing + Level / 2.0,
           "you climb a block of two levels with no jump. Go up only if one level is enough.");
    Enter(".\n1\n1\n9", "P\n.\n.\n.");
    Expect(Move(KeyD, 1.5).y > Cell, "stairs work along x, but not along y.");
    Enter(".d119", "P");
    Move(KeyW, 1.2);
    Expect(HighestEye(0) < 5 * Level,
           "you stepped up with a slab just over your head, and went through it. Ask whether all "
           "of you would fit one level higher.");
}

Task(4, "Crouch", .runs = 3)
{
    Real standing = Enter(".bbb9", "P").z;
    Expect(Move(KeyW, 1).x < Cell,
           "you fit under a low slab even without C. Be short only while it is held.");
    Hold(KeyC);
    Play(0.6);
    Expect(Eye().z < 2 * Level, "with C held your eye is still ", Round(Eye().z),
           " above the ground. Make your height 30 or less.");
    Expect(
        Move(KeyW, 3).x > 2 * Cell,
        "the view is lower, but you do not fit under a slab two levels up. Change self->height.");
    Release(KeyC);
    Integer released = Now();
    Play(0.7);
    Expect(HighestEye(released) < 2 * Level,
           "you stood up into the slab. Stay down until there is room.");
    Move(KeyS, 3.5);
    Expect(Abs(Eye().z - standing) < Bob,
           "you are out in the open with C up, but have not stood up again.");
    Expect(HighestEye(released) < standing + Level,
           "you stood up while a part of you was still under the slab, and were lifted onto it. "
           "Obstacle asks about all four corners.");
    standing = Enter("2", "P").z;
    Move(KeyC, 0.3);
    Play(1.2);
    Expect(Abs(Eye().z - standing) < Bob,
           "you crouched on top of a pillar, and cannot stand up there. Ask Obstacle about your "
           "own z, at your full height.");
}

// ---- Helpers ----

static const String Legend = "[legend]\n1 = Block\n2 = Block\n9 = Block\nb = Block\nd = Block\n"
                             "z = Block\nP = Player\nG = Gem\n";

static TEye Eye(void)
{
    Expect(EyeOf(Now()).set, "there is no camera. Call LookFrom in every frame.");
    return EyeOf(Now());
}

// A fresh game in a room of two layers. Gives the eye once the player has settled.
static TEye Enter(String blocks, String things)
{
    Restart();
    UseFile("temple.room",
            Joined(Legend, "[instances]\n", blocks, "\n[instances]\n", things, "\n"));
    Play(0.15);
    return Eye();
}

// Holds the key, and gives the eye at the end.
static TEye Move(TKey key, Real seconds)
{
    HoldFor(key, seconds);
    return Eye();
}

// How the player moves with that key held, once up to speed.
static TMotion MotionWith(TKey key)
{
    TEye from = Move(key, 0.5);
    Real start = TimeOf(Now());
    TEye to = Move(key, 0.4);
    return (TMotion){Distance(from.x, from.y, to.x, to.y) / (TimeOf(Now()) - start),
                     atan2(to.y - from.y, to.x - from.x)};
}

static Real HighestEye(Integer first)
{
    Real highest = EyeOf(first).z;
    for (Integer frame = first; frame <= Now(); frame++) highest = Max(highest, EyeOf(frame).z);
    return highest;
}

static Real FallSpeedAt(Real z)
{
    for (Integer frame = 1; frame <= Now(); frame++)
        if (EyeOf(frame).z < z) return (EyeOf(frame - 1).z - EyeOf(frame).z) / DtOf(frame);
    Fail("The player walked off a high slab, and did not come down. Is there any gravity?");
}
