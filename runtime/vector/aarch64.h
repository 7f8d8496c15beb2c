/* The vector vocabulary for NEON on AArch64, less the CPU check, which depends on the extensions.
 * Under tcc, ingot supplies an arm_neon.h that emulates it. */
#ifndef INGOT_VECTOR_AARCH64_H
#define INGOT_VECTOR_AARCH64_H

#if defined(__aarch64__) || defined(__TINYC__)
#include <arm_neon.h>
#else
#error "This file is for AArch64; use a cross compiler, or compile the model with another --target."
#endif

#include "arm.h"

#define VF32_REGISTERS 32

#define vf32_div(a, b) vdivq_f32(a, b)
#define vf32_fma(a, b, sum) vfmaq_f32(sum, a, b)
#define vf32_sqrt(x) vsqrtq_f32(x)
#define vf32_floor(x) vrndmq_f32(x)
#define vf32_ceil(x) vrndpq_f32(x)
#define vf32_round(x) vrndnq_f32(x)

#define HAVE_FMA_LANE

/* a * b[lane] + sum. The intrinsic wants a literal, so the choice is spelled out and folded away.
 */
INLINE vf32 vf32_fma_lane(vf32 a, vf32 b, int lane, vf32 sum) {
    return lane == 0   ? vfmaq_laneq_f32(sum, a, b, 0)
           : lane == 1 ? vfmaq_laneq_f32(sum, a, b, 1)
           : lane == 2 ? vfmaq_laneq_f32(sum, a, b, 2)
                       : vfmaq_laneq_f32(sum, a, b, 3);
}

#define vf32_reduce_add(x) vaddvq_f32(x)
#define vf32_reduce_max(x) vmaxvq_f32(x)
#define vf32_reduce_min(x) vminvq_f32(x)

#endif
