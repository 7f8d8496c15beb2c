/* Shapes, and the one definition of broadcasting. */
#ifndef INGOT_IR_SHAPE_H
#define INGOT_IR_SHAPE_H

#include "ir/size.h"
#include "ir/type.h"

/* Above a model's own LIMIT_RANK, because lowering splits axes. */
enum { MAX_RANK = 12 };

/* Only a source graph has unknown ranks or dimensions. */
enum { UNKNOWN = -1 };

typedef struct {
    int rank;
    Size dims[MAX_RANK];
} Shape;

/* Whether all dimensions are numbers. */
bool shape_is_known(const Shape *shape);
bool shape_varies(const Shape *shape);

/* The most that each dimension can be, and what it is for these values of the variables. */
Shape shape_capacity(const Shape *shape);
Shape shape_at(const Shape *shape, const int64_t *values);

bool shape_equal(const Shape *a, const Shape *b);

/* Whether `shape` agrees with all that is known of `declared`. */
bool shape_allows(const Shape *declared, const Shape *shape);

/* Whether a tensor of this known shape is within LIMIT_TENSOR_BYTES. Check this before counting. */
bool shape_fits(const Shape *shape, Type type);

/* The same for a lowered tensor, whose shape may vary. */
bool shape_has_room(const Shape *shape, Type type);

/* The number of elements: at most, and in a call. */
int64_t shape_count(const Shape *shape);
Size shape_size(const Shape *shape);

/* The product of the dimensions from `first` up to but without `end`, likewise. */
int64_t shape_span(const Shape *shape, int first, int end);
Size shape_span_size(const Shape *shape, int first, int end);

/* Row-major strides in elements. */
void shape_strides(const Shape *shape, int64_t *strides);

/* NumPy's rule. `result` may be `a`. */
bool shape_broadcast(const Shape *a, const Shape *b, Shape *result);

/* Strides, one per axis of `result`, that read a dense `operand` broadcast to it. */
void shape_broadcast_strides(const Shape *operand, const Shape *result, int64_t *strides);

/* "[1 3 ? ?]" */
const char *shape_text(Context *context, const Shape *shape);

/* Drops the axes of size 1, and joins those that each of `count` lists of strides crosses as one.
 */
void shape_coalesce(Shape *shape, int64_t *const *strides, size_t count);

#endif
