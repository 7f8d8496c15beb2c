/* The vector vocabulary for NEON on AArch64, less the CPU check, which depends on the extensions.
 * Under tcc, ingot supplies an arm_neon.h that emulates it. */
#ifndef INGOT_VECTOR_AARCH64_H
#define INGOT_VECTOR_AARCH64_H

#if defined(__aarch64__) || defined(__TINYC__)
#include <arm_neon.h>
#else
#error "This file is for AArch64; use a cross compiler, or compile the model with another --target."
#endif

#define VECTOR_REGISTER_NAMES                                                                      \
    "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13", "v14", \
        "v15", "v16", "v17", "v18", "v19", "v20", "v21", "v22", "v23", "v24", "v25", "v26", "v27", \
        "v28", "v29", "v30", "v31"

#include "arm.h"

#define VF32_REGISTERS 32

#define vf32_div(a, b) vdivq_f32(a, b)
#define vf32_fma(a, b, sum) vfmaq_f32(sum, a, b)
#define vf32_sqrt(x) vsqrtq_f32(x)
#define vf32_floor(x) vrndmq_f32(x)
#define vf32_ceil(x) vrndpq_f32(x)
#define vf32_round(x) vrndnq_f32(x)

#define HAVE_ROUND_AWAY
#define vf32_round_away(x) vrndaq_f32(x)

#define HAVE_FLOAT16_STORE
#define vf32_store_float16(to, x) vst1_u16(to, vreinterpret_u16_f16(vcvt_f16_f32(x)))

#define HAVE_HALF_LOADS
#define vf32_load_float16(from)                                                                    \
    vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16((const uint16_t *)(from))))
#define vf32_load_bfloat16(from)                                                                   \
    vreinterpretq_f32_u32(vshll_n_u16(vld1_u16((const uint16_t *)(from)), 16))

#define HAVE_FMA_LANE

/* Given intrinsics, compilers move the sums of a full tile from register to register, and bunch its
 * loads into pairs, for which a core that runs in order must wait. What is volatile stays put. */
#if defined(__GNUC__) || defined(__clang__)
INLINE vf32 vf32_load_in_order(const void *from) {
    typedef float stored __attribute__((vector_size(16), may_alias, aligned(2)));
    return (vf32)(*(const volatile stored *)from);
}

#define FMA_LANE(sum, a, b, lane)                                                                  \
    __asm__ volatile("fmla %0.4s, %1.4s, %2.s[" #lane "]" : "+w"(sum) : "w"(a), "w"(b))
#define COMPUTE_HERE(scalar) __asm__ volatile("" : "+r"(scalar))
#else
#define COMPUTE_HERE(scalar) (void)(scalar)
#define vf32_load_in_order(from) vf32_load((const float *)(const void *)(from))
#define FMA_LANE(sum, a, b, lane) sum = vfmaq_laneq_f32(sum, a, b, lane)
#endif

/* a * b[lane] + sum. The lane must be a literal, so the choice is spelled out and folded away. */
INLINE vf32 vf32_fma_lane(vf32 a, vf32 b, int lane, vf32 sum) {
    if (lane == 0)
        FMA_LANE(sum, a, b, 0);
    else if (lane == 1)
        FMA_LANE(sum, a, b, 1);
    else if (lane == 2)
        FMA_LANE(sum, a, b, 2);
    else
        FMA_LANE(sum, a, b, 3);
    return sum;
}

#define vf32_reduce_add(x) vaddvq_f32(x)
#define vf32_reduce_max(x) vmaxvq_f32(x)
#define vf32_reduce_min(x) vminvq_f32(x)

#endif
