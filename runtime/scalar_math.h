/* The transcendental operations of compiler/ir/scalar.h, in double and good to about 1e-14 (pow to
 * 1e-12), so that their float32 results are all but correctly rounded. They call only the exact
 * functions of libm, because its others differ between hosts. */
#ifndef INGOT_RUNTIME_SCALAR_MATH_H
#define INGOT_RUNTIME_SCALAR_MATH_H

#include <math.h>
#include <stdint.h>

#define SCALAR_HALF_PI 1.5707963267948966
#define SCALAR_ROOT_HALF 0.7071067811865476
#define SCALAR_ROOT_PI 1.772453850905516

/* log(2) in two parts, the first so short that its multiples are exact. */
#define SCALAR_LOG2_HIGH 0.6931471803691238
#define SCALAR_LOG2_LOW 1.9082149292705877e-10

/* The sum of x^i / (step * i + first)!, for a small x. */
static inline double scalar_factorial_series(double x, int first, int step) {
    static const double inverses[17] = {1,
                                        1,
                                        1.0 / 2,
                                        1.0 / 6,
                                        1.0 / 24,
                                        1.0 / 120,
                                        1.0 / 720,
                                        1.0 / 5040,
                                        1.0 / 40320,
                                        1.0 / 362880,
                                        1.0 / 3628800,
                                        1.0 / 39916800,
                                        1.0 / 479001600,
                                        1.0 / 6227020800,
                                        1.0 / 87178291200,
                                        1.0 / 1307674368000,
                                        1.0 / 20922789888000};
    double sum = 0;
    for (int n = step == 1 ? 13 : 16 - first; n >= first; n -= step)
        sum = sum * x + inverses[n];
    return sum;
}

/* The sum of x^i / (2 i + 1), for |x| < 0.04: atanh(s) / s at s^2, and atan(s) / s at -s^2. */
static inline double scalar_odd_series(double x) {
    static const double inverses[11] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9, 1.0 / 11,
                                        1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21};
    double sum = 0;
    for (int n = 10; n >= 0; n--)
        sum = sum * x + inverses[n];
    return sum;
}

static inline double scalar_exp_f64(double x) {
    if (!(x < 710))
        return x + INFINITY;
    if (x < -746)
        return 0;
    double twos = rint(x * 1.4426950408889634);
    double rest = x - twos * SCALAR_LOG2_HIGH - twos * SCALAR_LOG2_LOW;
    return ldexp(scalar_factorial_series(rest, 0, 1), (int)twos);
}

static inline double scalar_exp_minus_one(double x) {
    return fabs(x) < 0.35 ? x * scalar_factorial_series(x, 1, 1) : scalar_exp_f64(x) - 1;
}

static inline double scalar_log_f64(double x) {
    if (!(x > 0))
        return x == 0 ? -INFINITY : NAN;
    if (x == INFINITY)
        return x;
    int twos;
    double fraction = frexp(x, &twos);
    if (fraction < SCALAR_ROOT_HALF) {
        fraction *= 2;
        twos--;
    }
    double s = (fraction - 1) / (fraction + 1);
    return twos * SCALAR_LOG2_HIGH + (2 * s * scalar_odd_series(s * s) + twos * SCALAR_LOG2_LOW);
}

/* The quotient makes up for what forming 1 + x rounded away. */
static inline double scalar_log_one_plus(double x) {
    double sum = 1 + x;
    return sum == 1 || x == INFINITY ? x : scalar_log_f64(sum) * (x / (sum - 1));
}

/* x^y for x >= 0. Small whole powers and square roots are exact where the result can be. */
static inline double scalar_positive_power(double x, double y) {
    if (x == 1)
        return 1;
    if (y == 0.5)
        return sqrt(x);
    if (y != floor(y) || fabs(y) > 64)
        return scalar_exp_f64(y * scalar_log_f64(x));
    double result = 1;
    for (int count = (int)fabs(y); count; count >>= 1, x *= x)
        if (count & 1)
            result *= x;
    return y < 0 ? 1 / result : result;
}

static inline double scalar_pow_f64(double x, double y) {
    double result = scalar_positive_power(fabs(x), y);
    if (x < 0 && x != -INFINITY && y != floor(y))
        return NAN;
    return y == floor(y) && y / 2 != floor(y / 2) ? copysign(result, x) : result;
}

/* x * 2 / pi modulo 4, with 62 fraction bits, for a finite x of 1024 or more. Only the 128 bits of
 * 2 / pi that line up with x's own can reach the result. */
static inline uint64_t scalar_quarter_turns(double x) {
    static const uint64_t two_over_pi[19] = {0,
                                             0xa2f9836e4e441529u,
                                             0xfc2757d1f534ddc0u,
                                             0xdb6295993c439041u,
                                             0xfe5163abdebbc561u,
                                             0xb7246e3a424dd2e0u,
                                             0x06492eea09d1921cu,
                                             0xfe1deb1cb129a73eu,
                                             0xe88235f52ebb4484u,
                                             0xe99c7026b45f7e41u,
                                             0x3991d639835339f4u,
                                             0x9c845f8bbdf9283bu,
                                             0x1ff897ffde05980fu,
                                             0xef2f118b5a0a6d1fu,
                                             0x6d367ecf27cb09b7u,
                                             0x4f463f669e5fea2du,
                                             0x7527bac7ebe5f17bu,
                                             0x3d0739f78a5292eau,
                                             0x6bfb5fb11f8d5d08u};
    int exponent;
    uint64_t whole = (uint64_t)(int64_t)ldexp(frexp(x, &exponent), 53);
    const uint64_t *words = two_over_pi + (exponent + 9) / 64;
    int shift = (exponent + 9) % 64;
    uint64_t high = words[0] << shift | words[1] >> 1 >> (63 - shift);
    uint64_t low = words[1] << shift | words[2] >> 1 >> (63 - shift);
    uint64_t middle =
        ((whole & 0xffffffffu) * (low >> 32) >> 1) + ((whole >> 32) * (low & 0xffffffffu) >> 1);
    return whole * high + (whole >> 32) * (low >> 32) + (middle >> 31);
}

/* sin(x + quarters * pi / 2) for x >= 0. */
static inline double scalar_turned_sine(double x, int quarters) {
    double rest;
    if (x < 1e6) {
        double turns = rint(x / SCALAR_HALF_PI);
        rest = x - turns * 1.5707963267341256 - turns * 6.077100506303966e-11 -
               turns * 2.0222662487959506e-21;
        quarters += (int)turns;
    } else if (x < INFINITY) {
        uint64_t turns = scalar_quarter_turns(x);
        rest = ldexp((double)(int64_t)(turns << 2), -64) * SCALAR_HALF_PI;
        quarters += (int)(turns >> 62) + (rest < 0);
    } else {
        return NAN;
    }
    double value = quarters & 1 ? scalar_factorial_series(-rest * rest, 0, 2)
                                : rest * scalar_factorial_series(-rest * rest, 1, 2);
    return quarters & 2 ? -value : value;
}

static inline double scalar_sin_f64(double x) {
    return copysign(1, x) * scalar_turned_sine(fabs(x), 0);
}

static inline double scalar_cos_f64(double x) {
    return scalar_turned_sine(fabs(x), 1);
}

static inline double scalar_tan_f64(double x) {
    return scalar_sin_f64(x) / scalar_cos_f64(x);
}

/* Halves the angle twice, so that the series is short. */
static inline double scalar_atan_f64(double x) {
    double s = fabs(x) > 1 ? 1 / fabs(x) : fabs(x);
    s /= 1 + sqrt(1 + s * s);
    s /= 1 + sqrt(1 + s * s);
    double angle = 4 * s * scalar_odd_series(-s * s);
    return copysign(fabs(x) > 1 ? SCALAR_HALF_PI - angle : angle, x);
}

static inline double scalar_asin_f64(double x) {
    return scalar_atan_f64(x / sqrt((1 - x) * (1 + x)));
}

static inline double scalar_acos_f64(double x) {
    return 2 * scalar_atan_f64(sqrt((1 - x) / (1 + x)));
}

/* Squares e^(x/2), because e^x overflows before the result does. */
static inline double scalar_cosh_f64(double x) {
    double root = scalar_exp_f64(fabs(x) / 2);
    return root / 2 * root + 0.5 / root / root;
}

static inline double scalar_tanh_f64(double x) {
    double fall = scalar_exp_minus_one(-2 * fabs(x));
    return copysign(fall / (fall + 2), x);
}

static inline double scalar_sinh_f64(double x) {
    return scalar_tanh_f64(x) * scalar_cosh_f64(x);
}

static inline double scalar_acosh_f64(double x) {
    if (x > 1e9)
        return scalar_log_f64(x) + SCALAR_LOG2_HIGH + SCALAR_LOG2_LOW;
    return x < 1 ? NAN : scalar_log_one_plus(x - 1 + sqrt((x - 1) * (x + 1)));
}

static inline double scalar_asinh_f64(double x) {
    if (fabs(x) > 1e9)
        return copysign(scalar_acosh_f64(fabs(x)), x);
    return copysign(scalar_log_one_plus(fabs(x) + x * x / (1 + sqrt(1 + x * x))), x);
}

static inline double scalar_atanh_f64(double x) {
    if (fabs(x) > 1)
        return NAN;
    return copysign(scalar_log_one_plus(2 * fabs(x) / (1 - fabs(x))) / 2, x);
}

/* erf(x) for |x| < 2, by a series whose terms all have one sign. */
static inline double scalar_erf_series(double x) {
    double sum = x, term = x;
    for (int n = 3; fabs(term) > fabs(sum) * 1e-17; n += 2) {
        term *= 2 * x * x / n;
        sum += term;
    }
    return 2 / SCALAR_ROOT_PI * scalar_exp_f64(-x * x) * sum;
}

/* 1 - erf(x) for x >= 2, by a continued fraction. */
static inline double scalar_erf_tail(double x) {
    double fraction = x;
    for (int n = x < 4 ? 64 : 24; n > 0; n--)
        fraction = x + 0.5 * n / fraction;
    return scalar_exp_f64(-x * x) / SCALAR_ROOT_PI / fraction;
}

static inline double scalar_erf_f64(double x) {
    return fabs(x) < 2 ? scalar_erf_series(x) : copysign(1 - scalar_erf_tail(fabs(x)), x);
}

static inline double scalar_sigmoid_f64(double x) {
    double small = scalar_exp_f64(-fabs(x));
    return (x < 0 ? small : 1) / (1 + small);
}

static inline double scalar_softplus_f64(double x) {
    return (x > 0 ? x : 0) + scalar_log_one_plus(scalar_exp_f64(-fabs(x)));
}

static inline double scalar_silu_f64(double x) {
    return x * scalar_sigmoid_f64(x);
}

static inline double scalar_gelu_f64(double x) {
    double s = x * SCALAR_ROOT_HALF;
    return x / 2 * (s <= -2 ? scalar_erf_tail(-s) : 1 + scalar_erf_f64(s));
}

/* (1 + tanh(u)) / 2 is sigmoid(2 u), which does not cancel. */
static inline double scalar_gelu_tanh_f64(double x) {
    return x * scalar_sigmoid_f64(1.5957691216057308 * (x + 0.044715 * x * x * x));
}

#endif
