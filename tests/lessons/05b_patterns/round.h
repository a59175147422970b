// The patterns round a centre: the spiral and the clock. A flaw is a message, or NULL for none.

#ifndef ROUND_H
#define ROUND_H

#include "seen.h"

static const TShape Whirl = {.x = 400, .y = 170};
static const TShape Clock = {.x = 660, .y = 320};

static Boolean IsDot(TShape shape)
{
    return (shape.kind & (Circles | Points)) && shape.radius <= 20;
}

// ---- The spiral ----

// A chain of dots, each a little further round and further out than the one before.
typedef struct {
    Integer dots;
    Real turn;
    Real inner, outer; // the distances of its ends
    Real bearing;      // where it is 80 pixels out
} TSpiral;

typedef struct {
    Real distance, bearing;
} TPolar;

static TSpiral Extended(TSpiral spiral, TPolar from, TPolar to, Real turn)
{
    if (from.distance < 80 && to.distance >= 80)
        spiral.bearing = from.bearing + turn * (80 - from.distance) / (to.distance - from.distance);
    return (TSpiral){spiral.dots + 1, spiral.turn + Abs(turn), spiral.inner, to.distance,
                     spiral.bearing};
}

// `way` is 1 for clockwise, or -1. Some other dots, such as another arm's, may be drawn in between.
static TSpiral LongestChain(const TPolar dots[], Integer count, Real way)
{
    enum { MostBetween = 12 };
    static TSpiral endingAt[MostShapes];
    TSpiral longest = {0};
    for (Integer i = 0; i < count; i++) {
        endingAt[i] = (TSpiral){.dots = 1, .inner = dots[i].distance, .outer = dots[i].distance};
        for (Integer j = i - 1; j >= Max(i - 1 - MostBetween, 0); j--) {
            Real out = dots[i].distance - dots[j].distance;
            if (out < 0.002 || out > 15 || endingAt[j].dots < endingAt[i].dots) continue;
            Real turn = TurnBetween(dots[j].bearing, dots[i].bearing);
            if (dots[j].distance < 0.01) turn = way * 0.002; // the centre has no bearing
            if (turn * way > 0.001 && turn * way < 1.05)
                endingAt[i] = Extended(endingAt[j], dots[j], dots[i], turn);
        }
        if (endingAt[i].dots > longest.dots) longest = endingAt[i];
    }
    return longest;
}

// It may wind either way, and be drawn from either end.
static TSpiral LongestSpiral(void)
{
    static TPolar dots[MostShapes];
    TSpiral longest = {0};
    for (Integer variant = 0; variant < 4; variant++) {
        Integer count = 0;
        for (Integer i = 0; i < seenCount; i++) {
            TShape shape = seen[variant < 2 ? i : seenCount - 1 - i];
            if (IsDot(shape))
                dots[count++] = (TPolar){Between(Whirl, shape), Bearing(Whirl, shape)};
        }
        TSpiral spiral = LongestChain(dots, count, variant % 2 == 0 ? 1 : -1);
        if (spiral.dots > longest.dots && spiral.inner < 100) longest = spiral;
    }
    return longest;
}

static String SpiralFlaw(void)
{
    TSpiral spiral = LongestSpiral();
    if (spiral.dots < 12)
        return "there is no spiral round (400, 170). Each dot should be further from there than "
               "the last, and a little further round. Do both the distance and the angle grow, "
               "the angle by less than 1?";
    if (spiral.inner > 33 || spiral.outer < 95 || spiral.outer > 165) // a star may add 15
        return Joined("the spiral goes from ", Round(spiral.inner), " to ", Round(spiral.outer),
                      " pixels away from (400, 170). It should start within 30 pixels, and end "
                      "100 to 150 pixels out.");
    if (spiral.turn < 1.9 * 2 * Pi)
        return Joined("the spiral goes round ", Decimals(spiral.turn / (2 * Pi), 1), " times. It ",
                      "should go round at least twice: let the distance grow more slowly.");
    if (spiral.dots < 48)
        return Joined("the spiral has ", spiral.dots, " dots. It should have at least 50: take ",
                      "smaller steps.");
    return NULL;
}

// ---- The clock ----

enum { Marks = 60 };

// From 0 at the top up to 60, clockwise.
static Real MinuteOf(TShape shape)
{
    return fmod(Bearing(Clock, shape) / (2 * Pi) * Marks + Marks * 1.25, Marks);
}

static Real SizeOf(TShape shape)
{
    return shape.kind == Lines ? hypot(shape.width, shape.height) : shape.width;
}

// NoShape unless it is a line that starts at the centre, or runs through it.
static TShape TipOfHand(TShape line)
{
    TShape first = {.kind = Points, .x = line.x1, .y = line.y1};
    TShape second = {.kind = Points, .x = line.x2, .y = line.y2};
    Real one = Between(Clock, first), other = Between(Clock, second);
    Boolean fromCentre = Min(one, other) < 12 || one + other < SizeOf(line) + 1;
    if (line.kind != Lines || !fromCentre || Max(one, other) < 35) return (TShape){0};
    return one > other ? first : second;
}

static Boolean IsMark(TShape shape)
{
    Real distance = Between(Clock, shape);
    return (IsDot(shape) || shape.kind == Lines) && distance < 140 &&
           distance - SizeOf(shape) / 2 > 25;
}

// The minute at which it stands, or -1 if it is between two.
static Integer PlaceOf(TShape mark)
{
    Real minute = MinuteOf(mark);
    return Abs(minute - Round(minute)) < 0.2 ? Round(minute) % Marks : -1;
}

// Marks at one distance from the centre.
typedef struct {
    Real distance;
    Integer count, between; // in all, and those that stand at no whole minute
} TRing;

// Only marks that stand at whole minutes compete, so that a rim of beads does not win.
static TRing FullestRing(void)
{
    enum { Farthest = 142 };
    Integer placed[Farthest] = {0}, between[Farthest] = {0};
    for (Integer i = 0; i < seenCount; i++) {
        if (!IsMark(seen[i])) continue;
        Integer *counts = PlaceOf(seen[i]) < 0 ? between : placed;
        for (Integer off = -1; off <= 1; off++) counts[Round(Between(Clock, seen[i])) + off]++;
    }
    Integer best = 0;
    for (Integer i = 0; i < Farthest; i++)
        if (placed[i] * 3 - between[i] * 2 > placed[best] * 3 - between[best] * 2) best = i;
    return (TRing){best, placed[best] + between[best], between[best]};
}

// An hour's mark is larger than most minutes' marks, or a line among dots, or a dot among lines.
static Boolean StandsOut(const TShape marks[], Integer place)
{
    Integer lesser = 0;
    for (Integer i = 0; i < Marks; i++)
        lesser += SizeOf(marks[place]) > SizeOf(marks[i]) + 0.4 ||
                  (marks[place].kind == Lines) != (marks[i].kind == Lines);
    return lesser > Marks / 2;
}

static String HoursFlaw(const TShape marks[])
{
    Integer hours = 0, others = 0, likeHours = 0;
    for (Integer i = 0; i < Marks; i++) {
        if (!StandsOut(marks, i)) continue;
        hours += i % 5 == 0;
        others += i % 5 != 0;
        likeHours += i % 5 != 0 && Abs(SizeOf(marks[i]) - SizeOf(marks[5])) < 0.1 &&
                     Abs(Between(Clock, marks[i]) - Between(Clock, marks[5])) < 1;
    }
    if (hours == 12 && likeHours < 3) return NULL; // any others are stars, or the tips of hands
    if (hours == 0 && others == 12)
        return "the twelve large marks are not at the hours. One of them should be at the very "
               "top.";
    return Joined(hours + others, " of the clock's marks are larger than the rest. Every fifth ",
                  "should be, 12 in all: a longer line or a bigger dot. Is the test i % 5 == 0?");
}

static String ClockFlaw(void)
{
    TRing ring = FullestRing();
    if (ring.count < 6)
        return "there is no ring of marks round (660, 320). Sixty dots or short lines should stand "
               "60 to 120 pixels from there, drawn after the face. Is the angle from one to the "
               "next 2 * Pi / 60?";
    if (ring.between > 10)
        return "the clock's marks do not stand at the sixty minutes. Is the angle from one to the "
               "next 2 * Pi / 60, in radians?";
    TShape marks[Marks] = {0}; // the largest at each minute
    for (Integer i = 0; i < seenCount; i++) {
        Integer place = IsMark(seen[i]) ? PlaceOf(seen[i]) : -1;
        if (place >= 0 && Abs(Between(Clock, seen[i]) - ring.distance) < 35 &&
            SizeOf(seen[i]) > SizeOf(marks[place]))
            marks[place] = seen[i];
    }
    Integer count = 0;
    for (Integer i = 0; i < Marks; i++) count += marks[i].kind != NoShape;
    if (count < Marks)
        return Joined("the clock has marks at ", count, " of its 60 minutes. Does the loop make ",
                      "60 rounds, with a turn of 2 * Pi / 60 for each?");
    return HoursFlaw(marks);
}

#endif
