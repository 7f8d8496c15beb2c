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

/* The codes of two vectors, which one instruction makes as quickly as those of one. */
#define bfloat16_narrow_two(a, b) ((__m512i)_mm512_cvtne2ps_pbh(b, a))

INLINE __m512i bfloat16_read(const uint16_t *from, size_t count) {
    return count >= 32 ? _mm512_loadu_si512(from)
                       : _mm512_maskz_loadu_epi16((1u << count) - 1, from);
}

INLINE void bfloat16_write(uint16_t *to, __m512i codes, size_t count) {
    if (count >= 32)
        _mm512_storeu_si512(to, codes);
    else
        _mm512_mask_storeu_epi16(to, (1u << count) - 1, codes);
}

#define vhalf_store_two(to, a, b, count) bfloat16_write(to, bfloat16_narrow_two(a, b), count)

/* Stores the `count` lanes of four vectors that `order` lists. */
INLINE void vhalf_store_in_order(uint16_t *to, const vhalf *x, const uint16_t *order, int count) {
    const __m512i low = bfloat16_narrow_two(x[0], x[1]), high = bfloat16_narrow_two(x[2], x[3]);
    UNROLL
    for (int i = 0; i < 64; i += 32)
        if (i < count)
            bfloat16_write(to + i,
                           _mm512_permutex2var_epi16(low, _mm512_loadu_si512(order + i), high),
                           count - i);
}

/* Copies with zeros up to a multiple of 32. */
INLINE void half_copy_padded(uint16_t *to, const uint16_t *from, size_t count) {
    const size_t whole = count - count % 32;
    for (size_t i = 0; i < whole; i += 32)
        bfloat16_write(to + i, bfloat16_read(from + i, 32), 32);
    if (whole < count)
        bfloat16_write(to + whole, bfloat16_read(from + whole, count - whole), 32);
}

/* For a few vectors these are quicker than the C library's. */
INLINE void half_copy(uint16_t *to, const uint16_t *from, size_t count) {
    for (size_t i = 0; i < count; i += 32)
        bfloat16_write(to + i, bfloat16_read(from + i, count - i), count - i);
}

INLINE void half_clear(uint16_t *to, size_t count) {
    for (size_t i = 0; i < count; i += 32)
        bfloat16_write(to + i, _mm512_setzero_si512(), count - i);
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

/* x - floor(x), or 0 if x is infinite; x * 2^floor(power); and 1 / x, within 2^-14. */
#define vhalf_fraction(x) _mm512_reduce_ps(x, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)
#define vhalf_scale(x, power) _mm512_scalef_ps(x, power)
#define vhalf_reciprocal(x) _mm512_rcp14_ps(x)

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
