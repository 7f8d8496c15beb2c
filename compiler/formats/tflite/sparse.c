/* Expands a sparse tensor. Its format is a tree with one level for each axis and then one for each
 * axis of a block; a level is dense, or lists the coordinates that are present (CSR). */
#include <string.h>

#include "formats/tflite/importer.h"
#include "ir/limits.h"

enum { SPARSITY_ORDER, SPARSITY_BLOCK_MAP, SPARSITY_LEVELS };
enum { LEVEL_FORMAT, LEVEL_DENSE_SIZE, LEVEL_SEGMENTS, LEVEL_COORDINATES = 4 };
enum { FORMAT_DENSE, FORMAT_CSR };
enum { MAX_LEVELS = 2 * LIMIT_RANK };

typedef struct {
    bool sparse;
    uint64_t size, stride;
    FlatVector segments, coordinates;
} Level;

typedef struct {
    Level levels[MAX_LEVELS];
    size_t level_count, element_bytes;
    uint64_t steps_left;
    FlatVector values;
    uint8_t *dense;
} Expansion;

/* A union of vectors: its type, then its table. False if the type is none of the schema's. */
static bool read_indices(FlatTable level, int field, FlatVector *indices) {
    static const size_t widths[] = {0, 4, 2, 1};
    size_t type = (size_t)flat_integer(level, field, 1, 0);
    if (type == 0 || type >= COUNT_OF(widths))
        return false;
    *indices = flat_vector(flat_table(level, field + 1), 0, widths[type]);
    return true;
}

static bool read_level(FlatTable table, Level *level) {
    int64_t format = flat_integer(table, LEVEL_FORMAT, 1, 0);
    level->size = (uint32_t)flat_integer(table, LEVEL_DENSE_SIZE, 4, 0);
    level->sparse = format == FORMAT_CSR;
    return format == FORMAT_DENSE ||
           (level->sparse && read_indices(table, LEVEL_SEGMENTS, &level->segments) &&
            read_indices(table, LEVEL_COORDINATES, &level->coordinates));
}

static uint64_t index_item(FlatVector vector, uint64_t index) {
    return (uint64_t)flat_integer_item(vector, index) & (UINT32_MAX >> (32 - 8 * vector.width));
}

/* Sizes and strides for the tensor's axes, counted in blocks, and then for a block's. */
static bool split_into_blocks(const Shape *shape, FlatVector block_map, Level *axes) {
    int64_t strides[MAX_RANK];
    shape_strides(shape, strides);
    for (int axis = 0; axis < shape->rank; axis++) {
        axes[axis].size = (uint64_t)shape->dims[axis];
        axes[axis].stride = (uint64_t)strides[axis];
    }
    for (size_t i = 0; i < block_map.count; i++) {
        Level *inner = &axes[(size_t)shape->rank + i];
        int64_t axis = flat_integer_item(block_map, i);
        if (axis < 0 || axis >= shape->rank || inner->size == 0 ||
            axes[axis].size % inner->size != 0)
            return false;
        inner->stride = axes[axis].stride;
        axes[axis].size /= inner->size;
        axes[axis].stride *= inner->size;
    }
    return true;
}

static bool read_levels(const Shape *shape, FlatTable sparsity, Expansion *expansion) {
    FlatVector order = flat_vector(sparsity, SPARSITY_ORDER, 4);
    FlatVector block_map = flat_vector(sparsity, SPARSITY_BLOCK_MAP, 4);
    FlatVector levels = flat_tables(sparsity, SPARSITY_LEVELS);
    size_t count = expansion->level_count = order.count;
    if (count > MAX_LEVELS || levels.count != count ||
        count != (size_t)shape->rank + block_map.count)
        return false;
    Level axes[MAX_LEVELS] = {0};
    bool seen[MAX_LEVELS] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t axis = (size_t)flat_integer_item(order, i);
        if (axis >= count || seen[axis] || !read_level(flat_table_item(levels, i), &axes[axis]))
            return false;
        seen[axis] = true;
    }
    if (!split_into_blocks(shape, block_map, axes))
        return false;
    for (size_t i = 0; i < count; i++)
        expansion->levels[i] = axes[flat_integer_item(order, i)];
    return true;
}

/* `entry` numbers the entries of the level above, and at the leaves the stored values. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_LEVELS deep
static bool expand(Expansion *expansion, size_t depth, uint64_t entry, uint64_t position) {
    if (expansion->steps_left-- == 0)
        return false;
    if (depth == expansion->level_count) {
        size_t width = expansion->element_bytes;
        if (entry >= expansion->values.count / width)
            return false;
        memcpy(expansion->dense + position * width, flat_bytes(expansion->values) + entry * width,
               width);
        return true;
    }
    const Level *level = &expansion->levels[depth];
    uint64_t first = level->sparse ? index_item(level->segments, entry) : entry * level->size;
    uint64_t end = level->sparse ? index_item(level->segments, entry + 1) : first + level->size;
    for (uint64_t i = first; i < end; i++) {
        uint64_t coordinate = level->sparse ? index_item(level->coordinates, i) : i - first;
        if (coordinate >= level->size ||
            !expand(expansion, depth + 1, i, position + coordinate * level->stride))
            return false;
    }
    return true;
}

const void *tflite_densify(Importer *importer, const Tensor *tensor, FlatTable sparsity,
                           FlatVector values) {
    if (!tflite_spend(importer, tensor_bytes(tensor)))
        return NULL;
    Expansion expansion = {
        .element_bytes = type_bytes(tensor->type),
        .steps_left = (tensor_count(tensor) + 1) * (MAX_LEVELS + 1),
        .values = values,
        .dense = allocate(importer->context, tensor_count(tensor), type_bytes(tensor->type)),
    };
    if (tensor->type != TYPE_BOOL && type_info(tensor->type)->bits >= 8 &&
        read_levels(&tensor->shape, sparsity, &expansion) && expand(&expansion, 0, 0, 0))
        return expansion.dense;
    tflite_refuse(importer, "the sparse indices of tensor \"%s\" do not fit its shape and data",
                  tensor->name);
    return NULL;
}
