#include "driver/library/instance.h"

#include <inttypes.h>
#include <string.h>

#include "driver/library/values.h"
#include "ir/element.h"
#include "ir/ranged.h"
#include "ir/text.h"
#include "reference/evaluate.h"

bool choose_engine(const ingot_options *settings, Engine *engine) {
    bool has_command = settings->cc || settings->runner;
    *engine = settings->engine;
    if (*engine == ENGINE_DEFAULT)
        *engine = has_command ? ENGINE_CC : ENGINE_TCC;
    return !has_command || *engine == ENGINE_CC ||
           report_usage(settings->session->root, "--cc and --runner are only for --engine cc");
}

Unit build_unit(const Build *build, Context *context) {
    return (Unit){context, build->compilation.graph, &build->options, build->compilation.target,
                  NULL};
}

static bool start_program(Instance *instance, Engine engine, bool observed) {
    const ingot_options *settings = instance->build->settings;
    const bool native = !settings->compiler.target;
    EngineOptions *options = NEW(instance->unit.context, EngineOptions);
    *options = (EngineOptions){
        .cc = settings->cc, .runner = settings->runner, .native = native, .observed = observed};
    instance->program =
        (engine == ENGINE_CC ? program_from_cc : program_from_tcc)(&instance->unit, options);
    return instance->program != NULL;
}

static bool start_evaluator(Instance *instance) {
    const TensorList *inputs = &instance->unit.graph->inputs;
    instance->states = NEW_ARRAY(instance->unit.context, void *, inputs->count + 1);
    FOR_EACH (index, *inputs)
        if (inputs->items[index]->kind == TENSOR_STATE)
            instance->states[index] =
                allocate(instance->unit.context, tensor_bytes(inputs->items[index]) + 1, 1);
    return instance_reset(instance);
}

Instance *instance_create(const Build *build, Engine engine, bool observed) {
    Context *context = context_create_child(build->context);
    Instance *instance = NEW(context, Instance);
    instance->unit = build_unit(build, context);
    instance->build = build;
    instance->engine = engine;
    instance->sizes = first_sizes(build);
    if (engine == ENGINE_REFERENCE ? start_evaluator(instance)
                                   : start_program(instance, engine, observed))
        return instance;
    context_destroy(context);
    return NULL;
}

void instance_destroy(Instance *instance) {
    if (instance)
        context_destroy(instance->unit.context);
}

bool instance_reset(Instance *instance) {
    instance->sizes = first_sizes(instance->build);
    if (instance->program)
        return program_reset(instance->program);
    FOR_EACH (index, instance->unit.graph->inputs) {
        const Tensor *state = instance->unit.graph->inputs.items[index];
        if (state->kind == TENSOR_STATE && state->data)
            memcpy(instance->states[index], state->data, tensor_bytes(state));
        else if (state->kind == TENSOR_STATE)
            memset(instance->states[index], 0, tensor_bytes(state));
    }
    return true;
}

typedef struct {
    Context *context;
    const Watcher *watcher;
    int64_t *sizes; /* of all variables; a program tells those that it measures only if watched */
} Run;

static Evaluation call_custom(void *argument, const Node *node, const void *const *inputs,
                              void *const *outputs) {
    const Run *run = argument;
    int status = run_custom_call(run->context, node, inputs, outputs);
    if (status < 0)
        return EVALUATION_UNSUPPORTED;
    return status == INGOT_OK ? EVALUATION_DONE : EVALUATION_OUT_OF_RANGE;
}

static void see_result(void *argument, const Tensor *tensor, const void *data) {
    const Watcher *watcher = ((const Run *)argument)->watcher;
    watcher->see(watcher->argument, NULL, 0, tensor, data);
}

static void see_workload(void *argument, const Workload *workload, double seconds,
                         const void *const *outputs) {
    const Run *run = argument;
    const Watcher *watcher = run->watcher;
    FOR_EACH (index, workload->node->outputs)
        if (outputs[index])
            watcher->see(watcher->argument, workload, seconds,
                         tensor_at(run->context, workload->node->outputs.items[index], run->sizes),
                         outputs[index]);
}

static void keep_states(const Run *run, Instance *instance, void *const *results) {
    const Graph *graph = instance->unit.graph;
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        if (output->kind == OUTPUT_STATE)
            FOR_EACH (position, graph->inputs)
                if (graph->inputs.items[position] == output->state)
                    memcpy(instance->states[position], results[index],
                           (size_t)size_value(tensor_real_bytes(graph_output(graph, index)),
                                              run->sizes));
    }
}

static int evaluate(Run *run, Instance *instance, const void *const *inputs, void *const *outputs) {
    const Graph *graph = instance->unit.graph;
    const void **arguments = NEW_ARRAY(run->context, const void *, graph->inputs.count + 1);
    void **results = NEW_ARRAY(run->context, void *, graph->outputs.count + 1);
    FOR_EACH (index, graph->inputs)
        arguments[index] = instance->states[index] ? instance->states[index] : *inputs++;
    FOR_EACH (index, graph->outputs)
        results[index] =
            graph->outputs.items[index].kind == OUTPUT_STATE
                ? allocate(run->context, tensor_bytes(graph_output(graph, index)) + 1, 1)
                : *outputs++;
    Evaluator evaluator = {.context = run->context,
                           .call = call_custom,
                           .observe = run->watcher ? see_result : NULL,
                           .argument = run,
                           .sizes = run->sizes};
    if (!sizes_allow_start(&graph->model->sizes, evaluator.sizes))
        return INGOT_OUT_OF_RANGE;
    size_t errors = context_diagnostics(run->context)->error_count;
    Evaluation evaluation = evaluate_graph(&evaluator, graph, arguments, results);
    if (evaluation == EVALUATION_OUT_OF_RANGE)
        return INGOT_OUT_OF_RANGE;
    if (evaluation != EVALUATION_DONE) {
        if (context_diagnostics(run->context)->error_count == errors)
            report_error(run->context, instance->build->compilation.source->location, NULL,
                         "the reference engine cannot run one of this model's kernels");
        return -1;
    }
    keep_states(run, instance, results);
    return INGOT_OK;
}

static bool is_packed(const Port *port) {
    return packed_bytes(port->type, 8) < 8;
}

bool instance_reads_whole(const Instance *instance, const Port *port) {
    return instance->engine == ENGINE_CC || instance->build->options.share_io || is_packed(port);
}

const void **pack_buffers(Context *context, const PortList *ports, const void *const *buffers) {
    const void **packed = NEW_ARRAY(context, const void *, ports->count + 1);
    FOR_EACH (index, *ports) {
        const Port *port = &ports->items[index];
        packed[index] = buffers[index];
        if (is_packed(port)) {
            void *bytes = allocate(context, packed_bytes(port->type, port_count(port)), 1);
            elements_pack(port->type, buffers[index], port_count(port), bytes);
            packed[index] = bytes;
        }
    }
    return packed;
}

static int run_program(Run *run, Instance *instance, const void *const *inputs,
                       void *const *outputs) {
    const PortList *ports = &instance->build->outputs;
    void **packed = (void **)pack_buffers(run->context, ports, (const void *const *)outputs);
    Observer observer = {see_workload, run, run->sizes};
    int status =
        program_run(instance->program, pack_buffers(run->context, &instance->build->inputs, inputs),
                    packed, run->watcher ? &observer : NULL);
    FOR_EACH (index, *ports)
        if (packed[index] != outputs[index])
            elements_unpack(ports->items[index].type, packed[index],
                            port_count(&ports->items[index]), outputs[index]);
    return status;
}

void instance_take_sizes(Instance *instance, const void *const *inputs) {
    const Sizes *sizes = build_sizes(instance->build);
    FOR_EACH (index, sizes->variables)
        if (sizes->variables.items[index].kind == VARIABLE_ARGUMENT)
            instance->sizes.values[index] = *(const int64_t *)*inputs++;
}

/* Why the call that was just refused could not start, or NULL. */
static const char *size_problem(Context *context, const Instance *instance) {
    const Sizes *sizes = build_sizes(instance->build);
    const int64_t *values = instance->sizes.values;
    const size_t ranges = (size_t)sizes_range_count(sizes);
    if (sizes_allow_start(sizes, values))
        return ranges == sizes->variables.count
                   ? NULL
                   : "an index, or a size that depends on data, was out of range at run time";
    Text text = {.context = context};
    FOR_EACH (index, sizes->variables) {
        const SizeVariable *variable = &sizes->variables.items[index];
        if (index < ranges)
            text_print(&text, "%s%s is %" PRId64 " (%" PRId64 "..%" PRId64 ")", index ? ", " : "",
                       variable->name, values[index], variable->low, variable->high);
    }
    return format_string(context, "the sizes are out of range, or do not fit the model: %s",
                         text_string(&text));
}

ingot_status instance_run(Context *temporary, Instance *instance, const void *const *inputs,
                          void *const *outputs, const Watcher *watcher) {
    static const char *const problems[] = {
        [INGOT_UNSUPPORTED_CPU] = "this CPU lacks the target's instructions",
        [INGOT_BAD_WEIGHTS] = "the weights were refused",
        [INGOT_OUT_OF_RANGE] = "an index was out of range at run time"};
    instance_take_sizes(instance, inputs);
    Run run = {temporary, watcher, all_sizes(temporary, instance->build, &instance->sizes)};
    instance->all_sizes = run.sizes;
    int status = (instance->program ? run_program : evaluate)(&run, instance, inputs, outputs);
    if (status < INGOT_OK || status > INGOT_OUT_OF_RANGE)
        return INGOT_FAILED;
    const char *problem = status == INGOT_OUT_OF_RANGE ? size_problem(temporary, instance) : NULL;
    if (status == INGOT_OUT_OF_RANGE && !problem && instance->program &&
        instance->build->options.precision == TYPE_FLOAT16)
        problem =
            "a value overflowed float16, or an index was out of range; try --precision float32";
    if (status == INGOT_OK)
        instance->sizes = next_sizes(instance->build, run.sizes);
    else
        report_error(temporary, (Location){instance->build->compilation.source->location.file, 0},
                     NULL, "%s", problem ? problem : problems[status]);
    return status;
}

Shape output_shape(const PortList *ports, void *const *outputs, size_t index) {
    Shape shape = ports->items[index].shape;
    for (int axis = 0; ports->items[index].bounded && axis < shape.rank; axis++)
        shape.dims[axis] = ((const int64_t *)outputs[index + 1])[axis];
    return shape;
}

void **new_buffers(Context *context, const PortList *ports) {
    void **buffers = NEW_ARRAY(context, void *, ports->count + 1);
    FOR_EACH (index, *ports)
        buffers[index] = allocate(context, port_bytes(&ports->items[index]), 1);
    return buffers;
}

bool instance_call(Context *context, Instance *instance, const void *const *inputs,
                   const Watcher *watcher, ValueList *results) {
    const PortList *ports = &instance->build->outputs;
    void **outputs = new_buffers(context, ports);
    if (instance_run(context, instance, inputs, outputs, watcher) != INGOT_OK)
        return false;
    *results = (ValueList){0};
    for (size_t index = 0; index < ports->count; index += 1 + ports->items[index].bounded) {
        const Port *port = &ports->items[index];
        LIST_PUSH(context, *results,
                  (InputPin){.name = copy_string(context, port->name),
                             .type = port->type,
                             .shape = output_shape(ports, outputs, index),
                             .data = outputs[index]});
    }
    return true;
}
