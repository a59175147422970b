// The check finds each secret by halving. A Restart keeps the date, and so brings the same secrets.

#include <pulka/check_console.h>

#include <stdio.h>
#include <string.h>

enum { UsualTop = 100, Hot = 5, Warm = 15, MostRounds = 20 };

typedef struct {
    Integer secret, guesses;
} TRound;

static Integer Guess(Integer number);
static TRound Win(Integer top);
static void RequireWarmth(Integer guess, Integer secret);
static void RequireRefusal(String line);
static void RequireUsage(String argument);

Basic("The number can be found, and 0 stops the game", .runs = 1)
{
    Integer first = Win(UsualTop).secret;
    for (Integer round = 1; Guess(first) == 0; round++)
        Require(round < 4, "The secret is ", first, " in every round. Is srand called only once?");
    TypeLine(0);
    RequireEnd(0);
}

Basic("The game stops when the input ends", .runs = 1)
{
    EndInput();
    RequireEnd(0);
}

Task(1, "Hot and cold", .runs = 1)
{
    // It takes a secret with room on both sides.
    Integer secrets[MostRounds], last = 0;
    while (Abs((secrets[last] = Win(UsualTop).secret) - 50) > 48 - Warm)
        Require(++last < MostRounds, "The secret is never near the middle of 1 to 100.");
    Restart();
    for (Integer i = 0; i < last; i++) Guess(secrets[i]);

    const Integer gaps[] = {1, Hot, Hot + 1, Warm, Warm + 1};
    for (Integer i = 0; i <= High(gaps); i++) {
        RequireWarmth(secrets[last] + gaps[i], secrets[last]);
        RequireWarmth(secrets[last] - gaps[i], secrets[last]);
    }
    RequireWarmth(secrets[last] > 50 ? 1 : UsualTop, secrets[last]);
}

Task(2, "Fat fingers", .runs = 1)
{
    RequireRefusal("ten");
    RequireRefusal("is it 50 or is it 60 or is it some other number that I have not thought of");
    RequireRefusal("?");
    Win(UsualTop);
    EndInput();
    RequireEnd(0);
}

Task(3, "Your average", .runs = 1)
{
    Integer total = 0;
    Boolean hadFraction = false;
    for (Integer rounds = 1; rounds <= 3 || (!hadFraction && rounds < 8); rounds++) {
        total += Win(UsualTop).guesses;
        hadFraction |= total % rounds != 0;
        Require(Says(Reply(), "average"), "No \"Average\" is printed after win number ", rounds,
                ".");
        char wanted[20];
        snprintf(wanted, sizeof wanted, "%.2f", (Real)total / rounds);
        String found = strstr(Reply(), wanted);
        Require(found && strspn(found + strlen(wanted), "0123456789") == 0 &&
                    HasNumber(Reply(), Round(100.0 * total / rounds) / 100.0),
                "After win number ", rounds, ", with ", total,
                " guesses in all, the average should be printed as ", wanted, ". ",
                total % rounds ? "Is one int divided by another?"
                : rounds > 1   ? "Do the total and the count last from round to round?"
                               : "Does the format ask for two decimals?");
    }
}

Task(4, "From 1 to anything", .runs = 1)
{
    UseArguments("1000");
    Require(HasNumber(AllPrinted(), 1000),
            "With the argument 1000, the game does not say that it goes up to 1000.");
    for (Integer round = 1; Win(1000).secret <= UsualTop; round++)
        Require(round < 6, "With the argument 1000, the secret is never over 100.");

    Restart();
    UseArguments("2");
    Require(!HasEnded(), "The argument 2 is refused. It should give a game from 1 to 2.");
    for (Integer round = 0; round < 2; round++) Win(2);

    RequireUsage("ten");
    RequireUsage("1");
    RequireUsage("-5");

    Restart();
    Require(!HasEnded() && HasNumber(AllPrinted(), UsualTop),
            "With no argument, the game should go from 1 to 100.");
}

// Gives -1 for "Too low", 1 for "Too high" and 0 for "Correct".
static Integer Guess(Integer number)
{
    TypeLine(number);
    Boolean low = Says(Reply(), "too low"), high = Says(Reply(), "too high");
    Require(low + high + Says(Reply(), "correct") == 1, "The answer to the guess ", number,
            " should have just one of \"Too low\", \"Too high\" and \"Correct\".");
    return high - low;
}

static TRound Win(Integer top)
{
    for (Integer low = 1, high = top, guesses = 1; low <= high; guesses++) {
        Integer middle = (low + high) / 2, answer = Guess(middle);
        if (answer < 0) low = middle + 1;
        if (answer > 0) high = middle - 1;
        if (answer != 0) continue;
        Require(HasNumber(Reply(), guesses), "The round was won at guess number ", guesses,
                ", but the game does not print that number.");
        return (TRound){middle, guesses};
    }
    Fail("No number from 1 to ", top, " fits the game's answers.");
}

static void RequireWarmth(Integer guess, Integer secret)
{
    Require(Guess(guess) == Sign(guess - secret),
            "Started again at the same second, the game has another secret. It should come from "
            "rand, after srand((unsigned)time(NULL)).");
    Integer gap = Abs(guess - secret);
    String word = gap <= Hot ? "hot" : gap <= Warm ? "warm" : "cold";
    Require(Says(Reply(), word), "The secret is ", secret, ", so the guess ", guess, " is off by ",
            gap, ", and the game should say \"", word, "\".");
    Require(Says(Reply(), "hot") + Says(Reply(), "warm") + Says(Reply(), "cold") == 1, "The guess ",
            guess, " should get only the word \"", word, "\". Is an else missing?");
}

static void RequireRefusal(String line)
{
    TypeLine(line);
    Require(!HasEnded(), "The game ends when \"", line, "\" is typed. It should ask again.");
    Integer complaints = 0;
    for (Integer i = 0; i < LineCount(Reply()); i++)
        complaints += Says(LineOf(Reply(), i), "not a number");
    Require(complaints > 0, "The game does not say \"Not a number\" to \"", line, "\".");
    Require(complaints == 1 && !Says(Reply(), "too low|too high|correct"),
            "One line gets several answers. It should get \"Not a number\" once. Is the whole "
            "line skipped?");
}

static void RequireUsage(String argument)
{
    Restart();
    UseArguments(argument);
    Require(HasEnded(), "The game starts with the argument ", argument, ". It should refuse that.");
    Require(Says(AllPrinted(), "usage"), "The argument ", argument,
            " gets no line with \"Usage\".");
    RequireEnd(1);
}
