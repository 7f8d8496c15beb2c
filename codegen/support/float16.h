/* What runtime/vector/half_float16.h has as instructions, in plain C for libtcc. It follows
 * neon.h. A double holds every product exactly, and every sum well enough to round it once. */
typedef uint16x8_t vhalf;

static uint64_t float_flags;

#define float_status() float_flags
#define set_float_status(status) (float_flags = (status))

typedef union {
    double value;
    uint64_t bits;
} float16_double;

static double float16_decode(uint16_t code) {
    const int exponent = code >> 10 & 31, fraction = code & 1023;
    const double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                        : exponent     ? ldexp(1024 + fraction, exponent - 25)
                                       : ldexp(fraction, -24);
    return code >> 15 ? -size : size;
}

static double float16_values[65536];

/* Only zeros, and codes that have not been met, are decoded. */
#define FLOAT16_VALUE(code)                                                                        \
    (float16_values[code] != 0 ? float16_values[code]                                              \
                               : (float16_values[code] = float16_decode(code)))

/* To nearest, ties to even. An overflow sets the status register's bit. */
static uint16_t float16_round(double value) {
    float16_double x = {value}, unit;
    const int sign = x.bits >> 48 & 0x8000, field = x.bits >> 52 & 0x7ff;
    if (field == 0x7ff)
        return value != value ? 0x7e00 : sign | 0x7c00;
    const int exponent = field < 1023 - 14 ? -14 : field > 1023 + 16 ? 16 : field - 1023;
    unit.bits = (uint64_t)(1023 + 42 + exponent) << 52;
    x.value = (sign ? -value : value) + unit.value;
    const uint64_t code = x.bits - unit.bits + ((uint64_t)(exponent + 14) << 10);
    if (code < 0x7c00)
        return sign | code;
    float_flags |= 4;
    return sign | 0x7c00;
}

/* Defines a function whose result's lane `i` is `lane`, rounded. */
#define FLOAT16_BY_LANE(name, parameters, lane)                                                    \
    static inline vhalf name parameters {                                                          \
        vhalf result;                                                                              \
        for (int i = 0; i < 8; i++)                                                                \
            result.values[i] = float16_round(lane);                                                \
        return result;                                                                             \
    }

#define LANE_OF(x) FLOAT16_VALUE(x.values[i])

FLOAT16_BY_LANE(float16_add, (vhalf a, vhalf b), LANE_OF(a) + LANE_OF(b))
FLOAT16_BY_LANE(float16_sub, (vhalf a, vhalf b), LANE_OF(a) - LANE_OF(b))
FLOAT16_BY_LANE(float16_mul, (vhalf a, vhalf b), LANE_OF(a) * LANE_OF(b))
FLOAT16_BY_LANE(float16_max, (vhalf a, vhalf b), neon_larger(LANE_OF(a), LANE_OF(b)))
FLOAT16_BY_LANE(float16_min, (vhalf a, vhalf b), -neon_larger(-LANE_OF(a), -LANE_OF(b)))
FLOAT16_BY_LANE(float16_two_minus_product, (vhalf a, vhalf b), 2 - LANE_OF(a) * LANE_OF(b))
FLOAT16_BY_LANE(float16_fma, (vhalf a, vhalf b, vhalf sum), LANE_OF(a) * LANE_OF(b) + LANE_OF(sum))
FLOAT16_BY_LANE(float16_fma_real, (vhalf a, double b, vhalf sum), LANE_OF(a) * b + LANE_OF(sum))
FLOAT16_BY_LANE(float16_narrow, (const float32x4_t *wide), wide[i / 4].values[i % 4])

#define float16_fma_lane(a, b, lane, sum) float16_fma_real(a, FLOAT16_VALUE((b).values[lane]), sum)
#define float16_fma_element(a, b, sum) float16_fma_real(a, FLOAT16_VALUE(*(b)), sum)
#define float16_splat(value) vdupq_n_u16(float16_round(value))

/* Arm's table of eight bits, for the operands from 1 to 2 that the kernels have. */
static inline double float16_estimate(double x) {
    return x != x ? x
                  : ((1 << 19) / (2 * (int)(x == 2 ? 256 : x * 256) + 1) + 1) / 2 /
                        (x == 2 ? 1024.0 : 512.0);
}

FLOAT16_BY_LANE(float16_reciprocal_estimate, (vhalf x), float16_estimate(LANE_OF(x)))

static inline void float16_widen(vhalf x, float32x4_t *wide) {
    for (int i = 0; i < 8; i++)
        wide[i / 4].values[i % 4] = LANE_OF(x);
}
