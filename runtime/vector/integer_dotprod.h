/* What Arm's dot products add to the integer vocabulary. Byte inputs are signed. */
#ifndef INGOT_VECTOR_INTEGER_DOTPROD_H
#define INGOT_VECTOR_INTEGER_DOTPROD_H

#include "integer_arm.h"

#define BYTE_DEPTH 8
#define HAVE_QUADS

typedef int8x8_t byte_inputs;

typedef struct {
    vi8 first, second;
} byte_weights;

#define byte_inputs_load(from) vld1_s8(from)

INLINE byte_weights byte_weights_load(const int8_t *from) {
    byte_weights w;
    w.first = vld1q_s8(from);
    w.second = vld1q_s8(from + 16);
    return w;
}

INLINE vi32 vi32_dot_bytes(vi32 sum, byte_inputs x, byte_weights w, int quad) {
    ARM_SETTLE(sum);
    sum = quad == 0 ? vdotq_lane_s32(sum, w.first, x, 0) : vdotq_lane_s32(sum, w.second, x, 1);
    ARM_SETTLE(sum);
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
