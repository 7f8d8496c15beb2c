/* Gives every tensor of a graph and its subgraphs a name of its own, for printing. */
#ifndef INGOT_FORMATS_XML_NAMING_H
#define INGOT_FORMATS_XML_NAMING_H

#include "formats/declaring.h"

typedef struct {
    Names used;
    const char **names;    /* by tensor id */
    TensorList undeclared; /* constants that are used, but that no graph lists */
} Naming;

/* The model's inputs and outputs have first claim to their names. */
Naming name_tensors(const Graph *graph);

#endif
