#include "codegen/engines/blame.h"

#include <stdlib.h>
#include <string.h>

#include "codegen/library/token.h"

NodeList custom_calls(Context *context, const Plan *plan) {
    NodeList calls = {0};
    FOR_EACH (i, plan->workloads)
        if (node_attribute(plan->workloads.items[i].node, "source"))
            LIST_PUSH(context, calls, plan->workloads.items[i].node);
    return calls;
}

/* Looks for `file:line:` followed by an error on the same line. */
static bool blame_script(Context *context, const char *messages, const char *file) {
    for (const char *at = messages; *file && (at = strstr(at, file)); at++) {
        char *rest = NULL;
        const long number = at[strlen(file)] == ':' ? strtol(at + strlen(file) + 1, &rest, 10) : 0;
        const char *error = number > 0 ? strstr(rest, "error: ") : NULL;
        if (!error || error > rest + strcspn(rest, "\n"))
            continue;
        error += strlen("error: ");
        const char *text =
            format_string(context, "in the C source: %.*s", (int)strcspn(error, "\n"), error);
        report(context,
               (Diagnostic){SEVERITY_ERROR, FAULT_SCRIPT, {file, (int)number}, .text = text});
        return true;
    }
    return false;
}

/* The line in its Lua file at which a custom operator's C first says `name`, or 0. */
static int line_of_name(const char *source, Token name) {
    const char *body = strstr(source, "#line "), *at = body ? strchr(body, '\n') : NULL;
    for (Token token; at && (token = next_significant(&at)).kind != TOKEN_END;) {
        if (token.length != name.length || memcmp(token.start, name.start, name.length) != 0)
            continue;
        long number = strtol(body + strlen("#line "), NULL, 10) - 1;
        for (; body < token.start; body++)
            number += *body == '\n';
        return (int)number;
    }
    return 0;
}

/* A function that nothing defines is found only when linking, with no line but with its name. */
static bool blame_undefined(Context *context, const char *messages, const Node *call) {
    const char *at = strstr(messages, "undefined ");
    if (!at || !*(at += strcspn(at, "'`")))
        return false;
    at++;
    const Token name = next_token(&at);
    int number = line_of_name(node_string(call, "source", ""), name);
    number = number ? number : line_of_name(node_string(call, "portable_source", ""), name);
    const char *text = format_string(context, "in the C source: '%.*s' is undefined",
                                     (int)name.length, name.start);
    if (number)
        report(context, (Diagnostic){SEVERITY_ERROR,
                                     FAULT_SCRIPT,
                                     {node_string(call, "source_file", NULL), number},
                                     .text = text});
    return number > 0;
}

void report_compiler(Context *context, const char *compiler, const char *messages, NodeList calls) {
    FOR_EACH (i, calls)
        if (blame_script(context, messages, node_string(calls.items[i], "source_file", "")) ||
            blame_undefined(context, messages, calls.items[i]))
            return;
    /* A linker gives its reason without that word, and then says only that it failed. */
    const char *first = strstr(messages, "error");
    static const char *const reasons[] = {"overflowed by", "undefined reference", "cannot open",
                                          "cannot find"};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        const char *reason = strstr(messages, reasons[i]);
        first = reason && (!first || reason < first) ? reason : first;
    }
    while (first && first > messages && first[-1] != '\n')
        first--;
    first = first ? first : messages;
    const char *text = format_string(context, "%s could not build the generated C: %.*s", compiler,
                                     (int)strcspn(first, "\n"), first);
    report(context, (Diagnostic){SEVERITY_ERROR, FAULT_MODEL, .text = text});
}
