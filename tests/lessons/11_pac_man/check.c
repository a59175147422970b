// Places are in cells, as the lesson's Watch lines give them. Most mazes here have a walled-in
// pellet, so that the game is not won, and some have a walled-in ghost, which can only think.

#include <pulka/check.h>
#include <string.h>

static const Real Slack = 0.05; // cells

static void Enter(String maze, TKey arrow);
static Boolean InMode(Integer frame, String mode);
static Boolean AimsAt(Integer frame, Integer column, Integer row);
static Boolean AwaitWords(String words, Real seconds);
static Boolean LifeLost(Integer frame);
static void ExpectTarget(String name, String maze, Integer column, Integer row);
static void ExpectToGoRight(String cause);
static Integer JudgeFeast(Integer start, String advice);
static Integer EatPower(TKey arrow);
static Integer AwaitPoints(Real seconds);
static void EatPelletBetweenGhosts(void);
static void EatTheTwin(void);
static void WaitForScatter(void);
static void HideInHole(void);
static void ChaseGhostToHole(void);

Basic("Eating every pellet wins, tunnel and all", .runs = 3)
{
    Enter("#######\n"
          ".H#1#..\n"
          "#######",
          KeyLeft);
    Expect(CountSprites(Now(), "hamster.png") > 0 && CountSprites(Now(), "spooks.png") > 0,
           "I cannot see both hamster.png and spooks.png. Does Draw still draw everybody?");
    Expect(AwaitWords("you win", 4),
           "there is no \"You win\", though the last pellets lay just "
           "beyond the tunnel. Does Next wrap round, and does Eat count?");
    Expect(WatchedNow("score") > 0, "the pellets gave no points. Does Eat add to the score?");
}

Basic("Losing every life ends the game, and Space starts a new one", .runs = 2)
{
    Enter("#######\n"
          "#H_1#.#\n"
          "#######",
          KeyUp);
    Real lives = WatchedNumber(0, "lives");
    Expect(AwaitWords("game over", 5 * lives), "a ghost keeps catching the hero, yet there is no "
                                               "\"Game over\". Does a touch cost a life?");
    Press(KeySpace);
    Expect(!Shows(Now(), "game over") && WatchedNow("lives") == lives,
           "Space has not started a new game with all its lives. Does NewGame set them?");
}

Basic("Each ghost has a target of its own", .runs = 1, .fps = 60)
{
    ExpectTarget("Hunter", "############\n#H_____#1#o#\n############", 2, 1);
    ExpectTarget("Trapper", "############\n#H____2#_#o#\n############", 6, 1);
    ExpectTarget("Twin", "############\n#H_____#3#o#\n############", 9, 1);
    ExpectTarget("Guard", "############\n#H______o#4#\n############", 8, 1);
}

Basic("The Hunter takes the shortest way", .runs = 3)
{
    Enter("#########\n"
          "#H#__1__#\n"
          "#_#####_#\n"
          "#_______#\n"
          "####.####",
          KeyUp);
    ExpectToGoRight("the Hunter has not set off along the only way to the hero. Does it step to "
                    "the smallest number of the distance map?");
    Play(7);
    Expect(LifeLost(Now()), "the Hunter has not found the hero. Does the flood reach every cell?");
}

Task(1, "Stronger strawberries", .runs = 2)
{
    const Real shortest = 10, longest = 15, slack = 0.25; // seconds
    Enter("########\n"
          "#Ho#1#.#\n"
          "########",
          KeyRight);
    Play(longest + 2);
    Real fled = 0;
    for (Integer frame = 0; frame <= Now(); frame++)
        if (InMode(frame, "flee")) fled += DtOf(frame);
    if (fled < shortest - slack)
        Fail("The ghosts flee for ", Decimals(fled, 1), " seconds. Let the power last from ",
             shortest, " to ", longest, ".");
    if (fled > longest + slack) Fail("The ghosts flee for over ", longest, " seconds: too long.");
}

Task(2, "A feast of ghosts", .runs = 2)
{
    const Integer end = 1; // the column where the hero stops, above the second power pellet
    Enter("#####################\n"
          "#___________1111__oH#\n"
          "#o###################\n"
          "###################.#",
          KeyUp);
    Integer first = EatPower(KeyLeft);
    while (WatchedNow("hero x") > end + Slack && TimeOf(Now()) < 10) Play(0.1);
    Play(1); // a ghost may have slipped round the corner, and has to come back
    Integer eaten = JudgeFeast(first, "Double the prize after each ghost, starting from 200.");
    Expect(eaten == 4, "the hero has run through four fleeing ghosts, but was paid for ", eaten,
           ".");

    // As soon as the nearest ghost is up again, scare it and run back along the path.
    while (!InMode(Now(), "chase") && !InMode(Now(), "scatter") && TimeOf(Now()) < 20) Play(0.1);
    Integer second = EatPower(KeyDown);
    TapAndWait(KeyUp, 0.1);
    Tap(KeyRight);
    AwaitPoints(8);
    eaten = JudgeFeast(second, "Every power pellet should set the prize back to 200.");
    Expect(eaten > 0, "a ghost gave no points after the second power pellet.");
    if (RunNumber() == 0) EatPelletBetweenGhosts();
}

Task(3, "The Twin pounces", .runs = 3)
{
    const Integer near = 6;
    const Integer reflection = 11; // the column; the hero stands in column 1
    Enter("#############\n"
          "#H__________#\n"
          "###########_#\n"
          "#.####3_____#\n"
          "#############",
          KeyUp);
    Play(9.5);
    for (Integer frame = 1; frame <= Now() && !LifeLost(frame); frame++) {
        Boolean behindHedge = WatchedNumber(frame, "ghost y") > 1 + Slack;
        Real gap = WatchedNumber(frame, "ghost x") - 1;
        if (behindHedge && !AimsAt(frame, reflection, 1))
            FailAt(frame, "the Twin has left the reflection, though a hedge makes its way to the "
                          "hero long. Count the steps on a map that is measured from the hero.");
        if (behindHedge) continue;
        if (gap > near + 1 + Slack && !AimsAt(frame, reflection, 1))
            FailAt(frame, "the Twin is still ", Floor(gap),
                   " steps or more away, and should be "
                   "heading for the reflection. It pounces from ",
                   near, " steps or fewer.");
        if (gap < near - Slack && !AimsAt(frame, 1, 1))
            FailAt(frame, "the Twin is within ", near,
                   " steps of the hero and takes no notice. "
                   "In TargetOf, give it the hero's cell when it is so near.");
    }
    Expect(LifeLost(Now()), "the Twin has not reached the hero at the end of the only path.");
    EatTheTwin();
    if (RunNumber() == 0) WaitForScatter();
}

Task(4, "Holes for hamsters only", .runs = 3)
{
    HideInHole();
    ChaseGhostToHole();
    Enter("#########\n"
          "#H=__1__#\n"
          "#_#####_#\n"
          "#_______#\n"
          "####.####",
          KeyUp);
    ExpectToGoRight("the Hunter is lured towards a hole that it cannot use, and does not take the "
                    "way round. Does the flood in MeasureFrom still run through holes?");
}

// ---- Helpers ----

static void Enter(String maze, TKey arrow)
{
    Restart();
    UseFile("maze.txt", maze);
    Hold(arrow);
    PlayFrames(2);
    Release(arrow);
}

static Boolean InMode(Integer frame, String mode)
{
    return strcmp(WatchedText(frame, "ghost mode"), mode) == 0;
}

static Boolean AimsAt(Integer frame, Integer column, Integer row)
{
    return Round(WatchedNumber(frame, "target x")) == column &&
           Round(WatchedNumber(frame, "target y")) == row;
}

static Boolean AwaitWords(String words, Real seconds)
{
    Real giveUp = TimeOf(Now()) + seconds;
    while (!Shows(Now(), words) && TimeOf(Now()) < giveUp) {
        Tap(KeyUp); // each new life waits for an arrow
        Play(0.5);
    }
    return Shows(Now(), words);
}

static Boolean LifeLost(Integer frame)
{
    return WatchedNumber(frame, "lives") < WatchedNumber(0, "lives");
}

static void ExpectTarget(String name, String maze, Integer column, Integer row)
{
    Enter(maze, KeyRight);
    PlayFrames(1);
    // The hero is on its way to column 2 or 3, so a target may be one cell off.
    Expect(Distance(WatchedNow("target x"), WatchedNow("target y"), column, row) <= 1, "the ", name,
           " aims at column ", WatchedNow("target x"), ", row ", WatchedNow("target y"),
           ", not at column ", column, ", row ", row,
           ". Compare TargetOf with the table in the README.");
}

// Fails if the ghost, which starts in the top row, sets off to the left.
static void ExpectToGoRight(String cause)
{
    Real start = WatchedNumber(0, "ghost x");
    Play(0.3);
    Expect(WatchedNow("ghost x") > start, cause);
}

// The points for the first so many ghosts of a feast: 200, 600, 1400, 3000.
static Integer FeastPoints(Integer ghosts)
{
    return 200 * (Round(pow(2, ghosts)) - 1);
}

// Judges the points since the frame in which a power pellet was eaten; gives the ghosts eaten.
// Several may be eaten in one frame, so it is the total that is compared.
static Integer JudgeFeast(Integer start, String advice)
{
    Integer eaten = 0;
    for (Integer frame = start; frame <= Now() && eaten < 4; frame++) {
        Integer points = Round(WatchedNumber(frame, "score") - WatchedNumber(start, "score"));
        Integer before = eaten;
        while (eaten < 4 && FeastPoints(eaten) < points) eaten++;
        if (points != FeastPoints(eaten))
            FailAt(frame, "ghost number ", before + 1, " after this power pellet gave ",
                   points - FeastPoints(before), " points, and should give ",
                   FeastPoints(before + 1) - FeastPoints(before), ". ", advice);
    }
    return eaten;
}

// Presses an arrow that leads to a power pellet; gives the frame in which it is eaten.
static Integer EatPower(TKey arrow)
{
    Real score = WatchedNow("score");
    Real giveUp = TimeOf(Now()) + 2;
    Tap(arrow);
    while (WatchedNow("score") == score && TimeOf(Now()) < giveUp) PlayFrames(1);
    Expect(WatchedNow("score") > score, "the hero has not eaten the power pellet next to it.");
    return Now();
}

// Plays on until the score has grown, or for so many seconds; gives the gain.
static Integer AwaitPoints(Real seconds)
{
    Real score = WatchedNow("score");
    Real giveUp = TimeOf(Now()) + seconds;
    while (WatchedNow("score") == score && TimeOf(Now()) < giveUp) Play(0.1);
    return Round(WatchedNow("score") - score);
}

static void EatPelletBetweenGhosts(void)
{
    const Integer pellet = 6; // the column
    Enter("#####################\n"
          "#1__oH.____1________#\n"
          "#####################\n"
          "###################.#",
          KeyLeft);
    EatPower(KeyLeft);
    AwaitPoints(3);
    Tap(KeyRight);
    while (WatchedNow("hero x") < pellet + Slack && TimeOf(Now()) < 5) Play(0.1);
    Integer prize = AwaitPoints(4);
    Expect(prize == 400,
           "the hero ate a ghost, a plain pellet and then a second ghost, which gave ", prize,
           " points and should give 400. Only a power pellet sets the prize back.");
}

static void EatTheTwin(void)
{
    const Integer home = 6; // the column
    Enter("##############\n"
          "#Ho___3____#.#\n"
          "##############",
          KeyRight);
    Play(5);
    Integer frame = 0;
    while (frame < Now() && !InMode(frame, "rest")) frame++;
    Expect(
        InMode(frame, "rest") && AimsAt(frame, home, 1),
        "the Twin has been eaten, but does not head for home. Let it pounce only while it chases.");
}

// The Twin circles round the reflection until it scatters. The way to its corner passes the hero.
static void WaitForScatter(void)
{
    RestartAt(15);
    UseFile("maze.txt", "###############\n"
                        "#_H_________3_#\n"
                        "#_##########__#\n"
                        "#######.#######");
    Tap(KeyUp);
    do Play(1);
    while (!InMode(Now(), "scatter") && TimeOf(Now()) < 30);
    Play(5);
    for (Integer frame = 0; frame <= Now(); frame++) {
        if (InMode(frame, "scatter") && AimsAt(frame, 2, 1))
            FailAt(frame, "the Twin pounces while it should scatter to its corner. Let it pounce "
                          "only while it chases.");
    }
}

static void HideInHole(void)
{
    Enter("#####\n"
          "#H=##\n"
          "##_##\n"
          "##_##\n"
          "##_##\n"
          "##1#.",
          KeyRight);
    Play(3);
    for (Integer frame = 0; frame <= Now(); frame++) {
        if (WatchedNumber(frame, "ghost y") < 2 - Slack)
            FailAt(frame,
                   "a ghost follows the hamster into a hole. Let ChooseStep treat '=' as a wall.");
    }
    Expect(WatchedNow("hero x") > 2 - Slack,
           "the hamster cannot get into the hole either. Only ghosts should be kept out.");
}

static void ChaseGhostToHole(void)
{
    const Integer lastCell = 6; // the column before the hole
    Enter("############\n"
          "#Ho___1=_#.#\n"
          "############",
          KeyRight);
    Play(2);
    for (Integer frame = 0; frame <= Now(); frame++) {
        if (WatchedNumber(frame, "ghost x") > lastCell + Slack)
            FailAt(frame, "a ghost escapes through a hole. It should be too small in every mode.");
    }
}
