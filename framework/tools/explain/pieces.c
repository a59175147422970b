#include "tools/explain/tree.h"

#include <string.h>

// A longer file is read only this far.
enum { MOST_PIECES = 40000 };

static const char keywords[] =
    "if else for while do switch case default break continue return goto "
    "const static extern inline volatile register typedef struct union "
    "enum sizeof";

bool word_is(const char *word, const char *list)
{
    size_t length = strlen(word);
    for (const char *c = list; length > 0 && (c = strstr(c, word)); c++)
        if ((c == list || c[-1] == ' ') && (c[length] == ' ' || c[length] == '\0')) return true;
    return false;
}

static bool is_in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c & 0x80;
}

static int sign_length(const char *c)
{
    if (g_str_has_prefix(c, "...") || g_str_has_prefix(c, "<<=") || g_str_has_prefix(c, ">>="))
        return 3;
    bool doubled = c[0] == c[1] && strchr("+-&|<>", c[0]);
    bool with_equals = c[1] == '=' && strchr("+-*/%&|^<>=!", c[0]);
    return doubled || with_equals || g_str_has_prefix(c, "->") ? 2 : 1;
}

static const char *end_of_piece(const char *c, PieceKind *kind)
{
    *kind = PIECE_VALUE;
    if (*c == '"' || *c == '\'') {
        const char *end = c + 1 + strspn(c + 1, " ");
        return end + (*end == *c);
    }
    if (g_ascii_isdigit(c[*c == '.'])) {
        while (is_in_word(*c) || *c == '.' || ((*c == '-' || *c == '+') && strchr("eE", c[-1])))
            c++;
        return c;
    }
    *kind = is_in_word(*c) ? PIECE_NAME : PIECE_SIGN;
    if (*kind == PIECE_SIGN) return c + sign_length(c);
    while (is_in_word(*c)) c++;
    return c;
}

static const char *end_of_directive(const char *c)
{
    for (bool goes_on = false; *c && (*c != '\n' || goes_on); c++)
        if (*c != ' ') goes_on = *c == '\\';
    return c;
}

GArray *pieces_read(const char *code, int start, int end)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    Piece piece = {.starts_line = true};
    const char *c = code + start;
    while (c < code + end && pieces->len < MOST_PIECES) {
        if (*c == '\n') piece = (Piece){.starts_line = true};
        if (piece.starts_line) piece.indent += *c == '\t' ? 4 : *c == ' ';
        if (g_ascii_isspace(*c)) {
            c++;
        } else if (*c == '#' && piece.starts_line) {
            c = end_of_directive(c);
        } else {
            piece.start = (int)(c - code);
            c = end_of_piece(c, &piece.kind);
            piece.end = (int)(c - code);
            size_t length = MIN((size_t)(piece.end - piece.start), sizeof piece.text - 1);
            memcpy(piece.text, code + piece.start, length);
            piece.text[length] = '\0';
            if (piece.kind == PIECE_NAME && word_is(piece.text, keywords))
                piece.kind = PIECE_KEYWORD;
            g_array_append_val(pieces, piece);
            piece.starts_line = false;
        }
    }
    piece = (Piece){PIECE_END, end, end, .starts_line = true};
    return g_array_append_val(pieces, piece);
}
