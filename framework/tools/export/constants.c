#include "tools/export/constants.h"

#include "platform/process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COMPILER_SECONDS = 120 };

// gcc is given a variable of this form for each call, which is then found in its object file.
#define MARK "Pulka asks gcc:"
typedef struct {
    char mark[sizeof MARK];
    double call, value; // the call is told by the number of its token
} Answer;

// Of statements, and not a list of values, fields or an enum's names.
static bool opens_block(const Token *open)
{
    if (!token_is(open, "{")) return false;
    if (token_is(open - 1, "{")) return opens_block(open - 1);
    if (token_is(open - 1, ")")) return !token_is(open[-1].partner - 1, "= { , &");
    return token_is(open - 1, "; } : else do");
}

// Whether one of the words is in the token's statement, before it and outside its brackets.
static bool follows(const Token *token, const char *words)
{
    while (token->inside && !opens_block(token->inside)) token = token->inside;
    for (token--; *token->text && !token_is(token, "; {") && !opens_block(token->partner);
         token = token->partner - 1)
        if (token_is(token, words)) return true;
    return false;
}

static bool is_in_static_value(const Token *token)
{
    for (const Token *open = token->inside; open; open = open->inside)
        if (token_is(open, "{") && (token_is(open - 1, "enum") || token_is(open - 2, "enum")))
            return true;
    return follows(token, "=") && (!token_procedure(token) || follows(token, "static"));
}

// ---- Calls of the C library ----

static void take_answers(Tokens *code, const char *object, size_t size)
{
    const char *end = object + size;
    for (Answer answer; (object = memmem(object, (size_t)(end - object), MARK, sizeof MARK));
         object++) {
        memcpy(&answer, object, sizeof answer);
        Token *call = code->first + (size_t)answer.call, *close = call[1].partner;
        g_autofree char *value =
            isfinite(answer.value)
                ? g_strdup_printf("%a", answer.value)
                : g_strdup_printf("(%d / 0.0)", (answer.value > 0) - (answer.value < 0));
        token_rewrite(code, call, "((__typeof__(%s", token_written(call));
        token_rewrite(code, close, ")))%s)", value);
    }
}

static bool ask_gcc(Tokens *code, const GString *text, OsError *error)
{
    OsScratch question, object;
    if (!os_scratch_open(&question, text->str, text->len, error)) return false;
    OsOutcome outcome = {0};
    bool asked = os_scratch_open(&object, NULL, 0, error) &&
                 os_run((const char *[]){"gcc", "-c", "-std=c17", "-w", "-fpermissive", "-x", "c",
                                         question.path, "-o", object.path, NULL},
                        COMPILER_SECONDS, &outcome, error);
    g_autofree char *bytes = NULL;
    gsize size;
    // If gcc has no answer, clang goes on to say which line it cannot work out.
    if (asked && outcome.status == 0 && g_file_get_contents(object.path, &bytes, &size, NULL))
        take_answers(code, bytes, size);
    free(outcome.output);
    os_scratch_close(&object);
    os_scratch_close(&question);
    return asked;
}

static bool is_call(const Token *token)
{
    return token->own && token_is_word(token) && token_is(token + 1, "(") && *token->text != '_' &&
           !token_is(token, "sizeof") && !token_is(token + 2, "*");
}

static bool work_out_calls(Tokens *code, OsError *error)
{
    g_autoptr(GString) text = g_string_new(NULL), questions = g_string_new(NULL);
    const Token *asked_up_to = code->first;
    for (Token *token = code->first; *token->text; token++) {
        g_string_append_printf(text, "%s%s", token->gap, token_written(token));
        if (token_is(token, ";") && (token->inside == NULL || opens_block(token->inside))) {
            g_string_append(text, questions->str);
            g_string_truncate(questions, 0);
        }
        if (token < asked_up_to || !is_call(token) || !is_in_static_value(token)) continue;
        asked_up_to = token[1].partner;
        g_autofree char *call = tokens_joined(token, asked_up_to);
        g_string_append_printf(
            questions,
            " __attribute__((used)) static const struct { char mark[%zu]; double call, value; } "
            "PulkaAnswer%td = {\"" MARK "\", %td, %s};",
            sizeof MARK, token - code->first, token - code->first, call);
    }
    return asked_up_to == code->first || ask_gcc(code, text, error);
}

// ---- Constant structs and arrays ----

// The first token of the list or string that the name is declared with here, or NULL.
static Token *list_of(Token *name)
{
    Token *after = name + 1;
    while (token_is(after, "[")) after = after->partner + 1;
    bool is_list = token_is(after + 1, "{") || *after[1].text == '"';
    return token_is(after, "=") && is_list && !token_is(name - 1, ". ->") ? after + 1 : NULL;
}

static bool is_only_a_place(const Token *use)
{
    const Token *before = use - 1;
    while (token_is(before, "(")) before--;
    return token_is(before, "& . -> sizeof __typeof__");
}

// clang reads a part of `(TPoint){1, 2}`, though not of a constant that holds it.
static void put_in_lists(Tokens *code)
{
    g_autoptr(GHashTable) constants = g_hash_table_new(NULL, NULL); // where each name is declared
    for (Token *use = code->first; *use->text; use++) {
        if (!use->own || !token_is_word(use)) continue;
        if (list_of(use) && follows(use, "const"))
            g_hash_table_insert(constants, (void *)use->text, use);
        Token *name = g_hash_table_lookup(constants, use->text);
        if (name == NULL || is_only_a_place(use) || !is_in_static_value(use)) continue;
        const Token *first = list_of(name), *last = first->partner, *scope = name->inside;
        while (*last[1].text == '"') last++;
        if (use <= last || (scope && use > scope->partner) ||
            (token_is(name + 1, "[") && !token_is(use + 1, "[")))
            continue;
        g_autofree char *value = tokens_joined(first, last);
        token_rewrite(code, use, *first->text == '{' ? "((__typeof__(%s))%s)" : "%.0s%s", use->text,
                      value);
    }
}

bool constants_work_out(Tokens *code, OsError *error)
{
    if (!work_out_calls(code, error)) return false;
    put_in_lists(code);
    return true;
}
