/* Reads FlatBuffers without trusting them. A read outside the file marks it damaged and gives zero
 * or something empty, so callers go on freely and test `damaged` before they believe a result. */
#ifndef INGOT_FORMATS_TFLITE_FLATBUFFER_H
#define INGOT_FORMATS_TFLITE_FLATBUFFER_H

#include "ir/context.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool damaged;
} FlatFile;

/* An absent table has position 0, and all its fields are absent. */
typedef struct {
    FlatFile *file;
    size_t position;
} FlatTable;

/* All its elements lie inside the file. */
typedef struct {
    FlatFile *file;
    size_t position, count, width;
} FlatVector;

enum { FLAT_OFFSET_BYTES = 4 };

/* Little-endian numbers of `width` bytes, at any alignment. */
uint64_t flat_unsigned_at(FlatFile *file, size_t position, size_t width);
int64_t flat_signed_at(FlatFile *file, size_t position, size_t width);
double flat_real_at(FlatFile *file, size_t position, size_t width);

/* Empty if it does not fit in the file. */
FlatVector flat_vector_at(FlatFile *file, uint64_t position, uint64_t count, size_t width);

FlatTable flat_root(FlatFile *file);

/* Fields go by their number in the schema. */
int64_t flat_integer(FlatTable table, int field, size_t width, int64_t fallback);
double flat_float(FlatTable table, int field);
FlatTable flat_table(FlatTable table, int field);
FlatVector flat_vector(FlatTable table, int field, size_t width);
FlatVector flat_tables(FlatTable table, int field);

/* The first field from number `first` on that the table has, or -1. */
int flat_first_field_from(FlatTable table, int first);

/* An index past the end is damage too. */
int64_t flat_integer_item(FlatVector vector, size_t index);
double flat_real_item(FlatVector vector, size_t index);
FlatTable flat_table_item(FlatVector vector, size_t index);
FlatVector flat_part(FlatVector vector, size_t first, size_t count);
const uint8_t *flat_bytes(FlatVector vector);

#endif
