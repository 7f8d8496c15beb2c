/* NEON on AArch64 with the 8-bit dot products and matrix multiplications of Armv8.6. */
#ifndef INGOT_VECTOR_NEON_I8MM_H
#define INGOT_VECTOR_NEON_I8MM_H

/* Before version 16, clang's arm_neon.h hides the intrinsics unless the feature macros are set. */
#if !defined(__aarch64__) || !defined(__GNUC__)
#define TARGET
#elif defined(__ARM_FEATURE_DOTPROD) && defined(__ARM_FEATURE_MATMUL_INT8)
#define TARGET
#elif defined(__clang__)
#define __ARM_FEATURE_DOTPROD 1
#define __ARM_FEATURE_MATMUL_INT8 1
#define TARGET __attribute__((target("dotprod,i8mm")))
#else
#define TARGET __attribute__((target("arch=armv8.2-a+dotprod+i8mm")))
#endif

#include "aarch64.h"

static inline int cpu_is_supported(void) {
    return arm_supports(1ul << 20, 1ul << 13);
}

#include "integer_i8mm.h"

#endif
