// The messages of gcc 12 to 16.

#include "tools/explain/messages.h"

// What stands in place of that which is expected. Where it is not given, it is read from the code.
#define BEFORE "(?|(?: before)? '(?<name>.+?)'| at end of input(?<name>)|)"
#define WANTS(what) "^expected (?:" what ")" BEFORE
#define QUOTED "['\"]" NAME "['\"]"
#define PROCEDURE_TYPE "\\(\\*\\)\\("
#define INTEGER "'(?:Integer|int)'"

// clang-format off
const Message gcc_messages[] = {
    // The warnings come first, since a game that runs has only those.
    {DIAG_HIDES_GLOBAL, .said = "^declaration of '" NAME "' shadows a global"},
    {DIAG_FRACTION_LOST, .said = "to " INTEGER ".* changes value from '.+?' to '" NAME "'"},
    {DIAG_FRACTION_MAY_BE_LOST, .said = "conversion from '(?:Real|double)'.* to " INTEGER},
    {DIAG_NO_EFFECT, .said = "^statement with no effect"},
    {DIAG_RESULT_DROPPED, .said = "^value computed is not used"},
    {DIAG_COMMA_DROPS, .said = "operand of comma expression has no"},
    {DIAG_ASSIGNMENT_TESTED, .said = "assignment used as truth value"},
    {DIAG_ADDRESS_TESTED, .said = "the address of '" NAME "' will (?:always|never)"},
    {DIAG_POINTER_AND_NUMBER_COMPARED, .said = "comparison between pointer and integer"},
    {DIAG_TEXT_COMPARED, .said = "comparison with string literal"},
    {DIAG_CHAINED_COMPARISON, .said = "^comparisons like 'X<=Y<=Z'"},
    {DIAG_EMPTY_BODY, .said = "empty body in an '" NAME "'"},
    {DIAG_MISLEADING_INDENT, .said = "^this '" NAME "' clause does not guard"},
    {DIAG_NO_VALUE_YET, .said = "^'" NAME "' is used uninitialized"},
    {DIAG_NO_ANSWER, .said = "^control reaches end of non-void|^'return' with no value"},
    {DIAG_FALLS_THROUGH, .said = "may fall through"},

    {DIAG_STRAY_CHARACTER, .said = "^stray '" NAME "' in"},
    {DIAG_OPEN_TEXT, .said = "^missing terminating \""},
    {DIAG_NOT_ONE_LETTER, .said = "^multi-character|^character constant too long|^empty character|^missing terminating '|not encodable in a single"},
    {DIAG_OPEN_COMMENT, .said = "^unterminated comment"},
    {DIAG_OPEN_MACRO_CALL, .said = "^unterminated argument list"},
    {DIAG_TWO_POINTS, .said = "^too many decimal points"},
    {DIAG_LETTERS_AFTER_NUMBER, .said = "^invalid suffix " QUOTED " on"},
    {DIAG_BAD_DIRECTIVE, .said = "^invalid preprocessing directive"},
    {DIAG_NO_FILE, .said = "^" NAME ": No such file"},

    {DIAG_WANTS_FIELD_END, .said = WANTS("':', ',', ';', '\\}' or '__attribute__'")},
    {DIAG_WANTS_SEMICOLON, .said = WANTS("'=', ',', ';', 'asm' or '__attribute__'|',' or ';'|';', ',' or '\\)'|';', identifier or '\\('|';'")},
    {DIAG_WANTS_ENUM_END, .said = WANTS("',' or '\\}'")},
    {DIAG_WANTS_COLON, .said = WANTS("':' or '...'")},
    {DIAG_WANTS_OPEN_ROUND, .said = WANTS("'\\('")},
    {DIAG_WANTS_CLOSE_ROUND, .said = WANTS("'\\)'")},
    {DIAG_WANTS_CLOSE_ROUND, .said = "has just a forward declaration", .here = "[^;]*(?<name>;)"},
    {DIAG_WANTS_CLOSE_SQUARE, .said = WANTS("'\\]'")},
    {DIAG_WANTS_CLOSE_BRACE, .said = WANTS("'\\}'")},
    {DIAG_WANTS_VALUE, .said = WANTS("expression")},
    {DIAG_WANTS_NAME, .said = WANTS("identifier or '\\('")},
    {DIAG_WANTS_PARAMETER, .said = WANTS("declaration specifiers or '...'")},
    {DIAG_WANTS_BODY, .said = WANTS("declaration specifiers")},
    {DIAG_WANTS_BODY, .said = "^old-style|(?:storage class specified|^declaration) for parameter|^parameter '.+' is initialized"},
    {DIAG_WANTS_STATEMENT, .said = WANTS("(?:declaration or )?statement")},
    {DIAG_WANTS_STATEMENT, .said = "^'" NAME "' without a previous 'if'"},
    {DIAG_WANTS_OTHER, .said = WANTS(".*?(?= before | at end |$)")},

    {DIAG_UNKNOWN_VALUE, .said = "^'" NAME "' undeclared"},
    {DIAG_UNKNOWN_PROCEDURE, .said = "^implicit declaration of function '" NAME "'"},
    {DIAG_UNKNOWN_TYPE, .said = "^unknown type name '" NAME "'"},
    {DIAG_MADE_TWICE, .said = "^'" NAME "' redeclared"},
    {DIAG_MADE_TWICE, .said = "^(?:redefinition of|redeclaration of(?: enumerator)?) '" NAME "'"},
    {DIAG_MADE_DIFFERENTLY, .said = "^conflicting types for '" NAME "'"},
    {DIAG_MADE_STATIC_LATE, .said = "^static declaration of '" NAME "'"},
    {DIAG_NESTED_PROCEDURE, .said = "forbids nested functions|^invalid storage class for function", .here = "(?:(?:" WORD "[\\s*]+)*" HEADING ")?"},
    {DIAG_NO_TYPE, .said = "^type defaults to 'int' in declaration of '" NAME "'"},
    {DIAG_NO_TYPE_IN_HEADING, .said = "defaults to 'int'"},
    {DIAG_NO_PARAMETER_TYPES, .said = "^parameter names \\(without types\\)"},
    {DIAG_TWO_TYPES, .said = "^two or more data types"},
    {DIAG_INCOMPLETE_TYPE, .said = "(?:incomplete|undefined) type(?:def)? '(?:struct )?" NAME "'"},
    {DIAG_BAD_ARRAY_SIZE, .said = "^variably modified|^size of array .* non-integer|^variable-sized object"},
    {DIAG_VALUE_NOT_CONSTANT, .said = "^initializer element is not constant"},
    {DIAG_ASSERTION, .said = "^static assertion failed: " NAME "$"},

    {DIAG_NO_FIELD, .said = "^'" DETAIL "'.* has no member named '" NAME "'(?:; did you mean '" MEANT "')?"},
    {DIAG_NOT_A_RECORD, .said = "^request for member '" NAME "'"},
    {DIAG_DOT_AFTER_ARRAY, .said = "^'\\(.*\\)&?" NAME "' is a pointer"},
    {DIAG_DOT_AFTER_POINTER, .said = "is a pointer; did you mean to use '->'"},
    {DIAG_ARROW_AFTER_RECORD, .said = "^invalid type argument of '->'"},
    {DIAG_RECORD_AS_NUMBER, .said = "^wrong type argument to unary|where scalar is required"},
    {DIAG_NOT_AN_ARRAY, .said = "^subscripted value is neither"},
    {DIAG_INDEX_NOT_WHOLE, .said = "^array subscript is not an integer"},
    {DIAG_ARRAY_ASSIGNED, .said = "^assignment to expression with array type"},

    {DIAG_TOO_FEW_ARGUMENTS, .said = "^(?|too few arguments to function " QUOTED "|macro " QUOTED " requires)"},
    {DIAG_TOO_MANY_ARGUMENTS, .said = "^(?|too many arguments to function " QUOTED "|macro " QUOTED " passed)"},
    {DIAG_WRONG_POINTER_ARGUMENT, .said = "argument " DETAIL " of '" NAME "' from incompatible pointer"},
    {DIAG_WRONG_ARGUMENT, .said = "^(?=incompatible type|.*' makes ).*argument " DETAIL " of '" NAME "'"},
    {DIAG_WRONG_PROCEDURE, .said = "^initialization of '(?=[^']*" PROCEDURE_TYPE ")" DETAIL "'"},
    {DIAG_NOT_A_PROCEDURE, .said = "^called object(?: '" NAME "')?"},
    {DIAG_VOID_AS_VALUE, .said = "^void value not ignored|^invalid use of void"},
    {DIAG_ANSWER_FROM_VOID, .said = "^'return' with a value, in function returning void"},
    {DIAG_PROCEDURE_AS_VALUE, .said = "^(?=invalid operands|incompatible types|.* makes integer from).*" PROCEDURE_TYPE},

    {DIAG_CONSTANT_CHANGED, .said = "read-only (?:variable|parameter) '" NAME "'"},
    {DIAG_NOT_A_VARIABLE, .said = "^lvalue required"},
    {DIAG_NOT_A_POINTER, .said = "^invalid type argument of unary"},
    {DIAG_TEXT_ADDED, .said = "^invalid operands to binary \\+ .*(?:char \\*|String)"},
    {DIAG_BAD_OPERANDS, .said = "^invalid operands to binary " NAME " "},
    {DIAG_TYPES_DIFFER, .said = "makes (?:integer|pointer) from|incompatible (?:pointer )?type|^invalid initializer"},
    {DIAG_BRANCHES_DIFFER, .said = "type mismatch in conditional"},
    {DIAG_CASE_TWICE, .said = "^duplicate case value"},
    {DIAG_OUTSIDE_LOOP, .said = "^'?" NAME "'? statement not within"},
    {0},
};
// clang-format on
