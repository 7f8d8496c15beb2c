/* Integer depthwise convolution for microcontrollers, straight from the input. Taps in the padding
 * are skipped. A pass sums a few pixels of a row on the stack, and then finishes them. */
#ifndef INGOT_INTEGER_COMPACT_DEPTHWISE_H
#define INGOT_INTEGER_COMPACT_DEPTHWISE_H

#include "compact_finish.h"

#ifdef COMPACT_STEP

/* A pass holds `pixels` by `width` sums. The `inner` columns meet no padding. Weights have 16 bits,
 * as [blocks rows columns COMPACT_TAP_LANES]. The bias of a whole block is in the target's order.
 * A kernel of 3 by 3 has a second one, `square_bias` further on. */
typedef struct {
    int batch, channels, input_size;
    integer_type input_type;
    window_axis rows, columns;
    compact_range inner;
    int pixels, width, square_bias;
    int output_stride;
    compact_input_type input;
    int32_t input_zero;
    compact_results results;
} integer_compact_depthwise_parameters;

enum { COMPACT_TAP_BYTES = 2 * COMPACT_TAP_LANES };

/* The loops around the sums take more of the stack than they do in compact.h. */
enum { COMPACT_DEPTHWISE_SUMS = 128 };

/* Neighbouring pixels that have the same taps, of which `x` and `w` are the first. Steps count
 * bytes. `row_skip` is the weights of a row that these pixels leave out. */
typedef struct {
    const int8_t *x, *w;
    const int32_t *bias, *square_bias;
    int32_t *sums;
    int32_t zero;
    int pixels, channels, width, rows, columns;
    ptrdiff_t pixel_step, row_step, column_step, row_skip, block_weights;
} compact_strip;

/* `columns` is constant for the commonest windows, and otherwise 0. */
INLINE void compact_row(const compact_strip *strip, int size, int flip, const int32_t *offset,
                        int columns, ptrdiff_t step, const int8_t *x, const int8_t **w,
                        compact_taps *sums) {
    if (columns == 0) {
        const int8_t *const end = *w + strip->columns * COMPACT_TAP_BYTES;
        do {
            compact_tap(sums, size, flip, offset, x, w);
            x += step;
        } while (*w != end);
        return;
    }
    COMPACT_SETTLE(x);
    UNROLL
    for (int column = 0; column < columns; column++)
        compact_tap(sums, size, flip, offset, x + column * step, w);
}

/* The whole blocks of every pixel. A `square` window is all of a kernel of 3 by 3, and leaves the
 * zero point to its bias. */
INLINE void compact_strip_blocks(const compact_strip *strip, int size, int flip, int square,
                                 int columns) {
    const int32_t offset = compact_offset(strip->zero, flip);
    const ptrdiff_t step = strip->column_step, line = strip->row_step;
    for (int pixel = 0; pixel != strip->pixels; pixel++) {
        const int8_t *x = strip->x + pixel * strip->pixel_step, *w = strip->w;
        const int32_t *bias = square ? strip->square_bias : strip->bias;
        int32_t *to = strip->sums + pixel * strip->width;
        int32_t *const end = to + (strip->channels & -COMPACT_TAP_LANES);
        do {
            compact_taps sums;
            bias = compact_taps_read(&sums, bias);
            if (square) {
                compact_row(strip, size, flip, NULL, 3, step, x, &w, &sums);
                compact_row(strip, size, flip, NULL, 3, step, x + line, &w, &sums);
                compact_row(strip, size, flip, NULL, 3, step, x + 2 * line, &w, &sums);
            } else {
                const int8_t *row = x, *taps = w;
                for (int left = strip->rows; left != 0;
                     left--, row += line, taps += strip->row_skip)
                    compact_row(strip, size, flip, &offset, columns, step, row, &taps, &sums);
                w += strip->block_weights;
            }
            to = compact_taps_store(&sums, to);
            x += COMPACT_TAP_LANES * size;
            COMPACT_SETTLE(x);
        } while (to != end);
    }
}

/* The channels after the last whole block. */
COMPACT_APART void compact_strip_rest(const compact_strip *strip, integer_type type) {
    const int blocks = strip->channels / COMPACT_TAP_LANES;
    const int8_t *lane = strip->w + blocks * strip->block_weights;
    for (int channel = blocks * COMPACT_TAP_LANES; channel < strip->channels; channel++, lane += 2)
        for (int pixel = 0; pixel < strip->pixels; pixel++) {
            const int8_t *w = lane;
            int32_t sum = strip->bias[channel];
            for (int row = 0; row < strip->rows; row++, w += strip->row_skip) {
                const int8_t *x = strip->x + pixel * strip->pixel_step + row * strip->row_step;
                for (int left = strip->columns; left > 0; left--, w += COMPACT_TAP_BYTES) {
                    int16_t weight;
                    memcpy(&weight, w, sizeof weight);
                    sum = scalar_add_i32(sum,
                                         (integer_load(type, x, channel) - strip->zero) * weight);
                    x += strip->column_step;
                }
            }
            strip->sums[pixel * strip->width + channel] = sum;
        }
}

INLINE void compact_strip_sums(const compact_strip *strip, int size, int flip) {
    if (strip->columns == 3 && strip->rows == 3 && strip->block_weights == 9 * COMPACT_TAP_BYTES)
        compact_strip_blocks(strip, size, flip, 1, 3);
    else if (strip->columns == 2)
        compact_strip_blocks(strip, size, flip, 0, 2);
    else
        compact_strip_blocks(strip, size, flip, 0, 0);
}

COMPACT_APART void compact_strip_int8(const compact_strip *strip) {
    compact_strip_sums(strip, 1, 0);
}

COMPACT_APART void compact_strip_uint8(const compact_strip *strip) {
    compact_strip_sums(strip, 1, 128);
}

COMPACT_APART void compact_strip_int16(const compact_strip *strip) {
    compact_strip_sums(strip, 2, 0);
}

INLINE void compact_strip_any(compact_input_type input, const compact_strip *strip) {
    switch (input) {
    case COMPACT_INT8:
        compact_strip_int8(strip);
        break;
    case COMPACT_UINT8:
        compact_strip_uint8(strip);
        break;
    case COMPACT_INT16:
        compact_strip_int16(strip);
        break;
    default:
        break;
    }
}

/* The sums of a pass that starts at `column`. `x` and `w` are at its first line and channel. */
INLINE void compact_strips(const integer_compact_depthwise_parameters *p, compact_strip *strip,
                           const compact_block *block, int column, int rows, const int8_t *x,
                           const int8_t *w) {
    strip->sums = block->sums;
    for (const int end = column + block->pixels; column < end; column += strip->pixels) {
        integer_taps taps = {0, column * p->columns.stride - p->columns.pad, p->columns.kernel};
        strip->pixels = compact_least(end, p->inner.end) - column;
        if (!compact_holds(&p->inner, column))
            taps = integer_taps_at(&p->columns, column), strip->pixels = 1;
        strip->rows = taps.count > 0 ? rows : 0, strip->columns = taps.count;
        strip->row_skip = (p->columns.kernel - taps.count) * COMPACT_TAP_BYTES;
        strip->x = x + taps.position * p->channels * p->input_size;
        strip->w = w + taps.tap * COMPACT_TAP_BYTES;
        if (strip->channels >= COMPACT_TAP_LANES)
            compact_strip_any(p->input, strip);
        if (strip->channels & (COMPACT_TAP_LANES - 1))
            compact_strip_rest(strip, p->input_type);
        strip->sums += strip->pixels * strip->width;
    }
}

COMPACT_APART void compact_depthwise(const integer_compact_depthwise_parameters *p,
                                     const compact_operands *given) {
    const int pixel = p->channels * p->input_size, line = pixel * p->columns.input;
    int32_t sums[COMPACT_DEPTHWISE_SUMS];
    compact_block block;
    compact_strip strip;
    int8_t *y = (int8_t *)given->y;
    block.sums = sums, block.width = strip.width = p->width;
    block.y_stride = p->output_stride * p->results.size;
    strip.zero = p->input_zero, strip.pixel_step = pixel * p->columns.stride;
    strip.row_step = line * p->rows.dilation, strip.column_step = pixel * p->columns.dilation;
    strip.block_weights = p->rows.kernel * p->columns.kernel * COMPACT_TAP_BYTES;
    for (int image = 0; image < p->batch; image++)
        for (int row = 0; row < p->rows.output; row++) {
            const integer_taps rows = integer_taps_at(&p->rows, row);
            const int8_t *x =
                (const int8_t *)given->x + (image * p->rows.input + rows.position) * line;
            const int8_t *w =
                (const int8_t *)given->w + rows.tap * p->columns.kernel * COMPACT_TAP_BYTES;
            for (int column = 0; column < p->columns.output; column += p->pixels) {
                block.pixels = compact_least(p->columns.output - column, p->pixels);
                for (int first = 0; first < p->channels; first += p->width) {
                    block.channels = strip.channels = compact_least(p->channels - first, p->width);
                    block.scales =
                        (const int8_t *)given->scales + (first >> 2) * p->results.scale_step;
                    block.y = y + first * p->results.size;
                    strip.bias = given->bias + first,
                    strip.square_bias = strip.bias + p->square_bias;
                    compact_strips(p, &strip, &block, column, rows.count, x + first * p->input_size,
                                   w + first / COMPACT_TAP_LANES * strip.block_weights);
                    compact_finish(&p->results, &block);
                }
                y += block.pixels * block.y_stride;
            }
        }
}

KERNEL void integer_compact_depthwise(const integer_compact_depthwise_parameters *p, const void *x,
                                      const void *w, const int32_t *bias, const void *scales,
                                      void *y) {
    const compact_operands operands = {x, w, NULL, bias, scales, y};
    compact_depthwise(p, &operands);
}

#endif
#endif
