/* Types and shapes as the IR spells them, and constants' data from the .bin file. */
#include <string.h>
#include <strings.h>

#include "formats/openvino/importer.h"
#include "formats/tensors/elements.h"
#include "formats/xml/words.h"
#include "ir/element.h"
#include "ir/limits.h"

/* Unpacking bits or nf4 takes eight times their room. Only constants that overlap take more. */
enum { MOST_COPIES = 8 };

/* Each type as an element_type and as a port's precision. */
static const struct {
    const char *name, *precision;
    Type type;
} types[] = {
    {"f32", "FP32", TYPE_FLOAT32},   {"f16", "FP16", TYPE_FLOAT16},
    {"bf16", "", TYPE_BFLOAT16},     {"f64", "FP64", TYPE_FLOAT64},
    {"boolean", "BOOL", TYPE_BOOL},  {"i4", "", TYPE_INT4},
    {"u4", "", TYPE_UINT4},          {"i8", "", TYPE_INT8},
    {"u8", "", TYPE_UINT8},          {"i16", "", TYPE_INT16},
    {"u16", "", TYPE_UINT16},        {"i32", "", TYPE_INT32},
    {"u32", "", TYPE_UINT32},        {"i64", "", TYPE_INT64},
    {"u64", "", TYPE_UINT64},        {"f8e4m3", "", TYPE_FLOAT8E4M3FN},
    {"f8e5m2", "", TYPE_FLOAT8E5M2}, {"f8e8m0", "", TYPE_FLOAT8E8M0},
    {"f4e2m1", "", TYPE_FLOAT4E2M1}, {"u2", "", TYPE_UINT2},
};

Type openvino_type(const char *name) {
    for (size_t i = 0; name && *name && i < COUNT_OF(types); i++)
        if (strcasecmp(name, types[i].name) == 0 || strcasecmp(name, types[i].precision) == 0)
            return types[i].type;
    return TYPE_UNKNOWN;
}

Tensor *openvino_tensor(Network *network, const char *name, Location location) {
    return claim_tensor(&network->importer->names, network->graph, name, location);
}

static const char *dimensions_text(Context *context, const XmlElement *port) {
    Text text = {.context = context};
    FOR_EACH_CHILD (child, port)
        if (strcmp(child->name, "dim") == 0)
            text_print(&text, "%s ", child->text);
    return text_string(&text);
}

/* "?", "-1" and a range such as "1..8" leave a dimension open, and "..." the rank. */
static bool read_shape(Network *network, const Layer *layer, const char *text, Tensor *tensor) {
    Shape *shape = &tensor->shape;
    if (strcmp(text, "...") == 0)
        return true;
    if (count_words(text) > LIMIT_RANK)
        return openvino_refuse(network, layer, "it has more than the limit of %d axes", LIMIT_RANK);
    shape->rank = 0;
    const char *cursor = text;
    for (Word word; next_word(&cursor, &word); shape->rank++) {
        const char *item = copy_substring(network->graph->context, word.start, word.length);
        int64_t *size = &shape->dims[shape->rank];
        if (word_is(word, "?") || word_is(word, "-1") || strstr(item, ".."))
            *size = UNKNOWN;
        else if (!parse_element(word, TYPE_INT64, size, 0) || *size < 0)
            return openvino_refuse(network, layer, "\"%.40s\" is not a dimension", item);
    }
    return !shape_is_known(shape) || shape_fits(shape, tensor->type) ||
           openvino_refuse(network, layer, "%s is larger than the limit of 2 GiB",
                           shape_text(network->graph->context, shape));
}

static const char *stated_type(const Layer *layer) {
    const char *type = xml_attribute(layer->data, "element_type");
    return type ? type : xml_attribute(layer->outputs.items[0]->element, "precision");
}

static bool holds(const Layer *layer, const char *wanted) {
    const char *type = strcmp(layer->type, "Const") == 0 ? stated_type(layer) : NULL;
    return type && strcasecmp(type, wanted) == 0;
}

bool openvino_holds_bits(const Layer *layer) {
    return holds(layer, "u1") || holds(layer, "BIN");
}

bool openvino_holds_nf4(const Layer *layer) {
    return holds(layer, "nf4");
}

/* BinaryConvolution starts from a byte's lowest bit, though OpenVINO's other layers do not. */
static const void *unpack_bits(Context *context, const uint8_t *bytes, size_t count) {
    uint8_t *bits = allocate(context, count + 1, 1);
    for (size_t i = 0; i < count; i++)
        bits[i] = bytes[i / 8] >> i % 8 & 1;
    return bits;
}

/* Each half of a byte, the lower first, picks a quantile of the normal distribution. */
static const void *unpack_nf4(Context *context, const uint8_t *bytes, size_t count) {
    static const float quantiles[] = {-1.0f,        -0.6961928f,  -0.52507305f,  -0.3949175f,
                                      -0.28444138f, -0.18477343f, -0.091050036f, 0.0f,
                                      0.0795803f,   0.1609302f,   0.2461123f,    0.33791524f,
                                      0.44070983f,  0.562617f,    0.72295684f,   1.0f};
    float *values = NEW_ARRAY(context, float, count + 1);
    for (size_t i = 0; i < count; i++)
        values[i] = quantiles[bytes[i / 2] >> i % 2 * 4 & 15];
    return values;
}

/* A way to store a constant that is no type of ingot's. */
typedef struct {
    Type type;
    size_t bits;
    const void *(*unpack)(Context *context, const uint8_t *bytes, size_t count);
} Coding;

static const Coding *coding_of(const Layer *layer) {
    static const Coding bits = {TYPE_BOOL, 1, unpack_bits}, nf4 = {TYPE_FLOAT32, 4, unpack_nf4};
    return openvino_holds_bits(layer) ? &bits : openvino_holds_nf4(layer) ? &nf4 : NULL;
}

bool openvino_declare(Network *network, const Layer *layer, Tensor *tensor) {
    const XmlElement *port = layer->outputs.items[0]->element;
    const char *type = stated_type(layer), *shape = xml_attribute(layer->data, "shape");
    tensor->type = coding_of(layer) ? coding_of(layer)->type : openvino_type(type);
    if (tensor->type == TYPE_UNKNOWN)
        return openvino_refuse(network, layer, "the element type \"%.40s\" is not supported",
                               type ? type : "");
    return read_shape(network, layer,
                      shape ? shape : dimensions_text(network->graph->context, port), tensor);
}

static bool read_weights(Importer *importer, Location blame) {
    const ModelFile *file = importer->file;
    if (importer->weights.bytes)
        return true;
    if (record_is_bare(file))
        return read_named_record(importer->context, file, &importer->weights);
    const char *name = path_base(path_with_extension(importer->context, file->path, ".bin"));
    return read_beside(importer->context, file, name, blame, &importer->weights);
}

static const void *read_elements(Network *network, const Layer *layer, const Tensor *tensor,
                                 uint64_t offset) {
    Importer *importer = network->importer;
    const Coding *coding = coding_of(layer);
    uint64_t key[] = {offset, tensor_count(tensor), tensor->type, coding != NULL};
    void **slot = table_slot(importer->context, &importer->constant_data, key, sizeof key);
    if (*slot)
        return *slot;
    const uint8_t *bytes = importer->weights.bytes + offset;
    const void *data = coding ? coding->unpack(importer->context, bytes, key[1])
                              : elements_from_file(importer->context, tensor->type, bytes, key[1]);
    importer->copied_bytes += data == bytes ? 0 : tensor_bytes(tensor);
    if (importer->copied_bytes / MOST_COPIES > importer->weights.size) {
        openvino_refuse(network, layer, "the constants overlap, and fill over %d times the file",
                        MOST_COPIES);
        return NULL;
    }
    return *slot = (void *)data;
}

bool openvino_read_constant(Network *network, const Layer *layer, Tensor *tensor) {
    Importer *importer = network->importer;
    if (!openvino_declare(network, layer, tensor))
        return false;
    int64_t offset, size;
    if (!shape_is_known(&tensor->shape) || !openvino_integer(layer->data, "offset", -1, &offset) ||
        !openvino_integer(layer->data, "size", -1, &size) || offset < 0 || size < 0)
        return openvino_refuse(network, layer, "it needs a fixed shape, an offset and a size");
    size_t count = tensor_count(tensor);
    size_t needed = coding_of(layer) ? (count * coding_of(layer)->bits + 7) / 8
                                     : packed_bytes(tensor->type, count);
    if ((uint64_t)size < needed)
        return openvino_refuse(
            network, layer, "%s %s takes %zu bytes, but its size is %lld", type_name(tensor->type),
            shape_text(importer->context, &tensor->shape), needed, (long long)size);
    if (!read_weights(importer, layer->element->location))
        return false;
    if ((uint64_t)offset + (uint64_t)size > importer->weights.size)
        return openvino_refuse(network, layer,
                               "its %lld bytes at offset %lld end past the %zu of the .bin file, "
                               "which is cut short or belongs to another model",
                               (long long)size, (long long)offset, importer->weights.size);
    tensor->data = read_elements(network, layer, tensor, (uint64_t)offset);
    if (!tensor->data)
        return false;
    add_stored_tensor(network->graph, tensor);
    return true;
}

Tensor *openvino_cast(Network *network, Tensor *tensor, Type type) {
    Context *context = network->graph->context;
    const char *name = format_string(context, "%.4000s/%s", tensor->name, type_name(type));
    Tensor *result = openvino_tensor(network, name, tensor->location);
    Node *node = node_create(network->graph, "openvino", "Cast");
    node->opset = 1;
    node->location = tensor->location;
    node_set_text(node, "destination_type", type_name(type));
    node_add_input(node, tensor);
    node_add_output(node, result);
    graph_insert(network->graph, node, NULL);
    return result;
}

Tensor *openvino_operand(Network *network, LayerPort *port) {
    if (port->narrow && !port->widened)
        port->widened = openvino_cast(network, port->tensor, TYPE_FLOAT32);
    return port->narrow ? port->widened : port->tensor;
}
