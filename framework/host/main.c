#include "core/core.h"
#include "host/host.h"
#include "os/library.h"
#include "os/locale.h"
#include "os/trap.h"
#include "transport/packet.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static WireLoad load;
static void *draw_address;
static volatile sig_atomic_t in_lesson, frame_ticks, run_ticks, faults;

void host_fault(WireFault fault)
{
    // Walking a smashed stack can itself crash. The first fault is then sent as far as it got.
    static WireFault first;
    in_lesson = false;
    if (++faults == 1) {
        first = fault;
        first.depth = os_trap_stack(draw_address, first.stack, WIRE_DEEPEST_STACK);
    }
    if (faults <= 2) {
        enum { LAST_WORDS = 2000 };
        uint32_t printed = core.output.printed.count, kept = printed < LAST_WORDS ? printed : 0;
        WireHeader header = {WIRE_FAULT, (uint32_t)sizeof first + kept};
        os_channel_write((OsPiece[]){{&header, sizeof header},
                                     {&first, sizeof first},
                                     {core.output.printed.items, kept}},
                         3);
    }
    raise(SIGKILL); // an exit status would pass for the lesson's own
    _Exit(1);
}

static _Noreturn void fault_with_text(FaultKind kind, const char *text)
{
    WireFault fault = {.kind = kind};
    snprintf(fault.text, sizeof fault.text, "%s", text);
    host_fault(fault);
}

static void on_misuse(const char *message)
{
    fault_with_text(FAULT_MISUSE, message);
}

static void on_lesson_exit(void)
{
    host_fault((WireFault){.kind = FAULT_EXIT});
}

static void on_trap(OsTrap trap)
{
    static const FaultKind kinds[] = {[TRAP_NULL] = FAULT_NULL,
                                      [TRAP_STACK] = FAULT_STACK,
                                      [TRAP_CRASH] = FAULT_CRASH,
                                      [TRAP_ABORT] = FAULT_ABORT};
    if (trap != TRAP_TICK) host_fault((WireFault){.kind = kinds[trap]});
    if (!in_lesson) return;
    if (++frame_ticks > WIRE_FRAME_SECONDS * OS_TICKS_A_SECOND)
        host_fault((WireFault){.kind = FAULT_ENDLESS});
    if (load.allowance > 0 && ++run_ticks > load.allowance * OS_TICKS_A_SECOND)
        host_fault((WireFault){.kind = FAULT_SLOW});
}

static CoreLesson load_lesson(void)
{
    OsError error;
    void *library = os_library_open(load.library, &error);
    if (library == NULL) fault_with_text(FAULT_LOAD, error.text);
    draw_address = os_library_find(library, "Draw");
    if (draw_address == NULL) host_fault((WireFault){.kind = FAULT_NO_DRAW});
    void *setup_address = os_library_find(library, "Setup");

    static const char *folders[WIRE_FOLDERS + 1];
    for (int i = 0; i < WIRE_FOLDERS && load.folders[i][0]; i++) folders[i] = load.folders[i];
    CoreLesson lesson = {.fail = on_misuse, .folders = folders, .has_tools = true};
    // ISO C has no cast from an object pointer to a function pointer.
    memcpy(&lesson.draw, &draw_address, sizeof lesson.draw);
    memcpy(&lesson.setup, &setup_address, sizeof lesson.setup);
    return lesson;
}

static bool send_frame(const FrameOutput *output)
{
    FramePiece pieces[FRAME_PIECES];
    WireHeader header = {WIRE_FRAME, (uint32_t)frame_pack(output, pieces)};
    OsPiece message[FRAME_PIECES + 1] = {{&header, sizeof header}};
    for (int i = 0; i < FRAME_PIECES; i++)
        message[i + 1] = (OsPiece){pieces[i].data, pieces[i].size};
    return os_channel_write(message, FRAME_PIECES + 1);
}

int main(void)
{
    os_fix_locale();
    os_trap_streams(core_print);
    // AddressSanitizer reserves terabytes, and keeps to a limit of its own.
    bool witness = &host_is_witness != NULL;
    os_trap_install(on_trap, witness ? SIZE_MAX : (size_t)WIRE_MEMORY_MB << 20);
    if (!os_channel_read(&load, sizeof load)) return 0;
    atexit(on_lesson_exit);
    FrameStart start = {.seed = load.seed};
    if (load.texts > 0 && !os_channel_read(FRAME_APPEND(start.texts, load.texts), load.texts))
        _Exit(0);
    srand((unsigned)start.seed);
    core_start(load_lesson(), &start);

    FrameInput input;
    while (os_channel_read(&input, sizeof input)) {
        frame_ticks = 0;
        in_lesson = true;
        const FrameOutput *output = core_frame(&input);
        in_lesson = false;
        if (witness) frame_clear(&core.output);
        if (!send_frame(output)) break;
    }
    _Exit(0);
}
