/* Weights that are stored narrow, and how they become floats:
 *
 *     weight = (code - zero[block]) * scale[block] * gain
 *
 * A matrix is cut into strips of one vector of columns, whatever tile reads them. A strip holds its
 * codes, its scales, its zero points and its gains, each as a row of vectors. Integer codes come in
 * 32-bit lanes of four or eight steps of the depth, lowest first, as dot products want them. */
#ifndef INGOT_CODED_FORMAT_H
#define INGOT_CODED_FORMAT_H

#include "../float/tile.h"
#include "../float/widen.h"

/* Steps of the depth that are unpacked together. Codes and blocks are multiples of it long. */
#define CODED_GROUP 8

/* Bytes and nibbles are unsigned. */
typedef enum {
    CODED_ABSENT,
    CODED_FLOAT32,
    CODED_FLOAT16,
    CODED_BFLOAT16,
    CODED_BYTES,
    CODED_NIBBLES
} coded_kind;

typedef struct {
    coded_kind codes, scales, zeros, gains;
    int strips, block;
    float zero; /* of every block, if `zeros` are absent */
    size_t scales_at, zeros_at, gains_at, strip_bytes;
} coded_format;

/* Calls a function with the kind of the codes first, which is a constant once it is inlined. */
#define WITH_CODES(format, function, ...)                                                          \
    ((format).codes == CODED_NIBBLES   ? function(CODED_NIBBLES, __VA_ARGS__)                      \
     : (format).codes == CODED_BYTES   ? function(CODED_BYTES, __VA_ARGS__)                        \
     : (format).codes == CODED_FLOAT16 ? function(CODED_FLOAT16, __VA_ARGS__)                      \
                                       : function(CODED_BFLOAT16, __VA_ARGS__))

INLINE int coded_bits(coded_kind kind) {
    return kind == CODED_NIBBLES ? 4 : kind == CODED_BYTES ? 8 : kind == CODED_FLOAT32 ? 32 : 16;
}

INLINE int coded_is_integer(coded_kind kind) {
    return kind == CODED_BYTES || kind == CODED_NIBBLES;
}

/* A tile that hangs over the last strip reads that one again. */
INLINE const uint8_t *coded_strip(const coded_format *format, const void *weights, int index) {
    return (const uint8_t *)weights + smaller_int(index, format->strips - 1) * format->strip_bytes;
}

/* Those of the panel that starts at `column`. */
INLINE void coded_strips(const coded_format *format, const void *weights, int column, int vectors,
                         const uint8_t **strips) {
    UNROLL
    for (int v = 0; v < vectors; v++)
        strips[v] = coded_strip(format, weights, column / VF32_LANES + v);
}

/* The group of codes that holds step `k`. */
INLINE const uint8_t *coded_group(coded_kind kind, const uint8_t *strip, size_t k) {
    return strip + k / CODED_GROUP * (CODED_GROUP * VF32_LANES * coded_bits(kind) / 8);
}

/* One of a row of vectors. */
INLINE vf32 coded_vector(coded_kind kind, const uint8_t *row, size_t index) {
    const uint8_t *from = row + index * (VF32_LANES * coded_bits(kind) / 8);
    vf32 x;
    if (kind == CODED_FLOAT16)
        return vf32_load_float16(from);
    if (kind == CODED_BFLOAT16)
        return vf32_load_bfloat16(from);
    if (kind == CODED_BYTES)
#if VF32_LANES == 1
        return *from;
#else
        return vf32_from_i32(vi32_load_u8(from));
#endif
    memcpy(&x, from, sizeof x);
    return x;
}

/* One step of a group, less its zero point. */
INLINE vf32 coded_step(coded_kind kind, const uint8_t *group, int step, vf32 zero) {
    if (!coded_is_integer(kind))
        return coded_vector(kind, group, (size_t)step);
    const int bit = step * coded_bits(kind), mask = kind == CODED_NIBBLES ? 15 : 255;
#if VF32_LANES == 1
    return (float)(group[bit / 8] >> bit % 8 & mask) - zero;
#else
    const vi32 words = vi32_load((const int32_t *)(const void *)group + bit / 32 * VF32_LANES);
    const vi32 codes = vi32_and(vi32_shift_right(words, bit % 32), vi32_splat(mask));
    return vf32_sub(vf32_from_i32(codes), zero);
#endif
}

INLINE vf32 coded_zero(const coded_format *format, const uint8_t *strip, int block) {
    return format->zeros ? coded_vector(format->zeros, strip + format->zeros_at, (size_t)block)
                         : vf32_splat(format->zero);
}

/* With its gain. */
INLINE vf32 coded_scale(const coded_format *format, const uint8_t *strip, int block) {
    if (!format->scales)
        return vf32_splat(1.0f);
    const vf32 scale = coded_vector(format->scales, strip + format->scales_at, (size_t)block);
    return format->gains ? vf32_mul(scale, coded_vector(CODED_FLOAT32, strip + format->gains_at, 0))
                         : scale;
}

INLINE vf32 coded_weight(coded_kind kind, const uint8_t *group, int step, vf32 zero, vf32 scale) {
    const vf32 value = coded_step(kind, group, step, zero);
    return coded_is_integer(kind) ? vf32_mul(value, scale) : value;
}

INLINE void decode_strip(coded_kind kind, const coded_format *format, const uint8_t *strip, int k,
                         int end, float *to, size_t stride) {
    for (int block = k / format->block; k < end; block++) {
        const vf32 zero = coded_zero(format, strip, block);
        const vf32 scale = coded_scale(format, strip, block);
        const int stop = k + smaller_int(end - k, format->block - k % format->block);
        while (k < stop) {
            const uint8_t *group = coded_group(kind, strip, (size_t)k);
            if (k % CODED_GROUP || stop - k < CODED_GROUP) {
                vf32_store(to, coded_weight(kind, group, k++ % CODED_GROUP, zero, scale));
                to += stride;
                continue;
            }
            UNROLL
            for (int step = 0; step < CODED_GROUP; step++, k++, to += stride)
                vf32_store(to, coded_weight(kind, group, step, zero, scale));
        }
    }
}

/* Steps `first` up to `end` of the panel that starts at `column`, as rows `stride` apart. */
SHARED void decode_panel(const coded_format *format, const void *weights, int column, int vectors,
                         int first, int end, float *panel, size_t stride) {
    for (int v = 0; v < vectors; v++)
        WITH_CODES(*format, decode_strip, format,
                   coded_strip(format, weights, column / VF32_LANES + v), first, end,
                   panel + v * VF32_LANES, stride);
}

/* Where a panel's strips start, for prefetching; it may lie past the last. */
INLINE uintptr_t coded_address(const coded_format *format, const void *weights, int column) {
    return (uintptr_t)weights + (size_t)(column / VF32_LANES) * format->strip_bytes;
}

#endif
