// Finds the basket and the apple in a game that the learner wrote from nothing, and plays it one
// apple at a time.

#ifndef ORCHARD_H
#define ORCHARD_H

#include <pulka/check.h>

// Where an apple came down. One that only grazed the basket has none of these.
enum {
    InLeft = 1,
    InRight = 2,
    PastLeft = 4,
    PastRight = 8,
    AnyCatch = InLeft | InRight,
    AnyMiss = PastLeft | PastRight,
    TooLate = 16, // only a wish: once an apple is past the basket, go to where it is
};

typedef struct {
    Integer first, last; // the frames in which it falls
    Real x, speed;
    // The rest is known only when the basket was steered.
    Integer arrival; // the frame in which it reaches the basket's height
    Integer outcome;
    Boolean fellThrough, chased;
    Real points; // by how much the score changed
} TFall;

static TShape basket; // as it was first drawn
static Real basketSpeed;
static Real basketBottom; // of all that moves with it, since the widest part may be only a rim

static Boolean IsOver(void)
{
    return Now() >= 0 && Shows(Now(), "Game over");
}

static Real NumberIn(Integer frame, String word)
{
    Real number = NumberAfter(frame, word);
    if (isnan(number))
        FailAt(frame, "the screen does not say \"", word, "\" with a number after it. ",
               "Write the two with one WriteAt, after ClearScreen.");
    return number;
}

static String SideOf(TFall fall)
{
    return fall.outcome & (InLeft | PastLeft) ? "left" : "right";
}

static Boolean IsSolid(TShape shape)
{
    return !shape.outline && shape.opacity > 0.7;
}

// ---- The basket ----

// Nudges it right and back in a fresh game. Gives its speed.
static Real FindBasket(void)
{
    PlayFrames(1);
    Expect(CountVisible(0, Rectangles) > 0,
           "there is no rectangle on the screen. Start by drawing the basket with DrawRectangle.");
    Real held = HoldAndSettle(KeyRight, 0.15);
    Integer turn = Now();
    HoldAndSettle(KeyLeft, 0.15);

    Boolean swapped = false;
    basket = (TShape){0};
    basketBottom = 0;
    ForEachThing (thing, Follow(AnyShape, 0, Now())) {
        TShape shape = ShapeOf(thing, 0);
        if (!shape.visible || thing.last < Now()) continue;
        Real right = ShapeOf(thing, turn).x - shape.x;
        Real left = ShapeOf(thing, turn).x - ShapeOf(thing, Now()).x;
        if (right >= 0.5 && left >= 0.5 && shape.opacity > 0.7)
            basketBottom = Max(basketBottom, shape.y + shape.height / 2);
        if (shape.kind != Rectangles || !IsSolid(shape)) continue;
        swapped |= right < -1 && left < -1;
        if (right < 0.5 || left < 0.5 || shape.width <= basket.width) continue;
        basket = shape;
        basketSpeed = Min(right, left) / held;
    }
    Expect(basket.kind != NoShape || !swapped,
           "Right takes the basket left, and Left takes it right. x grows to the right.");
    Expect(basket.kind != NoShape,
           "no solid rectangle has gone right with the Right arrow and back with the Left one. ",
           "Is the basket's x a global variable, which both keys change by speed * dt?");
    return basketSpeed;
}

// The rectangle that looks most like it.
static TShape BasketIn(Integer frame)
{
    TShape best = {0};
    Real least = INFINITY;
    ForEachShape (shape, frame, Rectangles) {
        Real unlike = Abs(shape.y - basket.y) + Abs(shape.width - basket.width) +
                      Abs(shape.height - basket.height) + ColorDistance(shape.color, basket.color);
        if (!IsSolid(shape) || unlike >= least) continue;
        best = shape;
        least = unlike;
    }
    if (best.kind == NoShape) FailAt(frame, "the basket has vanished. Draw it in every frame.");
    return best;
}

// A fresh game, one frame old, whose basket is known.
static void Begin(void)
{
    FindBasket();
    Restart();
    PlayFrames(1);
}

// ---- The apple ----

enum { MostCircles = 400 };

static Integer LargeCircles(Integer frame, TShape circles[])
{
    Integer count = 0;
    ForEachShape (shape, frame, Circles | Points)
        if (IsSolid(shape) && shape.radius >= 8 && count < MostCircles) circles[count++] = shape;
    return count;
}

static Boolean IsJustBelow(TShape shape, TShape before, Integer frame)
{
    Real down = shape.y - before.y, dt = Max(DtOf(frame), DtOf(frame - 1));
    return down > 0 && down < 3000 * dt && Abs(shape.x - before.x) <= down;
}

// Takes out of both lists what is the same in both: the scenery, with any apples on its trees.
static void DropStill(TShape old[], Integer oldCount, TShape now[], Integer count)
{
    for (Integer i = 0; i < count; i++) {
        for (Integer k = 0; k < oldCount && now[i].radius > 0; k++) {
            TShape *was = &old[(i + k) % oldCount]; // mostly found at the first try
            if (was->x == now[i].x && was->y == now[i].y && was->radius == now[i].radius)
                was->radius = now[i].radius = 0;
        }
    }
}

// Which circle of a neighbouring frame it is. Looks count for much, as an apple may cross a cloud.
static TShape MostLike(TShape shape, const TShape others[], Integer count)
{
    TShape best = {0};
    Real least = INFINITY;
    for (Integer i = 0; i < count; i++) {
        Real growth = Abs(others[i].radius - shape.radius);
        Real unlike = Abs(others[i].y - shape.y) + 5 * Abs(others[i].x - shape.x) + 10 * growth +
                      200 * ColorDistance(others[i].color, shape.color);
        if (growth > 3 || unlike >= least) continue;
        best = others[i];
        least = unlike;
    }
    return best;
}

// The largest circle that has moved down since the frame before, or NoShape. A rim in the colour of
// the background gives way to what lies on it. A slow circle is taken for an apple that is too slow
// only until a brisk one has been seen: after that it is a sun or a balloon that bobs.
static TShape AppleIn(Integer frame)
{
    static TShape old[MostCircles], now[MostCircles];
    static Boolean seenBrisk;
    TShape apple = {0};
    Real best = 0;
    if (frame < 1) return apple;
    Integer oldCount = LargeCircles(frame - 1, old), count = LargeCircles(frame, now);
    DropStill(old, oldCount, now, count);
    for (Integer i = 0; i < count; i++) {
        if (now[i].radius == 0) continue;
        TShape was = MostLike(now[i], old, oldCount);
        if (was.kind == NoShape || !IsJustBelow(now[i], was, frame)) continue;
        if (MostLike(was, now, count).index != now[i].index) continue; // this one is a newcomer
        Real speed = (now[i].y - was.y) / DtOf(frame);
        Boolean brisk = speed > 80;
        Real rank = 2000 * brisk + 1000 * (now[i].color != Background(frame)) + now[i].radius;
        if (!(brisk || (speed > 25 && !seenBrisk)) || rank <= best) continue;
        seenBrisk |= brisk;
        apple = now[i];
        best = rank;
    }
    return apple;
}

// Plays until one falls, or the game is over.
static TShape AwaitApple(String otherwise)
{
    Real latest = TimeOf(Max(Now(), 0)) + 2;
    while (!IsOver() && AppleIn(Now()).kind == NoShape) {
        Expect(TimeOf(Now()) < latest, otherwise);
        PlayFrames(1);
    }
    return AppleIn(Now());
}

// ---- Playing ----

// How far from the basket's middle an apple is surely caught, and how far surely missed.
static Real CatchZone(TShape apple, TShape shape)
{
    return Max(shape.width / 2 - apple.radius, shape.width / 4);
}

static Real MissZone(TShape apple, TShape shape)
{
    return shape.width / 2 + apple.radius + 12;
}

// Where the basket should go for one of the wanted outcomes: the nearest place on the screen.
static Real PlaceFor(Integer wanted, TShape apple)
{
    TShape shape = BasketIn(Now());
    Real in = CatchZone(apple, shape) * 0.6, past = MissZone(apple, shape) + 14;
    const Real offsets[] = {in, -in, past, -past}; // in the order of the outcomes
    Real best = apple.x, least = INFINITY;
    for (Integer i = 0; i <= High(offsets); i++) {
        Real x = apple.x + offsets[i];
        Real cost = Abs(x - shape.x) + (i < 2 ? 0 : ScreenWidth); // lives are few: catch first
        if (!(wanted >> i & 1) || cost >= least) continue;
        if (x < shape.width / 2 || x > ScreenWidth - shape.width / 2) continue;
        best = x;
        least = cost;
    }
    return best;
}

static void SteerTowards(Real x)
{
    Real way = x - BasketIn(Now()).x, near = basketSpeed * DtOf(Now()) * 0.6;
    if (way > near) Tap(KeyRight);
    if (way < -near) Tap(KeyLeft);
}

static Integer OutcomeAt(TShape apple, TShape shape)
{
    Real offset = apple.x - shape.x;
    if (Abs(offset) < CatchZone(apple, shape)) return offset < 0 ? InLeft : InRight;
    if (Abs(offset) > MissZone(apple, shape)) return offset < 0 ? PastLeft : PastRight;
    return 0;
}

// Follows the apple until it stops falling. Steers for `wanted`, unless that is 0, and leaves the
// basket still for the last of the way.
static TShape PlayFall(TFall *fall, TShape apple, Integer wanted)
{
    Real place = wanted ? PlaceFor(wanted, apple) : 0, top = basket.y - basket.height / 2;
    Real leftAt = INFINITY;
    for (;;) {
        fall->last = Now();
        if (apple.y + apple.radius < top) fall->arrival = Now();
        if (wanted && apple.y + apple.radius < top - 70) SteerTowards(place);
        if ((wanted & TooLate) && apple.y - apple.radius > basketBottom + 20 &&
            apple.y < ScreenHeight) {
            SteerTowards(apple.x);
            fall->chased = true;
        }
        Expect(apple.visible || apple.y < 200 || apple.y > 400,
               "the apple cannot be seen. Has it the colour of the background?");
        if (apple.y > ScreenHeight) leftAt = Min(leftAt, TimeOf(Now()));
        Expect(TimeOf(Now()) < leftAt + 2, "the apple has left the screen, and no new one has ",
               "come. Does an if put it back at the top when its y is > ScreenHeight?");
        PlayFrames(1);
        TShape next = AppleIn(Now());
        if (next.kind == NoShape || !IsJustBelow(next, apple, Now())) return apple;
        apple = next;
    }
}

// Plays until this apple is gone, and the next is falling or the game is over.
static TFall SteerFall(Integer wanted)
{
    if (Now() < 0) PlayFrames(1);
    TShape start = AwaitApple("no apple is falling. It should be a solid circle, with a radius of "
                              "10 or more, that moves straight down. Are its x and y global?");
    Expect(start.kind != NoShape, "the screen says \"Game over\" before an apple has fallen.");
    Expect(start.x > -1 && start.x < ScreenWidth + 1, "an apple falls at x = ", Round(start.x),
           ", outside the screen. x should be from 0 to 800.");
    Expect(start.y < 260, "an apple starts at y = ", Round(start.y),
           ". It should start at the top.");
    TFall fall = {.first = Now(), .arrival = Now(), .x = start.x};
    TShape end = PlayFall(&fall, start, wanted);

    Real lowest = wanted ? basket.y - basket.height / 2 - 60 : 380;
    if (end.y + end.radius < lowest)
        FailAt(fall.last, "the apple stops or vanishes in the air, at y = ", Round(end.y),
               ". It should fall as far as the basket. Does the if that takes it away look at ",
               "its y?");
    fall.speed = (end.y - start.y) / (TimeOf(fall.last) - TimeOf(fall.first));
    AwaitApple("the apple has stopped or gone, and no new one has come. Is its y put back to the "
               "top?");
    if (!wanted) return fall;

    TShape shape = BasketIn(fall.arrival);
    fall.outcome = OutcomeAt(end, shape);
    fall.fellThrough = end.y - end.radius > basketBottom + 25;
    Real before = NumberIn(fall.first, "Score");
    fall.points = IsOver() ? 0 : NumberIn(Now(), "Score") - before;
    return fall;
}

static TFall WatchFall(void)
{
    return SteerFall(0);
}

#endif
