/* 3x3 convolution at stride 1 by Winograd's F(4, 3): a 4x4 patch of outputs takes 36 products for
 * each pair of channels instead of 144. For a block of patches:
 *
 *     inputs [36][patch][depth]  x  filters [36][depth][width]  ->  sums [36][patch][width]
 *
 * The points are 0, 1, -1, 2, -2 and infinity. The fractions that belong to the filter transform
 * are moved into the output transform, which leaves the filter transform cheap enough to redo in
 * every run. That keeps large weights at a quarter of the size, and of the memory traffic.
 *
 * Along an axis of four or five taps, the same six inputs give three or two outputs. Such filters
 * always come transformed. */
#ifndef INGOT_FLOAT_WINOGRAD_H
#define INGOT_FLOAT_WINOGRAD_H

#include "tile.h"
#include "window.h"

typedef struct {
    float_window window;
    int depth, columns;
    size_t x_stride, residual_stride, y_stride;
    tile_shape tile;
    int block_patches, parts;
    /* With `slice` 0 the weights are [panel][36][depth][width]. Otherwise they are
     * [panel][depth][9][width], and are transformed that many channels at a time. */
    int slice;
    /* The transformed inputs are [depth / run][36][patch][run], so a slice is read in one sweep. */
    int run;
    size_t run_stride, patch_stride, inputs_stride, sums_stride;
    float_activation activation;
} winograd_f32_parameters;

typedef struct {
    size_t image;
    int row, column;
} winograd_patch;

/* Those of a patch, along one axis. Stride 2 is winograd_strided.h's. */
INLINE int winograd_outputs(const window_axis *axis) {
    return axis->stride == 2 ? 2 : 7 - axis->kernel;
}

INLINE int winograd_patches(const window_axis *axis) {
    return groups_of(winograd_outputs(axis), axis->output);
}

/* How many outputs exist, of the patches that start at this one. */
INLINE int winograd_outputs_from(const window_axis *axis, int output) {
    const int most = winograd_outputs(axis);
    return axis->output % most ? smaller_int(most, axis->output - output) : most;
}

INLINE winograd_patch winograd_find_patch(const float_window *window, unsigned index) {
    const unsigned down = winograd_patches(&window->down);
    const unsigned across = winograd_patches(&window->across);
    const winograd_patch patch = {index / across / down,
                                  (int)(index / across % down) * winograd_outputs(&window->down),
                                  (int)(index % across) * winograd_outputs(&window->across)};
    return patch;
}

INLINE int winograd_count_patches(const float_window *window) {
    return window->images * winograd_patches(&window->down) * winograd_patches(&window->across);
}

INLINE void winograd_input_line(const vf32 *d, vf32 *t) {
    const vf32 even = vf32_fma(d[2], vf32_splat(-4.0f), d[4]);
    const vf32 odd = vf32_fma(d[1], vf32_splat(-4.0f), d[3]);
    const vf32 even_step = vf32_sub(d[4], d[2]), odd_step = vf32_sub(d[3], d[1]);
    t[0] = vf32_fma(vf32_sub(d[2], d[0]), vf32_splat(-4.0f), even_step);
    t[1] = vf32_add(even, odd);
    t[2] = vf32_sub(even, odd);
    t[3] = vf32_fma(odd_step, vf32_splat(2.0f), even_step);
    t[4] = vf32_fma(odd_step, vf32_splat(-2.0f), even_step);
    t[5] = vf32_fma(odd_step, vf32_splat(-4.0f), vf32_sub(d[5], d[3]));
}

/* With a single constant, since registers are scarce where this is used. */
INLINE void winograd_filter_line(const vf32 *g, vf32 *t) {
    const vf32 ends = vf32_add(g[0], g[2]), twice = vf32_add(g[1], g[1]);
    const vf32 far_ends = vf32_fma(g[2], vf32_splat(4.0f), g[0]);
    t[0] = g[0];
    t[1] = vf32_add(ends, g[1]);
    t[2] = vf32_sub(ends, g[1]);
    t[3] = vf32_add(far_ends, twice);
    t[4] = vf32_sub(far_ends, twice);
    t[5] = g[2];
}

/* The point at infinity goes into the last of the `outputs`. */
INLINE void winograd_output_line(const vf32 *m, vf32 *t, int outputs) {
    const vf32 even = vf32_mul(vf32_add(m[1], m[2]), vf32_splat(-1.0f / 6));
    const vf32 odd = vf32_mul(vf32_sub(m[1], m[2]), vf32_splat(-1.0f / 6));
    const vf32 far_even = vf32_add(m[3], m[4]), far_odd = vf32_sub(m[3], m[4]);
    t[0] = vf32_fma(m[0], vf32_splat(1.0f / 4), vf32_fma(far_even, vf32_splat(1.0f / 24), even));
    t[1] = vf32_fma(far_odd, vf32_splat(1.0f / 12), outputs == 2 ? vf32_add(odd, m[5]) : odd);
    t[2] = vf32_fma(far_even, vf32_splat(1.0f / 6), outputs == 3 ? vf32_add(even, m[5]) : even);
    t[3] = vf32_fma(far_odd, vf32_splat(1.0f / 3), vf32_add(odd, m[5]));
}

INLINE size_t winograd_channel_offset(const winograd_f32_parameters *p, unsigned channel) {
    return p->run < p->depth ? channel / p->run * p->run_stride + channel % p->run : channel;
}

/* Whether input `i` of the patches that start at this output exists, at stride 1. For most `i` the
 * first or the last patch decides that for all, when the model is compiled. */
INLINE int winograd_holds(const window_axis *axis, int output, int i) {
    const int offset = i - axis->pad, last = (winograd_patches(axis) - 1) * winograd_outputs(axis);
    return (offset >= 0 || output + offset >= 0) &&
           (last + offset < axis->input || output + offset < axis->input);
}

INLINE void winograd_transform_input(const winograd_f32_parameters *p, const float *x,
                                     winograd_patch patch, float *inputs) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const size_t top = patch.image * down->input + patch.row - down->pad;
    const size_t corner = (top * across->input + patch.column - across->pad) * p->x_stride;
    for (int c = 0; c < p->depth; c += VF32_LANES) {
        float *to = inputs + winograd_channel_offset(p, c);
        const int count = p->depth % VF32_LANES ? p->depth - c : VF32_LANES;
        vf32 half[6][6], line[6], result[6];
        UNROLL
        for (int i = 0; i < 6; i++) {
            const size_t start = corner + (size_t)i * across->input * p->x_stride + c;
            UNROLL
            for (int j = 0; j < 6; j++)
                line[j] =
                    winograd_holds(down, patch.row, i) && winograd_holds(across, patch.column, j)
                        ? vf32_load_up_to(x + (start + j * p->x_stride), count)
                        : vf32_zero();
            winograd_input_line(line, half[i]);
        }
        UNROLL
        for (int j = 0; j < 6; j++) {
            UNROLL
            for (int i = 0; i < 6; i++)
                line[i] = half[i][j];
            winograd_input_line(line, result);
            UNROLL
            for (int i = 0; i < 6; i++)
                vf32_store(to + (i * 6 + j) * p->inputs_stride, result[i]);
        }
    }
}

/* Row i of one vector of transformed filters, whose nine taps are `stride` apart. With a constant
 * i, the compiler drops what the other rows need. */
INLINE void winograd_filter_row(const float *taps, size_t stride, int i, vf32 *row) {
    vf32 line[3], column[3], result[6];
    UNROLL
    for (int j = 0; j < 3; j++) {
        UNROLL
        for (int tap = 0; tap < 3; tap++)
            column[tap] = vf32_load(taps + (3 * tap + j) * stride);
        winograd_filter_line(column, result);
        line[j] = result[i];
    }
    winograd_filter_line(line, row);
}

/* A panel whose results are sums in the workspace. Its weights and its place are still to be set.
 */
INLINE float_panel winograd_sums_panel(const tile_shape *tile, uintptr_t ahead) {
    const size_t width = (size_t)tile->vectors * VF32_LANES;
    const float_panel panel = {
        .weight_stride = width,
        .residual_stride = width,
        .y_stride = width,
        .columns = (int)width,
        .ahead = ahead,
        .prefetch = tile->prefetch,
    };
    return panel;
}

INLINE void winograd_next_position(const winograd_f32_parameters *p, float_panel *panel) {
    panel->y += p->sums_stride;
    panel->residual = optional_at(panel->residual, p->sums_stride);
}

#ifdef SCARCE_REGISTERS
/* Taps that are `stride` apart, at point 1 to 4. This takes one register and no multiplier. */
INLINE vf32 winograd_filter_at(int point, const float *taps, size_t stride) {
    vf32 sum = vf32_load(taps + 2 * stride);
    sum = point > 2 ? vf32_add(sum, sum) : sum;
    sum = point % 2 ? vf32_add(sum, vf32_load(taps + stride))
                    : vf32_sub(sum, vf32_load(taps + stride));
    return vf32_add(point > 2 ? vf32_add(sum, sum) : sum, vf32_load(taps));
}

/* A panel's first tile, which takes each step's three taps to a point and leaves that in `kept`. */
INLINE void winograd_first_tile(int rows, int vectors, int point, float_panel *panel,
                                const float *a, size_t a_stride, int depth, float *kept) {
    const size_t width = (size_t)vectors * VF32_LANES;
    const float *taps = panel->weights;
    vf32 sums[MOST_SUMS], w[TILE_VECTORS];
    a = opaque(a);
    tile_start(rows, vectors, sums, NULL);
    UNROLL_LATE
    for (int k = 0; k < depth; k++, taps += panel->weight_stride) {
        panel_prefetch(panel, 1);
        UNROLL
        for (int v = 0; v < vectors; v++) {
            w[v] = winograd_filter_at(point, taps + v * VF32_LANES, width);
            if (kept)
                vf32_store(kept + k * width + v * VF32_LANES, w[v]);
        }
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            sums[i] = vf32_fma(w[i % vectors], vf32_splat(a[i / vectors * a_stride + k]), sums[i]);
    }
    tile_store(rows, vectors, sums, panel, 0, 0);
}

/* Adds the products of a row of six positions. With so little room, storing the filters of all
 * six would cost as much as a tile's multiplications, so they are transformed here only down. */
INLINE void winograd_multiply_row(const winograd_f32_parameters *p, int i, float_panel *panel,
                                  const float *inputs, const float *weights, float *room,
                                  int rows) {
    const size_t width = (size_t)p->tile.vectors * VF32_LANES, line = 3 * width;
    const float *taps = i % 5 ? room : weights + i / 5 * 2 * line;
    float *kept = rows > p->tile.rows ? room + p->slice * line : NULL;
    UNROLL
    for (int point = 1; point < 5; point++)
        for (int k = 0; point == i && k < p->slice; k++) {
            UNROLL_LATE
            for (size_t c = 0; c < line; c += VF32_LANES)
                vf32_store(room + k * line + c,
                           winograd_filter_at(point, weights + 3 * k * line + c, line));
        }
    for (int j = 0; j < 6; j++, inputs += p->inputs_stride) {
        panel->weights = taps + j / 5 * 2 * width;
        panel->weight_stride = i % 5 ? line : 3 * line;
        UNROLL
        for (int point = 1; point < 5; point++)
            if (point == j) {
                WITH_TILE(p->tile, winograd_first_tile, point, panel, inputs, p->patch_stride,
                          p->slice, kept);
                panel->weights = kept;
                panel->weight_stride = width;
            }
        multiply_panel(&p->tile, panel, inputs, p->patch_stride, p->slice, j % 5 ? p->tile.rows : 0,
                       rows);
        winograd_next_position(p, panel);
    }
}
#else
/* Adds the products of a row of six positions, whose filters it first makes in `room`. */
INLINE void winograd_multiply_row(const winograd_f32_parameters *p, int i, float_panel *panel,
                                  const float *inputs, const float *weights, float *room,
                                  int rows) {
    const size_t width = (size_t)p->tile.vectors * VF32_LANES;
    UNROLL
    for (int point = 0; point < 6; point++)
        for (int k = 0; point == i && k < p->slice; k++)
            for (size_t c = 0; c < width; c += VF32_LANES) {
                vf32 result[6];
                winograd_filter_row(weights + k * 9 * width + c, width, point, result);
                UNROLL
                for (int j = 0; j < 6; j++)
                    vf32_store(room + (j * p->slice + k) * width + c, result[j]);
            }
    for (int j = 0; j < 6; j++, inputs += p->inputs_stride) {
        panel->weights = room + j * p->slice * width;
        multiply_panel(&p->tile, panel, inputs, p->patch_stride, p->slice, 0, rows);
        winograd_next_position(p, panel);
    }
}
#endif

/* Adds the 36 products of a block of patches with a panel's slice that starts at channel `k`, whose
 * `weights` these are. The filters are transformed into the workspace beyond the sums. */
INLINE void winograd_multiply(const winograd_f32_parameters *p, const float *inputs, int k,
                              const float *weights, float *sums, int patches, uintptr_t ahead) {
    const int rows = groups_of(p->tile.rows, patches) * p->tile.rows;
    float_panel panel = winograd_sums_panel(&p->tile, ahead);
    panel.y = sums;
    panel.residual = k > 0 ? sums : NULL;
    inputs += winograd_channel_offset(p, k);
    for (int i = 0; p->slice && i < 6; i++)
        winograd_multiply_row(p, i, &panel, inputs + 6 * p->inputs_stride * i, weights,
                              sums + 36 * p->sums_stride, rows);
    for (int at = 0; !p->slice && at < 36; at++) {
        panel.weights = weights + panel.weight_stride * p->depth * at;
        multiply_panel(&p->tile, &panel, inputs + at * p->inputs_stride, p->patch_stride, p->depth,
                       0, rows);
        winograd_next_position(p, &panel);
    }
}

/* Finishes `count` channels from `c`, in a patch's row of `length` pixels. Only so many `exist`. */
INLINE void winograd_store_row(const float_panel *panel, vf32 *row, int length, int exist,
                               size_t pixel, int c, int count) {
    const vf32 bias = panel->bias ? vf32_load(panel->bias + c) : vf32_zero();
    UNROLL
    for (int j = 0; j < 4; j++) {
        if (j < length)
            row[j] = vf32_add(row[j], bias);
        if (j < length && j < exist && panel->residual)
            row[j] = vf32_add(
                row[j],
                vf32_load_up_to(panel->residual + (pixel + j) * panel->residual_stride + c, count));
    }
    apply_activation(&panel->activation, row, length);
    UNROLL
    for (int j = 0; j < 4; j++)
        if (j < length && j < exist)
            vf32_store_up_to(panel->y + (pixel + j) * panel->y_stride + c, row[j], count);
}

INLINE void winograd_transform_output(const winograd_f32_parameters *p, const float *sums,
                                      const float_panel *panel, winograd_patch patch) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int rows = winograd_outputs_from(down, patch.row);
    const int columns = winograd_outputs_from(across, patch.column);
    const size_t corner = (patch.image * down->output + patch.row) * across->output + patch.column;
    for (int c = 0; c < panel->columns; c += VF32_LANES) {
        const int count = p->columns % VF32_LANES ? panel->columns - c : VF32_LANES;
        vf32 half[6][4], line[6], result[4];
#ifndef SCARCE_REGISTERS /* where gcc would spill every sum before it transforms any */
        UNROLL
#endif
        for (int j = 0; j < 6; j++) {
            UNROLL
            for (int i = 0; i < 6; i++)
                line[i] = vf32_load(sums + (i * 6 + j) * p->sums_stride + c);
            winograd_output_line(line, half[j], winograd_outputs(down));
        }
        UNROLL
        for (int i = 0; i < 4; i++) {
            if (i >= winograd_outputs(down) || i >= rows)
                continue;
            UNROLL
            for (int j = 0; j < 6; j++)
                line[j] = half[j][i];
            winograd_output_line(line, result, winograd_outputs(across));
            winograd_store_row(panel, result, 4, columns, corner + (size_t)i * across->output, c,
                               count);
        }
    }
}

/* The last patch is repeated to fill the last tile. */
INLINE void winograd_block_inputs(const winograd_f32_parameters *p, const float *x, int first,
                                  int count, float *inputs) {
    for (int i = 0; i < groups_of(p->tile.rows, count) * p->tile.rows; i++)
        winograd_transform_input(p, x,
                                 winograd_find_patch(&p->window, first + smaller_int(i, count - 1)),
                                 inputs + i * p->patch_stride);
}

INLINE void winograd_block_outputs(const winograd_f32_parameters *p, const float *sums, int first,
                                   int count, float_panel panel) {
    for (int i = 0; i < count; i++)
        winograd_transform_output(p, sums + i * panel.weight_stride, &panel,
                                  winograd_find_patch(&p->window, first + i));
}

KERNEL void winograd_f32(const winograd_f32_parameters *p, const float *x, const float *weights,
                         const float *bias, const float *residual, float *y, void *workspace,
                         int part) {
    const int width = p->tile.vectors * VF32_LANES, panels = groups_of(width, p->columns);
    const int patches = winograd_count_patches(&p->window);
    const int slice = p->slice ? p->slice : p->depth;
    const size_t channel_size = (size_t)(p->slice ? 9 : 1) * width;
    const tile_share share =
        share_tiles(&p->tile, groups_of(p->block_patches, patches), panels, part, p->parts);
    float *inputs = workspace, *sums = inputs + groups_of(p->run, p->depth) * p->run_stride;
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int item = share.first; item < share.end; item++) {
        const int first = item / share.panels * p->block_patches;
        const int column = share_panel(&share, item) * width;
        const int count = smaller_int(p->block_patches, patches - first);
        const float *panel = weights + (size_t)column * p->depth * (p->slice ? 9 : 36);
        if (item == share.first || item % share.panels == 0)
            winograd_block_inputs(p, x, first, count, inputs);
        for (int k = 0; k < p->depth; k += slice)
            winograd_multiply(p, inputs, k, panel + k * channel_size, sums, count,
                              (uintptr_t)panel + (k + slice) * channel_size * sizeof(float));
        winograd_block_outputs(p, sums, first, count, panel_at(results, 0, column, width));
    }
}

#endif
