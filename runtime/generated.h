/* What the code that ingot prints uses, beyond kernels, scalar maths and the vector vocabulary. */
#ifndef INGOT_RUNTIME_GENERATED_H
#define INGOT_RUNTIME_GENERATED_H

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The weights in this file are little-endian; build it for a little-endian CPU."
#endif

/* Workloads stay out of line, so that the stack holds only one at a time. */
#if defined(__GNUC__) || defined(__clang__)
#define WORKLOAD static __attribute__((noinline)) TARGET
#else
#define WORKLOAD static
#endif

/* tcc cannot negate an infinity in an initialiser. */
#ifdef __TINYC__
#define MINUS_INFINITY (-1.0f / 0.0f)
#else
#define MINUS_INFINITY (-INFINITY)
#endif

INLINE vf32 vf32_load_strided(const float *from, ptrdiff_t stride, int count) {
    float lanes[VF32_LANES];
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        lanes[i] = i < count ? from[i * stride] : 0.0f;
    return vf32_load(lanes);
}

INLINE void vf32_store_strided(float *to, vf32 x, ptrdiff_t stride, int count) {
    float lanes[VF32_LANES];
    vf32_store(lanes, x);
    UNROLL
    for (int i = 0; i < count; i++)
        to[i * stride] = lanes[i];
}

#if VF32_LANES > 1
/* Reads `length` floats from each of `count` rows, and gives the columns as vectors. */
INLINE void vf32_load_transposed(vf32 *columns, const float *from, ptrdiff_t stride, int count,
                                 int length) {
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        columns[i] = i >= count            ? vf32_zero()
                     : length < VF32_LANES ? vf32_load_partial(from + i * stride, length)
                                           : vf32_load(from + i * stride);
    vf32_transpose(columns);
}
#endif

#ifdef HAVE_ZIP
/* Interleaving the first half of the rows with the second, again and again, transposes them. */
INLINE void transpose_square(char *to, ptrdiff_t to_stride, const char *from, ptrdiff_t from_stride,
                             int bytes) {
    const int side = 16 / bytes;
    zip_row rows[16], mixed[16];
    UNROLL
    for (int i = 0; i < side; i++)
        rows[i] = zip_row_read(from + i * from_stride);
    UNROLL
    for (int pass = bytes; pass < 5; pass++) {
        UNROLL
        for (int i = 0; i < side; i++)
            mixed[i] = zip_rows(rows[i / 2], rows[(i + side) / 2], i % 2, bytes);
        UNROLL
        for (int i = 0; i < side; i++)
            rows[i] = mixed[i];
    }
    UNROLL
    for (int i = 0; i < side; i++)
        zip_row_write(to + i * to_stride, rows[i]);
}
#endif

/* From [rows columns] to [columns rows], for elements of one or two bytes. */
INLINE void transpose_narrow(void *y, ptrdiff_t y_stride, const void *x, ptrdiff_t x_stride,
                             ptrdiff_t rows, ptrdiff_t columns, int bytes) {
    char *const to = (char *)y;
    const char *const from = (const char *)x;
#ifdef HAVE_ZIP
    const int side = 16 / bytes;
    if (rows >= side && columns >= side) {
        /* The last square of each way steps back to end at the edge. */
        for (ptrdiff_t i = 0; i < columns; i += side)
            for (ptrdiff_t j = 0; j < rows; j += side) {
                const ptrdiff_t column = i + side > columns ? columns - side : i;
                const ptrdiff_t row = j + side > rows ? rows - side : j;
                transpose_square(to + (column * y_stride + row) * bytes, y_stride * bytes,
                                 from + (row * x_stride + column) * bytes, x_stride * bytes, bytes);
            }
        return;
    }
#endif
    for (ptrdiff_t column = 0; column < columns; column++)
        for (ptrdiff_t row = 0; row < rows; row++)
            memcpy(to + (column * y_stride + row) * bytes, from + (row * x_stride + column) * bytes,
                   (size_t)bytes);
}

/* Sub-byte elements take a whole byte inside the model, and are packed lowest bits first outside.
 */
static inline void unpack_elements(void *to, const void *from, size_t count, int bits,
                                   int is_signed) {
    const size_t per_byte = (size_t)(8 / bits);
    const int sign = is_signed ? 1 << (bits - 1) : 0;
    for (size_t i = 0; i < count; i++) {
        const int byte = ((const uint8_t *)from)[i / per_byte];
        const int code = byte >> (int)(i % per_byte) * bits & ((1 << bits) - 1);
        ((uint8_t *)to)[i] = (uint8_t)((code ^ sign) - sign);
    }
}

static inline void pack_elements(void *to, const void *from, size_t count, int bits) {
    const size_t per_byte = (size_t)(8 / bits);
    memset(to, 0, (count + per_byte - 1) / per_byte);
    for (size_t i = 0; i < count; i++) {
        const int code = ((const uint8_t *)from)[i] & ((1 << bits) - 1);
        ((uint8_t *)to)[i / per_byte] |= (uint8_t)(code << (int)(i % per_byte) * bits);
    }
}

#endif
