/* Dot products of coded weights for AVX-512 with VNNI; docs/kernels.md lists the vocabulary. */
#ifndef INGOT_VECTOR_CODES_AVX512_H
#define INGOT_VECTOR_CODES_AVX512_H

#define HAVE_CODE_DOTS
#define BYTE_CODE_OFFSET 0.0f

typedef struct {
    vi8 first, second;
} code_weights;

INLINE code_weights code_weights_load(int nibbles, const uint8_t *from) {
    const vi8 codes = vi8_load(from), low = vi8_splat(15);
    code_weights w;
    w.first = nibbles ? _mm512_and_si512(codes, low) : codes;
    w.second =
        nibbles ? _mm512_and_si512(_mm512_srli_epi16(codes, 4), low) : vi8_load(from + VI8_LANES);
    return w;
}

/* Here the weights are the unsigned operand. */
INLINE vi32 vi32_dot_codes(int nibbles, vi32 sum, const int8_t *x, code_weights w) {
    (void)nibbles;
    sum = vi32_dot_bytes(sum, w.first, byte_inputs_load(x), 0);
    return vi32_dot_bytes(sum, w.second, byte_inputs_load(x + 4), 0);
}

#define vi32_finish_codes(nibbles, sum) (sum)

#endif
