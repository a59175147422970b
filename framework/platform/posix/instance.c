// An instance is a process of the host program. Each message to it has its size in front, and the
// first is the path of a file in memory that holds the module.

#include "platform/instance.h"

#include "platform/clock.h"
#include "platform/posix/effort.h"
#include "platform/toolkit.h"

#include <stdint.h>
#include <unistd.h>

enum { READ_BLOCK = 256 << 10 };

struct OsInstance {
    OsProcess process;
    OsScratch module;
    GByteArray *outgoing;
    guint sent; // of those bytes
    OsEffort effort;
    double last_word; // by that
};

OsInstance *os_instance_start(bool sanitized, OsError *error)
{
    OsInstance *instance = g_new0(OsInstance, 1);
    instance->outgoing = g_byte_array_new();
    const char *host[] = {sanitized ? toolkit()->sanitized_host : toolkit()->host, NULL};
    OsError cause;
    if (!os_scratch_open(&instance->module, NULL, 0, &cause) ||
        !os_process_start(&instance->process, host, &cause)) {
        os_fail(error, "%s Run make to build Pulka again.", cause.text);
        os_instance_stop(instance);
        return NULL;
    }
    if (sanitized) os_process_give_way(&instance->process);
    return instance;
}

void os_instance_stop(OsInstance *instance)
{
    if (instance == NULL) return;
    os_process_stop(&instance->process);
    os_scratch_close(&instance->module);
    g_byte_array_unref(instance->outgoing);
    g_free(instance);
}

static bool has_more_to_send(const OsInstance *instance)
{
    return instance->sent < instance->outgoing->len;
}

static void write_some(OsInstance *instance)
{
    if (!has_more_to_send(instance)) return;
    GByteArray *bytes = instance->outgoing;
    ptrdiff_t written = os_process_write(&instance->process, bytes->data + instance->sent,
                                         bytes->len - instance->sent);
    instance->sent = written < 0 ? bytes->len : instance->sent + (guint)written;
    // Moving the rest down only when it is the smaller part keeps the cost in step with the bytes.
    if (instance->sent < bytes->len - instance->sent) return;
    g_byte_array_remove_range(bytes, 0, instance->sent);
    instance->sent = 0;
}

void os_instance_send(OsInstance *instance, const void *message, size_t size)
{
    if (instance->process.id <= 0) return;
    uint32_t prefix = (uint32_t)size;
    g_byte_array_append(instance->outgoing, (const guint8 *)&prefix, sizeof prefix);
    g_byte_array_append(instance->outgoing, message, prefix);
    write_some(instance);
}

// If the module cannot be written, the guest says that it cannot be loaded.
void os_instance_load(OsInstance *instance, GBytes *module)
{
    size_t size;
    const void *code = g_bytes_get_data(module, &size);
    if (write(instance->module.handle, code, size) != (ssize_t)size) *instance->module.path = '?';
    os_instance_send(instance, instance->module.path, sizeof instance->module.path);
}

static ptrdiff_t read_some(OsInstance *instance, GByteArray *bytes)
{
    guint size = bytes->len;
    g_byte_array_set_size(bytes, size + READ_BLOCK);
    ptrdiff_t got = os_process_read(&instance->process, bytes->data + size, READ_BLOCK);
    g_byte_array_set_size(bytes, size + (guint)MAX(got, 0));
    return got;
}

OsInstanceNews os_instance_receive(OsInstance *instance, GByteArray *bytes, double until,
                                   double patience)
{
    OsEffort *effort = &instance->effort;
    if (instance->process.id <= 0) return OS_INSTANCE_CRASHED;
    do {
        os_effort_wait(effort, &instance->process, has_more_to_send(instance), until);
        write_some(instance);
        ptrdiff_t got = read_some(instance, bytes);
        if (got < 0 || effort->abandoned)
            return os_process_stop(&instance->process) == OS_KILLED || effort->abandoned
                       ? OS_INSTANCE_CUT_OFF
                       : OS_INSTANCE_CRASHED;
        if (got > 0) {
            instance->last_word = effort->seconds;
            return OS_INSTANCE_SPOKE;
        }
        if (effort->seconds - instance->last_word >= patience) return OS_INSTANCE_STUCK;
    } while (os_now() < until);
    return OS_INSTANCE_NOT_YET;
}

double os_instance_seconds(const OsInstance *instance)
{
    return instance->effort.seconds;
}
