/* What the vector kernels of integer convolution share. A part is a band of output rows of one
 * image. It first stages the input rows that it needs in its workspace, padded and in the form that
 * the multiplier takes, so that the loops meet no border and convert nothing. */
#ifndef INGOT_INTEGER_BAND_H
#define INGOT_INTEGER_BAND_H

#include "tile_finish.h"

#ifdef WORD_DEPTH

/* A tile may read this many bytes past the staged rows, and filling may write a vector more. */
enum { INTEGER_STAGE_SLACK = 64 };

/* Distances in the input count elements, and so do `before` and `after`, the padding of a row. */
typedef struct {
    integer_type type;
    int32_t zero;
    int flip;     /* what to exclusive-or a byte with */
    int in_place; /* it needs no change, and no tile reads past it */
    int row, before, after;
    int pixel, plane; /* in bytes, where even and odd pixels are parted */
} integer_staging;

/* Steps through the staged input and through the weights count bytes.
 *
 * Weights with a zero point become bytes by losing a common surplus. A block of one vector, before
 * the others, then multiplies each pixel's window by the surplus alone. What it gives goes to
 * `surpluses` in the workspace, to be added to every channel. */
typedef struct {
    int band, bands;
    window_axis rows;
    integer_staging input;
    int columns, column_step, row_step;
    int groups, group_outputs, group_step;
    int runs, run;
    int tile_rows, tile_vectors;
    int block_weights, image_weights, surpluses;
    /* A band of up to so many pixels takes them one at a time. For FORM_BYTES it only says that a
     * band's last tile may have half the height. */
    int few;
    int streams;  /* the weights are not expected in the cache */
    int amx_step; /* the bytes of a run that one product of AMX takes */
    int output_stride;
    integer_finishing finishing;
    integer_result result;
} integer_tiled_parameters;

/* A Call's operands, but for the input. */
typedef struct {
    const int8_t *w;
    const int32_t *offsets;
    integer_channels channels;
    void *y;
    int8_t *staged;
    int image, first, count; /* the band */
    const int8_t *input;     /* its first row */
} integer_band;

INLINE integer_band integer_band_of(const void *w, const int32_t *offsets, const void *bias,
                                    const void *multiplier, const int32_t *shift, void *y,
                                    void *workspace) {
    const integer_band band = {.w = (const int8_t *)w,
                               .offsets = offsets,
                               .channels = {bias, multiplier, shift},
                               .y = y,
                               .staged = (int8_t *)workspace};
    return band;
}

INLINE int8_t *integer_stage_fill(int8_t *to, ptrdiff_t bytes, int value) {
    for (ptrdiff_t i = 0; i < bytes; i += VI8_LANES)
        vi8_store(to + i, vi8_splat((int8_t)value));
    return to + bytes;
}

INLINE void integer_stage_vector(const integer_staging *p, int element, const void *x,
                                 ptrdiff_t index, int8_t *to) {
    const int8_t *bytes = (const int8_t *)x + index;
    if (element == 1) {
        vi8_store(to, vi8_xor(vi8_load(bytes), vi8_splat((int8_t)p->flip)));
    } else if (p->type == INTEGER_INT16) {
        vi16_store(to, vi16_load((const int16_t *)x + index));
    } else {
        const vi16 words = p->type == INTEGER_INT8 ? vi16_load_i8(bytes) : vi16_load_u8(bytes);
        vi16_store(to, vi16_sub(words, vi16_splat((int16_t)p->zero)));
    }
}

/* The last vector steps back, so that it reads nothing past the input. */
INLINE int8_t *integer_stage_copy(const integer_staging *p, int element, const void *x,
                                  ptrdiff_t first, ptrdiff_t count, int8_t *to) {
    const ptrdiff_t lanes = VI8_LANES / element, last = count - lanes;
    if (last >= 0) {
        for (ptrdiff_t i = 0; i < last; i += lanes)
            integer_stage_vector(p, element, x, first + i, to + i * element);
        integer_stage_vector(p, element, x, first + last, to + last * element);
        return to + count * element;
    }
    for (ptrdiff_t i = 0; i < count; i++, to += element) {
        const int32_t value = integer_load(p->type, x, first + i);
        const int16_t word = (int16_t)(value - p->zero);
        if (element == 1)
            *to = (int8_t)(value ^ p->flip);
        else
            memcpy(to, &word, sizeof word);
    }
    return to;
}

INLINE int integer_limit(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* The input rows that a band reads. */
INLINE int integer_band_span(const window_axis *rows, int count) {
    return (count - 1) * rows->stride + (rows->kernel - 1) * rows->dilation + 1;
}

/* Finds the band that is this part, and stages its input in elements of this size. */
INLINE void integer_stage(const integer_tiled_parameters *p, int element, const void *x,
                          integer_band *band, int part) {
    band->image = part / p->bands;
    band->first = p->bands == 1 ? 0 : part % p->bands * p->band;
    band->count = p->rows.output % p->band == 0
                      ? p->band
                      : integer_limit(p->rows.output - band->first, 0, p->band);
    const integer_staging *input = &p->input;
    const int top = band->first * p->rows.stride - p->rows.pad;
    const int rows = integer_band_span(&p->rows, band->count);
    const int above = integer_limit(-top, 0, rows);
    const int real = integer_limit(p->rows.input - top - above, 0, rows - above);
    const int padding = element == 1 ? input->zero ^ input->flip : 0;
    const ptrdiff_t row = input->row, staged = (input->before + row + input->after) * element;
    ptrdiff_t from = ((ptrdiff_t)band->image * p->rows.input + top + above) * row;
    band->input = input->in_place ? (const int8_t *)x + from : band->staged;
    if (input->in_place)
        return;
    int8_t *to = integer_stage_fill(band->staged, above * staged, padding);
    if (input->before + input->after == 0)
        to = integer_stage_copy(input, element, x, from, real * row, to);
    else
        for (int i = 0; i < real; i++, from += row) {
            to = integer_stage_fill(to, (ptrdiff_t)input->before * element, padding);
            to = integer_stage_copy(input, element, x, from, row, to);
            to = integer_stage_fill(to, (ptrdiff_t)input->after * element, padding);
        }
    integer_stage_fill(to, (rows - above - real) * staged + INTEGER_STAGE_SLACK, padding);
}

#endif
#endif
