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

KERNEL void winograd_coded(const winograd_coded_parameters *p, const float *x, const void *weights,
                           const float *bias, const float *residual, float *y, void *workspace,
                           int part) {
    const winograd_f32_parameters *c = &p->conv;
    const int width = c->tile.vectors * VF32_LANES, panels = groups_of(width, c->columns);
    const int patches = winograd_count_patches(&c->window);
    const tile_share share =
        share_tiles(&c->tile, groups_of(c->block_patches, patches), panels, part, c->parts);
    float *taps = workspace, *inputs = taps + 9 * c->slice * width;
    float *sums = inputs + groups_of(c->run, c->depth) * c->run_stride;
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(c)};
    for (int item = share.first; item < share.end; item++) {
        const int first = item / share.panels * c->block_patches;
        const int column = share_panel(&share, item) * width;
        const int count = smaller_int(c->block_patches, patches - first);
        if (item == share.first || item % share.panels == 0)
            winograd_block_inputs(c, x, first, count, inputs);
        for (int k = 0; k < c->depth; k += c->slice)
            winograd_multiply(c, inputs, k, taps, sums, count,
                              winograd_decode(p, weights, column, k, c->slice, taps));
        winograd_block_outputs(c, sums, first, count, panel_at(results, 0, column, width));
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
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(c)};
    winograd_few_inputs(c, x, 0, c->block_patches, inputs, sums);
    const int end = share_start(panels, part + 1, c->parts) * VF32_LANES;
    for (int column = share_start(panels, part, c->parts) * VF32_LANES; column < end;
         column += VF32_LANES) {
        for (int k = 0; k < c->depth; k += c->slice)
            winograd_few_slice(c, inputs, k / VF32_LANES, c->slice / VF32_LANES, taps, sums, groups,
                               winograd_decode(p, weights, column, k, c->slice, taps));
        winograd_few_outputs(c, sums, 0, patches, panel_at(results, 0, column, VF32_LANES));
    }
}

#endif
