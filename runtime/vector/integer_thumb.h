/* What the compact kernels' vocabularies for Thumb-2 share. Their tiles need every register, and
 * gcc, left to order the loads and choose the addresses, spills the sums. So where a compiler
 * optimises for Arm, a load is one instruction of assembly that stays in its place. */
#ifndef INGOT_VECTOR_INTEGER_THUMB_H
#define INGOT_VECTOR_INTEGER_THUMB_H

#define COMPACT_ROOM 576
#define COMPACT_PAIRS 1

/* Finishes a value here, and hides how it was made. */
#if defined(__GNUC__) && defined(__thumb2__)
#define COMPACT_SETTLE(x) __asm__ volatile("" : "+r"(x))
#else
#define COMPACT_SETTLE(x) (void)(x)
#endif

/* Two aligned words, which the pointer then passes. */
INLINE void thumb_next_pair(const int8_t **from, int32_t *pair) {
#if defined(__GNUC__) && defined(__thumb2__)
    __asm__ volatile("ldrd %0, %1, [%2], #8"
                     : "=r"(pair[0]), "=r"(pair[1]), "+r"(*from)
                     :
                     : "memory");
#else
    memcpy(pair, *from, 8);
    *from += 8;
#endif
}

INLINE const int32_t *compact_load_four(const int32_t *from, int32_t *sums) {
    const int8_t *at = (const int8_t *)from;
    thumb_next_pair(&at, sums);
    thumb_next_pair(&at, sums + 2);
    return (const int32_t *)(const void *)at;
}

INLINE int32_t *compact_store_four(int32_t *to, const int32_t *sums) {
#if defined(__GNUC__) && defined(__thumb2__)
    __asm__ volatile("strd %1, %2, [%0], #8" : "+&r"(to) : "r"(sums[0]), "r"(sums[1]) : "memory");
    __asm__ volatile("strd %1, %2, [%0], #8" : "+&r"(to) : "r"(sums[2]), "r"(sums[3]) : "memory");
    return to;
#else
    return (int32_t *)memcpy(to, sums, 16) + 4;
#endif
}

#endif
