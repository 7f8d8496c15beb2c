/* Nodes and tensors whose sizes vary, and what they are in one call. */
#ifndef INGOT_IR_RANGED_H
#define INGOT_IR_RANGED_H

#include "ir/graph.h"

/* Whether an operand, a result or an attribute of a primitive, or of one in its subgraphs, does. */
bool node_varies(const Node *node);

/* Stand-ins with the sizes that these values of the variables give. They are in no use list. */
Tensor *tensor_at(Context *context, const Tensor *tensor, const int64_t *values);
Node *node_at(Context *context, const Node *node, const int64_t *values);

/* A Sizes node, which has passed but is in no list yet. `values` are in row-major order. */
Node *sizes_node(Graph *graph, Type type, const Shape *shape, const Size *values);

/* The elements of a tensor that a Sizes node makes, or NULL. */
const Size *tensor_sizes(const Tensor *tensor);

/* The position of the variable that the size is, or -1. */
int variable_position(const Sizes *sizes, Size size);

#endif
