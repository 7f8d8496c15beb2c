/* Compiles C in memory with libtcc. */
#ifndef INGOT_CODEGEN_COMPILER_H
#define INGOT_CODEGEN_COMPILER_H

#include "codegen/engines/built_in.h"
#include "ir/graph.h"

typedef LIST(BuiltIn) SymbolList;

typedef struct {
    const char *source;
    bool header_free;   /* it uses support/native.h, and needs no file of the system */
    SymbolList symbols; /* what it may call, beyond the C library */
    NodeList calls;     /* the custom operators in it, for blame */
} Compile;

typedef struct TCCState Compiled;

/* The code lasts as long as the context. NULL after reporting. */
Compiled *compile_in_memory(Context *context, const Compile *compile);

void (*compiled_function(Compiled *compiled, const char *name))(void);

#endif
