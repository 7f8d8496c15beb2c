/* The target neon-i8mm, with float16 arithmetic. */
#ifndef INGOT_VECTOR_NEON_I8MM_FLOAT16_H
#define INGOT_VECTOR_NEON_I8MM_FLOAT16_H

#if !defined(__ARM_FEATURE_DOTPROD) || !defined(__ARM_FEATURE_MATMUL_INT8) ||                      \
    !defined(__ARM_FEATURE_FP16_VECTOR_ARITHMETIC)
#define ARM_EXTENSIONS "+dotprod+i8mm+fp16"
#define ARM_CLANG_FEATURES "dotprod,i8mm,fullfp16"
#endif

#define arm_has_target() (arm_has_dotprod() && arm_has_i8mm() && arm_has_float16())

#include "neon_i8mm.h"

#include "half_float16.h"

#endif
