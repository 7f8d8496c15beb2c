/* Batched matrix multiplication, which is also pointwise convolution. A block of rows stays in the
 * cache while the panels of b pass by. */
#ifndef INGOT_FLOAT_MATMUL_H
#define INGOT_FLOAT_MATMUL_H

#include "tile.h"

#define BATCH_AXES 3

/* Where each matrix of a batch starts: a stride of zero repeats it. */
typedef struct {
    size_t offset, strides[BATCH_AXES];
} batch_layout;

INLINE size_t batch_offset(const batch_layout *layout, const int *counts, int batch) {
    return layout->offset + batch / (counts[1] * counts[2]) * layout->strides[0] +
           batch / counts[2] % counts[1] * layout->strides[1] +
           batch % counts[2] * layout->strides[2];
}

typedef struct {
    int batches[BATCH_AXES], rows, depth, columns;
    batch_layout a, b;
    size_t a_stride, residual_stride, y_stride;
    size_t b_row_stride, b_column_stride, b_panel_stride;
    int packs;   /* each panel of b is copied to the workspace before use */
    int streams; /* there is one row, and b comes from memory */
    tile_shape tile;
    int block_rows, parts;
    float_activation activation;
} matmul_f32_parameters;

KERNEL void matmul_f32(const matmul_f32_parameters *p, const float *a, const float *b,
                       const float *bias, const float *residual, float *y, void *workspace,
                       int part) {
    const int width = p->tile.vectors * VF32_LANES;
    const int panels = groups_of(width, p->columns), blocks = groups_of(p->block_rows, p->rows);
    const int batches = p->batches[0] * p->batches[1] * p->batches[2];
    const tile_share share = share_tiles(&p->tile, batches * blocks, panels, part, p->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int item = share.first; item < share.end; item++) {
        const int batch = item / share.panels / blocks, index = share_panel(&share, item);
        const int first = item / share.panels % blocks * p->block_rows, column = index * width;
        const float *matrix = b + batch_offset(&p->b, p->batches, batch);
        float_panel panel = panel_at(results, (size_t)batch * p->rows, column, width);
        panel.weights = matrix + index * p->b_panel_stride;
        panel.weight_stride = p->packs ? (size_t)width : p->b_row_stride;
        panel.streams = p->streams;
        panel.ahead =
            (uintptr_t)matrix + share_next_panel(&share, item) * p->b_panel_stride * sizeof(float);
        if (p->packs) {
            pack_panel(workspace, width, panel.weights, p->b_row_stride, p->b_column_stride,
                       p->depth, panel.columns);
            panel.weights = workspace;
        }
        multiply_panel(&p->tile, &panel, a + batch_offset(&p->a, p->batches, batch), p->a_stride,
                       p->depth, first, smaller_int(first + p->block_rows, p->rows));
    }
}

#endif
