#include "codegen/engines/program.h"

#include <stdlib.h>
#include <string.h>

#include "ir/ranged.h"

void program_start(Program *program, const ProgramMethods *methods, const Unit *unit) {
    *program = (Program){methods, unit, unit->context,
                         .interface = describe_interface(unit->context, unit)};
}

static void close_memory_file(void *resource) {
    MemoryFile *file = resource;
    fclose(file->stream);
    free(file->bytes);
}

MemoryFile *memory_file_open(Context *context) {
    MemoryFile *file = NEW(context, MemoryFile);
    void **owner = context_defer(context, close_memory_file);
    file->context = context;
    file->stream = open_memstream(&file->bytes, &file->size);
    if (!file->stream)
        context_out_of_memory(context);
    return *owner = file;
}

void memory_file_flush(MemoryFile *file) {
    if (fflush(file->stream) != 0 || ferror(file->stream))
        context_out_of_memory(file->context);
}

/* Copies the inputs in and the outputs out, as a program that uses --share-io would. */
static void print_shared_call(const Program *program, FILE *source) {
    const Interface *interface = &program->interface;
    Context *context = program->context;
    const size_t first_output = BUFFER_FIRST_PORT + interface->inputs.count;
    fprintf(source,
            "int entry_call(void *const *buffers) {\n    %s_scratch *scratch = buffers[%d];\n",
            interface->name, BUFFER_SCRATCH);
    FOR_EACH (i, interface->inputs) {
        const Argument *input = &interface->inputs.items[i];
        if (input->bytes && !input->by_value)
            fprintf(source, "    memcpy(%s, buffers[%zu], %zu);\n",
                    shared_port(context, interface, input, "scratch"), BUFFER_FIRST_PORT + i,
                    input->bytes);
    }
    fprintf(source, "    const int status = %s_run(buffers[%d], scratch", interface->name,
            BUFFER_STATE);
    FOR_EACH (i, interface->inputs)
        if (interface->inputs.items[i].by_value)
            fprintf(source, ", *(const int64_t *)buffers[%zu]", BUFFER_FIRST_PORT + i);
    fputs(");\n", source);
    FOR_EACH (i, interface->outputs) {
        const Argument *output = &interface->outputs.items[i];
        if (output->bytes)
            fprintf(source, "    memcpy(buffers[%zu], %s, %zu);\n", first_output + i,
                    shared_port(context, interface, output, "scratch"), output->bytes);
    }
    fputs("    return status;\n}\n", source);
}

static bool is_size(const Interface *interface, size_t buffer) {
    const size_t input = buffer - BUFFER_FIRST_PORT;
    return input < interface->inputs.count && interface->inputs.items[input].by_value;
}

bool emit_program(Emitter *emitter, const Program *program, Dialect dialect, bool observed,
                  FILE *source, FILE *weights) {
    const Interface *interface = &program->interface;
    const char *name = interface->name;
    if (observed)
        fprintf(source,
                "void entry_hook(int id, int ends);\n"
                "#define %s_WORKLOAD_BEGIN(id) entry_hook(id, 0)\n"
                "#define %s_WORKLOAD_END(id) entry_hook(id, 1)\n",
                interface->upper, interface->upper);
    if (!emit_source(emitter, program->unit, dialect, observed, source, weights))
        return false;
    fprintf(source,
            "\nint entry_begin(void *state, const void *weights, size_t size) {\n"
            "    int status = %s_init(state);\n",
            name);
    if (emitter->loads_weights)
        fprintf(source, "    return status ? status : %s_load(state, weights, size);\n}\n", name);
    else
        fputs("    return (void)weights, (void)size, status;\n}\n", source);
    fprintf(source, "void entry_forget(void *state) {\n    %s_reset(state);\n}\n", name);
    if (program->unit->options->share_io) {
        print_shared_call(program, source);
        return true;
    }
    fprintf(source, "int entry_call(void *const *buffers) {\n    return %s_run(buffers", name);
    const size_t count = BUFFER_FIRST_PORT + interface->all.count;
    for (size_t i = 0; i < count && !takes_array(emitter); i++)
        fprintf(source, "%s[%zu]",
                is_size(interface, i) ? ", *(const int64_t *)buffers"
                : i                   ? ", buffers"
                                      : "",
                i);
    fputs(");\n}\n", source);
    return true;
}

bool check_start(const Program *program, int status) {
    const Type precision = program->unit->options->precision;
    if (status == STATUS_UNSUPPORTED_CPU && precision)
        return report_usage(
            program->context,
            "this CPU cannot run the target %s in %s; choose another --target or --precision",
            program->unit->target->name, type_name(precision));
    if (status == STATUS_UNSUPPORTED_CPU)
        return report_usage(program->context,
                            "this CPU cannot run the target %s; choose another --target",
                            program->unit->target->name);
    return status == 0 || report_error(program->context, (Location){0}, NULL,
                                       "the program did not start (status %d)", status);
}

static bool fetch(Program *program, Context *context, const Tensor *tensor, char *dense) {
    const Placement *place = tensor->placement;
    const size_t buffer = place->region == REGION_STATE ? BUFFER_STATE
                          : place->region == REGION_SCRATCH
                              ? BUFFER_SCRATCH
                              : BUFFER_FIRST_PORT + program->interface.inputs.count + place->index;
    const size_t row = (size_t)tensor_row_length(tensor) * type_bytes(tensor->type);
    const size_t stride = (size_t)place->row_stride * type_bytes(tensor->type);
    if (size_varies(place->row_stride) || stride == row)
        return program->methods->read(program, buffer, place->offset, tensor_bytes(tensor), dense);
    const size_t rows = tensor_bytes(tensor) / row, span = (rows - 1) * stride + row;
    char *spread = allocate(context, span, 1);
    const bool fetched = program->methods->read(program, buffer, place->offset, span, spread);
    for (size_t i = 0; i < rows; i++)
        memcpy(dense + i * row, spread + i * stride, row);
    return fetched;
}

bool show_size(Program *program, size_t position, int64_t value) {
    const bool is_wanted =
        program->observer && position < program->unit->graph->model->sizes.variables.count;
    if (is_wanted)
        program->observer->sizes[position] = value;
    return is_wanted;
}

bool show_workload(Program *program, size_t id, double seconds) {
    const Workload *workload = &program->unit->graph->plan->workloads.items[id];
    const TensorList *results = &workload->node->outputs;
    Context *context = context_create_child(program->context);
    void **outputs = NEW_ARRAY(context, void *, results->count);
    bool fetched = true;
    FOR_EACH (i, *results) {
        const Tensor *result = tensor_at(context, results->items[i], program->observer->sizes);
        outputs[i] = allocate(context, tensor_bytes(result), 1);
        if (fetched && tensor_count(result) > 0)
            fetched = fetch(program, context, result, outputs[i]);
    }
    if (fetched)
        program->observer->workload(program->observer->argument, workload, seconds,
                                    (const void *const *)outputs);
    context_destroy(context);
    return fetched;
}

int program_run(Program *program, const void *const *inputs, void *const *outputs,
                const Observer *observer) {
    program->observer = observer;
    return program->methods->run(program, inputs, outputs);
}

bool program_reset(Program *program) {
    return program->methods->reset(program);
}

bool program_time(Program *program, const void *const *inputs, size_t count, double *seconds,
                  double *workload_seconds) {
    program->observer = NULL;
    const int status = program->methods->time(program, inputs, count, seconds, workload_seconds);
    if (status > 0)
        report_error(program->context, program->unit->graph->location, NULL,
                     "an index was out of range while timing; give the model real inputs");
    return status == 0;
}
