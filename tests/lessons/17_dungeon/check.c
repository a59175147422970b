// Each check brings a corridor of its own. Whether the way was open shows by "You win" at its end.

#include <pulka/check.h>
#include <string.h>

static void Enter(String rows);
static void Walk(String steps);
static Boolean WinsBy(String steps);
static Boolean Wins(String rows, String steps);
static Integer Lives(void);
static void ShootAt(char letter, String picture);
static void ExpectAnyNumberOfPlates(void);
static void ExpectDoorsToStay(void);

Basic("Keys open doors, and gems open the stairs", .runs = 1, .fps = 20)
{
    Expect(Wins("#Hk*DE#", "RRRR"), "the hero should take the key and the gem, open the door and "
                                    "go down the last stairs, and there is no \"You win\".");
    Expect(!Wins("#HkDDE#", "RRRR"), "one key has opened two doors. A door should use it up.");
    Expect(!Wins("#*HE#", "R"), "the stairs work while there is still a gem to take.");
}

Basic("Boulders, dynamite and teleports clear the way", .runs = 2)
{
    Expect(!Wins("#HuE#", "RR"), "the hero walks over a hole. It should be an Obstacle.");
    Expect(Wins("#HOuE#", "RRR"), "a boulder that is pushed into a hole should fill it.");
    Enter("#H!..x%E#");
    Walk("R");
    Play(1);
    Expect(WinsBy("RRRRR"), "the detonator should blow up the dynamite and the cracked wall.");
    Expect(Wins("#b#Ha#aE#b#", "RR"), "a teleport should lead to the one with the same letter.");
}

Basic("Dangers cost lives, and R starts the level again", .runs = 1, .fps = 15)
{
    const String rooms[] = {"#H.1#", "#H.4#", "#>.H#", "#Hw#"};
    for (Integer i = 0; i <= High(rooms); i++) {
        Enter(rooms[i]);
        Integer before = Lives();
        Walk("R");
        while (Lives() == before && TimeOf(Now()) < 8) Play(1);
        Expect(Lives() < before, "the hero comes to no harm in the room ", rooms[i],
               ". Every Danger should cost a life.");
    }
    Enter("#EuOHO.#");
    Walk("R");
    TapAndWait(KeyR, 0.2);
    Expect(WinsBy("LLL"), "R should put the hero back at the start of the level.");
}

Task(1, "Lazy cannons", .runs = 2)
{
    Enter("#>...#H#");
    Play(11);
    Real lastShot = 0;
    Integer shots = 0;
    for (Integer frame = 1; frame <= Now(); frame++) {
        if (CountSprites(frame, "bullet.png") == 0) continue;
        if (CountSprites(frame - 1, "bullet.png") > 0) continue;
        Real pause = TimeOf(frame) - lastShot;
        if (shots > 0 && Abs(pause - 3) > 0.2)
            FailAt(frame, "the cannon fires again after ", Decimals(pause, 1),
                   " seconds. Let it take 3 to reload.");
        lastShot = TimeOf(frame);
        shots++;
    }
    if (shots < 3) Fail("I counted ", shots, " shots in 11 seconds. There should be one every 3.");
}

Task(2, "Friendly fire", .runs = 1, .fps = 30)
{
    ShootAt('1', "beetle.png");
    ShootAt('2', "slime.png");
    ShootAt('3', "bat.png");
    ShootAt('4', "skeleton.png");
}

Task(3, "A change of heart", .runs = 1, .fps = 30)
{
    const Integer most = 5;
    Enter("#H$k*++++w#*#");
    Integer expected = Lives();
    Walk("RRR");
    Expect(Lives() == expected, "a coin, a key or a gem has changed the lives. Only a Heart may.");
    for (Integer heart = 0; heart < 4; heart++) {
        Walk("R");
        expected = Min(expected + 1, most);
        Expect(Lives() >= expected, "the hero has taken a heart, and has ", Lives(), " lives. ",
               "Let a heart give him one more, up to ", most, ".");
        Expect(Lives() <= most, "the hero has ", Lives(), " lives. Stop at MaxLives, which is 5.");
        Expect(Lives() == expected, "one heart has given more than one life.");
    }
    Walk("R");
    while (Lives() == most && TimeOf(Now()) < 10) Play(0.5);
    Expect(Lives() < most, "the spikes have hurt the hero, and he still shows ", most,
           " lives. Keep lives itself within MaxLives, not only the number on the screen.");
}

Task(4, "Plates and gates", .runs = 2, .fps = 20)
{
    const String vault = "#_OHO_#\n"
                         "###G###\n"
                         "###G###\n"
                         "###E###";
    const String roomy = "#._OHO_#\n"
                         "####G###\n"
                         "####E###";
    Boolean leftFirst = RunNumber() == 0;
    Expect(!Wins(vault, "DDD"), "the gates are open before any boulder is on a plate.");
    Expect(!WinsBy(leftFirst ? "LRDDD" : "RLDDD"),
           "the gates open with only one of two plates covered. Ask about every plate.");
    Walk(leftFirst ? "RL" : "LR");
    Play(1);
    Expect(WinsBy("DDD"), "there is a boulder on every plate, and a gate still bars the way. ",
           "That is the moment to destroy all the gates.");
    Expect(!Wins(roomy, "LLRRRLDD"), "the gate opens although one boulder has rolled on past its ",
           "plate. Look at where the boulders are now, not where they have been.");
    if (leftFirst)
        ExpectAnyNumberOfPlates();
    else
        ExpectDoorsToStay();
}

// ---- Helpers ----

enum { Cell = 32, Levels = 6 };

static const String Legend = "[legend]\n"
                             "# = Wall\nH = Hero\nE = Stairs\n= = Rug\n"
                             "* = Gem\n$ = Coin\n+ = Heart\nk = Key\nD = Door\n"
                             "O = Boulder\nu = Hole\n_ = Plate\nG = Gate\n"
                             "% = CrackedWall\nx = Dynamite\n! = Detonator\n"
                             "w = Spikes\n> = Cannon\na = Teleport\nb = Teleport\n"
                             "1 = Beetle\n2 = Slime\n3 = Bat\n4 = Skeleton\n";

// Starts a fresh game in that room, whichever level the learner has chosen to begin with.
static void Enter(String rows)
{
    char wall[] = "####################"; // goes above and below, to keep the enemies in
    wall[strcspn(rows, "\n")] = '\0';
    String room = Joined(Legend, "[instances]\n", wall, "\n", rows, "\n", wall, "\n");
    Restart();
    for (Integer level = 1; level <= Levels; level++)
        UseFile(Joined("level", level, ".room"), room);
    PlayFrames(1);
}

// A step for each letter: Left, Right or Down.
static void Walk(String steps)
{
    for (Integer i = 0; steps[i] != '\0'; i++)
        TapAndWait(steps[i] == 'L' ? KeyLeft : steps[i] == 'R' ? KeyRight : KeyDown, 0.5);
}

static Boolean WinsBy(String steps)
{
    Walk(steps);
    return Shows(Now(), "You win");
}

static Boolean Wins(String rows, String steps)
{
    Enter(rows);
    return WinsBy(steps);
}

static Integer Lives(void)
{
    ForEachShape (shape, Now(), Texts) {
        String words = strstr(shape.text, "Lives");
        Real number;
        if (words != NULL && NumbersIn(words, &number, 1) > 0) return Round(number);
    }
    FailAt(Now(), "I cannot see the word \"Lives\" with a number after it.");
}

// Rugs hold the enemy still in the line of fire, behind a trap that the fireball must fly over.
// Another of its kind is walled in, out of harm's way.
static void ShootAt(char letter, String picture)
{
    char room[] = "#>.w=?=....#H#?#";
    const Integer column = 5, bystander = 14;
    room[column] = room[bystander] = letter;
    Enter(room);
    Play(5.5);
    Integer hit = 0;
    while (hit <= Now() && CountSprites(hit, picture) > 1) hit++;
    if (TimeOf(Min(hit, Now())) < 0.3)
        FailAt(hit, picture, " is gone before any fireball has reached it.");
    Expect(hit <= Now(), picture, " is still there, in the line of fire. A fireball that meets ",
           "any Enemy should destroy it, as well as itself.");
    Expect(CountSprites(Now(), picture) > 0,
           "an enemy that no fireball has touched is gone too. Destroy only the one that was hit.");
    for (Integer frame = 1; frame < hit; frame++) {
        if (CountSprites(frame, "bullet.png") > 0) continue;
        TShape lost = NearestSprite(frame - 1, "bullet.png", ScreenWidth, 0);
        if (lost.kind != NoShape && lost.x < (column - 1) * Cell)
            FailAt(frame,
                   "the fireball has vanished at the spikes. They are a Danger, but no Enemy.");
    }
    for (Integer frame = hit; frame <= FrameAt(TimeOf(hit) + 0.6); frame++) {
        TShape fireball = NearestSprite(frame, "bullet.png", ScreenWidth, 0);
        if (fireball.kind != NoShape && fireball.x > (column + 1.5) * Cell)
            FailAt(frame, "the enemy is gone, but the fireball flies on. Destroy both in the same ",
                   "event: an instance that has been destroyed meets nobody.");
    }
}

// The hero pushes a boulder to the left, comes back, and gives the gates a moment.
static void CoverLeftPlate(void)
{
    Walk("LR");
    Play(1);
}

static void ExpectAnyNumberOfPlates(void)
{
    Expect(
        !Wins("#_OHO_#_#\n###G#####\n###E#####", "LRRLDD"),
        "the gate opens with two of three plates covered. Ask CountOf(Plate) how many there are.");
    Enter("#_OHO.#\n###G###\n###E###");
    CoverLeftPlate();
    TapAndWait(KeyR, 0.2);
    CoverLeftPlate();
    Expect(WinsBy("DD"), "the room's only plate is covered, and the gate is shut. It should open "
                         "for any number of plates and boulders, and again after R.");
}

static void ExpectDoorsToStay(void)
{
    Enter("#_OH#\n###D#\n###E#");
    CoverLeftPlate();
    Expect(!WinsBy("DD"), "the plate has opened a door. Destroy only the gates.");
}
