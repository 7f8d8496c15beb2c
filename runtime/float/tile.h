/* The register tile at the heart of every dense float kernel: `rows` by `vectors` sums, each step
 * adding one value of each row times one row of a panel of weights.
 *
 * A tile never hangs over the last row. It moves back instead, and skips storing the rows that the
 * tile before it stored. Panels and biases are padded to whole tiles. Every sum is added up in the
 * same order however its rows are tiled, so results do not depend on how the work is split. */
#ifndef INGOT_FLOAT_TILE_H
#define INGOT_FLOAT_TILE_H

#include "activation.h"

#define TILE_ROWS 8
#define TILE_VECTORS 8

/* A core fetches from memory faster when it follows several runs of addresses. */
#define ROW_STREAMS 4

typedef struct {
    int rows, vectors;
    int prefetch;  /* bytes of the next panel to ask for at each step */
    int far;       /* the results and residuals are not expected in the cache */
    int by_panels; /* threads share out the panels, so that each reads only its own weights */
} tile_shape;

/* Calls a function with the tile's two sizes first, which are constants once it is inlined. */
#ifndef WITH_TILE
#define WITH_TILE(shape, function, ...) function((shape).rows, (shape).vectors, __VA_ARGS__)
#endif

/* One panel's weights, and where its results go. The pointers are at its first column. */
typedef struct {
    const float *weights, *bias, *residual; /* the last two may be NULL */
    float *y;
    size_t weight_stride, residual_stride, y_stride;
    int columns; /* that exist; the rest are padding */
    float_activation activation;
    uintptr_t ahead; /* the next address to prefetch */
    int prefetch, far;
    int streams; /* a single row reads the weights in several places at once */
} float_panel;

INLINE int smaller_int(int a, int b) {
    return a < b ? a : b;
}

INLINE int larger_int(int a, int b) {
    return a > b ? a : b;
}

INLINE int groups_of(int size, int total) {
    return (total + size - 1) / size;
}

/* Where a part's share of `total` items starts. */
INLINE int share_start(int total, int part, int parts) {
    return (int)((int64_t)total * part / parts);
}

/* A part's work: items `first` up to `end`, each a block of rows times one of its panels. */
typedef struct {
    int first, end, first_panel, panels;
} tile_share;

INLINE tile_share share_tiles(const tile_shape *tile, int blocks, int panels, int part, int parts) {
    tile_share share = {share_start(blocks * panels, part, parts),
                        share_start(blocks * panels, part + 1, parts), 0, panels};
    if (tile->by_panels) {
        share.first_panel = share_start(panels, part, parts);
        share.panels = share_start(panels, part + 1, parts) - share.first_panel;
        share.first = 0;
        share.end = blocks * share.panels;
    }
    return share;
}

INLINE int share_panel(const tile_share *share, int item) {
    return share->first_panel + item % share->panels;
}

/* The panel to prefetch. What lies past the last one is usually the next layer's first. */
INLINE int share_next_panel(const tile_share *share, int item) {
    return item + 1 < share->end ? share_panel(share, item + 1) : share_panel(share, item) + 1;
}

INLINE const float *optional_at(const float *tensor, size_t offset) {
    return tensor ? tensor + offset : NULL;
}

/* Initialises, from a kernel's parameters, a float_panel that stands for all of its results. */
#define RESULTS_LAYOUT(p)                                                                          \
    .residual_stride = (p)->residual_stride, .y_stride = (p)->y_stride, .columns = (p)->columns,   \
    .activation = (p)->activation, .prefetch = (p)->tile.prefetch, .far = (p)->tile.far

/* The panel of those results that starts at a row and a column. Its weights are still to be set. */
INLINE float_panel panel_at(float_panel results, size_t row, int column, int width) {
    results.bias = optional_at(results.bias, (size_t)column);
    results.residual = optional_at(results.residual, row * results.residual_stride + column);
    results.y += row * results.y_stride + column;
    results.weight_stride = (size_t)width;
    results.columns =
        results.columns % width ? smaller_int(width, results.columns - column) : width;
    return results;
}

/* Hides where a pointer came from, so that addresses near it stay this one plus a constant. */
INLINE const float *opaque(const float *pointer) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+r"(pointer));
#endif
    return pointer;
}

/* Where a row of `vectors` goes. AArch64 stores two at once if a register points near them. */
INLINE float *row_start(float *y, int vectors) {
#ifdef HAVE_FMA_LANE
    if (vectors > 1)
        COMPUTE_HERE(y);
#endif
    (void)vectors;
    return y;
}

INLINE void tile_start(int rows, int vectors, vf32 *sums, const float *bias) {
    FREE_VECTOR_REGISTERS();
#ifdef HAVE_FMA_LANE
    /* On these cores, copying a register takes a multiplier's turn, and a load does not. */
    static const float no_bias[TILE_VECTORS * VF32_LANES] = {0};
    const float *const first = opaque(bias ? bias : (const float *)no_bias);
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        sums[i] = vf32_load_in_order(first + i % vectors * VF32_LANES);
#else
    UNROLL
    for (int v = 0; v < vectors; v++) {
        const vf32 first = bias ? vf32_load(bias + v * VF32_LANES) : vf32_zero();
        UNROLL
        for (int r = 0; r < rows; r++)
            sums[r * vectors + v] = first;
    }
#endif
}

INLINE void tile_step(int rows, int vectors, vf32 *sums, const float *const *x, size_t k,
                      const float *weights) {
    vf32 w[TILE_VECTORS];
    UNROLL
    for (int r = 0; r < rows; r++) {
        const vf32 value = vf32_splat(x[r][k]);
        UNROLL
        for (int v = 0; v < vectors; v++) {
            if (r == 0)
                w[v] = vf32_load(weights + v * VF32_LANES);
            sums[r * vectors + v] = vf32_fma(w[v], value, sums[r * vectors + v]);
        }
    }
}

INLINE void panel_prefetch(float_panel *panel, int steps) {
    for (int line = 0; line < steps * panel->prefetch; line += CACHE_LINE)
        PREFETCH(panel->ahead + line);
    panel->ahead += (uintptr_t)steps * panel->prefetch;
}

/* Asks for the lines that tile_store will need, so that they arrive while the tile is summed. */
INLINE void tile_prefetch_results(int rows, int vectors, const float_panel *panel, size_t row) {
    for (int r = 0; panel->far && r < rows; r++) {
        UNROLL
        for (int at = 0; at < vectors * (int)sizeof(vf32); at += CACHE_LINE) {
            PREFETCH((uintptr_t)(panel->y + (row + r) * panel->y_stride) + at);
            if (panel->residual && panel->residual != panel->y)
                PREFETCH((uintptr_t)(panel->residual + (row + r) * panel->residual_stride) + at);
        }
    }
}

#ifdef HAVE_FMA_LANE
/* Steps come in groups of four, whose values the multiplications pick by lane. A turn multiplies
 * one vector of weights by every row, and finds it in the ring at its number modulo four. */
typedef struct {
    vf32 values[TILE_ROWS], ring[4];
} lane_operands;

/* Short loops here have a fixed length and a test. If a length turned out to be one or two, clang
 * would unroll them too late to keep the sums in registers. */
#define EACH_ROW UNROLL for (int r = 0; r < TILE_ROWS; r++) if (r < rows)

/* For cores that run in order, weights are loaded so many turns early. A single row's turns are too
 * short for that, and it loads four at a time. */
INLINE int lane_lead(int rows) {
    return rows == 1 ? 0 : rows < 4 ? 2 : 1;
}

/* The loads that are due at `turn`, with `weights` at turn 0. There are none from `end` on. */
INLINE void lane_load_weights(int rows, int vectors, int turn, int end, lane_operands *held,
                              const float *weights, size_t stride) {
    const int first = turn + lane_lead(rows), count = rows > 1 ? 1 : turn % 4 == 0 ? 4 : 0;
    UNROLL
    for (int i = 0; i < 4; i++)
        if (i < count && first + i < end)
            held->ring[(first + i) % 4] = vf32_load_in_order(
                weights + (first + i) / vectors * stride + (first + i) % vectors * VF32_LANES);
}

INLINE void lane_multiply(int vectors, int turn, int r, vf32 *sums, const lane_operands *held) {
    vf32 *sum = &sums[r * vectors + turn % vectors];
    *sum = vf32_fma_lane(held->ring[turn % 4], held->values[r], turn / vectors, *sum);
}

INLINE void lane_start(int rows, int vectors, int end, lane_operands *held, const float *const *x,
                       size_t k, const float *weights, size_t stride) {
    UNROLL
    for (int turn = -2; turn < 0; turn++)
        if (turn >= -lane_lead(rows))
            lane_load_weights(rows, vectors, turn, end, held, weights, stride);
    EACH_ROW held->values[r] = vf32_load_in_order(x[r] + k);
}

INLINE void lane_turn(int rows, int vectors, int turn, int end, vf32 *sums, lane_operands *held,
                      const float *weights, size_t stride) {
    lane_load_weights(rows, vectors, turn, end, held, weights, stride);
    EACH_ROW lane_multiply(vectors, turn, r, sums, held);
}

/* The first `count` turns of a group that has `end`. */
INLINE void lane_turns(int rows, int vectors, int count, int end, vf32 *sums, lane_operands *held,
                       const float *weights, size_t stride) {
    UNROLL
    for (int turn = 0; turn < count; turn++)
        lane_turn(rows, vectors, turn, end, sums, held, weights, stride);
}

/* Up to four steps by themselves. */
INLINE void tile_lane_steps(int rows, int vectors, int steps, vf32 *sums, const float *const *x,
                            size_t k, const float *weights, size_t stride) {
    lane_operands held;
    lane_start(rows, vectors, steps * vectors, &held, x, k, weights, stride);
    lane_turns(rows, vectors, steps * vectors, steps * vectors, sums, &held, weights, stride);
}

/* One or more groups. A group's last turn loads the next one's values, and the loop's body starts
 * just before it, so that its addresses and its condition are ready long before they are needed. */
INLINE void tile_lane_groups(int rows, int vectors, size_t groups, vf32 *sums,
                             const float *const *x, const float *weights, float_panel *panel) {
    const size_t stride = panel->weight_stride;
    const int end = 4 * vectors, cut = end - (rows > 1 ? lane_lead(rows) : 4);
    const char *ends[TILE_ROWS];
    lane_operands held;
    EACH_ROW {
        ends[r] = (const char *)(x[r] + 4 * groups);
        if (groups > 1)
            COMPUTE_HERE(ends[r]);
    }
    panel_prefetch(panel, 4);
    lane_start(rows, vectors, end, &held, x, 0, weights, stride);
    lane_turns(rows, vectors, cut, end, sums, &held, weights, stride);
    for (ptrdiff_t back = -(ptrdiff_t)((groups - 1) * sizeof(vf32)); back != 0;) {
        UNROLL
        for (int left = 4; left > 1; left--)
            if (end - left >= cut)
                lane_turn(rows, vectors, end - left, 2 * end, sums, &held, weights, stride);
        lane_load_weights(rows, vectors, end - 1, 2 * end, &held, weights, stride);
        COMPUTE_HERE(weights); /* or the load and the step share a sum, which is then copied */
        weights += 4 * stride;
        COMPUTE_HERE(weights);
        EACH_ROW {
            lane_multiply(vectors, end - 1, r, sums, &held);
            held.values[r] = vf32_load_in_order(ends[r] + back);
        }
        back += (ptrdiff_t)sizeof(vf32);
        COMPUTE_HERE(back);
        panel_prefetch(panel, 4);
        lane_turns(rows, vectors, cut, end, sums, &held, weights, stride);
    }
    UNROLL
    for (int left = 4; left > 0; left--)
        if (end - left >= cut)
            lane_turn(rows, vectors, end - left, end, sums, &held, weights, stride);
}
#endif

/* Adds `depth` steps. */
INLINE void tile_multiply(int rows, int vectors, vf32 *sums, const float *const *x, size_t depth,
                          const float *weights, float_panel *panel) {
    const size_t stride = panel->weight_stride;
    size_t k = 0;
#ifdef HAVE_FMA_LANE
    if (depth >= 4)
        tile_lane_groups(rows, vectors, depth / 4, sums, x, weights, panel);
    k = depth / 4 * 4;
#else
    if (rows == 1 && panel->streams) {
        const size_t run = depth / ROW_STREAMS;
        for (; k < run; k++) {
            UNROLL
            for (int stream = 0; stream < ROW_STREAMS; stream++)
                tile_step(1, vectors, sums, x, k + stream * run,
                          weights + (k + stream * run) * stride);
        }
        k = ROW_STREAMS * run;
    }
#endif
    UNROLL_LATE
    for (; k < depth; k++) {
        panel_prefetch(panel, 1);
        tile_step(rows, vectors, sums, x, k, weights + k * stride);
    }
}

/* Stores rows `first` up to `end` of a tile that hangs over the last column. */
SHARED void tile_store_edge(const float_panel panel, vf32 *sums, int vectors, size_t row, int first,
                            int end) {
    for (int r = first; panel.residual && r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += VF32_LANES, i++)
            sums[i] = vf32_add(
                sums[i], vf32_load_up_to(panel.residual + (row + r) * panel.residual_stride + c,
                                         panel.columns - c));
    if (is_curve(&panel.activation))
        apply_curve(&panel.activation, sums, end * vectors);
    for (int r = first; r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += VF32_LANES, i++) {
            apply_bounds(&panel.activation, sums + i, 1);
            vf32_store_up_to(panel.y + (row + r) * panel.y_stride + c, sums[i], panel.columns - c);
        }
}

#ifdef SPARES_STORES
/* The sums wait in memory, and each row goes from the curve straight to its place. */
INLINE void tile_store_smooth(int rows, int vectors, const vf32 *sums, const float_panel *panel,
                              float *y, int skipped) {
    vf32 held[MOST_SUMS], x[MATH_GROUP];
    const int count = vectors;
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        held[i] = sums[i];
    for (int r = skipped; r < rows; r++) {
        EACH_VECTOR x[i] = held[r * vectors + i];
        apply_curve_each(&panel->activation, x, count);
        float *to = row_start(y + r * panel->y_stride, vectors);
        EACH_VECTOR vf32_store(to + i * VF32_LANES, x[i]);
    }
}
#endif

/* Stores the tile whose first row is `row`, less its first `skipped` rows. */
INLINE void tile_store(int rows, int vectors, vf32 *sums, const float_panel *panel, size_t row,
                       int skipped) {
    if (panel->columns < vectors * VF32_LANES) {
        vf32 held[MOST_SUMS]; /* sums that a loop indexes cannot stay in registers */
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            held[i] = sums[i];
        tile_store_edge(*panel, held, vectors, row, skipped, rows);
        return;
    }
    if (panel->residual) {
        const float *residual = panel->residual + row * panel->residual_stride;
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            if (i / vectors >= skipped)
                sums[i] =
                    vf32_add(sums[i], vf32_load(residual + i / vectors * panel->residual_stride +
                                                i % vectors * VF32_LANES));
    }
    float *y = panel->y + row * panel->y_stride;
#ifdef SPARES_STORES
    if (is_smooth(&panel->activation) && vectors > 2 && vectors <= MATH_GROUP) {
        tile_store_smooth(rows, vectors, sums, panel, y, skipped);
        return;
    }
#endif
    apply_activation(&panel->activation, sums, rows * vectors);
    UNROLL
    for (int i = 0; i < rows * vectors; i++) {
        if (i > 0 && i % vectors == 0)
            y = row_start(y + panel->y_stride, vectors);
        if (i / vectors >= skipped)
            vf32_store(y + i % vectors * VF32_LANES, sums[i]);
    }
}

INLINE void multiply_tiles(int rows, int vectors, float_panel *panel, const float *a,
                           size_t a_stride, int depth, int first, int end) {
    for (int next = first; next < end; next += rows) {
        const int row = (end - first) % rows == 0 ? next : smaller_int(next, end - rows);
        const float *x[TILE_ROWS], *top = opaque(a + row * a_stride);
        vf32 sums[MOST_SUMS];
        UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = top + r * a_stride;
        tile_prefetch_results(rows, vectors, panel, row);
        tile_start(rows, vectors, sums, panel->bias);
        tile_multiply(rows, vectors, sums, x, depth, panel->weights, panel);
        tile_store(rows, vectors, sums, panel, row, next - row);
    }
}

/* What the tiles of a panel are given: a copy, which no store can alias, less a deferred curve. */
INLINE float_panel panel_open(const float_panel *panel) {
    float_panel copy = *panel;
    copy.activation = undeferred(copy.activation);
    return copy;
}

/* Ends rows `first` up to `end`, which those tiles have stored. */
INLINE void panel_close(const float_panel *panel, int first, int end) {
    apply_deferred(&panel->activation, panel->y + first * panel->y_stride, panel->y_stride,
                   end - first, panel->columns);
}

/* Rows `first` up to `end` of a matrix times a panel. `end` is at least a tile's rows. */
SHARED void multiply_panel(const tile_shape *shape, float_panel *panel, const float *a,
                           size_t a_stride, int depth, int first, int end) {
    float_panel copy = panel_open(panel);
    WITH_TILE(*shape, multiply_tiles, &copy, a, a_stride, depth, first, end);
    panel->ahead = copy.ahead;
    panel_close(panel, first, end);
}

/* Copies columns of any strided matrix into a panel `width` wide, padding it with zeros. Those of a
 * transposed one go in squares. */
INLINE void pack_panel(float *panel, int width, const float *b, size_t row_stride,
                       size_t column_stride, int depth, int columns) {
    int k = 0;
#if VF32_LANES > 1
    for (; row_stride == 1 && columns == width && k + VF32_LANES <= depth;
         k += VF32_LANES, panel += VF32_LANES * width, b += VF32_LANES)
        for (int c = 0; c < width; c += VF32_LANES) {
            vf32 square[VF32_LANES];
            UNROLL
            for (int i = 0; i < VF32_LANES; i++)
                square[i] = vf32_load(b + (c + i) * column_stride);
            vf32_transpose(square);
            UNROLL
            for (int i = 0; i < VF32_LANES; i++)
                vf32_store(panel + i * width + c, square[i]);
        }
#endif
    for (; k < depth; k++, panel += width, b += row_stride) {
        for (int c = 0; c < width; c += VF32_LANES) {
            const int whole = column_stride == 1 && c < columns;
            vf32_store(panel + c, whole ? vf32_load_up_to(b + c, columns - c) : vf32_zero());
        }
        for (int c = 0; column_stride != 1 && c < columns; c++)
            panel[c] = b[c * column_stride];
    }
}

#endif
