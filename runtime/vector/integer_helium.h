/* The integer vocabulary for Helium: that of docs/kernels.md but for its tiles, and then that
 * of the compact kernels, which docs/microcontrollers.md lists. */
#ifndef INGOT_VECTOR_INTEGER_HELIUM_H
#define INGOT_VECTOR_INTEGER_HELIUM_H

#include "integer_thumb.h"

#define VI32_LANES 4
#define VI8_LANES 16
#define FLOATS_ARE_OPTIONAL

typedef int8x16_t vi8;
typedef int32x4_t vi32;

#define vi8_splat(value) vdupq_n_s8(value)
#define vi8_load(from) vldrbq_s8(from)
#define vi8_store(to, x) vstrbq_s8(to, x)
#define vi8_xor(a, b) veorq_s8(a, b)
#define vi8_min(a, b) vminq_s8(a, b)
#define vi8_max(a, b) vmaxq_s8(a, b)

#define vi32_splat(value) vdupq_n_s32(value)
#define vi32_load(from) vldrwq_s32(from)
#define vi32_store(to, x) vstrwq_s32(to, x)
#define vi32_add(a, b) vaddq_s32(a, b)
#define vi32_multiply_add(sum, a, b) vaddq_s32(sum, vmulq_s32(a, b))
#define vi32_and(a, b) vandq_s32(a, b)
#define vi32_min(a, b) vminq_s32(a, b)
#define vi32_max(a, b) vmaxq_s32(a, b)
#define vi32_shift_right(x, count) vshlq_r_s32(x, -(count))
#define vi32_any_less(a, b) (vcmpltq_s32(a, b) != 0)

INLINE vi32 vi32_load_i8(const void *from) {
    HELIUM_HIDE_ADDRESS(from);
    return vldrbq_s32((const int8_t *)from);
}

INLINE vi32 vi32_load_u8(const void *from) {
    HELIUM_HIDE_ADDRESS(from);
    return vreinterpretq_s32_u32(vldrbq_u32((const uint8_t *)from));
}

INLINE vi32 vi32_load_i16(const void *from) {
    HELIUM_HIDE_ADDRESS(from);
    return vldrhq_s32((const int16_t *)from);
}

/* Stores the low `size` bytes of the first `count` lanes. */
INLINE void vi32_store_narrow(void *to, vi32 x, int size, int count) {
    HELIUM_HIDE_ADDRESS(to);
    if (count == VI32_LANES && size == 1)
        vstrbq_s32((int8_t *)to, x);
    else if (count == VI32_LANES && size == 2)
        vstrhq_s32((int16_t *)to, x);
    else if (size == 1)
        vstrbq_p_s32((int8_t *)to, x, vctp32q((uint32_t)count));
    else if (size == 2)
        vstrhq_p_s32((int16_t *)to, x, vctp32q((uint32_t)count));
    else
        vstrwq_p_s32((int32_t *)to, x, vctp32q((uint32_t)count));
}

#define HAVE_STORE_NARROW
#define vi32_store_i16(to, x) vi32_store_narrow(to, x, 2, VI32_LANES)

typedef struct {
    vi32 multiplier, left, right;
} vi32_scaling;

INLINE void vi32_scaling_load(vi32_scaling *s, const int32_t *multiplier, const int32_t *shift) {
    s->multiplier = vldrwq_s32(multiplier);
    s->left = vmaxq_s32(vldrwq_s32(shift), vdupq_n_s32(0));
    s->right = vminq_s32(vldrwq_s32(shift), vdupq_n_s32(0));
}

/* The instruction rounds ties upwards, so negative values that will be shifted lose one first. */
INLINE vi32 vi32_rescale(vi32 x, const vi32_scaling *s) {
    x = vqrdmulhq_s32(vshlq_s32(x, s->left), s->multiplier);
    return vrshlq_s32(vaddq_s32(x, vshrq_n_s32(vandq_s32(x, s->right), 31)), s->right);
}

#define vi32_high_product(a, b) vqdmulhq_s32(a, b)
#define vi32_rounded_high_product(a, b) vqrdmulhq_s32(a, b)
#define vi32_rounding_shift(x, left) vrshlq_s32(x, left)
#define vi32_sign_mask(x) vshrq_n_s32(x, 31)

#define vi32_saturating_add(a, b) vqaddq_s32(a, b)
#define vi32_nearest(scaled) vcvtnq_s32_f32(scaled)

/* Narrowing interleaves: byte 4i + j comes from lane i of vector j. */
INLINE vi8 vi8_narrow(const vi32 *x, int16_t zero) {
    const int16x8_t even = vqmovntq_s32(vqmovnbq_s32(vreinterpretq_s16_s32(x[0]), x[0]), x[2]);
    const int16x8_t odd = vqmovntq_s32(vqmovnbq_s32(vreinterpretq_s16_s32(x[1]), x[1]), x[3]);
    return vqmovntq_s16(vqmovnbq_s16(vreinterpretq_s8_s16(even), vqaddq_n_s16(even, zero)),
                        vqaddq_n_s16(odd, zero));
}

INLINE vi8 vi8_lookup(const int8_t *entries, vi8 x) {
    return vldrbq_gather_offset_s8(entries, vreinterpretq_u8_s8(x));
}
#define HAVE_LOOKUP

/* gcc does not know that a gathering load reads all the bytes that were just stored. */
#if defined(__GNUC__) && defined(__arm__)
#define HELIUM_PUBLISH(bytes) __asm__ volatile("" : : "r"(bytes) : "memory")
#define HELIUM_SETTLE(x) __asm__ volatile("" : : "w"(x))
#else
#define HELIUM_PUBLISH(bytes) (void)(bytes)
#define HELIUM_SETTLE(x) (void)(x)
#endif

INLINE vi8 vi8_order(vi8 x) {
    static const int8_t order[16] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    int8_t bytes[16];
    vstrbq_s8(bytes, x);
    HELIUM_PUBLISH(bytes);
    x = vi8_lookup(bytes, vldrbq_s8(order));
    HELIUM_PUBLISH(bytes);
    return x;
}

#define COMPACT_STEP 16
#define COMPACT_UNIT 1
#define COMPACT_TAP_LANES 8
#define COMPACT_KEEPS_BYTES

#define compact_offset(zero, flip) ((void)(flip), -(zero))
#define compact_second(depth, element) ((depth) * (element))
#define compact_place(k, element) ((k) * (element))

/* A vector, which the pointer then passes. */
INLINE vi8 helium_next(const int8_t **from) {
    vi8 x;
#if defined(__GNUC__) && defined(__thumb2__)
    __asm__ volatile("vldrb.8 %q0, [%1], #16" : "=w"(x), "+r"(*from) : : "memory");
#else
    x = vldrbq_s8(*from), *from += 16;
#endif
    return x;
}

/* Bytes stay bytes, and words words. gcc makes no loop that predicates its own tail. */
INLINE int8_t *compact_copy(int size, int flip, int32_t offset, const int8_t *from, int count,
                            int8_t *to) {
    int8_t *const end = to + count * size;
    (void)offset;
#if defined(__GNUC__) && defined(__thumb2__)
    if (!flip) {
        vi8 bytes;
        __asm__ volatile("dlstp.8 lr, %3\n1:\tvldrb.8 %q0, [%1], #16\n\t"
                         "vstrb.8 %q0, [%2], #16\n\tletp lr, 1b"
                         : "=w"(bytes), "+r"(from), "+r"(to)
                         : "r"(count * size)
                         : "lr", "memory");
        return end;
    }
#endif
    for (count *= size; count > 0; count -= 16, from += 16, to += 16) {
        const mve_pred16_t part = vctp8q((uint32_t)count);
        vstrbq_p_s8(to, veorq_s8(vldrbq_z_s8(from, part), vdupq_n_s8((int8_t)flip)), part);
    }
    return end;
}

INLINE void compact_fill(int element, int32_t value, int count, int8_t *to) {
    const int8_t *const end = to + count * element;
    do {
        vstrbq_s8(to, vdupq_n_s8((int8_t)value));
        to += 16;
        COMPACT_SETTLE(to);
    } while (to < end);
}

INLINE int32_t compact_total(const int8_t *x, int depth) {
    int32_t total = 0;
    for (; depth > 0; depth -= 16)
        total = vaddvaq_s8(total, helium_next(&x));
    return total;
}

INLINE int32_t compact_dot(int element, const int8_t *x, const int8_t *w, int depth, int32_t sum) {
    for (const int8_t *const end = w + depth; w != end; w += 16 / element) {
        const vi8 inputs = helium_next(&x);
        sum = element == 1 ? vmladavaq_s8(sum, inputs, vldrbq_s8(w))
                           : vmladavaq_s16(sum, vreinterpretq_s16_s8(inputs), vldrbq_s16(w));
    }
    return sum;
}

/* Eight sums need all the even registers, so the pointers must not take any. */
INLINE void helium_keep_odd(const int8_t **x, const int8_t **w) {
#if defined(__GNUC__) && defined(__thumb2__)
    register const int8_t *first __asm__("r1") = x[0], *second __asm__("r3") = x[1];
    register const int8_t *weights __asm__("r5") = *w;
    __asm__ volatile("" : "+r"(first), "+r"(second), "+r"(weights));
    x[0] = first, x[1] = second, *w = weights;
#else
    (void)x, (void)w;
#endif
}

/* Sixteen inputs. Loads and products take turns, since the core overlaps the two. */
INLINE void helium_bytes(int pixels, const int8_t **x, const int8_t **w, int32_t *sums) {
    const vi8 first = helium_next(x);
    vi8 second = first;
    UNROLL
    for (int channel = 0; channel < 4; channel++) {
        const vi8 weights = helium_next(w);
        sums[channel] = vmladavaq_s8(sums[channel], first, weights);
        if (pixels == 2 && channel == 0)
            second = helium_next(x + 1);
        if (pixels == 2)
            sums[4 + channel] = vmladavaq_s8(sums[4 + channel], second, weights);
    }
    if (pixels == 2)
        helium_keep_odd(x, w);
}

INLINE void helium_words(int pixels, const int8_t **x, const int8_t *w, int32_t *sums) {
    const int16x8_t first = vreinterpretq_s16_s8(helium_next(x));
    const int16x8_t second = pixels == 2 ? vreinterpretq_s16_s8(helium_next(x + 1)) : first;
    UNROLL
    for (int channel = 0; channel < 4; channel++) {
        const int16x8_t weights = vldrbq_s16(w + 16 * channel);
        sums[channel] = vmladavaq_s16(sums[channel], first, weights);
        if (pixels == 2)
            sums[4 + channel] = vmladavaq_s16(sums[4 + channel], second, weights);
    }
}

INLINE void compact_step(int pixels, int element, const int8_t **x, const int8_t **w,
                         int32_t *sums) {
    if (element == 1) {
        helium_bytes(pixels, x, w, sums);
    } else {
        helium_words(pixels, x, *w, sums);
        helium_words(pixels, x, *w + 8, sums);
        *w += 64;
        helium_keep_odd(x, w);
    }
}

/* The even channels of eight, and the odd ones. */
typedef struct {
    vi32 even, odd;
} compact_taps;

/* The bias comes parted already. */
INLINE const int32_t *compact_taps_read(compact_taps *sums, const int32_t *from) {
    const int8_t *at = (const int8_t *)from;
    sums->even = vreinterpretq_s32_s8(helium_next(&at));
    sums->odd = vreinterpretq_s32_s8(helium_next(&at));
    return (const int32_t *)(const void *)at;
}

/* gcc would join the two vectors by way of the stack. */
INLINE int32_t *compact_taps_store(const compact_taps *sums, int32_t *to) {
#if defined(__GNUC__) && defined(__thumb2__)
    register vi32 even __asm__("q0") = sums->even, odd __asm__("q1") = sums->odd;
    __asm__ volatile("vst20.32 {q0, q1}, [%0]\n\tvst21.32 {q0, q1}, [%0]!"
                     : "+r"(to)
                     : "w"(even), "w"(odd)
                     : "memory");
    return to;
#else
    const int32x4x2_t both = {{sums->even, sums->odd}};
    vst2q_s32(to, both);
    return to + 8;
#endif
}

/* No access passes a helium_next, and there is one on each side of this load of the input. */
INLINE void compact_tap(compact_taps *sums, int size, int flip, const int32_t *offset,
                        const int8_t *x, const int8_t **w) {
    int16x8_t inputs = size == 2 ? vldrhq_s16((const int16_t *)(const void *)x)
                       : flip    ? vreinterpretq_s16_u16(vldrbq_u16((const uint8_t *)x))
                                 : vldrbq_s16(x);
    inputs = size == 1 && offset ? vaddq_n_s16(inputs, (int16_t)*offset) : inputs;
    const int16x8_t weights = vreinterpretq_s16_s8(helium_next(w));
    sums->even = vaddq_s32(sums->even, vmullbq_int_s16(inputs, weights));
    HELIUM_SETTLE(sums->even);
    sums->odd = vaddq_s32(sums->odd, vmulltq_int_s16(inputs, weights));
    HELIUM_SETTLE(sums->odd);
}

#endif
