// The ship is left in the middle, so a bullet is whatever appears there and flies away.

#include <pulka/check.h>

enum { MiddleX = ScreenWidth / 2, MiddleY = ScreenHeight / 2, MostBullets = 500 };

static const Real EdgeZone = 60;     // this near to an edge, it has reached it
static const Real LongestFlight = 8; // seconds, with a bounce
static const Real BetweenShots = 0.25;

typedef struct {
    TThing thing;
    Real angle; // the way it left the ship
} TBullet;

typedef struct {
    Integer count;
    TBullet item[MostBullets];
} TBullets;

static TBullets BulletsAfter(Integer start);
static Integer EdgeFrame(TThing thing, Integer frame, Real zone);
static Integer Bounces(TThing thing);
static Integer FlyingIn(const TBullets *bullets, Integer frame);
static TBullets Shots(Integer count, Real wait);
static void ExpectMoreSlots(void);
static Real WidestGap(const TBullets *bullets);
static void ExpectRingFromShip(TShape atRest);
static Boolean IsSteady(const TBullets *bullets, Integer frame);
static void ExpectLastSlotCounted(TKey trigger);
static void ExpectBurstCounted(void);
static void ExpectOneBounce(TThing thing, Boolean isFirst);

Basic("Every bullet flies its own way to the edge", .runs = 3)
{
    Hold(KeyRight);
    TBullets bullets = Shots(3, 2.5);
    for (Integer i = 0; i < bullets.count; i++) {
        TThing thing = bullets.item[i].thing;
        Real lastStep = SpeedOf(thing, thing.first, thing.last) * 0.1;
        if (EdgeFrame(thing, thing.first, EdgeZone + lastStep) < 0)
            FailAt(thing.last, "a bullet has not reached the edge. It should fly straight on, at "
                               "its own angle, and keep its slot until it gets there.");
    }
    if (Abs(TurnBetween(bullets.item[0].angle, bullets.item[bullets.count - 1].angle)) < 0.1)
        Fail("The ship turned between shots, but the bullets all went the same way. Does Fire "
             "store the angle in the bullet?");
}

Basic("Slots are used again", .runs = 1, .fps = 15)
{
    HoldFor(KeySpace, 40);
    Play(LongestFlight);
    Integer start = Now();
    TapAndWait(KeySpace, 1);
    Expect(BulletsAfter(start).count > 0,
           "the gun is empty for good: after a long burst and a rest, Space fires nothing. A "
           "bullet that leaves the screen must get flying = false, so that its slot is free.");
}

Task(1, "A stream with no gaps", .runs = 1, .fps = 60)
{
    const Real longestPause = 0.15;
    const Real burst = 4;
    HoldFor(KeyRight, 0.3); // to a corner: the longest flight takes the most slots
    Integer shot = Now();
    Hold(KeySpace);
    Play(burst + 1);
    TBullets bullets = BulletsAfter(shot);
    for (Integer i = 0; i < bullets.count; i++) {
        if (TimeOf(bullets.item[i].thing.first) - TimeOf(shot) > longestPause) break;
        shot = bullets.item[i].thing.first;
    }
    if (TimeOf(shot) > burst) {
        ExpectMoreSlots();
        return;
    }
    Integer flying = FlyingIn(&bullets, shot);
    if (flying < 3)
        FailAt(shot, "I cannot see a steady stream of separate bullets. Keep ReloadTime short, "
                     "from 0.02 to 0.1, and give the array more slots.");
    FailAt(shot, "the stream breaks off with ", flying,
           " bullets flying: no slot is free. Make MaxBullets bigger; 200 is plenty.");
}

Task(2, "Enter fires a ring", .runs = 1, .fps = 60)
{
    const Integer fewest = 8;
    Play(BetweenShots);
    Integer start = Now();
    HoldFor(KeyEnter, 0.5);
    Play(1);
    TBullets ring = BulletsAfter(start);
    if (ring.count == 0) Fail("Enter fires nothing yet. Make it call Fire in a for loop.");
    Integer last = ring.item[ring.count - 1].thing.first;
    if (TimeOf(last) - TimeOf(start) > 0.1)
        FailAt(last, "bullets still pour out while Enter is held. One press should fire one ring: "
                     "use KeyPressed, not KeyDown.");
    Expect(ring.count >= fewest, "a ring needs bullets in at least ", fewest,
           " directions, and I count ", ring.count, ". Does the angle grow with the counter?");
    Real gap = RadToDeg(WidestGap(&ring));
    Expect(gap < 1.5 * 360 / ring.count, "the ring has a hole ", Round(gap),
           " degrees wide. Share a full turn, 2 * Pi, evenly among the bullets, and see that the "
           "array has room for them all.");
    ExpectRingFromShip(ShapeOf(ring.item[0].thing, ring.item[0].thing.first));
}

Task(3, "Count the flying bullets", .runs = 3)
{
    TBullets bullets = Shots(3, LongestFlight);
    if (!ShowsNumber(0, 0))
        Fail("Before the first shot the screen should show the number 0. Count the bullets that "
             "are flying, and write the count with WriteAt.");
    for (Integer frame = 1; frame < Now(); frame++) {
        Integer flying = FlyingIn(&bullets, frame);
        if (IsSteady(&bullets, frame) && !ShowsNumber(frame, flying))
            FailAt(frame, "the count should be ", flying,
                   ", but that number is not on the screen. Count afresh in every frame: start "
                   "from 0, and look at every slot.");
    }
    if (RunNumber() == 0) ExpectLastSlotCounted(KeySpace);
    if (RunNumber() == 1) ExpectLastSlotCounted(KeyEnter);
    if (RunNumber() == 2) ExpectBurstCounted();
}

Task(4, "Bullets bounce once")
{
    const Real quarterTurn = 0.52; // seconds, so that the runs aim at all four edges
    HoldFor(KeyRight, RunNumber() * quarterTurn);
    for (Integer volley = 0; volley < 2; volley++) { // the second is fired from used slots
        TBullets bullets = Shots(8, LongestFlight);
        for (Integer i = 0; i < bullets.count; i++)
            ExpectOneBounce(bullets.item[i].thing, volley == 0 && i == 0);
        HoldFor(KeyRight, quarterTurn + 0.05); // and at the next edge, at a slant
    }
}

// ---- Helpers ----

static const TShape Middle = {.x = MiddleX, .y = MiddleY};

static const Real ShipZone = 110;   // a bullet first appears this near to the middle
static const Real BackInside = 90;  // this far from all edges again, it has bounced
static const Real CornerZone = 220; // here it may leave by the next edge before it is back inside

static Real FromSides(TShape shape)
{
    return Min(shape.x, ScreenWidth - shape.x);
}

static Real FromTopAndBottom(TShape shape)
{
    return Min(shape.y, ScreenHeight - shape.y);
}

static Real FromEdges(TShape shape)
{
    return Min(FromSides(shape), FromTopAndBottom(shape));
}

// A bullet may shed its glow as it bounces, or as it takes another shape.
static Boolean Outlives(TThing part, TThing other)
{
    if (part.last <= other.last) return false;
    return ShapeOf(part, part.last).kind != ShapeOf(part, part.first).kind ||
           Bounces(part) > Bounces(other);
}

// A glow or a trail sets out together with its bullet and goes the same way.
static void AddPart(TBullets *bullets, TBullet part)
{
    for (Integer i = 0; i < bullets->count; i++) {
        TBullet *known = &bullets->item[i];
        Boolean together = TimeOf(part.thing.first) - TimeOf(known->thing.first) < 0.04;
        if (together && Abs(TurnBetween(known->angle, part.angle)) < 0.05) {
            if (Outlives(part.thing, known->thing)) *known = part;
            return;
        }
    }
    bullets->item[bullets->count++] = part;
}

// Those that appear after the given frame.
static TBullets BulletsAfter(Integer start)
{
    TBullets bullets = {0};
    ForEachThing (thing, Follow(AnyShape, start, Now())) {
        if (bullets.count == MostBullets) break;
        if (thing.first == start || Between(ShapeOf(thing, thing.first), Middle) > ShipZone)
            continue;
        Integer frame = thing.first;
        while (frame < thing.last && Between(ShapeOf(thing, frame), Middle) <= ShipZone) frame++;
        TShape away = ShapeOf(thing, frame);
        if (Between(away, Middle) <= ShipZone || frame == thing.first) continue;
        AddPart(&bullets, (TBullet){thing, Bearing(Middle, away)});
    }
    return bullets;
}

// The first frame from this one on in which it is that near to an edge; -1 if there is none.
static Integer EdgeFrame(TThing thing, Integer frame, Real zone)
{
    for (; frame <= thing.last; frame++)
        if (FromEdges(ShapeOf(thing, frame)) < zone) return frame;
    return -1;
}

static Integer Bounces(TThing thing)
{
    Integer bounces = 0;
    Boolean atEdge = false;
    for (Integer frame = thing.first; frame <= thing.last; frame++) {
        Real depth = FromEdges(ShapeOf(thing, frame));
        if (depth < EdgeZone) atEdge = true;
        if (atEdge && depth > BackInside) {
            atEdge = false;
            bounces++;
        }
    }
    return bounces;
}

static Integer FlyingIn(const TBullets *bullets, Integer frame)
{
    Integer flying = 0;
    for (Integer i = 0; i < bullets->count; i++)
        if (bullets->item[i].thing.first <= frame && frame <= bullets->item[i].thing.last) flying++;
    return flying;
}

// Taps Space so many times, waits, and gives the bullets.
static TBullets Shots(Integer count, Real wait)
{
    Play(BetweenShots);
    Integer start = Now();
    for (Integer shot = 0; shot < count; shot++) TapAndWait(KeySpace, BetweenShots);
    Play(wait);
    TBullets bullets = BulletsAfter(start);
    Expect(bullets.count >= count, count, " taps on Space should have fired ", count,
           " bullets, but I saw ", bullets.count,
           " fly away. Does Fire take one free slot, and then return?");
    return bullets;
}

// Ten slots make an unbroken stream too, if the bullets are fast or the gun is slow.
static void ExpectMoreSlots(void)
{
    const Integer shipped = 10;
    Restart();
    PlayFrames(1);
    Hold(KeySpace);
    Hold(KeyRight); // so that no two bullets go the same way
    Play(2.5);
    TBullets bullets = BulletsAfter(0);
    for (Integer frame = 0; frame <= Now(); frame++)
        if (FlyingIn(&bullets, frame) > shipped) return;
    Fail("The stream has no gaps, but never more than ", shipped,
         " bullets fly at once. Put BulletSpeed and ReloadTime back, and make MaxBullets bigger.");
}

// The widest slice of the full circle into which no bullet went.
static Real WidestGap(const TBullets *bullets)
{
    Real widest = 0;
    for (Integer i = 0; i < bullets->count; i++) {
        Real toNext = 2 * Pi;
        for (Integer k = 0; k < bullets->count; k++) {
            Real turn = fmod(bullets->item[k].angle - bullets->item[i].angle + 2 * Pi, 2 * Pi);
            if (turn > 0.01) toNext = Min(toNext, turn);
        }
        widest = Max(widest, toNext);
    }
    return widest;
}

// Fires a ring after a short drive. It must not begin where that of the resting ship did.
static void ExpectRingFromShip(TShape atRest)
{
    Restart();
    HoldFor(KeyUp, BetweenShots);
    Integer start = Now();
    HoldFor(KeyEnter, 1);
    TBullets ring = BulletsAfter(start);
    if (ring.count == 0) return; // a fast ship has left the zone in which bullets are looked for
    TShape moved = ShapeOf(ring.item[0].thing, ring.item[0].thing.first);
    if (Between(moved, atRest) < 1)
        FailAt(start + 1, "the ship has driven off, but the ring still starts in the middle of the "
                          "screen. Give Fire the ship's place: shipX and shipY.");
}

// Counting may come before or after moving, so it is judged only while the count stands still.
static Boolean IsSteady(const TBullets *bullets, Integer frame)
{
    Integer flying = FlyingIn(bullets, frame);
    return flying == FlyingIn(bullets, frame - 1) && flying == FlyingIn(bullets, frame + 1);
}

// A loop that stops short of the last slot is right until that slot is used, so this fires as
// fast as it can. Bullets that overlap may be seen as one: only a count that is too low is judged.
static void ExpectLastSlotCounted(TKey trigger)
{
    RestartAt(30);
    PlayFrames(1);
    for (Integer shot = 0; shot < 14; shot++) Press(trigger);
    Play(0.6);
    TBullets bullets = BulletsAfter(0);
    for (Integer frame = 1; frame < Now(); frame++) {
        Integer flying = FlyingIn(&bullets, frame);
        if (IsSteady(&bullets, frame) && !ShowsNumber(frame, flying) &&
            ShowsNumber(frame, flying - 1)) {
            FailAt(frame, flying,
                   " bullets are flying, but the count is one short. Does the loop "
                   "reach the last slot? That takes i <= High(bullets).");
        }
    }
}

// How many ways bullets are flying. In a dense stream a tail may pass for a bullet of its own, but
// it goes the same way as its owner.
static Integer DirectionsIn(const TBullets *bullets, Integer frame)
{
    Integer count = 0;
    for (Integer i = 0; i < bullets->count; i++) {
        Boolean another = ShapeOf(bullets->item[i].thing, frame).kind != NoShape;
        for (Integer k = 0; k < i && another; k++)
            another = Abs(TurnBetween(bullets->item[k].angle, bullets->item[i].angle)) > 0.1;
        if (another) count++;
    }
    return count;
}

static Boolean ShowsAtLeast(Integer frame, Integer count)
{
    const Integer most = 150; // in the burst; a larger number is the 200 of "Flying: 3/200"
    for (Integer number = count; number <= most; number++)
        if (ShowsNumber(frame, number)) return true;
    return false;
}

// A long burst uses more than the ten slots that the lesson came with, or finds them all taken.
static void ExpectBurstCounted(void)
{
    RestartAt(30);
    PlayFrames(1);
    Hold(KeyRight); // so that no two bullets go the same way
    HoldFor(KeySpace, 1.5);
    Integer end = Now();
    Play(LongestFlight);
    Expect(ShowsNumber(Now(), 0),
           "the last bullet has left, but the count is not back at 0. A shot that finds no free "
           "slot fires nothing, so count the slots that are flying.");
    TBullets bullets = BulletsAfter(0);
    Integer flying = DirectionsIn(&bullets, end + 2);
    if (!ShowsAtLeast(end + 1, flying))
        FailAt(end + 1, "at least ", flying,
               " bullets are flying, but the count is lower. Does the loop look at every slot, up "
               "to High(bullets)?");
}

// A bounce turns round only the part of the flight that goes into the edge.
static void ExpectMirrored(TThing thing, Integer hit)
{
    const Real leastSlant = 20; // pixels along the edge, from its middle
    Integer frame = hit;
    while (frame < thing.last && FromEdges(ShapeOf(thing, frame)) <= BackInside) frame++;
    TShape there = ShapeOf(thing, hit);
    TShape back = ShapeOf(thing, frame);
    Boolean side = FromSides(there) < FromTopAndBottom(there);
    Real before = side ? there.y - MiddleY : there.x - MiddleX;
    Real after = side ? back.y - there.y : back.x - there.x;
    if (Abs(before) > leastSlant && before * after <= 0)
        FailAt(frame,
               "a bullet has hit the edge at a slant, but does not glance off as a ball would. ",
               side ? "At the left or right edge, the new angle is Pi - angle."
                    : "At the top or bottom, the new angle is -angle.");
}

static void ExpectOneBounce(TThing thing, Boolean isFirst)
{
    Integer hit = EdgeFrame(thing, thing.first, EdgeZone);
    if (hit < 0) hit = thing.last;
    TShape there = ShapeOf(thing, hit);
    Boolean inCorner = Max(FromSides(there), FromTopAndBottom(there)) < CornerZone;
    Integer bounces = Bounces(thing);
    if (bounces == 0 && !inCorner) {
        String edge = FromSides(there) < FromTopAndBottom(there) ? "side" : "top or bottom";
        FailAt(hit, "a bullet reaches the ", edge, " edge and does not come back. ",
               isFirst ? "Turn it round there, and put it back on the screen."
                       : "Others did. Does each bullet have its own bounced field, and is it put "
                         "back on the screen when it turns?");
    }
    if (bounces > 1 || thing.last == Now())
        FailAt(thing.last, "a bullet has had its bounce but did not leave at the next edge. "
                           "Remember the bounce in the bullet's record, and free its slot then.");
    if (bounces == 1) ExpectMirrored(thing, hit);
}
