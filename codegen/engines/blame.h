/* Finds who is to blame when a C compiler refuses the generated code. */
#ifndef INGOT_CODEGEN_BLAME_H
#define INGOT_CODEGEN_BLAME_H

#include "ir/plan.h"

/* Reports what a C compiler printed. A message about a custom operator blames its Lua file. */
void report_compiler(Context *context, const char *compiler, const char *messages, NodeList calls);

NodeList custom_calls(Context *context, const Plan *plan);

#endif
