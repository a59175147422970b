// The text of pulka.h: lists of items joined into strings, for the screen, terminal and tools.

#include "engine/api/state.h"
#include "engine/assets/letters.h"

#include <stdio.h>
#include <string.h>

PulkaItem PulkaFromWhole(long long value)
{
    return (PulkaItem){.type = PulkaWhole, .whole = value};
}

PulkaItem PulkaFromFraction(double value)
{
    return (PulkaItem){.type = PulkaFraction, .digits = -1, .fraction = value};
}

PulkaItem PulkaFromTruth(bool value)
{
    return (PulkaItem){.type = PulkaTruth, .whole = value};
}

PulkaItem PulkaFromLetter(char value)
{
    return (PulkaItem){.type = PulkaLetter, .whole = value};
}

PulkaItem PulkaFromText(const char *value)
{
    // A String that has not been given a value is empty, as in Pascal.
    return (PulkaItem){.type = PulkaText, .text = value ? value : ""};
}

PulkaItem PulkaFromItem(PulkaItem value)
{
    return value;
}

PulkaItem PulkaDecimals(double value, int digits)
{
    return (PulkaItem){.type = PulkaFraction, .digits = Clamp(digits, 0, 17), .fraction = value};
}

static void keep_within_limit(size_t used, size_t more)
{
    if (used + more > CORE_MOST_TEXT)
        core_fail("this frame has written over %d MB of text. Does a loop here never end?",
                  CORE_MOST_TEXT >> 20);
}

enum { LONGEST_NUMBER = 340 }; // 1e308 with 17 decimals

char *core_decimal(char *end, bool minus, uint64_t units, int decimals, bool trim)
{
    for (; trim && decimals > 0 && units % 10 == 0; decimals--) units /= 10;
    minus &= units > 0;
    *end = '\0';
    do {
        *--end = (char)('0' + units % 10);
        units /= 10;
        if (--decimals == 0) *--end = '.';
    } while (units > 0 || decimals >= 0);
    if (minus) *--end = '-';
    return end;
}

// printf takes several times as long. NULL leaves it the numbers that are huge or tiny, or so near
// a tie that multiplying could tip them over it.
static const char *everyday_fraction(PulkaItem item, char *end)
{
    static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
    Real size = fabs(item.fraction);
    bool six_digits = item.digits < 0;
    int decimals = six_digits ? 0 : item.digits;
    while (six_digits && size > 0 && decimals <= High(tens) && size * tens[decimals] < 1e5)
        decimals++;
    if (decimals > High(tens) || size * tens[decimals] > 1e9) return NULL;
    Real scaled = size * tens[decimals], units = rint(scaled);
    if (fabs(scaled - units) > 0.49999) return NULL;
    return core_decimal(end, item.fraction < 0, (uint64_t)units, decimals, six_digits);
}

static const char *fraction_text(PulkaItem item, char digits[LONGEST_NUMBER])
{
    Real value = item.fraction;
    if (isnan(value)) return "NaN";
    const char *everyday = everyday_fraction(item, digits + LONGEST_NUMBER - 1);
    if (everyday) return everyday;
    if (item.digits >= 0)
        snprintf(digits, LONGEST_NUMBER, "%.*f", item.digits, value);
    else if (fabs(value) >= 1e5 && fabs(value) < 1e15)
        snprintf(digits, LONGEST_NUMBER, "%.0f", value);
    else
        snprintf(digits, LONGEST_NUMBER, "%.6g", value);
    bool minus_zero = digits[0] == '-' && digits[strspn(digits, "-0.")] == '\0';
    return digits + minus_zero;
}

static const char *item_text(PulkaItem item, char digits[LONGEST_NUMBER])
{
    switch (item.type) {
    case PulkaText: return item.text;
    case PulkaTruth: return item.whole ? "true" : "false";
    case PulkaFraction: return fraction_text(item, digits);
    case PulkaLetter: return memcpy(digits, (char[]){(char)item.whole, '\0'}, 2);
    default:
        return core_decimal(digits + LONGEST_NUMBER - 1, item.whole < 0,
                            item.whole < 0 ? -(uint64_t)item.whole : (uint64_t)item.whole, 0,
                            false);
    }
}

const char *core_join(const PulkaItem *items)
{
    core.scratch.count = 0;
    for (; items->type != PulkaEnd; items++) {
        char digits[LONGEST_NUMBER];
        const char *text = item_text(*items, digits);
        size_t size = strlen(text);
        keep_within_limit(core.scratch.count, size);
        if (size > 0) memcpy(FRAME_APPEND(core.scratch, (uint32_t)size), text, size);
    }
    *FRAME_APPEND(core.scratch, 1) = '\0';
    return core.scratch.items;
}

FrameString core_add_text(const char *text)
{
    keep_within_limit(core.output.strings.count, strlen(text) + 1);
    return frame_add_string(&core.output, text);
}

static FrameString add_items(const PulkaItem *items)
{
    const char *text = core_join(items);
    keep_within_limit(core.output.strings.count, core.scratch.count);
    FrameString start = core.output.strings.count;
    memcpy(FRAME_APPEND(core.output.strings, core.scratch.count), text, core.scratch.count);
    return start;
}

void SetTextSize(Real size)
{
    core.style.text_size = CORE_SIZE(size);
}

void PulkaWrite(double x, double y, unsigned int color, int align, const PulkaItem *items)
{
    static const char *const names[] = {"WriteAt", "WriteCentered", "WriteRight"};
    FrameDraw *draw = core_draw(FRAME_TEXT, color, core_number(x, names[align], "x"),
                                core_number(y, names[align], "y"));
    draw->text.size = core.style.text_size;
    draw->text.align = (uint8_t)align;
    draw->text.string = add_items(items);
    if (core.style.font == NULL) return;
    draw->text.font = FRAME_OWN_FONT;
    draw->text.file = core_file_index(core.style.font);
}

void core_print(const char *text, size_t size)
{
    keep_within_limit(core.output.printed.count, size);
    if (size > 0) memcpy(FRAME_APPEND(core.output.printed, (uint32_t)size), text, size);
    if (core.lesson.print) core.lesson.print(text, size);
}

void PulkaWriteLn(const PulkaItem *items)
{
    const char *text = core_join(items);
    core_print(text, strlen(text));
    core_print("\n", 1);
}

void PulkaSetTitle(const PulkaItem *items)
{
    const char *text = core_join(items);
    size_t size = strnlen(text, sizeof core.title - 1);
    while (size > 0 && !letter_starts_at(text + size)) size--; // never cut a letter in two
    snprintf(core.title, size + 1, "%s", text);
}

void PulkaWatch(const char *name, PulkaItem value)
{
    if (core.output.watches.count >= CORE_MOST_WATCHES)
        core_fail("this frame has called Watch over %d times. Does a loop here never end?",
                  CORE_MOST_WATCHES);
    FrameWatch watch = {.name = add_items(PulkaList(name)), .number = NAN};
    watch.text = add_items(PulkaList(value));
    if (value.type == PulkaFraction) watch.number = value.fraction;
    if (value.type == PulkaWhole || value.type == PulkaTruth) watch.number = (double)value.whole;
    *FRAME_APPEND(core.output.watches, 1) = watch;
}
