/* What the two halves of printing a loop nest share: loops.c opens the loops, and statements.c
 * fills the innermost. */
#ifndef INGOT_CODEGEN_NEST_PRINTER_H
#define INGOT_CODEGEN_NEST_PRINTER_H

#include "codegen/blocks.h"
#include "codegen/vectors.h"

/* Where the code being printed is along one axis: at `counter + start + u * spacing`. */
typedef struct {
    const char *counter; /* NULL outside a loop */
    Size start;
    int64_t spacing; /* 0 unless the loop over `u` is open, and runs along this axis */
    Size filled;     /* how many elements one step covers; if that varies, less than a step */
} Position;

typedef struct {
    Function *function;
    Context *context;
    Code *code;
    Nest nest;
    Vectors vectors;
    Blocks blocks;
    int lanes;
    int order[MAX_RANK]; /* the axes, outermost first */
    int kept;            /* how many of them are not reduced */
    bool copies_rows;    /* the last axis is one memcpy */
    bool is_shared;      /* each part takes a stretch of the outermost axis */
    Position at[MAX_RANK];
} NestPrinter;

void print_nest_body(NestPrinter *printer);

/* What comes before and after the loops over reduced axes. */
void print_totals_start(NestPrinter *printer);
void print_totals_end(NestPrinter *printer);

#endif
