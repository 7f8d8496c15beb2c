/* What Arm's dot products add to the integer vocabulary. Byte inputs are signed. */
#ifndef INGOT_VECTOR_INTEGER_DOTPROD_H
#define INGOT_VECTOR_INTEGER_DOTPROD_H

#include "integer_arm.h"

#define BYTE_DEPTH 8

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

INLINE vi32 vi32_dot_bytes(vi32 sum, byte_inputs x, byte_weights w) {
    ARM_SETTLE(sum);
    sum = vdotq_lane_s32(vdotq_lane_s32(sum, w.first, x, 0), w.second, x, 1);
    ARM_SETTLE(sum);
    return sum;
}

#endif
