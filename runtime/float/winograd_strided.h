/* 3x3 convolution at stride 2 by Winograd's F(2, 2). Along an axis, two outputs share one product:
 *
 *     y0 = (x0 - x2) w0 + x1 w1 + m     y1 = (x4 - x2) w2 + x3 w1 + m     m = x2 (w0 + w2)
 *
 * So a patch of 2x2 outputs takes 25 products for each pair of channels instead of 36. The five
 * terms of an axis go into three sums: y0's own, m, and y1's own.
 *
 * The weights are [panel][9][depth][width], as for direct convolution. The workspace holds a
 * block's inputs [25][patch][depth], its sums [9][patch][width], and one term's filters. */
#ifndef INGOT_FLOAT_WINOGRAD_STRIDED_H
#define INGOT_FLOAT_WINOGRAD_STRIDED_H

#include "winograd.h"

typedef struct {
    float_window window;
    int depth, columns;
    size_t x_stride, residual_stride, y_stride;
    tile_shape tile;
    int block_patches, parts;
    size_t patch_stride, inputs_stride;
    float_activation activation;
} winograd_strided_f32_parameters;

/* The place of m among the five. */
#define SHARED_TERM 2

INLINE void strided_transform_input(const winograd_strided_f32_parameters *p, const float *x,
                                    winograd_patch patch, float *inputs) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int top = window_position(down, patch.row, 0);
    const int left = window_position(across, patch.column, 0);
    const size_t corner = ((patch.image * down->input + top) * across->input + left) * p->x_stride;
    for (int c = 0; c < p->depth; c += VF32_LANES) {
        const int count = p->depth % VF32_LANES ? p->depth - c : VF32_LANES;
        vf32 middle[5], line[5];
        UNROLL
        for (int turn = 0; turn < 5; turn++) {
            const int i = (SHARED_TERM + turn) % 5;
            const size_t start = corner + (size_t)i * across->input * p->x_stride + c;
            UNROLL
            for (int j = 0; j < 5; j++)
                line[j] = window_holds(down, top + i) && window_holds(across, left + j)
                              ? vf32_load_up_to(x + (start + j * p->x_stride), count)
                              : vf32_zero();
            line[0] = vf32_sub(line[0], line[SHARED_TERM]);
            line[4] = vf32_sub(line[4], line[SHARED_TERM]);
            UNROLL
            for (int j = 0; j < 5; j++) {
                if (i == SHARED_TERM)
                    middle[j] = line[j];
                vf32_store(inputs + (i * 5 + j) * p->inputs_stride + c,
                           i % 4 ? line[j] : vf32_sub(line[j], middle[j]));
            }
        }
    }
}

/* The filters of term (i, j): one tap's, or the sum of two or four, which is made in `room`. */
INLINE const float *strided_filters(const float *weights, size_t size, int i, int j, float *room) {
    static const int taps[] = {0, 1, 0, 1, 2};
    const float *first = weights + (3 * taps[i] + taps[j]) * size;
    const float *second = first + (i == SHARED_TERM ? 6 : 2) * size;
    if (i != SHARED_TERM && j != SHARED_TERM)
        return first;
    for (size_t k = 0; k < size; k += VF32_LANES)
        vf32_store(room + k, vf32_add(vf32_load(first + k), vf32_load(second + k)));
    for (size_t k = 0; i == j && k < size; k += VF32_LANES)
        vf32_store(room + k,
                   vf32_add(vf32_load(room + k), vf32_add(vf32_load(first + 2 * size + k),
                                                          vf32_load(second + 2 * size + k))));
    return room;
}

/* A term that `follows` another adds to the sum that that one began. */
INLINE void strided_multiply(const winograd_strided_f32_parameters *p, const float *inputs,
                             const float *weights, float *sums, int patches, uintptr_t ahead) {
    static const int sum_of[] = {0, 0, 1, 2, 2}, follows[] = {0, 1, 0, 0, 1};
    const size_t width = (size_t)p->tile.vectors * VF32_LANES, stride = p->block_patches * width;
    float_panel panel = winograd_sums_panel(&p->tile, ahead);
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++, inputs += p->inputs_stride) {
            panel.weights = strided_filters(weights, p->depth * width, i, j, sums + 9 * stride);
            panel.y = sums + (3 * sum_of[i] + sum_of[j]) * stride;
            panel.residual = follows[i] || follows[j] ? panel.y : NULL;
            multiply_panel(&p->tile, &panel, inputs, p->patch_stride, p->depth, 0, patches);
        }
}

INLINE void strided_transform_output(const winograd_strided_f32_parameters *p, const float *sums,
                                     const float_panel *panel, winograd_patch patch) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const size_t stride = p->block_patches * panel->weight_stride;
    const size_t corner = (patch.image * down->output + patch.row) * across->output + patch.column;
    for (int c = 0; c < panel->columns; c += VF32_LANES) {
        vf32 line[3], result[2];
        for (int i = 0; i < winograd_outputs_from(down, patch.row); i++) {
            UNROLL
            for (int j = 0; j < 3; j++)
                line[j] = vf32_add(vf32_load(sums + (6 * i + j) * stride + c),
                                   vf32_load(sums + (3 + j) * stride + c));
            result[0] = vf32_add(line[0], line[1]);
            result[1] = vf32_add(line[2], line[1]);
            winograd_store_row(panel, result, 2, winograd_outputs_from(across, patch.column),
                               corner + (size_t)i * across->output, c,
                               p->columns % VF32_LANES ? panel->columns - c : VF32_LANES);
        }
    }
}

KERNEL void winograd_strided_f32(const winograd_strided_f32_parameters *p, const float *x,
                                 const float *weights, const float *bias, const float *residual,
                                 float *y, void *workspace, int part) {
    const int width = p->tile.vectors * VF32_LANES, patches = winograd_count_patches(&p->window);
    const size_t panel_size = (size_t)9 * p->depth * width;
    const tile_share share = share_tiles(&p->tile, groups_of(p->block_patches, patches),
                                         groups_of(width, p->columns), part, p->parts);
    float *inputs = workspace, *sums = inputs + 25 * p->inputs_stride;
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int item = share.first; item < share.end; item++) {
        const int first = item / share.panels * p->block_patches, index = share_panel(&share, item);
        const int count = smaller_int(p->block_patches, patches - first);
        const int padded = groups_of(p->tile.rows, count) * p->tile.rows;
        const float_panel panel = panel_at(results, 0, index * width, width);
        if (item == share.first || item % share.panels == 0)
            for (int i = 0; i < padded; i++) /* the last patch is repeated to fill the last tile */
                strided_transform_input(
                    p, x, winograd_find_patch(&p->window, first + smaller_int(i, count - 1)),
                    inputs + i * p->patch_stride);
        strided_multiply(p, inputs, weights + index * panel_size, sums, padded,
                         (uintptr_t)weights +
                             sizeof(float) * share_next_panel(&share, item) * panel_size);
        for (int i = 0; i < count; i++)
            strided_transform_output(p, sums + (size_t)i * width, &panel,
                                     winograd_find_patch(&p->window, first + i));
    }
}

#endif
