/* A target's runtime as a set of definitions, of which an emitted file gets those that it uses.
 * docs/generated-code.md gives the conventions that runtime/ follows for this. */
#ifndef INGOT_CODEGEN_LIBRARY_H
#define INGOT_CODEGEN_LIBRARY_H

#include "ir/list.h"
#include "ir/text.h"

typedef struct Library Library;

/* With `built_in`, kernels are declared and not defined, and no header is included. */
Library *library_load(Context *context, const char *header, bool built_in);

bool library_has(const Library *library, const char *name);

/* Expands the vocabulary in `code`, in `context`, and notes every definition that the result needs.
 */
const char *library_use(Library *library, Context *context, const char *code);

typedef struct {
    const char *parameter_type; /* what the first argument points to; NULL if there is no kernel */
    StringList names;           /* of all the arguments */
} KernelSignature;

/* The kernel is looked for in `source` if that is not NULL. */
KernelSignature library_signature(const Library *library, const char *kernel, const char *source);

/* All that the code needs, in the runtime's order. This comes last, and once. */
void library_print(Library *library, Text *out);

#endif
