/* Products of integer codes with rows that are rounded to int8 in blocks, by the target's dot
 * products. A run is 16 or 32 steps within a block. Its sum is exact, and is then scaled:
 *
 *     total += (sum(code * x) - zero * sum(x)) * scale * x_scale
 *
 * The weights are never widened, so one row or many read the same strips. */
#ifndef INGOT_CODED_DOT_H
#define INGOT_CODED_DOT_H

#include "matmul.h"

#ifdef HAVE_CODE_DOTS

#define DOT_ROWS 4
#define DOT_VECTORS 2

typedef struct {
    int rows, depth, block, run;
    int nibbles; /* the even steps of each group come first, to meet the low nibbles */
    int whole;   /* the rows are int8 values already, so their scale is 1 */
    size_t x_stride;
} round_blocks_parameters;

INLINE vf32 round_blocks_input(const round_blocks_parameters *p, const float *x, int k) {
    return p->depth % p->run == 0 ? vf32_load(x + k)
           : k < p->depth         ? vf32_load_up_to(x + k, p->depth - k)
                                  : vf32_zero();
}

INLINE void evens_first(int8_t *group) {
    uint64_t bytes;
    memcpy(&bytes, group, sizeof bytes);
    uint64_t swapped = (bytes ^ bytes >> 8) & UINT64_C(0x0000ff000000ff00);
    bytes ^= swapped | swapped << 8;
    swapped = (bytes ^ bytes >> 16) & UINT64_C(0x00000000ffff0000);
    bytes ^= swapped | swapped << 16;
    memcpy(group, &bytes, sizeof bytes);
}

/* Rows are padded to whole runs. Each run has two factors: its scale, and minus its codes' sum. */
KERNEL void round_blocks(const round_blocks_parameters *p, const float *x, int8_t *codes,
                         float *factors) {
    const int length = groups_of(p->run, p->depth) * p->run;
    for (int row = 0; row < p->rows; row++, x += p->x_stride, codes += length) {
        for (int first = 0; first < length; first += p->block) {
            const int end = smaller_int(first + p->block, length);
            vf32 magnitudes = vf32_zero();
            for (int k = first; !p->whole && k < end; k += VF32_LANES)
                magnitudes = vf32_max(magnitudes, vf32_abs(round_blocks_input(p, x, k)));
            const float largest = p->whole ? 127.0f : vf32_reduce_max(magnitudes);
            const vf32 inverse = vf32_splat(largest < 0x1p-100f ? 0.0f : 127.0f / largest);
            for (int start = first; start < end; start += p->run) {
                vf32 sum = vf32_zero();
                for (int k = start; k < start + p->run; k += VF32_LANES) {
                    const vf32 whole = vf32_round(vf32_mul(round_blocks_input(p, x, k), inverse));
                    vf32_store_bytes(codes + k, whole);
                    sum = vf32_sub(sum, whole);
                }
                *factors++ = largest / 127.0f;
                *factors++ = vf32_reduce_add(sum);
            }
        }
        for (int k = 0; p->nibbles && k < length; k += CODED_GROUP)
            evens_first(codes + k);
    }
}

typedef struct {
    matmul_coded_parameters product; /* `a_stride` is the padded length of a row */
    int run;
} matmul_dots_parameters;

typedef struct {
    coded_kind kind;
    int run, rows, vectors;
} dot_tile;

INLINE void dot_run(dot_tile tile, vi32 *sums, const int8_t *x, size_t stride,
                    const uint8_t *const *strips, size_t k) {
    const int nibbles = tile.kind == CODED_NIBBLES, vectors = tile.vectors;
    UNROLL
    for (int i = 0; i < tile.rows * vectors; i++)
        sums[i] = vi32_splat(0);
    UNROLL
    for (int step = 0; step < tile.run; step += CODED_GROUP) {
        UNROLL
        for (int v = 0; v < vectors; v++) {
            const uint8_t *group = coded_group(tile.kind, strips[v], k);
            const code_weights w =
                code_weights_load(nibbles, coded_group(tile.kind, group, (size_t)step));
            UNROLL
            for (int r = 0; r < tile.rows; r++) {
                const int8_t *own = x + r * stride + k + step;
                vi32 *sum = sums + r * vectors + v;
#ifdef MATRIX_DEPTH
                if (tile.rows > 1 && r % 2 == 0)
                    vi32_dot_code_matrices(sum, sum + vectors, own, own + stride, w);
                if (tile.rows > 1)
                    continue;
#endif
                *sum = vi32_dot_codes(nibbles, *sum, own, w);
            }
        }
    }
#ifdef MATRIX_DEPTH
    UNROLL
    for (int i = 0; i < (tile.rows - 1) * vectors; i++)
        if (i / vectors % 2 == 0)
            vi32_order_matrices(sums + i, sums + i + vectors);
#endif
}

INLINE void dot_multiply(dot_tile tile, const matmul_coded_parameters *p, const int8_t *codes,
                         const float *factors, const uint8_t *const *strips, float_panel *panel,
                         size_t row) {
    const size_t length = p->a_stride, apart = length / tile.run * 2;
    const int nibbles = tile.kind == CODED_NIBBLES;
    vf32 totals[MOST_SUMS];
    vi32 sums[DOT_ROWS * DOT_VECTORS];
    tile_start(tile.rows, tile.vectors, totals, panel->bias);
    factors += row * apart;
    int block = 0, done = 0;
    for (size_t k = 0; k < length; k += tile.run, factors += 2) {
        coded_prefetch(p, panel);
        dot_run(tile, sums, codes + row * length, length, strips, k);
        UNROLL
        for (int v = 0; v < tile.vectors; v++) {
            const vf32 scale = coded_scale(&p->format, strips[v], block);
            const vf32 zero = vf32_sub(coded_zero(&p->format, strips[v], block),
                                       vf32_splat(nibbles ? 0.0f : BYTE_CODE_OFFSET));
            UNROLL
            for (int r = 0; r < tile.rows; r++) {
                const int i = r * tile.vectors + v;
                const vf32 sum = vf32_fma(zero, vf32_splat(factors[r * apart + 1]),
                                          vf32_from_i32(vi32_finish_codes(nibbles, sums[i])));
                totals[i] =
                    vf32_fma(sum, vf32_mul(scale, vf32_splat(factors[r * apart])), totals[i]);
            }
        }
        done += tile.run;
        block += done == p->format.block;
        done = done == p->format.block ? 0 : done;
    }
    tile_store(tile.rows, tile.vectors, totals, panel, row, 0);
}

/* Rows `first` up to `end` times a panel: whole tiles first, and the rest one at a time. */
INLINE void dot_panel(coded_kind kind, int run, const matmul_coded_parameters *p,
                      const int8_t *codes, const float *factors, const uint8_t *const *strips,
                      float_panel panel, int first, int end) {
    const dot_tile tall = {kind, run, DOT_ROWS, DOT_VECTORS};
    const dot_tile single = {kind, run, 1, CODED_ROW_VECTORS};
    for (; end - first >= DOT_ROWS; first += DOT_ROWS)
        for (int c = 0; c < panel.columns; c += DOT_VECTORS * VF32_LANES) {
            float_panel half = panel;
            half.bias = optional_at(panel.bias, (size_t)c);
            half.residual = optional_at(panel.residual, (size_t)c);
            half.y += c;
            half.columns = p->columns % (DOT_VECTORS * VF32_LANES)
                               ? smaller_int(panel.columns - c, DOT_VECTORS * VF32_LANES)
                               : DOT_VECTORS * VF32_LANES;
            dot_multiply(tall, p, codes, factors, strips + c / VF32_LANES, &half, (size_t)first);
            panel.prefetch = 0;
        }
    for (; first < end; first++, panel.prefetch = 0)
        dot_multiply(single, p, codes, factors, strips, &panel, (size_t)first);
}

/* `tile.prefetch` counts for a run in one strip. */
KERNEL void matmul_dots(const matmul_dots_parameters *p, const int8_t *codes, const float *factors,
                        const void *weights, const float *bias, const float *residual, float *y,
                        int part) {
    const matmul_coded_parameters *m = &p->product;
    const int width = CODED_ROW_VECTORS * VF32_LANES, panels = groups_of(width, m->columns);
    const tile_share share =
        share_tiles(&m->tile, groups_of(m->block_rows, m->rows), panels, part, m->parts);
    const float_panel results = {.bias = bias, .residual = residual, .y = y, RESULTS_LAYOUT(m)};
    for (int item = share.first; item < share.end; item++) {
        const int column = share_panel(&share, item) * width;
        const int first = item / share.panels * m->block_rows;
        const int end = smaller_int(first + m->block_rows, m->rows);
        float_panel panel = panel_at(results, 0, column, width);
        panel.ahead = coded_address(&m->format, weights, share_next_panel(&share, item) * width);
        const uint8_t *strips[CODED_ROW_VECTORS];
        coded_strips(&m->format, weights, column, CODED_ROW_VECTORS, strips);
        if (m->format.codes == CODED_NIBBLES && p->run == 32)
            dot_panel(CODED_NIBBLES, 32, m, codes, factors, strips, panel, first, end);
        else if (m->format.codes == CODED_NIBBLES)
            dot_panel(CODED_NIBBLES, 16, m, codes, factors, strips, panel, first, end);
        else if (p->run == 32)
            dot_panel(CODED_BYTES, 32, m, codes, factors, strips, panel, first, end);
        else
            dot_panel(CODED_BYTES, 16, m, codes, factors, strips, panel, first, end);
    }
}

#endif

#endif
