/* Any function of one byte, as a table. The output may be the input if it is as narrow. */
#ifndef INGOT_INTEGER_LOOKUP_H
#define INGOT_INTEGER_LOOKUP_H

#include "common.h"

/* `flip` takes an element's bits to its position among the 256 entries. */
typedef struct {
    int count, flip;
} integer_lookup_parameters;

KERNEL void integer_lookup(const integer_lookup_parameters *p, const void *x, const void *entries,
                           void *y) {
    int i = 0;
#ifdef HAVE_QUICK_LOOKUP
    const int count = p->count, quick = count >= VI8_LANES && lookup_is_quick();
    for (const vi8 flip = vi8_splat((int8_t)p->flip); quick && i + VI8_LANES <= count;
         i += VI8_LANES) {
        const vi8 positions = vi8_xor(vi8_load((const int8_t *)x + i), flip);
        vi8_store((int8_t *)y + i, vi8_lookup_quickly((const int8_t *)entries, positions));
    }
#endif
#ifdef HAVE_LOOKUP
    for (; i + VI8_LANES <= p->count; i += VI8_LANES) {
        const vi8 positions = vi8_xor(vi8_load((const int8_t *)x + i), vi8_splat((int8_t)p->flip));
        vi8_store((int8_t *)y + i, vi8_lookup((const int8_t *)entries, positions));
    }
#endif
    for (; i < p->count; i++)
        ((uint8_t *)y)[i] = ((const uint8_t *)entries)[((const uint8_t *)x)[i] ^ p->flip];
}

KERNEL void integer_lookup_wide(const integer_lookup_parameters *p, const void *x,
                                const int32_t *entries, int32_t *y) {
    UNROLL_LATE
    for (int i = 0; i < p->count; i++)
        y[i] = entries[((const uint8_t *)x)[i] ^ p->flip];
}

#endif
