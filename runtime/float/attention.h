/* softmax(q k * scale + mask) v, a block of queries at a time, so that the scores never leave the
 * cache. The workspace holds one head's k and v as panels, then the block's scores. */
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

INLINE void attention_scale(const attention_f32_parameters *p, float *scores, const float *mask) {
    for (int i = 0; i < p->keys; i += VF32_LANES) {
        const vf32 added = mask ? vf32_load_up_to(mask + i, p->keys - i) : vf32_zero();
        vf32_store(scores + i, vf32_fma(vf32_load(scores + i), vf32_splat(p->scale), added));
    }
}

/* Step by step over all the rows, so that no row waits for the end of the one before. */
INLINE void attention_weigh(const attention_f32_parameters *p, float *scores, size_t stride,
                            const float *mask, int rows) {
    for (int row = 0; row < rows; row++)
        attention_scale(p, scores + row * stride, optional_at(mask, row * p->mask.row_stride));
    for (int row = 0; row < rows; row++)
        softmax_row(scores + row * stride, scores + row * stride, p->keys);
    for (int row = 0; p->nan_as_zero && row < rows; row++)
        if (scores[row * stride] != scores[row * stride])
            memset(scores + row * stride, 0, p->keys * sizeof(float));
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
        attention_weigh(p, scores, padded_keys,
                        optional_at(mask, mask_start + first * p->mask.row_stride), rows);
        float *results = y + batch_offset(&p->y.batch, p->batches, batch) + first * p->y.row_stride;
        multiply_packed(&p->tile, scores, padded_keys, values, p->keys, p->columns, results,
                        p->y.row_stride, next - first, rows);
    }
}

#endif
