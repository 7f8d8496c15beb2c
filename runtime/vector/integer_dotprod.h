/* What Arm's dot products add to the integer vocabulary. Byte inputs are signed. */
#ifndef INGOT_VECTOR_INTEGER_DOTPROD_H
#define INGOT_VECTOR_INTEGER_DOTPROD_H

#include "integer_arm.h"

#define BYTE_DEPTH 4
#define HAVE_DOT_LANE
#define HAVE_QUADS

/* The upper half is not used. The load clears it, which clang would do again. */
#if defined(__clang__)
INLINE vi8 vi8_load_half(const int8_t *from) {
    const int8x8_t x = vld1_s8(from);
    return __builtin_shufflevector(x, x, 0, 1, 2, 3, 4, 5, 6, 7, -1, -1, -1, -1, -1, -1, -1, -1);
}
#else
#define vi8_load_half(from) vcombine_s8(vld1_s8(from), vdup_n_s8(0))
#endif

#define vi8_load_in_order(from) vreinterpretq_s8_f32(vf32_load_in_order(from))
#define vi32_load_in_order(from) vreinterpretq_s32_f32(vf32_load_in_order(from))

/* Written out for the same reason as FMA_LANE. */
#if defined(__GNUC__) || defined(__clang__)
#define DOT_LANE(sum, a, b, lane)                                                                  \
    __asm__ volatile("sdot %0.4s, %1.16b, %2.4b[" #lane "]" : "+w"(sum) : "w"(a), "w"(b))
#else
#define DOT_LANE(sum, a, b, lane) sum = vdotq_laneq_s32(sum, a, b, lane)
#endif

INLINE vi32 vi32_dot_lane(vi32 sum, vi8 weights, vi8 x, int lane) {
    if (lane == 0)
        DOT_LANE(sum, weights, x, 0);
    else if (lane == 1)
        DOT_LANE(sum, weights, x, 1);
    else if (lane == 2)
        DOT_LANE(sum, weights, x, 2);
    else
        DOT_LANE(sum, weights, x, 3);
    return sum;
}

#define vi32_dot_quads(sum, x, w) vdotq_s32(sum, x, w)

INLINE void vi8_interleave(vi8 *quads, vi8 a, vi8 b, vi8 c) {
    const vi8 low = vzip1q_s8(a, c), low_rest = vzip1q_s8(b, b);
    const vi8 high = vzip2q_s8(a, c), high_rest = vzip2q_s8(b, b);
    quads[0] = vzip1q_s8(low, low_rest);
    quads[1] = vzip2q_s8(low, low_rest);
    quads[2] = vzip1q_s8(high, high_rest);
    quads[3] = vzip2q_s8(high, high_rest);
}

#endif
