/* The bodies of TensorIterator, Loop and If. Their port maps become lists, counting from 0:
 *
 *     sources       for each input of the body, the node's input that feeds it
 *     back_edges    for each input of the body, the body's output that feeds it in later steps
 *     results       for each output of the node, the body's output that it comes from
 *     input_slices  for each source, and output_slices for each result: axis, start, end, stride
 *                   and part_size, which is 0 where the tensor is passed whole
 *
 * -1 stands for none. A Loop's `counter` is an input of the body, and its `condition` an output. */
#include <string.h>

#include "formats/openvino/importer.h"

enum { NONE = -1, SLICE_FIELDS = 5 };

typedef struct {
    Network body;
    const Layer *layer;
    const char *prefix; /* of the attributes' names */
    int64_t *sources, *back_edges, *results, *input_slices, *output_slices;
} PortMap;

static int64_t *filled(Context *context, size_t count, int64_t value) {
    int64_t *values = NEW_ARRAY(context, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = value;
    return values;
}

static bool refuse_entry(const PortMap *map, const XmlElement *entry, const char *attribute) {
    return report_error(map->body.graph->context, entry->location, "openvino-file",
                        "%s \"%s\": <%s> lacks a valid \"%s\"", map->layer->type, map->layer->name,
                        entry->name, attribute);
}

/* The position of the Parameter or Result that the attribute names. */
static bool find_inner(const PortMap *map, const XmlElement *entry, const char *attribute,
                       const char *type, size_t *position) {
    const char *id = xml_attribute(entry, attribute);
    const Layer *inner = id ? table_find_name(&map->body.by_id, id) : NULL;
    if (!inner || strcmp(inner->type, type) != 0)
        return refuse_entry(map, entry, attribute);
    *position = inner->position;
    return true;
}

static bool read_slice(const PortMap *map, const XmlElement *entry, int64_t *slice) {
    static const char *const names[SLICE_FIELDS] = {"axis", "start", "end", "stride", "part_size"};
    static const int64_t fallbacks[SLICE_FIELDS] = {0, 0, -1, 1, 1};
    for (size_t i = 0; i < SLICE_FIELDS && xml_attribute(entry, "axis"); i++)
        if (!openvino_integer(entry, names[i], fallbacks[i], &slice[i]))
            return refuse_entry(map, entry, names[i]);
    return true;
}

/* Output ports are numbered after the inputs, except in an If. */
static int64_t first_output_port(const XmlElement *list) {
    int64_t first = INT64_MAX, port;
    FOR_EACH_CHILD (entry, list)
        if (strcmp(entry->name, "output") == 0 &&
            openvino_integer(entry, "external_port_id", NONE, &port) && port >= 0 && port < first)
            first = port;
    return first;
}

/* Other inputs of a body take their type and shape from what they are given. */
static bool describe_counter(PortMap *map, const XmlElement *entry, Node *node) {
    const Layer *inner =
        table_find_name(&map->body.by_id, xml_attribute(entry, "internal_layer_id"));
    Tensor counter = {0};
    if (!openvino_declare(&map->body, inner, &counter))
        return false;
    node_set_string(node, "counter_type", type_name(counter.type));
    node_set_integer(node, "counter_rank", counter.shape.rank);
    return true;
}

static bool read_entry(PortMap *map, const XmlElement *entry, int64_t first_output, Node *node) {
    bool is_input = strcmp(entry->name, "input") == 0;
    size_t position = 0;
    int64_t port;
    if (!find_inner(map, entry, "internal_layer_id", is_input ? "Parameter" : "Result", &position))
        return false;
    if (!openvino_integer(entry, "external_port_id", NONE, &port))
        return refuse_entry(map, entry, "external_port_id");
    if (xml_attribute(entry, "purpose")) {
        node_set_integer(node, is_input ? "counter" : "condition", (int64_t)position);
        if (is_input && !describe_counter(map, entry, node))
            return false;
    }
    if (port < 0)
        return true;
    size_t index = (size_t)(is_input ? port : port - first_output);
    if (index >= (is_input ? map->layer->inputs.count : map->layer->outputs.count))
        return refuse_entry(map, entry, "external_port_id");
    if (is_input) {
        map->sources[position] = port;
        return read_slice(map, entry, map->input_slices + SLICE_FIELDS * position);
    }
    map->results[index] = (int64_t)position;
    return read_slice(map, entry, map->output_slices + SLICE_FIELDS * index);
}

static bool read_back_edges(PortMap *map, const XmlElement *list) {
    FOR_EACH_CHILD (edge, list) {
        size_t from = 0, to = 0;
        if (!find_inner(map, edge, "from-layer", "Result", &from) ||
            !find_inner(map, edge, "to-layer", "Parameter", &to))
            return false;
        map->back_edges[to] = (int64_t)from;
    }
    return true;
}

static const char *prefixed(const PortMap *map, const char *name) {
    return format_string(map->body.graph->context, "%s%s", map->prefix, name);
}

static bool read_port_map(PortMap *map, const XmlElement *list, Node *node) {
    Context *context = node->graph->context;
    size_t inputs = map->body.graph->inputs.count, outputs = map->layer->outputs.count;
    map->sources = filled(context, inputs, NONE);
    map->back_edges = filled(context, inputs, NONE);
    map->results = filled(context, outputs, NONE);
    map->input_slices = filled(context, inputs * SLICE_FIELDS, 0);
    map->output_slices = filled(context, outputs * SLICE_FIELDS, 0);
    int64_t first_output = first_output_port(list);
    FOR_EACH_CHILD (entry, list)
        if ((strcmp(entry->name, "input") == 0 || strcmp(entry->name, "output") == 0) &&
            !read_entry(map, entry, first_output, node))
            return false;
    const XmlElement *back_edges = xml_child(map->layer->element, "back_edges");
    if (back_edges && !read_back_edges(map, back_edges))
        return false;
    node_set_integers(node, prefixed(map, "sources"), map->sources, inputs);
    node_set_integers(node, prefixed(map, "results"), map->results, outputs);
    if (!*map->prefix) {
        node_set_integers(node, "back_edges", map->back_edges, inputs);
        node_set_integers(node, "input_slices", map->input_slices, inputs * SLICE_FIELDS);
        node_set_integers(node, "output_slices", map->output_slices, outputs * SLICE_FIELDS);
    }
    return true;
}

bool openvino_add_bodies(Network *network, const Layer *layer, Node *node) {
    static const struct {
        const char *prefix, *body, *port_map, *attribute;
    } kinds[] = {
        {"", "body", "port_map", "body"},
        {"then_", "then_body", "then_port_map", "then_branch"},
        {"else_", "else_body", "else_port_map", "else_branch"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const XmlElement *body = xml_child(layer->element, kinds[i].body);
        const XmlElement *list = xml_child(layer->element, kinds[i].port_map);
        if (!body)
            continue;
        if (!list)
            return openvino_refuse(network, layer, "it needs a <%s>", kinds[i].port_map);
        Graph *graph = graph_create_beside(network->graph, kinds[i].attribute);
        node_set_graph(node, kinds[i].attribute, graph);
        PortMap map = {.body = {.importer = network->importer, .graph = graph},
                       .layer = layer,
                       .prefix = kinds[i].prefix};
        if (!openvino_import_network(&map.body, body) || !read_port_map(&map, list, node))
            return false;
    }
    return true;
}
