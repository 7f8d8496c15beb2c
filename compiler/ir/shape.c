#include "ir/shape.h"

#include <string.h>

#include "ir/limits.h"
#include "ir/text.h"

bool shape_is_known(const Shape *shape) {
    for (int axis = 0; axis < shape->rank; axis++)
        if (shape->dims[axis] < 0)
            return false;
    return shape->rank >= 0;
}

bool shape_varies(const Shape *shape) {
    for (int axis = 0; axis < shape->rank; axis++)
        if (size_varies(shape->dims[axis]))
            return true;
    return false;
}

Shape shape_capacity(const Shape *shape) {
    Shape most = *shape;
    for (int axis = 0; axis < shape->rank; axis++)
        most.dims[axis] = size_high(shape->dims[axis]);
    return most;
}

Shape shape_at(const Shape *shape, const int64_t *values) {
    Shape real = *shape;
    for (int axis = 0; axis < shape->rank; axis++)
        real.dims[axis] = size_max(size_value(shape->dims[axis], values), 0);
    return real;
}

bool shape_equal(const Shape *a, const Shape *b) {
    return a->rank == b->rank &&
           (a->rank <= 0 || memcmp(a->dims, b->dims, (size_t)a->rank * sizeof *a->dims) == 0);
}

bool shape_allows(const Shape *declared, const Shape *shape) {
    bool fits = declared->rank < 0 || declared->rank == shape->rank;
    for (int axis = 0; fits && axis < declared->rank; axis++)
        fits = declared->dims[axis] < 0 || declared->dims[axis] == shape->dims[axis] ||
               size_varies(shape->dims[axis]);
    return fits;
}

bool shape_fits(const Shape *shape, Type type) {
    /* Zeros are skipped, so that the strides of an empty tensor cannot overflow either. */
    int64_t bytes = (int64_t)type_bytes(type);
    for (int axis = 0; axis < shape->rank; axis++) {
        int64_t size = shape->dims[axis];
        if (size < 0 || (size && __builtin_mul_overflow(bytes, size, &bytes)))
            return false;
    }
    return bytes <= LIMIT_TENSOR_BYTES;
}

bool shape_has_room(const Shape *shape, Type type) {
    const Shape most = shape_capacity(shape);
    return shape_fits(&most, type);
}

Size shape_span_size(const Shape *shape, int first, int end) {
    Size count = 1;
    for (int axis = first; axis < end; axis++)
        count = size_multiply(count, shape->dims[axis]);
    return count;
}

Size shape_size(const Shape *shape) {
    return shape_span_size(shape, 0, shape->rank);
}

int64_t shape_span(const Shape *shape, int first, int end) {
    int64_t count = 1;
    for (int axis = first; axis < end; axis++)
        count *= size_high(shape->dims[axis]);
    return count;
}

int64_t shape_count(const Shape *shape) {
    return shape_span(shape, 0, shape->rank);
}

void shape_strides(const Shape *shape, int64_t *strides) {
    int64_t stride = 1;
    for (int axis = shape->rank - 1; axis >= 0; axis--) {
        strides[axis] = stride;
        stride = size_multiply(stride, shape->dims[axis]);
    }
}

static int64_t dimension_from_end(const Shape *shape, int distance) {
    return distance <= shape->rank ? shape->dims[shape->rank - distance] : 1;
}

bool shape_broadcast(const Shape *a, const Shape *b, Shape *result) {
    Shape both = {.rank = a->rank > b->rank ? a->rank : b->rank};
    for (int distance = 1; distance <= both.rank; distance++) {
        int64_t left = dimension_from_end(a, distance), right = dimension_from_end(b, distance);
        if (left != right && left != 1 && right != 1)
            return false;
        both.dims[both.rank - distance] = left == 1 ? right : left;
    }
    *result = both;
    return true;
}

void shape_broadcast_strides(const Shape *operand, const Shape *result, int64_t *strides) {
    int64_t stride = 1;
    for (int distance = 1; distance <= result->rank; distance++) {
        int64_t size = dimension_from_end(operand, distance);
        strides[result->rank - distance] = size == 1 ? 0 : stride;
        stride = size_multiply(stride, size);
    }
}

const char *shape_text(Context *context, const Shape *shape) {
    if (shape->rank < 0)
        return "[...]";
    Text text = {.context = context};
    text_print(&text, "[");
    for (int axis = 0; axis < shape->rank; axis++) {
        const char *space = axis ? " " : "";
        if (shape->dims[axis] == UNKNOWN)
            text_print(&text, "%s?", space);
        else
            text_print(&text, "%s%s", space, size_text(context, shape->dims[axis]));
    }
    text_print(&text, "]");
    return text_string(&text);
}

void shape_coalesce(Shape *shape, int64_t *const *strides, size_t count) {
    int rank = 0;
    for (int axis = 0; axis < shape->rank; axis++) {
        int64_t size = shape->dims[axis];
        if (size == 1)
            continue;
        bool continues = rank > 0;
        for (size_t k = 0; k < count && continues; k++)
            continues = strides[k][rank - 1] == size_multiply(strides[k][axis], size);
        if (continues)
            size = size_multiply(size, shape->dims[--rank]);
        for (size_t k = 0; k < count; k++)
            strides[k][rank] = strides[k][axis];
        shape->dims[rank++] = size;
    }
    shape->rank = rank;
}
