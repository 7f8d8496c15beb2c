/* arm_mve.h for libtcc: the Helium instructions that the runtime uses, in plain C. All vectors have
 * one type. Subnormals are kept, where the hardware flushes them. */
#include <math.h>
#include <stdint.h>
#include <string.h>

typedef union {
    int8_t s8[16];
    uint8_t u8[16];
    int16_t s16[8];
    int32_t s32[4];
    uint32_t u32[4];
    float f32[4];
} Mve, int8x16_t, int16x8_t, int32x4_t, float32x4_t;

typedef struct {
    Mve val[2];
} int32x4x2_t;

typedef struct {
    Mve val[4];
} float32x4x4_t;

typedef uint16_t mve_pred16_t;

#define MVE_EACH(field) for (int i = 0; i < (int)(16 / sizeof((Mve *)0)->field[0]); i++)
#define MVE_IS_ON(field) (mask >> i * sizeof((Mve *)0)->field[0] & 1)

/* Defines a function whose result's lane `i` is `lane`. */
#define MVE_BY_LANE(name, field, parameters, lane)                                                 \
    static inline Mve name parameters {                                                            \
        Mve result;                                                                                \
        MVE_EACH(field) result.field[i] = lane;                                                    \
        return result;                                                                             \
    }

#define MVE_STORE(name, Element, field)                                                            \
    static inline void name(Element *to, Mve x, mve_pred16_t mask) {                               \
        MVE_EACH(field) if (MVE_IS_ON(field)) to[i] = (Element)x.field[i];                         \
    }

#define MVE_COMPARE(name, field, relation)                                                         \
    static inline mve_pred16_t name(Mve a, Mve b) {                                                \
        int mask = 0;                                                                              \
        MVE_EACH(field) mask |= a.field[i] relation b.field[i] ? 15 << 4 * i : 0;                  \
        return (mve_pred16_t)mask;                                                                 \
    }

/* Narrows each lane of `b` into the even or the odd lanes of `a`. */
#define MVE_NARROW(name, field, wide, bits, odd)                                                   \
    MVE_BY_LANE(name, field, (Mve a, Mve b),                                                       \
                i % 2 == odd ? mve_saturate(b.wide[i / 2], bits) : a.field[i])

static inline int32_t mve_saturate(int64_t x, int bits) {
    const int64_t high = ((int64_t)1 << (bits - 1)) - 1;
    return (int32_t)(x > high ? high : x < ~high ? ~high : x);
}

static inline int32_t mve_shift(int64_t x, int8_t left, int rounds) {
    if (left >= 0)
        return left >= 32 ? 0 : (int32_t)((uint32_t)x << left);
    const int right = left < -33 ? 33 : -left;
    return (int32_t)((x + ((int64_t)rounds << (right - 1))) >> right);
}

static inline int32_t mve_to_integer(float x) {
    return x != x ? 0 : x >= 0x1p31f ? INT32_MAX : x <= -0x1p31f ? INT32_MIN : (int32_t)x;
}

#define vreinterpretq_f32_u32(x) (x)
#define vreinterpretq_u32_f32(x) (x)
#define vreinterpretq_s32_u32(x) (x)
#define vreinterpretq_s32_s8(x) (x)
#define vreinterpretq_s16_s32(x) (x)
#define vreinterpretq_s16_u16(x) (x)
#define vreinterpretq_s16_s8(x) (x)
#define vreinterpretq_s8_s16(x) (x)
#define vreinterpretq_u8_s8(x) (x)

#define vctp8q(count) ((mve_pred16_t)((count) >= 16 ? 0xffff : (1 << (count)) - 1))
#define vctp32q(count) vctp8q(4 * (count))

MVE_BY_LANE(vdupq_n_s8, s8, (int8_t x), x)
MVE_BY_LANE(vdupq_n_s32, s32, (int32_t x), x)
MVE_BY_LANE(vdupq_n_u32, u32, (uint32_t x), x)
MVE_BY_LANE(vdupq_n_f32, f32, (float x), x)

MVE_BY_LANE(vldrbq_z_s8, s8, (const int8_t *from, mve_pred16_t mask), MVE_IS_ON(s8) ? from[i] : 0)
MVE_BY_LANE(vldrwq_z_f32, f32, (const float *from, mve_pred16_t mask), MVE_IS_ON(f32) ? from[i] : 0)
MVE_BY_LANE(vldrbq_s16, s16, (const int8_t *from), from[i])
MVE_BY_LANE(vldrbq_u16, s16, (const uint8_t *from), from[i])
MVE_BY_LANE(vldrbq_s32, s32, (const int8_t *from), from[i])
MVE_BY_LANE(vldrhq_s32, s32, (const int16_t *from), from[i])
MVE_BY_LANE(vldrbq_u32, u32, (const uint8_t *from), from[i])
MVE_BY_LANE(vldrbq_gather_offset_s8, s8, (const int8_t *from, Mve offsets), from[offsets.u8[i]])

static inline Mve mve_load(const void *from) {
    Mve x;
    memcpy(&x, from, sizeof x);
    return x;
}

static inline void mve_store(void *to, Mve x) {
    memcpy(to, &x, sizeof x);
}

#define vldrbq_s8 mve_load
#define vldrhq_s16 mve_load
#define vldrwq_s32 mve_load
#define vldrwq_f32 mve_load
#define vstrbq_s8 mve_store
#define vstrwq_s32 mve_store
#define vstrwq_f32 mve_store

MVE_STORE(vstrbq_p_s8, int8_t, s8)
MVE_STORE(vstrbq_p_s32, int8_t, s32)
MVE_STORE(vstrhq_p_s32, int16_t, s32)
MVE_STORE(vstrwq_p_s32, int32_t, s32)
MVE_STORE(vstrwq_p_f32, float, f32)

#define vstrbq_s32(to, x) vstrbq_p_s32(to, x, 0xffff)
#define vstrhq_s32(to, x) vstrhq_p_s32(to, x, 0xffff)

static inline void vst2q_s32(int32_t *to, int32x4x2_t parted) {
    for (int i = 0; i < 8; i++)
        to[i] = parted.val[i % 2].s32[i / 2];
}

static inline float32x4x4_t vld4q_f32(const float *from) {
    float32x4x4_t parted;
    for (int i = 0; i < 16; i++)
        parted.val[i % 4].f32[i / 4] = from[i];
    return parted;
}

MVE_BY_LANE(veorq_s8, s8, (Mve a, Mve b), a.s8[i] ^ b.s8[i])
MVE_BY_LANE(vminq_s8, s8, (Mve a, Mve b), a.s8[i] < b.s8[i] ? a.s8[i] : b.s8[i])
MVE_BY_LANE(vmaxq_s8, s8, (Mve a, Mve b), a.s8[i] > b.s8[i] ? a.s8[i] : b.s8[i])
MVE_BY_LANE(vaddq_n_s16, s16, (Mve a, int16_t b), (int16_t)(a.s16[i] + b))
MVE_BY_LANE(vqaddq_n_s16, s16, (Mve a, int16_t b), mve_saturate(a.s16[i] + b, 16))
MVE_BY_LANE(vaddq_s32, u32, (Mve a, Mve b), a.u32[i] + b.u32[i])
MVE_BY_LANE(vmulq_s32, u32, (Mve a, Mve b), a.u32[i] * b.u32[i])
MVE_BY_LANE(vandq_s32, u32, (Mve a, Mve b), a.u32[i] & b.u32[i])
MVE_BY_LANE(vminq_s32, s32, (Mve a, Mve b), a.s32[i] < b.s32[i] ? a.s32[i] : b.s32[i])
MVE_BY_LANE(vmaxq_s32, s32, (Mve a, Mve b), a.s32[i] > b.s32[i] ? a.s32[i] : b.s32[i])
MVE_BY_LANE(vshlq_s32, s32, (Mve a, Mve b), mve_shift(a.s32[i], (int8_t)b.s32[i], 0))
MVE_BY_LANE(vrshlq_s32, s32, (Mve a, Mve b), mve_shift(a.s32[i], (int8_t)b.s32[i], 1))
MVE_BY_LANE(vshlq_r_s32, s32, (Mve a, int left), mve_shift(a.s32[i], (int8_t)left, 0))
MVE_BY_LANE(vshrq_n_s32, s32, (Mve a, int right), a.s32[i] >> right)
MVE_BY_LANE(vshrq_n_u32, u32, (Mve a, int right), a.u32[i] >> right)
MVE_BY_LANE(vshlq_n_u32, u32, (Mve a, int left), a.u32[i] << left)
MVE_BY_LANE(vsliq_n_u32, u32, (Mve a, Mve b, int left),
            (a.u32[i] & ((1u << left) - 1)) | b.u32[i] << left)
MVE_BY_LANE(vqdmulhq_s32, s32, (Mve a, Mve b), mve_saturate((int64_t)a.s32[i] * b.s32[i] >> 31, 32))
MVE_BY_LANE(vqrdmulhq_s32, s32, (Mve a, Mve b),
            mve_saturate(((int64_t)a.s32[i] * b.s32[i] + (1 << 30)) >> 31, 32))
MVE_BY_LANE(vqaddq_s32, s32, (Mve a, Mve b), mve_saturate((int64_t)a.s32[i] + b.s32[i], 32))
MVE_BY_LANE(vmullbq_int_s16, s32, (Mve a, Mve b), a.s16[2 * i] * b.s16[2 * i])
MVE_BY_LANE(vmulltq_int_s16, s32, (Mve a, Mve b), a.s16[2 * i + 1] * b.s16[2 * i + 1])
MVE_NARROW(vqmovnbq_s32, s16, s32, 16, 0)
MVE_NARROW(vqmovntq_s32, s16, s32, 16, 1)
MVE_NARROW(vqmovnbq_s16, s8, s16, 8, 0)
MVE_NARROW(vqmovntq_s16, s8, s16, 8, 1)
MVE_COMPARE(vcmpltq_s32, s32, <)

static inline int32_t vmladavaq_s8(uint32_t sum, Mve a, Mve b) {
    MVE_EACH(s8) sum += (uint32_t)(a.s8[i] * b.s8[i]);
    return (int32_t)sum;
}

static inline int32_t vmladavaq_s16(uint32_t sum, Mve a, Mve b) {
    MVE_EACH(s16) sum += (uint32_t)(a.s16[i] * b.s16[i]);
    return (int32_t)sum;
}

#define vaddvaq_s8(sum, x) vmladavaq_s8(sum, x, vdupq_n_s8(1))

MVE_BY_LANE(vaddq_f32, f32, (Mve a, Mve b), a.f32[i] + b.f32[i])
MVE_BY_LANE(vsubq_f32, f32, (Mve a, Mve b), a.f32[i] - b.f32[i])
MVE_BY_LANE(vmulq_f32, f32, (Mve a, Mve b), a.f32[i] * b.f32[i])
MVE_BY_LANE(vfmaq_f32, f32, (Mve sum, Mve a, Mve b), fmaf(a.f32[i], b.f32[i], sum.f32[i]))
MVE_BY_LANE(vnegq_f32, u32, (Mve a), a.u32[i] ^ 0x80000000u)
MVE_BY_LANE(vabsq_f32, u32, (Mve a), a.u32[i] & 0x7fffffffu)
MVE_BY_LANE(vrndmq_f32, f32, (Mve a), floorf(a.f32[i]))
MVE_BY_LANE(vrndpq_f32, f32, (Mve a), ceilf(a.f32[i]))
MVE_BY_LANE(vrndnq_f32, f32, (Mve a), rintf(a.f32[i]))
MVE_BY_LANE(vrev64q_f32, u32, (Mve a), a.u32[i ^ 1])
MVE_BY_LANE(vcvtq_f32_s32, f32, (Mve a), (float)a.s32[i])
MVE_BY_LANE(vcvtq_f32_u32, f32, (Mve a), (float)a.u32[i])
MVE_BY_LANE(vcvtq_s32_f32, s32, (Mve a), mve_to_integer(a.f32[i]))
MVE_BY_LANE(vcvtnq_s32_f32, s32, (Mve a), mve_to_integer(rintf(a.f32[i])))
MVE_BY_LANE(vpselq_f32, u8, (Mve a, Mve b, mve_pred16_t mask), MVE_IS_ON(u8) ? a.u8[i] : b.u8[i])
MVE_COMPARE(vcmpeqq_f32, f32, ==)
MVE_COMPARE(vcmpgtq_f32, f32, >)
MVE_COMPARE(vcmpgeq_f32, f32, >=)

static inline float vgetq_lane_f32(Mve x, int lane) {
    return x.f32[lane];
}
