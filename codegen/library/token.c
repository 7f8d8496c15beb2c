#include "codegen/library/token.h"

#include <string.h>

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

static const char *quoted_end(const char *at) {
    const char quote = *at++;
    while (*at && *at != quote && *at != '\n')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at == quote);
}

static TokenKind scan(const char **cursor) {
    const char *at = *cursor;
    TokenKind kind = TOKEN_MARK;
    if (is_name_character(*at)) {
        kind = is_digit(*at) ? TOKEN_NUMBER : TOKEN_NAME;
        while (is_name_character(*at) || (kind == TOKEN_NUMBER && *at == '.'))
            at++;
    } else if (*at == ' ' || *at == '\t' || *at == '\r') {
        kind = TOKEN_SPACE;
        while (*at == ' ' || *at == '\t' || *at == '\r')
            at++;
    } else if (at[0] == '/' && (at[1] == '*' || at[1] == '/')) {
        kind = TOKEN_COMMENT;
        const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        at = close ? close + 2 : at + strcspn(at, "\n");
    } else if (*at == '"' || *at == '\'') {
        kind = TOKEN_QUOTED;
        at = quoted_end(at);
    } else if (at[0] == '\\' && at[1] == '\n') {
        kind = TOKEN_SPACE;
        at += 2;
    } else {
        kind = *at == '\n' ? TOKEN_NEWLINE : TOKEN_MARK;
        at += at[0] == '-' && at[1] == '>' ? 2 : 1;
    }
    *cursor = at;
    return kind;
}

Token next_token(const char **cursor) {
    const char *start = *cursor;
    const TokenKind kind = *start ? scan(cursor) : TOKEN_END;
    return (Token){kind, start, (size_t)(*cursor - start)};
}

Token next_significant(const char **cursor) {
    Token token = next_token(cursor);
    while (token.kind != TOKEN_END && token.kind < TOKEN_NAME)
        token = next_token(cursor);
    return token;
}

Token peek_significant(const char *cursor) {
    return next_significant(&cursor);
}

bool token_is(Token token, const char *text) {
    return strncmp(token.start, text, token.length) == 0 && !text[token.length];
}

bool token_is_one_of(Token token, const char *marks) {
    return token.kind == TOKEN_MARK && token.length == 1 && strchr(marks, *token.start);
}

int token_nesting(Token token) {
    return token_is_one_of(token, "([{") - token_is_one_of(token, ")]}");
}

const char *line_end(const char *cursor) {
    Token token = next_token(&cursor);
    while (token.kind != TOKEN_END && token.kind != TOKEN_NEWLINE)
        token = next_token(&cursor);
    return cursor;
}
