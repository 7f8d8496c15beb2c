/* TFLite's softmax of 8-bit rows, in fixed point. The output may be the input if it is as narrow.
 */
#ifndef INGOT_INTEGER_SOFTMAX_H
#define INGOT_INTEGER_SOFTMAX_H

#include "common.h"

/* The integer bits of a sum of exponentials. */
enum { SOFTMAX_SUM_BITS = 12 };

typedef struct {
    int rows, length, bits;
    integer_type input_type;
    integer_result result;
} integer_softmax_parameters;

/* 1 / (1 + x) for 0 <= x < 1, both with 31 fraction bits, by Newton's method with 29. */
static inline int32_t integer_reciprocal(int32_t x) {
    const int32_t one = INT32_C(1) << 29, half = (x >> 1) + (INT32_C(1) << 30);
    const int32_t slope = -1010580540, intercept = 1515870810; /* -32/17 and 48/17 */
    int32_t guess = scalar_high_multiply_i32(half, slope) + intercept;
    for (int step = 0; step < 3; step++)
        guess += 4 * scalar_high_multiply_i32(guess, one - scalar_high_multiply_i32(half, guess));
    return guess >= 2 * one ? INT32_MAX : 2 * guess;
}

/* `exponentials` has an entry for each distance below the row's maximum. */
INLINE void integer_softmax_row(const integer_softmax_parameters *p, const void *x,
                                const int32_t *exponentials, void *y, ptrdiff_t first) {
    const ptrdiff_t end = first + p->length;
    int32_t largest = INT8_MIN;
    uint32_t sum = 0;
    for (ptrdiff_t i = first; i < end; i++)
        largest = scalar_max_i32(largest, integer_load(p->input_type, x, i));
    for (ptrdiff_t i = first; i < end; i++) {
        const uint32_t entry = (uint32_t)exponentials[largest - integer_load(p->input_type, x, i)];
        sum += (entry + (UINT32_C(1) << (SOFTMAX_SUM_BITS - 1))) >> SOFTMAX_SUM_BITS;
    }
    const int32_t zeros = scalar_leading_zeros_i32((int32_t)sum);
    const int32_t inverse =
        integer_reciprocal(scalar_shift_left_i32((int32_t)sum, zeros) & INT32_MAX);
    /* Nothing is negative, so both roundings are one addition. A shift of 32 leaves nothing. */
    const int32_t shift = scalar_min_i32(SOFTMAX_SUM_BITS - zeros + 31 - p->bits, 32);
    const uint64_t halves = ((uint64_t)1 << 30) + ((uint64_t)1 << (30 + shift));
    for (ptrdiff_t i = first; i < end; i++) {
        const int32_t entry = exponentials[largest - integer_load(p->input_type, x, i)];
        const int64_t share =
            (int64_t)(((uint64_t)entry * (uint64_t)inverse + halves) >> (31 + shift));
        integer_store(p->result.type, y, i, integer_clamp(&p->result, share));
    }
}

KERNEL void integer_softmax(const integer_softmax_parameters *p, const void *x,
                            const int32_t *exponentials, void *y) {
    for (ptrdiff_t row = 0; row < p->rows; row++)
        integer_softmax_row(p, x, exponentials, y, row * p->length);
}

#endif
