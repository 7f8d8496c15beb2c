/* The vector vocabulary for NEON on ARMv7, which has no fused multiply-add, division, square root
 * or rounding, and flushes subnormals to zero.
 * Under tcc, ingot supplies an arm_neon.h that emulates it. */
#ifndef INGOT_VECTOR_ARMV7_NEON_H
#define INGOT_VECTOR_ARMV7_NEON_H

#if defined(__TINYC__) || (defined(__arm__) && defined(__ARM_NEON))
#define TARGET
#include <arm_neon.h>
#elif defined(__arm__) && defined(__GNUC__) && !defined(__clang__) && defined(__ARM_FP)
#define TARGET __attribute__((target("fpu=neon")))
#include <arm_neon.h>
#elif defined(__arm__)
#error "This compiler cannot enable NEON inside a file; pass -mfpu=neon, with a hard or softfp ABI."
#else
#error "This file is for ARMv7; use a cross compiler, or compile the model with another --target."
#endif

#define arm_has_target() arm_has_neon()

#include "arm.h"
#include "arm_cpu.h"

#define VF32_REGISTERS 16

#define vf32_fma(a, b, sum) vmlaq_f32(sum, a, b)

#define HAVE_FMA_LANE
#define COMPUTE_HERE(scalar) (void)(scalar)
#define vf32_load_in_order(from) vf32_load((const float *)(const void *)(from))

/* a * b[lane] + sum. The intrinsic wants a literal, so the choice is spelled out and folded away.
 */
INLINE vf32 vf32_fma_lane(vf32 a, vf32 b, int lane, vf32 sum) {
    return lane == 0   ? vmlaq_lane_f32(sum, a, vget_low_f32(b), 0)
           : lane == 1 ? vmlaq_lane_f32(sum, a, vget_low_f32(b), 1)
           : lane == 2 ? vmlaq_lane_f32(sum, a, vget_high_f32(b), 0)
                       : vmlaq_lane_f32(sum, a, vget_high_f32(b), 1);
}

#include "by_lanes.h"

/* Adding 2^23 leaves no room for a fraction, and larger numbers have none. */
INLINE vf32 vf32_round(vf32 x) {
    const vf32 large = vdupq_n_f32(8388608.0f), magnitude = vabsq_f32(x);
    /* Taking the magnitude again keeps -ffast-math from cancelling the two steps. */
    const vf32 rounded = vsubq_f32(vabsq_f32(vaddq_f32(magnitude, large)), large);
    return vbslq_f32(vcltq_f32(magnitude, large), vf32_copy_sign(rounded, x), x);
}

INLINE vf32 vf32_floor(vf32 x) {
    const vf32 rounded = vf32_round(x);
    return vbslq_f32(vcltq_f32(x, rounded), vsubq_f32(rounded, vdupq_n_f32(1.0f)), rounded);
}

#define vf32_ceil(x) vnegq_f32(vf32_floor(vnegq_f32(x)))

INLINE float vf32_reduce_add(vf32 x) {
    const float32x2_t half = vadd_f32(vget_low_f32(x), vget_high_f32(x));
    return vget_lane_f32(vpadd_f32(half, half), 0);
}

INLINE float vf32_reduce_max(vf32 x) {
    const float32x2_t half = vmax_f32(vget_low_f32(x), vget_high_f32(x));
    return vget_lane_f32(vmax_f32(half, vrev64_f32(half)), 0);
}

INLINE float vf32_reduce_min(vf32 x) {
    return -vf32_reduce_max(vnegq_f32(x));
}

#include "integer_arm.h"

#endif
