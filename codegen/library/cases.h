/* Which cases of the runtime's switches an emitted file needs. */
#ifndef INGOT_CODEGEN_CASES_H
#define INGOT_CODEGEN_CASES_H

#include "ir/table.h"
#include "ir/text.h"

/* Notes the upper-case names of the runtime, or of the model's own code, other than in labels. */
void note_mentions(Context *context, Table *mentions, const char *text, bool is_model);

const char *without_dead_cases(Context *context, const Table *mentions, const char *code);

#endif
