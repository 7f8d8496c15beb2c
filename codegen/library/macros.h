/* The part of preprocessing that is done when a file is emitted: includes, conditions on the
 * runtime's own macros, and the expansion of the vocabulary. */
#ifndef INGOT_CODEGEN_MACROS_H
#define INGOT_CODEGEN_MACROS_H

#include "codegen/library/token.h"
#include "ir/list.h"
#include "ir/table.h"
#include "ir/text.h"

typedef struct {
    const char *body;
    LIST(Token) parameters;
    bool takes_arguments;
    bool is_vocabulary; /* has a lower-case name, and is expanded */
    bool expanding;
} Macro;

/* The target's header, then every header outside vector/, as one text without the vocabulary's
 * definitions. Fills `macros`, a table of Macro by name. */
const char *preprocess_runtime(Context *context, const char *header, Table *macros);

/* The value of an #if's expression. */
bool evaluate_condition(const Table *macros, const char *expression);

/* With `keep_lines`, what follows a macro stays on its line. */
void expand_vocabulary(const Table *macros, const char *text, bool keep_lines, Text *out);

#endif
