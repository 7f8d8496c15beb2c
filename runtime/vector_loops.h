/* The vector operations that only fused loops need: more functions, conversions, and the search
 * for a largest element. Integers are held as the floats of the same value. */
#ifndef INGOT_VECTOR_LOOPS_H
#define INGOT_VECTOR_LOOPS_H

#include "scalar_cast.h"
#include "scalar_math.h"
#include "vector_math.h"

#define vf32_from_mask(mask) vf32_where(mask, vf32_splat(1.0f), vf32_zero())

INLINE vmask vf32_to_mask(vf32 x) {
    return vmask_not(vf32_equal(x, vf32_zero()));
}

INLINE vmask vmask_xor(vmask a, vmask b) {
    return vmask_and(vmask_or(a, b), vmask_not(vmask_and(a, b)));
}

#ifndef vmask_all
INLINE int vmask_all(vmask mask) {
    return vf32_reduce_add(vf32_from_mask(mask)) == VF32_LANES;
}
#endif

#ifndef HAVE_ROUND_AWAY
/* A half would carry the largest float below a half up to one. */
INLINE vf32 vf32_round_away(vf32 x) {
#ifdef vf32_truncate
    return vf32_truncate(vf32_add(x, vf32_copy_sign(vf32_splat(0.49999997f), x)));
#else
    return vf32_copy_sign(vf32_floor(vf32_add(vf32_abs(x), vf32_splat(0.49999997f))), x);
#endif
}
#endif

#ifndef HAVE_INVERSE_ROOT
INLINE vf32 vf32_inverse_root(vf32 x) {
    return vf32_div(vf32_splat(1.0f), vf32_sqrt(x));
}
#endif

/* NaN gives 0. */
INLINE vf32 vf32_number_between(vf32 x, float low, float high) {
    return vf32_where(vf32_equal(x, x), vf32_between(x, low, high), vf32_zero());
}

#ifndef HAVE_WORD_STORE
INLINE void vf32_store_words(int16_t *to, vf32 x) {
    float lanes[VF32_LANES];
    vf32_store(lanes, vf32_where(vf32_equal(x, x), x, vf32_zero()));
    for (int i = 0; i < VF32_LANES; i++)
        to[i] = (int16_t)lanes[i];
}
#endif

/* Truncates to a whole number between the bounds. The last addition turns -0 to 0. */
INLINE vf32 vf32_saturate(vf32 x, float low, float high) {
    x = vf32_number_between(x, low, high);
#ifdef vf32_truncate
    return vf32_add(vf32_truncate(x), vf32_zero());
#else
    return vf32_add(vf32_copy_sign(vf32_floor(vf32_abs(x)), x), vf32_zero());
#endif
}

/* The sines, or the cosines, a lane at a time. */
static inline void turned_sines(float *lanes, int quarters) {
    for (int i = 0; i < VF32_LANES; i++)
        lanes[i] = (float)(quarters ? scalar_cos_f64(lanes[i]) : scalar_sin_f64(lanes[i]));
}

/* sin(x + quarters * pi / 2), for no quarter or one. Pi is taken off in four parts, of which the
 * first three have exact multiples below 2^12. They have one sign, so that -0 keeps its own.
 * The last bits of the fit are chosen so that no result exceeds 1, with fused steps or without. */
INLINE vf32 vf32_turned_sine(vf32 x, int quarters) {
    static const float parts[] = {-3.140625f, -9.67502594e-4f, -1.50990672e-7f, -5.1266883e-12f};
    static const float fit[] = {2.60355159e-6f, -0.000198092181f, 0.00833306368f, -0.166666597f, 1};
    if (!NEARLY_ALWAYS(vmask_all(vf32_less(vf32_abs(x), vf32_splat(8192.0f))))) {
        float lanes[VF32_LANES];
        vf32_store(lanes, x);
        turned_sines(lanes, quarters);
        return vf32_load(lanes);
    }
    const vf32 halves =
        vf32_round(vf32_horner(x, vf32_splat(0.318309886f), 0.5f * (float)quarters));
    const vf32 back = quarters ? vf32_sub(halves, vf32_splat(0.5f)) : halves;
    UNROLL
    for (int i = 0; i < 4; i++)
        x = vf32_fma(back, vf32_splat(parts[i]), x);
    /* 1 or -1, since the bit above the exponent, worth 256 here, is the sign. */
    const vf32 sign =
        vf32_shift_into_exponent(vf32_horner(halves, vf32_splat(256.0f), EXPONENT_SHIFTER));
    const vf32 square = vf32_mul(x, x);
    vf32 sum;
    vf32_polynomial_each(&sum, &square, 1, fit, 5);
    return vf32_mul(sum, vf32_mul(x, sign));
}

INLINE vf32 vf32_sin(vf32 x) {
    return vf32_turned_sine(x, 0);
}

INLINE vf32 vf32_cos(vf32 x) {
    return vf32_turned_sine(x, 1);
}

/* Above one, as pi / 2 - atan(1 / x). */
INLINE vf32 vf32_atan(vf32 x) {
    static const float fit[] = {0.0029206383f, -0.0163677149f, 0.0432115197f, -0.0755218565f,
                                0.106659919f,  -0.142110527f,  0.199937731f,  -0.333331525f};
    const vf32 one = vf32_splat(1.0f), size = vf32_abs(x);
    const vmask large = vf32_less(one, size);
    const vf32 ratio = vf32_where(large, vf32_div(one, size), size),
               square = vf32_mul(ratio, ratio);
    vf32 sum;
    vf32_polynomial_each(&sum, &square, 1, fit, 8);
    const vf32 angle = vf32_fma(vf32_mul(sum, square), ratio, ratio);
    return vf32_copy_sign(vf32_where(large, vf32_sub(vf32_splat(1.57079633f), angle), angle), x);
}

INLINE vf32 vf32_tan(vf32 x) {
    return vf32_div(vf32_sin(x), vf32_cos(x));
}

/* asin(size) up to a half, and above it acos(size) = 2 asin(sqrt((1 - size) / 2)). */
INLINE vf32 vf32_nearer_arc(vf32 size, vmask large) {
    static const float fit[] = {0.041238654f, 0.024771872f, 0.0453378346f, 0.0749649863f,
                                0.166667169f};
    const vf32 square =
        vf32_where(large, vf32_horner(size, vf32_splat(-0.5f), 0.5f), vf32_mul(size, size));
    const vf32 root = vf32_sqrt(square), sine = vf32_where(large, vf32_add(root, root), size);
    vf32 sum;
    vf32_polynomial_each(&sum, &square, 1, fit, 5);
    return vf32_fma(vf32_mul(sum, square), sine, sine);
}

INLINE vf32 vf32_asin(vf32 x) {
    const vmask large = vf32_less(vf32_splat(0.5f), vf32_abs(x));
    const vf32 arc = vf32_nearer_arc(vf32_abs(x), large);
    return vf32_copy_sign(vf32_where(large, vf32_sub(vf32_splat(1.57079633f), arc), arc), x);
}

INLINE vf32 vf32_acos(vf32 x) {
    const vmask large = vf32_less(vf32_splat(0.5f), vf32_abs(x));
    const vf32 arc = vf32_nearer_arc(vf32_abs(x), large);
    const vf32 outer =
        vf32_where(vf32_less(x, vf32_zero()), vf32_sub(vf32_splat(3.14159265f), arc), arc);
    return vf32_where(large, outer, vf32_sub(vf32_splat(1.57079633f), vf32_copy_sign(arc, x)));
}

/* (exp(|x|) + sign exp(-|x|)) / 2, which is finite for a little longer than exp is. */
INLINE vf32 vf32_mean_exponential(vf32 x, float sign) {
    vf32 n;
    const vf32 factor = vf32_exp_split(vf32_at_most(vf32_abs(x), vf32_splat(90.0f)), &n);
    const vf32 half = vf32_times_power(factor, vf32_sub(n, vf32_splat(1.0f)));
    return vf32_add(half, vf32_div(vf32_splat(sign / 4), half));
}

INLINE vf32 vf32_cosh(vf32 x) {
    return vf32_mean_exponential(x, 1);
}

INLINE vf32 vf32_sinh(vf32 x) {
    static const float series[] = {1 / 362880.0f, 1 / 5040.0f, 1 / 120.0f, 1 / 6.0f};
    const vf32 square = vf32_mul(x, x);
    vf32 sum;
    vf32_polynomial_each(&sum, &square, 1, series, 4);
    return vf32_where(vf32_less(square, vf32_splat(1.0f)), vf32_fma(vf32_mul(sum, square), x, x),
                      vf32_copy_sign(vf32_mean_exponential(x, -1), x));
}

/* For x that is not negative. */
INLINE vf32 vf32_log_one_plus(vf32 x) {
    const vf32 one = vf32_splat(1.0f);
    return vf32_where(vf32_less(x, one), vf32_log1p_bounded(x), vf32_log(vf32_add(x, one)));
}

/* log(1 + excess), or log(2 x) where x is so large that the excess may have overflowed. */
INLINE vf32 vf32_hyperbolic_area(vf32 x, vf32 excess) {
    const vmask large = vf32_less(vf32_splat(1e9f), x);
    return vf32_add(vf32_log_one_plus(vf32_where(large, x, excess)),
                    vf32_where(large, vf32_splat(0.693147181f), vf32_zero()));
}

INLINE vf32 vf32_asinh(vf32 x) {
    const vf32 one = vf32_splat(1.0f), size = vf32_abs(x), square = vf32_mul(x, x);
    const vf32 above_one = vf32_div(square, vf32_add(vf32_sqrt(vf32_add(square, one)), one));
    const vf32 area = vf32_hyperbolic_area(size, vf32_add(size, above_one));
    return vf32_where(vf32_equal(square, vf32_zero()), x, vf32_copy_sign(area, x));
}

INLINE vf32 vf32_acosh(vf32 x) {
    const vf32 one = vf32_splat(1.0f), past = vf32_sub(x, one);
    const vf32 root = vf32_sqrt(vf32_mul(past, vf32_add(vf32_abs(x), one)));
    return vf32_hyperbolic_area(x, vf32_add(past, root));
}

INLINE vf32 vf32_atanh(vf32 x) {
    const vf32 one = vf32_splat(1.0f), size = vf32_abs(x);
    const vf32 twice = vf32_log_one_plus(vf32_div(vf32_add(size, size), vf32_sub(one, size)));
    return vf32_where(vf32_less(one, size), vf32_splat(NAN),
                      vf32_copy_sign(vf32_mul(twice, vf32_splat(0.5f)), x));
}

static inline void exact_powers(float *bases, const float *exponents) {
    for (int i = 0; i < VF32_LANES; i++)
        bases[i] = (float)scalar_pow_f64(bases[i], exponents[i]);
}

/* Whole and half exponents, whose results people expect to be exact, go a lane at a time. */
INLINE vf32 vf32_pow(vf32 x, vf32 y) {
    const vf32 twice = vf32_add(y, y);
    if (!vmask_all(vf32_less(vf32_floor(twice), twice))) {
        float bases[VF32_LANES], exponents[VF32_LANES];
        vf32_store(bases, x);
        vf32_store(exponents, y);
        exact_powers(bases, exponents);
        return vf32_load(bases);
    }
    x = vf32_where(vf32_equal(x, vf32_splat(-INFINITY)), vf32_abs(x), x);
    return vf32_exp(vf32_mul(y, vf32_log(x)));
}

/* Each lane keeps its first largest value, which is a NaN if it meets one, and that one's index. */
INLINE void vf32_keep_largest(vf32 *largest, vf32 *index, vf32 x, ptrdiff_t position) {
    const vmask wins =
        vmask_and(vmask_not(vf32_less_equal(x, *largest)), vf32_equal(*largest, *largest));
    *index = vf32_where(wins, vf32_splat((float)position), *index);
    *largest = vf32_where(wins, x, *largest);
}

/* The same for integers, which are never NaN. */
INLINE void vf32_keep_largest_whole(vf32 *largest, vf32 *index, vf32 x, ptrdiff_t position) {
    *index = vf32_where(vf32_less(*largest, x), vf32_splat((float)position), *index);
    *largest = vf32_at_least(x, *largest);
}

/* The winner among lanes that ran along one axis, each index being that of its vector's start. */
INLINE int64_t vf32_first_largest(vf32 largest, vf32 index) {
    static const float lanes[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const vmask wins = vmask_or(vf32_equal(largest, vf32_splat(vf32_reduce_max(largest))),
                                vmask_not(vf32_equal(largest, largest)));
    index = vf32_where(wins, vf32_add(index, vf32_load(lanes)), vf32_splat(INFINITY));
    return (int64_t)vf32_reduce_min(index);
}

#endif
