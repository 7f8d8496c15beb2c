/* Rows times a constant matrix whose columns are zero outside a band, such as a bank of mel
 * filters. Each panel is one vector wide, and holds only the rows of its band. */
#ifndef INGOT_FLOAT_BANDED_H
#define INGOT_FLOAT_BANDED_H

#include "tile.h"

typedef struct {
    int rows, depth, columns;
    tile_shape tile;
    int block_rows, parts;
    float_activation activation;
} banded_f32_parameters;

/* `bands` has each panel's first row and number of rows. */
KERNEL void banded_f32(const banded_f32_parameters *p, const float *a, const float *panels,
                       const int32_t *bands, const float *bias, const float *residual, float *y,
                       int part) {
    const int blocks = groups_of(p->block_rows, p->rows);
    const int end = share_start(blocks, part + 1, p->parts);
    for (int block = share_start(blocks, part, p->parts); block < end; block++) {
        const int first = block * p->block_rows;
        const int32_t *band = bands;
        const float *weights = panels;
        for (int column = 0; column < p->columns; column += VF32_LANES, band += 2) {
            float_panel panel = {
                .weights = weights,
                .bias = optional_at(bias, column),
                .residual = optional_at(residual, column),
                .y = y + column,
                .weight_stride = VF32_LANES,
                .residual_stride = p->columns,
                .y_stride = p->columns,
                .columns = smaller_int(VF32_LANES, p->columns - column),
                .activation = p->activation,
            };
            multiply_panel(&p->tile, &panel, a + band[0], p->depth, (int)band[1], first,
                           smaller_int(first + p->block_rows, p->rows));
            weights += band[1] * VF32_LANES;
        }
    }
}

#endif
