/* Integer convolution and matrix multiplication for microcontrollers, with no workspace. A pass
 * gathers the windows of a few pixels on the stack, multiplies them by each block of four filters,
 * and finishes the sums. A window too long for that is taken a chunk at a time. Passes go in order,
 * so the output may trail the input in the same buffer. */
#ifndef INGOT_INTEGER_COMPACT_H
#define INGOT_INTEGER_COMPACT_H

#include "compact_finish.h"

#ifdef COMPACT_STEP

/* A window has `depth` elements, of which a pass holds `chunk` for each of its `pixels`, beside the
 * sums of `width` channels. Its pieces lie within `reach` elements along a line of the input, and
 * are `aligned` if each is whole units, and if they leave a last step unfilled, `padded` is the
 * bytes to clear for it. Every weight has had `surplus` taken off to make it a byte.
 *
 * Weights are [groups blocks depth 4], each step of the depth in the order that the target takes.
 * The bias and the scales give each group whole blocks. */
typedef struct {
    int batch, groups, group_inputs, group_outputs;
    window_axis rows, columns;
    int depth, chunk, pixels, width, reach, aligned, padded;
    int output_stride;
    compact_input_type input;
    int32_t input_zero, surplus;
    compact_results results;
} integer_compact_parameters;

/* Neighbouring elements of a window: their line, where they start along it, and their count. A
 * count of 0 ends a chunk. */
typedef struct {
    int32_t row, column, count;
} compact_piece;

/* Where a pixel's window starts: its image, its line, and its element along that. */
typedef struct {
    const int8_t *image;
    int top, left;
    int row, column; /* of the pixel */
} compact_cursor;

typedef struct {
    compact_block block;
    compact_cursor next;
    const compact_piece *pieces;
    const int8_t *weights;
    const int32_t *initial; /* sums, in rows that are `initial_width` apart */
    int8_t *staged;
    int depth, initial_width;
    ptrdiff_t block_weights;
    ptrdiff_t group; /* its first channel in the input */
} compact_pass;

/* The bytes of a staged element. Words have lost their zero point, and bytes keep it. */
#ifdef COMPACT_KEEPS_BYTES
#define compact_element(size) (size)
#else
#define compact_element(size) ((void)(size), 2)
#endif

INLINE void compact_put(int size, int flip, int32_t zero, const int8_t *from, int8_t *to) {
    const int32_t value = integer_load(size == 2 ? INTEGER_INT16
                                       : flip    ? INTEGER_UINT8
                                                 : INTEGER_INT8,
                                       from, 0);
    const int16_t word = (int16_t)(value - zero);
    memcpy(to, &word, sizeof word);
}

/* Stages `count` elements from position `k` on, which need not start or end a unit. */
INLINE void compact_span(int size, int flip, int32_t zero, const int8_t *from, int k, int count,
                         int8_t *to) {
    const int element = compact_element(size);
    while (count > 0) {
        int done = k % COMPACT_UNIT == 0 ? count & -COMPACT_UNIT : 0;
        if (COMPACT_UNIT == 1 || done > 0)
            compact_copy(element, size, flip, zero, from, done, to + compact_place(k, element));
        else
            compact_put(size, flip, zero, from, to + compact_place(k, element)), done = 1;
        from += done * size, k += done, count -= done;
    }
}

/* Stages a chunk of a window that may overhang the image. Returns the piece that ends it. */
INLINE const compact_piece *compact_border(const integer_compact_parameters *p, int size, int flip,
                                           const compact_pass *pass, int8_t *to) {
    const int element = compact_element(size),
              line = p->columns.input * p->groups * p->group_inputs;
    const compact_piece *piece = pass->pieces;
    compact_fill(element, element == 1 ? p->input_zero ^ flip : 0, pass->depth, to);
    for (int k = 0; piece->count > 0; k += (int)piece++->count) {
        const int row = pass->next.top + (int)piece->row;
        const int start = pass->next.left + (int)(pass->group + piece->column);
        const int first = start < 0 ? 0 : start;
        const int end = line - start < piece->count ? line : start + (int)piece->count;
        if (row >= 0 && row < p->rows.input && first < end)
            compact_span(size, flip, p->input_zero,
                         pass->next.image + ((ptrdiff_t)row * line + first) * size,
                         k + first - start, end - first, to);
    }
    return piece;
}

typedef const compact_piece *compact_stager(const integer_compact_parameters *p,
                                            const compact_pass *pass, int8_t *to);

/* Stages a chunk of each pixel of a pass, and moves on to the next pixels and the next chunk. */
INLINE void compact_stage(const integer_compact_parameters *p, int size, int flip,
                          compact_stager *border, compact_pass *pass) {
    const int element = compact_element(size), channels = p->groups * p->group_inputs;
    const int line = p->columns.input * channels, last_left = p->aligned ? line - p->reach : -1;
    const int last_top = p->rows.input - 1 - (p->rows.kernel - 1) * p->rows.dilation;
    const int second = compact_second(pass->depth, element), step = p->columns.stride * channels;
    compact_cursor *const at = &pass->next;
    const compact_piece *piece = pass->pieces;
    int8_t *pixel = pass->staged;
    for (int left = pass->block.pixels, apart = second; left > 0; left--) {
        if ((at->top | at->left | (last_top - at->top) | (last_left - at->left)) < 0) {
            piece = border(p, pass, pixel);
        } else {
            const int8_t *const window =
                at->image + ((ptrdiff_t)at->top * line + at->left + pass->group) * size;
            int8_t *to = pixel;
            piece = pass->pieces;
            do {
                const int count = (int)piece->count;
                compact_copy(element, size, flip, p->input_zero,
                             window + (piece->row * line + piece->column) * size, count, to);
                to += compact_place(count & -COMPACT_UNIT, element);
            } while ((++piece)->count > 0);
        }
        pixel += apart;
        apart = 2 * pass->depth * element - apart;
        at->left += step;
        if (++at->column < p->columns.output)
            continue;
        at->column = 0, at->left = -p->columns.pad * channels;
        at->top += p->rows.stride;
        if (++at->row < p->rows.output)
            continue;
        at->row = 0, at->top = -p->rows.pad;
        at->image += (ptrdiff_t)p->rows.input * line * size;
    }
    pass->pieces = piece + 1;
}

COMPACT_APART const compact_piece *compact_border_int8(const integer_compact_parameters *p,
                                                       const compact_pass *pass, int8_t *to) {
    return compact_border(p, 1, 0, pass, to);
}

COMPACT_APART void compact_stage_int8(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 1, 0, compact_border_int8, pass);
}

COMPACT_APART const compact_piece *compact_border_uint8(const integer_compact_parameters *p,
                                                        const compact_pass *pass, int8_t *to) {
    return compact_border(p, 1, 128, pass, to);
}

COMPACT_APART void compact_stage_uint8(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 1, 128, compact_border_uint8, pass);
}

COMPACT_APART const compact_piece *compact_border_int16(const integer_compact_parameters *p,
                                                        const compact_pass *pass, int8_t *to) {
    return compact_border(p, 2, 0, pass, to);
}

COMPACT_APART void compact_stage_int16(const integer_compact_parameters *p, compact_pass *pass) {
    compact_stage(p, 2, 0, compact_border_int16, pass);
}

/* One or two pixels by every block of filters. The pass is volatile so that it takes no register
 * from the tile. */
INLINE void compact_tiles(int pixels, int element, const volatile compact_pass *pass, int pixel) {
    const int8_t *volatile const x = pass->staged + pixel * pass->depth * element;
    const int8_t *volatile w = pass->weights;
    const int32_t *volatile initial = pass->initial + pixel * pass->initial_width;
    int32_t *volatile to = pass->block.sums + pixel * pass->block.width;
    int32_t *volatile const end = to + pass->block.channels;
    int32_t *first;
    do {
        const int32_t *const from = initial, *const other = from + pass->initial_width;
        const int8_t *const weights = w;
        int32_t sums[8];
        initial = from + 4, w = weights + pass->block_weights;
        UNROLL
        for (int i = 0; i < 4 * pixels; i++)
            sums[i] = i < 4 ? from[i] : other[i - 4];
        compact_products(pixels, element, x, weights, pass->depth, sums);
        first = to;
        int32_t *const second = first + pass->block.width;
        UNROLL
        for (int i = 0; i < 4 * pixels; i++)
            *(i < 4 ? first + i : second + (i - 4)) = sums[i];
        to = first + 4;
    } while (first + 4 < end);
}

typedef void compact_tiler(const compact_pass *pass, int pixel);

COMPACT_APART void compact_one_of_bytes(const compact_pass *pass, int pixel) {
    compact_tiles(1, compact_element(1), pass, pixel);
}

COMPACT_APART void compact_two_of_bytes(const compact_pass *pass, int pixel) {
    compact_tiles(2, compact_element(1), pass, pixel);
}

COMPACT_APART void compact_one_of_words(const compact_pass *pass, int pixel) {
    compact_tiles(1, 2, pass, pixel);
}

COMPACT_APART void compact_two_of_words(const compact_pass *pass, int pixel) {
    compact_tiles(2, 2, pass, pixel);
}

/* Adds what the weights have lost. */
COMPACT_APART void compact_add_surplus(const compact_pass *pass, int32_t surplus, int element) {
    const int pair = 2 * pass->depth * element, second = compact_second(pass->depth, element);
    for (int pixel = 0; pixel < pass->block.pixels; pixel++) {
        const int8_t *const x = pass->staged + (pixel >> 1) * pair + (pixel & 1) * second;
        const int32_t share = scalar_mul_i32(surplus, compact_total(element, x, pass->depth));
        int32_t *sums = pass->block.sums + pixel * pass->block.width;
        for (int32_t *const end = sums + pass->block.channels; sums < end; sums += 4) {
            UNROLL
            for (int i = 0; i < 4; i++)
                sums[i] = scalar_add_i32(sums[i], share);
        }
    }
}

INLINE void compact_multiply(const compact_pass *pass, compact_tiler *one, compact_tiler *two) {
    int pixel = 0;
    for (; COMPACT_PAIRS && pixel + 1 < pass->block.pixels; pixel += 2)
        two(pass, pixel);
    for (; pixel < pass->block.pixels; pixel++)
        one(pass, pixel);
}

INLINE void compact_multiply_bytes(const compact_pass *pass) {
    compact_multiply(pass, compact_one_of_bytes, compact_two_of_bytes);
}

/* Where bytes are staged as words, there is one copy for both. */
INLINE void compact_multiply_words(const compact_pass *pass) {
    if (compact_element(1) == 2)
        compact_multiply_bytes(pass);
    else
        compact_multiply(pass, compact_one_of_words, compact_two_of_words);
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

INLINE void compact_multiply_any(const integer_compact_parameters *p, const compact_pass *pass) {
    switch (p->input) {
    case COMPACT_INT16:
        compact_multiply_words(pass);
        break;
    default:
        compact_multiply_bytes(pass);
    }
    if (p->surplus != 0)
        compact_add_surplus(pass, p->surplus, compact_element(1));
}

/* The sums of one block of channels. A window that is all one chunk is staged just for the first.
 */
INLINE void compact_sums(const integer_compact_parameters *p, compact_pass *pass,
                         const compact_cursor *at, const int32_t *pieces, int is_first) {
    pass->pieces = (const compact_piece *)(const void *)pieces;
    pass->initial_width = 0;
    for (int left = p->depth; left > 0; left -= p->chunk) {
        pass->depth = left < p->chunk ? left : p->chunk;
        if (is_first || p->chunk < p->depth) {
            pass->next = *at;
            compact_stage_any(p, pass);
        }
        compact_multiply_any(p, pass);
        pass->weights += 4 * pass->depth;
        pass->initial = pass->block.sums, pass->initial_width = pass->block.width;
    }
}

COMPACT_APART void compact_convolve(const integer_compact_parameters *p, const void *x,
                                    const void *w, const int32_t *pieces, const int32_t *bias,
                                    const void *scales, void *y) {
    compact_room room;
    compact_cursor at = {(const int8_t *)x, -p->rows.pad,
                         -p->columns.pad * p->groups * p->group_inputs, 0, 0};
    compact_pass pass;
    compact_block *const block = &pass.block;
    int8_t *output = (int8_t *)y;
    block->sums = room.sums, block->width = p->width;
    block->y_stride = (ptrdiff_t)p->output_stride * p->results.size;
    pass.staged = (int8_t *)(room.sums + p->pixels * p->width);
    pass.block_weights = 4 * (ptrdiff_t)p->depth;
    if (p->padded)
        compact_fill(1, 0, p->padded, pass.staged);
    for (int32_t left = (int32_t)p->batch * p->rows.output * p->columns.output; left > 0;
         left -= p->pixels) {
        ptrdiff_t filter = 0; /* among the whole blocks of all groups */
        block->pixels = left < p->pixels ? (int)left : p->pixels;
        block->y = output;
        for (int group = 0; group < p->groups; group++)
            for (int rest = p->group_outputs; rest > 0; rest -= p->width) {
                block->channels = rest < p->width ? rest : p->width;
                block->scales = (const int8_t *)scales + (filter >> 2) * p->results.scale_step;
                pass.group = (ptrdiff_t)group * p->group_inputs;
                pass.weights = (const int8_t *)w + filter * p->depth;
                pass.initial = bias + filter;
                compact_sums(p, &pass, &at, pieces, rest == p->group_outputs);
                compact_finish(&p->results, block);
                block->y += block->channels * p->results.size;
                filter += (block->channels + 3) & ~3;
            }
        at = pass.next;
        output += block->pixels * block->y_stride;
    }
}

KERNEL void integer_compact(const integer_compact_parameters *p, const void *x, const void *w,
                            const int32_t *pieces, const int32_t *bias, const void *scales,
                            void *y) {
    compact_convolve(p, x, w, pieces, bias, scales, y);
}

#endif
#endif
