/* Attention on AMX, 32 queries at a time. The workspace holds their scores, their weights and a
 * copy of them, then one head's k and v as panels. Every size in it is padded to whole blocks. */
#if !defined(INGOT_HALF_AMX_ATTENTION_H) && defined(HAVE_AMX) && defined(VHALF_LANES)
#define INGOT_HALF_AMX_ATTENTION_H

#include "amx_matmul.h"
#include "attention.h"

INLINE void amx_pack_head(const attention_f32_parameters *p, uint16_t *panels,
                          const uint16_t *matrix, const matrix_layout *layout, int batch, int rows,
                          int columns) {
    matrix += batch_offset(&layout->batch, p->batches, batch);
    for (int c = 0; c < columns; c += AMX_BLOCK)
        amx_pack(panels + c * amx_whole_blocks(rows), matrix + c * layout->column_stride,
                 layout->row_stride, layout->column_stride, rows,
                 smaller_int(AMX_BLOCK, columns - c));
}

INLINE void amx_attend(const attention_f32_parameters *p, const uint16_t *q, const uint16_t *k,
                       const uint16_t *v, const float *mask, uint16_t *y, float *scores, int part) {
    const size_t depth = amx_whole_blocks(p->depth), stride = amx_whole_blocks(p->keys);
    const int blocks = groups_of(AMX_BLOCK, p->queries);
    const int items = blocks * p->batches[0] * p->batches[1] * p->batches[2];
    const int start = share_start(items, part, p->parts);
    uint16_t *weights = (uint16_t *)(scores + AMX_BLOCK * stride);
    uint16_t *queries = weights + AMX_BLOCK * stride, *keys = queries + AMX_BLOCK * depth;
    uint16_t *values = keys + depth * stride;
    const amx_walk scoring = amx_along_rows(p->depth, depth);
    const amx_walk mixing = amx_along_rows(p->keys, stride);
    const amx_ending ending = {.y_stride = p->y.row_stride, .columns = p->columns};
    float buffer[AMX_BUFFER];
    amx_queue queue = amx_empty_queue(buffer);
    amx_begin(AMX_BLOCK);
    for (int item = start; item < share_start(items, part + 1, p->parts); item++) {
        const int batch = item / blocks, top = item % blocks * AMX_BLOCK;
        const int rows = smaller_int(AMX_BLOCK, p->queries - top), tall = rows > AMX_HALF;
        uint16_t *results =
            y + batch_offset(&p->y.batch, p->batches, batch) + top * p->y.row_stride;
        if (item == start || top == 0) {
            amx_pack_head(p, keys, k, &p->k, batch, p->depth, p->keys);
            amx_pack_head(p, values, v, &p->v, batch, p->keys, p->columns);
        }
        amx_copy_rows(queries,
                      q + batch_offset(&p->q.batch, p->batches, batch) + top * p->q.row_stride,
                      p->q.row_stride, rows, p->depth);
        for (int key = 0; key < p->keys; key += AMX_BLOCK) {
            amx_weights panel = amx_weights_at(keys, AMX_BLOCK, depth, key, p->keys);
            amx_sum(&scoring, queries, tall, &panel, NULL, NULL);
            amx_write_sums(scores + key, stride, tall, panel.columns > AMX_HALF);
        }
        half_weigh(p, scores, weights, stride,
                   optional_at(mask, batch_offset(&p->mask.batch, p->batches, batch) +
                                         top * p->mask.row_stride),
                   rows);
        for (int row = 0; row < rows; row++)
            half_clear(weights + row * stride + p->keys, stride - p->keys);
        for (int column = 0; column < p->columns; column += AMX_BLOCK)
            amx_multiply(&mixing, weights, rows, 0,
                         amx_weights_at(values, AMX_BLOCK, stride, column, p->columns),
                         (amx_place){.y = results + column}, &ending, &queue);
    }
    amx_finish(&ending, &queue, AMX_BLOCK);
    AMX_RELEASE();
}

typedef struct {
    attention_f32_parameters plain;
} amx_attention_parameters;

KERNEL void amx_attention(const amx_attention_parameters *p, const uint16_t *q, const uint16_t *k,
                          const uint16_t *v, const float *mask, uint16_t *y, void *workspace,
                          int part, int has_amx) {
    if (has_amx)
        amx_attend(&p->plain, q, k, v, mask, y, workspace, part);
    else
        half_attend(&p->plain, q, k, v, mask, y, workspace, part);
}

#endif
