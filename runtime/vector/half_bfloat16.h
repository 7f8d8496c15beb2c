/* The half-precision vocabulary for AVX-512's bfloat16 dot products. In registers, values are
 * float32. */
#ifndef INGOT_VECTOR_HALF_BFLOAT16_H
#define INGOT_VECTOR_HALF_BFLOAT16_H

#define VHALF_LANES 16
#define HALF_STEP 2

typedef vf32 vhalf;

/* One shuffle puts each code in the upper half of its lane. */
INLINE vhalf bfloat16_widen(__m256i codes) {
    const __m512i lanes = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    return _mm512_castsi512_ps(_mm512_maskz_permutexvar_epi16(
        0xaaaaaaaa, _mm512_slli_epi32(lanes, 16), _mm512_castsi256_si512(codes)));
}

#define bfloat16_codes(from) _mm256_loadu_si256((const __m256i *)(from))
#define bfloat16_narrow(x) ((__m256i)_mm512_cvtneps_pbh(x))

#define vhalf_zero() vf32_zero()
#define vhalf_splat(value) vf32_splat(value)
#define vhalf_load(from) bfloat16_widen(bfloat16_codes(from))
#define vhalf_load_partial(from, count)                                                            \
    bfloat16_widen(_mm256_maskz_loadu_epi16(vmask_first(count), from))
#define vhalf_store(to, x) _mm256_storeu_si256((__m256i *)(to), bfloat16_narrow(x))
#define vhalf_store_partial(to, x, count)                                                          \
    _mm256_mask_storeu_epi16(to, vmask_first(count), bfloat16_narrow(x))

#define vhalf_widen(x, wide) (wide)[0] = (x)
#define vhalf_from_wide(wide) (wide)[0]

#define vhalf_add(a, b) vf32_add(a, b)
#define vhalf_sub(a, b) vf32_sub(a, b)
#define vhalf_mul(a, b) vf32_mul(a, b)
#define vhalf_fma(a, b, sum) vf32_fma(a, b, sum)
#define vhalf_max(a, b) vf32_max(a, b)
#define vhalf_at_least(x, low) vf32_at_least(x, low)
#define vhalf_at_most(x, high) vf32_at_most(x, high)

/* Each lane holds the weights of two steps. */
typedef __m512i vhalf_factors;

#define vhalf_read_factors(from) _mm512_loadu_si512(from)

/* Makes them from a vector of each step's weights. */
INLINE void vhalf_write_factors(uint16_t *to, const uint16_t *from, size_t stride) {
    const __m512i second = _mm512_castps_si512(vhalf_load(from + stride));
    _mm512_storeu_si512(to, _mm512_or_si512(_mm512_cvtepu16_epi32(bfloat16_codes(from)), second));
}

INLINE vhalf vhalf_dot(vhalf_factors factors, const uint16_t *x, vhalf sum) {
    int32_t pair;
    memcpy(&pair, x, sizeof pair);
    return _mm512_dpbf16_ps(sum, (__m512bh)factors, (__m512bh)_mm512_set1_epi32(pair));
}

/* The range is float32's own. */
#define overflow_watch() 0
#define overflow_happened(before) (before)

#endif
