/* The products of the compact kernels: tiles of one or two staged pixels by four filters, which
 * start from sums in memory and end there. */
#ifndef INGOT_INTEGER_COMPACT_TILES_H
#define INGOT_INTEGER_COMPACT_TILES_H

#include "compact_finish.h"

#ifdef COMPACT_STEP

/* The bytes of a staged element. Words have lost their zero point, and bytes keep it. */
#ifdef COMPACT_KEEPS_BYTES
#define compact_element(size) (size)
#else
#define compact_element(size) ((void)(size), 2)
#endif

/* `depth` staged elements of each pixel of a block, and the weights for them. The sums start from
 * `initial`, whose rows are `initial_width` apart. Tiles take the first `tiled` channels. */
typedef struct {
    compact_block block;
    const int8_t *staged, *weights;
    const int32_t *initial;
    int depth, initial_width, tiled;
    ptrdiff_t block_weights;
} compact_product;

/* What the loops around a tile need. It is volatile, so that it takes none of the registers. The
 * gaps lead from the end of a row's tile to the next row's, and the leaps to the next pixels. */
typedef volatile struct {
    const int8_t *x, *odd_end, *end, *weights;
    const int32_t *initial;
    int32_t *to, *row_end;
    ptrdiff_t pixel, odd, skip, initial_gap, gap, initial_leap, leap;
    int channels, left;
} compact_tiling;

/* Short steps go four at a time, after the odd ones. */
#define compact_is_short(pixels) ((pixels)*COMPACT_STEP <= 16)

INLINE void compact_steps(int pixels, int element, compact_tiling *at, const int8_t **w,
                          int32_t *sums) {
    const int8_t *const first = at->x, *const odd_end = at->odd_end;
    const int8_t *x[2] = {first, !compact_is_short(pixels)          ? odd_end
                                 : pixels == 2 && COMPACT_UNIT == 1 ? at->end
                                                                    : first};
    if (!compact_is_short(pixels)) {
        do
            compact_step(pixels, element, x, w, sums);
        while (x[0] != odd_end);
        return;
    }
    if (first != odd_end) {
        do
            compact_step(pixels, element, x, w, sums);
        while (x[0] != at->odd_end);
        if (x[0] == at->end)
            return;
    }
#ifdef HAVE_PLAIN_STEPS
    if (COMPACT_IS_VECTORISED) {
        compact_many_steps(pixels, x, w, (size_t)(at->end - x[0]) / 2, sums);
        return;
    }
#endif
    do {
        compact_step(pixels, element, x, w, sums);
        compact_step(pixels, element, x, w, sums);
        compact_step(pixels, element, x, w, sums);
        compact_step(pixels, element, x, w, sums);
    } while (x[0] != at->end);
}

/* The block's pixels from `first` on, as many at a time as `pixels`. */
INLINE void compact_tiles(int pixels, int element, const compact_product *product, int first) {
    const int depth = product->depth, width = product->block.width;
    const int channels = product->tiled;
    const int8_t *x = product->staged + first * depth * element;
    compact_tiling at;
    at.pixel = compact_place(depth, element), at.left = product->block.pixels - first - pixels;
    if (compact_is_short(pixels))
        at.odd = compact_place(depth & (3 * COMPACT_STEP), element);
    at.weights = product->weights, at.skip = product->block_weights - 4 * depth;
    at.initial = product->initial + first * product->initial_width;
    at.initial_gap = product->initial_width - 4, at.gap = width - 4;
    at.initial_leap = pixels * product->initial_width - channels,
    at.leap = pixels * width - channels;
    int32_t *to = at.to = product->block.sums + first * width;
    at.row_end = to + channels, at.channels = channels;
    for (;;) {
        const int8_t *w = at.weights;
        at.x = x, at.odd_end = x + (compact_is_short(pixels) ? at.odd : at.pixel);
        if (compact_is_short(pixels))
            at.end = x + at.pixel;
        do {
            int32_t sums[8];
            const int32_t *const next = compact_load_four(at.initial, sums);
            at.initial = next;
            if (pixels == 2)
                compact_load_four(next + at.initial_gap, sums + 4);
            compact_steps(pixels, element, &at, &w, sums);
            at.to = to = compact_store_four(at.to, sums);
            if (pixels == 2)
                compact_store_four(to + at.gap, sums + 4);
            w += at.skip;
        } while (to != at.row_end);
        if ((at.left -= pixels) < 0)
            return;
        at.to = to += at.leap, at.row_end = to + at.channels;
        at.initial += at.initial_leap;
        x = at.x + (COMPACT_UNIT > 1 ? 1 : pixels) * at.pixel;
    }
}

typedef void compact_tiler(const compact_product *product, int first);

COMPACT_APART void compact_ones_of_bytes(const compact_product *product, int first) {
    compact_tiles(1, compact_element(1), product, first);
}

COMPACT_APART void compact_twos_of_bytes(const compact_product *product, int first) {
    compact_tiles(2, compact_element(1), product, first);
}

COMPACT_APART void compact_ones_of_words(const compact_product *product, int first) {
    compact_tiles(1, 2, product, first);
}

COMPACT_APART void compact_twos_of_words(const compact_product *product, int first) {
    compact_tiles(2, 2, product, first);
}

INLINE void compact_multiply(const compact_product *product, compact_tiler *ones,
                             compact_tiler *twos) {
    const int paired = COMPACT_PAIRS ? product->block.pixels & ~1 : 0;
    if (paired > 0)
        twos(product, 0);
    if (paired < product->block.pixels)
        ones(product, paired);
}

INLINE void compact_multiply_bytes(const compact_product *product) {
    compact_multiply(product, compact_ones_of_bytes, compact_twos_of_bytes);
}

/* Where bytes are staged as words, one copy serves both. */
INLINE void compact_multiply_words(const compact_product *product) {
    if (compact_element(1) == 2)
        compact_multiply_bytes(product);
    else
        compact_multiply(product, compact_ones_of_words, compact_twos_of_words);
}

INLINE const int8_t *compact_staged_pixel(const compact_product *product, int element, int pixel) {
    return product->staged + (pixel & ~1) * product->depth * element +
           (pixel & 1) * compact_second(product->depth, element);
}

/* The channels that tiles leave, whose filters lie one after another. `done` is the depth before
 * this chunk. */
COMPACT_APART void compact_multiply_rest(const compact_product *product, int element, int done) {
    const ptrdiff_t filter = product->block_weights >> 2;
    for (int channel = product->tiled; channel < product->block.channels; channel++)
        for (int pixel = 0; pixel < product->block.pixels; pixel++) {
            const int8_t *const x = compact_staged_pixel(product, element, pixel);
            const int8_t *const w = product->weights - 3 * done + channel * filter;
            const int32_t initial = product->initial[pixel * product->initial_width + channel];
            product->block.sums[pixel * product->block.width + channel] =
                element == 1 ? compact_dot(1, x, w, product->depth, initial)
                             : compact_dot(2, x, w, product->depth, initial);
        }
}

/* Makes up for what was taken off every weight. */
COMPACT_APART void compact_add_surplus(const compact_product *product, int32_t surplus) {
    for (int pixel = 0; pixel < product->block.pixels; pixel++) {
        const int8_t *const x = compact_staged_pixel(product, compact_element(1), pixel);
        const int32_t share = scalar_mul_i32(surplus, compact_total(x, product->depth));
        int32_t *sums = product->block.sums + pixel * product->block.width;
        int32_t *const end = sums + product->block.channels;
        for (; sums + 4 <= end; sums += 4) {
            UNROLL
            for (int i = 0; i < 4; i++)
                sums[i] = scalar_add_i32(sums[i], share);
        }
        for (; sums != end; sums++)
            *sums = scalar_add_i32(*sums, share);
    }
}

#endif
#endif
