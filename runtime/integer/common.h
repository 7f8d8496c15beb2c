/* What the integer kernels share: element types, requantisation and the geometry of a window. Only
 * integer_scale_float uses floating point, so a model that does not name it has none. */
#ifndef INGOT_INTEGER_COMMON_H
#define INGOT_INTEGER_COMMON_H

#include "../scalar_cast.h"
#include "../scalar_integer.h"
#include "../window_axis.h"

typedef enum {
    INTEGER_INT8,
    INTEGER_UINT8,
    INTEGER_INT16,
    INTEGER_INT32,
    INTEGER_INT64
} integer_type;

typedef enum { ROUNDING_NONE, ROUNDING_DOUBLE, ROUNDING_SINGLE, ROUNDING_FLOAT } integer_rounding;

/* How a sum becomes a result. `wide` says that the sum and the bias have 64 bits, and
 * `uniform` that the first multiplier and shift serve every channel. */
typedef struct {
    integer_type type;
    integer_rounding rounding;
    int wide;
    int32_t zero, low, high;
    int uniform;
} integer_result;

/* Per output channel. The bias may be NULL. So may the shift of a float multiplier, which is the
 * fraction of the bias, in this unit. */
#define INTEGER_FRACTION (1.0f / 65536)
typedef struct {
    const void *bias, *multiplier;
    const int32_t *shift;
} integer_channels;

/* For 8- and 16-bit types. */
INLINE int32_t integer_load(integer_type type, const void *from, ptrdiff_t index) {
    if (type == INTEGER_INT8)
        return ((const int8_t *)from)[index];
    if (type == INTEGER_UINT8)
        return ((const uint8_t *)from)[index];
    return ((const int16_t *)from)[index];
}

INLINE void integer_store(integer_type type, void *to, ptrdiff_t index, int64_t value) {
    if (type == INTEGER_INT8 || type == INTEGER_UINT8)
        ((uint8_t *)to)[index] = (uint8_t)value;
    else if (type == INTEGER_INT16)
        ((int16_t *)to)[index] = (int16_t)value;
    else if (type == INTEGER_INT32)
        ((int32_t *)to)[index] = (int32_t)value;
    else
        ((int64_t *)to)[index] = value;
}

/* Adds the zero point to a scaled sum, and clamps it. */
INLINE int32_t integer_clamp(const integer_result *result, int64_t scaled) {
    const int64_t value = scaled + result->zero;
    return value < result->low ? result->low : value > result->high ? result->high : (int32_t)value;
}

typedef int64_t integer_scale(integer_rounding rounding, int64_t sum,
                              const integer_channels *channels, int channel);

static inline int64_t integer_scale_fixed(integer_rounding rounding, int64_t sum,
                                          const integer_channels *channels, int channel) {
    const int32_t multiplier = ((const int32_t *)channels->multiplier)[channel];
    if (rounding == ROUNDING_DOUBLE)
        return scalar_rescale_i32((int32_t)sum, multiplier, channels->shift[channel]);
    return scalar_rescale_single(sum, multiplier, channels->shift[channel]);
}

static inline int64_t integer_scale_float(integer_rounding rounding, int64_t sum,
                                          const integer_channels *channels, int channel) {
    const float fraction = channels->shift ? (float)channels->shift[channel] * INTEGER_FRACTION : 0;
    const float scaled = ((float)sum + fraction) * ((const float *)channels->multiplier)[channel];
    (void)rounding;
    return scalar_saturate_f32(rintf(scaled), INT32_MIN, INT32_MAX);
}

/* The whole epilogue of one sum of products. */
INLINE int64_t integer_finish(const integer_result *result, integer_scale *scale,
                              const integer_channels *channels, int channel, int64_t sum) {
    if (channels->bias && result->wide)
        sum = (int64_t)((uint64_t)sum + (uint64_t)((const int64_t *)channels->bias)[channel]);
    else if (channels->bias)
        sum += ((const int32_t *)channels->bias)[channel];
    if (!result->wide)
        sum = (int32_t)sum;
    if (result->rounding == ROUNDING_NONE)
        return sum;
    return integer_clamp(result,
                         scale(result->rounding, sum, channels, result->uniform ? 0 : channel));
}

/* Unsigned results are made as signed ones, this much lower, and then have their top bit flipped.
 */
INLINE int integer_lowering(const integer_result *result) {
    return result->type == INTEGER_UINT8 ? 128 : 0;
}

#ifdef VI32_LANES
#define vi32_scale_float(x, multiplier) vi32_nearest(vf32_mul(vf32_from_i32(x), multiplier))

INLINE int16_t integer_signed_zero(const integer_result *result) {
    return (int16_t)(result->zero - integer_lowering(result));
}

INLINE vi8 integer_clamp_bytes(const integer_result *result, vi8 bytes) {
    const int lower = integer_lowering(result);
    if (result->low - lower > INT8_MIN)
        bytes = vi8_max(bytes, vi8_splat((int8_t)(result->low - lower)));
    if (result->high - lower < INT8_MAX)
        bytes = vi8_min(bytes, vi8_splat((int8_t)(result->high - lower)));
    return lower ? vi8_xor(bytes, vi8_splat(INT8_MIN)) : bytes;
}

/* integer_clamp for four vectors of scaled sums that become bytes, in vi8_narrow's order. */
INLINE vi8 integer_narrow(const integer_result *result, const vi32 *scaled) {
    return integer_clamp_bytes(result, vi8_narrow(scaled, integer_signed_zero(result)));
}

INLINE vi32 integer_load_lanes(integer_type type, const int8_t *from) {
    if (type == INTEGER_INT16)
        return vi32_load_i16(from);
    return type == INTEGER_UINT8 ? vi32_load_u8(from) : vi32_load_i8(from);
}

INLINE vi32 integer_clamp_lanes(const integer_result *result, vi32 scaled) {
    scaled = vi32_max(scaled, vi32_splat(result->low - result->zero));
    scaled = vi32_min(scaled, vi32_splat(result->high - result->zero));
    return vi32_add(scaled, vi32_splat(result->zero));
}

/* integer_clamp for a single vector. */
INLINE void integer_store_lanes(const integer_result *result, int8_t *to, vi32 scaled) {
    if (result->type == INTEGER_INT16) {
        vi32_store_i16(to, integer_clamp_lanes(result, scaled));
        return;
    }
#ifdef HAVE_STORE_NARROW
    vi32_store_narrow(to, integer_clamp_lanes(result, scaled), 1, VI32_LANES);
#else
    const vi32 four[4] = {scaled, scaled, scaled, scaled};
    int8_t bytes[VI8_LANES];
    vi8_store(bytes, vi8_order(integer_narrow(result, four)));
    memcpy(to, bytes, VI32_LANES);
#endif
}

INLINE void integer_scaling_splat(vi32_scaling *scaling, int32_t multiplier, int32_t shift) {
    int32_t multipliers[VI32_LANES], shifts[VI32_LANES];
    vi32_store(multipliers, vi32_splat(multiplier));
    vi32_store(shifts, vi32_splat(shift));
    vi32_scaling_load(scaling, multipliers, shifts);
}

/* Where the block after `first` starts, the last one stepping back to end with the channels. */
INLINE int integer_next_block(int first, int width, int channels) {
    const int next = first + width;
    return channels % width != 0 && next < channels && next + width > channels ? channels - width
                                                                               : next;
}
#endif

/* Where element `index` is, in an operand that repeats unless its `period` is 0. Such an operand
 * holds a vector more than one period. */
INLINE int integer_repeated(int period, int index) {
    return period ? (int)((unsigned)index % (unsigned)period) : index;
}

/* The taps that fall inside the input: the first, its position, and how many there are. */
typedef struct {
    int tap, position, count;
} integer_taps;

INLINE integer_taps integer_taps_at(const window_axis *axis, int output) {
    const int start = output * axis->stride - axis->pad, step = axis->dilation;
    const int first = start < 0 ? (step - 1 - start) / step : 0;
    const int end = (axis->input - start + step - 1) / step;
    const int count = (end < axis->kernel ? end : axis->kernel) - first;
    const integer_taps taps = {first, start + first * step, count > 0 ? count : 0};
    return taps;
}

#endif
