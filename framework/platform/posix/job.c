// A job is a process. One that is waited for is a fork, which starts quickest. One in the
// background is the program started afresh, because its caller has a graphics driver's threads and
// memory.

#include "platform/job.h"

#include "platform/clock.h"
#include "platform/process.h"
#include "platform/toolkit.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define JOB_MARK "pulka-job" // in place of the program's name

enum { MOST_WORKERS = 64, READ_BLOCK = 64 << 10 };

// ---- Arguments and replies as bytes ----

// `value` is consumed if it is floating.
static bool send_value(int channel, GVariant *value)
{
    g_autoptr(GVariant) boxed = g_variant_ref_sink(g_variant_new_variant(value));
    const char *rest = g_variant_get_data(boxed);
    for (size_t left = g_variant_get_size(boxed); left > 0;) {
        ssize_t sent = send(channel, rest, left, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        rest += MAX(sent, 0);
        left -= (size_t)MAX(sent, 0);
    }
    return shutdown(channel, SHUT_WR) == 0;
}

// False once the other side has sent all.
static bool read_some(int channel, GByteArray *bytes)
{
    guint8 block[READ_BLOCK];
    ssize_t got = read(channel, block, sizeof block);
    if (got > 0) g_byte_array_append(bytes, block, (guint)got);
    return got > 0 || (got < 0 && errno == EINTR);
}

// Frees the bytes. NULL if they are not a whole value, which GLib reads as an empty one.
static GVariant *value_of(GByteArray *bytes)
{
    g_autoptr(GBytes) data = g_byte_array_free_to_bytes(bytes);
    g_autoptr(GVariant) boxed =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARIANT, data, false));
    g_autoptr(GVariant) value = g_variant_get_variant(boxed);
    return g_variant_is_of_type(value, G_VARIANT_TYPE_UNIT) ? NULL : g_steal_pointer(&value);
}

static _Noreturn void work(const OsJob *job, GVariant *arguments, int channel)
{
    _exit(send_value(channel, job->run(arguments)) ? 0 : 1);
}

// ---- Many, and waiting for them ----

typedef struct {
    int index;
    pid_t id;
    GByteArray *reply;
} Worker;

// Jobs within a job go one at a time, unless that job is the only one.
static bool cores_are_taken;

// Gives the channel that the reply comes through, or -1.
static int start_worker(const OsJob *job, GVariant *each, int index, Worker *worker)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return -1;
    fflush(NULL);
    pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        cores_are_taken |= g_variant_n_children(each) > 1;
        work(job, g_variant_get_child_value(each, (gsize)index), ends[1]);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return -1;
    }
    *worker = (Worker){index, id, g_byte_array_new()};
    return ends[0];
}

static GVariant *reply_of(int channel, Worker *worker)
{
    int status = 1;
    close(channel);
    waitpid(worker->id, &status, 0);
    if (status != 0) g_byte_array_set_size(worker->reply, 0);
    return value_of(worker->reply);
}

void os_job_run_each(const OsJob *job, GVariant *each, OsJobDone *done, void *data)
{
    g_autoptr(GVariant) owned = g_variant_ref_sink(each);
    int at_once = cores_are_taken ? 1 : MIN((int)g_get_num_processors(), MOST_WORKERS);
    Worker workers[MOST_WORKERS];
    struct pollfd channels[MOST_WORKERS];
    int next = 0, busy = 0, count = (int)g_variant_n_children(owned);
    bool go_on = true;
    while (busy > 0 || (go_on && next < count)) {
        if (go_on && next < count && busy < at_once) {
            channels[busy] =
                (struct pollfd){start_worker(job, owned, next, &workers[busy]), POLLIN, 0};
            if (channels[busy].fd >= 0)
                busy++;
            else
                go_on = done(next, NULL, data);
            next++;
            continue;
        }
        if (poll(channels, (nfds_t)busy, -1) <= 0) continue;
        for (int i = busy - 1; i >= 0; i--) {
            if (!channels[i].revents || read_some(channels[i].fd, workers[i].reply)) continue;
            g_autoptr(GVariant) reply = reply_of(channels[i].fd, &workers[i]);
            go_on &= done(workers[i].index, reply, data);
            busy--;
            workers[i] = workers[busy];
            channels[i] = channels[busy];
        }
    }
}

// ---- One, in the background ----

struct OsRunningJob {
    OsProcess process;
    GByteArray *reply;
    bool ended;
};

static OsProcess spare;

void os_job_serve(const OsJob *const jobs[])
{
    if (strcmp(program_invocation_name, JOB_MARK) != 0) return;
    os_process_share_group();
    int channel = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream <= 2; stream++) dup2(nothing, stream);

    GByteArray *bytes = g_byte_array_new();
    while (read_some(channel, bytes)) continue;
    GVariant *order = value_of(bytes), *arguments = NULL;
    const char *name = NULL;
    if (order) g_variant_get(order, "(&sv)", &name, &arguments);
    for (; name && *jobs; jobs++)
        if (strcmp((*jobs)->name, name) == 0) work(*jobs, arguments, channel);
    _exit(1);
}

static OsProcess start_program(void)
{
    OsProcess process = {0};
    OsError ignored;
    if (os_process_start_as(&process, toolkit()->program, JOB_MARK, &ignored)) return process;
    return (OsProcess){0};
}

static void stop_spare(void)
{
    os_process_stop(&spare);
}

void os_job_prepare(void)
{
    static bool will_stop;
    will_stop = will_stop || atexit(stop_spare) == 0;
    if (spare.id == 0) spare = start_program();
}

OsRunningJob *os_job_start(const char *name, GVariant *arguments, bool urgent)
{
    g_autoptr(GVariant) order = g_variant_ref_sink(g_variant_new("(sv)", name, arguments));
    OsRunningJob *job = g_new0(OsRunningJob, 1);
    job->reply = g_byte_array_new();
    job->process = urgent && spare.id > 0 ? spare : start_program();
    if (urgent) spare = (OsProcess){0};
    if (job->process.id > 0 && !urgent) os_process_give_way(&job->process);
    job->ended = job->process.id == 0 || !send_value(job->process.channel, order);
    return job;
}

bool os_job_has_ended(OsRunningJob *job, double until)
{
    while (!job->ended) {
        if (os_process_wait(&job->process, false, until))
            job->ended = !read_some(job->process.channel, job->reply);
        else if (os_now() >= until)
            break;
    }
    return job->ended;
}

GVariant *os_job_finish(OsRunningJob *job)
{
    if (job == NULL) return NULL;
    os_process_stop(&job->process);
    if (!job->ended) g_byte_array_set_size(job->reply, 0);
    GVariant *reply = value_of(job->reply);
    g_free(job);
    return reply;
}
