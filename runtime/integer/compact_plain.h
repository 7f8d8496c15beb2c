/* The vocabulary of the compact kernels in plain C, for a target that brings none of its own.
 * Inputs are staged as 16-bit words. Weights are unsigned, since Cortex-M0 loads only those at a
 * constant offset. */
#ifndef INGOT_INTEGER_COMPACT_PLAIN_H
#define INGOT_INTEGER_COMPACT_PLAIN_H

#include "common.h"

#if !defined(COMPACT_STEP) && !defined(WORD_DEPTH)

#define COMPACT_STEP 4
#define COMPACT_UNIT 1
#define COMPACT_TAP_LANES 4
#define COMPACT_ROOM 448

#define compact_second(depth, element) ((depth) * (element))
#define compact_place(k, element) ((k) * (element))

INLINE int32_t compact_input(int size, int flip, const int8_t *from, int index) {
    return integer_load(size == 2 ? INTEGER_INT16
                        : flip    ? INTEGER_UINT8
                                  : INTEGER_INT8,
                        from, index);
}

INLINE void compact_copy(int element, int size, int flip, int32_t zero, const int8_t *from,
                         int count, int8_t *to) {
    (void)element;
    while (count-- > 0)
        ((int16_t *)(void *)to)[count] = (int16_t)(compact_input(size, flip, from, count) - zero);
}

#define compact_fill(element, value, count, to)                                                    \
    memset(to, (int)(value), (size_t)((count) * (element)))

INLINE int32_t compact_total(int element, const int8_t *x, int depth) {
    const int16_t *at = (const int16_t *)(const void *)x;
    int32_t total = 0;
    (void)element;
    for (; depth > 0; depth -= 4, at += 4)
        total += (int32_t)at[0] + at[1] + at[2] + at[3];
    return total;
}

/* Keeps gcc from loading a whole step before it multiplies, and so spilling the sums. */
#if defined(__GNUC__) && (defined(__arm__) || defined(__riscv))
#define COMPACT_SETTLE(sum) __asm__ volatile("" : "+r"(sum))
#else
#define COMPACT_SETTLE(sum) (void)(sum)
#endif

/* Thumb-1 has registers for the sums of only one pixel. */
#if defined(__thumb__) && !defined(__thumb2__)
#define COMPACT_PAIRS 0
#else
#define COMPACT_PAIRS 1
#endif

INLINE void compact_products(int pixels, int element, const int8_t *x, const int8_t *w, int depth,
                             int32_t *sums) {
    const int16_t *inputs = (const int16_t *)(const void *)x;
    const uint8_t *weights = (const uint8_t *)w, *const end = weights + 4 * depth;
    (void)element;
    do {
        UNROLL
        for (int k = 0; k < COMPACT_STEP; k++) {
            const int32_t first = inputs[k], second = pixels == 2 ? inputs[depth + k] : 0;
            UNROLL
            for (int channel = 0; channel < 4; channel++) {
                const int32_t weight = weights[4 * k + channel];
                sums[channel] = scalar_add_i32(sums[channel], weight * first);
                COMPACT_SETTLE(sums[channel]);
                if (pixels == 2)
                    sums[4 + channel] = scalar_add_i32(sums[4 + channel], weight * second);
            }
        }
        inputs += COMPACT_STEP, weights += 4 * COMPACT_STEP;
    } while (weights != end);
}

typedef struct {
    int32_t lanes[COMPACT_TAP_LANES];
} compact_taps;

INLINE void compact_taps_load(compact_taps *sums, const int32_t *from) {
    UNROLL
    for (int i = 0; i < COMPACT_TAP_LANES; i++)
        sums->lanes[i] = from[i];
}

INLINE void compact_taps_store(const compact_taps *sums, int32_t *to) {
    UNROLL
    for (int i = 0; i < COMPACT_TAP_LANES; i++)
        to[i] = sums->lanes[i];
}

INLINE void compact_tap(compact_taps *sums, int size, int flip, int32_t zero, const int8_t *x,
                        const int16_t *w) {
    UNROLL
    for (int i = 0; i < COMPACT_TAP_LANES; i++) {
        sums->lanes[i] =
            scalar_add_i32(sums->lanes[i], (compact_input(size, flip, x, i) - zero) * w[i]);
        COMPACT_SETTLE(sums->lanes[i]);
    }
}

/* (a * b + 2^31) / 2^32 + addend. Thumb-1 has no long product, so there it is four short ones. */
INLINE int32_t compact_high_product(int32_t a, int32_t b, int32_t addend) {
#if defined(__thumb__) && !defined(__thumb2__)
    const int32_t a_low = a & 0xffff, b_low = b & 0xffff;
    const int32_t middle = (a >> 16) * b_low + (int32_t)((uint32_t)a_low * (uint32_t)b_low >> 16);
    const int32_t other = a_low * (b >> 16) + (middle & 0xffff);
    const int32_t high = (a >> 16) * (b >> 16) + (middle >> 16) + (((other >> 15) + 1) >> 1);
    return scalar_add_i32(high, addend);
#else
    return scalar_add_i32((int32_t)(((int64_t)a * b + INT64_C(0x80000000)) >> 32), addend);
#endif
}

#define compact_saturate_byte(x) scalar_clamp_i32(x, INT8_MIN, INT8_MAX)

#endif
#endif
