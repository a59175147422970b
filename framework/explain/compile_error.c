#include "explain/compile_error.h"

#include "explain/rules.h"
#include "os/toolkit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIAGNOSTICS = 200, MOST_SUSPECTS = 2000, MOST_BYTES_GUESSED_OVER = 200 << 20 };

typedef struct {
    bool is_error;
    char *file;
    int line, byte;
    char *message;
    GString *notes;
} Diagnostic;

static void diagnostic_free(void *data)
{
    Diagnostic *diagnostic = data;
    g_free(diagnostic->file);
    g_free(diagnostic->message);
    g_string_free(diagnostic->notes, true);
    g_free(diagnostic);
}

static bool is_library_file(const char *file)
{
    g_autofree char *include = g_build_filename(toolkit()->root, "include", "", NULL);
    return g_str_has_prefix(file, include) || g_str_has_prefix(file, "/usr/") || *file == '<';
}

static void set_place(Diagnostic *diagnostic, char **parts)
{
    g_free(diagnostic->file);
    diagnostic->file = g_strdup(parts[1]);
    diagnostic->line = (int)strtol(parts[2], NULL, 10);
    diagnostic->byte = (int)strtol(parts[3], NULL, 10);
}

static gboolean append_letter(const GMatchInfo *match, GString *text, void *data)
{
    (void)data;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    gunichar letter = (gunichar)strtoul(digits, NULL, 16);
    g_string_append_unichar(text, letter && g_unichar_validate(letter) ? letter : '?');
    return false;
}

// Some builds of gcc write a letter that is not Latin as its number.
static char *with_letters(const char *output)
{
    g_autoptr(GRegex) number = g_regex_new("\\\\U([0-9a-f]{8})", 0, 0, NULL);
    return g_regex_replace_eval(number, output, -1, 0, 0, append_letter, NULL, NULL);
}

// An error inside one of Pulka's macros is put where the lesson uses the macro.
static GPtrArray *read_diagnostics(const char *output)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(diagnostic_free);
    if (*output == '\0') return list;
    g_autofree char *lettered = with_letters(output);
    g_autoptr(GString) plain = g_string_new(lettered);
    g_string_replace(plain, "‘", "'", 0);
    g_string_replace(plain, "’", "'", 0);
    g_autoptr(GRegex) form = g_regex_new(
        "^(.+?):(\\d+):(?:(\\d+):)? (?:fatal )?(error|warning|note): (.*?)(?: \\[-W.*)?$",
        G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Diagnostic *last = NULL;
    for (g_regex_match(form, plain->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        if (strcmp(parts[4], "note") != 0) {
            if (list->len >= MOST_DIAGNOSTICS) g_ptr_array_set_size(list, MOST_DIAGNOSTICS - 1);
            last = g_new(Diagnostic, 1);
            *last = (Diagnostic){*parts[4] == 'e', .message = g_strdup(parts[5]),
                                 .notes = g_string_new("")};
            set_place(last, parts);
            g_ptr_array_add(list, last);
        } else if (last) {
            if (is_library_file(last->file) && strstr(parts[5], "in expansion of macro"))
                set_place(last, parts);
            if (!strstr(parts[5], " of macro "))
                g_string_append_printf(last->notes, "%s\n", parts[0]);
        }
    }
    return list;
}

static void add_words(Finding *finding, const GMatchInfo *match)
{
    int next = 1, groups = g_regex_get_capture_count(g_match_info_get_regex(match));
    while (finding->words[next]) next++;
    for (int group = 1; group <= groups && next < 9; group++) {
        char *word = g_match_info_fetch(match, group);
        finding->words[next++] = word ? word : g_strdup("");
    }
}

static char *fill_in(const char *wording, const Finding *finding)
{
    GString *text = g_string_new("");
    for (const char *c = wording; *c; c++) {
        if (*c != '$')
            g_string_append_c(text, *c);
        else if (*++c == '?')
            g_string_append(text, finding->guess);
        else
            g_string_append(text, finding->words[*c - '0']);
    }
    return g_string_free(text, false);
}

// `said` and `code` are the rule's matches; either may be NULL.
static Problem *apply(const Rule *rule, const char *path, Finding finding, const GMatchInfo *said,
                      const GMatchInfo *code)
{
    if (said) add_words(&finding, said);
    if (code) add_words(&finding, code);
    if (code) finding.offset = source_match_start(code, 0);
    Problem *problem = NULL;
    if (rule->guess == NULL || rule->guess(&finding)) {
        g_autofree char *message = fill_in(rule->wording, &finding);
        problem = problem_at(path, source_line_of(finding.source, finding.offset),
                             finding.offset - source_line_start(finding.source, finding.offset) + 1,
                             "%s", message);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(finding.words); i++) g_free(finding.words[i]);
    g_free(finding.guess);
    return problem;
}

static Problem *try_rule(const Rule *rule, const Source *source, const Diagnostic *diagnostic)
{
    g_autoptr(GMatchInfo) said = NULL;
    g_autoptr(GRegex) pattern = rule->said ? g_regex_new(rule->said, 0, 0, NULL) : NULL;
    if (pattern && !g_regex_match(pattern, diagnostic->message, 0, &said)) return NULL;

    int offset = source_offset(source, diagnostic->line, diagnostic->byte);
    g_autoptr(GMatchInfo) code =
        rule->code ? source_find(source, rule->code, source_line_start(source, offset),
                                 source_line_end(source, offset))
                   : NULL;
    if (rule->code && code == NULL) return NULL;
    return apply(rule, diagnostic->file,
                 (Finding){source, diagnostic->notes->str, .offset = offset}, said, code);
}

static const Rule *rules_of(unsigned kinds)
{
    return kinds & (1U << RULE_SLIP | 1U << RULE_SUSPECT) ? slip_rules : error_rules;
}

// By the first rule that applies among those of the kinds in the set.
static Problem *explain(const Diagnostic *diagnostic, unsigned kinds)
{
    g_autoptr(Source) source = source_read(diagnostic->file);
    Problem *problem = NULL;
    for (const Rule *rule = rules_of(kinds); rule->wording && !problem; rule++)
        if (kinds & 1U << rule->kind) problem = try_rule(rule, source, diagnostic);
    return problem;
}

static Problem *search(const char *path, const Source *source, RuleKind kind)
{
    // A guess may read the whole file, so a huge one gets fewer.
    int most = MIN(MOST_SUSPECTS, MOST_BYTES_GUESSED_OVER / source->size);
    Problem *problem = NULL;
    for (const Rule *rule = rules_of(1U << kind); rule->wording && !problem; rule++) {
        g_autoptr(GMatchInfo) code =
            rule->kind == kind ? source_find(source, rule->code, 0, source->size) : NULL;
        for (int i = 0; code && g_match_info_matches(code) && i < most && !problem; i++) {
            problem = apply(rule, path, (Finding){source, "", .offset = 0}, NULL, code);
            g_match_info_next(code, NULL);
        }
    }
    return problem;
}

static Problem *first_error(const GPtrArray *diagnostics)
{
    for (guint i = 0; i < diagnostics->len; i++) {
        const Diagnostic *diagnostic = diagnostics->pdata[i];
        Problem *problem =
            explain(diagnostic, 1U << RULE_STOP | (diagnostic->is_error ? 1U << RULE_ERROR : 0));
        if (problem) return problem;
        if (diagnostic->is_error)
            return problem_at(diagnostic->file, diagnostic->line, diagnostic->byte, "%s",
                              diagnostic->message);
    }
    return NULL;
}

Problem *compile_error_explain(const char *path, const char *compiler_output, bool failed,
                               Problem **slip)
{
    g_autofree char *output = g_utf8_make_valid(compiler_output, -1);
    g_autoptr(GPtrArray) diagnostics = read_diagnostics(output);
    g_autoptr(Source) source = source_read(path);
    Problem *problem = first_error(diagnostics), *forbidden = search(path, source, RULE_FORBID);
    if (forbidden && (problem == NULL || forbidden->line < problem->line)) {
        problem_free(problem);
        return forbidden;
    }
    problem_free(forbidden);
    if (problem == NULL && failed)
        problem = problem_at(path, 0, 0, "this file cannot be built: %.1000s", output);
    if (problem) {
        problem->details = g_steal_pointer(&output);
        return problem;
    }
    *slip = NULL;
    for (guint i = 0; i < diagnostics->len && !*slip; i++)
        *slip = explain(diagnostics->pdata[i], 1U << RULE_SLIP);
    if (*slip == NULL) *slip = search(path, source, RULE_SUSPECT);
    return NULL;
}
