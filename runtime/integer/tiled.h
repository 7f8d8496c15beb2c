/* Integer convolution and matrix multiplication in vectors: tiles over a staged band. */
#ifndef INGOT_INTEGER_TILED_H
#define INGOT_INTEGER_TILED_H

#include "amx.h"
#include "band.h"

#ifdef WORD_DEPTH

/* Words are the input less its zero point. Bytes keep theirs, which the bias makes up for. */
typedef enum {
    FORM_WORDS,
    FORM_WORDS_BY_BYTES,
    FORM_DEPTHWISE,
    FORM_BYTES,
    FORM_SHORT_SUMS,
    FORM_MATRICES,
    FORM_AMX
} integer_form;

/* A tile's products plus its bias. */
INLINE void integer_tile_sums(integer_tile *tile, const integer_lanes *lanes, integer_form form,
                              int rows, int vectors, vi32 *sums) {
    const int bias_last = form == FORM_DEPTHWISE || form == FORM_MATRICES;
#ifdef HAVE_DOT_LANE
    if (rows * vectors > 16)
        FREE_VECTOR_REGISTERS();
#endif
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i] = bias_last ? vi32_splat(0) : integer_lanes_bias(&lanes[i % vectors]);
    if (form == FORM_DEPTHWISE)
        integer_tile_depthwise(tile, rows, sums);
#ifdef BYTE_DEPTH
    else if (form == FORM_BYTES)
        integer_tile_bytes(tile, rows, vectors, sums);
#endif
#ifdef SHORT_DEPTH
    else if (form == FORM_SHORT_SUMS)
        integer_tile_short_sums(tile, rows, vectors, sums);
#endif
#ifdef MATRIX_DEPTH
    else if (form == FORM_MATRICES)
        integer_tile_matrices(tile, rows, vectors, sums);
#endif
    else
        integer_tile_words(tile, rows, vectors, form == FORM_WORDS ? 2 : 1, sums);
    UNROLL
    for (int i = 0; i < rows * vectors; i++) {
        vi32_settle(sums[i]);
        sums[i] = bias_last ? vi32_add(sums[i], lanes[i % vectors].bias) : sums[i];
    }
}

INLINE int integer_has_surpluses(const integer_tiled_parameters *p, integer_form form) {
    return form >= FORM_BYTES && form != FORM_SHORT_SUMS && p->surpluses;
}

/* The bytes of weights that a step takes for each vector, in the tiles that prefetch them. */
INLINE int integer_fetched(const integer_tiled_parameters *p, integer_form form) {
#ifdef SHORT_DEPTH
    if (form == FORM_SHORT_SUMS && p->few)
        return SHORT_DEPTH * VI32_LANES;
#endif
    if (form == FORM_WORDS_BY_BYTES && p->few)
        return WORD_DEPTH * VI32_LANES;
    return form == FORM_BYTES ? VI8_LANES : 0;
}

/* Goes before a tile whose own loop has no instruction to spare. */
INLINE void integer_prefetch_bytes(integer_tile *tile, int bytes) {
    for (int done = 0; done < bytes; done += CACHE_LINE, tile->ahead += CACHE_LINE)
        PREFETCH(tile->ahead);
}

/* The results of `count` pixels of a band, from the `first` on. */
INLINE void integer_tile_run(integer_form form, int rows, int vectors, integer_tile *tile,
                             const integer_block *block, const integer_lanes *lanes, int first,
                             int count, void *y, ptrdiff_t output) {
    vi32 sums[INTEGER_TILE_VECTORS];
    integer_tile_sums(tile, lanes, form, rows, vectors, sums);
    if (tile->surpluses)
        integer_add_surpluses(tile->surpluses + first, rows, vectors, count, sums);
    integer_finish_tile(block, lanes, rows, vectors, sums, count, y, output);
}

/* One block of channels for every pixel of a band. Tiles run on from one row into the next, and
 * the last one repeats a pixel where it overhangs, or is lower if only a few are left. */
INLINE void integer_tiled_block(const integer_tiled_parameters *p, integer_form form, int rows,
                                int vectors, integer_tile *tile, const integer_block *block,
                                const int8_t *staged, int pixels, void *y, ptrdiff_t output) {
    const ptrdiff_t gap = p->row_step - (ptrdiff_t)p->columns * p->column_step;
    const int within_rows = p->columns % rows == 0;
    const int whole = p->band * p->columns % rows == 0 && p->rows.output * p->columns % rows == 0;
    integer_lanes lanes[4];
    ptrdiff_t next = 0;
    int column = 0;
    integer_lanes_load(lanes, block->finishing, block->channels, p->result.uniform, block->channel,
                       vectors);
    /* The block's tiles share the fetching of the next block's weights. */
    tile->ahead = (uintptr_t)tile->weights + (uintptr_t)p->block_weights;
    const int tiles = pixels <= rows ? 1 : 1 + (pixels - 1) / rows;
    const int fetched = vectors * integer_fetched(p, form);
    const int in_streams = tiles == 1 || fetched > tiles * CACHE_LINE;
    const int sharers = in_streams ? tiles * vectors : tiles;
    tile->prefetch = p->streams ? (fetched + sharers - 1) / sharers : 0;
    tile->apart = in_streams ? p->block_weights / vectors : 0;
    for (int left = pixels; left > 0; left -= rows, output += rows * block->stride) {
        const int count = whole || left > rows ? rows : left;
        UNROLL
        for (int r = 0; r < rows; r++) {
            tile->pixels[r] = r == 0 || r < count ? staged + next : tile->pixels[0];
            next += p->column_step;
            if (gap != 0 && ++column == p->columns && (!within_rows || r == rows - 1)) {
                next += gap;
                column = 0;
            }
        }
        if (form == FORM_WORDS_BY_BYTES && rows > 1 && pixels > rows)
            integer_prefetch_bytes(tile, p->block_weights / tiles);
        if (form == FORM_BYTES && rows > 2 && p->few && count <= (rows + 1) / 2)
            integer_tile_run(form, (rows + 1) / 2, vectors, tile, block, lanes, pixels - left,
                             count, y, output);
        else
            integer_tile_run(form, rows, vectors, tile, block, lanes, pixels - left, count, y,
                             output);
    }
}

INLINE void integer_tiled_surpluses(const integer_tiled_parameters *p, integer_form form,
                                    const integer_band *band) {
    const integer_block block = {FINISH_SUMS, &p->result, {integer_no_bias, NULL, NULL}, 0, 1,
                                 1,           1};
    integer_tile tile = {{0}, band->offsets, p->runs, p->run, band->w, NULL, 0, 0, 0};
    integer_tiled_block(p, form, INTEGER_TILE_ROWS, 1, &tile, &block, band->input,
                        band->count * p->columns, band->staged + p->surpluses, 0);
}

INLINE void integer_tiled_band(const integer_tiled_parameters *p, integer_form form, int rows,
                               int vectors, const integer_band *band) {
    const int width = vectors * VI32_LANES, tail = p->group_outputs % width;
    const ptrdiff_t pixel = ((ptrdiff_t)band->image * p->rows.output + band->first) * p->columns;
    integer_block block = {p->finishing, &p->result, band->channels, 0, 0, tail, p->output_stride};
    integer_tile tile = {{0}, band->offsets, p->runs, p->run, band->w, NULL, 0, 0, 0};
    if (integer_has_surpluses(p, form)) {
        tile.weights += p->block_weights / vectors;
        tile.surpluses = (const int32_t *)(const void *)(band->staged + p->surpluses);
    }
    tile.weights += (ptrdiff_t)band->image * p->image_weights;
    for (ptrdiff_t group = 0; group < p->groups; group++)
        for (ptrdiff_t done = 0; done < p->group_outputs; done += width) {
            const ptrdiff_t input = form == FORM_DEPTHWISE ? 2 * done : group * p->group_step;
            const ptrdiff_t output = pixel * p->output_stride + group * p->group_outputs + done;
            block.overhangs = tail != 0 && done + width > p->group_outputs;
#ifdef HAVE_AMX
            if (form == FORM_AMX)
                integer_amx_block(p, vectors, &tile, &block, band, band->input + input, output);
            else
#endif
                integer_tiled_block(p, form, rows, vectors, &tile, &block, band->input + input,
                                    band->count * p->columns, band->y, output);
            block.channel += width;
            tile.weights += p->block_weights;
        }
}

/* Few pixels would leave most rows of a tall tile to repeat the first. */
INLINE void integer_tiled_fitted(const integer_tiled_parameters *p, integer_form form, int rows,
                                 int vectors, const integer_band *band) {
    const int can_shrink = rows > 1 && (form == FORM_WORDS_BY_BYTES || form == FORM_SHORT_SUMS);
    if (can_shrink && p->few && band->count * p->columns <= p->few)
        integer_tiled_band(p, form, 1, vectors, band);
    else
        integer_tiled_band(p, form, rows, vectors, band);
}

/* The copy that is built into ingot has its own, which tries each of the target's tiles. */
#ifndef integer_tiled_any
#define integer_tiled_any(p, form, band)                                                           \
    integer_tiled_fitted(p, form, p->tile_rows, p->tile_vectors, band)
#endif

INLINE void integer_tiled_stage(const integer_tiled_parameters *p, integer_form form, const void *x,
                                integer_band *band, int part) {
    integer_stage(p, form >= FORM_BYTES ? 1 : 2, x, band, part);
    if (integer_has_surpluses(p, form))
        integer_tiled_surpluses(p, form, band);
}

INLINE void integer_tiled_part(const integer_tiled_parameters *p, integer_form form, const void *x,
                               integer_band *band, int part) {
    integer_tiled_stage(p, form, x, band, part);
    integer_tiled_any(p, form, band);
}

KERNEL void integer_words(const integer_tiled_parameters *p, const void *x, const void *w,
                          const int32_t *offsets, const void *bias, const void *multiplier,
                          const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_WORDS, x, &band, part);
}

KERNEL void integer_words_by_bytes(const integer_tiled_parameters *p, const void *x, const void *w,
                                   const int32_t *offsets, const void *bias, const void *multiplier,
                                   const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_WORDS_BY_BYTES, x, &band, part);
}

KERNEL void integer_depthwise(const integer_tiled_parameters *p, const void *x, const void *w,
                              const int32_t *offsets, const void *bias, const void *multiplier,
                              const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_DEPTHWISE, x, &band, part);
}

#ifdef BYTE_DEPTH
KERNEL void integer_bytes(const integer_tiled_parameters *p, const void *x, const void *w,
                          const int32_t *offsets, const void *bias, const void *multiplier,
                          const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_BYTES, x, &band, part);
}
#endif

#ifdef HAVE_AMX
/* The same sums as integer_bytes, which it is on a CPU without AMX. */
KERNEL void integer_amx(const integer_tiled_parameters *p, const void *x, const void *w,
                        const int32_t *offsets, const void *bias, const void *multiplier,
                        const int32_t *shift, void *y, void *workspace, int part, int has_amx) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_stage(p, FORM_BYTES, x, &band, part);
    if (!has_amx || !integer_amx_begin(p, &band)) {
        integer_tiled_any(p, FORM_BYTES, &band);
        return;
    }
    UNROLL
    for (int vectors = 1; vectors <= 4; vectors *= 2)
        if (p->tile_vectors == vectors)
            integer_tiled_band(p, FORM_AMX, 0, vectors, &band);
    AMX_RELEASE();
}
#endif

#ifdef SHORT_DEPTH
KERNEL void integer_short_sums(const integer_tiled_parameters *p, const void *x, const void *w,
                               const int32_t *offsets, const void *bias, const void *multiplier,
                               const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_SHORT_SUMS, x, &band, part);
}
#endif

#ifdef MATRIX_DEPTH
KERNEL void integer_matrices(const integer_tiled_parameters *p, const void *x, const void *w,
                             const int32_t *offsets, const void *bias, const void *multiplier,
                             const int32_t *shift, void *y, void *workspace, int part) {
    integer_band band = integer_band_of(w, offsets, bias, multiplier, shift, y, workspace);
    integer_tiled_part(p, FORM_MATRICES, x, &band, part);
}
#endif

#endif
#endif
