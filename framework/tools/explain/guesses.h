// The closer looks that rules take. Each says what it needs in $1, and what it leaves in $?.

#ifndef EXPLAIN_GUESSES_H
#define EXPLAIN_GUESSES_H

#include "tools/explain/rules.h"

// $1 is an unknown name.
Guess guess_other_language; // what C has for this word of Pascal's or of another library's
Guess guess_look_alike;     // the same name with a letter from another alphabet
Guess guess_spelling;       // "Did you mean ...?"
Guess guess_made_later;     // the line where it is made, further down
Guess guess_made_elsewhere; // the line where it is made, inside other braces
Guess guess_prefix;         // the library's name for it: KeyLeft for Left, Red for clRed
Guess guess_unit;           // the header that has it
Guess guess_field;          // only a record has it
Guess guess_same_word;      // $2 is that name too
Guess guess_field_meant;    // the field of that record which it is a misspelling of

Guess guess_library_name;    // the name that clashes is Pulka's or C's
Guess guess_library_macro;   // $1, followed by the bracket $2 or by nothing, is one
Guess guess_array;           // $1 is one
Guess guess_procedure;       // $1 is one
Guess guess_hidden_variable; // a local hides one of the lesson's own, and is no parameter
Guess guess_declaration;     // how the procedure $1 is declared

Guess guess_end_of_statement;  // points after the code that comes before
Guess guess_unclosed_brace;    // points at it
Guess guess_end_of_type;       // points after the } that comes before a declaration
Guess guess_ended_define;      // points at the ; of a #define that this line is or uses
Guess guess_stray_brace;       // points at it
Guess guess_missing_body;      // points at the heading that has no {
Guess guess_unclosed_bracket;  // points at it
Guess guess_bracket_left_open; // there is such a ( before this place
Guess guess_comma_at_end;      // points at a , that ends a statement
Guess guess_start_of_case;     // a declaration or a } comes straight after a case
Guess guess_outside_procedures;
Guess guess_statement_has_ended; // a ; or a } comes before

Guess guess_lost_fraction; // $1 / $2 is surely meant to have one; what it gives
Guess guess_format;        // the text here is meant for printf
Guess guess_two_strings;   // $1 and $2 are both Strings
Guess guess_empty_loop;    // the ; at which it points is followed by the loop's intended body

#endif
