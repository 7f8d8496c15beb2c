/* TFLite's two kinds of 16-bit sigmoid and tanh. The output may be the input. An integer LSTM's
 * gates take rules/lib/fixed_point.lua's arithmetic, step for step, on values held in 32 bits. */
#ifndef INGOT_INTEGER_LOGISTIC_H
#define INGOT_INTEGER_LOGISTIC_H

#include "common.h"

/* `bits` is the integer bits of the input. The result has none. */
typedef struct {
    int count, bits, is_tanh;
} integer_logistic_parameters;

#ifdef VI32_LANES
#define LOGISTIC_LANES VI32_LANES
typedef vi32 logistic_lanes;
#define logistic_splat(value) vi32_splat(value)
#define logistic_read(from) vi32_load(from)
#define logistic_store(to, x) vi32_store(to, x)
#define logistic_add(a, b) vi32_add(a, b)
#define logistic_multiply_add(sum, a, b) vi32_multiply_add(sum, a, b)
#define logistic_and(a, b) vi32_and(a, b)
#define logistic_clamp(x, low, high) vi32_min(vi32_max(x, vi32_splat(low)), vi32_splat(high))
#define logistic_shift(x, right) vi32_shift_right(x, right)
#else
#define LOGISTIC_LANES 1
typedef int32_t logistic_lanes;
#define logistic_splat(value) ((int32_t)(value))
#define logistic_read(from) (*(from))
#define logistic_store(to, x) (*(to) = (x))
#define logistic_add(a, b) ((a) + (b))
#define logistic_multiply_add(sum, a, b) ((sum) + (a) * (b))
#define logistic_and(a, b) ((a) & (b))
#define logistic_clamp(x, low, high) scalar_clamp_i32(x, low, high)
#define logistic_shift(x, right) ((x) >> (right))
#endif

/* x * slope + intercept. */
INLINE logistic_lanes logistic_line(logistic_lanes x, int32_t slope, int32_t intercept) {
    return logistic_multiply_add(logistic_splat(intercept), x, logistic_splat(slope));
}

INLINE logistic_lanes logistic_product(logistic_lanes a, logistic_lanes b) {
    return logistic_shift(logistic_multiply_add(logistic_splat(1 << 14), a, b), 15);
}

/* Ties go away from zero. */
INLINE logistic_lanes logistic_halve(logistic_lanes x, int times) {
    const logistic_lanes half =
        logistic_add(logistic_splat(INT32_C(1) << (times - 1)), logistic_shift(x, 31));
    return logistic_shift(logistic_add(x, half), times);
}

/* For x from -1/4 to 0: four terms around -1/8, whose exponential is `center`. */
INLINE logistic_lanes logistic_exp_near_zero(logistic_lanes x) {
    const logistic_lanes center = logistic_splat(28918), third = logistic_splat(10923);
    x = logistic_add(x, logistic_splat(1 << 12));
    const logistic_lanes square = logistic_product(x, x);
    logistic_lanes terms = logistic_halve(logistic_product(square, square), 2);
    terms = logistic_product(logistic_add(terms, logistic_product(square, x)), third);
    terms = logistic_add(x, logistic_halve(logistic_add(terms, square), 1));
    return logistic_clamp(logistic_add(logistic_product(terms, center), center), INT16_MIN,
                          INT16_MAX);
}

/* For x below 0. Each bit above the quarters brings a factor, and 2^15 stands for none. */
INLINE logistic_lanes logistic_exp(logistic_lanes x, int bits) {
    const int32_t factors[7] = {25520, 19875, 12055, 4435,
                                600,   11,    0}; /* exp(-1/4), exp(-1/2)... */
    const int32_t quarter = INT32_C(1) << (13 - bits), one = INT32_C(1) << 15;
    const logistic_lanes rest = logistic_line(x, -1, -1),
                         part = logistic_and(x, logistic_splat(quarter - 1));
    logistic_lanes result =
        logistic_exp_near_zero(logistic_line(part, INT32_C(1) << bits, -(1 << 13)));
    UNROLL
    for (int i = 0; i < 7; i++) {
        if (i >= bits + 2)
            break;
        const logistic_lanes bit =
            logistic_and(logistic_shift(rest, 13 - bits + i), logistic_splat(1));
        result = logistic_product(result, logistic_line(bit, factors[i] - one, one));
    }
    const logistic_lanes above_least = logistic_shift(logistic_line(x, -1, -128 * quarter - 1), 31);
    return bits > 5 ? logistic_and(result, above_least) : result;
}

/* 2 / (1 + x), with two integer bits, by Newton's method from 48/17 - 32/17 * half. */
INLINE logistic_lanes logistic_two_over_one_plus(logistic_lanes x) {
    const logistic_lanes half = logistic_add(logistic_shift(x, 1), logistic_splat(1 << 14));
    logistic_lanes guess =
        logistic_add(logistic_product(half, logistic_splat(-15420)), logistic_splat(23130));
    UNROLL
    for (int step = 0; step < 3; step++) {
        const logistic_lanes miss = logistic_line(logistic_product(half, guess), -1, 1 << 13);
        guess = logistic_multiply_add(guess, logistic_product(guess, miss), logistic_splat(4));
    }
    return guess;
}

INLINE logistic_lanes logistic_of(const integer_logistic_parameters *p, logistic_lanes x) {
    const logistic_lanes zero = logistic_splat(0), sign = logistic_clamp(x, -1, 1);
    const logistic_lanes negative = logistic_multiply_add(zero, x, logistic_line(sign, -1, 0));
    const logistic_lanes ratio =
        logistic_two_over_one_plus(logistic_exp(negative, p->bits + p->is_tanh));
    if (p->is_tanh)
        return logistic_multiply_add(
            zero, sign, logistic_clamp(logistic_line(ratio, 4, INT16_MIN), INT16_MIN, INT16_MAX));
    const logistic_lanes upper = logistic_clamp(logistic_line(ratio, 2, 0), INT16_MIN, INT16_MAX);
    const logistic_lanes middle = logistic_add(logistic_splat(1 << 14), logistic_shift(x, 31));
    return logistic_multiply_add(middle, sign, logistic_add(upper, logistic_splat(-(1 << 14))));
}

KERNEL void integer_logistic(const integer_logistic_parameters *p, const int32_t *x, int32_t *y) {
    const int whole = p->count / LOGISTIC_LANES * LOGISTIC_LANES;
    const size_t rest = (size_t)(p->count - whole) * sizeof *x;
    int32_t last[LOGISTIC_LANES] = {0};
    memcpy(last, x + whole, rest);
    for (int i = 0; i < p->count; i += LOGISTIC_LANES) {
        const logistic_lanes result = logistic_of(p, logistic_read(i < whole ? x + i : last));
        logistic_store(i < whole ? y + i : last, result);
    }
    memcpy(y + whole, last, rest);
}

typedef struct {
    ptrdiff_t count;
    int32_t multiplier;
    int shift, is_tanh;
} integer_squash_parameters;

/* The operators on int16 interpolate between 256 knots, as rules/ops/tflite/tables.lua has it. */
KERNEL void integer_squash(const integer_squash_parameters *p, const int16_t *x,
                           const uint16_t *knots, int16_t *y) {
    const int bits = p->is_tanh ? 8 : 9, dropped = p->is_tanh ? 8 : 10;
    const int32_t beyond = p->is_tanh ? INT32_C(0xffff) << 8 : INT32_C(0x7fff) << 10;
    const int32_t middle = INT32_C(1) << (15 + bits),
                  half = (int32_t)(UINT32_C(1) << p->shift >> 1);
    const int32_t offset = (p->is_tanh ? 0 : middle) + (INT32_C(1) << (dropped - 1));
    for (ptrdiff_t i = 0; i < p->count; i++) {
        const int32_t scaled = scalar_add_i32(x[i] * p->multiplier, half) >> p->shift;
        const int32_t sign = scaled >> 31, magnitude = (scaled ^ sign) - sign;
        const int32_t index = scalar_min_i32(magnitude >> bits, 254), base = knots[index];
        const int32_t fraction = magnitude & ((INT32_C(1) << bits) - 1);
        const int32_t within = (base << bits) + fraction * (knots[index + 1] - base);
        const int32_t value = magnitude >> bits < 255 ? within : beyond;
        y[i] = (int16_t)((((value - middle) ^ sign) + offset) >> dropped);
    }
}

#endif
