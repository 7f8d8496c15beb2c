/* What the importers do alike when they declare a tensor. */
#ifndef INGOT_FORMATS_DECLARING_H
#define INGOT_FORMATS_DECLARING_H

#include "ir/graph.h"
#include "ir/limits.h"
#include "ir/table.h"

enum { LONGEST_STEM = LIMIT_NAME_BYTES - 32 }; /* of a name: leaves room for a suffix */

/* The names that are in use. Starts as `Names names = {.context = context}`. */
typedef struct {
    Context *context;
    Table taken;
    size_t next_number;
} Names;

/* False if the name is taken, NULL, empty or too long. */
bool take_name(Names *names, const char *name);

/* Takes `wanted` if it is free, and otherwise a numbered form of it. It may be NULL. */
const char *claim_name(Names *names, const char *wanted);

/* A result whose name is claimed. */
Tensor *claim_tensor(Names *names, Graph *graph, const char *wanted, Location location);

void name_dimension(Context *context, Tensor *tensor, int axis, const char *symbol);

/* For formats without symbols: an open first dimension is "N". */
void name_batch_dimension(Context *context, Tensor *input);

/* For formats that do not tell weights from other constants: adds it as one or the other. */
void add_stored_tensor(Graph *graph, Tensor *tensor);

#endif
