/* Winograd's F(4, 3) for many channels and few patches, as at the end of a network, where storing a
 * transformed filter would cost more than using it. A row of the filter is transformed in registers
 * and multiplied at once by four patches, so the tile is 6 positions by 4 patches and needs 32
 * registers.
 *
 * The weights are [vector of columns][depth][9][lanes], with the depth padded to whole vectors. The
 * transformed inputs are [group of patches][vector of depth][36][patch][lanes], and the sums are
 * [group][36][patch][lanes]. A target that multiplies by lane has the inputs' last two axes
 * swapped. */
#ifndef INGOT_FLOAT_WINOGRAD_FEW_H
#define INGOT_FLOAT_WINOGRAD_FEW_H

#include "winograd.h"

#define FEW_PATCHES 4
#define FEW_SUMS (6 * FEW_PATCHES)
#define FEW_BLOCK (36 * FEW_PATCHES * VF32_LANES)

/* Adds one channel's products at one position. */
INLINE void winograd_few_add(vf32 *sums, vf32 filter, const float *inputs, int channel) {
#ifdef HAVE_FMA_LANE
    const vf32 patches = vf32_load_in_order(inputs + channel * FEW_PATCHES);
    UNROLL
    for (int i = 0; i < FEW_PATCHES; i++)
        sums[i] = vf32_fma_lane(filter, patches, i, sums[i]);
#else
    UNROLL
    for (int i = 0; i < FEW_PATCHES; i++)
        sums[i] = vf32_fma(filter, vf32_splat(inputs[i * VF32_LANES + channel]), sums[i]);
#endif
}

/* Adds `vectors` vectors of the depth to row i of a group's sums. */
INLINE void winograd_few_row(int i, const float *weights, const float *inputs, int vectors,
                             float *held, int starts, float_panel *stream) {
    vf32 sums[FEW_SUMS], filter[6];
    inputs += i * FEW_SUMS * VF32_LANES;
    held += i * FEW_SUMS * VF32_LANES;
    FREE_VECTOR_REGISTERS();
    UNROLL
    for (int s = 0; s < FEW_SUMS; s++)
        sums[s] = starts ? vf32_zero() : vf32_load(held + s * VF32_LANES);
    for (int v = 0; v < vectors; v++, inputs += FEW_BLOCK)
        for (int lane = 0; lane < VF32_LANES; lane++, weights += 9 * VF32_LANES) {
            panel_prefetch(stream, 1);
            winograd_filter_row(weights, VF32_LANES, i, filter);
            UNROLL
            for (int j = 0; j < 6; j++)
                winograd_few_add(sums + j * FEW_PATCHES, filter[j],
                                 inputs + j * FEW_PATCHES * VF32_LANES, lane);
        }
    UNROLL
    for (int s = 0; s < FEW_SUMS; s++)
        vf32_store(held + s * VF32_LANES, sums[s]);
}

/* Adds `count` vectors of the depth from the `first`, whose `weights` these are. */
INLINE void winograd_few_slice(const winograd_f32_parameters *p, const float *inputs, int first,
                               int count, const float *weights, float *sums, int groups,
                               uintptr_t ahead) {
    const int vectors = groups_of(VF32_LANES, p->depth);
    float_panel stream = {.ahead = ahead, .prefetch = p->tile.prefetch};
    for (int group = 0; group < groups; group++) {
        const float *from = inputs + (size_t)(group * vectors + first) * FEW_BLOCK;
        float *to = sums + group * FEW_BLOCK;
        UNROLL
        for (int i = 0; i < 6; i++)
            winograd_few_row(i, weights, from, count, to, first == 0, &stream);
    }
}

/* A slice of the depth at a time, so that its weights stay in the first-level cache. */
INLINE void winograd_few_multiply(const winograd_f32_parameters *p, const float *inputs,
                                  const float *weights, float *sums, int groups) {
    const int vectors = groups_of(VF32_LANES, p->depth), slice = p->slice / VF32_LANES;
    for (int v = 0; v < vectors; v += slice, weights += 9 * p->slice * VF32_LANES) {
        const int count = vectors % slice ? smaller_int(slice, vectors - v) : slice;
        winograd_few_slice(p, inputs, v, count, weights, sums, groups,
                           (uintptr_t)weights + sizeof(vf32) * 9 * count * VF32_LANES);
    }
}

/* Transforms so many patches, into the floats from `inputs` up to `end`. */
INLINE void winograd_few_inputs(const winograd_f32_parameters *p, const float *x, int first,
                                int patches, float *inputs, const float *end) {
    const int groups = groups_of(FEW_PATCHES, patches);
    const size_t vectors = groups_of(VF32_LANES, p->depth);
    /* The last patch is repeated to fill the last group. */
    for (int i = 0; i < groups * FEW_PATCHES; i++)
        winograd_transform_input(
            p, x, winograd_find_patch(&p->window, first + smaller_int(i, patches - 1)),
            inputs + i / FEW_PATCHES * vectors * FEW_BLOCK + i % FEW_PATCHES * VF32_LANES);
#ifdef HAVE_FMA_LANE
    for (float *at = inputs; at < end; at += FEW_PATCHES * VF32_LANES) {
        vf32 square[FEW_PATCHES];
        UNROLL
        for (int i = 0; i < FEW_PATCHES; i++)
            square[i] = vf32_load(at + i * VF32_LANES);
        vf32_transpose(square);
        UNROLL
        for (int i = 0; i < FEW_PATCHES; i++)
            vf32_store(at + i * VF32_LANES, square[i]);
    }
#else
    (void)end;
#endif
}

INLINE void winograd_few_outputs(const winograd_f32_parameters *p, const float *sums, int first,
                                 int patches, float_panel panel) {
    for (int i = 0; i < patches; i++)
        winograd_transform_output(p,
                                  sums + i / FEW_PATCHES * FEW_BLOCK + i % FEW_PATCHES * VF32_LANES,
                                  &panel, winograd_find_patch(&p->window, first + i));
}

KERNEL void winograd_few_f32(const winograd_f32_parameters *p, const float *x, const float *weights,
                             const float *bias, const float *residual, float *y, void *workspace,
                             int part) {
    const int all = winograd_count_patches(&p->window), panels = groups_of(VF32_LANES, p->columns);
    const int end = share_start(panels, part + 1, p->parts) * VF32_LANES;
    const size_t vectors = groups_of(VF32_LANES, p->depth);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int first = 0; first < all; first += p->block_patches) {
        const int patches = smaller_int(p->block_patches, all - first);
        const int groups = groups_of(FEW_PATCHES, patches);
        float *inputs = workspace, *sums = inputs + groups * vectors * FEW_BLOCK;
        winograd_few_inputs(p, x, first, patches, inputs, sums);
        for (int column = share_start(panels, part, p->parts) * VF32_LANES; column < end;
             column += VF32_LANES) {
            winograd_few_multiply(p, inputs, weights + column * vectors * 9 * VF32_LANES, sums,
                                  groups);
            winograd_few_outputs(p, sums, first, patches, panel_at(results, 0, column, VF32_LANES));
        }
    }
}

#endif
