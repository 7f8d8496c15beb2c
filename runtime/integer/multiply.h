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
INLINE vi32 integer_multiply_lanes(const integer_multiply_parameters *p,
                                   const vi32_scaling *scalings, const int8_t *a, const int8_t *b) {
    const vi32 zero = vi32_splat(0);
    const vi32 x = vi32_add(integer_load_lanes(p->result.type, a), vi32_splat(-p->a_zero));
    const vi32 factor = vi32_add(integer_load_lanes(p->result.type, b), vi32_splat(-p->b_zero));
    const vi32 multiplied = p->rectifies ? vi32_min(x, zero) : x;
    const vi32 scaled = vi32_rescale(vi32_multiply_add(zero, multiplied, factor), &scalings[0]);
    return p->rectifies ? vi32_add(scaled, vi32_rescale(vi32_max(x, zero), &scalings[1])) : scaled;
}

/* Does all the whole vectors, and returns their count of elements. */
INLINE int integer_multiply_vectors(const integer_multiply_parameters *p, const int8_t *a,
                                    const int8_t *b, int8_t *y) {
    vi32_scaling scalings[2];
    integer_scaling_splat(&scalings[0], p->multiplier, p->shift);
    integer_scaling_splat(&scalings[1], p->positive_multiplier, p->positive_shift);
    int i = 0;
    for (; p->result.type == INTEGER_INT16 && i + VI32_LANES <= p->count; i += VI32_LANES)
        integer_store_lanes(&p->result, y + 2 * i,
                            integer_multiply_lanes(p, scalings,
                                                   a + 2 * integer_repeated(p->a_period, i),
                                                   b + 2 * integer_repeated(p->b_period, i)));
    for (; p->result.type != INTEGER_INT16 && i + VI8_LANES <= p->count; i += VI8_LANES) {
        const int8_t *left = a + integer_repeated(p->a_period, i);
        const int8_t *right = b + integer_repeated(p->b_period, i);
        vi32 scaled[4];
        UNROLL
        for (int v = 0; v < 4; v++, left += VI32_LANES, right += VI32_LANES)
            scaled[v] = integer_multiply_lanes(p, scalings, left, right);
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
