/* What the AArch64 targets with extensions share. They define ARM_EXTENSIONS first, as it follows
 * an architecture's name, and ARM_CLANG_FEATURES, unless the compiler's flags enable them already.
 */
#ifndef INGOT_VECTOR_AARCH64_EXTENDED_H
#define INGOT_VECTOR_AARCH64_EXTENDED_H

/* Before version 15, gcc's intrinsics want an architecture too. */
#if !defined(__aarch64__) || !defined(ARM_EXTENSIONS)
#define TARGET
#elif defined(__clang__)
#define TARGET __attribute__((target(ARM_CLANG_FEATURES)))
#elif defined(__GNUC__) && __GNUC__ >= 15
#define TARGET __attribute__((target(ARM_EXTENSIONS)))
#elif defined(__GNUC__)
#define TARGET __attribute__((target("arch=armv8.2-a" ARM_EXTENSIONS)))
#else
#define TARGET
#endif

/* Before version 16, clang's arm_neon.h hides the intrinsics unless their macros are set. */
#if defined(__aarch64__) && defined(__clang__) && __clang_major__ < 16
#pragma push_macro("__ARM_FEATURE_DOTPROD")
#pragma push_macro("__ARM_FEATURE_MATMUL_INT8")
#define __ARM_FEATURE_DOTPROD 1
#if __clang_major__ >= 11
#define __ARM_FEATURE_MATMUL_INT8 1
#endif
#include <arm_neon.h>
#pragma pop_macro("__ARM_FEATURE_MATMUL_INT8")
#pragma pop_macro("__ARM_FEATURE_DOTPROD")
#endif

/* gcc's `arch=` drops the user's other features, so what is built with them cannot be inlined.
 * Under _FORTIFY_SOURCE these three are, and must be. */
#if defined(__GNUC__) && !defined(__clang__)
#define ARM_MEMCPY __builtin_memcpy
#define ARM_MEMMOVE __builtin_memmove
#define ARM_MEMSET __builtin_memset
#else
#define ARM_MEMCPY memcpy
#define ARM_MEMMOVE memmove
#define ARM_MEMSET memset
#endif

#include "aarch64.h"
#include "arm_cpu.h"

#define memcpy(to, from, size) ARM_MEMCPY(to, from, size)
#define memmove(to, from, size) ARM_MEMMOVE(to, from, size)
#define memset(to, byte, size) ARM_MEMSET(to, byte, size)

#endif
