/* Operators that run other subgraphs. IF and WHILE keep theirs as attributes; the rest are inlined.
 * Variables' handles are resolved here, so they are neither inputs nor outputs of any node. */
#include "formats/tflite/importer.h"

enum { COMPOSITE_SUBGRAPH = 1 };

/* The operands from `first` on. */
static FlatVector operands_from(const Operation *operation, size_t first) {
    FlatVector inputs = operation->inputs;
    return flat_vector_at(inputs.file, inputs.position + first * inputs.width, inputs.count - first,
                          inputs.width);
}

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

static bool attach_subgraph(const Operation *operation, Node *node, int field, const char *name,
                            FlatVector arguments) {
    Graph *graph = graph_create_beside(operation->scope->graph, name);
    graph->location = node->location;
    node_set_graph(node, name, graph);
    Scope callee;
    return call(operation, field, arguments, graph, &callee) && return_results(operation, &callee);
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

static bool import_with_subgraphs(const Operation *operation, Node *node, size_t first_argument,
                                  const char *first, const char *second) {
    Scope *scope = operation->scope;
    FlatVector arguments = operands_from(operation, first_argument);
    graph_insert(scope->graph, node, NULL);
    return add_tensors(scope, node, operation->inputs, tflite_read, node_add_input) &&
           attach_subgraph(operation, node, 0, first, arguments) &&
           attach_subgraph(operation, node, 1, second, arguments) &&
           add_tensors(scope, node, operation->outputs, tflite_write, node_add_output);
}

bool tflite_import_if(const Operation *operation, Node *node) {
    return import_with_subgraphs(operation, node, 1, "then_branch", "else_branch");
}

bool tflite_import_while(const Operation *operation, Node *node) {
    return import_with_subgraphs(operation, node, 0, "condition", "body");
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
