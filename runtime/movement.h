/* Kernels that move elements without computing with them, so one serves every type. */
#ifndef INGOT_RUNTIME_MOVEMENT_H
#define INGOT_RUNTIME_MOVEMENT_H

#include "float/widen.h"

/* From [outer size row] to [outer count row]. */
typedef struct {
    ptrdiff_t outer, size, count;
    size_t row_bytes, index_bytes;
} gather_parameters;

INLINE int64_t gather_index(const gather_parameters *p, const void *indices, ptrdiff_t i) {
    const int64_t index =
        p->index_bytes == 4 ? ((const int32_t *)indices)[i] : ((const int64_t *)indices)[i];
    return index < 0 ? index + p->size : index;
}

/* The indices are checked as they are first used. */
INLINE int gather_copy(const gather_parameters *p, const char *from, const void *indices, char *to,
                       size_t row_bytes) {
    for (ptrdiff_t j = 0; j < p->count; j++) {
        const int64_t index = gather_index(p, indices, j);
        if ((uint64_t)index >= (uint64_t)p->size)
            return 1;
        if (p->outer > 0)
            memcpy(to + (size_t)j * row_bytes, from + (size_t)index * row_bytes, row_bytes);
    }
    for (ptrdiff_t i = 1; i < p->outer; i++) {
        from += (size_t)p->size * row_bytes;
        to += (size_t)p->count * row_bytes;
        for (ptrdiff_t j = 0; j < p->count; j++)
            memcpy(to + (size_t)j * row_bytes,
                   from + (size_t)gather_index(p, indices, j) * row_bytes, row_bytes);
    }
    return 0;
}

/* Knowing a long row's size, gcc would copy it by an instruction that is slower than memcpy. */
KERNEL int gather_rows(const gather_parameters *p, const void *x, const void *indices, void *y) {
    if (p->row_bytes == 4)
        return gather_copy(p, x, indices, y, 4);
    const volatile size_t unknown = p->row_bytes;
    return gather_copy(p, x, indices, y, p->row_bytes > 256 ? unknown : p->row_bytes);
}

typedef struct {
    size_t count;
} widen_parameters;

KERNEL void widen_halves(const widen_parameters *p, const uint16_t *restrict x, float *restrict y) {
    const size_t whole = p->count / 16 * 16;
    for (size_t i = 0; i < whole; i += 16)
        for (size_t j = 0; j < 16; j++)
            y[i + j] = widen_half(x[i + j]);
    for (size_t i = whole; i < p->count; i++)
        y[i] = widen_half(x[i]);
}

typedef enum { SORT_UNSIGNED, SORT_SIGNED, SORT_FLOAT } sort_kind;

/* From [outer size inner] to [outer count inner]. */
typedef struct {
    ptrdiff_t outer, size, inner, count;
    size_t bytes;
    sort_kind kind;
    int descending;
} sort_parameters;

/* An unsigned number that orders as the element should. Both zeros are equal, and so are NaNs. */
INLINE uint64_t sort_key(const sort_parameters *p, const char *line, int64_t index) {
    const char *element = line + (size_t)(index * p->inner) * p->bytes;
    uint64_t key = 0;
    if (p->bytes == 4) {
        uint32_t word;
        memcpy(&word, element, sizeof word);
        key = word;
    } else {
        memcpy(&key, element, p->bytes);
    }
    const uint64_t sign = UINT64_C(1) << (8 * p->bytes - 1), magnitude = key & (sign - 1);
    const uint64_t infinity = p->bytes == 4 ? 0x7f800000 : UINT64_C(0x7ff) << 52;
    const uint64_t negative = 0 - (uint64_t)(key >= sign); /* a branch would be unpredictable */
    if (p->kind == SORT_FLOAT)
        key = magnitude > infinity ? ~UINT64_C(0) : sign + ((magnitude ^ negative) - negative);
    else if (p->kind == SORT_SIGNED)
        key ^= sign;
    return p->descending ? ~key : key;
}

/* What the heap holds: the index, which has 31 bits, below the key if there is room for both. */
INLINE int64_t sort_entry(const sort_parameters *p, const char *line, int64_t index) {
    if (p->bytes > 4)
        return index;
    return (int64_t)((sort_key(p, line, index) & 0xffffffff) << 31) | index;
}

/* Ties go by position, which makes the heap sort stable. */
INLINE int sort_precedes(const sort_parameters *p, const char *line, int64_t a, int64_t b) {
    if (p->bytes <= 4)
        return a < b;
    const uint64_t first = sort_key(p, line, a), second = sort_key(p, line, b);
    return first < second || (first == second && a < b);
}

/* Puts `entry` at `hole` or below it, in a heap whose top is the element that sorts last. */
INLINE void sort_sink(const sort_parameters *p, const char *line, int64_t *heap, ptrdiff_t size,
                      ptrdiff_t hole, int64_t entry) {
    for (ptrdiff_t child; (child = 2 * hole + 1) < size; hole = child) {
        const ptrdiff_t sibling = child + (child + 1 < size);
        child += sort_precedes(p, line, heap[child * p->inner], heap[sibling * p->inner]);
        if (!sort_precedes(p, line, entry, heap[child * p->inner]))
            break;
        heap[hole * p->inner] = heap[child * p->inner];
    }
    heap[hole * p->inner] = entry;
}

/* The first element from `index` on that may precede the one at `rival`, or else the last. Most do
 * not, and floats show that sooner than their keys do. */
INLINE ptrdiff_t sort_skip(const sort_parameters *p, const char *line, ptrdiff_t index,
                           int64_t rival) {
#ifdef WORD_DEPTH
    if (p->kind == SORT_FLOAT && p->bytes == sizeof(float)) {
        const float *const x = (const float *)(const void *)line, bar = x[rival * p->inner];
        while (index < p->size - 1 &&
               (p->descending ? x[index * p->inner] <= bar : x[index * p->inner] >= bar))
            index++;
    }
#else
    (void)p, (void)line, (void)rival;
#endif
    return index;
}

/* Keeps the best `count` in a heap that lies where the indices go, so it needs no workspace. */
KERNEL void sort_lines(const sort_parameters *p, const void *x, void *values, int64_t *indices) {
    for (ptrdiff_t i = 0; i < p->outer * p->inner; i++) {
        const ptrdiff_t outer = i / p->inner * p->inner, inner = i % p->inner;
        const char *line = (const char *)x + (size_t)(outer * p->size + inner) * p->bytes;
        char *sorted = (char *)values + (size_t)(outer * p->count + inner) * p->bytes;
        int64_t *heap = indices + outer * p->count + inner;
        for (ptrdiff_t j = p->count; j-- > 0;)
            sort_sink(p, line, heap, p->count, j, sort_entry(p, line, j));
        for (ptrdiff_t j = p->count; j < p->size; j++) {
            j = sort_skip(p, line, j, heap[0] & INT32_MAX);
            const int64_t entry = sort_entry(p, line, j);
            if (sort_precedes(p, line, entry, heap[0]))
                sort_sink(p, line, heap, p->count, 0, entry);
        }
        for (ptrdiff_t j = p->count; j-- > 0;) {
            const int64_t last = heap[0] & INT32_MAX;
            sort_sink(p, line, heap, j, 0, heap[j * p->inner]);
            heap[j * p->inner] = last;
            memcpy(sorted + (size_t)(j * p->inner) * p->bytes,
                   line + (size_t)(last * p->inner) * p->bytes, p->bytes);
        }
    }
}

#endif
