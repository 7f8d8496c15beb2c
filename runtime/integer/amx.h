/* A block of channels by AMX, which reads the same band and weights as integer_tile_bytes.
 * A strip is up to 16 pixels that lie evenly spaced. Two strips times two vectors of channels fill
 * four of its registers, and two more hold each operand. */
#if !defined(INGOT_INTEGER_AMX_H) && defined(HAVE_AMX)
#define INGOT_INTEGER_AMX_H

#include "band.h"

enum { STRIP_MOST_PIXELS = 16, STRIP_LEAST_PIXELS = 4, STRIP_FINISHED_TOGETHER = 4 };

/* A band as `lines` of `length` evenly spaced pixels. A line's last strip steps back. */
typedef struct {
    int lines, length, height, strips;
} integer_strips;

INLINE integer_strips integer_strips_of(const integer_tiled_parameters *p, int rows) {
    const int is_even = p->row_step == p->columns * p->column_step;
    const int length = is_even ? rows * p->columns : p->columns;
    const int height = integer_limit(length, 1, STRIP_MOST_PIXELS);
    const integer_strips strips = {is_even ? 1 : rows, length, height, (length - 1) / height + 1};
    return strips;
}

INLINE int integer_strip_column(const integer_strips *strips, int index) {
    return integer_limit(index % strips->strips * strips->height, 0,
                         strips->length - strips->height);
}

/* Shapes the registers for this band, unless its strips would be too short to repay that. */
INLINE int integer_amx_begin(const integer_tiled_parameters *p, const integer_band *band) {
    const int height = integer_strips_of(p, band->count).height;
    if (height < STRIP_LEAST_PIXELS)
        return 0;
    amx_shape(height, p->amx_step);
    return 1;
}

/* Sums the tile's first one or two strips for one or two vectors, from `vector` on. */
INLINE void integer_amx_sum(const integer_tiled_parameters *p, integer_tile *tile, int tall,
                            int vectors, int vector, int32_t *sums) {
    const ptrdiff_t stride = (ptrdiff_t)vectors * VI8_LANES, spacing = p->column_step;
    const int8_t *w = tile->weights + (ptrdiff_t)vector * VI8_LANES;
    AMX_ZERO(0);
    AMX_ZERO(1);
    AMX_ZERO(2);
    AMX_ZERO(3);
    for (int run = 0; run < tile->runs; run++) {
        const ptrdiff_t first = tile->offsets[run], end = first + tile->run;
        for (ptrdiff_t k = first; k < end;
             k += p->amx_step, w += p->amx_step / BYTE_DEPTH * stride) {
            AMX_READ(4, tile->pixels[0] + k, spacing);
            AMX_READ(6, w, stride);
            AMX_DOT_BYTES(0, 4, 6);
            if (vectors > 1) {
                AMX_READ(7, w + VI8_LANES, stride);
                AMX_DOT_BYTES(1, 4, 7);
            }
            if (tall) {
                AMX_READ(5, tile->pixels[1] + k, spacing);
                AMX_DOT_BYTES(2, 5, 6);
            }
            if (tall && vectors > 1)
                AMX_DOT_BYTES(3, 5, 7);
            for (int line = 0; line < tile->prefetch; line++, tile->ahead += VI8_LANES)
                PREFETCH(tile->ahead);
        }
    }
    int32_t *upper = sums + (ptrdiff_t)vector * VI32_LANES;
    int32_t *lower = upper + (ptrdiff_t)STRIP_MOST_PIXELS * vectors * VI32_LANES;
    AMX_WRITE(0, upper, stride);
    if (vectors > 1)
        AMX_WRITE(1, upper + VI32_LANES, stride);
    if (tall)
        AMX_WRITE(2, lower, stride);
    if (tall && vectors > 1)
        AMX_WRITE(3, lower + VI32_LANES, stride);
}

/* Finishes the `count` pixels whose sums wait in memory. */
INLINE void integer_amx_finish(const integer_block *block, const integer_lanes *lanes, int vectors,
                               const int32_t *waiting, const int32_t *surpluses, int count, void *y,
                               ptrdiff_t output) {
    const int rows = STRIP_FINISHED_TOGETHER;
    for (int next = 0; next < count; next += rows) {
        const ptrdiff_t row = integer_limit(next, 0, count - rows);
        vi32 sums[INTEGER_TILE_VECTORS];
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            sums[i] = vi32_add(vi32_load(waiting + (row * vectors + i) * VI32_LANES),
                               lanes[i % vectors].bias);
        if (surpluses)
            integer_add_surpluses(surpluses + row, rows, vectors, rows, sums);
        integer_finish_tile(block, lanes, rows, vectors, sums, rows, y,
                            output + row * block->stride);
    }
}

/* As integer_tiled_block. */
INLINE void integer_amx_block(const integer_tiled_parameters *p, int vectors, integer_tile *tile,
                              const integer_block *block, const integer_band *band,
                              const int8_t *staged, ptrdiff_t output) {
    const integer_strips strips = integer_strips_of(p, band->count);
    const int count = strips.lines * strips.strips, pairs = (count + 1) / 2;
    const int lines = p->amx_step / BYTE_DEPTH * (vectors > 1 ? 2 : 1);
    int32_t room[(2 * STRIP_MOST_PIXELS * 4 + 1) * VI32_LANES];
    int32_t *const sums = room + (0 - (uintptr_t)room) % VI8_LANES / sizeof *room;
    integer_lanes lanes[4];
    integer_lanes_load(lanes, block->finishing, block->channels, block->result->uniform,
                       block->channel, vectors);
    tile->ahead = (uintptr_t)tile->weights + (uintptr_t)p->block_weights;
    tile->prefetch = p->streams ? (lines - 1) / pairs + 1 : 0;
    for (int first = 0; first < count; first += 2) {
        const int together = first + 1 < count ? 2 : 1;
        ptrdiff_t pixels[2];
        for (int i = 0; i < together; i++) {
            const ptrdiff_t line = (first + i) / strips.strips;
            const ptrdiff_t column = integer_strip_column(&strips, first + i);
            tile->pixels[i] = staged + line * p->row_step + column * p->column_step;
            pixels[i] = line * strips.length + column;
        }
        for (int vector = 0; vector < vectors; vector += 2)
            integer_amx_sum(p, tile, together > 1, vectors, vector, sums);
        for (int i = 0; i < together; i++)
            integer_amx_finish(block, lanes, vectors,
                               sums + (ptrdiff_t)i * STRIP_MOST_PIXELS * vectors * VI32_LANES,
                               tile->surpluses ? tile->surpluses + pixels[i] : NULL, strips.height,
                               band->y, output + pixels[i] * block->stride);
    }
}

#endif
