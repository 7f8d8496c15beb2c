/* A layer becomes a node of the domain "openvino". Where ONNX has the operator or the attribute, it
 * takes ONNX's name, so that a user's rule sees every format alike. Values stay text, in lower
 * case, until the record in rules/ops/openvino/ gives them a type. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formats/openvino/importer.h"

typedef struct {
    const char *theirs, *ours;
} Renaming;

static const Renaming operators[] = {
    {"AvgPool", "AveragePool"},
    {"BatchNormInference", "BatchNormalization"},
    {"Broadcast", "Expand"},
    {"Ceiling", "Ceil"},
    {"Clamp", "Clip"},
    {"Convert", "Cast"},
    {"ConvertLike", "CastLike"},
    {"Convolution", "Conv"},
    {"ConvolutionBackpropData", "ConvTranspose"},
    {"Divide", "Div"},
    {"GRUSequence", "GRU"},
    {"GreaterEqual", "GreaterOrEqual"},
    {"GroupConvolution", "Conv"},
    {"GroupConvolutionBackpropData", "ConvTranspose"},
    {"HSwish", "HardSwish"},
    {"Interpolate", "Resize"},
    {"LSTMSequence", "LSTM"},
    {"LessEqual", "LessOrEqual"},
    {"LogicalAnd", "And"},
    {"LogicalNot", "Not"},
    {"LogicalOr", "Or"},
    {"LogicalXor", "Xor"},
    {"Maximum", "Max"},
    {"Minimum", "Min"},
    {"Multiply", "Mul"},
    {"Negative", "Neg"},
    {"PReLU", "PRelu"},
    {"Power", "Pow"},
    {"RNNSequence", "RNN"},
    {"ReLU", "Relu"},
    {"ScatterElementsUpdate", "ScatterElements"},
    {"ScatterNDUpdate", "ScatterND"},
    {"Select", "Where"},
    {"ShapeOf", "Shape"},
    {"SoftMax", "Softmax"},
    {"SoftPlus", "Softplus"},
    {"SoftSign", "Softsign"},
    {"Subtract", "Sub"},
};

static const Renaming attributes[] = {
    {"block_size", "blocksize"}, {"exclude-pad", "exclude_pad"}, {"keep_dims", "keepdims"},
    {"kernel", "kernel_shape"},  {"seq_axis", "time_axis"},      {"transpose_a", "transA"},
    {"transpose_b", "transB"},
};

static const Renaming words[] = {{"true", "1"}, {"false", "0"}};

static const Renaming paddings[] = {
    {"explicit", "NOTSET"},       {"notset", "NOTSET"},   {"same_lower", "SAME_LOWER"},
    {"same_upper", "SAME_UPPER"}, {"auto", "SAME_UPPER"}, {"valid", "VALID"},
};

static const char *renamed(const Renaming *table, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(table[i].theirs, name) == 0)
            return table[i].ours;
    return name;
}

#define RENAMED(table, name) renamed(table, COUNT_OF(table), name)

static void set_attribute(Node *node, const XmlAttribute *attribute) {
    const char *name = RENAMED(attributes, attribute->name);
    Type type = openvino_type(attribute->value);
    if (strcmp(name, "equation") == 0 || strcmp(name, "variable_id") == 0) {
        node_set_string(node, name, attribute->value);
    } else if (strcmp(name, "auto_pad") == 0) {
        node_set_text(node, name, RENAMED(paddings, attribute->value));
    } else if (type != TYPE_UNKNOWN) {
        node_set_text(node, name, type_name(type));
    } else {
        char *value = copy_string(node->graph->context, RENAMED(words, attribute->value));
        for (char *letter = value; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        node_set_text(node, name, value);
    }
}

static bool is_padding(const char *name) {
    return strcmp(name, "pads_begin") == 0 || strcmp(name, "pads_end") == 0;
}

/* Grouped weights start with an axis of groups, which the layer's second input port shows. */
static void set_group(const Layer *layer, Node *node) {
    const XmlElement *first = xml_child(xml_child(layer->element, "input"), "port");
    const XmlElement *groups = xml_child(first ? first->next : NULL, "dim");
    int64_t count = groups ? strtoll(groups->text, NULL, 10) : 0;
    if (count > 0)
        node_set_integer(node, "group", count);
}

static void set_attributes(const Layer *layer, Node *node) {
    for (size_t i = 0; i < layer->data->attribute_count; i++) {
        const XmlAttribute *attribute = &layer->data->attributes[i];
        if (*attribute->value && !is_padding(attribute->name))
            set_attribute(node, attribute);
    }
    const char *before = xml_attribute(layer->data, "pads_begin");
    const char *after = xml_attribute(layer->data, "pads_end");
    if (before && after && (*before || *after))
        node_set_text(node, "pads", format_string(node->graph->context, "%s %s", before, after));
}

/* A layer of an extension has no opset. */
Node *openvino_node(Network *network, const Layer *layer) {
    const char *version = xml_attribute(layer->element, "version");
    long opset = version && strncmp(version, "opset", 5) == 0 ? strtol(version + 5, NULL, 10) : 0;
    if (layer->data && layer->data->attribute_count > MOST_ATTRIBUTES) {
        openvino_refuse(network, layer, "it has over %d attributes", MOST_ATTRIBUTES);
        return NULL;
    }
    Node *node = node_create(network->graph, "openvino", RENAMED(operators, layer->type));
    node->opset = opset > 0 && opset < INT16_MAX ? (int)opset : 1;
    node->name = layer->name;
    node->location = layer->element->location;
    if (layer->data)
        set_attributes(layer, node);
    if (strncmp(layer->type, "GroupConvolution", strlen("GroupConvolution")) == 0)
        set_group(layer, node);
    return node;
}
