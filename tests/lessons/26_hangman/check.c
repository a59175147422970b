// The check plays duels, so that it knows the secret.

#include <pulka/check_console.h>

#include <ctype.h>
#include <string.h>

enum { Lives = 6, LineSize = 200 };

static void Duel(String secret);
static void RequireBoard(String word, Integer lives, String question);
static void Guess(String letter, String word, Integer lives, String question);
static void RequireMissed(String letters);
static void RequireResult(String command, String message, String result, String question);

Basic("A duel can be won", .runs = 1)
{
    Duel("noon");
    RequireBoard("____", Lives, "");
    Guess("n", "n__n", Lives, "Is the letter shown in all of its places?");
    Guess("x", "n__n", Lives - 1, "");
    Guess("o", "noon", Lives - 1, "");
    Require(Says(Reply(), "you win"), "The word is found, but the game does not say \"You win\".");
    TypeLine("quit");
    RequireEnd(0);
}

Basic("The commands mirror and play work", .runs = 1)
{
    RequireResult("mirror", "Live on!", "!no eviL",
                  "Is the whole message turned, capitals and all?");
    TypeLine("play");
    String word = LabelledLine(Reply(), "word");
    Require(word && strchr(word, '_'), "After play there is no line \"Word:\" with a hidden word.");
    EndInput();
    ExitStatus();
}

Task(1, "Capitals do not matter", .runs = 1)
{
    String secret = "Is the whole secret of a duel made small?", guess = "Is the guess made small?";
    Duel("AbeZ");
    Guess("a", "a___", Lives, secret);
    Guess("z", "a__z", Lives, secret);
    Guess("B", "ab_z", Lives, guess);
    Guess("Q", "ab_z", Lives - 1, guess);
    Guess("E", "abez", Lives - 1, guess);
    Require(Says(Reply(), "you win"), "The word is found, but the game does not say \"You win\".");
    RequireResult("mirror", "Otto", "ottO", "Are messages made small too?");
}

Task(2, "Phrases", .runs = 1)
{
    String question = "Are the letters hidden, and nothing else?";
    Duel("a zaza-az, 4 z's!");
    RequireBoard("_ ____-__, 4 _'_!", Lives, question);
    Guess("a", "a _a_a-a_, 4 _'_!", Lives, question);
    Guess("z", "a zaza-az, 4 z'_!", Lives, question);
    Guess("s", "a zaza-az, 4 z's!", Lives, question);
    Require(Says(Reply(), "you win"), "All the letters are found, but the game does not say \"You "
                                      "win\". Has shown the same spaces as the secret?");
    Duel("ox");
    RequireBoard("__", Lives, "Does hide give shown its ending zero?");
}

Task(3, "The letters that missed", .runs = 1)
{
    Duel("ox");
    Guess("a", "__", Lives - 1, "");
    RequireMissed("a");
    Guess("b", "__", Lives - 2, "");
    Guess("o", "o_", Lives - 2, "");
    RequireMissed("ab");
    Guess("z", "o_", Lives - 3, "");
    for (String again = "az"; *again; again++) {
        Guess((char[]){*again, 0}, "o_", Lives - 3, "Does the same miss cost a second life?");
        RequireMissed("abz");
    }
    Guess("x", "ox", Lives - 3, "");

    Duel("ox");
    Guess("b", "__", Lives - 1, "Does each game start with an empty list?");
    RequireMissed("b");
}

Task(4, "Caesar's cipher", .runs = 1)
{
    static const struct {
        String open, locked, question;
    } messages[] = {
        {"abcdefghijklmnopqrstuvwxyz", "defghijklmnopqrstuvwxyzabc",
         "Does each letter move three steps, going round at both ends?"},
        {"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "DEFGHIJKLMNOPQRSTUVWXYZABC",
         "Do capitals go round from Z to A, and stay capitals?"},
        {"Go at 9, [or] {die}! @ `é_", "Jr dw 9, [ru] {glh}! @ `é_",
         "Is all but the English letters left alone?"},
    };
    for (Integer i = 0; i <= High(messages); i++) {
        RequireResult("lock", messages[i].open, messages[i].locked, messages[i].question);
        RequireResult("unlock", messages[i].locked, messages[i].open, messages[i].question);
    }
}

static void Duel(String secret)
{
    TypeLine("duel");
    TypeLine(secret);
}

static String Value(String label)
{
    String value = LabelledLine(Reply(), label);
    Require(value, "No line starts with \"", label, ":\".");
    return value;
}

// In small letters, and without those of `dropped`.
static String Squeezed(String text, String dropped, char result[LineSize])
{
    Integer length = 0;
    for (; *text && length < LineSize - 1; text++)
        if (!strchr(dropped, *text)) result[length++] = (char)tolower((unsigned char)*text);
    result[length] = '\0';
    return result;
}

static void RequireBoard(String word, Integer lives, String question)
{
    char shown[LineSize], wanted[LineSize];
    Require(strcmp(Squeezed(Value("Word"), " \t", shown), Squeezed(word, " ", wanted)) == 0,
            "The word should now be shown as \"", word, "\". ", question);
    Real number;
    Require(NumbersIn(Value("Lives"), &number, 1) == 1 && number == lives,
            "The number of lives should now be ", lives, ". ", question);
}

static void Guess(String letter, String word, Integer lives, String question)
{
    TypeLine(letter);
    RequireBoard(word, lives, question);
}

// In any order.
static void RequireMissed(String letters)
{
    char listed[LineSize];
    Squeezed(Value("Missed"), " \t,;.-[]()'\"", listed);
    Require(strlen(listed) <= strlen(letters), "\"Missed:\" lists more than \"", letters,
            "\". Is only a new miss added, with an ending zero after it?");
    Require(strspn(letters, listed) == strlen(letters), "\"Missed:\" should list \"", letters,
            "\". Does a new letter go after the others?");
}

static void RequireResult(String command, String message, String result, String question)
{
    TypeLine(command);
    TypeLine(message);
    String printed = LabelledLine(Reply(), "result");
    Require(printed, "The command ", command,
            " should ask for a message, and then print a line that starts with \"Result:\".");
    Require(strcmp(printed, result) == 0 || strcmp(printed, Joined("\"", result, "\"")) == 0,
            "The command ", command, " should give \"", result, "\". ", question);
}
