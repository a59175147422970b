// Markdown to HTML. cmark-gfm reads and writes it; in between, links are led to the site's pages,
// headings get anchors, C is coloured, and whatever HTML the text has is turned into text.

#include "tools/site/site.h"

#include <cmark-gfm-core-extensions.h>
#include <stdio.h>
#include <string.h>

// The node and all in it. A list, so that the tree can be changed on the way through it.
static GPtrArray *nodes_in(cmark_node *root)
{
    GPtrArray *nodes = g_ptr_array_new();
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        if (event == CMARK_EVENT_ENTER) g_ptr_array_add(nodes, cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    return nodes;
}

static char *text_of(cmark_node *node)
{
    GString *text = g_string_new("");
    g_autoptr(GPtrArray) nodes = nodes_in(node);
    for (guint i = 0; i < nodes->len; i++) {
        const char *literal = cmark_node_get_literal(nodes->pdata[i]);
        if (literal) g_string_append(text, literal);
    }
    return g_string_free(text, false);
}

// Puts HTML of our own in place of a node, round its children.
static void replace(cmark_node *node, const char *opening, const char *closing)
{
    bool block = (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
    cmark_node *own = cmark_node_new(block ? CMARK_NODE_CUSTOM_BLOCK : CMARK_NODE_CUSTOM_INLINE);
    cmark_node_set_on_enter(own, opening);
    cmark_node_set_on_exit(own, closing);
    while (cmark_node_first_child(node)) cmark_node_append_child(own, cmark_node_first_child(node));
    cmark_node_replace(node, own);
    cmark_node_free(node);
}

char *article_anchor(const char *heading)
{
    GString *anchor = g_string_new("");
    for (const char *c = heading; *c; c = g_utf8_next_char(c)) {
        gunichar letter = *c == ' ' ? '-' : g_unichar_tolower(g_utf8_get_char(c));
        if (g_unichar_isalnum(letter) || letter == '-' || letter == '_')
            g_string_append_unichar(anchor, letter);
    }
    return g_string_free(anchor, false);
}

// The course's file that a link in `file` means, to be freed; NULL if there is none.
static char *target_of(const char *file, const char *link)
{
    g_autofree char *path = g_uri_unescape_segment(link, link + strcspn(link, "#"), NULL);
    if (path == NULL) return NULL;
    g_autofree char *top = g_get_current_dir(), *folder = g_path_get_dirname(file);
    g_autofree char *base = g_canonicalize_filename(folder, top);
    g_autofree char *full = g_canonicalize_filename(path, base);
    size_t length = strlen(top);
    if (strncmp(full, top, length) != 0 || full[length] != '/') return NULL;
    g_autofree char *target = g_build_filename(
        full + length + 1, g_file_test(full, G_FILE_TEST_IS_DIR) ? "README.md" : NULL, NULL);
    return g_file_test(target, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&target) : NULL;
}

// The link as the page needs it, to be freed; NULL, with a warning, if it leads nowhere.
static char *lead(Site *site, const char *file, cmark_node *node, const char *link)
{
    g_autofree char *target = target_of(file, link);
    if (target == NULL) {
        fprintf(stderr, "%s:%d: the course has no %s, so the link is left out.\n", file,
                cmark_node_get_start_line(node), link);
        return NULL;
    }
    g_autofree char *address = site_link(site, file, target);
    return g_strconcat(address, strchr(link, '#'), NULL);
}

static void mend_link(Site *site, const char *file, cmark_node *node)
{
    const char *link = cmark_node_get_url(node);
    bool outside = g_uri_peek_scheme(link) != NULL;
    if (cmark_node_get_type(node) == CMARK_NODE_LINK && (outside || *link == '#')) return;
    g_autofree char *address = lead(site, file, node, link);
    if (address)
        cmark_node_set_url(node, address);
    else
        replace(node, "", "");
}

// Markdown cannot size a picture, so a lone <img> is the one tag that is understood.
static void mend_html(Site *site, const char *file, cmark_node *node)
{
    const char *text = cmark_node_get_literal(node);
    g_auto(GStrv) parts =
        g_regex_split_simple("^<img src=\"([^\"]+)\"[^>]* alt=\"([^\"]+)\"[^>]*>\\s*$", text, 0, 0);
    g_autofree char *address = g_strv_length(parts) > 2 ? lead(site, file, node, parts[1]) : NULL;
    g_autoptr(GString) html = g_string_new("");
    if (address)
        html_add(html, "<img src=\"%s\" alt=\"%s\" width=\"320\">", address, parts[2]);
    else
        html_add(html, "%s", text);
    replace(node, html->str, "");
}

static void mend_heading(cmark_node *node)
{
    g_autofree char *text = text_of(node), *anchor = article_anchor(text);
    int level = cmark_node_get_heading_level(node);
    g_autofree char *opening = g_strdup_printf("<h%d id=\"%s\">", level, anchor);
    g_autofree char *closing = g_strdup_printf("</h%d>", level);
    replace(node, opening, closing);
}

static void mend_code(cmark_node *node)
{
    if (strcmp(cmark_node_get_fence_info(node), "c") != 0) return;
    g_autoptr(GString) html = g_string_new("<pre><code>");
    code_add_c(html, cmark_node_get_literal(node));
    g_string_append(html, "</code></pre>");
    replace(node, html->str, "");
}

static void mend(Site *site, const char *file, cmark_node *document)
{
    g_autoptr(GPtrArray) nodes = nodes_in(document);
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *node = nodes->pdata[i];
        cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) mend_link(site, file, node);
        if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE)
            mend_html(site, file, node);
        if (type == CMARK_NODE_HEADING) mend_heading(node);
        if (type == CMARK_NODE_CODE_BLOCK) mend_code(node);
    }
}

static void take_picture(Article *article, const char *file, cmark_node *paragraph)
{
    cmark_node *image = cmark_node_first_child(paragraph);
    if (cmark_node_get_type(image) != CMARK_NODE_IMAGE || cmark_node_next(image)) return;
    article->picture = target_of(file, cmark_node_get_url(image));
    if (article->picture == NULL) return;
    article->caption = text_of(image);
    cmark_node_free(paragraph);
}

Article *article_read(Site *site, const char *file, bool lesson)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    g_autofree char *text = site_read(file);
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser), *first = cmark_node_first_child(document);

    Article *article = g_new0(Article, 1);
    bool titled = cmark_node_get_type(first) == CMARK_NODE_HEADING;
    article->title = titled ? text_of(first) : g_utf8_make_valid(file, -1);
    if (titled) cmark_node_free(first);
    if (lesson) take_picture(article, file, cmark_node_first_child(document));
    mend(site, file, document);
    article->body =
        cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
    cmark_node_free(document);
    cmark_parser_free(parser);
    return article;
}

void article_free(Article *article)
{
    g_free(article->title);
    g_free(article->picture);
    g_free(article->caption);
    g_free(article->body);
    g_free(article);
}
