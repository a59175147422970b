#include "tools/run/fields.h"

#include <stddef.h>

typedef enum { END, TEXT, TEXTS, BYTES, NUMBER, TRUTH } FieldKind;

typedef struct {
    FieldKind kind;
    const char *name;
    size_t offset;
} Field;

// clang-format off
#define FIELD(Type, name) {_Generic((Type){0}.name, char *: TEXT, char **: TEXTS, GBytes *: BYTES, \
                                    int: NUMBER, bool: TRUTH), #name, offsetof(Type, name)}

static const Field lesson_fields[] = {
    FIELD(Lesson, name), FIELD(Lesson, handle), FIELD(Lesson, source), FIELD(Lesson, other_file),
    FIELD(Lesson, folder), FIELD(Lesson, checks), FIELD(Lesson, work), {0},
};

static const Field program_fields[] = {
    FIELD(Program, source), FIELD(Program, folders), FIELD(Program, headers),
    FIELD(Program, others), FIELD(Program, plain), FIELD(Program, module), {0},
};

static const Field problem_fields[] = {
    FIELD(Problem, file), FIELD(Problem, line), FIELD(Problem, column), FIELD(Problem, message),
    FIELD(Problem, source_line), FIELD(Problem, details), FIELD(Problem, printed),
    FIELD(Problem, replay), FIELD(Problem, headers), FIELD(Problem, overrun),
    FIELD(Problem, values), FIELD(Problem, too_slow), FIELD(Problem, needs_file), {0},
};
// clang-format on

// NULL for a pointer that is NULL. Texts go as bytes, since a path need not be UTF-8.
static GVariant *value_at(FieldKind kind, const void *place)
{
    if (kind == NUMBER) return g_variant_new_int32(*(const int *)place);
    if (kind == TRUTH) return g_variant_new_boolean(*(const bool *)place);
    void *pointer = *(void *const *)place;
    if (pointer == NULL) return NULL;
    if (kind == BYTES) return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, pointer, true);
    return kind == TEXT ? g_variant_new_bytestring(pointer)
                        : g_variant_new_bytestring_array(pointer, -1);
}

static GVariant *pack(const Field *fields, const void *record)
{
    GVariantBuilder packed = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_VARDICT);
    for (const Field *field = fields; record && field->kind != END; field++) {
        GVariant *value = value_at(field->kind, (const char *)record + field->offset);
        if (value) g_variant_builder_add(&packed, "{sv}", field->name, value);
    }
    return g_variant_builder_end(&packed);
}

static void *unpack(const Field *fields, size_t size, GVariant *tuple, size_t index)
{
    g_autoptr(GVariant) packed = g_variant_get_child_value(tuple, index);
    char *record = g_variant_n_children(packed) > 0 ? g_malloc0(size) : NULL;
    for (const Field *field = fields; record && field->kind != END; field++) {
        g_autoptr(GVariant) value = g_variant_lookup_value(packed, field->name, NULL);
        void *place = record + field->offset;
        switch (value ? field->kind : END) {
        case TEXT: *(char **)place = g_variant_dup_bytestring(value, NULL); break;
        case TEXTS: *(char ***)place = g_variant_dup_bytestring_array(value, NULL); break;
        case BYTES: *(GBytes **)place = g_variant_get_data_as_bytes(value); break;
        case NUMBER: *(int *)place = g_variant_get_int32(value); break;
        case TRUTH: *(bool *)place = g_variant_get_boolean(value); break;
        case END: break;
        }
    }
    return record;
}

GVariant *lesson_pack(const Lesson *lesson)
{
    return pack(lesson_fields, lesson);
}

Lesson *lesson_unpack(GVariant *tuple, size_t index)
{
    return unpack(lesson_fields, sizeof(Lesson), tuple, index);
}

GVariant *program_pack(const Program *program)
{
    return pack(program_fields, program);
}

Program *program_unpack(GVariant *tuple, size_t index)
{
    return unpack(program_fields, sizeof(Program), tuple, index);
}

GVariant *problem_pack(const Problem *problem)
{
    return pack(problem_fields, problem);
}

Problem *problem_unpack(GVariant *tuple, size_t index)
{
    return unpack(problem_fields, sizeof(Problem), tuple, index);
}
