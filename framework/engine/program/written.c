#include "engine/program/written.h"

#include "platform/file.h"

static bool store(const FrameOutput *output, const FrameWrite *write, OsError *error)
{
    const char *path = frame_string(output, write->path), *data = frame_string(output, write->data);
    if (write->kind == FRAME_REMOVE) return os_remove_file(path, error);
    os_make_folders_for(path);
    return write->kind == FRAME_ADD ? os_append_file(path, data, write->size, error)
                                    : os_write_file(path, data, write->size, error);
}

bool written_store(const FrameOutput *output, OsError *last)
{
    OsError error;
    bool well = true;
    for (uint32_t i = 0; i < output->writes.count; i++) {
        const FrameWrite *write = &output->writes.items[i];
        // After a failure, the file to be removed may be the only copy of one that was renamed.
        if (well || write->kind != FRAME_REMOVE) well &= store(output, write, &error);
    }
    if (well || strcmp(error.text, last->text) == 0) return true;
    *last = error;
    return false;
}
