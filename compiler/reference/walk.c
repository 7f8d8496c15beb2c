#include "reference/walk.h"

bool walk_start(Walk *walk) {
    if (shape_count(&walk->shape) == 0)
        return false;
    int64_t(*all)[MAX_RANK] = walk->strides;
    shape_coalesce(&walk->shape, (int64_t *[WALK_OPERANDS]){all[0], all[1], all[2], all[3]},
                   WALK_OPERANDS);
    const int rank = walk->shape.rank;
    walk->length = rank ? walk->shape.dims[rank - 1] : 1;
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
