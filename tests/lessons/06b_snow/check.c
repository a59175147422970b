// Snow is random, so it is judged by what most flakes do. The columns are measured from the
// picture, and the weather report is held against them.

#include <pulka/check.h>

#include "snowfall.h"

static Integer FallingAtStart(Real fps);
static void ExpectScattered(void);
static void ExpectKeepsFalling(void);
static void ExpectLandingsAdd(void);
static void PlayUntilDeep(Real depth);
static void ExpectNoneSinks(void);
static void ExpectReport(Integer frame);
static void ExpectShovels(Real x, Boolean held);

Task(1, "Snow falls", .runs = 1)
{
    FallingAtStart(30);
    Real slow = Percentile(SpeedOfFlake, 50);
    Integer count = FallingAtStart(90);
    Real fast = Percentile(SpeedOfFlake, 50);
    Expect(count >= 95, "only ", count, count == 1 ? " flake is" : " flakes are",
           " seen to fall. There should be 100 or more, each in a place of its own. ",
           "Does every loop go through the whole array, and use [i]?");
    if (Abs(fast - slow) > 0.3 * fast)
        Fail("The snow falls at ", Round(slow), " pixels a second on a slow computer, and at ",
             Round(fast), " on a fast one. Is a flake's step speed * dt, and is its y a Real?");
    if (fast < 30 || fast > 230)
        Fail("The snow falls at ", Round(fast), " pixels a second. It should be 40 to 200.");
    ExpectScattered();
    ExpectKeepsFalling();
}

Task(2, "Near and far", .runs = 1)
{
    FallingAtStart(60);
    Integer jerky = 0, flickering = 0;
    for (Integer i = 0; i < flakeCount; i++) {
        jerky += flakes[i].fastest > 1.3 * flakes[i].slowest;
        flickering += flakes[i].largest > 1.3 * flakes[i].smallest;
    }
    Expect(Max(jerky, flickering) < flakeCount / 3, "the flakes change their ",
           jerky > flickering ? "speed" : "size",
           " from frame to frame. Each should keep its own. ",
           "Is it chosen once, and kept in the flake's record?");
    Real slowest = Percentile(SpeedOfFlake, 4), fastest = Percentile(SpeedOfFlake, 96);
    Expect(fastest > 1.6 * slowest, "nearly all the flakes fall at ", Round(slowest), " to ",
           Round(fastest), " pixels a second. The fastest should be twice as fast as the slowest, ",
           "or more. Does each move by a speed of its own?");
    Real smallest = Percentile(SizeOfFlake, 4), largest = Percentile(SizeOfFlake, 96);
    Expect(largest > 1.6 * smallest, "nearly all the flakes have a radius of ",
           Decimals(smallest, 1), " to ", Decimals(largest, 1), ". The largest should be twice as ",
           "large as the smallest, or more. Is each drawn with a size of its own?");
}

Task(3, "It piles up", .runs = 1)
{
    RestartAt(60);
    PlayFrames(1);
    Expect(PileIn(0).bare > 0 && ReadPosts((TShape[Columns]){0}) < Columns,
           "there is snow on the ground from the start. Every column should start at 0.");
    ExpectLandingsAdd();
    RestartAt(20);
    PlayUntilDeep(70);
    ExpectNoneSinks();
}

Task(4, "The weather report", .runs = 2, .fps = 20)
{
    Play(12);
    for (Integer frame = 1; frame < Now(); frame += 2) ExpectReport(frame);
}

Task(5, "A shovel", .runs = 1, .fps = 20)
{
    // In several places, since a flake that lands at once may lift the blade off the ground.
    for (Integer i = 0; i < 6; i++) MeetShovel(95 + 40 * i, i % 2 == 0);
    Restart();
    MoveMouse(215, ScreenHeight - 4);
    PlayUntilDeep(25);
    ExpectShovels(215, false);
    Hold(MouseLeft);
    const Real places[] = {215, 523, 3, 797, -45, 800, 860};
    for (Integer i = 0; i <= High(places); i++) ExpectShovels(places[i], true);

    // Whichever column is the highest, the report must notice that it has gone.
    TPile pile = PileIn(Now());
    for (Integer column = 0; column < Columns; column++)
        if (pile.depth[column] > pile.highest - 11) ExpectShovels(column * 20 + 15, true);
    Release(MouseLeft);
    PlayFrames(3);
    ExpectReport(Now() - 1);
    ExpectShovels(375, false);
}

// ---- Helpers ----

// Fills in `flakes` from the first moments of a fresh game. Gives the most that fell at once.
static Integer FallingAtStart(Real fps)
{
    RestartAt(fps);
    PlayFrames(8);
    Expect(CountVisible(Now(), Circles | Points) > 0, "there are no flakes on the screen. ",
           "Draw each as a point or a small circle, in a loop in Draw.");
    Integer count = FollowFlakes(0, Now());
    Expect(
        flakeCount > 0 && flakeCount >= count / 3,
        "no snow is falling steadily. Each flake, a point or a circle with a radius of up to 8, ",
        "should move a little way down in every frame. Are the places kept in global arrays ",
        "of Real, and chosen in Setup, not in Draw?");
    return count;
}

static void ExpectScattered(void)
{
    static const String names[] = {"top left", "top right", "bottom left", "bottom right"};
    Integer counts[4] = {0};
    Real left = ScreenWidth, right = 0;
    for (Integer i = 0; i < flakeCount; i++) {
        TDot dot = flakes[i].dot;
        counts[(dot.x > ScreenWidth / 2.0) + 2 * (dot.y > ScreenHeight / 2.0)]++;
        left = Min(left, dot.x);
        right = Max(right, dot.x);
    }
    for (Integer i = 0; i <= High(counts); i++)
        Expect(counts[i] > flakeCount / 25, "the ", names[i], " quarter of the screen has ",
               counts[i], " of the flakes. They should start all over it. ",
               "Does Setup give each a random x and a random y?");
    Expect(left < 150 && right > 650, "the snow falls only from x = ", Round(left), " to ",
           Round(right), ". It should fill the screen, which is 800 pixels wide.");
}

static void ExpectKeepsFalling(void)
{
    Real seconds = Min(650 / Percentile(SpeedOfFlake, 10), 18.0);
    RestartAt(20);
    PlayFrames(1);
    Integer before = flakeCount;
    Real places = SumOfX(0);
    Play(seconds);
    FollowFlakes(Now() - 2, Now());
    Integer inSight = 0;
    for (Integer i = 0; i < flakeCount; i++)
        inSight += flakes[i].dot.y > 0 && flakes[i].dot.y < ScreenHeight;
    Expect(inSight > before / 4, "the snow has run out: ", inSight, " flakes are left in the air. ",
           "Does a flake that reaches the bottom go back to the top?");
    Expect(Abs(SumOfX(Now()) - places) > 0.01, "the flakes still fall in the places where they ",
           "started. Does a flake get a new random x when it goes back to the top?");
}

// A game may draw before it moves, so the flake may vanish a frame sooner or later.
static void ExpectLandingsAdd(void)
{
    enum { Frames = 300 };
    static TLandings landings[Frames + 2];
    PlayFrames(Frames + 1);
    Integer landed = 0, grown = 0, stray = 0, firstStray = 0;
    for (Integer frame = 2; frame <= Now(); frame++) landings[frame] = LandingsIn(frame);
    TPile first = PileIn(3), before = first;
    for (Integer frame = 4; frame < Now(); frame++) {
        TPile pile = PileIn(frame);
        landed += landings[frame].count;
        for (Integer i = 0; i < Columns; i++) {
            if (pile.depth[i] < before.depth[i] + 0.01) continue;
            grown++;
            if (landings[frame - 1].near[i] || landings[frame].near[i] ||
                landings[frame + 1].near[i])
                continue;
            if (stray++ == 0) firstStray = frame;
        }
        before = pile;
    }
    Expect(grown > 0, "no snow lies on the ground. It should be rectangles 20 pixels wide, at ",
           "x = 0, 20, 40 and so on, that stand on the bottom edge and grow upwards. ",
           "Is a column's top at ScreenHeight minus its depth?");
    if (stray > grown * 0.3)
        FailAt(firstStray, "a column grows though no flake has just landed on it and gone back ",
               "to the top. Is its number worked out from the flake's x, before the flake gets ",
               "a new x?");
    Real gain = (before.total - first.total) / Max(landed, 1);
    Expect(gain < 7.5, "a flake adds about ", Round(gain),
           " pixels to its column. It should add 1 to 5.");
}

// Or for as long as the thinnest snow that the rules allow needs to show that it grows.
static void PlayUntilDeep(Real depth)
{
    Play(5);
    Real early = PileIn(Now()).total;
    while (PileIn(Now()).total < depth * Columns && TimeOf(Now()) < 200) Play(2);
    Real total = PileIn(Now()).total;
    Expect(total >= depth * Columns || (total > 3 * early && total > 10 * Columns),
           "the snow is only ", Round(total / Columns), " pixels deep on average. ",
           "Every flake should add 1 to 5 pixels. Is it added with +=, to a global array?");
}

static void ExpectNoneSinks(void)
{
    Integer sunk = 0;
    for (Integer i = 0; i < 10; i++) {
        PlayFrames(4);
        FollowFlakes(Now() - 2, Now());
        TPile pile = PileIn(Now());
        for (Integer k = 0; k < flakeCount; k++) {
            TDot dot = flakes[k].dot;
            Integer column = Floor(dot.x / ColumnWidth);
            if (column < 0 || column >= Columns) continue;
            Real depth = Min(pile.depth[Max(column - 1, 0)], pile.depth[column]);
            depth = Min(depth, pile.depth[Min(column + 1, Columns - 1)]);
            sunk += dot.y > ScreenHeight - depth + 22 && dot.y < ScreenHeight;
        }
    }
    Expect(sunk < 4, "flakes fall on through the snow, down to the bottom edge. ",
           "A flake should land when it reaches the top of its column.");
}

// A number may be a frame ahead of the picture, or behind it, and may be rounded.
static void ExpectReport(Integer frame)
{
    static const struct {
        String word, truth, guess;
    } lines[] = {
        {"Total", "the depths add up to ",
         "Does the sum start at 0 in every frame, and does the loop visit all 40 columns?"},
        {"Highest", "the highest column is ",
         "Does the search start afresh in every frame, and keep a depth only if it is larger?"},
        {"Bare", "the number of columns with no snow is ",
         "Does the count start at 0 in every frame, and does the loop visit all 40 columns?"},
    };
    TPile piles[] = {PileIn(frame - 1), PileIn(frame), PileIn(frame + 1)};
    for (Integer i = 0; i <= High(lines); i++) {
        Real shown = NumberAfter(frame, lines[i].word), truths[3];
        if (isnan(shown))
            FailAt(frame, "the screen does not say \"", lines[i].word, "\" with a number after ",
                   "it. Write the two with one WriteAt.");
        Boolean right = false;
        for (Integer k = 0; k <= High(piles); k++) {
            truths[k] = (Real[]){piles[k].total, piles[k].highest, piles[k].bare}[i];
            right |= Abs(shown - truths[k]) < (truths[k] == Round(truths[k]) ? 0.99 : 1.01);
        }
        if (right) continue;
        String around = Joined(" (", truths[0], " a frame earlier and ", truths[2],
                               " a frame later, and either would do too)");
        FailAt(frame, "the screen says \"", lines[i].word, " ", shown, "\", but in the picture ",
               lines[i].truth, truths[1], truths[0] == truths[2] ? "" : around, ". ",
               lines[i].guess);
    }
}

// Fresh flakes may land at once, so a cleared column need not be quite bare.
static void ExpectShovels(Real x, Boolean held)
{
    MoveMouse(x, ScreenHeight - 4);
    TPile before = PileIn(Now());
    PlayFrames(4);
    TPile after = PileIn(Now()), sooner = PileIn(Now() - 2);
    Integer under = Floor(x / ColumnWidth);
    if (held && under >= 0 && under < Columns)
        Expect(Min(after.depth[under], sooner.depth[under]) <= 10, "the left button is held at ",
               "x = ", x, ", and the column there is still ", Round(after.depth[under]),
               " pixels deep. Is the test KeyDown(MouseLeft), and does it reach columns 0 and 39?");
    TPile settled = PileIn(Now() - 3); // a game that draws first shows its last dig a frame late
    for (Integer i = 0; i < Columns; i++) {
        Boolean lost = after.depth[i] < Min(before.depth[i], settled.depth[i]) - 0.01;
        if (!lost || (held && Abs(i - Clamp(under, 0, Columns - 1)) <= 2)) continue;
        FailAt(Now(), "column ", i, " has lost snow, though ",
               held ? Joined("the mouse is at x = ", x, ". Only the columns under it should.")
                    : "no button is held. Is the digging inside an if?");
    }
    Expect(held || after.depth[under] > 0 || before.depth[under] == 0,
           "the column under the mouse has lost its snow, though no button is held. ",
           "Is the digging inside an if?");
}
