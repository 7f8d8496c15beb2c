/* What every vector header shares. The header defines TARGET first: the attribute that lets
 * one function use its instruction set, whatever the compiler's flags. docs/kernels.md lists the
 * vocabulary that each must then define. */
#ifndef INGOT_VECTOR_COMMON_H
#define INGOT_VECTOR_COMMON_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Under -Os, gcc's loops take up to 1.4 times the instructions, to save a tenth of code that is
 * small beside the weights. Before gcc 12, this would also undo other options. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__clang__) && !defined(__AVR__) && defined(__GNUC__) && \
    __GNUC__ >= 12
#pragma GCC optimize("O2")
#endif

/* Plain `inline` is not enough to specialise a kernel for its constant parameters. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define INLINE static inline __attribute__((always_inline, unused)) TARGET
#elif defined(__GNUC__) || defined(__clang__)
#define INLINE static inline __attribute__((unused)) TARGET
#else
#define INLINE static inline
#endif

/* What a Call names. */
#define KERNEL INLINE

/* A helper whose loop should have every register to itself. */
#if defined(__GNUC__) || defined(__clang__)
#define APART static __attribute__((noinline, unused)) TARGET
#else
#define APART static
#endif

/* A large helper. The copy of the kernels that is built into ingot has nothing to gain by inlining
 * it, since no parameter is constant there. */
#ifdef INGOT_BUILT_IN
#define SHARED APART
#else
#define SHARED INLINE
#endif

/* Goes before a loop of at most 32 steps whose count is constant once its kernel is inlined. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#pragma clang diagnostic ignored "-Wpass-failed"
#if __has_feature(address_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define UNROLL /* with a check at every access, unrolled kernels take minutes to compile */
#else
#define UNROLL _Pragma("clang loop unroll(full)")
#endif
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define UNROLL _Pragma("GCC unroll 32")
#else
#define UNROLL
#endif

/* Goes before a long loop whose sums fill the registers. gcc then unrolls it at a stage where each
 * sum keeps one register; written out four times, the sums would be moved about and spilled. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define UNROLL_LATE _Pragma("clang loop unroll_count(2)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define UNROLL_LATE _Pragma("GCC unroll 4")
#else
#define UNROLL_LATE
#endif

/* Stops gcc from keeping constants in vector registers that the next loop needs. A header that
 * wants this names its registers first. */
#if defined(VECTOR_REGISTER_NAMES) && defined(__GNUC__) && !defined(__clang__)
#define FREE_VECTOR_REGISTERS() __asm__ volatile("" : : : VECTOR_REGISTER_NAMES)
#else
#define FREE_VECTOR_REGISTERS() (void)0
#endif

#define CACHE_LINE 64

/* Asks for a line to be brought into the second-level cache. Any address will do. */
#if defined(__GNUC__) || defined(__clang__)
#define PREFETCH(address) __builtin_prefetch((const void *)(address), 0, 2)
#else
#define PREFETCH(address) (void)(address)
#endif

#endif
