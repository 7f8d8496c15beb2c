/* Softmax and layer normalisation. Both may work in place. */
#ifndef INGOT_FLOAT_NORMALIZE_H
#define INGOT_FLOAT_NORMALIZE_H

#include "tile.h"

/* The first `count` lanes of x, then those of `rest`. */
INLINE vf32 vf32_first(vf32 x, int count, vf32 rest) {
    return vf32_where(vmask_first(count), x, rest);
}

/* A long sum is made of blocks of this many terms, whose sums are added with compensation. */
#define SUM_BLOCK 1024

typedef struct {
    vf32 sum, excess;
} long_sum;

INLINE void long_sum_add(long_sum *total, vf32 block) {
    const vf32 term = vf32_sub(block, total->excess), sum = vf32_add(total->sum, term);
    const vf32 excess = vf32_sub(vf32_sub(sum, total->sum), term);
    /* An infinite sum stays so, where its excess would make it NaN. */
    total->excess = vf32_where(vf32_less(vf32_abs(sum), vf32_splat(INFINITY)), excess, vf32_zero());
    total->sum = sum;
}

/* Stores exp(x - largest) for `count` vectors, and adds them to `sum`. */
INLINE vf32 softmax_exponentials(const float *x, float *y, int count, vf32 largest, vf32 sum) {
    vf32 e[MATH_GROUP];
    EACH_VECTOR e[i] = vf32_sub(vf32_load(x + i * VF32_LANES), largest);
    vf32_exp_bounded_each(e, count);
    EACH_VECTOR vf32_store(y + i * VF32_LANES, e[i]);
    EACH_VECTOR sum = vf32_add(sum, e[i]);
    return sum;
}

/* The same for `length` values, which are whole vectors. */
INLINE vf32 softmax_block(const float *x, float *y, int length, vf32 largest, vf32 sum) {
    const int grouped = length - length % (MATH_GROUP * VF32_LANES);
    for (int i = 0; i < grouped; i += MATH_GROUP * VF32_LANES)
        sum = softmax_exponentials(x + i, y + i, MATH_GROUP, largest, sum);
    for (int i = grouped; i < length; i += VF32_LANES)
        sum = softmax_exponentials(x + i, y + i, 1, largest, sum);
    return sum;
}

/* A NaN need not win the maximum, since it spoils the sum anyway. */
INLINE void softmax_row(const float *x, float *y, int length) {
    const int rest = length % VF32_LANES, whole = length - rest;
    vf32 largest = vf32_splat(-INFINITY), sum = vf32_zero(), last = largest;
    if (rest)
        largest = last = vf32_first(vf32_load_partial(x + whole, rest), rest, largest);
    for (int i = 0; i < whole; i += VF32_LANES)
        largest = vf32_at_least(largest, vf32_load(x + i));
    largest = vf32_splat(vf32_reduce_max(largest));
    if (rest)
        sum = last = vf32_exp_bounded(vf32_sub(last, largest));
    const int first = whole <= SUM_BLOCK ? whole : whole % SUM_BLOCK;
    long_sum total = {softmax_block(x, y, first, largest, sum), vf32_zero()};
    for (int i = first; i < whole; i += SUM_BLOCK)
        long_sum_add(&total, softmax_block(x + i, y + i, SUM_BLOCK, largest, vf32_zero()));
    const vf32 scale = vf32_splat(1.0f / vf32_reduce_add(total.sum));
    for (int i = 0; i < whole; i += VF32_LANES)
        vf32_store(y + i, vf32_mul(vf32_load(y + i), scale));
    if (rest)
        vf32_store_partial(y + whole, vf32_mul(last, scale), rest);
}

/* Up to a vector of neighbouring columns, each normalised down its length. */
INLINE void softmax_columns(const float *x, float *y, int length, size_t stride, int count) {
    vf32 largest = vf32_splat(-INFINITY), sum = vf32_zero();
    long_sum total = {sum, sum};
    for (int i = 0; i < length; i++)
        largest = vf32_at_least(largest, vf32_load_up_to(x + i * stride, count));
    for (int i = 0; i < length; i++) {
        const vf32 e = vf32_exp_bounded(vf32_sub(vf32_load_up_to(x + i * stride, count), largest));
        vf32_store_up_to(y + i * stride, e, count);
        sum = vf32_add(sum, e);
        if (length > SUM_BLOCK && i % SUM_BLOCK == 0) {
            long_sum_add(&total, sum);
            sum = vf32_zero();
        }
    }
    const vf32 scale = vf32_div(vf32_splat(1.0f), vf32_add(total.sum, sum));
    for (int i = 0; i < length; i++)
        vf32_store_up_to(y + i * stride, vf32_mul(vf32_load_up_to(y + i * stride, count), scale),
                         count);
}

/* Up to a vector of rows that are each at most half a vector long, with a row in each lane. */
INLINE void softmax_short_rows(const float *x, float *y, int length, int count) {
    float columns[VF32_LANES * (VF32_LANES + 1) / 2];
    for (int row = 0; row < count; row++)
        for (int i = 0; i < length; i++)
            columns[i * VF32_LANES + row] = x[row * length + i];
    softmax_columns(columns, columns, length, VF32_LANES, count);
    for (int row = 0; row < count; row++)
        for (int i = 0; i < length; i++)
            y[row * length + i] = columns[i * VF32_LANES + row];
}

/* Over the middle axis of [outer length inner]. */
typedef struct {
    int outer, length, inner, parts;
} softmax_f32_parameters;

KERNEL void softmax_f32(const softmax_f32_parameters *p, const float *x, float *y, int part) {
    const int end = share_start(p->outer, part + 1, p->parts);
    int outer = share_start(p->outer, part, p->parts);
    if (p->inner == 1 && 2 * p->length <= VF32_LANES && p->outer >= VF32_LANES) {
        for (; outer < end; outer += VF32_LANES)
            softmax_short_rows(x + (size_t)outer * p->length, y + (size_t)outer * p->length,
                               p->length, smaller_int(end - outer, VF32_LANES));
        return;
    }
    for (; outer < end; outer++) {
        const size_t start = (size_t)outer * p->length * p->inner;
        if (p->inner == 1)
            softmax_row(x + start, y + start, p->length);
        else
            for (int c = 0; c < p->inner; c += VF32_LANES)
                softmax_columns(x + start + c, y + start + c, p->length, p->inner, p->inner - c);
    }
}

/* The sums of x - centre, or of its square, by lane. Four sums hide the latency of adding. */
INLINE vf32 centred_block(const float *x, int length, float centre, int squared) {
    const vf32 shift = vf32_splat(centre), one = vf32_splat(1.0f);
    vf32 sums[4];
    int i = 0;
    tile_start(4, 1, sums, NULL);
    for (; i + 4 * VF32_LANES <= length; i += 4 * VF32_LANES) {
        UNROLL
        for (int v = 0; v < 4; v++) {
            const vf32 d = vf32_sub(vf32_load(x + i + v * VF32_LANES), shift);
            sums[v] = vf32_fma(d, squared ? d : one, sums[v]);
        }
    }
    for (; i < length; i += VF32_LANES) {
        const int count = smaller_int(length - i, VF32_LANES);
        const vf32 d =
            vf32_first(vf32_sub(vf32_load_up_to(x + i, count), shift), count, vf32_zero());
        sums[0] = vf32_fma(d, squared ? d : one, sums[0]);
    }
    return vf32_add(vf32_add(sums[0], sums[1]), vf32_add(sums[2], sums[3]));
}

INLINE float centred_mean(const float *x, int length, float centre, int squared) {
    const int first = (length - 1) % SUM_BLOCK + 1;
    long_sum total = {centred_block(x, first, centre, squared), vf32_zero()};
    for (int i = first; i < length; i += SUM_BLOCK)
        long_sum_add(&total, centred_block(x + i, SUM_BLOCK, centre, squared));
    return vf32_reduce_add(total.sum) / (float)length;
}

typedef struct {
    int rows, length, parts;
    float epsilon;
} layer_norm_f32_parameters;

KERNEL void layer_norm_f32(const layer_norm_f32_parameters *p, const float *x, const float *scale,
                           const float *bias, float *y, int part) {
    const int end = share_start(p->rows, part + 1, p->parts);
    for (int row = share_start(p->rows, part, p->parts); row < end; row++) {
        const float *from = x + (size_t)row * p->length;
        float *to = y + (size_t)row * p->length;
        const float mean = centred_mean(from, p->length, 0.0f, 0);
        const float variance = centred_mean(from, p->length, mean, 1);
        const vf32 factor = vf32_splat(1.0f / sqrtf(variance + p->epsilon));
        for (int i = 0; i < p->length; i += VF32_LANES) {
            const int count = p->length % VF32_LANES ? p->length - i : VF32_LANES;
            const vf32 centred = vf32_sub(vf32_load_up_to(from + i, count), vf32_splat(mean));
            const vf32 result =
                vf32_fma(vf32_mul(centred, factor), vf32_load_up_to(scale + i, count),
                         vf32_load_up_to(bias + i, count));
            vf32_store_up_to(to + i, result, count);
        }
    }
}

#endif
