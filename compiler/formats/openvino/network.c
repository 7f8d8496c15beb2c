/* Reads the layers, ports and edges of an IR, in any order, and checks that they join up. */
#include <string.h>

#include "formats/openvino/importer.h"
#include "formats/xml/words.h"

typedef struct {
    Layer *layer;
    size_t index;
} InputPort;

/* Both by "layer id, port id". */
typedef struct {
    Table inputs, outputs;
} Ports;

bool openvino_refuse(const Network *network, const Layer *layer, const char *format, ...) {
    Context *context = network->graph->context;
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_string_list(context, format, arguments);
    va_end(arguments);
    return report_error(context, layer->element->location, "openvino-file", "%s \"%s\": %s",
                        layer->type, layer->name, text);
}

bool openvino_integer(const XmlElement *element, const char *name, int64_t fallback,
                      int64_t *value) {
    const char *text = xml_attribute(element, name);
    *value = fallback;
    Word word;
    return !text || (count_words(text) == 1 && next_word(&text, &word) &&
                     parse_element(word, TYPE_INT64, value, 0));
}

static const char *required(Importer *importer, const XmlElement *element, const char *name) {
    const char *value = xml_attribute(element, name);
    if (!value)
        report_error(importer->context, element->location, "openvino-file",
                     "<%s> needs the attribute \"%s\"", element->name, name);
    return value && budget_check_name(&importer->budget, value, element->location) ? value : NULL;
}

static const char *port_key(Context *context, const char *layer, const char *port) {
    return format_string(context, "%zu:%s%s", strlen(layer), layer, port);
}

static bool read_ports(Network *network, Layer *layer, bool outputs, Ports *ports) {
    Context *context = network->graph->context;
    const XmlElement *list = xml_child(layer->element, outputs ? "output" : "input");
    for (const XmlElement *element = list ? list->children : NULL; element;
         element = element->next) {
        if (strcmp(element->name, "port") != 0)
            continue;
        const char *id = required(network->importer, element, "id");
        if (!id)
            return false;
        void **slot = table_name_slot(context, outputs ? &ports->outputs : &ports->inputs,
                                      port_key(context, layer->id, id));
        if (*slot)
            return openvino_refuse(network, layer, "two ports have the id %s", id);
        if (outputs) {
            *slot = copy_bytes(context, &(LayerPort){.element = element}, sizeof(LayerPort));
            LIST_PUSH(context, layer->outputs, *slot);
        } else {
            *slot =
                copy_bytes(context, &(InputPort){layer, layer->inputs.count}, sizeof(InputPort));
            LIST_PUSH(context, layer->inputs, NULL);
        }
    }
    return true;
}

static bool read_layer(Network *network, const XmlElement *element, Ports *ports) {
    Importer *importer = network->importer;
    Layer *layer = NEW(importer->context, Layer);
    layer->element = element;
    layer->data = xml_child(element, "data");
    layer->id = required(importer, element, "id");
    layer->type = required(importer, element, "type");
    layer->name = xml_attribute(element, "name") ? required(importer, element, "name") : layer->id;
    if (!layer->id || !layer->type || !layer->name)
        return false;
    void **slot = table_name_slot(importer->context, &network->by_id, layer->id);
    if (*slot)
        return openvino_refuse(network, layer, "the layer on line %d has the id %s too",
                               ((Layer *)*slot)->element->location.line, layer->id);
    *slot = layer;
    LIST_PUSH(importer->context, network->layers, layer);
    return budget_check_nodes(&importer->budget, network->layers.count, element->location) &&
           read_ports(network, layer, false, ports) && read_ports(network, layer, true, ports);
}

static void *find_port(Importer *importer, const XmlElement *edge, const Table *ports,
                       const char *layer_attribute, const char *port_attribute) {
    const char *layer = required(importer, edge, layer_attribute);
    const char *id = required(importer, edge, port_attribute);
    if (!layer || !id)
        return NULL;
    void *port = table_find_name(ports, port_key(importer->context, layer, id));
    if (!port)
        report_error(importer->context, edge->location, "openvino-file",
                     "the edge has %s=\"%s\" and %s=\"%s\", but there is no such port",
                     layer_attribute, layer, port_attribute, id);
    return port;
}

static bool read_edge(Importer *importer, const XmlElement *edge, const Ports *ports) {
    LayerPort *from = find_port(importer, edge, &ports->outputs, "from-layer", "from-port");
    InputPort *to = find_port(importer, edge, &ports->inputs, "to-layer", "to-port");
    if (!from || !to)
        return false;
    LayerPort **slot = &to->layer->inputs.items[to->index];
    if (*slot && *slot != from)
        return report_error(importer->context, edge->location, "openvino-file",
                            "this is a second edge into input %zu of \"%s\"", to->index,
                            to->layer->name);
    *slot = from;
    from->used = true;
    return true;
}

bool openvino_read_network(Network *network, const XmlElement *element) {
    const XmlElement *layers = xml_child(element, "layers"), *edges = xml_child(element, "edges");
    if (!layers || !edges)
        return report_error(network->graph->context, element->location, "openvino-file",
                            "<%s> needs both <layers> and <edges>", element->name);
    Ports ports = {0};
    FOR_EACH_CHILD (layer, layers)
        if (strcmp(layer->name, "layer") == 0 && !read_layer(network, layer, &ports))
            return false;
    FOR_EACH_CHILD (edge, edges)
        if (strcmp(edge->name, "edge") == 0 && !read_edge(network->importer, edge, &ports))
            return false;
    FOR_EACH (i, network->layers) {
        const Layer *layer = network->layers.items[i];
        FOR_EACH (input, layer->inputs)
            if (!layer->inputs.items[input])
                return openvino_refuse(network, layer, "no edge leads to its input %zu", input);
    }
    return true;
}
