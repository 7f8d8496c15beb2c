/* The half-precision vocabulary for the float16 arithmetic of Armv8.2, in which sums are float16
 * too.
 *
 * The instructions are written out: older compilers give their intrinsics only to a whole file, and
 * would fuse some of them, so that bits would depend on the compiler. Under tcc, ingot supplies
 * these functions in plain C. */
#ifndef INGOT_VECTOR_HALF_FLOAT16_H
#define INGOT_VECTOR_HALF_FLOAT16_H

#define VHALF_LANES 8
#define HALF_STEP 1
#define HALF_SUMS

/* Only the lower registers can be read by lane. This keeps gcc from filling them with sums. */
#if defined(__clang__) || defined(__TINYC__)
#define FREE_LANE_REGISTERS() (void)0
#else
#define FREE_LANE_REGISTERS()                                                                      \
    __asm__ volatile("" : : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9")
#endif

#if !defined(__TINYC__)
typedef uint16x8_t vhalf;

#define FLOAT16_BINARY(name, instruction)                                                          \
    INLINE vhalf name(vhalf a, vhalf b) {                                                          \
        vhalf result;                                                                              \
        __asm__(instruction " %0.8h, %1.8h, %2.8h" : "=w"(result) : "w"(a), "w"(b));               \
        return result;                                                                             \
    }

FLOAT16_BINARY(float16_add, "fadd")
FLOAT16_BINARY(float16_sub, "fsub")
FLOAT16_BINARY(float16_mul, "fmul")
FLOAT16_BINARY(float16_max, "fmax")
FLOAT16_BINARY(float16_min, "fmin")
FLOAT16_BINARY(float16_two_minus_product, "frecps")

INLINE vhalf float16_reciprocal_estimate(vhalf x) {
    __asm__("frecpe %0.8h, %1.8h" : "=w"(x) : "w"(x));
    return x;
}

INLINE vhalf float16_fma(vhalf a, vhalf b, vhalf sum) {
    __asm__("fmla %0.8h, %1.8h, %2.8h" : "+w"(sum) : "w"(a), "w"(b));
    return sum;
}

/* It is volatile so that the loads of a tile stay where the source has them. */
#define FLOAT16_FMA_LANE(sum, a, b, lane)                                                          \
    __asm__ volatile("fmla %0.8h, %1.8h, %2.h[" #lane "]" : "+w"(sum) : "w"(a), "x"(b))

INLINE vhalf float16_fma_lane(vhalf a, vhalf b, int lane, vhalf sum) {
    switch (lane) {
    /* clang-format off */
    case 0: FLOAT16_FMA_LANE(sum, a, b, 0); break;
    case 1: FLOAT16_FMA_LANE(sum, a, b, 1); break;
    case 2: FLOAT16_FMA_LANE(sum, a, b, 2); break;
    case 3: FLOAT16_FMA_LANE(sum, a, b, 3); break;
    case 4: FLOAT16_FMA_LANE(sum, a, b, 4); break;
    case 5: FLOAT16_FMA_LANE(sum, a, b, 5); break;
    case 6: FLOAT16_FMA_LANE(sum, a, b, 6); break;
    default: FLOAT16_FMA_LANE(sum, a, b, 7); break;
        /* clang-format on */
    }
    return sum;
}

/* A scalar's load costs less than one that fills a vector, but clang takes only vectors here. */
INLINE vhalf float16_fma_element(vhalf a, const uint16_t *b, vhalf sum) {
#if defined(__clang__)
    const vhalf element = vld1q_dup_u16(b);
#else
    __fp16 element;
    memcpy(&element, b, sizeof element);
#endif
    FLOAT16_FMA_LANE(sum, a, element, 0);
    return sum;
}

INLINE vhalf float16_splat(float value) {
    const __fp16 rounded = (__fp16)value;
    uint16_t code;
    memcpy(&code, &rounded, sizeof code);
    return vdupq_n_u16(code);
}

INLINE void float16_widen(vhalf x, vf32 *wide) {
    wide[0] = vcvt_f32_f16(vget_low_f16(vreinterpretq_f16_u16(x)));
    wide[1] = vcvt_high_f32_f16(vreinterpretq_f16_u16(x));
}

INLINE vhalf float16_narrow(const vf32 *wide) {
    return vreinterpretq_u16_f16(vcvt_high_f16_f32(vcvt_f16_f32(wide[0]), wide[1]));
}

INLINE uint64_t float_status(void) {
    uint64_t status;
    __asm__ volatile("mrs %0, fpsr" : "=r"(status) : : "memory");
    return status;
}

INLINE void set_float_status(uint64_t status) {
    __asm__ volatile("msr fpsr, %0" : : "r"(status) : "memory");
}
#endif

#define vhalf_zero() vdupq_n_u16(0)
#define vhalf_splat(value) float16_splat(value)
#define vhalf_load(from) vld1q_u16(from)
#define vhalf_load_in_order(from) vreinterpretq_u16_f32(vf32_load_in_order(from))
#define vhalf_store(to, x) vst1q_u16(to, x)

INLINE vhalf vhalf_load_partial(const uint16_t *from, int count) {
    uint16_t lanes[VHALF_LANES] = {0};
    memcpy(lanes, from, count * sizeof *from);
    return vld1q_u16(lanes);
}

INLINE void vhalf_store_partial(uint16_t *to, vhalf x, int count) {
    if (count & 4) {
        vst1_u16(to, vget_low_u16(x));
        x = vextq_u16(x, x, 4);
        to += 4;
    }
    if (count & 2) {
        const uint32_t pair = vgetq_lane_u32(vreinterpretq_u32_u16(x), 0);
        memcpy(to, &pair, sizeof pair);
    }
    if (count & 1)
        to[count & 2] = count & 2 ? vgetq_lane_u16(x, 2) : vgetq_lane_u16(x, 0);
}

#define vhalf_widen(x, wide) float16_widen(x, wide)
#define vhalf_from_wide(wide) float16_narrow(wide)

#define vhalf_add(a, b) float16_add(a, b)
#define vhalf_sub(a, b) float16_sub(a, b)
#define vhalf_mul(a, b) float16_mul(a, b)
#define vhalf_fma(a, b, sum) float16_fma(a, b, sum)
#define vhalf_max(a, b) float16_max(a, b)
#define vhalf_at_least(x, low) float16_max(x, low)
#define vhalf_at_most(x, high) float16_min(x, high)

typedef vhalf vhalf_factors;

#define vhalf_read_factors(from) vld1q_u16(from)
#define vhalf_write_factors(to, from, stride) vst1q_u16(to, vld1q_u16(from))
#define vhalf_dot(factors, x, sum) float16_fma_element(factors, x, sum)
#define vhalf_fma_lane(a, b, lane, sum) float16_fma_lane(a, b, lane, sum)

#define vhalf_abs(x) vandq_u16(x, vdupq_n_u16(0x7fff))
#define vhalf_by_sign(x, negative, positive)                                                       \
    vbslq_u16(vtstq_u16(x, vdupq_n_u16(0x8000)), negative, positive)
#define vhalf_shift_into_exponent(x) vshlq_n_u16(x, 10)

INLINE vhalf vhalf_reciprocal(vhalf x) {
    const vhalf estimate = float16_reciprocal_estimate(x);
    return float16_mul(estimate, float16_two_minus_product(x, estimate));
}

/* The CPU remembers any overflow in this bit, so watching for one costs nothing. */
#define OVERFLOW_BIT 4

/* Clears the bit, and says whether the caller's own arithmetic had set it. */
INLINE int overflow_watch(void) {
    const uint64_t status = float_status();
    if (status & OVERFLOW_BIT)
        set_float_status(status ^ OVERFLOW_BIT);
    return (int)(status & OVERFLOW_BIT);
}

INLINE int overflow_happened(int before) {
    const uint64_t status = float_status();
    if (before)
        set_float_status(status | OVERFLOW_BIT);
    return (status & OVERFLOW_BIT) != 0;
}

#endif
