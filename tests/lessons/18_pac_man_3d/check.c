// Lengths are in cells. The rules are lesson 11's, so the Watch lines say where everybody is, and
// these checks compare the picture with that.

#include <pulka/check.h>

// The pellet is walled in, so that the game is not won, and so is the ghost.
static const String Corridor = "################\n"
                               "#H___________#1#\n"
                               "############_###\n"
                               "#.####_______###\n"
                               "################";

static void Enter(String maze);
static TShape BillboardAt(Integer frame, String file, Real x, Real y);
static TShape GhostIn(Integer frame);
static TShape BlockOver(Integer column, Integer row, Real above);
static void ExpectHeroInView(void);
static Boolean IsBrief(Integer frame);
static void ExpectArch(Integer column, Integer row);
static void ExpectHamstersView(Real yaw, String way);

Basic("Everything stands where the rules say", .runs = 2)
{
    Enter("########\n"
          "#H___.##\n"
          "########\n"
          "#1____.#\n"
          "########");
    Expect(BlockOver(6, 1, 0.2).kind != NoShape && BlockOver(0, 3, 0.2).kind != NoShape &&
               BlockOver(2, 1, 0.2).kind == NoShape && BlockOver(6, 3, 0.2).kind == NoShape,
           "the blocks do not match the maze's hedges. A block starts at its corner, half a cell "
           "before the column and the row.");
    TapAndWait(KeyRight, 0.4);
    GhostIn(Now());
    Expect(BillboardAt(Now(), "hamster.png", WatchedNow("hero x"), WatchedNow("hero y")).kind !=
               NoShape,
           "no billboard of hamster.png is at the hero's place. Does DrawHero give XOf and YOf as "
           "the first two numbers?");
}

Basic("The camera follows the hamster", .runs = 2)
{
    Enter(Corridor);
    Real start = EyeOf(Now()).x;
    TapAndWait(KeyRight, 3.5);
    Expect(EyeOf(Now()).x > start + 5, "the hamster has run far to the east, and the camera has "
                                       "stayed behind. Does PlaceCamera still move the view?");
    ExpectHeroInView();
}

Task(1, "A higher camera", .runs = 2)
{
    Enter(Corridor);
    TapAndWait(KeyRight, 3.5);
    Real height = EyeOf(Now()).z;
    Expect(height > 7.95, "the camera that follows is ", Round(height * 10) / 10.0,
           " cells high. Lift it to between 8 and 12: see the last line of WantedView.");
    Expect(height < 12.05, "the camera is ", Round(height), " cells high, which is over 12.");
    ExpectHeroInView();
}

Task(2, "Floating ghosts", .runs = 3)
{
    Enter("##########\n"
          "#H#1____.#\n"
          "##########");
    TapAndWait(KeyUp, 8.5);
    Real lowest = INFINITY, highest = -INFINITY, before = 0, way = 0, leap = 0;
    Integer first = FrameAt(0.5), turns = 0;
    for (Integer frame = first; frame <= Now(); frame++) {
        Real z = GhostIn(frame).z;
        if (frame > first && z != before) {
            if ((z - before) * way < 0) turns++;
            way = z - before;
            if (IsBrief(frame)) leap = Max(leap, Abs(way));
        }
        before = z;
        lowest = Min(lowest, z);
        highest = Max(highest, z);
    }
    if (highest == lowest)
        Fail("The ghosts stay at one height. Make z in DrawGhost change as time goes by.");
    if (lowest < 0.29) Fail("A ghost sinks into the ground: keep its z at 0.3 or more.");
    if (highest > 2.01) Fail("A ghost flies too high: keep its z at 2 or less.");
    if (highest - lowest < 0.19)
        Fail("The ghosts hardly move. Make the top at least 0.2 higher than the bottom.");
    if (turns < 3) Fail("A ghost should go up and down again and again, in 4 seconds or less.");
    if (turns > 50) Fail("The ghosts shake too fast to be floating. Slow them down.");
    if (leap > 0.7 * (highest - lowest))
        Fail("A ghost leaps between its top and its bottom. Let it float both ways, as sin does.");
}

Task(3, "Arches", .runs = 1)
{
    Enter("#########\n"
          "#H__.o_1#\n"
          "##=###_##\n"
          "#____=__#\n"
          "#########");
    ExpectArch(2, 2);
    ExpectArch(5, 3);
    for (Integer column = 3; column <= 7; column++)
        Expect(BlockOver(column, 1, 0.2).kind == NoShape,
               "a cell that is not a hole has a roof too. Only '=' should have one.");
}

Task(4, "Through the hamster's eyes", .runs = 2)
{
    Enter(Corridor);
    Tap(Key4);
    TapAndWait(KeyRight, 3);
    ExpectHamstersView(0, "east");
    for (Integer frame = FrameAt(1); frame <= Now(); frame++) {
        if (IsBrief(frame) && EyeOf(frame).x - EyeOf(frame - 1).x > 0.9)
            FailAt(frame, "the camera leaps a whole cell at a time. XOf and YOf give the hamster's "
                          "place between cells too.");
    }
    TapAndWait(KeyDown, 1.5);
    ExpectHamstersView(Pi / 2, "south");
    TapAndWait(KeyUp, 1.5);
    ExpectHamstersView(-Pi / 2, "north");
    TapAndWait(KeyLeft, 3);
    ExpectHamstersView(Pi, "west");
    TapAndWait(Key1, 1.5);
    Expect(EyeOf(Now()).z > 1.5, "key 1 does not bring back the camera that follows.");
    ExpectHeroInView();
}

// ---- Helpers ----

static const Real Slack = 0.25;

static void Enter(String maze)
{
    StartWith("maze.txt", maze);
    PlayFrames(1);
}

static TShape BillboardAt(Integer frame, String file, Real x, Real y)
{
    ForEachSprite (shape, frame, file) {
        if (shape.kind == Billboards && shape.visible && DistanceTo(shape, x, y) < Slack)
            return shape;
    }
    return (TShape){.kind = NoShape};
}

static TShape GhostIn(Integer frame)
{
    TShape ghost = BillboardAt(frame, "spooks.png", WatchedNumber(frame, "ghost x"),
                               WatchedNumber(frame, "ghost y"));
    if (ghost.kind == NoShape)
        FailAt(frame, "no billboard of spooks.png is over the ghost's place. Its x and y are the "
                      "ground, and must stay as XOf and YOf give them. Only z is the height.");
    return ghost;
}

static Real Underside(TShape block)
{
    return block.z - block.height / 2;
}

// The lowest block that is over the middle of a cell and reaches above the given height.
static TShape BlockOver(Integer column, Integer row, Real above)
{
    TShape lowest = {.kind = NoShape};
    ForEachShape (shape, Now(), Blocks) {
        Boolean covers = Abs(shape.x - column) < shape.width / 2 - 0.01 &&
                         Abs(shape.y - row) < shape.depth / 2 - 0.01;
        if (shape.visible && covers && shape.z + shape.height / 2 > above &&
            (lowest.kind == NoShape || Underside(shape) < Underside(lowest)))
            lowest = shape;
    }
    return lowest;
}

static void ExpectHeroInView(void)
{
    TEye eye = EyeOf(Now());
    Real x = WatchedNow("hero x") - eye.x;
    Real y = WatchedNow("hero y") - eye.y;
    Real z = 0.5 - eye.z;
    Real ahead = (x * cos(eye.yaw) + y * sin(eye.yaw)) * cos(eye.pitch) + z * sin(eye.pitch);
    Expect(eye.set && ahead > sqrt(x * x + y * y + z * z) * cos(eye.fieldOfView / 2),
           "the camera is not looking at the hamster. The last three numbers of LookAt are the "
           "place that it looks at.");
}

// A frame this short shows a small part of any smooth movement.
static Boolean IsBrief(Integer frame)
{
    return DtOf(frame) < 0.05;
}

static void ExpectArch(Integer column, Integer row)
{
    TShape arch = BlockOver(column, row, 0.2);
    Expect(arch.kind != NoShape, "no block is over the middle of the hole at column ", column,
           ", row ", row, ". In DrawCell, draw one where the letter is '='.");
    Expect(Underside(arch) > 0.99, "the block over a hole hangs too low for the hamster. The "
                                   "third number of DrawBlock is the z of its underside.");
    Expect(Underside(arch) < 2.01, "the block over a hole starts higher than 2 cells.");
    Expect(arch.height > 0.09, "the roof over a hole is too thin. The sixth number is its height.");
}

static void ExpectHamstersView(Real yaw, String way)
{
    TEye eye = EyeOf(Now());
    Expect(Distance(eye.x, eye.y, WatchedNow("hero x"), WatchedNow("hero y")) < 0.55,
           "the camera is not where the hamster is. After key 4, put it at the hero's x and y "
           "with LookFrom, in every frame.");
    Expect(eye.z > 0.19 && eye.z < 1.01, "the hamster's eyes should be from 0.2 to 1 high, not ",
           eye.z, ".");
    Expect(cos(eye.yaw - yaw) > 0.95, "the hamster faces ", way,
           ", and the camera looks another way. Yaw is an angle: each direction is Pi / 2 more.");
    Expect(Abs(eye.pitch) < 0.55, "the camera looks too far up or down. A pitch of 0 is level.");
}
