// Guesses about names: where they are made, and what else might have been meant.

#include "tools/explain/guesses.h"

#include "engine/assets/spelling.h"
#include "platform/toolkit.h"
#include "tools/explain/repair.h"

#include <stdlib.h>
#include <string.h>

#define NAME "[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*"
#define TYPE "\\b(?:void|Real|Integer|Boolean|String|T[A-Z]\\w*|int|double|float|char|bool)"

enum { MOST_SPELLINGS = 3, MOST_HEADERS = 20 };

static const struct {
    const char *names, *advice;
} other_languages[] = {
    {"Randomize srand", "It is not needed: every run has new random numbers."},
    {"rand random GetRandomValue", "Use Random(6) for one of 0 to 5, or RandomReal(low, high)."},
    {"Inc inc", "To add 1, write i++; or i += 1;"},
    {"Dec dec", "To take away 1, write i--; or i -= 1;"},
    {"Length length len Low SizeOf", "An array's indexes go from 0 to High(array)."},
    {"Write printf print puts cout", "WriteLn(\"x = \", x); writes in the terminal."},
    {"DrawText TextOut OutTextXY",
     "WriteAt(x, y, White, \"Score \", score); writes on the screen."},
    {"IntToStr FloatToStr",
     "List numbers beside the text: WriteAt(x, y, White, \"Score \", score);"},
    {"ReadLn Read ReadKey scanf getchar",
     "A game never waits. Ask in every frame: KeyPressed(KeySpace)."},
    {"Delay Sleep sleep usleep",
     "A game never waits. Add dt to a timer in every frame, and test it."},
    {"Exit exit Halt", "To leave a procedure, write return;"},
    {"Result", "A function gives its answer with return, as in: return x * 2;"},
    {"nil NULL", "NULL, the pointer to nothing, needs #include <stddef.h> at the top."},
    {"M_PI", "Write Pi."},
    {"Power", "Write pow(x, 3), or Sqr(x) for a square."},
    {"ArcTan2 ArcTan", "atan2(y, x) gives the angle of a direction."},
    {"PlaySound", "Write PlayEffect(\"coin.wav\");"},
    {"IsKeyDown", "Write KeyDown(KeyLeft)."},
    {"elif elseif elsif", "Write else if, as two words."},
    {"strdup", "Make a copy with strcpy, into an array of char that has room for it."},
    {"itoa ToString str StrToInt",
     "List numbers beside the text: WriteAt(x, y, White, \"Score \", score);"},
    {"null None", "The pointer to nothing is NULL, which needs #include <stddef.h> at the top."},
    {"let auto", "Start with the type: Real x = 0;"},
    {"def func fn",
     "A procedure starts with the type of its answer, or void: void Fire(Real x) { ... }"},
    {"foreach in range",
     "Count through the array: for (Integer i = 0; i <= High(xs); i++) { ... }"},
    {"class record", "A record is written: typedef struct { Real x, y; } TBall;"},
    {"new", "A record needs no making. Write TBall ball = {0}; and it is there."},
    {"this", "Give the procedure a parameter that points to the record, as in TBall *ball."},
    {"Math", "Write the function's name alone, as in sqrt(x)."},
    {"Console System console std", "WriteLn(\"x = \", x); writes in the terminal."},
    {"toupper tolower isdigit isalpha isspace isupper islower isalnum",
     "It needs #include <ctype.h> at the top."},
    {"INT_MAX INT_MIN", "It needs #include <limits.h> at the top."},
    {"assert", "It needs #include <assert.h> at the top."},
    {"time clock time_t", "C's needs #include <time.h>. For a game's time, add dt to a variable of "
                          "your own in every frame."},
    {"uint8_t uint16_t uint32_t uint64_t int8_t int16_t int32_t int64_t",
     "It needs #include <stdint.h> at the top."},
    {"size_t", "It needs #include <stddef.h> at the top."},
    {"strcmp strncmp strlen strcpy strncpy strcat strchr strstr memset memcpy memmove",
     "It needs #include <string.h> at the top."},
    {"malloc calloc realloc free qsort atoi atof RAND_MAX",
     "It needs #include <stdlib.h> at the top."},
    {"snprintf sprintf sscanf FILE fopen fclose fprintf fgets",
     "It needs #include <stdio.h> at the top."},
};

// Those of C's that a learner has been told of; Pulka's own are read from its headers.
static const char c_names[] =
    "sin cos tan atan2 sqrt pow floor ceil fabs fmod round log exp true false "
    "if else for while do switch case default break continue return void "
    "const static sizeof enum struct typedef char int float double bool unsigned";

static bool is_listed(const char *list, const char *name)
{
    g_auto(GStrv) names = g_strsplit(list, " ", 0);
    return g_strv_contains((const char *const *)names, name);
}

bool guess_other_language(Finding *finding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(other_languages) && !finding->guess; i++)
        if (is_listed(other_languages[i].names, finding->words[1]))
            finding->guess = g_strdup(other_languages[i].advice);
    return finding->guess;
}

static void add_names(GHashTable *names, const Source *source, const char *pattern, int end)
{
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, end);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 0));
}

// pulka.h and the units that the lesson includes.
static GPtrArray *read_headers(const Source *source)
{
    GPtrArray *headers = g_ptr_array_new_with_free_func((GDestroyNotify)source_free);
    g_autoptr(GMatchInfo) match =
        source_find(source, "\\A|#\\s*include\\s*<(pulka/\\w+\\.h)>", 0, source->size);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *unit = g_match_info_fetch(match, 1);
        g_autofree char *path =
            g_build_filename(toolkit()->root, "include", unit && *unit ? unit : "pulka.h", NULL);
        g_ptr_array_add(headers, source_read(path));
    }
    return headers;
}

// Those, and after them the headers of its own that it includes.
static GPtrArray *read_all_headers(const Source *source)
{
    GPtrArray *headers = read_headers(source);
    g_autoptr(GMatchInfo) match = source_find(source, "#\\s*include\\s*\"( +)\"", 0, source->size);
    for (int start, end; match && g_match_info_matches(match) && headers->len < MOST_HEADERS &&
                         g_match_info_fetch_pos(match, 1, &start, &end);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = source_between(source, start, end);
        g_autofree char *path = g_build_filename(source->folder, name, NULL);
        g_ptr_array_add(headers, source_read(path));
    }
    return headers;
}

static GHashTable *library_names(const Source *source)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) headers = read_headers(source);
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        add_names(names, header, "\\b(?!Pulka|PULKA)[A-Z]\\w+", header->size);
    }
    g_auto(GStrv) more = g_strsplit(c_names, " ", 0);
    for (char **name = more; *name; name++) g_hash_table_add(names, g_strdup(*name));
    return names;
}

// The library's, and the lesson's up to the end of the line, without the unknown one.
static GHashTable *known_names(const Finding *finding)
{
    GHashTable *names = library_names(finding->source);
    add_names(names, finding->source, NAME, source_line_end(finding->source, finding->offset));
    g_autoptr(GPtrArray) headers = read_all_headers(finding->source);
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        if (strcmp(header->folder, finding->source->folder) == 0)
            add_names(names, header, NAME, header->size);
    }
    g_hash_table_remove(names, finding->words[1]);
    return names;
}

// With Cyrillic and Greek letters as the Latin ones that they look like.
static char *as_it_looks(const char *name)
{
    static const char foreign[] = "аеорсухіјѕАВЕКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";
    static const char latin[] = "aeopcyxijsABEKMHOPCTYXABEZHIKMNOPTYXov";
    GString *looks = g_string_new("");
    for (const char *c = name; *c; c = g_utf8_next_char(c)) {
        const char *twin = g_utf8_strchr(foreign, -1, g_utf8_get_char(c));
        g_string_append_unichar(looks,
                                twin ? (gunichar)latin[g_utf8_pointer_to_offset(foreign, twin)]
                                     : g_utf8_get_char(c));
    }
    return g_string_free(looks, false);
}

static char *describe_difference(const char *name, const char *known)
{
    const char *here = name, *there = known;
    while (g_utf8_get_char(here) == g_utf8_get_char(there))
        here = g_utf8_next_char(here), there = g_utf8_next_char(there);
    bool foreign_here = *here & 0x80;
    gunichar letter = g_utf8_get_char(foreign_here ? here : there);
    char text[8] = "";
    g_unichar_to_utf8(letter, text);
    return g_strdup_printf(
        "%s, but %s its %s is a %s letter", known, foreign_here ? "here" : "where that was made,",
        text, g_unichar_get_script(letter) == G_UNICODE_SCRIPT_GREEK ? "Greek" : "Cyrillic");
}

bool guess_look_alike(Finding *finding)
{
    g_autoptr(GHashTable) names = known_names(finding);
    g_autofree char *wanted = as_it_looks(finding->words[1]);
    g_autofree const char **list = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    for (const char **name = list; *name && !finding->guess; name++) {
        g_autofree char *looks = as_it_looks(*name);
        if (strcmp(looks, wanted) == 0)
            finding->guess = describe_difference(finding->words[1], *name);
    }
    return finding->guess;
}

bool finding_knows_name(const Finding *finding, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern =
        g_strconcat("(?<![\\w\\x80-\\xff])", escaped, "(?![\\w\\x80-\\xff])", NULL);
    g_autoptr(GPtrArray) sources = read_all_headers(finding->source);
    for (guint i = 0; i <= sources->len; i++) {
        const Source *source = i > 0 ? sources->pdata[i - 1] : finding->source;
        g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
        if (match) return true;
    }
    return is_listed(c_names, name);
}

static int count_uses(const Finding *finding, const char *name, const Piece **first)
{
    int count = 0;
    for (guint i = finding->tree->pieces->len; i-- > 0;) {
        const Piece *piece = &g_array_index(finding->tree->pieces, Piece, i);
        if (strcmp(piece->text, name) == 0) count++, *first = piece;
    }
    return count;
}

// How a misspelt name is put right on the line of the error.
static bool works_in_place(const Finding *finding, const char *name)
{
    const Source *source = finding->source;
    int start = source_line_start(source, finding->offset), end = source_line_end(source, start);
    g_autofree char *escaped = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern =
        g_strconcat("(?<![\\w\\x80-\\xff])", escaped, "(?![\\w\\x80-\\xff])", NULL);
    g_autoptr(GRegex) word = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *line =
        g_regex_replace_literal(word, source->text + start, end - start, 0, name, 0, NULL);
    return repair_works(finding, (Repair){start, end, line});
}

bool guess_misspelt_making(Finding *finding)
{
    const Piece *made = NULL;
    Spelling spelling = {.wanted = finding->words[1]};
    const Tree *tree = finding->tree;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node->kind >= NODE_VARIABLE && node->kind <= NODE_PROCEDURE &&
            node->at->kind == PIECE_NAME && node->at->start < finding->offset)
            spelling_consider(&spelling, node->at->text);
    if (!*spelling.best || spelling.slips > 1 || strlen(spelling.best) < 4 ||
        count_uses(finding, spelling.best, &made) != 1 ||
        !repair_works(finding, (Repair){made->start, made->end, finding->words[1]}))
        return false;
    finding->guess = g_strdup_printf(
        "Did you mean %s?%s It is made so on line %d, and one of the two is misspelt.",
        spelling.best, spelling.slips == 0 ? " Capitals matter in C." : "",
        source_line_of(finding->source, made->start));
    return true;
}

// The unknown name between two patterns, anywhere above the error.
static GMatchInfo *find_with_name(const Finding *finding, const char *before, const char *after)
{
    g_autofree char *escaped = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern = g_strconcat(before, escaped, after, NULL);
    return source_find(finding->source, pattern, 0, finding->offset);
}

bool guess_missing_typedef(Finding *finding)
{
    const Source *source = finding->source;
    g_autoptr(GMatchInfo) match = source_find(
        source, "^(?:struct|enum)\\b[^{};]*\\{[^{}]*\\}\\s*(" NAME ")\\s*;", 0, finding->offset);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int start = source_match_start(match, 0), line = source_line_start(source, finding->offset);
        if (!g_strstr_len(source->code + line, source_line_end(source, line) - line, name) ||
            !repair_works(finding, (Repair){start, start, "typedef "}))
            continue;
        finding->offset = start;
        finding->words[1] = g_steal_pointer(&name);
        return true;
    }
    return false;
}

bool guess_tag(Finding *finding)
{
    g_autoptr(GMatchInfo) match = find_with_name(finding, "\\b(struct|enum)\\s+", "\\s*\\{");
    if (match) finding->guess = g_match_info_fetch(match, 1);
    return match;
}

bool guess_needs_type(Finding *finding)
{
    const Tree *tree = finding->tree;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (!node_is(node, NODE_CHANGE, "=") || node->first->start != finding->offset ||
            node->a->kind != NODE_NAME || !node_is(node->parent, NODE_STATEMENT, NULL))
            continue;
        const Node *value = node->b;
        const char *type = node_has_base(value, BASE_TRUTH)                            ? "Boolean"
                           : node_has_base(value, BASE_WHOLE) && !value->type.constant ? "Integer"
                           : *value->first->text == '"'                                ? "String"
                                                                                       : "Real";
        finding->guess = g_strdup(type);
        // It is meant to be shared if another procedure has it before, and does not make it there.
        const Node *procedure = node_around(node, NODE_PROCEDURE);
        for (const Node *use = node + 1; procedure && use < tree->nodes + tree->count; use++)
            if (use->kind == NODE_NAME && use->first > node->last && use->last < procedure->last &&
                nodes_are_alike(tree, use, node->a))
                return true;
    }
    return false;
}

bool guess_longer_or_shorter(Finding *finding)
{
    g_autoptr(GHashTable) names = known_names(finding);
    g_autofree const char **list = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    g_autofree char *wanted = g_ascii_strdown(finding->words[1], -1);
    const char *best = NULL;
    int least = G_MAXINT;
    for (const char **name = list; *name; name++) {
        g_autofree char *known = g_ascii_strdown(*name, -1);
        int difference = ABS((int)strlen(known) - (int)strlen(wanted));
        bool alike = MIN(strlen(known), strlen(wanted)) >= 5 &&
                     (strstr(known, wanted) || strstr(wanted, known));
        if (alike && (difference < least || (difference == least && strcmp(*name, best) < 0)))
            best = *name, least = difference;
    }
    if (best && works_in_place(finding, best)) finding->guess = g_strdup(best);
    return finding->guess;
}

bool guess_type_as_value(Finding *finding)
{
    const GPtrArray *scope = finding->tree->scope;
    for (guint i = 0; i < scope->len; i++)
        if (node_is(scope->pdata[i], NODE_TYPEDEF, finding->words[1])) return true;
    return false;
}

bool guess_spelling(Finding *finding)
{
    g_autoptr(GHashTable) names = known_names(finding);
    g_autofree const char **list = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    g_autofree char *first = NULL;
    int length = (int)strlen(finding->words[1]);
    for (int round = 0; round < MOST_SPELLINGS && !finding->guess; round++) {
        Spelling spelling = {.wanted = finding->words[1]};
        for (const char **name = list; *name; name++)
            if (**name) spelling_consider(&spelling, *name);
        // Among the many names of a program, a loose likeness is usually chance.
        if (!*spelling.best || spelling.slips > 1 + length / 8) break;
        g_autofree char *advice =
            g_strdup_printf("Did you mean %s?%s", spelling.best,
                            spelling.slips == 0 ? " Capitals matter in C." : "");
        // The line may have another mistake, so a likeness that cannot be chance needs no proof.
        if (round == 0 && (length >= 6 || !finding->trials || (spelling.slips == 0 && length >= 3)))
            first = g_strdup(advice);
        if (works_in_place(finding, spelling.best)) finding->guess = g_steal_pointer(&advice);
        for (const char **name = list; *name; name++)
            if (strcmp(*name, spelling.best) == 0) *name = "";
    }
    if (finding->guess == NULL) finding->guess = g_steal_pointer(&first);
    return finding->guess;
}

static char *pattern_of_making(const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    return g_strdup_printf(TYPE "[ \\t*]+(?:[^;(){}\\n]{0,200},[ *]*)?%s(?![\\w\\x80-\\xff])",
                           escaped);
}

static bool guess_made_between(Finding *finding, int start, int end)
{
    const Source *source = finding->source;
    g_autofree char *pattern = pattern_of_making(finding->words[1]);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, start, end);
    if (match == NULL) return false;
    int offset = source_match_start(match, 0), before = source_previous(source, offset);
    bool parameter = before >= 0 && strchr("(,", source->code[before]);
    bool same_block = source_depth(source, offset) == 0 ||
                      !memchr(source->code + start, '}', (size_t)(offset - start));
    if (parameter || !same_block) return false;
    finding->guess = g_strdup_printf("%d", source_line_of(source, offset));
    return true;
}

bool guess_made_later(Finding *finding)
{
    // A type, an enum's name or a #define, whose making starts with no type.
    const Source *source = finding->source;
    g_autofree char *name = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:typedef\\b[^{};]*(?:\\{[^{}]*\\}\\s*)?\\b%s\\s*;|(?:typedef\\s+)?"
                        "enum\\b[^{};]*\\{(?:[^{}]*,)?\\s*%s\\b|"
                        "#\\s*define\\s+%s\\b|struct\\s+%s\\s*\\{)",
                        name, name, name, name);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, finding->offset, source->size);
    if (match == NULL) return guess_made_between(finding, finding->offset, source->size);
    finding->guess = g_strdup_printf("%d", source_line_of(source, source_match_start(match, 0)));
    return true;
}

bool guess_made_elsewhere(Finding *finding)
{
    // The nearest above says most: it may be in this very procedure.
    const Tree *tree = finding->tree;
    const Node *made = NULL;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->whole; node++)
        if (node_is(node, NODE_VARIABLE, finding->words[1]) && node_around(node, NODE_PROCEDURE) &&
            (made == NULL || node->at->start < finding->offset))
            made = node;
    if (made == NULL) return false;
    const Node *procedure = node_around(made, NODE_PROCEDURE);
    bool here = procedure->first->start < finding->offset && finding->offset < procedure->last->end;
    Finding fresh = {finding->source, .offset = finding->offset, .tree = tree};
    bool has_own_use = !here && guess_needs_type(&fresh);
    g_free(fresh.guess);
    finding->guess = g_strdup_printf("%d", source_line_of(finding->source, made->at->start));
    finding->words[2] = g_strdup(
        here ? "To use it here too, make it before them."
        : has_own_use
            ? "A new one needs its type here; one that procedures share is made outside them all."
            : "Hand it to this procedure as a parameter, or make it outside all procedures.");
    return true;
}

// A macro such as Pi or Min is replaced before the compiler sees it, which garbles the message.
bool guess_library_macro(Finding *finding)
{
    g_autoptr(GPtrArray) headers = read_headers(finding->source);
    g_autofree char *pattern =
        g_strdup_printf("^#define %s%s", finding->words[1], *finding->words[2] ? "[ (]" : " ");
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        g_autoptr(GMatchInfo) match = source_find(header, pattern, 0, header->size);
        if (match) return true;
    }
    return false;
}

bool guess_library_name(Finding *finding)
{
    return finding->diagnostic->related.in_library;
}

// The line that declares it, up to its comment or its body.
static char *declaration_in(const Source *source, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:#define|(?:static )?" NAME ")[ *]+(%s\\s*\\([^)]*\\))", escaped);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
    if (match == NULL) return NULL;
    g_autofree char *declaration = g_match_info_fetch(match, 1);
    g_autoptr(GRegex) blanks = g_regex_new("\\s+", 0, 0, NULL);
    return g_regex_replace_literal(blanks, declaration, -1, 0, " ", 0, NULL);
}

bool guess_declaration(Finding *finding)
{
    // A macro of pulka.h hands its arguments to a procedure of the same name with a prefix.
    if (g_str_has_prefix(finding->words[1], "Pulka")) {
        const Source *source = finding->source;
        int start = source_line_start(source, finding->offset);
        g_autoptr(GMatchInfo) call =
            source_find(source, "\\b([A-Z]\\w+)\\s*(\\()", start, source_line_end(source, start));
        char *name = g_strdup(finding->words[1] + strlen("Pulka"));
        for (; call && g_match_info_matches(call) && source_match_start(call, 0) <= finding->offset;
             g_match_info_next(call, NULL)) {
            Finding macro = {source, .words = {NULL, g_match_info_fetch(call, 1), (char[]){"("}}};
            if (guess_library_macro(&macro)) g_free(name), name = g_steal_pointer(&macro.words[1]);
            g_free(macro.words[1]);
        }
        g_free(finding->words[1]);
        finding->words[1] = name;
    }
    g_autofree char *found = declaration_in(finding->source, finding->words[1]);
    g_autoptr(GPtrArray) headers = read_all_headers(finding->source);
    for (guint i = 0; i < headers->len && !found; i++)
        found = declaration_in(headers->pdata[i], finding->words[1]);
    finding->guess = found ? g_strdup_printf(" It takes: %s", found) : g_strdup("");
    return true;
}

bool guess_procedure(Finding *finding)
{
    return guess_declaration(finding) && *finding->guess;
}

static bool is_only_a_string(const Source *source, const char *name)
{
    g_autofree char *pattern = pattern_of_making(name);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL))
        if (!g_str_has_prefix(source->code + source_match_start(match, 0), "String")) return false;
    return match;
}

bool guess_two_strings(Finding *finding)
{
    // A plain search first: nearly every comparison in a file comes through here.
    g_autofree char *first = g_strconcat("String ", finding->words[1], NULL);
    g_autofree char *second = g_strconcat("String ", finding->words[2], NULL);
    return (strstr(finding->source->code, first) || strstr(finding->source->code, second)) &&
           is_only_a_string(finding->source, finding->words[1]) &&
           is_only_a_string(finding->source, finding->words[2]);
}

bool guess_same_word(Finding *finding)
{
    return strcmp(finding->words[1], finding->words[2]) == 0;
}

bool guess_prefix(Finding *finding)
{
    const char *name = finding->words[1];
    g_autoptr(GHashTable) names = library_names(finding->source);
    finding->guess =
        g_str_has_prefix(name, "cl") ? g_strdup(name + 2) : g_strconcat("Key", name, NULL);
    return g_hash_table_contains(names, finding->guess);
}

bool guess_unit(Finding *finding)
{
    static const char *const units[] = {"grid.h", "rooms.h", "space.h", "puzzle.h"};
    if (!g_ascii_isupper(*finding->words[1]) || !g_str_is_ascii(finding->words[1])) return false;
    g_autoptr(GHashTable) known = library_names(finding->source);
    if (g_hash_table_contains(known, finding->words[1])) return false;
    g_autofree char *escaped = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", escaped);
    for (size_t i = 0; i < G_N_ELEMENTS(units) && !finding->guess; i++) {
        g_autofree char *path =
            g_build_filename(toolkit()->root, "include", "pulka", units[i], NULL);
        g_autoptr(Source) header = source_read(path);
        g_autoptr(GMatchInfo) match = source_find(header, pattern, 0, header->size);
        if (match) finding->guess = g_strdup(units[i]);
    }
    return finding->guess;
}

bool guess_field(Finding *finding)
{
    g_autofree char *making = pattern_of_making(finding->words[1]);
    g_autofree char *in_record = g_strconcat("\\bstruct\\b[^{};]{0,80}\\{[^{}]*", making, NULL);
    g_autofree char *outside = g_strconcat(making, "\\s*=", NULL);
    const Source *source = finding->source;
    g_autoptr(GMatchInfo) field = source_find(source, in_record, 0, finding->offset);
    g_autoptr(GMatchInfo) variable = source_find(source, outside, 0, source->size);
    return field && !variable;
}

bool guess_array(Finding *finding)
{
    g_autofree char *making = pattern_of_making(finding->words[1]);
    g_autofree char *pattern = g_strconcat(making, "\\s*\\[", NULL);
    g_autoptr(GMatchInfo) match = source_find(finding->source, pattern, 0, finding->offset);
    return match;
}

// Every name between the record's braces counts as a field.
static void consider_fields(Spelling *spelling, const Source *source, const char *pattern)
{
    g_autoptr(GMatchInfo) record = source_find(source, pattern, 0, source->size);
    int start, end;
    if (record == NULL || !g_match_info_fetch_pos(record, 1, &start, &end)) return;
    g_autoptr(GMatchInfo) field = source_find(source, NAME "(?=\\s*(?:[,;[)]|$))", start, end);
    for (; field && g_match_info_matches(field); g_match_info_next(field, NULL)) {
        g_autofree char *name = g_match_info_fetch(field, 0);
        spelling_consider(spelling, name);
    }
}

bool guess_field_meant(Finding *finding)
{
    const Diagnostic *diagnostic = finding->diagnostic;
    const char *blank = strrchr(diagnostic->detail, ' ');
    g_autofree char *type = g_regex_escape_string(blank ? blank + 1 : diagnostic->detail, -1);
    g_autofree char *record =
        g_strdup_printf("(?|\\bstruct\\s+%s\\s*\\{([^{}]*)|\\{([^{}]*)\\}\\s*%s\\s*;)", type, type);
    g_autoptr(GPtrArray) headers = read_all_headers(finding->source);
    Spelling spelling = {.wanted = diagnostic->name};
    consider_fields(&spelling, finding->source, record);
    for (guint i = 0; i < headers->len; i++) {
        consider_fields(&spelling, headers->pdata[i], record);
        if (strcmp(type, "TInstance") == 0)
            consider_fields(&spelling, headers->pdata[i],
                            "^#define BuiltInVariables((?:.*\\\\\\n)*.*)");
    }
    bool near = spelling.slips <= (int)strlen(spelling.wanted) / 4;
    const char *meant = *diagnostic->meant ? diagnostic->meant : near ? spelling.best : "";
    finding->guess = g_strdup(meant);
    return *meant;
}
