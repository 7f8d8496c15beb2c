/* A package that brings what libtcc reads has it in the folder ingot-jit, beside the library. */
#ifndef INGOT_CODEGEN_JIT_FILES_H
#define INGOT_CODEGEN_JIT_FILES_H

#include "ir/context.h"

/* NULL if there is none, and libtcc is to read the system's files. */
const char *jit_folder(Context *context);

#endif
