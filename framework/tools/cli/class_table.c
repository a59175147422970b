#include "tools/cli/class_table.h"

#include "platform/console.h"
#include "platform/file.h"
#include "tools/cli/cli.h"
#include "tools/explain/texts.h"
#include "tools/studio/terminal.h"

#include <string.h>

static int task_count(const Mark *mark)
{
    return mark->report ? report_task_count(mark->report) : 0;
}

static int tasks_done(const Mark *mark)
{
    int done = 0;
    for (int task = 1; task <= task_count(mark); task++)
        done += report_task_done(mark->report, task);
    return done;
}

static int total_of(const Class *class, guint learner)
{
    int total = 0;
    for (guint i = 0; i < class->lessons->len; i++)
        total += tasks_done(&marking_row(class, learner)[i]);
    return total;
}

// What is wrong beyond tasks still to do, or NULL.
static const char *trouble_with(const Mark *mark)
{
    const Report *report = mark->report;
    if (report == NULL) return mark->obstacle ? mark->obstacle : "no file";
    if (report_status(report) == CLI_WRONG_USE) return "could not be checked";
    if (*report->error) return "does not build";
    for (int i = 0; i < report->count; i++) {
        if (report->verdicts[i].outcome == VERDICT_TIMEOUT) return "takes too long";
        if (report->verdicts[i].outcome == VERDICT_ERROR) return "stops with an error";
    }
    return report_task_done(report, 0) ? NULL : "fails a basic check";
}

static const char *lesson_name(const Class *class, guint lesson)
{
    return ((const Lesson *)class->lessons->pdata[lesson])->name;
}

static const Learner *learner_at(const Class *class, guint learner)
{
    return class->learners->pdata[learner];
}

// On how the work was handed in, then on the lessons with trouble; to be freed.
static char *notes_on(const Class *class, guint learner)
{
    const GPtrArray *own = learner_at(class, learner)->notes;
    const Mark *row = marking_row(class, learner);
    GString *notes = g_string_new("");
    for (guint i = 0; i < own->len; i++)
        g_string_append_printf(notes, "%s%s", i ? "; " : "", (const char *)own->pdata[i]);
    for (guint i = 0; i < class->lessons->len; i++)
        if (row[i].report && trouble_with(&row[i]))
            g_string_append_printf(notes, "%s%s %s", notes->len ? "; " : "", lesson_name(class, i),
                                   trouble_with(&row[i]));
    return g_string_free(notes, false);
}

// ---- The terminal ----

// With the place of a ! and a space.
static int cell_width(const Class *class, guint lesson)
{
    int tasks = 2; // the heading is two digits
    for (guint i = 0; i < class->learners->len; i++)
        tasks = MAX(tasks, task_count(&marking_row(class, i)[lesson]));
    return tasks + 2;
}

static void print_cell(const Mark *mark, int width)
{
    g_autoptr(GString) cell = g_string_new(mark->report ? "" : mark->obstacle ? "?" : "-");
    for (int task = 1; task <= task_count(mark); task++)
        g_string_append_c(cell,
                          report_task_done(mark->report, task) ? "0123456789"[task % 10] : '.');
    TerminalStyle style = tasks_done(mark) ? TERMINAL_TO_DO : TERMINAL_FAINT;
    if (mark->report && report_status(mark->report) == 0) style = TERMINAL_GOOD;
    if (mark->report && trouble_with(mark)) g_string_append_c(cell, '!');
    if (mark->obstacle || (mark->report && trouble_with(mark))) style = TERMINAL_BAD;
    terminal_print(stdout, style, "%-*s", width, cell->str);
}

// The lessons from `first` on that fit into the terminal. Gives the first that does not.
static guint print_part(const Class *class, int name_width, guint first)
{
    int columns = os_console_columns(stdout), used = name_width + (int)strlen("  Total");
    guint end = first, count = class->lessons->len;
    int *widths = g_new(int, count);
    terminal_print(stdout, TERMINAL_STRONG, "%-*s  ", name_width, "Learner");
    for (; end < count; end++) {
        used += widths[end] = cell_width(class, end);
        if (columns > 0 && used > columns && end > first) break;
        const char *name = lesson_name(class, end);
        terminal_print(stdout, TERMINAL_STRONG, "%-*.*s", widths[end],
                       (int)MAX(lesson_number_length(name), 2), name);
    }
    terminal_print(stdout, TERMINAL_STRONG, "%s\n", end == count ? "Total" : "");
    for (guint i = 0; i < class->learners->len; i++) {
        const char *name = learner_at(class, i)->name;
        terminal_print(stdout, TERMINAL_PLAIN, "%s%*s  ", name, name_width - letters_columns(name),
                       "");
        for (guint k = first; k < end; k++) print_cell(&marking_row(class, i)[k], widths[k]);
        if (end == count) printf("%5d", total_of(class, i));
        printf("\n");
    }
    printf("\n");
    g_free(widths);
    return end;
}

void class_table_print(const Class *class)
{
    int name_width = (int)strlen("Learner");
    for (guint i = 0; i < class->learners->len; i++)
        name_width = MAX(name_width, letters_columns(learner_at(class, i)->name));
    for (guint next = 0; next < class->lessons->len;) next = print_part(class, name_width, next);
    printf("A number is a task that is done, and a dot one that is not.\n"
           "- is no file, ? is not checked, and ! is trouble.\n");
    for (guint i = 0, noted = 0; i < class->learners->len; i++) {
        g_autofree char *notes = notes_on(class, i);
        if (*notes)
            terminal_print(stdout, TERMINAL_PLAIN, "%s%s: %s\n", noted++ ? "" : "\n",
                           learner_at(class, i)->name, notes);
    }
}

// ---- JSON ----

static cJSON *mark_as_json(const Mark *mark, const char *lesson)
{
    cJSON *json = mark->report ? report_to_object(mark->report) : cJSON_CreateObject();
    if (mark->report == NULL) cJSON_AddStringToObject(json, "lesson", lesson);
    if (mark->file) cJSON_AddStringToObject(json, "file", mark->file);
    cJSON *done = cJSON_AddArrayToObject(json, "done");
    for (int task = 1; task <= task_count(mark); task++)
        if (report_task_done(mark->report, task))
            cJSON_AddItemToArray(done, cJSON_CreateNumber(task));
    if (trouble_with(mark)) cJSON_AddStringToObject(json, "trouble", trouble_with(mark));
    return json;
}

void class_table_print_json(const Class *class)
{
    for (guint i = 0; i < class->learners->len; i++) {
        g_autoptr(cJSON) json = cJSON_CreateObject();
        g_autofree char *notes = notes_on(class, i);
        cJSON_AddStringToObject(json, "learner", learner_at(class, i)->name);
        cJSON_AddNumberToObject(json, "total", total_of(class, i));
        cJSON_AddStringToObject(json, "notes", notes);
        cJSON *lessons = cJSON_AddArrayToObject(json, "lessons");
        for (guint k = 0; k < class->lessons->len; k++)
            cJSON_AddItemToArray(lessons,
                                 mark_as_json(&marking_row(class, i)[k], lesson_name(class, k)));
        g_autofree char *line = cJSON_PrintUnformatted(json);
        puts(line);
    }
}

// ---- CSV ----

// A spreadsheet would run a cell that starts like a formula, even in quotes.
static void add_text_cell(GString *csv, const char *text, const char *after)
{
    g_autoptr(GString) cell =
        g_string_new(*text && strchr("=+-@", text[strspn(text, " ")]) ? "'" : "");
    g_string_append(cell, text);
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s\"%s", cell->str, after);
}

static void add_row(GString *csv, const Class *class, guint learner)
{
    const Mark *row = marking_row(class, learner);
    add_text_cell(csv, learner_at(class, learner)->name, ",");
    for (guint i = 0; i < class->lessons->len; i++) {
        if (row[i].report)
            g_string_append_printf(csv, "%d,", tasks_done(&row[i]));
        else
            add_text_cell(csv, trouble_with(&row[i]), ",");
    }
    g_string_append_printf(csv, "%d,", total_of(class, learner));
    g_autofree char *notes = notes_on(class, learner);
    add_text_cell(csv, notes, "");
    for (guint i = 0; i < class->lessons->len; i++) {
        g_string_append(csv, ",\"");
        for (int task = 1, listed = 0; task <= task_count(&row[i]); task++)
            if (report_task_done(row[i].report, task))
                g_string_append_printf(csv, "%s%d", listed++ ? " " : "", task);
        g_string_append(csv, "\"");
    }
    g_string_append(csv, "\r\n");
}

bool class_table_save(const Class *class, const char *path, OsError *error)
{
    // Without the byte order mark, Excel takes the file for the local code page.
    g_autoptr(GString) csv = g_string_new("\xEF\xBB\xBFlearner,");
    for (guint i = 0; i < class->lessons->len; i++) add_text_cell(csv, lesson_name(class, i), ",");
    g_string_append(csv, "total,notes,");
    for (guint i = 0; i < class->lessons->len; i++) {
        g_autofree char *heading = g_strconcat(lesson_name(class, i), " done", NULL);
        add_text_cell(csv, heading, i + 1 < class->lessons->len ? "," : "\r\n");
    }
    for (guint i = 0; i < class->learners->len; i++) add_row(csv, class, i);
    return os_write_file(path, csv->str, csv->len, error);
}
