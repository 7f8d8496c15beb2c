/* TFLite's bilinear resizes of int8 and uint8 images, channels last. */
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

/* An axis has a table [3 outputs] of each position's two neighbours, and the second one's weight
 * out of 2^BILINEAR_BITS. */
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

/* The corners go down each column. Every product is rounded before it is added. A vector may run
 * on into the next pixels, for as long as the `room` of both images lasts. */
INLINE void legacy_bilinear_pixel(const uint8_t *const *corners, const float *down,
                                  const float *across, int channels, ptrdiff_t room, uint8_t *y) {
    int channel = 0;
#ifdef WORD_DEPTH
    for (; channel < channels && channel + VF32_LANES <= room; channel += VF32_LANES) {
        vf32 sum = vf32_zero();
        UNROLL
        for (int i = 0; i < 4; i++) {
            const vf32 corner = vf32_from_i32(vi32_load_u8(corners[i] + channel));
            vf32 term =
                vf32_mul(vf32_mul(corner, vf32_splat(down[i % 2])), vf32_splat(across[i / 2]));
            vi32_settle(term);
            sum = i ? vf32_add(sum, term) : term;
        }
        vf32_store_bytes(y + channel, vf32_add(sum, vf32_splat(0.5f)));
    }
#endif
    (void)room;
    for (; channel < channels; channel++) {
        float sum = 0;
        for (int i = 0; i < 4; i++) {
            const volatile float term = (float)corners[i][channel] * down[i % 2] * across[i / 2];
            sum += term;
        }
        y[channel] = (uint8_t)scalar_saturate_f32(sum + 0.5f, 0, UINT8_MAX);
    }
}

/* uint8 is blended in floats. An axis has each position's two neighbours and their weights, both
 * as [outputs 2]. The second neighbour is never before the first. */
KERNEL void legacy_bilinear(const integer_bilinear_parameters *p, const uint8_t *restrict x,
                            const int32_t *rows, const float *down, const int32_t *columns,
                            const float *across, uint8_t *restrict y) {
    const ptrdiff_t pixel = p->channels, line = pixel * p->input_columns;
    const uint8_t *const x_end = x + line * p->input_rows * p->batch;
    const uint8_t *const y_end = y + pixel * p->columns * p->rows * p->batch;
    for (int image = 0; image < p->batch; image++, x += line * p->input_rows)
        for (ptrdiff_t row = 0; row < p->rows; row++) {
            const uint8_t *top = x + line * rows[2 * row], *bottom = x + line * rows[2 * row + 1];
            const float weights[2] = {down[2 * row], down[2 * row + 1]};
            for (ptrdiff_t column = 0; column < p->columns; column++, y += pixel) {
                const ptrdiff_t first = pixel * (ptrdiff_t)columns[2 * column];
                const ptrdiff_t second = pixel * (ptrdiff_t)columns[2 * column + 1];
                const uint8_t *const corners[4] = {top + first, bottom + first, top + second,
                                                   bottom + second};
                const ptrdiff_t unread = x_end - corners[3], unwritten = y_end - y;
                legacy_bilinear_pixel(corners, weights, across + 2 * column, p->channels,
                                      unread < unwritten ? unread : unwritten, y);
            }
        }
}

#endif
