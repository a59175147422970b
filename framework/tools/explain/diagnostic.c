#include "tools/explain/diagnostic.h"

#include "platform/toolkit.h"
#include "tools/explain/messages.h"
#include "tools/explain/texts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIAGNOSTICS = 200 };

static const Message *const tables[] = {
    [COMPILER_GCC] = gcc_messages,
    [COMPILER_CLANG] = clang_messages,
};

static void diagnostic_free(void *data)
{
    Diagnostic *diagnostic = data;
    g_free(diagnostic->place.file);
    g_free(diagnostic->related.file);
    g_free(diagnostic->name);
    g_free(diagnostic->detail);
    g_free(diagnostic->meant);
    g_free(diagnostic->message);
    g_free(diagnostic);
}

// ---- The lines, which have one form in both compilers ----

static gboolean append_letter(const GMatchInfo *match, GString *text, void *data)
{
    (void)data;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    letters_append(text, (int32_t)strtoul(digits, NULL, 16));
    return false;
}

// With plain quotes, and with letters where some builds of gcc write their numbers.
static char *plain_message(const char *message)
{
    g_autoptr(GString) plain = g_string_new(message);
    g_string_replace(plain, "‘", "'", 0);
    g_string_replace(plain, "’", "'", 0);
    g_autoptr(GRegex) number = g_regex_new("\\\\U([0-9a-f]{8})", 0, 0, NULL);
    return g_regex_replace_eval(number, plain->str, -1, 0, 0, append_letter, NULL, NULL);
}

// `own` is the set of the learner's files, by their short paths.
static void set_place(DiagnosticPlace *place, char **parts, GHashTable *own)
{
    char *path = toolkit_short_path(parts[1]);
    g_free(place->file);
    *place = (DiagnosticPlace){path, (int)strtol(parts[2], NULL, 10),
                               (int)strtol(parts[3], NULL, 10), !g_hash_table_contains(own, path)};
}

static void add_note(Diagnostic *diagnostic, char **parts, GHashTable *own)
{
    if (strstr(parts[5], "additional include site")) return;
    if (!strstr(parts[5], " macro ")) {
        if (diagnostic->related.file == NULL) set_place(&diagnostic->related, parts, own);
    } else if (diagnostic->place.in_library && strstr(parts[5], "in expansion of")) {
        set_place(&diagnostic->place, parts, own);
    }
}

// Past the limit, each takes the place of the one before, so that an error at the end is kept.
static void read_lines(GPtrArray *list, const char *output, GHashTable *own)
{
    g_autoptr(GRegex) form = g_regex_new(
        "^(.+?):(\\d+):(?:(\\d+):)? (?:fatal )?(error|warning|note): (.*?)(?: \\[-W.*)?$",
        G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Diagnostic *last = NULL;
    for (g_regex_match(form, output, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        if (strcmp(parts[4], "note") == 0) {
            if (last) add_note(last, parts, own);
            continue;
        }
        if (last && last->is_error) return;
        if (list->len >= MOST_DIAGNOSTICS) g_ptr_array_set_size(list, MOST_DIAGNOSTICS - 1);
        last = g_new0(Diagnostic, 1);
        last->is_error = *parts[4] == 'e';
        last->message = plain_message(parts[5]);
        set_place(&last->place, parts, own);
        g_ptr_array_add(list, last);
    }
}

// ---- Their kinds and names ----

typedef struct {
    const Message *table;
    GPtrArray *patterns; // of its rows, as far down as they have been needed
    char *file;
    Source *source; // of that file
} Reader;

static void take_group(char **field, const GMatchInfo *match, const char *group)
{
    int start = -1;
    if (*field == NULL && g_match_info_fetch_named_pos(match, group, &start, NULL) && start >= 0)
        *field = g_match_info_fetch_named(match, group);
}

static void take_names(Diagnostic *diagnostic, const GMatchInfo *match)
{
    take_group(&diagnostic->name, match, "name");
    take_group(&diagnostic->detail, match, "detail");
    take_group(&diagnostic->meant, match, "meant");
}

static GMatchInfo *code_at(const Source *source, int offset, const char *pattern)
{
    g_autofree char *anchored = g_strconcat("\\G(?:", pattern, ")", NULL);
    return source_find(source, anchored, offset, source->size);
}

// False if the row is not the one for this diagnostic.
static bool apply(const Message *row, const GMatchInfo *said, const Source *source,
                  Diagnostic *diagnostic)
{
    DiagnosticPlace *place = &diagnostic->place;
    int start = source_offset(source, place->line, place->byte), offset = start;
    int before = source_previous(source, offset);
    if (row->after && (before < 0 || !strchr(row->after, source->code[before]))) return false;
    g_autoptr(GMatchInfo) here = row->here ? code_at(source, offset, row->here) : NULL;
    if (row->here && here == NULL) return false;
    if (here) offset = MIN(source_match_start(here, 0), source->size - 1);
    take_names(diagnostic, said);
    if (here) take_names(diagnostic, here);
    if (row->complete && !row->complete(diagnostic, source, &offset)) return true;

    diagnostic->kind = row->kind;
    if (diagnostic_is_syntax(row->kind)) {
        g_autoptr(GMatchInfo) token =
            code_at(source, offset, "\\s*(?<name>" WORD "|[-+*/=]=|\\+\\+|--|\\S|)");
        if (token) take_names(diagnostic, token);
    }
    if (offset != start) {
        place->line = source_line_of(source, offset);
        place->byte = offset - source_line_start(source, offset) + 1;
    }
    return true;
}

static void classify(Reader *reader, Diagnostic *diagnostic)
{
    if (reader->source == NULL || strcmp(reader->file, diagnostic->place.file) != 0) {
        source_free(reader->source);
        g_free(reader->file);
        reader->file = g_strdup(diagnostic->place.file);
        reader->source = source_read(reader->file);
    }
    for (guint i = 0; reader->table[i].said; i++) {
        if (i == reader->patterns->len)
            g_ptr_array_add(reader->patterns, g_regex_new(reader->table[i].said, 0, 0, NULL));
        g_autoptr(GMatchInfo) said = NULL;
        if (g_regex_match(reader->patterns->pdata[i], diagnostic->message, 0, &said) &&
            apply(&reader->table[i], said, reader->source, diagnostic))
            break;
    }
    char **names[] = {&diagnostic->name, &diagnostic->detail, &diagnostic->meant};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (*names[i] == NULL) *names[i] = g_strdup("");
}

GPtrArray *diagnostics_read(const char *source, const ToolchainOutcome *outcome)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(diagnostic_free);
    if (*outcome->messages == '\0') return list;
    g_autoptr(GHashTable) own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(own, toolkit_short_path(source));
    for (char **header = outcome->headers; *header; header++)
        g_hash_table_add(own, toolkit_short_path(*header));
    g_autofree char *output = g_utf8_make_valid(outcome->messages, -1);
    read_lines(list, output, own);

    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    Reader reader = {tables[outcome->compiler], .patterns = patterns};
    for (guint i = 0; i < list->len; i++) classify(&reader, list->pdata[i]);
    source_free(reader.source);
    g_free(reader.file);
    return list;
}
