/* An emitted file shares its upper-case names with the platform's headers and build flags, so those
 * of the runtime get a prefix on their way into it. */
#ifndef INGOT_CODEGEN_PREFIX_H
#define INGOT_CODEGEN_PREFIX_H

#include "codegen/library/token.h"
#include "ir/table.h"
#include "ir/text.h"

/* The name as the runtime spells it. */
Token without_prefix(Token name);

/* `owned` holds the names to change. Lines that are aligned after a bracket stay so. */
const char *with_prefixes(Context *context, const Table *owned, const char *code);

#endif
