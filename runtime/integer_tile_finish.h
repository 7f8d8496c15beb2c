/* The epilogue of a tile of integer sums. Bytes are made four vectors at a time, which span one,
 * two or four of the tile's pixels. */
#ifndef INGOT_INTEGER_TILE_FINISH_H
#define INGOT_INTEGER_TILE_FINISH_H

#include "integer.h"

#ifdef VI32_LANES

/* The first three give bytes. FINISH_RECTIFIED is FINISH_DOUBLE where every shift is -2 or less and
 * all negative values are clamped away, so that their ties may round either way. */
typedef enum {
    FINISH_RECTIFIED,
    FINISH_DOUBLE,
    FINISH_FLOAT,
    FINISH_SUMS,
    FINISH_SCALAR
} integer_finishing;

/* Where one block of channels goes. Its `channels` are padded to a whole block. */
typedef struct {
    integer_finishing finishing;
    const integer_result *result;
    integer_channels channels;
    int channel;
    int overhangs, tail; /* whether only the first `tail` channels are real */
    ptrdiff_t stride;
} integer_block;

/* Copies a pixel's results. Each size is a constant when the parameters are. */
INLINE void integer_block_copy(const integer_block *block, int vectors, size_t element, void *to,
                               const void *from) {
    if (block->overhangs)
        memcpy(to, from, element * (size_t)block->tail);
    else
        memcpy(to, from, element * (size_t)vectors * VI32_LANES);
}

INLINE vi32 integer_block_scale(const integer_block *block, integer_finishing finishing, int vector,
                                const int32_t *sums) {
    const int channel = block->channel + vector * VI32_LANES;
    const integer_channels *channels = &block->channels;
    const vi32 sum =
        vi32_add(vi32_load(sums), vi32_load((const int32_t *)channels->bias + channel));
    if (finishing == FINISH_SUMS)
        return sum;
    if (finishing == FINISH_FLOAT)
        return vi32_scale_float(sum, vf32_load((const float *)channels->multiplier + channel));
    const int32_t *multiplier = (const int32_t *)channels->multiplier + channel;
    if (finishing == FINISH_RECTIFIED)
        return vi32_rescale_rectified(sum, multiplier, channels->shift + channel);
    return vi32_rescale(sum, multiplier, channels->shift + channel);
}

INLINE void integer_finish_bytes(const integer_block *block, integer_finishing finishing,
                                 int vectors, const int32_t *sums, int rows, int8_t *restrict y) {
    const int together = 4 / vectors;
    for (int row = 0; row < rows; row += together, sums += VI8_LANES) {
        vi32 scaled[4];
        int8_t bytes[VI8_LANES];
        UNROLL
        for (int i = 0; i < 4; i++)
            scaled[i] = integer_block_scale(block, finishing, i % vectors,
                                            sums + (ptrdiff_t)i * VI32_LANES);
        vi8_store(bytes, integer_narrow(block->result, scaled));
        UNROLL
        for (ptrdiff_t r = 0; r < together; r++)
            if (row + r < rows)
                integer_block_copy(block, vectors, 1, y + (row + r) * block->stride,
                                   bytes + r * vectors * VI32_LANES);
    }
}

INLINE void integer_finish_sums(const integer_block *block, int vectors, int32_t *sums, int rows,
                                int32_t *y) {
    for (int row = 0; row < rows; row++, sums += (ptrdiff_t)vectors * VI32_LANES) {
        UNROLL
        for (int v = 0; v < vectors; v++) {
            int32_t *sum = sums + (ptrdiff_t)v * VI32_LANES;
            vi32_store(sum, integer_block_scale(block, FINISH_SUMS, v, sum));
        }
        integer_block_copy(block, vectors, sizeof *y, y + row * block->stride, sums);
    }
}

INLINE void integer_finish_scalar(const integer_block *block, int vectors, const int32_t *sums,
                                  int rows, void *y, ptrdiff_t output) {
    const int width = vectors * VI32_LANES, count = block->overhangs ? block->tail : width;
    const integer_result *result = block->result;
    /* A copy: were the block's address to escape, its constants would not be folded. */
    const integer_channels channels = block->channels;
    integer_scale *scale =
        result->rounding == ROUNDING_FLOAT ? integer_scale_float : integer_scale_fixed;
    for (int row = 0; row < rows; row++, sums += width, output += block->stride)
        for (int i = 0; i < count; i++)
            integer_store(result->type, y, output + i,
                          integer_finish(result, scale, &channels, block->channel + i, sums[i]));
}

/* Writes the first `rows` pixels of a tile, starting at element `output`. */
INLINE void integer_finish_tile(const integer_block *block, int vectors, int32_t *sums, int rows,
                                void *y, ptrdiff_t output) {
    if (block->finishing == FINISH_RECTIFIED)
        integer_finish_bytes(block, FINISH_RECTIFIED, vectors, sums, rows, (int8_t *)y + output);
    else if (block->finishing == FINISH_DOUBLE)
        integer_finish_bytes(block, FINISH_DOUBLE, vectors, sums, rows, (int8_t *)y + output);
    else if (block->finishing == FINISH_FLOAT)
        integer_finish_bytes(block, FINISH_FLOAT, vectors, sums, rows, (int8_t *)y + output);
    else if (block->finishing == FINISH_SUMS)
        integer_finish_sums(block, vectors, sums, rows, (int32_t *)y + output);
    else
        integer_finish_scalar(block, vectors, sums, rows, y, output);
}

#endif
#endif
