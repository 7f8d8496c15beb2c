/* Files that the build puts in the binary, in order of path. */
#ifndef INGOT_IR_EMBEDDED_H
#define INGOT_IR_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path; /* from the project's root; NULL ends a table */
    const char *text; /* terminated */
    size_t size;
    const char *bytecode; /* of a Lua file */
    size_t bytecode_size;
} EmbeddedFile;

extern const EmbeddedFile embedded_rules[];
extern const EmbeddedFile embedded_runtime[];

#endif
