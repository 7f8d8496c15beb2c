/* The vector vocabulary for AVX2 with FMA. */
#ifndef INGOT_VECTOR_AVX2_H
#define INGOT_VECTOR_AVX2_H

#include "x86.h"

#define TARGET X86_TARGET("avx2,fma,f16c")
#ifndef INGOT_EMULATED
#define VECTOR_REGISTER_NAMES                                                                      \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",       \
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"
#endif

#include "common.h"

#define VF32_LANES 8
#define VF32_REGISTERS 16
#define SCARCE_REGISTERS

typedef __m256 vf32;
typedef __m256 vmask;

/* The CPU is asked with CPUID, and the system whether it saves the registers. */
static inline int cpu_is_supported(void) {
    return x86_supports(1u << 5, 0, 0x06);
}

#define vf32_zero() _mm256_setzero_ps()
#define vf32_splat(value) _mm256_set1_ps(value)
#define vf32_load(from) _mm256_loadu_ps(from)
#define vf32_store(to, x) _mm256_storeu_ps(to, x)

#define HAVE_FLOAT16_STORE
#define vf32_store_float16(to, x) _mm_storeu_si128((__m128i *)(to), _mm256_cvtps_ph(x, 0))

#define HAVE_HALF_LOADS
#define vf32_load_float16(from) _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)(from)))

INLINE vf32 vf32_load_bfloat16(const void *from) {
    const __m256i codes = _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)from));
    return _mm256_castsi256_ps(_mm256_slli_epi32(codes, 16));
}

INLINE vmask vmask_first(int count) {
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_set1_epi32(count), lanes));
}

/* A masked load waits for recent stores to reach the cache, so known counts avoid it. */
INLINE vf32 vf32_load_partial(const float *from, int count) {
    if (__builtin_constant_p(count) && (count == 1 || count == 4))
        return _mm256_insertf128_ps(
            _mm256_castps128_ps256(count == 1 ? _mm_load_ss(from) : _mm_loadu_ps(from)),
            _mm_setzero_ps(), 1);
    return _mm256_maskload_ps(from, _mm256_castps_si256(vmask_first(count)));
}

/* In pieces, because a masked store is microcoded on AMD's cores. */
INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    __m128 rest = _mm256_castps256_ps128(x);
    if (count & 8)
        _mm256_storeu_ps(to, x);
    if (count & 4) {
        _mm_storeu_ps(to, rest);
        rest = _mm256_extractf128_ps(x, 1);
        to += 4;
    }
    if (count & 2) {
        memcpy(to, &rest, 2 * sizeof *to);
        rest = _mm_movehl_ps(rest, rest);
        to += 2;
    }
    if (count & 1)
        _mm_store_ss(to, rest);
}

INLINE void vf32_transpose(vf32 *rows) {
    vf32 pairs[8], fours[8];
    UNROLL
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = _mm256_unpacklo_ps(rows[i], rows[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_ps(rows[i], rows[i + 1]);
    }
    UNROLL
    for (int i = 0; i < 8; i += 2) {
        const int first = i / 4 * 4 + i % 4 / 2;
        fours[i] = _mm256_shuffle_ps(pairs[first], pairs[first + 2], 0x44);
        fours[i + 1] = _mm256_shuffle_ps(pairs[first], pairs[first + 2], 0xee);
    }
    UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = _mm256_permute2f128_ps(fours[i], fours[i + 4], 0x20);
        rows[i + 4] = _mm256_permute2f128_ps(fours[i], fours[i + 4], 0x31);
    }
}

#define vf32_add(a, b) _mm256_add_ps(a, b)
#define vf32_sub(a, b) _mm256_sub_ps(a, b)
#define vf32_mul(a, b) _mm256_mul_ps(a, b)
#define vf32_div(a, b) _mm256_div_ps(a, b)
#define vf32_fma(a, b, sum) _mm256_fmadd_ps(a, b, sum)
#define vf32_neg(x) _mm256_xor_ps(x, _mm256_set1_ps(-0.0f))
#define vf32_abs(x) _mm256_andnot_ps(_mm256_set1_ps(-0.0f), x)
#define vf32_sqrt(x) _mm256_sqrt_ps(x)
#define vf32_floor(x) _mm256_floor_ps(x)
#define vf32_ceil(x) _mm256_ceil_ps(x)
#define vf32_round(x) _mm256_round_ps(x, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)
#define vf32_truncate(x) _mm256_round_ps(x, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)

INLINE vf32 vf32_copy_sign(vf32 magnitude, vf32 sign) {
    return _mm256_or_ps(vf32_abs(magnitude), _mm256_and_ps(sign, _mm256_set1_ps(-0.0f)));
}

#define vf32_equal(a, b) _mm256_cmp_ps(a, b, _CMP_EQ_OQ)
#define vf32_less(a, b) _mm256_cmp_ps(a, b, _CMP_LT_OQ)
#define vf32_less_equal(a, b) _mm256_cmp_ps(a, b, _CMP_LE_OQ)
#define vf32_where(mask, a, b) _mm256_blendv_ps(b, a, mask)
#define vmask_and(a, b) _mm256_and_ps(a, b)
#define vmask_or(a, b) _mm256_or_ps(a, b)
#define vmask_not(a) _mm256_xor_ps(a, _mm256_castsi256_ps(_mm256_set1_epi32(-1)))
#define vmask_all(a) (_mm256_movemask_ps(a) == 0xff)

/* These instructions give their second operand if either is NaN. */
#define vf32_at_least(x, low) _mm256_max_ps(low, x)
#define vf32_at_most(x, high) _mm256_min_ps(high, x)

INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return _mm256_or_ps(_mm256_max_ps(b, a), _mm256_cmp_ps(b, b, _CMP_UNORD_Q));
}

INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return _mm256_or_ps(_mm256_min_ps(b, a), _mm256_cmp_ps(b, b, _CMP_UNORD_Q));
}

INLINE float vf32_reduce_add(vf32 x) {
    x = _mm256_add_ps(x, _mm256_permute2f128_ps(x, x, 1));
    x = _mm256_add_ps(x, _mm256_permute_ps(x, 0x4e));
    return _mm_cvtss_f32(_mm256_castps256_ps128(_mm256_add_ps(x, _mm256_permute_ps(x, 0xb1))));
}

INLINE float vf32_reduce_max(vf32 x) {
    x = vf32_max(x, _mm256_permute2f128_ps(x, x, 1));
    x = vf32_max(x, _mm256_permute_ps(x, 0x4e));
    return _mm_cvtss_f32(_mm256_castps256_ps128(vf32_max(x, _mm256_permute_ps(x, 0xb1))));
}

INLINE float vf32_reduce_min(vf32 x) {
    return -vf32_reduce_max(vf32_neg(x));
}

INLINE vf32 vf32_shift_into_exponent(vf32 x) {
    return _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_castps_si256(x), 23));
}

#define avx2_bits(x) _mm256_castps_si256(x)
#define avx2_floats(bits) _mm256_castsi256_ps(bits)

/* Positive, finite and not subnormal. */
INLINE vmask avx2_is_normal(vf32 x) {
    const __m256i next_exponent = _mm256_add_epi32(avx2_bits(x), _mm256_set1_epi32(1 << 23));
    return avx2_floats(_mm256_cmpgt_epi32(next_exponent, _mm256_set1_epi32((2 << 23) - 1)));
}

/* Half of the power goes into the exponent. Only the product with the rest can leave the range. */
#define HAVE_EXPONENT_PARTS
INLINE vf32 vf32_times_power(vf32 x, vf32 n) {
    const __m256i whole = _mm256_cvtps_epi32(n);
    const __m256i half = _mm256_slli_epi32(_mm256_srai_epi32(whole, 1), 23);
    const __m256i rest = _mm256_sub_epi32(_mm256_slli_epi32(whole, 23), half);
    return vf32_mul(avx2_floats(_mm256_add_epi32(avx2_bits(x), half)),
                    avx2_floats(_mm256_add_epi32(rest, _mm256_set1_epi32(127 << 23))));
}

/* A tiny x is first made normal. x - 1 / sqrt(x) then gives the power of any that is still not:
 * minus infinity for zero, infinity for itself, and NaN for a negative one. */
INLINE vf32 vf32_near_one(vf32 x, vf32 *power) {
    const vmask tiny = vf32_less(x, vf32_splat(1e-30f));
    x = vf32_add(vf32_where(tiny, vf32_mul(x, vf32_splat(0x1p24f)), x), vf32_zero());
    const __m256i past = _mm256_sub_epi32(avx2_bits(x), avx2_bits(vf32_splat(0.75f)));
    const __m256i exponent = _mm256_srai_epi32(past, 23);
    *power = vf32_sub(_mm256_cvtepi32_ps(exponent), _mm256_and_ps(tiny, vf32_splat(24.0f)));
    *power = vf32_where(avx2_is_normal(x), *power, vf32_sub(x, _mm256_rsqrt_ps(x)));
    return avx2_floats(_mm256_sub_epi32(avx2_bits(x), _mm256_slli_epi32(exponent, 23)));
}

/* One step of the third order from a guess of 11 bits, which takes a subnormal for zero. */
#define HAVE_INVERSE_ROOT
INLINE vf32 vf32_inverse_root(vf32 x) {
    const vf32 guess = _mm256_rsqrt_ps(x), one = vf32_splat(1.0f);
    const vf32 error = _mm256_fnmadd_ps(vf32_mul(x, guess), guess, one);
    const vf32 refined = vf32_fma(vf32_mul(guess, error),
                                  vf32_fma(error, vf32_splat(0.375f), vf32_splat(0.5f)), guess);
    const vmask normal = avx2_is_normal(x);
    if (__builtin_expect(vmask_all(normal), 1))
        return refined;
    return vf32_where(normal, refined, vf32_div(one, vf32_sqrt(x)));
}

/* An old clang checks the operand against the file's flags, not the function's. */
#define HAVE_OPAQUE
INLINE vf32 vf32_opaque(vf32 x) {
#if !defined(INGOT_EMULATED) && (!defined(__clang__) || __clang_major__ >= 14)
    __asm__("" : "+x"(x));
#endif
    return x;
}

#define vf32_from_i32(x) _mm256_cvtepi32_ps(x)

INLINE void vf32_store_bytes(void *to, vf32 x) {
    const __m256i whole =
        _mm256_shuffle_epi8(_mm256_cvttps_epi32(x), _mm256_set1_epi32(0x0c080400));
    const __m128i low = _mm256_castsi256_si128(whole), high = _mm256_extracti128_si256(whole, 1);
    _mm_storel_epi64((__m128i *)to, _mm_unpacklo_epi32(low, high));
}

#define HAVE_WORD_STORE
INLINE void vf32_store_words(int16_t *to, vf32 x) {
    const __m256i whole =
        _mm256_shuffle_epi8(_mm256_cvttps_epi32(x), _mm256_set1_epi64x(0x0d0c090805040100));
    _mm_storeu_si128((__m128i *)to, _mm256_castsi256_si128(_mm256_permute4x64_epi64(whole, 8)));
}

#include "integer_avx2.h"

#include "codes_avx2.h"

#endif
