#include "tools/check/advice.h"

#include <string.h>

// Just after its last mark. Marks in quotes or brackets end no sentence.
static const char *end_of_sentence(const char *text)
{
    bool quoted = false;
    int depth = 0;
    for (; *text; text++) {
        quoted ^= *text == '"';
        if (quoted) continue;
        depth += (*text == '(') - (*text == ')');
        if (depth <= 0 && strchr(".?", *text) && text[1] == ' ') return text + 1;
    }
    return text;
}

void advice_mark_guess(GString *message)
{
    if (g_str_has_suffix(message->str, "?")) return;
    for (const char *end = end_of_sentence(message->str);;) {
        const char *start = end + strspn(end, " ");
        end = end_of_sentence(start);
        if (end == start || end[-1] == '?') return;
        if (g_strstr_len(start, end - start, " should ")) continue;
        g_string_insert(message, start - message->str, ADVICE_GUESS);
        return;
    }
}

// In full for the first basic check and the first task, and by its place for the others.
void advice_add_slip(Report *report)
{
    g_autoptr(GRegex) form = g_regex_new("([^/\\n]*?:\\d+): (.*)", 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(form, report->slip, 0);
    if (g_strv_length(parts) < 3) return;
    bool told[2] = {false, false};
    for (int i = 0; i < report->count; i++) {
        Verdict *verdict = &report->verdicts[i];
        if (verdict->outcome != VERDICT_FAILED) continue;
        bool *again = &told[verdict->task > 0];
        g_autofree char *message =
            g_strdup_printf("%s The cause may be the slip at %s%s%s", verdict->message, parts[1],
                            *again ? "." : ": ", *again ? "" : parts[2]);
        report_set_text(&verdict->message, message);
        *again = true;
    }
}
