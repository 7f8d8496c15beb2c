/* The integer vocabulary for AVX-512 with VNNI; docs/kernels.md lists it. Byte inputs are
 * unsigned. */
#ifndef INGOT_VECTOR_INTEGER_AVX512_H
#define INGOT_VECTOR_INTEGER_AVX512_H

#define VI32_LANES 16
#define VI8_LANES 64
#define WORD_DEPTH 2
#define BYTE_DEPTH 4
#define HAVE_QUADS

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

#define HAVE_STORE_PART
INLINE void vi8_store_part(int8_t *to, vi8 x, int first, int count) {
    const uint64_t mask = UINT64_MAX >> (VI8_LANES - count) << first;
    _mm512_mask_storeu_epi8((void *)((uintptr_t)to - (uintptr_t)first), mask, x);
}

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
#define vi32_settle(x) X86_SETTLE(x)
#define vi32_and(a, b) _mm512_and_si512(a, b)
#define vi32_min(a, b) _mm512_min_epi32(a, b)
#define vi32_max(a, b) _mm512_max_epi32(a, b)
#define vi32_shift_right(x, count) _mm512_srav_epi32(x, _mm512_set1_epi32(count))
#define vi32_any_less(a, b) (_mm512_cmpgt_epi32_mask(b, a) != 0)

#define vi32_load_i16(from) _mm512_cvtepi16_epi32(_mm256_loadu_si256((const __m256i *)(from)))
#define vi32_store_i16(to, x) _mm256_storeu_si256((__m256i *)(to), _mm512_cvtepi32_epi16(x))
#define vi32_add_fours(sum, x) _mm512_dpbusd_epi32(sum, vi8_splat(1), x)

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

INLINE vi32 vi32_dot_bytes(vi32 sum, byte_inputs x, byte_weights w, int quad) {
    (void)quad;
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

#define vi32_dot_quads(sum, x, w) _mm512_dpbusd_epi32(sum, x, w)

INLINE void vi8_interleave(vi8 *quads, vi8 a, vi8 b, vi8 c) {
    const vi16 low = _mm512_unpacklo_epi8(a, b), low_rest = _mm512_unpacklo_epi8(c, c);
    const vi16 high = _mm512_unpackhi_epi8(a, b), high_rest = _mm512_unpackhi_epi8(c, c);
    quads[0] = _mm512_unpacklo_epi16(low, low_rest);
    quads[1] = _mm512_unpackhi_epi16(low, low_rest);
    quads[2] = _mm512_unpacklo_epi16(high, high_rest);
    quads[3] = _mm512_unpackhi_epi16(high, high_rest);
}

/* Products have 64 bits, so even and odd lanes go separately. Their `halves` do both roundings. */
typedef struct {
    vi32 even, odd, left, right, mask, even_halves, odd_halves, upper_right;
} vi32_scaling;

#define avx512_odd_lanes(x) _mm512_srli_epi64(x, 32)

INLINE void vi32_scaling_load(vi32_scaling *s, const int32_t *multiplier, const int32_t *shift) {
    const vi32 one = _mm512_set1_epi32(1), half = _mm512_set1_epi64(1 << 30);
    s->even = vi32_load(multiplier);
    s->odd = avx512_odd_lanes(s->even);
    s->left = _mm512_max_epi32(vi32_load(shift), _mm512_setzero_si512());
    s->right = _mm512_sub_epi32(s->left, vi32_load(shift));
    s->upper_right = _mm512_sub_epi32(s->right, one);
    const vi32 unit = _mm512_sllv_epi32(one, s->right), units = _mm512_add_epi32(unit, one);
    s->mask = _mm512_sub_epi32(unit, one);
    s->even_halves = _mm512_mul_epu32(units, half);
    s->odd_halves = _mm512_mul_epu32(avx512_odd_lanes(units), half);
}

INLINE vi32 vi32_rescale(vi32 x, const vi32_scaling *s) {
    const __m512i half = _mm512_set1_epi64(1 << 30);
    x = _mm512_sllv_epi32(x, s->left);
    const __m512i even = _mm512_add_epi64(_mm512_mul_epi32(x, s->even), half);
    const __m512i odd = _mm512_add_epi64(_mm512_mul_epi32(avx512_odd_lanes(x), s->odd), half);
    x = _mm512_mask_blend_epi32(0xaaaa, _mm512_srli_epi64(even, 31), _mm512_add_epi64(odd, odd));
    const vi32 rest = _mm512_add_epi32(_mm512_and_si512(x, s->mask), vi32_shift_right(x, 31));
    const __mmask16 up = _mm512_cmpgt_epi32_mask(rest, _mm512_srli_epi32(s->mask, 1));
    x = _mm512_srav_epi32(x, s->right);
    return _mm512_mask_add_epi32(x, up, x, _mm512_set1_epi32(1));
}

INLINE vi32 vi32_rescale_rectified(vi32 x, const vi32_scaling *s) {
    const vi32 upper = _mm512_set_epi32(31, 15, 29, 13, 27, 11, 25, 9, 23, 7, 21, 5, 19, 3, 17, 1);
    const __m512i even = _mm512_add_epi64(_mm512_mul_epi32(x, s->even), s->even_halves);
    const __m512i odd =
        _mm512_add_epi64(_mm512_mul_epi32(avx512_odd_lanes(x), s->odd), s->odd_halves);
    return _mm512_srav_epi32(_mm512_permutex2var_epi32(even, upper, odd), s->upper_right);
}

/* What overflows becomes INT32_MIN, so only large positive values need a bound. */
INLINE vi32 vi32_nearest(vf32 scaled) {
    return _mm512_cvtps_epi32(_mm512_min_ps(scaled, _mm512_set1_ps(512.0f)));
}

INLINE vi8 vi8_narrow(const vi32 *x, int16_t zero) {
    const vi16 low = _mm512_adds_epi16(_mm512_packs_epi32(x[0], x[1]), _mm512_set1_epi16(zero));
    const vi16 high = _mm512_adds_epi16(_mm512_packs_epi32(x[2], x[3]), _mm512_set1_epi16(zero));
    vi8 bytes = _mm512_packs_epi16(low, high);
    X86_SETTLE(bytes); /* gcc 12 is wrong about which bytes are in the lower half */
    return bytes;
}

INLINE vi8 vi8_order(vi8 x) {
    const vi32 order = _mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0);
    return _mm512_permutexvar_epi32(order, x);
}

/* In fixed point with 16 bits of fraction, plus a half and a margin of 4, where the roundings come
 * to under 3. A NaN, and whatever overflows, becomes INT32_MIN, which looks like a tie. Two
 * vectors' whole parts share one vector of words, and so do their fractions. */
#define HAVE_NEAREST_PRODUCTS
INLINE int vi8_nearest_products(vi8 *bytes, const float *x, float factor, int16_t zero) {
    const vi8 swap = _mm512_set4_epi32(0x0d0c0f0e, 0x09080b0a, 0x05040706, 0x01000302);
    const vi8 part = _mm512_set4_epi32(0x0f0d0b09, 0x0e0c0a08, 0x07050301, 0x06040200);
    const uint64_t lower = 0x3333333333333333;
    const vf32 gain = vf32_splat(factor * 65536),
               bias = vf32_splat((float)(zero * 65536 + 32768 + 4));
    uint32_t clear = UINT32_MAX;
    vi16 wholes[2];
    UNROLL
    for (int i = 0; i < 2; i++, x += VI8_LANES / 2) {
        const vi32 a = _mm512_cvtps_epi32(vf32_fma(vf32_load(x), gain, bias));
        const vi32 b = _mm512_cvtps_epi32(vf32_fma(vf32_load(x + VF32_LANES), gain, bias));
        const vi16 fractions = _mm512_mask_shuffle_epi8(b, ~lower, a, swap);
        clear = _mm512_mask_test_epi16_mask(clear, fractions, vi16_splat(~7));
        wholes[i] = _mm512_mask_shuffle_epi8(b, lower, a, swap);
    }
    vi8 packed = _mm512_packs_epi16(wholes[0], wholes[1]);
    X86_SETTLE(packed);
    *bytes = vi8_order(_mm512_shuffle_epi8(packed, part));
    return clear == UINT32_MAX;
}

#define HAVE_BYTE_LINES
#define vi8_where_above(x, bound, a, b)                                                            \
    _mm512_mask_blend_epi8(_mm512_cmpgt_epi8_mask(x, bound), b, a)

INLINE vi8 vi8_line(vi8 x, int8_t fraction, int16_t slope, int16_t offset, int shift) {
    vi16 halves[2] = {_mm512_unpacklo_epi8(vi8_splat(fraction), x),
                      _mm512_unpackhi_epi8(vi8_splat(fraction), x)};
    UNROLL
    for (int i = 0; i < 2; i++) {
        const vi16 product = _mm512_mulhi_epi16(halves[i], vi16_splat(slope));
        halves[i] = _mm512_srai_epi16(_mm512_adds_epi16(product, vi16_splat(offset)), shift);
    }
    vi8 bytes = _mm512_packs_epi16(halves[0], halves[1]);
    X86_SETTLE(bytes);
    return bytes;
}

/* For each word, the two entries whose number is in its lowest seven bits. */
INLINE vi16 avx512_entry_pairs(const int8_t *entries, vi16 pair) {
    const vi16 low = _mm512_permutex2var_epi16(vi8_load(entries), pair, vi8_load(entries + 64));
    const vi16 high =
        _mm512_permutex2var_epi16(vi8_load(entries + 128), pair, vi8_load(entries + 192));
    return _mm512_mask_blend_epi16(_mm512_test_epi16_mask(pair, vi16_splat(64)), low, high);
}

#define HAVE_LOOKUP
INLINE vi8 vi8_lookup(const int8_t *entries, vi8 x) {
    const vi16 even = avx512_entry_pairs(entries, _mm512_srli_epi16(x, 1));
    const vi16 odd = avx512_entry_pairs(entries, _mm512_srli_epi16(x, 9));
    const vi8 words = _mm512_set4_epi32(0x0e0e0c0c, 0x0a0a0808, 0x06060404, 0x02020000);
    const vi8 chosen = _mm512_or_si512(words, _mm512_and_si512(x, vi8_splat(1)));
    return _mm512_mask_blend_epi8(0xaaaaaaaaaaaaaaaa, _mm512_shuffle_epi8(even, chosen),
                                  _mm512_shuffle_epi8(odd, chosen));
}

/* VBMI permutes bytes. To ask CPUID for it takes long in a virtual machine. gcc's own library has
 * asked already, and every CPU that has AMX's registers has it too. */
#define HAVE_QUICK_LOOKUP
static inline int lookup_is_quick(void) {
    (void)amx_is_here; /* or clang warns where it goes unused */
#if defined(INGOT_EMULATED) || defined(INGOT_NO_AMX)
    return 0;
#elif defined(__AVX512VBMI__)
    return 1;
#elif defined(__GNUC__) && !defined(__clang__)
    return __builtin_cpu_supports("avx512vbmi");
#else
    return amx_is_here();
#endif
}

/* In assembly, so that the compiler uses VBMI nowhere else, and only once it has been found. */
INLINE vi8 avx512_entries(const int8_t *entries, vi8 x) {
#if defined(INGOT_EMULATED)
    return _mm512_permutex2var_epi8(vi8_load(entries), x, vi8_load(entries + 64));
#else
    vi8 found = vi8_load(entries);
    __asm__ volatile("vpermt2b {%2, %1, %0|%0, %1, %2}"
                     : "+v"(found)
                     : "v"(x), "v"(vi8_load(entries + 64)));
    return found;
#endif
}

INLINE vi8 vi8_lookup_quickly(const int8_t *entries, vi8 x) {
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(x), avx512_entries(entries, x),
                                  avx512_entries(entries + 128, x));
}

#endif
