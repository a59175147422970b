// Painting: a picture that stays, more shapes, glowing light, and a screen of another shape.
// docs/paint.md has a paint program, a turtle and the limits.

#ifndef PULKA_PAINT_H
#define PULKA_PAINT_H

#include <pulka.h>

// ---- A picture that stays ----
// After KeepPicture(true) all that is drawn stays on the screen from frame to frame, and
// ClearScreen wipes it. After KeepPicture(false) drawing lasts one frame again and lies over the
// kept picture, as a cursor or a score should. Every frame starts with false, or with what Setup
// chose. Setup may draw on the kept picture too.

void KeepPicture(Boolean keep);

// ---- Shapes ----

void DrawPixel(Real x, Real y, TColor color); // just one, however wide the pen is

// (x, y) is the centre. It reaches radiusX to the left and right, and radiusY up and down.
void DrawEllipse(Real x, Real y, Real radiusX, Real radiusY, TColor color);
void DrawEllipseOutline(Real x, Real y, Real radiusX, Real radiusY, TColor color);

// A part of a circle's outline, and a slice of the circle, from one angle to another. 0 points to
// the right and Pi / 2 down, so from 0 to Pi is a smile.
void DrawArc(Real x, Real y, Real radius, Real fromAngle, Real toAngle, TColor color);
void DrawPie(Real x, Real y, Real radius, Real fromAngle, Real toAngle, TColor color);

typedef struct {
    Real x, y;
} TPoint;

// A shape with `count` corners, each joined to the next and the last to the first:
//     TPoint arrow[] = {{400, 200}, {460, 380}, {400, 330}, {340, 380}};
//     DrawPolygon(arrow, 4, Orange);
#define DrawPolygon(corners, count, color) PulkaPolygon(corners, count, color, false)
#define DrawPolygonOutline(corners, count, color) PulkaPolygon(corners, count, color, true)

// ---- Light ----
// After SetGlow(true) what is drawn adds its light to what is there, and hides nothing: red over
// green makes yellow, and many faint sparks make a white one. It shows best on a dark background.
// Every frame starts with false, or with what Setup chose.

void SetGlow(Boolean glow);

// ---- The screen ----
// First in Setup, for a screen that is not 800 by 600. ScreenWidth and ScreenHeight do not change,
// so give your sizes names of their own:
//     enum { Width = 450, Height = 800 }; // a phone; 960 by 540 is a wide screen
//     SetScreenSize(Width, Height);

void SetScreenSize(Integer width, Integer height);

// ---- The machinery of the lines that start with #define ----

// The array's size in bytes goes too, so that a count past its end is told at its line. A pointer,
// which is smaller than a TPoint, says nothing.
#define PulkaPolygon(corners, count, color, outline)                                               \
    PulkaDrawPolygon(corners, count, color, sizeof(__typeof__(corners)), outline)
void PulkaDrawPolygon(const TPoint corners[], Integer count, TColor color, unsigned long room,
                      Boolean outline);

#endif
