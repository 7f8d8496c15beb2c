/* NEON on AArch64 with the 8-bit dot products of Armv8.2. */
#ifndef INGOT_VECTOR_NEON_DOTPROD_H
#define INGOT_VECTOR_NEON_DOTPROD_H

/* Before version 16, clang's arm_neon.h hides the intrinsics unless the feature macro is set. */
#if defined(__aarch64__) && !defined(__ARM_FEATURE_DOTPROD) && defined(__clang__)
#define __ARM_FEATURE_DOTPROD 1
#define TARGET __attribute__((target("dotprod")))
#elif defined(__aarch64__) && !defined(__ARM_FEATURE_DOTPROD) && defined(__GNUC__)
#define TARGET __attribute__((target("arch=armv8.2-a+dotprod")))
#else
#define TARGET
#endif

#include "aarch64.h"

static inline int cpu_is_supported(void) {
    return arm_supports(1ul << 20, 0);
}

#include "integer_dotprod.h"

#endif
