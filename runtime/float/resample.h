/* Interpolation along one axis: each row of the result is a weighted sum of a few of the input's.
 */
#ifndef INGOT_FLOAT_RESAMPLE_H
#define INGOT_FLOAT_RESAMPLE_H

#include "tile.h"

#define MOST_TAPS 4

/* From [outer size inner] to [outer count inner]. Indices and weights are [count taps], and there
 * are two taps or four. */
typedef struct {
    int outer, size, count, inner, taps, parts;
} resample_f32_parameters;

INLINE void resample_row(int taps, int length, const float *x, const int32_t *indices,
                         const float *weights, float *y) {
    const float *rows[MOST_TAPS];
    vf32 factors[MOST_TAPS];
    UNROLL
    for (int t = 0; t < taps; t++) {
        rows[t] = x + (size_t)indices[t] * length;
        factors[t] = vf32_splat(weights[t]);
    }
    for (int i = 0; i < length; i += VF32_LANES) {
        const int left = length % VF32_LANES ? length - i : VF32_LANES;
        vf32 sum = vf32_mul(vf32_load_up_to(rows[0] + i, left), factors[0]);
        UNROLL
        for (int t = 1; t < taps; t++)
            sum = vf32_fma(vf32_load_up_to(rows[t] + i, left), factors[t], sum);
        vf32_store_up_to(y + i, sum, left);
    }
}

INLINE float resample_element(int taps, const float *x, const int32_t *indices,
                              const float *weights) {
    float sum = x[indices[0]] * weights[0];
    UNROLL
    for (int t = 1; t < taps; t++)
        sum += x[indices[t]] * weights[t];
    return sum;
}

INLINE void resample_rows(int taps, const resample_f32_parameters *p, const float *x,
                          const int32_t *indices, const float *weights, float *y, int first,
                          int end) {
    for (size_t j = first; p->inner == 1 && j < (size_t)end; j++)
        y[j] = resample_element(taps, x, indices + j * taps, weights + j * taps);
    for (size_t j = first; p->inner > 1 && j < (size_t)end; j++)
        resample_row(taps, p->inner, x, indices + j * taps, weights + j * taps, y + j * p->inner);
}

KERNEL void resample_f32(const resample_f32_parameters *p, const float *x, const int32_t *indices,
                         const float *weights, float *y, int part) {
    const int first = share_start(p->count, part, p->parts);
    const int end = share_start(p->count, part + 1, p->parts);
    for (int i = 0; i < p->outer; i++) {
        if (p->taps == 2)
            resample_rows(2, p, x, indices, weights, y, first, end);
        else
            resample_rows(MOST_TAPS, p, x, indices, weights, y, first, end);
        x += (size_t)p->size * p->inner;
        y += (size_t)p->count * p->inner;
    }
}

#endif
