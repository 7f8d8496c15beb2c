/* The ReadValue and Assign layers of one variable_id become a state. */
#include <string.h>

#include "formats/openvino/importer.h"

static void feed_state(Graph *graph, Tensor *state, Tensor *next) {
    graph_add_output(
        graph, next,
        (Output){
            .name = next->name, .kind = OUTPUT_STATE, .state = state, .location = state->location});
}

static Tensor *started_flag(Network *network, Location location) {
    static const uint8_t yes = 1;
    Importer *importer = network->importer;
    if (!importer->started) {
        Tensor *flag = importer->started = openvino_tensor(network, "started", location);
        Tensor *next = importer->yes = openvino_tensor(network, "true", location);
        flag->type = next->type = TYPE_BOOL;
        flag->shape.rank = next->shape.rank = 0;
        next->data = &yes;
        graph_add_input(network->graph, flag, TENSOR_STATE);
        graph_add_constant(network->graph, next, TENSOR_CONSTANT);
    }
    return importer->started;
}

typedef struct {
    Tensor *state, *read, *assigned;
} Variable;

static Variable *variable_of(Network *network, const Layer *layer) {
    Importer *importer = network->importer;
    const char *id = xml_attribute(layer->data, "variable_id");
    if (!id || network->graph != importer->main) {
        openvino_refuse(network, layer, "it needs a variable_id, and cannot be inside a body");
        return NULL;
    }
    void **slot = table_name_slot(importer->context, &importer->variables, id);
    if (!*slot)
        *slot = NEW(importer->context, Variable);
    return *slot;
}

/* ReadValue takes the state and the flag before its own input, which is the first value. */
bool openvino_add_state(Network *network, const Layer *layer, Node *node) {
    Variable *variable = variable_of(network, layer);
    if (!variable)
        return false;
    if (variable->state || layer->outputs.count != 1)
        return openvino_refuse(network, layer, "a variable has one ReadValue, with one output");
    const char *id = xml_attribute(layer->data, "variable_id");
    Tensor *state = variable->state = openvino_tensor(
        network, format_string(node->graph->context, "%.4000s", id), node->location);
    if (!openvino_declare(network, layer, state))
        return false;
    if (!shape_is_known(&state->shape))
        return openvino_refuse(network, layer, "its variable must have a fixed shape, not %s",
                               shape_text(node->graph->context, &state->shape));
    state->type = type_is(state->type, CLASS_NARROW_FLOAT) ? TYPE_FLOAT32 : state->type;
    variable->read = layer->outputs.items[0]->tensor;
    graph_add_input(network->graph, state, TENSOR_STATE);
    node_add_input(node, state);
    node_add_input(node, started_flag(network, node->location));
    return true;
}

bool openvino_assign(Network *network, const Layer *layer) {
    Variable *variable = variable_of(network, layer);
    if (!variable)
        return false;
    if (variable->assigned || layer->inputs.count != 1)
        return openvino_refuse(network, layer, "a variable has one Assign, with one input");
    variable->assigned = openvino_operand(network, layer->inputs.items[0]);
    return true;
}

void openvino_feed_states(Network *network) {
    Tensor *started = network->importer->started;
    FOR_EACH (i, network->layers) {
        const Layer *layer = network->layers.items[i];
        const Variable *variable =
            strcmp(layer->type, "ReadValue") == 0 ? variable_of(network, layer) : NULL;
        if (variable)
            feed_state(network->graph, variable->state,
                       variable->assigned ? variable->assigned : variable->read);
    }
    if (started)
        feed_state(network->graph, started, network->importer->yes);
}
