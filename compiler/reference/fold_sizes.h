/* Folds arithmetic on shapes that vary, as constants are folded: what a model computes from a Shape
 * is then known when compiling, as formulas. */
#ifndef INGOT_REFERENCE_FOLD_SIZES_H
#define INGOT_REFERENCE_FOLD_SIZES_H

#include "ir/graph.h"

/* The elements of the node's result, if it reads only constants and the results of Sizes nodes, and
 * each is a size. Otherwise NULL. */
const Size *fold_sizes(const Node *node);

#endif
