// Guesses about names: where they are made, and what else might have been meant.

#include "tools/explain/guesses.h"

#include "engine/assets/spelling.h"
#include "platform/toolkit.h"

#include <stdlib.h>
#include <string.h>

#define NAME "[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*"
#define TYPE "\\b(?:void|Real|Integer|Boolean|String|T[A-Z]\\w*|int|double|float|char|bool)"

static const struct {
    const char *names, *advice;
} other_languages[] = {
    {"Randomize srand", "It is not needed: every run has new random numbers."},
    {"rand random GetRandomValue", "Use Random(6) for one of 0 to 5, or RandomReal(low, high)."},
    {"Inc inc", "To add 1, write i++; or i += 1;"},
    {"Dec dec", "To take away 1, write i--; or i -= 1;"},
    {"Length len Low", "An array's indexes go from 0 to High(array)."},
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
    {"strcmp strlen strcpy strcat memset memcpy", "It needs #include <string.h> at the top."},
    {"malloc calloc free", "It needs #include <stdlib.h> at the top."},
    {"snprintf sprintf", "It needs #include <stdio.h> at the top."},
};

// Those of C's that a learner has been told of; Pulka's own are read from its headers.
static const char c_names[] =
    "sin cos tan atan2 sqrt pow floor ceil fabs fmod round log exp true false "
    "if else for while do switch case default break continue return void "
    "const enum struct typedef char int double";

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

bool guess_spelling(Finding *finding)
{
    g_autoptr(GHashTable) names = known_names(finding);
    g_autofree const char **list = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    Spelling spelling = {.wanted = finding->words[1]};
    for (const char **name = list; *name; name++) spelling_consider(&spelling, *name);
    // Among the many names of a program, a loose likeness is usually chance.
    if (*spelling.best && spelling.slips <= 1 + (int)strlen(spelling.wanted) / 8)
        finding->guess = g_strdup_printf("Did you mean %s?%s", spelling.best,
                                         spelling.slips == 0 ? " Capitals matter in C." : "");
    return finding->guess;
}

static char *pattern_of_making(const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    return g_strdup_printf(TYPE "[ \\t*]+(?:[^;(){}\\n]{0,200},[ *]*)?%s(?![\\w\\x80-\\xff])",
                           escaped);
}

static bool guess_made_between(Finding *finding, int start, int end, bool global)
{
    const Source *source = finding->source;
    g_autofree char *pattern = pattern_of_making(finding->words[1]);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, start, end);
    if (match == NULL) return false;
    int offset = source_match_start(match, 0), before = source_previous(source, offset);
    bool parameter = before >= 0 && strchr("(,", source->code[before]);
    bool same_block = source_depth(source, offset) == 0 ||
                      !memchr(source->code + start, '}', (size_t)(offset - start));
    if (global && (parameter || !same_block)) return false;
    finding->guess = g_strdup_printf("%d", source_line_of(source, offset));
    return true;
}

bool guess_made_later(Finding *finding)
{
    return guess_made_between(finding, finding->offset, finding->source->size, true);
}

bool guess_made_elsewhere(Finding *finding)
{
    return guess_made_between(finding, 0, finding->source->size, false);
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
    if (g_str_has_prefix(finding->words[1], "Pulka"))
        memmove(finding->words[1], finding->words[1] + 5, strlen(finding->words[1]) - 4);
    g_autofree char *found = declaration_in(finding->source, finding->words[1]);
    g_autoptr(GPtrArray) headers = read_headers(finding->source);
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
    g_autoptr(GPtrArray) headers = read_headers(finding->source);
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
