/* Dot products of coded weights for AArch64, by the best instructions that the target's integer
 * vocabulary has; docs/kernels.md lists these words. */
#ifndef INGOT_VECTOR_CODES_AARCH64_H
#define INGOT_VECTOR_CODES_AARCH64_H

#define HAVE_CODE_DOTS
#define BYTE_CODE_OFFSET 128.0f

typedef struct {
    vi8 first, second;
} code_weights;

INLINE code_weights code_weights_load(int nibbles, const uint8_t *from) {
    const uint8x16_t codes = vld1q_u8(from), top = vdupq_n_u8(128);
    code_weights w;
    w.first = vreinterpretq_s8_u8(nibbles ? vandq_u8(codes, vdupq_n_u8(15)) : veorq_u8(codes, top));
    w.second =
        vreinterpretq_s8_u8(nibbles ? vshrq_n_u8(codes, 4) : veorq_u8(vld1q_u8(from + 16), top));
    return w;
}

#ifdef BYTE_DEPTH
INLINE vi32 vi32_dot_codes(int nibbles, vi32 sum, const int8_t *x, code_weights w) {
    const int8x8_t inputs = vld1_s8(x);
    (void)nibbles;
    return vdotq_lane_s32(vdotq_lane_s32(sum, w.first, inputs, 0), w.second, inputs, 1);
}
#else
/* Two products of a signed byte and an input fit in 16 bits. */
INLINE vi32 vi32_dot_codes(int nibbles, vi32 sum, const int8_t *x, code_weights w) {
    const int32x2_t quads = vreinterpret_s32_s8(vld1_s8(x));
    const int8x8_t first = vreinterpret_s8_s32(vdup_lane_s32(quads, 0));
    const int8x8_t second = vreinterpret_s8_s32(vdup_lane_s32(quads, 1));
    const vi16 low = vmlal_s8(vmull_s8(vget_low_s8(w.first), first), vget_low_s8(w.second), second);
    const vi16 high =
        vmlal_s8(vmull_s8(vget_high_s8(w.first), first), vget_high_s8(w.second), second);
    if (nibbles)
        return vpadalq_s16(sum, vpaddq_s16(low, high));
    return vaddq_s32(sum, vpaddq_s32(vpaddlq_s16(low), vpaddlq_s16(high)));
}
#endif

#define vi32_finish_codes(nibbles, sum) (sum)

#ifdef MATRIX_DEPTH
/* Two rows at once. The sums are left for vi32_order_matrices. */
INLINE void vi32_dot_code_matrices(vi32 *first, vi32 *second, const int8_t *x, const int8_t *next,
                                   code_weights w) {
    const vi32 low = vreinterpretq_s32_s8(w.first), high = vreinterpretq_s32_s8(w.second);
    const vi8 inputs = matrix_inputs_load(x, next);
    *first = vi32_dot_matrices(*first, inputs, vreinterpretq_s8_s32(vzip1q_s32(low, high)));
    *second = vi32_dot_matrices(*second, inputs, vreinterpretq_s8_s32(vzip2q_s32(low, high)));
}
#endif

#endif
