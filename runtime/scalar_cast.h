/* Conversions that C lacks or leaves undefined: floats to integers, and the narrow floats.
 *
 * Narrowing rounds to nearest, ties to even. With `saturate`, what a float8 cannot hold becomes its
 * largest value, and otherwise infinity or NaN. The other narrow floats have one behaviour each. */
#ifndef INGOT_RUNTIME_SCALAR_CAST_H
#define INGOT_RUNTIME_SCALAR_CAST_H

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Marks the usual way, or gcc gives the rare one registers, and starts on it too soon. */
#ifdef __GNUC__
#define NEARLY_ALWAYS(condition) __builtin_expect(condition, 1)
#else
#define NEARLY_ALWAYS(condition) (condition)
#endif

/* By its bits, with no comparison of floats, which compilers vectorise far better. */
static inline int32_t scalar_saturate_word(float x) {
    int32_t bits;
    memcpy(&bits, &x, sizeof bits);
    const int32_t magnitude = bits & INT32_MAX, extreme = INT32_MAX ^ bits >> 31;
    const int32_t outside = (0x4effffff - magnitude) >> 31, is_nan = (0x7f800000 - magnitude) >> 31;
    bits &= ~outside;
    memcpy(&x, &bits, sizeof x);
    /* One of these is 0. Given an or, gcc would narrow each by itself for a later cast. */
    const uint32_t whole = (uint32_t)(int32_t)x, bound = (uint32_t)(extreme & outside & ~is_nan);
    return (int32_t)(whole > bound ? whole : bound);
}

/* Truncates to between `low` and `high`. NaN gives 0. */
static inline int32_t scalar_saturate_f32(float x, int32_t low, int32_t high) {
    if (low == INT32_MIN && high == INT32_MAX)
        return scalar_saturate_word(x);
    if (x != x)
        return 0;
    if (x <= (float)low)
        return low;
    return x >= (float)high ? high : (int32_t)x;
}

static inline int64_t scalar_saturate_f32_i64(float x) {
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2_MATH__)
    /* The instruction's own mark for what does not fit is twice as quick to test. */
    const float __attribute__((vector_size(16))) lanes = {x};
    const int64_t whole = __builtin_ia32_cvttss2si64(lanes);
    if (NEARLY_ALWAYS(whole != INT64_MIN))
        return whole;
#else
    if (fabsf(x) < 0x1p63f)
        return (int64_t)x;
#endif
    return x != x ? 0 : x < 0 ? INT64_MIN : INT64_MAX;
}

static inline int64_t scalar_saturate_f64(double x, int64_t low, int64_t high) {
    if (x != x)
        return 0;
    if (x <= (double)low)
        return low;
    return x >= (double)high ? high : (int64_t)x;
}

static inline uint64_t scalar_saturate_u64(double x) {
    if (x >= 18446744073709551616.0)
        return UINT64_MAX;
    return x > 0 ? (uint64_t)x : 0;
}

static inline float scalar_float_of_bits(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline uint64_t scalar_bits_of_double(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

/* The value of a finite narrow float, whose sign is the bit `sign`. */
static inline float scalar_decode(uint32_t code, uint32_t sign, int fraction_bits, int bias) {
    uint32_t magnitude = code & (sign - 1);
    float x =
        scalar_float_of_bits((magnitude << (23 - fraction_bits)) + ((uint32_t)(127 - bias) << 23));
    if (magnitude >> fraction_bits == 0)
        x = (float)magnitude * scalar_float_of_bits((uint32_t)(128 - bias - fraction_bits) << 23);
    return code & sign ? -x : x;
}

/* The code of |x| in a narrow float with exponents to spare, so that overflow is a large code. */
static inline uint32_t scalar_encode(double x, int fraction_bits, int bias) {
    uint64_t bits = scalar_bits_of_double(x), one = (uint64_t)1 << 52;
    int exponent = (int)(bits >> 52 & 0x7ff) - 1023 + bias;
    int dropped = 52 - fraction_bits + (exponent < 1 ? 1 - exponent : 0);
    if (dropped > 53)
        return 0;
    uint64_t significand = (bits & (one - 1)) | one;
    uint64_t tie = ((uint64_t)1 << (dropped - 1)) - 1 + (significand >> dropped & 1);
    return (uint32_t)((significand + tie) >> dropped) +
           ((uint32_t)(exponent < 1 ? 0 : exponent - 1) << fraction_bits);
}

/* Gives the code the sign of x. One above `largest` becomes `overflow`. */
static inline uint32_t scalar_sign_code(double x, uint32_t code, uint32_t sign, uint32_t largest,
                                        uint32_t overflow) {
    return (code > largest ? overflow : code) | (scalar_bits_of_double(x) >> 63 ? sign : 0);
}

static inline float scalar_from_float16(uint16_t code) {
    if ((code & 0x7c00) == 0x7c00)
        return scalar_float_of_bits((uint32_t)(code & 0x8000) << 16 | 0x7f800000u |
                                    (uint32_t)(code & 0x3ff) << 13);
    return scalar_decode(code, 0x8000, 10, 15);
}

static inline uint16_t scalar_to_float16(double x, int saturate) {
    (void)saturate;
    return (uint16_t)scalar_sign_code(x, scalar_encode(x, 10, 15), 0x8000, 0x7bff,
                                      x != x ? 0x7e00 : 0x7c00);
}

static inline float scalar_from_bfloat16(uint16_t code) {
    return scalar_float_of_bits((uint32_t)code << 16);
}

static inline uint16_t scalar_to_bfloat16(double x, int saturate) {
    (void)saturate;
    return (uint16_t)scalar_sign_code(x, scalar_encode(x, 7, 127), 0x8000, 0x7f7f,
                                      x != x ? 0x7fc0 : 0x7f80);
}

static inline float scalar_from_float8e5m2(uint8_t code) {
    return scalar_from_float16((uint16_t)((unsigned)code << 8));
}

static inline uint8_t scalar_to_float8e5m2(double x, int saturate) {
    uint32_t overflow = saturate ? 0x7b : 0x7c;
    return (uint8_t)scalar_sign_code(x, scalar_encode(x, 2, 15), 0x80, 0x7b,
                                     x != x ? 0x7e : overflow);
}

static inline float scalar_from_float8e4m3fn(uint8_t code) {
    return (code & 0x7f) == 0x7f ? NAN : scalar_decode(code, 0x80, 3, 7);
}

static inline uint8_t scalar_to_float8e4m3fn(double x, int saturate) {
    return (uint8_t)scalar_sign_code(x, scalar_encode(x, 3, 7), 0x80, 0x7e,
                                     saturate && x == x ? 0x7e : 0x7f);
}

/* The fnuz formats spend the code of negative zero on their only NaN. */
static inline uint8_t scalar_encode_fnuz(double x, int saturate, int fraction_bits, int bias) {
    uint32_t code = scalar_encode(x, fraction_bits, bias);
    if (code == 0)
        return 0;
    return (uint8_t)scalar_sign_code(x, code, 0x80, 0x7f, saturate && x == x ? 0x7f : 0x80);
}

static inline float scalar_from_float8e4m3fnuz(uint8_t code) {
    return code == 0x80 ? NAN : scalar_decode(code, 0x80, 3, 8);
}

static inline uint8_t scalar_to_float8e4m3fnuz(double x, int saturate) {
    return scalar_encode_fnuz(x, saturate, 3, 8);
}

static inline float scalar_from_float8e5m2fnuz(uint8_t code) {
    return code == 0x80 ? NAN : scalar_decode(code, 0x80, 2, 16);
}

static inline uint8_t scalar_to_float8e5m2fnuz(double x, int saturate) {
    return scalar_encode_fnuz(x, saturate, 2, 16);
}

static inline float scalar_from_float8e8m0(uint8_t code) {
    if (code == 0xff)
        return NAN;
    return scalar_float_of_bits(code ? (uint32_t)code << 23 : UINT32_C(1) << 22);
}

/* The power of two nearest to |x|, ties upward. */
static inline uint8_t scalar_to_float8e8m0(double x, int saturate) {
    uint64_t bits = scalar_bits_of_double(x);
    int code = (int)(bits >> 52 & 0x7ff) - 1023 + 127 + (int)(bits >> 51 & 1);
    if (x != x || (!saturate && (code < 0 || code > 0xfe)))
        return 0xff;
    if (code < 0)
        return 0;
    return (uint8_t)(code > 0xfe ? 0xfe : code);
}

static inline float scalar_from_float4e2m1(uint8_t code) {
    return scalar_decode(code, 8, 1, 1);
}

/* There is no NaN or infinity to overflow to. NaN becomes negative zero, as in ONNX's tests. */
static inline uint8_t scalar_to_float4e2m1(double x, int saturate) {
    (void)saturate;
    return x != x ? 8 : (uint8_t)scalar_sign_code(x, scalar_encode(x, 1, 1), 8, 7, 7);
}

#endif
