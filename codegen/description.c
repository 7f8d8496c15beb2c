/* The table in which a model describes itself, for a program that has not seen its header. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

static void print_shape(const Emitter *emitter, Code *code, const Argument *argument,
                        size_t index) {
    const Tensor *tensor = argument->tensor;
    const Shape shape = argument->by_value
                            ? (Shape){2, {size_low(tensor->gives), size_high(tensor->gives)}}
                            : shape_capacity(&tensor->shape);
    Text dims = {.context = emitter->context};
    for (int axis = 0; axis < shape.rank; axis++)
        text_print(&dims, "%s%" PRId64, axis ? ", " : "", shape.dims[axis]);
    line(code, "static const int64_t %s_shape_%zu[] = {%s};", emitter->interface.name, index,
         shape.rank ? text_string(&dims) : "0");
}

static void print_argument(const Emitter *emitter, Code *code, const Argument *argument,
                           size_t index) {
    const Tensor *tensor = argument->tensor;
    const char *role = argument->by_value                        ? "SIZE"
                       : index < emitter->interface.inputs.count ? "INPUT"
                       : argument->macro                         ? "OUTPUT"
                                                                 : "SHAPE";
    const Quantization *pairs = argument->quantization;
    const bool has_pair = pairs && pairs->count == 1;
    line(code, "{%s, \"%s\", INGOT_ROLE_%s, %d, %d, %s_shape_%zu, %zu, %s, %" PRId64 "},",
         quoted(emitter->context, argument->model_name), type_name(tensor->type), role,
         type_info(tensor->type)->onnx_code, tensor->shape.rank, emitter->interface.name, index,
         argument->bytes, real_literal(has_pair ? pairs->scales[0] : 0, true).text,
         has_pair && pairs->zero_points ? pairs->zero_points[0] : 0);
}

static void print_run_by_list(const Emitter *emitter, Code *code, const ArgumentList *all) {
    Context *context = emitter->context;
    const char *name = emitter->interface.name;
    StringList passed = {0};
    LIST_PUSH(context, passed, format_string(context, "(%s_state *)state", name));
    LIST_PUSH(context, passed, format_string(context, "(%s_scratch *)scratch", name));
    FOR_EACH (i, *all)
        if (all->items[i].by_value || !emitter->unit->options->share_io)
            LIST_PUSH(context, passed,
                      format_string(context, "%s(%s *)arguments[%zu]",
                                    all->items[i].by_value ? "*" : "", c_type(all->items[i].stored),
                                    i));
    line(code, "\nstatic int %s_any_run(void *state, void *scratch, void *const *arguments) {",
         name);
    if (passed.count == 2)
        line(code, "(void)arguments;");
    list_line(code, format_string(context, "return %s_run", name), passed, ";");
    line(code, "}");
}

static void print_place(const Emitter *emitter, Code *code, const ArgumentList *all) {
    const char *name = emitter->interface.name;
    const char *scratch = format_string(emitter->context, "(%s_scratch *)scratch", name);
    line(code, "\nstatic void *%s_any_place(void *scratch, int argument) {", name);
    FOR_EACH (i, *all)
        if (!all->items[i].by_value)
            line(code, "if (argument == %zu) return %s;", i,
                 shared_port(emitter->context, &emitter->interface, &all->items[i], scratch));
    line(code, "return NULL;");
    line(code, "}");
}

/* Calling a function through a pointer of another type is undefined, so each has a twin. */
static void print_untyped_functions(const Emitter *emitter, Code *code, const ArgumentList *all) {
    const char *name = emitter->interface.name;
    line(code, "\nstatic int %s_any_init(void *state) {", name);
    line(code, "return %s_init((%s_state *)state);", name, name);
    line(code, "}");
    line(code, "\nstatic void %s_any_reset(void *state) {", name);
    line(code, "%s_reset((%s_state *)state);", name, name);
    line(code, "}");
    if (emitter->loads_weights) {
        line(code, "\nstatic int %s_any_load(void *state, const void *weights, size_t size) {",
             name);
        line(code, "return %s_load((%s_state *)state, weights, size);", name, name);
        line(code, "}");
    }
    print_run_by_list(emitter, code, all);
    if (emitter->unit->options->share_io)
        print_place(emitter, code, all);
}

void print_description(const Emitter *emitter, FILE *source) {
    Context *context = emitter->context;
    const char *name = emitter->interface.name, *upper = emitter->interface.upper;
    const char *model = emitter->unit->graph->name;
    const ArgumentList all = emitter->interface.all;
    Code code = {.text = {.context = context}};
    line(&code, "\n/* ---- The description ---- */");
    print_untyped_functions(emitter, &code, &all);
    line(&code, "%s", "");
    FOR_EACH (i, all)
        print_shape(emitter, &code, &all.items[i], i);
    line(&code, "\nstatic const ingot_argument %s_arguments[] = {", name);
    FOR_EACH (i, all)
        print_argument(emitter, &code, &all.items[i], i);
    if (all.count == 0)
        line(&code, "{NULL, NULL, 0, 0, 0, NULL, 0, 0, 0},");
    line(&code, "};");
    line(&code, "\nconst ingot_description %s_description = {", name);
    line(&code, "1, %zu, %s, %s, %s_arguments,", all.count, quoted(context, model ? model : ""),
         quoted(context, emitter->unit->target->name), name);
    line(&code, "%s_STATE_SIZE, %s_SCRATCH_SIZE, %s,", upper, upper,
         emitter->loads_weights ? format_string(context, "%s_WEIGHTS_SIZE", upper) : "0");
    line(&code, "%s_any_init, %s, %s_any_run, %s_any_reset, %s,", name,
         emitter->loads_weights ? format_string(context, "%s_any_load", name) : "NULL", name, name,
         emitter->unit->options->share_io ? format_string(context, "%s_any_place", name) : "NULL");
    line(&code, "};");
    fputs(text_string(&code.text), source);
}
