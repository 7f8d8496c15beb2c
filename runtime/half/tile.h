/* The steps of a tile over 16-bit floats. One multiplication takes HALF_STEP steps of the depth,
 * so a panel holds that many weights of each column side by side. Zeros fill the last step. */
#if !defined(INGOT_HALF_TILE_H) && defined(VHALF_LANES)
#define INGOT_HALF_TILE_H

#include "twins.h"

INLINE size_t half_whole_steps(int depth) {
    return (size_t)groups_of(HALF_STEP, depth) * HALF_STEP;
}

INLINE void half_tile_step(int rows, int vectors, vhalf *sums, const uint16_t *const *x, size_t k,
                           const uint16_t *weights) {
    vhalf_factors w[TILE_VECTORS];
    UNROLL
    for (int v = 0; v < vectors; v++)
        w[v] = vhalf_read_factors(weights + v * VHALF_LANES * HALF_STEP);
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i] = vhalf_dot(w[i % vectors], x[i / vectors] + k, sums[i]);
}

#ifdef HALF_SUMS
/* A float16 sum of 2,048 ones gains nothing from another, so long sums are added in blocks. Runs
 * below the shortest are not worth setting apart. */
#define HALF_BLOCK 64
#define SHORTEST_HALF_BLOCK 32

/* One load brings a vector of each row's values, which the multiplications pick by lane. */
INLINE void half_lane_steps(int rows, int vectors, vhalf *sums, const uint16_t *const *x, size_t k,
                            const uint16_t *weights, size_t stride) {
    FREE_LANE_REGISTERS();
    vhalf values[TILE_ROWS], w = vhalf_load(weights);
    UNROLL
    for (int r = 0; r < rows; r++)
        values[r] = vhalf_load(x[r] + k);
    UNROLL
    for (int lane = 0; lane < VHALF_LANES; lane++) {
        UNROLL
        for (int v = 0; v < vectors; v++) {
            const int turn = lane * vectors + v + 1;
            const size_t ahead = turn / vectors * stride + turn % vectors * VHALF_LANES;
            const vhalf next = turn < VHALF_LANES * vectors ? vhalf_load(weights + ahead) : w;
            UNROLL
            for (int r = 0; r < rows; r++)
                sums[r * vectors + v] = vhalf_fma_lane(w, values[r], lane, sums[r * vectors + v]);
            w = next;
        }
    }
}

/* Makes the compiler keep an array in memory, where it would otherwise spill the sums instead. */
INLINE void keep_in_memory(const void *array) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__ volatile("" : : "r"(array) : "memory");
#endif
    (void)array;
}

INLINE void half_tile_multiply(int rows, int vectors, vhalf *sums, const uint16_t *const *x,
                               size_t depth, const uint16_t *weights, half_panel *panel) {
    const size_t stride = panel->weight_stride, whole = depth - depth % VHALF_LANES;
    const int count = rows * vectors, is_short = depth < SHORTEST_HALF_BLOCK;
    size_t k = 0;
    while (k < whole) {
        const int apart = !is_short && (weights != panel->weights || (depth > HALF_BLOCK && k > 0));
        vhalf before[MOST_SUMS];
        if (apart) {
            EACH_VECTOR before[i] = sums[i];
            keep_in_memory(before);
            EACH_VECTOR sums[i] = vhalf_zero();
        }
        for (const size_t end = whole - k > HALF_BLOCK ? k + HALF_BLOCK : whole; k < end;
             k += VHALF_LANES) {
            half_panel_prefetch(panel, VHALF_LANES);
            half_lane_steps(rows, vectors, sums, x, k, weights + k * stride, stride);
        }
        if (apart)
            EACH_VECTOR sums[i] = vhalf_add(sums[i], before[i]);
    }
    for (k = whole; k < depth; k++)
        half_tile_step(rows, vectors, sums, x, k, weights + k * stride);
}
#else
INLINE void half_tile_multiply(int rows, int vectors, vhalf *sums, const uint16_t *const *x,
                               size_t depth, const uint16_t *weights, half_panel *panel) {
    const size_t stride = panel->weight_stride, whole = depth - depth % HALF_STEP;
    const int count = rows * vectors;
    UNROLL_LATE
    for (size_t k = 0; k < whole; k += HALF_STEP) {
        half_panel_prefetch(panel, HALF_STEP);
        half_tile_step(rows, vectors, sums, x, k, weights + k * stride);
    }
    if (whole < depth)
        EACH_VECTOR {
            const uint16_t last[HALF_STEP] = {x[i / vectors][whole]};
            const uint16_t *w = weights + whole * stride + i % vectors * VHALF_LANES * HALF_STEP;
            sums[i] = vhalf_dot(vhalf_read_factors(w), last, sums[i]);
        }
}
#endif

INLINE void half_pack_panel(uint16_t *panel, int width, const uint16_t *b, size_t row_stride,
                            size_t column_stride, int depth, int columns) {
    const int whole = column_stride == 1 ? columns - columns % VHALF_LANES : 0;
    for (size_t i = 0; columns < width && i < half_whole_steps(depth) * width; i += VHALF_LANES)
        vhalf_store(panel + i, vhalf_zero());
    for (int k = HALF_STEP; k <= depth; k += HALF_STEP) {
        for (int c = 0; c < whole; c += VHALF_LANES)
            vhalf_write_factors(panel + c * HALF_STEP, b + c, row_stride);
        if (HALF_STEP == 1 || row_stride == 1)
            for (int c = whole; c < columns; c++)
                memcpy(panel + c * HALF_STEP, b + c * column_stride, HALF_STEP * sizeof *b);
        else
            for (int i = whole * HALF_STEP; i < columns * HALF_STEP; i++)
                panel[i] = b[i / HALF_STEP * column_stride + i % HALF_STEP * row_stride];
        panel += HALF_STEP * width;
        b += HALF_STEP * row_stride;
    }
    for (int c = 0; depth % HALF_STEP && c < columns; c++)
        for (int k = 0; k < HALF_STEP; k++)
            panel[c * HALF_STEP + k] = k ? 0 : b[c * column_stride];
}

/* The taps of a step are adjacent. */
INLINE void half_shallow_steps(int rows, int vectors, vhalf *sums,
                               const shallow_conv_f32_parameters *p, const uint16_t *weights,
                               const uint16_t *start, const int32_t *offsets, size_t taps) {
    const size_t step = (size_t)p->window.across.stride * p->depth;
    UNROLL_LATE
    for (size_t tap = 0; tap < taps; tap += HALF_STEP, offsets += HALF_STEP) {
        const uint16_t *x[TILE_ROWS] = {half_opaque(start + *offsets)};
        UNROLL
        for (int r = 1; r < rows; r++)
            x[r] = x[0] + r * step;
        half_tile_step(rows, vectors, sums, x, 0, weights + tap * vectors * VHALF_LANES);
    }
}

INLINE void half_shallow_add_taps(int rows, int vectors, vhalf *sums,
                                  const shallow_conv_f32_parameters *p, const uint16_t *weights,
                                  const uint16_t *start, const int32_t *offsets) {
#ifdef HALF_SUMS
    /* In equal blocks. Over a flat picture, every pixel's sum would have the same error. */
    const int count = rows * vectors, taps = (int)p->taps;
    const int block = groups_of(groups_of(HALF_BLOCK, taps), taps);
    half_shallow_steps(rows, vectors, sums, p, weights, start, offsets, block);
    for (int done = block; done < taps; done += block) {
        vhalf before[MOST_SUMS];
        EACH_VECTOR before[i] = sums[i];
        keep_in_memory(before);
        EACH_VECTOR sums[i] = vhalf_zero();
        half_shallow_steps(rows, vectors, sums, p, weights + (size_t)done * vectors * VHALF_LANES,
                           start, offsets + done,
                           taps % block ? smaller_int(block, taps - done) : block);
        EACH_VECTOR sums[i] = vhalf_add(sums[i], before[i]);
    }
#else
    half_shallow_steps(rows, vectors, sums, p, weights, start, offsets, p->taps);
#endif
}

#endif
