/* The epilogue of the compact kernels: a block of sums in memory becomes results. */
#ifndef INGOT_INTEGER_COMPACT_FINISH_H
#define INGOT_INTEGER_COMPACT_FINISH_H

#include "compact_plain.h"

#ifdef COMPACT_STEP

/* One copy serves all the layers of a model, and has the registers to itself. */
#ifdef __GNUC__
#define COMPACT_APART static __attribute__((noinline, unused)) TARGET
#else
#define COMPACT_APART static
#endif

/* The input's type. A model has the code of only those that it names. */
typedef enum { COMPACT_NO_INPUT, COMPACT_INT8, COMPACT_UINT8, COMPACT_INT16 } compact_input_type;

/* From `first` to before `end`. */
typedef struct {
    int first, end;
} compact_range;

INLINE int compact_holds(const compact_range *range, int index) {
    return index >= range->first && index < range->end;
}

INLINE int compact_least(int a, int b) {
    return a < b ? a : b;
}

typedef struct {
    const void *x, *w;
    const int32_t *pieces, *bias;
    const void *scales;
    void *y;
} compact_operands;

/* A model has the code of only those that it names. These are for factors below a quarter:
 *
 *     RECTIFIED          DOUBLE to int8 with a zero point of -128, which hides negative ties
 *     DOUBLE, BOUNDED    two roundings, to bytes that have just their type's bounds, or others
 *     WORDS, LONGS       the same to 16 and 32 bits
 *     SINGLE             one rounding, to 16 bits
 *
 * FLOAT gives bytes, and the last three are for any other type or factor. */
typedef enum {
    COMPACT_SUMS,
    COMPACT_RECTIFIED,
    COMPACT_DOUBLE,
    COMPACT_BOUNDED,
    COMPACT_WORDS,
    COMPACT_LONGS,
    COMPACT_SINGLE,
    COMPACT_FLOAT,
    COMPACT_ANY_DOUBLE,
    COMPACT_ANY_SINGLE,
    COMPACT_ANY_FLOAT
} compact_finishing;

typedef enum { TIES_EITHER, TIES_AWAY, TIES_UP } compact_ties;

/* What is constant in one of those. */
typedef struct {
    compact_ties ties;
    int size, bounded;
} compact_manner;

/* Distances count bytes. Each four channels have four multipliers and then, unless those are
 * floats, four shifts. `scale_step` leads to the next four's, and is 0 if all are alike. */
typedef struct {
    compact_finishing finishing;
    integer_result result;
    int size, scale_step;
} compact_results;

/* The sums of `pixels` by `channels`, in rows of `width`, and where their results go. */
typedef struct {
    int32_t *sums;
    const int8_t *scales;
    int8_t *y;
    int pixels, channels, width;
    ptrdiff_t y_stride;
} compact_block;

/* Each function of this type finishes up to four channels of one or two pixels. */
typedef void compact_finisher(compact_manner how, const integer_result *result, const void *scales,
                              int pixels, int count, int32_t *const *sums, int8_t *const *y);

#ifdef VI32_LANES
INLINE void compact_store(const integer_result *result, int size, int count, vi32 scaled,
                          int8_t *y) {
    scaled =
        vi32_max(vi32_saturating_add(scaled, vi32_splat(result->zero)), vi32_splat(result->low));
    vi32_store_narrow(y, vi32_min(scaled, vi32_splat(result->high)), size, count);
}

INLINE void compact_fixed_four(compact_manner how, const integer_result *result, const void *scales,
                               int pixels, int count, int32_t *const *sums, int8_t *const *y) {
    const vi32 multiplier = vi32_load((const int32_t *)scales);
    const vi32 shift = vi32_load((const int32_t *)scales + 4);
    UNROLL
    for (int pixel = 0; pixel < pixels; pixel++) {
        vi32 x = how.ties == TIES_UP
                     ? vi32_high_product(vi32_load(sums[pixel]), multiplier)
                     : vi32_rounded_high_product(vi32_load(sums[pixel]), multiplier);
        x = how.ties == TIES_AWAY ? vi32_add(x, vi32_sign_mask(x)) : x;
        compact_store(result, how.size, count, vi32_rounding_shift(x, shift), y[pixel]);
    }
}

INLINE void compact_float_four(compact_manner how, const integer_result *result, const void *scales,
                               int pixels, int count, int32_t *const *sums, int8_t *const *y) {
    const vf32 multiplier = vf32_load((const float *)scales);
    (void)how;
    UNROLL
    for (int pixel = 0; pixel < pixels; pixel++)
        compact_store(result, 1, count, vi32_scale_float(vi32_load(sums[pixel]), multiplier),
                      y[pixel]);
}
#else
/* A multiplier comes doubled, which wraps it to 2^32 less, so the sum is added back. A shift comes
 * as the count to the right less one, since the last bit goes after the rounding. */
INLINE int32_t compact_rescale(compact_manner how, const integer_result *result, int32_t sum,
                               int32_t multiplier, int32_t shift) {
    const int32_t addend = how.ties == TIES_AWAY ? scalar_add_i32(sum, sum >> 31) : sum;
    const int32_t halves =
        compact_high_product(sum, multiplier, addend, how.ties != TIES_UP) >> shift;
    const int32_t lower = result->type == INTEGER_UINT8 ? 128 : 0;
    if (how.ties == TIES_EITHER)
        return compact_saturate_byte((halves - 255) >> 1);
    if (!how.bounded)
        return compact_saturate_byte((halves + (2 * (result->zero - lower) + 1)) >> 1) + lower;
    int32_t value =
        scalar_clamp_i32((halves + (2 * result->zero + 1)) >> 1, result->low, result->high);
    COMPACT_SETTLE(value);
    return value;
}

INLINE void compact_fixed_four(compact_manner how, const integer_result *result, const void *scales,
                               int pixels, int count, int32_t *const *sums, int8_t *const *y) {
    const integer_type type = how.size == 1   ? INTEGER_INT8
                              : how.size == 2 ? INTEGER_INT16
                                              : INTEGER_INT32;
    UNROLL
    for (int i = 0; i < 4; i++) {
        if (i == count)
            break;
        const int32_t multiplier = ((const int32_t *)scales)[i],
                      shift = ((const int32_t *)scales)[4 + i];
        const int32_t first = sums[0][i], second = sums[pixels - 1][i];
        integer_store(type, y[0], i, compact_rescale(how, result, first, multiplier, shift));
        if (pixels == 2)
            integer_store(type, y[1], i, compact_rescale(how, result, second, multiplier, shift));
    }
}

/* Adding 1.5 * 2^23 leaves the nearest integer in the low bits, and the larger floats above. */
INLINE void compact_float_four(compact_manner how, const integer_result *result, const void *scales,
                               int pixels, int count, int32_t *const *sums, int8_t *const *y) {
    const int32_t moved = INT32_C(0x4b400000) - result->zero;
    (void)how;
    for (int i = 0; i < count; i++) {
        UNROLL
        for (int pixel = 0; pixel < pixels; pixel++) {
            const volatile float scaled = (float)sums[pixel][i] * ((const float *)scales)[i];
            const int32_t bits = (int32_t)vf32_to_bits(scaled + 12582912.0f);
            const int32_t value = scalar_clamp_i32(bits, moved + result->low, moved + result->high);
            integer_store(INTEGER_INT8, y[pixel], i, value - moved);
        }
    }
}
#endif

/* Whole fours of channels, of one or two pixels. */
INLINE void compact_finish_rows(compact_finisher *four, compact_manner how,
                                const integer_result *result, const compact_block *block,
                                const int8_t *scales, int step, int pixels, int channels,
                                int32_t *first, int8_t *to) {
    int32_t *sums[2] = {first, first + (pixels - 1) * block->width}, *const end = first + channels;
    int8_t *y[2] = {to, to + (pixels - 1) * block->y_stride};
    do {
        four(how, result, scales, pixels, 4, sums, y);
        scales += step;
        UNROLL
        for (int pixel = 0; pixel < pixels; pixel++) {
            sums[pixel] += 4, y[pixel] += 4 * how.size;
            COMPACT_SETTLE(sums[pixel]);
            COMPACT_SETTLE(y[pixel]);
        }
    } while (sums[0] < end);
}

INLINE void compact_finish_block(compact_finisher *four, compact_manner how,
                                 const compact_results *p, const compact_block *block) {
    const integer_result result = p->result;
    const int whole = block->channels & ~3, step = p->scale_step;
    int32_t *sums = block->sums;
    int8_t *y = block->y;
    int left = whole > 0 ? block->pixels : 0;
    for (; COMPACT_PAIRS && left >= 2;
         left -= 2, sums += 2 * block->width, y += 2 * block->y_stride)
        compact_finish_rows(four, how, &result, block, block->scales, step, 2, whole, sums, y);
    for (; left > 0; left--, sums += block->width, y += block->y_stride)
        compact_finish_rows(four, how, &result, block, block->scales, step, 1, whole, sums, y);
    if (whole == block->channels)
        return;
    sums = block->sums + whole, y = block->y + whole * p->size;
    for (left = block->pixels; left > 0; left--, sums += block->width, y += block->y_stride)
        four(how, &result, block->scales + (whole >> 2) * step, 1, block->channels & 3, &sums, &y);
}

COMPACT_APART void compact_finish_rectified(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_EITHER, 1, 0};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_double(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_AWAY, 1, 0};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_bounded(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_AWAY, 1, 1};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_words(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_AWAY, 2, 1};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_longs(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_AWAY, 4, 1};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_single(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_UP, 2, 1};
    compact_finish_block(compact_fixed_four, how, p, block);
}

COMPACT_APART void compact_finish_float(const compact_results *p, const compact_block *block) {
    const compact_manner how = {TIES_EITHER, 1, 1};
    compact_finish_block(compact_float_four, how, p, block);
}

INLINE void compact_finish_any(const compact_results *p, const compact_block *given,
                               integer_rounding rounding, integer_scale *scale) {
    const integer_result result = p->result;
    const compact_block block = *given;
    for (int pixel = 0; pixel < block.pixels; pixel++) {
        const int32_t *const sums = block.sums + pixel * block.width;
        int8_t *const y = block.y + pixel * block.y_stride;
        for (int channel = 0; channel < block.channels; channel++) {
            const void *const four = block.scales + (channel >> 2) * p->scale_step;
            const integer_channels channels = {NULL, four, (const int32_t *)four + 4};
            const int64_t scaled = scale(rounding, sums[channel], &channels, channel & 3);
            integer_store(result.type, y, channel, integer_clamp(&result, scaled));
        }
    }
}

COMPACT_APART void compact_finish_any_double(const compact_results *p, const compact_block *block) {
    compact_finish_any(p, block, ROUNDING_DOUBLE, integer_scale_fixed);
}

COMPACT_APART void compact_finish_any_single(const compact_results *p, const compact_block *block) {
    compact_finish_any(p, block, ROUNDING_SINGLE, integer_scale_fixed);
}

COMPACT_APART void compact_finish_any_float(const compact_results *p, const compact_block *block) {
    compact_finish_any(p, block, ROUNDING_FLOAT, integer_scale_float);
}

COMPACT_APART void compact_finish_sums(const compact_results *p, const compact_block *given) {
    const compact_block block = *given;
    for (int pixel = 0; pixel < block.pixels; pixel++) {
        const int32_t *const sums = block.sums + pixel * block.width;
        void *const y = block.y + pixel * block.y_stride;
        if (p->result.type == INTEGER_INT32)
            for (int channel = 0; channel < block.channels; channel++)
                ((int32_t *)y)[channel] = sums[channel];
        else
            for (int channel = 0; channel < block.channels; channel++)
                ((int64_t *)y)[channel] = sums[channel];
    }
}

INLINE void compact_finish(const compact_results *p, const compact_block *block) {
    switch (p->finishing) {
    case COMPACT_RECTIFIED:
        compact_finish_rectified(p, block);
        break;
    case COMPACT_DOUBLE:
        compact_finish_double(p, block);
        break;
    case COMPACT_BOUNDED:
        compact_finish_bounded(p, block);
        break;
    case COMPACT_WORDS:
        compact_finish_words(p, block);
        break;
    case COMPACT_LONGS:
        compact_finish_longs(p, block);
        break;
    case COMPACT_SINGLE:
        compact_finish_single(p, block);
        break;
    case COMPACT_FLOAT:
        compact_finish_float(p, block);
        break;
    case COMPACT_ANY_DOUBLE:
        compact_finish_any_double(p, block);
        break;
    case COMPACT_ANY_SINGLE:
        compact_finish_any_single(p, block);
        break;
    case COMPACT_ANY_FLOAT:
        compact_finish_any_float(p, block);
        break;
    default:
        compact_finish_sums(p, block);
    }
}

#endif
#endif
