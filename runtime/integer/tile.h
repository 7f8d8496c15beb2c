/* The inner loops of integer convolution: a tile of `rows` output pixels by `vectors` vectors of
 * output channels, added to `sums` in registers. Nothing here saturates, so the sums are exact.
 *
 * Each pixel reads the same runs of staged input, at `offsets` from its own address. The weights
 * come in the order of use, with zeros where a run or a tile overhangs. A pixel's input is
 * loaded during the products of the one before, for cores that run in order. */
#ifndef INGOT_INTEGER_TILE_H
#define INGOT_INTEGER_TILE_H

#include "common.h"

#ifdef WORD_DEPTH

enum { INTEGER_TILE_ROWS = 8, INTEGER_TILE_VECTORS = 24 };

/* Where windows overlap, gcc would carry inputs from step to step in scalar registers. */
#if defined(__GNUC__) && !defined(__clang__)
#define INTEGER_HIDE(index) __asm__("" : "+r"(index))
#else
#define INTEGER_HIDE(index) (void)(index)
#endif

typedef struct {
    const int8_t *pixels[INTEGER_TILE_ROWS];
    const int32_t *offsets; /* in bytes */
    int runs, run;
    const int8_t *weights;
    const int32_t *surpluses; /* for each pixel of the band, or NULL */
    uintptr_t ahead;          /* where to prefetch weights, */
    int prefetch;             /* and how many bytes further at each step, or 0 */
    int apart; /* for few tiles, the bytes between the streams in which they do so; else 0 */
} integer_tile;

INLINE void integer_tile_prefetch(integer_tile *tile, int vectors) {
    PREFETCH(tile->ahead += (uintptr_t)tile->prefetch);
    if (!tile->apart)
        return;
    UNROLL
    for (int v = 1; v < vectors; v++)
        PREFETCH(tile->ahead + (uintptr_t)(v * tile->apart));
}

/* 16-bit input, with weights of `weight_bytes` each. */
INLINE void integer_tile_words(integer_tile *tile, int rows, int vectors, int weight_bytes,
                               vi32 *sums) {
    const int8_t *w = tile->weights;
    for (int run = 0; run < tile->runs; run++) {
        const ptrdiff_t first = tile->offsets[run], end = first + 2 * (ptrdiff_t)tile->run;
        for (ptrdiff_t k = first; k < end; k += 2 * (ptrdiff_t)WORD_DEPTH) {
            INTEGER_HIDE(k);
            if (rows == 1 && tile->prefetch)
                integer_tile_prefetch(tile, vectors);
            word_weights weights[4];
            UNROLL
            for (int v = 0; v < vectors;
                 v++, w += (ptrdiff_t)weight_bytes * WORD_DEPTH * VI32_LANES)
                weights[v] = weight_bytes == 2 ? word_weights_load(w) : word_weights_load_i8(w);
            word_inputs next = word_inputs_load(tile->pixels[0] + k);
            UNROLL
            for (int r = 0; r < rows; r++) {
                const word_inputs x = next;
                UNROLL
                for (int v = 0; v < vectors; v++) {
                    if (v == vectors / 2 && r + 1 < rows)
                        next = word_inputs_load(tile->pixels[r + 1] + k);
                    sums[r * vectors + v] = vi32_dot_words(sums[r * vectors + v], x, weights[v]);
                }
            }
        }
    }
}

#ifdef HAVE_DOT_LANE
/* One to four steps of four bytes, taken as tile_lane_steps takes floats. */
INLINE void integer_lane_steps(const integer_tile *tile, int rows, int vectors, int steps,
                               ptrdiff_t k, const int8_t *w, vi32 *sums) {
    const ptrdiff_t turns = (ptrdiff_t)steps * vectors;
    vi8 x[INTEGER_TILE_ROWS], weights[4 * 4];
    if (rows > 1)
        weights[0] = vi8_load_in_order(w);
    UNROLL
    for (int r = 0; r < rows; r++)
        x[r] =
            steps > 2 ? vi8_load_in_order(tile->pixels[r] + k) : vi8_load_half(tile->pixels[r] + k);
    UNROLL
    for (ptrdiff_t turn = 0; turn < turns; turn++) {
        if (rows > 1 && turn + 1 < turns)
            weights[turn + 1] = vi8_load_in_order(w + (turn + 1) * VI8_LANES);
        UNROLL
        for (ptrdiff_t i = 0; i < 4; i++)
            if (rows == 1 && turn % 4 == 0 && turn + i < turns)
                weights[turn + i] = vi8_load_in_order(w + (turn + i) * VI8_LANES);
        UNROLL
        for (ptrdiff_t r = 0; r < rows; r++) {
            vi32 *sum = &sums[r * vectors + turn % vectors];
            *sum = vi32_dot_lane(*sum, weights[turn], x[r], (int)(turn / vectors));
        }
    }
}

/* 8-bit input and weights. A run is read to the next multiple of eight bytes. */
INLINE void integer_tile_bytes(const integer_tile *tile, int rows, int vectors, vi32 *sums) {
    const ptrdiff_t width = (ptrdiff_t)vectors * VI32_LANES, rest = tile->run % VI8_LANES;
    const int8_t *w = tile->weights;
    for (int run = 0; run < tile->runs; run++, w += rest * width) {
        const ptrdiff_t first = tile->offsets[run], end = first + tile->run - rest;
        for (ptrdiff_t k = first; k < end; k += VI8_LANES, w += VI8_LANES * width) {
            INTEGER_HIDE(k);
            integer_lane_steps(tile, rows, vectors, 4, k, w, sums);
        }
        UNROLL
        for (int steps = 1; steps < 4; steps++)
            if (rest == (ptrdiff_t)steps * BYTE_DEPTH)
                integer_lane_steps(tile, rows, vectors, steps, end, w, sums);
    }
}
#elif defined(BYTE_DEPTH)
/* 8-bit input and weights, four bytes to a product. No sum waits for its own last product. */
INLINE void integer_tile_bytes(integer_tile *tile, int rows, int vectors, vi32 *sums) {
    const int8_t *w = tile->weights;
    for (int run = 0; run < tile->runs; run++) {
        const ptrdiff_t first = tile->offsets[run], end = first + tile->run;
        for (ptrdiff_t k = first; k < end; k += BYTE_DEPTH) {
            INTEGER_HIDE(k);
            if (tile->prefetch)
                integer_tile_prefetch(tile, vectors);
            byte_weights weights[4];
            UNROLL
            for (int v = 0; v < vectors; v++, w += (ptrdiff_t)BYTE_DEPTH * VI32_LANES)
                weights[v] = byte_weights_load(w);
            byte_inputs x[INTEGER_TILE_ROWS];
            x[0] = byte_inputs_load(tile->pixels[0] + k);
            UNROLL
            for (int step = 0; step < BYTE_DEPTH / 4 * rows; step++) {
                const int r = step % rows;
                if (step + 1 < rows)
                    x[r + 1] = byte_inputs_load(tile->pixels[r + 1] + k);
                UNROLL
                for (int v = 0; v < vectors; v++)
                    sums[r * vectors + v] =
                        vi32_dot_bytes(sums[r * vectors + v], x[r], weights[v], step / rows);
            }
        }
    }
}
#endif

#ifdef SHORT_DEPTH
INLINE void integer_step_short(const integer_tile *tile, int rows, int vectors, ptrdiff_t k,
                               const int8_t *w, vi32 *sums) {
    UNROLL
    for (int r = 0; r < rows; r++) {
        const int8_t *pixel = tile->pixels[r] + k;
        const byte_inputs x[2] = {byte_inputs_load(pixel), byte_inputs_load(pixel + 4)};
        UNROLL
        for (ptrdiff_t v = 0; v < vectors; v++) {
            const byte_weights weights[2] = {byte_weights_load(w + 2 * v * VI8_LANES),
                                             byte_weights_load(w + (2 * v + 1) * VI8_LANES)};
            sums[r * vectors + v] = vi32_dot_short(sums[r * vectors + v], x, weights);
        }
    }
}

INLINE void integer_step_long(const integer_tile *tile, int rows, int vectors, ptrdiff_t k,
                              const int8_t *w, vi32 *sums) {
    for (ptrdiff_t half = 0; half < 2; half++, k += 4, w += VI8_LANES) {
        INTEGER_HIDE(k);
        UNROLL
        for (ptrdiff_t v = 0; v < vectors; v++) {
            const byte_weights weights = byte_weights_load(w + 2 * v * VI8_LANES);
            UNROLL
            for (int r = 0; r < rows; r++)
                sums[r * vectors + v] = vi32_dot_long(
                    sums[r * vectors + v], byte_inputs_load(tile->pixels[r] + k), weights);
        }
    }
}

/* Unsigned bytes times mostly small weights. After the weights comes a byte for each step, which
 * is zero if no input could take that step's sums out of 16 bits. */
INLINE void integer_tile_short_sums(integer_tile *tile, int rows, int vectors, vi32 *sums) {
    const ptrdiff_t width = (ptrdiff_t)vectors * VI32_LANES;
    const int8_t *w = tile->weights, *large = w + width * tile->runs * tile->run;
    for (int run = 0; run < tile->runs; run++) {
        const ptrdiff_t first = tile->offsets[run], end = first + tile->run;
        for (ptrdiff_t k = first; k < end; k += SHORT_DEPTH, w += SHORT_DEPTH * width) {
            INTEGER_HIDE(k);
            if (rows == 1 && tile->prefetch)
                integer_tile_prefetch(tile, vectors);
            if (*large++)
                integer_step_long(tile, rows, vectors, k, w, sums);
            else
                integer_step_short(tile, rows, vectors, k, w, sums);
        }
    }
}
#endif

INLINE void integer_add_surpluses(const int32_t *surpluses, int rows, int vectors, int count,
                                  vi32 *sums) {
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i] = vi32_add(sums[i], vi32_splat(surpluses[i / vectors < count ? i / vectors : 0]));
}

/* Two vectors of channels that do not mix, from 16-bit input and weights. A run is one tap, and
 * they are taken two at a time. The sums must start at zero, since they are put in order last. */
INLINE void integer_tile_depthwise(const integer_tile *tile, int rows, vi32 *sums) {
    const int8_t *w = tile->weights;
    for (int run = 0; run < tile->runs; run += 2, w += 2 * (ptrdiff_t)VI8_LANES) {
        const ptrdiff_t first = tile->offsets[run], second = tile->offsets[run + 1];
        const vi16 w0 = vi16_load(w), w1 = vi16_load(w + VI8_LANES);
        UNROLL
        for (ptrdiff_t r = 0; r < rows; r++)
            vi32_dot_taps(sums + 2 * r, vi16_load(tile->pixels[r] + first),
                          vi16_load(tile->pixels[r] + second), w0, w1);
    }
    UNROLL
    for (ptrdiff_t r = 0; r < rows; r++)
        vi32_order_taps(sums + 2 * r);
}

#ifdef MATRIX_DEPTH
/* As integer_tile_bytes, but an instruction multiplies two pixels by two channels. The sums
 * must start at zero, since they are put in order last. */
INLINE void integer_tile_matrices(const integer_tile *tile, int rows, int vectors, vi32 *sums) {
    const int8_t *w = tile->weights;
    for (int run = 0; run < tile->runs; run++) {
        const ptrdiff_t first = tile->offsets[run], end = first + tile->run;
        for (ptrdiff_t k = first; k < end; k += MATRIX_DEPTH) {
            INTEGER_HIDE(k);
            vi8 x[INTEGER_TILE_ROWS / 2];
            UNROLL
            for (int r = 0; r < rows; r += 2)
                x[r / 2] = matrix_inputs_load(tile->pixels[r] + k, tile->pixels[r + 1] + k);
            UNROLL
            for (int half = 0; half < 2 * vectors; half++, w += VI8_LANES) {
                const vi8 weights = vi8_load(w);
                UNROLL
                for (int r = 0; r < rows; r += 2) {
                    vi32 *sum = &sums[(r + half % 2) * vectors + half / 2];
                    *sum = vi32_dot_matrices(*sum, x[r / 2], weights);
                }
            }
        }
    }
    UNROLL
    for (int r = 0; r < rows; r += 2) {
        UNROLL
        for (int v = 0; v < vectors; v++)
            vi32_order_matrices(&sums[r * vectors + v], &sums[(r + 1) * vectors + v]);
    }
}
#endif

#endif
#endif
