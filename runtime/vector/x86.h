/* What the x86 vector headers share: the intrinsics, and asking the CPU what it has.
 * INGOT_EMULATED says that the immintrin.h on the include path is plain C, as in the tests. */
#ifndef INGOT_VECTOR_X86_H
#define INGOT_VECTOR_X86_H

#include <stddef.h>

#if defined(INGOT_EMULATED)
#define X86_TARGET(features)
#include <immintrin.h>
#elif defined(__x86_64__) && (defined(__GNUC__) || defined(__clang__))
#define X86_TARGET(features) __attribute__((target(features)))
#include <cpuid.h>
#include <immintrin.h>
#else
#error "This file needs gcc or clang on x86-64; compile the model again with another --target."
#endif

/* In Microsoft's mode, clang before 19 has these only if the flags enable them. Order matters. */
#if defined(__x86_64__) && defined(__clang__) && defined(_MSC_VER) && !defined(INGOT_EMULATED)
/* clang-format off */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <fmaintrin.h>
#include <f16cintrin.h>
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512bwintrin.h>
#include <avx512dqintrin.h>
#include <avx512vlbwintrin.h>
#include <avx512vldqintrin.h>
#include <avx512vnniintrin.h>
#if __clang_major__ >= 9
#include <avx512bf16intrin.h>
#endif
/* clang-format on */
#endif

/* On Windows gcc spills wide vectors with aligned moves, to a stack that it does not align so far
 * (its bug 54412). The unaligned moves are as quick. */
#if defined(_WIN64) && defined(__GNUC__) && !defined(__clang__) && !defined(INGOT_EMULATED)
__asm__(".ifndef ingot_unaligned\n.set ingot_unaligned, 1\n"
        ".macro vmovaps a:vararg\nvmovups \\a\n.endm\n"
        ".macro vmovapd a:vararg\nvmovupd \\a\n.endm\n"
        ".macro vmovdqa a:vararg\nvmovdqu \\a\n.endm\n"
        ".macro vmovdqa32 a:vararg\nvmovdqu32 \\a\n.endm\n"
        ".macro vmovdqa64 a:vararg\nvmovdqu64 \\a\n.endm\n.endif");
#endif

/* Goes around a step of an integer sum, to keep it here and in one register. Left to itself, gcc
 * computes all the products of a tile first and spills them, and keeps two copies of each sum. */
#if defined(INGOT_EMULATED) || defined(__clang__)
#define X86_SETTLE(sum) (void)(sum)
#else
#define X86_SETTLE(sum) __asm__("" : "+v"(sum))
#endif

#define HAVE_ZIP
typedef __m128i zip_row;
#define zip_row_read(from) _mm_loadu_si128((const __m128i *)(from))
#define zip_row_write(to, x) _mm_storeu_si128((__m128i *)(to), x)
#define zip_rows(a, b, upper, bytes)                                                               \
    ((bytes) == 1 ? (upper) ? _mm_unpackhi_epi8(a, b) : _mm_unpacklo_epi8(a, b)                    \
     : (upper) ? _mm_unpackhi_epi16(a, b)                                                          \
                  : _mm_unpacklo_epi16(a, b))

/* Whether the CPU has AVX, FMA, F16C, these bits of CPUID leaf 7, and a system that saves
 * `state`. */
static inline int x86_supports(unsigned leaf7_ebx, unsigned leaf7_ecx, unsigned state) {
#if defined(INGOT_EMULATED) || !defined(__x86_64__)
    return (leaf7_ebx | leaf7_ecx | state) != 0;
#else
    const unsigned basics = bit_FMA | bit_F16C | bit_OSXSAVE | bit_AVX;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basics) != basics)
        return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
#if defined(__APPLE__)
    /* macOS saves AVX-512's registers only from their first use on. */
    extern int sysctlbyname(const char *, void *, size_t *, void *, size_t);
    int has_avx512 = 0;
    size_t size = sizeof has_avx512;
    if (sysctlbyname("hw.optional.avx512f", &has_avx512, &size, NULL, 0) == 0 && has_avx512)
        a |= 0xe0;
#endif
    if ((a & state) != state || !__get_cpuid_count(7, 0, &a, &b, &c, &d))
        return 0;
    return (b & leaf7_ebx) == leaf7_ebx && (c & leaf7_ecx) == leaf7_ecx;
#endif
}

static inline int x86_has_bfloat16(void) {
#if defined(INGOT_EMULATED) || !defined(__x86_64__)
    return 1;
#else
    unsigned a, b, c, d;
    return __get_cpuid_count(7, 1, &a, &b, &c, &d) && (a >> 5 & 1);
#endif
}

#endif
