/* Some of TFLite Micro's custom operators keep samples between calls, in memory that the file does
 * not mention. Here it becomes state: further inputs, whose next values are further outputs. */
#include <string.h>

#include "formats/tensors/elements.h"
#include "formats/tflite/importer.h"

typedef struct {
    const char *name;
    const char *length; /* the option that gives the last axis, if not the tensor */
    bool like_result;   /* the samples are like the first result, or else like the first operand */
    bool counts;
} Memory;

static const Memory memories[] = {
    {"CIRCULAR_BUFFER", .like_result = true, .counts = true},
    {"SignalDelay", .length = "delay_length"},
    {"SignalFilterBankSpectralSubtraction", .like_result = true},
    {"SignalFramer", .like_result = true, .counts = true},
    {"SignalOverlapAdd", .like_result = false},
    {"SignalStacker", .like_result = true, .counts = true},
};

static bool attach(Scope *scope, Node *node, Variable *variable) {
    Importer *importer = scope->importer;
    const char *name = format_string(importer->context, "%s/next", variable->name);
    Tensor *next = claim_tensor(&importer->names, scope->graph, name, importer->location);
    node_add_input(node, variable->current);
    node_add_output(node, next);
    return tflite_update_variable(scope, variable, next);
}

static bool set_length(Importer *importer, const Node *node, const char *option, Tensor *state) {
    const Attribute *length = node_attribute(node, option);
    Shape shape = state->shape;
    if (state->data || shape.rank == 0 || !length || length->kind != ATTRIBUTE_INTEGER ||
        length->count != 1)
        return tflite_refuse(importer, "%s needs int16 samples and a %s", node->op, option);
    shape.dims[shape.rank - 1] = length->integers[0];
    const char *fault = shape_from_file(shape.dims, (size_t)shape.rank, state->type, &state->shape);
    return !fault || tflite_refuse(importer, "the memory of %s %s", node->op, fault);
}

static bool add_memory(const Operation *operation, Node *node, const Memory *memory) {
    Scope *scope = operation->scope;
    FlatVector side = memory->like_result ? operation->outputs : operation->inputs;
    Variable *samples = tflite_variable_tensor(scope, flat_integer_item(side, 0));
    if (!samples ||
        (memory->length && !set_length(scope->importer, node, memory->length, samples->state)))
        return false;
    return attach(scope, node, samples) &&
           (!memory->counts || attach(scope, node, tflite_counter(scope)));
}

bool tflite_add_memory(const Operation *operation, Node *node) {
    for (size_t i = 0; i < COUNT_OF(memories); i++)
        if (strcmp(memories[i].name, node->op) == 0)
            return add_memory(operation, node, &memories[i]);
    return true;
}
