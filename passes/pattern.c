/* Parses patterns by recursive descent, and indexes them. */
#include "passes/pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Context *context;
    const char *cursor;
    const char *expected; /* set at the first mistake */
    int parts;
} Parser;

static bool accept(Parser *parser, const char *token) {
    parser->cursor += strspn(parser->cursor, " \t\r\n");
    if (parser->expected || strncmp(parser->cursor, token, strlen(token)) != 0)
        return false;
    parser->cursor += strlen(token);
    return true;
}

static void want(Parser *parser, bool found, const char *expected) {
    if (!found && !parser->expected)
        parser->expected = expected;
}

static const char *parse_word(Parser *parser) {
    accept(parser, "");
    const char *start = parser->cursor;
    while (isalnum((unsigned char)*parser->cursor) || *parser->cursor == '_' ||
           *parser->cursor == '.')
        parser->cursor++;
    want(parser, parser->cursor > start, "a name");
    return copy_substring(parser->context, start, (size_t)(parser->cursor - start));
}

static Pattern *parse_part(Parser *parser);

static void parse_node(Parser *parser, Pattern *pattern) {
    while (accept(parser, "|"))
        LIST_PUSH(parser->context, pattern->heads, parse_word(parser));
    pattern->kind = PATTERN_NODE;
    pattern->sole_use = accept(parser, "!");
    want(parser, accept(parser, "("), "\"(\"");
    if (accept(parser, ")"))
        return;
    do {
        if ((pattern->open = accept(parser, "...")))
            break;
        Pattern *operand = parse_part(parser);
        LIST_PUSH(parser->context, pattern->operands, operand);
    } while (accept(parser, ","));
    want(parser, accept(parser, ")"), "\",\" or \")\"");
}

static Pattern *parse_part(Parser *parser) {
    Pattern *pattern = NEW(parser->context, Pattern);
    want(parser, ++parser->parts < MAX_PATTERN_PARTS, "a shorter pattern");
    bool constant = accept(parser, "#");
    if (parser->expected)
        return pattern;
    if (!constant && (isdigit((unsigned char)*parser->cursor) || *parser->cursor == '-')) {
        char *end;
        pattern->kind = PATTERN_NUMBER;
        pattern->number = strtod(parser->cursor, &end);
        want(parser, end > parser->cursor, "a number");
        parser->cursor = end;
        return pattern;
    }
    const char *word = parse_word(parser);
    bool labelled = !constant && accept(parser, ":");
    if (labelled || (!constant && *parser->cursor && strchr("(|!", *parser->cursor))) {
        pattern->name = labelled ? word : NULL;
        LIST_PUSH(parser->context, pattern->heads, labelled ? parse_word(parser) : word);
        parse_node(parser, pattern);
    } else if (strcmp(word, "_") == 0) {
        pattern->kind = constant ? PATTERN_CONSTANT : PATTERN_ANY;
    } else {
        pattern->kind = constant ? PATTERN_CONSTANT : PATTERN_TENSOR;
        pattern->name = word;
        pattern->optional = accept(parser, "?");
    }
    return pattern;
}

/* NULL after reporting. */
static const Pattern *parse_pattern(Context *context, const Rewrite *rewrite) {
    Parser parser = {.context = context, .cursor = rewrite->pattern};
    const Pattern *pattern = parse_part(&parser);
    want(&parser, pattern->kind == PATTERN_NODE, "an operator");
    accept(&parser, "");
    want(&parser, !*parser.cursor, "the end");
    if (!parser.expected)
        return pattern;
    const char *text =
        format_string(context, "expected %s at character %d of the pattern \"%s\"", parser.expected,
                      (int)(parser.cursor - rewrite->pattern) + 1, rewrite->pattern);
    report(context, (Diagnostic){SEVERITY_ERROR, FAULT_SCRIPT, rewrite->location, rewrite->name,
                                 .text = text});
    return NULL;
}

static bool has_word(const char *words, const char *word) {
    for (size_t length; *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0)
            return true;
    }
    return false;
}

bool index_rewrites(Context *context, Script *script, const char *groups, RewriteIndex *index) {
    RewriteList rewrites = script_rewrites(script);
    FOR_EACH (i, rewrites) {
        if (!has_word(groups, rewrites.items[i].group))
            continue;
        IndexedRewrite entry = {rewrites.items[i], parse_pattern(context, &rewrites.items[i])};
        if (!entry.pattern)
            return false;
        FOR_EACH (j, entry.pattern->heads) {
            void **slot =
                table_name_slot(context, index, head_operator(entry.pattern->heads.items[j]));
            IndexedRewrites *list = *slot = *slot ? *slot : NEW(context, IndexedRewrites);
            LIST_PUSH(context, *list, entry);
        }
    }
    return true;
}

const char *head_operator(const char *head) {
    const char *dot = strrchr(head, '.');
    return dot ? dot + 1 : head;
}
