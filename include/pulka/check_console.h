// Self-checks for a plain C program, which has a main and talks in the terminal. The program starts
// at the first call that needs it, and each call lets it run until it waits for input or ends. Fail
// ends the check, and shows the learner the last of what was printed and typed.
//
//     Task(1, "It adds two numbers", .runs = 3)
//     {
//         Integer first = 40 + RunNumber();
//         TypeLine(first, " 2");
//         Require(HasNumber(Reply(), first + 2), "The sum of ", first, " and 2 is not printed.");
//         RequireEnd(0);
//     }
//
// Each run has another date, so srand(time(NULL)) gives other numbers; Restart keeps it. Sleeping
// takes no time. A mistake in the program, endless printing and an endless loop end the check by
// themselves, and are told at their line.

#ifndef PULKA_CHECK_CONSOLE_H
#define PULKA_CHECK_CONSOLE_H

#include <pulka/check.h>

#define Require(condition, ...) ((condition) ? (void)0 : Fail(__VA_ARGS__))

// ---- Before it starts ----
// UseFile(name, text) of check.h gives it a file.

#define UseArguments(...) PulkaUseArguments((String[]){__VA_ARGS__, 0}) // from argv[1] on
void UseNoFile(String name);     // whatever lies beside the lesson, there is no such file
void UseLockedFile(String name); // nor can one be made: fopen gives NULL

// ---- Talking ----

// Types a list, as for WriteLn, and Enter. If the program has ended already, the check fails.
#define TypeLine(...) PulkaTypeLine(PulkaList(__VA_ARGS__))
void EndInput(void); // as Ctrl-D does

String AllPrinted(void); // all so far, on standard output and standard error
String Reply(void);      // what it has printed since the last line was typed, or the input ended

// Starts a program that has a GLFW window. Play, the keys and the mouse of check.h then work on
// that, and a frame is the triangles, lines and points that glfwSwapBuffers shows. Play stops short
// if the program ends. EndInput closes the window.
void UseOwnWindow(void);

// ---- Its end ----

Boolean HasEnded(void); // false if it waits for input

// If it still waits for input, the check fails at the line that does.
Integer ExitStatus(void);
void RequireEnd(Integer status);

// Lets it end, as ExitStatus does. Unless it has freed every block from malloc and its kin, the
// check fails at the line that asked for one.
void RequireNoLeaks(void);

// A file as the program has left it; NULL if it has not written one of that name, or has removed
// it. To give it to a second run, pass a copy to UseFile after Restart.
String WrittenFile(String name);

// ---- Reading ----
// These take no account of capitals, spacing or punctuation, which a task seldom fixes. NumbersIn
// of check.h gives all the numbers of a text.

// Whether it has those whole words, in a row. Part other wordings by |: Says(Reply(), "too
// low|higher").
Boolean Says(String text, String words);
Boolean HasNumber(String text, Real number);

Integer LineCount(String text);            // those that are not blank
String LineOf(String text, Integer index); // from 0, without blanks at its end; "" past the last

// What stands after the label, and its colon if any, on the last line that starts with it: "3" for
// the label "lives" in "Lives left: 3". NULL if no line does.
String LabelledLine(String text, String label);

// The last board that was printed, as one text of so many rows, from the top; NULL if there is
// none. A row is a line with `columns` of the signs, and no other letter or digit.
String BoardIn(String text, String signs, Integer columns, Integer rows);

// ---- The machinery of the lines that start with #define ----

void PulkaUseArguments(const String *arguments);
void PulkaTypeLine(const PulkaItem *items);

#endif
