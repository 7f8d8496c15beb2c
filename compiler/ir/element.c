#include "ir/element.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* A narrow float's layout. Codes here are magnitudes, without the sign bit. */
typedef struct {
    int mantissa_bits, bias;
    unsigned sign, largest;
    unsigned nan;  /* the code that a NaN gets; where it is `sign`, there is no negative zero */
    bool infinite; /* the code after `largest` is infinity */
} FloatFormat;

static const FloatFormat formats[TYPE_COUNT] = {
    [TYPE_FLOAT4E2M1] = {1, 1, 0x8, 0x7, 0x7, false},
    [TYPE_FLOAT8E4M3FN] = {3, 7, 0x80, 0x7e, 0x7f, false},
    [TYPE_FLOAT8E4M3FNUZ] = {3, 8, 0x80, 0x7f, 0x80, false},
    [TYPE_FLOAT8E5M2] = {2, 15, 0x80, 0x7b, 0x7e, true},
    [TYPE_FLOAT8E5M2FNUZ] = {2, 16, 0x80, 0x7f, 0x80, false},
    [TYPE_FLOAT16] = {10, 15, 0x8000, 0x7bff, 0x7e00, true},
    [TYPE_BFLOAT16] = {7, 127, 0x8000, 0x7f7f, 0x7fc0, true},
};

/* float8e8m0 is a bare exponent: no sign, no zero. */
enum { EXPONENT_BIAS = 127, EXPONENT_NAN = 255 };

static double decode(Type type, unsigned bits) {
    if (type == TYPE_FLOAT8E8M0)
        return bits == EXPONENT_NAN ? NAN : ldexp(1, (int)bits - EXPONENT_BIAS);
    const FloatFormat *format = &formats[type];
    unsigned code = bits & (format->sign - 1), one = 1U << format->mantissa_bits;
    int exponent = (int)(code >> format->mantissa_bits);
    double magnitude;
    if (bits == format->sign && format->nan == format->sign)
        magnitude = NAN;
    else if (code > format->largest)
        magnitude = format->infinite && code == format->largest + 1 ? INFINITY : NAN;
    else
        magnitude = ldexp(exponent ? one + code % one : code,
                          (exponent ? exponent : 1) - format->bias - format->mantissa_bits);
    return bits & format->sign ? -magnitude : magnitude;
}

static unsigned encode(Type type, double value) {
    if (type == TYPE_FLOAT8E8M0)
        return isnan(value) ? EXPONENT_NAN
                            : (unsigned)(EXPONENT_BIAS +
                                         ilogb(fmin(fmax(fabs(value) / 0.75, 0x1p-127), 0x1p127)));
    const FloatFormat *format = &formats[type];
    if (isnan(value))
        return format->nan;
    double magnitude = fmin(fabs(value), 0x1p200);
    int exponent = ilogb(fmax(magnitude, ldexp(1, 1 - format->bias)));
    /* The hidden bit carries into the exponent field, and so does rounding up. */
    unsigned code = ((unsigned)(exponent + format->bias - 1) << format->mantissa_bits) +
                    (unsigned)nearbyint(ldexp(magnitude, format->mantissa_bits - exponent));
    if (code > format->largest)
        code = format->largest + format->infinite;
    return signbit(value) && (code || format->nan != format->sign) ? code | format->sign : code;
}

static uint64_t load_bits(Type type, const void *data, size_t index) {
    switch (type_bytes(type)) {
    case 1:
        return ((const uint8_t *)data)[index];
    case 2:
        return ((const uint16_t *)data)[index];
    case 4:
        return ((const uint32_t *)data)[index];
    default:
        return ((const uint64_t *)data)[index];
    }
}

static void store_bits(Type type, void *data, size_t index, uint64_t bits) {
    switch (type_bytes(type)) {
    case 1:
        ((uint8_t *)data)[index] = (uint8_t)bits;
        break;
    case 2:
        ((uint16_t *)data)[index] = (uint16_t)bits;
        break;
    case 4:
        ((uint32_t *)data)[index] = (uint32_t)bits;
        break;
    default:
        ((uint64_t *)data)[index] = bits;
    }
}

/* Keeps the type's own bits, and extends its sign. */
static uint64_t wrap(Type type, uint64_t bits) {
    uint64_t top = UINT64_C(1) << (type_info(type)->bits - 1);
    bits &= top | (top - 1);
    return type_is(type, CLASS_SIGNED) ? (bits ^ top) - top : bits;
}

static uint64_t saturate(Type type, double value) {
    bool is_signed = type_is(type, CLASS_SIGNED);
    int bits = type_info(type)->bits - is_signed;
    uint64_t highest = UINT64_MAX >> (64 - bits);
    if (value >= ldexp(1, bits))
        return highest;
    if (value <= (is_signed ? -ldexp(1, bits) : 0))
        return is_signed ? ~highest : 0;
    return isnan(value) ? 0 : value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
}

double element_real(Type type, const void *data, size_t index) {
    if (type == TYPE_FLOAT32)
        return ((const float *)data)[index];
    if (type == TYPE_FLOAT64)
        return ((const double *)data)[index];
    uint64_t bits = load_bits(type, data, index);
    if (type_is(type, CLASS_NARROW_FLOAT))
        return decode(type, (unsigned)bits);
    return type_is(type, CLASS_SIGNED) ? (double)(int64_t)wrap(type, bits) : (double)bits;
}

int64_t element_integer(Type type, const void *data, size_t index) {
    if (type_is_float(type))
        return (int64_t)saturate(TYPE_INT64, element_real(type, data, index));
    return (int64_t)wrap(type, load_bits(type, data, index));
}

void element_set_real(Type type, void *data, size_t index, double value) {
    if (type == TYPE_FLOAT32)
        ((float *)data)[index] = (float)value;
    else if (type == TYPE_FLOAT64)
        ((double *)data)[index] = value;
    else if (type == TYPE_BOOL)
        store_bits(type, data, index, value != 0);
    else
        store_bits(type, data, index,
                   type_is_float(type) ? encode(type, value) : saturate(type, value));
}

void element_set_integer(Type type, void *data, size_t index, int64_t value) {
    if (type_is(type, CLASS_INTEGER))
        store_bits(type, data, index, wrap(type, (uint64_t)value));
    else
        element_set_real(type, data, index, (double)value);
}

size_t packed_bytes(Type type, size_t count) {
    size_t bits = (size_t)type_info(type)->bits;
    return bits < 8 ? (count * bits + 7) / 8 : count * type_bytes(type);
}

void elements_pack(Type type, const void *elements, size_t count, void *packed) {
    size_t bits = (size_t)type_info(type)->bits;
    if (count == 0)
        return;
    if (bits >= 8) {
        memcpy(packed, elements, packed_bytes(type, count));
        return;
    }
    uint8_t *bytes = memset(packed, 0, packed_bytes(type, count));
    for (size_t i = 0; i < count; i++)
        bytes[i * bits / 8] |= (load_bits(type, elements, i) & ((1U << bits) - 1)) << i * bits % 8;
}

void elements_unpack(Type type, const void *packed, size_t count, void *elements) {
    size_t bits = (size_t)type_info(type)->bits;
    const uint8_t *bytes = packed;
    if (bits < 8)
        for (size_t i = 0; i < count; i++)
            store_bits(type, elements, i, wrap(type, bytes[i * bits / 8] >> i * bits % 8));
    else if (count)
        memcpy(elements, packed, packed_bytes(type, count));
}

NumberText element_text(Type type, const void *data, size_t index) {
    if (type_is_float(type))
        return number_text(element_real(type, data, index), type != TYPE_FLOAT64);
    NumberText number;
    int64_t integer = element_integer(type, data, index);
    if (type == TYPE_UINT64)
        snprintf(number.text, sizeof number.text, "%" PRIu64, (uint64_t)integer);
    else
        snprintf(number.text, sizeof number.text, "%" PRId64, integer);
    return number;
}
