/* Winograd's transforms for float16, at the points 0, 5/8, -5/8, 3/2, -3/2 and infinity. Those of
 * float32 would more than double the rounding error, and need five times the range. */
#if !defined(INGOT_HALF_WINOGRAD_H) && defined(VHALF_LANES)
#define INGOT_HALF_WINOGRAD_H

#include "twins.h"

#define NEAR_POINT 0.625f
#define FAR_POINT 1.5f
#define NEAR_SQUARE (NEAR_POINT * NEAR_POINT)
#define FAR_SQUARE (FAR_POINT * FAR_POINT)

INLINE vhalf plus_multiple(vhalf sum, float factor, vhalf x) {
    return vhalf_fma(x, vhalf_splat(factor), sum);
}

/* even + x * odd, at x = point and at x = -point. */
INLINE void at_both_signs(vhalf even, vhalf odd, float point, vhalf *values) {
    values[0] = plus_multiple(even, point, odd);
    values[1] = plus_multiple(even, -point, odd);
}

INLINE void half_winograd_input_line(const vhalf *d, vhalf *t) {
    const vhalf even = plus_multiple(d[4], -FAR_SQUARE, d[2]);
    const vhalf odd = plus_multiple(d[3], -FAR_SQUARE, d[1]);
    const vhalf far_even = plus_multiple(d[4], -NEAR_SQUARE, d[2]);
    t[5] = plus_multiple(plus_multiple(d[5], -FAR_SQUARE, d[3]), -NEAR_SQUARE, odd);
    at_both_signs(even, odd, NEAR_POINT, t + 1);
    at_both_signs(far_even, plus_multiple(d[3], -NEAR_SQUARE, d[1]), FAR_POINT, t + 3);
    t[0] = plus_multiple(even, -NEAR_SQUARE, plus_multiple(d[2], -FAR_SQUARE, d[0]));
}

INLINE void half_winograd_filter_line(const vhalf *g, vhalf *t) {
    t[0] = g[0];
    at_both_signs(plus_multiple(g[0], NEAR_SQUARE, g[2]), g[1], NEAR_POINT, t + 1);
    at_both_signs(plus_multiple(g[0], FAR_SQUARE, g[2]), g[1], FAR_POINT, t + 3);
    t[5] = g[2];
}

/* Only filters of three taps come here. */
INLINE void half_winograd_output_line(const vhalf *m, vhalf *t, int outputs) {
    (void)outputs;
    const float near_scale = 0.5f / (NEAR_SQUARE * (NEAR_SQUARE - FAR_SQUARE));
    const float far_scale = 0.5f / (FAR_SQUARE * (FAR_SQUARE - NEAR_SQUARE));
    const vhalf even = vhalf_mul(vhalf_add(m[1], m[2]), vhalf_splat(near_scale));
    const vhalf odd = vhalf_mul(vhalf_sub(m[1], m[2]), vhalf_splat(near_scale * NEAR_POINT));
    const vhalf far_even = vhalf_mul(vhalf_add(m[3], m[4]), vhalf_splat(far_scale));
    const vhalf far_odd = vhalf_mul(vhalf_sub(m[3], m[4]), vhalf_splat(far_scale * FAR_POINT));
    t[0] = plus_multiple(vhalf_add(even, far_even), 1 / (NEAR_SQUARE * FAR_SQUARE), m[0]);
    t[1] = vhalf_add(odd, far_odd);
    t[2] = plus_multiple(vhalf_mul(even, vhalf_splat(NEAR_SQUARE)), FAR_SQUARE, far_even);
    t[3] = plus_multiple(plus_multiple(m[5], NEAR_SQUARE, odd), FAR_SQUARE, far_odd);
}

#endif
