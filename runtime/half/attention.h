/* Attention whose two products are in half precision. Between them the scores, the mask and the
 * softmax's sums are float32. The workspace holds a block's scores and weights, then one head's k
 * and v as panels. */
#if !defined(INGOT_HALF_ATTENTION_H) && defined(VHALF_LANES)
#define INGOT_HALF_ATTENTION_H

#include "../float/attention.h"
#include "activation.h"
#include "elementwise.h"
#include "tile.h"

INLINE void score_tiles(int rows, int vectors, const attention_f32_parameters *p,
                        const uint16_t *queries, const uint16_t *keys, float *scores, size_t stride,
                        int height) {
    const int count = rows * vectors, width = vectors * VHALF_LANES;
    for (int key = 0; key < p->keys; key += width)
        for (int next = 0; next < height; next += rows) {
            const size_t row = smaller_int(next, height - rows);
            half_panel panel = {.weights = keys + key * half_whole_steps(p->depth),
                                .weight_stride = width};
            const uint16_t *x[TILE_ROWS];
            vhalf sums[MOST_SUMS];
            UNROLL
            for (int r = 0; r < rows; r++)
                x[r] = queries + (row + r) * p->q.row_stride;
            half_tile_start(rows, vectors, sums, NULL);
            half_tile_multiply(rows, vectors, sums, x, p->depth, panel.weights, &panel);
            EACH_VECTOR vhalf_store_wide(scores + (row + i / vectors) * stride + key +
                                             i % vectors * VHALF_LANES,
                                         sums[i], VHALF_LANES);
        }
}

#define WEIGHED_AT_ONCE 4

#ifdef HALF_SUMS
/* The exponentials are 2^15 times too large, so that those of up to 20 below the largest count. */
INLINE vf32 half_exponentials(float *scores, uint16_t *weights, vf32 largest) {
    vf32 wide[WIDE_VECTORS];
    UNROLL
    for (int v = 0; v < WIDE_VECTORS; v++)
        wide[v] =
            vf32_at_most(vf32_sub(largest, vf32_load(scores + v * VF32_LANES)), vf32_splat(20.75f));
    vhalf e = vhalf_from_wide(wide);
    vhalf_decay_each(&e, 1, 15);
    vhalf_store(weights, e);
    vhalf_widen(e, wide);
    return vf32_add(wide[0], wide[1]);
}

/* In two factors, since their product is out of range. */
INLINE void half_divide_row(const float *scores, uint16_t *weights, int keys, float total) {
    const vhalf factor = vhalf_splat(16384.0f / total), scale = vhalf_splat(1.0f / 16384);
    (void)scores;
    for (int key = 0; key < keys; key += VHALF_LANES)
        vhalf_store(weights + key, vhalf_mul(vhalf_mul(vhalf_load(weights + key), factor), scale));
}
#else
/* Subnormals are slow, so what is nearly as small becomes exactly zero. */
INLINE vf32 half_exponentials(float *scores, uint16_t *weights, vf32 largest) {
    const vf32 power = vf32_mul(vf32_sub(vf32_load(scores), largest), vf32_splat(HALF_LOG2_E));
    const vf32 e =
        vhalf_exp2(vf32_where(vf32_less(power, vf32_splat(-100.0f)), vf32_splat(-INFINITY), power));
    (void)weights;
    vf32_store(scores, e);
    return e;
}

INLINE void half_divide_row(const float *scores, uint16_t *weights, int keys, float total) {
    const vf32 factor = vf32_splat(1.0f / total);
    int key = 0;
    for (; key + VF32_LANES < keys; key += 2 * VF32_LANES)
        vhalf_store_two(weights + key, vf32_mul(vf32_load(scores + key), factor),
                        vf32_mul(vf32_load(scores + key + VF32_LANES), factor), 2 * VF32_LANES);
    if (key < keys)
        vhalf_store(weights + key, vf32_mul(vf32_load(scores + key), factor));
}
#endif

/* A softmax with only the digits that its weights keep. Rows take turns, so that none waits. */
INLINE void half_weigh_rows(int count, const attention_f32_parameters *p, float *scores,
                            uint16_t *weights, size_t stride, const float *mask) {
    vf32 largest[WEIGHED_AT_ONCE], totals[WEIGHED_AT_ONCE];
    const int filled = groups_of(VF32_LANES, p->keys) * VF32_LANES;
    attention_mask_rows(count, p, scores, stride, mask, largest);
    if (filled % VHALF_LANES) /* the rest of the last vector of halves gets no weight either */
        EACH_VECTOR vf32_store(scores + i * stride + filled, vf32_splat(-INFINITY));
    EACH_VECTOR totals[i] = vf32_zero();
    for (int key = 0; key < p->keys; key += VHALF_LANES)
        EACH_VECTOR totals[i] =
            vf32_add(totals[i], half_exponentials(scores + i * stride + key,
                                                  weights + i * stride + key, largest[i]));
    EACH_VECTOR {
        const float total = vf32_reduce_add(totals[i]);
        if (p->nan_as_zero && total != total)
            memset(weights + i * stride, 0, p->keys * sizeof *weights);
        else
            half_divide_row(scores + i * stride, weights + i * stride, p->keys, total);
    }
}

/* Turns rows of scores into weights. Only a mask can overflow here, and it may on purpose. */
SHARED void half_weigh(const attention_f32_parameters *p, float *scores, uint16_t *weights,
                       size_t stride, const float *mask, int rows) {
    int row = 0;
    for (; row + WEIGHED_AT_ONCE <= rows; row += WEIGHED_AT_ONCE)
        half_weigh_rows(WEIGHED_AT_ONCE, p, scores + row * stride, weights + row * stride, stride,
                        optional_at(mask, row * p->mask.row_stride));
    for (; row < rows; row++)
        half_weigh_rows(1, p, scores + row * stride, weights + row * stride, stride,
                        optional_at(mask, row * p->mask.row_stride));
}

INLINE void half_pack_head(const attention_f32_parameters *p, uint16_t *panels,
                           const uint16_t *matrix, const matrix_layout *layout, int batch, int rows,
                           int columns) {
    const int width = p->tile.vectors * VHALF_LANES;
    matrix += batch_offset(&layout->batch, p->batches, batch);
    for (int c = 0; c < columns; c += width)
        half_pack_panel(panels + c * half_whole_steps(rows), width,
                        matrix + c * layout->column_stride, layout->row_stride,
                        layout->column_stride, rows, smaller_int(width, columns - c));
}

INLINE int half_attend(const attention_f32_parameters *p, const uint16_t *q, const uint16_t *k,
                       const uint16_t *v, const float *mask, uint16_t *y, void *workspace,
                       int part) {
    const int width = p->tile.vectors * VHALF_LANES, blocks = groups_of(p->block_rows, p->queries);
    const int items = blocks * p->batches[0] * p->batches[1] * p->batches[2];
    const size_t stride = (size_t)groups_of(width, p->keys) * width;
    float *scores = workspace;
    uint16_t *weights = (uint16_t *)(scores + p->block_rows * stride);
    uint16_t *keys = weights + p->block_rows * stride,
             *values = keys + half_whole_steps(p->depth) * stride;
    int packed = -1, overflowed = 0;
    for (int item = share_start(items, part, p->parts);
         item < share_start(items, part + 1, p->parts); item++) {
        const int batch = item / blocks, done = item % blocks * p->block_rows;
        const int end = smaller_int(done + p->block_rows, p->queries);
        const int top = smaller_int(done, end - p->tile.rows), height = end - top;
        if (packed != batch) {
            half_pack_head(p, keys, k, &p->k, batch, p->depth, p->keys);
            half_pack_head(p, values, v, &p->v, batch, p->keys, p->columns);
            packed = batch;
        }
        int before = overflow_watch();
        WITH_TILE(p->tile, score_tiles, p,
                  q + batch_offset(&p->q.batch, p->batches, batch) + top * p->q.row_stride, keys,
                  scores, stride, height);
        overflowed |= overflow_happened(before);
        half_weigh(p, scores, weights, stride,
                   optional_at(mask, batch_offset(&p->mask.batch, p->batches, batch) +
                                         top * p->mask.row_stride),
                   height);
        before = overflow_watch();
        for (int c = 0; c < p->columns; c += width)
            half_multiply_packed(&p->tile, weights, stride, values + c * half_whole_steps(p->keys),
                                 p->keys, smaller_int(width, p->columns - c),
                                 y + batch_offset(&p->y.batch, p->batches, batch) +
                                     top * p->y.row_stride + c,
                                 p->y.row_stride, done - top, height);
        overflowed |= overflow_happened(before);
    }
    return overflowed;
}

KERNEL int half_attention(const attention_f32_parameters *p, const uint16_t *q, const uint16_t *k,
                          const uint16_t *v, const float *mask, uint16_t *y, void *workspace,
                          int part) {
    return half_attend(p, q, k, v, mask, y, workspace, part);
}

#endif
