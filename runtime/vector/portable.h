/* The vector vocabulary in plain C99: a vector is one float. */
#ifndef INGOT_VECTOR_PORTABLE_H
#define INGOT_VECTOR_PORTABLE_H

#define TARGET

#include "common.h"

#define VF32_LANES 1
#define VF32_REGISTERS 32

typedef float vf32;
typedef int vmask;

/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
static inline int cpu_is_supported(void) {
    return 1;
}

/* avr-libc lacks these two. */
#ifdef __AVR__
static inline float rintf(float x) {
    return fabsf(x) < 8388608.0f ? copysignf((float)lrintf(x), x) : x;
}
#endif

#ifdef __AVR__
static inline double rint(double x) {
    return fabs(x - trunc(x)) == 0.5 ? 2 * round(x / 2) : round(x);
}
#endif

#define vf32_zero() 0.0f
#define vf32_splat(value) ((float)(value))
#define vf32_load(from) (*(from))
#define vf32_store(to, x) (*(to) = (x))

INLINE vf32 vf32_load_partial(const float *from, int count) {
    return count > 0 ? *from : 0.0f;
}

INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    if (count > 0)
        *to = x;
}

#define vf32_add(a, b) ((a) + (b))
#define vf32_sub(a, b) ((a) - (b))
#define vf32_mul(a, b) ((a) * (b))
#define vf32_div(a, b) ((a) / (b))
#define vf32_fma(a, b, sum) ((sum) + (a) * (b))
#define vf32_neg(x) (-(x))
#define vf32_abs(x) fabsf(x)
#define vf32_sqrt(x) sqrtf(x)
#define vf32_floor(x) floorf(x)
#define vf32_ceil(x) ceilf(x)
#define vf32_round(x) rintf(x)
#define vf32_copy_sign(magnitude, sign) copysignf(magnitude, sign)

#define vf32_equal(a, b) ((a) == (b))
#define vf32_less(a, b) ((a) < (b))
#define vf32_less_equal(a, b) ((a) <= (b))
#define vf32_where(mask, a, b) ((mask) ? (a) : (b))
#define vmask_and(a, b) ((a) & (b))
#define vmask_or(a, b) ((a) | (b))
#define vmask_not(a) (!(a))
#define vmask_first(count) ((count) > 0)

INLINE vf32 vf32_at_least(vf32 x, vf32 low) {
    return x < low ? low : x;
}

INLINE vf32 vf32_at_most(vf32 x, vf32 high) {
    return x > high ? high : x;
}

INLINE vf32 vf32_max(vf32 a, vf32 b) {
    return a < b || b != b ? b : a;
}

INLINE vf32 vf32_min(vf32 a, vf32 b) {
    return a > b || b != b ? b : a;
}

#define vf32_reduce_add(x) (x)
#define vf32_reduce_max(x) (x)
#define vf32_reduce_min(x) (x)

INLINE uint32_t vf32_to_bits(vf32 x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

INLINE vf32 vf32_from_bits(uint32_t bits) {
    vf32 x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

INLINE vf32 vf32_shift_into_exponent(vf32 x) {
    return vf32_from_bits(vf32_to_bits(x) << 23);
}

INLINE vf32 vf32_biased_exponent(vf32 x) {
    return (float)(vf32_to_bits(x) >> 23);
}

INLINE vf32 vf32_mantissa(vf32 x) {
    return vf32_from_bits((vf32_to_bits(x) & 0x007fffff) | 0x3f800000);
}

#endif
