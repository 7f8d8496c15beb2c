#include "passes/interface.h"

#include <string.h>

#include "ir/element.h"
#include "ir/infer.h"
#include "ir/limits.h"
#include "ir/ranged.h"
#include "ir/text.h"
#include "passes/dimensions.h"
#include "passes/states.h"
#include "script/records.h"

static Tensor *bound_constant(const Compilation *compilation, const Tensor *input,
                              const InputPin *pin, const Shape *shape) {
    size_t count = (size_t)shape_count(shape);
    void *data = allocate(compilation->context, count, type_bytes(input->type));
    if (pin->type == input->type && count)
        memcpy(data, pin->data, count * type_bytes(input->type));
    for (size_t i = 0; pin->type != input->type && i < count; i++) {
        double value = element_real(pin->type, pin->data, i);
        element_set_real(input->type, data, i, value);
        if (!type_is_float(input->type) && element_real(input->type, data, i) != value) {
            report_usage(compilation->context, "input \"%s\" is %s, which cannot hold %s",
                         input->name, type_name(input->type), number_text(value, false).text);
            return NULL;
        }
    }
    script_folder(compilation->script)->granted_bytes += count * type_bytes(input->type);
    return constant_create(compilation->graph, input->type, shape, data);
}

static Tensor *lower_plain_input(const Compilation *compilation, const Tensor *input,
                                 const InputPin *pin, const char *name, Dimensions *dimensions) {
    Context *context = compilation->context;
    Shape shape;
    if (!resolve_shape(dimensions, input, pin, &shape))
        return NULL;
    if (pin && pin->data && shape_count(&shape) == 1 && shape_is_known(&input->shape) &&
        shape_fits(&input->shape, input->type) && shape_count(&input->shape) == 1)
        shape = input->shape;
    const Shape most = shape_capacity(&shape);
    if (!input->container &&
        !(shape_allows(&input->shape, &shape) && shape_allows(&input->shape, &most))) {
        report_error(context, input->location, "input-shape",
                     "input \"%s\" is declared %s, but is given %s", name,
                     shape_text(context, &input->shape), shape_text(context, &shape));
        return NULL;
    }
    if (input->type == TYPE_UNKNOWN || shape.rank > LIMIT_RANK || !shape_fits(&most, input->type)) {
        report_error(context, input->location, "limit",
                     "input \"%s\", %s %s, needs a type, at most %d axes and at most 2 GiB", name,
                     type_name(input->type), shape_text(context, &shape), LIMIT_RANK);
        return NULL;
    }
    if (pin && pin->data)
        return bound_constant(compilation, input, pin, &shape);
    Tensor *lowered =
        graph_add_input_like(compilation->graph, &(Tensor){.type = input->type, .shape = shape});
    lowered->kind = input->kind;
    lowered->name = name;
    lowered->alias = input->alias;
    lowered->data = input->data;
    lowered->quantization = input->quantization;
    lowered->location = input->location.file ? input->location : compilation->source->location;
    lowered->source = input->container ? NULL : input;
    return lowered->kind == TENSOR_STATE && shape_varies(&shape) ? store_state(lowered) : lowered;
}

static Tensor *lower_input(const Compilation *compilation, const Tensor *input,
                           Dimensions *dimensions) {
    const InputPin *pin = find_pin(compilation->options, input->name);
    if (!(pin ? pin->container : input->container))
        return lower_plain_input(compilation, input, pin, input->name, dimensions);
    if (!pin) {
        report_error(compilation->context, input->location, "unknown-dimension",
                     "input \"%s\" is a sequence, whose length and shapes only data can give",
                     input->name);
        return NULL;
    }
    Tensor *container = tensor_create(compilation->graph, input->name);
    container->container = pin->container;
    container->type = input->type;
    FOR_EACH (i, pin->items) {
        const char *name = format_string(compilation->context, "%s.%zu", input->name, i);
        Tensor *item =
            lower_plain_input(compilation, input, &pin->items.items[i], name, dimensions);
        if (!item)
            return NULL;
        LIST_PUSH(compilation->context, container->items, item);
    }
    return container;
}

bool lower_inputs(Compilation *compilation) {
    Dimensions dimensions;
    FOR_EACH (i, compilation->options->states)
        if (!link_state(compilation, &compilation->options->states.items[i]))
            return false;
    if (!gather_dimensions(compilation, &dimensions))
        return false;
    FOR_EACH (i, compilation->source->inputs) {
        Tensor *input = compilation->source->inputs.items[i];
        input->lowered = lower_input(compilation, input, &dimensions);
        if (input->lowered && !input->lowered->container)
            input->shape = input->lowered->shape;
        if (input->lowered)
            input->lowered->source = input;
    }
    return true;
}

static void add_shape_output(Graph *graph, Tensor *shape, const char *name) {
    graph_add_output(
        graph, shape,
        (Output){.name = format_string(graph->context, "%s_shape", name), .kind = OUTPUT_SHAPE});
}

static void add_output(Graph *graph, Tensor *value, Output output) {
    if (value->container == CONTAINER_NONE)
        graph_add_output(graph, value, output);
    if (value->container == CONTAINER_NONE && shape_varies(&value->shape)) {
        Node *node =
            sizes_node(graph, TYPE_INT64, &(Shape){1, {value->shape.rank}}, value->shape.dims);
        graph_insert(graph, node, NULL);
        add_shape_output(graph, node->outputs.items[0], output.name);
    }
    for (size_t i = 0; value->container == CONTAINER_SEQUENCE && i < value->items.count; i++) {
        Output item = output;
        item.name = format_string(graph->context, "%s.%zu", output.name, i);
        add_output(graph, value->items.items[i], item);
    }
}

/* A lowered graph that is read back states the shapes that its outputs get in any case. */
static bool ends_with_shape(const Graph *graph) {
    return graph->outputs.count &&
           graph->outputs.items[graph->outputs.count - 1].kind == OUTPUT_SHAPE;
}

bool lower_outputs(Compilation *compilation) {
    bool sound = true;
    FOR_EACH (i, compilation->source->outputs) {
        const Tensor *tensor = graph_output(compilation->source, i);
        Output output = compilation->source->outputs.items[i];
        if (!output.quantization)
            output.quantization = tensor->quantization;
        if (output.kind == OUTPUT_STATE)
            sound &= add_state_output(compilation, tensor->lowered, output);
        else if (output.kind != OUTPUT_SHAPE || !ends_with_shape(compilation->graph))
            add_output(compilation->graph, tensor->lowered, output);
    }
    return sound && add_kept_sizes(compilation);
}
