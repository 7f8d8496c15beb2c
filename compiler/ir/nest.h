/* A loop nest: scalar operations on strided loads over one index space, stored or reduced. It is
 * what a Map, View, Reduce or unnamed Fused node means to the planner and to codegen. */
#ifndef INGOT_IR_NEST_H
#define INGOT_IR_NEST_H

#include "ir/scalar.h"
#include "ir/view.h"

/* Index `i` of the nest touches element `offset + sum(i[axis] * strides[axis])`. */
typedef struct {
    const Tensor *tensor;
    Size offset;
    Size strides[MAX_RANK];
} Access;

typedef struct {
    Type type;
    const ScalarOperation *operation; /* NULL for a load */
    size_t operands[3];               /* earlier values */
    Access load;
} NestValue;

typedef struct {
    Shape shape;
    LIST(NestValue) values; /* the last is the result */
    const char *reduction;  /* a Reduce's operation, or NULL */
    bool reduced[MAX_RANK];
    Access store;
} Nest;

bool node_is_nest(const Node *node);
Nest node_nest(Context *context, const Node *node);

/* The type of its result, before any reduction. */
static inline Type nest_type(const Nest *nest) {
    return nest->values.items[nest->values.count - 1].type;
}

Access view_access(const Tensor *tensor, const View *view);
bool access_equal(const Access *a, const Access *b, const Shape *shape);

/* Makes the access right for a tensor whose rows are `row_stride` elements apart. False if an axis
 * of the nest runs across the end of a row. */
bool access_spread_rows(Access *access, const Shape *shape, int64_t row_stride);

/* Drops axes of size 1 and joins neighbours that every access walks as one. Leaves at least one. */
void nest_coalesce(Context *context, Nest *nest);

#endif
