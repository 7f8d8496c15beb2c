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

/* A kernel's working memory, on the stack. */
typedef union {
    int32_t sums[COMPACT_ROOM / 4];
    int16_t words[COMPACT_ROOM / 2];
} compact_room;

/* A model has the code of only those that it names. RECTIFIED and DOUBLE give bytes, and SINGLE
 * words, all for factors below a quarter. RECTIFIED is DOUBLE to int8 with a zero point of -128 and
 * no other bounds, so that negative ties may round either way. FLOAT gives bytes. The last two are
 * for any other type or factor. */
typedef enum {
    COMPACT_SUMS,
    COMPACT_RECTIFIED,
    COMPACT_DOUBLE,
    COMPACT_SINGLE,
    COMPACT_FLOAT,
    COMPACT_ANY_FIXED,
    COMPACT_ANY_FLOAT
} compact_finishing;

/* How RECTIFIED, DOUBLE and SINGLE round. Naming those here would keep their code in every model.
 */
typedef enum { TIES_EITHER, TIES_AWAY, TIES_UP } compact_ties;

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

#ifdef VI32_LANES
/* Up to four channels of every pixel. */
INLINE void compact_finish_four(compact_ties ties, const integer_result *result,
                                const compact_block *block, const void *scales, const int32_t *sums,
                                int count, int8_t *y) {
    const vi32 multiplier = vi32_load((const int32_t *)scales);
    const vi32 shift = vi32_load((const int32_t *)scales + 4);
    const vi32 low = vi32_splat(result->low), high = vi32_splat(result->high);
    const vi32 zero = vi32_splat(result->zero);
    int pixels = block->pixels;
    do {
        vi32 x = vi32_load(sums);
        x = ties == TIES_UP ? vi32_high_product(x, multiplier)
                            : vi32_rounded_high_product(x, multiplier);
        if (ties == TIES_AWAY)
            x = vi32_add(x, vi32_sign_mask(x));
        x = vi32_add(vi32_rounding_shift(x, shift), zero);
        vi32_store_narrow(y, vi32_min(vi32_max(x, low), high), ties == TIES_UP ? 2 : 1, count);
        sums += block->width, y += block->y_stride;
    } while (--pixels > 0);
}

INLINE void compact_float_four(const integer_result *result, const compact_block *block,
                               const void *scales, const int32_t *sums, int count, int8_t *y) {
    const vf32 multiplier = vf32_load((const float *)scales);
    const vi32 low = vi32_splat(result->low), high = vi32_splat(result->high);
    for (int pixel = 0; pixel < block->pixels;
         pixel++, sums += block->width, y += block->y_stride) {
        const vi32 x = vi32_scale_float(vi32_load(sums), multiplier);
        vi32_store_narrow(y, vi32_min(vi32_max(vi32_add(x, vi32_splat(result->zero)), low), high),
                          1, count);
    }
}
#else
/* A multiplier comes doubled, which wraps it to 2^32 less, so the sum is added back. A shift comes
 * as the count to the right less one, since the last bit goes after the rounding. */
INLINE int32_t compact_rescale(compact_ties ties, const integer_result *result, int32_t sum,
                               int32_t multiplier, int32_t shift) {
    const int32_t high =
        ties == TIES_UP
            ? (int32_t)((int64_t)sum * multiplier >> 32) + sum
            : compact_high_product(sum, multiplier,
                                   ties == TIES_AWAY ? scalar_add_i32(sum, sum >> 31) : sum);
    if (ties == TIES_EITHER)
        return compact_saturate_byte(((high >> shift) - 255) >> 1);
    return scalar_clamp_i32(((high >> shift) + (2 * result->zero + 1)) >> 1, result->low,
                            result->high);
}

INLINE void compact_finish_four(compact_ties ties, const integer_result *result,
                                const compact_block *block, const void *scales, const int32_t *sums,
                                int count, int8_t *y) {
    const int32_t *const factors = (const int32_t *)scales;
    const integer_type type = ties == TIES_UP ? INTEGER_INT16 : INTEGER_INT8;
    int pixels = block->pixels;
    do {
        UNROLL
        for (int i = 0; i < 4; i++)
            if (i < count)
                integer_store(type, y, i,
                              compact_rescale(ties, result, sums[i], factors[i], factors[4 + i]));
        sums += block->width, y += block->y_stride;
    } while (--pixels > 0);
}

/* Adding 1.5 * 2^23 leaves the nearest integer in the low bits. */
INLINE void compact_float_four(const integer_result *result, const compact_block *block,
                               const void *scales, const int32_t *sums, int count, int8_t *y) {
    const float low = (float)(result->low - result->zero);
    const float high = (float)(result->high - result->zero);
    for (int pixel = 0; pixel < block->pixels; pixel++, sums += block->width, y += block->y_stride)
        for (int i = 0; i < count; i++) {
            const float scaled = (float)sums[i] * ((const float *)scales)[i];
            const float rounded = (scaled < low    ? low
                                   : scaled > high ? high
                                                   : scaled) +
                                  12582912.0f;
            integer_store(INTEGER_INT8, y, i, vf32_to_bits(rounded) + (uint32_t)result->zero);
        }
}
#endif

INLINE void compact_finish_fixed(compact_ties ties, const compact_results *p,
                                 const compact_block *given) {
    const integer_result result = p->result;
    const compact_block block = *given;
    const int size = ties == TIES_UP ? 2 : 1, step = p->scale_step;
    const int32_t *sums = block.sums, *const end = sums + (block.channels & ~3);
    const int8_t *scales = block.scales;
    int8_t *y = block.y;
    for (; sums != end; sums += 4, scales += step, y += 4 * size)
        compact_finish_four(ties, &result, &block, scales, sums, 4, y);
    if (block.channels & 3)
        compact_finish_four(ties, &result, &block, scales, sums, block.channels & 3, y);
}

COMPACT_APART void compact_finish_rectified(const compact_results *p, const compact_block *block) {
    compact_finish_fixed(TIES_EITHER, p, block);
}

COMPACT_APART void compact_finish_double(const compact_results *p, const compact_block *block) {
    compact_finish_fixed(TIES_AWAY, p, block);
}

COMPACT_APART void compact_finish_single(const compact_results *p, const compact_block *block) {
    compact_finish_fixed(TIES_UP, p, block);
}

COMPACT_APART void compact_finish_float(const compact_results *p, const compact_block *given) {
    const integer_result result = p->result;
    const compact_block block = *given;
    const int8_t *scales = block.scales;
    for (int first = 0; first < block.channels; first += 4, scales += p->scale_step)
        compact_float_four(&result, &block, scales, block.sums + first,
                           block.channels - first < 4 ? block.channels - first : 4,
                           block.y + first);
}

COMPACT_APART void compact_finish_any(const compact_results *p, const compact_block *block,
                                      integer_scale *scale) {
    for (int channel = 0; channel < block->channels; channel++) {
        const int32_t *four =
            (const int32_t *)(const void *)(block->scales + channel / 4 * p->scale_step);
        const integer_channels channels = {NULL, four, four + 4};
        for (ptrdiff_t pixel = 0; pixel < block->pixels; pixel++) {
            const int32_t sum = block->sums[pixel * block->width + channel];
            const int64_t scaled = scale(p->result.rounding, sum, &channels, channel % 4);
            integer_store(p->result.type, block->y + pixel * block->y_stride, channel,
                          integer_clamp(&p->result, scaled));
        }
    }
}

COMPACT_APART void compact_finish_sums(const compact_results *p, const compact_block *block) {
    for (ptrdiff_t pixel = 0; pixel < block->pixels; pixel++)
        for (int channel = 0; channel < block->channels; channel++)
            integer_store(p->result.type, block->y + pixel * block->y_stride, channel,
                          block->sums[pixel * block->width + channel]);
}

INLINE void compact_finish(const compact_results *p, const compact_block *block) {
    switch (p->finishing) {
    case COMPACT_RECTIFIED:
        compact_finish_rectified(p, block);
        break;
    case COMPACT_DOUBLE:
        compact_finish_double(p, block);
        break;
    case COMPACT_SINGLE:
        compact_finish_single(p, block);
        break;
    case COMPACT_FLOAT:
        compact_finish_float(p, block);
        break;
    case COMPACT_ANY_FIXED:
        compact_finish_any(p, block, integer_scale_fixed);
        break;
    case COMPACT_ANY_FLOAT:
        compact_finish_any(p, block, integer_scale_float);
        break;
    default:
        compact_finish_sums(p, block);
    }
}

#endif
#endif
