/* Checks and converts tensor data on its way in or out. */
#include "formats/tensors/elements.h"

#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/limits.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "ingot reads weights in place, and so needs a little-endian host"
#endif

const char *shape_from_file(const int64_t *dims, size_t rank, Type type, Shape *shape) {
    if (rank > LIMIT_RANK)
        return "has a rank above the limit of 8";
    *shape = (Shape){.rank = (int)rank};
    for (size_t axis = 0; axis < rank; axis++) {
        if (dims[axis] < 0)
            return "has a negative dimension";
        shape->dims[axis] = dims[axis];
    }
    return shape_fits(shape, type) ? NULL : "is larger than the limit of 2 GiB";
}

const void *elements_from_file(Context *context, Type type, const uint8_t *bytes, size_t count) {
    size_t width = type_bytes(type);
    if (count == 0)
        return allocate(context, 1, width);
    if (type == TYPE_BOOL) {
        uint8_t *truths = allocate(context, count, 1);
        for (size_t index = 0; index < count; index++)
            truths[index] = bytes[index] != 0;
        return truths;
    }
    if (type_info(type)->bits >= 8 && (uintptr_t)bytes % width == 0)
        return bytes;
    void *elements = allocate(context, count, width);
    elements_unpack(type, bytes, count, elements);
    return elements;
}

bool element_store(Type type, void *data, size_t index, double value) {
    element_set_real(type, data, index, value);
    double stored = element_real(type, data, index);
    if (stored == value || (isnan(stored) && isnan(value)))
        return type_is_float(type) || value < (type == TYPE_UINT64 ? 0x1p64 : 0x1p63);
    if (!type_is_float(type) || !isfinite(stored) || !isfinite(value))
        return false;
    /* A type without infinities saturates, which moves a value further than rounding could. */
    return fabs(value) <= 1 || fabs(value) <= fabs(stored) * (type_bytes(type) == 1 ? 1.25 : 2);
}

static bool convert_integer(Type from, const void *data, Type to, void *result, size_t index) {
    int64_t value = element_integer(from, data, index);
    element_set_integer(to, result, index, value);
    bool changes_sign = value < 0 && (from == TYPE_UINT64) != (to == TYPE_UINT64);
    return element_integer(to, result, index) == value && !changes_sign;
}

const void *convert_elements(Context *context, Type from, const void *data, size_t count, Type to,
                             size_t *failed) {
    if (from == to)
        return data;
    void *result = allocate(context, count ? count : 1, type_bytes(to));
    bool is_integral = !type_is_float(from) && !type_is_float(to);
    for (size_t index = 0; index < count; index++) {
        if (is_integral ? convert_integer(from, data, to, result, index)
                        : element_store(to, result, index, element_real(from, data, index)))
            continue;
        release_block(result, count * type_bytes(to));
        *failed = index;
        return NULL;
    }
    return result;
}

Type widened_type(Type type) {
    if (type_is_float(type))
        return TYPE_FLOAT32;
    return type_is(type, CLASS_SIGNED) ? TYPE_INT8 : TYPE_UINT8;
}

uint64_t little_endian(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}
