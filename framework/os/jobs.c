#include "os/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORKERS = 64 };

typedef struct {
    int job;
    pid_t id;
    GString *reply;
} Worker;

// Set in a worker only.
static int reply_pipe = -1;
static bool cores_are_taken;

void os_job_reply(const char *reply)
{
    FILE *pipe = fdopen(reply_pipe, "w");
    _exit(pipe && fputs(reply, pipe) >= 0 && fclose(pipe) == 0 ? 0 : 1);
}

// Gives the pipe that the reply comes through, or -1.
static int start_worker(const OsJobs *jobs, int job, Worker *worker)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return -1;
    fflush(NULL);
    pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        mallopt(M_TRIM_THRESHOLD, 256 << 20); // a job is short, and soon needs again what it frees
        mallopt(M_MMAP_THRESHOLD, 4 << 20);
        reply_pipe = ends[1];
        cores_are_taken |= jobs->count > 1;
        jobs->work(job, jobs->data);
        _exit(1);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return -1;
    }
    *worker = (Worker){job, id, g_string_new("")};
    return ends[0];
}

// False once the reply is complete.
static bool read_reply(int pipe, Worker *worker)
{
    char block[16384];
    ssize_t got = read(pipe, block, sizeof block);
    if (got > 0) g_string_append_len(worker->reply, block, got);
    return got > 0 || (got < 0 && errno == EINTR);
}

static bool finish(const OsJobs *jobs, int pipe, Worker *worker)
{
    int status = 1;
    close(pipe);
    waitpid(worker->id, &status, 0);
    bool go_on = jobs->done(worker->job, status == 0 ? worker->reply->str : "", jobs->data);
    g_string_free(worker->reply, true);
    return go_on;
}

void os_run_jobs(OsJobs jobs)
{
    int at_once = cores_are_taken ? 1 : MIN((int)g_get_num_processors(), MOST_WORKERS);
    Worker workers[MOST_WORKERS];
    struct pollfd pipes[MOST_WORKERS];
    int next = 0, busy = 0;
    bool go_on = true;
    while (busy > 0 || (go_on && next < jobs.count)) {
        if (go_on && next < jobs.count && busy < at_once) {
            pipes[busy] = (struct pollfd){start_worker(&jobs, next, &workers[busy]), POLLIN, 0};
            if (pipes[busy].fd >= 0)
                busy++;
            else
                go_on = jobs.done(next, "", jobs.data);
            next++;
            continue;
        }
        if (poll(pipes, (nfds_t)busy, -1) <= 0) continue;
        for (int i = busy - 1; i >= 0; i--) {
            if (!pipes[i].revents || read_reply(pipes[i].fd, &workers[i])) continue;
            go_on &= finish(&jobs, pipes[i].fd, &workers[i]);
            busy--;
            workers[i] = workers[busy];
            pipes[i] = pipes[busy];
        }
    }
}
