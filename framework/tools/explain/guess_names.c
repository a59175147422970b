// Guesses about where a name is made, and as what.

#include "tools/explain/guesses.h"

#include "platform/toolkit.h"
#include "tools/explain/names.h"
#include "tools/explain/repair.h"

#include <string.h>

#define TYPE "\\b(?:void|Real|Integer|Boolean|String|T[A-Z]\\w*|int|double|float|char|bool)"

// The unknown name between two patterns, anywhere above the error.
static GMatchInfo *find_with_name(const Finding *finding, const char *before, const char *after)
{
    g_autofree char *escaped = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern = g_strconcat(before, escaped, after, NULL);
    return source_find(finding->source, pattern, 0, finding->offset);
}

bool guess_missing_typedef(Finding *finding)
{
    const Source *source = finding->source;
    g_autoptr(GMatchInfo) match = source_find(
        source, "^(?:struct|enum)\\b[^{};]*\\{[^{}]*\\}\\s*(" NAME ")\\s*;", 0, finding->offset);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int start = source_match_start(match, 0), line = source_line_start(source, finding->offset);
        if (!g_strstr_len(source->code + line, source_line_end(source, line) - line, name) ||
            !repair_works(finding, (Repair){start, start, "typedef "}))
            continue;
        finding->offset = start;
        finding->words[1] = g_steal_pointer(&name);
        return true;
    }
    return false;
}

bool guess_tag(Finding *finding)
{
    g_autoptr(GMatchInfo) match = find_with_name(finding, "\\b(struct|enum)\\s+", "\\s*\\{");
    if (match) finding->guess = g_match_info_fetch(match, 1);
    return match;
}

bool guess_needs_type(Finding *finding)
{
    const Tree *tree = finding->tree;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (!node_is(node, NODE_CHANGE, "=") || node->first->start != finding->offset ||
            node->a->kind != NODE_NAME || !node_is(node->parent, NODE_STATEMENT, NULL))
            continue;
        const Node *value = node->b;
        const char *type = node_has_base(value, BASE_TRUTH)                            ? "Boolean"
                           : node_has_base(value, BASE_WHOLE) && !value->type.constant ? "Integer"
                           : *value->first->text == '"'                                ? "String"
                                                                                       : "Real";
        finding->guess = g_strdup(type);
        // It is meant to be shared if another procedure has it before, and does not make it there.
        const Node *procedure = node_around(node, NODE_PROCEDURE);
        for (const Node *use = node + 1; procedure && use < tree->nodes + tree->count; use++)
            if (use->kind == NODE_NAME && use->first > node->last && use->last < procedure->last &&
                nodes_are_alike(tree, use, node->a))
                return true;
    }
    return false;
}

bool guess_type_as_value(Finding *finding)
{
    const GPtrArray *scope = finding->tree->scope;
    for (guint i = 0; i < scope->len; i++)
        if (node_is(scope->pdata[i], NODE_TYPEDEF, finding->words[1])) return true;
    return false;
}

static char *pattern_of_making(const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    return g_strdup_printf(TYPE "[ \\t*]+(?:[^;(){}\\n]{0,200},[ *]*)?%s(?![\\w\\x80-\\xff])",
                           escaped);
}

static bool guess_made_between(Finding *finding, int start, int end)
{
    const Source *source = finding->source;
    g_autofree char *pattern = pattern_of_making(finding->words[1]);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, start, end);
    if (match == NULL) return false;
    int offset = source_match_start(match, 0), before = source_previous(source, offset);
    bool parameter = before >= 0 && strchr("(,", source->code[before]);
    bool same_block = source_depth(source, offset) == 0 ||
                      !memchr(source->code + start, '}', (size_t)(offset - start));
    if (parameter || !same_block) return false;
    finding->guess = g_strdup_printf("%d", source_line_of(source, offset));
    return true;
}

bool guess_made_later(Finding *finding)
{
    // A type, an enum's name or a #define, whose making starts with no type.
    const Source *source = finding->source;
    g_autofree char *name = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:typedef\\b[^{};]*(?:\\{[^{}]*\\}\\s*)?\\b%s\\s*;|(?:typedef\\s+)?"
                        "enum\\b[^{};]*\\{(?:[^{}]*,)?\\s*%s\\b|"
                        "#\\s*define\\s+%s\\b|struct\\s+%s\\s*\\{)",
                        name, name, name, name);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, finding->offset, source->size);
    if (match == NULL) return guess_made_between(finding, finding->offset, source->size);
    finding->guess = g_strdup_printf("%d", source_line_of(source, source_match_start(match, 0)));
    return true;
}

bool guess_made_elsewhere(Finding *finding)
{
    // The nearest above says most: it may be in this very procedure.
    const Tree *tree = finding->tree;
    const Node *made = NULL;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->whole; node++)
        if (node_is(node, NODE_VARIABLE, finding->words[1]) && node_around(node, NODE_PROCEDURE) &&
            (made == NULL || node->at->start < finding->offset))
            made = node;
    if (made == NULL || finding->diagnostic->kind != DIAG_UNKNOWN_VALUE) return false;
    const Node *procedure = node_around(made, NODE_PROCEDURE);
    bool here = procedure->first->start < finding->offset && finding->offset < procedure->last->end;
    Finding fresh = {finding->source, .offset = finding->offset, .tree = tree};
    bool has_own_use = !here && guess_needs_type(&fresh);
    g_free(fresh.guess);
    finding->guess = g_strdup_printf("%d", source_line_of(finding->source, made->at->start));
    finding->words[2] = g_strdup(
        here ? "To use it here too, make it before them."
        : has_own_use
            ? "A new one needs its type here; one that procedures share is made outside them all."
            : "Hand it to this procedure as a parameter, or make it outside all procedures.");
    return true;
}

// A macro such as Pi or Min is replaced before the compiler sees it, which garbles the message.
bool guess_library_macro(Finding *finding)
{
    g_autoptr(GPtrArray) headers = names_library_headers(finding->source);
    g_autofree char *pattern =
        g_strdup_printf("^#define %s%s", finding->words[1], *finding->words[2] ? "[ (]" : " ");
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        g_autoptr(GMatchInfo) match = source_find(header, pattern, 0, header->size);
        if (match) return true;
    }
    return false;
}

bool guess_library_name(Finding *finding)
{
    return finding->diagnostic->related.in_library;
}

// The line that declares it, up to its comment or its body.
static char *declaration_in(const Source *source, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:#define|(?:static )?" NAME ")[ *]+(%s\\s*\\([^)]*\\))", escaped);
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
    if (match == NULL) return NULL;
    g_autofree char *declaration = g_match_info_fetch(match, 1);
    g_autoptr(GRegex) blanks = g_regex_new("\\s+", 0, 0, NULL);
    return g_regex_replace_literal(blanks, declaration, -1, 0, " ", 0, NULL);
}

bool guess_declaration(Finding *finding)
{
    // A macro of pulka.h hands its arguments to a procedure of the same name with a prefix.
    if (g_str_has_prefix(finding->words[1], "Pulka")) {
        const Source *source = finding->source;
        int start = source_line_start(source, finding->offset);
        g_autoptr(GMatchInfo) call =
            source_find(source, "\\b([A-Z]\\w+)\\s*(\\()", start, source_line_end(source, start));
        char *name = g_strdup(finding->words[1] + strlen("Pulka"));
        for (; call && g_match_info_matches(call) && source_match_start(call, 0) <= finding->offset;
             g_match_info_next(call, NULL)) {
            Finding macro = {source, .words = {NULL, g_match_info_fetch(call, 1), (char[]){"("}}};
            if (guess_library_macro(&macro)) g_free(name), name = g_steal_pointer(&macro.words[1]);
            g_free(macro.words[1]);
        }
        g_free(finding->words[1]);
        finding->words[1] = name;
    }
    g_autofree char *found = declaration_in(finding->source, finding->words[1]);
    g_autoptr(GPtrArray) headers = names_all_headers(finding->source);
    for (guint i = 0; i < headers->len && !found; i++)
        found = declaration_in(headers->pdata[i], finding->words[1]);
    finding->guess = found ? g_strdup_printf(" It takes: %s", found) : g_strdup("");
    return true;
}

bool guess_procedure(Finding *finding)
{
    return guess_declaration(finding) && *finding->guess;
}

bool guess_same_word(Finding *finding)
{
    return strcmp(finding->words[1], finding->words[2]) == 0;
}

bool guess_unit(Finding *finding)
{
    static const char *const units[] = {"grid.h", "rooms.h", "space.h", "puzzle.h",
                                        "text.h", "input.h", "paint.h"};
    if (!g_ascii_isupper(*finding->words[1]) || !g_str_is_ascii(finding->words[1])) return false;
    if (word_is(finding->words[1], "Length")) return false; // it may be meant for an array
    g_autofree char *small = g_ascii_strdown(finding->words[1], -1);
    EACH_NODE (node, finding->tree) // or be a variable with a capital too many
        if (finding->diagnostic->kind == DIAG_UNKNOWN_VALUE &&
            node_is(node, NODE_VARIABLE, small) && node_around(node, NODE_PROCEDURE) &&
            finding_is_on_line(finding, node_around(node, NODE_PROCEDURE)))
            return false;
    g_autoptr(GHashTable) known = names_of_library(finding->source);
    if (g_hash_table_contains(known, finding->words[1])) return false;
    g_autofree char *escaped = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", escaped);
    for (size_t i = 0; i < G_N_ELEMENTS(units) && !finding->guess; i++) {
        g_autofree char *path =
            g_build_filename(toolkit()->root, "include", "pulka", units[i], NULL);
        g_autoptr(Source) header = source_read(path);
        g_autoptr(GMatchInfo) match = source_find(header, pattern, 0, header->size);
        if (match) finding->guess = g_strdup(units[i]);
    }
    return finding->guess;
}

bool guess_field(Finding *finding)
{
    g_autofree char *making = pattern_of_making(finding->words[1]);
    g_autofree char *in_record = g_strconcat("\\bstruct\\b[^{};]{0,80}\\{[^{}]*", making, NULL);
    g_autofree char *outside = g_strconcat(making, "\\s*=", NULL);
    const Source *source = finding->source;
    g_autoptr(GMatchInfo) field = source_find(source, in_record, 0, finding->offset);
    g_autoptr(GMatchInfo) variable = source_find(source, outside, 0, source->size);
    return field && !variable;
}

bool guess_array(Finding *finding)
{
    g_autofree char *making = pattern_of_making(finding->words[1]);
    g_autofree char *pattern = g_strconcat(making, "\\s*\\[", NULL);
    g_autoptr(GMatchInfo) match = source_find(finding->source, pattern, 0, finding->offset);
    return match;
}

bool guess_stands_alone(Finding *finding)
{
    const GPtrArray *scope = finding->tree->scope;
    for (guint i = 0; i < scope->len; i++)
        if (node_is(scope->pdata[i], NODE_VARIABLE, finding->words[1]))
            return ((const Node *)scope->pdata[i])->type.constant;
    g_autoptr(GHashTable) names = names_of_library(finding->source);
    return g_hash_table_contains(names, finding->words[1]);
}

// The name that the finding points at, if the file makes it; otherwise NULL.
static const Node *name_at(const Finding *finding)
{
    EACH_NODE (node, finding->tree)
        if (node->kind == NODE_NAME && node->at->start == finding->offset && node->made)
            return node;
    return NULL;
}

bool guess_single_value(Finding *finding)
{
    const Node *name = name_at(finding);
    return name && name->type.stars + name->type.indexes == 0;
}

bool guess_one_string(Finding *finding)
{
    const Node *name = name_at(finding);
    return name && name->type.base == BASE_LETTER && name->type.stars == 1 && !name->type.indexes;
}

bool guess_no_map(Finding *finding)
{
    const Node *name = name_at(finding);
    return name && (name->type.base != BASE_LETTER || name->type.stars || name->type.indexes != 2);
}

bool guess_own_record(Finding *finding)
{
    g_autofree char *name = g_regex_escape_string(finding->words[1], -1);
    g_autofree char *pattern = g_strconcat("\\G[^{}]*\\}\\s*", name, "\\s*;", NULL);
    g_autoptr(GMatchInfo) end =
        source_find(finding->source, pattern, finding->offset, finding->source->size);
    return end;
}

bool guess_array_of_values(Finding *finding)
{
    const GPtrArray *scope = finding->tree->scope;
    for (guint i = scope->len; i-- > 0;) {
        const Node *made = scope->pdata[i];
        if (node_is(made, NODE_VARIABLE, finding->words[1]))
            return made->type.indexes > 0 && made->type.base != BASE_RECORD;
    }
    return false;
}

bool guess_two_too_many(Finding *finding)
{
    static const char *const colour_last[] = {"ClearScreen",
                                              "",
                                              "DrawPoint",
                                              "DrawCircle DrawCircleOutline",
                                              "DrawLine DrawRectangle DrawRectangleOutline",
                                              "",
                                              "DrawTriangle"};
    EACH_NODE (call, finding->tree)
        for (int i = 0; i < (int)G_N_ELEMENTS(colour_last); i++)
            if (node_calls(call, colour_last[i]) && node_argument(call, i) &&
                node_argument(call, i)->first->start == finding->offset)
                return true;
    return false;
}

bool guess_nameless_type(Finding *finding)
{
    g_autoptr(GMatchInfo) type =
        source_find(finding->source, "\\btypedef\\s+(?:struct|enum)\\s*\\{[^{}]*\\K\\}\\s*;", 0,
                    finding->offset);
    if (type) finding->offset = source_match_start(type, 0);
    return type;
}

bool guess_in_draw_or_setup(Finding *finding)
{
    EACH_NODE (node, finding->tree)
        if (node_is(node, NODE_PROCEDURE, "Draw Setup") && finding_is_on_line(finding, node))
            return finding_say(finding, "%s", node->at->text);
    return false;
}
