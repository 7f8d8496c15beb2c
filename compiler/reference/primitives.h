/* One function for each primitive. Each trusts a node that primitive_infer has passed. */
#ifndef INGOT_REFERENCE_PRIMITIVES_H
#define INGOT_REFERENCE_PRIMITIVES_H

#include "reference/evaluate.h"

/* A node with its buffers. */
typedef struct {
    const Evaluator *evaluator;
    const Node *node;
    const void *const *inputs;
    void *const *outputs;
    Context *scratch; /* made by task_allocate; ends with the task */
    Context *parent;
    int64_t *steps; /* that Loops have taken so far */
} Task;

static inline Context *task_scratch(Task *task) {
    if (!task->scratch)
        task->scratch = context_create_child(task->parent);
    return task->scratch;
}

static inline void *task_allocate(Task *task, int64_t count, size_t size) {
    return allocate(task_scratch(task), (size_t)count, size);
}

static inline const Tensor *task_input(const Task *task, size_t index) {
    return node_input(task->node, index);
}

static inline const Tensor *task_output(const Task *task) {
    return task->node->outputs.items[0];
}

/* The lines along one axis, with the shape as [outer, length, inner]. */
typedef struct {
    int64_t outer, length, inner;
} Lines;

static inline Lines lines_along(const Shape *shape, int64_t axis) {
    return (Lines){shape_span(shape, 0, (int)axis), shape->dims[axis],
                   shape_span(shape, (int)axis + 1, shape->rank)};
}

/* memcpy between byte offsets of buffers that may be NULL if empty. */
void move_bytes(void *to, size_t to_offset, const void *from, size_t from_offset, size_t size);

typedef Evaluation Procedure(Task *task);
Procedure evaluate_view, evaluate_reshape, evaluate_pad, evaluate_concat, evaluate_gather,
    evaluate_scatter;
Procedure evaluate_map, evaluate_reduce, evaluate_prefix, evaluate_sort;
Procedure evaluate_matmul, evaluate_conv, evaluate_pool;
Procedure evaluate_call;

#endif
