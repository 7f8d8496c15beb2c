/* TFLite's quantised Mul and PRelu. The output may be either input that does not repeat. */
#ifndef INGOT_INTEGER_MULTIPLY_H
#define INGOT_INTEGER_MULTIPLY_H

#include "common.h"

/* If it `rectifies`, only negative values of a are multiplied by b. The others are just scaled. */
typedef struct {
    int count, a_period, b_period, rectifies, in_vectors;
    int32_t a_zero, b_zero, multiplier, shift, positive_multiplier, positive_shift;
    integer_result result;
} integer_multiply_parameters;

#ifdef VI32_LANES
INLINE void integer_scaling_splat(vi32_scaling *scaling, int32_t multiplier, int32_t shift) {
    int32_t multipliers[VI32_LANES], shifts[VI32_LANES];
    vi32_store(multipliers, vi32_splat(multiplier));
    vi32_store(shifts, vi32_splat(shift));
    vi32_scaling_load(scaling, multipliers, shifts);
}

/* Does all the whole vectors of bytes, and returns their count of elements. */
INLINE int integer_multiply_vectors(const integer_multiply_parameters *p, const int8_t *a,
                                    const int8_t *b, int8_t *y) {
    const vi32 zero = vi32_splat(0);
    vi32_scaling scaling, positive;
    integer_scaling_splat(&scaling, p->multiplier, p->shift);
    integer_scaling_splat(&positive, p->positive_multiplier, p->positive_shift);
    int i = 0;
    for (; i + VI8_LANES <= p->count; i += VI8_LANES) {
        const int8_t *left = a + integer_repeated(p->a_period, i);
        const int8_t *right = b + integer_repeated(p->b_period, i);
        vi32 scaled[4];
        UNROLL
        for (int v = 0; v < 4; v++, left += VI32_LANES, right += VI32_LANES) {
            const vi32 x =
                vi32_add(integer_load_lanes(p->result.type, left), vi32_splat(-p->a_zero));
            const vi32 factor =
                vi32_add(integer_load_lanes(p->result.type, right), vi32_splat(-p->b_zero));
            const vi32 multiplied = p->rectifies ? vi32_min(x, zero) : x;
            scaled[v] = vi32_rescale(vi32_multiply_add(zero, multiplied, factor), &scaling);
            if (p->rectifies)
                scaled[v] = vi32_add(scaled[v], vi32_rescale(vi32_max(x, zero), &positive));
        }
        vi8_store(y + i, vi8_order(integer_narrow(&p->result, scaled)));
    }
    return i;
}
#endif

KERNEL void integer_multiply(const integer_multiply_parameters *p, const void *a, const void *b,
                             void *y) {
    const integer_type type = p->result.type;
    int i = 0;
#ifdef VI32_LANES
    if (p->in_vectors)
        i = integer_multiply_vectors(p, (const int8_t *)a, (const int8_t *)b, (int8_t *)y);
#endif
    for (; i < p->count; i++) {
        const int32_t x = integer_load(type, a, integer_repeated(p->a_period, i)) - p->a_zero;
        const int32_t factor = integer_load(type, b, integer_repeated(p->b_period, i)) - p->b_zero;
        const int32_t scaled =
            p->rectifies && x >= 0
                ? scalar_rescale_i32(x, p->positive_multiplier, p->positive_shift)
                : scalar_rescale_i32(scalar_mul_i32(x, factor), p->multiplier, p->shift);
        integer_store(type, y, i, integer_clamp(&p->result, scaled));
    }
}

#endif
