/* The vector vocabulary for Helium, Arm's M-profile vector extension. It has no division, square
 * root or float sum across lanes, and flushes subnormals to zero. A model of integers needs only
 * its integer half. Under tcc, ingot supplies an arm_mve.h that emulates it. */
#ifndef INGOT_VECTOR_HELIUM_H
#define INGOT_VECTOR_HELIUM_H

#if defined(__TINYC__) || defined(__ARM_FEATURE_MVE)
#include <arm_mve.h>
#else
#error "This file is for Helium; pass -mcpu=cortex-m55 -mfloat-abi=hard, or use another --target."
#endif

#define TARGET

#include "common.h"

#define VF32_LANES 4
#define VF32_REGISTERS 8

typedef float32x4_t vf32;
typedef mve_pred16_t vmask;

/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
static inline int cpu_is_supported(void) {
    return 1;
}

#define vf32_zero() vdupq_n_f32(0.0f)
#define vf32_splat(value) vdupq_n_f32(value)

/* gcc 12 believes that an intrinsic which loads or stores floats, or which widens or narrows as it
 * does, touches one element, and moves other accesses past it. So whole vectors of floats are plain
 * accesses, and the others have their address hidden from it, unless they read only weights. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__TINYC__)
typedef float32x4_t helium_floats __attribute__((aligned(4), may_alias));
#define HELIUM_LOAD(from) (*(const helium_floats *)(from))
#define HELIUM_STORE(to, x) (void)(*(helium_floats *)(to) = (x))
#define HELIUM_HIDE_ADDRESS(pointer) __asm__("" : "+r"(pointer))
#else
#define HELIUM_LOAD(from) vldrwq_f32(from)
#define HELIUM_STORE(to, x) vstrwq_f32(to, x)
#define HELIUM_HIDE_ADDRESS(pointer) (void)(pointer)
#endif

INLINE vf32 vf32_load(const float *from) {
    return HELIUM_LOAD(from);
}

INLINE void vf32_store(float *to, vf32 x) {
    HELIUM_STORE(to, x);
}

/* gcc 12 miscompiles a mask that is a constant. */
INLINE vmask vmask_first(int count) {
    return vctp32q((uint32_t)(count < 0 ? 0 : count));
}

INLINE vf32 vf32_load_partial(const float *from, int count) {
    HELIUM_HIDE_ADDRESS(from);
    return vldrwq_z_f32(from, vmask_first(count));
}

INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    HELIUM_HIDE_ADDRESS(to);
    vstrwq_p_f32(to, x, vmask_first(count));
}

INLINE void vf32_transpose(vf32 *rows) {
    float square[16];
    UNROLL
    for (int i = 0; i < 4; i++)
        vf32_store(square + 4 * i, rows[i]);
    const float32x4x4_t columns = vld4q_f32(square);
    UNROLL
    for (int i = 0; i < 4; i++)
        rows[i] = columns.val[i];
}

#define vf32_add(a, b) vaddq_f32(a, b)
#define vf32_sub(a, b) vsubq_f32(a, b)
#define vf32_mul(a, b) vmulq_f32(a, b)
#define vf32_fma(a, b, sum) vfmaq_f32(sum, a, b)
#define vf32_neg(x) vnegq_f32(x)
#define vf32_abs(x) vabsq_f32(x)
#define vf32_floor(x) vrndmq_f32(x)
#define vf32_ceil(x) vrndpq_f32(x)
#define vf32_round(x) vrndnq_f32(x)

#define helium_bits(x) vreinterpretq_u32_f32(x)
#define helium_float(bits) vreinterpretq_f32_u32(bits)

INLINE vf32 vf32_copy_sign(vf32 magnitude, vf32 sign) {
    return helium_float(
        vsliq_n_u32(helium_bits(magnitude), vshrq_n_u32(helium_bits(sign), 31), 31));
}

#include "by_lanes.h"

/* Helium's own "less" holds for a NaN too, so only "greater" is used. */
#define vf32_equal(a, b) vcmpeqq_f32(a, b)
#define vf32_less(a, b) vcmpgtq_f32(b, a)
#define vf32_less_equal(a, b) vcmpgeq_f32(b, a)
#define vf32_where(mask, a, b) vpselq_f32(a, b, mask)
#define vmask_and(a, b) ((vmask)((a) & (b)))
#define vmask_or(a, b) ((vmask)((a) | (b)))
#define vmask_not(a) ((vmask) ~(a))

INLINE vf32 vf32_at_least(vf32 x, vf32 low) {
    return vf32_where(vf32_less(x, low), low, x);
}

INLINE vf32 vf32_at_most(vf32 x, vf32 high) {
    return vf32_where(vf32_less(high, x), high, x);
}

INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return vf32_where(vf32_equal(b, b), vf32_at_least(a, b), b);
}

INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return vf32_where(vf32_equal(b, b), vf32_at_most(a, b), b);
}

INLINE float vf32_reduce_add(vf32 x) {
    return (vgetq_lane_f32(x, 0) + vgetq_lane_f32(x, 1)) +
           (vgetq_lane_f32(x, 2) + vgetq_lane_f32(x, 3));
}

INLINE float vf32_reduce_max(vf32 x) {
    x = vf32_max(x, vrev64q_f32(x));
    return vgetq_lane_f32(vf32_max(x, vdupq_n_f32(vgetq_lane_f32(x, 2))), 0);
}

INLINE float vf32_reduce_min(vf32 x) {
    return -vf32_reduce_max(vnegq_f32(x));
}

#define vf32_shift_into_exponent(x) helium_float(vshlq_n_u32(helium_bits(x), 23))
#define vf32_biased_exponent(x) vcvtq_f32_u32(vshrq_n_u32(helium_bits(x), 23))
#define vf32_mantissa(x) helium_float(vsliq_n_u32(helium_bits(x), vdupq_n_u32(127), 23))
#define vf32_from_i32(x) vcvtq_f32_s32(x)
#define vf32_store_bytes(to, x) vi32_store_narrow(to, vcvtq_s32_f32(x), 1, VF32_LANES)

#include "integer_helium.h"

#endif
