/* Constant folding, within a budget, so that a small model cannot cost unbounded time or memory. */
#ifndef INGOT_REFERENCE_FOLD_H
#define INGOT_REFERENCE_FOLD_H

#include "ir/graph.h"
#include "ir/table.h"

/* Starts as `{.context = context}`. */
typedef struct {
    Context *context;
    bool unlimited; /* while kernels pack their weights, which they cannot do at run time */
    double work, growth;
    size_t granted_bytes; /* the model's own constants, in proportion to which more is allowed */
    TensorList large;     /* results whose memory can be given back */
    Table storage;        /* their data, to the count of tensors that share it */
    size_t fresh_bytes;
} Folder;

/* The constants that the node's outputs equal, or NULL: an input is not constant, the node says
 * `fold = false`, the budget is spent, or evaluating it fails. The node is left as it is. */
Tensor **fold_node(Folder *folder, const Node *node);

/* The same bytes as a constant of another type and shape. */
Tensor *fold_reinterpreted(Folder *folder, Graph *graph, const Tensor *original, Type type,
                           const Shape *shape);

/* Gives back the memory of large folded constants that no node uses, leaving their data NULL. */
void release_unused_constants(Folder *folder);

#endif
