/* OUT_main.c: a program that checks the emitted model against test vectors, and times it. */
#ifndef INGOT_CODEGEN_FIRST_RUN_H
#define INGOT_CODEGEN_FIRST_RUN_H

#include "codegen/codegen.h"

/* The leading `count` elements of one of the run function's buffers, with sub-byte types packed. */
typedef struct {
    const void *data;
    size_t count;
    double relative, absolute; /* an output's tolerance */
} TestVector;

typedef struct {
    const char *stem; /* of the model's files, without a folder */
    size_t calls;
    const TestVector *vectors; /* call by call: each input, then each output */
} FirstRun;

/* False after reporting. */
bool emit_first_run(const Unit *unit, const FirstRun *run, FILE *file);

#endif
