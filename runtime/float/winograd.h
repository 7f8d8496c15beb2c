/* 3x3 convolution at stride 1 by Winograd's F(4, 3): a 4x4 patch of outputs takes 36 products for
 * each pair of channels instead of 144. For a block of patches:
 *
 *     inputs [36][patch][depth]  x  filters [36][depth][width]  ->  sums [36][patch][width]
 *
 * The points are 0, 1, -1, 2, -2 and infinity. The fractions that belong to the filter transform
 * are moved into the output transform, which leaves the filter transform cheap enough to redo in
 * every run. That keeps large weights at a quarter of the size, and of the memory traffic. */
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

INLINE winograd_patch winograd_find_patch(const float_window *window, unsigned index) {
    const unsigned down = groups_of(4, window->down.output);
    const unsigned across = groups_of(4, window->across.output);
    const winograd_patch patch = {index / across / down, (int)(index / across % down * 4),
                                  (int)(index % across * 4)};
    return patch;
}

INLINE int winograd_count_patches(const float_window *window) {
    return window->images * groups_of(4, window->down.output) * groups_of(4, window->across.output);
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

INLINE void winograd_output_line(const vf32 *m, vf32 *t) {
    const vf32 even = vf32_mul(vf32_add(m[1], m[2]), vf32_splat(-1.0f / 6));
    const vf32 odd = vf32_mul(vf32_sub(m[1], m[2]), vf32_splat(-1.0f / 6));
    const vf32 far_even = vf32_add(m[3], m[4]), far_odd = vf32_sub(m[3], m[4]);
    t[0] = vf32_fma(m[0], vf32_splat(1.0f / 4), vf32_fma(far_even, vf32_splat(1.0f / 24), even));
    t[1] = vf32_fma(far_odd, vf32_splat(1.0f / 12), odd);
    t[2] = vf32_fma(far_even, vf32_splat(1.0f / 6), even);
    t[3] = vf32_fma(far_odd, vf32_splat(1.0f / 3), vf32_add(odd, m[5]));
}

INLINE size_t winograd_channel_offset(const winograd_f32_parameters *p, unsigned channel) {
    return p->run < p->depth ? channel / p->run * p->run_stride + channel % p->run : channel;
}

/* Whether input `i` of the patches that start at this output exists. For most `i` the first or
 * the last patch decides that for all, when the model is compiled. */
INLINE int winograd_holds(const window_axis *axis, int output, int i) {
    const int offset = i - axis->pad, last = (axis->output - 1) / 4 * 4;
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

/* Row i of the transformed filters of `depth` channels, as six panels. */
INLINE void winograd_transform_filters(const float *weights, int i, int depth, size_t width,
                                       float *filters) {
    for (int k = 0; k < depth; k++)
        for (size_t c = 0; c < width; c += VF32_LANES) {
            vf32 result[6];
            winograd_filter_row(weights + k * 9 * width + c, width, i, result);
            UNROLL
            for (int j = 0; j < 6; j++)
                vf32_store(filters + (j * depth + k) * width + c, result[j]);
        }
}

/* Adds the 36 products of a block of patches with a panel's slice that starts at channel `k`, whose
 * `weights` these are. The filters are transformed into the workspace beyond the sums. */
INLINE void winograd_multiply(const winograd_f32_parameters *p, const float *inputs, int k,
                              const float *weights, float *sums, int patches, uintptr_t ahead) {
    const size_t width = (size_t)p->tile.vectors * VF32_LANES;
    const int depth = p->slice ? p->slice : p->depth;
    float *filters = sums + 36 * p->sums_stride;
    float_panel panel = {
        .weight_stride = width,
        .residual_stride = width,
        .y_stride = width,
        .columns = (int)width,
        .ahead = ahead,
        .prefetch = p->tile.prefetch,
    };
    inputs += winograd_channel_offset(p, k);
    for (int at = 0; at < 36; at++) {
        UNROLL
        for (int i = 0; i < 6; i++)
            if (p->slice && at == 6 * i)
                winograd_transform_filters(weights, i, depth, width, filters);
        panel.weights = p->slice ? filters + at % 6 * depth * width : weights + at * depth * width;
        panel.y = sums + at * p->sums_stride;
        panel.residual = k > 0 ? panel.y : NULL;
        multiply_panel(&p->tile, &panel, inputs + at * p->inputs_stride, p->patch_stride, depth, 0,
                       groups_of(p->tile.rows, patches) * p->tile.rows);
    }
}

INLINE void winograd_transform_output(const winograd_f32_parameters *p, const float *sums,
                                      const float_panel *panel, winograd_patch patch) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int rows = down->output % 4 ? smaller_int(4, down->output - patch.row) : 4;
    const int columns = across->output % 4 ? smaller_int(4, across->output - patch.column) : 4;
    const size_t corner = (patch.image * down->output + patch.row) * across->output + patch.column;
    for (int c = 0; c < panel->columns; c += VF32_LANES) {
        const int count = p->columns % VF32_LANES ? panel->columns - c : VF32_LANES;
        const vf32 bias = panel->bias ? vf32_load(panel->bias + c) : vf32_zero();
        vf32 half[6][4], line[6], result[4];
        UNROLL
        for (int j = 0; j < 6; j++) {
            UNROLL
            for (int i = 0; i < 6; i++)
                line[i] = vf32_load(sums + (i * 6 + j) * p->sums_stride + c);
            winograd_output_line(line, half[j]);
        }
        UNROLL
        for (int i = 0; i < 4; i++) {
            if (i >= rows)
                continue;
            UNROLL
            for (int j = 0; j < 6; j++)
                line[j] = half[j][i];
            winograd_output_line(line, result);
            const size_t pixel = corner + (size_t)i * across->output;
            UNROLL
            for (int j = 0; j < 4; j++) {
                result[j] = vf32_add(result[j], bias);
                if (panel->residual && j < columns)
                    result[j] = vf32_add(
                        result[j],
                        vf32_load_up_to(panel->residual + (pixel + j) * p->residual_stride + c,
                                        count));
            }
            apply_activation(&p->activation, result, 4);
            UNROLL
            for (int j = 0; j < 4; j++)
                if (j < columns)
                    vf32_store_up_to(panel->y + (pixel + j) * p->y_stride + c, result[j], count);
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
