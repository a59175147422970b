// The hero and the monster are the circles that obey their keys. Holding A, D, W or S steers the
// monster, which lets a check keep it away for as long as it likes.

#include <pulka/check.h>

// The hero and the monster as one frame draws them.
typedef struct {
    Integer frame;
    TShape hero, monster;
} TScene;

static Boolean IsOver(Integer frame);
static TThing Track(TShape shape, Integer frame);
static TScene Latest(TScene scene);
static TScene Meet(void);
static Integer GetCaught(void);
static TScene NextGame(TScene first);
static Real ChaseSpeed(TScene scene);
static void FlirtWithDanger(TScene scene);
static Real HungrySpeed(TScene scene);

Basic("The monster hunts the hero", .runs = 3)
{
    TScene scene = Meet();
    HoldBoth(KeyLeft, RunNumber() % 2 == 0 ? KeyUp : KeyDown, 0.4);
    TScene before = Latest(scene);
    Play(0.3);
    TScene after = Latest(before);
    Real gained = Between(before.hero, before.monster) - Between(after.hero, after.monster);
    Expect(gained > 0.98 * Between(before.monster, after.monster),
           "the monster is not heading for the hero. dx and dy are the hero's place minus the "
           "monster's, and atan2 takes dy first.");
}

Basic("A touch ends the game, and Space starts a new one", .runs = 3)
{
    const Real slack = 40; // pixels between the two circles that still count as a touch
    TScene scene = Meet();
    Integer over = GetCaught();
    TShape hero = ShapeOf(Track(scene.hero, 0), over - 1);
    TShape monster = ShapeOf(Track(scene.monster, 0), over - 1);
    if (Between(hero, monster) > hero.radius + monster.radius + slack)
        FailAt(over, "the game is over while the monster is still ", Round(Between(hero, monster)),
               " pixels away. Does Touching compare the Distance with Reach?");
    NextGame(scene);
}

Task(1, "A faster monster", .runs = 3)
{
    const Real slowest = 150;
    TScene scene = Meet();
    Real speed = ChaseSpeed(scene);
    Expect(Round(speed) >= slowest, "the monster strolls along at ", Round(speed),
           " pixels a second. Give it ", slowest, " or more.");
    Integer start = Now();
    HoldBoth(KeyUp, KeyW, 0.2);
    Real heroSpeed = SpeedOf(Track(scene.hero, 0), start, Now());
    Expect(Round(speed) < Round(heroSpeed), "the monster makes ", Round(speed),
           " pixels a second and the hero ", Round(heroSpeed),
           ", so nobody can escape. Keep the monster slower than the hero.");
}

Task(2, "A warning", .runs = 3)
{
    const Real danger = 150;
    const Real slack = 5;
    TScene scene = Meet();
    FlirtWithDanger(scene);
    TThing hero = Track(scene.hero, 0);
    TThing monster = Track(scene.monster, 0);
    // The warning may be a frame behind the picture, so two frames running must agree.
    for (Integer frame = 1; frame <= Min(hero.last, monster.last) && !IsOver(frame); frame++) {
        Real before = Between(ShapeOf(hero, frame - 1), ShapeOf(monster, frame - 1));
        Real gap = Between(ShapeOf(hero, frame), ShapeOf(monster, frame));
        Boolean warned = Shows(frame, "Run!");
        if (!warned && Max(before, gap) < danger - slack)
            FailAt(frame, "the monster is only ", Round(gap),
                   " pixels away. Write \"Run!\" on the ",
                   "screen whenever its Distance from the hero is under ", danger,
                   ". Do it after ClearScreen, which wipes out all before it.");
        if (warned && Min(before, gap) > danger + slack)
            FailAt(frame, "\"Run!\" shows while the monster is a safe ", Round(gap),
                   " pixels away. Ask in every frame whether the Distance is under ", danger, ".");
    }
}

Task(3, "The monster starts anywhere", .runs = 2, .fps = 30)
{
    const Integer games = 12;
    const Real safe = 250;
    const Real firstSteps = 15; // how far it may have come before it is first seen
    TScene first = Meet();
    TShape previous = {0};
    Boolean varies = false;
    for (Integer game = 0; game < games; game++) {
        TScene scene = NextGame(first);
        TShape monster = scene.monster;
        Real gap = Between(scene.hero, monster);
        Expect(gap > safe - firstSteps, "the monster starts too close: ", Round(gap),
               " pixels from the hero. Choose only among places at least ", safe, " away.");
        if (game > 0 && Between(monster, previous) > firstSteps) varies = true;
        previous = monster;
    }
    if (!varies)
        Fail("The monster starts in the same place, or very nearly, in every new game. Let NewGame "
             "choose its place with Random.");
}

Task(4, "The monster gets hungry", .runs = 1, .fps = 30)
{
    const Real leastGain = 40; // pixels a second
    const Real slack = 15;
    TScene scene = Meet();
    Real fresh = ChaseSpeed(scene);
    Real hungry = HungrySpeed(scene);
    Expect(hungry > fresh + leastGain, "the monster makes ", Round(hungry),
           " pixels a second, and at the start it made ", Round(fresh),
           ". Keep its speed in a global variable; add 5 or more to it every second. That is 5 * "
           "dt in every frame.");

    Real again = ChaseSpeed(NextGame(scene));
    Expect(again < fresh + slack, "the new game's monster is still hungry: it starts at ",
           Round(again), " pixels a second, not ", Round(fresh), ". Set it back in NewGame.");

    RestartAt(60);
    Real quicker = HungrySpeed(Meet());
    Expect(Abs(quicker - hungry) < slack + 0.05 * hungry, "the monster makes ", Round(quicker),
           " pixels a second on a fast computer, but ", Round(hungry),
           " on a slow one. Multiply what you add by dt.");
}

// ---- Helpers ----

static const Real LongestChase = 20; // seconds

static Boolean IsOver(Integer frame)
{
    return Shows(frame, "game over");
}

// Where a circle of that frame goes from then until now.
static TThing Track(TShape shape, Integer frame)
{
    ForEachThing (thing, Follow(Circles, frame, Now()))
        if (thing.first == frame && ShapeOf(thing, frame).index == shape.index) return thing;
    FailAt(frame, "I cannot see the hero or the monster. Each should be a solid circle.");
}

static TScene Latest(TScene scene)
{
    TThing hero = Track(scene.hero, scene.frame);
    TThing monster = Track(scene.monster, scene.frame);
    return (TScene){Now(), ShapeOf(hero, hero.last), ShapeOf(monster, monster.last)};
}

// Starts the game and tells the two apart by wiggling them: each is the biggest solid circle that
// obeys its keys. Gives the first frame.
static TScene Meet(void)
{
    const Real wiggle = 0.15;  // seconds each way
    const Real leastSwing = 8; // pixels
    PlayFrames(1);
    HoldBoth(KeyUp, KeyA, wiggle);
    Integer turn = Now();
    HoldBoth(KeyDown, KeyD, wiggle);
    Expect(!IsOver(Now()), "the game is over before it has begun. Does the monster start too "
                           "close, or does Touching say true too soon?");

    TScene scene = {0};
    ForEachThing (thing, Follow(Circles, 0, Now())) {
        if (thing.first > 0 || thing.last < Now()) continue;
        TShape start = ShapeOf(thing, 0);
        TShape middle = ShapeOf(thing, turn);
        TShape end = ShapeOf(thing, Now());
        if (start.outline || start.opacity < 0.9) continue;
        Real swingX = start.x + end.x - 2 * middle.x;
        Real swingY = start.y + end.y - 2 * middle.y;
        if (swingY > Max(leastSwing, swingX) && start.radius > scene.hero.radius)
            scene.hero = start;
        if (swingX > Max(leastSwing, swingY) && start.radius > scene.monster.radius)
            scene.monster = start;
    }
    Expect(scene.hero.kind != NoShape,
           "no solid circle follows the arrow keys. Where is the hero?");
    Expect(
        scene.monster.kind != NoShape,
        "no solid circle follows the keys A and D. A friend should be able to steer the monster.");
    return scene;
}

// Stands still until the game is over; gives the first frame that says so.
static Integer GetCaught(void)
{
    Integer frame = Now();
    Expect(PlayUntilShown("game over", 1, TimeOf(frame) + LongestChase),
           "the hero has stood still for ", LongestChase,
           " s and there is no \"Game over\". Does the monster come, and does Observe notice?");
    while (!IsOver(frame)) frame++;
    return frame;
}

static TShape Lookalike(TShape model)
{
    TShape best = {0};
    Real least = INFINITY;
    ForEachShape (shape, Now(), Circles) {
        Real difference = ColorDistance(shape.color, model.color) +
                          Abs(shape.opacity - model.opacity) + Abs(shape.radius / model.radius - 1);
        if (difference < least) {
            best = shape;
            least = difference;
        }
    }
    return best;
}

// Loses this game and starts the next, where the two look as they did at the start of the first.
static TScene NextGame(TScene first)
{
    GetCaught();
    Play(0.5);
    Press(KeySpace);
    Expect(!IsOver(Now()), "\"Game over\" is still there after Space. Does NewGame clear gameOver, "
                           "and does the monster start too close to the hero?");
    return (TScene){Now(), Lookalike(first.hero), Lookalike(first.monster)};
}

// The monster's pixels a second over the next moment.
static Real ChaseSpeed(TScene scene)
{
    Integer start = Now();
    Play(0.3);
    return SpeedOf(Track(scene.monster, scene.frame), start, Now());
}

static void SteerMonsterAway(TScene now, Real seconds)
{
    HoldBoth(now.monster.x < now.hero.x ? KeyA : KeyD, now.monster.y < now.hero.y ? KeyW : KeyS,
             seconds);
}

// Passes the monster far off, lets it come near, and sends it away again.
static void FlirtWithDanger(TScene scene)
{
    const Real near = 115;
    HoldBoth(KeyDown, KeyW, 1.5);
    HoldBoth(KeyRight, KeyW, 3);
    scene = Latest(scene);
    while (Between(scene.hero, scene.monster) > near && TimeOf(Now()) < LongestChase) {
        Play(0.05);
        scene = Latest(scene);
    }
    SteerMonsterAway(scene, 1.5);
}

// The monster's speed after a friend has kept it away from the hero for ten seconds.
static Real HungrySpeed(TScene scene)
{
    SteerMonsterAway(Latest(scene), 10);
    return ChaseSpeed(scene);
}
