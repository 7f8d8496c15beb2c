#include "reference/numbers.h"

#include <string.h>

#include "ir/scalar.h"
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

#define OPERANDS_1(field) a[i].field
#define OPERANDS_2(field) a[i].field, b[i].field
#define OPERANDS_3(field) a[i].field, b[i].field, c[i].field
#define RESULT_SAME real
#define RESULT_TEST integer

#define CALL(name, width, field, arity) scalar_##name##_##width(OPERANDS_##arity(field))
#define WIDTHS_NONE(DO, ...)
#define WIDTHS_F(DO, name, arity, result, op) DO(name, f64, result, CALL(name, f64, real, arity))
#define WIDTHS_I(DO, name, arity, ...) DO(name, i64, integer, CALL(name, i64, integer, arity))
#define WIDTHS_U(DO, name, arity, ...) DO(name, u64, natural, CALL(name, u64, natural, arity))
#define WIDTHS_O(DO, name, arity, result, op) DO(name, f64, result, a[i].real op b[i].real)
#define WIDTHS_B(DO, name, arity, result, op) DO(name, i64, integer, a[i].integer op b[i].integer)
#define WIDTHS_IU(...) WIDTHS_I(__VA_ARGS__) WIDTHS_U(__VA_ARGS__)
#define WIDTHS_FI(...) WIDTHS_F(__VA_ARGS__) WIDTHS_I(__VA_ARGS__)
#define WIDTHS_OI(...) WIDTHS_O(__VA_ARGS__) WIDTHS_I(__VA_ARGS__)
#define WIDTHS_FIU(...) WIDTHS_F(__VA_ARGS__) WIDTHS_IU(__VA_ARGS__)
#define WIDTHS_OIU(...) WIDTHS_O(__VA_ARGS__) WIDTHS_IU(__VA_ARGS__)

#define DEFINE_RUN(name, width, result, value)                                                     \
    static void run_##name##_##width(Number *a, const Number *b, const Number *c, int64_t count) { \
        (void)b, (void)c;                                                                          \
        for (int64_t i = 0; i < count; i++)                                                        \
            a[i].result = (value);                                                                 \
    }
#define DEFINE_RUNS(name, arity, classes, widths, signature, commutative, costly, op)              \
    WIDTHS_##widths(DEFINE_RUN, name, arity, RESULT_##signature, op)
SCALAR_OPERATIONS(DEFINE_RUNS)

#define LIST_RUN(name, width, ...) .width = run_##name##_##width,
#define LIST_RUNS(name, arity, classes, widths, ...)                                               \
    {.none = NULL, WIDTHS_##widths(LIST_RUN, name, , , )},
static const struct { Arithmetic *none, *f64, *i64, *u64; } runs[] = {SCALAR_OPERATIONS(LIST_RUNS)};

Arithmetic *arithmetic_named(const char *operation, Type type) {
    const ScalarOperation *found = scalar_operation_named(operation);
    if (!found)
        return NULL;
    const ptrdiff_t row = found - scalar_operations;
    if (type == TYPE_UINT64 && runs[row].u64)
        return runs[row].u64;
    return type_is_float(type) ? runs[row].f64 : runs[row].i64;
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
