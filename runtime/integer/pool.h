/* Pooling of 8- and 16-bit integers, channels last. Padding takes no part. Pixels are finished in
 * order, so the output may trail the input in the same buffer. */
#ifndef INGOT_INTEGER_POOL_H
#define INGOT_INTEGER_POOL_H

#include "common.h"

typedef enum { INTEGER_POOL_MAX, INTEGER_POOL_SUM, INTEGER_POOL_AVERAGE } integer_pooling;

/* The largest window whose average a float can round exactly. */
enum { INTEGER_POOL_MOST_SCALED = 1024 };

/* A maximum starts from `result.low`. */
typedef struct {
    integer_pooling operation;
    int batch, channels, output_stride;
    window_axis rows, columns;
    integer_type input_type;
    integer_result result;
} integer_pool_parameters;

/* One output pixel's taps: the offset of the first, their counts and their distances. */
typedef struct {
    ptrdiff_t input, row_step, column_step;
    int rows, columns;
} integer_pool_window;

/* An average rounds its ties away from zero. */
INLINE int32_t integer_pool_finish(const integer_pool_parameters *p, const integer_pool_window *at,
                                   int32_t total) {
    const int32_t count = at->rows * at->columns;
    if (p->operation != INTEGER_POOL_AVERAGE)
        return total;
    total += total < 0 ? -(count / 2) : count / 2;
    return integer_clamp(&p->result, count > 0 ? total / count : 0);
}

#ifdef WORD_DEPTH
/* The sum of adjacent bytes. Unsigned ones are added with their top bit flipped. */
INLINE int32_t integer_sum_bytes(integer_type type, const int8_t *x, int count) {
    const int whole = count / VI8_LANES * VI8_LANES, is_unsigned = type == INTEGER_UINT8;
    int32_t lanes[VI32_LANES], total = is_unsigned ? 128 * whole : 0;
    vi32 sums[2] = {vi32_splat(0), vi32_splat(0)};
    UNROLL_LATE
    for (int i = 0; i < whole; i += VI8_LANES) {
        const vi8 bytes = vi8_xor(vi8_load(x + i), vi8_splat(is_unsigned ? INT8_MIN : 0));
        const vi32 waiting = sums[0];
        sums[0] = sums[1];
        sums[1] = vi32_add_fours(waiting, bytes);
    }
    vi32_store(lanes, vi32_add(sums[0], sums[1]));
    for (int i = 0; i < VI32_LANES; i++)
        total += lanes[i];
    for (int i = whole; i < count; i++)
        total += integer_load(type, x, i);
    return total;
}

/* The most bytes whose sum a signed word holds. */
enum { INTEGER_POOL_MOST_IN_WORDS = 128 };

/* The sums of VI8_LANES channels down a column, for stretches of which words suffice. */
INLINE void integer_sum_column(integer_type type, const integer_pool_window *at, const int8_t *x,
                               int32_t *y) {
    vi32 totals[4] = {vi32_splat(0), vi32_splat(0), vi32_splat(0), vi32_splat(0)};
    for (int row = 0; row < at->rows;) {
        const int end = scalar_min_i32(row + INTEGER_POOL_MOST_IN_WORDS, at->rows);
        vi16 negated[2] = {vi16_splat(0), vi16_splat(0)};
        int16_t words[VI8_LANES];
        for (; row < end; row++) {
            UNROLL
            for (ptrdiff_t i = 0; i < 2; i++) {
                const int8_t *from = x + at->input + row * at->row_step + i * VI8_LANES / 2;
                negated[i] = vi16_sub(negated[i], type == INTEGER_UINT8 ? vi16_load_u8(from)
                                                                        : vi16_load_i8(from));
            }
        }
        UNROLL
        for (ptrdiff_t i = 0; i < 2; i++)
            vi16_store(words + i * VI8_LANES / 2, vi16_sub(vi16_splat(0), negated[i]));
        UNROLL
        for (ptrdiff_t i = 0; i < 4; i++)
            totals[i] = vi32_add(totals[i], vi32_load_i16(words + i * VI32_LANES));
    }
    UNROLL
    for (ptrdiff_t i = 0; i < 4; i++)
        vi32_store(y + i * VI32_LANES, totals[i]);
}
#endif

INLINE int32_t integer_pool_channel(const integer_pool_parameters *p, const integer_pool_window *at,
                                    const void *x, int channel) {
#ifdef WORD_DEPTH
    if (p->operation != INTEGER_POOL_MAX && p->input_type != INTEGER_INT16 && at->row_step == 1 &&
        at->columns == 1 && p->rows.kernel >= VI8_LANES)
        return integer_sum_bytes(p->input_type, (const int8_t *)x + at->input, at->rows);
#endif
    int32_t total = p->operation == INTEGER_POOL_MAX ? p->result.low : 0;
    for (int row = 0; row < at->rows; row++)
        for (int column = 0; column < at->columns; column++) {
            const ptrdiff_t tap = at->input + row * at->row_step + column * at->column_step;
            const int32_t value = integer_load(p->input_type, x, tap + channel);
            if (p->operation == INTEGER_POOL_MAX)
                total = value > total ? value : total;
            else
                total += value;
        }
    return total;
}

#ifdef VI32_LANES
/* The maxima of a vector of bytes. Unsigned ones are compared with their top bit flipped. */
INLINE void integer_pool_bytes(const integer_pool_parameters *p, const integer_pool_window *at,
                               const int8_t *x, int8_t *y) {
    const vi8 flip = vi8_splat(p->input_type == INTEGER_UINT8 ? INT8_MIN : 0);
    vi8 largest = vi8_splat(INT8_MIN);
    for (int row = 0; row < at->rows; row++)
        for (int column = 0; column < at->columns; column++) {
            const vi8 value =
                vi8_load(x + at->input + row * at->row_step + column * at->column_step);
            largest = vi8_max(largest, vi8_xor(value, flip));
        }
    vi8_store(y, vi8_xor(largest, flip));
}

/* VI32_LANES channels. An average of bytes is scaled by a little more than one over the count:
 * enough to take its ties away from zero, but not to bring any other value to one. */
INLINE void integer_pool_lanes(const integer_pool_parameters *p, const integer_pool_window *at,
                               const int8_t *x, void *y, ptrdiff_t output) {
    const int size = p->input_type == INTEGER_INT16 ? 2 : 1;
    vi32 total = vi32_splat(p->operation == INTEGER_POOL_MAX ? p->result.low : 0);
    for (int row = 0; row < at->rows; row++)
        for (int column = 0; column < at->columns; column++) {
            const ptrdiff_t tap = at->input + row * at->row_step + column * at->column_step;
            const vi32 value = integer_load_lanes(p->input_type, x + tap * size);
            total =
                p->operation == INTEGER_POOL_MAX ? vi32_max(total, value) : vi32_add(total, value);
        }
    if (p->operation == INTEGER_POOL_SUM) {
        vi32_store((int32_t *)y + output, total);
    } else if (p->operation == INTEGER_POOL_MAX) {
        integer_store_lanes(&p->result, (int8_t *)y + output * size, total);
#ifndef FLOATS_ARE_OPTIONAL
    } else if (size == 1 && p->rows.kernel * p->columns.kernel <= INTEGER_POOL_MOST_SCALED) {
        const int count = at->rows * at->columns;
        const vf32 scale = vf32_splat((1 + 0x1p-21f) / (float)(count > 0 ? count : 1));
        integer_store_lanes(&p->result, (int8_t *)y + output, vi32_scale_float(total, scale));
#endif
    } else {
        int32_t totals[VI32_LANES];
        vi32_store(totals, total);
        for (int lane = 0; lane < VI32_LANES; lane++)
            integer_store(p->result.type, y, output + lane,
                          integer_pool_finish(p, at, totals[lane]));
    }
}
#endif

#ifdef HAVE_BYTE_FOURS
/* The most bytes whose sum has 16 bits. */
enum { INTEGER_POOL_MOST_HALVES = 256 };

/* Four channels of bytes. Their top bits are flipped where the instruction wants the other sign. */
INLINE void integer_pool_four(const integer_pool_parameters *p, const integer_pool_window *at,
                              const int8_t *x, void *y, ptrdiff_t output) {
    const int is_max = p->operation == INTEGER_POOL_MAX, is_signed = p->input_type == INTEGER_INT8;
    const uint32_t flip = is_max == is_signed ? 0x80808080 : 0;
    uint32_t largest = 0;
    int32_t sums[2] = {0, 0};
    for (int row = 0; row < at->rows; row++)
        for (int column = 0; column < at->columns; column++) {
            const uint32_t four =
                four_read(x + at->input + row * at->row_step + column * at->column_step) ^ flip;
            if (is_max)
                largest = four_max(largest, four);
            else
                four_add(sums, (int32_t)four);
        }
    largest ^= flip;
    if (is_max)
        memcpy((int8_t *)y + output, &largest, sizeof largest);
    for (int i = 0; !is_max && i < 4; i++) {
        const int32_t total = (int16_t)((i & 1 ? sums[1] : sums[0]) >> 8 * (i & 2));
        integer_store(
            p->result.type, y, output + i,
            integer_pool_finish(p, at, total + (is_signed ? 0 : 128 * at->rows * at->columns)));
    }
}
#endif

INLINE void integer_pool_pixel(const integer_pool_parameters *p, const integer_pool_window *at,
                               const void *x, void *y, ptrdiff_t output) {
    int channel = 0;
#ifdef VI32_LANES
    const int bytes = p->input_type == INTEGER_INT16 ? 0 : p->channels;
#ifdef WORD_DEPTH
    if (p->operation == INTEGER_POOL_SUM && at->columns == 1 && bytes >= VI8_LANES)
        for (; channel < bytes; channel = integer_next_block(channel, VI8_LANES, bytes))
            integer_sum_column(p->input_type, at, (const int8_t *)x + channel,
                               (int32_t *)y + output + channel);
#endif
    if (p->operation == INTEGER_POOL_MAX && bytes >= VI8_LANES)
        for (; channel < bytes; channel = integer_next_block(channel, VI8_LANES, bytes))
            integer_pool_bytes(p, at, (const int8_t *)x + channel, (int8_t *)y + output + channel);
    else if (bytes >= VI32_LANES)
        for (; channel < bytes; channel = integer_next_block(channel, VI32_LANES, bytes))
            integer_pool_lanes(p, at, (const int8_t *)x + channel, y, output + channel);
    if (p->input_type == INTEGER_INT16) {
        channel = p->channels / VI32_LANES * VI32_LANES;
        for (int first = 0; first < channel; first += VI32_LANES)
            integer_pool_lanes(p, at, (const int8_t *)x + 2 * first, y, output + first);
    }
#endif
#ifdef HAVE_BYTE_FOURS
    if (p->input_type != INTEGER_INT16 &&
        p->rows.kernel * p->columns.kernel <= INTEGER_POOL_MOST_HALVES) {
        channel = p->channels / 4 * 4;
        for (int first = 0; first < channel; first += 4)
            integer_pool_four(p, at, (const int8_t *)x + first, y, output + first);
    }
#endif
    for (; channel < p->channels; channel++)
        integer_store(p->result.type, y, output + channel,
                      integer_pool_finish(p, at, integer_pool_channel(p, at, x, channel)));
}

KERNEL void integer_pool(const integer_pool_parameters *p, const void *x, void *y) {
    const ptrdiff_t channels = p->channels, line = channels * p->columns.input;
    ptrdiff_t output = 0;
    for (ptrdiff_t image = 0; image < p->batch; image++)
        for (int row = 0; row < p->rows.output; row++) {
            const integer_taps rows = integer_taps_at(&p->rows, row);
            for (int column = 0; column < p->columns.output; column++) {
                const integer_taps columns = integer_taps_at(&p->columns, column);
                const integer_pool_window at = {
                    (image * p->rows.input + rows.position) * line + columns.position * channels,
                    line * p->rows.dilation, channels * p->columns.dilation, rows.count,
                    columns.count};
                integer_pool_pixel(p, &at, x, y, output);
                output += p->output_stride;
            }
        }
}

#endif
