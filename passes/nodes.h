/* Builds primitives whose operands are known to suit them. */
#ifndef INGOT_PASSES_NODES_H
#define INGOT_PASSES_NODES_H

#include "ir/primitive.h"
#include "ir/view.h"

/* Where new nodes go, and whose sources they have. */
typedef struct {
    Graph *graph;
    Node *position;     /* they go before it, or last if it is NULL */
    const Node *origin; /* NULL for none */
} Place;

/* Gives a node of the place's graph its results, inserts it, and returns the first of them. */
Tensor *place_node(Place place, Node *node);

Tensor *place_cast(Place place, Tensor *x, Type type);
Tensor *place_view(Place place, Tensor *x, const View *view);

static inline bool is_view_or_reshape(const Node *node) {
    return node->primitive == PRIMITIVE_VIEW || node->primitive == PRIMITIVE_RESHAPE;
}

#endif
