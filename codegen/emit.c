/* Puts the C file together: the interface, what it uses of the runtime, the weights, the workloads'
 * functions, and the entry points. */
#include <string.h>

#include "codegen/emitter.h"

static bool is_one_byte_repeated(const Tensor *tensor) {
    const unsigned char *bytes = tensor->data;
    return !bytes || memcmp(bytes, bytes + 1, tensor_bytes(tensor) - 1) == 0;
}

static const Tensor *state_at(const Emitter *emitter, size_t index) {
    const Tensor *input = emitter->unit->graph->inputs.items[index];
    return input->kind == TENSOR_STATE && size_low(tensor_real_bytes(input)) > 0 ? input : NULL;
}

static const char *initial_name(const Emitter *emitter, size_t index) {
    return format_string(emitter->context, "%s_initial_%zu", emitter->interface.name, index);
}

static void print_reset(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name;
    line(code, "\nvoid %s_reset(%s_state *state) {", name, name);
    const size_t before = code->text.length;
    FOR_EACH (i, emitter->unit->graph->inputs) {
        const Tensor *state = state_at(emitter, i);
        if (state && is_one_byte_repeated(state))
            line(code, "memset(state->bytes + %zu, %d, %zu);", state->placement->offset,
                 state->data ? *(const unsigned char *)state->data : 0,
                 (size_t)size_low(tensor_real_bytes(state)));
        else if (state)
            line(code, "memcpy(state->bytes + %zu, &%s, %zu);", state->placement->offset,
                 initial_name(emitter, i), tensor_bytes(state));
    }
    if (code->text.length == before)
        line(code, "(void)state;");
    line(code, "}");
}

static void print_seed(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name;
    const Tensor *generator = graph_generator(emitter->unit->graph);
    if (!generator)
        return;
    line(code, "\nvoid %s_seed(%s_state *state, uint64_t seed) {", name, name);
    line(code, "memcpy(state->bytes + %zu, &seed, sizeof seed);", generator->placement->offset);
    line(code, "}");
}

static bool has_growing_state(const Emitter *emitter) {
    const TensorList *inputs = &emitter->unit->graph->inputs;
    FOR_EACH (i, *inputs)
        if (inputs->items[i]->kind == TENSOR_STATE &&
            size_varies(tensor_real_bytes(inputs->items[i])))
            return true;
    return false;
}

static void print_init(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name;
    line(code, "\nint %s_init(%s_state *state) {", name, name);
    /* A cache is not touched before it is filled, so the system need not yet give it memory. */
    if (!has_growing_state(emitter))
        line(code, "memset(state, 0, sizeof *state);");
    else if (emitter->loads_weights)
        line(code, "state->weights = NULL;");
    line(code, "%s_reset(state);", name);
    if (emitter->unit->embedded_name) {
        const char *upper = emitter->interface.upper;
        line(code,
             "if (!weights_match(%s_weights_file, %s_WEIGHTS_SIZE, %s_WEIGHTS_ID, %zu, %zu)) {",
             name, upper, upper, emitter->file_offsets[emitter->spared_table], emitter->spared_end);
        line(code, "return INGOT_BAD_WEIGHTS;");
        line(code, "}");
    }
    const bool native = emitter->dialect == DIALECT_NATIVE;
    if (emitter->plan->asks_amx && native)
        line(code, "extern int built_in_has_amx(void);");
    if (emitter->plan->asks_amx)
        line(code, "state->bytes[%zu] = (unsigned char)%s();", emitter->plan->amx_offset,
             native ? "built_in_has_amx" : "amx_is_granted");
    line(code, native ? "return INGOT_OK;"
                      : "return cpu_is_supported() ? INGOT_OK : INGOT_UNSUPPORTED_CPU;");
    line(code, "}");
}

static void print_load(const Emitter *emitter, Code *code) {
    const char *name = emitter->interface.name, *upper = emitter->interface.upper;
    line(code, "\nint %s_load(%s_state *state, const void *weights, size_t size) {", name, name);
    line(code, "if (!weights_are_valid(weights, size, %s_WEIGHTS_ID, %s_WEIGHTS_SIZE)) {", upper,
         upper);
    line(code, "return INGOT_BAD_WEIGHTS;");
    line(code, "}");
    line(code, "state->weights = (const unsigned char *)weights;");
    line(code, "return INGOT_OK;");
    line(code, "}");
}

static void print_opening(const Emitter *emitter, const char *contents, FILE *out) {
    const char *model = emitter->unit->graph->name;
    Code code = {.text = {.context = emitter->context}};
    line(&code, "/* The model \"%s\", compiled by ingot for the target %s. Do not edit.%s */",
         comment_text(emitter->context, model ? model : ""),
         comment_text(emitter->context, emitter->unit->target->name), contents);
    print_interface(emitter, &code);
    fputs(text_string(&code.text), out);
}

static bool check_prefix(const Emitter *emitter) {
    static const char *const endings[] = {"state", "scratch", "init", "load",
                                          "run",   "reset",   "seed"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *name =
            format_string(emitter->context, "%s_%s", emitter->interface.name, endings[i]);
        if (library_has(emitter->library, name))
            return report_usage(emitter->context, "the name %s is taken; choose another --name",
                                name);
    }
    return true;
}

bool emit_source(Emitter *emitter, const Unit *unit, Dialect dialect, bool observed, FILE *source,
                 FILE *weights) {
    Context *context = context_create_child(unit->context);
    *emitter = (Emitter){
        context,
        NULL,
        unit,
        unit->graph->plan,
        dialect,
        describe_interface(context, unit),
        .library = library_load(context, unit->target->header, dialect == DIALECT_NATIVE)};
    emitter->observed = observed;
    emitter->layout_id = hash_bytes(HASH_START, unit->target->name, strlen(unit->target->name));
    if (unit->options->precision)
        emitter->layout_id =
            hash_bytes(emitter->layout_id, unit->target->header, strlen(unit->target->header));
    if (!check_prefix(emitter) || (unit->embedded_name && !check_embedded_name(emitter)))
        return false;
    lay_out_weights(emitter);
    Code code = {.text = {.context = context}};
    print_reset(emitter, &code);
    print_seed(emitter, &code);
    print_init(emitter, &code);
    if (emitter->loads_weights)
        print_load(emitter, &code);
    print_run(emitter, &code);
    const char *entry_points = library_use(emitter->library, context, text_string(&code.text));
    release_block(code.text.bytes, code.text.capacity);
    Text runtime = {.context = context};
    library_print(emitter->library, &runtime);

    print_opening(
        emitter,
        format_string(
            context,
            "\n *\n * In order: the interface, as in the header; the kernels that it uses; a "
            "function for each\n"
            " * workload; the weights; and the entry points. Start reading at %s_run, at the end.",
            emitter->interface.name),
        source);
    print_width_check(emitter, source);
    fprintf(source, "\n/* ---- What the model uses of ingot's runtime ---- */\n%s",
            wrap_lines(context, text_string(&runtime)));
    fputs("\n/* ---- The workloads ---- */\n", source);
    FOR_EACH (i, emitter->functions)
        fputs(emitter->functions.items[i], source);
    fputs("\n/* ---- The weights ---- */\n", source);
    print_weights(emitter, source);
    FOR_EACH (i, unit->graph->inputs) {
        const Tensor *state = state_at(emitter, i);
        if (state && !is_one_byte_repeated(state))
            print_constant(emitter, initial_name(emitter, i), "", state, false, source);
    }
    fprintf(source, "\n/* ---- The entry points ---- */\n%s", entry_points);
    if (unit->options->describe && dialect == DIALECT_FILE)
        print_description(emitter, source);
    if (emitter->file_offsets)
        write_weights_file(emitter, weights);
    return true;
}

bool emit_unit(const Unit *unit, FILE *source, FILE *header, FILE *weights) {
    Emitter emitter;
    const bool emitted = emit_source(&emitter, unit, DIALECT_FILE, false, source, weights);
    if (emitted)
        print_opening(&emitter, "", header);
    context_destroy(emitter.context);
    return emitted;
}
