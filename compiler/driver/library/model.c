/* One trip of a model through the pipeline, and the signature that comes out. */
#include "driver/library/model.h"

#include <string.h>
#include <sys/stat.h>

#include "passes/dimensions.h"

Tensor *model_input(const ingot_model *model, const char *option, const char *name) {
    StringList names = {0};
    FOR_EACH (index, model->inputs)
        if (!strcmp(model->inputs.items[index]->name, name))
            return model->inputs.items[index];
    FOR_EACH (index, model->inputs) {
        Tensor *input = model->inputs.items[index];
        if (goes_by(input->name, input->alias, name))
            return input;
        LIST_PUSH(model->context, names, input->name);
        if (input->alias)
            LIST_PUSH(model->context, names, input->alias);
    }
    report_usage(model->context, "--%s: the model has no input \"%s\"%s", option, name,
                 suggestion(model->context, name, &names));
    return NULL;
}

bool names_contain(const StringList *names, const char *name) {
    FOR_EACH (index, *names)
        if (!strcmp(names->items[index], name))
            return true;
    return false;
}

static bool pin_is_constant(const InputPin *pin) {
    return pin->data || (pin->items.count && pin->items.items[0].data);
}

bool input_is_open(const Options *options, const char *name) {
    FOR_EACH (index, options->pins) {
        const InputPin *pin = &options->pins.items[index];
        if (pin_is_constant(pin) && !strcmp(pin->name, name))
            return false;
    }
    FOR_EACH (index, options->states)
        if (!strcmp(options->states.items[index].input, name))
            return false;
    return true;
}

bool output_is_open(const Options *options, const char *name) {
    FOR_EACH (index, options->states)
        if (!strcmp(options->states.items[index].output, name))
            return false;
    return true;
}

size_t stored_bytes(const ingot_model *model) {
    size_t bytes = model->file.size + model->file.record_bytes.size;
    const StringList *opened = &(model->unused ? model->unused : model->planned)->opened;
    FOR_EACH (index, *opened) {
        struct stat status;
        const StringList earlier = {opened->items, index, index};
        if (!names_contain(&earlier, opened->items[index]) &&
            strcmp(opened->items[index], model->file.path) != 0 &&
            stat(opened->items[index], &status) == 0)
            bytes += (size_t)status.st_size;
    }
    return bytes;
}

static Build *read_source(ingot_model *model) {
    Context *context = context_create_child(model->context);
    Build *build = NEW(context, Build);
    build->context = context;
    build->before_call = NEW(context, Table);
    build->settings = &model->settings;
    ModelFile file = model->file;
    file.opened = &build->opened;
    build->compilation = (Compilation){
        .context = context, .options = &build->options, .source = read_model(context, file)};
    if (build->compilation.source)
        return build;
    context_destroy(context);
    return NULL;
}

Build *build_open(ingot_model *model) {
    Build *build = model->unused;
    model->unused = NULL;
    if (!build) {
        size_t mark = diagnostic_mark(model->context);
        build = read_source(model);
        if (model->outputs.count) /* it has been read before */
            drop_remarks(model->context, mark);
    }
    if (build) {
        build->options = model->settings.compiler;
        COPY_LIST(build->context, build->options.pins);
    }
    return build;
}

static InputPin without_data(Context *context, InputPin value) {
    value.data = NULL;
    COPY_LIST(context, value.items);
    FOR_EACH (index, value.items)
        value.items.items[index].data = NULL;
    return value;
}

static void remove_pin(Options *options, const char *name) {
    size_t kept = 0;
    FOR_EACH (index, options->pins)
        if (strcmp(options->pins.items[index].name, name) != 0)
            options->pins.items[kept++] = options->pins.items[index];
    options->pins.count = kept;
}

bool axis_is_ranged(const Tensor *input, int axis) {
    return axis < input->shape.rank && input->dim_names[axis];
}

void build_pin(Build *build, const ingot_model *model, const ValueList *values,
               const StringList *bound) {
    FOR_EACH (index, *values) {
        InputPin value = values->items[index];
        const Tensor *declared = model_input(model, "input", value.name);
        bool is_constant = bound && names_contain(bound, value.name);
        if (!is_constant && declared->container == CONTAINER_NONE &&
            value.container == CONTAINER_NONE && shape_is_known(&declared->shape))
            continue;
        const InputPin *old = find_pin(&build->options, value.name);
        for (int axis = 0; !is_constant && !value.container && axis < value.shape.rank; axis++)
            if (axis_is_ranged(declared, axis))
                value.shape.dims[axis] = UNKNOWN;
        value.ranges = old ? old->ranges : NULL;
        remove_pin(&build->options, value.name);
        LIST_PUSH(build->context, build->options.pins,
                  is_constant ? value : without_data(build->context, value));
    }
}

static Port port_of(const char *name, const char *alias, const Tensor *tensor,
                    const Quantization *quantization) {
    return (Port){
        name,           tensor->type,          shape_capacity(&tensor->shape), quantization,
        .alias = alias, .real = tensor->shape, .gives = tensor->gives};
}

static void find_ports(Build *build) {
    const Graph *graph = build->compilation.graph;
    build->inputs = build->outputs = (PortList){0};
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        if (input->kind != TENSOR_STATE)
            LIST_PUSH(build->context, build->inputs,
                      port_of(input->name, input->alias, input, input->quantization));
    }
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        if (output->kind == OUTPUT_STATE)
            continue;
        if (output->kind == OUTPUT_SHAPE)
            build->outputs.items[build->outputs.count - 1].bounded = true;
        LIST_PUSH(
            build->context, build->outputs,
            port_of(output->name, output->alias, graph_output(graph, index), output->quantization));
    }
}

static bool start_script(Build *build) {
    Compilation *compilation = &build->compilation;
    if (!compilation->script)
        compilation->script = settings_script(build->context, build->settings, &build->options);
    return compilation->script != NULL;
}

bool build_run(Build *build, const char *last) {
    if (!start_script(build) || !run_pipeline(&build->compilation, last))
        return false;
    find_ports(build);
    Tensor *generator = graph_generator(build->compilation.graph);
    if (generator && build->settings->seeded)
        generator->data = &build->settings->seed;
    return true;
}

bool build_optimize(Build *build) {
    if (!start_script(build))
        return false;
    StringList steps = script_step_names(build->compilation.script);
    size_t tile = 1;
    while (tile < steps.count && strcmp(steps.items[tile], "tile") != 0)
        tile++;
    return steps.count && build_run(build, steps.items[tile - 1]);
}

void build_destroy(Build *build) {
    if (build)
        context_destroy(build->context);
}

bool build_has_state(const Build *build) {
    const Graph *graph = build->compilation.graph;
    return build->inputs.count + (graph_generator(graph) != NULL) < graph->inputs.count;
}

/* Lowering names the item `x.0` where the model has only the sequence `x`. */
static bool names_input(const char *deciding, const InputPin *value) {
    size_t length = strlen(value->name);
    return !strncmp(deciding, value->name, length) &&
           (!deciding[length] ||
            (value->container == CONTAINER_SEQUENCE && deciding[length] == '.'));
}

bool bind_deciding_inputs(const ingot_model *model, const Build *build, const ValueList *values,
                          StringList *bound) {
    const StringList *deciding = &build->compilation.deciding_inputs;
    size_t before = bound->count;
    FOR_EACH (index, *values) {
        const InputPin *value = &values->items[index];
        FOR_EACH (position, *deciding)
            if (names_input(deciding->items[position], value) && !names_contain(bound, value->name))
                LIST_PUSH(model->context, *bound, value->name);
    }
    return bound->count > before;
}

Build *model_build(ingot_model *model, const char *last) {
    const size_t mark = diagnostic_mark(model->context);
    for (StringList bound = {0};; drop_diagnostics(model->context, mark)) {
        Build *build = build_open(model);
        if (!build)
            return NULL;
        build_pin(build, model, &model->given, &bound);
        if (build_run(build, last))
            return build;
        const bool tries_again = model->settings.binds_inputs &&
                                 bind_deciding_inputs(model, build, &model->given, &bound);
        build_destroy(build);
        if (!tries_again)
            return NULL;
    }
}

Build *model_planned(ingot_model *model) {
    if (!model->planned && (model->planned = model_build(model, NULL))) {
        script_close(model->planned->compilation.script);
        model->planned->compilation.script = NULL;
    }
    return model->planned;
}
