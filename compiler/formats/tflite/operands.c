/* What an operator reads and writes: a constant, a result, or the present value of a variable. */
#include <string.h>

#include "formats/tflite/importer.h"

enum { OMITTED = -1 };

Variable *tflite_variable(Importer *importer, const char *name) {
    Variable *variable = NEW(importer->context, Variable);
    variable->name = name;
    variable->graph = importer->main;
    LIST_PUSH(importer->context, importer->variables, variable);
    return variable;
}

/* The state is like the tensor `index`, but belongs to the main graph. */
bool tflite_create_state(Scope *scope, Variable *variable, int64_t index) {
    Importer *importer = scope->importer;
    Scope outermost = *scope;
    outermost.graph = importer->main;
    Tensor *state = tflite_declare(&outermost, index, true);
    if (!state)
        return false;
    if (state->type == TYPE_UNKNOWN)
        return tflite_refuse(importer, "variable \"%s\" has a type that is not supported",
                             state->name);
    if (*variable->name)
        state->name = claim_name(&importer->names, variable->name);
    variable->name = state->name;
    variable->state = variable->current = state;
    graph_add_input(importer->main, state, TENSOR_STATE);
    return true;
}

Variable *tflite_variable_tensor(Scope *scope, int64_t index) {
    Importer *importer = scope->importer;
    Variable *variable = tflite_variable(importer, "");
    if (!tflite_create_state(scope, variable, index))
        return NULL;
    /* TFLite starts an int8 variable at its zero point, and any other at 0. */
    Tensor *state = variable->state;
    if (state->type == TYPE_INT8 && state->quantization) {
        if (!tflite_spend(importer, tensor_bytes(state)))
            return NULL;
        state->data = memset(allocate(importer->context, tensor_count(state), 1),
                             (int)state->quantization->zero_points[0], tensor_count(state));
    }
    return variable;
}

/* IF and WHILE pass on only the variables that had a state before them. */
bool tflite_update_variable(Scope *scope, Variable *variable, Tensor *value) {
    if (scope->graph != variable->graph)
        return tflite_refuse(scope->importer,
                             "variable \"%s\" is changed inside an IF or WHILE without being used "
                             "before it, which is not supported",
                             variable->name);
    variable->current = value;
    return true;
}

Tensor *tflite_read(Scope *scope, int64_t index) {
    Binding *binding = tflite_binding(scope, index);
    if (!binding)
        return NULL;
    if (binding->tensor)
        return binding->tensor;
    if (!flat_integer(tflite_entry(scope, index), FIELD_IS_VARIABLE, 1, 0)) {
        Tensor *stored = tflite_read_constant(scope, index);
        const FlatTable blocks = tflite_blocks(scope, index);
        return binding->tensor = stored && blocks.position
                                     ? tflite_dequantize_blocks(scope, blocks, stored)
                                     : stored;
    }
    if (!binding->variable || !binding->variable->current)
        binding->variable = tflite_variable_tensor(scope, index);
    return binding->variable ? binding->variable->current : NULL;
}

Tensor *tflite_write(Scope *scope, int64_t index) {
    Tensor *tensor = tflite_declare(scope, index, false);
    if (!tensor)
        return NULL;
    Binding *binding = &scope->bindings[index];
    if (binding->variable)
        return tflite_update_variable(scope, binding->variable, tensor) ? tensor : NULL;
    return binding->tensor = tensor;
}

bool tflite_connect(const Operation *operation, Node *node) {
    Scope *scope = operation->scope;
    for (size_t i = 0; i < operation->inputs.count; i++) {
        int64_t index = flat_integer_item(operation->inputs, i);
        Tensor *input = index == OMITTED ? NULL : tflite_read(scope, index);
        if (!input && index != OMITTED)
            return false;
        node_add_input(node, input);
    }
    for (size_t i = 0; i < operation->outputs.count; i++) {
        Tensor *output = tflite_write(scope, flat_integer_item(operation->outputs, i));
        if (!output)
            return false;
        node_add_output(node, output);
    }
    graph_insert(scope->graph, node, NULL);
    return true;
}
