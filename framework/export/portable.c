#include "export/portable.h"

#include "export/constants.h"
#include "os/file.h"

#include <string.h>

// Tokens that are written another way. A `long` has 64 bits on the desktop and 32 in a page, so the
// game's own become `long long`, with their numbers, formats and procedures.
static const struct {
    const char *pattern, *replacement;
} spellings[] = {
    {"^((?:0[xXbB])?[[:xdigit:]]+(?<=\\d|[a-fA-F])[uU]?)[lL]([uU]?)$", "\\1LL\\2"},
    {"^(?|(ato)l()|(strtou?)l()|()l(abs|round|rint|div|div_t))$", "\\1ll\\2"},
    {"(?<!%)((?:%%)*%[-+#0-9.*]*)l([diouxX])", "\\1ll\\2"},
    {"^(\\d[0-9.]*)[dD]$", "\\1"},                                // 1.5d
    {"(?<!\\\\)\\\\x[[:xdigit:]]+([[:xdigit:]]{2})", "\\\\x\\1"}, // gcc keeps the last byte
};

static void respell(Tokens *code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GRegex) regex = g_regex_new(spellings[i].pattern, G_REGEX_RAW, 0, NULL);
        for (Token *token = code->first; *token->text; token++) {
            if (!token->own || !g_regex_match(regex, token->text, 0, NULL)) continue;
            g_autofree char *text = g_regex_replace(regex, token_written(token), -1, 0,
                                                    spellings[i].replacement, 0, NULL);
            token_rewrite(code, token, "%s", text);
        }
    }
}

static bool is_lone_long(const Token *token)
{
    if (!token_is(token, "long")) return false;
    for (int step = -1; step <= 1; step += 2) {
        const Token *other = token + step;
        while (token_is(other, "const unsigned signed int volatile")) other += step;
        if (token_is(other, "long double")) return false;
    }
    return true;
}

// printf("%lu", strlen(text)) now asks for 64 bits, and must be given them.
static void widen_arguments(Tokens *code, Token *format)
{
    g_autofree char *text = token_quoted(format);
    Token *comma = format;
    for (const char *c = text; (c = strchr(c, '%')) && c[1]; c++) {
        if (*++c == '%') continue;
        size_t length = strspn(c, "-+ #0123456789.*");
        int arguments = 1;
        for (; length > 0; length--) arguments += *c++ == '*';
        for (; arguments > 0 && comma < format->inside->partner; arguments--) do
                comma = comma->partner + 1;
            while (!token_is(comma, ", )"));
        if (!token_is(comma, ",") || *c == '\0') return;
        if (c[0] != 'l' || c[1] == '\0' || !strchr("diouxX", c[1])) continue;
        Token *end = comma + 1;
        while (!token_is(end, ", )")) end = end->partner + 1;
        token_rewrite(code, comma, ", (long long)(");
        token_rewrite(code, end - 1, "%s)", token_written(end - 1));
    }
}

// The `:` of the label that starts at the token, or NULL.
static Token *colon_of_label(Token *token)
{
    if (!token_is(token, "case")) {
        bool is_bit_field = g_ascii_isdigit(*token[2].text);
        return token_is_word(token) && token_is(token + 1, ":") && !is_bit_field ? token + 1 : NULL;
    }
    for (int choices = 0; *token->text; token = token->partner + 1) {
        choices += token_is(token, "?") - token_is(token, ":");
        if (choices < 0) return token;
    }
    return NULL;
}

// Before C23 only a statement may follow a label, so each is given an empty one. Not so a label
// that is all there is after an `if`: that would end the `if`.
static void end_labels(Tokens *code, Token *token)
{
    if (!token_is(token - 1, "; { }") || !token_procedure(token)) return;
    for (const Token *open = token->inside; open && token_is(open, "{"); open = open->inside)
        if (token_is(open - 1, "=")) return; // {x: 1} is an old way to write {.x = 1}
    for (Token *colon; (colon = colon_of_label(token)); token = colon + 1)
        token_rewrite(code, colon, ":;");
}

bool portable_write(Tokens *code, const char *path, OsError *error)
{
    respell(code);
    for (Token *token = code->first; *token->text; token++) {
        if (!token->own) continue;
        end_labels(code, token);
        if (is_lone_long(token)) token_rewrite(code, token, "long long");
        if (token_is(token, "printf fprintf sprintf snprintf") && token_is(token + 1, "(")) {
            Token *format = token + 2;
            while (*format->text != '"' && format < token[1].partner) format = format->partner + 1;
            if (*format->text == '"') widen_arguments(code, format);
        }
        if (token_is(token, "[") && token_is(token + 1, "[")) // [[fallthrough]]
            for (Token *part = token; part <= token->partner; part++)
                token_rewrite(code, part, " ");
    }
    if (!constants_work_out(code, error)) return false;
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Token *token = code->first; *token->text; token++)
        g_string_append_printf(text, "%s%s", token->gap, token_written(token));
    return os_write_file(path, text->str, text->len, error);
}

// As in `.step = Move`, after `void Move() {...}`.
static bool is_passed_on(const Tokens *code, const Token *name)
{
    for (const Token *token = code->first; *token->text; token++)
        if (token->text == name->text && !token_is(token + 1, "(")) return true;
    return false;
}

bool portable_has_loose_calls(const Tokens *code)
{
    for (const Token *open = code->first; *open->text; open++) {
        if (!open->own || !token_is(open, "(")) continue;
        bool after_pointer = token_is(open - 1, ")") && token_is(open[-1].partner + 1, "*");
        if (after_pointer && (token_is(open - 2, "*") || token_is(open + 1, ")"))) return true;
        if (token_is(open + 1, ")") && !open->inside && is_passed_on(code, open - 1)) return true;
    }
    return false;
}
