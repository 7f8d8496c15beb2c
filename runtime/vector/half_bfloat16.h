/* The half-precision vocabulary for AVX-512's bfloat16 dot products. In registers, values are
 * float32. */
#ifndef INGOT_VECTOR_HALF_BFLOAT16_H
#define INGOT_VECTOR_HALF_BFLOAT16_H

#define VHALF_LANES 16
#define HALF_STEP 2

typedef vf32 vhalf;

#define bfloat16_narrow(x) ((__m256i)_mm512_cvtneps_pbh(x))

#define vhalf_zero() vf32_zero()
#define vhalf_splat(value) vf32_splat(value)
#define vhalf_load(from) vf32_load_bfloat16(from)
#define vhalf_store(to, x) _mm256_storeu_si256((__m256i *)(to), bfloat16_narrow(x))
#define vhalf_store_partial(to, x, count)                                                          \
    _mm256_mask_storeu_epi16(to, vmask_first(count), bfloat16_narrow(x))

INLINE vhalf vhalf_load_partial(const uint16_t *from, int count) {
    const __m256i codes = _mm256_maskz_loadu_epi16(vmask_first(count), from);
    return _mm512_castsi512_ps(_mm512_slli_epi32(_mm512_cvtepu16_epi32(codes), 16));
}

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

INLINE vhalf vhalf_dot(vhalf_factors factors, const uint16_t *x, vhalf sum) {
    int32_t pair;
    memcpy(&pair, x, sizeof pair);
    return _mm512_dpbf16_ps(sum, (__m512bh)factors, (__m512bh)_mm512_set1_epi32(pair));
}

/* The range is float32's own. */
#define overflow_watch() 0
#define overflow_happened(before) (before)

#endif
