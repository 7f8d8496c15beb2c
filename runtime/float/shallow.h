/* Convolution over a few channels, as in a network's first layer, where finding each tap would cost
 * more than multiplying it. For each output row, the input rows under it are copied between margins
 * of zeros, so that no tap needs a test, and each lies at a fixed offset from its window's start.
 *
 * A channels-last input is one plane, as deep as it has channels. A channels-first input has a
 * plane for each channel. The weights are [panel][plane][kernel row][kernel column][depth][width].
 */
#ifndef INGOT_FLOAT_SHALLOW_H
#define INGOT_FLOAT_SHALLOW_H

#include "tile.h"
#include "window.h"

typedef struct {
    float_window window;
    int planes, depth, columns;
    size_t taps;
    size_t line_taps;           /* if not 0, taps come in runs of this many adjacent ones */
    size_t margin, line_stride; /* where a copied row's values start, and the next row */
    size_t residual_stride, y_stride;
    tile_shape tile;
    int parts;
    float_activation activation;
} shallow_conv_f32_parameters;

INLINE void shallow_copy_lines(const shallow_conv_f32_parameters *p, const float *image, int row,
                               float *lines) {
    const window_axis *down = &p->window.down;
    const size_t length = (size_t)p->window.across.input * p->depth, rest = length % VF32_LANES;
    for (int plane = 0; plane < p->planes; plane++)
        for (int i = 0; i < down->kernel; i++, lines += p->line_stride) {
            const int at = window_position(down, row, i);
            if (!window_holds(down, at)) {
                memset(lines, 0, length * sizeof *lines);
                continue;
            }
            const float *from = image + ((size_t)plane * down->input + at) * length;
            for (size_t k = 0; k < length - rest; k += VF32_LANES)
                vf32_store(lines + k, vf32_load(from + k));
            if (rest)
                vf32_store(lines + length - rest,
                           vf32_load_partial(from + length - rest, (int)rest));
        }
}

/* Asks for one tile's width of the input rows that the next output row adds, from `address` on. */
INLINE void shallow_prefetch(const shallow_conv_f32_parameters *p, uintptr_t address,
                             size_t bytes) {
    const window_axis *down = &p->window.down;
    const size_t line = sizeof(float) * p->window.across.input * p->depth;
    for (int plane = 0; plane < p->planes; plane++, address += down->input * line)
        for (int i = 0; i < smaller_int(down->stride, down->kernel); i++)
            for (size_t at = 0; at < bytes; at += CACHE_LINE)
                PREFETCH(address + i * line + at);
}

#ifdef HAVE_FMA_LANE
/* A line's taps are loaded four at a time, so up to three floats past the last one are read. */
INLINE void shallow_add_line(int rows, int vectors, vf32 *sums, const float *const *x, size_t taps,
                             const float *weights) {
    const size_t width = (size_t)vectors * VF32_LANES, whole = taps / 4 * 4;
    float_panel panel = {.weight_stride = width};
    if (whole)
        tile_lane_groups(rows, vectors, whole / 4, sums, x, weights, &panel);
    UNROLL
    for (int steps = 1; steps < 4; steps++)
        if (taps == whole + steps)
            tile_lane_steps(rows, vectors, steps, sums, x, whole, weights + whole * width, width);
}

#define SHALLOW_BY_LINES(rows, vectors) 1
#else
/* A tile one vector wide is bound by its loads. Neighbouring windows overlap, so with a line's taps
 * written out, the compiler loads each input once for all of them. */
INLINE void shallow_add_line(int rows, int vectors, vf32 *sums, const float *const *x, size_t taps,
                             const float *weights) {
    UNROLL
    for (size_t k = 0; k < taps; k++)
        tile_step(rows, vectors, sums, x, k, weights + k * vectors * VF32_LANES);
}

#define SHALLOW_BY_LINES(rows, vectors) ((rows) == TILE_ROWS && (vectors) == 1)
#endif

INLINE void shallow_add_lines(int rows, int vectors, vf32 *sums,
                              const shallow_conv_f32_parameters *p, const float *weights,
                              const float *start, const int32_t *offsets) {
    const size_t step = (size_t)p->window.across.stride * p->depth;
    start += offsets[0];
    for (size_t tap = 0; tap < p->taps; tap += p->line_taps, start += p->line_stride) {
        const float *x[TILE_ROWS], *first = opaque(start);
        UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = first + r * step;
        shallow_add_line(rows, vectors, sums, x, p->line_taps,
                         weights + tap * vectors * VF32_LANES);
    }
}

INLINE void shallow_add_taps(int rows, int vectors, vf32 *sums,
                             const shallow_conv_f32_parameters *p, const float *weights,
                             const float *start, const int32_t *offsets) {
    const size_t step = (size_t)p->window.across.stride * p->depth;
    UNROLL_LATE
    for (size_t tap = 0; tap < p->taps; tap++) {
        const float *x[TILE_ROWS], *first = opaque(start + offsets[tap]);
        UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = first + r * step;
        tile_step(rows, vectors, sums, x, 0, weights + tap * vectors * VF32_LANES);
    }
}

/* Adds every tap of the windows from `start` on. */
INLINE void shallow_add(int rows, int vectors, vf32 *sums, const shallow_conv_f32_parameters *p,
                        const float *weights, const float *start, const int32_t *offsets) {
    if (SHALLOW_BY_LINES(rows, vectors) && p->line_taps)
        shallow_add_lines(rows, vectors, sums, p, weights, start, offsets);
    else
        shallow_add_taps(rows, vectors, sums, p, weights, start, offsets);
}

INLINE void shallow_tiles(int rows, int vectors, const shallow_conv_f32_parameters *p,
                          float_panel *panel, const float *lines, const int32_t *offsets) {
    const window_axis *across = &p->window.across;
    const size_t step = (size_t)across->stride * p->depth;
    for (int next = 0; next < across->output; next += rows) {
        const int column = across->output % rows ? smaller_int(next, across->output - rows) : next;
        vf32 sums[MOST_SUMS];
        if (panel->prefetch)
            shallow_prefetch(p, panel->ahead + sizeof(float) * column * step,
                             sizeof(float) * rows * step);
        tile_prefetch_results(rows, vectors, panel, column);
        tile_start(rows, vectors, sums, panel->bias);
        shallow_add(rows, vectors, sums, p, panel->weights, lines + column * step, offsets);
        tile_store(rows, vectors, sums, panel, column, next - column);
    }
}

KERNEL void shallow_conv_f32(const shallow_conv_f32_parameters *p, const float *x,
                             const float *weights, const float *bias, const float *residual,
                             const int32_t *offsets, float *y, void *workspace, int part) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int width = p->tile.vectors * VF32_LANES, count = p->planes * down->kernel;
    const size_t image_size = (size_t)p->planes * down->input * across->input * p->depth;
    const int rows = p->window.images * down->output, end = share_start(rows, part + 1, p->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    float *lines = (float *)workspace + p->margin;
    memset(workspace, 0, count * p->line_stride * sizeof *lines);
    for (int row = share_start(rows, part, p->parts); row < end; row++) {
        const float *image = x + row / down->output * image_size;
        const size_t unread = window_position(down, row % down->output, down->kernel - 1) + 1;
        shallow_copy_lines(p, image, row % down->output, lines);
        for (int column = 0; column < p->columns; column += width) {
            float_panel panel = panel_at(results, (size_t)row * across->output, column, width);
            panel.weights = weights + column * p->taps;
            panel.ahead = (uintptr_t)image + sizeof(float) * unread * across->input * p->depth;
            panel.prefetch = p->tile.prefetch && column == 0;
            float_panel open = panel_open(&panel);
            WITH_TILE(p->tile, shallow_tiles, p, &open, workspace, offsets);
            panel_close(&panel, 0, across->output);
        }
    }
}

#endif
