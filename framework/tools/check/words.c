// The text and watches of check.h.

#include "engine/api/core.h"
#include "tools/check/trial.h"

#include <string.h>

// A line break counts as a space, since a text may be wrapped anywhere.
static char *without_case(String text)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text, -1), "\n", ' ');
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
}

Boolean Shows(Integer frame, String words)
{
    g_autofree char *wanted = without_case(words);
    ForEachShape (shape, frame, Texts) {
        g_autofree char *shown = shape.visible ? without_case(shape.text) : NULL;
        if (shown && strstr(shown, wanted)) return true;
    }
    return false;
}

Integer NumbersIn(String text, Real numbers[], Integer most)
{
    Integer count = 0;
    for (const char *c = text; *c && count < most; c++) {
        if (!g_ascii_isdigit(*c)) continue;
        size_t length = strspn(c, "0123456789");
        if (c[length] == '.') length += 1 + strspn(c + length + 1, "0123456789");
        // The dash in "3-1" is not a minus.
        bool negative = c > text && c[-1] == '-' && (c == text + 1 || !g_ascii_isdigit(c[-2]));
        g_autofree char *digits = g_strndup(c, length);
        numbers[count++] = g_ascii_strtod(digits, NULL) * (negative ? -1 : 1);
        c += length - 1;
    }
    return count;
}

Boolean ShowsNumber(Integer frame, Real number)
{
    ForEachShape (shape, frame, Texts) {
        Real numbers[64];
        Integer count = shape.visible ? NumbersIn(shape.text, numbers, High(numbers) + 1) : 0;
        for (Integer k = 0; k < count; k++)
            if (fabs(numbers[k] - number) < 1e-9) return true;
    }
    return false;
}

Real NumberAfter(Integer frame, String word)
{
    g_autofree char *wanted = without_case(word);
    ForEachShape (shape, frame, Texts) {
        g_autofree char *shown = shape.visible ? without_case(shape.text) : NULL;
        const char *place = shown ? strstr(shown, wanted) : NULL;
        Real number;
        if (place && NumbersIn(place + strlen(wanted), &number, 1) > 0) return number;
    }
    return NAN;
}

// Interned, so that it outlasts a Restart.
String PulkaJoined(const PulkaItem *items)
{
    return g_intern_string(core_join(items));
}

// The latest one, whose frame is left in `frame`. NULL if there is none.
static const FrameSave *find_save(Integer *frame, String name, bool is_text)
{
    for (; *frame >= 0; --*frame) {
        const FrameOutput *output = trial_frame(*frame);
        for (uint32_t i = 0; i < output->saves.count; i++) {
            const FrameSave *save = &output->saves.items[i];
            if (!save->is_text == !is_text && strcmp(frame_string(output, save->name), name) == 0)
                return save;
        }
    }
    return NULL;
}

Real SavedBy(Integer frame, String name)
{
    const FrameSave *save = find_save(&frame, name, false);
    return save ? save->number : NAN;
}

String SavedTextBy(Integer frame, String name)
{
    const FrameSave *save = find_save(&frame, name, true);
    return save ? frame_string(trial_frame(frame), save->text) : "";
}

String Printed(Integer frame)
{
    const FrameOutput *output = trial_frame(frame);
    if (output->printed.count == 0) return "";
    return trial_keep(g_strndup(output->printed.items, output->printed.count));
}

String TitleOf(Integer frame)
{
    return frame_string(trial_frame(frame), trial_frame(frame)->title);
}

// The last one of that name, as it has the latest value.
static const FrameWatch *find_watch(Integer frame, String name)
{
    const FrameOutput *output = trial_frame(frame);
    for (uint32_t i = output->watches.count; i-- > 0;)
        if (g_ascii_strcasecmp(frame_string(output, output->watches.items[i].name), name) == 0)
            return &output->watches.items[i];
    return NULL;
}

static const FrameWatch *needed_watch(Integer frame, String name)
{
    const FrameWatch *watch = find_watch(frame, name);
    if (watch == NULL)
        FailAt(frame, "Draw has not called Watch(\"", name, "\", ...). The check needs that line.");
    return watch;
}

Boolean HasWatch(Integer frame, String name)
{
    return find_watch(frame, name) != NULL;
}

Real WatchedNumber(Integer frame, String name)
{
    Real number = needed_watch(frame, name)->number;
    if (isnan(number)) FailAt(frame, "the value in Watch(\"", name, "\", ...) is not a number.");
    return number;
}

Real WatchedNow(String name)
{
    return WatchedNumber(Now(), name);
}

String WatchedText(Integer frame, String name)
{
    return frame_string(trial_frame(frame), needed_watch(frame, name)->text);
}
