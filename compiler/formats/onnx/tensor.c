/* Decodes ONNX tensors: raw, typed, external and sparse. Raw bytes are used where they lie. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/onnx/onnx.h"
#include "formats/tensors/elements.h"
#include "ir/element.h"
#include "ir/limits.h"

typedef struct {
    Bytes contents;
    size_t copied_bytes;
} ExternalFile;

#define REFUSE(source, tensor, format, ...)                                                        \
    report_error((source)->context, (source)->location, "onnx-tensor", "tensor \"%s\" " format,    \
                 (tensor)->name ? (tensor)->name : "", __VA_ARGS__)

const char *onnx_foreign_type_name(int32_t element) {
    static const char *const names[] = {
        [0] = "undefined", [8] = "string", [14] = "complex64", [15] = "complex128"};
    return (size_t)element < COUNT_OF(names) && names[element] ? names[element] : "unknown";
}

static bool read_shape(OnnxSource *source, const int64_t *dims, size_t rank, Tensor *tensor) {
    const char *fault = shape_from_file(dims, rank, tensor->type, &tensor->shape);
    return !fault || REFUSE(source, tensor, "%s", fault);
}

static const char *setting(const Wire__Tensor *message, const char *key) {
    for (size_t index = 0; index < message->n_external; index++)
        if (strcmp(message->external[index]->key, key) == 0)
            return message->external[index]->value;
    return NULL;
}

/* Leaves `*value` alone if the key is absent. */
static bool read_size(const Wire__Tensor *message, const char *key, uint64_t *value) {
    const char *text = setting(message, key);
    if (!text)
        return true;
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end && !errno;
}

/* NULL after reporting, which happens once for each name. */
static ExternalFile *open_external(OnnxSource *source, const char *name) {
    Context *context = source->context;
    ExternalFile *file = table_find_name(&source->external_files, name);
    if (!file) {
        file = *table_name_slot(context, &source->external_files, name) =
            NEW(context, ExternalFile);
        const char *path = source->file->in_memory
                               ? name
                               : path_beside(context, source->file->path, name, source->location);
        if (!path)
            return NULL;
        ExternalFile *same = table_find_name(&source->external_files, path);
        if (same && same != file)
            file = *table_name_slot(context, &source->external_files, name) = same;
        else if (read_beside(context, source->file, name, source->location, &file->contents))
            *table_name_slot(context, &source->external_files, path) = file;
        else
            file->contents.bytes = NULL;
    }
    return file->contents.bytes ? file : NULL;
}

static bool read_external(OnnxSource *source, const Wire__Tensor *message, Tensor *tensor) {
    size_t count = tensor_count(tensor), needed = packed_bytes(tensor->type, count);
    uint64_t offset = 0, length = needed;
    const char *name = setting(message, "location");
    if (!name || !read_size(message, "offset", &offset) || !read_size(message, "length", &length))
        return REFUSE(source, tensor, "%s", "has no valid location, offset or length");
    ExternalFile *file = open_external(source, name);
    if (!file)
        return false;
    if (length != needed && length != 0)
        return REFUSE(source, tensor, "needs %zu bytes, but its length is %" PRIu64, needed,
                      length);
    if (offset > file->contents.size || needed > file->contents.size - offset)
        return REFUSE(source, tensor,
                      "needs %zu bytes at offset %" PRIu64 ", but \"%s\" has only %zu", needed,
                      offset, name, file->contents.size);
    const uint8_t *bytes = file->contents.bytes + offset;
    tensor->data = elements_from_file(source->context, tensor->type, bytes, count);
    file->copied_bytes += tensor->data == bytes ? 0 : needed;
    if (file->copied_bytes <= 4 * file->contents.size + (1 << 20))
        return true;
    file->contents.bytes = NULL;
    return REFUSE(source, tensor, "is one of too many that overlap in \"%s\"", name);
}

/* The typed field that holds this type. Narrow values take a whole integer each. */
static const void *typed_field(const Wire__Tensor *message, Type type, size_t *count,
                               size_t *width) {
    *width = type == TYPE_FLOAT32 ? 4 : 8;
    switch (type) {
    case TYPE_FLOAT32:
        *count = message->n_floats;
        return message->floats;
    case TYPE_FLOAT64:
        *count = message->n_doubles;
        return message->doubles;
    case TYPE_INT64:
        *count = message->n_int64s;
        return message->int64s;
    case TYPE_UINT32:
    case TYPE_UINT64:
        *count = message->n_uint64s;
        return message->uint64s;
    default:
        *width = 4;
        *count = message->n_int32s;
        return message->int32s;
    }
}

/* The bytes that the tensor would have had as raw data. */
static Bytes typed_bytes(Context *context, const Wire__Tensor *message, Type type) {
    size_t count, width, bytes = type_bytes(type);
    const uint8_t *field = typed_field(message, type, &count, &width);
    if (width == bytes)
        return (Bytes){field, count * bytes};
    uint8_t *narrowed = allocate(context, count, bytes);
    for (size_t index = 0; index < count; index++)
        memcpy(narrowed + index * bytes, field + index * width, bytes);
    return (Bytes){narrowed, count * bytes};
}

bool onnx_read_tensor(OnnxSource *source, const Wire__Tensor *message, Tensor *tensor) {
    tensor->type = type_from_onnx(message->element);
    if (tensor->type == TYPE_UNKNOWN)
        return REFUSE(source, tensor, "has %s elements, which are not supported",
                      onnx_foreign_type_name(message->element));
    if (!read_shape(source, message->dims, message->n_dims, tensor))
        return false;
    if (message->is_external == 1)
        return read_external(source, message, tensor);
    Bytes stored = message->raw.len ? (Bytes){message->raw.data, message->raw.len}
                                    : typed_bytes(source->context, message, tensor->type);
    size_t count = tensor_count(tensor), needed = packed_bytes(tensor->type, count);
    if (stored.size != needed)
        return REFUSE(source, tensor, "is %s %s, which takes %zu bytes, but has %zu",
                      type_name(tensor->type), shape_text(source->context, &tensor->shape), needed,
                      stored.size);
    tensor->data = elements_from_file(source->context, tensor->type, stored.bytes, count);
    return true;
}

/* Indices are flat positions, or a row of coordinates for each value. -1 if out of range. */
static int64_t sparse_position(const Tensor *indices, size_t index, const Shape *shape) {
    Shape flat = {1, {shape_count(shape)}};
    if (indices->shape.rank == 1)
        shape = &flat;
    int64_t position = 0;
    for (int axis = 0; axis < shape->rank; axis++) {
        int64_t at = element_integer(indices->type, indices->data,
                                     index * (size_t)shape->rank + (size_t)axis);
        if (at < 0 || at >= shape->dims[axis])
            return -1;
        position = position * shape->dims[axis] + at;
    }
    return position;
}

bool onnx_read_sparse(OnnxSource *source, const Wire__SparseTensor *message, Tensor *tensor) {
    Tensor values = {.name = tensor->name}, indices = values;
    if (!message->values || !message->indices)
        return REFUSE(source, tensor, "%s", "is sparse, but lacks values or indices");
    if (!onnx_read_tensor(source, message->values, &values) ||
        !onnx_read_tensor(source, message->indices, &indices))
        return false;
    tensor->type = values.type;
    if (!read_shape(source, message->dims, message->n_dims, tensor))
        return false;
    int64_t count = (int64_t)tensor_count(&values);
    if (!shape_equal(&indices.shape, &(Shape){1, {count}}) &&
        !shape_equal(&indices.shape, &(Shape){2, {count, tensor->shape.rank}}))
        return REFUSE(source, tensor, "%s", "has sparse indices that do not match its values");
    source->sparse_bytes += tensor_bytes(tensor);
    if (source->sparse_bytes > LIMIT_TENSOR_BYTES)
        return REFUSE(source, tensor, "%s", "takes the sparse tensors past their limit of 2 GiB");
    size_t bytes = type_bytes(tensor->type);
    uint8_t *dense = allocate(source->context, tensor_count(tensor), bytes);
    for (size_t index = 0; index < (size_t)count; index++) {
        int64_t position = sparse_position(&indices, index, &tensor->shape);
        if (position < 0)
            return REFUSE(source, tensor, "has sparse index number %zu out of range", index);
        memcpy(dense + (size_t)position * bytes, (const uint8_t *)values.data + index * bytes,
               bytes);
    }
    tensor->data = dense;
    return true;
}
