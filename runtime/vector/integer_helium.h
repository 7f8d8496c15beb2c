/* The integer vocabulary for Helium: that of docs/quantization.md but for its tiles, and then that
 * of the compact kernels, which docs/microcontrollers.md lists. */
#ifndef INGOT_VECTOR_INTEGER_HELIUM_H
#define INGOT_VECTOR_INTEGER_HELIUM_H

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
#define vi32_load_i8(from) vldrbq_s32(from)
#define vi32_load_u8(from) vreinterpretq_s32_u32(vldrbq_u32((const uint8_t *)(from)))
#define vi32_store(to, x) vstrwq_s32(to, x)
#define vi32_add(a, b) vaddq_s32(a, b)
#define vi32_multiply_add(sum, a, b) vaddq_s32(sum, vmulq_s32(a, b))
#define vi32_and(a, b) vandq_s32(a, b)
#define vi32_min(a, b) vminq_s32(a, b)
#define vi32_max(a, b) vmaxq_s32(a, b)
#define vi32_shift_right(x, count) vshlq_r_s32(x, -(count))
#define vi32_any_less(a, b) (vcmpltq_s32(a, b) != 0)

/* Stores the low `size` bytes of the first `count` lanes. */
INLINE void vi32_store_narrow(void *to, vi32 x, int size, int count) {
    if (count == VI32_LANES && size == 1)
        vstrbq_s32((int8_t *)to, x);
    else if (count == VI32_LANES)
        vstrhq_s32((int16_t *)to, x);
    else if (size == 1)
        vstrbq_p_s32((int8_t *)to, x, vctp32q((uint32_t)count));
    else
        vstrhq_p_s32((int16_t *)to, x, vctp32q((uint32_t)count));
}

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

INLINE vi32 vi32_scale_float(vi32 x, vf32 multiplier) {
    return vmovlbq_s16(vqmovnbq_s32(vreinterpretq_s16_s32(x),
                                    vcvtnq_s32_f32(vmulq_f32(vcvtq_f32_s32(x), multiplier))));
}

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
#define HELIUM_SETTLE(x) __asm__ volatile("" : "+r"(x))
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
#define COMPACT_ROOM 704
#define COMPACT_PAIRS 1
#define COMPACT_KEEPS_BYTES

#define compact_second(depth, element) ((depth) * (element))
#define compact_place(k, element) ((k) * (element))

/* Bytes stay bytes, and words words. */
INLINE void compact_copy(int element, int size, int flip, int32_t zero, const int8_t *from,
                         int count, int8_t *to) {
    const vi8 flips = vdupq_n_s8((int8_t)flip);
    (void)element, (void)zero;
    for (count *= size; count >= 16; count -= 16, from += 16, to += 16)
        vstrbq_s8(to, flip ? veorq_s8(vldrbq_s8(from), flips) : vldrbq_s8(from));
    if (count > 0) {
        const mve_pred16_t part = vctp8q((uint32_t)count);
        const vi8 bytes = vldrbq_z_s8(from, part);
        vstrbq_p_s8(to, flip ? veorq_s8(bytes, flips) : bytes, part);
    }
}

INLINE void compact_fill(int element, int32_t value, int count, int8_t *to) {
    for (count *= element; count > 0; count -= 16, to += 16) {
        HELIUM_SETTLE(to);
        vstrbq_s8(to, vdupq_n_s8((int8_t)value));
    }
}

INLINE int32_t compact_total(int element, const int8_t *x, int depth) {
    int32_t total = 0;
    (void)element;
    for (; depth > 0; depth -= 16, x += 16)
        total = vaddvaq_s8(total, vldrbq_s8(x));
    return total;
}

/* Sixteen bytes or eight words of each pixel, times four channels' weights. */
INLINE void helium_step(int pixels, int element, const int8_t *a, const int8_t *b, const int8_t *w,
                        int32_t *sums) {
    const vi8 first = vldrbq_s8(a), second = pixels == 2 ? vldrbq_s8(b) : first;
    UNROLL
    for (int channel = 0; channel < 4; channel++) {
        const vi8 weights = element == 1 ? vldrbq_s8(w + 16 * channel)
                                         : vreinterpretq_s8_s16(vldrbq_s16(w + 16 * channel));
        UNROLL
        for (int pixel = 0; pixel < pixels; pixel++) {
            const vi8 x = pixel == 0 ? first : second;
            int32_t *const sum = sums + 4 * pixel + channel;
            *sum = element == 1 ? vmladavaq_s8(*sum, x, weights)
                                : vmladavaq_s16(*sum, vreinterpretq_s16_s8(x),
                                                vreinterpretq_s16_s8(weights));
        }
    }
}

INLINE void compact_products(int pixels, int element, const int8_t *x, const int8_t *w, int depth,
                             int32_t *sums) {
    const int8_t *second = x + depth * element, *const end = w + 4 * depth;
    do {
        UNROLL
        for (int half = 0; half < element; half++)
            helium_step(pixels, element, x + 16 * half, second + 16 * half, w + 8 * half, sums);
        x += 16 * element, second += 16 * element, w += 64;
    } while (w != end);
}

/* The even channels of eight, and the odd ones. */
typedef int32x4x2_t compact_taps;

#define compact_taps_load(sums, from) (*(sums) = vld2q_s32(from))
#define compact_taps_store(sums, to) vst2q_s32(to, *(sums))

INLINE void compact_tap(compact_taps *sums, int size, int flip, int32_t zero, const int8_t *x,
                        const int16_t *w) {
    const int16x8_t weights = vldrhq_s16(w);
    int16x8_t inputs = size == 2 ? vldrhq_s16((const int16_t *)(const void *)x)
                       : flip    ? vreinterpretq_s16_u16(vldrbq_u16((const uint8_t *)x))
                                 : vldrbq_s16(x);
    inputs = size == 2 ? inputs : vsubq_n_s16(inputs, (int16_t)zero);
    sums->val[0] = vaddq_s32(sums->val[0], vmullbq_int_s16(inputs, weights));
    sums->val[1] = vaddq_s32(sums->val[1], vmulltq_int_s16(inputs, weights));
}

#endif
