/* Integer depthwise convolution for microcontrollers, straight from the input. Taps in the padding
 * are skipped. A pass sums a few pixels of a row on the stack, and then finishes them. */
#ifndef INGOT_INTEGER_COMPACT_DEPTHWISE_H
#define INGOT_INTEGER_COMPACT_DEPTHWISE_H

#include "compact_finish.h"

#ifdef COMPACT_STEP

/* A pass holds `pixels` by `width` sums. Columns from `first_inner` to before `end_inner` meet no
 * padding. Weights have 16 bits, as [blocks rows columns COMPACT_TAP_LANES]. */
typedef struct {
    int batch, channels, input_size;
    window_axis rows, columns;
    int pixels, width, first_inner, end_inner;
    int output_stride;
    compact_input_type input;
    int32_t input_zero;
    compact_results results;
} integer_compact_depthwise_parameters;

/* Neighbouring pixels that have the same taps, of which `x` and `w` are the first. Steps through
 * the input count bytes. */
typedef struct {
    const int8_t *x;
    const int16_t *w;
    const int32_t *bias;
    int32_t *sums;
    int32_t zero;
    int pixels, channels, width, rows, columns;
    ptrdiff_t pixel_step, row_step, column_step, row_weights, block_weights;
} compact_strip;

/* `columns` is constant for the commonest windows, and otherwise 0. */
INLINE void compact_window(const compact_strip *strip, int size, int flip, int columns,
                           const int8_t *x, const int16_t *w, compact_taps *sums) {
    const ptrdiff_t step = strip->column_step;
    const int32_t zero = strip->zero;
    if (columns > 0) {
        UNROLL
        for (int row = 0; row < columns; row++, x += strip->row_step) {
            UNROLL
            for (int column = 0; column < columns; column++, w += COMPACT_TAP_LANES)
                compact_tap(sums, size, flip, zero, x + column * step, w);
        }
        return;
    }
    for (int row = strip->rows; row > 0; row--, x += strip->row_step, w += strip->row_weights) {
        const int16_t *tap = w, *const end = w + strip->columns * COMPACT_TAP_LANES;
        const int8_t *input = x;
        do {
            compact_tap(sums, size, flip, zero, input, tap);
            input += step, tap += COMPACT_TAP_LANES;
        } while (tap != end);
    }
}

INLINE void compact_strip_blocks(const compact_strip *strip, int size, int flip, int columns) {
    const int16_t *w = strip->w;
    for (int channel = 0; channel + COMPACT_TAP_LANES <= strip->channels;
         channel += COMPACT_TAP_LANES, w += strip->block_weights) {
        const int8_t *x = strip->x + channel * size;
        int32_t *to = strip->sums + channel;
        int left = strip->pixels;
        do {
            compact_taps sums;
            compact_taps_load(&sums, strip->bias + channel);
            compact_window(strip, size, flip, columns, x, w, &sums);
            compact_taps_store(&sums, to);
            x += strip->pixel_step, to += strip->width;
        } while (--left > 0);
    }
}

/* The channels after the last whole block. */
COMPACT_APART void compact_strip_rest(const compact_strip *strip, integer_type type) {
    const int blocks = strip->channels / COMPACT_TAP_LANES;
    const int16_t *lane = strip->w + blocks * strip->block_weights;
    for (int channel = blocks * COMPACT_TAP_LANES; channel < strip->channels; channel++, lane++)
        for (int pixel = 0; pixel < strip->pixels; pixel++) {
            int32_t sum = strip->bias[channel];
            for (int row = 0; row < strip->rows; row++) {
                const int8_t *x = strip->x + pixel * strip->pixel_step + row * strip->row_step;
                const int16_t *w = lane + row * strip->row_weights;
                for (int left = strip->columns; left > 0; left--, x += strip->column_step) {
                    sum = scalar_add_i32(sum, (integer_load(type, x, channel) - strip->zero) * *w);
                    w += COMPACT_TAP_LANES;
                }
            }
            strip->sums[pixel * strip->width + channel] = sum;
        }
}

INLINE void compact_strip_sums(const compact_strip *strip, integer_type type) {
    const int size = type == INTEGER_INT16 ? 2 : 1, flip = type == INTEGER_UINT8 ? 128 : 0;
    if (strip->rows == 3 && strip->columns == 3 && strip->row_weights == 3 * COMPACT_TAP_LANES)
        compact_strip_blocks(strip, size, flip, 3);
    else
        compact_strip_blocks(strip, size, flip, 0);
    if (strip->channels % COMPACT_TAP_LANES != 0)
        compact_strip_rest(strip, type);
}

COMPACT_APART void compact_strip_int8(const compact_strip *strip) {
    compact_strip_sums(strip, INTEGER_INT8);
}

COMPACT_APART void compact_strip_uint8(const compact_strip *strip) {
    compact_strip_sums(strip, INTEGER_UINT8);
}

COMPACT_APART void compact_strip_int16(const compact_strip *strip) {
    compact_strip_sums(strip, INTEGER_INT16);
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
                           const int16_t *w) {
    const ptrdiff_t pixel = (ptrdiff_t)p->channels * p->input_size;
    strip->sums = block->sums;
    for (const int end = column + block->pixels; column < end; column += strip->pixels) {
        integer_taps taps = {0, column * p->columns.stride - p->columns.pad, p->columns.kernel};
        strip->pixels = (end < p->end_inner ? end : p->end_inner) - column;
        if (column < p->first_inner || column >= p->end_inner)
            taps = integer_taps_at(&p->columns, column), strip->pixels = 1;
        strip->rows = taps.count > 0 ? rows : 0, strip->columns = taps.count;
        strip->x = x + taps.position * pixel, strip->w = w + taps.tap * COMPACT_TAP_LANES;
        compact_strip_any(p->input, strip);
        strip->sums += strip->pixels * strip->width;
    }
}

COMPACT_APART void compact_depthwise(const integer_compact_depthwise_parameters *p, const void *x,
                                     const int16_t *w, const int32_t *bias, const void *scales,
                                     void *y) {
    const ptrdiff_t pixel = (ptrdiff_t)p->channels * p->input_size, line = pixel * p->columns.input;
    const ptrdiff_t taps = (ptrdiff_t)p->rows.kernel * p->columns.kernel;
    compact_room room;
    compact_block block;
    compact_strip strip;
    int8_t *output = (int8_t *)y;
    block.sums = room.sums, block.width = strip.width = p->width;
    block.y_stride = (ptrdiff_t)p->output_stride * p->results.size;
    strip.zero = p->input_zero, strip.pixel_step = pixel * p->columns.stride;
    strip.row_step = line * p->rows.dilation, strip.column_step = pixel * p->columns.dilation;
    strip.row_weights = (ptrdiff_t)p->columns.kernel * COMPACT_TAP_LANES;
    strip.block_weights = taps * COMPACT_TAP_LANES;
    for (ptrdiff_t image = 0; image < p->batch; image++)
        for (int row = 0; row < p->rows.output; row++) {
            const integer_taps rows = integer_taps_at(&p->rows, row);
            const int8_t *input =
                (const int8_t *)x + (image * p->rows.input + rows.position) * line;
            for (int column = 0; column < p->columns.output; column += p->pixels) {
                const int left = p->columns.output - column;
                block.pixels = left < p->pixels ? left : p->pixels;
                for (ptrdiff_t first = 0; first < p->channels; first += p->width) {
                    const int rest = p->channels - (int)first;
                    block.channels = strip.channels = rest < p->width ? rest : p->width;
                    block.scales = (const int8_t *)scales + (first >> 2) * p->results.scale_step;
                    block.y = output + first * p->results.size;
                    strip.bias = bias + first;
                    compact_strips(p, &strip, &block, column, rows.count,
                                   input + first * p->input_size,
                                   w + first * taps + rows.tap * strip.row_weights);
                    compact_finish(&p->results, &block);
                }
                output += block.pixels * block.y_stride;
            }
        }
}

KERNEL void integer_compact_depthwise(const integer_compact_depthwise_parameters *p, const void *x,
                                      const void *w, const int32_t *bias, const void *scales,
                                      void *y) {
    compact_depthwise(p, x, (const int16_t *)w, bias, scales, y);
}

#endif
#endif
