// The game is played in a world of four rooms in a row, and its state is read with look and bag.

#include <pulka/check_console.h>
#include <string.h>

enum { Rope = 1, Key = 2, Oil = 4, Matches = 8, Lens = 16 };

static void UseWorld(void);
static void Start(void);
static void StartWithFile(String name, String text);
static void RequireState(String after, String room, Integer lying, Integer carried);
static void RequireSave(String numbers);
static void Repeat(String command, Integer times);

Basic("The world is read from its file, and can be won", .runs = 1)
{
    Start();
    TypeLine("take key\nnorth\nnorth");
    RequireState("a try at a way that needs the rope too", "Bravo", Matches, Key);
    TypeLine("take matches\nsouth\ntake rope\ntake oil\nnorth\nnorth\ntake lens\nnorth");
    Require(Says(Reply(), "you win"), "In the last room the game does not say \"You win\".");
    RequireEnd(0);

    const String saved[] = {"1 -1 -1 -1 0 0 Alpha\nDamp.\n\n-1 -1 0 -1 0 0 Bravo\nDim.\n \n\n",
                            "\xEF\xBB\xBF"
                            "1 -1 -1 -1 0 0 Alpha\r\nDamp.\r\n\r\n-1 -1 0 -1 0 0 Bravo\r\nDim."};
    for (Integer i = 0; i <= High(saved); i++) {
        Restart();
        UseFile("world.txt", saved[i]);
        Require(!HasEnded(), "This world.txt has blank lines", i ? " and comes from Windows" : "",
                ", but it is sound, so the game should start.");
        TypeLine("north");
        RequireEnd(0);
    }
}

Basic("It ends at quit, and without a world", .runs = 1)
{
    Start();
    TypeLine("quit");
    RequireEnd(0);
    Restart();
    UseNoFile("world.txt");
    RequireEnd(1);
    Restart();
    UseFile("world.txt", "1 -1 -1 -1 0 0 Alpha\nDamp.\n2 -1 0 -1 0 0 Bravo\nDim.\n"
                         "-1 -1 1 -1 0 0 Charlie\n");
    Require(HasEnded() && ExitStatus() == 1, "world.txt is cut short in its last room, so the "
                                             "program should end with the status 1.");
}

Task(1, "Drop it", .runs = 1)
{
    Start();
    TypeLine("take rope\ntake oil\nnorth");
    TypeLine("drop oil");
    Require(!Says(Reply(), "not have"), "The oil is in the bag, but the game says that it is not.");
    RequireState("\"drop oil\"", "Bravo", Matches | Oil, Rope);
    const String others[] = {"drop oil", "drop key", "drop banana"};
    for (Integer i = 0; i <= High(others); i++) {
        TypeLine(others[i]);
        Require(Says(Reply(), "not have"), "That is not in the bag, so \"", others[i],
                "\" should say \"You do not have that\".");
    }
    RequireState("dropping what is not in the bag", "Bravo", Matches | Oil, Rope);
}

Task(2, "Save", .runs = 1)
{
    Start();
    TypeLine("take rope\ntake oil\nnorth");
    RequireSave("1 5 2 8 16 0");
    TypeLine("take matches\nsouth");
    RequireSave("0 13 2 0 16 0");
    Repeat("save", 1001);

    Restart();
    UseWorld();
    UseLockedFile("save.txt");
    TypeLine("save");
    Require(
        Says(Reply(), "cannot save") && !Says(Reply(), "saved"),
        "This time fopen gave NULL, so the game should say \"Cannot save\", and not \"Saved\".");
    Require(!HasEnded(), "The game ends when it cannot save. It should play on.");
}

Task(3, "Load", .runs = 1)
{
    StartWithFile("save.txt", "2 17\n0\n8\n6 0");
    TypeLine("take key\nload");
    Require(Says(Reply(), "loaded") && !Says(Reply(), "damaged|no saved game"),
            "save.txt has 2 17 0 8 6 0, which is sound, so the game should just say \"Loaded\".");
    RequireState("loading 2 17 0 8 6 0", "Charlie", Key | Oil, Rope | Lens);
    TypeLine("south\nsouth");
    RequireState("loading 2 17 0 8 6 0 and walking back", "Alpha", 0, Rope | Lens);
    Repeat("load", 1001);

    const String damaged[] = {"1 5 2 8 16",    "1 5 2 eight 16 0", "4 5 2 8 16 0",
                              "-1 5 2 8 16 0", "1 37 2 8 16 0",    "1 5 2 8 16 64"};
    for (Integer i = 0; i <= High(damaged); i++) {
        StartWithFile("save.txt", damaged[i]);
        TypeLine("take key\nload");
        Require(
            Says(Reply(), "damaged") && !Says(Reply(), "loaded"), "save.txt has ", damaged[i],
            " for a world of four rooms, so the game should say \"Damaged\", and not \"Loaded\".");
        RequireState("a damaged file, which should change nothing", "Alpha", Rope | Oil, Key);
        Repeat("load", 1001);
    }

    Restart();
    Start();
    TypeLine("load");
    Require(Says(Reply(), "no saved game") && !Says(Reply(), "loaded|damaged"),
            "There is no save.txt, so the game should just say \"No saved game\".");
    Require(!HasEnded(), "The game ends when there is no save.txt. It should play on.");
}

Task(4, "A notebook", .runs = 1)
{
    Start();
    TypeLine("notes");
    Require(Says(Reply(), "no notes"),
            "There is no notes.txt, so the game should say \"No notes\".");
    TypeLine("note Mind the step");
    Require(Says(WrittenFile("notes.txt") ? WrittenFile("notes.txt") : "", "mind the step"),
            "After the first note, notes.txt should have the line \"Mind the step\".");

    const String lines[] = {"From last week", "The crab knows", "Oil is %% off"};
    StartWithFile("notes.txt", "From last week\n");
    TypeLine("note ", lines[1], "\nnote ", lines[2]);
    String file = WrittenFile("notes.txt") ? WrittenFile("notes.txt") : "";
    for (Integer i = 0; i <= High(lines); i++)
        Require(strcmp(LineOf(file, i), lines[i]) == 0, "Line ", i + 1, " of notes.txt is \"",
                LineOf(file, i), "\". It should be \"", lines[i], "\".");
    for (Integer again = 0; again <= 1; again++) {
        TypeLine("notes");
        for (Integer i = 0; i <= High(lines); i++)
            Require(Says(Reply(), Joined(i + 1, " ", lines[i])), "The list of notes lacks \"",
                    i + 1, ". ", lines[i], "\"",
                    again ? " the second time. Does it count from 1 again?" : ".");
        Require(!HasNumber(Reply(), 4), "There are three notes, but a fourth is printed. Does the "
                                        "loop stop as soon as fgets gives NULL?");
    }
    Repeat("notes", 1001);
    Repeat("note Again", 1001);
}

static void UseWorld(void)
{
    UseFile("world.txt", "1 -1 -1 -1 7 0 Alpha\nDamp.\n"
                         "2 -1 0 -1 8 0 Bravo\nDim.\n"
                         "3 -1 1 -1 16 3 Charlie\nDusty.\n"
                         "-1 -1 2 -1 0 28 Delta\nDone.\n");
}

static void Start(void)
{
    UseWorld();
    UseNoFile("save.txt");
    UseNoFile("notes.txt");
}

static void StartWithFile(String name, String text)
{
    Restart();
    UseWorld();
    UseFile(name, text);
}

static void RequireThings(String after, String place, Integer things)
{
    const String names[] = {"rope", "key", "oil", "matches", "lens"};
    for (Integer i = 0; i <= High(names); i++) {
        Boolean wanted = (things & 1 << i) != 0;
        Require(Says(Reply(), names[i]) == wanted, "After ", after, ", the ", names[i],
                wanted ? " should be in the " : " should not be in the ", place, ".");
    }
}

static void RequireState(String after, String room, Integer lying, Integer carried)
{
    TypeLine("look");
    Require(Says(Reply(), room), "After ", after, ", the player should be in ", room, ".");
    RequireThings(after, "room", lying);
    TypeLine("bag");
    RequireThings(after, "bag", carried);
}

static void RequireSave(String numbers)
{
    TypeLine("save");
    String file = WrittenFile("save.txt");
    Require(file != 0, "After \"save\" there is no file save.txt.");
    Real found[20], wanted[6];
    Integer count = NumbersIn(file, found, 20);
    NumbersIn(numbers, wanted, 6);
    Require(count == 6, "save.txt should have 6 numbers, ", numbers, ", but it has ", count, ".");
    for (Integer i = 0; i < count; i++)
        Require(found[i] == wanted[i], "save.txt should have ", numbers, ", but its number ", i + 1,
                " is ", found[i], ".");
    Require(Says(Reply(), "saved") && !Says(Reply(), "cannot save"),
            "The file is right, and the game should just say \"Saved\".");
}

// Pulka stops a program that has over a thousand files open, so this finds a lost fclose.
static void Repeat(String command, Integer times)
{
    static char lines[20000];
    char *end = lines;
    for (Integer i = 0; i < times; i++) {
        memcpy(end, command, strlen(command));
        end += strlen(command);
        *end++ = i + 1 < times ? '\n' : '\0';
    }
    TypeLine(lines);
}
