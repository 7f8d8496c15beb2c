/* arm_acle.h for libtcc: the DSP instructions that the runtime uses, in plain C. */
#include <stdint.h>

static inline int32_t acle_halves(int32_t low, int32_t high) {
    return (int32_t)(((uint32_t)low & 0xffff) | (uint32_t)high << 16);
}

static inline int32_t acle_add_product(int16_t a, int16_t b, int32_t sum) {
    return (int32_t)((uint32_t)(a * b) + (uint32_t)sum);
}

static inline int32_t __sxtab16(int32_t a, int32_t x) {
    return acle_halves((int16_t)a + (int8_t)x, (a >> 16) + (int8_t)(x >> 16));
}

#define __sxtb16(x) __sxtab16(0, x)
#define __smlabb(a, b, sum) acle_add_product(a, b, sum)
#define __smlabt(a, b, sum) acle_add_product(a, (b) >> 16, sum)
#define __smlatb(a, b, sum) acle_add_product((a) >> 16, b, sum)
#define __smlatt(a, b, sum) acle_add_product((a) >> 16, (b) >> 16, sum)

static inline int32_t __smlad(int32_t a, int32_t b, int32_t sum) {
    return __smlatt(a, b, __smlabb(a, b, sum));
}

static inline int32_t __ssat(int32_t x, int bits) {
    const int32_t high = (1 << (bits - 1)) - 1;
    return x > high ? high : x < ~high ? ~high : x;
}

static inline uint32_t __uqsub8(uint32_t a, uint32_t b) {
    uint32_t result = 0;
    for (int bit = 0; bit < 32; bit += 8) {
        const int difference = (uint8_t)(a >> bit) - (uint8_t)(b >> bit);
        result |= (uint32_t)(difference < 0 ? 0 : difference) << bit;
    }
    return result;
}
