/* Large products by one level of Strassen's method, in Winograd's form: seven products of halves
 * instead of eight. The halves are a's even and odd rows, the two halves of a slice of the depth,
 * and two neighbouring panels of b, which are packed as for any other product.
 *
 *     s1 = a21 + a22    t1 = b12 - b11    u = a11 b11     y11 = u + a12 b21
 *     s2 = s1 - a11     t2 = b22 - t1     v = s1 t1
 *     s3 = a11 - a21    t3 = b22 - b12    u += s2 t2      y12 = u + v + s4 b22
 *     s4 = a12 - s2     t4 = b21 - t2     u += s3 t3      y21 = u + a22 t4,  y22 = u + v
 *
 * The workspace holds s for a block of pairs of rows, then t, u and v for a pair of panels. */
#ifndef INGOT_FLOAT_STRASSEN_H
#define INGOT_FLOAT_STRASSEN_H

#include "tile.h"

typedef struct {
    int rows, columns;
    int slices, half; /* the depth is `slices` times two halves, each of whole vectors */
    size_t a_stride, residual_stride, y_stride;
    tile_shape tile;
    int block_pairs, parts;
    float_activation activation;
} strassen_f32_parameters;

/* start + more + a b. It is `kept` in the workspace, or else is that `quarter` of the result. */
typedef struct {
    const float *start, *more, *a, *b;
    float *kept;
    int from_sums, quarter;
} strassen_step;

INLINE void strassen_add_rows(const strassen_f32_parameters *p, const float *a, int pairs,
                              float *s) {
    const size_t half = p->half;
    for (int pair = 0; pair < pairs; pair++, a += 2 * p->a_stride, s += 4 * half)
        for (size_t k = 0; k < half; k += VF32_LANES) {
            const vf32 a11 = vf32_load(a + k), a21 = vf32_load(a + p->a_stride + k);
            const vf32 s1 = vf32_add(a21, vf32_load(a + p->a_stride + half + k));
            const vf32 s2 = vf32_sub(s1, a11);
            vf32_store(s + k, s1);
            vf32_store(s + half + k, s2);
            vf32_store(s + 2 * half + k, vf32_sub(a11, a21));
            vf32_store(s + 3 * half + k, vf32_sub(vf32_load(a + half + k), s2));
        }
}

/* Each half of the two panels has `size` floats. */
INLINE void strassen_add_panels(const float *left, const float *right, size_t size, float *t) {
    for (size_t k = 0; k < size; k += VF32_LANES) {
        const vf32 b12 = vf32_load(right + k), b22 = vf32_load(right + size + k);
        const vf32 t1 = vf32_sub(b12, vf32_load(left + k)), t2 = vf32_sub(b22, t1);
        vf32_store(t + k, t1);
        vf32_store(t + size + k, t2);
        vf32_store(t + 2 * size + k, vf32_sub(b22, b12));
        vf32_store(t + 3 * size + k, vf32_sub(vf32_load(left + size + k), t2));
    }
}

/* Pairs `first` up to `end`, of which `end` is at least a tile's rows. */
INLINE void strassen_tiles(int rows, int vectors, const strassen_f32_parameters *p,
                           const strassen_step *step, float_panel *panel, int is_last, int first,
                           int end) {
    const size_t width = (size_t)vectors * VF32_LANES;
    const size_t a_stride = step->from_sums ? 4 * (size_t)p->half : 2 * p->a_stride;
    for (int next = first; next < end; next += rows) {
        const int row = smaller_int(next, end - rows);
        vf32 sums[MOST_SUMS];
        tile_prefetch_results(rows, vectors, panel, row);
        FREE_VECTOR_REGISTERS();
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            sums[i] = vf32_load(step->start + row * width + i * VF32_LANES);
        if (step->a) {
            const float *x[TILE_ROWS], *top = opaque(step->a + row * a_stride);
            UNROLL
            for (int r = 0; r < rows; r++)
                x[r] = top + r * a_stride;
            tile_multiply(rows, vectors, sums, x, p->half, step->b, panel);
        }
        if (step->more) {
            UNROLL
            for (int i = 0; i < rows * vectors; i++)
                sums[i] = vf32_add(sums[i], vf32_load(step->more + row * width + i * VF32_LANES));
        }
        if (step->kept) {
            UNROLL
            for (int i = 0; i < rows * vectors; i++)
                if (i / vectors >= next - row)
                    vf32_store(step->kept + row * width + i * VF32_LANES, sums[i]);
        } else if (is_last || p->activation.kind == ACTIVATION_NONE) {
            tile_store(rows, vectors, sums, panel, row, next - row);
        } else {
            float_panel unfinished = *panel;
            unfinished.activation.kind = ACTIVATION_NONE;
            tile_store(rows, vectors, sums, &unfinished, row, next - row);
        }
    }
}

/* Where a block's operands are, for one slice and the pair of panels at `column`. */
typedef struct {
    const float *a, *b, *bias, *residual;
    size_t residual_stride;
    float *y, *s;
    int column, first, end, is_last;
    uintptr_t ahead;
} strassen_block;

/* The bias of y11 and y21 goes into u, and so into all four. v makes up the difference. */
INLINE void strassen_start(const strassen_block *block, size_t width, float *u, float *v) {
    for (size_t c = 0; c < width; c += VF32_LANES) {
        const vf32 left = block->bias ? vf32_load(block->bias + c) : vf32_zero();
        const vf32 right = block->bias ? vf32_load(block->bias + width + c) : vf32_zero();
        for (int pair = 0; pair < block->end; pair++) {
            vf32_store(u + pair * width + c, left);
            vf32_store(v + pair * width + c, vf32_sub(right, left));
        }
    }
}

INLINE void strassen_multiply(const strassen_f32_parameters *p, const strassen_block *block) {
    const int width = p->tile.vectors * VF32_LANES;
    const size_t half = p->half, size = half * width;
    const float *a = block->a, *left = block->b, *right = left + 2 * size * p->slices;
    float *s = block->s, *t = s + 4 * half * p->block_pairs;
    float *u = t + 4 * size, *v = u + (size_t)width * p->block_pairs;
    const strassen_step steps[] = {
        {u, NULL, a, left, u, 0, 0},
        {u, NULL, a + half, left + size, NULL, 0, 0},
        {v, NULL, s, t, v, 1, 0},
        {u, NULL, s + half, t + size, u, 1, 0},
        {u, v, s + 3 * half, right + size, NULL, 1, 1},
        {u, NULL, s + 2 * half, t + 2 * size, u, 1, 0},
        {u, NULL, a + p->a_stride + half, t + 3 * size, NULL, 0, 2},
        {u, v, NULL, NULL, NULL, 0, 3},
    };
    uintptr_t ahead = block->ahead;
    strassen_add_panels(left, right, size, t);
    strassen_start(block, width, u, v);
    for (int i = 0; i < 8; i++) {
        const strassen_step step = steps[i];
        const int odd = step.quarter / 2, column = block->column + step.quarter % 2 * width;
        if (!step.kept && column >= p->columns)
            continue;
        float_panel panel = {
            .residual = optional_at(block->residual, odd * block->residual_stride + column),
            .y = block->y + odd * p->y_stride + column,
            .weight_stride = width,
            .residual_stride = 2 * block->residual_stride,
            .y_stride = 2 * p->y_stride,
            .columns = p->columns % width ? smaller_int(width, p->columns - column) : width,
            .activation = p->activation,
            .ahead = i == 4 ? block->ahead + sizeof(float) * (right - left) : ahead,
            .prefetch = p->tile.prefetch,
            .far = p->tile.far && !step.kept,
        };
        WITH_TILE(p->tile, strassen_tiles, p, &step, &panel, block->is_last, block->first,
                  block->end);
        ahead = panel.ahead;
    }
}

/* A last row that has no partner. */
INLINE void strassen_odd_row(const strassen_f32_parameters *p, const float *a, const float *b,
                             const float *bias, const float *residual, float *y, int part) {
    const tile_shape single = {1, p->tile.vectors, 0, 0, 0};
    const int width = p->tile.vectors * VF32_LANES, depth = 2 * p->half * p->slices;
    const int panels = groups_of(width, p->columns), end = share_start(panels, part + 1, p->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(p)};
    for (int c = share_start(panels, part, p->parts) * width; c < end * width; c += width) {
        float_panel panel = panel_at(results, 0, c, width);
        panel.weights = b + (size_t)c * depth;
        panel.prefetch = panel.far = 0;
        multiply_panel(&single, &panel, a, p->a_stride, depth, p->rows - 1, p->rows);
    }
}

KERNEL void strassen_f32(const strassen_f32_parameters *p, const float *a, const float *b,
                         const float *bias, const float *residual, float *y, void *workspace,
                         int part) {
    const int pairs = p->rows / 2, width = 2 * p->tile.vectors * VF32_LANES;
    const size_t slice_depth = 2 * (size_t)p->half, depth = slice_depth * p->slices;
    const tile_share share = share_tiles(&p->tile, groups_of(p->block_pairs, pairs),
                                         groups_of(width, p->columns), part, p->parts);
    for (int item = share.first, end; item < share.end; item = end) {
        const int next = item / share.panels * p->block_pairs;
        const int last = smaller_int(next + p->block_pairs, pairs);
        const int first = smaller_int(next, last - p->tile.rows);
        const size_t row = 2 * (size_t)first;
        end = smaller_int((item / share.panels + 1) * share.panels, share.end);
        for (int slice = 0; slice < p->slices; slice++) {
            const float *const from = a + row * p->a_stride + slice * slice_depth;
            strassen_add_rows(p, from, last - first, workspace);
            for (int at = item; at < end; at++) {
                const int column = share_panel(&share, at) * width;
                const float *const left = b + column * depth + slice * slice_depth * width / 2;
                const strassen_block block = {
                    .a = from,
                    .b = left,
                    .bias = slice ? NULL : optional_at(bias, column),
                    .residual = slice ? y + row * p->y_stride
                                      : optional_at(residual, row * p->residual_stride),
                    .residual_stride = slice ? p->y_stride : p->residual_stride,
                    .y = y + row * p->y_stride,
                    .s = workspace,
                    .column = column,
                    .first = next - first,
                    .end = last - first,
                    .is_last = slice == p->slices - 1,
                    .ahead = (uintptr_t)left + sizeof(float) * width * depth,
                };
                strassen_multiply(p, &block);
            }
        }
    }
    if (p->rows % 2)
        strassen_odd_row(p, a, b, bias, residual, y, part);
}

#endif
