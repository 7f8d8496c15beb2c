/* Visits a shape row by row, following each operand's strides. Axes that every operand crosses in
 * one stride are merged first, so rows are as long as they can be. */
#ifndef INGOT_REFERENCE_WALK_H
#define INGOT_REFERENCE_WALK_H

#include "ir/shape.h"

enum { WALK_OPERANDS = 4 };

/* The caller fills in `shape`, `strides` and `offsets`, and leaves the rest zero:
 *
 *     for (bool more = walk_start(&walk); more; more = walk_next(&walk))
 *         operand k has `length` elements, `steps[k]` apart, from `offsets[k]` */
typedef struct {
    Shape shape;
    int64_t strides[WALK_OPERANDS][MAX_RANK];
    int64_t offsets[WALK_OPERANDS];
    int64_t length, steps[WALK_OPERANDS];
    int64_t index[MAX_RANK];
} Walk;

bool walk_start(Walk *walk);
bool walk_next(Walk *walk);

#endif
