/* The activations that float kernels apply to their sums before storing them. */
#ifndef INGOT_FLOAT_ACTIVATION_H
#define INGOT_FLOAT_ACTIVATION_H

#include "../vector_math.h"

typedef enum {
    ACTIVATION_NONE,
    ACTIVATION_AT_LEAST,
    ACTIVATION_CLAMP,
    ACTIVATION_LEAKY_RELU,
    ACTIVATION_HARD_SWISH,
    ACTIVATION_SIGMOID,
    ACTIVATION_SILU,
    ACTIVATION_TANH,
    ACTIVATION_GELU,
    ACTIVATION_GELU_TANH
} activation_kind;

typedef struct {
    activation_kind kind;
    float arguments[2];
} float_activation;

/* Bounds are applied in registers. A curve needs those registers, so its sums wait in memory. */
INLINE int is_curve(const float_activation *activation) {
    return activation->kind > ACTIVATION_CLAMP;
}

INLINE void apply_bounds(const float_activation *activation, vf32 *sums, int count) {
    if (activation->kind == ACTIVATION_AT_LEAST || activation->kind == ACTIVATION_CLAMP)
        EACH_VECTOR sums[i] = vf32_at_least(sums[i], vf32_splat(activation->arguments[0]));
    if (activation->kind == ACTIVATION_CLAMP)
        EACH_VECTOR sums[i] = vf32_at_most(sums[i], vf32_splat(activation->arguments[1]));
}

INLINE void apply_curve_each(const float_activation *activation, vf32 *sums, int count) {
    vf32 x[MATH_GROUP];
    EACH_VECTOR x[i] = sums[i];
    switch (activation->kind) {
    case ACTIVATION_LEAKY_RELU:
        EACH_VECTOR x[i] = vf32_leaky_relu(x[i], vf32_splat(activation->arguments[0]));
        break;
    case ACTIVATION_HARD_SWISH:
        EACH_VECTOR x[i] = vf32_hard_swish(x[i]);
        break;
    case ACTIVATION_SIGMOID:
        vf32_sigmoid_each(x, count);
        break;
    case ACTIVATION_SILU:
        vf32_silu_each(x, count);
        break;
    case ACTIVATION_TANH:
        EACH_VECTOR x[i] = vf32_tanh(x[i]);
        break;
    case ACTIVATION_GELU:
        vf32_gelu_each(x, count);
        break;
    case ACTIVATION_GELU_TANH:
        vf32_gelu_tanh_each(x, count);
        break;
    default:
        break;
    }
    EACH_VECTOR sums[i] = x[i];
}

SHARED void apply_curve(const float_activation *activation, vf32 *sums, int count) {
    const int whole = count - count % MATH_GROUP;
    for (int i = 0; i < whole; i += MATH_GROUP)
        apply_curve_each(activation, sums + i, MATH_GROUP);
    for (int i = whole; i < count; i++)
        apply_curve_each(activation, sums + i, 1);
}

#define MOST_SUMS 24

/* On AArch64 a store takes a multiplier's turn, and more code is worth it to save one. That is not
 * so for the built-in kernels, which would need that code for every activation and tile. */
#if defined(HAVE_FMA_LANE) && VF32_REGISTERS == 32 && !defined(INGOT_BUILT_IN)
#define SPARES_STORES

/* The curves that are not made of two or three simple pieces. */
INLINE int is_smooth(const float_activation *activation) {
    return activation->kind > ACTIVATION_HARD_SWISH;
}
#endif

INLINE void apply_activation(const float_activation *activation, vf32 *sums, int count) {
    apply_bounds(activation, sums, count);
#ifdef SPARES_STORES
    /* A short curve fits beside any tile, and a smooth one beside a few sums. */
    if (count > 1 && is_curve(activation) && (!is_smooth(activation) || count <= 2 * MATH_GROUP)) {
        const int whole = count - count % MATH_GROUP;
        UNROLL
        for (int i = 0; i < whole; i += MATH_GROUP)
            apply_curve_each(activation, sums + i, MATH_GROUP);
        apply_curve_each(activation, sums + whole, count % MATH_GROUP);
        return;
    }
#endif
    if (is_curve(activation)) {
        vf32 held[MOST_SUMS];
        EACH_VECTOR held[i] = sums[i];
        apply_curve(activation, held, count);
        EACH_VECTOR sums[i] = held[i];
    }
}

#endif
