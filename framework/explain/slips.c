// The rules for legal C that is nearly always a slip.

#include "explain/guesses.h"

// clang-format off
const Rule slip_rules[] = {
    {RULE_SUSPECT, NULL, "[\\w)\\]]\\s*\\K\\^\\s*[23]\\b", NULL,
     "^ is not a power in C: it mixes the bits of two numbers. Write Sqr(x) or pow(x, 3)."},
    {RULE_SLIP, "assignment used as truth value", NULL, NULL,
     "one = stores a value, so this changes the variable. To compare, write ==."},
    {RULE_SLIP, "statement with no effect|value computed is not used", "==", NULL,
     "== only compares, so this line does nothing. To store a value, write one =."},
    {RULE_SLIP, "statement with no effect", NULL, NULL,
     "this works out a value and then drops it. To change a variable, write x = x + 1; or x += 1;"},
    {RULE_SLIP, "empty body in an '(if|else)'", NULL, NULL,
     "this ; ends the $1, so what follows always happens. Take the ; away."},
    {RULE_SUSPECT, NULL, "\\b(for|while)\\s*\\(", guess_empty_loop,
     "this ; ends the $1 loop, so what follows is not in it. Take the ; away."},
    {RULE_SUSPECT, NULL, "[\\w\\]] \\K=([-+]) ", NULL,
     "=$1 replaces the value. To change it by this much, write $1=."},
    {RULE_SUSPECT, NULL, "==[^|&();]{1,80}\\|\\|\\s*\\K(?:[1-9]\\d*|' ')\\s*[)|]", NULL,
     "this value alone is always true. Compare each time: n == 1 || n == 2"},
    {RULE_SUSPECT, NULL, "\\b(Key(?:Down|Pressed|Released))\\s*\\(\\s*(Key\\w+)\\s*\\K(\\|\\||&&)\\s*(Key\\w+)\\s*\\)", NULL,
     "$1 asks about one key. Write $1($2) $3 $1($4)."},
    {RULE_SUSPECT, NULL, "\\bif\\s*\\(\\s*(?:KeyDown\\s*==\\s*)?\\K(Key(?:Left|Right|Up|Down|Space|Enter|[A-Z]))\\s*\\)", NULL,
     "$1 is only the name of a key. To ask whether it is held, write KeyDown($1)."},
    {RULE_SUSPECT, NULL, "\\b(Draw(?:Circle|Rectangle|Line|Triangle))\\s*\\([^;()]{1,200},\\s*\\K(?:White|Black|Red|Green|Blue|Yellow|Orange|Pink|Cyan|Gray)\\s*,", NULL,
     "the colour comes last in $1. Here it is taken as a huge number."},
    {RULE_SUSPECT, NULL, "\\bWrite\\w+\\s*\\([^;\"]{0,200}\\K\" +\"\\s*,", guess_format,
     "% has no special meaning here. List the pieces with commas: \"Score \", score"},
    {RULE_SLIP, "comparisons like 'X<=Y<=Z'", NULL, NULL,
     "C compares two things at a time. In place of 0 < x < 800, write 0 < x && x < 800."},
    {RULE_SUSPECT, NULL, "(?<![\\w.\\x80-\\xff])(?<!\\d[eE][-+])(\\d+)\\s*/\\s*(\\d+)(?![\\w.])", guess_lost_fraction,
     "$1 / $2 is $? in C, because dividing two Integers drops the fraction. Write $1.0 / $2."},
    {RULE_SLIP, "conversion from '(?:Real|double)'.* to '(?:Integer|int)'", "([\\w.\\]\\[>\\x80-\\xff-]+?)\\s*(?:[-+]=|=\\s*\\1\\s*[-+])[^;]*\\bdt\\b", NULL,
     "$1 is an Integer, so the fraction of each small step is lost and it may never move. Make it a Real."},
    {RULE_SLIP, "to '(?:Integer|int)'.* changes value from '(.+?)' to '(.+?)'", "\\d\\.\\d", NULL,
     "an Integer has no fraction, so this becomes $2. Make it a Real."},
    {RULE_SLIP, "comparison with string literal", NULL, NULL,
     "== asks whether two texts are in the same place, not whether they read the same. Use an enum for "
     "choices, or strcmp(a, b) == 0 from <string.h>."},
    {RULE_SUSPECT, NULL, "(?<![\\w.>\\x80-\\xff])" RULE_NAME "\\s*[=!]=\\s*" RULE_NAME "\\s*[)&|;]", guess_two_strings,
     "== asks whether $1 and $2 are in the same place, not whether they read the same. Use "
     "strcmp($1, $2) == 0 from <string.h>."},
    {RULE_SLIP, "^'(.+?)' is used uninitialized", NULL, NULL,
     "$1 is used before it has been given a value. Give it one where it is made."},
    {RULE_SLIP, "declaration of '(.+?)' shadows a global", NULL, guess_hidden_variable,
     "this makes a second $1, which hides the one at the top of the file and is forgotten at the next }. "
     "To use that one, leave out the type."},
    {RULE_SLIP, "control reaches end of non-void|'return' with no value", NULL, NULL,
     "this function can end without giving an answer. Every way through it needs a return with a value."},
    {RULE_SLIP, "may fall through", NULL, NULL,
     "this case runs on into the next one. End it with break;"},
    {RULE_SLIP, "this '(\\w+)' clause does not guard", "^\\s*\\K(?!.*\\)\\s*;\\s*\\{?\\s*$)\\S", NULL,
     "only the first statement belongs to this $1, though the next is lined up with it. Put both in { and }."},
    {0},
};
// clang-format on
