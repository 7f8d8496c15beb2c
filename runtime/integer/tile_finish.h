/* The epilogue of a tile of integer sums. Bytes are made four vectors at a time, which span one,
 * two or four of the tile's pixels. */
#ifndef INGOT_INTEGER_TILE_FINISH_H
#define INGOT_INTEGER_TILE_FINISH_H

#include "tile.h"

#ifdef WORD_DEPTH

/* The first five give bytes. FINISH_SHRINKING is FINISH_DOUBLE where every shift is negative. With
 * FINISH_RECTIFIED, all negative values are clamped away too, so that their ties may round either
 * way. FINISH_FRACTION is FINISH_FLOAT for a bias that is no whole number. */
typedef enum {
    FINISH_RECTIFIED,
    FINISH_SHRINKING,
    FINISH_DOUBLE,
    FINISH_FLOAT,
    FINISH_FRACTION,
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

/* What a vector of channels needs at every pixel. The finishing says which fields are set. */
typedef struct {
    vi32 bias;
    const int32_t *stored_bias;
    vi32_scaling fixed;
    vf32 real, fraction;
} integer_lanes;

static const int32_t integer_no_bias[VI32_LANES] = {0};

/* A sum's first value. Where copying a register takes a multiplier's turn, it is loaded anew. */
INLINE vi32 integer_lanes_bias(const integer_lanes *lanes) {
#ifdef HAVE_DOT_LANE
    return vi32_load_in_order(lanes->stored_bias);
#else
    return lanes->bias;
#endif
}

/* Fills four `lanes`, repeating those of a block that has fewer vectors. */
SHARED void integer_lanes_load(integer_lanes *lanes, integer_finishing finishing,
                               integer_channels channels, int uniform, int first, int vectors) {
    UNROLL
    for (int i = 0; i < 4; i++) {
        const int channel = first + (i & (vectors - 1)) * VI32_LANES;
        const int scale = uniform ? 0 : channel;
        lanes[i].stored_bias =
            finishing == FINISH_SCALAR ? integer_no_bias : (const int32_t *)channels.bias + channel;
        lanes[i].bias = vi32_load(lanes[i].stored_bias);
        if (finishing == FINISH_FRACTION)
            lanes[i].fraction = vf32_mul(vf32_from_i32(vi32_load(channels.shift + scale)),
                                         vf32_splat(INTEGER_FRACTION));
        if (finishing == FINISH_FLOAT || finishing == FINISH_FRACTION)
            lanes[i].real = vf32_load((const float *)channels.multiplier + scale);
        else if (finishing < FINISH_FLOAT)
            vi32_scaling_load(&lanes[i].fixed, (const int32_t *)channels.multiplier + scale,
                              channels.shift + scale);
    }
}

/* Four vectors of sums as bytes, in vi8_narrow's order. */
SHARED vi8 integer_scale_four(integer_finishing finishing, const integer_result *result,
                              const integer_lanes *lanes, const vi32 *sums) {
    vi32 scaled[4];
    if (finishing >= FINISH_FLOAT) {
        UNROLL
        for (int i = 0; i < 4; i++)
            scaled[i] =
                finishing == FINISH_FLOAT
                    ? vi32_scale_float(sums[i], lanes[i].real)
                    : vi32_nearest(vf32_mul(vf32_add(vf32_from_i32(sums[i]), lanes[i].fraction),
                                            lanes[i].real));
        return integer_narrow(result, scaled);
    }
#ifdef HAVE_BYTE_RESCALE
    vi16 twice[4];
    UNROLL
    for (int i = 0; i < 4; i++)
        twice[i] = vi32_rescale_twice(sums[i], &lanes[i].fixed, finishing == FINISH_DOUBLE,
                                      finishing != FINISH_RECTIFIED);
    return integer_clamp_bytes(result, vi8_narrow_twice(twice, integer_signed_zero(result)));
#else
    UNROLL
    for (int i = 0; i < 4; i++)
        scaled[i] = finishing == FINISH_RECTIFIED ? vi32_rescale_rectified(sums[i], &lanes[i].fixed)
                                                  : vi32_rescale(sums[i], &lanes[i].fixed);
    return integer_narrow(result, scaled);
#endif
}

/* Copies a pixel's results. Each size is a constant when the parameters are. */
INLINE void integer_block_copy(const integer_block *block, int vectors, size_t element, void *to,
                               const void *from) {
    if (block->overhangs)
        memcpy(to, from, element * (size_t)block->tail);
    else
        memcpy(to, from, element * (size_t)vectors * VI32_LANES);
}

/* Writes the pixel whose bytes start at lane `first`. */
INLINE void integer_block_store(const integer_block *block, int vectors, int8_t *to, vi8 x,
                                int first) {
    int8_t bytes[VI8_LANES];
#ifdef HAVE_STORE_PART
    if (block->tail != 0) {
        vi8_store_part(to, x, first, block->overhangs ? block->tail : vectors * VI32_LANES);
        return;
    }
#endif
    vi8_store(bytes, x);
    integer_block_copy(block, vectors, 1, to, bytes + first);
}

/* Of the tile's `rows`, only the first `count` are written. */
INLINE void integer_finish_bytes(const integer_block *block, const integer_lanes *lanes, int rows,
                                 int vectors, const vi32 *sums, int count, int8_t *y) {
    const int together = 4 / vectors;
    UNROLL
    for (int row = 0; row < rows; row += together) {
        vi32 four[4];
        UNROLL
        for (int i = 0; i < 4; i++)
            four[i] = sums[row * vectors + (row + i / vectors < rows ? i : 0)];
        const vi8 bytes =
            vi8_order(integer_scale_four(block->finishing, block->result, lanes, four));
        if (block->stride * together == VI8_LANES && block->tail == 0 && row + together <= count) {
            vi8_store(y + row * block->stride, bytes);
            continue;
        }
        UNROLL
        for (int r = 0; r < together; r++)
            if (row + r < rows && row + r < count)
                integer_block_store(block, vectors, y + (row + r) * block->stride, bytes,
                                    r * vectors * VI32_LANES);
    }
}

/* The finishings that give no bytes, from a tile in memory. */
INLINE void integer_finish_others(const integer_block *block, int vectors, const int32_t *sums,
                                  int count, void *y, ptrdiff_t output) {
    const int width = vectors * VI32_LANES, real = block->overhangs ? block->tail : width;
    const integer_result *result = block->result;
    /* A copy: were the block's address to escape, its constants would not be folded. */
    const integer_channels channels = block->channels;
    integer_scale *scale =
        result->rounding == ROUNDING_FLOAT ? integer_scale_float : integer_scale_fixed;
    for (int row = 0; row < count; row++, sums += width, output += block->stride)
        if (block->finishing == FINISH_SUMS)
            integer_block_copy(block, vectors, sizeof *sums, (int32_t *)y + output, sums);
        else
            for (int i = 0; i < real; i++)
                integer_store(
                    result->type, y, output + i,
                    integer_finish(result, scale, &channels, block->channel + i, sums[i]));
}

/* Writes the first `count` pixels of a tile, starting at element `output`. */
INLINE void integer_finish_tile(const integer_block *block, const integer_lanes *lanes, int rows,
                                int vectors, const vi32 *sums, int count, void *y,
                                ptrdiff_t output) {
    if (block->finishing <= FINISH_FRACTION) {
        integer_finish_bytes(block, lanes, rows, vectors, sums, count, (int8_t *)y + output);
        return;
    }
    if (block->finishing == FINISH_SUMS && !block->overhangs) {
        UNROLL
        for (ptrdiff_t i = 0; i < (ptrdiff_t)rows * vectors; i++)
            if (i / vectors < count)
                vi32_store((int32_t *)y + output + i / vectors * block->stride +
                               i % vectors * VI32_LANES,
                           sums[i]);
        return;
    }
    int32_t stored[INTEGER_TILE_VECTORS * VI32_LANES];
    UNROLL
    for (ptrdiff_t i = 0; i < (ptrdiff_t)rows * vectors; i++)
        vi32_store(stored + i * VI32_LANES, sums[i]);
    integer_finish_others(block, vectors, stored, count, y, output);
}

#endif
#endif
