#include "passes/interface.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/infer.h"
#include "ir/limits.h"
#include "ir/text.h"
#include "script/records.h"

static const InputPin *find_pin(const Options *options, const char *name) {
    for (size_t i = options->pins.count; i-- > 0;)
        if (strcmp(options->pins.items[i].name, name) == 0)
            return &options->pins.items[i];
    return NULL;
}

static const char *dimension_name(const Tensor *input, int axis) {
    return input->dim_names && axis < input->shape.rank ? input->dim_names[axis] : NULL;
}

static bool report_unknown_name(Context *context, const char *flag, const char *what,
                                const char *name, const StringList *known) {
    Text text = {.context = context};
    const char *closest = closest_word(name, known->items, known->count);
    if (closest)
        text_print(&text, "; did you mean \"%s\"?", closest);
    else
        FOR_EACH (i, *known)
            text_print(&text, "%s\"%s\"", i ? ", " : "; it has ", known->items[i]);
    return report_usage(context, "%s: the model has no %s \"%s\"%s", flag, what, name,
                        text_string(&text));
}

/* The sizes of symbolic dimensions: those of --dim, then those that pinned shapes imply. */
static bool gather_dimensions(const Compilation *compilation, Table *sizes) {
    Context *context = compilation->context;
    const Options *options = compilation->options;
    StringList names = {0};
    Table used = {0};
    FOR_EACH (i, compilation->source->inputs) {
        const Tensor *input = compilation->source->inputs.items[i];
        const InputPin *pin = find_pin(options, input->name);
        for (int axis = 0; axis < input->shape.rank; axis++) {
            const char *name = dimension_name(input, axis);
            if (!name)
                continue;
            if (!table_find_name(&used, name))
                LIST_PUSH(context, names, name);
            *table_name_slot(context, &used, name) = (void *)name;
            if (pin && pin->shape.rank == input->shape.rank)
                *table_name_slot(context, sizes, name) = (void *)&pin->shape.dims[axis];
        }
    }
    FOR_EACH (i, options->dimensions) {
        DimensionPin *pin = &options->dimensions.items[i];
        if (!table_find_name(&used, pin->name))
            return report_unknown_name(context, "--dim", "symbolic dimension", pin->name, &names);
        *table_name_slot(context, sizes, pin->name) = &pin->size;
    }
    return true;
}

static bool report_unpinned(const Compilation *compilation, const Tensor *input, const Shape *shape,
                            int axis) {
    Text example = {.context = compilation->context};
    for (int i = 0; i < shape->rank; i++)
        text_print(&example, "%s%" PRId64, i ? "x" : "",
                   shape->dims[i] >= 0 ? shape->dims[i]
                   : i                 ? 128
                                       : 1);
    const char *name = dimension_name(input, axis);
    return report_error(
        compilation->context, input->location, "unknown-dimension",
        "input \"%s\" has an unknown dimension %d; pin it, for example --shape %s=%s%s",
        input->name, axis, input->name, text_string(&example),
        name ? format_string(compilation->context, " or --dim %s=128", name) : "");
}

static bool resolve_shape(const Compilation *compilation, const Tensor *input, Table *sizes,
                          Shape *shape) {
    static const int64_t one = 1;
    Context *context = compilation->context;
    *shape = input->shape;
    if (shape->rank < 0)
        return report_error(context, input->location, "unknown-dimension",
                            "input \"%s\" has no shape; pin it, for example --shape %s=1x3",
                            input->name, input->name);
    for (int axis = 0; axis < shape->rank; axis++) {
        const char *name = dimension_name(input, axis);
        const int64_t *size = name ? table_find_name(sizes, name) : NULL;
        if (size)
            shape->dims[axis] = *size;
    }
    for (int axis = 1; axis < shape->rank; axis++)
        if (shape->dims[axis] < 0)
            return report_unpinned(compilation, input, shape, axis);
    if (shape->rank && shape->dims[0] < 0) {
        report_note(context, input->location,
                    "the leading dimension of input \"%s\" is not pinned, so it is 1", input->name);
        shape->dims[0] = 1;
        if (dimension_name(input, 0))
            *table_name_slot(context, sizes, dimension_name(input, 0)) = (void *)&one;
    }
    return true;
}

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
                                 const InputPin *pin, const char *name, Table *sizes) {
    Context *context = compilation->context;
    Shape shape = pin ? pin->shape : input->shape;
    if (pin && pin->data && shape_count(&shape) == 1 && shape_is_known(&input->shape) &&
        shape_fits(&input->shape, input->type) && shape_count(&input->shape) == 1)
        shape = input->shape;
    if (!(pin && shape_is_known(&shape)) && !resolve_shape(compilation, input, sizes, &shape))
        return NULL;
    if (!input->container && !shape_allows(&input->shape, &shape)) {
        report_error(context, input->location, "input-shape",
                     "input \"%s\" is declared %s, but is given %s", name,
                     shape_text(context, &input->shape), shape_text(context, &shape));
        return NULL;
    }
    if (input->type == TYPE_UNKNOWN || shape.rank > LIMIT_RANK ||
        !shape_fits(&shape, input->type)) {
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
    return lowered;
}

static Tensor *lower_input(const Compilation *compilation, const Tensor *input, Table *sizes) {
    const InputPin *pin = find_pin(compilation->options, input->name);
    if (!(pin ? pin->container : input->container))
        return lower_plain_input(compilation, input, pin, input->name, sizes);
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
        Tensor *item = lower_plain_input(compilation, input, &pin->items.items[i], name, sizes);
        if (!item)
            return NULL;
        LIST_PUSH(compilation->context, container->items, item);
    }
    return container;
}

/* Turns the input and the output that --state names into a state of the source graph. */
static bool link_state(const Compilation *compilation, const StateLink *link) {
    Graph *source = compilation->source;
    StringList inputs = {0}, outputs = {0};
    Tensor *state = NULL;
    FOR_EACH (i, source->inputs) {
        Tensor *input = source->inputs.items[i];
        if (input->kind == TENSOR_INPUT && strcmp(input->name, link->input) == 0)
            state = input;
        else if (input->kind == TENSOR_INPUT)
            LIST_PUSH(compilation->context, inputs, input->name);
    }
    if (!state)
        return report_unknown_name(compilation->context, "--state", "input", link->input, &inputs);
    FOR_EACH (i, source->outputs) {
        Output *output = &source->outputs.items[i];
        if (output->kind != OUTPUT_VALUE)
            continue;
        if (strcmp(output->name, link->output) == 0) {
            state->kind = TENSOR_STATE;
            output->kind = OUTPUT_STATE;
            output->state = state;
            return true;
        }
        LIST_PUSH(compilation->context, outputs, output->name);
    }
    return report_unknown_name(compilation->context, "--state", "output", link->output, &outputs);
}

bool lower_inputs(Compilation *compilation) {
    Table sizes = {0};
    FOR_EACH (i, compilation->options->states)
        if (!link_state(compilation, &compilation->options->states.items[i]))
            return false;
    if (!gather_dimensions(compilation, &sizes))
        return false;
    FOR_EACH (i, compilation->source->inputs) {
        Tensor *input = compilation->source->inputs.items[i];
        input->lowered = lower_input(compilation, input, &sizes);
        if (input->lowered && !input->lowered->container)
            input->shape = input->lowered->shape;
        if (input->lowered)
            input->lowered->source = input;
    }
    return true;
}

static bool add_state_output(const Compilation *compilation, Tensor *value, Output output) {
    Tensor *state = output.state->lowered;
    if (state->kind != TENSOR_STATE || value->container || !tensors_alike(state, value))
        return report_error(compilation->context, output.state->location, "state",
                            "state \"%s\" is %s%s, but its next value is %s", output.state->name,
                            state->kind == TENSOR_STATE ? "" : "the constant ",
                            operand_text(compilation->graph->exit, state),
                            operand_text(compilation->graph->exit, value));
    output.state = state;
    graph_add_output(compilation->graph, value, output);
    return true;
}

static bool add_output(const Compilation *compilation, const Node *origin, Tensor *value,
                       Output output) {
    Context *context = compilation->context;
    if (value->container == CONTAINER_BOUNDED) {
        Builder builder = {.graph = compilation->graph, .origin = origin};
        TensorList parts;
        if (!script_finish_bounded(compilation->script, &builder, value, &parts))
            return false;
        graph_add_output(compilation->graph, parts.items[0], output);
        Output shape = {.name = format_string(context, "%s_shape", output.name),
                        .kind = OUTPUT_SHAPE};
        graph_add_output(compilation->graph, parts.items[1], shape);
    } else if (value->container == CONTAINER_NONE) {
        graph_add_output(compilation->graph, value, output);
    }
    for (size_t i = 0; value->container == CONTAINER_SEQUENCE && i < value->items.count; i++) {
        Output item = output;
        item.name = format_string(context, "%s.%zu", output.name, i);
        if (!add_output(compilation, origin, value->items.items[i], item))
            return false;
    }
    return true;
}

bool lower_outputs(Compilation *compilation) {
    bool sound = true;
    FOR_EACH (i, compilation->source->outputs) {
        const Tensor *tensor = graph_output(compilation->source, i);
        const Node *producer =
            tensor->lowered->items.count && tensor->lowered->items.items[0]->producer
                ? tensor->lowered->items.items[0]->producer
                : compilation->graph->exit;
        Output output = compilation->source->outputs.items[i];
        if (!output.quantization)
            output.quantization = tensor->quantization;
        sound &= output.kind == OUTPUT_STATE
                     ? add_state_output(compilation, tensor->lowered, output)
                     : add_output(compilation, producer, tensor->lowered, output);
    }
    return sound;
}
