/* NEON on AArch64 with the 8-bit dot products and matrix multiplications of Armv8.6. */
#ifndef INGOT_VECTOR_NEON_I8MM_H
#define INGOT_VECTOR_NEON_I8MM_H

/* A header that adds to this one has named the extensions already. */
#ifndef arm_has_target
#if !defined(__ARM_FEATURE_DOTPROD) || !defined(__ARM_FEATURE_MATMUL_INT8)
#define ARM_EXTENSIONS "+dotprod+i8mm"
#define ARM_CLANG_FEATURES "dotprod,i8mm"
#endif

#define arm_has_target() (arm_has_dotprod() && arm_has_i8mm())
#endif

#include "aarch64_extended.h"

#include "integer_i8mm.h"

#include "codes_aarch64.h"

#endif
