/* Evaluates an #if's expression by precedence climbing. It takes plain integers, `defined`, `!`,
 * brackets, the operators below, and macros that stand for one such operand. */
#include <stdlib.h>
#include <string.h>

#include "codegen/library/macros.h"

typedef struct {
    const Table *macros;
    const char *at;
    int skipping; /* inside the side of && or || that does not count */
    bool failed;
} Parser;

typedef enum { OR, AND, SAME, OTHER, AT_MOST, AT_LEAST, LESS, MORE, ADD, SUB, MUL, DIV } Operator;

static const struct {
    const char *text;
    int precedence;
} operators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4},
                 {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6}};

static long parse_binary(Parser *parser, int weakest);

static bool take(Parser *parser, const char *text) {
    return token_is(peek_significant(parser->at), text) && next_significant(&parser->at).length;
}

/* What the C compiler alone decides cannot be known here. */
static Macro *find_macro(Parser *parser, Token name) {
    Macro *macro = table_find(parser->macros, name.start, name.length);
    parser->failed |= name.kind != TOKEN_NAME || (macro && macro->is_conditional);
    return macro;
}

static long parse_unary(Parser *parser) {
    if (take(parser, "!"))
        return !parse_unary(parser);
    const bool asks = take(parser, "defined"), bracketed = take(parser, "(");
    if (asks || bracketed) {
        const long value = asks ? find_macro(parser, next_significant(&parser->at)) != NULL
                                : parse_binary(parser, 1);
        parser->failed |= bracketed && !take(parser, ")");
        return value;
    }
    const Token token = next_significant(&parser->at);
    if (token.kind == TOKEN_NUMBER) {
        char *end;
        const long value = strtol(token.start, &end, 0);
        parser->failed |= end != token.start + token.length || token.length > 9;
        return value;
    }
    Macro *macro = find_macro(parser, token);
    if (!macro || macro->takes_arguments || macro->expanding)
        return parser->failed |= macro || !parser->skipping;
    Parser body = {parser->macros, macro->body, parser->skipping, false};
    macro->expanding = true;
    const long value = parse_unary(&body);
    macro->expanding = false;
    parser->failed |= body.failed || peek_significant(body.at).kind != TOKEN_END;
    return value;
}

static long parse_binary(Parser *parser, int weakest) {
    for (long a = parse_unary(parser);;) {
        const char *next = peek_significant(parser->at).start;
        Operator found = OR;
        while (found <= DIV &&
               strncmp(next, operators[found].text, strlen(operators[found].text)) != 0)
            found++;
        if (found > DIV || operators[found].precedence < weakest)
            return a;
        parser->at = next + strlen(operators[found].text);
        const bool skips = found == OR ? a : found == AND && !a;
        parser->skipping += skips;
        const long b = parse_binary(parser, operators[found].precedence + 1);
        parser->skipping -= skips;
        parser->failed |= found == DIV && !b && !parser->skipping;
        const long results[] = {a || b,  a && b,  a == b, a != b, a <= b, a >= b,
                                (a < b), (a > b), a + b,  a - b,  a * b,  b ? a / b : 0};
        a = results[found];
    }
}

bool evaluate_condition(const Table *macros, const char *expression, bool *value) {
    Parser parser = {macros, expression, 0, false};
    *value = parse_binary(&parser, 1) != 0;
    return !parser.failed && peek_significant(parser.at).kind == TOKEN_END;
}
