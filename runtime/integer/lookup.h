/* Any function of one byte, as a table. The output may be the input if it is as narrow. */
#ifndef INGOT_INTEGER_LOOKUP_H
#define INGOT_INTEGER_LOOKUP_H

#include "common.h"

/* (((256 x + fraction) * slope >> 16) + offset) >> shift, for a signed byte x. */
typedef struct {
    int32_t fraction, slope, offset, shift;
} integer_byte_line;

/* `flip` takes an element's bits to its position among the 256 entries. If `line_count` is 1 or 2,
 * lines and the result's bounds give every entry exactly: the first line up to `corner`. */
typedef struct {
    int count, flip, line_count, corner;
    integer_byte_line first, second;
    integer_result result;
} integer_lookup_parameters;

#ifdef HAVE_BYTE_LINES
INLINE vi8 integer_follow_line(const integer_byte_line *line, vi8 x) {
    return vi8_line(x, (int8_t)line->fraction, (int16_t)line->slope, (int16_t)line->offset,
                    line->shift);
}

INLINE vi8 integer_follow_lines(const integer_lookup_parameters *p, vi8 x) {
    x = vi8_xor(x, vi8_splat((int8_t)(p->flip ^ 128)));
    vi8 y = integer_follow_line(&p->first, x);
    if (p->line_count > 1)
        y = vi8_where_above(x, vi8_splat((int8_t)p->corner), integer_follow_line(&p->second, x), y);
    return integer_clamp_bytes(&p->result, y);
}
#endif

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
#ifdef HAVE_BYTE_LINES
    for (; p->line_count > 0 && i + VI8_LANES <= p->count; i += VI8_LANES)
        vi8_store((int8_t *)y + i, integer_follow_lines(p, vi8_load((const int8_t *)x + i)));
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
