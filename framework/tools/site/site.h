// The course as static pages. The site has the shape of the course's folders, and every link in it
// is relative, so it works wherever it is put. Paths are from the course's top, the working folder.

#ifndef SITE_SITE_H
#define SITE_SITE_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *out;
    const char *pulka, *cache; // what exports games, and where they are kept; NULL for no games
    GPtrArray *files;          // all that get a page or a copy; a link adds its target
} Site;

// ---- pages.c ----

// Says what is wrong and exits.
G_GNUC_PRINTF(1, 2) _Noreturn void site_stop(const char *format, ...);

// As valid UTF-8 with plain line ends; to be freed.
char *site_read(const char *file);

void site_copy(const Site *site, const char *from, const char *to);

// The paths of what is in a folder and fits a pattern such as "*.md", in order.
GPtrArray *site_list(const char *folder, const char *pattern);

// Whether the file goes into the site as it is, and not as a page.
bool site_is_copied(const char *file);

// The address of `path` in the site, from the page of the file `from`; to be freed.
char *site_address(const char *from, const char *path);

// The same for whatever stands for `file` in the site, which is then sure to be made.
char *site_link(Site *site, const char *from, const char *file);

// Like printf, but each argument stays text.
G_GNUC_PRINTF(2, 3) void html_add(GString *html, const char *format, ...);

// Writes the page of `file`. `kind` is its class in the stylesheet, and `body` is HTML.
void site_write_page(const Site *site, const char *file, const char *title, const char *kind,
                     const char *body);

// ---- code.c ----

void code_add_c(GString *html, const char *code);

// A whole file with line numbers, coloured if it is C.
void code_add_file(GString *html, const char *file);

// ---- markdown.c ----

typedef struct {
    char *title;             // its first heading, which the body lacks
    char *picture, *caption; // of a lesson: the picture under that heading, likewise; or NULL
    char *body;
} Article;

Article *article_read(Site *site, const char *file, bool lesson);
void article_free(Article *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Article, article_free)

// What links call a heading, as on GitHub; to be freed.
char *article_anchor(const char *heading);

// ---- reference.c ----

// The public headers, pulka.h first.
GPtrArray *reference_headers(void);
void reference_write(Site *site, const char *header);

// ---- games.c ----

// Puts game.html into the lesson's folder of the site.
void games_export(const Site *site, const char *folder);

#endif
