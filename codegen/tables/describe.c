/* Build tool that tells tabulate.lua, as a Lua table, what the emitter's own lexer and preprocessor
 * see in the runtime.
 *
 *     describe                    each header's tokens, and the scalar operations' arities
 *     describe HEADER QUESTION... whether the target defines each name, or meets each `(condition)`
 */
#include <stdio.h>
#include <string.h>

#include "codegen/library/library.h"
#include "codegen/library/macros.h"
#include "ir/diagnostic.h"
#include "ir/scalar.h"

/* A directive is a list of its own. */
static void print_tokens(const char *at) {
    bool in_directive = false;
    for (Token token; (token = next_token(&at)).kind != TOKEN_END;) {
        if (token_is(token, "#") && !in_directive)
            in_directive = putchar('{');
        if (token.kind >= TOKEN_NAME)
            printf("[=[%.*s]=], ", (int)token.length, token.start);
        if (token.kind == TOKEN_NEWLINE && in_directive)
            in_directive = !printf("},\n");
    }
}

static void print_runtime(void) {
    for (const EmbeddedFile *file = embedded_runtime; file->path; file++)
        if (is_common_header(file)) {
            printf("{ path = \"%s\", ", file->path);
            print_tokens(file->text);
            puts("},");
        }
    puts("arities = {");
    for (size_t i = 0; i < scalar_operation_count; i++)
        if (scalar_operations[i].signature == SIGNATURE_SAME)
            printf("%s = %d,\n", scalar_operations[i].name, scalar_operations[i].arity);
    puts("}");
}

int main(int argc, char **argv) {
    Context *context = context_create();
    const Library *library = argc > 1 ? library_load(context, argv[1], true) : NULL;
    puts("return {");
    if (argc == 1)
        print_runtime();
    for (int i = 2; library && i < argc; i++)
        printf("[\"%s\"] = %s,\n", argv[i],
               (*argv[i] == '(' ? library_meets : library_has)(library, argv[i]) ? "true" : "nil");
    puts("}");
    const Diagnostics *diagnostics = context_diagnostics(context);
    FOR_EACH (i, diagnostics->list) {
        const Diagnostic *each = &diagnostics->list.items[i];
        fprintf(stderr, "%s:%d: error: %s\n", each->location.file, each->location.line, each->text);
    }
    const bool failed = diagnostics->error_count > 0;
    context_destroy(context);
    return failed;
}
