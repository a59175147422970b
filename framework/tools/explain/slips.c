// The rules for legal C that is nearly always a slip.

#include "tools/explain/guesses.h"

#define EMPTY_BODY "this ; ends the $1, so what follows always happens. Take the ; away."

// clang-format off
const Rule slip_rules[] = {
    {RULE_SUSPECT, .code = "[\\w)\\]]\\s*\\K\\^\\s*[23]\\b",
     .wording = "^ is not a power in C: it mixes the bits of two numbers. Write Sqr(x) or pow(x, 3)."},
    {RULE_SLIP, {DIAG_ASSIGNMENT_TESTED},
     .wording = "one = stores a value, so this changes the variable. To compare, write ==."},
    {RULE_SLIP, {DIAG_NO_EFFECT, DIAG_RESULT_DROPPED}, .code = "==",
     .wording = "== only compares, so this line does nothing. To store a value, write one =."},
    {RULE_SLIP, {DIAG_NO_EFFECT},
     .wording = "this works out a value and then drops it. To change a variable, write x = x + 1; or x += 1;"},
    {RULE_SLIP, {DIAG_EMPTY_BODY}, .name = NAMED,
     .wording = EMPTY_BODY},
    {RULE_SUSPECT, .code = "(?<!#)\\b(else)\\s*\\K;",
     .wording = EMPTY_BODY},
    {RULE_SUSPECT, .code = "\\b(for|while)\\s*\\(", .guess = guess_empty_loop,
     .wording = "this ; ends the $1 loop, so what follows is not in it. Take the ; away."},
    {RULE_SUSPECT, .code = "[\\w\\]] \\K=([-+]) ",
     .wording = "=$1 replaces the value. To change it by this much, write $1=."},
    {RULE_SUSPECT, .code = "==[^|&();]{1,80}\\|\\|\\s*\\K(?:[1-9]\\d*|' ')\\s*[)|]",
     .wording = "this value alone is always true. Compare each time: n == 1 || n == 2"},
    {RULE_SUSPECT, .code = "\\b(Key(?:Down|Pressed|Released))\\s*\\(\\s*(Key\\w+)\\s*\\K(\\|\\||&&)\\s*(Key\\w+)\\s*\\)",
     .wording = "$1 asks about one key. Write $1($2) $3 $1($4)."},
    {RULE_SUSPECT, .code = "\\bif\\s*\\(\\s*(?:KeyDown\\s*==\\s*)?\\K(Key(?:Left|Right|Up|Down|Space|Enter|[A-Z]))\\s*\\)",
     .wording = "$1 is only the name of a key. To ask whether it is held, write KeyDown($1)."},
    {RULE_SUSPECT, .code = "\\b(Draw(?:Circle|Rectangle|Line|Triangle))\\s*\\([^;()]{1,200},\\s*\\K(?:White|Black|Red|Green|Blue|Yellow|Orange|Pink|Cyan|Gray)\\s*,",
     .wording = "the colour comes last in $1. Here it is taken as a huge number."},
    {RULE_SUSPECT, .code = "\\bWrite\\w+\\s*\\([^;\"]{0,200}\\K\" +\"\\s*,", .guess = guess_format,
     .wording = "% has no special meaning here. List the pieces with commas: \"Score \", score"},
    {RULE_SLIP, {DIAG_CHAINED_COMPARISON},
     .wording = "C compares two things at a time. In place of 0 < x < 800, write 0 < x && x < 800."},
    {RULE_SUSPECT, .code = "(?<![\\w.\\x80-\\xff])(?<!\\d[eE][-+])(\\d+)\\s*/\\s*(\\d+)(?![\\w.])", .guess = guess_lost_fraction,
     .wording = "$1 / $2 is $? in C, because dividing two Integers drops the fraction. Write $1.0 / $2."},
    {RULE_SLIP, {DIAG_FRACTION_MAY_BE_LOST, DIAG_FRACTION_LOST}, .code = "([\\w.\\]\\[>\\x80-\\xff-]+?)\\s*(?:[-+]=|=\\s*\\1\\s*[-+])[^;]*\\bdt\\b",
     .wording = "$1 is an Integer, so the fraction of each small step is lost and it may never move. Make it a Real."},
    {RULE_SLIP, {DIAG_FRACTION_LOST}, .name = NAMED, .code = "\\d\\.\\d",
     .wording = "an Integer has no fraction, so this becomes $1. Make it a Real."},
    {RULE_SLIP, {DIAG_TEXT_COMPARED},
     .wording = "== asks whether two texts are in the same place, not whether they read the same. Use an enum for "
                "choices, or strcmp(a, b) == 0 from <string.h>."},
    {RULE_SUSPECT, .code = "(?<![\\w.>\\x80-\\xff])" RULE_NAME "\\s*[=!]=\\s*" RULE_NAME "\\s*[)&|;]", .guess = guess_two_strings,
     .wording = "== asks whether $1 and $2 are in the same place, not whether they read the same. Use "
                "strcmp($1, $2) == 0 from <string.h>."},
    {RULE_SLIP, {DIAG_NO_VALUE_YET}, .name = NAMED,
     .wording = "$1 is used before it has been given a value. Give it one where it is made."},
    {RULE_SLIP, {DIAG_HIDES_GLOBAL}, .name = NAMED, .guess = guess_hidden_variable,
     .wording = "this makes a second $1, which hides the one at the top of the file and is forgotten at the next }. "
                "To use that one, leave out the type."},
    {RULE_SLIP, {DIAG_NO_ANSWER},
     .wording = "this function can end without giving an answer. Every way through it needs a return with a value."},
    {RULE_SLIP, {DIAG_FALLS_THROUGH},
     .wording = "this case runs on into the next one. End it with break;"},
    {RULE_SLIP, {DIAG_MISLEADING_INDENT}, .name = NAMED, .code = "^\\s*\\K(?!.*\\)\\s*;\\s*\\{?\\s*$)\\S",
     .wording = "only the first statement belongs to this $1, though the next is lined up with it. Put both in { and }."},
    {0},
};
// clang-format on
