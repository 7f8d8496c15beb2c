/* The floating-point operations of compiler/ir/scalar.h whose results IEEE 754 fixes exactly.
 * An operation without an f32 form is computed by its f64 form and rounded. */
#ifndef INGOT_RUNTIME_SCALAR_FLOAT_H
#define INGOT_RUNTIME_SCALAR_FLOAT_H

#include <math.h>

static inline float scalar_add_f32(float a, float b) {
    return a + b;
}

static inline float scalar_mul_f32(float a, float b) {
    return a * b;
}

static inline float scalar_rem_f32(float a, float b) {
    return fmodf(a, b);
}

static inline float scalar_min_f32(float a, float b) {
    return a < b || a != a ? a : b;
}

static inline float scalar_max_f32(float a, float b) {
    return a > b || a != a ? a : b;
}

static inline float scalar_clamp_f32(float x, float low, float high) {
    return scalar_min_f32(scalar_max_f32(x, low), high);
}

static inline float scalar_neg_f32(float x) {
    return -x;
}

static inline float scalar_sign_f32(float x) {
    return x != x ? x : (float)((x > 0) - (x < 0));
}

static inline float scalar_abs_f32(float x) {
    return fabsf(x);
}

static inline float scalar_floor_f32(float x) {
    return floorf(x);
}

static inline float scalar_ceil_f32(float x) {
    return ceilf(x);
}

/* An FPU that cannot round, as Cortex-M4's, adds 2^23, which leaves no room for a fraction. */
static inline float scalar_round_f32(float x) {
#if defined(__ARM_FP) && !defined(__ARM_FEATURE_DIRECTED_ROUNDING) && !defined(__FAST_MATH__)
    const float large = 8388608.0f;
    return fabsf(x) < large ? copysignf(fabsf(x) + large - large, x) : x;
#else
    return rintf(x);
#endif
}

static inline float scalar_round_away_f32(float x) {
    return roundf(x);
}

static inline float scalar_sqrt_f32(float x) {
    return sqrtf(x);
}

static inline float scalar_inverse_root_f32(float x) {
    return 1 / sqrtf(x);
}

static inline float scalar_leaky_relu_f32(float x, float slope) {
    return x < 0 ? x * slope : x;
}

static inline float scalar_hard_swish_f32(float x) {
    return x * (scalar_clamp_f32(x + 3, 0, 6) / 6);
}

static inline double scalar_rem_f64(double a, double b) {
    return fmod(a, b);
}

static inline double scalar_mod_f64(double a, double b) {
    double rest = fmod(a, b);
    if (rest == 0)
        return copysign(0, b);
    return (rest < 0) != (b < 0) ? rest + b : rest;
}

static inline double scalar_min_f64(double a, double b) {
    return a < b || a != a ? a : b;
}

static inline double scalar_max_f64(double a, double b) {
    return a > b || a != a ? a : b;
}

static inline double scalar_clamp_f64(double x, double low, double high) {
    return scalar_min_f64(scalar_max_f64(x, low), high);
}

static inline double scalar_neg_f64(double x) {
    return -x;
}

static inline double scalar_sign_f64(double x) {
    return x != x ? x : (double)((x > 0) - (x < 0));
}

static inline double scalar_abs_f64(double x) {
    return fabs(x);
}

static inline double scalar_floor_f64(double x) {
    return floor(x);
}

static inline double scalar_ceil_f64(double x) {
    return ceil(x);
}

static inline double scalar_round_f64(double x) {
    return rint(x);
}

static inline double scalar_round_away_f64(double x) {
    return round(x);
}

static inline double scalar_sqrt_f64(double x) {
    return sqrt(x);
}

static inline double scalar_inverse_root_f64(double x) {
    return 1 / sqrt(x);
}

static inline double scalar_leaky_relu_f64(double x, double slope) {
    return x < 0 ? x * slope : x;
}

static inline double scalar_hard_swish_f64(double x) {
    return x * (scalar_clamp_f64(x + 3, 0, 6) / 6);
}

#endif
