/* What the comments of an XML test case ask for. docs/testing.md describes them. */
#ifndef INGOT_TESTS_XML_CASE_H
#define INGOT_TESTS_XML_CASE_H

#include "driver/ingot.h"
#include "ir/list.h"
#include "ir/shape.h"

typedef enum {
    DIRECTIVE_INPUT,
    DIRECTIVE_OUTPUT,
    DIRECTIVE_AFTER,
    DIRECTIVE_ERROR,
    DIRECTIVE_WARNING,
    DIRECTIVE_FIRES,
    DIRECTIVE_OPTIONS,
    DIRECTIVE_COUNT
} DirectiveKind;

/* `<!-- kind subject [shape]: text -->` */
typedef struct {
    DirectiveKind kind;
    const char *subject, *text;
    Shape shape; /* of unknown rank if none is given */
    int line;
    bool used;
} Directive;

typedef LIST(Directive) DirectiveList;

/* NULL, or what is wrong with a comment. */
const char *read_directives(Context *context, const char *xml, DirectiveList *directives);

/* Sets the options in words such as "dim=N=2 werror", up to the first that is refused. */
ingot_status set_option_words(Context *context, ingot_options *options, const char *text);

/* Without the empty ones. */
StringList split_words(Context *context, const char *text);

#endif
