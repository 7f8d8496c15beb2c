/* The maximum or the sum of each window. Padding takes no part. */
#ifndef INGOT_FLOAT_POOL_H
#define INGOT_FLOAT_POOL_H

#include "tile.h"
#include "window.h"

#define POOL_VECTORS 4

typedef struct {
    float_window window;
    int channels, sums;
    size_t x_stride, y_stride;
    int parts;
} pool_f32_parameters;

/* `vectors` vectors of one pixel, each of `count` channels. */
INLINE void pool_channels(int vectors, int count, const pool_f32_parameters *p, const float *x,
                          float *y, int row, int column) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int end_i = window_tap_from(down, row, down->input);
    const int first_j = window_tap_from(across, column, 0);
    const int end_j = window_tap_from(across, column, across->input);
    vf32 results[POOL_VECTORS];
    UNROLL
    for (int v = 0; v < vectors; v++)
        results[v] = vf32_splat(p->sums ? 0.0f : -INFINITY);
    for (int i = window_tap_from(down, row, 0); i < end_i; i++)
        for (int j = first_j; j < end_j; j++) {
            const size_t pixel = (size_t)window_position(down, row, i) * across->input +
                                 window_position(across, column, j);
            UNROLL
            for (int v = 0; v < vectors; v++) {
                const vf32 value = vf32_load_up_to(x + pixel * p->x_stride + v * VF32_LANES, count);
                results[v] = p->sums ? vf32_add(results[v], value) : vf32_max(results[v], value);
            }
        }
    UNROLL
    for (int v = 0; v < vectors; v++)
        vf32_store_up_to(y + v * VF32_LANES, results[v], count);
}

KERNEL void pool_f32(const pool_f32_parameters *p, const float *x, float *y, int part) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const size_t image_size = (size_t)down->input * across->input * p->x_stride;
    const int lines = p->window.images * down->output, end = share_start(lines, part + 1, p->parts);
    for (int line = share_start(lines, part, p->parts); line < end; line++)
        for (int column = 0; column < across->output; column++) {
            const float *image = x + line / down->output * image_size;
            float *pixel = y + ((size_t)line * across->output + column) * p->y_stride;
            const int row = line % down->output;
            int c = 0;
            for (; c + POOL_VECTORS * VF32_LANES <= p->channels; c += POOL_VECTORS * VF32_LANES)
                pool_channels(POOL_VECTORS, VF32_LANES, p, image + c, pixel + c, row, column);
            for (; c + VF32_LANES <= p->channels; c += VF32_LANES)
                pool_channels(1, VF32_LANES, p, image + c, pixel + c, row, column);
            if (c < p->channels)
                pool_channels(1, p->channels - c, p, image + c, pixel + c, row, column);
        }
}

#endif
