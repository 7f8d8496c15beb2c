/* Moves the rows of a chain of layers that runs a band at a time. Offsets are in bytes, and a
 * `fill` is four bytes of padding. */
#ifndef INGOT_RUNTIME_ROWS_H
#define INGOT_RUNTIME_ROWS_H

/* `to` may overlap `from`, if it is the lower. A small C library's memmove goes byte by byte. */
static void rows_move(void *to, const void *from, size_t bytes) {
#if defined(__GNUC__) && __SIZEOF_POINTER__ == 4 && !defined(__unix__)
    typedef uint32_t __attribute__((may_alias)) word;
    if (((uintptr_t)to | (uintptr_t)from) % sizeof(word) == 0) {
        word *next = (word *)to;
        const word *source = (const word *)from, *end = source + bytes / 16 * 4;
        for (; source != end; source += 4, next += 4) {
            const word a = source[0], b = source[1], c = source[2], d = source[3];
            next[0] = a, next[1] = b, next[2] = c, next[3] = d;
        }
        to = next, from = source, bytes %= 16;
    }
#endif
    memmove(to, from, bytes);
}

static void rows_fill(void *to, size_t bytes, uint32_t fill) {
    unsigned char *next = (unsigned char *)to;
    for (; bytes >= sizeof fill; bytes -= sizeof fill, next += sizeof fill)
        memcpy(next, &fill, sizeof fill);
    memcpy(next, &fill, bytes);
}

static ptrdiff_t rows_clamp(ptrdiff_t offset, ptrdiff_t bytes) {
    return offset < 0 ? 0 : offset > bytes ? bytes : offset;
}

/* Pads what lies beyond the first `real` bytes of a band. */
static void rows_pad(void *band, ptrdiff_t bytes, ptrdiff_t real, uint32_t fill) {
    real = rows_clamp(real, bytes);
    if (real < bytes)
        rows_fill((unsigned char *)band + real, (size_t)(bytes - real), fill);
}

/* Reads a band from `start` of a plane, with padding wherever it lies outside. */
static void rows_read(void *band, ptrdiff_t bytes, const void *plane, ptrdiff_t plane_bytes,
                      ptrdiff_t start, uint32_t fill) {
    const ptrdiff_t first = rows_clamp(-start, bytes), end = rows_clamp(plane_bytes - start, bytes);
    rows_pad(band, first, 0, fill);
    if (first < end)
        rows_move((unsigned char *)band + first, (const unsigned char *)plane + (start + first),
                  (size_t)(end - first));
    rows_pad(band, bytes, end, fill);
}

/* Writes as much of a band as the plane has room for. */
static void rows_store(void *plane, ptrdiff_t plane_bytes, ptrdiff_t start, const void *band,
                       ptrdiff_t bytes) {
    rows_move((unsigned char *)plane + start, band, (size_t)rows_clamp(plane_bytes - start, bytes));
}

#endif
