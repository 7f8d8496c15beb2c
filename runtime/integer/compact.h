/* Integer convolution and matrix multiplication for microcontrollers, with no workspace. A pass
 * stages the windows of a few pixels on the stack, multiplies them by each block of four filters,
 * and finishes the sums. A window too long for that is taken a chunk at a time. Passes go in order,
 * so the output may trail the input in the same buffer. */
#ifndef INGOT_INTEGER_COMPACT_H
#define INGOT_INTEGER_COMPACT_H

#include "compact_tiles.h"

#ifdef COMPACT_STEP

/* A window has `depth` elements. A pass holds `chunk` of them for each of its `pixels`, beside the
 * sums of `width` channels, but reads a `ready` input, whose pixels have that many bytes, where it
 * is. `padded` is the bytes to clear where windows leave their last step unfilled. The pixels in
 * both `inner` ranges meet no padding, and their pieces are whole units.
 *
 * Weights are [groups blocks depth 4], each step in the order that the target takes, and each less
 * `surplus` to make it a byte. The bias and the scales give each group whole blocks. If the
 * weights are `ragged`, the filters after their last whole block come one by one instead. */
typedef struct {
    int batch, groups, group_inputs, group_outputs;
    window_axis rows, columns;
    compact_range inner_rows, inner_columns;
    int depth, chunk, pixels, width, ready, padded, ragged;
    int input_size, output_stride;
    compact_input_type input;
    int32_t input_zero, surplus;
    compact_results results;
} integer_compact_parameters;

/* Neighbouring elements of a window: how far they are from its start, their count, and their line.
 * A count of 0 ends a chunk. */
typedef struct {
    int32_t offset, count, row;
} compact_piece;

/* A pass's totals if it has any, its sums, and then its windows. */
typedef union {
    int64_t totals[COMPACT_ROOM / 8];
    int32_t sums[COMPACT_ROOM / 4];
    int16_t words[COMPACT_ROOM / 2];
} compact_room;

typedef struct {
    const int8_t *image;
    int row, column; /* in the output */
} compact_pixel;

typedef struct {
    compact_product product;
    compact_pixel next;
    const compact_piece *pieces;
    int8_t *room;
    int group; /* its first channel in the input */
} compact_pass;

/* Stages `count` elements from position `k` on, which need not start or end a unit. */
INLINE void compact_span(int size, int flip, int32_t zero, const int8_t *from, int k, int count,
                         int8_t *to) {
    const integer_type type = size == 2 ? INTEGER_INT16 : flip ? INTEGER_UINT8 : INTEGER_INT8;
    do {
        int8_t *const place = to + compact_place(k, compact_element(size));
        int done = k & (COMPACT_UNIT - 1) ? 0 : count & -COMPACT_UNIT;
        if (COMPACT_UNIT == 1 || done > 0) {
            compact_copy(size, flip, compact_offset(zero, flip), from, done, place);
        } else {
            const int16_t word = (int16_t)(integer_load(type, from, 0) - zero);
            memcpy(place, &word, sizeof word);
            done = 1;
        }
        from += done * size, k += done, count -= done;
    } while (count > 0);
}

/* Stages a chunk of a window that may overhang the image, and that starts `left` elements along
 * the line `top`. Returns the piece that ends the chunk. */
INLINE const compact_piece *compact_border(const integer_compact_parameters *p, int size, int flip,
                                           const compact_pass *pass, int top, int left,
                                           int8_t *to) {
    const int element = compact_element(size),
              line = p->columns.input * p->groups * p->group_inputs;
    const compact_piece *piece = pass->pieces;
    compact_fill(element, element == 1 ? p->input_zero ^ flip : 0, pass->product.depth, to);
    for (int k = 0; piece->count > 0; k += (int)piece++->count) {
        const int row = top + (int)piece->row,
                  start = left + (int)(piece->offset - piece->row * line);
        const int first = start < 0 ? 0 : start;
        const int end = line - start < piece->count ? line : start + (int)piece->count;
        if (row >= 0 && row < p->rows.input && first < end)
            compact_span(size, flip, p->input_zero, pass->next.image + (row * line + first) * size,
                         k + first - start, end - first, to);
    }
    return piece;
}

/* The same for one that does not. */
INLINE const compact_piece *compact_inner(int size, int flip, int32_t offset, const int8_t *window,
                                          const compact_piece *piece, int8_t *to) {
    int count = (int)piece->count;
    do {
        to = compact_copy(size, flip, offset, window + piece->offset * size, count, to);
        piece++;
        COMPACT_SETTLE(piece);
    } while ((count = (int)piece->count) != 0);
    return piece;
}

/* Stages a chunk of each pixel of a pass, and moves on to the next pixels and the next chunk. */
INLINE void compact_stage(const integer_compact_parameters *p, int size, int flip,
                          compact_pass *pass) {
    const int channels = p->groups * p->group_inputs, line = p->columns.input * channels;
    const int pair = 2 * pass->product.depth * compact_element(size);
    int apart = compact_second(pass->product.depth, compact_element(size));
    int rest = pass->product.block.pixels;
    compact_pixel *const at = &pass->next;
    const compact_piece *last;
    int8_t *to = pass->room;
    do {
        const int top = at->row * p->rows.stride - p->rows.pad, step = p->columns.stride * channels;
        const int left = at->column * step - p->columns.pad * channels + pass->group;
        int count = 1;
        if (compact_holds(&p->inner_rows, at->row) &&
            compact_holds(&p->inner_columns, at->column)) {
            const int32_t offset = compact_offset(p->input_zero, flip);
            const int8_t *window = at->image + (top * line + left) * size;
            int more = count = compact_least(rest, p->inner_columns.end - at->column);
            do {
                last = compact_inner(size, flip, offset, window, pass->pieces, to);
                window += step * size, to += apart, apart = pair - apart;
            } while (--more != 0);
        } else {
            last = compact_border(p, size, flip, pass, top, left, to);
            to += apart, apart = pair - apart;
        }
        rest -= count, at->column += count;
        if (at->column == p->columns.output)
            at->column = 0, at->row++;
        if (at->row == p->rows.output)
            at->row = 0, at->image += p->rows.input * line * size;
    } while (rest != 0);
    pass->pieces = last + 1;
}

COMPACT_APART void compact_stage_int8(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 1, 0, pass);
}

COMPACT_APART void compact_stage_uint8(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 1, 128, pass);
}

COMPACT_APART void compact_stage_int16(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 2, 0, pass);
}

INLINE void compact_stage_any(const integer_compact_parameters *p, compact_pass *pass) {
    switch (p->input) {
    case COMPACT_INT8:
        compact_stage_int8(p, pass);
        break;
    case COMPACT_UINT8:
        compact_stage_uint8(p, pass);
        break;
    case COMPACT_INT16:
        compact_stage_int16(p, pass);
        break;
    default:
        break;
    }
}

INLINE void compact_multiply_any(const integer_compact_parameters *p,
                                 const compact_product *product) {
    switch (p->input) {
    case COMPACT_INT16:
        compact_multiply_words(product);
        break;
    default:
        compact_multiply_bytes(product);
    }
}

/* Sums that may not fit in 32 bits are added to 64-bit totals after each chunk. */
INLINE void compact_carry(const compact_block *block, int is_first, int64_t *totals) {
    for (int i = 0; i < block->pixels * block->width; i += block->width)
        for (int channel = i; channel < i + block->channels; channel++)
            totals[channel] = (is_first ? 0 : totals[channel]) + block->sums[channel];
}

COMPACT_APART void compact_finish_totals(const compact_results *p, const compact_block *block,
                                         const int64_t *totals, const int64_t *bias) {
    for (int channel = 0; channel < block->channels; channel++) {
        const void *const four = block->scales + (channel >> 2) * p->scale_step;
        const integer_channels channels = {bias + (channel & ~3), four, (const int32_t *)four + 4};
        for (int pixel = 0; pixel < block->pixels; pixel++)
            integer_store(p->result.type, block->y + pixel * block->y_stride, channel,
                          integer_finish(&p->result, integer_scale_fixed, &channels, channel & 3,
                                         totals[pixel * block->width + channel]));
    }
}

/* The sums of one block of channels. A window that is all one chunk is staged just for the first.
 */
INLINE void compact_sums(const integer_compact_parameters *p, compact_pass *pass,
                         const compact_pixel *at, int is_first, int64_t *totals) {
    compact_product *const product = &pass->product;
    product->initial_width = 0;
    for (int rest = p->depth;;) {
        product->depth = compact_least(rest, p->chunk);
        if (p->ready) {
            product->staged = at->image;
            pass->next.image = at->image + product->block.pixels * p->ready;
        } else if (is_first || p->chunk < p->depth) {
            pass->next = *at;
            compact_stage_any(p, pass);
        }
        if (product->tiled > 0)
            compact_multiply_any(p, product);
        if (product->tiled < product->block.channels)
            compact_multiply_rest(product, compact_element(p->input_size), p->depth - rest);
        if (p->surplus != 0)
            compact_add_surplus(product, p->surplus);
        if (totals)
            compact_carry(&product->block, rest == p->depth, totals);
        if ((rest -= p->chunk) <= 0)
            return;
        product->weights += 4 * p->chunk;
        if (!totals)
            product->initial = product->block.sums, product->initial_width = p->width;
    }
}

/* With a `long_bias`, the other one is just zeros for one pass. */
INLINE void compact_passes(const integer_compact_parameters *p, const compact_operands *given,
                           const int64_t *long_bias) {
    compact_room room;
    compact_pixel at = {(const int8_t *)given->x, 0, 0};
    compact_pass pass;
    compact_block *const block = &pass.product.block;
    int8_t *y = (int8_t *)given->y;
    block->sums = room.sums + (long_bias ? 2 * p->pixels * p->width : 0), block->width = p->width;
    block->y_stride = p->output_stride * p->results.size;
    pass.product.staged = pass.room = (int8_t *)(block->sums + p->pixels * p->width);
    pass.product.block_weights = 4 * p->depth;
    pass.next = at;
    if (p->padded)
        compact_fill(1, 0, p->padded, pass.room);
    for (int left = p->batch * p->rows.output * p->columns.output; left > 0; left -= p->pixels) {
        int filter = 0; /* among the whole blocks of all groups */
        block->pixels = compact_least(left, p->pixels), block->y = y;
        pass.group = 0;
        for (int rest = p->group_outputs, groups = p->groups; groups != 0;) {
            block->channels = compact_least(rest, p->width);
            block->scales = (const int8_t *)given->scales + (filter >> 2) * p->results.scale_step;
            pass.product.tiled = (block->channels + (p->ragged ? 0 : 3)) & ~3;
            pass.product.weights = (const int8_t *)given->w + filter * p->depth;
            pass.product.initial = given->bias + (long_bias ? 0 : filter);
            pass.pieces = (const compact_piece *)(const void *)given->pieces;
            compact_sums(p, &pass, &at, rest == p->group_outputs, long_bias ? room.totals : NULL);
            if (long_bias)
                compact_finish_totals(&p->results, block, room.totals, long_bias + filter);
            else
                compact_finish(&p->results, block);
            block->y += block->channels * p->results.size;
            filter += (block->channels + 3) & ~3;
            if ((rest -= p->width) <= 0)
                rest = p->group_outputs, groups--, pass.group += p->group_inputs;
        }
        at = pass.next;
        y += block->pixels * block->y_stride;
    }
}

COMPACT_APART void compact_convolve(const integer_compact_parameters *p,
                                    const compact_operands *given) {
    compact_passes(p, given, NULL);
}

COMPACT_APART void compact_convolve_long(const integer_compact_parameters *p,
                                         const compact_operands *given, const int64_t *bias) {
    compact_passes(p, given, bias);
}

KERNEL void integer_compact(const integer_compact_parameters *p, const void *x, const void *w,
                            const int32_t *pieces, const int32_t *bias, const void *scales,
                            void *y) {
    const compact_operands operands = {x, w, pieces, bias, scales, y};
    compact_convolve(p, &operands);
}

KERNEL void integer_compact_long(const integer_compact_parameters *p, const void *x, const void *w,
                                 const int32_t *pieces, const int32_t *zeros, const int64_t *bias,
                                 const void *scales, void *y) {
    const compact_operands operands = {x, w, pieces, zeros, scales, y};
    compact_convolve_long(p, &operands, bias);
}

#endif
#endif
