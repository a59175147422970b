#include "tools/export/tokens.h"

#include "platform/process.h"
#include "tools/explain/texts.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILER_SECONDS = 120, MARGIN = 4 };

typedef struct {
    Tokens *tokens;
    GHashTable *foreign; // the files that are not the game's own
    Token next;
} Reader;

static const char *kept(const Reader *reader, const char *start, const char *end)
{
    g_autofree char *text = g_strndup(start, (size_t)(end - start));
    return g_string_chunk_insert_const(reader->tokens->texts, text);
}

// gcc writes a letter beyond ASCII as \U00000445.
static bool is_in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || c == '\\' || c & 0x80;
}

static const char *end_of_token(const char *start)
{
    const char *c = start + 1;
    if (*start == '"' || *start == '\'') {
        while (*c && *c != *start) c += c[0] == '\\' && c[1] ? 2 : 1;
        return c + (*c != '\0');
    }
    if (is_in_word(*start)) {
        while (is_in_word(*c) || (*c == '.' && g_ascii_isdigit(*start))) c++;
        return c;
    }
    bool pair = (*c == '=' && strchr("=!<>+-*/%&|^", *start)) || strncmp(start, "->", 2) == 0 ||
                (*c == *start && strchr("+-&|", *c));
    return c + pair;
}

// A line such as `# 12 "game.c"` says where the next is from. "1 3" after it opens a system header.
static void read_place(Reader *reader, const char *directive)
{
    char *name;
    long line = strtol(directive + 1, &name, 10);
    if (strncmp(name++, " \"", 2) != 0) return;
    const char *end = end_of_token(name);
    g_autofree char *file = g_strcompress(kept(reader, name + 1, end - 1));
    char *same = g_string_chunk_insert_const(reader->tokens->texts, file);
    if (g_str_has_prefix(end, " 1 3")) g_hash_table_add(reader->foreign, same);
    reader->next = (Token){
        .file = same, .line = (int)line - 1, .own = !g_hash_table_contains(reader->foreign, same)};
}

static const char *end_of_gap(Reader *reader, const char *c)
{
    while (*c == '#' || g_ascii_isspace(*c)) {
        if (*c == '#') read_place(reader, c);
        reader->next.line += *c == '\n';
        c += *c == '#' ? strcspn(c, "\n") : 1;
    }
    return c;
}

static void pair_brackets(Tokens *tokens)
{
    Token *open = NULL;
    for (guint i = 0; i < tokens->all->len; i++) {
        Token *token = &g_array_index(tokens->all, Token, i);
        token->partner = token;
        if (open && token_is(token, ") ] }")) {
            token->partner = open;
            open->partner = token;
            open = open->inside;
        }
        token->inside = open;
        if (token_is(token, "( [ {")) open = token;
    }
}

static Tokens *cut(const char *text)
{
    Tokens *tokens = g_new(Tokens, 1);
    *tokens = (Tokens){NULL, g_array_new(false, false, sizeof(Token)), g_string_chunk_new(4096)};
    g_autoptr(GHashTable) foreign = g_hash_table_new(NULL, NULL);
    const Token margin = {.text = "", .gap = "", .file = ""};
    Reader reader = {tokens, foreign, margin};
    for (int i = 0; i < MARGIN; i++) g_array_append_val(tokens->all, margin);
    for (const char *start; *(start = end_of_gap(&reader, text));) {
        reader.next.gap = kept(&reader, text, start);
        text = end_of_token(start);
        reader.next.text = kept(&reader, start, text);
        g_array_append_val(tokens->all, reader.next);
    }
    for (int i = 0; i < MARGIN; i++) g_array_append_val(tokens->all, margin);
    tokens->first = &g_array_index(tokens->all, Token, MARGIN);
    pair_brackets(tokens);
    return tokens;
}

Tokens *tokens_read(GStrvBuilder *compiler, OsError *error)
{
    OsScratch printed;
    if (!os_scratch_open(&printed, NULL, 0, error)) return NULL;
    g_strv_builder_add_many(compiler, "-w", "-E", "-o", printed.path, NULL);
    g_auto(GStrv) command = g_strv_builder_end(compiler);
    OsOutcome outcome;
    g_autofree char *text = NULL;
    if (os_run((const char *const *)command, COMPILER_SECONDS, &outcome, error)) {
        if (outcome.status != 0 || !g_file_get_contents(printed.path, &text, NULL, NULL))
            os_fail(error, "%s", outcome.output);
        free(outcome.output);
    }
    os_scratch_close(&printed);
    return text ? cut(text) : NULL;
}

void tokens_free(Tokens *tokens)
{
    g_array_unref(tokens->all);
    g_string_chunk_free(tokens->texts);
    g_free(tokens);
}

bool token_is(const Token *token, const char *choices)
{
    for (size_t length; *choices; choices += length + (choices[length] == ' ')) {
        length = strcspn(choices, " ");
        if (strncmp(token->text, choices, length) == 0 && token->text[length] == '\0') return true;
    }
    return false;
}

bool token_is_word(const Token *token)
{
    return is_in_word(*token->text) && !g_ascii_isdigit(*token->text);
}

Token *token_procedure(const Token *token)
{
    Token *outermost = token->inside;
    while (outermost && outermost->inside) outermost = outermost->inside;
    bool is_body = outermost && token_is(outermost, "{") && token_is(outermost - 1, ")") &&
                   !token_is(outermost[-1].partner - 1, "= &");
    return is_body ? outermost : NULL;
}

void token_rewrite(Tokens *tokens, Token *token, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    token->rewritten = g_string_chunk_insert(tokens->texts, text);
}

const char *token_written(const Token *token)
{
    return token->rewritten ? token->rewritten : token->text;
}

char *tokens_joined(const Token *first, const Token *last)
{
    GString *text = g_string_new(NULL);
    for (; first <= last; first++)
        g_string_append_printf(text, "%s%s", *first->gap ? " " : "", token_written(first));
    return g_string_free(text, false);
}

static gboolean add_escaped(const GMatchInfo *match, GString *result, void *unused)
{
    (void)unused;
    g_autofree char *escape = g_match_info_fetch(match, 0);
    if (escape[1] == 'u' || escape[1] == 'U') {
        letters_append(result, (int32_t)g_ascii_strtoull(escape + 2, NULL, 16));
    } else if (escape[1] == 'x') {
        g_string_append_c(result, (char)g_ascii_strtoull(escape + 2, NULL, 16));
    } else {
        g_autofree char *plain = g_strcompress(escape);
        g_string_append(result, plain);
    }
    return false;
}

char *token_quoted(const Token *token)
{
    static GRegex *escape;
    if (escape == NULL)
        escape =
            g_regex_new("\\\\(?:u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|x[[:xdigit:]]+|[0-7]{1,3}|.)",
                        G_REGEX_RAW, 0, NULL);
    GString *whole = g_string_new(NULL);
    do {
        g_autofree char *part =
            g_regex_replace_eval(escape, token->text + 1, (gssize)strlen(token->text) - 2, 0, 0,
                                 add_escaped, NULL, NULL);
        g_string_append(whole, part);
    } while (*(++token)->text == '"');
    return g_string_free(whole, false);
}
