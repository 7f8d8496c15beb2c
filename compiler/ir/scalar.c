#include "ir/scalar.h"

#include <string.h>

#include "ir/context.h"

enum {
    ORDERED = CLASS_NUMBER | CLASS_BOOL,
    BITS = CLASS_INTEGER | CLASS_BOOL,
};

/* Integer arithmetic wraps, and nothing traps. */
const ScalarOperation scalar_operations[] = {
    /* Float to integer truncates and saturates, NaN giving 0. Float8 and float4 saturate too. */
    {"cast", 1, CLASS_ANY, SIGNATURE_CONVERT, false},
    /* As cast, but what a float8 cannot hold becomes infinity or NaN. */
    {"cast_unbounded", 1, CLASS_ANY, SIGNATURE_CONVERT, false},
    {"bitcast", 1, CLASS_ANY, SIGNATURE_CONVERT, false},
    {"where", 3, CLASS_ANY, SIGNATURE_SELECT, false},

    {"add", 2, CLASS_NUMBER, SIGNATURE_SAME, true},
    {"sub", 2, CLASS_NUMBER, SIGNATURE_SAME, false},
    {"mul", 2, CLASS_NUMBER, SIGNATURE_SAME, true},
    /* Integers truncate; dividing one by zero gives 0, and so do mod and rem. */
    {"div", 2, CLASS_NUMBER, SIGNATURE_SAME, false},
    {"mod", 2, CLASS_NUMBER, SIGNATURE_SAME, false}, /* has the divisor's sign */
    {"rem", 2, CLASS_NUMBER, SIGNATURE_SAME, false}, /* has the dividend's sign */
    {"pow", 2, CLASS_NUMBER, SIGNATURE_SAME, false},
    /* NaN in gives NaN out. */
    {"min", 2, ORDERED, SIGNATURE_SAME, true},
    {"max", 2, ORDERED, SIGNATURE_SAME, true},
    {"clamp", 3, CLASS_NUMBER, SIGNATURE_SAME, false}, /* min(max(x, low), high) */
    {"neg", 1, CLASS_NUMBER, SIGNATURE_SAME, false},
    {"abs", 1, CLASS_NUMBER, SIGNATURE_SAME, false},
    {"sign", 1, CLASS_NUMBER, SIGNATURE_SAME, false},

    {"floor", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"ceil", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"round", 1, CLASS_FLOAT, SIGNATURE_SAME, false},      /* ties to even */
    {"round_away", 1, CLASS_FLOAT, SIGNATURE_SAME, false}, /* ties away from zero */
    {"sqrt", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"exp", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"log", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"sin", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"cos", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"tan", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"asin", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"acos", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"atan", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"sinh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"cosh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"tanh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"asinh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"acosh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"atanh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"erf", 1, CLASS_FLOAT, SIGNATURE_SAME, false},

    {"sigmoid", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"softplus", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"silu", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"hard_swish", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"gelu", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"gelu_tanh", 1, CLASS_FLOAT, SIGNATURE_SAME, false},
    {"leaky_relu", 2, CLASS_FLOAT, SIGNATURE_SAME, false}, /* x < 0 ? x * slope : x */

    {"equal", 2, ORDERED, SIGNATURE_TEST, true},
    {"less", 2, ORDERED, SIGNATURE_TEST, false},
    {"less_equal", 2, ORDERED, SIGNATURE_TEST, false},

    {"bit_and", 2, BITS, SIGNATURE_SAME, true},
    {"bit_or", 2, BITS, SIGNATURE_SAME, true},
    {"bit_xor", 2, BITS, SIGNATURE_SAME, true},
    /* A count outside the type's width shifts everything out. Signed types shift in their sign. */
    {"shift_left", 2, CLASS_INTEGER, SIGNATURE_SAME, false},
    {"shift_right", 2, CLASS_INTEGER, SIGNATURE_SAME, false},

    /* TFLite's fixed point, on int32: (2 a b + 2^31) >> 32, saturated. */
    {"high_multiply", 2, CLASS_SIGNED, SIGNATURE_SAME, true},
    /* x / 2^count, ties away from zero. */
    {"rounding_shift", 2, CLASS_SIGNED, SIGNATURE_SAME, false},
    /* x * multiplier * 2^(shift - 31): a high_multiply and a rounding_shift, so rounded twice. */
    {"rescale", 3, CLASS_SIGNED, SIGNATURE_SAME, false},
    {"leading_zeros", 1, CLASS_SIGNED, SIGNATURE_SAME, false}, /* of an int32 */
};

const size_t scalar_operation_count = COUNT_OF(scalar_operations);

const ScalarOperation *scalar_operation_named(const char *name) {
    for (size_t i = 0; i < scalar_operation_count; i++)
        if (strcmp(scalar_operations[i].name, name) == 0)
            return &scalar_operations[i];
    return NULL;
}
