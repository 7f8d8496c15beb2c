/* Depthwise convolution, one output row at a time. A strip of up to eight output pixels is summed
 * for one vector of channels, so that each input is loaded once for all the taps that it meets in a
 * kernel row. Strips and vectors that would hang over an edge move back and overlap, so the output
 * may not share memory with any input.
 *
 * The weights are [vector][bias, then the taps][lanes], in the order that they are used: the last
 * vector holds the last channels. */
#ifndef INGOT_FLOAT_DEPTHWISE_H
#define INGOT_FLOAT_DEPTHWISE_H

#include "tile.h"
#include "window.h"

#define STRIP_PIXELS 8
#define STRIP_TAPS 7
#define PIXEL_VECTORS 4

typedef struct {
    float_window window;
    int channels;
    int strip;     /* pixels in a strip, or 0 to go pixel by pixel */
    int margin;    /* if not 0, strips before the last step back to end this far from the edge */
    int ring_rows; /* if not 0, the input holds only this many rows, and wraps round */
    size_t x_stride, y_stride;
    int parts;
    float_activation activation;
} depthwise_f32_parameters;

INLINE const float *depthwise_input_row(const depthwise_f32_parameters *p, const float *x,
                                        int row) {
    const size_t held = p->ring_rows ? (unsigned)row % p->ring_rows : (unsigned)row;
    return x + held * p->window.across.input * p->x_stride;
}

/* Adds one kernel row. Inputs `first` up to `end` of the strip exist, and x is at input `first`. */
INLINE void strip_add_row(int taps, int stride, vf32 *sums, const float *x, size_t x_stride,
                          const float *weights, int first, int end, int count) {
    vf32 w[STRIP_TAPS];
    UNROLL
    for (int tap = 0; tap < taps; tap++)
        w[tap] = vf32_load(weights + tap * VF32_LANES);
    UNROLL
    for (int i = 0; i < (STRIP_PIXELS - 1) * stride + taps; i++) {
        if (i < first || i >= end)
            continue;
        const vf32 value = vf32_load_up_to(x + (i - first) * x_stride, count);
        UNROLL
        for (int tap = 0; tap < taps; tap++)
            if (i >= tap && (i - tap) % stride == 0 && (i - tap) / stride < STRIP_PIXELS)
                sums[(i - tap) / stride] = vf32_fma(value, w[tap], sums[(i - tap) / stride]);
    }
}

/* The strip that starts at output `column`. Only one at an `edge` can meet padding. */
INLINE void depthwise_strip(int taps, int stride, const depthwise_f32_parameters *p, const float *x,
                            const float *weights, float *y, int row, int column, int edge) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int left = window_position(across, column, 0), span = (p->strip - 1) * stride + taps;
    const int first = edge ? larger_int(0, -left) : 0;
    const int end = edge ? smaller_int(span, across->input - left) : span;
    const int first_tap = window_tap_from(down, row, 0);
    const int end_tap = window_tap_from(down, row, down->input);
    const int count = smaller_int(p->channels, VF32_LANES);
    const float_activation activation = undeferred(p->activation);
    x += (left + first) * p->x_stride;
    y += column * p->y_stride;
    for (int next = 0; next < p->channels; next += VF32_LANES) {
        const int c = p->channels % VF32_LANES ? smaller_int(next, p->channels - count) : next;
        const float *w = weights + (size_t)next * (1 + down->kernel * taps);
        vf32 sums[STRIP_PIXELS];
        tile_start(STRIP_PIXELS, 1, sums, w);
        for (int i = first_tap; i < end_tap; i++)
            strip_add_row(taps, stride, sums,
                          depthwise_input_row(p, x + c, window_position(down, row, i)), p->x_stride,
                          w + (1 + i * taps) * VF32_LANES, first, end, count);
        apply_activation(&activation, sums, STRIP_PIXELS);
        UNROLL
        for (int i = 0; i < STRIP_PIXELS; i++)
            if (i < p->strip)
                vf32_store_up_to(y + i * p->y_stride + c, sums[i], count);
    }
}

INLINE void depthwise_strips(int taps, int stride, const depthwise_f32_parameters *p,
                             const float *x, const float *weights, float *y, int row) {
    const int last = p->window.across.output - p->strip;
    depthwise_strip(taps, stride, p, x, weights, y, row, 0, 1);
    for (int column = p->strip; column < last; column += p->strip)
        depthwise_strip(taps, stride, p, x, weights, y, row,
                        p->margin ? smaller_int(column, last - p->margin) : column, 0);
    if (last > 0)
        depthwise_strip(taps, stride, p, x, weights, y, row, last, 1);
}

/* `vectors` vectors of one pixel, from channel `next` on. Only a single one may be the last. */
INLINE void depthwise_pixel(int vectors, const depthwise_f32_parameters *p, const float *x,
                            const float *weights, float *y, int row, int column, int next) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int count = vectors > 1 ? VF32_LANES : smaller_int(p->channels, VF32_LANES);
    const int c = smaller_int(next, p->channels - count);
    const size_t size = (size_t)(1 + down->kernel * across->kernel) * VF32_LANES;
    const int first_j = window_tap_from(across, column, 0);
    const int end_j = window_tap_from(across, column, across->input);
    const int end_i = window_tap_from(down, row, down->input);
    const float_activation activation = undeferred(p->activation);
    vf32 sums[PIXEL_VECTORS];
    weights += next / VF32_LANES * size;
    UNROLL
    for (int v = 0; v < vectors; v++)
        sums[v] = vf32_load(weights + v * size);
    for (int i = window_tap_from(down, row, 0); i < end_i; i++) {
        const float *line = depthwise_input_row(p, x + c, window_position(down, row, i));
        for (int j = first_j; j < end_j; j++) {
            const float *from = line + window_position(across, column, j) * p->x_stride;
            const float *w = weights + (size_t)(1 + i * across->kernel + j) * VF32_LANES;
            UNROLL
            for (int v = 0; v < vectors; v++)
                sums[v] = vf32_fma(vf32_load_up_to(from + v * VF32_LANES, count),
                                   vf32_load(w + v * size), sums[v]);
        }
    }
    apply_activation(&activation, sums, vectors);
    UNROLL
    for (int v = 0; v < vectors; v++)
        vf32_store_up_to(y + column * p->y_stride + c + v * VF32_LANES, sums[v], count);
}

/* For any window. */
INLINE void depthwise_pixels(const depthwise_f32_parameters *p, const float *x,
                             const float *weights, float *y, int row) {
    const int wide = PIXEL_VECTORS * VF32_LANES, whole = p->channels - p->channels % wide;
    for (int column = 0; column < p->window.across.output; column++) {
        for (int next = 0; next < whole; next += wide)
            depthwise_pixel(PIXEL_VECTORS, p, x, weights, y, row, column, next);
        for (int next = whole; next < p->channels; next += VF32_LANES)
            depthwise_pixel(1, p, x, weights, y, row, column, next);
    }
}

/* One output row of the image at x, written to y. */
SHARED void depthwise_row(const depthwise_f32_parameters *p, const float *x, const float *weights,
                          float *y, int row) {
    const window_axis *across = &p->window.across;
    const int taps = p->strip ? across->kernel : 0;
    if (taps == 3 && across->stride == 1)
        depthwise_strips(3, 1, p, x, weights, y, row);
    else if (taps == 3)
        depthwise_strips(3, 2, p, x, weights, y, row);
    else if (taps == 5 && across->stride == 1)
        depthwise_strips(5, 1, p, x, weights, y, row);
    else if (taps == 5)
        depthwise_strips(5, 2, p, x, weights, y, row);
    else if (taps == 7)
        depthwise_strips(7, 1, p, x, weights, y, row);
    else
        depthwise_pixels(p, x, weights, y, row);
    apply_deferred(&p->activation, y, p->y_stride, across->output, p->channels);
}

KERNEL void depthwise_f32(const depthwise_f32_parameters *p, const float *x, const float *weights,
                          float *y, int part) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const size_t image_size = (size_t)down->input * across->input * p->x_stride;
    const int lines = p->window.images * down->output, end = share_start(lines, part + 1, p->parts);
    for (int line = share_start(lines, part, p->parts); line < end; line++)
        depthwise_row(p, x + line / down->output * image_size, weights,
                      y + (size_t)line * across->output * p->y_stride, line % down->output);
}

#endif
