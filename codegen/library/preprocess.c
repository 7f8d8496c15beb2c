/* Joins the runtime's headers into one text. A conditional that asks about the C compiler is kept
 * for that compiler; any other is decided here. What this does not know is an error. */
#include <string.h>

#include "codegen/library/macros.h"
#include "ir/diagnostic.h"

typedef struct {
    bool kept;   /* left for the C compiler */
    bool active; /* its current branch is being copied */
    bool ended;  /* its #else has passed */
    bool taken;  /* no later branch can be */
} Conditional;

typedef struct {
    Context *context;
    const EmbeddedFile *files;
    Table *macros;
    Table included;
    LIST(Conditional) open;
    size_t kept_depth, outer_depth; /* the second counts those open in other files */
    Location location;
    bool failed;
    Text out;
} Preprocessor;

static void include_file(Preprocessor *preprocessor, const char *path);

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void require(Preprocessor *preprocessor, bool holds, const char *problem) {
    if (!holds && !preprocessor->failed)
        report_error(preprocessor->context, preprocessor->location, "runtime", "%s", problem);
    preprocessor->failed |= !holds;
}

/* INGOT_EMULATED and INGOT_NO_AMX are set by whoever builds the emitted file. */
static bool asks_the_compiler(const char *expression) {
    for (Token token; (token = next_significant(&expression)).kind != TOKEN_END;)
        if (token.kind == TOKEN_NAME && (*token.start == '_' || token_is(token, "INGOT_EMULATED") ||
                                         token_is(token, "INGOT_NO_AMX")))
            return true;
    return false;
}

static bool is_active(const Preprocessor *preprocessor) {
    const size_t depth = preprocessor->open.count;
    return depth == 0 || preprocessor->open.items[depth - 1].active;
}

static bool decide(Preprocessor *preprocessor, const char *expression) {
    bool value = false;
    require(preprocessor,
            !asks_the_compiler(expression) &&
                evaluate_condition(preprocessor->macros, expression, &value),
            "the emitter cannot decide this condition");
    return value;
}

/* This and the next two return whether the directive stays in the text. */
static bool open_conditional(Preprocessor *preprocessor, Token directive, const char *rest) {
    Conditional conditional = {.taken = true};
    const char *after = rest;
    require(preprocessor,
            token_is(directive, "if") || (next_significant(&after).kind == TOKEN_NAME &&
                                          peek_significant(after).kind == TOKEN_END),
            "this directive takes one name");
    if (is_active(preprocessor) && asks_the_compiler(rest)) {
        conditional.kept = conditional.active = true;
        preprocessor->kept_depth++;
    } else if (is_active(preprocessor)) {
        const char *test = token_is(directive, "ifdef")    ? "defined"
                           : token_is(directive, "ifndef") ? "!defined"
                                                           : "";
        conditional.active = conditional.taken =
            decide(preprocessor, format_string(preprocessor->context, "%s%s", test, rest));
    }
    LIST_PUSH(preprocessor->context, preprocessor->open, conditional);
    return conditional.kept;
}

static bool continue_conditional(Preprocessor *preprocessor, Token directive, const char *rest) {
    require(preprocessor, preprocessor->open.count > preprocessor->outer_depth, "no #if is open");
    if (preprocessor->failed)
        return false;
    Conditional *conditional = &preprocessor->open.items[preprocessor->open.count - 1];
    require(preprocessor, !conditional->ended || token_is(directive, "endif"),
            "this comes after #else");
    require(preprocessor, token_is(directive, "elif") || peek_significant(rest).kind == TOKEN_END,
            "this directive takes no condition");
    conditional->ended = token_is(directive, "else");
    if (token_is(directive, "endif")) {
        preprocessor->open.count--;
        preprocessor->kept_depth -= conditional->kept;
    } else if (!conditional->kept) {
        conditional->active =
            !conditional->taken && (token_is(directive, "else") || decide(preprocessor, rest));
        conditional->taken |= conditional->active;
    }
    return conditional->kept;
}

static bool define_macro(Preprocessor *preprocessor, const char *rest) {
    Macro *macro = NEW(preprocessor->context, Macro);
    const Token name = next_significant(&rest);
    macro->is_conditional = preprocessor->kept_depth > 0;
    macro->is_vocabulary = *name.start >= 'a' && !macro->is_conditional;
    require(preprocessor, !macro->is_vocabulary || !(strchr(rest, '#') || strstr(rest, "...")),
            "the vocabulary's macros can have no #, ## or ...");
    const Macro *old = table_find(preprocessor->macros, name.start, name.length);
    require(preprocessor, !old || (old->is_conditional && macro->is_conditional),
            "this macro is defined already");
    macro->takes_arguments = *rest == '(';
    for (Token token = name; macro->takes_arguments && *rest && !token_is(token, ")");) {
        token = next_significant(&rest);
        if (token.kind == TOKEN_NAME)
            LIST_PUSH(preprocessor->context, macro->parameters, token);
    }
    Text body = {.context = preprocessor->context};
    for (Token token; *rest && (token = next_significant(&rest)).kind != TOKEN_END;) {
        if (body.length && strchr(" \n/", token.start[-1]))
            text_append(&body, " ", 1);
        text_append(&body, token.start, token.length);
    }
    macro->body = text_string(&body);
    *table_slot(preprocessor->context, preprocessor->macros, name.start, name.length) = macro;
    return !macro->is_vocabulary;
}

static void include_beside(Preprocessor *preprocessor, const char *path, Token quoted) {
    const char *name = copy_substring(preprocessor->context, quoted.start + 1, quoted.length - 2);
    const char *slash = strrchr(path, '/');
    for (; starts_with(name, "../"); name += strlen("../"))
        while (slash > path && *--slash != '/')
            continue;
    include_file(preprocessor,
                 format_string(preprocessor->context, "%.*s/%s", (int)(slash - path), path, name));
}

static bool obey_directive(Preprocessor *preprocessor, const char *path, const char *rest) {
    const Token directive = next_significant(&rest);
    if (token_is(directive, "if") || token_is(directive, "ifdef") || token_is(directive, "ifndef"))
        return open_conditional(preprocessor, directive, rest);
    if (token_is(directive, "elif") || token_is(directive, "else") || token_is(directive, "endif"))
        return continue_conditional(preprocessor, directive, rest);
    const bool includes = token_is(directive, "include"), defines = token_is(directive, "define");
    require(preprocessor,
            includes || defines || token_is(directive, "pragma") || token_is(directive, "error"),
            "the emitter does not know this directive");
    if (!is_active(preprocessor))
        return false;
    if (defines)
        return define_macro(preprocessor, rest);
    const Token operand = peek_significant(rest);
    if (!includes || token_is(operand, "<"))
        return true;
    require(preprocessor, operand.kind == TOKEN_QUOTED && !preprocessor->kept_depth,
            "a header of the runtime is included in quotes, whatever the C compiler");
    if (!preprocessor->failed)
        include_beside(preprocessor, path, operand);
    return false;
}

static void include_file(Preprocessor *preprocessor, const char *path) {
    const EmbeddedFile *file = preprocessor->files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    void **seen = table_name_slot(preprocessor->context, &preprocessor->included, path);
    require(preprocessor, file->path, format_string(preprocessor->context, "there is no %s", path));
    if (!file->path || *seen)
        return;
    *seen = preprocessor;
    const size_t outer_depth = preprocessor->open.count;
    int number = 1;
    Text *out = &preprocessor->out;
    for (const char *line = file->text, *end; *line; line = end) {
        end = line_end(line);
        preprocessor->location = (Location){file->path, number};
        preprocessor->outer_depth = outer_depth;
        for (const char *at = line; at < end; at++)
            number += *at == '\n';
        const char *first = line + strspn(line, " \t");
        bool stays = is_active(preprocessor);
        if (*first == '#') {
            /* A blank line parts the comment above a dropped directive from what follows. */
            const size_t before = out->length;
            const bool after_comment = before > 3 && starts_with(out->bytes + before - 3, "*/\n");
            stays = obey_directive(
                preprocessor, path,
                copy_substring(preprocessor->context, first + 1, (size_t)(end - first - 1)));
            if (!stays && after_comment && out->length == before)
                text_append(out, "\n", 1);
        }
        if (stays)
            text_append(out, line, (size_t)(end - line));
    }
    require(preprocessor, preprocessor->open.count == outer_depth, "an #if is left open");
    text_append(out, "\n", 1);
}

bool is_common_header(const EmbeddedFile *file) {
    return !starts_with(file->path, "runtime/vector/");
}

const char *preprocess_runtime(Context *context, const EmbeddedFile *files, const char *header,
                               Table *macros) {
    Preprocessor preprocessor = {context, files, macros, .location = {header, 0},
                                 .out = {.context = context}};
    include_file(&preprocessor, format_string(context, "runtime/%s", header));
    for (const EmbeddedFile *file = files; file->path; file++)
        if (is_common_header(file))
            include_file(&preprocessor, file->path);
    return preprocessor.failed ? NULL : text_string(&preprocessor.out);
}
