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

// Records that are held back, since waking Pulka for each takes longer than most frames do.
static struct {
    size_t size;
    char bytes[64 << 10];
} held;

static bool send_held(void)
{
    size_t size = held.size;
    held.size = 0;
    return size == 0 || os_channel_write(&(OsPiece){held.bytes, size}, 1);
}

// With `may_wait`, the message is held back if there is room.
static bool send_message(const OsPiece *pieces, int count, bool may_wait)
{
    size_t size = 0;
    for (int i = 0; i < count; i++) size += pieces[i].size;
    if (held.size + size > sizeof held.bytes && !send_held()) return false;
    if (!may_wait || size > sizeof held.bytes)
        return send_held() && os_channel_write(pieces, count);
    for (int i = 0; i < count; i++) {
        if (pieces[i].size > 0) memcpy(held.bytes + held.size, pieces[i].data, pieces[i].size);
        held.size += pieces[i].size;
    }
    return true;
}

void host_fault(Fault fault)
{
    // Walking a smashed stack can itself crash. The first fault is then sent as far as it got.
    static Fault first;
    in_lesson = false;
    if (++faults == 1) {
        first = fault;
        first.depth = os_trap_stack(draw_address, first.stack, FAULT_DEEPEST_STACK);
    }
    if (faults <= 2) {
        enum { LAST_WORDS = 2000 };
        uint32_t printed = core.output.printed.count, kept = printed < LAST_WORDS ? printed : 0;
        WireHeader header = {WIRE_FAULT, (uint32_t)sizeof first + kept};
        send_message((OsPiece[]){{&header, sizeof header},
                                 {&first, sizeof first},
                                 {core.output.printed.items, kept}},
                     3, false);
    }
    _Exit(1);
}

static _Noreturn void fault_with_text(FaultKind kind, const char *text)
{
    Fault fault = {.kind = kind};
    snprintf(fault.text, sizeof fault.text, "%s", text);
    host_fault(fault);
}

static void on_misuse(const char *message)
{
    fault_with_text(FAULT_MISUSE, message);
}

static bool send_frame(const FrameOutput *output, bool may_wait)
{
    FramePiece pieces[FRAME_PIECES];
    WireHeader header = {WIRE_FRAME, (uint32_t)frame_pack(output, pieces)};
    OsPiece message[FRAME_PIECES + 1] = {{&header, sizeof header}};
    for (int i = 0; i < FRAME_PIECES; i++)
        message[i + 1] = (OsPiece){pieces[i].data, pieces[i].size};
    return send_message(message, FRAME_PIECES + 1, may_wait);
}

// The fault is for whoever asks for more frames after the last.
static void on_end(const FrameOutput *output)
{
    in_lesson = false;
    send_frame(output, false);
    core.output.printed.count = 0;
    host_fault((Fault){.kind = FAULT_EXIT, .value = output->exit_status});
}

// It goes at once, since the frame may never be finished.
static void on_found(FrameText file)
{
    OsPiece message[] = {{NULL, sizeof(WireHeader)},
                         {file.kind, strlen(file.kind) + 1},
                         {file.name, strlen(file.name) + 1},
                         {file.text, strlen(file.text) + 1}};
    WireHeader header = {WIRE_FOUND,
                         (uint32_t)(message[1].size + message[2].size + message[3].size)};
    message[0].data = &header;
    in_lesson = false; // or a fault could break into the message
    send_message(message, 4, false);
    in_lesson = true;
}

static void on_trap(OsTrap trap)
{
    static const FaultKind kinds[] = {[TRAP_NULL] = FAULT_NULL,
                                      [TRAP_STACK] = FAULT_STACK,
                                      [TRAP_CRASH] = FAULT_CRASH,
                                      [TRAP_ABORT] = FAULT_ABORT};
    if (trap != TRAP_TICK) host_fault((Fault){.kind = kinds[trap]});
    if (!in_lesson) return;
    if (++frame_ticks > WIRE_FRAME_SECONDS * OS_TICKS_A_SECOND)
        host_fault((Fault){.kind = FAULT_ENDLESS});
    if (load.allowance > 0 && ++run_ticks > load.allowance * OS_TICKS_A_SECOND)
        host_fault((Fault){.kind = FAULT_SLOW});
}

static CoreLesson load_lesson(void)
{
    OsError error;
    void *library = os_library_open(load.library, &error);
    if (library == NULL) fault_with_text(FAULT_LOAD, error.text);
    draw_address = os_library_find(library, "Draw");
    if (draw_address == NULL) host_fault((Fault){.kind = FAULT_NO_DRAW});
    void *setup_address = os_library_find(library, "Setup");

    static const char *folders[WIRE_FOLDERS + 1];
    for (int i = 0; i < WIRE_FOLDERS && load.folders[i][0]; i++) folders[i] = load.folders[i];
    CoreLesson lesson = {.fail = on_misuse,
                         .folders = folders,
                         .has_tools = true,
                         .end = on_end,
                         .fault = host_fault};
    // ISO C has no cast from an object pointer to a function pointer.
    memcpy(&lesson.draw, &draw_address, sizeof lesson.draw);
    memcpy(&lesson.setup, &setup_address, sizeof lesson.setup);
    return lesson;
}

static WireBatch read_batch(FrameStart *texts)
{
    WireBatch batch;
    texts->texts.count = 0;
    if (!os_channel_read(&batch, sizeof batch) ||
        (batch.texts > 0 && !os_channel_read(FRAME_APPEND(texts->texts, batch.texts), batch.texts)))
        _Exit(0);
    return batch;
}

static void play_frame(bool witness)
{
    FrameInput input;
    if (!os_channel_read(&input, sizeof input)) _Exit(0);
    frame_ticks = 0;
    in_lesson = true;
    const FrameOutput *output = core_frame(&input);
    in_lesson = false;
    if (witness) frame_clear(&core.output);
    // Only in a run that nobody watches, and only while frames are quick: silence means a hang.
    bool may_wait = (witness || load.allowance > 0) && frame_ticks == 0;
    if (!send_frame(output, may_wait)) _Exit(0);
}

int main(void)
{
    os_fix_locale();
    os_trap_streams(core_print);
    // AddressSanitizer reserves terabytes, and keeps to a limit of its own.
    bool witness = &host_is_witness != NULL;
    os_trap_install(on_trap, witness ? SIZE_MAX : (size_t)WIRE_MEMORY_MB << 20);
    if (!os_channel_read(&load, sizeof load)) return 0;
    CoreLesson lesson = load_lesson();
    if (!witness) lesson.found = on_found;
    FrameStart start = {.seed = load.seed}, later = {0};
    WireBatch batch = read_batch(&start);
    core_start(lesson, &start);
    for (;;) {
        while (batch.frames-- > 0) play_frame(witness);
        if (!send_held()) _Exit(0);
        batch = read_batch(&later);
        disk_supply(&later);
    }
}
