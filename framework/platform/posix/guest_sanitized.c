#include "platform/posix/guest_sanitized.h"

#include <fcntl.h>
#include <sanitizer/asan_interface.h>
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
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it takes a descriptor so. Its own words are not
    // shown
    __sanitizer_set_report_fd((void *)(intptr_t)open("/dev/null", O_WRONLY | O_CLOEXEC));
    __asan_set_death_callback(on_death);
}
