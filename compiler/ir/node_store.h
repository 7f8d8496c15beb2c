/* The memory of a model's nodes. They lie in slabs; a dead one's place goes to a new one, and a
 * slab of only dead ones goes back to the system. */
#ifndef INGOT_IR_NODE_STORE_H
#define INGOT_IR_NODE_STORE_H

#include "ir/graph.h"

Node *blank_node(Model *model);

/* Takes back the removed primitives, but for those that `is_held`. Their results stay, in no graph
 * and with no producer. Only between passes, which keep pointers to such nodes. */
void reclaim_nodes(Graph *graph, bool (*is_held)(void *holder, const Node *node), void *holder);

#endif
