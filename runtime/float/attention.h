/* softmax(q k * scale + mask) v, a block of queries at a time, so that the scores never leave the
 * cache. The workspace holds one head's k and v as panels, then the block's scores and factors. */
#ifndef INGOT_FLOAT_ATTENTION_H
#define INGOT_FLOAT_ATTENTION_H

#include "formats.h"
#include "matmul.h"
#include "normalize.h"

/* Values are summed over this many keys at a time, so that the sums do not drift. */
#define ATTENTION_RUN 8192

typedef struct {
    batch_layout batch;
    size_t row_stride, column_stride;
} matrix_layout;

typedef struct {
    int batches[BATCH_AXES], queries, depth, keys, columns;
    matrix_layout q, k, v, mask, y; /* the columns of q, mask and y are adjacent */
    float_format cached;            /* of k and v */
    float scale;
    int nan_as_zero; /* a query whose keys are all masked gives none of them weight */
    tile_shape tile;
    int block_rows, parts;
} attention_f32_parameters;

/* Packs one matrix of a batch, and returns the end of its panels. */
INLINE float *attention_pack(const attention_f32_parameters *p, float *panels, const float *matrix,
                             const matrix_layout *layout, int batch, int rows, int columns) {
    const int width = p->tile.vectors * VF32_LANES;
    matrix += batch_offset(&layout->batch, p->batches, batch);
    for (int c = 0; c < columns; c += width, panels += (size_t)rows * width)
        pack_panel(panels, width, matrix + c * layout->column_stride, layout->row_stride,
                   layout->column_stride, rows, smaller_int(width, columns - c));
    return panels;
}

/* The same for a cache in any format. */
INLINE float *attention_pack_cached(const attention_f32_parameters *p, float *panels,
                                    const void *matrix, const matrix_layout *layout, int batch,
                                    int rows, int columns) {
    const int width = p->tile.vectors * VF32_LANES, adjacent = layout->column_stride == 1;
    if (p->cached == FORMAT_FLOAT32)
        return attention_pack(p, panels, (const float *)matrix, layout, batch, rows, columns);
    for (int first = 0; first < columns; first += width)
        for (int row = 0; row < rows; row++, panels += width) {
            const int count = smaller_int(width, columns - first);
            const size_t start = batch_offset(&layout->batch, p->batches, batch) +
                                 row * layout->row_stride + first * layout->column_stride;
            for (int c = 0; c < width; c += VF32_LANES)
                vf32_store(panels + c, adjacent && c < count
                                           ? format_read(p->cached, matrix, start + c, count - c)
                                           : vf32_zero());
            for (int c = 0; !adjacent && c < count; c++)
                panels[c] = format_read_one(p->cached, matrix, start + c * layout->column_stride);
        }
    return panels;
}

INLINE void multiply_packed(const tile_shape *tile, const float *a, size_t a_stride,
                            const float *panels, int depth, int columns, float *y, size_t y_stride,
                            int first, int end) {
    const int width = tile->vectors * VF32_LANES;
    for (int c = 0; c < columns; c += width) {
        int done = 0;
        do {
            const int run = smaller_int(ATTENTION_RUN, depth - done);
            float_panel panel = {
                .weights = panels + (size_t)c * depth + (size_t)done * width,
                .residual = done ? y + c : NULL,
                .y = y + c,
                .weight_stride = width,
                .residual_stride = y_stride,
                .y_stride = y_stride,
                .columns = smaller_int(width, columns - c),
            };
            multiply_panel(tile, &panel, a + done, a_stride, run, first, end);
            done += run;
        } while (done < depth);
    }
}

/* Scales and masks a vector of scores. Lanes past the last key get no weight. */
INLINE vf32 attention_mask(const attention_f32_parameters *p, float *scores, const float *mask,
                           int count) {
    const vf32 added = mask ? vf32_load_up_to(mask, count) : vf32_zero();
    vf32 x = vf32_fma(vf32_load(scores), vf32_splat(p->scale), added);
    x = count < VF32_LANES ? vf32_first(x, count, vf32_splat(-INFINITY)) : x;
    vf32_store(scores, x);
    return x;
}

/* The same for `count` rows, whose largest scores it finds. Rows take turns, so that none waits. */
INLINE void attention_mask_rows(int count, const attention_f32_parameters *p, float *scores,
                                size_t stride, const float *mask, vf32 *largest) {
    const int rest = p->keys % VF32_LANES, whole = p->keys - rest;
    EACH_VECTOR largest[i] = vf32_splat(-INFINITY);
    if (rest)
        EACH_VECTOR largest[i] =
            attention_mask(p, scores + i * stride + whole,
                           optional_at(mask, i * p->mask.row_stride + whole), rest);
    for (int key = 0; key < whole; key += VF32_LANES)
        EACH_VECTOR largest[i] = vf32_at_least(
            largest[i],
            attention_mask(p, scores + i * stride + key,
                           optional_at(mask, i * p->mask.row_stride + key), VF32_LANES));
    EACH_VECTOR largest[i] = vf32_splat(vf32_reduce_max(largest[i]));
}

INLINE void attention_raise_rows(int count, const attention_f32_parameters *p, float *scores,
                                 size_t stride, const float *mask, float *factors) {
    vf32 largest[MATH_GROUP], sums[MATH_GROUP], e[MATH_GROUP];
    long_sum totals[MATH_GROUP];
    attention_mask_rows(count, p, scores, stride, mask, largest);
    EACH_VECTOR sums[i] = totals[i].sum = totals[i].excess = vf32_zero();
    for (int key = 0; key < p->keys; key += VF32_LANES) {
        EACH_VECTOR e[i] = vf32_sub(vf32_load(scores + i * stride + key), largest[i]);
        vf32_exp_bounded_each(e, count);
        EACH_VECTOR vf32_store(scores + i * stride + key, e[i]);
        EACH_VECTOR sums[i] = vf32_add(sums[i], e[i]);
        if (p->keys > SUM_BLOCK && key % SUM_BLOCK == 0)
            EACH_VECTOR {
                long_sum_add(&totals[i], sums[i]);
                sums[i] = vf32_zero();
            }
    }
    EACH_VECTOR factors[i] = p->keys ? 1.0f / vf32_reduce_add(vf32_add(totals[i].sum, sums[i])) : 0;
}

/* The softmax of each row, but for a factor, which it is cheaper to apply to the results. */
INLINE void attention_raise(const attention_f32_parameters *p, float *scores, size_t stride,
                            const float *mask, int rows, float *factors) {
    const int grouped = rows - rows % MATH_GROUP;
    for (int row = 0; row < grouped; row += MATH_GROUP)
        attention_raise_rows(MATH_GROUP, p, scores + row * stride, stride,
                             optional_at(mask, row * p->mask.row_stride), factors + row);
    for (int row = grouped; row < rows; row++)
        attention_raise_rows(1, p, scores + row * stride, stride,
                             optional_at(mask, row * p->mask.row_stride), factors + row);
    for (int row = 0; p->nan_as_zero && row < rows; row++)
        if (factors[row] != factors[row]) {
            memset(scores + row * stride, 0, p->keys * sizeof(float));
            factors[row] = 1;
        }
}

INLINE void scale_row(float *row, int length, float factor) {
    for (int i = 0; i < length; i += VF32_LANES) {
        const int count = length % VF32_LANES ? length - i : VF32_LANES;
        vf32_store_up_to(row + i, vf32_mul(vf32_load_up_to(row + i, count), vf32_splat(factor)),
                         count);
    }
}

/* The whole softmax of each row. */
INLINE void attention_weigh(const attention_f32_parameters *p, float *scores, size_t stride,
                            const float *mask, int rows) {
    for (int first = 0; first < rows; first += MATH_GROUP, scores += MATH_GROUP * stride) {
        const int count = smaller_int(MATH_GROUP, rows - first);
        float factors[MATH_GROUP];
        attention_raise(p, scores, stride, optional_at(mask, first * p->mask.row_stride), count,
                        factors);
        for (int row = 0; row < count; row++)
            scale_row(scores + row * stride, groups_of(VF32_LANES, p->keys) * VF32_LANES,
                      factors[row]);
    }
}

KERNEL void attention_f32(const attention_f32_parameters *p, const float *q, const void *k,
                          const void *v, const float *mask, float *y, void *workspace, int part) {
    const int width = p->tile.vectors * VF32_LANES, padded_keys = groups_of(width, p->keys) * width;
    const int blocks = groups_of(p->block_rows, p->queries);
    const int items = p->batches[0] * p->batches[1] * p->batches[2] * blocks;
    const int start = share_start(items, part, p->parts),
              end = share_start(items, part + 1, p->parts);
    float *keys = workspace, *values = NULL, *scores = NULL;
    for (int item = start; item < end; item++) {
        const int batch = item / blocks, next = item % blocks * p->block_rows;
        const int last = smaller_int(next + p->block_rows, p->queries);
        const int first = smaller_int(next, last - p->tile.rows), rows = last - first;
        if (item == start || next == 0) {
            values = attention_pack_cached(p, keys, k, &p->k, batch, p->depth, p->keys);
            scores = attention_pack_cached(p, values, v, &p->v, batch, p->keys, p->columns);
        }
        const float *queries =
            q + batch_offset(&p->q.batch, p->batches, batch) + first * p->q.row_stride;
        multiply_packed(&p->tile, queries, p->q.row_stride, keys, p->depth, padded_keys, scores,
                        padded_keys, 0, rows);
        const size_t mask_start = batch_offset(&p->mask.batch, p->batches, batch);
        float *factors = scores + (size_t)rows * padded_keys;
        attention_raise(p, scores, padded_keys,
                        optional_at(mask, mask_start + first * p->mask.row_stride), rows, factors);
        float *results = y + batch_offset(&p->y.batch, p->batches, batch) + first * p->y.row_stride;
        multiply_packed(&p->tile, scores, padded_keys, values, p->keys, p->columns, results,
                        p->y.row_stride, next - first, rows);
        for (int row = next - first; row < rows; row++)
            scale_row(results + row * p->y.row_stride, p->columns, factors[row]);
    }
}

#endif
