// Sets out lands of the check's own, and finds the slimes and the towers in them.

#include <pulka/check.h>
#include <string.h>

enum { Columns = 25, Rows = 17, Cell = 32 };

static const Real Range = 120;

static char land[Rows][Columns + 1];

static Real Middle(Integer cell)
{
    return (cell + 0.5) * Cell;
}

static String Named(Integer column, Integer row)
{
    return Joined("column ", column, ", row ", row);
}

// A fresh game, one frame old. The rows of `text` lie in the top left corner of a field of grass.
static void Enter(String text, Real fps)
{
    memset(land, '.', sizeof land);
    for (Integer row = 0; row < Rows; row++) {
        size_t length = strcspn(text, "\n");
        memcpy(land[row], text, length);
        land[row][Columns] = '\n';
        text += length + (text[length] == '\n');
    }
    char whole[sizeof land + 1] = "";
    memcpy(whole, land, sizeof land);
    RestartAt(fps);
    UseFile("land.txt", whole);
    PlayFrames(1);
}

// Neither a shadow, nor a plan, nor an icon in the strip below.
static Boolean IsReal(TShape sprite)
{
    return sprite.visible && sprite.opacity > 0.9 && sprite.y < Rows * Cell;
}

static Integer Count(Integer frame, String file)
{
    Integer count = 0;
    ForEachSprite (sprite, frame, file) count += IsReal(sprite);
    return count;
}

// The nearest one, if it is within reach; otherwise NoShape.
static TShape Find(Integer frame, String file, Real x, Real y, Real reach)
{
    TShape nearest = {0};
    ForEachSprite (sprite, frame, file) {
        if (!IsReal(sprite) || DistanceTo(sprite, x, y) > reach) continue;
        nearest = sprite;
        reach = DistanceTo(sprite, x, y);
    }
    return nearest;
}

static TShape SlimeNear(Integer frame, TShape place, Real reach)
{
    return Find(frame, "slime.png", place.x, place.y, reach);
}

// The same slime in a neighbouring frame; NoShape if it is not there.
static TShape SameSlime(Integer frame, TShape slime)
{
    return slime.kind == NoShape ? slime : SlimeNear(frame, slime, 18);
}

static TShape TowerIn(Integer frame, Integer column, Integer row)
{
    return Find(frame, "wall_cannon.png", Middle(column), Middle(row), 8);
}

// Plays until there is a slime, and gives the first frame that has one.
static Integer AwaitSlime(void)
{
    Integer frame = Now();
    Real latest = TimeOf(frame) + 5.5;
    for (; Count(frame, "slime.png") == 0; frame++) {
        Expect(TimeOf(frame) < latest, "no slime.png has come in the first 5 s.");
        if (frame == Now()) Play(0.5);
    }
    return frame;
}

static void Click(Real x, Real y)
{
    MoveMouse(x, y);
    PlayFrames(1);
    Hold(MouseLeft);
    PlayFrames(2);
    Release(MouseLeft);
    PlayFrames(2);
}

static Real Counter(Integer frame, String word)
{
    Real number = NumberAfter(frame, word);
    if (isnan(number))
        FailAt(frame, "no text on the screen has the word \"", word, "\" and then a number.");
    return number;
}

static Boolean HasEnded(Integer frame)
{
    return Shows(frame, "game over") || Shows(frame, "you win");
}
