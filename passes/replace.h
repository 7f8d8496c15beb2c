/* Puts new results in the place of a node's. */
#ifndef INGOT_PASSES_REPLACE_H
#define INGOT_PASSES_REPLACE_H

#include "passes/passes.h"
#include "script/records.h"

/* NULL if `outputs` can stand for the node's used outputs; otherwise how they differ. */
const char *replacement_mismatch(const Node *node, TensorList outputs);

/* Moves the uses over, and removes the node and all that only it needed. */
void replace_node(Compilation *compilation, Node *node, Tensor *const *outputs);

/* Gives a tensor's uses, name, source and quantisation to a new one with the same values. */
void succeed_tensor(Tensor *old, Tensor *heir);

/* Replaces the node with constants if it can be folded. */
bool fold_in_place(Compilation *compilation, Node *node);

/* Replaces the node with its body. Returns the first node in its place, or the one after it. */
Node *inline_composite(Compilation *compilation, Node *node);

/* Adds the reasons for which kernels passed over `node`. */
void inherit_refusals(Node *heir, const Node *node);

/* The first of those just before `position` with an id from `first_id` on, else `position`. */
Node *first_built(Node *position, size_t first_id);

/* Removes those of the same nodes that nothing uses. */
void remove_unused_built(Node *position, size_t first_id);

/* The node itself, or the nearest after or before it that has not been removed. */
Node *live_from(Node *node);
Node *live_back_from(Node *node);

/* Reports a rewrite's mistake: at its line if it is a user's, and otherwise at the node. */
bool report_rewrite(const Rewrite *rewrite, const Node *node, const char *text);

/* Notes a firing, under --trace-rewrites. */
void trace_rewrite(const Compilation *compilation, const Rewrite *rewrite, const Node *node);

#endif
