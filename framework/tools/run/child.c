#include "tools/run/child.h"

#include "platform/file.h"
#include "platform/instance.h"
#include "tools/explain/fault.h"
#include "tools/explain/plain.h"
#include "tools/host/wire.h"

#include <string.h>

// The host stops a busy loop itself. This is for one that waits instead.
enum { SILENT_SECONDS = 8 };

struct Child {
    OsInstance *instance;
    OsError error; // why there is none
    const Program *program;
    FrameStart *start;
    uint32_t texts_sent; // of the start's, in bytes
    GByteArray *incoming;
    guint used; // of those bytes
    GHashTable *files;
    bool sanitized, cut_off;
};

static size_t waiting_bytes(const Child *child)
{
    return child->incoming->len - child->used;
}

static const char *next_body(const Child *child)
{
    return (const char *)child->incoming->data + child->used + sizeof(WireHeader);
}

// Moving the rest down only when it is the smaller part keeps the cost in step with the bytes.
static void drop_message(Child *child, WireHeader header)
{
    child->used += (guint)sizeof header + header.size;
    if (child->used < waiting_bytes(child)) return;
    g_byte_array_remove_range(child->incoming, 0, child->used);
    child->used = 0;
}

static Child *start_host(bool sanitized)
{
    Child *child = g_new0(Child, 1);
    child->incoming = g_byte_array_new();
    child->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    child->sanitized = sanitized;
    child->instance = os_instance_start(sanitized, &child->error);
    return child;
}

Child *child_start(void)
{
    return start_host(false);
}

Child *child_start_sanitized(void)
{
    return start_host(true);
}

void child_stop(Child *child)
{
    if (child == NULL) return;
    os_instance_stop(child->instance);
    g_byte_array_unref(child->incoming);
    g_hash_table_unref(child->files);
    g_free(child);
}

GHashTable *child_files(const Child *child)
{
    return child->files;
}

double child_seconds(const Child *child)
{
    return child->instance ? os_instance_seconds(child->instance) : 0;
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

void child_load(Child *child, const Program *program, FrameStart *start, int allowance)
{
    WireLoad load = {.seed = start->seed,
                     .allowance = allowance,
                     .given_away = program->given_away,
                     .plain = program->plain};
    for (int i = 0; i < WIRE_FOLDERS && program->folders[i]; i++)
        g_strlcpy(load.folders[i], program->folders[i], sizeof load.folders[i]);
    child->program = program;
    child->start = start;
    if (child->instance == NULL) return;
    os_instance_load(child->instance, program->module);
    os_instance_send(child->instance, &load, sizeof load);
}

GBytes *child_batch(const FrameInput *inputs, size_t count, const char *texts, uint32_t size)
{
    WireBatch batch = {size, (uint32_t)count};
    GByteArray *message = g_byte_array_new();
    g_byte_array_append(message, (const guint8 *)&batch, sizeof batch);
    if (count > 0)
        g_byte_array_append(message, (const guint8 *)inputs, (guint)(count * sizeof *inputs));
    if (size > 0) g_byte_array_append(message, (const guint8 *)texts, size);
    return g_byte_array_free_to_bytes(message);
}

void child_send(Child *child, const FrameInput *inputs, size_t count)
{
    uint32_t size = child->start->texts.count - child->texts_sent;
    g_autoptr(GBytes) message = child_batch(
        inputs, count, size ? child->start->texts.items + child->texts_sent : NULL, size);
    child->texts_sent += size;
    if (child->instance)
        os_instance_send(child->instance, g_bytes_get_data(message, NULL),
                         g_bytes_get_size(message));
}

Problem *child_explain(const Program *program, const char *body, size_t size)
{
    Fault fault;
    memcpy(&fault, body, sizeof fault);
    fault.text[sizeof fault.text - 1] = '\0';
    Problem *problem = fault.kind == FAULT_LOAD ? build_explain_load(program, fault.text) : NULL;
    if (problem == NULL) problem = fault_explain(program->source, program->module, fault);
    if (program->plain) plain_reword(problem);
    problem->printed = g_strndup(body + sizeof fault, size - sizeof fault);
    return problem;
}

static FramePacket *fail(const Child *child, FaultKind kind, Problem **problem)
{
    *problem = fault_explain(child->program->source, child->program->module, (Fault){.kind = kind});
    return NULL;
}

// False unless it is a kind of found file, a name on one line, and a text.
static bool take_found(Child *child, WireHeader header)
{
    const char *kind = next_body(child);
    size_t ends = 0;
    for (uint32_t i = 0; i < header.size; i++) ends += kind[i] == '\0';
    if (ends != 3 || kind[header.size - 1] != '\0') return false;
    const char *name = strchr(kind, '\0') + 1;
    if ((strcmp(kind, FRAME_DATA) != 0 && strcmp(kind, FRAME_ABSENT) != 0) ||
        strpbrk(name, "\r\n") || child->start->texts.count + header.size > RECORDING_MOST_BYTES)
        return false;
    if (child->texts_sent == child->start->texts.count) child->texts_sent += header.size;
    frame_add_text(child->start, kind, name, strchr(name, '\0') + 1);
    drop_message(child, header);
    return true;
}

static FramePacket *take_message(Child *child, WireHeader header, Problem **problem)
{
    const char *body = next_body(child);
    if (header.kind == WIRE_FAULT && header.size >= sizeof(Fault)) {
        *problem = child_explain(child->program, body, header.size);
        return NULL;
    }
    FramePacket *packet = frame_unpack(body, header.size);
    if (packet == NULL) return fail(child, FAULT_CRASH, problem);
    drop_message(child, header);
    note_files(child, &packet->output);
    return packet;
}

// False if nothing more has come.
static bool listen(Child *child, double until, Problem **problem)
{
    OsInstanceNews news =
        os_instance_receive(child->instance, child->incoming, until, SILENT_SECONDS);
    child->cut_off = news == OS_INSTANCE_CUT_OFF;
    if (child->cut_off) *problem = problem_in_setup(CHILD_CUT_OFF);
    if (news == OS_INSTANCE_STUCK) fail(child, FAULT_ENDLESS, problem);
    if (news == OS_INSTANCE_CRASHED) fail(child, FAULT_CRASH, problem);
    return news == OS_INSTANCE_SPOKE;
}

FramePacket *child_receive(Child *child, double until, Problem **problem)
{
    *problem = child->instance ? NULL : problem_in_setup("%s", child->error.text);
    if (child->instance && child->program->plain && !child->sanitized)
        *problem =
            problem_at(child->program->source, 0, 0,
                       "this is plain C, which runs in the terminal and draws nothing. A game "
                       "starts with #include <pulka.h>, and has a Draw in place of main.");
    while (*problem == NULL) {
        WireHeader header = {0};
        if (waiting_bytes(child) >= sizeof header)
            memcpy(&header, child->incoming->data + child->used, sizeof header);
        if (header.kind > WIRE_FAULT || header.size > WIRE_LARGEST_BODY)
            return fail(child, FAULT_CRASH, problem);
        bool whole = waiting_bytes(child) >= sizeof header + header.size;
        if (whole && header.kind != WIRE_FOUND) return take_message(child, header, problem);
        if (whole && !take_found(child, header)) return fail(child, FAULT_CRASH, problem);
        if (!whole && !listen(child, until, problem)) break;
    }
    return NULL;
}
