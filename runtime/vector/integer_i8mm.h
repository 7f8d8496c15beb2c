/* What Arm's 8-bit matrix multiplication adds to the integer vocabulary. */
#ifndef INGOT_VECTOR_INTEGER_I8MM_H
#define INGOT_VECTOR_INTEGER_I8MM_H

#include "integer_dotprod.h"

#define MATRIX_DEPTH 8

#define matrix_inputs_load(first, second) vcombine_s8(vld1_s8(first), vld1_s8(second))
#define vi32_dot_matrices(sum, x, w) vmmlaq_s32(sum, x, w)

/* From two channels of two pixels in each vector, to four channels of one. */
INLINE void vi32_order_matrices(vi32 *first, vi32 *second) {
    const int64x2_t low = vreinterpretq_s64_s32(*first), high = vreinterpretq_s64_s32(*second);
    *first = vreinterpretq_s32_s64(vzip1q_s64(low, high));
    *second = vreinterpretq_s32_s64(vzip2q_s64(low, high));
}

#endif
