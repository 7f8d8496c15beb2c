/* The activations that float kernels apply to their results. Bounds are cheap enough to apply while
 * the sums are in registers. The others need those registers, so they run afterwards, over results
 * that are still in the first-level cache. */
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

INLINE void apply_bounds(const float_activation *activation, vf32 *sums, int count) {
    if (activation->kind == ACTIVATION_AT_LEAST || activation->kind == ACTIVATION_CLAMP) {
        UNROLL
        for (int i = 0; i < count; i++)
            sums[i] = vf32_at_least(sums[i], vf32_splat(activation->arguments[0]));
    }
    if (activation->kind == ACTIVATION_CLAMP) {
        UNROLL
        for (int i = 0; i < count; i++)
            sums[i] = vf32_at_most(sums[i], vf32_splat(activation->arguments[1]));
    }
}

INLINE vf32 apply_curve(const float_activation *activation, vf32 x) {
    switch (activation->kind) {
    case ACTIVATION_LEAKY_RELU:
        return vf32_leaky_relu(x, vf32_splat(activation->arguments[0]));
    case ACTIVATION_HARD_SWISH:
        return vf32_hard_swish(x);
    case ACTIVATION_SIGMOID:
        return vf32_sigmoid(x);
    case ACTIVATION_SILU:
        return vf32_silu(x);
    case ACTIVATION_TANH:
        return vf32_tanh(x);
    case ACTIVATION_GELU:
        return vf32_gelu(x);
    case ACTIVATION_GELU_TANH:
        return vf32_gelu_tanh(x);
    default:
        return x;
    }
}

/* Applies what apply_bounds leaves undone to a block of results, in place. */
SHARED void finish_activation(const float_activation *activation, float *y, size_t stride, int rows,
                              int columns) {
    if (activation->kind <= ACTIVATION_CLAMP)
        return;
    for (int row = 0; row < rows; row++, y += stride) {
        int c = 0;
        for (; c + VF32_LANES <= columns; c += VF32_LANES)
            vf32_store(y + c, apply_curve(activation, vf32_load(y + c)));
        if (c < columns) {
            const vf32 rest = vf32_load_partial(y + c, columns - c);
            vf32_store_partial(y + c, apply_curve(activation, rest), columns - c);
        }
    }
}

#endif
