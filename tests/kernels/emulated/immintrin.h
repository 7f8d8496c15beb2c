/* Stands in for the compiler's immintrin.h, so that AVX-512 code can be tested on any CPU: SIMDe,
 * and the intrinsics that it lacks. Build with -DINGOT_EMULATED and this folder as an -I path. */
#ifndef INGOT_TESTS_EMULATED_IMMINTRIN_H
#define INGOT_TESTS_EMULATED_IMMINTRIN_H

#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <math.h>
#include <simde/x86/avx512.h>
#include <stdlib.h>
#include <string.h>

typedef simde__mmask16 __mmask16;
#define _MM_FROUND_NO_EXC SIMDE_MM_FROUND_NO_EXC

/* Later releases of SIMDe have some of these. */
#undef _mm512_cvtepi16_epi32
#undef _mm512_cvtepi32_epi16
#undef _mm512_cvtepi32_epi8
#undef _mm512_cvtepi32_ps
#undef _mm512_cvtepi8_epi32
#undef _mm512_cvtepu16_epi32
#undef _mm512_cvtepu8_epi16
#undef _mm512_cvtph_ps
#undef _mm512_cvtepu8_epi32
#undef _mm512_cvtps_epi32
#undef _mm512_cvtps_ph
#undef _mm512_cvttps_epi32
#undef _mm512_mask_storeu_epi8
#undef _mm512_mask_storeu_ps
#undef _mm512_maskz_loadu_ps
#undef _mm512_reduce_add_ps
#undef _mm512_reduce_max_ps
#undef _mm512_srav_epi32

/* Converts the lanes of `x`, of type `from`, to a vector of `to`. */
#define CONVERSION(name, result, to, operand, from, expression)                                    \
    static inline result name(operand x) {                                                         \
        from in[sizeof x / sizeof(from)];                                                          \
        to out[sizeof(result) / sizeof(to)];                                                       \
        result y;                                                                                  \
        memcpy(in, &x, sizeof x);                                                                  \
        for (size_t i = 0; i < sizeof out / sizeof *out; i++)                                      \
            out[i] = expression;                                                                   \
        memcpy(&y, out, sizeof y);                                                                 \
        return y;                                                                                  \
    }

static inline float emulated_half(uint16_t code) {
    const int exponent = code >> 10 & 31, fraction = code & 1023;
    const float finite = ldexpf(fraction + (exponent ? 1024 : 0), (exponent ? exponent : 1) - 25);
    return copysignf(exponent < 31 ? finite : fraction ? NAN : INFINITY, code >> 15 ? -1 : 1);
}

static inline uint16_t emulated_half_code(float x) {
    int exponent;
    frexpf(fmaxf(fminf(fabsf(x), 65536), 0x1p-14f), &exponent);
    const float steps = rintf(ldexpf(fminf(fabsf(x), 65536), 11 - exponent));
    return (signbit(x) ? 0x8000 : 0) | (x != x ? 0x7e00 : ((exponent + 13) << 10) + (int)steps);
}

CONVERSION(emulated_half_codes, __m256i, uint16_t, __m512, float, emulated_half_code(in[i]))
#define _mm512_cvtps_ph(x, rounding) emulated_half_codes(x)
CONVERSION(_mm512_cvtph_ps, __m512, float, __m256i, uint16_t, emulated_half(in[i]))
CONVERSION(_mm512_cvtepu16_epi32, __m512i, int32_t, __m256i, uint16_t, in[i])
CONVERSION(_mm512_cvtepi16_epi32, __m512i, int32_t, __m256i, int16_t, in[i])
CONVERSION(_mm512_cvtepi32_epi16, __m256i, int16_t, __m512i, int32_t, (int16_t)in[i])
CONVERSION(_mm512_cvtepi32_ps, __m512, float, __m512i, int32_t, (float)in[i])
CONVERSION(_mm512_cvtepi8_epi32, __m512i, int32_t, __m128i, int8_t, in[i])
CONVERSION(_mm512_cvtepu8_epi16, __m512i, int16_t, __m256i, uint8_t, in[i])
CONVERSION(_mm512_cvtepu8_epi32, __m512i, int32_t, __m128i, uint8_t, in[i])
CONVERSION(_mm512_cvtepi32_epi8, __m128i, int8_t, __m512i, int32_t, (int8_t)in[i])
CONVERSION(_mm512_cvttps_epi32, __m512i, int32_t, __m512, float,
           fabsf(in[i]) < 0x1p31f ? (int32_t)in[i] : INT32_MIN)
CONVERSION(_mm512_cvtps_epi32, __m512i, int32_t, __m512, float,
           fabsf(in[i]) < 0x1p31f ? (int32_t)rintf(in[i]) : INT32_MIN)

/* Only the form from 0.75 to 1.5, with NaN for a negative number. */
static inline float emulated_mantissa(float x) {
    const float factor = x == 0 || isinf(x) ? 1 : isnan(x) ? x : scalbnf(x, -ilogbf(x));
    return x < 0 ? NAN : factor < 1.5f ? factor : factor / 2;
}

#undef _mm512_getexp_ps
#undef _mm512_getmant_ps
#undef _mm512_scalef_ps
CONVERSION(_mm512_getexp_ps, __m512, float, __m512, float, logbf(in[i]))
CONVERSION(emulated_mantissas, __m512, float, __m512, float, emulated_mantissa(in[i]))
#define _mm512_getmant_ps(x, interval, sign) emulated_mantissas(x)

/* SIMDe's own rounds the product. */
#undef _mm512_fnmadd_ps
static inline __m512 _mm512_fnmadd_ps(__m512 a, __m512 b, __m512 sum) {
    float lanes[3][16];
    _mm512_storeu_ps(lanes[0], a);
    _mm512_storeu_ps(lanes[1], b);
    _mm512_storeu_ps(lanes[2], sum);
    for (int i = 0; i < 16; i++)
        lanes[2][i] = fmaf(-lanes[0][i], lanes[1][i], lanes[2][i]);
    return _mm512_loadu_ps(lanes[2]);
}

/* As far off as the instruction may be. */
#undef _mm512_rsqrt14_ps
CONVERSION(_mm512_rsqrt14_ps, __m512, float, __m512, float, (float)(1.00006 / sqrt(in[i])))

static inline __m512 _mm512_scalef_ps(__m512 x, __m512 powers) {
    float lanes[16], by[16];
    _mm512_storeu_ps(lanes, x);
    _mm512_storeu_ps(by, powers);
    for (int i = 0; i < 16; i++)
        lanes[i] = (float)(lanes[i] * exp2(floorf(by[i])));
    return _mm512_loadu_ps(lanes);
}

/* SIMDe's own does not round if _MM_FROUND_NO_EXC is given. */
#undef _mm512_roundscale_ps
#define _mm512_roundscale_ps(x, mode) simde_mm512_roundscale_ps(x, (mode)&3)

static inline __m512i _mm512_srav_epi32(__m512i x, __m512i counts) {
    int32_t lanes[16];
    uint32_t by[16];
    memcpy(lanes, &x, sizeof x);
    memcpy(by, &counts, sizeof counts);
    for (int i = 0; i < 16; i++)
        lanes[i] >>= by[i] < 31 ? by[i] : 31;
    return _mm512_loadu_si512(lanes);
}

static inline __m512 _mm512_maskz_loadu_ps(__mmask16 mask, const float *from) {
    float lanes[16];
    for (int i = 0; i < 16; i++)
        lanes[i] = mask >> i & 1 ? from[i] : 0;
    return _mm512_loadu_ps(lanes);
}

static inline void _mm512_mask_storeu_ps(float *to, __mmask16 mask, __m512 x) {
    float lanes[16];
    _mm512_storeu_ps(lanes, x);
    for (int i = 0; i < 16; i++)
        if (mask >> i & 1)
            to[i] = lanes[i];
}

static inline void _mm512_mask_storeu_epi8(void *to, uint64_t mask, __m512i x) {
    for (int i = 0; i < 64; i++)
        if (mask >> i & 1)
            ((char *)to)[i] = ((const char *)&x)[i];
}

#undef _mm256_mask_storeu_epi16
#undef _mm256_maskz_loadu_epi16

static inline __m256i _mm256_maskz_loadu_epi16(__mmask16 mask, const uint16_t *from) {
    uint16_t lanes[16];
    for (int i = 0; i < 16; i++)
        lanes[i] = mask >> i & 1 ? from[i] : 0;
    return _mm256_loadu_si256((const __m256i *)lanes);
}

static inline void _mm256_mask_storeu_epi16(uint16_t *to, __mmask16 mask, __m256i x) {
    for (int i = 0; i < 16; i++)
        if (mask >> i & 1)
            memcpy(to + i, (const char *)&x + 2 * i, 2);
}

/* The bfloat16 instructions, as Intel's manual defines them: they round to nearest even, and take
 * and give subnormals as zeros. A dot product adds its odd element first, and rounds after each. */
#undef _mm512_cvtneps_pbh
#undef _mm512_dpbf16_ps
#define __m512bh __m512i

static inline float emulated_flush(float x) {
    return fabsf(x) < 0x1p-126f ? copysignf(0, x) : x;
}

static inline uint16_t emulated_to_bfloat16(float x) {
    uint32_t bits;
    x = emulated_flush(x);
    memcpy(&bits, &x, sizeof bits);
    return (uint16_t)(x != x ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

static inline float emulated_from_bfloat16(uint16_t code) {
    const uint32_t bits = (uint32_t)code << 16;
    float x;
    memcpy(&x, &bits, sizeof x);
    return emulated_flush(x);
}

CONVERSION(_mm512_cvtneps_pbh, __m256i, uint16_t, __m512, float, emulated_to_bfloat16(in[i]))

static inline __m512 _mm512_dpbf16_ps(__m512 sum, __m512bh a, __m512bh b) {
    float lanes[16];
    uint16_t left[32], right[32];
    _mm512_storeu_ps(lanes, sum);
    memcpy(left, &a, sizeof a);
    memcpy(right, &b, sizeof b);
    for (int odd = 1; odd >= 0; odd--)
        for (int i = 0; i < 16; i++)
            lanes[i] = emulated_flush(fmaf(emulated_from_bfloat16(left[2 * i + odd]),
                                           emulated_from_bfloat16(right[2 * i + odd]),
                                           emulated_flush(lanes[i])));
    return _mm512_loadu_ps(lanes);
}

#undef _mm512_cvtne2ps_pbh
#undef _mm512_mask_storeu_epi16
#undef _mm512_maskz_loadu_epi16
#undef _mm512_rcp14_ps
#undef _mm512_reduce_ps

static inline __m512i _mm512_cvtne2ps_pbh(__m512 high, __m512 low) {
    const __m256i halves[] = {_mm512_cvtneps_pbh(low), _mm512_cvtneps_pbh(high)};
    return _mm512_loadu_si512(halves);
}

static inline __m512i _mm512_maskz_loadu_epi16(uint32_t mask, const uint16_t *from) {
    uint16_t lanes[32];
    for (int i = 0; i < 32; i++)
        lanes[i] = mask >> i & 1 ? from[i] : 0;
    return _mm512_loadu_si512(lanes);
}

static inline void _mm512_mask_storeu_epi16(uint16_t *to, uint32_t mask, __m512i x) {
    for (int i = 0; i < 32; i++)
        if (mask >> i & 1)
            memcpy(to + i, (const char *)&x + 2 * i, 2);
}

CONVERSION(_mm512_rcp14_ps, __m512, float, __m512, float, 1 / in[i])

/* The mode has the bits of fraction to keep, above a rounding that is to nearest or down. */
static inline __m512 _mm512_reduce_ps(__m512 x, int mode) {
    float lanes[16];
    _mm512_storeu_ps(lanes, x);
    for (int i = 0; i < 16; i++) {
        const double scaled = ldexp(lanes[i], mode >> 4),
                     whole = mode & 1 ? floor(scaled) : rint(scaled);
        lanes[i] = isinf(scaled) ? 0 : (float)ldexp(scaled - whole, -(mode >> 4));
    }
    return _mm512_loadu_ps(lanes);
}

/* AMX. As the CPU does, it traps where registers have no shape, or shapes that do not fit. */
static __thread struct {
    uint8_t shapes[64];
    union {
        float sums[16];
        uint16_t codes[32];
        uint32_t totals[16];
        uint8_t bytes[64];
    } rows[8][16];
} emulated_tiles;

static inline int emulated_rows(int tile) {
    if (emulated_tiles.shapes[0] != 1)
        abort();
    return emulated_tiles.shapes[48 + tile];
}

#define emulated_bytes(tile) emulated_tiles.shapes[16 + 2 * (tile)]
#define _tile_loadconfig(from) memcpy(emulated_tiles.shapes, from, 64)
#define _tile_release() memset(&emulated_tiles, 0, sizeof emulated_tiles)
#define _tile_zero(tile) memset(emulated_tiles.rows[tile], 0, (size_t)emulated_rows(tile) * 64)

static inline void _tile_loadd(int tile, const void *from, size_t stride) {
    for (int r = 0; r < emulated_rows(tile); r++)
        memcpy(&emulated_tiles.rows[tile][r], (const char *)from + r * stride,
               emulated_bytes(tile));
}

static inline void _tile_stored(int tile, void *to, size_t stride) {
    for (int r = 0; r < emulated_rows(tile); r++)
        memcpy((char *)to + r * stride, &emulated_tiles.rows[tile][r], emulated_bytes(tile));
}

static inline void emulated_require_fit(int sums, int a, int b) {
    if (emulated_bytes(a) != 4 * emulated_rows(b) || emulated_rows(a) != emulated_rows(sums))
        abort();
}

static inline void _tile_dpbusd(int sums, int a, int b) {
    emulated_require_fit(sums, a, b);
    for (int r = 0; r < emulated_rows(sums); r++)
        for (int k = 0; k < emulated_bytes(a); k++)
            for (int c = 0; c < emulated_bytes(sums) / 4; c++)
                emulated_tiles.rows[sums][r].totals[c] +=
                    (uint32_t)(emulated_tiles.rows[a][r].bytes[k] *
                               (int8_t)emulated_tiles.rows[b][k / 4].bytes[4 * c + k % 4]);
}

static inline void _tile_dpbf16ps(int sums, int a, int b) {
    emulated_require_fit(sums, a, b);
    for (int r = 0; r < emulated_rows(sums); r++)
        for (int k = 0; k < emulated_bytes(a) / 2; k++) {
            const float value = emulated_from_bfloat16(emulated_tiles.rows[a][r].codes[k]);
            const uint16_t *weights = emulated_tiles.rows[b][k / 2].codes + k % 2;
            for (int c = 0; c < emulated_bytes(sums) / 4; c++)
                emulated_tiles.rows[sums][r].sums[c] +=
                    value * emulated_from_bfloat16(weights[2 * c]);
        }
}

static inline float _mm512_reduce_add_ps(__m512 x) {
    float lanes[16];
    _mm512_storeu_ps(lanes, x);
    for (int i = 1; i < 16; i++)
        lanes[0] += lanes[i];
    return lanes[0];
}

static inline float _mm512_reduce_max_ps(__m512 x) {
    float lanes[16];
    _mm512_storeu_ps(lanes, x);
    for (int i = 1; i < 16; i++)
        lanes[0] = lanes[0] > lanes[i] ? lanes[0] : lanes[i];
    return lanes[0];
}

#endif
