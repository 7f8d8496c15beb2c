/* Turns the sums of windows into averages, each by the number of its taps that are not padding. */
#ifndef INGOT_FLOAT_AVERAGE_H
#define INGOT_FLOAT_AVERAGE_H

#include "tile.h"
#include "window.h"

typedef struct {
    int images, channels;
    window_axis deep, down, across;
    int first_whole, whole; /* the columns whose windows have all their taps across */
} average_f32_parameters;

/* A window that has only padding sums to zero, which stays. */
INLINE float average_taps(const window_axis *axis, int output) {
    return (float)larger_int(1, window_tap_from(axis, output, axis->input) -
                                    window_tap_from(axis, output, 0));
}

/* Wide vectors divide slowly, so they take a product and correct it by its exact remainder. */
INLINE vf32 average_of(vf32 sum, float taps) {
#if VF32_LANES > 4
    const vf32 inverse = vf32_splat(1 / taps), rough = vf32_mul(sum, inverse);
    const vf32 rest = vf32_fma(rough, vf32_splat(-taps), sum);
    return vf32_where(vf32_equal(rest, rest), vf32_fma(rest, inverse, rough), rough);
#else
    return vf32_div(sum, vf32_splat(taps));
#endif
}

INLINE void average_stretch(const float *sums, float *y, size_t count, float taps) {
    size_t i = 0;
    for (; i + VF32_LANES <= count; i += VF32_LANES)
        vf32_store(y + i, average_of(vf32_load(sums + i), taps));
    for (; i < count; i++)
        y[i] = sums[i] / taps;
}

KERNEL void average_f32(const average_f32_parameters *p, const float *sums, float *y) {
    const size_t lines = (size_t)p->images * p->deep.output * p->down.output;
    size_t done = 0;
    for (size_t line = 0; line < lines; line++) {
        const float taps = average_taps(&p->deep, (int)(line / p->down.output % p->deep.output)) *
                           average_taps(&p->down, (int)(line % p->down.output));
        for (int column = 0; column < p->across.output;) {
            const int columns = column == p->first_whole ? larger_int(1, p->whole) : 1;
            const size_t count = (size_t)columns * p->channels;
            average_stretch(sums + done, y + done, count, taps * average_taps(&p->across, column));
            column += columns;
            done += count;
        }
    }
}

#endif
