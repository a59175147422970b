// A task's card in a lesson's text. Its hints and solution unfold with no script; page/tasks.ts
// fills in the verdict.

#include "tools/check/answers.h"
#include "tools/site/site.h"

#include <string.h>

static char *checks_of(const char *file)
{
    g_autofree char *folder = g_path_get_dirname(file);
    return g_build_filename("tests", folder, NULL);
}

static char **hints_of(const char *file, int task)
{
    g_autofree char *checks = checks_of(file);
    OsError none;
    return answers_hints(&(Lesson){.checks = checks}, task, &none);
}

bool task_has_hints(const char *file, int task)
{
    g_auto(GStrv) hints = hints_of(file, task);
    return hints != NULL;
}

// Each lies inside the one before, so that they come one at a time.
static void add_hints(Site *site, GString *html, const char *file, int task)
{
    g_auto(GStrv) hints = hints_of(file, task);
    guint count = hints ? g_strv_length(hints) : 0;
    for (guint i = 0; i < count; i++) {
        g_autofree char *hint = article_piece(site, file, hints[i]);
        html_add(html, "<details class=\"hint\"><summary>Hint %u of %u</summary>", i + 1, count);
        g_string_append(html, hint);
    }
    for (guint i = 0; i < count; i++) g_string_append(html, "</details>");
}

static void add_solution(Site *site, GString *html, const char *file, int task)
{
    g_autofree char *checks = checks_of(file), *folder = g_path_get_dirname(file);
    g_autofree char *note = NULL, *hunks = NULL;
    OsError none;
    if (!answers_solution(&(Lesson){.checks = checks}, task, &note, &hunks, &none)) return;
    g_autofree char *words = article_piece(site, file, note);
    g_string_append_printf(html, "<details class=\"solution\"><summary>Solution</summary>%s",
                           words);
    code_add_changes(html, hunks, g_str_has_suffix(workbench_source(folder), ".c"));
    html_add(html, "<p><small>Take out the lines with −, and put in those with +.%s</small></p>",
             task > 1 ? " The lines round them are as the earlier solutions left them." : "");
    g_string_append(html, "</details>");
}

char *task_opening(int task)
{
    return g_strdup_printf(
        "<section class=\"task\" tabindex=\"-1\" data-task=\"%d\" data-outcome=\"not run\">", task);
}

char *task_closing(Site *site, const char *file, int task)
{
    GString *html = g_string_new("<div class=\"verdict\"></div>\n<div class=\"help\">");
    add_hints(site, html, file, task);
    add_solution(site, html, file, task);
    return g_string_free(g_string_append(html, "</div></section>"), false);
}
