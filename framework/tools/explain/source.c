#include "tools/explain/source.h"

#include "platform/file.h"

#include <string.h>

// Where the comment or the inside of the quotes that starts at `c` ends.
static char *end_of_blanked(char *c)
{
    if (c[0] == '/' && c[1] == '/') return strchr(c, '\n');
    if (c[0] == '/') return strstr(c + 2, "*/") ? strstr(c + 2, "*/") + 2 : strchr(c, '\0');
    char *end = c + 1;
    while (*end != *c && *end != '\n') end += end[0] == '\\' && end[1] != '\n' ? 2 : 1;
    return end;
}

static void blank(char *code)
{
    for (char *c = code; *(c += strcspn(c, "/\"'"));) {
        bool quoted = *c != '/';
        if (!quoted && c[1] != '/' && c[1] != '*') {
            c++;
            continue;
        }
        char *end = end_of_blanked(c);
        for (c += quoted; c < end; c++)
            if (*c != '\n') *c = ' ';
        c += quoted;
    }
}

Source *source_read(const char *path)
{
    OsError ignored;
    g_autofree char *raw = os_read_file(path, SOURCE_MOST_BYTES, NULL, &ignored);
    const char *text = raw && g_utf8_validate(raw, -1, NULL) ? raw : "";
    Source *source = g_new0(Source, 1);
    source->text = g_strconcat(text + os_mark_size(text), "\n", NULL);
    for (char *c = source->text; (c = strchr(c, '\r'));) *c = c[1] == '\n' ? ' ' : '\n';
    source->size = (int)strlen(source->text);
    source->code = g_strdup(source->text);
    blank(source->code);
    source->folder = g_path_get_dirname(path);
    return source;
}

void source_free(Source *source)
{
    if (source == NULL) return;
    g_free(source->text);
    g_free(source->code);
    g_free(source->folder);
    g_free(source);
}

int source_line_end(const Source *source, int offset)
{
    return offset + (int)strcspn(source->text + offset, "\n");
}

int source_line_start(const Source *source, int offset)
{
    while (offset > 0 && source->text[offset - 1] != '\n') offset--;
    return offset;
}

int source_offset(const Source *source, int line, int byte)
{
    int start = 0;
    for (; line > 1 && source_line_end(source, start) + 1 < source->size; line--)
        start = source_line_end(source, start) + 1;
    return MIN(start + MAX(byte - 1, 0), source_line_end(source, start));
}

int source_line_of(const Source *source, int offset)
{
    int line = 1;
    for (int i = 0; i < offset; i++) line += source->text[i] == '\n';
    return line;
}

int source_previous(const Source *source, int offset)
{
    do offset--;
    while (offset >= 0 && g_ascii_isspace(source->code[offset]));
    return offset;
}

int source_next(const Source *source, int offset)
{
    return offset + (int)strspn(source->code + offset, " \t\n");
}

int source_partner(const Source *source, int offset)
{
    static const char brackets[] = "()[]{}";
    const char *own = source->code[offset] ? strchr(brackets, source->code[offset]) : NULL;
    if (own == NULL) return -1;
    int step = (own - brackets) % 2 == 0 ? 1 : -1;
    for (int open = 0; offset >= 0 && offset < source->size; offset += step) {
        open += (source->code[offset] == *own) - (source->code[offset] == own[step]);
        if (open == 0) return offset;
    }
    return -1;
}

int source_depth(const Source *source, int offset)
{
    int depth = 0;
    for (int i = 0; i < offset; i++) depth += (source->code[i] == '{') - (source->code[i] == '}');
    return depth;
}

static bool is_in_name(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '.' || c & 0x80;
}

int source_operand_start(const Source *source, int offset)
{
    const char *code = source->code;
    int start = source_previous(source, offset) + 1;
    while (start > 0) {
        if (strchr(")]", code[start - 1]) && source_partner(source, start - 1) >= 0)
            start = source_partner(source, start - 1);
        else if (start > 1 && strncmp(code + start - 2, "->", 2) == 0)
            start -= 2;
        else if (is_in_name(code[start - 1]))
            start--;
        else
            break;
    }
    return start;
}

int source_operand_end(const Source *source, int offset)
{
    const char *code = source->code;
    int end = source_next(source, offset);
    while (end < source->size) {
        if (strchr("([", code[end]) && source_partner(source, end) >= 0)
            end = source_partner(source, end) + 1;
        else if (strncmp(code + end, "->", 2) == 0)
            end += 2;
        else if (is_in_name(code[end]))
            end++;
        else
            break;
    }
    return end;
}

char *source_between(const Source *source, int start, int end)
{
    return g_strstrip(
        g_strdelimit(g_strndup(source->text + start, (gsize)MAX(end - start, 0)), "\n\t", ' '));
}

GMatchInfo *source_find(const Source *source, const char *pattern, int start, int end)
{
    // As bytes, because checking the UTF-8 again for every match would take time in proportion to
    // the file. So \w is only Latin, and [\w\x80-\xff] is any letter. The last byte of х would
    // count as the end of a line if that were not said to be LF.
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
    GMatchInfo *match = NULL;
    if (g_regex_match_full(regex, source->code, end, start, 0, &match, NULL)) return match;
    g_match_info_free(match);
    return NULL;
}

int source_match_start(const GMatchInfo *match, int group)
{
    int start = -1;
    g_match_info_fetch_pos(match, group, &start, NULL);
    return start;
}
