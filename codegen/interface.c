/* The declarations that a program sees. They are the header, and they also open the C file, which
 * therefore stands alone. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"
#include "ir/element.h"

static Argument port_for(Context *context, const Tensor *tensor, const char *label) {
    return (Argument){.label = comment_text(context, label ? label : ""),
                      .alias = tensor->alias,
                      .model_name = label ? label : "",
                      .tensor = tensor,
                      .quantization = tensor->quantization,
                      .stored = type_info(tensor->type)->bits < 8 ? TYPE_UINT8 : tensor->type,
                      .bytes = packed_bytes(tensor->type, tensor_count(tensor))};
}

/* Names go by position, so that nothing from a model becomes an identifier. */
static void name_ports(Context *context, ArgumentList *arguments, const char *word,
                       const char *upper) {
    size_t values = 0, position = 0;
    FOR_EACH (i, *arguments)
        values += !arguments->items[i].name;
    FOR_EACH (i, *arguments) {
        Argument *argument = &arguments->items[i];
        if (argument->by_value)
            continue;
        if (argument->name) {
            argument->name = format_string(context, "%s_%s", argument[-1].name, argument->name);
            continue;
        }
        argument->name = values == 1 ? word : format_string(context, "%s_%zu", word, position);
        argument->macro = format_string(context, "%s_%zu", upper, position++);
    }
}

Interface describe_interface(Context *context, const Unit *unit) {
    const Graph *graph = unit->graph;
    Interface interface = {.name = unit->options->name ? unit->options->name : "model"};
    char *upper = copy_string(context, interface.name);
    for (char *at = upper; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    interface.upper = upper;
    FOR_EACH (i, graph->inputs) {
        const Tensor *input = graph->inputs.items[i];
        Argument argument = port_for(context, input, input->name);
        argument.by_value = input->gives != 0;
        argument.name = input->gives ? size_code(context, input->gives, false) : NULL;
        if (input->kind != TENSOR_STATE)
            LIST_PUSH(context, interface.inputs, argument);
    }
    FOR_EACH (i, graph->outputs) {
        const Output *output = &graph->outputs.items[i];
        Argument argument = port_for(context, graph_output(graph, i), output->name);
        argument.alias = output->alias;
        argument.quantization = output->quantization;
        argument.name = output->kind == OUTPUT_SHAPE ? "shape" : NULL;
        if (output->kind != OUTPUT_STATE)
            LIST_PUSH(context, interface.outputs, argument);
    }
    name_ports(context, &interface.inputs, "input", "INPUT");
    name_ports(context, &interface.outputs, "output", "OUTPUT");
    FOR_EACH (i, interface.inputs)
        LIST_PUSH(context, interface.all, interface.inputs.items[i]);
    FOR_EACH (i, interface.outputs)
        LIST_PUSH(context, interface.all, interface.outputs.items[i]);
    return interface;
}

bool aligns_scratch(const Emitter *emitter) {
    const size_t alignment = (size_t)emitter->unit->target->alignment;
    return alignment > 8 && emitter->plan->scratch_bytes >= alignment;
}

const char *shared_port(Context *context, const Interface *interface, const Argument *argument,
                        const char *scratch) {
    return format_string(context, "%s_%s%s(%s)", interface->upper,
                         (argument->macro ? argument : argument - 1)->macro,
                         argument->macro ? "" : "_SHAPE", scratch);
}

static void print_shared_ports(const Emitter *emitter, Code *code, const ArgumentList *arguments,
                               const TensorList *buffers) {
    const char *skip = aligns_scratch(emitter)
                           ? format_string(emitter->context, " + (0 - (uintptr_t)(scratch)) %% %d",
                                           emitter->unit->target->alignment)
                           : "";
    FOR_EACH (i, *arguments) {
        const Argument *argument = &arguments->items[i];
        if (argument->by_value)
            continue;
        line(code, "#define %s ((%s *)(void *)((scratch)->bytes%s + %zu))",
             shared_port(emitter->context, &emitter->interface, argument, "scratch"),
             c_type(argument->stored), skip,
             argument->bytes ? buffers->items[i]->placement->offset : 0);
    }
}

static void print_port(const Emitter *emitter, Code *code, const Argument *argument, bool bounded) {
    const Tensor *tensor = argument->tensor;
    const char *macro =
        format_string(emitter->context, "%s_%s", emitter->interface.upper, argument->macro);
    const char *alias = argument->alias
                            ? format_string(emitter->context, " or \"%s\"",
                                            comment_text(emitter->context, argument->alias))
                            : "";
    line(code, "\n/* %s: \"%s\"%s, %s%s%s */", argument->name, argument->label, alias,
         describe_tensor(emitter->context, tensor),
         argument->bytes < tensor_bytes(tensor) ? ", packed lowest bits first" : "",
         !bounded                       ? ""
         : shape_varies(&tensor->shape) ? "; the next argument gets its shape"
                                        : " at most; the next argument gets its shape");
    line(code, "#define %s_COUNT %zu", macro, tensor_count(tensor));
    line(code, "#define %s_BYTES %zu", macro, argument->bytes);
    line(code, "#define %s_RANK %d", macro, tensor->shape.rank);
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        line(code, "#define %s_DIM_%d %" PRId64, macro, axis, size_high(tensor->shape.dims[axis]));
    const Quantization *quantization = argument->quantization;
    if (quantization && quantization->count == 1) {
        const int64_t zero = quantization->zero_points ? quantization->zero_points[0] : 0;
        line(code, "#define %s_SCALE %s", macro, real_literal(quantization->scales[0], true).text);
        line(code, zero < 0 ? "#define %s_ZERO_POINT (%s)" : "#define %s_ZERO_POINT %s", macro,
             integer_literal(zero).text);
    }
}

static void print_ports(const Emitter *emitter, Code *code, const ArgumentList *arguments) {
    FOR_EACH (i, *arguments)
        if (arguments->items[i].macro)
            print_port(emitter, code, &arguments->items[i],
                       i + 1 < arguments->count && !arguments->items[i + 1].macro);
}

static void print_ranges(const Emitter *emitter, Code *code) {
    const Sizes *sizes = &emitter->unit->graph->model->sizes;
    const char *upper = emitter->interface.upper;
    FOR_EACH (i, sizes->variables) {
        const SizeVariable *variable = &sizes->variables.items[i];
        if (variable->kind == VARIABLE_MEASURED)
            continue;
        line(code, "\n/* size_%zu: \"%s\", which %s */", i,
             comment_text(emitter->context, variable->name),
             variable->kind == VARIABLE_STATE ? "the state keeps" : "each call chooses");
        line(code, "#define %s_SIZE_%zu_MIN %" PRId64, upper, i, variable->low);
        line(code, "#define %s_SIZE_%zu_MAX %" PRId64, upper, i, variable->high);
    }
}

static StringList run_parameters(const Emitter *emitter) {
    Context *context = emitter->context;
    const Interface *interface = &emitter->interface;
    StringList parameters = {0};
    LIST_PUSH(context, parameters, format_string(context, "%s_state *state", interface->name));
    LIST_PUSH(context, parameters, format_string(context, "%s_scratch *scratch", interface->name));
    FOR_EACH (i, interface->all) {
        const Argument *argument = &interface->all.items[i];
        const bool is_input = i < interface->inputs.count;
        if (emitter->unit->options->share_io && !argument->by_value)
            continue;
        LIST_PUSH(context, parameters,
                  argument->by_value ? format_string(context, "int64_t %s", argument->name)
                                     : format_string(context, "%s%s *%s", is_input ? "const " : "",
                                                     c_type(argument->stored), argument->name));
    }
    return parameters;
}

bool takes_array(const Emitter *emitter) {
    return emitter->dialect != DIALECT_FILE && !emitter->unit->options->share_io &&
           emitter->interface.all.count > MOST_ARGUMENTS;
}

void print_run_signature(const Emitter *emitter, Code *code, bool with_body) {
    const char *head = format_string(emitter->context, "int %s_run", emitter->interface.name);
    const char *tail = with_body ? " {" : ";";
    const StringList parameters = run_parameters(emitter);
    if (!takes_array(emitter)) {
        list_line(code, head, parameters, tail);
        return;
    }
    line(code, "%s(void *const *buffers)%s", head, tail);
    for (size_t i = 0; i < parameters.count && with_body; i++)
        line(code, "%s = %sbuffers[%zu];", parameters.items[i],
             strchr(parameters.items[i], '*') ? "" : "*(const int64_t *)", i);
}

static void print_memory(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name, *upper = emitter->interface.upper;
    line(code,
         "\n/* With its inputs, its outputs and a small stack, the model uses only these two. */");
    line(code, "#define %s_STATE_SIZE %zu", upper, emitter->plan->state_bytes);
    line(code, "#define %s_SCRATCH_SIZE %zu", upper, emitter->plan->scratch_bytes);
    line(code, "\n/* All of that but the stack. */");
    line(code, "#define %s_RAM_SIZE %zu", upper, plan_ram_bytes(emitter->plan));
    line(code, "\n/* What lasts between calls. It may be copied with memcpy. */");
    line(code, "typedef union {");
    line(code, "unsigned char bytes[%s_STATE_SIZE];", upper);
    line(code, "uint64_t alignment;");
    if (emitter->loads_weights)
        line(code, "const unsigned char *weights;");
    line(code, "} %s_state;", name);
    line(code, "\n/* Holds nothing between calls, so models can share it. */");
    line(code, "typedef union {");
    line(code, "unsigned char bytes[%s_SCRATCH_SIZE];", upper);
    line(code, "uint64_t alignment;");
    line(code, "} %s_scratch;", name);
    if (!emitter->unit->options->share_io)
        return;
    line(code,
         "\n/* Write the inputs here, run, and read the outputs. A run destroys its inputs, and\n"
         " * writing an input destroys the outputs. */");
    print_shared_ports(emitter, code, &emitter->interface.inputs, &emitter->plan->inputs);
    print_shared_ports(emitter, code, &emitter->interface.outputs, &emitter->plan->outputs);
}

static void print_functions(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name, *upper = emitter->interface.upper;
    line(code,
         "\n/* Call this first. It gives INGOT_UNSUPPORTED_CPU if the model cannot run here. */");
    if (emitter->unit->embedded_name)
        line(code,
             "/* It gives INGOT_BAD_WEIGHTS if the C was built with another weights file. */");
    text_print(&code->text, "%s", library_comment(emitter->library, "cpu_is_supported"));
    line(code, "int %s_init(%s_state *state);", name, name);
    if (emitter->loads_weights) {
        line(code, "\n/* Borrows the bytes of the weights file, which must be aligned to 8; 64 is "
                   "quicker.\n"
                   " * After INGOT_BAD_WEIGHTS the old weights stay. */");
        line(code, "#define %s_WEIGHTS_ID UINT64_C(0x%016" PRIx64 ")", upper, emitter->layout_id);
        line(code, "#define %s_WEIGHTS_SIZE %zu", upper, emitter->file_bytes);
        line(code, "int %s_load(%s_state *state, const void *weights, size_t size);", name, name);
    }
    line(code, "\n/* Tensors are dense and row-major, and do not overlap. */");
    print_run_signature(emitter, code, false);
    line(code, "\n/* Forgets the stream, and keeps the weights. */");
    line(code, "void %s_reset(%s_state *state);", name, name);
    if (graph_generator(emitter->unit->graph)) {
        line(code,
             "\n/* Starts the random numbers afresh. Init and reset restore a fixed seed. */");
        line(code, "void %s_seed(%s_state *state, uint64_t seed);", name, name);
    }
}

void print_interface(const Emitter *emitter, Code *code) {
    const char *upper = emitter->interface.upper;
    line(code, "#ifndef %s_INTERFACE\n#define %s_INTERFACE", upper, upper);
    if (emitter->dialect != DIALECT_NATIVE)
        line(code, "\n#include <stddef.h>\n#include <stdint.h>");
    line(code, "\n#ifndef INGOT_OK\n#define INGOT_OK 0\n#define INGOT_UNSUPPORTED_CPU 1\n"
               "#define INGOT_BAD_WEIGHTS 2\n#define INGOT_OUT_OF_RANGE 3\n#endif");
    print_ranges(emitter, code);
    print_ports(emitter, code, &emitter->interface.inputs);
    print_ports(emitter, code, &emitter->interface.outputs);
    line(code, "\n#define %s_WORKLOAD_COUNT %zu", upper, emitter->plan->workloads.count);
    print_memory(emitter, code);
    line(code, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif");
    print_functions(emitter, code);
    if (emitter->unit->options->describe && emitter->dialect == DIALECT_FILE)
        declare_description(emitter, code);
    line(code, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif");
}
