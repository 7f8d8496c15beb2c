/* --integer-only. Rewrites do the arithmetic, and this moves the conversions out of the interface:
 *
 *     float x -> quantize -> ... -> dequantize -> float y   becomes   int8 x -> ... -> int8 y */
#include "passes/integers.h"

#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "passes/replace.h"

static bool is_one_known_value(const Tensor *tensor) {
    return tensor_is_constant(tensor) && tensor->data && tensor_count(tensor) == 1;
}

/* The one scale and zero point of the node, if its head is `head` and both are known; else NULL. */
static const Quantization *conversion_of(const Node *node, const char *head) {
    if (!node || node->primitive != PRIMITIVE_FUSED || strcmp(node_head(node), head) != 0)
        return NULL;
    const Tensor *scale = node->inputs.items[1], *zero = node->inputs.items[2];
    if (!is_one_known_value(scale) || !is_one_known_value(zero))
        return NULL;
    Context *context = node->graph->context;
    int64_t zero_point = element_integer(zero->type, zero->data, 0);
    Quantization quantization = {1, copy_bytes(context, scale->data, sizeof(float)),
                                 copy_bytes(context, &zero_point, sizeof zero_point), 0};
    return copy_bytes(context, &quantization, sizeof quantization);
}

Tensor *build_conversion(Compilation *compilation, const char *head, Tensor *x, Type type,
                         const Quantization *quantization, Graph *graph, Node *position,
                         const Node *origin) {
    Shape shape = {.rank = quantization->count > 1 ? x->shape.rank : 0};
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] = axis == quantization->axis ? x->shape.dims[axis] : 1;
    void *zero = allocate(graph->context, 1, type_bytes(type));
    element_set_integer(type, zero, 0, quantization->zero_points[0]);
    Tensor *operands[] = {x, constant_create(graph, TYPE_FLOAT32, &shape, quantization->scales),
                          constant_create(graph, type, &(Shape){0}, zero)};
    Builder builder = {.graph = graph, .position = position, .origin = origin};
    return script_build(compilation->script, &builder, head, operands, COUNT_OF(operands));
}

/* What all the input's uses make of it, if they only quantise it, and alike. */
static const Quantization *quantized_at_once(const Tensor *input, Type *type) {
    const Quantization *first = NULL;
    FOR_EACH (i, input->uses) {
        const Node *node = input->uses.items[i].node;
        const Quantization *own = conversion_of(node, "quantize");
        if (!own || !shape_equal(&input->shape, &node->outputs.items[0]->shape) ||
            (first && (*own->scales != *first->scales || *own->zero_points != *first->zero_points ||
                       node->outputs.items[0]->type != *type)))
            return NULL;
        first = own;
        *type = node->outputs.items[0]->type;
    }
    return first;
}

void make_integer(Tensor *input, Type type, const Quantization *quantization) {
    input->type = type;
    input->quantization = quantization;
    for (size_t i = 0; i < input->uses.count;) {
        Node *node = input->uses.items[i++].node;
        if (conversion_of(node, "quantize")) {
            tensor_replace_uses(node->outputs.items[0], input);
            node_remove(node);
            i = 0;
        }
    }
}

static const void *first_value(const Tensor *state, Type type, const Quantization *quantization) {
    void *data = allocate(state->graph->context, tensor_count(state), type_bytes(type));
    for (size_t i = 0; i < tensor_count(state); i++) {
        float real = state->data ? ((const float *)state->data)[i] : 0;
        double steps = nearbyintf(real / *quantization->scales);
        element_set_real(type, data, i, steps + (double)*quantization->zero_points);
    }
    return state->data || *quantization->zero_points ? data : NULL;
}

/* A state that is quantised as soon as it is read may as well be quantised before it is kept. */
static bool convert_states(Compilation *compilation, bool *changed) {
    Graph *graph = compilation->graph;
    FOR_EACH (i, graph->outputs) {
        Output *output = &graph->outputs.items[i];
        Type type;
        const Quantization *quantization =
            output->kind == OUTPUT_STATE ? quantized_at_once(output->state, &type) : NULL;
        if (!quantization)
            continue;
        Tensor *next =
            build_conversion(compilation, "quantize", graph_output(graph, i), type, quantization,
                             graph, NULL, output->state->uses.items[0].node);
        if (!next)
            return false;
        output->state->data = first_value(output->state, type, quantization);
        make_integer(output->state, type, quantization);
        node_set_input(graph->exit, i, next);
        *changed = true;
    }
    return true;
}

static const char *step_groups(Compilation *compilation) {
    PipelineSteps steps = script_steps(compilation->script);
    FOR_EACH (i, steps)
        if (strcmp(steps.items[i].pass, "integers") == 0)
            return steps.items[i].argument;
    return "";
}

bool convert_to_integers(Compilation *compilation) {
    const char *groups = step_groups(compilation);
    bool changed = false;
    return pass_merge(compilation, NULL) && pass_rewrite(compilation, groups) &&
           convert_states(compilation, &changed) && (!changed || pass_rewrite(compilation, groups));
}

static void convert_ports(Graph *graph) {
    FOR_EACH (i, graph->inputs) {
        Tensor *input = graph->inputs.items[i];
        Type type;
        const Quantization *quantization = quantized_at_once(input, &type);
        if (quantization && input->kind == TENSOR_INPUT)
            make_integer(input, type, quantization);
    }
    FOR_EACH (i, graph->outputs) {
        const Tensor *real = graph_output(graph, i);
        const Quantization *quantization = conversion_of(real->producer, "dequantize");
        if (!quantization || graph->outputs.items[i].kind != OUTPUT_VALUE ||
            !shape_equal(&real->shape, &real->producer->inputs.items[0]->shape))
            continue;
        graph->outputs.items[i].quantization = quantization;
        node_set_input(graph->exit, i, real->producer->inputs.items[0]);
    }
    graph_remove_dead(graph);
}

bool pass_integers(Compilation *compilation, const char *groups) {
    (void)groups;
    if (!compilation->options->integer_only)
        return true;
    if (!convert_to_integers(compilation))
        return false;
    convert_ports(compilation->graph);
    return true;
}
