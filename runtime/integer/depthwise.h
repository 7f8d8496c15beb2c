/* Depthwise 3x3 convolution of bytes, with 8-bit dot products. A strip is one vector of channels
 * wide, and runs down a band. Each input row's three taps are interleaved once, and then serve all
 * the output rows that read them.
 *
 * The weights of a block are [rows 4 VI32_LANES 4], with a zero for each row's fourth tap. They and
 * the channels' constants are in vi8_interleave's order, which vi8_narrow undoes. */
#ifndef INGOT_INTEGER_DEPTHWISE_H
#define INGOT_INTEGER_DEPTHWISE_H

#include "band.h"

#ifdef HAVE_QUADS

/* Copies the even pixels of the staged rows to one plane after them, and the odd ones to a second,
 * so that a vector can span several pixels at a stride of two. Returns the first. */
INLINE int8_t *integer_part_pixels(const integer_tiled_parameters *p, const integer_band *band) {
    const ptrdiff_t pixel = p->input.pixel, plane = p->input.plane;
    const ptrdiff_t line = p->input.before + p->input.row + p->input.after;
    const ptrdiff_t bytes = integer_band_span(&p->rows, band->count) * line / 2;
    int8_t *even = band->staged + 2 * plane;
    for (ptrdiff_t i = 0; i < bytes; i += pixel) {
        memcpy(even + i, band->staged + 2 * i, (size_t)pixel);
        memcpy(even + plane + i, band->staged + 2 * i + pixel, (size_t)pixel);
    }
    return even;
}

INLINE void integer_strip_load(vi8 *quads, const int8_t *x, const ptrdiff_t *taps) {
    vi8_interleave(quads, vi8_load(x + taps[0]), vi8_load(x + taps[1]), vi8_load(x + taps[2]));
}

/* Adds an input row's products with one row of the kernel. */
INLINE void integer_strip_add(vi32 *sums, const vi8 *quads, const vi8 *w) {
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = vi32_dot_quads(sums[i], quads[i], w[i]);
}

INLINE void integer_strip_start(vi32 *sums, const integer_lanes *lanes, const vi8 *quads,
                                const vi8 *w) {
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = vi32_dot_quads(integer_lanes_bias(&lanes[i]), quads[i], w[i]);
}

/* Finishes the output row whose `sums` lack only their last input row, and starts the `next`. */
INLINE void integer_strip_row(const integer_tiled_parameters *p, const integer_block *block,
                              const integer_lanes *lanes, const vi8 *w, const ptrdiff_t *taps,
                              const int8_t *x, vi8 *quads, vi32 *sums, vi32 *next, int8_t *y) {
    const int strided = p->rows.stride == 2;
    const ptrdiff_t line = p->row_step / p->rows.stride;
    if (strided) {
        integer_strip_load(quads, x + line, taps);
        integer_strip_add(sums, quads, w + 4);
    } else {
        integer_strip_start(next, lanes, quads, w);
    }
    integer_strip_load(quads, x + 2 * line, taps);
    integer_strip_add(sums, quads, w + 8);
    const vi8 bytes = integer_scale_four(block->finishing, block->result, lanes, sums);
    integer_block_store(block, 4, y, bytes, 0);
    if (strided)
        integer_strip_start(next, lanes, quads, w);
    else
        integer_strip_add(next, quads, w + 4);
}

/* At a stride of one, two rows are under way. Their sums change roles, so that none is copied. */
INLINE void integer_strip(const integer_tiled_parameters *p, const integer_block *block,
                          const integer_lanes *lanes, const vi8 *w, const ptrdiff_t *taps,
                          const int8_t *x, int count, int8_t *y) {
    const ptrdiff_t y_step = p->columns * block->stride;
    vi8 quads[4];
    vi32 even[4], odd[4];
    integer_strip_load(quads, x, taps);
    integer_strip_start(even, lanes, quads, w);
    if (p->rows.stride == 2) {
        for (; count > 0; count--, x += p->row_step, y += y_step)
            integer_strip_row(p, block, lanes, w, taps, x, quads, even, even, y);
        return;
    }
    integer_strip_load(quads, x + p->row_step, taps);
    integer_strip_add(even, quads, w + 4);
    for (; count > 0; count -= 2, x += 2 * (ptrdiff_t)p->row_step, y += 2 * y_step) {
        integer_strip_row(p, block, lanes, w, taps, x, quads, even, odd, y);
        if (count == 1)
            break;
        integer_strip_row(p, block, lanes, w, taps, x + p->row_step, quads, odd, even, y + y_step);
    }
}

KERNEL void integer_depthwise_bytes(const integer_tiled_parameters *p, const void *x, const void *w,
                                    const int32_t *offsets, const void *bias,
                                    const void *multiplier, const int32_t *shift, void *y,
                                    void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_stage(p, 1, x, &band, part);
    const int8_t *staged = p->input.plane ? integer_part_pixels(p, &band) : band.staged;
    const ptrdiff_t taps[3] = {offsets[0], offsets[1], offsets[2]};
    const ptrdiff_t pixel = ((ptrdiff_t)band.image * p->rows.output + band.first) * p->columns;
    const int tail = p->group_outputs % VI8_LANES;
    integer_block block = {p->finishing, &p->result, band.channels, 0, 0, tail, p->output_stride};
    for (; block.channel < p->group_outputs; block.channel += VI8_LANES) {
        integer_lanes lanes[4];
        vi8 weights[12];
        block.overhangs = tail != 0 && block.channel + VI8_LANES > p->group_outputs;
        integer_lanes_load(lanes, block.finishing, block.channels, p->result.uniform, block.channel,
                           4);
        UNROLL
        for (int i = 0; i < 12; i++, band.w += VI8_LANES)
            weights[i] = vi8_load(band.w);
        for (ptrdiff_t column = 0; column < p->columns; column++)
            integer_strip(p, &block, lanes, weights, taps,
                          staged + column * p->column_step + block.channel, band.count,
                          (int8_t *)y + (pixel + column) * block.stride + block.channel);
    }
}

#endif
#endif
