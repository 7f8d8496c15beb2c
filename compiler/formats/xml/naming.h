/* Gives every tensor of a graph and its subgraphs a name of its own, for printing. */
#ifndef INGOT_FORMATS_XML_NAMING_H
#define INGOT_FORMATS_XML_NAMING_H

#include "ir/graph.h"
#include "ir/table.h"

typedef struct {
    Context *context;
    const char **names; /* by tensor id */
    Table taken;
    size_t next_number;
    TensorList undeclared; /* constants that are used, but that no graph lists */
} Naming;

/* The model's inputs and outputs have first claim to their names. */
Naming name_tensors(const Graph *graph);

/* Takes `wanted` if it is free, and otherwise a numbered form of it. It may be NULL. */
const char *claim_name(Naming *naming, const char *wanted);

#endif
