/* NEON on AArch64 with the 8-bit dot products of Armv8.2. */
#ifndef INGOT_VECTOR_NEON_DOTPROD_H
#define INGOT_VECTOR_NEON_DOTPROD_H

/* A header that adds to this one has named the extensions already. */
#ifndef arm_has_target
#if !defined(__ARM_FEATURE_DOTPROD)
#define ARM_EXTENSIONS "+dotprod"
#define ARM_CLANG_FEATURES "dotprod"
#endif

#define arm_has_target() arm_has_dotprod()
#endif

#include "aarch64_extended.h"

#include "integer_dotprod.h"

#include "codes_aarch64.h"

#endif
