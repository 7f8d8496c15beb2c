/* The vocabulary of the compact kernels for Arm's DSP instructions; docs/kernels.md lists it.
 * A register holds two 16-bit halves, and SMLAD adds both their products to a sum.
 *
 * SXTB16 widens bytes 0 and 2, or 1 and 3, so four inputs of two pixels a and b are staged as
 *
 *     a0 a2   b0 b2   a1 a3   b1 b3 */
#ifndef INGOT_VECTOR_INTEGER_DSP_H
#define INGOT_VECTOR_INTEGER_DSP_H

#include "integer_thumb.h"

#define COMPACT_STEP 4
#define COMPACT_UNIT 4
#define COMPACT_TAP_LANES 4

/* gcc joins no rotation to an extension. */
#if defined(__GNUC__) && defined(__thumb2__)
#define DSP_ODD_BYTES(to, x) __asm__ volatile("sxtb16 %0, %1, ror #8" : "=r"(to) : "r"(x))
#define DSP_ADD_ODD(to, a, x) __asm__("sxtab16 %0, %1, %2, ror #8" : "=r"(to) : "r"(a), "r"(x))
#define DSP_NEXT(to, from, step)                                                                   \
    __asm__ volatile("ldr %0, [%1], #" #step : "=r"(to), "+r"(from) : : "memory")
#else
#define DSP_ODD_BYTES(to, x) to = __sxtb16((x) >> 8)
#define DSP_ADD_ODD(to, a, x) to = __sxtab16(a, (x) >> 8)
#define DSP_NEXT(to, from, step) memcpy(&(to), from, 4), (from) += (step)
#endif

INLINE int32_t dsp_read(const void *from) {
    int32_t word;
    memcpy(&word, from, sizeof word);
    return word;
}

/* Unsigned bytes are made signed, so their zero point moves too. */
#define compact_offset(zero, flip) ((int32_t)(((uint32_t)((flip) - (zero)) & 0xffff) * 0x10001))

/* Elements 0 and 2, and then 1 and 3, plus any offset. */
INLINE void dsp_widen(int size, int flip, const int32_t *offset, const int8_t *from,
                      int32_t *pair) {
    const uint32_t low = (uint32_t)dsp_read(from) ^ (uint32_t)flip * 0x01010101;
    if (size == 2) {
        const uint32_t high = (uint32_t)dsp_read(from + 4);
        pair[0] = (int32_t)((low & 0xffff) | high << 16);
        pair[1] = (int32_t)(low >> 16 | (high & 0xffff0000));
    } else if (!offset) {
        pair[0] = __sxtb16((int32_t)low);
        DSP_ODD_BYTES(pair[1], (int32_t)low);
    } else {
        pair[0] = __sxtab16(*offset, (int32_t)low);
        DSP_ADD_ODD(pair[1], *offset, (int32_t)low);
    }
}

#define compact_second(depth, element) ((void)(depth), (void)(element), 4)
#define compact_place(k, element) ((void)(element), ((k) & ~3) * 4 + ((k)&1) * 8 + ((k)&2))

INLINE void dsp_copy_units(int units, int size, int flip, int32_t offset, const int8_t **from,
                           int32_t **to) {
    UNROLL
    for (int unit = 0; unit < units; unit++) {
        int32_t pair[2];
        dsp_widen(size, flip, &offset, *from + 4 * size * unit, pair);
        (*to)[4 * unit] = pair[0], (*to)[4 * unit + 2] = pair[1];
    }
    *from += 4 * size * units, *to += 4 * units;
    COMPACT_SETTLE(*from);
    COMPACT_SETTLE(*to);
}

INLINE int8_t *compact_copy(int size, int flip, int32_t offset, const int8_t *from, int count,
                            int8_t *to) {
    const int8_t *const end = from + count * size;
    int32_t *words = (int32_t *)(void *)to;
    if (count & 4)
        dsp_copy_units(1, size, flip, offset, &from, &words);
    if (count & 8)
        dsp_copy_units(2, size, flip, offset, &from, &words);
    if (from != end)
        do
            dsp_copy_units(4, size, flip, offset, &from, &words);
        while (from != end);
    return (int8_t *)words;
}

INLINE void compact_fill(int element, int32_t value, int count, int8_t *to) {
    int32_t *at = (int32_t *)(void *)to, *const end = at + count;
    (void)element, (void)value;
    do {
        at[0] = at[2] = 0;
        at += 4;
    } while (at < end);
}

INLINE int32_t compact_total(const int8_t *x, int depth) {
    int32_t total = 0;
    for (const int32_t *at = (const int32_t *)(const void *)x; depth > 0; depth -= 4, at += 4)
        total = __smlad(at[2], 0x10001, __smlad(at[0], 0x10001, total));
    return total;
}

INLINE int32_t compact_dot(int element, const int8_t *x, const int8_t *w, int depth, int32_t sum) {
    const int32_t *at = (const int32_t *)(const void *)x;
    (void)element;
    for (const int8_t *const end = w + depth; w != end; w += 4, at += 4) {
        int32_t weights[2];
        dsp_widen(1, 0, NULL, w, weights);
        sum = __smlad(at[2], weights[1], __smlad(at[0], weights[0], sum));
    }
    return sum;
}

INLINE void dsp_one_channel(int pixels, const int32_t *x, int32_t halves, int32_t *sums) {
    sums[0] = __smlad(x[0], halves, sums[0]);
    COMPACT_SETTLE(sums[0]);
    if (pixels == 2) {
        sums[4] = __smlad(x[1], halves, sums[4]);
        COMPACT_SETTLE(sums[4]);
    }
}

/* A word of weights holds two inputs of two channels. */
INLINE void dsp_two_channels(int pixels, const int32_t *x, int32_t w, int32_t *sums) {
    int32_t halves = __sxtb16(w);
    COMPACT_SETTLE(halves);
    dsp_one_channel(pixels, x, halves, sums);
    DSP_ODD_BYTES(halves, w);
    dsp_one_channel(pixels, x, halves, sums + 1);
}

/* Two pixels take all fourteen registers: eight sums, two inputs, two weights and two pointers. */
INLINE void dsp_half_step(int pixels, const int8_t **x, const int8_t **w, int32_t *sums) {
    int32_t inputs[2], weights[2];
    if (pixels == 2) {
        thumb_next_pair(x, inputs);
        DSP_NEXT(weights[0], *w, 4);
        dsp_two_channels(2, inputs, weights[0], sums);
        DSP_NEXT(weights[1], *w, 4);
    } else {
        DSP_NEXT(inputs[0], *x, 8);
        thumb_next_pair(w, weights);
        dsp_two_channels(1, inputs, weights[0], sums);
    }
    dsp_two_channels(pixels, inputs, weights[1], sums + 2);
}

INLINE void compact_step(int pixels, int element, const int8_t **x, const int8_t **w,
                         int32_t *sums) {
    (void)element;
    dsp_half_step(pixels, x, w, sums);
    dsp_half_step(pixels, x, w, sums);
}

typedef struct {
    int32_t lanes[4];
} compact_taps;

#define compact_taps_read(sums, from) compact_load_four(from, (sums)->lanes)
#define compact_taps_store(sums, to) compact_store_four(to, (sums)->lanes)

INLINE void compact_tap(compact_taps *sums, int size, int flip, const int32_t *offset,
                        const int8_t *x, const int8_t **w) {
    const int32_t unflip = compact_offset(0, flip);
    int32_t *const lanes = sums->lanes, inputs[2], weights[2];
    if (size == 2)
        inputs[0] = dsp_read(x), inputs[1] = dsp_read(x + 4);
    else
        dsp_widen(1, flip, offset || !flip ? offset : &unflip, x, inputs);
    thumb_next_pair(w, weights);
    lanes[0] = __smlabb(inputs[0], weights[0], lanes[0]);
    lanes[1] = size == 2 ? __smlatt(inputs[0], weights[0], lanes[1])
                         : __smlabt(inputs[1], weights[0], lanes[1]);
    lanes[2] = size == 2 ? __smlabb(inputs[1], weights[1], lanes[2])
                         : __smlatb(inputs[0], weights[1], lanes[2]);
    lanes[3] = __smlatt(inputs[1], weights[1], lanes[3]);
    UNROLL
    for (int i = 0; i < 4; i++)
        COMPACT_SETTLE(lanes[i]);
}

/* gcc makes neither instruction by itself. */
INLINE int32_t compact_high_product(int32_t a, int32_t b, int32_t addend, int rounds) {
    int32_t high;
#if defined(__GNUC__) && defined(__thumb2__)
    if (rounds)
        __asm__("smmlar %0, %1, %2, %3" : "=r"(high) : "r"(a), "r"(b), "r"(addend));
    else
        __asm__("smmla %0, %1, %2, %3" : "=r"(high) : "r"(a), "r"(b), "r"(addend));
#else
    high = (int32_t)((((int64_t)a * b + rounds * INT64_C(0x80000000)) >> 32) + addend);
#endif
    return high;
}

#define compact_saturate_byte(x) ((int32_t)__ssat(x, 8))

/* Four bytes in a register, for pooling: the maxima of unsigned ones, and the sums of signed ones,
 * which have 16 bits and the order of dsp_widen. */
#define HAVE_BYTE_FOURS
#define four_read(from) ((uint32_t)dsp_read(from))

INLINE uint32_t four_max(uint32_t a, uint32_t b) {
    return a + (uint32_t)__uqsub8(b, a);
}

INLINE void four_add(int32_t *sums, int32_t x) {
    sums[0] = __sxtab16(sums[0], x);
    DSP_ADD_ODD(sums[1], sums[1], x);
}

#endif
