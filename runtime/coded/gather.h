/* Rows of a coded table, which are the columns of format.h's matrix. A table of its own has strips
 * of one lane. One that a product also reads has that product's, so it is stored once. */
#ifndef INGOT_CODED_GATHER_H
#define INGOT_CODED_GATHER_H

#include "../movement.h"
#include "format.h"

typedef struct {
    gather_parameters rows; /* of floats; `outer` is 1 */
    size_t lanes;
    coded_format format;
} gather_coded_parameters;

INLINE float coded_number(coded_kind kind, const uint8_t *numbers, size_t index) {
    float value;
    if (kind == CODED_BYTES)
        return numbers[index];
    if (kind == CODED_FLOAT16)
        return load_float16(numbers + 2 * index);
    if (kind == CODED_BFLOAT16)
        return load_bfloat16(numbers + 2 * index);
    memcpy(&value, numbers + 4 * index, sizeof value);
    return value;
}

#if VF32_LANES > 1
/* A vector's worth of bytes that hold consecutive codes. Nibbles are first spread to bytes. */
INLINE void gather_vector(int bits, const uint8_t *codes, float zero, float scale, float *y) {
    int16_t pairs[VF32_LANES];
    if (bits == 4) {
        const vi32 both = vi32_load_u8(codes), upper = vi32_shift_right(both, 4);
        vi32_store_i16(pairs, vi32_multiply_add(both, upper, vi32_splat(256 - 16)));
        codes = (const uint8_t *)pairs;
    }
    UNROLL
    for (ptrdiff_t i = 0; i < VF32_LANES * 8 / bits; i += VF32_LANES) {
        const vf32 steps = vf32_sub(vf32_from_i32(vi32_load_u8(codes + i)), vf32_splat(zero));
        vf32_store(y + i, vf32_mul(steps, vf32_splat(scale)));
    }
}
#endif

INLINE void gather_integers(int bits, const gather_coded_parameters *p, const uint8_t *strip,
                            size_t lane, float *y) {
    const coded_format *format = &p->format;
    const size_t depth = p->rows.row_bytes / sizeof *y, steps = (size_t)(32 / bits);
    const float gain =
        format->gains ? coded_number(CODED_FLOAT32, strip + format->gains_at, lane) : 1.0f;
    for (size_t k = 0, at = lane; k < depth; at += p->lanes) {
        const float scale = coded_number(format->scales, strip + format->scales_at, at) * gain;
        const float zero = format->zeros ? coded_number(format->zeros, strip + format->zeros_at, at)
                                         : format->zero;
        const size_t end = depth - k < (size_t)format->block ? depth : k + (size_t)format->block;
#if VF32_LANES > 1
        for (const size_t width = steps * VF32_LANES / 4; p->lanes == 1 && k + width <= end;
             k += width)
            gather_vector(bits, strip + k * (size_t)bits / 8, zero, scale, y + k);
#endif
        for (; k < end; k++) {
            uint32_t word;
            memcpy(&word, strip + (k / steps * p->lanes + lane) * sizeof word, sizeof word);
            y[k] = ((float)(word >> k % steps * bits & (bits == 4 ? 15u : 255u)) - zero) * scale;
        }
    }
}

KERNEL int gather_coded(const gather_coded_parameters *p, const void *weights, const void *indices,
                        float *y) {
    const size_t depth = p->rows.row_bytes / sizeof *y;
    for (ptrdiff_t i = 0; i < p->rows.count; i++)
        if ((uint64_t)gather_index(&p->rows, indices, i) >= (uint64_t)p->rows.size)
            return 1;
    for (ptrdiff_t i = 0; i < p->rows.count; i++, y += depth) {
        const size_t row = (size_t)gather_index(&p->rows, indices, i), lane = row % p->lanes;
        const uint8_t *strip = (const uint8_t *)weights + row / p->lanes * p->format.strip_bytes;
        if (p->format.codes == CODED_NIBBLES)
            gather_integers(4, p, strip, lane, y);
        else if (p->format.codes == CODED_BYTES)
            gather_integers(8, p, strip, lane, y);
        else
            for (size_t k = 0; k < depth; k++)
                y[k] = coded_number(p->format.codes, strip, k * p->lanes + lane);
    }
    return 0;
}

#endif
