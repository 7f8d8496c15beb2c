/* Winograd's convolution with coded filters. Each slice of the depth is decoded just before it is
 * transformed, into the start of the workspace. */
#ifndef INGOT_CODED_WINOGRAD_H
#define INGOT_CODED_WINOGRAD_H

#include "../float/winograd_few.h"
#include "format.h"

typedef struct {
    winograd_f32_parameters conv;
    coded_format format;
} winograd_coded_parameters;

/* From [9][depth] to [channel][9][width], for `count` channels from `k`. Gives an address that is
 * as far into the next panel as these are into theirs. */
INLINE uintptr_t winograd_decode(const winograd_coded_parameters *p, const void *weights,
                                 int column, int k, int count, float *taps) {
    const int vectors = p->conv.tile.vectors, width = vectors * VF32_LANES, depth = p->conv.depth;
    for (int tap = 0; tap < 9; tap++)
        decode_panel(&p->format, weights, column, vectors, tap * depth + k, tap * depth + k + count,
                     taps + tap * width, 9 * (size_t)width);
    return coded_address(&p->format, weights, column + width) +
           vectors * p->format.strip_bytes / (size_t)depth * (size_t)k;
}

/* Adds the 36 products of the slice that starts at channel `k`. */
INLINE void winograd_coded_slice(const winograd_f32_parameters *p, const float *inputs, int k,
                                 const float *taps, float *sums, int patches, uintptr_t ahead) {
    const size_t width = (size_t)p->tile.vectors * VF32_LANES;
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
            if (at == 6 * i)
                winograd_transform_filters(taps, i, p->slice, width, filters);
        panel.weights = filters + at % 6 * p->slice * width;
        panel.y = sums + at * p->sums_stride;
        panel.residual = k > 0 ? panel.y : NULL;
        multiply_panel(&p->tile, &panel, inputs + at * p->inputs_stride, p->patch_stride, p->slice,
                       0, groups_of(p->tile.rows, patches) * p->tile.rows);
    }
}

KERNEL void winograd_coded(const winograd_coded_parameters *p, const float *x, const void *weights,
                           const float *bias, const float *residual, float *y, void *workspace,
                           int part) {
    const winograd_f32_parameters *c = &p->conv;
    const float_window *window = &c->window;
    const int width = c->tile.vectors * VF32_LANES, panels = groups_of(width, c->columns);
    const int patches = winograd_count_patches(window);
    const tile_share share =
        share_tiles(&c->tile, groups_of(c->block_patches, patches), panels, part, c->parts);
    float *taps = workspace, *inputs = taps + 9 * c->slice * width;
    float *sums = inputs + groups_of(c->run, c->depth) * c->run_stride;
    for (int item = share.first; item < share.end; item++) {
        const int first = item / share.panels * c->block_patches;
        const int column = share_panel(&share, item) * width;
        const int count = smaller_int(c->block_patches, patches - first);
        const float_panel panel = winograd_results(c, bias, residual, y, column);
        if (item == share.first || item % share.panels == 0)
            for (int i = 0; i < groups_of(c->tile.rows, count) * c->tile.rows; i++)
                winograd_transform_input(
                    c, x, winograd_find_patch(window, first + smaller_int(i, count - 1)),
                    inputs + i * c->patch_stride);
        for (int k = 0; k < c->depth; k += c->slice)
            winograd_coded_slice(c, inputs, k, taps, sums, count,
                                 winograd_decode(p, weights, column, k, c->slice, taps));
        for (int i = 0; i < count; i++)
            winograd_transform_output(c, sums + i * width, &panel,
                                      winograd_find_patch(window, first + i));
    }
}

/* The depth is whole slices. */
KERNEL void winograd_few_coded(const winograd_coded_parameters *p, const float *x,
                               const void *weights, const float *bias, const float *residual,
                               float *y, void *workspace, int part) {
    const winograd_f32_parameters *c = &p->conv;
    const int patches = c->block_patches, groups = groups_of(FEW_PATCHES, patches);
    const int panels = groups_of(VF32_LANES, c->columns);
    const size_t vectors = (size_t)c->depth / VF32_LANES;
    float *taps = workspace, *inputs = taps + 9 * c->slice * VF32_LANES;
    float *sums = inputs + groups * vectors * FEW_BLOCK;
    winograd_few_inputs(c, x, 0, c->block_patches, inputs, sums);
    const int end = share_start(panels, part + 1, c->parts) * VF32_LANES;
    for (int column = share_start(panels, part, c->parts) * VF32_LANES; column < end;
         column += VF32_LANES) {
        const float_panel panel = winograd_results(c, bias, residual, y, column);
        float_panel stream = {.prefetch = c->tile.prefetch};
        for (int k = 0; k < c->depth; k += c->slice) {
            stream.ahead = winograd_decode(p, weights, column, k, c->slice, taps);
            for (int group = 0; group < groups; group++) {
                const float *from = inputs + (group * vectors + k / VF32_LANES) * FEW_BLOCK;
                UNROLL
                for (int i = 0; i < 6; i++)
                    winograd_few_row(i, taps, from, c->slice / VF32_LANES, sums + group * FEW_BLOCK,
                                     k == 0, &stream);
            }
        }
        for (int i = 0; i < patches; i++)
            winograd_transform_output(
                c, sums + i / FEW_PATCHES * FEW_BLOCK + i % FEW_PATCHES * VF32_LANES, &panel,
                winograd_find_patch(&c->window, i));
    }
}

#endif
