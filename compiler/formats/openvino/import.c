/* Turns OpenVINO IR, versions 10 and 11, into a source graph. Parameters and Results give the
 * inputs and outputs in the file's order. */
#include <string.h>

#include "formats/openvino/importer.h"
#include "ir/limits.h"
#include "ir/text.h"

enum { OLDEST_VERSION = 10, NEWEST_VERSION = 11 };

static bool is(const Layer *layer, const char *type) {
    return strcmp(layer->type, type) == 0;
}

static bool is_narrow(Type type) {
    return type_is(type, CLASS_NARROW_FLOAT);
}

static bool has_ports(const Network *network, const Layer *layer, size_t inputs, size_t outputs) {
    return (layer->inputs.count == inputs && layer->outputs.count == outputs) ||
           openvino_refuse(network, layer, "it must have %zu input and %zu output ports", inputs,
                           outputs);
}

/* A port lists its names between commas, and escapes those inside one. Converters add numbers to
 * the names that a person chose, so a number is the last choice. */
static const char *port_name(Context *context, const Layer *layer, size_t index) {
    const LayerPort *port = layer->outputs.items[index];
    const char *cursor =
        port->result_names ? port->result_names : xml_attribute(port->element, "names");
    const char *best = NULL;
    while (cursor && *cursor) {
        Text name = {.context = context};
        for (; *cursor && *cursor != ','; cursor++) {
            cursor += cursor[0] == '\\' && cursor[1] == ',';
            text_append(&name, cursor, 1);
        }
        cursor += *cursor == ',';
        const char *text = text_string(&name);
        if (name.length > 0 && name.length <= LIMIT_NAME_BYTES &&
            (!best || !best[strspn(best, "0123456789")] || strcmp(text, layer->name) == 0))
            best = text;
    }
    if (best)
        return best;
    return layer->outputs.count == 1 ? layer->name
                                     : format_string(context, "%s.%zu", layer->name, index);
}

/* OpenVINO gives version 10 the interface of its old API, in which floats are float32. */
static bool keeps_narrow_interface(const Network *network) {
    return network->graph == network->importer->main && network->importer->version > OLDEST_VERSION;
}

static bool import_parameter(Network *network, Layer *layer, LayerPort *port) {
    Tensor *input = port->tensor;
    layer->position = network->graph->inputs.count;
    graph_add_input(network->graph, input, TENSOR_INPUT);
    if (network->graph != network->importer->main)
        return true;
    if (!openvino_declare(network, layer, input))
        return false;
    if (is_narrow(input->type) && !keeps_narrow_interface(network))
        input->type = TYPE_FLOAT32;
    name_batch_dimension(network->graph->context, input);
    return true;
}

static Type destination_type(const Layer *layer) {
    return openvino_type(xml_attribute(layer->data, "destination_type"));
}

/* A conversion to float16 gives float32, and the layer's record decides whether it rounds. */
static bool stays_wide(const Layer *layer) {
    return is(layer, "Convert") && destination_type(layer) == TYPE_FLOAT16;
}

/* Every tensor comes before any node, since an edge may lead backwards. */
static bool create_tensors(Network *network, Layer *layer) {
    bool parameter = is(layer, "Parameter"), source = parameter || is(layer, "Const");
    if (source && !has_ports(network, layer, 0, 1))
        return false;
    FOR_EACH (i, layer->outputs) {
        LayerPort *port = layer->outputs.items[i];
        if (!port->used && !parameter && i > 0)
            continue;
        const char *name = port_name(network->graph->context, layer, i);
        port->tensor = openvino_tensor(network, name, layer->element->location);
        if (source && !(parameter ? import_parameter(network, layer, port)
                                  : openvino_read_constant(network, layer, port->tensor)))
            return false;
        port->bits = openvino_holds_bits(layer);
        port->nf4 = openvino_holds_nf4(layer);
        port->narrow =
            is_narrow(is(layer, "Convert") ? destination_type(layer) : port->tensor->type) &&
            !stays_wide(layer);
    }
    return true;
}

/* The old API gave integers of 32 bits and more as int32, and all else as float32. */
static Type old_result_type(Type type) {
    return type_is(type, CLASS_INTEGER) && type_info(type)->bits >= 32 ? TYPE_INT32 : TYPE_FLOAT32;
}

static bool import_result(Network *network, Layer *layer) {
    if (!has_ports(network, layer, 1, 0))
        return false;
    LayerPort *port = layer->inputs.items[0];
    Type type = openvino_type(xml_attribute(port->element, "precision"));
    Tensor *value = port->tensor;
    bool is_old = network->graph == network->importer->main && !keeps_narrow_interface(network);
    if (is_old && type != TYPE_UNKNOWN && type != old_result_type(type))
        value = openvino_cast(network, value, old_result_type(type));
    else if (!keeps_narrow_interface(network))
        value = openvino_operand(network, port);
    else if (is_narrow(type) && !port->narrow)
        value = openvino_cast(network, value, type);
    layer->position = network->graph->outputs.count;
    graph_add_output(network->graph, value,
                     (Output){.name = port->tensor->name, .location = layer->element->location});
    return true;
}

static bool import_layer(Network *network, Layer *layer) {
    if (is(layer, "Parameter") || is(layer, "Const"))
        return true;
    FOR_EACH (i, layer->inputs)
        if (layer->inputs.items[i]->bits && !is(layer, "BinaryConvolution"))
            return openvino_refuse(network, layer, "only BinaryConvolution can take the type u1");
    if (is(layer, "Result"))
        return import_result(network, layer);
    if (is(layer, "Assign") && !openvino_assign(network, layer))
        return false;
    if (is(layer, "Assign") && (layer->outputs.count == 0 || !layer->outputs.items[0]->used))
        return true;
    Node *node = openvino_node(network, layer);
    if (!node || (is(layer, "ReadValue") && !openvino_add_state(network, layer, node)))
        return false;
    if (stays_wide(layer))
        node_set_integer(node, "stays_wide", 1);
    /* OpenVINO decodes nf4 inside its products, and so never rounds it. */
    if (stays_wide(layer) && layer->inputs.count == 1 && layer->inputs.items[0]->nf4)
        node_set_text(node, "destination_type", type_name(TYPE_FLOAT32));
    FOR_EACH (i, layer->inputs) {
        LayerPort *port = layer->inputs.items[i];
        node_add_input(node, is(layer, "Convert") ? port->tensor : openvino_operand(network, port));
    }
    FOR_EACH (i, layer->outputs)
        node_add_output(node, layer->outputs.items[i]->tensor);
    graph_insert(network->graph, node, NULL);
    return budget_check_nodes(&network->importer->budget, node->graph->model->node_count,
                              node->location) &&
           openvino_add_bodies(network, layer, node);
}

bool openvino_import_network(Network *network, const XmlElement *element) {
    Importer *importer = network->importer;
    network->graph->location = element->location;
    if (!budget_check_nesting(&importer->budget, importer->depth++, element->location) ||
        !openvino_read_network(network, element))
        return false;
    FOR_EACH (i, network->layers) {
        const Layer *layer = network->layers.items[i];
        if (is(layer, "Result") && layer->inputs.count == 1)
            layer->inputs.items[0]->result_names = xml_attribute(layer->element, "output_names");
    }
    FOR_EACH (i, network->layers)
        if (!create_tensors(network, network->layers.items[i]))
            return false;
    FOR_EACH (i, network->layers)
        if (!import_layer(network, network->layers.items[i]))
            return false;
    importer->depth--;
    return network->graph->outputs.count > 0 ||
           report_error(importer->context, element->location, "openvino-file",
                        "<%s> has no Result layer", element->name);
}

Graph *import_openvino(Context *context, const ModelFile *file) {
    const XmlElement *root = xml_parse(context, file->path, (Bytes){file->bytes, file->size});
    if (!root)
        return NULL;
    int64_t version;
    if (!openvino_integer(root, "version", 0, &version) || version < OLDEST_VERSION ||
        version > NEWEST_VERSION) {
        const char *stated = xml_attribute(root, "version");
        report_error(context, root->location, "openvino-file",
                     "OpenVINO IR version \"%.20s\" is not supported; convert the model to version "
                     "%d or %d",
                     stated ? stated : "", OLDEST_VERSION, NEWEST_VERSION);
        return NULL;
    }
    const XmlElement *means = xml_child(xml_child(root, "pre-process"), "channel");
    if (means) {
        report_error(context, means->location, "openvino-file",
                     "the means in <pre-process> are not supported; read the model with OpenVINO "
                     "and save it again, which makes them layers");
        return NULL;
    }
    const char *name = xml_attribute(root, "name");
    Importer importer = {
        .context = context,
        .file = file,
        .budget = budget_start(context),
        .names = {.context = context},
        .version = (int)version,
        .main = graph_create(context, name ? name : "main"),
    };
    Network network = {.importer = &importer, .graph = importer.main};
    if (!openvino_import_network(&network, root))
        return NULL;
    openvino_feed_states(&network);
    return importer.main;
}
