/* Prints what NEON intrinsics make of awkward values, so that the JIT's emulation can be compared
 * with qemu. Those that only move or reinterpret lanes are left to the models' results. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef __TINYC__
#include "codegen/support/neon.h"
#else
#include <arm_neon.h>
#endif

enum { VALUES = 16 };

static float reals[2 * VALUES] = {0.0f,       -0.0f,       0.5f, -1.5f, 2.5f,
                                  1.0000001f, -0.9999999f, 3e9f, -3e9f, 1e-40f,
                                  8388609.0f, 0.49999997f, 3e38f};
static int32_t integers[2 * VALUES] = {0,  1,   -1,  INT32_MAX, INT32_MIN, -31,   -32,      31,
                                       32, -33, 255, 1 << 30,   -40000,    32768, -8355712, -3};

static void show(const char *call, const void *bytes, size_t size) {
    printf("%s", call);
    for (size_t i = 0; i < size; i++)
        printf(" %02x", ((const unsigned char *)bytes)[i]);
    printf("\n");
}

#define SHOW(Type, call)                                                                           \
    do {                                                                                           \
        const Type result = call;                                                                  \
        show(#call, &result, sizeof result);                                                       \
    } while (0)

/* NaNs count as one. */
static void show_reals(const char *call, float32x4_t x) {
    float lanes[4];
    vst1q_f32(lanes, x);
    for (int i = 0; i < 4; i++)
        lanes[i] = lanes[i] != lanes[i] ? 12345.0f : lanes[i];
    show(call, lanes, sizeof lanes);
}

#define REALS(call) show_reals(#call, call)

static void try_reals(float32x4_t a, float32x4_t b, float32x4_t c) {
    REALS(vaddq_f32(a, b));
    REALS(vsubq_f32(a, b));
    REALS(vmulq_f32(a, b));
    REALS(vdivq_f32(a, b));
    REALS(vsqrtq_f32(a));
    REALS(vabsq_f32(a));
    REALS(vnegq_f32(a));
    REALS(vfmaq_f32(c, a, b));
    REALS(vfmsq_f32(c, a, b));
    REALS(vfmaq_laneq_f32(c, a, b, 3));
    REALS(vmlaq_f32(c, a, b));
    REALS(vmlaq_lane_f32(c, a, vget_high_f32(b), 1));
    REALS(vmaxq_f32(a, b));
    REALS(vminq_f32(a, b));
    REALS(vrndmq_f32(a));
    REALS(vrndpq_f32(a));
    REALS(vrndnq_f32(a));
    REALS(vrndaq_f32(a));
    REALS(vdupq_n_f32(vaddvq_f32(a)));
    REALS(vdupq_n_f32(vmaxvq_f32(a)));
    REALS(vdupq_n_f32(vminvq_f32(a)));
    REALS(vbslq_f32(vcltq_f32(a, b), a, c));
    SHOW(uint32x4_t, vceqq_f32(a, b));
    SHOW(uint32x4_t, vcleq_f32(a, b));
    SHOW(int32x4_t, vcvtnq_s32_f32(a));
    SHOW(int32x4_t, vcvtaq_s32_f32(a));
}

static void try_integers(int32x4_t a, int32x4_t b, int32x4_t c) {
    const int8x16_t bytes = vreinterpretq_s8_s32(a), others = vreinterpretq_s8_s32(b);
    const int16x8_t halves = vreinterpretq_s16_s32(a);
    const int16x4_t low = vget_low_s16(vreinterpretq_s16_s32(b));
    SHOW(int32x4_t, vqrdmulhq_s32(a, b));
    SHOW(int32x4_t, vrshlq_s32(a, b));
    SHOW(int32x4_t, vshlq_s32(a, b));
    SHOW(int32x4_t, vqshlq_s32(a, b));
    SHOW(int32x4_t, vsraq_n_s32(a, b, 31));
    SHOW(int32x4_t, vmlaq_s32(c, a, b));
    SHOW(int32x4_t, vmlal_s16(c, vget_high_s16(halves), low));
    SHOW(int32x4_t, vmlal_lane_s16(c, vget_high_s16(halves), low, 2));
    SHOW(int32x4_t, vdotq_laneq_s32(c, bytes, others, 3));
    SHOW(int32x4_t, vusdotq_s32(c, vreinterpretq_u8_s8(bytes), others));
    SHOW(int32x4_t, vmmlaq_s32(c, bytes, others));
    SHOW(int16x8_t, vqaddq_s16(halves, vreinterpretq_s16_s32(b)));
    SHOW(int16x4_t, vqmovn_s32(a));
    SHOW(int8x8_t, vqmovn_s16(halves));
    SHOW(int8x8_t, vqrshrn_n_s16(halves, 1));
    SHOW(uint8x8_t, vqrshrun_n_s16(halves, 1));
    REALS(vcvtq_f32_s32(a));
    REALS(vcvtq_f32_u32(vreinterpretq_u32_s32(a)));
}

int main(void) {
    reals[13] = INFINITY, reals[14] = -reals[13], reals[15] = NAN;
    memcpy(reals + VALUES, reals, VALUES * sizeof *reals);
    memcpy(integers + VALUES, integers, VALUES * sizeof *integers);
    for (int i = 0; i < VALUES * VALUES; i++) {
        const int a = i / VALUES, b = i % VALUES, c = (3 * a + 5 * b) % VALUES;
        try_reals(vld1q_f32(reals + a), vld1q_f32(reals + b), vld1q_f32(reals + c));
        try_integers(vld1q_s32(integers + a), vld1q_s32(integers + b), vld1q_s32(integers + c));
    }
    return 0;
}
