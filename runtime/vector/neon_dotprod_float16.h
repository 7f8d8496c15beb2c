/* The target neon-dotprod, with float16 arithmetic. */
#ifndef INGOT_VECTOR_NEON_DOTPROD_FLOAT16_H
#define INGOT_VECTOR_NEON_DOTPROD_FLOAT16_H

#if !defined(__ARM_FEATURE_DOTPROD) || !defined(__ARM_FEATURE_FP16_VECTOR_ARITHMETIC)
#define ARM_EXTENSIONS "+dotprod+fp16"
#define ARM_CLANG_FEATURES "dotprod,fullfp16"
#endif

#define arm_has_target() (arm_has_dotprod() && arm_has_float16())

#include "neon_dotprod.h"

#include "half_float16.h"

#endif
