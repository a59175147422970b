// A game's code as its compiler sees it: with headers and macros put in, and comments and `#if 0`
// gone. The preprocessor does that, and this cuts what it prints into words and signs.

#ifndef EXPORT_TOKENS_H
#define EXPORT_TOKENS_H

#include "platform/error.h"

#include <glib.h>

typedef struct Token {
    const char *text;
    const char *rewritten; // what is to be written in its place, or NULL
    const char *gap;       // the blanks and `#` lines before it
    const char *file;
    int line;
    bool own;              // it is in the game's file or one of the game's headers
    struct Token *partner; // of a bracket; any other token is its own
    struct Token *inside;  // the bracket that is open around it, or NULL
} Token;

// There are a few tokens with no text before the first and after the last, so that a token's
// neighbours can be looked at without a test.
// Equal texts are at the same address.
typedef struct {
    Token *first;
    GArray *all;
    GStringChunk *texts;
} Tokens;

// Runs the compiler with `-E` after its arguments. Headers that are not the game's own must be
// given with -isystem. NULL, and what the compiler said, on failure.
Tokens *tokens_read(GStrvBuilder *compiler, OsError *error);
void tokens_free(Tokens *tokens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tokens, tokens_free)

// Whether its text is one of `choices`, which are parted by spaces.
bool token_is(const Token *token, const char *choices);

// A name or a keyword.
bool token_is_word(const Token *token);

// The `{` of the procedure that it is in, or NULL.
Token *token_procedure(const Token *token);

G_GNUC_PRINTF(3, 4) void token_rewrite(Tokens *tokens, Token *token, const char *format, ...);

// Its text, or what that has been rewritten to.
const char *token_written(const Token *token);

// What is written for the tokens from `first` to `last`, on one line; to be freed.
char *tokens_joined(const Token *first, const Token *last);

// The bytes that a quoted token and the strings straight after it stand for; to be freed.
char *token_quoted(const Token *token);

#endif
