/* Integer convolution and matrix multiplication in vectors. A part is a band of output rows of one
 * image. It first stages the input rows that it needs in its workspace, padded and in the form that
 * the multiplier takes, so that the tiles meet no border and convert nothing. */
#ifndef INGOT_INTEGER_TILED_H
#define INGOT_INTEGER_TILED_H

#include "integer_tile.h"
#include "integer_tile_finish.h"

#ifdef VI32_LANES

/* Words are the input less its zero point. Bytes keep theirs, which the bias makes up for. */
typedef enum {
    FORM_WORDS,
    FORM_WORDS_BY_BYTES,
    FORM_DEPTHWISE,
    FORM_BYTES,
    FORM_MATRICES
} integer_form;

/* A tile may read this many bytes past the staged rows, and filling may write a vector more. */
enum { INTEGER_STAGE_SLACK = 64 };

/* Distances in the input count elements, and so do `before` and `after`, the padding of a row. */
typedef struct {
    integer_type type;
    int32_t zero;
    int flip; /* what to exclusive-or a byte with */
    int row, before, after;
} integer_staging;

/* Steps through the staged input and through the weights count bytes. */
typedef struct {
    int band, bands;
    integer_axis rows;
    integer_staging input;
    int columns, column_step, row_step;
    int groups, group_outputs, group_step;
    int runs, run;
    int tile_rows, tile_vectors;
    int block_weights, image_weights;
    int output_stride;
    integer_finishing finishing;
    integer_result result;
} integer_tiled_parameters;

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

/* Stages what `count` output rows need, from `first` on. */
INLINE void integer_stage(const integer_tiled_parameters *p, int element, const void *x, int image,
                          int first, int count, int8_t *to) {
    const integer_staging *input = &p->input;
    const int top = first * p->rows.stride - p->rows.pad;
    const int rows = (count - 1) * p->rows.stride + (p->rows.kernel - 1) * p->rows.dilation + 1;
    const int above = integer_limit(-top, 0, rows);
    const int real = integer_limit(p->rows.input - top - above, 0, rows - above);
    const int padding = element == 1 ? input->zero ^ input->flip : 0;
    const ptrdiff_t row = input->row, staged = (input->before + row + input->after) * element;
    ptrdiff_t from = ((ptrdiff_t)image * p->rows.input + top + above) * row;
    to = integer_stage_fill(to, above * staged, padding);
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

INLINE void integer_tile_sums(const integer_tile *tile, integer_form form, int rows, int vectors,
                              int32_t *sums) {
    if (form == FORM_DEPTHWISE)
        integer_tile_depthwise(tile, rows, sums);
#ifdef BYTE_DEPTH
    else if (form == FORM_BYTES)
        integer_tile_bytes(tile, rows, vectors, sums);
#endif
#ifdef MATRIX_DEPTH
    else if (form == FORM_MATRICES)
        integer_tile_matrices(tile, rows, vectors, sums);
#endif
    else
        integer_tile_words(tile, rows, vectors, form == FORM_WORDS ? 2 : 1, sums);
}

/* One block of channels for every pixel of a band. Tiles run on from one row into the next, and
 * the last one repeats the last pixel. */
INLINE void integer_tiled_block(const integer_tiled_parameters *p, integer_form form, int rows,
                                int vectors, integer_tile *tile, const integer_block *block,
                                const int8_t *staged, int pixels, void *y, ptrdiff_t output) {
    const ptrdiff_t gap = p->row_step - (ptrdiff_t)p->columns * p->column_step;
    ptrdiff_t next = 0;
    int column = 0;
    for (int left = pixels; left > 0; left -= rows, output += rows * block->stride) {
        int32_t sums[INTEGER_TILE_VECTORS * VI32_LANES];
        UNROLL
        for (int r = 0; r < rows; r++) {
            tile->pixels[r] = r == 0 || r < left ? staged + next : tile->pixels[0];
            next += p->column_step;
            if (gap != 0 && ++column == p->columns) {
                next += gap;
                column = 0;
            }
        }
        integer_tile_sums(tile, form, rows, vectors, sums);
        integer_finish_tile(block, vectors, sums, left < rows ? left : rows, y, output);
    }
}

/* A Call's operands, but for the input. */
typedef struct {
    const int8_t *w;
    const int32_t *offsets;
    integer_channels channels;
    void *y;
    int8_t *staged;
    int image, first, count; /* the band */
} integer_band;

INLINE void integer_tiled_band(const integer_tiled_parameters *p, integer_form form, int rows,
                               int vectors, const integer_band *band) {
    const int width = vectors * VI32_LANES, tail = p->group_outputs % width;
    const ptrdiff_t pixel = ((ptrdiff_t)band->image * p->rows.output + band->first) * p->columns;
    integer_block block = {p->finishing, &p->result, band->channels, 0, 0, tail, p->output_stride};
    integer_tile tile = {{0}, band->offsets, p->runs, p->run, band->w};
    tile.weights += (ptrdiff_t)band->image * p->image_weights;
    for (ptrdiff_t group = 0; group < p->groups; group++)
        for (ptrdiff_t done = 0; done < p->group_outputs; done += width) {
            const ptrdiff_t input = form == FORM_DEPTHWISE ? 2 * done : group * p->group_step;
            block.overhangs = tail != 0 && done + width > p->group_outputs;
            integer_tiled_block(p, form, rows, vectors, &tile, &block, band->staged + input,
                                band->count * p->columns, band->y,
                                pixel * p->output_stride + group * p->group_outputs + done);
            block.channel += width;
            tile.weights += p->block_weights;
        }
}

#ifdef INGOT_BUILT_IN
/* No parameter is constant in the copy that the JIT calls, so it holds each tile of forms.lua. */
INLINE void integer_tiled_any(const integer_tiled_parameters *p, integer_form form,
                              const integer_band *band) {
    if (form == FORM_DEPTHWISE)
        integer_tiled_band(p, form, 4, 2, band);
    else if (form != FORM_MATRICES && p->tile_rows == 1 && p->tile_vectors == 1)
        integer_tiled_band(p, form, 1, 1, band);
    else if (form == FORM_WORDS_BY_BYTES || (form != FORM_MATRICES && p->tile_rows == 1))
        integer_tiled_band(p, form, 1, 4, band);
#ifdef INTEGER_ROWS_BY_4
    else if (p->tile_vectors == 4)
        integer_tiled_band(p, form, INTEGER_ROWS_BY_4, 4, band);
#endif
    else if (p->tile_vectors == 2)
        integer_tiled_band(p, form, INTEGER_ROWS_BY_2, 2, band);
    else
        integer_tiled_band(p, form, INTEGER_TILE_ROWS, 1, band);
}
#else
#define integer_tiled_any(p, form, band)                                                           \
    integer_tiled_band(p, form, p->tile_rows, p->tile_vectors, band)
#endif

INLINE void integer_tiled_part(const integer_tiled_parameters *p, integer_form form, const void *x,
                               integer_band *band, int part) {
    band->image = part / p->bands;
    band->first = p->bands == 1 ? 0 : part % p->bands * p->band;
    band->count = integer_limit(p->rows.output - band->first, 0, p->band);
    integer_stage(p, form >= FORM_BYTES ? 1 : 2, x, band->image, band->first, band->count,
                  band->staged);
    integer_tiled_any(p, form, band);
}

KERNEL void integer_words(const integer_tiled_parameters *p, const void *x, const void *w,
                          const int32_t *offsets, const void *bias, const void *multiplier,
                          const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = {
        (const int8_t *)w, offsets, {bias, multiplier, shift}, y, (int8_t *)workspace, 0, 0, 0};
    integer_tiled_part(p, FORM_WORDS, x, &band, part);
}

KERNEL void integer_words_by_bytes(const integer_tiled_parameters *p, const void *x, const void *w,
                                   const int32_t *offsets, const void *bias, const void *multiplier,
                                   const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = {
        (const int8_t *)w, offsets, {bias, multiplier, shift}, y, (int8_t *)workspace, 0, 0, 0};
    integer_tiled_part(p, FORM_WORDS_BY_BYTES, x, &band, part);
}

KERNEL void integer_depthwise(const integer_tiled_parameters *p, const void *x, const void *w,
                              const int32_t *offsets, const void *bias, const void *multiplier,
                              const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = {
        (const int8_t *)w, offsets, {bias, multiplier, shift}, y, (int8_t *)workspace, 0, 0, 0};
    integer_tiled_part(p, FORM_DEPTHWISE, x, &band, part);
}

#ifdef BYTE_DEPTH
KERNEL void integer_bytes(const integer_tiled_parameters *p, const void *x, const void *w,
                          const int32_t *offsets, const void *bias, const void *multiplier,
                          const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = {
        (const int8_t *)w, offsets, {bias, multiplier, shift}, y, (int8_t *)workspace, 0, 0, 0};
    integer_tiled_part(p, FORM_BYTES, x, &band, part);
}
#endif

#ifdef MATRIX_DEPTH
KERNEL void integer_matrices(const integer_tiled_parameters *p, const void *x, const void *w,
                             const int32_t *offsets, const void *bias, const void *multiplier,
                             const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = {
        (const int8_t *)w, offsets, {bias, multiplier, shift}, y, (int8_t *)workspace, 0, 0, 0};
    integer_tiled_part(p, FORM_MATRICES, x, &band, part);
}
#endif

#endif
#endif
