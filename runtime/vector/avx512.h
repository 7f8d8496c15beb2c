/* The vector vocabulary for AVX-512: F, BW, DQ, VL and VNNI. */
#ifndef INGOT_VECTOR_AVX512_H
#define INGOT_VECTOR_AVX512_H

#include "x86.h"

/* For these versions of clang the width is a feature of its own, which a build may have turned off.
 */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ < 22
#define AVX512_WIDTH ",evex512"
#else
#define AVX512_WIDTH ""
#endif

#ifdef AVX512_BFLOAT16
#define AVX512_MORE ",avx512bf16" AVX512_WIDTH
#define avx512_has_more() x86_has_bfloat16()
#else
#define AVX512_MORE AVX512_WIDTH
#define avx512_has_more() 1
#endif

#define TARGET X86_TARGET("avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni" AVX512_MORE)
#ifndef INGOT_EMULATED
#define VECTOR_REGISTER_NAMES                                                                      \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",       \
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "xmm16", "xmm17", "xmm18", "xmm19", "xmm20",  \
        "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27", "xmm28", "xmm29", "xmm30",  \
        "xmm31"
#endif

#include "common.h"

#define VF32_LANES 16
#define VF32_REGISTERS 32

typedef __m512 vf32;
typedef __mmask16 vmask;

/* The CPU is asked with CPUID, and the system whether it saves the registers. */
static inline int cpu_is_supported(void) {
    return x86_supports(1u << 5 | 1u << 16 | 1u << 17 | 1u << 30 | 1u << 31, 1u << 11, 0xe6) &&
           avx512_has_more();
}

#define vf32_zero() _mm512_setzero_ps()
#define vf32_splat(value) _mm512_set1_ps(value)
#define vf32_load(from) _mm512_loadu_ps(from)
#define vf32_store(to, x) _mm512_storeu_ps(to, x)

#define HAVE_FLOAT16_STORE
#define vf32_store_float16(to, x) _mm256_storeu_si256((__m256i *)(to), _mm512_cvtps_ph(x, 0))

#define HAVE_HALF_LOADS
#define vf32_load_float16(from) _mm512_cvtph_ps(_mm256_loadu_si256((const __m256i *)(from)))

INLINE vf32 vf32_load_bfloat16(const void *from) {
    const __m512i codes = _mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)from));
    return _mm512_castsi512_ps(_mm512_slli_epi32(codes, 16));
}

INLINE vmask vmask_first(int count) {
    return (vmask)((1u << count) - 1);
}

/* A masked access waits for nearby stores to reach the cache, so known counts avoid it. */
INLINE vf32 vf32_load_partial(const float *from, int count) {
    if (__builtin_constant_p(count) && count == 4)
        return _mm512_insertf32x4(vf32_zero(), _mm_loadu_ps(from), 0);
    if (__builtin_constant_p(count) && count == 8)
        return _mm512_insertf32x8(vf32_zero(), _mm256_loadu_ps(from), 0);
    return _mm512_maskz_loadu_ps(vmask_first(count), from);
}

INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    if (!__builtin_constant_p(count) || count % 4 != 0 || count > 12) {
        _mm512_mask_storeu_ps(to, vmask_first(count), x);
        return;
    }
    if (count >= 8)
        _mm256_storeu_ps(to, _mm512_castps512_ps256(x));
    if (count == 4)
        _mm_storeu_ps(to, _mm512_castps512_ps128(x));
    if (count == 12)
        _mm_storeu_ps(to + 8, _mm512_extractf32x4_ps(x, 2));
}

/* Interleaving the first half of the rows with the second, four times over, transposes them. */
INLINE void vf32_transpose(vf32 *rows) {
    const __m512i low = _mm512_set_epi32(23, 7, 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
    const __m512i high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
    UNROLL
    for (int pass = 0; pass < 4; pass++) {
        vf32 mixed[16];
        UNROLL
        for (int i = 0; i < 16; i++)
            mixed[i] = _mm512_permutex2var_ps(rows[i / 2], i % 2 ? high : low, rows[i / 2 + 8]);
        UNROLL
        for (int i = 0; i < 16; i++)
            rows[i] = mixed[i];
    }
}

#define vf32_add(a, b) _mm512_add_ps(a, b)
#define vf32_sub(a, b) _mm512_sub_ps(a, b)
#define vf32_mul(a, b) _mm512_mul_ps(a, b)
#define vf32_div(a, b) _mm512_div_ps(a, b)
#define vf32_fma(a, b, sum) _mm512_fmadd_ps(a, b, sum)
#define vf32_neg(x) _mm512_xor_ps(x, _mm512_set1_ps(-0.0f))
#define vf32_abs(x) _mm512_andnot_ps(_mm512_set1_ps(-0.0f), x)
#define vf32_floor(x) _mm512_roundscale_ps(x, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)
#define vf32_ceil(x) _mm512_roundscale_ps(x, _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC)
#define vf32_round(x) _mm512_roundscale_ps(x, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)
#define vf32_truncate(x) _mm512_roundscale_ps(x, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)

/* The third operand's bits choose between the others'. */
INLINE vf32 vf32_copy_sign(vf32 magnitude, vf32 sign) {
    return _mm512_castsi512_ps(_mm512_ternarylogic_epi32(_mm512_castps_si512(magnitude),
                                                         _mm512_castps_si512(sign),
                                                         _mm512_set1_epi32(INT32_MIN), 0xd8));
}

#define vf32_equal(a, b) _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ)
#define vf32_less(a, b) _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ)
#define vf32_less_equal(a, b) _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ)
#define vf32_where(mask, a, b) _mm512_mask_blend_ps(mask, b, a)
#define vmask_and(a, b) ((vmask)((a) & (b)))
#define vmask_or(a, b) ((vmask)((a) | (b)))
#define vmask_not(a) ((vmask)((a) ^ 0xffff))
#define vmask_all(a) ((a) == 0xffff)

/* These instructions give their second operand if either is NaN. */
#define vf32_at_least(x, low) _mm512_max_ps(low, x)
#define vf32_at_most(x, high) _mm512_min_ps(high, x)

INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return _mm512_mask_max_ps(b, _mm512_cmp_ps_mask(b, b, _CMP_ORD_Q), b, a);
}

INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return _mm512_mask_min_ps(b, _mm512_cmp_ps_mask(b, b, _CMP_ORD_Q), b, a);
}

#define vf32_reduce_add(x) _mm512_reduce_add_ps(x)

INLINE float vf32_reduce_max(vf32 x) {
    return _mm512_cmp_ps_mask(x, x, _CMP_UNORD_Q) ? NAN : _mm512_reduce_max_ps(x);
}

INLINE float vf32_reduce_min(vf32 x) {
    return -vf32_reduce_max(vf32_neg(x));
}

INLINE vf32 vf32_shift_into_exponent(vf32 x) {
    return _mm512_castsi512_ps(_mm512_slli_epi32(_mm512_castps_si512(x), 23));
}

#define HAVE_EXPONENT_PARTS
#define vf32_times_power(x, n) _mm512_scalef_ps(x, n)

/* The addition turns -0 to 0. */
INLINE vf32 vf32_near_one(vf32 x, vf32 *power) {
    x = vf32_add(x, vf32_zero());
    const vf32 factor = _mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_nan);
    *power = vf32_sub(_mm512_getexp_ps(x), _mm512_getexp_ps(factor));
    return factor;
}

#define HAVE_PICK
#define vf32_past_multiple(x, bits) _mm512_reduce_ps(x, (bits) << 4 | _MM_FROUND_NO_EXC)

INLINE vf32 vf32_pick(const float *table, vf32 x) {
    return _mm512_permutex2var_ps(vf32_load(table), _mm512_castps_si512(x), vf32_load(table + 16));
}

/* The bits of the instruction, which takes three times as long: a step of Newton's on the root and
 * on half its inverse, and a correction by the exact remainder. That could underflow for a tiny x,
 * and is NaN for zero and infinity, which are their own roots. */
INLINE vf32 vf32_sqrt(vf32 x) {
    if (vmask_and(vf32_less(x, vf32_splat(1e-20f)), vmask_not(vf32_equal(x, vf32_zero()))))
        return _mm512_sqrt_ps(x);
    const vf32 guess = _mm512_rsqrt14_ps(x), half = vf32_splat(0.5f);
    const vf32 rough = vf32_mul(x, guess), slope = vf32_mul(guess, half);
    const vf32 error = _mm512_fnmadd_ps(rough, slope, half), root = vf32_fma(rough, error, rough);
    const vf32 rest = _mm512_fnmadd_ps(root, root, x);
    return vf32_where(vf32_equal(root, root), vf32_fma(rest, vf32_fma(slope, error, slope), root),
                      x);
}

/* One step of Newton's from 14 bits. The bound replaces the NaN that zero and infinity give. */
#define HAVE_INVERSE_ROOT
INLINE vf32 vf32_inverse_root(vf32 x) {
    const vf32 guess = _mm512_rsqrt14_ps(x), one = vf32_splat(1.0f);
    const vf32 error = _mm512_min_ps(_mm512_fnmadd_ps(vf32_mul(x, guess), guess, one), one);
    return vf32_fma(vf32_mul(guess, vf32_splat(0.5f)), error, guess);
}

#define vf32_from_i32(x) _mm512_cvtepi32_ps(x)

INLINE void vf32_store_bytes(void *to, vf32 x) {
    _mm_storeu_si128((__m128i *)to, _mm512_cvtepi32_epi8(_mm512_cvttps_epi32(x)));
}

#include "amx.h"
#include "integer_avx512.h"

#include "codes_avx512.h"

#endif
