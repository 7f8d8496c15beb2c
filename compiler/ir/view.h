/* The algebra of strided views over dense data. */
#ifndef INGOT_IR_VIEW_H
#define INGOT_IR_VIEW_H

#include "ir/graph.h"

/* Element `i` of the view is element `offset + sum(i[axis] * strides[axis])` of the data. */
typedef struct {
    Shape shape;
    Size strides[MAX_RANK];
    Size offset;
} View;

View view_dense(const Shape *shape);

/* Of a View node. */
View node_view(const Node *node);
void node_set_view(Node *node, const View *view);

/* With the last axis second, which shows channels-last data as channels-first. */
View view_channels_first(const View *last);

/* The same elements in the same order on the fewest axes. */
View view_coalesce(const View *view);

/* Whether it reads consecutive elements in order, from any offset. */
bool view_is_contiguous(const View *view);

/* One view that reads what `outer` would read from a dense copy of `inner`, if there is one. An
 * axis of `outer` may come out split in several, so the result can need a Reshape. */
bool view_compose(const View *outer, const View *inner, View *result);

/* The axes of `shape`, a reshaping of the view, from the slowest in memory to the fastest. False if
 * that is their order already, or if the reshaping mixes axes so that there is none. */
bool view_memory_order(const View *view, const Shape *shape, int *order);

/* The model's own tensor whose values a lowered one holds, with the view of the lowered data that
 * shows them in the model's layout. NULL if there is none. Under --precision it may be wider. */
const Tensor *source_view(const Tensor *tensor, View *view);

/* Copies between the elements that the view reads and a dense buffer. */
void view_gather(const View *view, size_t element_bytes, const void *viewed, void *dense);
void view_scatter(const View *view, size_t element_bytes, const void *dense, void *viewed);

#endif
