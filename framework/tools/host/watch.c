#include "tools/host/watch.h"

#include "engine/api/core.h"
#include "platform/guest.h"

#include <string.h>

enum {
    MOST_FILLED = 4 << 20,
    MOST_READ = 256, // of a text. The rest is left to AddressSanitizer
    RUN = 4,         // so many unset letters in a row are no text
    LOWEST_ADDRESS = 1 << 16,
};

#define NOT_SET WATCH_CODE " is used here before it has been given a value."

static bool taken[2]; // for letters, and for all that is larger

static _Noreturn void stop(long long place, const char *wording)
{
    Fault fault = {.kind = FAULT_MISUSE,
                   .line = (uint32_t)(place / WATCH_SPAN / WATCH_SPAN),
                   .column = (uint32_t)(place / WATCH_SPAN % WATCH_SPAN),
                   .value = place % WATCH_SPAN};
    snprintf(fault.text, sizeof fault.text, "%s", wording);
    core_fault(NULL, fault);
}

void *PulkaFill(void *start, size_t size)
{
    if (start) memset(start, WATCH_UNSET, size < MOST_FILLED ? size : MOST_FILLED);
    return NULL;
}

void PulkaTaken(size_t size)
{
    taken[size > 1] = true;
}

void PulkaUnset(size_t size, long long place)
{
    if (!taken[size > 1]) stop(place, NOT_SET);
}

// How many there are from that one on, in that direction.
static int unset_letters(const uint8_t *letter, int step)
{
    int count = 0;
    for (; count < RUN && os_guest_may_use(letter, 1) && *letter == WATCH_UNSET; letter += step)
        count++;
    return count;
}

void PulkaUnsetLetter(const void *letter, long long place)
{
    if (!taken[0] && unset_letters(letter, 1) + unset_letters(letter, -1) > RUN)
        stop(place, NOT_SET);
}

void PulkaNeedText(const void *text, long long place)
{
    if (text == NULL) stop(place, WATCH_CODE " is NULL here, and a text is needed.");
    if ((uintptr_t)text < LOWEST_ADDRESS)
        stop(place, WATCH_CODE " is a number or one letter, and a text is needed here.");
    if (!os_guest_may_use(text, 1)) return;
    const uint8_t *letters = text;
    size_t length = 0, run = 0;
    for (; letters[length] && length < MOST_READ && run < RUN; length++)
        run = letters[length] == WATCH_UNSET && !taken[0] ? run + 1 : 0;
    if (run < RUN && os_guest_may_use(text, length + 1)) return;
    stop(place, *letters == WATCH_UNSET && !taken[0]
                    ? WATCH_CODE " is used as a text here before it has been given one. An empty "
                                 "text is \"\", or '\\0' in its first item."
                    : WATCH_CODE " has no '\\0' after its last letter, so C cannot tell where this "
                                 "text ends. Put one there, and leave room for it.");
}

// To close a file frees its FILE.
void PulkaNeedFile(const void *file, long long place)
{
    if (file == NULL)
        stop(place, WATCH_CODE " is NULL here, and no file. fopen gives NULL when it cannot open "
                               "one: test for that with an if, before you use or close it.");
    if (!os_guest_may_use(file, 1))
        stop(place, WATCH_CODE " has been closed already. After fclose, a file cannot be used "
                               "until it is opened again.");
}

void *PulkaMemset(void *start, int byte, size_t size)
{
    if ((uint8_t)byte == WATCH_UNSET) taken[0] = taken[1] = true;
    // A compiler would put an instruction in place of the call, and so skip the test for an
    // overrun.
    void *(*volatile fill)(void *, int, size_t) = memset;
    return fill(start, byte, size);
}

// A file may hold any bytes.
size_t PulkaFread(void *items, size_t size, size_t count, FILE *file)
{
    size_t read = fread(items, size, count, file);
    if (read > 0 && memchr(items, WATCH_UNSET, read * size)) taken[0] = taken[1] = true;
    return read;
}
