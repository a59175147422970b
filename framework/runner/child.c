#include "runner/child.h"

#include "explain/fault.h"
#include "os/clock.h"
#include "os/effort.h"
#include "os/file.h"
#include "os/toolkit.h"
#include "transport/wire.h"

#include <string.h>

// The host stops a busy loop itself, by processor time. This is for one that waits instead, and is
// in seconds of its own (os/effort.h).
enum { SILENT_SECONDS = 8, READ_BLOCK = 256 << 10 };

// Bytes of which the first `used` have been dealt with.
typedef struct {
    GByteArray *bytes;
    guint used;
} Queue;

struct Child {
    OsProcess process;
    OsError error; // why there is no process
    const Program *program;
    FrameStart *start;
    uint32_t texts_sent; // of the start's, in bytes
    Queue outgoing, incoming;
    GHashTable *files;
    size_t awaited; // frames
    OsEffort effort;
    double silent_since; // by that
    bool cut_off;
};

static guint queue_size(const Queue *queue)
{
    return queue->bytes->len - queue->used;
}

static const guint8 *queue_front(const Queue *queue)
{
    return queue->bytes->data + queue->used;
}

// Moving the rest down only when it is the smaller part keeps the cost in step with the bytes.
static void queue_drop(Queue *queue, size_t size)
{
    queue->used += (guint)size;
    if (queue->used < queue_size(queue)) return;
    g_byte_array_remove_range(queue->bytes, 0, queue->used);
    queue->used = 0;
}

static Child *start_host(const char *host)
{
    Child *child = g_new0(Child, 1);
    child->outgoing.bytes = g_byte_array_new();
    child->incoming.bytes = g_byte_array_new();
    child->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    os_process_start(&child->process, (const char *[]){host, NULL}, &child->error);
    return child;
}

Child *child_start(void)
{
    return start_host(toolkit()->host);
}

Child *child_start_witness(void)
{
    Child *child = start_host(toolkit()->witness);
    if (child->process.id > 0) os_process_give_way(&child->process);
    return child;
}

void child_stop(Child *child)
{
    if (child == NULL) return;
    os_process_stop(&child->process);
    g_byte_array_unref(child->outgoing.bytes);
    g_byte_array_unref(child->incoming.bytes);
    g_hash_table_unref(child->files);
    g_free(child);
}

GHashTable *child_files(const Child *child)
{
    return child->files;
}

double child_seconds(const Child *child)
{
    return child->effort.seconds;
}

bool child_was_cut_off(const Child *child)
{
    return child->cut_off;
}

static void restamp(void *name, void *value, void *path)
{
    (void)name;
    ChildFile *file = value;
    if (strcmp(file->path, path) == 0) file->stamp = os_file_stamp(path);
}

void child_restamp(Child *child, const char *path)
{
    g_hash_table_foreach(child->files, restamp, (void *)path);
}

static void note_files(Child *child, const FrameOutput *output)
{
    for (uint32_t i = 0; i < output->files.count; i++) {
        const FrameFile *used = &output->files.items[i];
        const char *name = frame_string(output, used->name),
                   *path = frame_string(output, used->path);
        if (g_hash_table_contains(child->files, name)) continue;
        ChildFile *file = g_malloc(sizeof *file + strlen(path) + 1);
        file->stamp = used->stamp;
        g_stpcpy(file->path, path);
        g_hash_table_insert(child->files, g_strdup(name), file);
    }
}

static void write_some(Child *child)
{
    Queue *queue = &child->outgoing;
    if (child->process.id <= 0 || queue_size(queue) == 0) return;
    ptrdiff_t written = os_process_write(&child->process, queue_front(queue), queue_size(queue));
    queue_drop(queue, written < 0 ? queue_size(queue) : (size_t)written);
}

static ptrdiff_t read_some(Child *child)
{
    GByteArray *bytes = child->incoming.bytes;
    guint size = bytes->len;
    g_byte_array_set_size(bytes, size + READ_BLOCK);
    ptrdiff_t got = os_process_read(&child->process, bytes->data + size, READ_BLOCK);
    g_byte_array_set_size(bytes, size + (guint)MAX(got, 0));
    return got;
}

void child_load(Child *child, const Program *program, FrameStart *start, int allowance)
{
    WireLoad load = {.seed = start->seed, .allowance = allowance};
    for (int i = 0; i < WIRE_FOLDERS && program->folders[i]; i++)
        g_strlcpy(load.folders[i], program->folders[i], sizeof load.folders[i]);
    g_strlcpy(load.library, program->library.path, sizeof load.library);
    g_byte_array_append(child->outgoing.bytes, (const guint8 *)&load, sizeof load);
    child->program = program;
    child->start = start;
}

void child_send(Child *child, const FrameInput *inputs, size_t count)
{
    if (child->awaited == 0) child->silent_since = child->effort.seconds;
    child->awaited += count;
    WireBatch batch = {child->start->texts.count - child->texts_sent, (uint32_t)count};
    g_byte_array_append(child->outgoing.bytes, (const guint8 *)&batch, sizeof batch);
    if (batch.texts > 0)
        g_byte_array_append(child->outgoing.bytes,
                            (const guint8 *)child->start->texts.items + child->texts_sent,
                            batch.texts);
    child->texts_sent += batch.texts;
    g_byte_array_append(child->outgoing.bytes, (const guint8 *)inputs,
                        (guint)(count * sizeof *inputs));
    write_some(child);
}

static FramePacket *fail(Child *child, FaultKind kind, Problem **problem)
{
    os_process_stop(&child->process);
    *problem =
        fault_explain(child->program->source, child->program->library.path, (Fault){.kind = kind});
    return NULL;
}

// For a host that has gone without a word, or stands still.
static FramePacket *lose(Child *child, Problem **problem)
{
    child->cut_off = os_process_stop(&child->process) == OS_KILLED || child->effort.abandoned;
    if (!child->cut_off) return fail(child, FAULT_CRASH, problem);
    *problem = problem_in_setup(CHILD_CUT_OFF);
    return NULL;
}

// False unless it is a kind of found file, a name on one line, and a text.
static bool take_found(Child *child, WireHeader header)
{
    const char *kind = (const char *)queue_front(&child->incoming) + sizeof header;
    size_t ends = 0;
    for (uint32_t i = 0; i < header.size; i++) ends += kind[i] == '\0';
    if (ends != 3 || kind[header.size - 1] != '\0') return false;
    const char *name = strchr(kind, '\0') + 1;
    if ((strcmp(kind, FRAME_DATA) != 0 && strcmp(kind, FRAME_ABSENT) != 0) ||
        strpbrk(name, "\r\n") || child->start->texts.count + header.size > RECORDING_MOST_BYTES)
        return false;
    if (child->texts_sent == child->start->texts.count) child->texts_sent += header.size;
    frame_add_text(child->start, kind, name, strchr(name, '\0') + 1);
    queue_drop(&child->incoming, sizeof header + header.size);
    return true;
}

static FramePacket *take_message(Child *child, WireHeader header, Problem **problem)
{
    const guint8 *body = queue_front(&child->incoming) + sizeof header;
    if (header.kind == WIRE_FAULT && header.size >= sizeof(Fault)) {
        Fault fault;
        memcpy(&fault, body, sizeof fault);
        os_process_stop(&child->process);
        *problem = fault_explain(child->program->source, child->program->library.path, fault);
        (*problem)->printed =
            g_strndup((const char *)body + sizeof fault, header.size - sizeof fault);
        return NULL;
    }
    FramePacket *packet = frame_unpack(body, header.size);
    if (packet == NULL) return fail(child, FAULT_CRASH, problem);
    queue_drop(&child->incoming, sizeof header + header.size);
    note_files(child, &packet->output);
    child->awaited--;
    child->silent_since = child->effort.seconds;
    return packet;
}

FramePacket *child_receive(Child *child, double until, Problem **problem)
{
    *problem = NULL;
    if (child->process.id <= 0) {
        *problem = problem_in_setup("%s Run make to build Pulka again.", child->error.text);
        return NULL;
    }
    for (;;) {
        WireHeader header;
        if (queue_size(&child->incoming) >= sizeof header) {
            memcpy(&header, queue_front(&child->incoming), sizeof header);
            if (header.kind > WIRE_FAULT || header.size > WIRE_LARGEST_BODY)
                return fail(child, FAULT_CRASH, problem);
            if (queue_size(&child->incoming) >= sizeof header + header.size) {
                if (header.kind != WIRE_FOUND) return take_message(child, header, problem);
                if (!take_found(child, header)) return fail(child, FAULT_CRASH, problem);
                continue;
            }
        }
        os_effort_wait(&child->effort, &child->process, queue_size(&child->outgoing) > 0, until);
        write_some(child);
        ptrdiff_t got = read_some(child);
        if (got < 0 || child->effort.abandoned) return lose(child, problem);
        if (child->effort.seconds - child->silent_since >= SILENT_SECONDS)
            return fail(child, FAULT_ENDLESS, problem);
        if (got > 0) continue;
        if (os_now() >= until) return NULL;
    }
}
