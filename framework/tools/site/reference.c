// A public header as a page. "// ---- Name ----" starts a section, a comment on lines of its own is
// prose (or an example, if indented), and all else is a declaration with its comment beside it.

#include "tools/site/site.h"

#include <string.h>

// What the reader of a header skips, as patterns to be cut from it in this order.
static const char *const machinery[] = {
    "^// (---- )?The machinery[\\s\\S]*",
    "^(#ifndef .*\\n#define .*|#endif.*|#include <pulka.*|// clang-format .*)$",
    "^#define \\w+\\([^)]*\\)\\K(.*\\\\\\n)*.*?(?= //|$)", // the body of a macro
    "^#define (?=\\w+(\\(| \\(\\(TKey))",
    " \\(\\(TKey\\)\\w+\\)", // the number of a key
    "^typedef struct Pulka\\w+ \\*",
    " +\\\\$",
};

typedef enum { LINE_BLANK, LINE_SECTION, LINE_PROSE, LINE_EXAMPLE, LINE_DECLARATION } LineKind;

static const struct {
    const char *opening, *closing;
} blocks[] = {
    [LINE_BLANK] = {"", ""},
    [LINE_SECTION] = {"", ""},
    [LINE_PROSE] = {"<p>", "</p>\n"},
    [LINE_EXAMPLE] = {"<pre class=\"example\"><code>", "</code></pre>\n"},
    [LINE_DECLARATION] = {"<div class=\"declarations\">\n", "</div>\n"},
};

GPtrArray *reference_headers(void)
{
    GPtrArray *headers = site_list("include/pulka", "*.h");
    for (guint i = headers->len; i-- > 0;) {
        g_autofree char *text = site_read(headers->pdata[i]);
        if (!strstr(text, "\n// ---- ")) g_ptr_array_remove_index(headers, i); // all machinery
    }
    g_ptr_array_insert(headers, 0, g_strdup("include/pulka.h"));
    return headers;
}

static char **public_lines(const char *header)
{
    g_autofree char *text = site_read(header);
    for (size_t i = 0; i < G_N_ELEMENTS(machinery); i++) {
        g_autoptr(GRegex) regex = g_regex_new(machinery[i], G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace_literal(regex, before, -1, 0, "", 0, NULL);
    }
    return g_strsplit(text, "\n", 0);
}

static LineKind kind_of(const char *line, LineKind previous)
{
    if (strcmp(line, "//") == 0) return previous == LINE_EXAMPLE ? previous : LINE_BLANK;
    if (g_str_has_prefix(line, "// ---- ")) return LINE_SECTION;
    if (g_str_has_prefix(line, "//     ")) return LINE_EXAMPLE;
    if (g_str_has_prefix(line, "//")) return LINE_PROSE;
    return *line ? LINE_DECLARATION : LINE_BLANK;
}

static void add_section(GString *html, GString *contents, char *line)
{
    char *title = line + strlen("// ---- "), *end = strstr(title, " ----");
    if (end) *end = '\0';
    g_autofree char *anchor = article_anchor(title);
    html_add(html, "<h2 id=\"%s\">%s</h2>\n", anchor, title);
    html_add(contents, "<a href=\"#%s\">%s</a>\n", anchor, title);
}

static void add_declaration(GString *html, const char *line)
{
    g_auto(GStrv) parts = g_regex_split_simple("(?<=\\S) +(?:// |/\\* )| \\*/", line, 0, 0);
    g_string_append(html, "<div><code>");
    code_add_c(html, parts[0] ? parts[0] : " ");
    g_string_append(html, "</code>");
    if (parts[0] && parts[1]) html_add(html, "<span>%s</span>", parts[1]);
    g_string_append(html, "</div>\n");
}

static void add_lines(GString *html, GString *contents, char **lines)
{
    LineKind open = LINE_BLANK;
    int braces = 0; // a struct stays in one box, whatever lines it has
    for (; *lines; lines++) {
        char *line = *lines;
        LineKind kind = braces > 0 ? LINE_DECLARATION : kind_of(line, open);
        if (kind == LINE_DECLARATION) braces += g_str_has_suffix(line, "{") - (*line == '}');
        if (kind != open)
            g_string_append_printf(html, "%s%s", blocks[open].closing, blocks[kind].opening);
        else if (kind == LINE_EXAMPLE)
            g_string_append_c(html, '\n');
        open = kind;
        if (kind == LINE_SECTION) add_section(html, contents, line);
        if (kind == LINE_PROSE) html_add(html, "%s", line + strlen("//"));
        if (kind == LINE_EXAMPLE) code_add_c(html, line + MIN(strlen(line), strlen("//     ")));
        if (kind == LINE_DECLARATION) add_declaration(html, line);
    }
    g_string_append(html, blocks[open].closing);
}

void reference_write(Site *site, const char *header)
{
    const char *name = header + strlen("include/");
    g_autoptr(GString) text = g_string_new(""), contents = g_string_new("");
    g_auto(GStrv) lines = public_lines(header);
    add_lines(text, contents, lines);

    g_autoptr(GString) html = g_string_new("<nav class=\"contents\">\n");
    g_autoptr(GPtrArray) headers = reference_headers();
    for (guint i = 0; i < headers->len; i++) {
        const char *other = headers->pdata[i];
        g_autofree char *address = site_link(site, header, other);
        html_add(html, "<a class=\"unit\" href=\"%s\">%s</a>\n", address,
                 other + strlen("include/"));
        if (strcmp(other, header) == 0) g_string_append(html, contents->str);
    }
    html_add(html, "</nav>\n<article><h1>&lt;%s&gt;</h1>\n", name);
    g_string_append_printf(html, "%s</article>\n", text->str);
    site_write_page(site, header, (Page){.title = name, .kind = "reference", .body = html->str});
}
