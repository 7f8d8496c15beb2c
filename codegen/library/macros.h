/* The part of preprocessing that is done when a file is emitted: includes, conditions on the
 * runtime's own macros, and the expansion of the vocabulary. */
#ifndef INGOT_CODEGEN_MACROS_H
#define INGOT_CODEGEN_MACROS_H

#include "codegen/library/token.h"
#include "ir/embedded.h"
#include "ir/list.h"
#include "ir/table.h"
#include "ir/text.h"

typedef struct {
    const char *body;
    LIST(Token) parameters;
    bool takes_arguments;
    bool is_vocabulary;  /* has a lower-case name, and is expanded */
    bool is_conditional; /* defined under an #if that is left to the C compiler */
    bool expanding;
} Macro;

/* Whether every target has it, as those outside vector/ are. */
bool is_common_header(const EmbeddedFile *file);

/* The target's header, then the common ones, as one text without the vocabulary's definitions.
 * Fills `macros`, a table of Macro by name. NULL after reporting what is outside the subset. */
const char *preprocess_runtime(Context *context, const EmbeddedFile *files, const char *header,
                               Table *macros);

/* Gives the value of an #if's expression, or returns false if it cannot. */
bool evaluate_condition(const Table *macros, const char *expression, bool *value);

/* With `keep_lines`, what follows a macro stays on its line. */
void expand_vocabulary(const Table *macros, const char *text, bool keep_lines, Text *out);

#endif
