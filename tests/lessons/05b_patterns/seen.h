// The shapes of the latest frame that can be seen, in drawing order. Rectangles beyond the edges
// are among them, so that a loop with a round too many is noticed.

#ifndef SEEN_H
#define SEEN_H

#include <pulka/check.h>
#include <stdlib.h>

enum { MostShapes = 20000 };

static TShape seen[MostShapes];
static Integer seenCount;

static Boolean IsOffScreen(TShape shape)
{
    return Abs(shape.screenX - ScreenWidth / 2.0) >= (ScreenWidth + shape.width) / 2 ||
           Abs(shape.screenY - ScreenHeight / 2.0) >= (ScreenHeight + shape.height) / 2;
}

static Boolean Covers(TShape cover, TShape shape)
{
    if (cover.kind == Circles) return Between(cover, shape) + shape.radius < cover.radius;
    return Abs(cover.x - shape.x) + shape.width / 2 < cover.width / 2 &&
           Abs(cover.y - shape.y) + shape.height / 2 < cover.height / 2;
}

// Leaves out what a large shape paints over. A small one is more likely a piece of the pattern.
static void LookAtFrame(void)
{
    seenCount = 0;
    ForEachShape (shape, Now(), AnyShape) {
        Expect(seenCount < MostShapes, "the frame draws over ", MostShapes,
               " shapes, too many to check. Does a loop take very small steps?");
        if ((shape.kind & (Circles | Rectangles)) && !shape.outline && shape.opacity == 1 &&
            Min(shape.width, shape.height) > 80) {
            Integer kept = 0;
            for (Integer i = 0; i < seenCount; i++)
                if (!Covers(shape, seen[i])) seen[kept++] = seen[i];
            seenCount = kept;
        }
        // A square in the colour of the background is still a square of a chessboard.
        Boolean isBlank = shape.kind == Rectangles && shape.color == Background(Now());
        Boolean isBeyond = shape.kind == Rectangles && IsOffScreen(shape);
        if (shape.visible || isBeyond || (isBlank && shape.width == shape.height))
            seen[seenCount++] = shape;
    }
}

#endif
