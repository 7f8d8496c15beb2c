/* safetensors: the length of a JSON header, the header, and then every tensor's bytes, with no gaps
 * or overlaps. We write the widest types first, so that readers can use the bytes in place. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "formats/records/recorder.h"
#include "formats/tensors/elements.h"
#include "ir/limits.h"

enum { LENGTH_BYTES = 8, MOST_HEADER_BYTES = 100000000 };

static const char *const type_codes[TYPE_COUNT] = {
    [TYPE_BOOL] = "BOOL",          [TYPE_INT8] = "I8",
    [TYPE_UINT8] = "U8",           [TYPE_INT16] = "I16",
    [TYPE_UINT16] = "U16",         [TYPE_INT32] = "I32",
    [TYPE_UINT32] = "U32",         [TYPE_INT64] = "I64",
    [TYPE_UINT64] = "U64",         [TYPE_FLOAT16] = "F16",
    [TYPE_BFLOAT16] = "BF16",      [TYPE_FLOAT32] = "F32",
    [TYPE_FLOAT64] = "F64",        [TYPE_FLOAT8E4M3FN] = "F8_E4M3",
    [TYPE_FLOAT8E5M2] = "F8_E5M2",
};

typedef struct {
    uint64_t begin, end;
} Extent;

static void release_json(void *value) {
    json_decref(value);
}

/* These give what is wrong, or NULL. */
static const char *decode_shape(const json_t *list, RecordEntry *entry) {
    int64_t dims[LIMIT_RANK + 1];
    size_t rank = 0;
    if (!json_is_array(list))
        return "has no shape";
    for (; rank < json_array_size(list) && rank < COUNT_OF(dims); rank++) {
        if (!json_is_integer(json_array_get(list, rank)))
            return "has a dimension that is not a whole number";
        dims[rank] = json_integer_value(json_array_get(list, rank));
    }
    return shape_from_file(dims, rank, entry->type ? entry->type : TYPE_UINT8, &entry->shape);
}

static const char *decode_entry(const json_t *description, size_t data_size, RecordEntry *entry,
                                Extent *extent) {
    const char *code = json_string_value(json_object_get(description, "dtype"));
    const json_t *offsets = json_object_get(description, "data_offsets");
    if (!code || json_array_size(offsets) != 2 || !json_is_integer(json_array_get(offsets, 0)) ||
        !json_is_integer(json_array_get(offsets, 1)))
        return "lacks its dtype or its two data_offsets";
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (type_codes[type] && strcmp(code, type_codes[type]) == 0)
            entry->type = type;
    const char *fault = decode_shape(json_object_get(description, "shape"), entry);
    if (fault)
        return fault;
    *extent = (Extent){(uint64_t)json_integer_value(json_array_get(offsets, 0)),
                       (uint64_t)json_integer_value(json_array_get(offsets, 1))};
    if (extent->begin > extent->end || extent->end > data_size)
        return "lies outside the file, which may be cut short";
    if (entry->type && extent->end - extent->begin !=
                           (uint64_t)shape_count(&entry->shape) * type_bytes(entry->type))
        return "has not as many bytes as its type and shape take";
    return NULL;
}

static int compare_extents(const void *left, const void *right) {
    const Extent *a = left, *b = right;
    if (a->begin != b->begin)
        return a->begin < b->begin ? -1 : 1;
    return (a->end > b->end) - (a->end < b->end);
}

static bool tiles(Context *context, const Extent *extents, size_t count, size_t size) {
    Extent *sorted = copy_bytes(context, extents, (count + 1) * sizeof *extents);
    qsort(sorted, count, sizeof *sorted, compare_extents);
    uint64_t end = 0;
    for (size_t index = 0; index < count; end = sorted[index++].end)
        if (sorted[index].begin != end)
            return false;
    return end == size;
}

static bool decode_entries(Context *context, Location location, json_t *header, Bytes data,
                           Record *record) {
    Extent *extents = NEW_ARRAY(context, Extent, json_object_size(header) + 1);
    for (void *at = json_object_iter(header); at; at = json_object_iter_next(header, at)) {
        RecordEntry entry = {.name = copy_string(context, json_object_iter_key(at))};
        if (strcmp(entry.name, "__metadata__") == 0)
            continue;
        const char *fault =
            decode_entry(json_object_iter_value(at), data.size, &entry, &extents[record->count]);
        if (fault)
            return report_error(context, location, "safetensors", "\"%s\" %s", entry.name, fault);
        LIST_PUSH(context, *record, entry);
    }
    if (!tiles(context, extents, record->count, data.size))
        return report_error(context, location, "safetensors",
                            "its tensors overlap, or leave bytes between or after them");
    FOR_EACH (index, *record) {
        RecordEntry *entry = &record->items[index];
        if (entry->type)
            entry->data =
                elements_from_file(context, entry->type, data.bytes + extents[index].begin,
                                   (size_t)shape_count(&entry->shape));
    }
    return true;
}

static bool decode(Context *context, const char *path, Bytes contents, Record *record) {
    Location location = {path, 0};
    if (contents.size <= LENGTH_BYTES || contents.bytes[LENGTH_BYTES] != '{')
        return report_error(context, location, "record", "this is neither safetensors nor .npz");
    uint64_t length = little_endian(contents.bytes, LENGTH_BYTES);
    if (length > contents.size - LENGTH_BYTES || length > MOST_HEADER_BYTES)
        return report_error(context, location, "safetensors",
                            "its header is cut short, or longer than the limit of 100 MB");
    json_error_t error = {0};
    void **owner = context_defer(context, release_json);
    json_t *header = *owner = json_loadb((const char *)contents.bytes + LENGTH_BYTES, length,
                                         JSON_REJECT_DUPLICATES, &error);
    /* jansson does not describe every failure to allocate. */
    if (!header && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory))
        context_out_of_memory(context);
    if (!header)
        return report_error(context, location, "safetensors", "its header is not valid: %s",
                            error.text);
    size_t start = LENGTH_BYTES + length;
    *record = (Record){0};
    return decode_entries(context, location, header,
                          (Bytes){contents.bytes + start, contents.size - start}, record);
}

static void describe(Context *context, json_t *header, const RecordEntry *entry, Extent extent) {
    json_t *shape = json_array();
    int failed = 0;
    for (int axis = 0; axis < entry->shape.rank; axis++)
        failed |= json_array_append_new(shape, json_integer(entry->shape.dims[axis]));
    json_t *description =
        json_pack("{s:s, s:o, s:[I, I]}", "dtype", type_codes[entry->type], "shape", shape,
                  "data_offsets", (json_int_t)extent.begin, (json_int_t)extent.end);
    if (json_object_set_new_nocheck(header, entry->name, description) != 0 || failed)
        context_out_of_memory(context);
}

static Bytes header_bytes(Context *context, const json_t *header) {
    size_t used = json_dumpb(header, NULL, 0, JSON_COMPACT);
    uint64_t length = (used + 7) / 8 * 8;
    uint8_t *bytes = allocate(context, LENGTH_BYTES + length, 1);
    memcpy(bytes, &length, LENGTH_BYTES);
    memset(bytes + LENGTH_BYTES, ' ', length);
    if (used == 0 || json_dumpb(header, (char *)bytes + LENGTH_BYTES, used, JSON_COMPACT) != used)
        context_out_of_memory(context);
    return (Bytes){bytes, LENGTH_BYTES + length};
}

static bool encode(Context *context, const Record *record, BytesList *pieces) {
    void **owner = context_defer(context, release_json);
    json_t *header = *owner = json_object();
    size_t first = pieces->count, offset = 0, failed;
    LIST_PUSH(context, *pieces, (Bytes){0});
    for (size_t width = sizeof(double); width > 0; width /= 2)
        FOR_EACH (index, *record) {
            RecordEntry entry = record->items[index];
            Type stored = type_codes[entry.type] ? entry.type : widened_type(entry.type);
            if (type_bytes(stored) != width)
                continue;
            size_t count = (size_t)shape_count(&entry.shape);
            entry.data = convert_elements(context, entry.type, entry.data, count, stored, &failed);
            entry.type = stored;
            describe(context, header, &entry, (Extent){offset, offset + count * width});
            LIST_PUSH(context, *pieces, (Bytes){entry.data, count * width});
            offset += count * width;
        }
    pieces->items[first] = header_bytes(context, header);
    return true;
}

const Recorder safetensors_recorder = {".safetensors", decode, encode};
