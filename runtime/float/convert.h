/* The casts at the ends of a float16 or bfloat16 model, and the change of layout beside them. */
#ifndef INGOT_FLOAT_CONVERT_H
#define INGOT_FLOAT_CONVERT_H

#include "formats.h"

/* From [images rows columns] to [images columns rows]. With one row, nothing changes its place. */
typedef struct {
    size_t images, rows, columns;
    float_format from, to;
} convert_parameters;

INLINE int lanes_up_to(size_t count) {
    return count < VF32_LANES ? (int)count : VF32_LANES;
}

/* A square of up to as many rows and columns as there are lanes. */
INLINE void convert_square(float_format from, float_format to, const convert_parameters *p,
                           const void *x, void *y, size_t start, size_t place, int rows,
                           int columns) {
    vf32 square[VF32_LANES];
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        square[i] = i < rows ? format_read(from, x, start + i * p->columns, columns) : vf32_zero();
#if VF32_LANES > 1
    vf32_transpose(square);
#endif
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        if (i < columns)
            format_write(to, y, place + i * p->rows, square[i], rows);
}

/* A band of rows fills whole cache lines of the result before it goes on. */
INLINE void convert_turning(float_format from, float_format to, const convert_parameters *p,
                            const void *x, void *y, size_t image) {
    const size_t band = 32, first = image * p->rows * p->columns;
    for (size_t top = 0; top < p->rows; top += band)
        for (size_t column = 0; column < p->columns; column += VF32_LANES)
            for (size_t row = top; row < top + band && row < p->rows; row += VF32_LANES) {
                const size_t start = first + row * p->columns + column;
                const size_t place = first + column * p->rows + row;
                const int rows = lanes_up_to(p->rows - row);
                const int columns = lanes_up_to(p->columns - column);
                if (rows == VF32_LANES && columns == VF32_LANES)
                    convert_square(from, to, p, x, y, start, place, VF32_LANES, VF32_LANES);
                else
                    convert_square(from, to, p, x, y, start, place, rows, columns);
            }
}

INLINE void convert_between(float_format from, float_format to, const convert_parameters *p,
                            const void *x, void *y) {
    const size_t count = p->images * p->columns, rest = count % VF32_LANES, whole = count - rest;
    if (p->rows != 1) {
        for (size_t image = 0; image < p->images; image++)
            convert_turning(from, to, p, x, y, image);
        return;
    }
    for (size_t i = 0; i < whole; i += VF32_LANES)
        format_write(to, y, i, format_read(from, x, i, VF32_LANES), VF32_LANES);
    if (rest)
        format_write(to, y, whole, format_read(from, x, whole, (int)rest), (int)rest);
}

/* One of the formats is float32. */
KERNEL void convert_floats(const convert_parameters *p, const void *x, void *y) {
    if (p->from == FORMAT_FLOAT16)
        convert_between(FORMAT_FLOAT16, FORMAT_FLOAT32, p, x, y);
    else if (p->from == FORMAT_BFLOAT16)
        convert_between(FORMAT_BFLOAT16, FORMAT_FLOAT32, p, x, y);
    else if (p->to == FORMAT_FLOAT16)
        convert_between(FORMAT_FLOAT32, FORMAT_FLOAT16, p, x, y);
    else
        convert_between(FORMAT_FLOAT32, FORMAT_BFLOAT16, p, x, y);
}

#endif
