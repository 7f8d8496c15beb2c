/* Direct convolution over two axes. The rows of a tile are consecutive output pixels, and each
 * reads its input where it lies, so there is no im2col buffer. A tap in the padding reads `zeros`.
 *
 * The weights are [group][panel][kernel row][kernel column][depth][panel's columns]. */
#ifndef INGOT_FLOAT_CONV_H
#define INGOT_FLOAT_CONV_H

#include "tile.h"
#include "window.h"

typedef struct {
    float_window window;
    int groups, depth, columns; /* the last two for each group */
    size_t x_stride, residual_stride, y_stride;
    tile_shape tile;
    int block_rows, parts;
    float_activation activation;
} conv_f32_parameters;

/* The corner of each row's window: its coordinates, and its offset, which may wrap below zero. */
typedef struct {
    int top[TILE_ROWS], left[TILE_ROWS];
    size_t offset[TILE_ROWS];
} conv_corners;

INLINE void conv_find_corners(int rows, const conv_f32_parameters *p, unsigned pixel,
                              conv_corners *corners) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const unsigned line = pixel / across->output;
    int column = pixel % across->output, row = line % down->output;
    size_t image = p->window.images > 1 ? line / down->output : 0;
    UNROLL
    for (int r = 0; r < rows; r++) {
        corners->top[r] = window_position(down, row, 0);
        corners->left[r] = window_position(across, column, 0);
        const size_t input_line = image * down->input + corners->top[r];
        corners->offset[r] = (input_line * across->input + corners->left[r]) * p->x_stride;
        if (++column == across->output) {
            column = 0;
            if (++row == down->output && p->window.images > 1) {
                row = 0;
                image++;
            }
        }
    }
}

INLINE void conv_sum_taps(int rows, int vectors, vf32 *sums, const conv_f32_parameters *p,
                          float_panel *panel, const float *x, const float *zeros,
                          const conv_corners *corners) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int padded_down = window_is_padded(down), padded_across = window_is_padded(across);
    /* Where a kernel row's taps lie end to end, they are one long tap. */
    const int joined = !padded_across && across->dilation == 1 && p->x_stride == (size_t)p->depth;
    const int taps = joined ? 1 : across->kernel;
    const size_t depth = (size_t)p->depth * (joined ? across->kernel : 1);
    const float *weights = panel->weights;

    for (int i = 0; i < down->kernel; i++)
        for (int j = 0; j < taps; j++, weights += depth * vectors * VF32_LANES) {
            const int dy = i * down->dilation, dx = j * across->dilation;
            const size_t tap = ((size_t)dy * across->input + dx) * p->x_stride;
            const float *sources[TILE_ROWS];
            UNROLL
            for (int r = 0; r < rows; r++) {
                const int inside = (!padded_down || window_holds(down, corners->top[r] + dy)) &&
                                   (!padded_across || window_holds(across, corners->left[r] + dx));
                sources[r] = inside ? x + (corners->offset[r] + tap) : zeros;
            }
            tile_multiply(rows, vectors, sums, sources, depth, weights, panel);
        }
}

INLINE void conv_tiles(int rows, int vectors, const conv_f32_parameters *p, float_panel *panel,
                       const float *x, const float *zeros, int first, int end) {
    panel->weight_stride = (size_t)vectors * VF32_LANES;
    for (int next = first; next < end; next += rows) {
        const int pixel = smaller_int(next, end - rows);
        conv_corners corners;
        vf32 sums[MOST_SUMS];
        conv_find_corners(rows, p, pixel, &corners);
        tile_prefetch_results(rows, vectors, panel, pixel);
        tile_start(rows, vectors, sums, panel->bias);
        conv_sum_taps(rows, vectors, sums, p, panel, x, zeros, &corners);
        tile_store(rows, vectors, sums, panel, pixel, next - pixel);
    }
}

KERNEL void conv_f32(const conv_f32_parameters *p, const float *x, const float *weights,
                     const float *bias, const float *residual, const float *zeros, float *y,
                     int part) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int width = p->tile.vectors * VF32_LANES;
    const int pixels = p->window.images * down->output * across->output;
    const int group_panels = groups_of(width, p->columns), panels = p->groups * group_panels;
    const size_t panel_size = (size_t)down->kernel * across->kernel * p->depth * width;
    const tile_share share =
        share_tiles(&p->tile, groups_of(p->block_rows, pixels), panels, part, p->parts);
    for (int item = share.first; item < share.end; item++) {
        const int index = share_panel(&share, item), group = index / group_panels;
        const int first = item / share.panels * p->block_rows;
        const int end = smaller_int(first + p->block_rows, pixels);
        const float_panel results = {
            .bias = optional_at(bias, (size_t)group * group_panels * width),
            .residual = optional_at(residual, (size_t)group * p->columns),
            .y = y + (size_t)group * p->columns,
            RESULTS_LAYOUT(p),
        };
        float_panel panel = panel_at(results, 0, index % group_panels * width, width);
        panel.weights = weights + index * panel_size;
        panel.ahead = (uintptr_t)(weights + share_next_panel(&share, item) * panel_size);
        float_panel open = panel_open(&panel);
        WITH_TILE(p->tile, conv_tiles, p, &open, x + (size_t)group * p->depth, zeros, first, end);
        panel_close(&panel, first, end);
    }
}

#endif
