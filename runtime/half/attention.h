/* Attention whose two products are in half precision. Between them the scores, the mask and the
 * softmax are float32. The workspace holds a block's scores and weights, then one head's k and v as
 * panels. */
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

#ifdef HALF_SUMS
/* Turns rows of scores into weights, and says whether one overflowed. */
INLINE int half_weigh(const attention_f32_parameters *p, float *scores, uint16_t *weights,
                      size_t stride, const float *mask, int rows) {
    attention_weigh(p, scores, stride, mask, rows); /* a mask may overflow float32 on purpose */
    const int before = overflow_watch();
    for (int row = 0; row < rows; row++)
        half_stretch(scores + row * stride, weights + row * stride, p->keys);
    return overflow_happened(before);
}
#else
#define WEIGHED_AT_ONCE 4

/* A softmax with only the digits that bfloat16 keeps. Rows take turns, so that none waits. */
INLINE void half_weigh_rows(int count, const attention_f32_parameters *p, float *scores,
                            uint16_t *weights, size_t stride, const float *mask) {
    vf32 largest[WEIGHED_AT_ONCE], totals[WEIGHED_AT_ONCE];
    attention_mask_rows(count, p, scores, stride, mask, largest);
    EACH_VECTOR totals[i] = vf32_zero();
    for (int key = 0; key < p->keys; key += VF32_LANES)
        EACH_VECTOR {
            float *at = scores + i * stride + key;
            const vf32 power =
                vf32_mul(vf32_sub(vf32_load(at), largest[i]), vf32_splat(HALF_LOG2_E));
            /* Subnormals are slow, so what is nearly as small becomes exactly zero. */
            const vf32 e = vhalf_exp2(
                vf32_where(vf32_less(power, vf32_splat(-100.0f)), vf32_splat(-INFINITY), power));
            vf32_store(at, e);
            totals[i] = vf32_add(totals[i], e);
        }
    EACH_VECTOR {
        const float total = vf32_reduce_add(totals[i]), *row = scores + i * stride;
        const vf32 factor = vf32_splat(1.0f / total);
        uint16_t *to = weights + i * stride;
        int key = 0;
        for (; key + VF32_LANES < p->keys; key += 2 * VF32_LANES)
            vhalf_store_two(to + key, vf32_mul(vf32_load(row + key), factor),
                            vf32_mul(vf32_load(row + key + VF32_LANES), factor), 2 * VF32_LANES);
        if (key < p->keys)
            vhalf_store(to + key, vf32_mul(vf32_load(row + key), factor));
        if (p->nan_as_zero && total != total)
            half_clear(to, p->keys);
    }
}

SHARED int half_weigh(const attention_f32_parameters *p, float *scores, uint16_t *weights,
                      size_t stride, const float *mask, int rows) {
    int row = 0;
    for (; row + WEIGHED_AT_ONCE <= rows; row += WEIGHED_AT_ONCE)
        half_weigh_rows(WEIGHED_AT_ONCE, p, scores + row * stride, weights + row * stride, stride,
                        optional_at(mask, row * p->mask.row_stride));
    for (; row < rows; row++)
        half_weigh_rows(1, p, scores + row * stride, weights + row * stride, stride,
                        optional_at(mask, row * p->mask.row_stride));
    return 0;
}
#endif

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
        overflowed |= half_weigh(p, scores, weights, stride,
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
