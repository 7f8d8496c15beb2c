/* Integer convolution and matrix multiplication in plain C, straight from the input, with no
 * workspace. Pixels are finished in order, so the output may trail the input in the same buffer. */
#ifndef INGOT_INTEGER_DIRECT_H
#define INGOT_INTEGER_DIRECT_H

#include "common.h"

/* Output channels computed together, and the products that an int32 is sure to hold. */
enum { DIRECT_LANES = 4, DIRECT_SAFE_RUN = 256 };

/* Weights are [outputs rows columns inputs], or if `depthwise`, [rows columns channels] with at
 * least DIRECT_LANES channels. */
typedef struct {
    int batch, groups, group_inputs, group_outputs, depthwise;
    window_axis rows, columns;
    int image_weights; /* from one image's weights to the next: 0 if they share them */
    int output_stride;
    integer_type input_type, weight_type;
    int32_t input_zero;
    integer_result result;
} integer_direct_parameters;

/* One output pixel's view of its operands. The offsets are those of its first tap. */
typedef struct {
    integer_type input_type, weight_type;
    int wide;
    const void *x, *w;
    ptrdiff_t input, weights;
    int tap;
    int rows, columns;
} direct_window;

INLINE void direct_dot(const direct_window *at, int32_t zero, ptrdiff_t input,
                       const ptrdiff_t *filters, ptrdiff_t tap, int count, int64_t *sums) {
    uint32_t partial[DIRECT_LANES] = {0};
    for (int k = 0; k < count; k++) {
        const uint32_t value = (uint32_t)(integer_load(at->input_type, at->x, input + k) - zero);
        UNROLL
        for (int lane = 0; lane < DIRECT_LANES; lane++)
            partial[lane] +=
                value * (uint32_t)integer_load(at->weight_type, at->w, filters[lane] + tap + k);
    }
    UNROLL
    for (int lane = 0; lane < DIRECT_LANES; lane++)
        sums[lane] += (int32_t)partial[lane];
}

/* Sums `count` filters of one group. Neighbouring taps make one run where they touch. */
INLINE void direct_dense_sums(const integer_direct_parameters *p, const direct_window *at,
                              int group, int channel, int count, int64_t *sums) {
    const int inputs = p->group_inputs, channels = p->groups * inputs;
    const int joined = p->groups == 1 && p->columns.dilation == 1;
    const int runs = joined ? 1 : at->columns, run = joined ? at->columns * inputs : inputs;
    const int piece = at->wide ? DIRECT_SAFE_RUN : run;
    ptrdiff_t filters[DIRECT_LANES];
    UNROLL
    for (int lane = 0; lane < DIRECT_LANES; lane++) {
        const ptrdiff_t filter = channel + (lane < count ? lane : 0);
        filters[lane] = at->weights + filter * p->rows.kernel * p->columns.kernel * inputs;
    }
    for (int row = 0; row < at->rows; row++)
        for (int column = 0; column < runs; column++) {
            const ptrdiff_t pixel =
                row * p->rows.dilation * p->columns.input + column * p->columns.dilation;
            const ptrdiff_t input = at->input + pixel * channels + (ptrdiff_t)group * inputs;
            const ptrdiff_t tap = (ptrdiff_t)(at->tap + row * p->columns.kernel + column) * inputs;
            for (int k = 0; k < run; k += piece)
                direct_dot(at, p->input_zero, input + k, filters, tap + k,
                           run - k < piece ? run - k : piece, sums);
        }
}

INLINE void direct_depthwise_sums(const integer_direct_parameters *p, const direct_window *at,
                                  int channel, int64_t *sums) {
    const ptrdiff_t channels = p->groups;
    uint32_t partial[DIRECT_LANES] = {0};
    for (int row = 0; row < at->rows; row++) {
        ptrdiff_t input = at->input + channels * row * p->rows.dilation * p->columns.input;
        ptrdiff_t tap = channels * (at->tap + row * p->columns.kernel);
        for (int column = 0; column < at->columns; column++) {
            UNROLL
            for (int lane = 0; lane < DIRECT_LANES; lane++) {
                const int32_t value = integer_load(at->input_type, at->x, input + channel + lane);
                const int32_t weight = integer_load(at->weight_type, at->w, tap + channel + lane);
                partial[lane] += (uint32_t)(value - p->input_zero) * (uint32_t)weight;
            }
            input += channels * p->columns.dilation;
            tap += channels;
        }
    }
    UNROLL
    for (int lane = 0; lane < DIRECT_LANES; lane++)
        sums[lane] = (int32_t)partial[lane];
}

INLINE void direct_pixel(const integer_direct_parameters *p, const direct_window *at,
                         const integer_result *result, integer_scale *scale,
                         const integer_channels *channels, void *y, ptrdiff_t output) {
    const int groups = p->depthwise ? 1 : p->groups;
    const int outputs = p->depthwise ? p->groups : p->group_outputs;
    for (int group = 0; group < groups; group++)
        for (int done = 0; done < outputs; done += DIRECT_LANES) {
            int64_t sums[DIRECT_LANES];
            int channel = group * outputs + done;
            int count = outputs - done < DIRECT_LANES ? outputs - done : DIRECT_LANES;
            if (p->depthwise) {
                /* The last block steps back, so that it reads nothing past the pixel. */
                channel -= DIRECT_LANES - count;
                count = DIRECT_LANES;
                direct_depthwise_sums(p, at, channel, sums);
            } else {
                memset(sums, 0, sizeof sums);
                direct_dense_sums(p, at, group, channel, count, sums);
            }
            for (int lane = 0; lane < count; lane++)
                integer_store(result->type, y, output + channel + lane,
                              integer_finish(result, scale, channels, channel + lane, sums[lane]));
        }
}

/* The types and the rounding come apart from `p`, so that a caller can make them constant. */
INLINE void direct_convolve(const integer_direct_parameters *p, direct_window *at,
                            const integer_result *result, integer_scale *scale,
                            const integer_channels *channels, void *y) {
    ptrdiff_t output = 0;
    for (ptrdiff_t image = 0; image < p->batch; image++)
        for (int row = 0; row < p->rows.output; row++) {
            const integer_taps rows = integer_taps_at(&p->rows, row);
            const ptrdiff_t line = (image * p->rows.input + rows.position) * p->columns.input;
            for (int column = 0; column < p->columns.output; column++) {
                const integer_taps columns = integer_taps_at(&p->columns, column);
                at->input = (line + columns.position) * p->groups * p->group_inputs;
                at->weights = image * p->image_weights;
                at->tap = rows.tap * p->columns.kernel + columns.tap;
                at->rows = rows.count;
                at->columns = columns.count;
                direct_pixel(p, at, result, scale, channels, y, output);
                output += p->output_stride;
            }
        }
}

INLINE void direct_convolve_any(const integer_direct_parameters *p, integer_scale *scale,
                                const void *x, const void *w, const integer_channels *channels,
                                void *y) {
    direct_window at = {p->input_type, p->weight_type, p->result.wide, x, w, 0, 0, 0, 0, 0};
    direct_convolve(p, &at, &p->result, scale, channels, y);
}

KERNEL void integer_direct(const integer_direct_parameters *p, const void *x, const void *w,
                           const void *bias, const int32_t *multiplier, const int32_t *shift,
                           void *y) {
    const integer_channels channels = {bias, multiplier, shift};
    direct_convolve_any(p, integer_scale_fixed, x, w, &channels, y);
}

KERNEL void integer_direct_float(const integer_direct_parameters *p, const void *x, const void *w,
                                 const void *bias, const float *multiplier, const int32_t *shift,
                                 void *y) {
    const integer_channels channels = {bias, multiplier, shift};
    direct_convolve_any(p, integer_scale_float, x, w, &channels, y);
}

/* Out of line: every int8 layer of a model shares this one copy. */
static TARGET void direct_convolve_int8(const integer_direct_parameters *p, const int8_t *x,
                                        const int8_t *w, const integer_channels *channels,
                                        int8_t *y) {
    const integer_result result = {INTEGER_INT8,     ROUNDING_DOUBLE, 0,
                                   p->result.zero,   p->result.low,   p->result.high,
                                   p->result.uniform};
    direct_window at = {INTEGER_INT8, INTEGER_INT8, 0, x, w, 0, 0, 0, 0, 0};
    direct_convolve(p, &at, &result, integer_scale_fixed, channels, y);
}

KERNEL void integer_direct_int8(const integer_direct_parameters *p, const int8_t *x,
                                const int8_t *w, const int32_t *bias, const int32_t *multiplier,
                                const int32_t *shift, int8_t *y) {
    const integer_channels channels = {bias, multiplier, shift};
    direct_convolve_int8(p, x, w, &channels, y);
}

#endif
