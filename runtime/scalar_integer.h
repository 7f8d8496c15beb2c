/* The integer operations of compiler/ir/scalar.h. They wrap, never trap, and need no floating
 * point. The i32 forms serve every type that fits in an int32_t, and the caller wraps the result to
 * its type. An operation without an i32 or a u64 form is computed by its i64 form. */
#ifndef INGOT_RUNTIME_SCALAR_INTEGER_H
#define INGOT_RUNTIME_SCALAR_INTEGER_H

#include <stdint.h>

/* For types narrower than the byte that holds them. */
static inline int32_t scalar_wrap_unsigned(int32_t x, int bits) {
    return x & ((INT32_C(1) << bits) - 1);
}

static inline int32_t scalar_wrap_signed(int32_t x, int bits) {
    int32_t sign = INT32_C(1) << (bits - 1);
    return (scalar_wrap_unsigned(x, bits) ^ sign) - sign;
}

static inline int32_t scalar_add_i32(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t scalar_sub_i32(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static inline int32_t scalar_mul_i32(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

static inline int32_t scalar_neg_i32(int32_t x) {
    return scalar_sub_i32(0, x);
}

static inline int32_t scalar_abs_i32(int32_t x) {
    return x < 0 ? scalar_neg_i32(x) : x;
}

static inline int32_t scalar_sign_i32(int32_t x) {
    return (x > 0) - (x < 0);
}

/* x86 divides vectors of doubles, but not of integers. With a half added no quotient is whole, so
 * it truncates rightly even if flags let the compiler use a reciprocal. 0 and -1 multiply. */
static inline int32_t scalar_div_i32(int32_t a, int32_t b) {
#if defined(__GNUC__) && defined(__SSE2_MATH__)
    const int32_t swap = (b ^ 1) & -(int32_t)((uint32_t)b + 1 < 2);
    if (!__builtin_constant_p(b))
        return scalar_mul_i32((int32_t)((a + __builtin_copysign(0.5, a)) / (b ^ swap)), 1 ^ swap);
#endif
    if (b == -1)
        return scalar_neg_i32(a);
    return b == 0 ? 0 : a / b;
}

static inline int32_t scalar_rem_i32(int32_t a, int32_t b) {
    return b == 0 || b == -1 ? 0 : a % b;
}

static inline int32_t scalar_mod_i32(int32_t a, int32_t b) {
    int32_t rest = scalar_rem_i32(a, b);
    return rest + (b & -(int32_t)((rest != 0) & ((rest ^ b) < 0)));
}

static inline int scalar_equal_i32(int32_t a, int32_t b) {
    return a == b;
}

static inline int scalar_less_i32(int32_t a, int32_t b) {
    return a < b;
}

static inline int scalar_less_equal_i32(int32_t a, int32_t b) {
    return a <= b;
}

static inline int32_t scalar_min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t scalar_max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t scalar_clamp_i32(int32_t x, int32_t low, int32_t high) {
    return scalar_min_i32(scalar_max_i32(x, low), high);
}

static inline int32_t scalar_shift_left_i32(int32_t x, int32_t count) {
    return count < 0 || count > 31 ? 0 : (int32_t)((uint32_t)x << count);
}

static inline int32_t scalar_shift_right_i32(int32_t x, int32_t count) {
    return x >> (count < 0 || count > 31 ? 31 : count);
}

static inline int32_t scalar_rounding_shift_i32(int32_t x, int32_t count) {
    if (count < 0 || count > 31)
        return 0;
    int32_t mask = (int32_t)(((uint32_t)1 << count) - 1);
    return (x >> count) + ((x & mask) > (mask >> 1) + (x < 0));
}

static inline int64_t scalar_add_i64(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static inline int64_t scalar_sub_i64(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)a - (uint64_t)b);
}

static inline int64_t scalar_mul_i64(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

static inline int64_t scalar_neg_i64(int64_t x) {
    return scalar_sub_i64(0, x);
}

static inline int64_t scalar_abs_i64(int64_t x) {
    return x < 0 ? scalar_neg_i64(x) : x;
}

static inline int64_t scalar_div_i64(int64_t a, int64_t b) {
    if (b == -1)
        return scalar_neg_i64(a);
    return b == 0 ? 0 : a / b;
}

static inline int64_t scalar_rem_i64(int64_t a, int64_t b) {
    return b == 0 || b == -1 ? 0 : a % b;
}

static inline int64_t scalar_mod_i64(int64_t a, int64_t b) {
    int64_t rest = scalar_rem_i64(a, b);
    return rest + (b & -(int64_t)((rest != 0) & ((rest ^ b) < 0)));
}

static inline int64_t scalar_min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t scalar_max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t scalar_clamp_i64(int64_t x, int64_t low, int64_t high) {
    return scalar_min_i64(scalar_max_i64(x, low), high);
}

static inline int64_t scalar_shift_left_i64(int64_t x, int64_t count) {
    return count < 0 || count > 63 ? 0 : (int64_t)((uint64_t)x << count);
}

static inline int64_t scalar_shift_right_i64(int64_t x, int64_t count) {
    return x >> (count < 0 || count > 63 ? 63 : count);
}

static inline int64_t scalar_rounding_shift_i64(int64_t x, int64_t count) {
    if (count < 0 || count > 63)
        return 0;
    int64_t mask = (int64_t)(((uint64_t)1 << count) - 1);
    return (x >> count) + ((x & mask) > (mask >> 1) + (x < 0));
}

static inline int64_t scalar_sign_i64(int64_t x) {
    return (x > 0) - (x < 0);
}

static inline int scalar_equal_i64(int64_t a, int64_t b) {
    return a == b;
}

static inline int scalar_less_i64(int64_t a, int64_t b) {
    return a < b;
}

static inline int scalar_less_equal_i64(int64_t a, int64_t b) {
    return a <= b;
}

static inline uint64_t scalar_abs_u64(uint64_t x) {
    return x;
}

static inline uint64_t scalar_sign_u64(uint64_t x) {
    return x != 0;
}

static inline uint64_t scalar_div_u64(uint64_t a, uint64_t b) {
    return b == 0 ? 0 : a / b;
}

static inline uint64_t scalar_rem_u64(uint64_t a, uint64_t b) {
    return b == 0 ? 0 : a % b;
}

static inline uint64_t scalar_mod_u64(uint64_t a, uint64_t b) {
    return scalar_rem_u64(a, b);
}

static inline uint64_t scalar_min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t scalar_max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline uint64_t scalar_clamp_u64(uint64_t x, uint64_t low, uint64_t high) {
    return scalar_min_u64(scalar_max_u64(x, low), high);
}

static inline int scalar_less_u64(uint64_t a, uint64_t b) {
    return a < b;
}

static inline int scalar_less_equal_u64(uint64_t a, uint64_t b) {
    return a <= b;
}

static inline uint64_t scalar_shift_right_u64(uint64_t x, uint64_t count) {
    return count > 63 ? 0 : x >> count;
}

static inline uint64_t scalar_pow_u64(uint64_t base, uint64_t exponent) {
    uint64_t result = 1;
    for (; exponent; exponent >>= 1, base *= base)
        if (exponent & 1)
            result *= base;
    return result;
}

/* A negative power is a fraction, which truncates to 0 unless the base is 1 or -1. */
static inline int64_t scalar_pow_i64(int64_t base, int64_t exponent) {
    if (exponent < 0 && base != 1 && base != -1)
        return 0;
    return (int64_t)scalar_pow_u64((uint64_t)base, (uint64_t)exponent);
}

static inline int32_t scalar_high_multiply_i32(int32_t a, int32_t b) {
    if (a == INT32_MIN && b == INT32_MIN)
        return INT32_MAX;
    return (int32_t)(((int64_t)a * b + (INT32_C(1) << 30)) >> 31);
}

static inline int32_t scalar_rescale_i32(int32_t x, int32_t multiplier, int32_t shift) {
    int32_t product =
        scalar_high_multiply_i32(scalar_shift_left_i32(x, shift > 0 ? shift : 0), multiplier);
    return scalar_rounding_shift_i32(product, shift > 0 ? 0 : scalar_neg_i32(shift));
}

static inline int32_t scalar_leading_zeros_i32(int32_t x) {
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__ARM_FEATURE_CLZ))
    return x ? __builtin_clz((unsigned)x) : 32;
#else
    int32_t count = 32;
    for (uint32_t bits = (uint32_t)x; bits; bits >>= 1)
        count--;
    return count;
#endif
}

static inline int64_t scalar_high_multiply_i64(int64_t a, int64_t b) {
    return scalar_high_multiply_i32((int32_t)a, (int32_t)b);
}

static inline int64_t scalar_rescale_i64(int64_t x, int64_t multiplier, int64_t shift) {
    return scalar_rescale_i32((int32_t)x, (int32_t)multiplier, (int32_t)shift);
}

static inline int64_t scalar_leading_zeros_i64(int64_t x) {
    return scalar_leading_zeros_i32((int32_t)x);
}

/* sum * multiplier * 2^(shift - 31), rounded once, ties upward. */
static inline int64_t scalar_rescale_single(int64_t sum, int32_t multiplier, int32_t shift) {
    int64_t half = scalar_shift_left_i64(1, 30 - (int64_t)shift);
    int64_t product = scalar_add_i64(scalar_mul_i64(sum, multiplier), half);
    return shift < -32 ? 0 : scalar_shift_right_i64(product, 31 - (int64_t)shift);
}

#endif
