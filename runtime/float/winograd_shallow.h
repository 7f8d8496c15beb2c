/* Convolution over a few channels, by Winograd's method down the image and directly across it. Six
 * input rows become six lines, one for each point. Each is multiplied as shallow.h multiplies its
 * lines, and the six sums give a band of output rows. At a greater stride, each phase of the rows
 * has six lines of its own, which add to the same sums.
 *
 * The lines are [point][phase][plane], and the weights [panel][point][phase][plane][kernel column]
 * [depth][width]. */
#ifndef INGOT_FLOAT_WINOGRAD_SHALLOW_H
#define INGOT_FLOAT_WINOGRAD_SHALLOW_H

#include "shallow.h"
#include "winograd.h"

typedef struct {
    shallow_conv_f32_parameters conv; /* whose taps are those of one point */
    size_t last_taps;                 /* at infinity, a phase that is a row short has only zeros */
    int band;
} winograd_shallow_f32_parameters;

/* One phase of one plane, whose first row is `top`. */
INLINE void winograd_shallow_lines(const shallow_conv_f32_parameters *p, const float *plane,
                                   int top, float *lines) {
    const window_axis *down = &p->window.down;
    const int length = p->window.across.input * p->depth;
    const size_t point_size = (size_t)down->stride * p->planes * p->line_stride;
    for (int k = 0; k < length; k += VF32_LANES) {
        const int count = length % VF32_LANES ? length - k : VF32_LANES;
        vf32 column[6], result[6];
        UNROLL
        for (int i = 0; i < 6; i++) {
            const int row = top + i * down->stride;
            column[i] = window_holds(down, row)
                            ? vf32_load_up_to(plane + (size_t)row * length + k, count)
                            : vf32_zero();
        }
        winograd_input_line(column, result);
        UNROLL
        for (int i = 0; i < 6; i++)
            vf32_store(lines + i * point_size + k, result[i]);
    }
}

/* Turns a tile's sums at the six points into its rows of the band. */
INLINE void winograd_shallow_outputs(int rows, int vectors, vf32 (*held)[MOST_SUMS],
                                     const float *bias, int band) {
    for (int r = 0; r < rows; r++) {
        UNROLL
        for (int v = 0; v < vectors; v++) {
            const vf32 added = bias ? vf32_load(bias + v * VF32_LANES) : vf32_zero();
            vf32 points[6], result[4];
            UNROLL
            for (int i = 0; i < 6; i++)
                points[i] = held[i][r * vectors + v];
            winograd_output_line(points, result, band);
            UNROLL
            for (int i = 0; i < 4; i++)
                if (i < band)
                    held[i][r * vectors + v] = vf32_add(result[i], added);
        }
    }
}

/* Only the first `height` rows of the band exist. */
INLINE void winograd_shallow_tiles(int rows, int vectors, const winograd_shallow_f32_parameters *p,
                                   const float_panel *panel, const float *lines,
                                   const int32_t *offsets, int height) {
    shallow_conv_f32_parameters point = p->conv;
    const window_axis *across = &p->conv.window.across;
    const size_t point_size = (size_t)point.window.down.stride * point.planes * point.line_stride;
    const size_t step = (size_t)across->stride * point.depth;
    const size_t band_step = (size_t)point.window.down.stride * across->input * point.depth;
    const int count = rows * vectors;
    for (int next = 0; next < across->output; next += rows) {
        const int column = across->output % rows ? smaller_int(next, across->output - rows) : next;
        const float *start = lines + column * step;
        vf32 sums[MOST_SUMS], held[6][MOST_SUMS];
        for (int i = 0; i < 6; i++) {
            if (i < height)
                tile_prefetch_results(rows, vectors, panel, (size_t)i * across->output + column);
            if (i < p->band && panel->prefetch)
                shallow_prefetch(&point,
                                 panel->ahead + sizeof(float) * (i * band_step + column * step),
                                 sizeof(float) * rows * step);
            point.taps = i < 5 ? p->conv.taps : p->last_taps;
            tile_start(rows, vectors, sums, NULL);
            shallow_add(rows, vectors, sums, &point,
                        panel->weights + i * p->conv.taps * vectors * VF32_LANES,
                        start + i * point_size, offsets);
            UNROLL
            for (int s = 0; s < count; s++)
                held[i][s] = sums[s];
        }
        winograd_shallow_outputs(rows, vectors, held, panel->bias, p->band);
        for (int row = 0; row < height; row++) {
            EACH_VECTOR sums[i] = held[row][i];
            tile_store(rows, vectors, sums, panel, (size_t)row * across->output + column,
                       next - column);
        }
    }
}

KERNEL void winograd_shallow_f32(const winograd_shallow_f32_parameters *p, const float *x,
                                 const float *weights, const float *bias, const float *residual,
                                 const int32_t *offsets, float *y, void *workspace, int part) {
    const shallow_conv_f32_parameters *c = &p->conv;
    const window_axis *down = &c->window.down, *across = &c->window.across;
    const int width = c->tile.vectors * VF32_LANES, lines = down->stride * c->planes;
    const int bands = groups_of(p->band, down->output), items = c->window.images * bands;
    const int end = share_start(items, part + 1, c->parts);
    const size_t plane_size = (size_t)down->input * across->input * c->depth;
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(c)};
    memset(workspace, 0, sizeof(float) * 6 * lines * c->line_stride);
    for (int item = share_start(items, part, c->parts); item < end; item++) {
        const size_t image = item / bands;
        const int row = item % bands * p->band, height = smaller_int(p->band, down->output - row);
        const float *planes = x + image * c->planes * plane_size;
        const size_t unread = window_position(down, row, 6 * down->stride);
        for (int line = 0; line < lines; line++)
            winograd_shallow_lines(c, planes + line % c->planes * plane_size,
                                   window_position(down, row, line / c->planes),
                                   (float *)workspace + c->margin + line * c->line_stride);
        for (int column = 0; column < c->columns; column += width) {
            float_panel panel =
                panel_at(results, (image * down->output + row) * across->output, column, width);
            panel.weights = weights + 6 * c->taps * column;
            panel.ahead = (uintptr_t)planes + sizeof(float) * unread * across->input * c->depth;
            panel.prefetch = c->tile.prefetch && column == 0;
            const float_panel open = panel_open(&panel);
            WITH_TILE(c->tile, winograd_shallow_tiles, p, &open, workspace, offsets, height);
            panel_close(&panel, 0, height * across->output);
        }
    }
}

#endif
