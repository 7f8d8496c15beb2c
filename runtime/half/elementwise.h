/* The conversion that starts a run of half-precision layers, and the steps between layers that
 * would otherwise end it: sums, gates and averages. */
#if !defined(INGOT_HALF_ELEMENTWISE_H) && defined(VHALF_LANES)
#define INGOT_HALF_ELEMENTWISE_H

#include "twins.h"

/* The vectors of float32 that a vhalf makes. */
#define WIDE_VECTORS (VHALF_LANES / VF32_LANES)

INLINE void vhalf_store_wide(float *to, vhalf x, int count) {
    vf32 wide[WIDE_VECTORS];
    vhalf_widen(x, wide);
    UNROLL
    for (int v = 0; v < WIDE_VECTORS; v++)
        if (count > v * VF32_LANES)
            vf32_store_up_to(to + v * VF32_LANES, wide[v], count - v * VF32_LANES);
}

INLINE vhalf vhalf_read_wide(const float *from, int count) {
    vf32 wide[WIDE_VECTORS];
    UNROLL
    for (int v = 0; v < WIDE_VECTORS; v++)
        wide[v] = count > v * VF32_LANES
                      ? vf32_load_up_to(from + v * VF32_LANES, count - v * VF32_LANES)
                      : vf32_zero();
    return vhalf_from_wide(wide);
}

INLINE void half_stretch(const float *x, uint16_t *y, size_t count) {
    const size_t whole = count - count % VHALF_LANES;
    for (size_t i = 0; i < whole; i += VHALF_LANES)
        vhalf_store(y + i, vhalf_read_wide(x + i, VHALF_LANES));
    if (whole < count)
        vhalf_store_partial(y + whole, vhalf_read_wide(x + whole, (int)(count - whole)),
                            (int)(count - whole));
}

typedef struct {
    size_t count;
} to_half_parameters;

/* Unlike a model's own Cast, it reports an overflow. */
KERNEL int to_half(const to_half_parameters *p, const float *x, uint16_t *y) {
    const int before = overflow_watch();
    half_stretch(x, y, p->count);
    return overflow_happened(before);
}

/* x and y are [images rows columns], and `other` is [images columns]. */
typedef struct {
    size_t images, rows, columns;
    int multiplies;
} half_combine_parameters;

INLINE void combine_vector(const half_combine_parameters *p, const uint16_t *x,
                           const uint16_t *other, uint16_t *y, int count) {
    const vhalf a = vhalf_load_up_to(x, count), b = vhalf_load_up_to(other, count);
    vhalf_store_up_to(y, p->multiplies ? vhalf_mul(a, b) : vhalf_add(a, b), count);
}

KERNEL int half_combine(const half_combine_parameters *p, const uint16_t *x, const uint16_t *other,
                        uint16_t *y) {
    const int before = overflow_watch(), rest = (int)(p->columns % VHALF_LANES);
    const size_t whole = p->columns - rest;
    for (size_t image = 0; image < p->images; image++, other += p->columns)
        for (size_t row = 0; row < p->rows; row++, x += p->columns, y += p->columns) {
            for (size_t c = 0; c < whole; c += VHALF_LANES)
                combine_vector(p, x + c, other + c, y + c, VHALF_LANES);
            if (rest)
                combine_vector(p, x + whole, other + whole, y + whole, rest);
        }
    return overflow_happened(before);
}

/* From [images rows columns] to [images columns]. */
typedef struct {
    int images, rows, columns;
} half_sum_rows_parameters;

/* So few rows are added before they are widened that it costs little of the range or the digits. */
#define ROWS_AT_ONCE 4

INLINE void add_some_rows(vf32 *totals, const uint16_t *x, size_t stride, int rows, int count) {
    vhalf sum = vhalf_load_up_to(x, count);
    vf32 wide[WIDE_VECTORS];
    UNROLL
    for (int row = 1; row < rows; row++)
        sum = vhalf_add(sum, vhalf_load_up_to(x + row * stride, count));
    vhalf_widen(sum, wide);
    UNROLL
    for (int v = 0; v < WIDE_VECTORS; v++)
        totals[v] = vf32_add(totals[v], wide[v]);
}

INLINE void sum_some_columns(const half_sum_rows_parameters *p, const uint16_t *x, float *y,
                             int count) {
    const size_t stride = p->columns;
    vf32 totals[WIDE_VECTORS];
    int row = 0;
    tile_start(WIDE_VECTORS, 1, totals, NULL);
    for (; row + ROWS_AT_ONCE <= p->rows; row += ROWS_AT_ONCE)
        add_some_rows(totals, x + row * stride, stride, ROWS_AT_ONCE, count);
    for (; row < p->rows; row++)
        add_some_rows(totals, x + row * stride, stride, 1, count);
    for (int v = 0; v * VF32_LANES < count; v++)
        vf32_store_up_to(y + v * VF32_LANES, totals[v], count - v * VF32_LANES);
}

KERNEL int half_sum_rows(const half_sum_rows_parameters *p, const uint16_t *x, float *y) {
    const int before = overflow_watch(), rest = p->columns % VHALF_LANES;
    for (int image = 0; image < p->images; image++) {
        for (int c = 0; c < p->columns - rest; c += VHALF_LANES)
            sum_some_columns(p, x + c, y + c, VHALF_LANES);
        if (rest)
            sum_some_columns(p, x + p->columns - rest, y + p->columns - rest, rest);
        x += (size_t)p->rows * p->columns;
        y += p->columns;
    }
    return overflow_happened(before);
}

#endif
