/* The integer vocabulary for NEON, on AArch64 and on ARMv7; docs/kernels.md lists it. */
#ifndef INGOT_VECTOR_INTEGER_ARM_H
#define INGOT_VECTOR_INTEGER_ARM_H

#define VI32_LANES 4
#define VI8_LANES 16
#define WORD_DEPTH 4

/* Finishes a step of a sum here, in its own register. Left to itself, gcc copies sums around. */
#if defined(__GNUC__) && defined(__aarch64__) && !defined(__clang__)
#define ARM_SETTLE(sum) __asm__ volatile("" : "+w"(sum))
#else
#define ARM_SETTLE(sum) (void)(sum)
#endif

typedef int8x16_t vi8;
typedef int16x8_t vi16;
typedef int32x4_t vi32;
typedef int16x4_t word_inputs;

typedef struct {
    vi16 first, second;
} word_weights;

#define vi8_splat(value) vdupq_n_s8(value)
#define vi8_load(from) vld1q_s8(from)
#define vi8_store(to, x) vst1q_s8(to, x)
#define vi8_xor(a, b) veorq_s8(a, b)
#define vi8_min(a, b) vminq_s8(a, b)
#define vi8_max(a, b) vmaxq_s8(a, b)

#define vi16_splat(value) vdupq_n_s16(value)
#define vi16_load(from) vld1q_s16((const int16_t *)(from))
#define vi16_load_i8(from) vmovl_s8(vld1_s8(from))
#define vi16_load_u8(from) vreinterpretq_s16_u16(vmovl_u8(vld1_u8((const uint8_t *)(from))))
#define vi16_store(to, x) vst1q_s16((int16_t *)(to), x)
#define vi16_sub(a, b) vsubq_s16(a, b)

#define vi32_splat(value) vdupq_n_s32(value)
#define vi32_load(from) vld1q_s32(from)
#define vi32_store(to, x) vst1q_s32(to, x)
#define vi32_add(a, b) vaddq_s32(a, b)
#define vi32_multiply_add(sum, a, b) vmlaq_s32(sum, a, b)
#define vi32_settle(x) ARM_SETTLE(x)
#define vi32_and(a, b) vandq_s32(a, b)
#define vi32_min(a, b) vminq_s32(a, b)
#define vi32_max(a, b) vmaxq_s32(a, b)
#define vi32_shift_right(x, count) vshlq_s32(x, vdupq_n_s32(-(count)))

INLINE vi32 vi32_load_i8(const void *from) {
    int32_t four;
    memcpy(&four, from, sizeof four);
    return vmovl_s16(vget_low_s16(vmovl_s8(vreinterpret_s8_s32(vdup_n_s32(four)))));
}

#define vi32_load_u8(from) vandq_s32(vi32_load_i8(from), vdupq_n_s32(0xff))

#define vi32_load_i16(from) vmovl_s16(vld1_s16((const int16_t *)(from)))
#define vi32_store_i16(to, x) vst1_s16((int16_t *)(to), vmovn_s32(x))
#define vi32_add_fours(sum, x) vpadalq_s16(sum, vpaddlq_s8(x))

#define HAVE_ZIP
typedef int8x16_t zip_row;
#define zip_row_read(from) vld1q_s8((const int8_t *)(from))
#define zip_row_write(to, x) vst1q_s8((int8_t *)(to), x)

INLINE zip_row zip_rows(zip_row a, zip_row b, int upper, int bytes) {
    const int8x16x2_t narrow = vzipq_s8(a, b);
    const int16x8x2_t wide = vzipq_s16(vreinterpretq_s16_s8(a), vreinterpretq_s16_s8(b));
    return bytes == 1 ? narrow.val[upper] : vreinterpretq_s8_s16(wide.val[upper]);
}

INLINE int vi32_any_less(vi32 a, vi32 b) {
    return vget_lane_u64(vreinterpret_u64_u16(vmovn_u32(vcltq_s32(a, b))), 0) != 0;
}

#define word_inputs_load(from) vld1_s16((const int16_t *)(from))

INLINE word_weights word_weights_load(const int8_t *from) {
    word_weights w;
    w.first = vi16_load(from);
    w.second = vi16_load(from + 16);
    return w;
}

INLINE word_weights word_weights_load_i8(const int8_t *from) {
    word_weights w;
    w.first = vi16_load_i8(from);
    w.second = vi16_load_i8(from + 8);
    return w;
}

/* gcc copies an upper half that several products share, unless the instruction for it is named. */
#ifdef __aarch64__
#define ARM_ADD_UPPER(sum, w, x, lane) vmlal_high_lane_s16(sum, w, x, lane)
#else
#define ARM_ADD_UPPER(sum, w, x, lane) vmlal_lane_s16(sum, vget_high_s16(w), x, lane)
#endif

INLINE vi32 vi32_dot_words(vi32 sum, word_inputs x, word_weights w) {
    sum = vmlal_lane_s16(sum, vget_low_s16(w.first), x, 0);
    sum = ARM_ADD_UPPER(sum, w.first, x, 1);
    sum = vmlal_lane_s16(sum, vget_low_s16(w.second), x, 2);
    sum = ARM_ADD_UPPER(sum, w.second, x, 3);
    ARM_SETTLE(sum);
    return sum;
}

INLINE void vi32_dot_taps(vi32 *sums, vi16 x0, vi16 x1, vi16 w0, vi16 w1) {
    sums[0] = vmlal_s16(sums[0], vget_low_s16(x0), vget_low_s16(w0));
    sums[1] = vmlal_s16(sums[1], vget_high_s16(x0), vget_high_s16(w0));
    sums[0] = vmlal_s16(sums[0], vget_low_s16(x1), vget_low_s16(w1));
    sums[1] = vmlal_s16(sums[1], vget_high_s16(x1), vget_high_s16(w1));
}

#define vi32_order_taps(sums) ((void)(sums))

typedef struct {
    vi32 multiplier, left, right, raise;
} vi32_scaling;

INLINE void vi32_scaling_load(vi32_scaling *s, const int32_t *multiplier, const int32_t *shift) {
    s->multiplier = vld1q_s32(multiplier);
    s->left = vmaxq_s32(vld1q_s32(shift), vdupq_n_s32(0));
    s->right = vminq_s32(vld1q_s32(shift), vdupq_n_s32(0));
    s->raise = vaddq_s32(s->right, vdupq_n_s32(17));
    /* If gcc knew these, it would load them again for every use once registers are short. */
    ARM_SETTLE(s->multiplier);
    ARM_SETTLE(s->raise);
}

/* The instruction rounds ties upwards, so negative values that will be shifted lose one first. */
INLINE vi32 vi32_rescale(vi32 x, const vi32_scaling *s) {
    x = vqrdmulhq_s32(vshlq_s32(x, s->left), s->multiplier);
    return vrshlq_s32(vsraq_n_s32(x, vandq_s32(x, s->right), 31), s->right);
}

/* Rescales to bytes with fewer shifts and narrowings, which only one of a core's pipes can do. A
 * saturating shift leaves twice the result, rounded down, in each lane's upper half. */
#define HAVE_BYTE_RESCALE
INLINE vi16 vi32_rescale_twice(vi32 x, const vi32_scaling *s, int may_grow, int has_ties) {
    x = vqrdmulhq_s32(may_grow ? vshlq_s32(x, s->left) : x, s->multiplier);
    if (has_ties)
        x = vsraq_n_s32(x, may_grow ? vandq_s32(x, s->right) : x, 31);
    return vreinterpretq_s16_s32(vqshlq_s32(x, s->raise));
}

INLINE vi8 vi8_narrow_twice(const vi16 *x, int16_t zero) {
    const vi16 low = vuzpq_s16(x[0], x[1]).val[1], high = vuzpq_s16(x[2], x[3]).val[1];
    if (zero == INT8_MIN) {
        const uint8x16_t bytes = vcombine_u8(vqrshrun_n_s16(low, 1), vqrshrun_n_s16(high, 1));
        return veorq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(INT8_MIN));
    }
    const vi16 offset = vdupq_n_s16((int16_t)(2 * zero));
    return vcombine_s8(vqrshrn_n_s16(vqaddq_s16(low, offset), 1),
                       vqrshrn_n_s16(vqaddq_s16(high, offset), 1));
}

#if VF32_REGISTERS == 32
#define vi32_nearest(scaled) vcvtnq_s32_f32(scaled)
#else
/* Adding 1.5 * 2^23 leaves the nearest integer in the low bits. */
INLINE vi32 vi32_nearest(vf32 scaled) {
    const vf32 magic = vdupq_n_f32(12582912.0f);
    scaled = vmaxq_f32(vminq_f32(scaled, vdupq_n_f32(512.0f)), vdupq_n_f32(-512.0f));
    return vsubq_s32(vreinterpretq_s32_f32(vaddq_f32(scaled, magic)), vreinterpretq_s32_f32(magic));
}
#endif

INLINE vi8 vi8_narrow(const vi32 *x, int16_t zero) {
    const vi16 low =
        vqaddq_s16(vcombine_s16(vqmovn_s32(x[0]), vqmovn_s32(x[1])), vdupq_n_s16(zero));
    const vi16 high =
        vqaddq_s16(vcombine_s16(vqmovn_s32(x[2]), vqmovn_s32(x[3])), vdupq_n_s16(zero));
    return vcombine_s8(vqmovn_s16(low), vqmovn_s16(high));
}

#define vi8_order(x) (x)

#if VF32_REGISTERS == 32
INLINE int8x16x4_t arm_entries_load(const int8_t *from) {
    int8x16x4_t entries;
    UNROLL
    for (ptrdiff_t i = 0; i < 4; i++)
        entries.val[i] = vld1q_s8(from + 16 * i);
    return entries;
}

/* Sixty-four entries at a time. Any other index gives zero. */
#define HAVE_LOOKUP
INLINE vi8 vi8_lookup(const int8_t *entries, vi8 x) {
    vi8 found = vdupq_n_s8(0);
    UNROLL
    for (int i = 0; i < 256; i += 64, x = vsubq_s8(x, vdupq_n_s8(64)))
        found = veorq_s8(found, vqtbl4q_s8(arm_entries_load(entries + i), vreinterpretq_u8_s8(x)));
    return found;
}
#endif

#endif
