#include "formats/tflite/flatbuffer.h"

#include "formats/tensors/elements.h"

enum { VTABLE_ENTRY_BYTES = 2, VTABLE_HEADER_BYTES = 4 };

static bool inside(FlatFile *file, uint64_t position, uint64_t count, size_t width) {
    if (position <= file->size && count <= (file->size - position) / width)
        return true;
    file->damaged = true;
    return false;
}

uint64_t flat_unsigned_at(FlatFile *file, size_t position, size_t width) {
    return inside(file, position, width, 1) ? little_endian(file->bytes + position, width) : 0;
}

int64_t flat_signed_at(FlatFile *file, size_t position, size_t width) {
    uint64_t sign = UINT64_C(1) << (8 * width - 1);
    return (int64_t)((flat_unsigned_at(file, position, width) ^ sign) - sign);
}

double flat_real_at(FlatFile *file, size_t position, size_t width) {
    union {
        uint64_t wide_bits;
        uint32_t bits;
        double wide;
        float single;
    } value = {.wide_bits = flat_unsigned_at(file, position, width)};
    if (width == sizeof(double))
        return value.wide;
    value.bits = (uint32_t)value.wide_bits;
    return value.single;
}

FlatVector flat_vector_at(FlatFile *file, uint64_t position, uint64_t count, size_t width) {
    if (!inside(file, position, count, width))
        return (FlatVector){file, 0, 0, width};
    return (FlatVector){file, (size_t)position, (size_t)count, width};
}

/* Where the offset stored at `position` leads, or 0. */
static size_t follow(FlatFile *file, size_t position) {
    uint64_t target = position + flat_unsigned_at(file, position, FLAT_OFFSET_BYTES);
    return inside(file, target, 1, FLAT_OFFSET_BYTES) ? (size_t)target : 0;
}

FlatTable flat_root(FlatFile *file) {
    return (FlatTable){file, follow(file, 0)};
}

static size_t vtable_of(FlatTable table) {
    return table.position - (size_t)flat_signed_at(table.file, table.position, FLAT_OFFSET_BYTES);
}

/* 0 if the field is absent. */
static size_t field_position(FlatTable table, int field) {
    if (!table.position)
        return 0;
    size_t vtable = vtable_of(table);
    size_t entry = VTABLE_HEADER_BYTES + VTABLE_ENTRY_BYTES * (size_t)field;
    if (entry + VTABLE_ENTRY_BYTES > flat_unsigned_at(table.file, vtable, VTABLE_ENTRY_BYTES))
        return 0;
    size_t offset = flat_unsigned_at(table.file, vtable + entry, VTABLE_ENTRY_BYTES);
    return offset ? table.position + offset : 0;
}

/* Builders drop absent fields from a vtable's end, so a few are as many as need a look. */
int flat_first_field_from(FlatTable table, int first) {
    enum { MOST_NEW_FIELDS = 64 };
    if (!table.position)
        return -1;
    int bytes = (int)flat_unsigned_at(table.file, vtable_of(table), VTABLE_ENTRY_BYTES);
    int count = (bytes - VTABLE_HEADER_BYTES) / VTABLE_ENTRY_BYTES;
    for (int field = first; field < count; field++)
        if (field_position(table, field) || field == first + MOST_NEW_FIELDS)
            return field;
    return -1;
}

int64_t flat_integer(FlatTable table, int field, size_t width, int64_t fallback) {
    size_t position = field_position(table, field);
    return position ? flat_signed_at(table.file, position, width) : fallback;
}

double flat_float(FlatTable table, int field) {
    size_t position = field_position(table, field);
    return position ? flat_real_at(table.file, position, sizeof(float)) : 0;
}

FlatTable flat_table(FlatTable table, int field) {
    size_t position = field_position(table, field);
    return (FlatTable){table.file, position ? follow(table.file, position) : 0};
}

FlatVector flat_vector(FlatTable table, int field, size_t width) {
    size_t start = flat_table(table, field).position;
    if (!start)
        return (FlatVector){table.file, 0, 0, width};
    uint64_t count = flat_unsigned_at(table.file, start, FLAT_OFFSET_BYTES);
    return flat_vector_at(table.file, start + FLAT_OFFSET_BYTES, count, width);
}

FlatVector flat_tables(FlatTable table, int field) {
    return flat_vector(table, field, FLAT_OFFSET_BYTES);
}

/* Past the end of the file for a bad index, so that reading there marks the damage. */
static size_t item_position(FlatVector vector, size_t index) {
    return index < vector.count ? vector.position + index * vector.width : vector.file->size;
}

int64_t flat_integer_item(FlatVector vector, size_t index) {
    return flat_signed_at(vector.file, item_position(vector, index), vector.width);
}

double flat_real_item(FlatVector vector, size_t index) {
    return flat_real_at(vector.file, item_position(vector, index), vector.width);
}

FlatTable flat_table_item(FlatVector vector, size_t index) {
    return (FlatTable){vector.file, follow(vector.file, item_position(vector, index))};
}

FlatVector flat_part(FlatVector vector, size_t first, size_t count) {
    if (first <= vector.count && count <= vector.count - first)
        return (FlatVector){vector.file, vector.position + first * vector.width, count,
                            vector.width};
    vector.file->damaged = true;
    return (FlatVector){vector.file, 0, 0, vector.width};
}

const uint8_t *flat_bytes(FlatVector vector) {
    return vector.file->bytes + vector.position;
}
