// What the host adds when it is linked with AddressSanitizer, to be a witness (runner/witness.h).

#include "host/host.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <string.h>

const bool host_is_witness = true;

const char *__asan_default_options(void)
{
    return "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:detect_leaks=0:"
           "symbolize=0:"
           "detect_stack_use_after_return=1:verify_asan_link_order=0:allocator_may_return_null=1:"
           "hard_rss_limit_mb=1024";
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
    const char *what = *near.name && *near.name != '*' ? near.name : "an array or a text";
    const char *does = __asan_get_report_access_type() ? "writes" : "reads";

    Fault fault = {.kind = FAULT_OVERRUN};
    if (strstr(kind, "poison")) // only the rooms unit poisons memory
        snprintf(fault.text, sizeof fault.text,
                 "this uses an instance that has been destroyed, or was in an earlier room. Test "
                 "it first with Exists.");
    else if (strstr(kind, "use-after") || strstr(kind, "free"))
        snprintf(
            fault.text, sizeof fault.text,
            "this uses memory that no longer exists. A local variable is gone after its }, and so "
            "is memory that has been freed.");
    else if (strstr(kind, "buffer"))
        snprintf(fault.text, sizeof fault.text,
                 "this %s %s of %s, which has room for %zu bytes. Indexes go from 0 to one less "
                 "than the "
                 "count, and a text needs a byte more than its letters.",
                 does, address < near.start ? "before the start" : "past the end", what, near.size);
    else
        fault.kind = FAULT_CRASH;
    host_fault(fault);
}

// Not __asan_on_error, which is called under a lock that __asan_locate_address needs.
__attribute__((constructor)) static void listen_for_death(void)
{
    __asan_set_death_callback(on_death);
}
