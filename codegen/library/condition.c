/* Evaluates an #if's expression by precedence climbing. */
#include <stdlib.h>
#include <string.h>

#include "codegen/library/macros.h"

typedef struct {
    const Table *macros;
    const char *at;
} Parser;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    ADD,
    SUB,
    MUL,
    DIV
} Operator;

static const struct {
    const char *text;
    int precedence;
} operators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4},
                 {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6}};

static long parse_binary(Parser *parser, int weakest);

static long parse_unary(Parser *parser) {
    Token token = next_significant(&parser->at);
    if (token_is(token, "!"))
        return !parse_unary(parser);
    if (token_is(token, "(")) {
        const long value = parse_binary(parser, 1);
        next_significant(&parser->at);
        return value;
    }
    if (token_is(token, "defined")) {
        token = next_significant(&parser->at);
        if (token_is(token, "(")) {
            token = next_significant(&parser->at);
            next_significant(&parser->at);
        }
        return table_find(parser->macros, token.start, token.length) != NULL;
    }
    const Macro *macro = table_find(parser->macros, token.start, token.length);
    return macro ? parse_binary(&(Parser){parser->macros, macro->body}, 1)
                 : strtol(token.start, NULL, 0);
}

static long apply(Operator operator, long a, long b) {
    const long results[] = {a || b,    a && b, a == b, a != b, a <= b,       a >= b,
                            a<b, a> b, a + b,  a - b,  a * b,  b ? a / b : 0};
    return results[operator];
}

static long parse_binary(Parser *parser, int weakest) {
    long value = parse_unary(parser);
    for (;;) {
        const char *next = peek_significant(parser->at).start;
        Operator found = OR;
        while (found <= DIV &&
               strncmp(next, operators[found].text, strlen(operators[found].text)) != 0)
            found++;
        if (found > DIV || operators[found].precedence < weakest)
            return value;
        parser->at = next + strlen(operators[found].text);
        value = apply(found, value, parse_binary(parser, operators[found].precedence + 1));
    }
}

bool evaluate_condition(const Table *macros, const char *expression) {
    return parse_binary(&(Parser){macros, expression}, 1) != 0;
}
