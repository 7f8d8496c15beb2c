/* Leaves out the cases that no call can reach, and with them all that only they use. A case goes if
 * it is a return or one statement and a break, and nothing names its enumerator but the enum, in
 * which it is not the first. */
#include <string.h>

#include "codegen/library/cases.h"
#include "codegen/library/token.h"

/* Only their addresses matter. */
static const char named_once = 1, named_again = 2;

static void note_name(Context *context, Table *mentions, Token name, bool settles) {
    void **slot = table_slot(context, mentions, name.start, name.length);
    *slot = (void *)(*slot || settles ? &named_again : &named_once);
}

void note_mentions(Context *context, Table *mentions, const char *text, bool is_model) {
    Token previous = {TOKEN_END, "", 0};
    for (Token token; (token = next_significant(&text)).kind != TOKEN_END; previous = token)
        if (token.kind == TOKEN_NAME && *token.start < 'a' && !token_is(previous, "case"))
            note_name(context, mentions, token,
                      is_model || !token_is(previous, ",") ||
                          !token_is_one_of(peek_significant(text), ",}"));
}

static void skip_statement(const char **at) {
    for (Token token; (token = next_significant(at)).kind != TOKEN_END && !token_is(token, ";");)
        continue;
}

/* Reads from just after `case`. Returns the end of the case's last line, or NULL if it stays. */
static const char *dead_case_end(const Table *mentions, const char *at) {
    const Token label = next_significant(&at);
    if (table_find(mentions, label.start, label.length) != &named_once ||
        !token_is(next_significant(&at), ":"))
        return NULL;
    const Token first = peek_significant(at);
    if (token_is(first, "case") || token_is(first, "default") || token_is(first, "{"))
        return NULL;
    if (!token_is(first, "return")) {
        skip_statement(&at);
        if (!token_is(peek_significant(at), "break"))
            return NULL;
    }
    skip_statement(&at);
    return line_end(at);
}

const char *without_dead_cases(Context *context, const Table *mentions, const char *code) {
    Text out = {.context = context};
    const char *copied = code;
    Token previous = {TOKEN_END, "", 0};
    for (Token token; (token = next_significant(&code)).kind != TOKEN_END; previous = token) {
        /* Another label may fall into this one. */
        const char *end = token_is(token, "case") && !token_is(previous, ":")
                              ? dead_case_end(mentions, code)
                              : NULL;
        if (!end)
            continue;
        const char *start = token.start;
        while (start > copied && start[-1] == ' ')
            start--;
        text_append(&out, copied, (size_t)(start - copied));
        code = copied = end;
    }
    text_append(&out, copied, strlen(copied));
    return text_string(&out);
}
