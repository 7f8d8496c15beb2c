/* The part of the vector vocabulary that is the same for NEON on AArch64 and on ARMv7. */
#ifndef INGOT_VECTOR_ARM_H
#define INGOT_VECTOR_ARM_H

#include "common.h"

#define VF32_LANES 4

typedef float32x4_t vf32;
typedef uint32x4_t vmask;

#define vf32_zero() vdupq_n_f32(0.0f)
#define vf32_splat(value) vdupq_n_f32(value)
#define vf32_load(from) vld1q_f32(from)
#define vf32_store(to, x) vst1q_f32(to, x)

INLINE vmask vmask_first(int count) {
    static const int32_t lanes[4] = {0, 1, 2, 3};
    return vcltq_s32(vld1q_s32(lanes), vdupq_n_s32(count));
}

INLINE vf32 vf32_load_partial(const float *from, int count) {
    vf32 x = vdupq_n_f32(0.0f);
    if (count > 3)
        return vld1q_f32(from);
    if (count > 1)
        x = vcombine_f32(vld1_f32(from), vdup_n_f32(0.0f));
    if (count == 1)
        x = vsetq_lane_f32(from[0], x, 0);
    if (count == 3)
        x = vsetq_lane_f32(from[2], x, 2);
    return x;
}

INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    if (count & 4)
        vst1q_f32(to, x);
    if (count & 2)
        vst1_f32(to, vget_low_f32(x));
    if (count == 1)
        to[0] = vgetq_lane_f32(x, 0);
    if (count == 3)
        to[2] = vgetq_lane_f32(x, 2);
}

INLINE void vf32_transpose(vf32 *rows) {
    const float32x4x2_t even = vzipq_f32(rows[0], rows[2]), odd = vzipq_f32(rows[1], rows[3]);
    const float32x4x2_t low = vzipq_f32(even.val[0], odd.val[0]);
    const float32x4x2_t high = vzipq_f32(even.val[1], odd.val[1]);
    rows[0] = low.val[0];
    rows[1] = low.val[1];
    rows[2] = high.val[0];
    rows[3] = high.val[1];
}

#define vf32_add(a, b) vaddq_f32(a, b)
#define vf32_sub(a, b) vsubq_f32(a, b)
#define vf32_mul(a, b) vmulq_f32(a, b)
#define vf32_neg(x) vnegq_f32(x)
#define vf32_abs(x) vabsq_f32(x)
#define vf32_copy_sign(magnitude, sign) vbslq_f32(vdupq_n_u32(0x80000000u), sign, magnitude)

#define vf32_equal(a, b) vceqq_f32(a, b)
#define vf32_less(a, b) vcltq_f32(a, b)
#define vf32_less_equal(a, b) vcleq_f32(a, b)
#define vf32_where(mask, a, b) vbslq_f32(mask, a, b)
#define vmask_and(a, b) vandq_u32(a, b)
#define vmask_or(a, b) vorrq_u32(a, b)
#define vmask_not(a) vmvnq_u32(a)

#define vf32_at_least(x, low) vmaxq_f32(x, low)
#define vf32_at_most(x, high) vminq_f32(x, high)
#define vf32_max(a, b) vmaxq_f32(a, b)
#define vf32_min(a, b) vminq_f32(a, b)

INLINE vf32 vf32_shift_into_exponent(vf32 x) {
    return vreinterpretq_f32_u32(vshlq_n_u32(vreinterpretq_u32_f32(x), 23));
}

INLINE vf32 vf32_biased_exponent(vf32 x) {
    return vcvtq_f32_u32(vshrq_n_u32(vreinterpretq_u32_f32(x), 23));
}

INLINE vf32 vf32_mantissa(vf32 x) {
    return vbslq_f32(vdupq_n_u32(0x007fffff), x, vdupq_n_f32(1.0f));
}

/* Hides how a value was made, so that no compiler flag undoes its rounding. */
#define HAVE_OPAQUE
INLINE vf32 vf32_opaque(vf32 x) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+w"(x));
#endif
    return x;
}

#define vf32_from_i32(x) vcvtq_f32_s32(x)

INLINE void vf32_store_bytes(void *to, vf32 x) {
    const int16x4_t whole = vmovn_s32(vcvtq_s32_f32(x));
    const int32_t four =
        vget_lane_s32(vreinterpret_s32_s8(vmovn_s16(vcombine_s16(whole, whole))), 0);
    memcpy(to, &four, sizeof four);
}

#endif
