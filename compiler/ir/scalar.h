/* The scalar operations that a Map can apply. The arithmetic is in runtime/scalar*.h. */
#ifndef INGOT_IR_SCALAR_H
#define INGOT_IR_SCALAR_H

#include "ir/type.h"

enum { CLASS_ORDERED = CLASS_NUMBER | CLASS_BOOL, CLASS_BITS = CLASS_INTEGER | CLASS_BOOL };

/* The columns are those of ScalarOperation. The fourth says how it is done in 64 bits: F, I and U
 * by the runtime's scalar_NAME_f64, _i64 and _u64; O on floats and B on bits by C's operator.
 * Integers wrap, and nothing traps. */
// clang-format off
#define SCALAR_OPERATIONS(X)                                                                       \
    /* To an integer it truncates and saturates, NaN giving 0. Float8 and float4 saturate too. */  \
    X(cast, 1, CLASS_ANY, NONE, CONVERT, 0, 0, )                                                   \
    /* As cast, but what a float8 cannot hold becomes infinity or NaN. */                          \
    X(cast_unbounded, 1, CLASS_ANY, NONE, CONVERT, 0, 0, )                                         \
    X(bitcast, 1, CLASS_ANY, NONE, CONVERT, 0, 0, )                                                \
    X(where, 3, CLASS_ANY, NONE, SELECT, 0, 0, )                                                   \
    X(add, 2, CLASS_NUMBER, OI, SAME, 1, 0, +)                                                     \
    X(sub, 2, CLASS_NUMBER, OI, SAME, 0, 0, -)                                                     \
    X(mul, 2, CLASS_NUMBER, OI, SAME, 1, 0, *)                                                     \
    /* Integers truncate; dividing one by zero gives 0, and so do mod and rem. */                  \
    X(div, 2, CLASS_NUMBER, OIU, SAME, 0, 0, /)                                                    \
    X(mod, 2, CLASS_NUMBER, FIU, SAME, 0, 0, ) /* has the divisor's sign */                        \
    X(rem, 2, CLASS_NUMBER, FIU, SAME, 0, 0, ) /* has the dividend's sign */                       \
    X(pow, 2, CLASS_NUMBER, FIU, SAME, 0, 1, )                                                     \
    /* NaN in gives NaN out. */                                                                    \
    X(min, 2, CLASS_ORDERED, FIU, SAME, 1, 0, )                                                    \
    X(max, 2, CLASS_ORDERED, FIU, SAME, 1, 0, )                                                    \
    X(clamp, 3, CLASS_NUMBER, FIU, SAME, 0, 0, ) /* min(max(x, low), high) */                      \
    X(neg, 1, CLASS_NUMBER, FI, SAME, 0, 0, )                                                      \
    X(abs, 1, CLASS_NUMBER, FIU, SAME, 0, 0, )                                                     \
    X(sign, 1, CLASS_NUMBER, FIU, SAME, 0, 0, )                                                    \
    X(floor, 1, CLASS_FLOAT, F, SAME, 0, 0, )                                                      \
    X(ceil, 1, CLASS_FLOAT, F, SAME, 0, 0, )                                                       \
    X(round, 1, CLASS_FLOAT, F, SAME, 0, 0, ) /* ties to even */                                   \
    X(round_away, 1, CLASS_FLOAT, F, SAME, 0, 0, ) /* ties away from zero */                       \
    X(sqrt, 1, CLASS_FLOAT, F, SAME, 0, 0, )                                                       \
    X(inverse_root, 1, CLASS_FLOAT, F, SAME, 0, 0, )                                               \
    X(exp, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(log, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(sin, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(cos, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(tan, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(asin, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(acos, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(atan, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(sinh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(cosh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(tanh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(asinh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                      \
    X(acosh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                      \
    X(atanh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                      \
    X(erf, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                        \
    X(sigmoid, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                    \
    X(softplus, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                   \
    X(silu, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(hard_swish, 1, CLASS_FLOAT, F, SAME, 0, 0, )                                                 \
    X(gelu, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                       \
    X(gelu_tanh, 1, CLASS_FLOAT, F, SAME, 0, 1, )                                                  \
    X(leaky_relu, 2, CLASS_FLOAT, F, SAME, 0, 0, ) /* x < 0 ? x * slope : x */                     \
    X(equal, 2, CLASS_ORDERED, OI, TEST, 1, 0, ==)                                                 \
    X(less, 2, CLASS_ORDERED, OIU, TEST, 0, 0, <)                                                  \
    X(less_equal, 2, CLASS_ORDERED, OIU, TEST, 0, 0, <=)                                           \
    X(bit_and, 2, CLASS_BITS, B, SAME, 1, 0, &)                                                    \
    X(bit_or, 2, CLASS_BITS, B, SAME, 1, 0, |)                                                     \
    X(bit_xor, 2, CLASS_BITS, B, SAME, 1, 0, ^)                                                    \
    /* A count outside the type's width shifts everything out. Signed types shift in their sign. */\
    X(shift_left, 2, CLASS_INTEGER, I, SAME, 0, 0, )                                               \
    X(shift_right, 2, CLASS_INTEGER, IU, SAME, 0, 0, )                                             \
    /* TFLite's fixed point, on int32: (2 a b + 2^31) >> 32, saturated. */                         \
    X(high_multiply, 2, CLASS_SIGNED, I, SAME, 1, 0, )                                             \
    /* x / 2^count, ties away from zero. */                                                        \
    X(rounding_shift, 2, CLASS_SIGNED, I, SAME, 0, 0, )                                            \
    /* x * multiplier * 2^(shift - 31), by high_multiply and rounding_shift: rounded twice. */     \
    X(rescale, 3, CLASS_SIGNED, I, SAME, 0, 0, )                                                   \
    X(leading_zeros, 1, CLASS_SIGNED, I, SAME, 0, 0, ) /* of an int32 */
// clang-format on

typedef enum {
    SIGNATURE_SAME,    /* (T...) -> T */
    SIGNATURE_TEST,    /* (T...) -> bool */
    SIGNATURE_SELECT,  /* (bool, T, T) -> T */
    SIGNATURE_CONVERT, /* T -> the node's `type` */
} Signature;

typedef struct {
    const char *name;
    int arity;
    unsigned classes; /* the TypeClass values that T may have */
    Signature signature;
    bool commutative;
    bool costly;          /* enough that a fused loop should not compute it twice */
    const char *spelling; /* C's operator, which is exact for floats and for bits; or "" */
} ScalarOperation;

extern const ScalarOperation scalar_operations[];
extern const size_t scalar_operation_count;

/* NULL when there is none. */
const ScalarOperation *scalar_operation_named(const char *name);

#endif
