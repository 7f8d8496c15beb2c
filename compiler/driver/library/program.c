/* The public face of an instance: it runs on tensor handles, and tells an observer of workloads. */
#include <string.h>

#include "driver/library/handle.h"
#include "driver/library/instance.h"
#include "driver/library/summary.h"
#include "driver/library/values.h"

typedef struct {
    const Port *port;
    ingot_tensor *tensor;
    ingot_tensor *trimmed; /* of a bounded output: its bytes, under the last run's shape */
} Binding;

typedef LIST(Binding) BindingList;

struct ingot_program {
    ingot_model *model;
    Build *own_build; /* the reference engine's; the others share the model's */
    Instance *instance;
    BindingList inputs, outputs;
    bool observable;
    ingot_observer observer;
    void *argument;
};

typedef struct {
    ingot_model *model;
    ingot_program *program;
    unsigned flags;
    size_t index;
    ingot_tensor *tensor;
    size_t count;
    double *seconds, *workload_seconds;
    ingot_status status;
} Request;

static ingot_status perform_on(ingot_program *program, Action *action, Request request) {
    request.program = program;
    ingot_status status = perform(program->model->settings.session, action, &request);
    bool model_said_why = request.status != INGOT_OK && request.status != INGOT_FAILED;
    return model_said_why ? request.status : status;
}

static Binding *add_binding(ingot_program *program, BindingList *bindings, const Port *port,
                            const Port *sized) {
    LIST_PUSH(program->instance->unit.context, *bindings, (Binding){.port = port});
    Binding *binding = &bindings->items[bindings->count - 1];
    binding->tensor = handle_create(program->model->settings.session, describe_port(sized), NULL);
    return binding;
}

static void trim(Binding *binding, const Shape *shape) {
    View view = view_dense(shape);
    ingot_tensor_info *info = &binding->trimmed->info;
    info->count = (size_t)shape_count(shape);
    memcpy(info->shape, shape->dims, sizeof info->shape);
    memcpy(info->strides, view.strides, sizeof info->strides);
}

/* A new handle, since whoever shares the old one must keep the old bytes alive. */
static void show_trimmed(Binding *binding, ingot_tensor *tensor) {
    ingot_tensor *trimmed =
        handle_create(tensor->session, describe_port(binding->port), tensor->data);
    trimmed->parent = handle_hold(tensor);
    ingot_tensor_release(binding->trimmed);
    binding->trimmed = trimmed;
}

static bool add_bindings(Context *temporary, ingot_program *program) {
    const ingot_model *model = program->model;
    const Build *build = program->instance->build;
    const InputPin **given = match_values(temporary, build, &model->given);
    const void **seeded = given && model->settings.seeded
                              ? complete_inputs(temporary, build, &model->given, 0)
                              : NULL;
    if (!given || (model->settings.seeded && !seeded))
        return false;
    if (seeded)
        instance_take_sizes(program->instance, seeded);
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        if (port->gives)
            continue;
        Port sized = *port;
        sized.shape = given[index] ? given[index]->shape
                      : seeded     ? shape_at(&port->real, program->instance->sizes.values)
                                   : port->shape;
        const Binding *binding = add_binding(program, &program->inputs, port, &sized);
        binding->tensor->has_values = given[index] || seeded;
        if (binding->tensor->has_values && port_bytes(&sized))
            memcpy(binding->tensor->data, given[index] ? given[index]->data : seeded[index],
                   port_bytes(&sized));
    }
    const PortList *ports = &build->outputs;
    for (size_t index = 0; index < ports->count; index += 1 + ports->items[index].bounded) {
        Binding *binding =
            add_binding(program, &program->outputs, &ports->items[index], &ports->items[index]);
        if (binding->port->bounded)
            show_trimmed(binding, binding->tensor);
    }
    return true;
}

static bool create(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_model *model = request->model;
    Engine engine;
    if (request->flags & ~INGOT_OBSERVABLE)
        return report_usage(temporary, "there are no program flags %#x", request->flags);
    if (!choose_engine(&model->settings, &engine))
        return false;
    ingot_program *program = NEW(model->context, ingot_program);
    *program = (ingot_program){.model = model, .observable = request->flags & INGOT_OBSERVABLE};
    LIST_PUSH(model->context, model->programs, program);
    request->program = program;
    if (engine == ENGINE_REFERENCE)
        program->own_build = model_build(model, REFERENCE_STEP);
    const Build *build = engine == ENGINE_REFERENCE ? program->own_build : model_planned(model);
    if (!build || (program->observable && !program->own_build && !model_summary(model)))
        return false;
    program->instance = instance_create(build, engine, program->observable);
    return program->instance && add_bindings(temporary, program);
}

ingot_status ingot_program_create(ingot_model *model, unsigned flags, ingot_program **program) {
    Request request = {.model = model, .flags = flags};
    ingot_status status = perform(model->settings.session, create, &request);
    if (status != INGOT_OK)
        ingot_program_destroy(request.program);
    *program = status == INGOT_OK ? request.program : NULL;
    return status;
}

static void release_bindings(const BindingList *bindings) {
    FOR_EACH (index, *bindings) {
        ingot_tensor_release(bindings->items[index].trimmed);
        ingot_tensor_release(bindings->items[index].tensor);
    }
}

void ingot_program_destroy(ingot_program *program) {
    if (!program)
        return;
    ingot_model *model = program->model;
    FOR_EACH (index, model->programs)
        if (model->programs.items[index] == program)
            model->programs.items[index] = model->programs.items[--model->programs.count];
    release_bindings(&program->inputs);
    release_bindings(&program->outputs);
    instance_destroy(program->instance);
    build_destroy(program->own_build);
}

size_t ingot_program_input_count(const ingot_program *program) {
    return program->inputs.count;
}

size_t ingot_program_output_count(const ingot_program *program) {
    return program->outputs.count;
}

ingot_tensor *ingot_program_input(const ingot_program *program, size_t index) {
    return index < program->inputs.count ? program->inputs.items[index].tensor : NULL;
}

ingot_tensor *ingot_program_output(const ingot_program *program, size_t index) {
    if (index >= program->outputs.count)
        return NULL;
    const Binding *binding = &program->outputs.items[index];
    return binding->trimmed ? binding->trimmed : binding->tensor;
}

static bool bind(Context *temporary, const Request *request, const BindingList *bindings,
                 const char *kind) {
    ingot_tensor *tensor = request->tensor;
    if (request->index >= bindings->count)
        return report_usage(temporary, "there is no %s %zu: the model has %zu", kind,
                            request->index, bindings->count);
    if (!tensor || !tensor->context || tensor->session != request->program->model->settings.session)
        return report_usage(temporary, "only a tensor of the program's own context can be bound");
    Binding *binding = &bindings->items[request->index];
    const Port *port = binding->port;
    const Shape *wanted = port->bounded ? &port->shape : &port->real;
    View view = handle_view(tensor);
    if (handle_type(tensor) != port->type || !shape_allows(wanted, &view.shape))
        return report_usage(temporary, "%s \"%s\" is %s %s, but the tensor is %s %s", kind,
                            port->name, type_name(port->type), shape_text(temporary, wanted),
                            type_name(handle_type(tensor)), shape_text(temporary, &view.shape));
    if (port->bounded && !view_is_contiguous(&view))
        return report_usage(temporary, "bounded output \"%s\" needs a dense tensor", port->name);
    if (port->bounded)
        show_trimmed(binding, tensor);
    handle_hold(tensor)->has_values = true;
    ingot_tensor_release(binding->tensor);
    binding->tensor = tensor;
    return true;
}

static bool bind_input(Context *temporary, void *argument) {
    const Request *request = argument;
    return bind(temporary, request, &request->program->inputs, "input");
}

static bool bind_output(Context *temporary, void *argument) {
    const Request *request = argument;
    return bind(temporary, request, &request->program->outputs, "output");
}

ingot_status ingot_program_bind_input(ingot_program *program, size_t index, ingot_tensor *tensor) {
    return perform_on(program, bind_input, (Request){.index = index, .tensor = tensor});
}

ingot_status ingot_program_bind_output(ingot_program *program, size_t index, ingot_tensor *tensor) {
    return perform_on(program, bind_output, (Request){.index = index, .tensor = tensor});
}

/* One buffer for each of the build's ports, the ranged sizes among them. */
static const void **gather_inputs(Context *temporary, const ingot_program *program) {
    const Build *build = program->instance->build;
    const void **inputs = NEW_ARRAY(temporary, const void *, build->inputs.count + 1);
    const Shape **shapes = NEW_ARRAY(temporary, const Shape *, build->inputs.count + 1);
    bool complete = true;
    FOR_EACH (index, program->inputs) {
        const Binding *binding = &program->inputs.items[index];
        const Port *port = binding->port;
        if (!binding->tensor->has_values && port_count(port))
            complete = report_usage(temporary,
                                    "input \"%s\" (%s %s) has no values; give --input %s=FILE, or "
                                    "--seed 0 for seeded ones",
                                    port->name, type_name(port->type),
                                    shape_text(temporary, &port->shape), port->name);
        const View view = handle_view(binding->tensor);
        inputs[port - build->inputs.items] = handle_dense(temporary, binding->tensor);
        shapes[port - build->inputs.items] = copy_bytes(temporary, &view.shape, sizeof view.shape);
    }
    CallSizes sizes = program->instance->sizes;
    if (!complete || !find_sizes(temporary, build, shapes, 0, &sizes))
        return NULL;
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        inputs[index] = port_buffer(temporary, build, port, &sizes, inputs[index],
                                    instance_reads_whole(program->instance, port));
    }
    return inputs;
}

static bool overlap(const void *a, size_t a_bytes, const void *b, size_t b_bytes) {
    uintptr_t first = (uintptr_t)a, second = (uintptr_t)b;
    return a_bytes && b_bytes && first < second + b_bytes && second < first + a_bytes;
}

/* An output that shares bytes with an input, as a fed-back result does, is written later. */
static void *output_buffer(Context *temporary, const ingot_program *program,
                           const void *const *inputs, const Binding *binding) {
    void *buffer = handle_dense(temporary, binding->tensor);
    const PortList *ports = &program->instance->build->inputs;
    FOR_EACH (index, program->inputs) {
        const Binding *input = &program->inputs.items[index];
        const View view = handle_view(input->tensor);
        if (overlap(buffer, port_bytes(binding->port), inputs[input->port - ports->items],
                    (size_t)shape_count(&view.shape) * type_bytes(input->port->type)))
            return allocate(temporary, port_bytes(binding->port), 1);
    }
    return buffer;
}

static void tell_observer(void *argument, const Workload *workload, double seconds,
                          const Tensor *tensor, const void *data) {
    const ingot_program *program = argument;
    ingot_tensor handle = {.session = program->model->settings.session,
                           .info = describe_inner(tensor),
                           .data = (uint8_t *)data};
    program->observer(program->argument,
                      workload ? &program->model->summary->workloads[workload->id] : NULL, seconds,
                      &handle);
}

static bool run(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_program *program = request->program;
    const PortList *ports = &program->instance->build->outputs;
    const void **inputs = gather_inputs(temporary, program);
    if (!inputs)
        return false;
    void **outputs = NEW_ARRAY(temporary, void *, ports->count + 1);
    FOR_EACH (index, program->outputs) {
        const Binding *binding = &program->outputs.items[index];
        void **slot = &outputs[binding->port - ports->items];
        slot[0] = output_buffer(temporary, program, inputs, binding);
        if (binding->port->bounded)
            slot[1] = NEW_ARRAY(temporary, int64_t, MAX_RANK);
    }
    Watcher watcher = {tell_observer, program};
    request->status = instance_run(temporary, program->instance, inputs, outputs,
                                   program->observer ? &watcher : NULL);
    if (request->status != INGOT_OK)
        return false;
    FOR_EACH (index, program->outputs) {
        Binding *binding = &program->outputs.items[index];
        size_t position = (size_t)(binding->port - ports->items);
        View view = handle_view(binding->tensor);
        Shape shape = output_shape(ports, outputs, position);
        if (outputs[position] != binding->tensor->data)
            view_scatter(&view, binding->tensor->info.element_bytes, outputs[position],
                         binding->tensor->data);
        if (binding->trimmed)
            trim(binding, &shape);
    }
    return true;
}

ingot_status ingot_program_run(ingot_program *program) {
    return perform_on(program, run, (Request){0});
}

static bool reset(Context *temporary, void *argument) {
    (void)temporary;
    return instance_reset(((const Request *)argument)->program->instance);
}

ingot_status ingot_program_reset(ingot_program *program) {
    return perform_on(program, reset, (Request){0});
}

static bool require_observable(Context *temporary, void *argument) {
    return ((const Request *)argument)->program->observable ||
           report_usage(temporary, "this needs a program created with INGOT_OBSERVABLE");
}

ingot_status ingot_program_observe(ingot_program *program, ingot_observer observer,
                                   void *argument) {
    ingot_status status = perform_on(program, require_observable, (Request){0});
    if (status == INGOT_OK) {
        program->observer = observer;
        program->argument = argument;
    }
    return status;
}

/* One call over and over would outgrow the state, so each follows a reset. */
static bool time_first_calls(Context *temporary, const Request *request) {
    Instance *instance = request->program->instance;
    const size_t workloads =
        request->workload_seconds ? instance->unit.graph->plan->workloads.count : 0;
    double *each = workloads ? NEW_ARRAY(temporary, double, workloads) : NULL;
    const void **inputs =
        instance_reset(instance) ? gather_inputs(temporary, request->program) : NULL;
    if (!inputs)
        return false;
    inputs = pack_buffers(temporary, &instance->build->inputs, inputs);
    for (size_t run = 0; run < request->count; run++) {
        if (!program_time(instance->program, inputs, 1, &request->seconds[run], each) ||
            !instance_reset(instance))
            return false;
        for (size_t id = 0; id < workloads; id++)
            request->workload_seconds[id] += each[id];
    }
    return true;
}

static bool time_runs(Context *temporary, void *argument) {
    const Request *request = argument;
    const Instance *instance = request->program->instance;
    if (!instance->program)
        return report_usage(temporary, "the reference engine is not for timing; use tcc or cc");
    if (request->workload_seconds && !require_observable(temporary, argument))
        return false;
    if (request->workload_seconds)
        memset(request->workload_seconds, 0,
               instance->unit.graph->plan->workloads.count * sizeof(double));
    if (build_grows(instance->build))
        return time_first_calls(temporary, request);
    const void **inputs = gather_inputs(temporary, request->program);
    return inputs && program_time(instance->program,
                                  pack_buffers(temporary, &instance->build->inputs, inputs),
                                  request->count, request->seconds, request->workload_seconds);
}

ingot_status ingot_program_time(ingot_program *program, size_t count, double *seconds,
                                double *workload_seconds) {
    Request request = {.count = count};
    request.seconds = seconds;
    request.workload_seconds = workload_seconds;
    return perform_on(program, time_runs, request);
}
