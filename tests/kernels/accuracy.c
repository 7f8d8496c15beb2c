/* Compares a target's vector maths with libm in double, and prints whatever is too far off. The
 * target's vector header is forced in by -include. */
#include <float.h>
#include <stdio.h>

#ifndef VF32_LANES
#include "runtime/vector/portable.h"
#endif
#include "runtime/integer/quantize.h"
#include "runtime/vector_loops.h"

static double sigmoid(double x) {
    return 1 / (1 + exp(-x));
}

static double silu(double x) {
    return x * sigmoid(x);
}

static double softplus(double x) {
    return x > 40 ? x : log1p(exp(x));
}

static double gelu(double x) {
    return x * erfc(-x / sqrt(2)) / 2;
}

static double gelu_tanh(double x) {
    return x * sigmoid(2 * sqrt(2 / acos(-1)) * (x + 0.044715 * x * x * x));
}

static double hard_swish(double x) {
    return x * fmin(fmax(x + 3, 0), 6) / 6;
}

static double root(double x) {
    return pow(x, 0.3125);
}

static double rounded_root(double x) {
    return (float)sqrt(x);
}

static double inverse_root(double x) {
    return 1 / sqrt(x);
}

static double cube(double x) {
    return x * x * x;
}

static double saturate(double x) {
    return isnan(x) ? 0 : trunc(fmin(fmax(x, -128), 127));
}

static double sign(double x) {
    return isnan(x) ? x : (x > 0) - (x < 0);
}

static double at_least_one(double x) {
    return isnan(x) ? x : fmax(x, 1);
}

static double at_most_one(double x) {
    return isnan(x) ? x : fmin(x, 1);
}

/* Name, the vector expression of x, the true function, and the relative error allowed. */
#define FUNCTIONS(X)                                                                               \
    X(exp, vf32_exp(x), exp, 3e-7)                                                                 \
    X(log, vf32_log(x), log, 4e-7)                                                                 \
    X(tanh, vf32_tanh(x), tanh, 4e-7)                                                              \
    X(erf, vf32_erf(x), erf, 4e-7)                                                                 \
    X(sigmoid, vf32_sigmoid(x), sigmoid, 4e-7)                                                     \
    X(silu, vf32_silu(x), silu, 4e-7)                                                              \
    X(softplus, vf32_softplus(x), softplus, 5e-7)                                                  \
    X(gelu, vf32_gelu(x), gelu, 1e-6)                                                              \
    X(gelu_tanh, vf32_gelu_tanh(x), gelu_tanh, 1e-6)                                               \
    X(hard_swish, vf32_hard_swish(x), hard_swish, 3e-7)                                            \
    X(sin, vf32_sin(x), sin, 4e-7)                                                                 \
    X(cos, vf32_cos(x), cos, 4e-7)                                                                 \
    X(atan, vf32_atan(x), atan, 4e-7)                                                              \
    X(tan, vf32_tan(x), tan, 8e-7)                                                                 \
    X(asin, vf32_asin(x), asin, 5e-7)                                                              \
    X(acos, vf32_acos(x), acos, 5e-7)                                                              \
    X(sinh, vf32_sinh(x), sinh, 5e-7)                                                              \
    X(cosh, vf32_cosh(x), cosh, 5e-7)                                                              \
    X(asinh, vf32_asinh(x), asinh, 5e-7)                                                           \
    X(acosh, vf32_acosh(x), acosh, 5e-7)                                                           \
    X(atanh, vf32_atanh(x), atanh, 5e-7)                                                           \
    X(root, vf32_pow(x, vf32_splat(0.3125f)), root, 4e-6)                                          \
    X(cube, vf32_pow(x, vf32_splat(3)), cube, 6e-8)                                                \
    X(round_away, vf32_round_away(x), round, 0)                                                    \
    X(saturate, vf32_saturate(x, -128, 127), saturate, 0)                                          \
    X(sqrt, vf32_sqrt(x), rounded_root, 0)                                                         \
    X(inverse_root, vf32_inverse_root(x), inverse_root, 1.2e-7)                                    \
    X(floor, vf32_floor(x), floor, 0)                                                              \
    X(ceil, vf32_ceil(x), ceil, 0)                                                                 \
    X(round, vf32_round(x), rint, 0)                                                               \
    X(sign, vf32_sign(x), sign, 0)                                                                 \
    X(max_left, vf32_max(x, vf32_splat(1)), at_least_one, 0)                                       \
    X(max_right, vf32_max(vf32_splat(1), x), at_least_one, 0)                                      \
    X(min_left, vf32_min(x, vf32_splat(1)), at_most_one, 0)                                        \
    X(min_right, vf32_min(vf32_splat(1), x), at_most_one, 0)                                       \
    X(at_least, vf32_at_least(x, vf32_splat(1)), at_least_one, 0)                                  \
    X(at_most, vf32_at_most(x, vf32_splat(1)), at_most_one, 0)                                     \
    X(reduce_max, vf32_splat(vf32_reduce_max(ones_after(x))), at_least_one, 0)                     \
    X(reduce_min, vf32_splat(vf32_reduce_min(ones_after(x))), at_most_one, 0)

INLINE vf32 ones_after(vf32 x) {
    return vf32_where(vmask_first(1), x, vf32_splat(1));
}

#define DEFINE(name, expression, truth, error)                                                     \
    TARGET static float vector_##name(float value) {                                               \
        const vf32 x = vf32_splat(value);                                                          \
        vf32_store_partial(&value, expression, 1);                                                 \
        return value;                                                                              \
    }
FUNCTIONS(DEFINE)

typedef struct {
    const char *name;
    float (*vector)(float);
    double (*truth)(double);
    double error;
} Function;

#define ENTRY(name, expression, truth, error) {#name, vector_##name, truth, error},
static const Function functions[] = {FUNCTIONS(ENTRY)};

static int is_wrong(const Function *function, float x) {
    const double truth = function->truth(x), found = function->vector(x);
    double error = function->error;
    if (VF32_LANES == 1 && strncmp(function->name, "reduce", 6) == 0)
        return 0; /* there is no other lane */
    /* In its far tail a Gelu is the exponential of a large number, and takes on its rounding. */
    if (strncmp(function->name, "gelu", 4) == 0 && x < -3)
        error *= fmin(x * x, 200) / 8;
    const double underflow = error > 0 ? FLT_MIN * fmin(fmax(fabs(x), 1), 100) : 0;
    const int right = isfinite((float)truth)
                          ? fabs(found - truth) <= error * fabs(truth) + underflow
                      : isnan(truth) ? isnan(found)
                                     : found == (float)truth;
    if (!right)
        printf("%s(%.9g) is %.9g, not %.9g\n", function->name, x, found, truth);
    return !right;
}

static int fails(const Function *function) {
    static const float special[] = {0,     0.5f,   1,      1.5f,       2.5f,
                                    88.5f, 88.72f, 88.73f, 8388607.5f, FLT_MAX};
    int wrong =
        is_wrong(function, NAN) || is_wrong(function, INFINITY) || is_wrong(function, -INFINITY);
    for (size_t i = 0; !wrong && i < sizeof special / sizeof *special; i++)
        wrong = is_wrong(function, special[i]) || is_wrong(function, -special[i]);
    /* Densely where the functions bend, and sparsely over all other magnitudes. */
    for (double x = FLT_MIN; !wrong && x<FLT_MAX; x *= x> 0.01 && x < 110 ? 1.004 : 1.7)
        wrong = is_wrong(function, (float)x) || is_wrong(function, (float)-x);
    return wrong;
}

/* An arcsine or a root that follows would give NaN. Every peak reduces to one of these. */
static int sine_exceeds_one(void) {
    for (int step = 0; step < 1 << 15; step++) {
        const float x = 1.5689f + (float)step * FLT_EPSILON;
        if (vector_sin(x) > 1) {
            printf("sin(%.9g) exceeds 1\n", x);
            return 1;
        }
    }
    return 0;
}

#ifdef WORD_DEPTH
/* One value among zeros, in each lane in turn, so that no neighbour sends it to the division. */
TARGET static int is_misquantized(float value, float scale, int zero) {
    const integer_quantize_parameters p = {
        VI8_LANES, scale, 1, {INTEGER_INT8, .zero = zero, .low = -128, .high = 127}};
    float x[VI8_LANES] = {0};
    int8_t y[VI8_LANES];
    static int lane;
    lane = (lane + 1) % VI8_LANES;
    x[lane] = value;
    integer_quantize(&p, x, y);
    const double truth = saturate(roundf(value / scale) + zero);
    if (y[lane] != truth)
        printf("%.9g in steps of %.9g is %d, not %g\n", value, scale, y[lane], truth);
    return y[lane] != truth;
}

/* The floats on both sides of every tie, and then ever larger ones. */
static int quantization_fails(float scale) {
    int wrong = is_misquantized(NAN, scale, 3);
    for (int step = -256; !wrong && step < 256; step++)
        for (int near = -8; !wrong && near <= 8; near++)
            wrong = is_misquantized((float)((step + 0.5) * scale * (1 + near * 6e-8)), scale,
                                    step < 0 ? 127 : -128);
    for (double x = scale; !wrong && x < FLT_MAX; x *= 1.7)
        wrong = is_misquantized((float)x, scale, 3) || is_misquantized((float)-x, scale, 3);
    return wrong;
}
#endif

int main(void) {
    int failures = sine_exceeds_one();
#ifdef WORD_DEPTH
    failures += quantization_fails(0.0317f) + quantization_fails(0.97f) + quantization_fails(3e-9f);
#endif
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        failures += fails(&functions[i]);
    return failures > 0;
}
