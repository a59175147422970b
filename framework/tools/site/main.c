// site COURSE OUT [PULKA CACHE]: the front page, the lessons, and all that they lead to.

#include "platform/toolkit.h"
#include "tools/site/site.h"

#include <glib/gstdio.h>
#include <string.h>

#define FRONT "index"

static void add_picture(Site *site, GString *html, const char *from, const Article *article)
{
    if (article->picture == NULL) return;
    g_autofree char *address = site_link(site, from, article->picture);
    html_add(html, "<img loading=\"lazy\" src=\"%s\" alt=\"%s\">", address, article->caption);
}

static void add_game(Site *site, GString *html, const char *file, const Article *article)
{
    g_string_append(html, "<div class=\"screen\">");
    add_picture(site, html, file, article);
    if (site->pulka)
        html_add(html, "<a class=\"play\" href=\"game.html\" title=\"%s\"><b>Play</b></a>",
                 article->title);
    g_string_append(html, "</div>\n");
}

static void add_source(GString *html, const char *folder)
{
    g_autofree char *c_file = g_build_filename(folder, "lesson.c", NULL);
    const char *name = g_file_test(c_file, G_FILE_TEST_EXISTS) ? "lesson.c" : "lesson.txt";
    g_autofree char *source = g_build_filename(folder, name, NULL);
    html_add(html, "<section class=\"source\"><h2>%s</h2>\n", name);
    code_add_file(html, source);
    g_string_append(html, "</section>");
}

// Writes the lesson's page, and adds its card to the front page.
static void write_lesson(Site *site, const char *file, GString *front)
{
    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(Article) article = article_read(site, file, true);
    if (site->pulka) games_export(site, folder);
    g_autoptr(GString) html = g_string_new("");
    html_add(html, "<h1>%s</h1>\n<aside>", article->title);
    add_game(site, html, file, article);
    add_source(html, folder);
    g_string_append_printf(html, "</aside>\n<article>%s</article>\n", article->body);
    site_write_page(site, file, article->title, "lesson", html->str);

    g_autofree char *address = site_link(site, FRONT, file);
    html_add(front, "<a href=\"%s\"><div class=\"screen\">", address);
    add_picture(site, front, FRONT, article);
    html_add(front, "</div><b>%s</b></a>\n", article->title);
}

// Gives the page's title, to be freed.
static char *write_page(Site *site, const char *file)
{
    g_autoptr(GString) html = g_string_new("");
    if (!g_str_has_suffix(file, ".md")) {
        html_add(html, "<h1>%s</h1>\n", file);
        code_add_file(html, file);
        site_write_page(site, file, file, "file", html->str);
        return g_strdup(file);
    }
    g_autoptr(Article) article = article_read(site, file, false);
    html_add(html, "<article><h1>%s</h1>\n", article->title);
    g_string_append_printf(html, "%s</article>\n", article->body);
    site_write_page(site, file, article->title, "page", html->str);
    return g_steal_pointer(&article->title);
}

static GPtrArray *lesson_texts(void)
{
    g_autoptr(GPtrArray) folders = site_list("lessons", "*");
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < folders->len; i++)
        g_ptr_array_extend_and_steal(texts, site_list(folders->pdata[i], "README.md"));
    if (texts->len == 0) site_stop("The course has no lessons/NAME/README.md.");
    return texts;
}

static void add_welcome(Site *site, GString *front, const char *first_lesson)
{
    g_autofree char *first = site_link(site, FRONT, first_lesson);
    g_autofree char *start = site_link(site, FRONT, "README.md");
    html_add(front,
             "<section class=\"welcome\"><div><h1>Learn C by making small games</h1>\n"
             "<p>Edit one file, save it, and the game starts again. A self-check plays it and "
             "tells you in plain words what is still to do.</p>\n"
             "<a class=\"button\" href=\"%s\">First lesson</a> "
             "<a class=\"button quiet\" href=\"%s\">Get Pulka</a></div>\n<pre><code>",
             first, start);
    code_add_c(front, "#include <pulka.h>\n\nReal x = 0;\n\nvoid Draw(Real dt)\n{\n"
                      "    x = x + 220 * dt;\n    ClearScreen(Navy);\n"
                      "    DrawCircle(x, 300, 20, Yellow);\n}");
    g_string_append(front, "</code></pre></section>\n");
}

static void add_entry(Site *site, GString *front, const char *file, const char *title)
{
    g_autofree char *address = site_link(site, FRONT, file);
    html_add(front, "<a href=\"%s\">%s</a>\n", address, title);
}

static void write_site(Site *site)
{
    g_autoptr(GPtrArray) lessons = lesson_texts(), docs = site_list("docs", "*.md");
    g_autoptr(GPtrArray) headers = reference_headers();
    const GPtrArray *listed[] = {lessons, docs, headers};
    for (size_t i = 0; i < G_N_ELEMENTS(listed); i++)
        for (guint k = 0; k < listed[i]->len; k++)
            g_ptr_array_add(site->files, g_strdup(listed[i]->pdata[k]));
    guint first_linked = site->files->len;

    g_autoptr(GString) front = g_string_new("");
    add_welcome(site, front, lessons->pdata[0]);
    g_string_append(front, "<h2 id=\"lessons\">Lessons</h2>\n<div class=\"gallery\">\n");
    for (guint i = 0; i < lessons->len; i++) write_lesson(site, lessons->pdata[i], front);
    g_string_append(front, "</div>\n<h2 id=\"manual\">Manual</h2>\n<div class=\"entries\">\n");
    for (guint i = 0; i < docs->len; i++) {
        g_autofree char *title = write_page(site, docs->pdata[i]);
        add_entry(site, front, docs->pdata[i], title);
    }
    g_string_append(front, "</div>\n<h2>Reference</h2>\n<div class=\"entries\">\n");
    for (guint i = 0; i < headers->len; i++) {
        const char *header = headers->pdata[i];
        reference_write(site, header);
        add_entry(site, front, header, header + strlen("include/"));
    }
    g_string_append(front, "</div>\n");
    site_write_page(site, FRONT, "Learn C by making small games", "front", front->str);

    for (guint i = first_linked; i < site->files->len; i++) {
        const char *file = site->files->pdata[i];
        if (site_is_copied(file))
            site_copy(site, file, file);
        else
            g_free(write_page(site, file));
    }
}

int main(int count, char **words)
{
    if (count != 3 && count != 5) site_stop("Usage: site COURSE OUT [PULKA CACHE]");
    g_autofree char *out = g_canonicalize_filename(words[2], NULL);
    g_autofree char *pulka = count == 5 ? g_canonicalize_filename(words[3], NULL) : NULL;
    g_autofree char *cache = count == 5 ? g_canonicalize_filename(words[4], NULL) : NULL;
    if (g_chdir(words[1]) != 0) site_stop("There is no folder %s.", words[1]);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    Site site = {out, pulka, cache, files};
    write_site(&site);

    static const char *const own[] = {"style.css", "play.js"};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
        g_autofree char *path =
            g_build_filename(toolkit()->root, "framework/tools/site", own[i], NULL);
        site_copy(&site, path, own[i]);
    }
    return 0;
}
