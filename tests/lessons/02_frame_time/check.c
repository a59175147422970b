// The same race is run on a usual computer and on slower, faster and uneven ones, and compared.

#include <pulka/check.h>
#include <string.h>

enum { UsualFps = 60, SlowFps = 30, FastFps = 120, RaceSeconds = 3, LaneWidth = 130 };

typedef struct {
    String name, variable;
    Real y;
} TLane;

static const TLane Tortoise = {"tortoise", "tortoiseX", 240};
static const TLane Hare = {"hare", "hareX", 370};

typedef struct {
    Boolean found;
    Boolean lost;             // something fell until it was too fast to follow
    Real early, late;         // pixels fallen in the first half of a second, and in the second half
    Real firstGain, lastGain; // equal, if it gains speed evenly
} TFall;

static Boolean About(Real value, Real expected);
static Real UsualSpeed(TLane lane);
static Real ExpectSameSpeedAtAnyPace(TLane lane);
static Boolean TellsTime(String text, Integer frame);
static Boolean ShowsTime(Integer frame);
static TFall WatchFall(Integer fps);

Basic("The tortoise is equally fast on any computer")
{
    ExpectSameSpeedAtAnyPace(Tortoise);
}

Task(1, "The tortoise finishes in 6 seconds", .runs = 1)
{
    const Real track = 600;
    Real speed = UsualSpeed(Tortoise);
    Real seconds = track / speed;
    if (Abs(seconds - 6) > 0.1)
        Fail("At ", Round(speed), " pixels a second the tortoise needs ", Decimals(seconds, 1),
             " seconds for the 600 pixels. Choose the TortoiseSpeed that gets her there in 6.");
}

Task(2, "The hare is equally fast on any computer")
{
    Real speed = Round(ExpectSameSpeedAtAnyPace(Hare));
    if (speed < 100)
        Fail("The hare runs only ", speed, " pixels a second, and should run 100 or more. The ",
             "number beside dt is the distance for a whole second, not for one frame.");
}

Task(3, "A stopwatch")
{
    // Early in a second, rounding and cutting off the fraction agree.
    const Real moments[] = {1.2, 2.2, 3.2, 5.2};
    Play(moments[High(moments)]);
    for (Integer i = 0; i <= High(moments); i++) {
        Integer frame = FrameAt(moments[i]);
        if (ShowsTime(frame)) continue;
        if (TellsTime(Printed(frame), frame))
            FailAt(frame, "the time is in the terminal. WriteAt puts it on the screen.");
        if (RunNumber() > 0)
            FailAt(frame, "the stopwatch is wrong on a computer whose frames are not all 1/60 of "
                          "a second. Do not count frames: add up the dt of each one.");
        FailAt(frame, "the screen does not show that time yet. Make a Real variable above Draw, "
                      "add dt to it in every frame, and show it with WriteAt, after ClearScreen.");
    }
}

Task(4, "A falling apple", .runs = 1)
{
    TFall fast = WatchFall(FastFps);
    TFall slow = WatchFall(SlowFps);
    if (!slow.found && (slow.lost || fast.lost))
        Fail("The apple is gone in a flash. Both lines need dt: add 300 * dt to its speed, and "
             "speed * dt to its y.");
    if (!slow.found)
        Fail("No apple can be seen falling yet. Draw a circle near the top, after ClearScreen, "
             "and in every frame add its speed * dt to its y.");
    Real gain = slow.late - slow.early;
    if (gain < 0.1)
        Fail("The apple falls, but does not get faster. Keep its speed in a variable above Draw, "
             "and add 300 * dt to that in every frame.");
    if (!About(gain, fast.late - fast.early) || !About(slow.late, fast.late))
        Fail("The apple falls differently at ", SlowFps, " and at ", FastFps,
             " frames a second. Both lines need dt: the one that changes its speed, and the one "
             "that changes its y.");
    if (fast.firstGain > 0 && fast.lastGain > 1.15 * fast.firstGain + 1)
        Fail("The apple gains more and more speed, but gravity adds the same in every second. Keep "
             "its speed in a variable of its own, and add 300 * dt to that.");
}

// ---- Helpers ----

static const Real Tolerance = 0.08; // a game that draws before it moves is always a frame behind

static Boolean About(Real value, Real expected)
{
    return Abs(value - expected) <= Tolerance * Abs(expected);
}

static Boolean IsEverSeen(TThing thing)
{
    for (Integer frame = thing.first; frame <= thing.last; frame++)
        if (ShapeOf(thing, frame).visible) return true;
    return false;
}

// Runs the race. Gives the speed of whatever runs nearest to the middle of the lane, or 0.
static Real RaceSpeed(TLane lane)
{
    Play(RaceSeconds);
    Real speed = 0;
    Real nearest = LaneWidth / 2;
    ForEachThing (thing, Follow(Points | Circles, 0, Now())) {
        if (thing.first > 0 || thing.last < Now() || !IsEverSeen(thing)) continue;
        Real run = ShapeOf(thing, Now()).x - ShapeOf(thing, 0).x;
        Real offLane = Abs((thing.minY + thing.maxY) / 2 - lane.y);
        if (run > thing.maxY - thing.minY && offLane < nearest) {
            nearest = offLane;
            speed = (thing.maxX - thing.minX) / (TimeOf(Now()) - TimeOf(0));
        }
    }
    return speed;
}

static Real UsualSpeed(TLane lane)
{
    RestartAt(UsualFps);
    Real speed = RaceSpeed(lane);
    if (speed == 0)
        Fail("The ", lane.name, " cannot be seen running to the right along the lane. In every ",
             "frame, add speed * dt to ", lane.variable, ".");
    return speed;
}

// Gives the speed.
static Real ExpectSameSpeedAtAnyPace(TLane lane)
{
    Real usual = UsualSpeed(lane);
    Restart();
    Real speed = RaceSpeed(lane);
    if (About(speed, usual)) return usual;

    if (DtOf(1) != DtOf(2) || speed == 0)
        Fail("The ", lane.name, " jerks about when frames take different times. dt is the length ",
             "of this frame only, so add speed * dt to ", lane.variable, " frame by frame.");
    Fail("The ", lane.name, " runs ", Round(usual), " pixels a second at ", UsualFps,
         " frames a second, but ", Round(speed), " at ", Round(1 / DtOf(1)),
         " frames a second. Make each step a speed multiplied by dt.");
}

// ---- The stopwatch ----

// The time may be a frame old, and rounded to tenths or cut to whole seconds.
static Boolean TellsTime(String text, Integer frame)
{
    Real numbers[16];
    Integer count = NumbersIn(text, numbers, High(numbers) + 1);
    Real time = TimeOf(frame);
    for (Integer i = 0; i < count; i++) {
        Boolean afterDash = numbers[i] < 0 && text[0] != '-' && !strstr(text, " -"); // "Time-3"
        Real number = afterDash ? -numbers[i] : numbers[i];
        if (number == Floor(time) || Abs(number - time) <= DtOf(frame) + 0.1) return true;
    }
    return false;
}

static Boolean ShowsTime(Integer frame)
{
    ForEachShape (shape, frame, Texts)
        if (shape.visible && TellsTime(shape.text, frame)) return true;
    return false;
}

// ---- The apple ----

// How much further it falls in so many frames after this one than in as many before.
static Real GainAt(TThing thing, Integer frame, Integer span)
{
    return ShapeOf(thing, frame + span).y - 2 * ShapeOf(thing, frame).y +
           ShapeOf(thing, frame - span).y;
}

// Of all that falls, gives what gains the most speed.
static TFall WatchFall(Integer fps)
{
    RestartAt(fps);
    PlayFrames(fps + 1);
    TFall best = {0};
    ForEachThing (thing, Follow(Points | Circles, 0, Now())) {
        if (thing.first > 0 || !IsEverSeen(thing)) continue;
        if (thing.last < Now()) {
            if (ShapeOf(thing, thing.last).y > ShapeOf(thing, 0).y) best.lost = true;
            continue;
        }
        Real halfway = ShapeOf(thing, fps / 2).y;
        TFall fall = {.found = true,
                      .early = halfway - ShapeOf(thing, 0).y,
                      .late = ShapeOf(thing, fps).y - halfway};
        if (fall.late <= 0) continue;
        fall.firstGain = GainAt(thing, fps / 3, fps / 3);
        fall.lastGain = GainAt(thing, 2 * fps / 3, fps / 3);
        if (!best.found || fall.late - fall.early > best.late - best.early) best = fall;
    }
    return best;
}
