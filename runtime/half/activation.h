/* The curves that kernels apply to sums of 16-bit floats. */
#if !defined(INGOT_HALF_ACTIVATION_H) && defined(VHALF_LANES)
#define INGOT_HALF_ACTIVATION_H

#include "twins.h"

#ifdef HALF_SUMS
/* From here on, exp(-x) is taken as zero. */
#define HALF_TAIL 10.5f

/* 2^power * exp(-z), for z from 0 up to where that is 2^-15, and taken as zero. The low bits of
 * `biased` are the exponent. */
INLINE void vhalf_decay_each(vhalf *z, int count, float power) {
    const vhalf offset = vhalf_splat(1024.0f + 15.0f + power);
    vhalf biased[MATH_GROUP], e[MATH_GROUP];
    EACH_VECTOR biased[i] = vhalf_fma(z[i], vhalf_splat(-1.442695f), offset);
    EACH_VECTOR z[i] = vhalf_fma(vhalf_sub(biased[i], offset), vhalf_splat(0.693147f), z[i]);
    EACH_VECTOR e[i] = vhalf_horner(vhalf_splat(-0.16385f), z[i], 0.504286f);
    EACH_VECTOR e[i] = vhalf_horner(vhalf_horner(e[i], z[i], -1.0f), z[i], 1.0f);
    EACH_VECTOR z[i] = vhalf_mul(e[i], vhalf_shift_into_exponent(biased[i]));
}

/* 1 / (1 + exp(z)), for z from 0 to HALF_TAIL. */
INLINE void vhalf_logistic_tail_each(vhalf *z, int count) {
    vhalf_decay_each(z, count, 0);
    EACH_VECTOR z[i] = vhalf_mul(z[i], vhalf_reciprocal(vhalf_add(z[i], vhalf_splat(1.0f))));
}

/* The odd polynomial whose sigmoid is a Gelu's gate. */
INLINE vhalf vhalf_gelu_argument(vhalf x, int by_tanh) {
    const vhalf square = vhalf_mul(x, x);
    const vhalf cubic = by_tanh ? vhalf_splat(0.0713548f)
                                : vhalf_horner(vhalf_splat(-0.000714f), square, 0.0740745f);
    return vhalf_mul(x, vhalf_horner(cubic, square, 1.595769f));
}

/* Sigmoid, SiLU and the Gelus differ from a step or a Relu by a tail that is even in x. */
INLINE void half_apply_gate(activation_kind kind, vhalf *x, int count) {
    const int is_gelu = kind == ACTIVATION_GELU || kind == ACTIVATION_GELU_TANH;
    /* Where the sigmoid's argument is HALF_TAIL. */
    const float reach = !is_gelu ? HALF_TAIL : kind == ACTIVATION_GELU ? 4.03f : 3.9f;
    vhalf size[MATH_GROUP], tail[MATH_GROUP];
    EACH_VECTOR size[i] = vhalf_at_most(vhalf_abs(x[i]), vhalf_splat(reach));
    EACH_VECTOR tail[i] =
        is_gelu ? vhalf_gelu_argument(size[i], kind == ACTIVATION_GELU_TANH) : size[i];
    vhalf_logistic_tail_each(tail, count);
    if (kind == ACTIVATION_SIGMOID)
        EACH_VECTOR x[i] = vhalf_by_sign(x[i], tail[i], vhalf_sub(vhalf_splat(1), tail[i]));
    else
        EACH_VECTOR x[i] =
            vhalf_sub(vhalf_at_least(x[i], vhalf_zero()), vhalf_mul(size[i], tail[i]));
}

INLINE void half_apply_curve_each(const float_activation *activation, vhalf *sums, int count) {
    const activation_kind kind = activation->kind;
    if (kind == ACTIVATION_LEAKY_RELU) {
        const vhalf slope = vhalf_splat(activation->arguments[0]);
        EACH_VECTOR sums[i] = vhalf_fma(vhalf_at_most(sums[i], vhalf_zero()), slope,
                                        vhalf_at_least(sums[i], vhalf_zero()));
    } else if (kind == ACTIVATION_HARD_SWISH) {
        EACH_VECTOR sums[i] = vhalf_hard_swish(sums[i]);
    } else if (kind == ACTIVATION_SIGMOID || kind == ACTIVATION_SILU || kind == ACTIVATION_GELU ||
               kind == ACTIVATION_GELU_TANH) {
        half_apply_gate(kind, sums, count);
    } else {
        for (int i = 0; i < count; i++) {
            vf32 wide[VHALF_LANES / VF32_LANES];
            vhalf_widen(sums[i], wide);
            apply_curve_each(activation, wide, VHALF_LANES / VF32_LANES);
            sums[i] = vhalf_from_wide(wide);
        }
    }
}
#else
#define HALF_LOG2_E 1.44269504f

/* 2^x within 1e-4, which is far less than bfloat16 then rounds away. */
INLINE vhalf vhalf_exp2(vhalf x) {
    const vhalf f = vhalf_fraction(x), high = vf32_horner(vf32_splat(0.077067f), f, 0.227645f);
    return vhalf_scale(vf32_horner(vf32_horner(high, f, 0.695117f), f, 1.0f), x);
}

/* What multiplies x to give the argument of a gate's sigmoid, in powers of 2 and negated. The
 * polynomial for the exact Gelu would turn back beyond a square of 50. */
INLINE vhalf vhalf_gate_slope(activation_kind kind, vhalf x) {
    const vhalf square = vf32_at_most(vf32_mul(x, x), vf32_splat(50.0f));
    if (kind == ACTIVATION_GELU_TANH)
        return vf32_horner(vf32_splat(-0.1029432f), square, -2.302208f);
    if (kind == ACTIVATION_GELU)
        return vf32_horner(vf32_horner(vf32_splat(0.00101426f), square, -0.1067757f), square,
                           -2.301121f);
    return vf32_splat(-HALF_LOG2_E);
}

INLINE void half_apply_curve_each(const float_activation *activation, vhalf *sums, int count) {
    const activation_kind kind = activation->kind;
    if (kind == ACTIVATION_SIGMOID || kind == ACTIVATION_SILU || kind == ACTIVATION_GELU ||
        kind == ACTIVATION_GELU_TANH) {
        vhalf gate[MATH_GROUP];
        EACH_VECTOR gate[i] = vhalf_exp2(vf32_mul(sums[i], vhalf_gate_slope(kind, sums[i])));
        EACH_VECTOR gate[i] = vhalf_reciprocal(vf32_add(gate[i], vf32_splat(1.0f)));
        EACH_VECTOR sums[i] = kind == ACTIVATION_SIGMOID ? gate[i] : vf32_mul(sums[i], gate[i]);
    } else {
        apply_curve_each(activation, sums, count);
    }
}
#endif

#endif
