// The pages where a game is made: a lesson's, and that of a game of one's own. page/workbench.html
// has the editor's and the game's columns.

#include "tools/explain/plain.h"
#include "tools/site/site.h"

#include <string.h>

// It is named after the page's own script, so that it arrives meanwhile and holds nothing up.
#define STUDIO_FILES "studio/files.js"

typedef struct {
    const char *name, *html;
} Blank;

// Adds one of the generator's own files, with each {{name}} filled in.
static void add_form(GString *html, const char *name, const Blank *blanks, size_t count)
{
    g_autofree char *path = site_own_file(name), *form = site_read(path);
    g_auto(GStrv) parts = g_regex_split_simple("\\{\\{(\\w+)\\}\\}", form, 0, 0);
    for (size_t i = 0; parts[i]; i++) {
        if (i % 2 == 0) g_string_append(html, parts[i]);
        for (size_t k = 0; i % 2 == 1 && k < count; k++)
            if (strcmp(parts[i], blanks[k].name) == 0) g_string_append(html, blanks[k].html);
    }
}

const char *workbench_source(const char *folder)
{
    g_autofree char *c_file = g_build_filename(folder, "lesson.c", NULL);
    return g_file_test(c_file, G_FILE_TEST_EXISTS) ? "lesson.c" : "lesson.txt";
}

static void add_step(Site *site, GString *html, const char *file, const char *other, bool back)
{
    if (other == NULL) return;
    g_autofree char *address = site_link(site, file, other);
    html_add(html, "<a rel=\"%s\" href=\"%s\">%s</a>", back ? "prev" : "next", address,
             back ? "Previous" : "Next");
}

void workbench_write_lesson(Site *site, const char *file, const Article *article,
                            const char *before, const char *after)
{
    g_autoptr(GString) steps = g_string_new("<nav class=\"steps\" aria-label=\"Lessons\">");
    add_step(site, steps, file, before, true);
    html_add(steps, "<b>%s</b>", article->title);
    add_step(site, steps, file, after, false);
    g_string_append(steps, "</nav>\n");

    g_autofree char *folder = g_path_get_dirname(file), *name = g_path_get_basename(folder);
    g_autofree char *source = g_build_filename(folder, workbench_source(folder), NULL);
    g_autoptr(GString) text = g_string_new(""), listing = g_string_new("");
    g_autoptr(GString) picture = g_string_new(""), keys = g_string_new("");
    html_add(text, "<article data-lesson=\"%s\"><h1>%s</h1>\n", name, article->title);
    g_string_append_printf(text, "%s</article>", article->body);
    code_add_file(listing, source);
    if (article->keys) html_add(keys, "%s.", article->keys);
    if (article->picture) {
        g_autofree char *address = site_link(site, file, article->picture);
        html_add(picture, "<img loading=\"lazy\" src=\"%s\" alt=\"%s\">", address,
                 article->caption);
    }

    const Blank blanks[] = {{"text", text->str},       {"source", workbench_source(folder)},
                            {"listing", listing->str}, {"picture", picture->str},
                            {"keys", keys->str},       {"first", "Lesson"}};
    g_autoptr(GString) html = g_string_new("");
    add_form(html, "workbench.html", blanks, G_N_ELEMENTS(blanks));
    g_autofree char *files = g_build_filename(folder, "files.js", NULL);
    g_autofree char *built = g_build_filename("studio/built", name, "files.js", NULL);
    const char *scripts[] = {
        "course.js", "pulka/files.js", files, "workbench.js", STUDIO_FILES, built, NULL};
    bool plain = g_str_has_suffix(source, ".c") && plain_is_program_at(source);
    const char *kind = plain ? "workbench plain" : "workbench";
    site_write_page(site, file, (Page){article->title, kind, html->str, steps->str, scripts});
}

void workbench_write_own_game(Site *site)
{
    g_autoptr(GString) text = g_string_new(""), html = g_string_new("");
    add_form(text, "own_game.html", NULL, 0);
    const Blank blanks[] = {{"text", text->str}, {"source", "lesson.c"}, {"first", "About"}};
    add_form(html, "workbench.html", blanks, G_N_ELEMENTS(blanks));
    const char *scripts[] = {"course.js", "pulka/files.js", "workbench.js", STUDIO_FILES, NULL};
    site_write_page(site, SITE_OWN_GAME, (Page){"My game", "workbench", html->str, NULL, scripts});
}
