/* Prints the run function: the plan's steps in order, with C's own control flow for If and Loop. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"
#include "ir/primitive.h"
#include "ir/ranged.h"

typedef struct {
    Emitter *emitter;
    Context *context; /* lasts for one step */
    Code code;
    int loops; /* open ones, which numbers their variables */
    int kept;  /* the pointers to scalars in the state so far, likewise */
    bool uses_region[REGION_BAND + 1];
    bool *uses_input, *uses_output;
} Runner;

static const char *plus(Context *context, const char *pointer, size_t offset) {
    return offset ? format_string(context, "%s + %zu", pointer, offset) : pointer;
}

/* A pointer of the tensor's type; `untyped` will do without the cast. */
static const char *address(Runner *runner, const Tensor *tensor, bool untyped) {
    Context *context = runner->context;
    const Emitter *emitter = runner->emitter;
    const Placement none = {.region = REGION_SCRATCH};
    const Placement *place = tensor_count(tensor) ? tensor->placement : &none;
    const size_t elements = place->offset / type_bytes(tensor->type);
    const uint64_t identity[] = {place->region, place->index, place->offset};
    runner->emitter->layout_id = hash_bytes(emitter->layout_id, identity, sizeof identity);
    runner->uses_region[place->region] = true;
    if (place->region == REGION_INPUT) {
        runner->uses_input[place->index] = true;
        return plus(context, emitter->interface.inputs.items[place->index].name, elements);
    }
    if (place->region == REGION_OUTPUT) {
        runner->uses_output[place->index] = true;
        return plus(context, emitter->interface.outputs.items[place->index].name, elements);
    }
    if (place->region == REGION_BAND)
        return plus(context, format_string(context, "band_%zu", place->index), elements);
    if (place->region == REGION_WEIGHTS)
        return plus(context, emitter->weight_addresses.items[place->index], elements);
    const char *bytes =
        plus(context, place->region == REGION_STATE ? "state->bytes" : "memory", place->offset);
    if (untyped)
        return bytes;
    return format_string(context, place->offset ? "(%s *)(%s)" : "(%s *)%s", c_type(tensor->type),
                         bytes);
}

/* A scalar, to read or to assign. This may print a line, so ask where a declaration can stand. */
static const char *number(Runner *runner, const Tensor *tensor) {
    if (tensor_is_literal(tensor, runner->emitter->unit->options))
        return copy_string(runner->context, element_literal(tensor->type, tensor->data, 0).text);
    const char *pointer = address(runner, tensor, false);
    if (tensor->placement->region == REGION_STATE && type_bytes(tensor->type) > 1) {
        /* An old gcc takes `*(T *)state->bytes` for type punning, unless the pointer is named. */
        line(&runner->code, "%s *const kept%d = %s;", c_type(tensor->type), ++runner->kept,
             pointer);
        return format_string(runner->context, "*kept%d", runner->kept);
    }
    const bool is_sum = strchr(pointer, '+') && pointer[strlen(pointer) - 1] != ')';
    return format_string(runner->context, is_sum ? "*(%s)" : "*%s", pointer);
}

static const char *spelt(const Runner *runner, Size size) {
    return size_code(runner->context, size, true);
}

static void note_reader(Emitter *emitter, const Tensor *tensor, const Node *node) {
    if (tensor_count(tensor) == 0 || tensor->placement->region != REGION_WEIGHTS)
        return;
    const char **reader = &emitter->weight_readers[tensor->placement->index];
    if (!*reader)
        *reader = comment_text(emitter->context, node_label(node));
}

static void print_workload(Runner *runner, const Step *step) {
    Context *context = runner->context;
    const Workload *workload = &runner->emitter->plan->workloads.items[step->workload];
    TensorList tensors = {0};
    StringList sizes = {0};
    bool fallible = false;
    const char *name = add_workload(runner->emitter, workload, &tensors, &sizes, &fallible);
    StringList arguments = {0};
    FOR_EACH (i, tensors)
        LIST_PUSH(context, arguments,
                  address(runner, tensors.items[i], tensors.items[i] == workload->workspace));
    FOR_EACH (i, tensors)
        note_reader(runner->emitter, tensors.items[i], workload->node);
    line(&runner->code, "/* %s */", workload_sources(context, workload));
    const char *head = format_string(context, "%s(%zu, %s", fallible ? "INGOT_TRY" : "INGOT_RUN",
                                     workload->id, name);
    const bool in_array = arguments.count > MOST_ARGUMENTS;
    if (in_array) {
        line(&runner->code, "{");
        line(&runner->code, "const void *const pointers[] = {");
        FOR_EACH (i, arguments)
            line(&runner->code, "%s,", arguments.items[i]);
        line(&runner->code, "};");
        arguments.items[0] = "pointers";
        arguments.count = 1;
    }
    FOR_EACH (i, sizes)
        LIST_PUSH(context, arguments, sizes.items[i]);
    list_line(&runner->code, head, arguments, ");");
    if (in_array)
        line(&runner->code, "}");
}

static void print_sparse(Runner *runner, const Step *step) {
    const Sparse *sparse = step->sparse;
    const char *to = address(runner, step->to, true);
    const size_t size = type_bytes(step->from->type);
    line(&runner->code, "memset(%s, 0, %zu);", to, tensor_bytes(step->from));
    if (sparse->count == 0)
        return;
    char value[4 * sizeof(uint64_t) + 1];
    value[escape_bytes((const unsigned char *)step->from->data + sparse->first * size, size,
                       value)] = 0;
    line(&runner->code, "for (size_t i = 0; i < %zu; i++) {", sparse->count);
    line(&runner->code, "memcpy((char *)(%s) + %zu + i * %zu, \"%s\", %zu);", to,
         sparse->first * size, sparse->stride * size, value, size);
    line(&runner->code, "}");
}

static void print_copy(Runner *runner, const Step *step) {
    if (step->sparse) {
        print_sparse(runner, step);
        return;
    }
    const char *from = address(runner, step->from, true), *to = address(runner, step->to, true);
    const Type type = step->from->type;
    const char *count = spelt(runner, shape_size(&step->from->shape));
    if (step->kind == STEP_COPY)
        line(&runner->code, "memcpy(%s, %s, %s);", to, from,
             spelt(runner, tensor_real_bytes(step->from)));
    else if (step->kind == STEP_PACK)
        line(&runner->code, "pack_elements(%s, %s, %s, %d);", to, from, count,
             type_info(type)->bits);
    else
        line(&runner->code, "unpack_elements(%s, %s, %s, %d, %d);", to, from, count,
             type_info(type)->bits, type_is(type, CLASS_SIGNED));
}

static void refuse_if(Runner *runner, const char *condition) {
    line(&runner->code, "if (%s) {", condition);
    line(&runner->code, "return INGOT_OUT_OF_RANGE;");
    line(&runner->code, "}");
}

/* A condition is checked as soon as the last of its variables has its value. */
static void check_variable(Runner *runner, size_t position) {
    const Sizes *sizes = &runner->emitter->unit->graph->model->sizes;
    const SizeVariable *variable = &sizes->variables.items[position];
    refuse_if(runner,
              format_string(runner->context, "size_%zu < %" PRId64 " || size_%zu > %" PRId64,
                            position, variable->low, position, variable->high));
    FOR_EACH (i, sizes->conditions)
        if (sizes->conditions.items[i].after == (int)position)
            refuse_if(runner, format_string(runner->context, "%s < 0",
                                            size_code(runner->context,
                                                      sizes->conditions.items[i].spare, false)));
}

static void define_variable(Runner *runner, Size size, const Tensor *holder) {
    const Sizes *sizes = &runner->emitter->unit->graph->model->sizes;
    const int position = variable_position(sizes, size);
    const char *name = comment_text(runner->context, sizes->variables.items[position].name);
    line(&runner->code, "const int64_t size_%d = %s;%s", position, number(runner, holder),
         size_is_measured(size) ? "" : format_string(runner->context, " /* %s */", name));
    check_variable(runner, (size_t)position);
}

static void print_variables(Runner *runner) {
    const Graph *graph = runner->emitter->unit->graph;
    FOR_EACH (i, graph->inputs) {
        const Tensor *input = graph->inputs.items[i];
        if (input->gives && input->kind == TENSOR_STATE)
            define_variable(runner, input->gives, input);
        else if (input->gives)
            check_variable(runner, (size_t)variable_position(&graph->model->sizes, input->gives));
    }
}

static void print_measure(Runner *runner, const Step *step) {
    const Size size = node_integer(step->node, "size", 0);
    define_variable(runner, size, step->node->inputs.items[0]);
    if (runner->emitter->observed)
        line(&runner->code, "entry_hook(%d, (int)%s);", -1 - size_newest(size),
             spelt(runner, size));
}

static void print_branch(Runner *runner, const Step *step) {
    if (step->kind == STEP_IF)
        line(&runner->code, "if (%s) {", number(runner, step->node->inputs.items[0]));
    else if (step->kind == STEP_ELSE)
        line(&runner->code, "} else {");
    else
        line(&runner->code, "}");
}

static void print_open_ended(Runner *runner, const Node *loop) {
    const Tensor *trips = node_input(loop, LOOP_TRIP_COUNT), *go = node_input(loop, LOOP_CONDITION);
    const int n = runner->loops;
    Code *code = &runner->code;
    line(code, "{");
    line(code, "const int64_t trips%d = %s;", n, number(runner, trips));
    line(code, "int64_t step%d = 0;", n);
    line(code, "for (int go%d = %s; go%d && step%d < trips%d; step%d++) {", n,
         go ? number(runner, go) : "1", n, n, n, n);
    if (loop_carried_count(loop) + 1 < loop->outputs.count) {
        const char *capacity = spelt(runner, node_integer(loop, "capacity", 0));
        refuse_if(runner, format_string(runner->context, "step%d >= %s", n, capacity));
    }
}

static void print_loop(Runner *runner, const Step *step) {
    const Tensor *counter = node_graph(step->node, "body")->inputs.items[0];
    const int64_t steps = loop_fixed_steps(step->node);
    const int n = ++runner->loops;
    if (steps >= 0)
        line(&runner->code, "for (int64_t step%d = 0; step%d < %" PRId64 "; step%d++) {", n, n,
             steps, n);
    else
        print_open_ended(runner, step->node);
    if (counter->uses.count > 0)
        line(&runner->code, "%s = step%d;", number(runner, counter), n);
}

static void print_stack(Runner *runner, const Step *step) {
    const Node *node = step->node;
    const Graph *body = node_graph(node, "body");
    for (size_t i = loop_carried_count(node); i + 1 < node->outputs.count; i++) {
        const Tensor *row = graph_output(body, i + 1);
        if (tensor_count(node->outputs.items[i]) == 0)
            continue;
        const char *stack = address(runner, node->outputs.items[i], false);
        line(&runner->code, "memcpy(%s + step%d * %s, %s, %s);", stack, runner->loops,
             spelt(runner, shape_size(&row->shape)), address(runner, row, true),
             spelt(runner, tensor_real_bytes(row)));
    }
    if (loop_fixed_steps(node) < 0)
        line(&runner->code, "go%d = %s;", runner->loops, number(runner, graph_output(body, 0)));
}

static void print_loop_end(Runner *runner, const Step *step) {
    const Node *node = step->node;
    const int n = runner->loops--;
    const size_t last = node->outputs.count - 1;
    const int64_t steps = loop_fixed_steps(node);
    line(&runner->code, "}");
    if (steps >= 0) {
        if (node->outputs.items[last]->uses.count > 0)
            line(&runner->code, "%s = %" PRId64 ";", number(runner, node->outputs.items[last]),
                 steps);
        return;
    }
    for (size_t i = loop_carried_count(node); i < last; i++) {
        const Tensor *stack = node->outputs.items[i];
        const Tensor *row = graph_output(node_graph(node, "body"), i + 1);
        if (tensor_count(stack) > 0)
            line(&runner->code, "memset(%s + step%d * %s, 0, (size_t)(%s - step%d) * %s);",
                 address(runner, stack, false), n, spelt(runner, shape_size(&row->shape)),
                 spelt(runner, stack->shape.dims[0]), n, spelt(runner, tensor_real_bytes(row)));
    }
    if (node->outputs.items[last]->uses.count > 0)
        line(&runner->code, "%s = step%d;", number(runner, node->outputs.items[last]), n);
    line(&runner->code, "}");
}

static void print_rows(Runner *runner, const Step *step) {
    const char *from = step->from ? address(runner, step->from, step->action != ROWS_POINT) : NULL;
    print_rows_step(&runner->code, step, from, step->to ? address(runner, step->to, true) : NULL);
}

static void (*const printers[])(Runner *, const Step *) = {
    [STEP_WORKLOAD] = print_workload, [STEP_COPY] = print_copy, [STEP_UNPACK] = print_copy,
    [STEP_PACK] = print_copy,         [STEP_IF] = print_branch, [STEP_ELSE] = print_branch,
    [STEP_END_IF] = print_branch,     [STEP_LOOP] = print_loop, [STEP_STACK] = print_stack,
    [STEP_END_LOOP] = print_loop_end, [STEP_ROWS] = print_rows, [STEP_MEASURE] = print_measure,
};

/* Without ranges the caller's buffers have their full size, and may be read without the shapes. */
static void clear_tails(Runner *runner) {
    const Emitter *emitter = runner->emitter;
    if (emitter->unit->options->share_io || sizes_range_count(&emitter->unit->graph->model->sizes))
        return;
    FOR_EACH (i, emitter->interface.outputs) {
        const Tensor *tensor = emitter->interface.outputs.items[i].tensor;
        const int bits = tensor->type == TYPE_BOOL ? 8 : type_info(tensor->type)->bits;
        const Size used =
            size_quotient(size_add(size_multiply(shape_size(&tensor->shape), bits), 7), 8);
        const Size room = (shape_count(&tensor->shape) * bits + 7) / 8;
        if (size_varies(used))
            line(&runner->code, "memset((char *)%s + %s, 0, (size_t)%s);",
                 emitter->interface.outputs.items[i].name, spelt(runner, used),
                 spelt(runner, size_subtract(room, used)));
    }
}

static void print_hooks(const Emitter *emitter, Code *code) {
    const char *upper = emitter->interface.upper;
    line(code, "\n/* Define these two to watch each workload run. */");
    line(code, "#ifndef %s_WORKLOAD_BEGIN\n#define %s_WORKLOAD_BEGIN(id) (void)0\n#endif", upper,
         upper);
    line(code, "#ifndef %s_WORKLOAD_END\n#define %s_WORKLOAD_END(id) (void)0\n#endif", upper,
         upper);
    line(code,
         "#define INGOT_RUN(id, call) \\\n"
         "    do { %s_WORKLOAD_BEGIN(id); call; %s_WORKLOAD_END(id); } while (0)",
         upper, upper);
    line(code, "#define INGOT_TRY(id, call) INGOT_RUN(id, if (call) return INGOT_OUT_OF_RANGE)\n");
}

static void print_opening(const Runner *runner, Code *code) {
    const Emitter *emitter = runner->emitter;
    const int alignment = emitter->unit->target->alignment;
    if (!runner->uses_region[REGION_SCRATCH])
        line(code, "(void)scratch;");
    else if (!aligns_scratch(emitter))
        line(code, "unsigned char *const memory = scratch->bytes;");
    else
        line(code, "unsigned char *const memory = scratch->bytes + (0 - (uintptr_t)scratch) %% %d;",
             alignment);
    FOR_EACH (i, emitter->interface.inputs)
        if (!runner->uses_input[i] && !emitter->unit->options->share_io &&
            !emitter->interface.inputs.items[i].by_value)
            line(code, "(void)%s;", emitter->interface.inputs.items[i].name);
    FOR_EACH (i, emitter->interface.outputs)
        if (!runner->uses_output[i] && !emitter->unit->options->share_io)
            line(code, "(void)%s;", emitter->interface.outputs.items[i].name);
    if (emitter->plan->asks_amx)
        line(code, "const int has_amx = state->bytes[%zu]%s;", emitter->plan->amx_offset,
             emitter->dialect == DIALECT_NATIVE ? "" : " && amx_is_here()");
    if (emitter->loads_weights) {
        line(code, "const unsigned char *const weights = state->weights;");
        line(code, "if (!weights) {");
        line(code, "return INGOT_BAD_WEIGHTS;");
        line(code, "}");
    } else if (!runner->uses_region[REGION_STATE] && !emitter->plan->asks_amx) {
        line(code, "(void)state;");
    }
}

void print_run(Emitter *emitter, Code *code) {
    Context *context = emitter->context;
    Runner runner = {emitter, context, .code = {{.context = context}, 1}};
    runner.uses_input = NEW_ARRAY(context, bool, emitter->interface.inputs.count);
    runner.uses_output = NEW_ARRAY(context, bool, emitter->interface.outputs.count);
    print_variables(&runner);
    FOR_EACH (i, emitter->plan->steps) {
        runner.context = context_create_child(context);
        printers[emitter->plan->steps.items[i].kind](&runner, &emitter->plan->steps.items[i]);
        context_destroy(runner.context);
    }
    runner.context = context;
    clear_tails(&runner);

    print_hooks(emitter, code);
    print_run_signature(emitter, code, true);
    print_opening(&runner, code);
    text_print(&code->text, "%s", text_string(&runner.code.text));
    release_block(runner.code.text.bytes, runner.code.text.capacity);
    line(code, "return INGOT_OK;");
    line(code, "}");
}
