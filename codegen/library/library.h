/* A target's runtime as a set of definitions, of which an emitted file gets those that it uses.
 * docs/kernels.md gives the conventions that runtime/ follows for this. */
#ifndef INGOT_CODEGEN_LIBRARY_H
#define INGOT_CODEGEN_LIBRARY_H

#include "ir/list.h"
#include "ir/text.h"

typedef struct Library Library;

/* With `built_in`, kernels are declared and not defined, and no header is included. NULL after
 * reporting, which the build rules out: it loads every target. */
Library *library_load(Context *context, const char *header, bool built_in);

bool library_has(const Library *library, const char *name);
bool library_meets(const Library *library, const char *condition);

/* The lines of comment above a definition, which must exist. */
const char *library_comment(const Library *library, const char *name);

/* Expands the vocabulary in `code` and prefixes the runtime's upper-case names, in `context`. Notes
 * every definition that the result needs. */
const char *library_use(Library *library, Context *context, const char *code);

/* All that the code needs, in the runtime's order. This comes last, and once. */
void library_print(Library *library, Text *out);

#endif
