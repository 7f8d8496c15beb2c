/* From floats to bytes, as round(x / scale) + zero, without the division. A product with the
 * inverse rounds the same way unless it is near a tie, and only then is the quotient taken. */
#ifndef INGOT_INTEGER_QUANTIZE_H
#define INGOT_INTEGER_QUANTIZE_H

#include "../vector_loops.h"
#include "common.h"

typedef struct {
    size_t count;
    float scale;
    int ties_away;
    integer_result result;
} integer_quantize_parameters;

#ifdef WORD_DEPTH
INLINE void integer_quantize_exactly(const integer_quantize_parameters *p, const float *x,
                                     int8_t *y) {
    const vf32 steps = vf32_div(vf32_load(x), vf32_splat(p->scale));
    const vf32 value = vf32_add(p->ties_away ? vf32_round_away(steps) : vf32_round(steps),
                                vf32_splat((float)p->result.zero));
    vf32_store_bytes(y, vf32_saturate(value, (float)p->result.low, (float)p->result.high));
}

#ifndef HAVE_NEAREST_PRODUCTS
/* A value that does not saturate is within 6e-5 of its quotient. A NaN is never clear of a tie. */
INLINE int vi8_nearest_products(vi8 *bytes, const float *x, float factor, int16_t zero) {
    vmask clear = vmask_first(VF32_LANES);
    vi32 nearest[4];
    UNROLL
    for (ptrdiff_t i = 0; i < 4; i++) {
        const vf32 steps = vf32_mul(vf32_load(x + i * VF32_LANES), vf32_splat(factor));
        nearest[i] = vi32_nearest(steps);
        const vf32 distance = vf32_abs(vf32_sub(steps, vf32_from_i32(nearest[i])));
        clear = vmask_and(clear, vf32_less(distance, vf32_splat(0.4999f)));
    }
    *bytes = vi8_order(vi8_narrow(nearest, zero));
    return vmask_all(clear);
}
#endif

INLINE void integer_quantize_bytes(const integer_quantize_parameters *p, const float *x,
                                   int8_t *y) {
    vi8 bytes;
    if (vi8_nearest_products(&bytes, x, 1 / p->scale, integer_signed_zero(&p->result)))
        vi8_store(y, integer_clamp_bytes(&p->result, bytes));
    else
        for (ptrdiff_t i = 0; i < VI8_LANES; i += VF32_LANES)
            integer_quantize_exactly(p, x + i, y + i);
}

/* The count is at least VI8_LANES. */
KERNEL void integer_quantize(const integer_quantize_parameters *p, const float *x, void *y) {
    const size_t last = p->count - VI8_LANES;
    for (size_t i = 0; i < last; i += VI8_LANES)
        integer_quantize_bytes(p, x + i, (int8_t *)y + i);
    integer_quantize_bytes(p, x + last, (int8_t *)y + last);
}
#endif

#endif
