/* Variables become states. Reading one gives the value last assigned to it, and the value that it
 * has at the end of the graph feeds the next call. */
#include "formats/tflite/importer.h"

enum { HANDLE_CONTAINER, HANDLE_NAME };

bool tflite_import_handle(const Operation *operation, Node *node) {
    (void)node;
    Importer *importer = operation->scope->importer;
    const char *container =
        tflite_text(importer, flat_vector(operation->options, HANDLE_CONTAINER, 1));
    const char *name =
        container ? tflite_text(importer, flat_vector(operation->options, HANDLE_NAME, 1)) : NULL;
    Binding *handle =
        name ? tflite_binding(operation->scope, flat_integer_item(operation->outputs, 0)) : NULL;
    if (!handle)
        return false;
    const char *key = format_string(importer->context, "%s\n%s", container, name);
    void **slot = table_name_slot(importer->context, &importer->resources, key);
    if (!*slot)
        *slot = tflite_variable(importer, name);
    *handle = (Binding){.variable = *slot};
    return true;
}

/* The variable that the first input names, with a state like the tensor `index` if it had none. */
static Variable *named_variable(const Operation *operation, int64_t index) {
    Scope *scope = operation->scope;
    Binding *handle = tflite_binding(scope, flat_integer_item(operation->inputs, 0));
    if (!handle)
        return NULL;
    if (!handle->variable) {
        tflite_refuse(scope->importer, "the first input of %s does not come from a VAR_HANDLE",
                      operation->name);
        return NULL;
    }
    bool ready = handle->variable->state || tflite_create_state(scope, handle->variable, index);
    return ready ? handle->variable : NULL;
}

bool tflite_import_read(const Operation *operation, Node *node) {
    int64_t index = flat_integer_item(operation->outputs, 0);
    Variable *variable = named_variable(operation, index);
    if (!variable)
        return false;
    node_add_input(node, variable->current);
    Operation results = *operation;
    results.inputs.count = 0;
    return tflite_connect(&results, node);
}

static Tensor *named_tensor(Importer *importer, const char *name, Type type) {
    Tensor *tensor = claim_tensor(&importer->names, importer->main, name, importer->location);
    tensor->type = type;
    return tensor;
}

static Variable *scalar_state(Importer *importer, const char *name, Type type) {
    Variable *variable = tflite_variable(importer, name);
    variable->state = variable->current = named_tensor(importer, name, type);
    variable->state->shape.rank = 0;
    graph_add_input(importer->main, variable->state, TENSOR_STATE);
    return variable;
}

Variable *tflite_counter(Scope *scope) {
    return scalar_state(scope->importer, "count", TYPE_INT32);
}

static Tensor *started_flag(Importer *importer) {
    static const uint8_t yes = 1;
    if (!importer->started) {
        Variable *flag = scalar_state(importer, "started", TYPE_BOOL);
        importer->started = flag->state;
        flag->current = named_tensor(importer, "true", TYPE_BOOL);
        flag->current->shape.rank = 0;
        flag->current->data = &yes;
        graph_add_constant(importer->main, flag->current, TENSOR_CONSTANT);
    }
    return importer->started;
}

/* A first value that has to be computed is chosen in the first call only. */
static bool initialize(Scope *scope, Variable *variable, Tensor *value) {
    Importer *importer = scope->importer;
    Tensor *state = variable->state;
    if (variable->current == state && tensor_is_constant(value) && value->type == state->type &&
        shape_equal(&value->shape, &state->shape)) {
        state->data = value->data;
        return true;
    }
    Tensor *chosen = named_tensor(importer, variable->name, state->type);
    chosen->quantization = state->quantization;
    Node *choice = tflite_node(scope, "Where");
    node_add_input(choice, started_flag(importer));
    node_add_input(choice, state);
    node_add_input(choice, value);
    node_add_output(choice, chosen);
    graph_insert(scope->graph, choice, NULL);
    return tflite_update_variable(scope, variable, chosen);
}

bool tflite_import_assign(const Operation *operation, Node *node) {
    (void)node;
    Scope *scope = operation->scope;
    int64_t index = flat_integer_item(operation->inputs, 1);
    Tensor *value = tflite_read(scope, index);
    Variable *variable = value ? named_variable(operation, index) : NULL;
    if (!variable)
        return false;
    return (scope->initializing ? initialize : tflite_update_variable)(scope, variable, value);
}

void tflite_finish_variables(Importer *importer) {
    FOR_EACH (i, importer->variables) {
        const Variable *variable = importer->variables.items[i];
        if (variable->state)
            graph_add_output(importer->main, variable->current,
                             (Output){.name = variable->current->name,
                                      .kind = OUTPUT_STATE,
                                      .state = variable->state,
                                      .location = importer->location});
    }
}
