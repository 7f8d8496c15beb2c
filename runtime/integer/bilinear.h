/* TFLite's bilinear resize of int8 images, channels last. An axis has a table [3 outputs] of each
 * position's two neighbours, and the second one's weight out of 2^BILINEAR_BITS. */
#ifndef INGOT_INTEGER_BILINEAR_H
#define INGOT_INTEGER_BILINEAR_H

#include "common.h"

enum { BILINEAR_BITS = 10 };

typedef struct {
    int batch, channels, input_rows, input_columns, rows, columns;
} integer_bilinear_parameters;

/* Ties go away from zero. */
INLINE void integer_bilinear_pixel(const int8_t *const *corners, const int32_t *weights,
                                   int channels, int8_t *y) {
    const int32_t half = INT32_C(1) << (2 * BILINEAR_BITS - 1);
    int channel = 0;
#ifdef VI32_LANES
    const integer_result result = {INTEGER_INT8, ROUNDING_NONE, 0, 0, INT8_MIN, INT8_MAX, 0};
    for (; channels >= VI32_LANES && channel < channels;
         channel = integer_next_block(channel, VI32_LANES, channels)) {
        vi32 sum = vi32_splat(0);
        UNROLL
        for (int i = 0; i < 4; i++)
            sum =
                vi32_multiply_add(sum, vi32_load_i8(corners[i] + channel), vi32_splat(weights[i]));
        sum = vi32_add(vi32_add(sum, vi32_splat(half)), vi32_shift_right(sum, 31));
        integer_store_lanes(&result, y + channel, vi32_shift_right(sum, 2 * BILINEAR_BITS));
    }
#endif
    for (; channel < channels; channel++) {
        int32_t sum = 0;
        UNROLL
        for (int i = 0; i < 4; i++)
            sum += corners[i][channel] * weights[i];
        y[channel] = (int8_t)((sum + half - (sum < 0)) >> 2 * BILINEAR_BITS);
    }
}

KERNEL void integer_bilinear(const integer_bilinear_parameters *p, const int8_t *x,
                             const int32_t *rows, const int32_t *columns, int8_t *y) {
    const ptrdiff_t pixel = p->channels, line = pixel * p->input_columns;
    const int32_t whole = INT32_C(1) << BILINEAR_BITS;
    for (int image = 0; image < p->batch; image++, x += line * p->input_rows)
        for (int row = 0; row < p->rows; row++) {
            const int8_t *top = x + line * rows[row], *bottom = x + line * rows[p->rows + row];
            const int32_t down = rows[2 * p->rows + row], up = whole - down;
            for (int column = 0; column < p->columns; column++, y += pixel) {
                const ptrdiff_t first = pixel * (ptrdiff_t)columns[column];
                const ptrdiff_t second = pixel * (ptrdiff_t)columns[p->columns + column];
                const int32_t right = columns[2 * p->columns + column], left = whole - right;
                const int8_t *const corners[4] = {top + first, top + second, bottom + first,
                                                  bottom + second};
                const int32_t weights[4] = {up * left, up * right, down * left, down * right};
                integer_bilinear_pixel(corners, weights, p->channels, y);
            }
        }
}

#endif
