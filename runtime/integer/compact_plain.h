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
#define COMPACT_ROOM 512

/* Thumb-1 has registers for the sums of only one pixel. */
#if defined(__thumb__) && !defined(__thumb2__)
#define COMPACT_PAIRS 0
#else
#define COMPACT_PAIRS 1
#endif

/* Keeps gcc from loading a whole step before it multiplies, and so spilling the sums. */
#if defined(__GNUC__) && (defined(__arm__) || defined(__riscv))
#define COMPACT_SETTLE(x) __asm__ volatile("" : "+r"(x))
#else
#define COMPACT_SETTLE(x) (void)(x)
#endif

#define compact_offset(zero, flip) ((void)(flip), -(zero))
#define compact_second(depth, element) ((depth) * (element))
#define compact_place(k, element) ((k) * (element))

INLINE int32_t compact_input(int size, int flip, const int8_t *from, int index) {
    return integer_load(size == 2 ? INTEGER_INT16
                        : flip    ? INTEGER_UINT8
                                  : INTEGER_INT8,
                        from, index);
}

INLINE int8_t *compact_copy(int size, int flip, int32_t offset, const int8_t *from, int count,
                            int8_t *to) {
    int8_t *const end = to + 2 * count;
    do {
        count--;
        ((int16_t *)(void *)to)[count] = (int16_t)(compact_input(size, flip, from, count) + offset);
    } while (count != 0);
    return end;
}

/* A small C library's memset goes byte by byte. */
INLINE void compact_fill(int element, int32_t value, int count, int8_t *to) {
    int16_t *at = (int16_t *)(void *)to, *const end = at + count * element / 2;
    (void)value;
    do {
        at[0] = at[1] = at[2] = at[3] = 0;
        at += 4;
        COMPACT_SETTLE(at);
    } while (at != end);
}

INLINE int32_t compact_total(const int8_t *x, int depth) {
    const int16_t *at = (const int16_t *)(const void *)x, *const end = at + depth;
    int32_t total = 0;
    do {
        total += (int32_t)at[0] + at[1] + at[2] + at[3];
        at += 4;
    } while (at != end);
    return total;
}

INLINE int32_t compact_dot(int element, const int8_t *x, const int8_t *w, int depth, int32_t sum) {
    (void)element;
    while (depth-- != 0)
        sum = scalar_add_i32(sum, integer_load(INTEGER_INT16, x, depth) *
                                      integer_load(INTEGER_UINT8, w, depth));
    return sum;
}

INLINE const int32_t *compact_load_four(const int32_t *from, int32_t *sums) {
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = from[i];
    return from + 4;
}

INLINE int32_t *compact_store_four(int32_t *to, const int32_t *sums) {
    compact_load_four(sums, to);
    return to + 4;
}

INLINE void compact_step(int pixels, int element, const int8_t **x, const int8_t **w,
                         int32_t *sums) {
    (void)element;
    UNROLL
    for (int k = 0; k < COMPACT_STEP; k++) {
        const int32_t first = integer_load(INTEGER_INT16, x[0], k);
        const int32_t second = pixels == 2 ? integer_load(INTEGER_INT16, x[1], k) : 0;
        UNROLL
        for (int channel = 0; channel < 4; channel++) {
            const int32_t weight = integer_load(INTEGER_UINT8, *w, 4 * k + channel);
            sums[channel] = scalar_add_i32(sums[channel], weight * first);
            COMPACT_SETTLE(sums[channel]);
            if (pixels == 2) {
                sums[4 + channel] = scalar_add_i32(sums[4 + channel], weight * second);
                COMPACT_SETTLE(sums[4 + channel]);
            }
        }
    }
    x[0] += 2 * COMPACT_STEP, x[1] += 2 * COMPACT_STEP, *w += 4 * COMPACT_STEP;
    COMPACT_SETTLE(*w);
}

/* On a CPU with vectors, the compiler needs plain loops over filters that lie apart. */
#define HAVE_PLAIN_STEPS
#if defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)
#define COMPACT_IS_VECTORISED 1
#else
#define COMPACT_IS_VECTORISED 0
#endif

/* `depth` is a multiple of 16, and no more than the room holds, so the products' sums fit. */
INLINE void compact_many_steps(int pixels, const int8_t **x, const int8_t **w, size_t depth,
                               int32_t *sums) {
    const int16_t *const first = (const int16_t *)(const void *)x[0];
    const int16_t *const second = (const int16_t *)(const void *)x[1];
    const uint8_t *const weights = (const uint8_t *)*w;
    int16_t filters[4][COMPACT_ROOM / 2];
    for (size_t k = 0; k < (depth & ~(size_t)15); k++) {
        filters[0][k] = weights[4 * k], filters[1][k] = weights[4 * k + 1];
        filters[2][k] = weights[4 * k + 2], filters[3][k] = weights[4 * k + 3];
    }
    UNROLL
    for (int channel = 0; channel < 4; channel++) {
        int32_t parts[2] = {0, 0};
        for (size_t k = 0; k < (depth & ~(size_t)15); k++) {
            parts[0] += (int32_t)first[k] * filters[channel][k];
            parts[1] += pixels == 2 ? (int32_t)second[k] * filters[channel][k] : 0;
        }
        UNROLL
        for (int pixel = 0; pixel < pixels; pixel++)
            sums[4 * pixel + channel] = scalar_add_i32(sums[4 * pixel + channel], parts[pixel]);
    }
    *w += 4 * depth;
}

typedef struct {
    int32_t lanes[COMPACT_TAP_LANES];
} compact_taps;

#define compact_taps_read(sums, from) compact_load_four(from, (sums)->lanes)
#define compact_taps_store(sums, to) compact_store_four(to, (sums)->lanes)

INLINE void compact_tap(compact_taps *sums, int size, int flip, const int32_t *offset,
                        const int8_t *x, const int8_t **w) {
    UNROLL
    for (int i = 0; i < COMPACT_TAP_LANES; i++) {
        const int32_t input = compact_input(size, flip, x, i) + (offset ? *offset : 0);
        sums->lanes[i] = scalar_add_i32(sums->lanes[i], input * integer_load(INTEGER_INT16, *w, i));
        COMPACT_SETTLE(sums->lanes[i]);
    }
    *w += 2 * COMPACT_TAP_LANES;
}

/* a * b / 2^32 + addend, rounded down or to the nearest. Thumb-1 has no long product, so there it
 * is four short ones. */
INLINE int32_t compact_high_product(int32_t a, int32_t b, int32_t addend, int rounds) {
#if defined(__thumb__) && !defined(__thumb2__)
    const int32_t a_low = a & 0xffff, b_low = b & 0xffff;
    const int32_t middle = (a >> 16) * b_low + (int32_t)((uint32_t)a_low * (uint32_t)b_low >> 16);
    const int32_t other = a_low * (b >> 16) + (middle & 0xffff);
    const int32_t high = (a >> 16) * (b >> 16) + (middle >> 16) + (((other >> 15) + rounds) >> 1);
    return scalar_add_i32(high, addend);
#else
    return scalar_add_i32((int32_t)(((int64_t)a * b + rounds * INT64_C(0x80000000)) >> 32), addend);
#endif
}

#define compact_saturate_byte(x) scalar_clamp_i32(x, INT8_MIN, INT8_MAX)

#endif
#endif
