#include "codegen/blocks.h"

#include "codegen/vectors.h"

enum { SHORTEST_RUN = 16, LONGEST_UNROLLED = 4 };

static bool is_run(int64_t stride) {
    return stride == 0 || stride == 1;
}

/* Whether the access is dense or still along the axis, once the unrolled one is counted in. */
static bool suits(const Nest *nest, const Access *access, int axis, int unrolled) {
    if (is_run(access->strides[axis]))
        return true;
    return unrolled >= 0 && access->strides[axis] == nest->shape.dims[unrolled] &&
           (access->strides[unrolled] == 1 || access->strides[unrolled] == -1);
}

static bool all_suit(const Nest *nest, int axis, int unrolled) {
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        if (!value->operation && !suits(nest, &value->load, axis, unrolled))
            return false;
    }
    return size_high(nest->shape.dims[axis]) >= SHORTEST_RUN &&
           suits(nest, &nest->store, axis, unrolled);
}

static Blocks along(const Emitter *emitter, const Nest *nest, int axis) {
    const int64_t bytes_in_vector = 4 * (int64_t)emitter->unit->target->lanes;
    const bool is_long = size_high(nest->shape.dims[axis]) >= bytes_in_vector;
    return (Blocks){axis, is_long ? bytes_in_vector : SHORTEST_RUN, -1, -1};
}

/* Weaves a few planes together, or parts them. */
static Blocks interleaving(const Emitter *emitter, const Nest *nest) {
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--)
        for (int few = 0; few < nest->shape.rank; few++) {
            const Size size = nest->shape.dims[few];
            if (!size_varies(size) && size <= LONGEST_UNROLLED && all_suit(nest, axis, few) &&
                !all_suit(nest, axis, -1)) {
                Blocks blocks = along(emitter, nest, axis);
                blocks.unrolled = few;
                return blocks;
            }
        }
    return NO_BLOCKS;
}

static int transposed_axis(const Nest *nest) {
    const int last = nest->shape.rank - 1;
    if (nest->values.count > 1 || type_bytes(nest_type(nest)) > 2 ||
        nest->store.strides[last] != 1 || is_run(nest->values.items[0].load.strides[last]) ||
        size_high(nest->shape.dims[last]) < SHORTEST_RUN)
        return -1;
    for (int axis = 0; axis < last; axis++)
        if (nest->values.items[0].load.strides[axis] == 1 &&
            size_high(nest->shape.dims[axis]) >= SHORTEST_RUN)
            return axis;
    return -1;
}

/* A block of bytes is one vector, whose total would wait for itself at each step. */
static Blocks across(const Emitter *emitter, const Nest *nest, int kept) {
    Blocks blocks = along(emitter, nest, kept);
    if (type_bytes(nest_type(nest)) == 1 && size_high(nest->shape.dims[kept]) >= 2 * blocks.length)
        blocks.length *= 2;
    return blocks;
}

/* Along a reduced axis the lanes are folded after each block, so blocks are as long as can be. */
static Blocks reducing(const Emitter *emitter, const Nest *nest) {
    int kept = -1, reduced = -1;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        *(nest->reduced[axis] ? &reduced : &kept) = axis;
    if (reduced < 0)
        return NO_BLOCKS;
    if (!all_suit(nest, reduced, -1))
        return kept >= 0 && all_suit(nest, kept, -1) ? across(emitter, nest, kept) : NO_BLOCKS;
    Blocks blocks = along(emitter, nest, reduced);
    const Size size = nest->shape.dims[reduced];
    if (finds_index(nest) || type_is_float(nest_type(nest)))
        return NO_BLOCKS;
    if (size_varies(size))
        return blocks;
    while (blocks.length > SHORTEST_RUN && size % blocks.length > size / 32)
        blocks.length /= 2;
    blocks.length *= size / blocks.length;
    return blocks.length == size ? NO_BLOCKS : blocks;
}

Blocks choose_blocks(const Emitter *emitter, const Nest *nest, bool is_dealt) {
    if (emitter->unit->target->flash || emitter->dialect == DIALECT_NATIVE ||
        shape_count(&nest->shape) == 0)
        return NO_BLOCKS;
    if (nest->reduction)
        return reducing(emitter, nest);
    const int last = nest->shape.rank - 1;
    if (!all_suit(nest, last, -1)) {
        Blocks blocks = interleaving(emitter, nest);
        blocks.transposed = blocks.axis < 0 ? transposed_axis(nest) : -1;
        return blocks;
    }
    const Blocks blocks = along(emitter, nest, last);
    const Size size = nest->shape.dims[last];
    return size_varies(size) || size % blocks.length != 0 || (is_dealt && last == 0) ? blocks
                                                                                     : NO_BLOCKS;
}
