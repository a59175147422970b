// The closer looks that rules take. Each says what it needs in $1, and what it leaves in $?.

#ifndef EXPLAIN_GUESSES_H
#define EXPLAIN_GUESSES_H

#include "explain/rules.h"

// $1 is an unknown name.
Guess guess_other_language; // what C has for this word of Pascal's or of another library's
Guess guess_look_alike;     // the same name with a letter from another alphabet
Guess guess_spelling;       // "Did you mean ...?"
Guess guess_made_later;     // the line where it is made, further down
Guess guess_made_elsewhere; // the line where it is made, inside other braces

Guess guess_library_name;    // the name that clashes is from a header
Guess guess_library_macro;   // $1, followed by the bracket $2 or by nothing, is one
Guess guess_procedure;       // $1 is one
Guess guess_hidden_variable; // a local hides one of the lesson's own, and is no parameter
Guess guess_declaration;     // how the procedure $1 is declared

Guess guess_end_of_statement; // points after the code that comes before
Guess guess_unclosed_brace;   // points at it
Guess guess_outside_procedures;
Guess guess_statement_has_ended; // a ; or a } comes before

Guess guess_lost_fraction; // $1 / $2 is surely meant to have one; what it gives
Guess guess_two_strings;   // $1 and $2 are both Strings
Guess guess_empty_loop;    // the ; at which it points is followed by the loop's intended body

#endif
