#include "tools/export/uses.h"

#include <stdlib.h>
#include <string.h>

// Where the API takes the name of a file, after its macros are put in: an argument or an option.
static const struct {
    const char *procedures;
    int argument;
} loaders[] = {
    {"GoToRoom SpriteWidth SpriteHeight LoadPuzzle PlayPuzzle SetFont", 0},
    {"PulkaLoadMap PulkaLoadLines", 2},
};
static const char option_types[] = "TSpriteOptions TSpriteSheet TSoundOptions TLook TObjectOptions";
static const char file_options[] = "file picture top sprite";

typedef struct {
    const Tokens *code;
    GHashTable *seen; // tokens
    bool is_name;     // the string ends as a file's name does
    bool is_form;     // and has a %
} Trail;

static unsigned follow(Trail *trail, const Token *value);

// The first token of an argument of the call that starts at `open`, or else its `)`.
static const Token *argument(const Token *open, int number)
{
    const Token *token = open + 1;
    for (; number > 0 && token < open->partner; token = token->partner + 1)
        number -= token_is(token, ",");
    return token;
}

// The name at the end of `pictures[i]` or `hero.picture`, given its last token.
static const Token *name_at(const Token *last)
{
    while (token_is(last, "]")) last = last->partner - 1;
    return last;
}

static bool follows_a_type(const Token *name)
{
    const Token *type = token_is(name - 1, "*") ? name - 2 : name - 1;
    return token_is_word(type) && !token_is(type, "return else");
}

static bool is_declared(const Token *name)
{
    // After a comma, the first name of the statement tells.
    if (token_is(name - 1, ",") && (name->inside == NULL || token_is(name->inside, "{")))
        while (*name->text && !token_is(name - 1, "; {")) {
            name = name[-1].partner;
            if (token_is_word(name) && follows_a_type(name)) return true;
        }
    return follows_a_type(name);
}

static bool is_struct(const Token *open)
{
    return token_is(open, "{") && (token_is(open - 1, "struct") || token_is(open - 2, "struct"));
}

// The `{` of the struct that a type's last token stands for, or NULL.
static const Token *struct_of(const Tokens *code, const Token *type)
{
    for (const Token *open = code->first; open < type; open++)
        if (is_struct(open) && (open->partner == type || open[-1].text == type->text ||
                                open->partner[1].text == type->text))
            return open;
    return NULL;
}

// The field that a value fills by its place in a list, as in `TKind kinds[] = {{"Wolf", "a.png"}}`.
// NULL if the list is not a struct's.
static const Token *field_at(const Tokens *code, const Token *list, int place)
{
    int depth = 0;
    for (; list->inside && token_is(list - 1, "{ ,"); list = list->inside) depth++;
    const Token *last = list - 2;
    for (; token_is(last, "]"); last = last->partner - 1) depth--;
    const Token *fields = struct_of(code, token_is(list - 1, "=") ? last - 1 : last);
    if (fields == NULL || depth != 0) return NULL;
    for (const Token *token = fields + 1; token < fields->partner; token = token->partner + 1)
        if (token_is(token, ", ;") && place-- == 0) return name_at(token - 1);
    return NULL;
}

// Where a name is looked for: in the procedure that has a variable or parameter of that name, or
// else in all the code.
static void find_scope(const Tokens *code, const Token *name, const Token **start,
                       const Token **end)
{
    const Token *body = token_procedure(name);
    if (body == NULL && name->inside && token_is(name->inside, "("))
        body = name->inside->partner + 1;
    *start = code->first;
    *end = &g_array_index(code->all, Token, code->all->len - 1);
    if (body == NULL || token_is(name - 1, ". ->")) return;
    for (const Token *token = body[-1].partner; token <= name; token++) {
        if (token->text != name->text || !is_declared(token)) continue;
        *start = token;
        *end = body->partner;
    }
}

static unsigned follow_name(Trail *trail, const Token *name)
{
    // A variable may hold other texts at other times, so only what looks like a name is followed.
    if (!trail->is_name || !token_is_word(name) || !g_hash_table_add(trail->seen, (void *)name))
        return 0;
    const Token *token, *end;
    unsigned uses = 0;
    find_scope(trail->code, name, &token, &end);
    bool is_field = token_is(name - 1, ". ->") || (name->inside && is_struct(name->inside));
    for (; token < end; token++) {
        if (token->text != name->text || token_is(token - 1, ". ->") != is_field) continue;
        if (!is_declared(token)) uses |= follow(trail, token);
    }
    return uses;
}

static unsigned follow_mode(const Token *mode)
{
    if (*mode->text != '"' || mode->text[1] == 'r') return USE_READ;
    return USE_WRITTEN | (mode->text[1] == 'a' && strchr(mode->text, '+') ? USE_READ : 0);
}

static unsigned follow_call(Trail *trail, const Token *open, int number)
{
    const Token *called = open - 1;
    for (size_t i = 0; i < G_N_ELEMENTS(loaders); i++)
        if (token_is(called, loaders[i].procedures) && number == loaders[i].argument)
            return USE_LOADED;
    if (token_is(called, "fopen freopen") && number == 0) return follow_mode(argument(open, 1));
    if (number > 0 && trail->is_form && token_is(called, "sprintf snprintf"))
        return follow_name(trail, name_at(argument(open, 1) - 2));
    for (const Token *token = trail->code->first; *token->text; token = token->partner + 1) {
        if (token->text != called->text || !token_is(token[1].partner + 1, "{")) continue;
        const Token *next = argument(token + 1, number + 1);
        return follow_name(trail, name_at(next - (token_is(next - 1, ",") ? 2 : 1)));
    }
    return 0;
}

static unsigned follow_assignment(Trail *trail, const Token *name)
{
    const Token *list = name->inside;
    if (token_is(name - 1, ".") && list && token_is(list - 2, option_types))
        return token_is(name, file_options) ? USE_LOADED : 0;
    // Pulka draws an instance's own sprite.
    if (token_is(name - 1, "->") && token_is(name, "sprite") && trail->is_name) return USE_LOADED;
    return follow_name(trail, name);
}

// Whether it is only tested, or given a new value.
static bool goes_nowhere(const Token *value)
{
    const Token *after = value + 1;
    while (token_is(after, "[ ( . ->") || token_is_word(after) || *after->text == '"')
        after = after->partner + 1;
    return token_is(after, "= == != ? && || +") || token_is(value - 1, "== != !");
}

// Goes back from a value to what receives it.
static unsigned follow(Trail *trail, const Token *value)
{
    if (goes_nowhere(value)) return 0;
    int commas = 0;
    for (const Token *token = value - 1; *token->text; token = token->partner - 1) {
        if (token == value->inside) {
            const Token *field = token_is(token, "{") ? field_at(trail->code, token, commas) : NULL;
            if (field) return follow_name(trail, field);
            if (token_is(token, "[")) return 0;
            if (token_is(token, "(") && token_is(token - 1, ")")) return 0; // as in WriteLn
            if (token_is(token, "(") && token_is_word(token - 1) && !token_is(token - 1, "return"))
                return follow_call(trail, token, commas);
            value = token;
            commas = 0;
            token = token->partner; // so that the next step lands just before the bracket
        } else if (token_is(token, ";")) {
            return 0;
        } else if (token_is(token, "return")) {
            const Token *body = token_procedure(token);
            return body ? follow_name(trail, body[-1].partner - 1) : 0;
        } else if (token_is(token, "=") && commas == 0) {
            return follow_assignment(trail, name_at(token - 1));
        }
        commas += token_is(token, ",");
    }
    return 0;
}

// The name of the array of letters that the string is copied into, or NULL.
static const Token *array_filled_by(const Token *string)
{
    const Token *name = name_at(string - 2);
    if (token_is(string - 1, ",") && token_is(name - 2, "strcpy")) return name;
    bool is_array = token_is(string - 2, "]") && is_declared(name) && !token_is(name - 2, "const");
    return is_array && token_is(string - 1, "=") ? name : NULL;
}

unsigned uses_of(const Tokens *code, const Token *string)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autofree char *text = token_quoted(string);
    bool is_name =
        g_regex_match_simple("^[^\\n]*[^. \\n]\\.[a-zA-Z]\\w{1,3}$", text, G_REGEX_RAW, 0);
    if (!is_name && string->inside && token_is(string->inside, "{") && token_is(string - 1, ","))
        return 0; // a table of words may be very long
    unsigned uses = follow(&(Trail){code, seen, is_name, strchr(text, '%') != NULL}, string);
    // The first letters of an array that the game goes on to work with may never be loaded.
    const Token *name = array_filled_by(string), *token, *end;
    if (name == NULL) return uses;
    int count = 0;
    for (find_scope(code, name, &token, &end); token < end; token++)
        count += token != name && token->text == name->text && !token_is(token - 1, ". ->");
    return count > 1 ? uses & ~(unsigned)USE_LOADED : uses;
}

char *uses_text(const Tokens *code, const Token *string)
{
    g_autofree char *text = token_quoted(string);
    const Token *name = array_filled_by(string), *token, *end;
    if (name == NULL || !strchr(text, '.')) return g_steal_pointer(&text);
    size_t length = strlen(text);
    g_autofree char *changed = g_strnfill(length, 0); // the letter of its conversion, or 0
    for (find_scope(code, name, &token, &end); token < end; token++) {
        if (is_declared(token) || token->text != name->text || !token_is(token + 1, "[")) continue;
        if (!token_is(token[1].partner + 1, "= += -= ++ --") && !token_is(token - 1, "++ --"))
            continue;
        bool is_known = g_ascii_isdigit(*token[2].text) && token[1].partner == token + 3;
        if (is_known) changed[MIN(strtoul(token[2].text, NULL, 0), length)] = 'c';
        for (size_t i = 0; !is_known && i < length; i++)
            if (g_ascii_isdigit(text[i])) changed[i] = 'd';
    }
    GString *form = g_string_new(NULL);
    for (size_t i = 0; i < length; i++)
        g_string_append_printf(form, changed[i] ? "%%%c" : "%c", changed[i] ? changed[i] : text[i]);
    return g_string_free(form, false);
}
