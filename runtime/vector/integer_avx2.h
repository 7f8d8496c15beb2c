/* The integer vocabulary for AVX2; docs/kernels.md lists it. */
#ifndef INGOT_VECTOR_INTEGER_AVX2_H
#define INGOT_VECTOR_INTEGER_AVX2_H

#define VI32_LANES 8
#define VI8_LANES 32
#define WORD_DEPTH 2
#define BYTE_DEPTH 4
#define SHORT_DEPTH 8

typedef __m256i vi8;
typedef __m256i vi16;
typedef __m256i vi32;
typedef __m256i word_inputs;
typedef __m256i word_weights;
typedef __m256i byte_inputs;
typedef __m256i byte_weights;

#define vi8_splat(value) _mm256_set1_epi8(value)
#define vi8_load(from) _mm256_loadu_si256((const __m256i *)(from))
#define vi8_store(to, x) _mm256_storeu_si256((__m256i *)(to), x)
#define vi8_xor(a, b) _mm256_xor_si256(a, b)
#define vi8_min(a, b) _mm256_min_epi8(a, b)
#define vi8_max(a, b) _mm256_max_epi8(a, b)

#define vi16_splat(value) _mm256_set1_epi16(value)
#define vi16_load(from) vi8_load(from)
#define vi16_load_i8(from) _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)(from)))
#define vi16_load_u8(from) _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)(from)))
#define vi16_store(to, x) vi8_store(to, x)
#define vi16_sub(a, b) _mm256_sub_epi16(a, b)

#define vi32_splat(value) _mm256_set1_epi32(value)
#define vi32_load(from) vi8_load(from)
#define vi32_load_i8(from) _mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i *)(from)))
#define vi32_load_u8(from) _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)(from)))
#define vi32_store(to, x) vi8_store(to, x)
#define vi32_add(a, b) _mm256_add_epi32(a, b)
#define vi32_multiply_add(sum, a, b) _mm256_add_epi32(sum, _mm256_mullo_epi32(a, b))
#define vi32_settle(x) X86_SETTLE(x)
#define vi32_and(a, b) _mm256_and_si256(a, b)
#define vi32_min(a, b) _mm256_min_epi32(a, b)
#define vi32_max(a, b) _mm256_max_epi32(a, b)
#define vi32_shift_right(x, count) _mm256_srav_epi32(x, _mm256_set1_epi32(count))
#define vi32_any_less(a, b) (_mm256_movemask_epi8(_mm256_cmpgt_epi32(b, a)) != 0)

#define vi32_load_i16(from) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(from)))

INLINE void vi32_store_i16(void *to, vi32 x) {
    _mm_storeu_si128((__m128i *)to,
                     _mm_packs_epi32(_mm256_castsi256_si128(x), _mm256_extracti128_si256(x, 1)));
}

#define vi32_add_fours(sum, x)                                                                     \
    vi32_add(sum, _mm256_madd_epi16(_mm256_maddubs_epi16(vi8_splat(1), x), vi16_splat(1)))

INLINE word_inputs word_inputs_load(const void *from) {
    int32_t pair;
    memcpy(&pair, from, sizeof pair);
    return _mm256_set1_epi32(pair);
}

#define word_weights_load(from) vi16_load(from)
#define word_weights_load_i8(from) vi16_load_i8(from)

/* Given the intrinsic, gcc adds into the product's register and copies the sum back. */
INLINE vi32 vi32_dot_words(vi32 sum, word_inputs x, word_weights w) {
    const vi32 products = _mm256_madd_epi16(x, w);
#if defined(INGOT_EMULATED) || defined(__clang__)
    sum = _mm256_add_epi32(sum, products);
#else
    __asm__("vpaddd {%1, %0, %0|%0, %0, %1}" : "+x"(sum) : "x"(products));
#endif
    return sum;
}

#define byte_inputs_load(from) word_inputs_load(from)
#define byte_weights_load(from) vi8_load(from)

/* The inputs give their signs to the weights, none of which may be -128. A pair of products is
 * then at most 2 * 128 * 127, which does not saturate. */
INLINE vi32 vi32_dot_bytes(vi32 sum, byte_inputs x, byte_weights w, int quad) {
    (void)quad;
    const vi16 pairs = _mm256_maddubs_epi16(_mm256_abs_epi8(x), _mm256_sign_epi8(w, x));
    return vi32_dot_words(sum, pairs, _mm256_set1_epi16(1));
}

/* Two fours of unsigned inputs. Products are added four at a time in 16 bits, which they must fit.
 */
INLINE vi32 vi32_dot_short(vi32 sum, const byte_inputs *x, const byte_weights *w) {
    const vi16 first = _mm256_maddubs_epi16(x[0], w[0]), second = _mm256_maddubs_epi16(x[1], w[1]);
    return vi32_dot_words(sum, _mm256_add_epi16(first, second), _mm256_set1_epi16(1));
}

/* One four of unsigned inputs, with any weights. */
INLINE vi32 vi32_dot_long(vi32 sum, byte_inputs x, byte_weights w) {
    sum = vi32_dot_words(sum, _mm256_srli_epi16(x, 8), _mm256_srai_epi16(w, 8));
    return vi32_dot_words(sum, _mm256_and_si256(x, _mm256_set1_epi16(0xff)),
                          _mm256_srai_epi16(_mm256_slli_epi16(w, 8), 8));
}

INLINE void vi32_dot_taps(vi32 *sums, vi16 x0, vi16 x1, vi16 w0, vi16 w1) {
    sums[0] = vi32_dot_words(sums[0], _mm256_unpacklo_epi16(x0, x1), w0);
    sums[1] = vi32_dot_words(sums[1], _mm256_unpackhi_epi16(x0, x1), w1);
}

INLINE void vi32_order_taps(vi32 *sums) {
    const vi32 low = sums[0], high = sums[1];
    sums[0] = _mm256_permute2x128_si256(low, high, 0x20);
    sums[1] = _mm256_permute2x128_si256(low, high, 0x31);
}

/* Products have 64 bits, so even and odd lanes go separately. Their `halves` do both roundings. */
typedef struct {
    vi32 even, odd, left, right, mask, even_halves, odd_halves, upper_right;
} vi32_scaling;

#define avx2_odd_lanes(x) _mm256_shuffle_epi32(x, 0xf5)

INLINE void vi32_scaling_load(vi32_scaling *s, const int32_t *multiplier, const int32_t *shift) {
    const vi32 one = _mm256_set1_epi32(1), half = _mm256_set1_epi64x(1 << 30);
    s->even = vi32_load(multiplier);
    s->odd = avx2_odd_lanes(s->even);
    s->left = _mm256_max_epi32(vi32_load(shift), _mm256_setzero_si256());
    s->right = _mm256_sub_epi32(s->left, vi32_load(shift));
    s->upper_right = _mm256_sub_epi32(s->right, one);
    const vi32 unit = _mm256_sllv_epi32(one, s->right), units = _mm256_add_epi32(unit, one);
    s->mask = _mm256_sub_epi32(unit, one);
    s->even_halves = _mm256_mul_epu32(units, half);
    s->odd_halves = _mm256_mul_epu32(avx2_odd_lanes(units), half);
}

INLINE vi32 vi32_rescale(vi32 x, const vi32_scaling *s) {
    const __m256i half = _mm256_set1_epi64x(1 << 30);
    x = _mm256_sllv_epi32(x, s->left);
    const __m256i even = _mm256_add_epi64(_mm256_mul_epi32(x, s->even), half);
    const __m256i odd = _mm256_add_epi64(_mm256_mul_epi32(avx2_odd_lanes(x), s->odd), half);
    x = _mm256_blend_epi32(_mm256_srli_epi64(even, 31), _mm256_add_epi64(odd, odd), 0xaa);
    const vi32 rest = _mm256_add_epi32(_mm256_and_si256(x, s->mask), _mm256_srai_epi32(x, 31));
    const vi32 up = _mm256_cmpgt_epi32(rest, _mm256_srli_epi32(s->mask, 1));
    return _mm256_sub_epi32(_mm256_srav_epi32(x, s->right), up);
}

INLINE vi32 vi32_rescale_rectified(vi32 x, const vi32_scaling *s) {
    const __m256i even = _mm256_add_epi64(_mm256_mul_epi32(x, s->even), s->even_halves);
    const __m256i odd =
        _mm256_add_epi64(_mm256_mul_epi32(avx2_odd_lanes(x), s->odd), s->odd_halves);
    return _mm256_srav_epi32(_mm256_blend_epi32(avx2_odd_lanes(even), odd, 0xaa), s->upper_right);
}

/* What overflows becomes INT32_MIN, so only large positive values need a bound. */
INLINE vi32 vi32_nearest(vf32 scaled) {
    return _mm256_cvtps_epi32(_mm256_min_ps(scaled, _mm256_set1_ps(512.0f)));
}

INLINE vi8 vi8_narrow(const vi32 *x, int16_t zero) {
    vi16 low = _mm256_packs_epi32(x[0], x[1]), high = _mm256_packs_epi32(x[2], x[3]);
    if (!__builtin_constant_p(zero) || zero != 0) { /* gcc would not drop a saturating sum with 0 */
        low = _mm256_adds_epi16(low, vi16_splat(zero));
        high = _mm256_adds_epi16(high, vi16_splat(zero));
    }
    vi8 bytes = _mm256_packs_epi16(low, high);
    X86_SETTLE(bytes); /* gcc 12 is wrong about which bytes are in the lower half */
    return bytes;
}

#define vi8_order(x) _mm256_permutevar8x32_epi32(x, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))

/* Results have 16 bits of fraction, which the bias brings below 8 near a tie. What overflows
 * becomes INT32_MIN, and so looks like a tie too. */
#define HAVE_NEAREST_PRODUCTS
INLINE int vi8_nearest_products(vi8 *bytes, const float *x, float factor, int16_t zero) {
    const vf32 gain = vf32_splat(factor * 65536),
               bias = vf32_splat((float)(zero * 65536 + 32768 + 4));
    vi32 fixed[4];
    vi16 wholes[2];
    UNROLL
    for (ptrdiff_t i = 0; i < 4; i++)
        fixed[i] = _mm256_cvtps_epi32(vf32_fma(vf32_load(x + i * VF32_LANES), gain, bias));
    UNROLL
    for (ptrdiff_t i = 0; i < 2; i++)
        wholes[i] = _mm256_packs_epi32(_mm256_srai_epi32(fixed[2 * i], 16),
                                       _mm256_srai_epi32(fixed[2 * i + 1], 16));
    vi8 packed = _mm256_packs_epi16(wholes[0], wholes[1]);
    X86_SETTLE(packed);
    *bytes = vi8_order(packed);
    const vi16 least = _mm256_min_epu16(_mm256_min_epu16(fixed[0], fixed[1]),
                                        _mm256_min_epu16(fixed[2], fixed[3]));
    const vi32 lacking = _mm256_subs_epu16(vi32_splat(8), least);
    return _mm256_testz_si256(lacking, lacking);
}

#define avx2_entries(from) _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(from)))

/* A shuffle picks by the low four bits, and gives zero if the top one is set. The other three bits
 * then choose among eight results. */
#define HAVE_LOOKUP
INLINE vi8 vi8_lookup(const int8_t *entries, vi8 x) {
    const vi8 upper = vi8_xor(x, vi8_splat(INT8_MIN));
    vi8 found[8];
    UNROLL
    for (ptrdiff_t i = 0; i < 8; i++)
        found[i] = vi8_xor(_mm256_shuffle_epi8(avx2_entries(entries + 16 * i), x),
                           _mm256_shuffle_epi8(avx2_entries(entries + 16 * i + 128), upper));
    UNROLL
    for (int half = 4; half > 0; half /= 2) {
        x = _mm256_add_epi8(x, x);
        UNROLL
        for (int i = 0; i < half; i++)
            found[i] = _mm256_blendv_epi8(found[i], found[i + half], x);
    }
    return found[0];
}

#define HAVE_BYTE_LINES
#define vi8_where_above(x, bound, a, b) _mm256_blendv_epi8(b, a, _mm256_cmpgt_epi8(x, bound))

INLINE vi8 vi8_line(vi8 x, int8_t fraction, int16_t slope, int16_t offset, int shift) {
    vi16 halves[2] = {_mm256_unpacklo_epi8(vi8_splat(fraction), x),
                      _mm256_unpackhi_epi8(vi8_splat(fraction), x)};
    UNROLL
    for (int i = 0; i < 2; i++) {
        const vi16 product = _mm256_mulhi_epi16(halves[i], vi16_splat(slope));
        halves[i] = _mm256_srai_epi16(_mm256_adds_epi16(product, vi16_splat(offset)), shift);
    }
    vi8 bytes = _mm256_packs_epi16(halves[0], halves[1]);
    X86_SETTLE(bytes);
    return bytes;
}

#endif
