// Each check brings a small room of its own, and tells what is in it by the names of the pictures.

#include <pulka/check.h>

// The top of every room that a check brings; its rows follow.
#define Legend                                                                                     \
    "[legend]\n# = Tree\nG = Gate\no = Rock\ns = Strawberry\ne = Egg\nD = Duck\nF = Fox\n"         \
    "[instances]\n"

enum { Cell = 32 };

#define FoxRow "..........F..........\n"
#define DuckRow "..........D..........\n"

static Real MiddleOf(Integer cell);
static TShape InRow(Integer frame, String file, Integer row);
static Integer Hearts(void);
static Real HatchTwo(Real fps);
static Integer WayOfFox(Integer row);
static void Quack(void);

Basic("Eggs hatch, the gate opens, and the last room leads home", .runs = 2)
{
    UseFile("pond.room", Legend "D..\n");
    StartWith("meadow.room", "next: pond.room\n" Legend "e.D.G\n");
    HoldFor(KeyRight, 1.5);
    Expect(CountSprites(Now(), "egg.png") == 1 && InRow(Now(), "duck.png", 0).x < MiddleOf(4),
           "the duck has gone through the shut gate. Is its parent Solid?");
    Hold(KeyLeft);
    while (CountSprites(Now(), "egg.png") > 0 && TimeOf(Now()) < 5) Play(0.05);
    Release(KeyLeft);
    Play(0.1);
    Expect(CountSprites(Now(), "duckling.png") > 0,
           "the duck went to the egg, and no duckling came. Does EggDestroy create one?");
    HoldFor(KeyRight, 4);
    Expect(Shows(Now(), "Home at last"), "two rooms on there is no \"Home at last\". Does the gate "
                                         "open, and does the duck have her Outside Room event?");
}

Basic("Foxes take hearts, and Enter starts again", .runs = 1, .fps = 20)
{
    StartWith("meadow.room", Legend "#F..D#\n");
    Expect(PlayUntilShown("Game over", 1, 60),
           "a fox has run over the duck all this time, and there is no \"Game over\".");
    TapAndWait(KeyEnter, 0.1);
    Expect(!Shows(Now(), "Game over"), "\"Game over\" is still there after Enter.");
}

Task(1, "Rocks are solid", .runs = 2)
{
    StartWith("meadow.room", Legend "#D..o......#\n............\n............\n#F..o......#\n");
    HoldFor(KeyRight, 2);
    for (Integer frame = 0; frame <= Now(); frame++) {
        if (InRow(frame, "duck.png", 0).x > MiddleOf(4))
            FailAt(frame, "the duck still walks through a rock. What does Tree have in Setup that "
                          "Rock has not?");
        if (InRow(frame, "fox.png", 3).x > MiddleOf(4))
            FailAt(frame, "a rock stops the duck, but not a fox. Both ask about Solid, so make "
                          "that the rock's parent.");
    }
    Expect(CountSprites(Now(), "rock.png") >= 2, "a rock has gone. It should stay in the way.");
}

Task(2, "Strawberries", .runs = 2)
{
    StartWith("meadow.room", Legend "#s.D.s#\n");
    Integer before = Hearts();
    Play(0.3);
    Expect(Hearts() == before, "the hearts change before the duck has touched a strawberry.");
    HoldFor(KeyRight, 2);
    Expect(CountSprites(Now(), "duck.png") > 0,
           "the duck has gone. In her collision, self is the duck and other is the strawberry.");
    TShape left = NearestSprite(Now(), "strawberry.png", MiddleOf(5), MiddleOf(0));
    Expect(left.kind == NoShape || Abs(left.x - MiddleOf(5)) > Cell,
           "the duck walked over a strawberry, and it is still there. Give the two an OnCollision "
           "that destroys it.");
    Expect(left.kind != NoShape, "a strawberry that the duck never touched has gone.");
    Expect(Hearts() == before + 1, "the duck had ", before,
           " hearts, and after one strawberry she has ", Hearts(), ". Add just one.");
    HoldFor(KeyLeft, 2);
    Expect(Hearts() == before + 2, "a second strawberry should make ", before + 2,
           " hearts, and the duck has ", Hearts(), ".");
}

Task(3, "Peep!", .runs = 1)
{
    Real slow = HatchTwo(30);
    Real fast = HatchTwo(90);
    if (fast > 2 * slow) Fail("Notes rise faster on a faster computer. Multiply the speed by dt.");
}

Task(4, "Quack!", .runs = 1, .fps = 60)
{
    StartWith("meadow.room", Legend FoxRow ".\n.\n.\n" DuckRow ".\n" FoxRow);
    PlayFrames(4);
    Expect(WayOfFox(6) == 1, "a fox has turned or stopped, and I have not pressed Space.");
    Quack();
    Expect(WayOfFox(6) != 0, "the nearest fox shakes or stands while Space is held. Turn it once "
                             "for each press, with KeyPressed.");
    Expect(WayOfFox(6) == -1, "I pressed Space, and the nearest fox runs on. Find it with "
                              "NearestInstance, and turn its speedX round.");
    Expect(WayOfFox(0) == 1, "two foxes turned at one quack. Only the nearest should.");
    Play(0.1);
    Quack();
    Expect(WayOfFox(6) == 1,
           "a second quack did not turn the fox back. Flip the sign of its speed.");

    StartWith("meadow.room", Legend FoxRow ".\n.\n.\n" DuckRow);
    Quack();
    Expect(WayOfFox(0) == -1, "a fox 130 pixels away did not turn. A quack carries for 150.");

    StartWith("meadow.room", Legend FoxRow ".\n.\n.\n.\n" DuckRow);
    Quack();
    Expect(WayOfFox(0) == 1, "a fox 160 pixels away turned. A quack carries for only 150.");

    StartWith("meadow.room",
              Legend DuckRow); // with no fox to find, a missing test for NULL stops the game
    Quack();
}

// ---- Helpers ----

static Real MiddleOf(Integer cell)
{
    return (cell + 0.5) * Cell;
}

// The one nearest to a row of the room. A see-through duck is still a duck.
static TShape InRow(Integer frame, String file, Integer row)
{
    TShape shape = NearestSprite(frame, file, MiddleOf(10), MiddleOf(row));
    if (shape.kind == NoShape) FailAt(frame, "I see no ", file, ". Has it been destroyed?");
    return shape;
}

static Integer Hearts(void)
{
    return CountSprites(Now(), "heart.png");
}

// Gives its speed upwards.
static Real ExpectFloating(TThing note)
{
    Real life = TimeOf(note.last) - TimeOf(note.first);
    if (note.last == Now())
        FailAt(Now(), "a note is still there. Does Create set its alarm, and Alarm destroy it?");
    if (Abs(life - 1) > 0.2)
        FailAt(note.last, "a note is gone after ", Decimals(life, 1),
               " s. It should last for one.");
    Real speed = (ShapeOf(note, note.first).y - ShapeOf(note, note.last).y) / life;
    if (speed < 19 || speed > 205)
        FailAt(note.last, "a note rose at ", Round(speed),
               " pixels a second. Make that 20 to 200; up is a smaller y.");
    return speed;
}

// Hatches two eggs in quick succession, with sky above them; gives the speed of a note.
static Real HatchTwo(Real fps)
{
    const Integer eggRow = 8;
    const Integer eggColumns[] = {3, 6}; // too far apart for two notes to be taken for one
    RestartAt(fps);
    StartWith("meadow.room", Legend ".\n.\n.\n.\n.\n.\n.\n.\n#D.e..e.#.e\n");
    HoldFor(KeyRight, 3.5);
    TThings notes = FollowSprites("note.png", 0, Now());
    if (notes.count == 0)
        Fail("Two eggs hatched, and I saw no note.png yet. Make an object for it, and Create one "
             "when an egg is destroyed.");
    if (notes.count != 2)
        Fail("Two eggs hatched, so I expected 2 notes, but saw ", notes.count, ".");
    Real speed = 0;
    for (Integer i = 0; i <= High(eggColumns); i++) {
        TThing note = notes.item[i];
        TShape start = ShapeOf(note, note.first);
        if (DistanceTo(start, MiddleOf(eggColumns[i]), MiddleOf(eggRow)) > 1.5 * Cell)
            FailAt(note.first, "a note appears far from its egg. Create it at the egg's x and y.");
        speed = ExpectFloating(note);
    }
    return speed;
}

// Where the fox of a row is, among several; all start in column 10.
static Real FoxX(Integer frame, Integer row)
{
    ForEachThing (thing, FollowSprites("fox.png", frame, frame)) {
        TShape fox = ShapeOf(thing, frame);
        if (Abs(fox.y - MiddleOf(row)) < Cell / 2.0) return fox.x;
    }
    FailAt(frame, "a fox has gone. A quack should only turn it round.");
}

// 1 if it went right in each of the last three frames, -1 if left, and otherwise 0.
static Integer WayOfFox(Integer row)
{
    Integer sum = 0;
    for (Integer frame = Now() - 2; frame <= Now(); frame++)
        sum += Sign(FoxX(frame, row) - FoxX(frame - 1, row));
    return sum / 3;
}

static void Quack(void)
{
    Hold(KeySpace);
    PlayFrames(6);
    Release(KeySpace);
}
