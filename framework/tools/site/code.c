// Colours C. A token is whatever the first fitting row of a table says that it is.

#include "tools/check/answers.h"
#include "tools/site/site.h"

#include <string.h>

static const struct {
    const char *class, *pattern;
} tokens[] = {
    {"comment", "//.*|/\\*[\\s\\S]*?\\*/"},
    {"string", "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])++'|(?<=#include )<.*?>"},
    {"keyword", "#[a-z]+|\\b(?:break|case|const|continue|default|do|else|enum|false|for|if|return|"
                "sizeof|static|struct|switch|true|typedef|union|while|NULL)\\b"},
    {"type", "\\b(?:Integer|Real|Boolean|String|T[A-Z][a-z]\\w*|void|char|int|double|float|bool|"
             "long|unsigned)\\b"},
    {"colour", "\\b0x[0-9A-Fa-f]{6}\\b"},
    {"number", "\\b[0-9][\\w.]*"},
    {"call", "\\b[A-Za-z_]\\w*(?=\\()"},
};

// Group N is row N - 1.
static const GRegex *any_token(void)
{
    static GRegex *regex;
    if (regex) return regex;
    g_autoptr(GString) pattern = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(tokens); i++)
        g_string_append_printf(pattern, "%s(%s)", i ? "|" : "", tokens[i].pattern);
    regex = g_regex_new(pattern->str, G_REGEX_RAW, 0, NULL);
    return regex;
}

void code_add_c(GString *html, const char *code)
{
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0;
    for (g_regex_match(any_token(), code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_autofree char *before = g_strndup(code + done, (gsize)(start - done));
        g_autofree char *token = g_match_info_fetch(match, 0);
        const char *class = tokens[g_match_info_get_match_count(match) - 2].class;
        html_add(html, "%s<span class=\"%s\"", before, class);
        if (strcmp(class, "colour") == 0) html_add(html, " style=\"--colour:#%s\"", token + 2);
        html_add(html, ">%s</span>", token);
        done = end;
    }
    html_add(html, "%s", code + done);
}

// A rule that is too long for its column is broken between its brackets, and not inside one.
static void add_rule(GString *html, const char *rule)
{
    g_auto(GStrv) parts = g_regex_split_simple("((?:-> )?\\[ [^]]* \\])", rule, 0, 0);
    for (size_t i = 0; parts[i]; i++)
        html_add(html, i % 2 ? "<span class=\"cells\">%s</span>" : "%s", parts[i]);
}

void code_add_block(GString *html, const char *code, bool is_c)
{
    // A comment of several lines goes as one with them, to keep its colour.
    g_auto(GStrv) lines = g_regex_split_simple("/\\*[\\s\\S]*?\\*/(*SKIP)(*FAIL)|\\n", code, 0, 0);
    g_string_append(html, "<pre class=\"lines\"><code>");
    for (char **line = lines; *line && (**line || line[1]); line++) {
        html_add(html, "<span style=\"--indent:%zuch\">", strspn(*line, " "));
        (is_c ? code_add_c : add_rule)(html, *line);
        g_string_append(html, "\n</span>");
    }
    g_string_append(html, "</code></pre>");
}

void code_add_file(GString *html, const char *file)
{
    g_autofree char *code = g_strchomp(site_read(file));
    g_string_append(html, "<div class=\"listing\" tabindex=\"0\"><pre aria-hidden=\"true\">1");
    int line = 1;
    for (const char *c = code; *c; c++)
        if (*c == '\n') g_string_append_printf(html, "\n%d", ++line);
    g_string_append(html, "</pre><pre><code>");
    if (g_str_has_suffix(file, ".c") || g_str_has_suffix(file, ".h"))
        code_add_c(html, code);
    else
        html_add(html, "%s", code);
    g_string_append(html, "</code></pre></div>\n");
}

void code_add_changes(GString *html, const char *hunks, bool is_c)
{
    g_autofree char *valid = g_utf8_make_valid(hunks, -1);
    g_auto(GStrv) lines = g_regex_split_simple("\r?\n", g_strchomp(valid), 0, 0);
    g_string_append(html, "<pre class=\"changes\" tabindex=\"0\"><code>");
    for (char **line = lines; *line; line++) {
        if (answers_file_at(line)) {
            html_add(html, "<b>In %s\n</b>", answers_file_at(line++));
            continue;
        }
        char mark = **line;
        if (mark == '@' && line != lines && !g_str_has_prefix(line[-1], "+++ "))
            g_string_append(html, "<span class=\"gap\"></span>");
        if (mark == '@' || mark == '\\') continue;
        const char *tag = mark == '+' ? "ins" : mark == '-' ? "del" : "span";
        const char *text = mark ? *line + 1 : "";
        html_add(html, "<%s>", tag);
        if (is_c)
            code_add_c(html, text);
        else
            html_add(html, "%s", text);
        html_add(html, "\n</%s>", tag);
    }
    g_string_append(html, "</code></pre>\n");
}
