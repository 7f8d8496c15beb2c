/* Attention for a few queries, as when decoding. Packing would cost more than it saves, so keys and
 * values are read where they lie, once for all the heads that share them. The depth of a key and
 * the columns of a value are adjacent. The workspace holds one row of scores for each of those
 * heads. */
#ifndef INGOT_FLOAT_ATTENTION_FEW_H
#define INGOT_FLOAT_ATTENTION_FEW_H

#include "attention.h"

#define MOST_SHARING_HEADS 4

INLINE void attention_score_keys(int heads, const attention_f32_parameters *p, const float *q,
                                 const void *k, float *scores, size_t stride) {
    const size_t head_stride = p->q.batch.strides[BATCH_AXES - 1];
    const int whole = p->depth - p->depth % VF32_LANES;
    for (int key = 0; key < p->keys; key++) {
        vf32 sums[MOST_SHARING_HEADS];
        tile_start(heads, 1, sums, NULL);
        for (int d = 0; d < p->depth; d += VF32_LANES) {
            const int count = d < whole ? VF32_LANES : p->depth - whole;
            const vf32 part = format_read(p->cached, k, key * p->k.column_stride + d, count);
            UNROLL
            for (int h = 0; h < heads; h++)
                sums[h] = vf32_fma(part, vf32_load_up_to(q + h * head_stride + d, count), sums[h]);
        }
        UNROLL
        for (int h = 0; h < heads; h++)
            scores[h * stride + key] = vf32_reduce_add(sums[h]);
    }
}

/* `vectors` vectors of each head's result, of `count` lanes each. */
INLINE void attention_mix_values(int heads, int vectors, int count,
                                 const attention_f32_parameters *p, const float *scores,
                                 size_t stride, const void *v, float *y) {
    int key = 0;
    do {
        const int first = key, end = key + smaller_int(ATTENTION_RUN, p->keys - key);
        vf32 sums[MOST_SUMS];
        tile_start(heads, vectors, sums, NULL);
        for (; key < end; key++) {
            UNROLL
            for (int i = 0; i < vectors; i++) {
                const vf32 part =
                    format_read(p->cached, v, key * p->v.row_stride + i * VF32_LANES, count);
                UNROLL
                for (int h = 0; h < heads; h++)
                    sums[h * vectors + i] =
                        vf32_fma(part, vf32_splat(scores[h * stride + key]), sums[h * vectors + i]);
            }
        }
        UNROLL
        for (int i = 0; i < heads * vectors; i++) {
            float *to =
                y + i / vectors * p->y.batch.strides[BATCH_AXES - 1] + i % vectors * VF32_LANES;
            vf32_store_up_to(to, first ? vf32_add(sums[i], vf32_load_up_to(to, count)) : sums[i],
                             count);
        }
    } while (key < p->keys);
}

INLINE void attention_heads(int heads, int vectors, const attention_f32_parameters *p,
                            const float *q, const void *k, const void *v, const float *mask,
                            float *y, float *scores) {
    const size_t stride = (size_t)groups_of(VF32_LANES, p->keys) * VF32_LANES;
    const int width = vectors * VF32_LANES, whole = p->columns - p->columns % width;
    for (int h = 0; h < heads && stride > 0; h++)
        vf32_store(scores + (h + 1) * stride - VF32_LANES, vf32_zero());
    attention_score_keys(heads, p, q, k, scores, stride);
    for (int h = 0; h < heads && stride > 0; h++)
        attention_weigh(p, scores + h * stride, stride,
                        optional_at(mask, h * p->mask.batch.strides[BATCH_AXES - 1]), 1);
    for (int c = 0; c < whole; c += width)
        attention_mix_values(heads, vectors, VF32_LANES, p, scores, stride,
                             format_at(p->cached, v, c), y + c);
    for (int c = whole; c < p->columns; c += VF32_LANES)
        attention_mix_values(heads, 1, p->columns - c, p, scores, stride,
                             format_at(p->cached, v, c), y + c);
}

/* `block_rows` neighbours along the last axis of the batch share their keys and values. */
KERNEL void attention_few_f32(const attention_f32_parameters *p, const float *q, const void *k,
                              const void *v, const float *mask, float *y, void *workspace,
                              int part) {
    const int heads = p->block_rows;
    const int items = p->batches[0] * p->batches[1] * p->batches[2] / heads * p->queries;
    const int end = share_start(items, part + 1, p->parts);
    for (int item = share_start(items, part, p->parts); item < end; item++) {
        const int batch = item / p->queries * heads, query = item % p->queries;
        const float *own =
            q + batch_offset(&p->q.batch, p->batches, batch) + query * p->q.row_stride;
        const void *keys = format_at(p->cached, k, batch_offset(&p->k.batch, p->batches, batch));
        const void *values = format_at(p->cached, v, batch_offset(&p->v.batch, p->batches, batch));
        const float *hidden = optional_at(mask, batch_offset(&p->mask.batch, p->batches, batch) +
                                                    query * p->mask.row_stride);
        float *results = y + batch_offset(&p->y.batch, p->batches, batch) + query * p->y.row_stride;
        if (heads == 1)
            attention_heads(1, 8, p, own, keys, values, hidden, results, workspace);
        else if (heads == 2)
            attention_heads(2, 4, p, own, keys, values, hidden, results, workspace);
        else if (heads == 3)
            attention_heads(3, 4, p, own, keys, values, hidden, results, workspace);
        else
            attention_heads(4, 2, p, own, keys, values, hidden, results, workspace);
    }
}

#endif
