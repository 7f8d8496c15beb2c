/* What the x86 vector headers share: the intrinsics, and asking the CPU what it has.
 * INGOT_EMULATED says that the immintrin.h on the include path is plain C, as in the tests. */
#ifndef INGOT_VECTOR_X86_H
#define INGOT_VECTOR_X86_H

#if defined(INGOT_EMULATED)
#define X86_TARGET(features)
#include <immintrin.h>
#elif defined(__x86_64__) && defined(__GNUC__)
#define X86_TARGET(features) __attribute__((target(features)))
#include <cpuid.h>
#include <immintrin.h>
#else
#error "This file needs gcc or clang on x86-64; compile the model again with another --target."
#endif

/* Goes around a step of an integer sum, to keep it here and in one register. Left to itself, gcc
 * computes all the products of a tile first and spills them, and keeps two copies of each sum. */
#if defined(INGOT_EMULATED) || defined(__clang__)
#define X86_SETTLE(sum) (void)(sum)
#else
#define X86_SETTLE(sum) __asm__("" : "+v"(sum))
#endif

/* Whether the CPU has AVX and FMA, these bits of CPUID leaf 7, and a system that saves `state`. */
static inline int x86_supports(unsigned leaf7_ebx, unsigned leaf7_ecx, unsigned state) {
#if defined(INGOT_EMULATED) || !defined(__x86_64__)
    return (leaf7_ebx | leaf7_ecx | state) != 0;
#else
    const unsigned basics = bit_FMA | bit_OSXSAVE | bit_AVX;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basics) != basics)
        return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & state) != state || !__get_cpuid_count(7, 0, &a, &b, &c, &d))
        return 0;
    return (b & leaf7_ebx) == leaf7_ebx && (c & leaf7_ecx) == leaf7_ecx;
#endif
}

#endif
