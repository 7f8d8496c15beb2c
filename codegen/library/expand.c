/* Replaces the vocabulary's macros by their bodies, without the brackets that only a macro needs.
 *
 *     y = vf32_add(a, b[1]);    becomes    y = vaddq_f32(a, b[1]);    or    y = a + b[1]; */
#include <string.h>

#include "codegen/library/macros.h"

/* Whether the text binds at least as tightly as any operator that could stand beside it. */
static bool is_postfix_expression(const char *text) {
    int depth = 0;
    Token previous = {TOKEN_END, "", 0};
    for (Token token; (token = next_significant(&text)).kind != TOKEN_END; previous = token) {
        const bool after_cast = token_is(previous, ")") && !token_is_one_of(token, "[.");
        const bool is_operator =
            token.kind == TOKEN_MARK && !token_is_one_of(token, "([.") && !token_is(token, "->");
        if (depth == 0 && (after_cast || is_operator))
            return false;
        depth += token_nesting(token);
    }
    return true;
}

static bool is_bracketed(const char *text) {
    int depth = 0;
    for (Token token; (token = next_significant(&text)).kind != TOKEN_END;) {
        if ((depth == 0 && !token_is(token, "(")) || (depth == 1 && token_is(token, ",")))
            return false;
        depth += token_nesting(token);
        if (depth == 0)
            return !*text;
    }
    return false;
}

/* Whether what comes next in `out` is a whole statement, argument or assigned value. */
static bool stands_alone(const Text *out, const char *rest) {
    size_t end = out->length;
    while (end > 0 && strchr(" \n", out->bytes[end - 1]))
        end--;
    if (end < 2 || !token_is_one_of(peek_significant(rest), ";,)"))
        return false;
    const char last = out->bytes[end - 1];
    return strchr(";{}(,", last) || (last == '=' && !strchr("=!<>", out->bytes[end - 2]));
}

/* Reads from just after the opening bracket. */
static StringList read_arguments(Context *context, const Table *macros, const char **cursor) {
    StringList arguments = {0};
    const char *start = peek_significant(*cursor).start, *end = start;
    for (int depth = 1; depth > 0 && **cursor;) {
        const Token token = next_significant(cursor);
        depth += token_nesting(token);
        if (depth > 0 && !(depth == 1 && token_is(token, ","))) {
            end = *cursor;
            continue;
        }
        Text argument = {.context = context};
        expand_vocabulary(macros, copy_substring(context, start, (size_t)(end - start)), false,
                          &argument);
        LIST_PUSH(context, arguments, text_string(&argument));
        start = end = peek_significant(*cursor).start;
    }
    return arguments;
}

static const char *argument_for(const Macro *macro, StringList arguments, Token name) {
    FOR_EACH (i, macro->parameters)
        if (i < arguments.count && macro->parameters.items[i].length == name.length &&
            memcmp(macro->parameters.items[i].start, name.start, name.length) == 0)
            return arguments.items[i];
    return NULL;
}

static const char *substitute(Context *context, const Macro *macro, StringList arguments) {
    Text out = {.context = context};
    TokenKind previous = TOKEN_END;
    for (const char *at = macro->body; *at;) {
        const Token token = next_token(&at);
        const char *argument = argument_for(macro, arguments, token);
        if (token_is(token, "(") && previous != TOKEN_NAME) {
            const char *after = at;
            const char *inner = argument_for(macro, arguments, next_token(&after));
            if (inner && *after == ')' && after[1] != '(' && is_postfix_expression(inner)) {
                argument = inner;
                at = after + 1;
            }
        }
        text_append(&out, argument ? argument : token.start,
                    argument ? strlen(argument) : token.length);
        previous = token.kind == TOKEN_SPACE ? previous : token.kind;
    }
    return text_string(&out);
}

static long count_lines(const char *start, const char *end) {
    long count = 0;
    for (; start < end; start++)
        count += *start == '\n';
    return count;
}

static Macro *vocabulary_macro(const Table *macros, Token token) {
    Macro *macro = token.kind == TOKEN_NAME ? table_find(macros, token.start, token.length) : NULL;
    if (!macro || !macro->is_vocabulary || macro->expanding)
        return NULL;
    /* Another name for a macro takes that macro's arguments. */
    Macro *named = macro->takes_arguments ? NULL : table_find_name(macros, macro->body);
    return named && named->is_vocabulary ? named : macro;
}

/* Returns how many line breaks were lost. */
static long expand_use(const Table *macros, Macro *macro, const char **cursor, Text *out) {
    Context *context = out->context;
    const char *start = *cursor;
    StringList arguments = {0};
    if (macro->takes_arguments) {
        next_significant(cursor);
        arguments = read_arguments(context, macros, cursor);
    }
    Text result = {.context = context};
    macro->expanding = true;
    expand_vocabulary(macros, substitute(context, macro, arguments), false, &result);
    macro->expanding = false;

    const char *text = text_string(&result);
    const size_t trim = is_bracketed(text) && stands_alone(out, *cursor);
    text_append(out, text + trim, result.length - 2 * trim);
    return count_lines(start, *cursor) - count_lines(text, text + result.length);
}

void expand_vocabulary(const Table *macros, const char *text, bool keep_lines, Text *out) {
    const char *copied = text;
    while (*text) {
        const Token token = next_token(&text);
        Macro *macro = vocabulary_macro(macros, token);
        if (!macro || (macro->takes_arguments && !token_is(peek_significant(text), "(")))
            continue;
        text_append(out, copied, (size_t)(token.start - copied));
        for (long lost = expand_use(macros, macro, &text, out); keep_lines && lost > 0; lost--)
            text_append(out, "\n", 1);
        copied = text;
    }
    text_append(out, copied, (size_t)(text - copied));
}
