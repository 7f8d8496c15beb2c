#include "codegen/library/library.h"

#include <string.h>

#include "codegen/library/cases.h"
#include "codegen/library/macros.h"
#include "codegen/library/prefix.h"

/* One top-level item, or a whole conditional that is left to the C compiler. */
typedef struct {
    const char *comment, *start, *end;
    const char *body; /* of a function */
    const char *text; /* as emitted, once it is needed */
    bool always;
} Definition;

typedef LIST(Definition *) DefinitionList;

struct Library {
    Context *context;
    bool built_in;
    Table macros, mentions;
    Table names; /* a DefinitionList for each */
    Table owned; /* the runtime's macros and other upper-case names */
    DefinitionList definitions, pending;
};

/* Included only when one of their names is used, so that an integer model needs no libm. */
static const struct {
    const char *text, *names;
} optional_headers[] = {
    {"#include <math.h>\n",
     "INFINITY NAN HUGE_VAL HUGE_VALF isnan isinf isfinite signbit fabs sqrt cbrt floor ceil rint "
     "lrint llrint nearbyint round lround llround trunc fmod remainder copysign ldexp frexp scalbn "
     "fmin fmax fma hypot exp exp2 expm1 log log2 log10 log1p pow sin cos tan asin acos atan atan2 "
     "sinh cosh tanh asinh acosh atanh erf erfc lgamma tgamma nextafter modf fdim"},
    {"#include <string.h>\n", "memcpy memmove memset memcmp"},
    {"#include <float.h>\n#if DBL_MANT_DIG < 53\n"
     "#error \"This model needs a double of 64 bits; for avr-gcc 10 or later, pass -mdouble=64.\"\n"
     "#endif\n",
     "double"},
};

static void add_name(Library *library, Definition *definition, Token name) {
    void **slot = table_slot(library->context, &library->names, name.start, name.length);
    DefinitionList *list = *slot = *slot ? *slot : NEW(library->context, DefinitionList);
    LIST_PUSH(library->context, *list, definition);
}

static void add_own_name(Library *library, Definition *definition, Token name, bool is_macro) {
    add_name(library, definition, name);
    if ((is_macro && *name.start != '_') || *name.start <= 'Z')
        *table_slot(library->context, &library->owned, name.start, name.length) = library;
}

static Definition *add_definition(Library *library, const char *comment, const char *start) {
    Definition *definition = NEW(library->context, Definition);
    *definition = (Definition){comment, start, .end = start + strcspn(start, "\n") + 1};
    LIST_PUSH(library->context, library->definitions, definition);
    return definition;
}

static void add_headers(Library *library) {
    for (size_t i = 0; i < COUNT_OF(optional_headers); i++) {
        const char *text = optional_headers[i].text, *names = optional_headers[i].names;
        Definition *definition = add_definition(library, text, text);
        definition->end = text + strlen(text);
        for (Token name; (name = next_significant(&names)).kind != TOKEN_END;) {
            const char *single =
                format_string(library->context, "%.*sf", (int)name.length, name.start);
            add_name(library, definition, name);
            add_name(library, definition, peek_significant(single));
        }
    }
}

static bool is_declarator(Token name, Token next) {
    if (name.kind != TOKEN_NAME || *name.start == '_' || token_is(name, "struct") ||
        token_is(name, "union") || token_is(name, "enum"))
        return false;
    return token_is_one_of(next, ";[=,{") || token_is(next, "__attribute__") ||
           (token_is(next, "(") && *name.start >= 'a' && next.start[1] != '*');
}

/* Notes the names that a declaration or a function introduces, and returns its end. */
static const char *read_declaration(Library *library, Definition *definition, const char *at) {
    Token previous = {TOKEN_END, "", 0};
    bool is_enum = false, initialised = false, is_function = false;
    int depth = 0;
    for (Token token; (token = next_significant(&at)).kind != TOKEN_END; previous = token) {
        if (depth == 0 && token_is(token, "{") && token_is(previous, ")")) {
            definition->body = token.start;
            is_function = true;
        }
        if (!is_function && !initialised) {
            const bool is_enumerator = is_enum && depth == 1 && token_is_one_of(previous, "{,");
            const bool is_pointer =
                depth == 1 && token_is(previous, "*") && previous.start[-1] == '(';
            if (depth == 0 ? is_declarator(token, peek_significant(at))
                           : token.kind == TOKEN_NAME && (is_enumerator || is_pointer))
                add_own_name(library, definition, token, false);
            is_enum |= depth == 0 && token_is(token, "enum");
            initialised = depth == 0 && token_is(token, "=");
        }
        depth += token_nesting(token);
        if (depth == 0 && token_is(token, is_function ? "}" : ";"))
            break;
    }
    return line_end(at);
}

/* Reads one directive or declaration, and returns how it changes the depth of conditionals. */
static int read_item(Library *library, Definition *definition, const char *at) {
    if (*at != '#') {
        definition->always |= token_is(peek_significant(at), "__asm__");
        definition->end = read_declaration(library, definition, at);
        return 0;
    }
    definition->end = line_end(at++);
    const Token directive = next_significant(&at);
    if (token_is(directive, "define"))
        add_own_name(library, definition, next_significant(&at), true);
    definition->always |= token_is(directive, "include") || token_is(directive, "pragma") ||
                          token_is(directive, "error");
    return strncmp(directive.start, "if", 2) == 0 ? 1 : -token_is(directive, "endif");
}

static bool is_repeated_include(Library *library, Table *seen, const char *line) {
    if (strncmp(line, "#include", strlen("#include")) != 0)
        return false;
    void **slot = table_slot(library->context, seen, line, strcspn(line, "\n"));
    const bool repeated = *slot != NULL;
    *slot = library;
    return repeated;
}

static void split(Library *library, const char *at) {
    Table includes = {0};
    FOR_EACH (i, library->definitions)
        is_repeated_include(library, &includes, library->definitions.items[i]->start);
    const char *comment = NULL;
    while (*at) {
        const char *line = at;
        const Token first = next_token(&at);
        if (first.kind == TOKEN_COMMENT) {
            comment = comment ? comment : line;
            at = line_end(at);
            continue;
        }
        if (is_repeated_include(library, &includes, line)) {
            at = line_end(at);
        } else if (first.kind >= TOKEN_NAME) {
            Definition *definition = add_definition(library, comment ? comment : line, line);
            for (int depth = read_item(library, definition, line); depth > 0 && *definition->end;)
                depth += read_item(library, definition, peek_significant(definition->end).start);
            at = definition->end;
        }
        comment = NULL;
    }
}

static void need(Library *library, Definition *definition) {
    if (definition->text)
        return;
    definition->text = "";
    LIST_PUSH(library->context, library->pending, definition);
}

static const char *expand_and_note(Library *library, Context *context, const char *code,
                                   bool keep_lines) {
    Text expanded = {.context = context};
    expand_vocabulary(&library->macros, code, keep_lines, &expanded);
    const char *at = text_string(&expanded);
    Token previous = {TOKEN_END, "", 0};
    for (Token token; (token = next_significant(&at)).kind != TOKEN_END; previous = token) {
        if (token.kind != TOKEN_NAME || token_is(previous, ".") || token_is(previous, "->"))
            continue;
        const Token bare = without_prefix(token);
        const Token name = table_find(&library->owned, bare.start, bare.length) ? bare : token;
        const DefinitionList *list = table_find(&library->names, name.start, name.length);
        for (size_t i = 0; list && i < list->count; i++)
            need(library, list->items[i]);
    }
    return with_prefixes(context, &library->owned, text_string(&expanded));
}

static const char *code_of(const Library *library, const Definition *definition) {
    const size_t marker = strlen("KERNEL ");
    if (library->built_in && strncmp(definition->start, "KERNEL ", marker) == 0)
        return format_string(library->context, "%.*s;\n",
                             (int)((size_t)(definition->body - definition->start) - marker),
                             definition->start + marker);
    if (library->built_in && definition->always)
        return "";
    const size_t length = (size_t)(definition->end - definition->comment);
    return without_dead_cases(library->context, &library->mentions,
                              copy_substring(library->context, definition->comment, length));
}

const char *library_use(Library *library, Context *context, const char *code) {
    note_mentions(library->context, &library->mentions, code, true);
    return expand_and_note(library, context, code, strstr(code, "#line") != NULL);
}

Library *library_load(Context *context, const char *header, bool built_in) {
    Library *library = NEW(context, Library);
    *library = (Library){.context = context, .built_in = built_in};
    if (!built_in)
        add_headers(library);
    const char *runtime = preprocess_runtime(context, embedded_runtime, header, &library->macros);
    if (!runtime)
        return NULL;
    note_mentions(context, &library->mentions, runtime, false);
    split(library, runtime);
    FOR_EACH (i, library->definitions)
        if (library->definitions.items[i]->always)
            need(library, library->definitions.items[i]);
    return library;
}

bool library_has(const Library *library, const char *name) {
    return table_find_name(&library->names, name) || table_find_name(&library->macros, name);
}

const char *library_comment(const Library *library, const char *name) {
    const DefinitionList *list = table_find_name(&library->names, name);
    const Definition *definition = list->items[0];
    return copy_substring(library->context, definition->comment,
                          (size_t)(definition->start - definition->comment));
}

bool library_meets(const Library *library, const char *condition) {
    bool value;
    return evaluate_condition(&library->macros, condition, &value) && value;
}

void library_print(Library *library, Text *out) {
    while (library->pending.count > 0) {
        Definition *definition = library->pending.items[--library->pending.count];
        definition->text =
            expand_and_note(library, library->context, code_of(library, definition), false);
    }
    bool after_line = false;
    FOR_EACH (i, library->definitions) {
        const char *text = library->definitions.items[i]->text;
        if (!text || !*text)
            continue;
        const bool is_line = strchr(text, '\n')[1] == '\0';
        text_print(out, "%s%s", is_line && after_line ? "" : "\n", text);
        after_line = is_line;
    }
}
