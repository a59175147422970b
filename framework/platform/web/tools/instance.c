// instance.h in a browser. Nothing here ever waits: a game in a Worker is asked again in the next
// frame, and one in this thread has answered already. Its count of work keeps it from being stuck.

#include "platform/instance.h"

#include "platform/web/tools/seams.h"

struct OsInstance {
    int game; // 0 until it is loaded
};

// One host serves modules of both kinds.
OsInstance *os_instance_start(bool sanitized, OsError *error)
{
    (void)sanitized, (void)error;
    return g_new0(OsInstance, 1);
}

void os_instance_load(OsInstance *instance, GBytes *module)
{
    instance->game = seam_start(g_bytes_get_data(module, NULL), g_bytes_get_size(module));
}

void os_instance_send(OsInstance *instance, const void *message, size_t size)
{
    seam_send(instance->game, message, size);
}

OsInstanceNews os_instance_receive(OsInstance *instance, GByteArray *bytes, double until,
                                   double patience)
{
    (void)until, (void)patience;
    if (instance->game == 0) return OS_INSTANCE_NOT_YET;
    bool runs = seam_receive(instance->game);
    int count = 0;
    for (int size; (size = seam_result(count, NULL)) >= 0; count++) {
        guint before = bytes->len;
        g_byte_array_set_size(bytes, before + (guint)size);
        seam_result(count, bytes->data + before);
    }
    return count > 0 ? OS_INSTANCE_SPOKE : runs ? OS_INSTANCE_NOT_YET : OS_INSTANCE_CRASHED;
}

double os_instance_seconds(const OsInstance *instance)
{
    return instance->game ? seam_seconds(instance->game) : 0;
}

void os_instance_stop(OsInstance *instance)
{
    if (instance && instance->game) seam_stop(instance->game);
    g_free(instance);
}
