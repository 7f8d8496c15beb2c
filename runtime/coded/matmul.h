/* Float rows times coded weights. A single row uses each weight once, so it decodes them in
 * registers. More rows share a panel that is decoded into the workspace. */
#ifndef INGOT_CODED_MATMUL_H
#define INGOT_CODED_MATMUL_H

#include "format.h"

/* The width of the tile of a single row. */
#define CODED_ROW_VECTORS 4

typedef struct {
    int rows, depth, columns;
    size_t a_stride, residual_stride, y_stride;
    coded_format format;
    tile_shape tile; /* with one row, `prefetch` counts for a group of steps in one strip */
    int block_rows, parts;
    float_activation activation;
} matmul_coded_parameters;

/* Asks for more of each strip of the next panel. Memory serves several streams faster than one. */
INLINE void coded_prefetch(const matmul_coded_parameters *p, float_panel *panel) {
    if (!panel->prefetch)
        return;
    UNROLL
    for (int v = 0; v < CODED_ROW_VECTORS; v++)
        for (int line = 0; line < p->tile.prefetch; line += CACHE_LINE)
            PREFETCH(panel->ahead + v * p->format.strip_bytes + line);
    panel->ahead += (uintptr_t)p->tile.prefetch;
}

INLINE void coded_row_step(coded_kind kind, const uint8_t *const *strips, size_t k, int step,
                           const float *x, const vf32 *zeros, vf32 *sums) {
    const vf32 value = vf32_splat(x[k + step]);
    UNROLL
    for (int v = 0; v < CODED_ROW_VECTORS; v++) {
        const vf32 w = coded_step(kind, coded_group(kind, strips[v], k), step, zeros[v]);
        sums[v] = vf32_fma(w, value, sums[v]);
    }
}

/* Each block is summed by itself, and scaled once. */
INLINE void coded_row(coded_kind kind, const matmul_coded_parameters *p, const float *x,
                      const uint8_t *const *strips, float_panel *panel, size_t row) {
    const size_t depth = (size_t)p->depth, size = (size_t)p->format.block;
    vf32 totals[MOST_SUMS], sums[CODED_ROW_VECTORS], zeros[CODED_ROW_VECTORS];
    tile_start(1, CODED_ROW_VECTORS, totals, panel->bias);
    int block = 0;
    for (size_t k = 0; k < depth; block++) {
        const size_t end = depth - k < size ? depth : k + size;
        UNROLL
        for (int v = 0; v < CODED_ROW_VECTORS; v++) {
            sums[v] = vf32_zero();
            zeros[v] = coded_zero(&p->format, strips[v], block);
        }
        for (; end - k >= CODED_GROUP; k += CODED_GROUP) {
            coded_prefetch(p, panel);
            UNROLL
            for (int step = 0; step < CODED_GROUP; step++)
                coded_row_step(kind, strips, k, step, x, zeros, sums);
        }
        for (int step = 0; depth % CODED_GROUP && k + step < end; step++)
            coded_row_step(kind, strips, k, step, x, zeros, sums);
        k = end;
        UNROLL
        for (int v = 0; v < CODED_ROW_VECTORS; v++)
            totals[v] = vf32_fma(sums[v], coded_scale(&p->format, strips[v], block), totals[v]);
    }
    tile_store(1, CODED_ROW_VECTORS, totals, panel, row, 0);
}

/* A block's first tile, which widens the panel's halves into `wide` as it multiplies by them. */
INLINE void widening_tile(coded_kind kind, const matmul_coded_parameters *p, const float *a,
                          const void *weights, int column, float_panel *panel, float *wide,
                          int first, int end) {
    const int rows = p->tile.rows, vectors = p->tile.vectors, row = smaller_int(first, end - rows);
    const uint8_t *strips[TILE_VECTORS];
    const float *const top = opaque(a + row * p->a_stride);
    vf32 sums[MOST_SUMS], w[TILE_VECTORS];
    coded_strips(&p->format, weights, column, vectors, strips);
    tile_prefetch_results(rows, vectors, panel, row);
    tile_start(rows, vectors, sums, panel->bias);
    for (size_t k = 0; k < (size_t)p->depth; k++, wide += (size_t)vectors * VF32_LANES) {
        panel_prefetch(panel, 1);
        UNROLL
        for (int r = 0; r < rows; r++) {
            const vf32 value = vf32_splat(top[r * p->a_stride + k]);
            UNROLL
            for (int v = 0; v < vectors; v++) {
                if (r == 0) {
                    w[v] = coded_vector(kind, strips[v], k);
                    vf32_store(wide + v * VF32_LANES, w[v]);
                }
                sums[r * vectors + v] = vf32_fma(w[v], value, sums[r * vectors + v]);
            }
        }
    }
    tile_store(rows, vectors, sums, panel, row, first - row);
}

/* Decodes a panel into the workspace, and gives the first row that is still to be multiplied. The
 * JIT's copy does without the widening tile, whose sums are the same. */
INLINE int coded_begin_block(const matmul_coded_parameters *p, const float *a, const void *weights,
                             int column, float_panel *panel, float *wide, int first, int end) {
    panel->weights = wide;
#if defined(HAVE_HALF_LOADS) && !defined(HAVE_FMA_LANE) && !defined(INGOT_BUILT_IN)
    if (!coded_is_integer(p->format.codes)) {
        widening_tile(p->format.codes, p, a, weights, column, panel, wide, first, end);
        return first + p->tile.rows;
    }
#endif
    (void)a, (void)end;
    decode_panel(&p->format, weights, column, p->tile.vectors, 0, p->depth, wide,
                 panel->weight_stride);
    return first;
}

KERNEL void matmul_coded(const matmul_coded_parameters *p, const float *a, const void *weights,
                         const float *bias, const float *residual, float *y, void *workspace,
                         int part) {
    const int width = p->tile.vectors * VF32_LANES, panels = groups_of(width, p->columns);
    const tile_share share =
        share_tiles(&p->tile, groups_of(p->block_rows, p->rows), panels, part, p->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int item = share.first; item < share.end; item++) {
        const int column = share_panel(&share, item) * width;
        const int first = item / share.panels * p->block_rows;
        const int end = smaller_int(first + p->block_rows, p->rows);
        float_panel panel = panel_at(results, 0, column, width);
        panel.ahead = coded_address(&p->format, weights, share_next_panel(&share, item) * width);
        if (p->tile.rows > 1) {
            const int next =
                coded_begin_block(p, a, weights, column, &panel, workspace, first, end);
            multiply_panel(&p->tile, &panel, a, p->a_stride, p->depth, next, end);
            continue;
        }
        const uint8_t *strips[CODED_ROW_VECTORS];
        coded_strips(&p->format, weights, column, CODED_ROW_VECTORS, strips);
        for (size_t row = (size_t)first; row < (size_t)end; row++, panel.prefetch = 0)
            WITH_CODES(p->format, coded_row, p, a + row * p->a_stride, strips, &panel, row);
    }
}

typedef struct {
    int depth, vectors, panels;
    coded_format format;
} decode_panels_parameters;

/* All the panels at once, for a kernel that reads only floats. */
KERNEL void decode_panels(const decode_panels_parameters *p, const void *weights, float *y) {
    const int width = p->vectors * VF32_LANES;
    for (int i = 0; i < p->panels; i++, y += (size_t)p->depth * width)
        decode_panel(&p->format, weights, i * width, p->vectors, 0, p->depth, y, (size_t)width);
}

#endif
