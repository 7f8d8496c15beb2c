/* Elementary functions and activations, written once over the vector vocabulary. Each is within
 * about 1e-6 of the true value, relatively, and treats NaN and infinities as its scalar twin does.
 * Results below the smallest normal float may be zero. The polynomials are minimax fits.
 *
 * A function whose name ends in `_each` works in place on up to MATH_GROUP vectors, a step at a
 * time, so that one vector's step runs while another waits for its last. */
#ifndef INGOT_VECTOR_MATH_H
#define INGOT_VECTOR_MATH_H

#include "vector_pieces.h"

#define MATH_GROUP 4
#define EACH_VECTOR UNROLL for (int i = 0; i < count; i++)

/* The first `count` floats, where `count` is positive and may exceed a vector. */
INLINE vf32 vf32_load_up_to(const float *from, int count) {
    return count >= VF32_LANES ? vf32_load(from) : vf32_load_partial(from, count);
}

INLINE void vf32_store_up_to(float *to, vf32 x, int count) {
    if (count >= VF32_LANES)
        vf32_store(to, x);
    else
        vf32_store_partial(to, x, count);
}

INLINE vf32 vf32_clamp(vf32 x, vf32 low, vf32 high) {
    return vf32_min(vf32_max(x, low), high);
}

/* A cheaper clamp, for bounds that are not NaN. */
INLINE vf32 vf32_between(vf32 x, float low, float high) {
    return vf32_at_most(vf32_at_least(x, vf32_splat(low)), vf32_splat(high));
}

INLINE vf32 vf32_sign(vf32 x) {
    const vf32 zero = vf32_zero();
    return vf32_where(vf32_less(zero, vf32_abs(x)), vf32_copy_sign(vf32_splat(1.0f), x),
                      vf32_add(x, zero));
}

/* One step of Horner's rule. */
INLINE vf32 vf32_horner(vf32 sum, vf32 x, float coefficient) {
    return vf32_fma(sum, x, vf32_splat(coefficient));
}

/* Adding this leaves no room for a fraction, and the sum's low bits are a biased exponent. */
#define EXPONENT_SHIFTER (12582912.0f + 127.0f)

/* For a whole n from -127, which gives 0, to 128, which gives infinity. */
INLINE vf32 vf32_power_of_two(vf32 n) {
    return vf32_shift_into_exponent(vf32_add(n, vf32_splat(EXPONENT_SHIFTER)));
}

/* The highest power's coefficient comes first. */
INLINE void vf32_polynomial_each(vf32 *sums, const vf32 *x, int count, const float *coefficients,
                                 int terms) {
    EACH_VECTOR sums[i] = vf32_splat(coefficients[0]);
    UNROLL
    for (int term = 1; term < terms; term++)
        EACH_VECTOR sums[i] = vf32_horner(sums[i], x[i], coefficients[term]);
}

/* x - n log(2) / gain, in two parts, of which the first is exact. Here and below, a gain is a power
 * of two or its negative. */
INLINE void vf32_take_logarithms_each(vf32 *x, float gain, const vf32 *n, int count) {
    EACH_VECTOR x[i] = vf32_fma(n[i], vf32_splat(-0.693359375f / gain), x[i]);
    EACH_VECTOR x[i] = vf32_fma(n[i], vf32_splat(2.12194440e-4f / gain), x[i]);
}

/* Finds the whole n for which gain x = n log(2) + gain r with r small, and leaves r in x. */
INLINE void vf32_exp_reduce_each(vf32 *x, float gain, vf32 *n, vf32 *shifted, int count) {
#ifdef HAVE_OPAQUE
    const vf32 scale = vf32_splat(gain * 1.44269504f);
    EACH_VECTOR shifted[i] = vf32_opaque(vf32_horner(x[i], scale, EXPONENT_SHIFTER));
    EACH_VECTOR n[i] = vf32_opaque(vf32_sub(shifted[i], vf32_splat(EXPONENT_SHIFTER)));
#else
    EACH_VECTOR n[i] = vf32_round(vf32_mul(x[i], vf32_splat(gain * 1.44269504f)));
    EACH_VECTOR shifted[i] = vf32_add(n[i], vf32_splat(EXPONENT_SHIFTER));
#endif
    vf32_take_logarithms_each(x, gain, n, count);
}

/* Finds the whole n for which exp(x) is 2^n times a factor near 1, and returns that. */
INLINE vf32 vf32_exp_split(vf32 x, vf32 *n) {
    static const float fit[] = {0.00139012829f, 0.00836314492f, 0.0416668535f, 0.166665773f,
                                0.5f,           1.0f,           1.0f};
    vf32 factor, shifted;
    vf32_exp_reduce_each(&x, 1.0f, n, &shifted, 1);
    vf32_polynomial_each(&factor, &x, 1, fit, 7);
    return factor;
}

/* Splits exp(gain x), for an argument from -88 to 89, into a factor near 1, which stays in x, and a
 * power of two. That is zero below -87.7 and infinite from 88.4 on. */
INLINE void vf32_exp_factors_each(vf32 *x, float gain, vf32 *powers, int count) {
    const float square = gain * gain, fourth = square * square;
    const float fit[] = {
        fourth * gain * 0.00829028338f, fourth * 0.0418980978f, square * gain * 0.166676372f,
        square * 0.499991477f,          gain * 0.999999702f,    1.0f};
    vf32 r[MATH_GROUP], n[MATH_GROUP];
    EACH_VECTOR r[i] = x[i];
    vf32_exp_reduce_each(r, gain, n, powers, count);
    EACH_VECTOR powers[i] = vf32_shift_into_exponent(powers[i]);
    vf32_polynomial_each(x, r, count, fit, 6);
}

/* exp(x) for x up to 88. */
INLINE void vf32_exp_bounded_each(vf32 *x, int count) {
    vf32 powers[MATH_GROUP];
    EACH_VECTOR x[i] = vf32_at_least(x[i], vf32_splat(-88.0f));
    vf32_exp_factors_each(x, 1.0f, powers, count);
    EACH_VECTOR x[i] = vf32_mul(x[i], powers[i]);
}

INLINE vf32 vf32_exp_bounded(vf32 x) {
    vf32_exp_bounded_each(&x, 1);
    return x;
}

#ifndef HAVE_EXPONENT_PARTS
/* x 2^n for a whole n, in two halves, since 2^n alone may be out of range when the result is not.
 */
INLINE vf32 vf32_times_power(vf32 x, vf32 n) {
    const vf32 half = vf32_round(vf32_mul(n, vf32_splat(0.5f)));
    return vf32_mul(vf32_mul(x, vf32_power_of_two(half)), vf32_power_of_two(vf32_sub(n, half)));
}
#endif

/* log(1 + x) for x from -1/2 to 1, as 2 atanh(x / (2 + x)). */
INLINE vf32 vf32_log1p_bounded(vf32 x) {
    const vf32 s = vf32_div(x, vf32_add(x, vf32_splat(2.0f))), square = vf32_mul(s, s);
    vf32 sum = vf32_horner(vf32_splat(0.28178326f), square, 0.279606047f);
    sum = vf32_horner(sum, square, 0.400249101f);
    sum = vf32_horner(sum, square, 0.666663147f);
    return vf32_mul(vf32_horner(sum, square, 2.0f), s);
}

INLINE vf32 vf32_log(vf32 x) {
#ifdef HAVE_EXPONENT_PARTS
    vf32 power;
    const vf32 rest = vf32_sub(vf32_near_one(x, &power), vf32_splat(1.0f));
    return vf32_fma(power, vf32_splat(0.693147181f), vf32_log1p_bounded(rest));
#else
    const vf32 zero = vf32_zero(), one = vf32_splat(1.0f), infinity = vf32_splat(INFINITY);
    const vmask tiny = vf32_less(x, vf32_splat(1e-30f));
    const vf32 normal = vf32_where(tiny, vf32_mul(x, vf32_splat(16777216.0f)), x);
    const vf32 bias = vf32_where(tiny, vf32_splat(127.0f + 24.0f), vf32_splat(127.0f));
    vf32 exponent = vf32_sub(vf32_biased_exponent(normal), bias), mantissa = vf32_mantissa(normal);
    const vmask halve = vf32_less(vf32_splat(1.41421356f), mantissa);
    mantissa = vf32_where(halve, vf32_mul(mantissa, vf32_splat(0.5f)), mantissa);
    exponent = vf32_where(halve, vf32_add(exponent, one), exponent);
    vf32 y = vf32_log1p_bounded(vf32_sub(mantissa, one));
    y = vf32_fma(exponent, vf32_splat(0.693147181f), y);
    y = vf32_where(vf32_less(x, infinity), y, x);
    y = vf32_where(vf32_less(x, zero), vf32_splat(NAN), y);
    return vf32_where(vf32_equal(x, zero), vf32_neg(infinity), y);
#endif
}

#ifdef HAVE_PICK
/* A sum with this is rounded to a whole number, which its lowest bits hold. */
#define ROUNDING_BIAS 12582912.0f

/* A function from vector_pieces.h, at these offsets from the centres of these pieces. */
INLINE void vf32_pieces_each(vf32 *sums, const vf32 *piece, const vf32 *offset, int count,
                             const float *table, int terms) {
    EACH_VECTOR sums[i] = vf32_pick(table, piece[i]);
    UNROLL
    for (ptrdiff_t term = 1; term < terms; term++)
        EACH_VECTOR sums[i] =
            vf32_fma(sums[i], offset[i], vf32_pick(table + term * PIECES, piece[i]));
}

/* exp(factor * x), where that product is within log(2) / PIECES / 2 of zero. */
INLINE vf32 vf32_exp_near_zero(vf32 x, float factor) {
    const vf32 slope = vf32_horner(x, vf32_splat(0.500004f * factor * factor), 1.0000147f * factor);
    return vf32_horner(slope, x, 1.0f);
}

/* Finds the multiple n of 1 / PIECES for which exp(sign x) = 2^n times a factor near 1. Leaves that
 * in x, and 2^(n - floor(n)) in `roots`. */
INLINE void vf32_exp_pieces_each(vf32 *x, float sign, vf32 *roots, vf32 *n, int count) {
    EACH_VECTOR n[i] = vf32_horner(x[i], vf32_splat(sign * 1.44269504f), ROUNDING_BIAS / PIECES);
    EACH_VECTOR roots[i] = vf32_pick(power_pieces, n[i]);
    EACH_VECTOR n[i] = vf32_sub(n[i], vf32_splat(ROUNDING_BIAS / PIECES));
    vf32_take_logarithms_each(x, sign, n, count);
    EACH_VECTOR x[i] = vf32_exp_near_zero(x[i], sign);
}

INLINE vf32 vf32_exp(vf32 x) {
    vf32 root, n;
    x = vf32_between(x, -105.0f, 89.0f);
    vf32_exp_pieces_each(&x, 1.0f, &root, &n, 1);
    return vf32_times_power(vf32_mul(x, root), n);
}

INLINE vf32 vf32_tanh(vf32 x) {
    vf32 size = vf32_at_most(vf32_abs(x), vf32_splat((PIECES - 1) * TANH_PIECE_WIDTH));
    const vf32 piece = vf32_horner(size, vf32_splat(1 / TANH_PIECE_WIDTH), ROUNDING_BIAS);
    const vf32 offset =
        vf32_fma(vf32_sub(piece, vf32_splat(ROUNDING_BIAS)), vf32_splat(-TANH_PIECE_WIDTH), size);
    vf32_pieces_each(&size, &piece, &offset, 1, tanh_pieces, 6);
    return vf32_copy_sign(size, x);
}

/* x / (1 + exp(-z)) */
INLINE void vf32_times_sigmoid_each(vf32 *x, vf32 *z, int count) {
    vf32 roots[MATH_GROUP], n[MATH_GROUP];
    EACH_VECTOR z[i] = vf32_between(z[i], -89.0f, 30.0f);
    vf32_exp_pieces_each(z, -1.0f, roots, n, count);
    EACH_VECTOR x[i] = vf32_div(x[i], vf32_horner(z[i], vf32_times_power(roots[i], n[i]), 1.0f));
}

/* The chance that a standard normal variable exceeds a, which is not negative. */
INLINE void vf32_normal_tail_each(vf32 *a, int count) {
    vf32 piece[MATH_GROUP], offset[MATH_GROUP];
    EACH_VECTOR a[i] = vf32_at_most(a[i], vf32_splat((PIECES - 1) * 0.5f));
    EACH_VECTOR piece[i] = vf32_add(a[i], vf32_splat(ROUNDING_BIAS / 2));
    EACH_VECTOR offset[i] = vf32_past_multiple(a[i], 1);
    vf32_pieces_each(a, piece, offset, count, tail_pieces, 5);
    EACH_VECTOR piece[i] = vf32_add(a[i], vf32_splat(ROUNDING_BIAS / PIECES));
    EACH_VECTOR offset[i] = vf32_past_multiple(a[i], 5);
    EACH_VECTOR a[i] =
        vf32_times_power(vf32_pick(power_pieces, piece[i]), vf32_sub(a[i], offset[i]));
    EACH_VECTOR a[i] = vf32_mul(a[i], vf32_exp_near_zero(offset[i], 0.693147182f));
}
#else
INLINE vf32 vf32_exp(vf32 x) {
    vf32 n;
#ifdef vmask_all
    if (vmask_all(vf32_less(vf32_abs(x), vf32_splat(87.0f)))) { /* the same bits, in fewer steps */
        const vf32 near_one = vf32_exp_split(x, &n);
        return vf32_mul(near_one, vf32_power_of_two(n));
    }
#endif
    const vf32 factor = vf32_exp_split(vf32_between(x, -105.0f, 89.0f), &n);
    return vf32_times_power(factor, n);
}

/* The fit passes 1 before 10, so that large arguments give exactly that. */
INLINE vf32 vf32_tanh(vf32 x) {
    static const float above[] = {1.4711388e-8f, 2.1555277e-5f, 0.0035520834f, 0.13428353f, 1.0f};
    static const float below[] = {8.3212734e-7f, 0.00033786628f, 0.026091123f, 0.4676168f, 1.0f};
    x = vf32_between(x, -10.0f, 10.0f);
    const vf32 square = vf32_mul(x, x);
    vf32 numerator, denominator;
    vf32_polynomial_each(&numerator, &square, 1, above, 5);
    vf32_polynomial_each(&denominator, &square, 1, below, 5);
    return vf32_between(vf32_div(vf32_mul(x, numerator), denominator), -1.0f, 1.0f);
}

/* x / (1 + exp(-z)) */
INLINE void vf32_times_sigmoid_each(vf32 *x, vf32 *z, int count) {
    vf32 powers[MATH_GROUP];
    EACH_VECTOR z[i] = vf32_between(z[i], -89.0f, 30.0f);
    vf32_exp_factors_each(z, -1.0f, powers, count);
    EACH_VECTOR x[i] = vf32_div(x[i], vf32_horner(z[i], powers[i], 1.0f));
}

/* The chance that a standard normal variable exceeds a, which is not negative. */
INLINE void vf32_normal_tail_each(vf32 *a, int count) {
    static const float above[] = {0.0145671042f, 0.108883075f, 0.343149155f, 0.5f};
    static const float below[] = {0.0365262553f, 0.272539437f, 0.902013361f, 1.4841789f, 1.0f};
    vf32 ratios[MATH_GROUP], divisors[MATH_GROUP], powers[MATH_GROUP];
    EACH_VECTOR a[i] = vf32_at_most(a[i], vf32_splat(13.26f));
    vf32_polynomial_each(ratios, a, count, above, 4);
    vf32_polynomial_each(divisors, a, count, below, 5);
    EACH_VECTOR ratios[i] = vf32_div(ratios[i], divisors[i]);
    EACH_VECTOR a[i] = vf32_mul(a[i], a[i]);
    vf32_exp_factors_each(a, -0.5f, powers, count);
    EACH_VECTOR a[i] = vf32_mul(vf32_mul(a[i], powers[i]), ratios[i]);
}
#endif

INLINE void vf32_sigmoid_each(vf32 *x, int count) {
    vf32 z[MATH_GROUP];
    EACH_VECTOR z[i] = x[i];
    EACH_VECTOR x[i] = vf32_splat(1.0f);
    vf32_times_sigmoid_each(x, z, count);
}

INLINE void vf32_silu_each(vf32 *x, int count) {
    vf32 z[MATH_GROUP];
    EACH_VECTOR z[i] = x[i];
    vf32_times_sigmoid_each(x, z, count);
}

INLINE void vf32_gelu_tanh_each(vf32 *x, int count) {
    vf32 z[MATH_GROUP];
    EACH_VECTOR z[i] = vf32_horner(vf32_mul(x[i], x[i]), vf32_splat(0.0713548163f), 1.59576912f);
    EACH_VECTOR z[i] = vf32_mul(x[i], z[i]);
    vf32_times_sigmoid_each(x, z, count);
}

INLINE vf32 vf32_sigmoid(vf32 x) {
    vf32_sigmoid_each(&x, 1);
    return x;
}

INLINE vf32 vf32_silu(vf32 x) {
    vf32_silu_each(&x, 1);
    return x;
}

INLINE vf32 vf32_gelu_tanh(vf32 x) {
    vf32_gelu_tanh_each(&x, 1);
    return x;
}

INLINE vf32 vf32_softplus(vf32 x) {
    const vf32 small = vf32_exp_bounded(vf32_neg(vf32_abs(x)));
    return vf32_add(vf32_at_least(x, vf32_zero()), vf32_log1p_bounded(small));
}

INLINE vf32 vf32_erf(vf32 x) {
    const vf32 square = vf32_mul(x, x);
    vf32 sum = vf32_horner(vf32_splat(-0.000563141901f), square, 0.00491755062f);
    sum = vf32_horner(sum, square, -0.0267113106f);
    sum = vf32_horner(sum, square, 0.112801801f);
    sum = vf32_horner(sum, square, -0.376123262f);
    sum = vf32_horner(sum, square, 1.12837912f);
    vf32 tail = vf32_mul(vf32_abs(x), vf32_splat(1.41421356f));
    vf32_normal_tail_each(&tail, 1);
    const vf32 outer = vf32_copy_sign(vf32_horner(tail, vf32_splat(-2.0f), 1.0f), x);
    return vf32_where(vf32_less(square, vf32_splat(1.0f)), vf32_mul(sum, x), outer);
}

/* Relu, less |x| times its tail. That is zero from 16 on, where x stops so that +inf stays so. */
INLINE void vf32_gelu_each(vf32 *x, int count) {
    vf32 tail[MATH_GROUP], factor[MATH_GROUP];
    EACH_VECTOR tail[i] = vf32_abs(x[i]);
    vf32_normal_tail_each(tail, count);
    EACH_VECTOR factor[i] = vf32_neg(vf32_abs(vf32_at_most(x[i], vf32_splat(16.0f))));
    EACH_VECTOR x[i] = vf32_fma(factor[i], tail[i], vf32_at_least(x[i], vf32_zero()));
}

INLINE vf32 vf32_gelu(vf32 x) {
    vf32_gelu_each(&x, 1);
    return x;
}

INLINE vf32 vf32_hard_swish(vf32 x) {
    const vf32 gate = vf32_between(vf32_add(x, vf32_splat(3.0f)), 0.0f, 6.0f);
    return vf32_mul(x, vf32_mul(gate, vf32_splat(1.0f / 6.0f)));
}

INLINE vf32 vf32_leaky_relu(vf32 x, vf32 slope) {
    return vf32_where(vf32_less(x, vf32_zero()), vf32_mul(x, slope), x);
}

#endif
