/* Decodes the attributes of ONNX nodes, but for graphs. */
#include <math.h>
#include <stdlib.h>

#include "formats/onnx/onnx.h"
#include "ir/text.h"

enum {
    KIND_REAL = 1,
    KIND_INTEGER = 2,
    KIND_TEXT = 3,
    KIND_TENSOR = 4,
    KIND_REALS = 6,
    KIND_INTEGERS = 7,
    KIND_TEXTS = 8,
    KIND_SPARSE = 11,
    KIND_TYPE = 13,
};

/* The earliest files leave the kind out. */
static int32_t kind_of(const Wire__Attribute *message) {
    const bool is_present[] = {
        [KIND_REAL] = message->has_real,     [KIND_INTEGER] = message->has_integer,
        [KIND_TEXT] = message->has_text,     [KIND_TENSOR] = message->tensor != NULL,
        [KIND_REALS] = message->n_reals > 0, [KIND_INTEGERS] = message->n_integers > 0,
        [KIND_TEXTS] = message->n_texts > 0};
    for (int32_t kind = 0; !message->kind && kind < (int32_t)COUNT_OF(is_present); kind++)
        if (is_present[kind])
            return kind;
    return message->kind;
}

/* 0.1f becomes 0.1: what its author wrote, and still the same float32. */
static Attribute reals(Context *context, const float *values, size_t count) {
    double *wide = NEW_ARRAY(context, double, count);
    for (size_t index = 0; index < count; index++) {
        float value = values[index];
        double shortest = isfinite(value) ? strtod(number_text(value, true).text, NULL) : value;
        wide[index] = (float)shortest == value ? shortest : value;
    }
    return (Attribute){.kind = ATTRIBUTE_REAL, .count = count, .reals = wide};
}

static Attribute strings(Context *context, const ProtobufCBinaryData *values, size_t count) {
    const char **copies = NEW_ARRAY(context, const char *, count);
    for (size_t index = 0; index < count; index++)
        copies[index] =
            values[index].len
                ? copy_substring(context, (const char *)values[index].data, values[index].len)
                : "";
    return (Attribute){.kind = ATTRIBUTE_STRING, .count = count, .strings = copies};
}

static Attribute integers(const int64_t *values, size_t count) {
    return (Attribute){.kind = ATTRIBUTE_INTEGER, .count = count, .integers = values};
}

/* A type stands as the name of its elements' type. */
static Attribute type_as_string(Context *context, const Wire__Type *type) {
    while (type && (type->sequence || type->optional))
        type = (type->sequence ? type->sequence : type->optional)->content;
    const char *name = type_name(type_from_onnx(type && type->tensor ? type->tensor->element : 0));
    return (Attribute){
        .kind = ATTRIBUTE_STRING, .count = 1, .strings = copy_bytes(context, &name, sizeof name)};
}

static bool read_tensor(OnnxSource *source, const Wire__Attribute *message, Node *node,
                        Attribute *attribute) {
    if (!message->tensor && !message->sparse)
        return report_node(node, "onnx-attribute", "attribute \"%s\" lacks its tensor",
                           message->name);
    if (message->tensor && type_from_onnx(message->tensor->element) == TYPE_UNKNOWN)
        return report_node(node, "unsupported-type",
                           "attribute \"%s\" is a %s tensor, which is not supported", message->name,
                           onnx_foreign_type_name(message->tensor->element));
    Tensor value = {.name = node_display_name(node)};
    if (!(message->tensor ? onnx_read_tensor(source, message->tensor, &value)
                          : onnx_read_sparse(source, message->sparse, &value)))
        return false;
    Tensor *tensor = constant_create(node->graph, value.type, &value.shape, value.data);
    *attribute = (Attribute){.kind = ATTRIBUTE_TENSOR, .count = 1, .tensor = tensor};
    return true;
}

bool onnx_read_attribute(OnnxSource *source, const Wire__Attribute *message, Node *node,
                         Attribute *attribute) {
    Context *context = source->context;
    int32_t kind = kind_of(message);
    switch (kind) {
    case KIND_REAL:
        *attribute = reals(context, &message->real, 1);
        break;
    case KIND_REALS:
        *attribute = reals(context, message->reals, message->n_reals);
        break;
    case KIND_INTEGER:
        *attribute = integers(&message->integer, 1);
        break;
    case KIND_INTEGERS:
        *attribute = integers(message->n_integers ? message->integers : &message->integer,
                              message->n_integers);
        break;
    case KIND_TEXT:
        *attribute = strings(context, &message->text, 1);
        break;
    case KIND_TEXTS:
        *attribute = strings(context, message->texts, message->n_texts);
        break;
    case KIND_TYPE:
        *attribute = type_as_string(context, message->type);
        break;
    case KIND_TENSOR:
    case KIND_SPARSE:
        return read_tensor(source, message, node, attribute);
    default:
        return report_node(node, "onnx-attribute",
                           "attribute \"%s\" is empty or of a kind that is not supported (%d)",
                           message->name, (int)kind);
    }
    attribute->is_list = kind == KIND_REALS || kind == KIND_INTEGERS || kind == KIND_TEXTS;
    return true;
}
