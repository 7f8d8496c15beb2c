/* Reads and writes vectors of float32 in tensors that hold float32, float16 or bfloat16. */
#ifndef INGOT_FLOAT_FORMATS_H
#define INGOT_FLOAT_FORMATS_H

#include "../vector_math.h"
#include "widen.h"

typedef enum { FORMAT_FLOAT32, FORMAT_FLOAT16, FORMAT_BFLOAT16 } float_format;

INLINE size_t format_bytes(float_format format) {
    return format == FORMAT_FLOAT32 ? 4 : 2;
}

INLINE const void *format_at(float_format format, const void *tensor, size_t index) {
    return (const char *)tensor + index * format_bytes(format);
}

INLINE float format_read_one(float_format format, const void *tensor, size_t index) {
    const void *from = format_at(format, tensor, index);
    return format == FORMAT_FLOAT32   ? *(const float *)from
           : format == FORMAT_FLOAT16 ? load_float16(from)
                                      : load_bfloat16(from);
}

/* Up to `count` elements from `index` on. The other lanes are zero. */
INLINE vf32 format_read(float_format format, const void *tensor, size_t index, int count) {
    const void *from = format_at(format, tensor, index);
    uint16_t codes[VF32_LANES];
    if (format == FORMAT_FLOAT32)
        return vf32_load_up_to((const float *)from, count);
    if (count < VF32_LANES) {
        for (int i = 0; i < VF32_LANES; i++)
            codes[i] = i < count ? ((const uint16_t *)from)[i] : 0;
        from = codes;
    }
    return format == FORMAT_FLOAT16 ? vf32_load_float16(from) : vf32_load_bfloat16(from);
}

/* Ties go to even. Adding a half rounds a small value at the last bit of a subnormal float16. */
INLINE uint16_t rounded_half(float_format format, float x) {
    const float raised = fabsf(x) + 0.5f;
    uint32_t bits, small;
    memcpy(&bits, &x, sizeof bits);
    memcpy(&small, &raised, sizeof small);
    const uint32_t magnitude = bits & 0x7fffffff, sign = bits >> 16 & 0x8000;
    if (format == FORMAT_BFLOAT16)
        return (uint16_t)(magnitude > 0x7f800000 ? sign | 0x7fc0
                                                 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
    const uint32_t normal = (magnitude - 0x38000000 + 0xfff + (bits >> 13 & 1)) >> 13;
    return (uint16_t)(sign | (magnitude > 0x7f800000    ? 0x7e00
                              : magnitude >= 0x47800000 ? 0x7c00
                              : magnitude < 0x38800000  ? small - 0x3f000000
                                                        : normal));
}

INLINE void round_lanes(float_format format, uint16_t *to, vf32 x) {
    float lanes[VF32_LANES];
#ifdef HAVE_FLOAT16_STORE
    if (format == FORMAT_FLOAT16) {
        vf32_store_float16(to, x);
        return;
    }
#endif
    vf32_store(lanes, x);
    for (int i = 0; i < VF32_LANES; i++)
        to[i] = rounded_half(format, lanes[i]);
}

INLINE void format_write(float_format format, void *tensor, size_t index, vf32 x, int count) {
    uint16_t codes[VF32_LANES];
    if (format == FORMAT_FLOAT32) {
        vf32_store_up_to((float *)tensor + index, x, count);
    } else if (count >= VF32_LANES) {
        round_lanes(format, (uint16_t *)tensor + index, x);
    } else {
        round_lanes(format, codes, x);
        for (int i = 0; i < count; i++)
            ((uint16_t *)tensor)[index + i] = codes[i];
    }
}

#endif
