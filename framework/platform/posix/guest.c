// The guest is a process whose standard streams are its channel to Pulka. Signals are its traps.

#include "platform/guest.h"

#include "platform/locale.h"
#include "platform/posix/debug_info.h"
#include "platform/posix/guest_attached.h"
#include "platform/posix/guest_sanitized.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#include <unwind.h>

enum { STACK_SIZE = 8 << 20, STACK_SLACK = 1 << 20, NULL_REACH = 1 << 16, MOST_PIECES = 16 };

static const OsGuest *served;
static uintptr_t stack_top;
static FILE *channel;
static int answers; // where they are written
static bool attached, interrupted;
static char *module_path;
static void *start_address; // of Draw or main

static void on_signal(int signal, siginfo_t *info, void *context)
{
    (void)context;
    uintptr_t address = (uintptr_t)info->si_addr;
    OsTrap trap = signal == SIGPROF ? TRAP_TICK : signal == SIGABRT ? TRAP_ABORT : TRAP_CRASH;
    if (signal == SIGSEGV && info->si_code == SEGV_MAPERR && address < NULL_REACH) trap = TRAP_NULL;
    if (signal == SIGSEGV && stack_top - address < STACK_SIZE + STACK_SLACK) trap = TRAP_STACK;
    if (signal == SIGINT) trap = TRAP_INTERRUPT, interrupted = true;
    int saved = errno;
    served->trap(trap);
    errno = saved;
}

static void set_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_traps(void)
{
    static char handler_stack[1 << 20]; // libdw needs much
    stack_top = (uintptr_t)__builtin_frame_address(0);
    set_limit(RLIMIT_STACK, STACK_SIZE);
    // AddressSanitizer reserves terabytes, and keeps to a limit of its own.
    if (!os_guest_is_sanitized()) set_limit(RLIMIT_DATA, (rlim_t)OS_GUEST_MEMORY_MB << 20);

    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGPROF};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);

    // In a terminal it may take as long as it likes.
    if (attached) {
        if (signal(SIGINT, SIG_IGN) != SIG_IGN) sigaction(SIGINT, &action, NULL);
        return;
    }
    struct timeval tick = {.tv_usec = 1000000 / OS_TICKS_A_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

static ssize_t on_print(void *cookie, const char *text, size_t size)
{
    (void)cookie;
    served->print(text, size);
    return (ssize_t)size;
}

static ssize_t on_read(void *cookie, char *text, size_t room)
{
    (void)cookie;
    return (ssize_t)served->read(text, room);
}

static void attach(const char *input, const char *output)
{
    channel = fopen(input, "re");
    answers = open(output, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (channel == NULL || answers < 0) abort();
    unsetenv(GUEST_INPUT);
    unsetenv(GUEST_OUTPUT);
}

// Out of the game's reach.
static void take_streams(void)
{
    os_fix_locale();
    channel = fdopen(answers = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 100), "r");
    int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream <= 2; stream++) dup2(nothing, stream);
    close(nothing);

    stdout = stderr = fopencookie(NULL, "w", (cookie_io_functions_t){.write = on_print});
    setvbuf(stdout, NULL, _IONBF, 0);
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = on_read});
}

// Good until the next call.
static char *next_message(size_t *size)
{
    static char *message;
    static uint32_t room;
    uint32_t prefix;
    if (fread(&prefix, sizeof prefix, 1, channel) != 1) _Exit(0);
    if (prefix > room) message = realloc(message, room = prefix);
    if (message == NULL || fread(message, 1, prefix, channel) != prefix) _Exit(0);
    *size = prefix;
    return message;
}

int os_guest_serve(const OsGuest *guest)
{
    served = guest;
    const char *input = getenv(GUEST_INPUT), *output = getenv(GUEST_OUTPUT);
    attached = input && output;
    if (attached)
        attach(input, output);
    else
        take_streams();
    set_traps();
    if (os_guest_is_sanitized()) os_guest_listen_to_sanitizer(guest);
    size_t size;
    module_path = strdup(next_message(&size));
    for (;;) os_guest_wait();
}

bool os_guest_can_wait(void)
{
    return true;
}

void os_guest_wait(void)
{
    size_t size;
    const char *message = next_message(&size);
    served->take(message, size);
}

bool os_guest_is_sanitized(void)
{
    return os_guest_listen_to_sanitizer != NULL;
}

bool os_guest_may_use(const void *start, size_t size)
{
    return !os_guest_is_sanitized() || !os_guest_is_forbidden(start, size);
}

bool os_guest_load(OsGame *game, OsError *error)
{
    void *module = dlopen(module_path, RTLD_NOW | RTLD_LOCAL);
    if (module == NULL) {
        const char *cause = dlerror(), *after_path = strstr(cause, ": ");
        return os_fail(error, "%s", after_path ? after_path + 2 : cause);
    }
    void *setup_address = dlsym(module, "Setup");
    void *draw_address = dlsym(module, "Draw"), *main_address = dlsym(module, "main");
    start_address = main_address ? main_address : draw_address;
    game->has_main = main_address;
    // ISO C has no cast from an object pointer to a function pointer.
    memcpy(&game->setup, &setup_address, sizeof game->setup);
    memcpy(&game->draw, &draw_address, sizeof game->draw);
    return true;
}

int os_guest_call_main(int count, char **arguments)
{
    int (*program)(int, char **, char **);
    memcpy(&program, &start_address, sizeof program);
    return program(count, arguments, environ);
}

// What it has printed so far belongs before the explanation.
void os_guest_end(void)
{
    if (attached) fflush(NULL);
    _Exit(interrupted ? 128 + SIGINT : 1);
}

void os_guest_send(const OsPiece *pieces, int count)
{
    struct iovec parts[MOST_PIECES];
    if (count > MOST_PIECES) abort();
    for (int i = 0; i < count; i++)
        parts[i] = (struct iovec){(void *)pieces[i].data, pieces[i].size};
    for (int first = 0; first < count;) {
        ssize_t written = writev(answers, parts + first, count - first);
        if (written < 0) _Exit(0);
        size_t done = (size_t)written;
        while (first < count && done >= parts[first].iov_len) done -= parts[first++].iov_len;
        if (first == count) break;
        parts[first].iov_base = (char *)parts[first].iov_base + done;
        parts[first].iov_len -= done;
    }
}

// ---- The calls in progress ----

// Gives the address at which the module is loaded, or 0 if the call is not one of its own.
static uintptr_t find_call(struct _Unwind_Context *context, uintptr_t *offset)
{
    int by_signal = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &by_signal);
    if (!by_signal) address--; // a return address is already past the call
    Dl_info module, place;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    if (!dladdr((void *)address, &place) || !dladdr(start_address, &module) ||
        place.dli_fbase != module.dli_fbase)
        return 0;
    *offset = address - (uintptr_t)place.dli_fbase;
    return (uintptr_t)place.dli_fbase;
}

typedef struct {
    uint64_t *offsets;
    uint32_t count, most;
} Walk;

static _Unwind_Reason_Code on_call(struct _Unwind_Context *context, void *data)
{
    Walk *walk = data;
    uintptr_t offset;
    if (find_call(context, &offset)) walk->offsets[walk->count++] = offset;
    return walk->count < walk->most ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// NOLINTNEXTLINE(readability-non-const-parameter): on_call writes the offsets
uint32_t os_guest_stack(uint64_t offsets[], uint32_t most)
{
    Walk walk = {offsets, 0, most};
    _Unwind_Backtrace(on_call, &walk);
    return walk.count;
}

typedef struct {
    DebugCall call;
    int unset;
    char *text;
    size_t room;
} Question;

// The stand-ins in the module have no lines, and are passed over.
static _Unwind_Reason_Code find_frame(struct _Unwind_Context *context, void *data)
{
    DebugCall *call = data;
    if (call->scopes) {
        call->frame = _Unwind_GetCFA(context);
        return _URC_END_OF_STACK;
    }
    call->module = find_call(context, &call->code);
    if (call->module) debug_open(call, module_path);
    return _URC_NO_REASON;
}

static _Unwind_Reason_Code read_frame(struct _Unwind_Context *context, void *data)
{
    Question *question = data;
    uintptr_t offset;
    if (!find_call(context, &offset) || offset != question->call.code) return _URC_NO_REASON;
    question->call.registers = context;
    debug_values(&question->call, question->unset, question->text, question->room);
    return _URC_END_OF_STACK;
}

// A call's frame is known only one step further out, where its registers no longer are.
// NOLINTNEXTLINE(readability-non-const-parameter): read_frame writes the text
void os_guest_values(int unset, char *text, size_t room)
{
    Question question = {.unset = unset, .text = text, .room = room};
    _Unwind_Backtrace(find_frame, &question.call);
    if (question.call.frame) _Unwind_Backtrace(read_frame, &question);
}
