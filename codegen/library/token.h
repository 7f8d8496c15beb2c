/* Just enough of C's lexical grammar to find names, brackets and directives. */
#ifndef INGOT_CODEGEN_TOKEN_H
#define INGOT_CODEGEN_TOKEN_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TOKEN_END,
    TOKEN_SPACE, /* a spliced line too */
    TOKEN_NEWLINE,
    TOKEN_COMMENT,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_QUOTED,
    TOKEN_MARK, /* one character, or -> */
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    size_t length;
} Token;

/* Each reads from terminated text, and moves the cursor past what it returns. */
Token next_token(const char **cursor);
Token next_significant(const char **cursor);

Token peek_significant(const char *cursor);
bool token_is(Token token, const char *text);
bool token_is_one_of(Token token, const char *marks);

/* 1 for an opening bracket of any kind, -1 for a closing one, otherwise 0. */
int token_nesting(Token token);

/* Past the newline that ends the logical line. */
const char *line_end(const char *cursor);

#endif
