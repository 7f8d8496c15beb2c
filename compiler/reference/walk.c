#include "reference/walk.h"

static bool continues(const Walk *walk, int outer, int inner) {
    for (int k = 0; k < WALK_OPERANDS; k++)
        if (walk->strides[k][outer] != walk->strides[k][inner] * walk->shape.dims[inner])
            return false;
    return true;
}

bool walk_start(Walk *walk) {
    if (shape_count(&walk->shape) == 0)
        return false;
    int64_t *dims = walk->shape.dims;
    int rank = 0;
    for (int axis = 0; axis < walk->shape.rank; axis++) {
        if (dims[axis] == 1)
            continue;
        if (rank > 0 && continues(walk, rank - 1, axis))
            dims[rank - 1] *= dims[axis];
        else
            dims[rank++] = dims[axis];
        for (int k = 0; k < WALK_OPERANDS; k++)
            walk->strides[k][rank - 1] = walk->strides[k][axis];
    }
    walk->shape.rank = rank;
    walk->length = rank ? dims[rank - 1] : 1;
    for (int k = 0; k < WALK_OPERANDS; k++)
        walk->steps[k] = rank ? walk->strides[k][rank - 1] : 0;
    return true;
}

bool walk_next(Walk *walk) {
    for (int axis = walk->shape.rank - 2; axis >= 0; axis--) {
        bool within = ++walk->index[axis] < walk->shape.dims[axis];
        int64_t move = within ? 1 : 1 - walk->shape.dims[axis];
        for (int k = 0; k < WALK_OPERANDS; k++)
            walk->offsets[k] += move * walk->strides[k][axis];
        if (within)
            return true;
        walk->index[axis] = 0;
    }
    return false;
}
