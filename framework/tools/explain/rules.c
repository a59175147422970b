// The rules for errors in characters and in the frame of a program, which are tried first. Each row
// is what is recognised, then what is said.

#include "tools/explain/rule_pieces.h"

// clang-format off
const Rule error_rules[] = {
    // What upsets the reading of all that follows it.
    {RULE_CAUSE, .guess = guess_runaway_comment,
     .wording = RUNAWAY_COMMENT},
    {RULE_CAUSE, .guess = guess_unfinished_header,
     .wording = "a ; or a } is missing at the end of $?, so C reads on into this file."},
    {RULE_CAUSE, .code = "^(?!.*(?:'|\\xe2\\x80))", .guess = guess_lost_quote,
     .wording = "a \" is missing on this line: a text has no closing \" or no opening one. It starts and ends on the same line."},
    {RULE_CAUSE, {DIAG_WANTS_ANY, UNKNOWN, DIAG_NO_TYPE, DIAG_NO_TYPE_IN_HEADING, DIAG_NO_PARAMETER_TYPES}, .guess = guess_missing_typedef,
     .wording = "the word typedef is missing here. Without it, $1 is a variable and not a type."},
    {RULE_CAUSE, .code = "\\bfor\\b[^;]*\\w(?: +(?:in|of) +| *: *)\\w[^;]*$",
     .wording = "C's for only counts. It has three parts: for (Integer i = 0; i <= 9; i++) { ... }"},
    {RULE_CAUSE, .guess = guess_bad_define,
     .wording = BAD_DEFINE},
    {RULE_CAUSE, {DIAG_WANTS_ANY}, .name = "else", .guess = guess_ended_if,
     .wording = "this ; ends the if, so the else below has none. Take the ; away."},
    {RULE_CAUSE, {DIAG_WANTS_ANY}, .code = "\\b" TYPES "[ *]+\\w", .guess = guess_commas_between_fields,
     .wording = "each field of a record ends with a ; and not with a comma."},
    {RULE_CAUSE, .guess = guess_sure_repair,
     .wording = "$?"},

    // A lost } comes first: it puts the next procedure inside this one, and the rest follows from that.
    {RULE_STOP, {DIAG_NESTED_PROCEDURE}, .name = NAMED, .guess = guess_unclosed_brace,
     .wording = OPEN_BRACE},
    {RULE_STOP, {DIAG_NESTED_PROCEDURE}, .name = NAMED,
     .wording = "$1 is made inside another procedure, and C has no procedures inside procedures. Move it "
                "out, above the one that it is in."},

    // Characters that C does not know.
    {RULE_ERROR, {DIAG_NOT_UTF8},
     .wording = SOURCE_NOT_UTF8},
    {RULE_ERROR, .code = "\\xe2\\x80[\\x98\\x99\\x9c-\\x9e]|\\xc2[\\xab\\xbb]",
     .wording = "these quotes are the curly kind that a word processor makes. C needs straight ones: \"text\"."},
    {RULE_ERROR, .code = "\\xe2\\x80[\\x90-\\x95]|\\xe2\\x88\\x92",
     .wording = "this dash only looks like a minus. Delete it and type - from the keyboard."},
    {RULE_ERROR, .code = "\\xc2\\xa0|\\xe2\\x80[\\x80-\\x8f\\xaf]|\\xe3\\x80\\x80",
     .wording = "there is an invisible character here, perhaps copied from a web page. Type this part again."},
    {RULE_ERROR, .code = "\\xe2\\x89[\\xa0\\xa4\\xa5]|\\xc3[\\x97\\xb7]|\\xc2[\\xb2\\xb3\\xb7\\xb0]|\\xe2\\x88\\x9a|\\xcf\\x80(?![\\xce\\xcf])",
     .wording = "C does not know this sign of mathematics. It has *, /, <=, >=, !=, Sqr(x), sqrt(x), Pi and DegToRad(x)."},
    {RULE_ERROR, {DIAG_STRAY_CHARACTER, DIAG_WANTS_ANY}, .code = "(?:^|[;{}])\\s*\\K\\\\\\\\",
     .wording = COMMENT},
    {RULE_ERROR, {DIAG_STRAY_CHARACTER}, .name = "#",
     .wording = "# belongs at the start of a line. A colour in hex is written 0xFF8800, and a comment starts with //."},
    {RULE_ERROR, {DIAG_STRAY_CHARACTER},
     .wording = "C does not know this character. Outside quotes and comments, use those of an English keyboard."},
    {RULE_STOP, {DIAG_OPEN_TEXT},
     .wording = "this text has no closing \". A text starts and ends on the same line."},
    {RULE_STOP, {DIAG_NOT_ONE_LETTER},
     .wording = "text goes in double quotes: \"like this\". Single quotes hold just one Latin letter."},
    {RULE_STOP, {DIAG_HUGE_ESCAPE},
     .wording = "the number after this \\ is too large for one letter. Type the letter itself, or \\\\ for the sign."},
    {RULE_ERROR, {DIAG_BAD_OCTAL},
     .wording = "a number that starts with 0 is counted in eights, and has no 8 or 9. Take the 0 away."},
    {RULE_ERROR, {DIAG_OWN_ERROR}, .name = NAMED,
     .wording = "$1"},
    {RULE_ERROR, {DIAG_OPEN_COMMENT},
     .wording = "this comment starts with /* and has no */ to end it."},

    // The frame of the program.
    {RULE_ERROR, {DIAG_NO_FILE}, .name = "((?:grid|rooms|space|puzzle|text|paint|input)\\.h)",
     .wording = "Pulka's units are in a folder of their own: #include <pulka/$1>"},
    {RULE_ERROR, .code = "^\\s*\\K(?:include\\s*[<\"]|#\\s*(?!include\\b)[iI]n\\w+|#include\\s*(?:<[^>]*$|\\w))",
     .wording = "this line is written just so: #include <pulka.h>"},
    {RULE_ERROR, {DIAG_BAD_DIRECTIVE},
     .wording = "# starts an order to the compiler, such as #include. A comment starts with //."},
    {RULE_ERROR, .code = "(?:^|;)\\s*\\K(?:\\(\\*.*\\*\\)|\\{ *[\\w\\x80-\\xff]+(?: [\\w\\x80-\\xff]+)+ *\\}|/ *[A-Za-z\\x80-\\xff]+ [A-Za-z\\x80-\\xff])",
     .wording = COMMENT},
    {RULE_ERROR, {DIAG_NO_FILE}, .name = NAMED, .guess = guess_own_header,
     .wording = "a header of your own goes in quotes, with the same capitals as its file: #include \"$?\""},
    {RULE_ERROR, {DIAG_MADE_TWICE, DIAG_MADE_DIFFERENTLY}, .guess = guess_included_twice,
     .wording = "this header is included twice, perhaps through another one. Make its first line: #pragma once"},
    {RULE_ERROR, {DIAG_NO_FILE}, .name = NAMED,
     .wording = "there is no file $1 to include. A game starts with: #include <pulka.h>"},
    {RULE_ERROR, {DIAG_UNKNOWN_TYPE}, .name = "(Real|Integer|Boolean|String|TColor)",
     .wording = "$1 is not known yet. The file needs this line at the top: #include <pulka.h>"},
    {RULE_ERROR, {DIAG_MADE_DIFFERENTLY, DIAG_MADE_STATIC_LATE}, .name = "Draw",
     .wording = DRAW_HEADING},
    {RULE_ERROR, .code = "^(?:void\\s+)?\\KDraw\\b(?!\\s*\\(\\s*Real\\s+\\w+\\s*\\))|^Draw\\b",
     .wording = DRAW_HEADING},
    {RULE_FORBID, .code = "^void\\s+\\KDraw\\s*\\(\\s*\\)\\s*\\{",
     .wording = DRAW_HEADING},
    {RULE_ERROR, {DIAG_MADE_DIFFERENTLY, DIAG_MADE_STATIC_LATE}, .name = "Setup",
     .wording = "Setup must start just so: void Setup(void)"},
    {RULE_FORBID, .code = "\\b(?:int|void|Integer)\\s+\\Kmain\\s*\\(", .first_file_only = true,
     .wording = "a Pulka game has no main. Put what happens once in void Setup(void), and what happens in every "
                "frame in void Draw(Real dt). For plain C, in the terminal, leave out pulka.h."},
    {RULE_FORBID, .code = "\\A(?![\\s\\S]*\\bDraw\\s*\\()[\\s\\S]*?^void\\s+\\K((?i)draw)\\s*\\(",
     .wording = "Pulka calls Draw, and this is $1. Capitals matter in C.", .first_file_only = true},
    {RULE_FORBID, .code = "^void\\s+\\K(?!Setup)((?i)setup)\\s*\\((?![\\s\\S]*\\b\\1\\s*\\()",
     .wording = "$1 is never called: the procedure that Pulka calls first is Setup. Capitals matter in C.",
     .first_file_only = true},

    // Legal C that clang takes only from version 18 on.
    {RULE_ERROR, {DIAG_WANTS_VALUE, DIAG_WANTS_STATEMENT}, .guess = guess_start_of_case,
     .wording = "this compiler needs { and } here, round a case that is empty or starts with a new variable."},
    {0},
};
// clang-format on
