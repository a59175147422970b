#include "tools/run/watch_points.h"

#include <string.h>

// What the arguments of the C library's functions are: t is a text, f a file, p the text of a
// printf, and - anything else.
static const struct {
    const char *names, *arguments;
} library[] = {
    {"strlen puts strchr strrchr strdup atoi atol atoll atof strtol strtoll strtoul strtod sscanf "
     "fopen remove strncat",
     "t"},
    {"strcat strcmp strcasecmp strstr strspn strcspn strpbrk rename", "tt"},
    {"strcpy strtok", "-t"},
    {"fclose fgetc getc feof ferror clearerr fscanf fseek ftell rewind", "f"},
    {"fputc putc ungetc", "-f"},
    {"fputs", "tf"},
    {"fgets getline", "--f"},
    {"fread fwrite", "---f"},
    {"printf", "p"},
    {"sprintf", "-p"},
    {"snprintf", "--p"},
    {"fprintf", "fp"},
};

#define REQUESTS "malloc calloc realloc reallocarray aligned_alloc strdup strndup"

typedef struct {
    const Source *source;
    GHashTable *unsafe;  // the names of macros with parameters, and of fields of a few bits
    GHashTable *unset;   // the local variables that may be used before they are set
    GHashTable *pointed; // the variables whose address is taken
    GArray *points;
} Survey;

static GHashTable *unsafe_names(const char *code)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRegex) regex =
        g_regex_new("#\\s*define\\s+\\K\\w+(?=\\()|(?:int|signed|char|ool|short|long|_t|,)\\s*"
                    "\\b\\K\\w+(?=\\s*:)",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 0));
    return names;
}

static bool is_unsafe(const Survey *survey, const Piece *name)
{
    g_autofree char *whole = source_between(survey->source, name->start, name->end);
    return g_hash_table_contains(survey->unsafe, whole);
}

// A macro may store in its argument, measure it or quote it.
static bool calls_macro(const Survey *survey, const Node *node)
{
    if (node->kind != NODE_CALL || node->a->kind != NODE_NAME) return false;
    const char *name = node->a->at->text;
    return is_unsafe(survey, node->a->at) ||
           (node->a->made == NULL &&
            (!g_ascii_islower(*name) || g_str_has_prefix(name, "va_") ||
             word_is(name, "assert static_assert offsetof alignof typeof")));
}

static bool declares(const Node *variable, const char *words)
{
    for (const Piece *piece = variable->parent->first; piece < variable->parent->a->first; piece++)
        if (word_is(piece->text, words)) return true;
    return false;
}

// Whether it is worked out, as it is written, while the program runs.
static bool runs(const Survey *survey, const Node *node)
{
    for (const Node *outer = node->parent; outer; outer = outer->parent) {
        if (outer->kind == NODE_BLOCK) return true;
        if (outer->kind == NODE_LABEL || node_is(outer, NODE_UNARY, "sizeof") ||
            calls_macro(survey, outer) ||
            (outer->kind == NODE_DECLARATION && declares(outer->a, "static")))
            return false;
    }
    return false;
}

bool watch_may_repeat(const Node *node)
{
    double number;
    EACH_PART (part, node) {
        bool may_be_macro = part->kind == NODE_NAME && !part->made && !node_number(part, &number);
        if (part->kind == NODE_CHANGE || part->kind == NODE_CALL || may_be_macro) return false;
    }
    return true;
}

// A test has braces of its own, and a value without a name would be gone after them.
static bool has_nameless_value(const Node *node)
{
    EACH_PART (part, node)
        if (part->kind == NODE_LIST ||
            (node_is(part, NODE_FIELD, ".") && part->a->kind == NODE_CALL))
            return true;
    return false;
}

static void add(Survey *survey, WatchKind kind, const Node *node)
{
    WatchPoint point = {kind, node};
    if (!has_nameless_value(node)) g_array_append_val(survey->points, point);
}

// ---- Variables ----

// The part of the code in which a variable is sure to have a value, after this first mention.
static const Node *settled_part(const Node *name)
{
    const Node *change = name->parent, *outer = change ? change->parent : NULL;
    if (!node_is(change, NODE_CHANGE, "=") || change->a != name ||
        node_mentions(change->b, name->at->text))
        return NULL;
    if (outer && outer->kind == NODE_LOOP && outer->start == change) return outer;
    bool in_block = node_is(outer, NODE_STATEMENT, NULL) && outer->parent->kind == NODE_BLOCK;
    return in_block ? outer->parent : NULL;
}

static bool starts_unset(const Survey *survey, const Node *variable)
{
    return node_is(variable, NODE_VARIABLE, NULL) && variable->a == NULL &&
           node_is(variable->parent, NODE_DECLARATION, NULL) && runs(survey, variable) &&
           !declares(variable, "extern register va_list");
}

// Names come in the order in which they are written.
static void find_unset_variables(Survey *survey, const Tree *tree)
{
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    EACH_NODE (name, tree) {
        if (name->kind != NODE_NAME || !starts_unset(survey, name->made)) continue;
        void *variable = (void *)name->made;
        if (node_is(name->parent, NODE_UNARY, "&")) g_hash_table_add(survey->pointed, variable);
        const Node *part = g_hash_table_lookup(settled, variable);
        if (part && name->at <= part->last) continue;
        part = settled_part(name);
        g_hash_table_insert(settled, variable, (void *)part);
        if (part == NULL && g_hash_table_add(survey->unset, variable))
            add(survey, WATCH_FILL, name->made);
    }
}

// ---- Values ----

static bool is_in_memory(const Node *node)
{
    return node->kind == NODE_INDEX || node->kind == NODE_FIELD || node_is(node, NODE_UNARY, "*");
}

static bool may_be_unset(const Survey *survey, const Node *node)
{
    if (node->type.indexes > 0 || node_has_base(node, BASE_RECORD)) return false;
    if (node->kind == NODE_NAME) // scanf may read any byte into a letter
        return g_hash_table_contains(survey->unset, node->made) &&
               !(node_has_base(node, BASE_LETTER) &&
                 g_hash_table_contains(survey->pointed, node->made));
    return is_in_memory(node) && !(node->kind == NODE_FIELD && is_unsafe(survey, node->last));
}

// To move items about does not use them, so a half-filled array may be copied whole.
static bool is_only_copied(const Node *node)
{
    const Node *outer = node->parent;
    if (!is_in_memory(node)) return false;
    if (outer->kind == NODE_VARIABLE) return node_has_base(node, BASE_LETTER);
    return node_is(outer, NODE_CHANGE, "=") &&
           (is_in_memory(outer->a) || node_has_base(node, BASE_LETTER));
}

static bool is_read(const Node *node)
{
    const Node *outer = node->parent;
    if (outer->kind == NODE_STATEMENT || is_only_copied(node)) return false;
    if (outer->a != node) return true;
    if (outer->kind == NODE_INDEX)
        return node->type.stars > 0; // an array must keep its range check
    return outer->kind != NODE_CHANGE && !node_is(outer, NODE_FIELD, ".") &&
           !node_is(outer, NODE_UNARY, "&") && !node_has_base(outer, BASE_VOID);
}

static void look_at_change(Survey *survey, const Node *change)
{
    bool replaces = node_is(change, NODE_CHANGE, "=");
    if (node_has_base(change->a, BASE_RECORD) ||
        (change->a->kind == NODE_NAME && !may_be_unset(survey, change->a)) ||
        (change->a->kind == NODE_FIELD && is_unsafe(survey, change->a->last)))
        return;
    if (change->a->type.stars == 0 && !node_has_base(change->a, BASE_REAL))
        add(survey, WATCH_STORE, change);
    if (!replaces && may_be_unset(survey, change->a) && watch_may_repeat(change->a))
        add(survey, WATCH_UPDATE, change);
}

// ---- Calls ----

static void add_text(Survey *survey, const Node *argument)
{
    if (argument && argument->kind != NODE_VALUE) add(survey, WATCH_TEXT, argument);
}

// A %s with a point in it stops by itself, and needs no zero.
static void look_at_format(Survey *survey, const Node *format)
{
    add_text(survey, format);
    if (format->kind != NODE_VALUE) return;
    const char *c = survey->source->text + format->first->start;
    const char *end = survey->source->text + format->last->end;
    for (const Node *value = format->next; value && (c = memchr(c, '%', (size_t)(end - c))); c++) {
        if (*++c == '%') continue;
        bool limited = false;
        for (; strchr("-+ #0123456789.*hlLzjt", *c) && value; c++) {
            limited |= *c == '.' || *c == 'l';
            if (*c == '*') value = value->next;
        }
        if (value == NULL || !strchr("diouxXeEfFgGaAcsp", *c)) return;
        if (*c == 's' && !limited) add_text(survey, value);
        value = value->next;
    }
}

static void look_at_call(Survey *survey, const Node *call)
{
    if (call->a->kind != NODE_NAME || call->a->made || calls_macro(survey, call)) return;
    if (node_calls(call, REQUESTS)) add(survey, WATCH_REQUEST, call);
    for (size_t i = 0; i < G_N_ELEMENTS(library); i++) {
        if (!node_calls(call, library[i].names)) continue;
        const Node *argument = call->b;
        for (const char *c = library[i].arguments; *c && argument; c++, argument = argument->next) {
            if (*c == 't') add_text(survey, argument);
            if (*c == 'p') look_at_format(survey, argument);
            if (*c == 'f' && !node_is(argument, NODE_NAME, "stdin stdout stderr"))
                add(survey, WATCH_FILE, argument);
        }
    }
}

GArray *watch_points(const Source *source, const Tree *tree, const char *all)
{
    g_autoptr(GHashTable) unsafe = unsafe_names(all);
    g_autoptr(GHashTable) unset = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) pointed = g_hash_table_new(NULL, NULL);
    Survey survey = {source, unsafe, unset, pointed, g_array_new(false, false, sizeof(WatchPoint))};
    find_unset_variables(&survey, tree);
    EACH_NODE (node, tree) {
        if (may_be_unset(&survey, node) && runs(&survey, node) && is_read(node))
            add(&survey, WATCH_USE, node);
        if (node->kind == NODE_CHANGE && runs(&survey, node)) look_at_change(&survey, node);
    }
    EACH_NODE (node, tree)
        if (node->kind == NODE_CALL && runs(&survey, node)) look_at_call(&survey, node);
    return survey.points;
}
