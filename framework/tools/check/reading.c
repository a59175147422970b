// The reading of check_console.h.

#include "tools/check/trial.h"
#include "tools/explain/texts.h"

#include <pulka/check_console.h>
#include <string.h>

// Without the codes that colour a terminal's text; to be freed.
static char *uncoloured(String text)
{
    g_autoptr(GRegex) code = g_regex_new("\\e\\[[\\d;?]*[A-Za-z]", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(code, text, -1, 0, "", 0, NULL);
}

// In small letters, with one blank before and after each word; to be freed.
static char *words_of(String text)
{
    g_autofree char *plain = uncoloured(text);
    GString *words = g_string_new(" ");
    const char *rest = plain;
    for (int32_t letter; (letter = letter_next(&rest)) != 0;) {
        if (letter_is_alphanumeric(letter))
            letters_append(words, letter_lower(letter));
        else if (words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    if (words->str[words->len - 1] != ' ') g_string_append_c(words, ' ');
    return g_string_free(words, false);
}

Boolean Says(String text, String words)
{
    g_autofree char *said = words_of(text);
    g_auto(GStrv) choices = g_strsplit(words, "|", 0);
    for (char **choice = choices; *choice; choice++) {
        g_autofree char *wanted = words_of(*choice);
        if (wanted[1] == '\0') trial_misuse("Says looks for words, and \"%s\" has none.", *choice);
        if (strstr(said, wanted)) return true;
    }
    return false;
}

Boolean HasNumber(String text, Real number)
{
    g_autofree char *plain = uncoloured(text);
    Integer most = (Integer)strlen(plain) / 2 + 1;
    Real *numbers = g_new(Real, (size_t)most);
    bool found = false;
    for (Integer i = NumbersIn(plain, numbers, most); i-- > 0;)
        found |= fabs(numbers[i] - number) < 1e-9;
    g_free(numbers);
    return found;
}

// The start of the next line that is not blank, or the end of the text.
static const char *next_line(const char *text)
{
    const char *first = text + strspn(text, " \t\r\n");
    while (*first && first > text && first[-1] != '\n') first--;
    return first;
}

Integer LineCount(String text)
{
    Integer count = 0;
    for (; *(text = next_line(text)); count++) text += strcspn(text, "\n");
    return count;
}

String LineOf(String text, Integer index)
{
    for (text = next_line(text); *text && index > 0; index--)
        text = next_line(text + strcspn(text, "\n"));
    return trial_keep(g_strchomp(g_strndup(text, strcspn(text, "\n"))));
}

String LabelledLine(String text, String label)
{
    g_autofree char *plain = uncoloured(text), *escaped = g_regex_escape_string(label, -1);
    g_autofree char *pattern =
        g_strconcat("(?s:.*)^[^\\w\\n]*", escaped, "(?![A-Za-z])(?:[A-Za-z ]*:)?(.*)", NULL);
    g_autoptr(GRegex) line = g_regex_new(
        pattern, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(line, plain, 0, &match)) return NULL;
    return trial_keep(g_strstrip(g_match_info_fetch(match, 1)));
}

String BoardIn(String text, String signs, Integer columns, Integer rows)
{
    g_autofree char *plain = uncoloured(text);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", 0);
    g_autoptr(GString) all = g_string_new("");
    for (char **line = lines; *line; line++) {
        size_t start = all->len;
        bool is_row = true;
        for (const char *c = *line; *c; c++) {
            if (strchr(signs, *c))
                g_string_append_c(all, *c);
            else if (g_ascii_isalnum(*c))
                is_row = false;
        }
        if (!is_row || all->len - start != (size_t)columns) g_string_truncate(all, start);
    }
    size_t size = (size_t)columns * (size_t)rows;
    return all->len < size ? NULL : trial_keep(g_strdup(all->str + all->len - size));
}
