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

/* The curves that are not made of two or three simple pieces. */
INLINE int is_smooth(const float_activation *activation) {
    return activation->kind > ACTIVATION_HARD_SWISH;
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
#endif

/* Where a smooth curve's constants would take most of the registers, a kernel may store its sums
 * without it, and then pass over them with nothing else in hand. */
INLINE float_activation undeferred(float_activation activation) {
#ifdef SCARCE_REGISTERS
    if (is_smooth(&activation))
        activation.kind = ACTIVATION_NONE;
#endif
    return activation;
}

#ifdef SCARCE_REGISTERS
/* Whole vectors of `count` rows. */
INLINE void curve_rows(int count, const float_activation *activation, float *y, size_t stride,
                       int columns) {
    vf32 x[MATH_GROUP];
    for (int c = 0; c < columns; c += VF32_LANES) {
        EACH_VECTOR x[i] = vf32_load(y + i * stride + c);
        apply_curve_each(activation, x, count);
        EACH_VECTOR vf32_store(y + i * stride + c, x[i]);
    }
}

INLINE void curve_block(activation_kind kind, float *y, size_t stride, int rows, int columns) {
    const float_activation activation = {kind, {0}};
    const int rest = columns % VF32_LANES, whole = columns - rest;
    for (int r = 0; r + 1 < rows; r += 2)
        curve_rows(2, &activation, y + r * stride, stride, whole);
    if (rows % 2)
        curve_rows(1, &activation, y + (rows - 1) * stride, stride, whole);
    for (int r = 0; rest && r < rows; r++) {
        vf32 x = vf32_load_partial(y + r * stride + whole, rest);
        apply_curve_each(&activation, &x, 1);
        vf32_store_partial(y + r * stride + whole, x, rest);
    }
}

/* Each curve gets a loop of its own, which keeps its constants in registers. */
APART void apply_smooth_curve(activation_kind kind, float *y, size_t stride, int rows,
                              int columns) {
    UNROLL
    for (int known = ACTIVATION_HARD_SWISH + 1; known <= ACTIVATION_GELU_TANH; known++)
        if (known == (int)kind)
            curve_block((activation_kind)known, y, stride, rows, columns);
}
#endif

/* Applies what `undeferred` left out, to results where they lie. */
INLINE void apply_deferred(const float_activation *activation, float *y, size_t stride, int rows,
                           int columns) {
#ifdef SCARCE_REGISTERS
    if (is_smooth(activation))
        apply_smooth_curve(activation->kind, y, stride, rows, columns);
#else
    (void)activation, (void)y, (void)stride, (void)rows, (void)columns;
#endif
}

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
#elif defined(SCARCE_REGISTERS) && !defined(INGOT_BUILT_IN)
    if (is_curve(activation) && !is_smooth(activation)) {
        EACH_VECTOR apply_curve_each(activation, sums + i, 1);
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
