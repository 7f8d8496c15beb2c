/* Reads float16 and bfloat16, in plain C where the target has no instruction for it. */
#ifndef INGOT_FLOAT_WIDEN_H
#define INGOT_FLOAT_WIDEN_H

/* With no branch and no subnormal float, so that compilers vectorise it and CPUs do not stall. */
INLINE float widen_half(uint32_t code) {
    const uint32_t magnitude = code & 0x7fff, is_small = 0 - (uint32_t)(magnitude < 0x400);
    const uint32_t is_special = 0 - (uint32_t)(magnitude >= 0x7c00);
    const uint32_t normal = ((magnitude << 13) + (UINT32_C(112) << 23)) | (is_special & 0x7f800000);
    float value = (float)(int32_t)magnitude * (1.0f / 16777216.0f);
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = (bits & is_small) | (normal & ~is_small) | (code & 0x8000) << 16;
    memcpy(&value, &bits, sizeof value);
    return value;
}

INLINE float load_float16(const void *from) {
    uint16_t code;
    memcpy(&code, from, sizeof code);
    return widen_half(code);
}

INLINE float load_bfloat16(const void *from) {
    uint16_t code;
    memcpy(&code, from, sizeof code);
    const uint32_t bits = (uint32_t)code << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#ifndef HAVE_HALF_LOADS
INLINE vf32 vf32_load_float16(const void *from) {
    float lanes[VF32_LANES];
    for (int i = 0; i < VF32_LANES; i++)
        lanes[i] = load_float16((const char *)from + 2 * i);
    return vf32_load(lanes);
}

INLINE vf32 vf32_load_bfloat16(const void *from) {
    float lanes[VF32_LANES];
    for (int i = 0; i < VF32_LANES; i++)
        lanes[i] = load_bfloat16((const char *)from + 2 * i);
    return vf32_load(lanes);
}
#endif

#endif
