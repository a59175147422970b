// The commands that make a folder for the learner: init for a copy of the course, new for a game.

#include "platform/file.h"
#include "platform/identity.h"
#include "platform/toolkit.h"
#include "tools/cli/cli.h"
#include "tools/run/blank_game.h"
#include "tools/run/shipped.h"
#include "tools/studio/terminal.h"

#include <cJSON.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

// The last three are there to be read: the lessons' pages link to them.
static const char *const course_folders[] = {"lessons", "tests/lessons", "include", "assets",
                                             "docs"};

static const struct {
    const char *path, *text;
} course_extras[] = {
    {".gitignore", "/build/\n/lessons/*/backups/\n"},
    {"README.md", "# My Pulka course\n\n"
                  "Start with [lesson 1](lessons/01_moving_point/README.md).\n\n"
                  "    make run                # play the first lesson that is not finished\n"
                  "    make check              # which tasks are done?\n"
                  "    build/bin/pulka list    # the course, and how far you are\n\n"
                  "After upgrading Pulka, or on another computer, run `pulka init .` here.\n"},
    {"Makefile", "# make run L=3 plays lesson 3, and make check L=3 shows which tasks are done.\n\n"
                 "PULKA = $(or $(realpath build/bin/pulka),pulka)\n\n"
                 ".PHONY: run check\n"
                 "run check:\n"
                 "\t@\"$$PULKA\" $@ $(if $(L),\"$$L\") || test $$? = 1\n\n"
                 "export PULKA\n"},
};

typedef struct {
    const char *folder;
    GHashTable *before; // path -> checksum of the file as it was last copied here
    GString *record;    // the same for next time
    int added, updated, kept;
} Copy;

static bool is_taken(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

static void make_folder_for(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        cli_refuse("The folder %s cannot be made: %s.", folder, g_strerror(errno));
}

static void write_file(const char *path, const char *data, size_t size)
{
    OsError error;
    make_folder_for(path);
    if (!os_write_file(path, data, size, &error)) cli_refuse("%s", error.text);
}

static char *checksum(const char *data, size_t size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)data, size);
}

static bool has_checksum(const char *path, const char *wanted)
{
    OsError ignored;
    size_t size;
    g_autofree char *data = os_read_file(path, SHIPPED_MOST_BYTES, &size, &ignored);
    g_autofree char *sum = data ? checksum(data, size) : NULL;
    return sum && g_strcmp0(sum, wanted) == 0;
}

// Writes a file, unless what is there is the learner's work.
static void offer(Copy *copy, const char *name, const char *data, size_t size)
{
    g_autofree char *path = g_build_filename(copy->folder, name, NULL);
    g_autofree char *sum = checksum(data, size);
    const char *before = g_hash_table_lookup(copy->before, name), *now = sum;
    if (!is_taken(path)) {
        write_file(path, data, size);
        copy->added++;
    } else if (!has_checksum(path, sum)) {
        if (has_checksum(path, before) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            write_file(path, data, size);
            copy->updated++;
        } else {
            if (g_strcmp0(before, sum) != 0)
                terminal_print(stdout, TERMINAL_TO_DO, "Kept your %s; Pulka's is newer.\n", name);
            now = before;
            copy->kept++;
        }
    }
    if (now) g_string_append_printf(copy->record, "%s  %s\n", now, name);
    g_hash_table_remove(copy->before, name);
}

static Copy copy_start(const char *folder)
{
    return (Copy){folder, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                  .record = g_string_new(NULL)};
}

static void copy_end(Copy *copy)
{
    g_hash_table_unref(copy->before);
    g_string_free(copy->record, TRUE);
}

// What clangd and VS Code's C extension need for completion.
static void offer_editor_files(Copy *copy, const char *include)
{
    g_autofree char *flags = g_strdup_printf("-xc\n-std=c17\n-I%s\n", include);
    offer(copy, "compile_flags.txt", flags, strlen(flags));

    cJSON *text = cJSON_CreateString(include);
    g_autofree char *quoted = cJSON_PrintUnformatted(text);
    cJSON_Delete(text);
    g_autofree char *settings = g_strdup_printf(
        "{\n  \"version\": 4,\n  \"configurations\": [\n"
        "    {\"name\": \"Pulka\", \"cStandard\": \"c17\", \"includePath\": [%s]}\n  ]\n}\n",
        quoted);
    offer(copy, ".vscode/c_cpp_properties.json", settings, strlen(settings));
}

// A line that is damaged only makes its file count as edited.
static void read_record(Copy *copy, const char *path)
{
    OsError error;
    g_autofree char *text = os_read_file(path, SHIPPED_MOST_BYTES, NULL, &error);
    if (text == NULL) cli_refuse("%s", error.text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++) {
        char *gap = strstr(g_strstrip(*line), "  ");
        if (gap == NULL) continue;
        *gap = '\0';
        g_hash_table_insert(copy->before, g_strdup(gap + 2), g_strdup(*line));
    }
}

// An answer that is no longer shipped would not fit the new checks.
static void remove_old_answer(void *name, void *sum, void *data)
{
    const Copy *copy = data;
    g_autofree char *path = g_build_filename(copy->folder, name, NULL);
    if (g_pattern_match_simple("tests/lessons/*.patch", name) && !strstr(name, "..") &&
        has_checksum(path, sum))
        g_unlink(path);
}

// The lessons' pages call Pulka build/bin/pulka, as it is in a checkout.
static void link_program(const char *folder)
{
    g_autofree char *link = g_build_filename(folder, "build", "bin", "pulka", NULL);
    make_folder_for(link);
    OsError error;
    if (!os_link(link, toolkit()->program, &error))
        terminal_print(stderr, TERMINAL_TO_DO, "%s Type %s in its place.\n", error.text,
                       toolkit()->program);
}

static bool has_visible_files(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));)
        if (*name != '.') return true;
    return false;
}

static void refuse_installation(const char *folder)
{
    if (toolkit_owns(folder))
        cli_refuse("%s is inside Pulka's installation. Choose a folder of your own.", folder);
}

// The folder as a word of a command, which is not taken for an option; to be freed.
static char *as_typed(const char *folder)
{
    g_autofree char *path = g_strconcat(*folder == '-' ? "./" : "", folder, NULL);
    return toolkit_quote(path);
}

// Says so if Pulka's own copy has been edited, or an author would miss their changes without a
// word.
static void offer_original(Copy *copy, const char *name)
{
    OsError error, ignored;
    size_t size;
    g_autofree char *own = g_build_filename(toolkit()->root, name, NULL);
    g_autofree char *data = shipped_read(name, &size, &error);
    if (data == NULL) {
        data = os_read_file(own, SHIPPED_MOST_BYTES, &size, &ignored);
        if (data == NULL) cli_refuse("%s", error.text);
        terminal_print(stderr, TERMINAL_TO_DO, "%s\nSo it is taken with its edits.\n", error.text);
    } else if (g_str_has_prefix(name, "lessons/")) {
        g_autofree char *sum = checksum(data, size);
        if (!has_checksum(own, sum))
            terminal_print(stderr, TERMINAL_PLAIN, "%s is taken as shipped, without its edits.\n",
                           name);
    }
    offer(copy, name, data, size);
}

static void offer_course(Copy *copy)
{
    OsError error;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(course_folders); i++)
        if (!shipped_list(names, course_folders[i], &error)) cli_refuse("%s", error.text);
    for (guint i = 0; i < names->len; i++) offer_original(copy, names->pdata[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(course_extras); i++)
        offer(copy, course_extras[i].path, course_extras[i].text, strlen(course_extras[i].text));
    offer_editor_files(copy, "include");
}

int cli_init(const Arguments *arguments)
{
    const char *folder = arguments->words[0];
    if (folder == NULL && is_taken(SHIPPED_RECORD)) folder = ".";
    if (folder == NULL || *folder == '\0')
        cli_refuse("Say where your copy of the course goes: %s init my-course", toolkit_command());
    refuse_installation(folder);
    g_autofree char *record = g_build_filename(folder, SHIPPED_RECORD, NULL);
    bool fresh = !is_taken(record);
    if (fresh && has_visible_files(folder))
        cli_refuse("%s has other files in it. Choose a new or empty folder.", folder);
    if (fresh) write_file(record, "", 0); // so that a copy which is cut short can be continued

    Copy copy = copy_start(folder);
    read_record(&copy, record);
    offer_course(&copy);
    g_hash_table_foreach(copy.before, remove_old_answer, &copy);
    write_file(record, copy.record->str, copy.record->len);
    link_program(folder);

    g_autofree char *typed = as_typed(folder);
    if (fresh)
        terminal_print(stdout, TERMINAL_PLAIN,
                       "Your copy of the course is ready. To begin:\n\n  cd %s\n  %s run\n", typed,
                       strcmp(toolkit_command(), "pulka") == 0 ? "pulka" : "build/bin/pulka");
    else
        printf("Files added: %d. Updated: %d. Edited by you, and kept: %d.\n", copy.added,
               copy.updated, copy.kept);
    copy_end(&copy);
    return CLI_WELL;
}

static Lesson *starting_point(const char *word)
{
    OsError error;
    Lesson *lesson = lesson_find(word, &error);
    if (lesson == NULL) cli_refuse("%s", error.text);
    if (lesson->checks == NULL)
        cli_refuse("--from takes a lesson of the course, and %s is not one.", lesson->source);
    if (!g_file_test(lesson->source, G_FILE_TEST_IS_REGULAR))
        cli_refuse("There is no file %s.", lesson->source);
    return lesson;
}

// The lesson as the learner has it now, without what belongs to its page.
static void offer_lesson(Copy *copy, const Lesson *lesson)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    shipped_walk(names, lesson->folder, "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!shipped_is_of_the_game(name)) continue;
        OsError error;
        size_t size;
        g_autofree char *path = g_build_filename(lesson->folder, name, NULL);
        g_autofree char *data = os_read_file(path, SHIPPED_MOST_BYTES, &size, &error);
        if (data == NULL) cli_refuse("%s", error.text);
        offer(copy, name, data, size);
    }
}

int cli_new(const Arguments *arguments)
{
    const char *folder = arguments->words[0], *from = arguments->options[OPTION_FROM_LESSON];
    if (folder == NULL || *folder == '\0')
        cli_refuse("Give your game a name: %s new my-game", toolkit_command());
    refuse_installation(folder);
    if (is_taken(folder)) cli_refuse("%s is there already. Choose another name.", folder);
    OsError ignored;
    g_autoptr(Lesson) namesake = g_ascii_isdigit(*folder) ? lesson_find(folder, &ignored) : NULL;
    if (namesake) cli_refuse("%s means lesson %s. Choose another name.", folder, namesake->name);
    g_autoptr(Lesson) lesson = from ? starting_point(from) : NULL;

    Copy copy = copy_start(folder);
    if (lesson)
        offer_lesson(&copy, lesson);
    else
        offer(&copy, "lesson.c", BLANK_GAME, strlen(BLANK_GAME));
    g_autofree char *include = g_build_filename(toolkit()->root, "include", NULL);
    offer_editor_files(&copy, include);
    copy_end(&copy);
    os_identity_begin(folder);

    g_autofree char *file = g_path_get_basename(lesson ? lesson->source : "lesson.c");
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *typed = as_typed(folder);
    terminal_print(stdout, TERMINAL_PLAIN, "Your game is in %s. To play it:\n\n  %s run %s\n", path,
                   toolkit_command(), typed);
    return CLI_WELL;
}
