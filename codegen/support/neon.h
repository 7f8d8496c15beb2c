/* arm_neon.h for libtcc: SIMDe, with what it lacks or computes differently from an Arm CPU. Under
 * tcc, a SIMDe vector is a union whose lanes are `values`. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <math.h>
#include <simde/arm/neon.h>

#undef vaddvq_f32
#undef vcvtaq_s32_f32
#undef vcvtnq_s32_f32
#undef vdivq_f32
#undef vfmaq_f32
#undef vfmaq_lane_f32
#undef vfmaq_laneq_f32
#undef vfmaq_n_f32
#undef vfmsq_f32
#undef vmaxq_f32
#undef vmaxvq_f32
#undef vminq_f32
#undef vminvq_f32
#undef vmlaq_lane_f32
#undef vmmlaq_s32
#undef vqrdmulhq_s32
#undef vrndaq_f32
#undef vrshlq_s32
#undef vsqrtq_f32
#undef vusdotq_s32

/* Defines a function whose result's lane `i` is `lane`. */
#define NEON_BY_LANE(Result, name, parameters, lane)                                               \
    static inline Result name parameters {                                                         \
        Result result;                                                                             \
        for (int i = 0; i < 4; i++)                                                                \
            result.values[i] = lane;                                                               \
        return result;                                                                             \
    }

NEON_BY_LANE(float32x4_t, vdivq_f32, (float32x4_t a, float32x4_t b), a.values[i] / b.values[i])
NEON_BY_LANE(float32x4_t, vsqrtq_f32, (float32x4_t a), sqrtf(a.values[i]))
NEON_BY_LANE(float32x4_t, vrndaq_f32, (float32x4_t a), roundf(a.values[i]))
NEON_BY_LANE(float32x4_t, vfmaq_f32, (float32x4_t sum, float32x4_t a, float32x4_t b),
             fmaf(a.values[i], b.values[i], sum.values[i]))
NEON_BY_LANE(float32x4_t, vfmaq_n_f32, (float32x4_t sum, float32x4_t a, float b),
             fmaf(a.values[i], b, sum.values[i]))

#define vfmsq_f32(sum, a, b) vfmaq_f32(sum, vnegq_f32(a), b)
#define vfmaq_lane_f32(sum, a, b, lane) vfmaq_n_f32(sum, a, (b).values[lane])
#define vfmaq_laneq_f32(sum, a, b, lane) vfmaq_n_f32(sum, a, (b).values[lane])
#define vmlaq_lane_f32(sum, a, b, lane) vmlaq_n_f32(sum, a, (b).values[lane])
#define vcvtaq_s32_f32(a) vcvtq_s32_f32(vrndaq_f32(a))
#define vcvtnq_s32_f32(a) vcvtq_s32_f32(vrndnq_f32(a))

/* NaN wins, and 0 is above -0. */
static inline float neon_larger(float a, float b) {
    return a > b || a != a || (a == b && signbit(b)) ? a : b;
}

NEON_BY_LANE(float32x4_t, vmaxq_f32, (float32x4_t a, float32x4_t b),
             neon_larger(a.values[i], b.values[i]))

static inline float vmaxvq_f32(float32x4_t a) {
    return neon_larger(neon_larger(a.values[0], a.values[1]),
                       neon_larger(a.values[2], a.values[3]));
}

#define vminq_f32(a, b) vnegq_f32(vmaxq_f32(vnegq_f32(a), vnegq_f32(b)))
#define vminvq_f32(a) (-vmaxvq_f32(vnegq_f32(a)))

static inline float vaddvq_f32(float32x4_t a) {
    return (a.values[0] + a.values[1]) + (a.values[2] + a.values[3]);
}

static inline int32_t neon_high_product(int64_t a, int64_t b) {
    const int64_t high = (a * b + (1 << 30)) >> 31;
    return high > INT32_MAX ? INT32_MAX : (int32_t)high;
}

static inline int32_t neon_rounding_shift(int64_t x, int8_t count) {
    if (count <= -32 || count >= 32)
        return 0;
    if (count >= 0)
        return (int32_t)((uint32_t)x << count);
    return (int32_t)((x + ((int64_t)1 << (-count - 1))) >> -count);
}

NEON_BY_LANE(int32x4_t, vqrdmulhq_s32, (int32x4_t a, int32x4_t b),
             neon_high_product(a.values[i], b.values[i]))
NEON_BY_LANE(int32x4_t, vrshlq_s32, (int32x4_t a, int32x4_t b),
             neon_rounding_shift(a.values[i], (int8_t)b.values[i]))

static inline int32x4_t vusdotq_s32(int32x4_t sum, uint8x16_t a, int8x16_t b) {
    for (int i = 0; i < 16; i++)
        sum.values[i / 4] += a.values[i] * b.values[i];
    return sum;
}

static inline int32x4_t vmmlaq_s32(int32x4_t sum, int8x16_t a, int8x16_t b) {
    for (int i = 0; i < 4; i++)
        for (int k = 0; k < 8; k++)
            sum.values[i] += a.values[i / 2 * 8 + k] * b.values[i % 2 * 8 + k];
    return sum;
}
