/* Dot products of coded weights for AVX2; docs/kernels.md lists the vocabulary. */
#ifndef INGOT_VECTOR_CODES_AVX2_H
#define INGOT_VECTOR_CODES_AVX2_H

#define HAVE_CODE_DOTS
#define BYTE_CODE_OFFSET 128.0f

typedef struct {
    vi8 first, second;
} code_weights;

INLINE code_weights code_weights_load(int nibbles, const uint8_t *from) {
    const vi8 codes = vi8_load(from), low = vi8_splat(15), top = vi8_splat(-128);
    code_weights w;
    w.first = nibbles ? _mm256_and_si256(codes, low) : vi8_xor(codes, top);
    w.second = nibbles ? _mm256_and_si256(_mm256_srli_epi16(codes, 4), low)
                       : vi8_xor(vi8_load(from + VI8_LANES), top);
    return w;
}

/* Sums of nibbles stay in 16 bits, which hold 16 products of 15 and 127. Bytes give their signs to
 * the inputs, so that a pair of products does not saturate. */
INLINE vi32 avx2_dot_quad(int nibbles, vi32 sum, const int8_t *x, vi8 w) {
    const vi8 inputs = byte_inputs_load(x);
    if (nibbles) {
        sum = _mm256_add_epi16(sum, _mm256_maddubs_epi16(w, inputs));
    } else {
        const vi16 pairs = _mm256_maddubs_epi16(_mm256_abs_epi8(w), _mm256_sign_epi8(inputs, w));
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    X86_SETTLE(sum);
    return sum;
}

INLINE vi32 vi32_dot_codes(int nibbles, vi32 sum, const int8_t *x, code_weights w) {
    return avx2_dot_quad(nibbles, avx2_dot_quad(nibbles, sum, x, w.first), x + 4, w.second);
}

INLINE vi32 vi32_finish_codes(int nibbles, vi32 sum) {
    return nibbles ? _mm256_madd_epi16(sum, _mm256_set1_epi16(1)) : sum;
}

#endif
