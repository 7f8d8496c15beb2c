/* Cortex-M with the DSP instructions: floats are plain C, and integers go two halves to a register.
 * Under tcc, ingot supplies an arm_acle.h that emulates it. */
#ifndef INGOT_VECTOR_CORTEX_M_DSP_H
#define INGOT_VECTOR_CORTEX_M_DSP_H

#if defined(__TINYC__) || (defined(__ARM_FEATURE_DSP) && defined(__ARM_FEATURE_SIMD32))
#include <arm_acle.h>
#else
#error                                                                                             \
    "This file is for Arm's DSP instructions; pass -mcpu=cortex-m4 or later, or use another --target."
#endif

#include "portable.h"

#include "integer_dsp.h"

#endif
