/* Operators that run other subgraphs. IF and WHILE keep theirs as attributes; the rest are inlined.
 * Variables' handles are resolved here, so they are neither inputs nor outputs of any node. The
 * values of the variables that a subgraph uses are its last inputs and outputs instead. */
#include "formats/tflite/importer.h"

enum { COMPOSITE_SUBGRAPH = 1 };

/* A variable on its way through the two subgraphs of an IF or WHILE. */
typedef struct {
    Variable *variable;
    Variable outside;
    Tensor *first[2], *last[2]; /* its values at the start and the end of each */
} Passage;

typedef struct {
    const Operation *operation;
    Node *node;
    FlatVector arguments;
    Graph *graphs[2];
    LIST(Passage) passages;
} Control;

/* Binds the callee's inputs: to the caller's own tensors if it is inlined, else to new inputs. */
static bool pass_arguments(const Operation *operation, FlatVector arguments, Scope *callee) {
    Scope *caller = operation->scope;
    FlatVector inputs = flat_vector(callee->table, SUBGRAPH_INPUTS, 4);
    if (inputs.count != arguments.count)
        return tflite_refuse(caller->importer, "%s passes %zu tensors to a subgraph that takes %zu",
                             operation->name, arguments.count, inputs.count);
    for (size_t i = 0; i < inputs.count; i++) {
        int64_t argument = flat_integer_item(arguments, i), input = flat_integer_item(inputs, i);
        Binding *outer = tflite_binding(caller, argument);
        Binding *inner = outer ? tflite_binding(callee, input) : NULL;
        if (!inner)
            return false;
        if (tflite_is_resource(caller, argument)) {
            *inner = *outer;
            continue;
        }
        bool inlined = callee->graph == caller->graph;
        inner->tensor =
            inlined ? tflite_read(caller, argument) : tflite_declare(callee, input, false);
        if (!inner->tensor)
            return false;
        if (!inlined)
            graph_add_input(callee->graph, inner->tensor, TENSOR_INPUT);
    }
    return true;
}

static bool call(const Operation *operation, int field, FlatVector arguments, Graph *graph,
                 Scope *callee) {
    int64_t subgraph = flat_integer(operation->options, field, 4, 0);
    if (!tflite_open_scope(operation->scope->importer, subgraph, graph, callee))
        return false;
    callee->initializing = operation->scope->initializing;
    return pass_arguments(operation, arguments, callee) && tflite_import_operators(callee);
}

/* Makes the callee's outputs those of its graph, or, if it is inlined, the operation's. */
static bool return_results(const Operation *operation, Scope *callee) {
    Scope *caller = operation->scope;
    FlatVector outputs = flat_vector(callee->table, SUBGRAPH_OUTPUTS, 4);
    for (size_t i = 0; i < outputs.count; i++) {
        int64_t index = flat_integer_item(outputs, i);
        Binding *inner = tflite_binding(callee, index);
        if (!inner || !tflite_spend(caller->importer, sizeof(Output)))
            return false;
        bool resource = tflite_is_resource(callee, index);
        Tensor *result = resource ? NULL : tflite_read(callee, index);
        if (!resource && !result)
            return false;
        if (result && callee->graph != caller->graph) {
            graph_add_output(callee->graph, result,
                             (Output){.name = result->name, .location = result->location});
            continue;
        }
        Binding *outer = tflite_binding(caller, flat_integer_item(operation->outputs, i));
        if (!outer)
            return false;
        outer->tensor = result;
        outer->variable = resource ? inner->variable : NULL;
    }
    return true;
}

static bool list_variables(Control *control) {
    Importer *importer = control->operation->scope->importer;
    FOR_EACH (i, importer->variables) {
        Variable *variable = importer->variables.items[i];
        if (!tflite_spend(importer, sizeof(Passage) + 3 * sizeof(Tensor)))
            return false;
        Passage passage = {.variable = variable, .outside = *variable};
        if (variable->state)
            LIST_PUSH(importer->context, control->passages, passage);
    }
    return true;
}

/* `side` is 0 or 1, which is also the subgraph's field in the options. */
static bool attach_subgraph(Control *control, int side, const char *name) {
    const Operation *operation = control->operation;
    Graph *graph = control->graphs[side] = graph_create_beside(operation->scope->graph, name);
    graph->location = control->node->location;
    node_set_graph(control->node, name, graph);
    FOR_EACH (i, control->passages) {
        Passage *passage = &control->passages.items[i];
        passage->variable->graph = graph;
        passage->variable->current = passage->first[side] = tensor_create(graph, NULL);
    }
    Scope callee;
    if (!call(operation, side, control->arguments, graph, &callee) ||
        !return_results(operation, &callee))
        return false;
    FOR_EACH (i, control->passages) {
        Passage *passage = &control->passages.items[i];
        passage->last[side] = passage->variable->current;
        *passage->variable = passage->outside;
    }
    return true;
}

static bool is_changed(const Passage *passage, int side) {
    return passage->last[side] != passage->first[side];
}

static bool is_used(const Passage *passage, int side) {
    return is_changed(passage, side) || passage->first[side]->uses.count > 0;
}

static Tensor *named_for(Importer *importer, Tensor *tensor, const Variable *variable) {
    tensor->name = claim_name(&importer->names, variable->name);
    tensor->location = importer->location;
    return tensor;
}

/* A loop's condition takes the variable too, but does not give it back. */
static bool pass_variable(const Control *control, const Passage *passage, bool loops) {
    Scope *scope = control->operation->scope;
    Importer *importer = scope->importer;
    Variable *variable = passage->variable;
    if (!is_used(passage, 0) && !is_used(passage, 1))
        return true;
    if (loops && is_changed(passage, 0))
        return tflite_refuse(importer,
                             "variable \"%s\" is changed in the condition of a WHILE, which is not "
                             "supported",
                             variable->name);
    for (int side = 0; side < 2; side++) {
        Graph *graph = control->graphs[side];
        Tensor *last = passage->last[side];
        graph_add_input(graph, named_for(importer, passage->first[side], variable), TENSOR_INPUT);
        if (side == 1 || !loops)
            graph_add_output(graph, last, (Output){.name = last->name, .location = last->location});
    }
    Tensor *next = named_for(importer, tensor_create(scope->graph, NULL), variable);
    node_add_input(control->node, variable->current);
    node_add_output(control->node, next);
    bool changed = is_changed(passage, 0) || is_changed(passage, 1);
    return !changed || tflite_update_variable(scope, variable, next);
}

static bool add_tensors(Scope *scope, Node *node, FlatVector indices,
                        Tensor *(*find)(Scope *, int64_t), void (*add)(Node *, Tensor *)) {
    for (size_t i = 0; i < indices.count; i++) {
        int64_t index = flat_integer_item(indices, i);
        if (tflite_is_resource(scope, index))
            continue;
        Tensor *tensor = find(scope, index);
        if (!tensor)
            return false;
        add(node, tensor);
    }
    return true;
}

static bool import_control(const Operation *operation, Node *node, bool loops) {
    Scope *scope = operation->scope;
    FlatVector inputs = operation->inputs;
    Control control = {.operation = operation, .node = node};
    control.arguments = loops ? inputs : flat_part(inputs, 1, inputs.count - 1);
    graph_insert(scope->graph, node, NULL);
    if (!add_tensors(scope, node, inputs, tflite_read, node_add_input) ||
        !list_variables(&control) ||
        !attach_subgraph(&control, 0, loops ? "condition" : "then_branch") ||
        !attach_subgraph(&control, 1, loops ? "body" : "else_branch") ||
        !add_tensors(scope, node, operation->outputs, tflite_write, node_add_output))
        return false;
    FOR_EACH (i, control.passages) {
        if (!pass_variable(&control, &control.passages.items[i], loops))
            return false;
    }
    if (loops)
        tflite_join_list_slices(scope->importer, control.graphs[1]);
    return true;
}

bool tflite_import_if(const Operation *operation, Node *node) {
    return import_control(operation, node, false);
}

bool tflite_import_while(const Operation *operation, Node *node) {
    return import_control(operation, node, true);
}

bool tflite_import_composite(const Operation *operation, Node *node) {
    Operation composite = *operation;
    composite.options = flat_table(operation->table, OPERATOR_LATER_OPTIONS);
    Scope callee;
    return call(&composite, COMPOSITE_SUBGRAPH, composite.inputs, node->graph, &callee) &&
           return_results(&composite, &callee);
}

bool tflite_import_call_once(const Operation *operation, Node *node) {
    Scope scope = *operation->scope, callee;
    scope.initializing = true;
    Operation once = *operation;
    once.scope = &scope;
    return call(&once, 0, once.inputs, node->graph, &callee);
}
