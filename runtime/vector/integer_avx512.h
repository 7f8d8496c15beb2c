/* The integer vocabulary for AVX-512 with VNNI; docs/quantization.md lists it. Byte inputs are
 * unsigned. */
#ifndef INGOT_VECTOR_INTEGER_AVX512_H
#define INGOT_VECTOR_INTEGER_AVX512_H

#define VI32_LANES 16
#define VI8_LANES 64
#define WORD_DEPTH 2
#define BYTE_DEPTH 4
#define INTEGER_ROWS_BY_2 8
#define INTEGER_ROWS_BY_4 6

typedef __m512i vi8;
typedef __m512i vi16;
typedef __m512i vi32;
typedef __m512i word_inputs;
typedef __m512i word_weights;
typedef __m512i byte_inputs;
typedef __m512i byte_weights;

#define vi8_splat(value) _mm512_set1_epi8(value)
#define vi8_load(from) _mm512_loadu_si512(from)
#define vi8_store(to, x) _mm512_storeu_si512(to, x)
#define vi8_xor(a, b) _mm512_xor_si512(a, b)
#define vi8_min(a, b) _mm512_min_epi8(a, b)
#define vi8_max(a, b) _mm512_max_epi8(a, b)

#define vi16_splat(value) _mm512_set1_epi16(value)
#define vi16_load(from) _mm512_loadu_si512(from)
#define vi16_load_i8(from) _mm512_cvtepi8_epi16(_mm256_loadu_si256((const __m256i *)(from)))
#define vi16_load_u8(from) _mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)(from)))
#define vi16_store(to, x) _mm512_storeu_si512(to, x)
#define vi16_sub(a, b) _mm512_sub_epi16(a, b)

#define vi32_splat(value) _mm512_set1_epi32(value)
#define vi32_load(from) _mm512_loadu_si512(from)
#define vi32_load_i8(from) _mm512_cvtepi8_epi32(_mm_loadu_si128((const __m128i *)(from)))
#define vi32_load_u8(from) _mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)(from)))
#define vi32_store(to, x) _mm512_storeu_si512(to, x)
#define vi32_add(a, b) _mm512_add_epi32(a, b)
#define vi32_multiply_add(sum, a, b) _mm512_add_epi32(sum, _mm512_mullo_epi32(a, b))
#define vi32_and(a, b) _mm512_and_si512(a, b)
#define vi32_min(a, b) _mm512_min_epi32(a, b)
#define vi32_max(a, b) _mm512_max_epi32(a, b)
#define vi32_shift_right(x, count) _mm512_srav_epi32(x, _mm512_set1_epi32(count))
#define vi32_any_less(a, b) (_mm512_cmpgt_epi32_mask(b, a) != 0)

INLINE word_inputs word_inputs_load(const void *from) {
    int32_t group;
    memcpy(&group, from, sizeof group);
    return _mm512_set1_epi32(group);
}

#define word_weights_load(from) vi16_load(from)
#define word_weights_load_i8(from) vi16_load_i8(from)

INLINE vi32 vi32_dot_words(vi32 sum, word_inputs x, word_weights w) {
    X86_SETTLE(sum);
    sum = _mm512_dpwssd_epi32(sum, x, w);
    X86_SETTLE(sum);
    return sum;
}

#define byte_inputs_load(from) word_inputs_load(from)
#define byte_weights_load(from) vi8_load(from)

INLINE vi32 vi32_dot_bytes(vi32 sum, byte_inputs x, byte_weights w) {
    X86_SETTLE(sum);
    sum = _mm512_dpbusd_epi32(sum, x, w);
    X86_SETTLE(sum);
    return sum;
}

INLINE void vi32_dot_taps(vi32 *sums, vi16 x0, vi16 x1, vi16 w0, vi16 w1) {
    sums[0] = vi32_dot_words(sums[0], _mm512_unpacklo_epi16(x0, x1), w0);
    sums[1] = vi32_dot_words(sums[1], _mm512_unpackhi_epi16(x0, x1), w1);
}

INLINE void vi32_order_taps(vi32 *sums) {
    const vi32 low = sums[0], high = sums[1];
    sums[0] = _mm512_permutex2var_epi64(low, _mm512_set_epi64(11, 10, 3, 2, 9, 8, 1, 0), high);
    sums[1] = _mm512_permutex2var_epi64(low, _mm512_set_epi64(15, 14, 7, 6, 13, 12, 5, 4), high);
}

/* x * multiplier + 2^30 in 64 bits, for the even lanes. */
INLINE __m512i avx512_rounded_products(vi32 x, vi32 multiplier) {
    return _mm512_add_epi64(_mm512_mul_epi32(x, multiplier), _mm512_set1_epi64(1 << 30));
}

INLINE vi32 vi32_rescale(vi32 x, const int32_t *multiplier, const int32_t *shift) {
    const vi32 one = _mm512_set1_epi32(1);
    const vi32 left = _mm512_max_epi32(vi32_load(shift), _mm512_setzero_si512());
    const vi32 right = _mm512_sub_epi32(left, vi32_load(shift));
    const vi32 mask = _mm512_sub_epi32(_mm512_sllv_epi32(one, right), one);
    x = _mm512_sllv_epi32(x, left);
    const __m512i even = avx512_rounded_products(x, vi32_load(multiplier));
    const __m512i odd =
        avx512_rounded_products(_mm512_srli_epi64(x, 32), vi32_load(multiplier + 1));
    x = _mm512_mask_blend_epi32(0xaaaa, _mm512_srli_epi64(even, 31), _mm512_add_epi64(odd, odd));
    const vi32 rest = _mm512_add_epi32(_mm512_and_si512(x, mask), vi32_shift_right(x, 31));
    const __mmask16 up = _mm512_cmpgt_epi32_mask(rest, _mm512_srli_epi32(mask, 1));
    x = _mm512_srav_epi32(x, right);
    return _mm512_mask_add_epi32(x, up, x, one);
}

/* The upper halves of the products have lost one bit, which a shift of 2 or more cannot see. */
INLINE vi32 vi32_rescale_rectified(vi32 x, const int32_t *multiplier, const int32_t *shift) {
    const vi32 upper = _mm512_set_epi32(31, 15, 29, 13, 27, 11, 25, 9, 23, 7, 21, 5, 19, 3, 17, 1);
    const vi32 right = _mm512_xor_si512(vi32_load(shift), _mm512_set1_epi32(-1));
    const vi32 half = _mm512_srli_epi32(_mm512_sllv_epi32(_mm512_set1_epi32(1), right), 1);
    const __m512i even = avx512_rounded_products(x, vi32_load(multiplier));
    const __m512i odd =
        avx512_rounded_products(_mm512_srli_epi64(x, 32), vi32_load(multiplier + 1));
    return _mm512_srav_epi32(_mm512_add_epi32(_mm512_permutex2var_epi32(even, upper, odd), half),
                             right);
}

/* What overflows becomes INT32_MIN, so only large positive values need a bound. */
INLINE vi32 vi32_scale_float(vi32 x, vf32 multiplier) {
    const vf32 scaled = _mm512_mul_ps(_mm512_cvtepi32_ps(x), multiplier);
    return _mm512_cvtps_epi32(_mm512_min_ps(scaled, _mm512_set1_ps(512.0f)));
}

INLINE vi8 vi8_narrow(const vi32 *x, int16_t zero) {
    const vi32 order = _mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0);
    const vi16 low = _mm512_adds_epi16(_mm512_packs_epi32(x[0], x[1]), _mm512_set1_epi16(zero));
    const vi16 high = _mm512_adds_epi16(_mm512_packs_epi32(x[2], x[3]), _mm512_set1_epi16(zero));
    return _mm512_permutexvar_epi32(order, _mm512_packs_epi16(low, high));
}

#endif
