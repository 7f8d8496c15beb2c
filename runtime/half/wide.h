/* A product of bfloat16 operands whose bias, residual and result are float32, as its sums are: for
 * a network's last layer, or one that adds to a transformer's residual stream. b is in panels. */
#if !defined(INGOT_HALF_WIDE_H) && defined(VHALF_LANES) && !defined(HALF_SUMS)
#define INGOT_HALF_WIDE_H

#include "tile.h"

INLINE void wide_tiles(int rows, int vectors, const matmul_f32_parameters *p, half_panel *weights,
                       const float_panel *results, const uint16_t *a, int first, int end) {
    for (int next = first; next < end; next += rows) {
        const int row = smaller_int(next, end - rows);
        const uint16_t *x[TILE_ROWS], *top = half_opaque(a + row * p->a_stride);
        vf32 sums[MOST_SUMS];
        UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = top + r * p->a_stride;
        tile_start(rows, vectors, sums, results->bias);
        half_tile_multiply(rows, vectors, sums, x, p->depth, weights->weights, weights);
        tile_store(rows, vectors, sums, results, row, next - row);
    }
}

SHARED void wide_product(const matmul_f32_parameters *p, const uint16_t *a, const uint16_t *b,
                         const float *bias, const float *residual, float *y, int part) {
    const int width = p->tile.vectors * VHALF_LANES;
    const int panels = groups_of(width, p->columns), blocks = groups_of(p->block_rows, p->rows);
    const int batches = p->batches[0] * p->batches[1] * p->batches[2];
    const tile_share share = share_tiles(&p->tile, batches * blocks, panels, part, p->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int item = share.first; item < share.end; item++) {
        const int batch = item / share.panels / blocks, index = share_panel(&share, item);
        const int first = item / share.panels % blocks * p->block_rows, column = index * width;
        const uint16_t *matrix = b + batch_offset(&p->b, p->batches, batch);
        half_panel weights = {
            .weights = matrix + index * p->b_panel_stride,
            .weight_stride = width,
            .ahead = (uintptr_t)matrix + 2 * p->b_panel_stride * share_next_panel(&share, item),
            .prefetch = p->tile.prefetch,
        };
        const float_panel panel = panel_at(results, (size_t)batch * p->rows, column, width);
        WITH_TILE(p->tile, wide_tiles, p, &weights, &panel,
                  a + batch_offset(&p->a, p->batches, batch), first,
                  smaller_int(first + p->block_rows, p->rows));
    }
}

KERNEL void half_matmul_wide(const matmul_f32_parameters *p, const uint16_t *a, const uint16_t *b,
                             const float *bias, const float *residual, float *y, void *workspace,
                             int part) {
    (void)workspace;
    wide_product(p, a, b, bias, residual, y, part);
}

#endif
