// The messages and the answers lie in two files in memory, which the environment names to guest.c.

#include "platform/attached.h"

#include "platform/file.h"
#include "platform/posix/guest_attached.h"
#include "platform/process.h"
#include "platform/toolkit.h"

#include <signal.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/wait.h>

enum { MOST_SAID = 16 << 20 };

static void add_message(GByteArray *all, const void *message, size_t size)
{
    uint32_t prefix = (uint32_t)size;
    g_byte_array_append(all, (const guint8 *)&prefix, sizeof prefix);
    g_byte_array_append(all, message, prefix);
}

static void prepare_child(void *interrupt)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigaction(SIGINT, interrupt, NULL);
}

// Ctrl-C is the program's to deal with.
static bool spawn(const char *input, const char *output, const char *folder, int *status,
                  OsError *error)
{
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), GUEST_INPUT, input, true);
    environment = g_environ_setenv(environment, GUEST_OUTPUT, output, true);
    g_auto(GStrv) command = g_strdupv((char *[]){(char *)toolkit()->sanitized_host, NULL});
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    g_autoptr(GError) cause = NULL;
    bool ran = g_spawn_sync(folder, command, environment, G_SPAWN_CHILD_INHERITS_STDIN,
                            prepare_child, &before, NULL, NULL, status, &cause);
    sigaction(SIGINT, &before, NULL);
    return ran || os_fail(error, "%s. Run make to build Pulka again.", cause->message);
}

bool os_run_attached(GBytes *module, GBytes *const messages[], const char *folder,
                     OsAttachedEnd *end, OsError *error)
{
    OsScratch code = {0}, input = {0}, output = {0};
    bool ran =
        os_scratch_open(&code, g_bytes_get_data(module, NULL), g_bytes_get_size(module), error);
    g_autoptr(GByteArray) all = g_byte_array_new();
    add_message(all, code.path, sizeof code.path);
    for (; *messages; messages++)
        add_message(all, g_bytes_get_data(*messages, NULL), g_bytes_get_size(*messages));
    int status = 0;
    ran = ran && os_scratch_open(&input, all->data, all->len, error) &&
          os_scratch_open(&output, NULL, 0, error) &&
          spawn(input.path, output.path, folder, &status, error);
    size_t size;
    char *said = ran ? os_read_file(output.path, MOST_SAID, &size, error) : NULL;
    if (said)
        *end = (OsAttachedEnd){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                               g_bytes_new_take(said, size)};
    os_scratch_close(&code);
    os_scratch_close(&input);
    os_scratch_close(&output);
    return said;
}
