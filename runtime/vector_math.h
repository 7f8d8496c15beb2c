/* Elementary functions and activations, written once over the vector vocabulary. Each is within
 * about 1e-6 of the true value, relatively, and treats NaN and infinities as its scalar twin does.
 * Results below the smallest normal float may be zero. The polynomials are minimax fits. */
#ifndef INGOT_VECTOR_MATH_H
#define INGOT_VECTOR_MATH_H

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

/* For a whole n from -127, which gives 0, to 128, which gives infinity. The sum's low bits are the
 * biased exponent. */
INLINE vf32 vf32_power_of_two(vf32 n) {
    return vf32_shift_into_exponent(vf32_add(n, vf32_splat(8388608.0f + 127.0f)));
}

/* Finds the whole n and the small q for which exp(x) = 2^n (1 + q), and returns q. */
INLINE vf32 vf32_exp_split(vf32 x, vf32 *n) {
    *n = vf32_round(vf32_mul(x, vf32_splat(1.44269504f)));
    const vf32 coarse = vf32_fma(*n, vf32_splat(-0.693359375f), x);
    const vf32 r = vf32_fma(*n, vf32_splat(2.12194440e-4f), coarse);
    vf32 q = vf32_horner(vf32_splat(0.00139012829f), r, 0.00836314492f);
    q = vf32_horner(q, r, 0.0416668535f);
    q = vf32_horner(q, r, 0.166665773f);
    q = vf32_horner(q, r, 0.5f);
    return vf32_fma(q, vf32_mul(r, r), r);
}

/* exp(x) for x up to 88. */
INLINE vf32 vf32_exp_bounded(vf32 x) {
    vf32 n;
    const vf32 q = vf32_exp_split(vf32_at_least(x, vf32_splat(-88.0f)), &n);
    const vf32 scale = vf32_power_of_two(n);
    return vf32_fma(q, scale, scale);
}

INLINE vf32 vf32_exp(vf32 x) {
    vf32 n;
    const vf32 q = vf32_exp_split(vf32_between(x, -105.0f, 89.0f), &n);
    /* In two halves, since 2^n alone may be out of range when the result is not. */
    const vf32 half = vf32_round(vf32_mul(n, vf32_splat(0.5f)));
    const vf32 scale = vf32_power_of_two(half);
    return vf32_mul(vf32_fma(q, scale, scale), vf32_power_of_two(vf32_sub(n, half)));
}

/* log(1 + x) for x from -1/2 to 1, as 2 atanh(x / (2 + x)). */
INLINE vf32 vf32_log1p_bounded(vf32 x) {
    const vf32 s = vf32_div(x, vf32_add(x, vf32_splat(2.0f))), square = vf32_mul(s, s);
    vf32 sum = vf32_horner(vf32_splat(0.28178326f), square, 0.279606047f);
    sum = vf32_horner(sum, square, 0.400249101f);
    sum = vf32_horner(sum, square, 0.666663147f);
    return vf32_mul(vf32_horner(sum, square, 2.0f), s);
}

INLINE vf32 vf32_log(vf32 x) {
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
}

/* As e / (e + 2) with e = exp(2 |x|) - 1, which loses nothing near zero. */
INLINE vf32 vf32_tanh(vf32 x) {
    vf32 n;
    const vf32 q = vf32_exp_split(vf32_at_most(vf32_abs(vf32_add(x, x)), vf32_splat(20.0f)), &n);
    const vf32 scale = vf32_power_of_two(n);
    const vf32 e = vf32_fma(q, scale, vf32_sub(scale, vf32_splat(1.0f)));
    return vf32_copy_sign(vf32_div(e, vf32_add(e, vf32_splat(2.0f))), x);
}

/* x / (1 + exp(z)). From 88.4 on, the power of two is infinite. */
INLINE vf32 vf32_over_one_plus_exp(vf32 x, vf32 z) {
    const vf32 one = vf32_splat(1.0f);
    vf32 n;
    const vf32 q = vf32_exp_split(vf32_between(z, -30.0f, 89.0f), &n);
    return vf32_div(x, vf32_fma(vf32_add(q, one), vf32_power_of_two(n), one));
}

INLINE vf32 vf32_sigmoid(vf32 x) {
    return vf32_over_one_plus_exp(vf32_splat(1.0f), vf32_neg(x));
}

INLINE vf32 vf32_silu(vf32 x) {
    return vf32_over_one_plus_exp(x, vf32_neg(x));
}

INLINE vf32 vf32_gelu_tanh(vf32 x) {
    const vf32 factor = vf32_horner(vf32_mul(x, x), vf32_splat(-0.0713548163f), -1.59576912f);
    return vf32_over_one_plus_exp(x, vf32_mul(x, factor));
}

INLINE vf32 vf32_softplus(vf32 x) {
    const vf32 small = vf32_exp_bounded(vf32_neg(vf32_abs(x)));
    return vf32_add(vf32_at_least(x, vf32_zero()), vf32_log1p_bounded(small));
}

/* The chance that a standard normal variable exceeds a, which is not negative. */
INLINE vf32 vf32_normal_tail(vf32 a) {
    const vf32 t = vf32_div(vf32_splat(1.0f), vf32_horner(a, vf32_splat(0.3f), 1.0f));
    vf32 sum = vf32_horner(vf32_splat(0.0360364568f), t, -0.158714202f);
    sum = vf32_horner(sum, t, 0.208965519f);
    sum = vf32_horner(sum, t, -0.0560966529f);
    sum = vf32_horner(sum, t, 0.129843783f);
    sum = vf32_horner(sum, t, 0.0995229651f);
    sum = vf32_horner(sum, t, 0.120816906f);
    sum = vf32_horner(sum, t, 0.119625165f);
    return vf32_mul(vf32_mul(sum, t),
                    vf32_exp_bounded(vf32_mul(vf32_mul(a, vf32_splat(-0.5f)), a)));
}

INLINE vf32 vf32_erf(vf32 x) {
    const vf32 square = vf32_mul(x, x);
    vf32 sum = vf32_horner(vf32_splat(-0.000563141901f), square, 0.00491755062f);
    sum = vf32_horner(sum, square, -0.0267113106f);
    sum = vf32_horner(sum, square, 0.112801801f);
    sum = vf32_horner(sum, square, -0.376123262f);
    sum = vf32_horner(sum, square, 1.12837912f);
    const vf32 tail = vf32_normal_tail(vf32_mul(vf32_abs(x), vf32_splat(1.41421356f)));
    const vf32 outer = vf32_copy_sign(vf32_horner(tail, vf32_splat(-2.0f), 1.0f), x);
    return vf32_where(vf32_less(square, vf32_splat(1.0f)), vf32_mul(sum, x), outer);
}

INLINE vf32 vf32_gelu(vf32 x) {
    const vf32 tail = vf32_normal_tail(vf32_abs(x));
    const vmask negative = vf32_less(x, vf32_zero());
    return vf32_mul(x, vf32_where(negative, tail, vf32_sub(vf32_splat(1.0f), tail)));
}

INLINE vf32 vf32_hard_swish(vf32 x) {
    const vf32 gate = vf32_between(vf32_add(x, vf32_splat(3.0f)), 0.0f, 6.0f);
    return vf32_mul(x, vf32_mul(gate, vf32_splat(1.0f / 6.0f)));
}

INLINE vf32 vf32_leaky_relu(vf32 x, vf32 slope) {
    return vf32_where(vf32_less(x, vf32_zero()), vf32_mul(x, slope), x);
}

#endif
