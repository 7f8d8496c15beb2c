/* Direct convolution of one group with coded weights, which are decoded into the workspace a panel
 * at a time. */
#ifndef INGOT_CODED_CONV_H
#define INGOT_CODED_CONV_H

#include "../float/conv.h"
#include "format.h"

typedef struct {
    conv_f32_parameters conv;
    coded_format format;
} conv_coded_parameters;

KERNEL void conv_coded(const conv_coded_parameters *p, const float *x, const void *weights,
                       const float *bias, const float *residual, const float *zeros, float *y,
                       void *workspace, int part) {
    const conv_f32_parameters *c = &p->conv;
    const window_axis *down = &c->window.down, *across = &c->window.across;
    const int width = c->tile.vectors * VF32_LANES, panels = groups_of(width, c->columns);
    const int pixels = c->window.images * down->output * across->output;
    const tile_share share =
        share_tiles(&c->tile, groups_of(c->block_rows, pixels), panels, part, c->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(c)};
    for (int item = share.first; item < share.end; item++) {
        const int column = share_panel(&share, item) * width;
        const int first = item / share.panels * c->block_rows;
        float_panel panel = panel_at(results, 0, column, width);
        panel.weights = workspace;
        panel.ahead = coded_address(&p->format, weights, share_next_panel(&share, item) * width);
        decode_panel(&p->format, weights, column, c->tile.vectors, 0,
                     down->kernel * across->kernel * c->depth, workspace, (size_t)width);
        WITH_TILE(c->tile, conv_tiles, c, &panel, x, zeros, first,
                  smaller_int(first + c->block_rows, pixels));
    }
}

#endif
