// job.h in a browser. A job is a fresh instance of the jobs' program: in a Worker if the studio has
// started it, and in the same thread if another job has. Values pass as the bytes of a variant.

#include "platform/web/tools/imports.h"

#include <string.h>

struct OsRunningJob {
    int number;
};

static const OsJob *const *served;

// `value` is consumed if it is floating.
static GBytes *bytes_of(GVariant *value)
{
    g_autoptr(GVariant) boxed = g_variant_ref_sink(g_variant_new_variant(value));
    return g_variant_get_data_as_bytes(boxed);
}

static GVariant *value_of(GBytes *bytes)
{
    g_autoptr(GVariant) boxed =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARIANT, bytes, false));
    return g_variant_get_variant(boxed);
}

static OsRunningJob *start(const char *name, JobBody *body, GVariant *arguments, bool urgent)
{
    g_autoptr(GBytes) bytes = bytes_of(arguments);
    OsRunningJob *job = g_new(OsRunningJob, 1);
    job->number =
        seam_start_job(name, body, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), urgent);
    return job;
}

void os_job_run_each(const OsJob *job, GVariant *each, OsJobDone *done, void *data)
{
    g_autoptr(GVariant) owned = g_variant_ref_sink(each);
    for (size_t i = 0; i < g_variant_n_children(owned); i++) {
        g_autoptr(GVariant) arguments = g_variant_get_child_value(owned, i);
        g_autoptr(GVariant) reply = os_job_finish(start(NULL, job->run, arguments, true));
        if (!done((int)i, reply, data)) return;
    }
}

OsRunningJob *os_job_start(const char *name, GVariant *arguments, bool urgent)
{
    return start(name, NULL, arguments, urgent);
}

void os_job_prepare(void)
{
    seam_prepare_job();
}

bool os_job_has_ended(OsRunningJob *job, double until)
{
    (void)until;
    return seam_job_has_ended(job->number);
}

GVariant *os_job_finish(OsRunningJob *job)
{
    if (job == NULL) return NULL;
    int size = seam_job_reply(job->number, NULL);
    void *data = size < 0 ? NULL : g_malloc((size_t)size);
    if (data) seam_job_reply(job->number, data);
    seam_stop_job(job->number);
    g_free(job);
    g_autoptr(GBytes) bytes = data ? g_bytes_new_take(data, (size_t)size) : NULL;
    return bytes ? value_of(bytes) : NULL;
}

void os_job_serve(const OsJob *const jobs[])
{
    served = jobs;
}

JobBody *web_find_job(const char *name)
{
    for (const OsJob *const *job = served; *job; job++)
        if (strcmp((*job)->name, name) == 0) return (*job)->run;
    return NULL;
}

void web_run_job(JobBody *body, const void *arguments, size_t size)
{
    g_autoptr(GBytes) given = g_bytes_new_static(arguments, size);
    g_autoptr(GBytes) reply = bytes_of(body(value_of(given)));
    seam_reply(g_bytes_get_data(reply, NULL), g_bytes_get_size(reply));
}
