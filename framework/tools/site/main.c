// site COURSE OUT [--live]: the front page, the lessons, and all that they lead to.

#include "tools/site/site.h"

#include <glib/gstdio.h>
#include <string.h>

// The manual is written for Pulka on one's own computer.
static void add_desktop_note(Site *site, GString *html, const char *file, const char *body)
{
    static const char browser[] = "docs/browser.md";
    if (!site->live || strcmp(file, browser) == 0 || !g_file_test(browser, G_FILE_TEST_EXISTS) ||
        !g_regex_match_simple("\\bpulka [a-z]+|\\bmake (run|check)|\\bF[1-9]\\b", body, 0, 0))
        return;
    g_autofree char *address = site_link(site, file, browser);
    html_add(html,
             "<p class=\"note\">The commands and function keys on this page are for Pulka on your "
             "own computer. Here, <a href=\"%s\">buttons do their work</a>.</p>\n",
             address);
}

static void write_page(Site *site, const char *file)
{
    g_autoptr(GString) html = g_string_new("");
    if (!g_str_has_suffix(file, ".md")) {
        html_add(html, "<h1>%s</h1>\n", file);
        code_add_file(html, file);
        site_write_page(site, file, (Page){.title = file, .kind = "file", .body = html->str});
        return;
    }
    g_autoptr(Article) article = article_read(site, file, false);
    html_add(html, "<article><h1>%s</h1>\n", article->title);
    add_desktop_note(site, html, file, article->body);
    g_string_append_printf(html, "%s</article>\n", article->body);
    site_write_page(site, file, (Page){.title = article->title, .kind = "page", .body = html->str});
}

static GPtrArray *lesson_texts(void)
{
    g_autoptr(GPtrArray) folders = site_list("lessons", "*");
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < folders->len; i++) {
        const char *folder = folders->pdata[i];
        GPtrArray *text = site_list(folder, "README.md");
        if (text->len == 0 && g_file_test(folder, G_FILE_TEST_IS_DIR))
            g_printerr("%s is left out, since it has no README.md yet.\n", folder);
        g_ptr_array_extend_and_steal(texts, text);
    }
    if (texts->len == 0) site_stop("The course has no lessons/NAME/README.md.");
    return texts;
}

static void free_article(void *article)
{
    article_free(article);
}

static void write_site(Site *site)
{
    g_autoptr(GPtrArray) lessons = lesson_texts(), headers = reference_headers();
    for (guint i = 0; i < lessons->len; i++)
        g_ptr_array_add(site->files, g_strdup(lessons->pdata[i]));
    for (guint i = 0; i < headers->len; i++)
        g_ptr_array_add(site->files, g_strdup(headers->pdata[i]));
    guint first_linked = site->files->len;

    g_autoptr(GPtrArray) articles = g_ptr_array_new_with_free_func(free_article);
    for (guint i = 0; i < lessons->len; i++) {
        g_ptr_array_add(articles, article_read(site, lessons->pdata[i], true));
        workbench_write_lesson(site, lessons->pdata[i], articles->pdata[i],
                               i > 0 ? lessons->pdata[i - 1] : NULL,
                               i + 1 < lessons->len ? lessons->pdata[i + 1] : NULL);
    }
    for (guint i = 0; i < headers->len; i++) reference_write(site, headers->pdata[i]);
    front_write(site, lessons, articles);
    if (site->live) {
        workbench_write_own_game(site);
        shipped_write(site, lessons, articles);
    }

    for (guint i = first_linked; i < site->files->len; i++) {
        const char *file = site->files->pdata[i];
        if (site_is_copied(file))
            site_copy(site, file, file);
        else
            write_page(site, file);
    }
}

int main(int count, char **words)
{
    bool live = count == 4 && strcmp(words[3], "--live") == 0;
    if (count != 3 && !live) site_stop("Usage: site COURSE OUT [--live]");
    g_autofree char *out = g_canonicalize_filename(words[2], NULL);
    if (g_chdir(words[1]) != 0) site_stop("There is no folder %s.", words[1]);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    Site site = {out, live, files};
    write_site(&site);

    static const char *const own[] = {"style.css", "workbench.css", "console.css", "icon.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
        g_autofree char *path = site_own_file(own[i]);
        site_copy(&site, path, own[i]);
    }
    return 0;
}
