/* A subgraph's tensors: their types, shapes, quantisation and data. Each becomes a Tensor when it
 * is first used. Results declare no shape, so that an input's shape can be changed. */
#include <math.h>

#include "formats/tensors/elements.h"
#include "formats/tflite/importer.h"
#include "ir/element.h"
#include "ir/limits.h"

enum { BUFFER_DATA, BUFFER_OFFSET, BUFFER_SIZE };
enum { CODE_COMPLEX64 = 8, CODE_RESOURCE = 13 };

/* In the order of the schema's TensorType. */
static const char *const type_names[] = {
    "float32",  "float16",  "int32",     "uint8",        "int64",      "string",
    "bool",     "int16",    "complex64", "int8",         "float64",    "complex128",
    "uint64",   "resource", "variant",   "uint32",       "uint16",     "int4",
    "bfloat16", "int2",     "uint4",     "float8e4m3fn", "float8e5m2",
};

FlatTable tflite_entry(const Scope *scope, int64_t index) {
    return flat_table_item(scope->tensors, (size_t)index);
}

static const char *declared_type_name(FlatTable entry) {
    size_t code = (size_t)flat_integer(entry, FIELD_TYPE, 1, 0);
    return code < COUNT_OF(type_names) ? type_names[code] : "unknown";
}

Binding *tflite_binding(Scope *scope, int64_t index) {
    if (index >= 0 && (size_t)index < scope->tensors.count)
        return &scope->bindings[index];
    tflite_refuse(scope->importer, "this TFLite file is damaged: it uses tensor %lld of %zu",
                  (long long)index, scope->tensors.count);
    return NULL;
}

bool tflite_is_resource(const Scope *scope, int64_t index) {
    return flat_integer(tflite_entry(scope, index), FIELD_TYPE, 1, 0) == CODE_RESOURCE;
}

bool tflite_is_complex(const Scope *scope, int64_t index) {
    return flat_integer(tflite_entry(scope, index), FIELD_TYPE, 1, 0) == CODE_COMPLEX64;
}

int64_t tflite_dimension(const Scope *scope, int64_t index, int axis) {
    FlatTable entry = tflite_entry(scope, index);
    FlatVector dims = flat_vector(entry, FIELD_SIGNATURE, 4);
    if (dims.count == 0)
        dims = flat_vector(entry, FIELD_SHAPE, 4);
    int64_t size = (size_t)axis < dims.count ? flat_integer_item(dims, (size_t)axis) : UNKNOWN;
    return size < 0 ? UNKNOWN : size;
}

static bool read_shape(Importer *importer, FlatTable entry, Tensor *tensor) {
    if (tensor->type == TYPE_UNKNOWN)
        return tflite_refuse(importer, "tensor \"%s\" has the type %s, which is not supported",
                             tensor->name, declared_type_name(entry));
    FlatVector stored = flat_vector(entry, FIELD_SHAPE, 4);
    int64_t dims[MAX_RANK];
    size_t rank = stored.count < MAX_RANK ? stored.count : MAX_RANK;
    for (size_t axis = 0; axis < rank; axis++)
        dims[axis] = flat_integer_item(stored, axis);
    const char *fault = shape_from_file(dims, rank, tensor->type, &tensor->shape);
    return !fault || tflite_refuse(importer, "tensor \"%s\" %s", tensor->name, fault);
}

/* Early converters gave a depthwise bias the axis of its weights. */
static bool read_quantized_axis(Importer *importer, FlatTable entry, const Tensor *tensor,
                                Quantization *quantization) {
    FlatVector dims = flat_vector(entry, FIELD_SHAPE, 4);
    FlatTable table = flat_table(entry, FIELD_QUANTIZATION);
    int64_t axis = dims.count == 1 ? 0 : flat_integer(table, QUANTIZED_AXIS, 4, 0);
    if ((size_t)axis >= dims.count || axis >= LIMIT_RANK ||
        flat_integer_item(dims, (size_t)axis) != (int64_t)quantization->count)
        return tflite_refuse(importer, "tensor \"%s\" has %zu scales, unlike its axis %lld",
                             tensor->name, quantization->count, (long long)axis);
    quantization->axis = (int)axis;
    return true;
}

/* Files over 2 GB keep their buffers after the FlatBuffer. */
static FlatVector stored_bytes(Importer *importer, FlatTable entry) {
    size_t index = (size_t)flat_integer(entry, FIELD_BUFFER, 4, 0);
    if (index == 0)
        return flat_vector_at(&importer->file, 0, 0, 1);
    FlatTable buffer = flat_table_item(importer->buffers, index);
    uint64_t offset = (uint64_t)flat_integer(buffer, BUFFER_OFFSET, 8, 0);
    if (offset <= 1)
        return flat_vector(buffer, BUFFER_DATA, 1);
    uint64_t size = (uint64_t)flat_integer(buffer, BUFFER_SIZE, 8, 0);
    return flat_vector_at(&importer->file, offset, size, 1);
}

static bool read_quantization(Importer *importer, FlatTable entry, Tensor *tensor) {
    FlatTable table = flat_table(entry, FIELD_QUANTIZATION);
    FlatVector scales = flat_vector(table, QUANTIZED_SCALES, 4);
    FlatVector zeros = flat_vector(table, QUANTIZED_ZEROS, 8);
    const int64_t details = flat_integer(table, QUANTIZED_DETAILS, 1, 0);
    if (details == DETAILS_BLOCKWISE && flat_table(table, QUANTIZED_DETAILS_TABLE).position &&
        stored_bytes(importer, entry).count)
        return true;
    if (details != 0)
        return tflite_refuse(importer,
                             "tensor \"%s\" has a kind of quantisation that is not supported",
                             tensor->name);
    if (!type_is(tensor->type, CLASS_INTEGER) || scales.count == 0 ||
        (scales.count == 1 && flat_real_item(scales, 0) == 0))
        return true;
    if (zeros.count > 1 && zeros.count != scales.count)
        return tflite_refuse(importer, "tensor \"%s\" has %zu scales but %zu zero points",
                             tensor->name, scales.count, zeros.count);
    if (!tflite_spend(importer, scales.count * (sizeof(float) + sizeof(int64_t))))
        return false;

    float *scale = NEW_ARRAY(importer->context, float, scales.count);
    int64_t *zero = NEW_ARRAY(importer->context, int64_t, scales.count);
    for (size_t i = 0; i < scales.count; i++) {
        scale[i] = (float)flat_real_item(scales, i);
        zero[i] = zeros.count ? flat_integer_item(zeros, i % zeros.count) : 0;
        int64_t stored;
        element_set_integer(tensor->type, &stored, 0, zero[i]);
        if (!isfinite(scale[i]) || scale[i] < 0 ||
            element_integer(tensor->type, &stored, 0) != zero[i])
            return tflite_refuse(importer, "%s tensor \"%s\" has scale %g and zero point %lld",
                                 type_name(tensor->type), tensor->name, scale[i],
                                 (long long)zero[i]);
    }
    Quantization *quantization = NEW(importer->context, Quantization);
    *quantization = (Quantization){scales.count, scale, zero, 0};
    tensor->quantization = quantization;
    return scales.count == 1 || read_quantized_axis(importer, entry, tensor, quantization);
}

static const char *new_name(Scope *scope, int64_t index) {
    Importer *importer = scope->importer;
    const char *name =
        tflite_text(importer, flat_vector(tflite_entry(scope, index), FIELD_NAME, 1));
    if (name && !*name)
        name = format_string(importer->context, "tensor_%lld", (long long)index);
    return name ? claim_name(&importer->names, name) : NULL;
}

bool tflite_reserve_name(Scope *scope, int64_t index) {
    Binding *binding = tflite_binding(scope, index);
    if (!binding || binding->tensor || binding->reserved)
        return binding;
    binding->reserved = new_name(scope, index);
    return binding->reserved;
}

Tensor *tflite_declare(Scope *scope, int64_t index, bool shaped) {
    Importer *importer = scope->importer;
    if (!tflite_binding(scope, index) || !tflite_spend(importer, sizeof(Tensor)))
        return NULL;
    FlatTable entry = tflite_entry(scope, index);
    const char *name = new_name(scope, index);
    if (!name || !tflite_check_tensor_fields(importer, entry, name))
        return NULL;
    Tensor *tensor = tensor_create(scope->graph, name);
    tensor->location = importer->location;
    /* The same bytes, for the operators that only move them. */
    tensor->type =
        tflite_is_complex(scope, index) ? TYPE_UINT64 : type_named(declared_type_name(entry));
    if (shaped && tensor->type == TYPE_UNKNOWN) {
        const char *what =
            format_string(importer->context, "a %s tensor", declared_type_name(entry));
        LIST_PUSH(importer->context, *importer->foreign, (Foreign){tensor, what});
        return tensor;
    }
    if (shaped && !read_shape(importer, entry, tensor))
        return NULL;
    return read_quantization(importer, entry, tensor) ? tensor : NULL;
}

bool tflite_shape(Scope *scope, int64_t index, Shape *shape) {
    FlatTable entry = tflite_entry(scope, index);
    Tensor tensor = {.name = tflite_text(scope->importer, flat_vector(entry, FIELD_NAME, 1)),
                     .type = type_named(declared_type_name(entry))};
    bool read = tensor.name && read_shape(scope->importer, entry, &tensor);
    *shape = tensor.shape;
    return read;
}

static const void *dense_data(Importer *importer, const Tensor *tensor, FlatVector stored) {
    size_t count = tensor_count(tensor), size = packed_bytes(tensor->type, count);
    if (stored.count < size) {
        tflite_refuse(importer, "tensor \"%s\" %s needs %zu bytes of data, but has %zu",
                      tensor->name, shape_text(importer->context, &tensor->shape), size,
                      stored.count);
        return NULL;
    }
    const void *data =
        elements_from_file(importer->context, tensor->type, flat_bytes(stored), count);
    return data == flat_bytes(stored) || tflite_spend(importer, tensor_bytes(tensor)) ? data : NULL;
}

Tensor *tflite_read_constant(Scope *scope, int64_t index) {
    Importer *importer = scope->importer;
    Tensor *tensor = tflite_declare(scope, index, true);
    if (!tensor || tensor->type == TYPE_UNKNOWN)
        return tensor;
    FlatTable entry = tflite_entry(scope, index), sparsity = flat_table(entry, FIELD_SPARSITY);
    FlatVector stored = stored_bytes(importer, entry);
    if (stored.count == 0 && tensor_count(tensor) > 0 && !sparsity.position) {
        bool external = flat_integer(entry, FIELD_EXTERNAL_BUFFER, 4, 0) != 0;
        tflite_refuse(importer, "tensor \"%s\" %s", tensor->name,
                      external ? "is stored in another file, which is not supported"
                               : "has no data, and is read before any operator writes it");
        return NULL;
    }
    tensor->data = sparsity.position ? tflite_densify(importer, tensor, sparsity, stored)
                                     : dense_data(importer, tensor, stored);
    if (!tensor->data)
        return NULL;
    add_stored_tensor(scope->graph, tensor);
    return tensor;
}
