#include "tests/support/xml_case.h"

#include <string.h>

#include "driver/library/settings.h"
#include "ir/text.h"

#define BLANKS " \t\r\n"

static const char *const keywords[DIRECTIVE_COUNT] = {"input",   "output", "after",  "error",
                                                      "warning", "fires",  "options"};

StringList split_words(Context *context, const char *text) {
    StringList parts = split_text(context, text, BLANKS), words = {0};
    FOR_EACH (index, parts)
        if (*parts.items[index])
            LIST_PUSH(context, words, parts.items[index]);
    return words;
}

ingot_status set_option_words(Context *context, ingot_options *options, const char *text) {
    StringList words = split_words(context, text);
    ingot_status status = INGOT_OK;
    for (size_t index = 0; status == INGOT_OK && index < words.count; index++) {
        char *name = copy_string(context, words.items[index]), *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        status = ingot_options_set(options, name, value);
    }
    return status;
}

static char *trimmed(Context *context, const char *start, const char *end) {
    while (start < end && strchr(BLANKS, *start))
        start++;
    while (end > start && strchr(BLANKS, end[-1]))
        end--;
    return copy_substring(context, start, (size_t)(end - start));
}

static bool read_shape(Context *context, const char *text, Shape *shape) {
    const char *end = strchr(text, ']');
    StringList sizes = split_words(context, end ? trimmed(context, text + 1, end) : "");
    *shape = (Shape){.rank = (int)sizes.count};
    bool good = end && !end[1] && sizes.count <= MAX_RANK;
    for (size_t axis = 0; good && axis < sizes.count; axis++)
        good = parse_integer(sizes.items[axis], &shape->dims[axis]);
    return good;
}

/* The colon that a blank or the end follows, since names may hold others. */
static const char *find_colon(const char *comment) {
    const char *colon = strchr(comment, ':');
    while (colon && !strchr(BLANKS, colon[1]))
        colon = strchr(colon + 1, ':');
    return colon;
}

/* Prose is let through, unless it looks like a directive that was mistyped. */
static const char *read_comment(Context *context, const char *comment, int line,
                                DirectiveList *directives) {
    const char *colon = find_colon(comment);
    char *head = trimmed(context, comment, colon ? colon : comment + strlen(comment));
    char *bracket = strchr(head, '[');
    StringList words = split_words(context, bracket ? trimmed(context, head, bracket) : head);
    if (!words.count)
        return NULL;
    Directive directive = {.line = line, .shape.rank = UNKNOWN};
    while (directive.kind < DIRECTIVE_COUNT &&
           strcmp(keywords[directive.kind], words.items[0]) != 0)
        directive.kind++;
    if (directive.kind == DIRECTIVE_COUNT) {
        const char *meant = closest_word(words.items[0], keywords, DIRECTIVE_COUNT);
        return meant && colon && words.count <= 2
                   ? format_string(context, "did you mean %s?", meant)
                   : NULL;
    }
    bool has_subject = directive.kind <= DIRECTIVE_AFTER;
    if (!colon || words.count != (has_subject ? 2 : 1) ||
        (bracket && !read_shape(context, bracket, &directive.shape)))
        return format_string(context, "write `%s%s: ...`", words.items[0],
                             has_subject ? " NAME" : "");
    directive.subject = has_subject ? words.items[1] : "";
    directive.text = trimmed(context, colon + 1, colon + strlen(colon));
    LIST_PUSH(context, *directives, directive);
    return NULL;
}

const char *read_directives(Context *context, const char *xml, DirectiveList *directives) {
    int line = 1;
    for (const char *start, *end; (start = strstr(xml, "<!--")) && (end = strstr(start, "-->"));) {
        for (; xml < start; xml++)
            line += *xml == '\n';
        const char *problem =
            read_comment(context, trimmed(context, start + strlen("<!--"), end), line, directives);
        if (problem)
            return format_string(context, "the comment on line %d: %s", line, problem);
        xml++;
    }
    return NULL;
}
