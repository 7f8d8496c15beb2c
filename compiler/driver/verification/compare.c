#include "driver/verification/compare.h"

#include <math.h>
#include <stdio.h>

#include "driver/library/values.h"
#include "ir/element.h"

/* By the precision of products. The share is of the tensor's largest finite expected magnitude. */
static const struct {
    double relative, share;
} defaults[TYPE_COUNT] = {
    [TYPE_UNKNOWN] = {1e-3, 1e-4}, [TYPE_FLOAT16] = {2e-2, 2e-2}, [TYPE_BFLOAT16] = {5e-2, 5e-2}};

Tolerance tolerance_for(Tolerance tolerance, const InputPin *expected) {
    size_t count = (size_t)shape_count(&expected->shape);
    if (!type_is_float(expected->type))
        return (Tolerance){0};
    if (tolerance.relative < 0)
        tolerance.relative = defaults[tolerance.precision].relative;
    if (tolerance.absolute >= 0)
        return tolerance;
    double largest = 0;
    for (size_t index = 0; index < count; index++) {
        double magnitude = fabs(element_real(expected->type, expected->data, index));
        if (isfinite(magnitude) && magnitude > largest)
            largest = magnitude;
    }
    tolerance.absolute = defaults[tolerance.precision].share * largest;
    return tolerance;
}

/* 0 if the elements are the same, and infinite if no tolerance could join them. */
static double difference(const InputPin *actual, const InputPin *expected, size_t index) {
    double got = element_real(actual->type, actual->data, index);
    double wanted = element_real(expected->type, expected->data, index);
    if (!type_is_float(actual->type)) {
        bool equal = element_integer(actual->type, actual->data, index) ==
                     element_integer(expected->type, expected->data, index);
        return equal ? 0 : fmax(1, fabs(got - wanted));
    }
    if (got == wanted || (isnan(got) && isnan(wanted)))
        return 0;
    return isfinite(got) && isfinite(wanted) ? fabs(got - wanted) : INFINITY;
}

static const char *position_text(Context *context, const Shape *shape, size_t index) {
    Shape position = *shape;
    for (int axis = shape->rank - 1; axis >= 0; axis--) {
        position.dims[axis] = (int64_t)(index % (size_t)shape->dims[axis]);
        index /= (size_t)shape->dims[axis];
    }
    return shape_text(context, &position);
}

/* A NumPy file holds a type that NumPy lacks in a wider one. */
static bool types_agree(Type actual, Type expected) {
    if (type_is(actual, CLASS_NARROW_FLOAT) && actual != TYPE_FLOAT16 && expected == TYPE_FLOAT32)
        return true;
    if (type_is(actual, CLASS_INTEGER) && type_info(actual)->bits < 8 &&
        expected == (type_is(actual, CLASS_SIGNED) ? TYPE_INT8 : TYPE_UINT8))
        return true;
    return actual == expected || (actual == TYPE_FLOAT32 && expected == TYPE_FLOAT64);
}

const char *compare_value(Context *context, const InputPin *actual, const InputPin *expected,
                          Tolerance tolerance, double *largest_error) {
    if (!types_agree(actual->type, expected->type) ||
        !shape_equal(&actual->shape, &expected->shape))
        return format_string(context, "is %s %s, where %s %s is expected", type_name(actual->type),
                             shape_text(context, &actual->shape), type_name(expected->type),
                             shape_text(context, &expected->shape));
    size_t count = (size_t)shape_count(&actual->shape), wrong = 0, worst = 0;
    tolerance = tolerance_for(tolerance, expected);
    double worst_error = 0;
    for (size_t index = 0; index < count; index++) {
        double error = difference(actual, expected, index);
        if (error == 0)
            continue;
        double wanted = fabs(element_real(expected->type, expected->data, index));
        if (isfinite(error)) {
            *largest_error = fmax(*largest_error, error);
            if (error <= tolerance.absolute + tolerance.relative * wanted)
                continue;
        }
        wrong++;
        if (error > worst_error) {
            worst_error = error;
            worst = index;
        }
    }
    if (!wrong)
        return NULL;
    return format_string(
        context, "%s differs in %zu of %zu values; the worst, at %s, is %s where %s is expected",
        shape_text(context, &actual->shape), wrong, count,
        position_text(context, &actual->shape, worst),
        element_text(actual->type, actual->data, worst).text,
        element_text(expected->type, expected->data, worst).text);
}

const char *compare_outputs(Context *context, const ValueList *actual, const ValueList *expected,
                            Tolerance tolerance, double *largest_error) {
    if (actual->count != expected->count)
        return format_string(context, "there are %zu outputs, where %zu are expected",
                             actual->count, expected->count);
    FOR_EACH (index, *actual) {
        InputPin wanted = expected->items[index];
        retype_bfloat16(actual->items[index].type, &wanted);
        const char *problem =
            compare_value(context, &actual->items[index], &wanted, tolerance, largest_error);
        if (problem)
            return format_string(context, "output \"%s\" %s", actual->items[index].name, problem);
    }
    return NULL;
}
