#include "platform/posix/guest_sanitized.h"

#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const OsGuest *listener;

// As little freed memory is held back as in a browser: a game may free texts in every frame.
const char *__asan_default_options(void)
{
    return "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:detect_leaks=0:"
           "symbolize=0:"
           "detect_stack_use_after_return=1:verify_asan_link_order=0:allocator_may_return_null=1:"
           "hard_rss_limit_mb=1024:quarantine_size_mb=32";
}

typedef struct {
    char name[200];
    char *start;
    size_t size;
} Variable;

static Variable variable_near(char *address)
{
    Variable found = {0};
    void *start = NULL;
    __asan_locate_address(address, found.name, sizeof found.name, &start, &found.size);
    found.name[strcspn(found.name, ":")] = '\0';
    found.start = start;
    return found;
}

// The sanitizer names any global that starts within 64 bytes, though another may end nearer.
static Variable nearest_variable(char *address)
{
    Variable after = variable_near(address);
    if (address >= after.start) return after;
    Variable before = variable_near(address - 64);
    if (before.start == NULL || before.start + before.size > address) return after;
    return address - (before.start + before.size) < after.start - address ? before : after;
}

static void on_death(void)
{
    if (!__asan_report_present()) return;
    char *address = __asan_get_report_address();
    const char *kind = __asan_get_report_description();
    Variable near = nearest_variable(address);
    OsBadAccess access = {.writes = __asan_get_report_access_type(),
                          .name = *near.name == '*' ? "" : near.name,
                          .size = near.size};
    if (strstr(kind, "poison"))
        access.kind = ACCESS_POISONED;
    else if (strstr(kind, "double-free"))
        access.kind = ACCESS_FREED_TWICE;
    else if (strstr(kind, "bad-free"))
        access.kind = ACCESS_NO_BLOCK;
    else if (strstr(kind, "use-after"))
        access.kind = ACCESS_GONE;
    else if (strstr(kind, "buffer"))
        access.kind = address < near.start ? ACCESS_BEFORE : ACCESS_PAST;
    else
        listener->trap(TRAP_CRASH);
    listener->bad_access(access);
}

bool os_guest_is_forbidden(const void *start, size_t size)
{
    return __asan_region_is_poisoned((void *)start, size);
}

// Not __asan_on_error, which is called under a lock that __asan_locate_address needs.
void os_guest_listen_to_sanitizer(const OsGuest *guest)
{
    listener = guest;
    // Its own words are not shown.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it takes a descriptor so
    __sanitizer_set_report_fd((void *)(intptr_t)open("/dev/null", O_WRONLY | O_CLOEXEC));
    __asan_set_death_callback(on_death);
}

// ---- Local variables ----

// What the compiler puts before those of a call. The text has a count, and then for each variable
// its offset, its size, the length of its name, and name:line.
typedef struct {
    uintptr_t mark;
    const char *text;
    uintptr_t code;
} Locals;

enum { LOCALS_MARK = 0x41B58AB3, SMALLEST_LOCALS = 64, LARGEST_FAKE_STACK = 12 << 20 };

// NOLINTBEGIN(performance-no-int-to-ptr): the unwinder gives addresses as numbers
// They are on the stack, or else on the sanitizer's own, which has no order.
static const Locals *find_locals(uintptr_t code, uintptr_t low, uintptr_t high)
{
    char *fake = __asan_get_current_fake_stack();
    const Locals *found = NULL;
    uintptr_t innermost =
        high - 4 * sizeof(void *); // the caller took its own from just under `high`
    for (size_t offset = 0; fake && offset < LARGEST_FAKE_STACK; offset += SMALLEST_LOCALS) {
        const Locals *locals = (const Locals *)(fake + offset);
        uintptr_t stack = (uintptr_t)__asan_addr_is_in_fake_stack(fake, fake + offset, NULL, NULL);
        if (stack && stack < innermost && locals->mark == LOCALS_MARK && locals->code == code)
            found = locals, innermost = stack;
    }
    for (; low + sizeof(Locals) < high && found == NULL; low += sizeof(void *)) {
        const Locals *locals = (const Locals *)low;
        if (locals->mark == LOCALS_MARK && locals->code == code) found = locals;
    }
    return found;
}
// NOLINTEND(performance-no-int-to-ptr)

const void *os_guest_find_local(const char *name, int line, uintptr_t code, uintptr_t low,
                                uintptr_t high)
{
    static const Locals *locals; // a guest is asked about one call
    static bool sought;
    if (!sought) locals = find_locals(code, low, high), sought = true;
    char wanted[200];
    snprintf(wanted, sizeof wanted, "%s:%d", name, line);
    char *text = locals ? strchr(locals->text, ' ') : NULL;
    while (text && *text) {
        size_t offset = strtoul(text, &text, 10);
        strtoul(text, &text, 10);
        size_t length = strtoul(text, &text, 10);
        if (length == strlen(wanted) && strncmp(text + 1, wanted, length) == 0)
            return (const char *)locals + offset;
        text = strchr(text + (*text != '\0'), ' ');
    }
    return NULL;
}
