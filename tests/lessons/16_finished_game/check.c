// Each check brings a small room of its own. A bar is any rectangle that keeps its left end.

#include <pulka/check.h>
#include <stdio.h>
#include <string.h>

enum { Cell = 32 };

static const String Legend = "[legend]\n# = Ground\nH = Hero\no = Coin\n^ = Thorns\n+ = Heart\n"
                             "F = Flag\n[instances]\n";
static const String Pit = "H\no\n.\n.\n.\n";
static const String Goal = "H\n.\n.\nF\n#\n";

static void Start(String rows);
static void StartOnRoad(Integer cells);
static TShape Hero(Integer frame);
static Integer RunTo(Real x);
static Real Health(Integer frame);
static void PlayUntil(String words);
static Boolean HasBar(Integer frame, TShape bar, Real width, Real slack);
static TShape BarThatScales(Integer frame, Integer other, Real part, Real tolerance);
static Real OutlineRound(Integer frame, TShape bar);

Basic("A title screen, then music and a camera that follows", .runs = 1, .fps = 20)
{
    UseFile("hills.room", Joined(Legend, Pit));
    Play(5);
    Expect(Shows(Now(), "Enter") && !Shows(Now(), "Game over"),
           "the game should wait on a title screen that says to press Enter.");
    StartOnRoad(40);
    Expect(MusicOf(Now()).file[0] != '\0', "there should be music during the game.");
    Expect(Hero(RunTo(35 * Cell)).visible, "the hero has run off the screen. Point the camera.");
}

Basic("The health bar shows a proportion", .runs = 1, .fps = 20)
{
    Start("H\n.\n.\n^\n#\n");
    Integer well = Now();
    while (Health(Now()) == Health(well) && TimeOf(Now()) < 3) PlayFrames(1);
    Expect(Health(Now()) < Health(well), "thorns should take some health.");
    Play(0.5);
    Real part = Health(Now()) / Health(well);
    Expect(BarThatScales(well, Now(), part, 0.04).kind != NoShape, "the hero has ",
           Round(100 * part), "% of his health, but no health bar has shrunk to match.");
}

Basic("The score outlives a room, and the best one is saved", .runs = 1, .fps = 20)
{
    UseSavedValue("best score", 1);
    Start(Pit);
    while (isnan(SavedBy(Now(), "best score")) && TimeOf(Now()) < 3) PlayFrames(1);
    Real oneCoin = SavedBy(Now(), "best score");
    Expect(oneCoin > 1, "a new best score should be saved at once, as \"best score\".");
    PlayUntil("Game over");
    Expect(SavedBy(Now(), "best score") > oneCoin, "the hero took a coin in each of his lives, ",
           "but scored for only one. The score should live on when the room restarts.");
    Restart();
    UseSavedValue("best score", 98765);
    Start(Goal);
    PlayUntil("You win");
    Expect(ShowsNumber(0, 98765) && !(SavedBy(Now(), "best score") < 98765),
           "the saved best score should be on the title screen, and stay until it is beaten.");
}

Task(1, "Name your game", .runs = 1)
{
    UseFile("hills.room", Joined(Legend, Goal));
    Play(0.5);
    String name = TitleOf(Now());
    Expect(name[strspn(name, " ")] != '\0' && strcmp(name, "Fox Trot") != 0,
           "the game is still called Fox Trot, or nothing. Give Name a name of your own.");
    Expect(Shows(Now(), name), "the bar above the game says \"", name, "\", but the title screen ",
           "does not. Use Name for both.");
}

// The hero drops onto thorns, and runs off them towards two hearts.
Task(2, "Healing hearts", .runs = 1, .fps = 30)
{
    const Real gain = 25;
    Start("H..............\n...............\n^....+...+.+...\n###############\n");
    Real full = Health(Now());
    while (Health(Now()) == full && TimeOf(Now()) < 3) PlayFrames(1);
    Real hurt = Health(RunTo(3 * Cell));
    Integer between = RunTo(7 * Cell);
    Real healed = Health(between);
    Expect(healed > hurt, "the hurt hero runs through a heart, and gains nothing. Add a Collision ",
           "event for Hero and Heart.");
    Expect(Abs(healed - Min(hurt + gain, full)) < 0.5, "the heart gave ", Round(healed - hurt),
           " health. It should give ", gain, ", once, and then vanish.");
    TShape heart = NearestSprite(between, "heart.png", 5.5 * Cell, 2.5 * Cell);
    Expect(heart.kind == NoShape || DistanceTo(heart, 5.5 * Cell, 2.5 * Cell) > 10,
           "the heart is still there. It should heal once, and then vanish.");
    Real last = Health(RunTo(13 * Cell));
    Expect(last <= full, "the hero has ", Round(last), " health, which is more than full.");
    Expect(last > Min(healed + 2 * gain, full) - 0.5, "the next hearts should heal him too.");
}

Task(3, "How far to go", .runs = 1, .fps = 20)
{
    const Integer wide = 50, narrow = 30; // cells
    const Real tolerance = 0.08;          // leaves room to measure from the start to the flag
    StartOnRoad(wide);
    Integer early = RunTo(0.3 * wide * Cell);
    Integer late = RunTo(0.9 * wide * Cell);
    TShape bar = BarThatScales(late, early, 0.3 / 0.9, tolerance);
    Expect(bar.kind != NoShape, "I see no bar that stays in its place on the screen and grows as ",
           "the hero crosses the room. In DrawHud, draw one for his x divided by RoomWidth().");
    Real outline = OutlineRound(late, bar);
    StartOnRoad(narrow);
    Expect(HasBar(RunTo(0.6 * narrow * Cell), bar, bar.width * 0.6 / 0.9, bar.width * tolerance),
           "in a shorter room the bar shows the wrong part of the way. Is it the hero's own x, "
           "not the camera's, and is that divided by RoomWidth()?");
    Expect(bar.width > 0.75 * outline, "the bar grows too slowly, and is far from full at the "
                                       "right edge. Multiply by its whole width.");
    Hold(KeyLeft);
    while (Hero(Now()).x > 0.35 * narrow * Cell && TimeOf(Now()) < 30) Play(0.25);
    Real part = Hero(Now()).x / (narrow * Cell);
    Expect(HasBar(Now(), bar, bar.width * part / 0.9, bar.width * tolerance),
           "the hero has run back, but the bar has not shrunk to match. Show where he is now.");
}

Task(4, "Count the wins", .runs = 1, .fps = 20)
{
    UseSavedValue("wins", 41);
    UseFile("last.room", Joined(Legend, Goal));
    UseFile("hills.room", Joined("next: last.room\n", Legend, Goal));
    Play(0.5);
    Expect(ShowsNumber(Now(), 41), "I saved 41 as \"wins\", but the title screen does not show ",
           "it. Read it with LoadValue, and write it in DrawTitle.");
    for (Integer wins = 42; wins <= 43; wins++) {
        Press(KeyEnter);
        PlayUntil("You win");
        Play(0.3);
        Expect(SavedBy(Now(), "wins") == wins, "after this win the saved \"wins\" should be ", wins,
               ". Add 1 and call SaveValue once, at the last flag only.");
        Press(KeyEnter);
        Expect(ShowsNumber(Now(), wins), "the title screen should now show ", wins, " wins.");
    }
    Restart();
    UseSavedValue("wins", 41);
    Start(Pit);
    PlayUntil("Game over");
    Real saved = SavedBy(Now(), "wins");
    Expect(isnan(saved) || saved == 41, "a lost game has changed the number of wins.");
}

// ---- Helpers ----

static void Start(String rows)
{
    StartWith("hills.room", Joined(Legend, rows));
    Press(KeyEnter);
}

static void StartOnRoad(Integer cells)
{
    const String air = "............................................................";
    const String ground = "############################################################";
    char rows[200];
    snprintf(rows, sizeof rows, ".H%.*s\n%.*s\n", cells - 2, air, cells, ground);
    Start(rows);
}

// The room is drawn before the HUD, so the first solid fox is no icon.
static TShape Hero(Integer frame)
{
    ForEachSprite (shape, frame, "fox_run.png")
        if (shape.opacity > 0.9) return shape;
    FailAt(frame, "I cannot see the hero. Draw him with fox_run.png, and keep the camera on him.");
}

// Gives the first frame in which he is that far to the right.
static Integer RunTo(Real x)
{
    Integer frame = Now();
    Hold(KeyRight);
    while (Hero(Now()).x < x && TimeOf(Now()) < 30) Play(0.25);
    Release(KeyRight);
    Expect(Hero(Now()).x >= x, "the hero should run while the right arrow is held.");
    while (Hero(frame).x < x) frame++;
    return frame;
}

static Real Health(Integer frame)
{
    return WatchedNumber(frame, "health");
}

static void PlayUntil(String words)
{
    Expect(PlayUntilShown(words, 0.5, 30), "by now the screen should say \"", words, "\".");
}

// ---- Bars ----

static Boolean IsBar(TShape shape)
{
    return shape.visible && !shape.outline;
}

// Whether the frame has that bar, begun at the same place on the screen and about so wide.
static Boolean HasBar(Integer frame, TShape bar, Real width, Real slack)
{
    ForEachShape (shape, frame, Rectangles) {
        Real moved = Distance(shape.screenX - shape.width / 2, shape.screenY,
                              bar.screenX - bar.width / 2, bar.screenY);
        if (IsBar(shape) && moved < 2 && Abs(shape.width - width) <= slack) return true;
    }
    return false;
}

// The bar of one frame that has `part` of its width in another; NoShape if there is none.
static TShape BarThatScales(Integer frame, Integer other, Real part, Real tolerance)
{
    ForEachShape (bar, frame, Rectangles)
        if (IsBar(bar) && HasBar(other, bar, bar.width * part, bar.width * tolerance)) return bar;
    return (TShape){.kind = NoShape};
}

// The width of the outline that the bar lies in; 0 if it has none.
static Real OutlineRound(Integer frame, TShape bar)
{
    ForEachShape (box, frame, Rectangles) {
        Real moved = Distance(box.screenX - box.width / 2, box.screenY, bar.screenX - bar.width / 2,
                              bar.screenY);
        if (box.outline && moved < 2 && Abs(box.height - bar.height) < 2) return box.width;
    }
    return 0;
}
