// guest.h in a browser: the host is an instance that game.ts calls, and its traps are the browser's
// errors and the count of its work.

#include "platform/locale.h"
#include "platform/variables.h"
#include "platform/web/guest/inside.h"
#include "platform/web/guest/page.h"
#include "platform/web/guest/shadow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// About what a desktop computer gets through in that time, of a game compiled with range checks.
enum { WORK_OF_A_TICK = 600000000 };

int main(void);

static const OsGuest *served;
static OsPiece module_variables;
static void *incoming;
static uint64_t work, ticks;
static bool waits;

void pulka_start(const void *variables, size_t size)
{
    module_variables = (OsPiece){variables, size};
    main();
}

void os_visit_variables(void (*draw)(double dt), OsMemoryVisitor *visit, void *data)
{
    (void)draw;
    visit(module_variables.data, module_variables.size, data);
}

int os_guest_serve(const OsGuest *guest)
{
    served = guest;
    os_fix_locale();
    setvbuf(stdout, NULL, _IONBF, 0);
    return 0;
}

bool os_guest_is_sanitized(void)
{
    return shadow != NULL;
}

// clang gives another name to one that has parameters.
static Procedure *find_main(void)
{
    Procedure *found = page_find("__main_argc_argv");
    return found ? found : page_find("main");
}

bool os_guest_load(OsGame *game, OsError *error)
{
    char cause[sizeof error->text] = "";
    if (page_load_error(cause, sizeof cause - 1) > 0) return os_fail(error, "%s", cause);
    *game = (OsGame){page_find("Setup"), (void (*)(double))page_find("Draw"), find_main()};
    return true;
}

int os_guest_call_main(int count, char **arguments)
{
    return page_call_main(find_main(), count, arguments);
}

bool os_guest_can_wait(void)
{
    return false;
}

void os_guest_wait(void)
{
    page_end();
}

// ---- Messages ----

void *pulka_room(size_t size)
{
    static size_t room;
    if (size > room) incoming = realloc(incoming, room = size);
    if (incoming == NULL) page_end();
    return incoming;
}

void pulka_take(size_t size)
{
    served->take(incoming, size);
}

void os_guest_send(const OsPiece *pieces, int count)
{
    page_send(pieces, count);
}

uint32_t os_guest_stack(uint64_t offsets[], uint32_t most)
{
    return waits ? 0 : page_stack(offsets, most);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the desktop's writes the text
void os_guest_values(int unset, char *text, size_t room)
{
    (void)unset, (void)text, (void)room;
}

void os_guest_end(void)
{
    page_end();
}

// ---- Traps ----

void pulka_work_done(unsigned units)
{
    for (work += units; served && ticks < work / WORK_OF_A_TICK;) {
        ticks++;
        served->trap(TRAP_TICK);
    }
}

double pulka_seconds(void)
{
    return (double)work / WORK_OF_A_TICK / OS_TICKS_A_SECOND;
}

void pulka_work(unsigned units) __attribute__((alias("pulka_work_done")));

// A stack that overflows runs through the lowest addresses and wraps round to the highest.
static bool has_overflowed(uintptr_t stack)
{
    return stack < GUEST_NULL_REACH || stack > GUEST_STACK_TOP;
}

void pulka_trap(TrapCause cause, uintptr_t stack)
{
    if (cause == CAUSE_DEPTH) served->trap(TRAP_DEPTH);
    if (has_overflowed(stack)) served->trap(TRAP_STACK);
    served->trap(cause == CAUSE_NULL ? TRAP_NULL : TRAP_CRASH);
}

void guest_bad_access(OsBadAccess access)
{
    if (has_overflowed((uintptr_t)__builtin_frame_address(0))) served->trap(TRAP_STACK);
    if (!os_guest_is_sanitized()) served->trap(TRAP_NULL); // the only one that it can tell
    served->bad_access(access);
    page_end();
}

// ---- In place of the C library's ----

void abort(void)
{
    served->trap(TRAP_ABORT);
    page_end();
}

// The system's calls that must not fail, as game.ts makes all others do. A game can print and
// read, and has no environment.
#define SYSTEM(name) __imported_wasi_snapshot_preview1_##name

int SYSTEM(fd_write)(int stream, const OsPiece *pieces, int count, size_t *size)
{
    (void)stream;
    *size = 0;
    for (int i = 0; i < count; i++) {
        if (pieces[i].size > 0) served->print(pieces[i].data, pieces[i].size);
        *size += pieces[i].size;
    }
    return 0;
}

int SYSTEM(fd_read)(int stream, const OsPiece *pieces, int count, size_t *size)
{
    (void)stream;
    while (count > 1 && pieces->size == 0) pieces++, count--;
    *size = served->read((char *)pieces->data, pieces->size);
    return 0;
}

int SYSTEM(environ_sizes_get)(size_t *count, size_t *size)
{
    *count = *size = 0;
    return 0;
}

// Nothing can come to end the wait. No loop is to blame for it, so it has no stack.
int pause(void)
{
    for (waits = true;;) pulka_work_done(WORK_OF_A_TICK);
}
