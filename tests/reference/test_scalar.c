/* The runtime's scalar maths, against libm and against values worked out by hand. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "ir/scalar.h"
#include "reference/numbers.h"
#include "runtime/scalar_cast.h"
#include "runtime/scalar_float.h"
#include "runtime/scalar_integer.h"
#include "runtime/scalar_math.h"
#include "tests/support/suite.h"

const char *const suite_name = "scalar";

static double sigmoid(double x) {
    return (double)(1 / (1 + expl(-x)));
}
static double softplus(double x) {
    return x > 100 ? x : log1p(exp(x));
}
static double gelu(double x) {
    return x / 2 * erfc(-x * M_SQRT1_2);
}

static const struct {
    const char *name;
    double (*ours)(double), (*libm)(double);
} functions[] = {
    {"exp", scalar_exp_f64, exp},
    {"log", scalar_log_f64, log},
    {"sin", scalar_sin_f64, sin},
    {"cos", scalar_cos_f64, cos},
    {"tan", scalar_tan_f64, tan},
    {"asin", scalar_asin_f64, asin},
    {"acos", scalar_acos_f64, acos},
    {"atan", scalar_atan_f64, atan},
    {"sinh", scalar_sinh_f64, sinh},
    {"cosh", scalar_cosh_f64, cosh},
    {"tanh", scalar_tanh_f64, tanh},
    {"asinh", scalar_asinh_f64, asinh},
    {"acosh", scalar_acosh_f64, acosh},
    {"atanh", scalar_atanh_f64, atanh},
    {"erf", scalar_erf_f64, erf},
    {"sigmoid", scalar_sigmoid_f64, sigmoid},
    {"softplus", scalar_softplus_f64, softplus},
    {"gelu", scalar_gelu_f64, gelu},
};

static const double edges[] = {0,         5e-324, DBL_MIN, 1e-9, 0.35,    0.5,      1 - 1e-12, 1,
                               1 + 1e-12, M_PI_2, 2,       2.5,  3,       M_PI,     64,        65,
                               709.7,     710.4,  1e6,     1e22, DBL_MAX, INFINITY, NAN};

static bool agrees(double ours, double expected, double tolerance) {
    if (isnan(expected))
        return isnan(ours);
    if (ours == expected)
        return !signbit(ours) == !signbit(expected);
    return isfinite(expected) && fabs(ours - expected) <= tolerance * fabs(expected) + DBL_MIN;
}

static void check_function(int index, double magnitude) {
    for (int sign = -1; sign <= 1; sign += 2) {
        double x = sign * magnitude, ours = functions[index].ours(x),
               libm = functions[index].libm(x);
        if (!agrees(ours, libm, 2e-13))
            ck_abort_msg("%s(%.17g) = %.17g, not %.17g", functions[index].name, x, ours, libm);
    }
}

START_TEST(transcendentals_match_libm) {
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        check_function(_i, edges[i]);
    for (int i = 0; i < 4000; i++) {
        check_function(_i, i * 0.00613);
        check_function(_i, exp((i - 2000) * 0.3541));
    }
}

START_TEST(powers_match_libm) {
    for (size_t i = 0; i < 2 * COUNT_OF(edges); i++)
        for (size_t j = 0; j < 2 * COUNT_OF(edges); j++) {
            double x = i % 2 ? -edges[i / 2] : edges[i / 2],
                   y = j % 2 ? -edges[j / 2] : edges[j / 2];
            ck_assert_msg(agrees(scalar_pow_f64(x, y), pow(x, y), 1e-12),
                          "pow(%.17g, %.17g) = %.17g", x, y, scalar_pow_f64(x, y));
        }
    ck_assert(scalar_pow_f64(10, 15) == 1e15 && scalar_pow_f64(-2, -3) == -0.125);
}

START_TEST(floats_keep_nan_and_signs) {
    ck_assert(isnan(scalar_min_f32(NAN, 1)) && isnan(scalar_min_f32(1, NAN)));
    ck_assert(isnan(scalar_max_f64(NAN, 1)) && isnan(scalar_clamp_f32(NAN, 0, 6)));
    ck_assert(scalar_clamp_f32(0, 2, 1) == 1);
    ck_assert(scalar_mod_f64(-7, 4) == 1 && scalar_mod_f64(7, -4) == -1 &&
              scalar_rem_f32(-7, 4) == -3);
    ck_assert(scalar_round_f32(2.5f) == 2 && scalar_round_away_f32(-2.5f) == -3);
    ck_assert(scalar_hard_swish_f32(-4) == 0 && scalar_hard_swish_f32(1.5f) == 1.125f);
}

START_TEST(integers_never_trap) {
    ck_assert_int_eq(scalar_div_i32(7, 0), 0);
    ck_assert_int_eq(scalar_div_i32(INT32_MIN, -1), INT32_MIN);
    ck_assert_int_eq(scalar_div_i64(-7, 2), -3);
    ck_assert_int_eq(scalar_rem_i64(INT64_MIN, -1), 0);
    ck_assert_int_eq(scalar_mod_i32(-7, 4), 1);
    ck_assert_int_eq(scalar_mod_i64(7, 0), 0);
    ck_assert_uint_eq(scalar_div_u64(UINT64_MAX, 0), 0);
    ck_assert_int_eq(scalar_abs_i64(INT64_MIN), INT64_MIN);
    ck_assert_int_eq(scalar_shift_left_i32(1, 32), 0);
    ck_assert_int_eq(scalar_shift_right_i64(-8, 64), -1);
    ck_assert_int_eq(scalar_pow_i64(3, 39), 4052555153018976267);
    ck_assert_int_eq(scalar_pow_i64(-1, -3), -1);
    ck_assert_int_eq(scalar_pow_i64(2, -1), 0);
    ck_assert_int_eq(scalar_wrap_signed(9, 4), -7);
    ck_assert_int_eq(scalar_saturate_f32(3e9f, INT32_MIN, INT32_MAX), INT32_MAX);
    ck_assert_int_eq(scalar_saturate_f32(NAN, -128, 127), 0);
    ck_assert_int_eq(scalar_saturate_f64(-2.9, INT64_MIN, INT64_MAX), -2);
    ck_assert_uint_eq(scalar_saturate_u64(1e30), UINT64_MAX);
}

START_TEST(fixed_point_rounds_as_tflite_does) {
    ck_assert_int_eq(scalar_high_multiply_i32(INT32_MIN, INT32_MIN), INT32_MAX);
    ck_assert_int_eq(scalar_high_multiply_i32(-3, 1 << 30), -1);
    ck_assert_int_eq(scalar_rounding_shift_i32(-6, 2), -2);
    ck_assert_int_eq(scalar_rounding_shift_i32(-5, 2), -1);
    ck_assert_int_eq(scalar_rounding_shift_i64(6, 2), 2);
    /* 5 / 4 is 3 / 2 after the first rounding. */
    ck_assert_int_eq(scalar_rescale_i32(5, 1 << 30, -1), 2);
    ck_assert_int_eq(scalar_rescale_single(5, 1 << 30, -1), 1);
    ck_assert_int_eq(scalar_rescale_i32(5, 1 << 30, 2), 10);
    ck_assert_int_eq(scalar_leading_zeros_i32(0), 32);
    ck_assert_int_eq(scalar_leading_zeros_i32(256), 23);
}

/* The code of the largest finite value, that value, the smallest, and what overflow gives. */
static const struct {
    Type type;
    unsigned top;
    double largest, smallest, overflow;
} formats[] = {
    {TYPE_FLOAT16, 0x7bff, 65504, 0x1p-24, INFINITY},
    {TYPE_BFLOAT16, 0x7f7f, 0x1.fep127, 0x1p-133, INFINITY},
    {TYPE_FLOAT8E4M3FN, 0x7e, 448, 0x1p-9, NAN},
    {TYPE_FLOAT8E4M3FNUZ, 0x7f, 240, 0x1p-10, NAN},
    {TYPE_FLOAT8E5M2, 0x7b, 57344, 0x1p-16, INFINITY},
    {TYPE_FLOAT8E5M2FNUZ, 0x7f, 57344, 0x1p-17, NAN},
    {TYPE_FLOAT4E2M1, 7, 6, 0.5, 6},
};

static double decode(Type type, unsigned code) {
    uint16_t bits = (uint16_t)code;
    return number_load(type, &bits, 0).real;
}

static double narrow(Type type, double x, bool unbounded) {
    uint16_t bits = 0;
    numbers_store(type, &bits, 0, 1, &(Number){.real = x}, unbounded);
    return decode(type, bits);
}

START_TEST(narrow_floats_round_to_nearest_even) {
    Type type = formats[_i].type;
    ck_assert(decode(type, formats[_i].top) == formats[_i].largest);
    ck_assert(decode(type, 1) == formats[_i].smallest);
    for (unsigned code = 0; code < formats[_i].top; code++) {
        double low = decode(type, code), high = decode(type, code + 1), tie = (low + high) / 2;
        if (low >= high || narrow(type, -high, false) != -high ||
            narrow(type, tie, false) != (code % 2 ? high : low) ||
            narrow(type, nextafter(tie, 0), false) != low ||
            narrow(type, nextafter(tie, INFINITY), false) != high)
            ck_abort_msg("%s after code %u", type_name(type), code);
    }
    ck_assert(agrees(narrow(type, -1e300, true), -formats[_i].overflow, 0));
    if (type_bytes(type) == 1)
        ck_assert(narrow(type, -INFINITY, false) == -formats[_i].largest);
    if (type != TYPE_FLOAT4E2M1)
        ck_assert(isnan(narrow(type, NAN, false)));
}

START_TEST(float8e8m0_holds_powers_of_two) {
    ck_assert(scalar_from_float8e8m0(0) == 0x1p-127f && scalar_from_float8e8m0(128) == 2);
    ck_assert(narrow(TYPE_FLOAT8E8M0, 2.9, false) == 2 && narrow(TYPE_FLOAT8E8M0, 3, false) == 4);
    ck_assert(narrow(TYPE_FLOAT8E8M0, 1e60, false) == 0x1p127 &&
              isnan(narrow(TYPE_FLOAT8E8M0, 1e60, true)));
}

START_TEST(every_operation_has_its_arithmetic) {
    for (size_t i = 0; i < scalar_operation_count; i++) {
        const ScalarOperation *operation = &scalar_operations[i];
        bool computes =
            operation->signature == SIGNATURE_SAME || operation->signature == SIGNATURE_TEST;
        for (Type type = TYPE_BOOL; computes && type < TYPE_COUNT; type++)
            if (type_is(type, operation->classes))
                ck_assert_msg(arithmetic_named(operation->name, type), "%s of %s", operation->name,
                              type_name(type));
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, transcendentals_match_libm, 0, COUNT_OF(functions));
    tcase_add_test(tests, powers_match_libm);
    tcase_add_test(tests, floats_keep_nan_and_signs);
    tcase_add_test(tests, integers_never_trap);
    tcase_add_test(tests, fixed_point_rounds_as_tflite_does);
    tcase_add_loop_test(tests, narrow_floats_round_to_nearest_even, 0, COUNT_OF(formats));
    tcase_add_test(tests, float8e8m0_holds_powers_of_two);
    tcase_add_test(tests, every_operation_has_its_arithmetic);
}
