#include "reference/numbers.h"

#include <string.h>

#include "ir/context.h"
#include "runtime/scalar_cast.h"
#include "runtime/scalar_float.h"
#include "runtime/scalar_integer.h"
#include "runtime/scalar_math.h"

/* For each type: its C type, its field of Number, and how an element `x` is read and written. */
#define FOR_EACH_TYPE(DO)                                                                          \
    DO(BOOL, uint8_t, integer, x != 0, x != 0)                                                     \
    DO(INT2, int8_t, integer, (int64_t)x, scalar_wrap_signed((int32_t)x, 2))                       \
    DO(UINT2, uint8_t, integer, x, x & 3)                                                          \
    DO(INT4, int8_t, integer, (int64_t)x, scalar_wrap_signed((int32_t)x, 4))                       \
    DO(UINT4, uint8_t, integer, x, x & 15)                                                         \
    DO(INT8, int8_t, integer, (int64_t)x, x)                                                       \
    DO(UINT8, uint8_t, integer, x, x)                                                              \
    DO(INT16, int16_t, integer, x, x)                                                              \
    DO(UINT16, uint16_t, integer, x, x)                                                            \
    DO(INT32, int32_t, integer, x, x)                                                              \
    DO(UINT32, uint32_t, integer, x, x)                                                            \
    DO(INT64, int64_t, integer, x, x)                                                              \
    DO(UINT64, uint64_t, natural, x, x)                                                            \
    DO(FLOAT4E2M1, uint8_t, real, scalar_from_float4e2m1(x), scalar_to_float4e2m1(x, saturate))    \
    DO(FLOAT8E4M3FN, uint8_t, real, scalar_from_float8e4m3fn(x),                                   \
       scalar_to_float8e4m3fn(x, saturate))                                                        \
    DO(FLOAT8E4M3FNUZ, uint8_t, real, scalar_from_float8e4m3fnuz(x),                               \
       scalar_to_float8e4m3fnuz(x, saturate))                                                      \
    DO(FLOAT8E5M2, uint8_t, real, scalar_from_float8e5m2(x), scalar_to_float8e5m2(x, saturate))    \
    DO(FLOAT8E5M2FNUZ, uint8_t, real, scalar_from_float8e5m2fnuz(x),                               \
       scalar_to_float8e5m2fnuz(x, saturate))                                                      \
    DO(FLOAT8E8M0, uint8_t, real, scalar_from_float8e8m0(x), scalar_to_float8e8m0(x, saturate))    \
    DO(FLOAT16, uint16_t, real, scalar_from_float16(x), scalar_to_float16(x, saturate))            \
    DO(BFLOAT16, uint16_t, real, scalar_from_bfloat16(x), scalar_to_bfloat16(x, saturate))         \
    DO(FLOAT32, float, real, x, x)                                                                 \
    DO(FLOAT64, double, real, x, x)

typedef double real_value;
typedef int64_t integer_value;
typedef uint64_t natural_value;

#define DEFINE_ACCESS(name, Element, field, read, write)                                           \
    static void load_##name(const void *data, int64_t offset, int64_t stride, int64_t count,       \
                            Number *numbers) {                                                     \
        for (int64_t i = 0; i < count; i++) {                                                      \
            Element x = ((const Element *)data)[offset + i * stride];                              \
            numbers[i].field = (read);                                                             \
        }                                                                                          \
    }                                                                                              \
    static void store_##name(void *data, int64_t offset, int64_t count, const Number *numbers,     \
                             bool saturate) {                                                      \
        (void)saturate;                                                                            \
        for (int64_t i = 0; i < count; i++) {                                                      \
            field##_value x = numbers[i].field;                                                    \
            ((Element *)data)[offset + i] = (Element)(write);                                      \
        }                                                                                          \
    }
FOR_EACH_TYPE(DEFINE_ACCESS)

#define LIST_ACCESS(name, ...) [TYPE_##name] = {load_##name, store_##name},
static const struct {
    void (*load)(const void *data, int64_t offset, int64_t stride, int64_t count, Number *numbers);
    void (*store)(void *data, int64_t offset, int64_t count, const Number *numbers, bool saturate);
} accessors[TYPE_COUNT] = {FOR_EACH_TYPE(LIST_ACCESS)};

void numbers_load(Type type, const void *data, int64_t offset, int64_t stride, int64_t count,
                  Number *numbers) {
    accessors[type].load(data, offset, stride, count, numbers);
}

Number number_load(Type type, const void *data, int64_t index) {
    Number number;
    numbers_load(type, data, index, 0, 1, &number);
    return number;
}

void numbers_store(Type type, void *data, int64_t offset, int64_t count, const Number *numbers,
                   bool unbounded) {
    accessors[type].store(data, offset, count, numbers, !unbounded);
}

void number_store(Type type, void *data, int64_t index, Number number) {
    numbers_store(type, data, index, 1, &number, false);
}

static int64_t highest_integer(Type type) {
    return (int64_t)(UINT64_MAX >> (64 - type_info(type)->bits + type_is(type, CLASS_SIGNED)));
}

static int64_t lowest_integer(Type type) {
    return type_is(type, CLASS_SIGNED) ? -highest_integer(type) - 1 : 0;
}

static void reals_to_integers(Type to, int64_t count, Number *numbers) {
    int64_t low = lowest_integer(to), high = highest_integer(to);
    for (int64_t i = 0; i < count; i++) {
        double x = numbers[i].real;
        if (to == TYPE_UINT64)
            numbers[i].natural = scalar_saturate_u64(x);
        else
            numbers[i].integer = to == TYPE_BOOL ? x != 0 : scalar_saturate_f64(x, low, high);
    }
}

/* A float32 is made directly: by way of double, a long integer would be rounded twice. */
static void integers_to_reals(Type from, Type to, int64_t count, Number *numbers) {
    for (int64_t i = 0; i < count; i++) {
        Number x = numbers[i];
        if (to == TYPE_FLOAT32)
            numbers[i].real = from == TYPE_UINT64 ? (float)x.natural : (float)x.integer;
        else
            numbers[i].real = from == TYPE_UINT64 ? (double)x.natural : (double)x.integer;
    }
}

void numbers_convert(Type from, Type to, int64_t count, Number *numbers) {
    if (type_is_float(from) && !type_is_float(to))
        reals_to_integers(to, count, numbers);
    else if (!type_is_float(from) && type_is_float(to))
        integers_to_reals(from, to, count, numbers);
}

#define ONE(field) a[i].field
#define TWO(field) a[i].field, b[i].field
#define THREE(field) a[i].field, b[i].field, c[i].field
#define REAL(DO, name, operands) DO(name, f64, real, real, operands)
#define SIGNED(DO, name, operands) DO(name, i64, integer, integer, operands)
#define UNSIGNED(DO, name, operands) DO(name, u64, natural, natural, operands)
#define NUMERIC(DO, name, operands) REAL(DO, name, operands) SIGNED(DO, name, operands)
#define EVERY(DO, name, operands) NUMERIC(DO, name, operands) UNSIGNED(DO, name, operands)
#define TEST(DO, name) DO(name, f64, integer, real, TWO) SIGNED(DO, name, TWO)

// clang-format off
#define FOR_EACH_FORM(DO)                                                                          \
    NUMERIC(DO, add, TWO) NUMERIC(DO, sub, TWO) NUMERIC(DO, mul, TWO) NUMERIC(DO, neg, ONE)        \
    EVERY(DO, div, TWO) EVERY(DO, mod, TWO) EVERY(DO, rem, TWO) EVERY(DO, pow, TWO)                \
    EVERY(DO, min, TWO) EVERY(DO, max, TWO) EVERY(DO, clamp, THREE)                                \
    EVERY(DO, abs, ONE) EVERY(DO, sign, ONE)                                                       \
    REAL(DO, floor, ONE) REAL(DO, ceil, ONE) REAL(DO, round, ONE) REAL(DO, round_away, ONE)        \
    REAL(DO, sqrt, ONE) REAL(DO, exp, ONE) REAL(DO, log, ONE) REAL(DO, erf, ONE)                   \
    REAL(DO, sin, ONE) REAL(DO, cos, ONE) REAL(DO, tan, ONE)                                       \
    REAL(DO, asin, ONE) REAL(DO, acos, ONE) REAL(DO, atan, ONE)                                    \
    REAL(DO, sinh, ONE) REAL(DO, cosh, ONE) REAL(DO, tanh, ONE)                                    \
    REAL(DO, asinh, ONE) REAL(DO, acosh, ONE) REAL(DO, atanh, ONE)                                 \
    REAL(DO, sigmoid, ONE) REAL(DO, softplus, ONE) REAL(DO, silu, ONE) REAL(DO, hard_swish, ONE)   \
    REAL(DO, gelu, ONE) REAL(DO, gelu_tanh, ONE) REAL(DO, leaky_relu, TWO)                         \
    TEST(DO, equal) TEST(DO, less) TEST(DO, less_equal)                                            \
    UNSIGNED(DO, less, TWO) UNSIGNED(DO, less_equal, TWO)                                          \
    SIGNED(DO, bit_and, TWO) SIGNED(DO, bit_or, TWO) SIGNED(DO, bit_xor, TWO)                      \
    SIGNED(DO, shift_left, TWO) SIGNED(DO, shift_right, TWO) UNSIGNED(DO, shift_right, TWO)        \
    SIGNED(DO, high_multiply, TWO) SIGNED(DO, rounding_shift, TWO) SIGNED(DO, rescale, THREE)      \
    SIGNED(DO, leading_zeros, ONE)
// clang-format on

#define DEFINE_FORM(name, form, result, field, operands)                                           \
    static void run_##name##_##form(Number *a, const Number *b, const Number *c, int64_t count) {  \
        (void)b, (void)c;                                                                          \
        for (int64_t i = 0; i < count; i++)                                                        \
            a[i].result = scalar_##name##_##form(operands(field));                                 \
    }
FOR_EACH_FORM(DEFINE_FORM)

#define LIST_FORM(name, form, ...) {#name, #form, run_##name##_##form},
static const struct {
    const char *operation, *form;
    Arithmetic *run;
} forms[] = {FOR_EACH_FORM(LIST_FORM)};

static Arithmetic *find_form(const char *operation, const char *form) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcmp(forms[i].operation, operation) == 0 && strcmp(forms[i].form, form) == 0)
            return forms[i].run;
    return NULL;
}

Arithmetic *arithmetic_named(const char *operation, Type type) {
    Arithmetic *own = type == TYPE_UINT64 ? find_form(operation, "u64") : NULL;
    return own ? own : find_form(operation, type_is_float(type) ? "f64" : "i64");
}

Number arithmetic_identity(const char *operation, Type type) {
    Number identity = {.real = strcmp(operation, "mul") == 0};
    if (strcmp(operation, "min") == 0)
        identity.real = INFINITY;
    if (strcmp(operation, "max") == 0)
        identity.real = -INFINITY;
    if (type == TYPE_BOOL)
        return (Number){.integer = identity.real > 0};
    numbers_convert(TYPE_FLOAT64, type, 1, &identity);
    return identity;
}

int numbers_compare(Type type, Number a, Number b) {
    if (type == TYPE_UINT64)
        return (a.natural > b.natural) - (a.natural < b.natural);
    if (!type_is_float(type))
        return (a.integer > b.integer) - (a.integer < b.integer);
    if (isnan(a.real) || isnan(b.real))
        return !isnan(b.real) - !isnan(a.real);
    return (a.real > b.real) - (a.real < b.real);
}
