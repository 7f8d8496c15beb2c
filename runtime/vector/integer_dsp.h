/* The vocabulary of the compact kernels for Arm's DSP instructions; docs/microcontrollers.md lists
 * it. A register holds two 16-bit halves, and SMLAD adds both their products to a sum.
 *
 * SXTB16 widens bytes 0 and 2, or 1 and 3, so four inputs of two pixels a and b are staged as
 *
 *     a0 a2   b0 b2   a1 a3   b1 b3 */
#ifndef INGOT_VECTOR_INTEGER_DSP_H
#define INGOT_VECTOR_INTEGER_DSP_H

#define COMPACT_STEP 4
#define COMPACT_UNIT 4
#define COMPACT_TAP_LANES 4
#define COMPACT_ROOM 704
#define COMPACT_PAIRS 1

typedef struct {
    int32_t first, second;
} dsp_pair;

/* gcc joins no rotation to an extension and has no rounded high product. It would also hoist a
 * tile's loads until the sums spill, unless their order is fixed. */
#if defined(__GNUC__) && defined(__arm__)
#define DSP_ODD_BYTES(to, x) __asm__ volatile("sxtb16 %0, %1, ror #8" : "=r"(to) : "r"(x))
#define DSP_ADD_ODD(to, a, x) __asm__("sxtab16 %0, %1, %2, ror #8" : "=r"(to) : "r"(a), "r"(x))
#define DSP_HIGH(to, a, b, c) __asm__("smmlar %0, %1, %2, %3" : "=r"(to) : "r"(a), "r"(b), "r"(c))
#define DSP_SETTLE(x) __asm__ volatile("" : "+r"(x))
#else
#define DSP_ODD_BYTES(to, x) to = __sxtb16((x) >> 8)
#define DSP_ADD_ODD(to, a, x) to = __sxtab16(a, (x) >> 8)
#define DSP_HIGH(to, a, b, c) to = (int32_t)((((int64_t)(a) * (b) + 0x80000000) >> 32) + (c))
#define DSP_SETTLE(x) (void)(x)
#endif

INLINE int32_t dsp_load(const void *from) {
    int32_t word;
    memcpy(&word, from, sizeof word);
    return word;
}

/* Two aligned words, which the pointer then passes. */
INLINE dsp_pair dsp_next_pair(const int8_t **from) {
    dsp_pair pair;
#if defined(__GNUC__) && defined(__thumb2__)
    __asm__ volatile("ldrd %0, %1, [%2], #8"
                     : "=r"(pair.first), "=r"(pair.second), "+r"(*from)
                     :
                     : "memory");
#else
    memcpy(&pair, *from, sizeof pair);
    *from += sizeof pair;
#endif
    return pair;
}

/* Elements 0 and 2, and 1 and 3, less their zero point. Unsigned bytes are made signed first. */
INLINE dsp_pair dsp_widen(int size, int flip, int32_t zero, const void *from) {
    const int32_t offsets = (int32_t)(((uint32_t)(flip - zero) & 0xffff) * 0x10001);
    const uint32_t low = (uint32_t)dsp_load(from) ^ (uint32_t)flip * 0x01010101;
    dsp_pair pair;
    if (size == 2) {
        const uint32_t high = (uint32_t)dsp_load((const int16_t *)from + 2);
        pair.first = (int32_t)((low & 0xffff) | high << 16);
        pair.second = (int32_t)(low >> 16 | (high & 0xffff0000));
    } else {
        pair.first = __sxtab16(offsets, (int32_t)low);
        DSP_ADD_ODD(pair.second, offsets, (int32_t)low);
    }
    return pair;
}

#define compact_second(depth, element) ((void)(depth), (void)(element), 4)
#define compact_place(k, element) ((void)(element), (k) / 4 * 16 + (k) % 2 * 8 + ((k)&2))

INLINE void compact_copy(int element, int size, int flip, int32_t zero, const int8_t *from,
                         int count, int8_t *to) {
    const int8_t *const end = from + count * size;
    (void)element;
    do {
        const dsp_pair pair = dsp_widen(size, flip, zero, from);
        ((int32_t *)(void *)to)[0] = pair.first;
        ((int32_t *)(void *)to)[2] = pair.second;
        to += 16;
        from += 4 * size;
    } while (from != end);
}

INLINE void compact_fill(int element, int32_t value, int count, int8_t *to) {
    (void)element, (void)value;
    for (int32_t *at = (int32_t *)(void *)to; count > 0; count -= 4, at += 4)
        at[0] = at[2] = 0;
}

INLINE int32_t compact_total(int element, const int8_t *x, int depth) {
    int32_t total = 0;
    (void)element;
    for (const int32_t *at = (const int32_t *)(const void *)x; depth > 0; depth -= 4, at += 4)
        total = __smlad(at[2], 0x10001, __smlad(at[0], 0x10001, total));
    return total;
}

/* A word of weights holds two inputs of two channels. */
INLINE void dsp_two_channels(int pixels, dsp_pair x, int32_t w, int32_t *sums) {
    int32_t halves = __sxtb16(w);
    UNROLL
    for (int channel = 0; channel < 2; channel++) {
        if (channel == 1)
            DSP_ODD_BYTES(halves, w);
        sums[channel] = __smlad(x.first, halves, sums[channel]);
        DSP_SETTLE(sums[channel]);
        if (pixels == 2) {
            sums[4 + channel] = __smlad(x.second, halves, sums[4 + channel]);
            DSP_SETTLE(sums[4 + channel]);
        }
    }
}

INLINE int32_t dsp_next_word(const int8_t **from, int step) {
    int32_t word;
#if defined(__GNUC__) && defined(__thumb2__) && defined(__OPTIMIZE__)
    if (step == 4)
        __asm__ volatile("ldr %0, [%1], #4" : "=r"(word), "+r"(*from) : : "memory");
    else
        __asm__ volatile("ldr %0, [%1], #8" : "=r"(word), "+r"(*from) : : "memory");
#else
    word = dsp_load(*from);
    *from += step;
#endif
    return word;
}

/* Two pixels take all fourteen registers: eight sums, two inputs, two weights and two pointers. */
INLINE void dsp_step(int pixels, const int8_t **x, const int8_t **w, int32_t *sums) {
    UNROLL
    for (int half = 0; half < 2; half++) {
        if (pixels == 2) {
            const dsp_pair inputs = dsp_next_pair(x);
            dsp_two_channels(2, inputs, dsp_next_word(w, 4), sums);
            dsp_two_channels(2, inputs, dsp_next_word(w, 4), sums + 2);
        } else {
            const dsp_pair inputs = {dsp_next_word(x, 8), 0}, weights = dsp_next_pair(w);
            dsp_two_channels(1, inputs, weights.first, sums);
            dsp_two_channels(1, inputs, weights.second, sums + 2);
        }
    }
}

INLINE void compact_products(int pixels, int element, const int8_t *x, const int8_t *w, int depth,
                             int32_t *sums) {
    const int8_t *const volatile whole = w + 4 * (depth & ~15), *const volatile end = w + 4 * depth;
    (void)element;
    while (w != whole) {
        UNROLL
        for (int step = 0; step < 4; step++)
            dsp_step(pixels, &x, &w, sums);
    }
    while (w != end)
        dsp_step(pixels, &x, &w, sums);
}

typedef struct {
    int32_t lanes[4];
} compact_taps;

INLINE void compact_taps_load(compact_taps *sums, const int32_t *from) {
    UNROLL
    for (int i = 0; i < 4; i++)
        sums->lanes[i] = from[i];
}

INLINE void compact_taps_store(const compact_taps *sums, int32_t *to) {
    UNROLL
    for (int i = 0; i < 4; i++)
        to[i] = sums->lanes[i];
}

INLINE void compact_tap(compact_taps *sums, int size, int flip, int32_t zero, const int8_t *x,
                        const int16_t *w) {
    const int32_t *const pairs = (const int32_t *)(const void *)w;
    int32_t *const lanes = sums->lanes;
    if (size == 2) {
        const int32_t low = dsp_load(x), high = dsp_load(x + 4);
        lanes[0] = __smlabb(low, pairs[0], lanes[0]);
        lanes[1] = __smlatt(low, pairs[0], lanes[1]);
        lanes[2] = __smlabb(high, pairs[1], lanes[2]);
        lanes[3] = __smlatt(high, pairs[1], lanes[3]);
    } else {
        const dsp_pair inputs = dsp_widen(1, flip, zero, x);
        lanes[0] = __smlabb(inputs.first, pairs[0], lanes[0]);
        lanes[1] = __smlabt(inputs.second, pairs[0], lanes[1]);
        lanes[2] = __smlatb(inputs.first, pairs[1], lanes[2]);
        lanes[3] = __smlatt(inputs.second, pairs[1], lanes[3]);
    }
    DSP_SETTLE(lanes[3]);
}

INLINE int32_t compact_high_product(int32_t a, int32_t b, int32_t addend) {
    int32_t high;
    DSP_HIGH(high, a, b, addend);
    return high;
}

#define compact_saturate_byte(x) ((int32_t)__ssat(x, 8))

#endif
