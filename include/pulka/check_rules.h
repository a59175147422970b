// Self-checks for a lesson whose file is a game of rules. The learner's game is loaded already: set
// out a board, make moves, and look at the result with these and with pulka/puzzle.h. Give each
// check `.runs = 1`, unless the game has chance in it, and end it with Fail or Require.
//
//     Task(1, "Crates can be pulled", .runs = 1)
//     {
//         UseBoard("*P.", "P=Player *=Crate");
//         Moves("R");
//         Require(BoardIs(".*P"), "The player steps away, and the board is ", BoardText(), ".");
//     }

#ifndef PULKA_CHECK_RULES_H
#define PULKA_CHECK_RULES_H

#include <pulka/check.h>
#include <pulka/puzzle.h>

// ---- Verdicts ----

#define Require(condition, ...) ((condition) ? (void)0 : Fail(__VA_ARGS__))

// ---- Playing ----

// Starts a level of your own, whatever letters the learner's legend has. Rows are parted by "/",
// and "." is an empty cell. The legend reads "P=Player @=Crate+Target". A name that the game lacks
// fails the check, with a message that says so.
void UseBoard(String rows, String legend);
void UseLevel(Integer number); // or one of the learner's

// U, D, L, R, X (action), Z (undo) and ! (restart). A failure's recording shows the board and
// these.
void Moves(String letters);

// ---- The result ----

// The board in the letters of UseBoard's legend. Objects that it does not name are passed over, and
// a cell that it has no letter for is "?".
String BoardText(void);
Boolean BoardIs(String rows);

Integer CountCells(String name); // that have it
Boolean MadeSound(void);         // in the last move

// ---- Solving ----

typedef struct {
    Boolean won, gaveUp; // if neither, it cannot be won
    Integer moves;       // the fewest that win
    Integer boards;      // that were looked at
    String letters;      // for Moves
} TSolution;

// Searches one of the learner's levels, through at most so many boards.
TSolution Solve(Integer level, Integer mostBoards);

#endif
