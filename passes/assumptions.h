/* Leading dimensions that nobody pinned are taken as 1. If a node then fails, its error says so. */
#ifndef INGOT_PASSES_ASSUMPTIONS_H
#define INGOT_PASSES_ASSUMPTIONS_H

#include "passes/passes.h"

/* The inputs whose leading dimension is left open; ask before they are lowered. */
TensorList inputs_with_open_batch(const Compilation *compilation);

/* Adds the flag to the errors from `first` on, if the node depends on one of those inputs. */
void blame_open_batch(const TensorList *inputs, const Node *node, size_t first);

#endif
