#include "studio/errand.h"

#include "os/toolkit.h"

#include <math.h>

void errand_start(Errand *errand, const char *command, const Lesson *lesson,
                  const char *const *options)
{
    errand_stop(errand);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, toolkit()->program, command,
                            lesson->checks ? lesson->folder : lesson->source, NULL);
    if (lesson->other_file) g_strv_builder_add_many(builder, "--file", lesson->source, NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    OsError error;
    bool started = os_process_start(&errand->process, (const char *const *)arguments, &error);
    if (started) os_process_give_way(&errand->process);
    errand->output = g_string_new(started ? "" : error.text);
}

char *errand_poll(Errand *errand)
{
    if (errand->output == NULL) return NULL;
    char block[4096];
    ptrdiff_t got = -1;
    while (errand->process.id > 0 &&
           (got = os_process_read(&errand->process, block, sizeof block)) > 0)
        g_string_append_len(errand->output, block, got);
    if (got == 0) return NULL;
    char *output = g_utf8_make_valid(errand->output->str, -1);
    errand_stop(errand);
    return output;
}

char *errand_finish(Errand *errand)
{
    char *output = NULL;
    while (errand->output && (output = errand_poll(errand)) == NULL)
        os_process_wait(&errand->process, false, INFINITY);
    return output;
}

void errand_stop(Errand *errand)
{
    os_process_stop(&errand->process);
    if (errand->output) g_string_free(errand->output, true);
    errand->output = NULL;
}
