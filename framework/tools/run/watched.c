#include "tools/run/watched.h"

#include "tools/host/watch.h"
#include "tools/run/watch_points.h"

#include <string.h>

enum { MOST_PASSED_OVER = 20 };

#define UNSET_NUMBER "(?i)0xfafafafa|84215046|4210752250" // in a list of first values, say
#define MEMORY_WORDS                                                                               \
    "\\b(?:(?:m|c|re|aligned_)alloc\\w*|strn?dup|free|getline|getdelim|fread|atexit)\\b"

// A value is tested between PulkaOpen and one of the macros after it, and then passed on. The
// numbers are what WATCH_UNSET makes. A short has too few values for one of them to be a sign.
static const char prelude[] =
    "#pragma GCC diagnostic ignored \"-Wpedantic\"\n"
    "#define malloc PulkaMalloc\n"
    "#define calloc PulkaCalloc\n"
    "#define realloc PulkaRealloc\n"
    "#define reallocarray PulkaReallocarray\n"
    "#define free PulkaFree\n"
    "#define getline PulkaGetline\n"
    "#define getdelim PulkaGetdelim\n"
    "#define fread PulkaFread\n"
    "#define memset PulkaMemset\n"
    "#define atexit PulkaAtExit\n"
    "void *PulkaFill(void *, __SIZE_TYPE__), PulkaTaken(__SIZE_TYPE__),\n"
    "    PulkaUnset(__SIZE_TYPE__, long long), PulkaUnsetLetter(const void *, long long),\n"
    "    PulkaNeedText(const void *, long long), PulkaNeedFile(const void *, long long),\n"
    "    PulkaAsked(void *, unsigned long long *);\n"
    "#define PulkaV pulka_value\n"
    "#define PulkaBits ((unsigned long long)__builtin_choose_expr("
    "(unsigned)__builtin_classify_type(PulkaV) <= 5, PulkaV, 0))\n"
    "#define PulkaReal _Generic(PulkaV, double: PulkaV, float: PulkaV, default: 0)\n"
    "#define PulkaOdd(step) _Generic(PulkaV, double: PulkaReal == -0x1.afafafafafafap944, "
    "float: PulkaReal == -0x1.f5f5f4p118f, default: sizeof PulkaV == 4 ? "
    "(unsigned)(PulkaBits + step) == 0xFAFAFAFA : PulkaBits + step == 0xFAFAFAFAFAFAFAFA)\n"
    "#define PulkaOddByte(step) (sizeof PulkaV == 1 && (unsigned char)(PulkaBits + step) == 0xFA)\n"
    "#define PulkaOpen ({ __auto_type PulkaV = (\n"
    "#define PulkaClose(test) ); test; PulkaV; })\n"
    "#define PulkaUsed(at) PulkaClose(if (sizeof PulkaV >= 4 && PulkaOdd(0)) PulkaUnset(4, at))\n"
    "#define PulkaUsedByte(at, ...) PulkaClose("
    "if (sizeof PulkaV == 1 && *(unsigned char *)&(__VA_ARGS__) == 0xFA) PulkaUnset(1, at))\n"
    "#define PulkaUsedLetter(at, ...) PulkaClose("
    "if (PulkaOddByte(0)) PulkaUnsetLetter((void *)&(__VA_ARGS__), at))\n"
    "#define PulkaStored(step) PulkaClose(if (sizeof PulkaV == 1 ? PulkaOddByte(step) : "
    "sizeof PulkaV >= 4 && PulkaOdd(step)) PulkaTaken(sizeof PulkaV))\n"
    "#define PulkaGiven(test, at) PulkaClose(test((void *)(__SIZE_TYPE__)PulkaBits, at))\n"
    "#define PulkaRequested PulkaClose("
    "static unsigned long long pulka_call; PulkaAsked(PulkaV, &pulka_call))\n";

// ---- Reading ----

// A declaration that cannot be read is blanked, so that those after it are.
static Tree *read_leniently(char *code, const Tree *above)
{
    for (int tries = 0;; tries++) {
        Tree *tree = tree_read(code, 0, (int)strlen(code), above);
        if (tree->stuck == NULL || tries == MOST_PASSED_OVER) return tree;
        const Piece *pieces = &g_array_index(tree->pieces, Piece, 0);
        const Piece *piece = tree->whole < tree->count ? tree->nodes[tree->whole].first : pieces;
        for (int depth = 0; piece->kind != PIECE_END; piece++) {
            memset(code + piece->start, ' ', (size_t)(piece->end - piece->start));
            depth += (*piece->text == '{') - (*piece->text == '}');
            if (depth <= 0 && piece >= tree->stuck && strchr(";}", *piece->text)) break;
        }
        tree_free(tree);
    }
}

// The innermost first, which is nearly the order in which the compiler finishes them.
static GString *code_of_headers(char **headers)
{
    GString *code = g_string_new("");
    for (; *headers; headers++) {
        g_autoptr(Source) header = g_str_has_suffix(*headers, ".c") ? NULL : source_read(*headers);
        if (header) g_string_prepend(code, header->code);
    }
    return code;
}

// ---- Writing ----

// Where something is added.
typedef struct {
    int offset;
    bool opens;
    const WatchPoint *point; // NULL after an #else or an #endif, which may have skipped a #line
} Edit;

typedef struct {
    const Source *source;
    GArray *line_starts, *edits;
    GString *text;
} Writer;

static int start_of(const Node *node)
{
    return node->first->start;
}

static int end_of(const Node *node)
{
    return node->last->end;
}

static int line_at(const Writer *writer, int offset, int *column)
{
    const int *starts = &g_array_index(writer->line_starts, int, 0);
    int low = 0, high = (int)writer->line_starts->len;
    while (high - low > 1) *(starts[(low + high) / 2] <= offset ? &low : &high) = (low + high) / 2;
    *column = offset - starts[low] + 1;
    return low + 1;
}

// 0 if it is too far out.
static long long place_of(const Writer *writer, const Node *node)
{
    int column, last_column, line = line_at(writer, start_of(node), &column);
    int length = end_of(node) - start_of(node);
    line_at(writer, end_of(node), &last_column);
    if (MAX(MAX(column, last_column), length) >= WATCH_SPAN) return 0;
    return ((long long)line * WATCH_SPAN + column) * WATCH_SPAN + length;
}

static void go_back_to(Writer *writer, int offset)
{
    int column, line = line_at(writer, offset, &column);
    g_string_append_printf(writer->text, "\n#line %d\n%*s", line, column - 1, "");
}

static void close_use(Writer *writer, const Node *node)
{
    bool letter = node_has_base(node, BASE_LETTER), alone = node->kind == NODE_NAME;
    if ((letter || node_has_base(node, BASE_TRUTH)) && watch_may_repeat(node))
        g_string_append_printf(writer->text, " PulkaUsed%s(%lld, %.*s)",
                               letter && !alone ? "Letter" : "Byte", place_of(writer, node),
                               end_of(node) - start_of(node),
                               writer->source->text + start_of(node));
    else
        g_string_append_printf(writer->text, " PulkaUsed(%lld)", place_of(writer, node));
}

static void close_point(Writer *writer, const WatchPoint *point)
{
    const Node *node = point->node;
    GString *text = writer->text;
    if (point->kind == WATCH_FILL) {
        g_autofree char *name = source_between(writer->source, node->at->start, node->at->end);
        g_string_append_printf(text, ", *pulka_%d = PulkaFill((void *)&%s, sizeof %s)",
                               node->at->start, name, name);
    }
    if (point->kind == WATCH_USE) close_use(writer, node);
    if (point->kind == WATCH_UPDATE) g_string_append(text, ")");
    if (point->kind == WATCH_STORE) // x++ gives the old value
        g_string_append_printf(text, " PulkaStored(%c%d)", *node->at->text == '-' ? '-' : '+',
                               node->b == NULL && node->at > node->a->last);
    if (point->kind == WATCH_TEXT || point->kind == WATCH_FILE)
        g_string_append_printf(text, " PulkaGiven(PulkaNeed%s, %lld)",
                               point->kind == WATCH_TEXT ? "Text" : "File", place_of(writer, node));
    if (point->kind == WATCH_REQUEST) g_string_append(text, " PulkaRequested");
}

// All of the file, or only that node, with the edits from that one on.
static void write_part(Writer *writer, const Node *only, guint first_edit)
{
    int done = only ? start_of(only) : 0, end = only ? end_of(only) : writer->source->size;
    for (guint i = first_edit; i < writer->edits->len; i++) {
        const Edit *edit = &g_array_index(writer->edits, Edit, i);
        const WatchPoint *point = edit->point;
        if (edit->offset > end) break;
        if (only && !(point && node_is_inside(point->node, only))) continue;
        g_string_append_len(writer->text, writer->source->text + done, edit->offset - done);
        done = edit->offset;
        if (point && !edit->opens) close_point(writer, point);
        if (point && edit->opens)
            g_string_append(writer->text,
                            point->kind == WATCH_UPDATE ? " (PulkaOpen" : " PulkaOpen");
        if (point && edit->opens && point->kind == WATCH_UPDATE) {
            go_back_to(writer, start_of(point->node->a));
            write_part(writer, point->node->a, i + 1);
            close_use(writer, point->node->a);
            g_string_append(writer->text, ",");
        }
        go_back_to(writer, done);
    }
    g_string_append_len(writer->text, writer->source->text + done, end - done);
}

// At one offset, the inner close first and the outer open first.
static int by_order(const void *one, const void *other)
{
    const Edit *a = one, *b = other;
    if (a->offset != b->offset) return a->offset - b->offset;
    if (a->point == NULL || b->point == NULL) return !b->point - !a->point;
    if (a->opens != b->opens) return a->opens - b->opens;
    const Node *x = a->point->node, *y = b->point->node;
    int larger = (end_of(x) - start_of(x)) - (end_of(y) - start_of(y));
    if (larger == 0) larger = (int)(a->point - b->point);
    return a->opens ? -larger : larger;
}

static void plan(Writer *writer, const GArray *points)
{
    const Source *source = writer->source;
    for (int start = 0; start < source->size; start = source_line_end(source, start) + 1)
        g_array_append_val(writer->line_starts, start);
    for (guint i = 0; i < points->len; i++) {
        const WatchPoint *point = &g_array_index(points, WatchPoint, i);
        Edit pair[] = {{end_of(point->node), false, point}, {start_of(point->node), true, point}};
        if (place_of(writer, point->node))
            g_array_append_vals(writer->edits, pair, point->kind == WATCH_FILL ? 1 : 2);
    }
    g_autoptr(GMatchInfo) branch = source_find(
        source, "^[ \\t]*#[ \\t]*(?:el|endif)(?:.*\\\\\\n)*.*\\n()", 0, source->size - 1);
    for (; branch && g_match_info_matches(branch); g_match_info_next(branch, NULL))
        g_array_append_vals(writer->edits, &(Edit){.offset = source_match_start(branch, 1)}, 1);
    g_array_sort(writer->edits, by_order);
}

char *watched_source(const char *path, char **headers, bool fully)
{
    g_autoptr(Source) source = source_read(path);
    g_autoptr(GString) included = code_of_headers(headers);
    g_autofree char *all = g_strconcat(included->str, source->code, NULL);
    fully = fully && !g_regex_match_simple(UNSET_NUMBER, all, G_REGEX_RAW, 0);
    g_autofree char *code = g_strdup(fully ? source->code : "");
    g_autoptr(Tree) above = read_leniently(included->str, NULL);
    g_autoptr(Tree) tree = read_leniently(code, above);
    g_autoptr(GArray) points = watch_points(source, tree, all);
    if (points->len == 0 && !g_regex_match_simple(MEMORY_WORDS, all, G_REGEX_RAW, 0)) return NULL;

    g_autoptr(GArray) line_starts = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) edits = g_array_new(false, false, sizeof(Edit));
    Writer writer = {source, line_starts, edits, g_string_new(prelude)};
    g_autofree char *name = g_strescape(path, NULL);
    g_string_append_printf(writer.text, "#line 1 \"%s\"\n", name);
    plan(&writer, points);
    write_part(&writer, NULL, 0);
    return g_string_free(writer.text, false);
}
