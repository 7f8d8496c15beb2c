/* The JIT. In native mode it compiles only the graph's own code, which calls the kernels built into
 * ingot. Otherwise it compiles the file that `compile` writes, with Arm's intrinsics emulated if
 * need be. */
#include <string.h>
#include <time.h>

#include "codegen/engines/blame.h"
#include "codegen/engines/compiler.h"
#include "codegen/engines/program.h"

enum { SCRATCH_ALIGNMENT = 64 };

typedef int Begin(void *state, const void *weights, size_t size);
typedef void Forget(void *state);
typedef int Call(void *const *buffers);
typedef int Custom(void *const *pointers, int part);

typedef struct {
    Program program;
    Forget *forget;
    Call *call;
    void **buffers;
    double began, *totals;
} Jit;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void hook(Jit *jit, int id, int ends) {
    if (id < 0) {
        show_size(&jit->program, (size_t)(-1 - id), ends);
        return;
    }
    if (!ends) {
        jit->began = now();
        return;
    }
    const double seconds = now() - jit->began;
    if (jit->totals)
        jit->totals[id] += seconds;
    if (jit->program.observer)
        show_workload(&jit->program, (size_t)id, seconds);
}

static int jit_run(Program *program, const void *const *inputs, void *const *outputs) {
    Jit *jit = (Jit *)program;
    void **ports = jit->buffers + BUFFER_FIRST_PORT;
    FOR_EACH (i, program->interface.inputs)
        *ports++ = (void *)inputs[i];
    FOR_EACH (i, program->interface.outputs)
        *ports++ = outputs[i];
    return jit->call(jit->buffers);
}

static bool jit_reset(Program *program) {
    Jit *jit = (Jit *)program;
    jit->forget(jit->buffers[BUFFER_STATE]);
    return true;
}

static int jit_time(Program *program, const void *const *inputs, size_t count, double *seconds,
                    double *workload_seconds) {
    Jit *jit = (Jit *)program;
    Context *context = context_create_child(program->context);
    void **outputs = NEW_ARRAY(context, void *, program->interface.outputs.count);
    FOR_EACH (i, program->interface.outputs)
        outputs[i] = allocate(context, program->interface.outputs.items[i].bytes, 1);
    if (workload_seconds)
        memset(workload_seconds, 0, program->unit->graph->plan->workloads.count * sizeof(double));
    jit->totals = workload_seconds;
    int status = 0;
    for (size_t i = 0; i < count && status == 0; i++) {
        const double began = now();
        status = jit_run(program, inputs, outputs);
        seconds[i] = now() - began;
    }
    jit->totals = NULL;
    context_destroy(context);
    return status;
}

static bool jit_read(Program *program, size_t buffer, size_t offset, size_t size, void *bytes) {
    memcpy(bytes, (const char *)((Jit *)program)->buffers[buffer] + offset, size);
    return true;
}

static Custom *compile_custom(Context *context, const Node *node) {
    Node *calls[] = {(Node *)node};
    const Compile compile = {custom_call_source(context, node), .calls = {calls, 1, 1}};
    Compiled *compiled = compile_in_memory(context, &compile);
    return compiled ? (Custom *)compiled_function(compiled, "entry_custom") : NULL;
}

int run_custom_call(Context *context, const Node *node, const void *const *inputs,
                    void *const *outputs) {
    context = context_create_child(context);
    Custom *custom = compile_custom(context, node);
    void **pointers = NEW_ARRAY(context, void *, node->inputs.count + node->outputs.count + 1);
    void **next = pointers;
    FOR_EACH (i, node->inputs)
        *next++ = (void *)inputs[i];
    FOR_EACH (i, node->outputs)
        *next++ = outputs[i];
    *next = allocate(context, (size_t)node_integer(node, "workspace", 0), 1);
    int status = custom ? 0 : -1;
    for (int part = 0; part < node_integer(node, "parts", 1) && status == 0; part++)
        status = custom(pointers, part) ? STATUS_OUT_OF_RANGE : 0;
    context_destroy(context);
    return status;
}

static void add_table(Context *context, SymbolList *symbols, const BuiltIn *table) {
    for (; table->name; table++)
        LIST_PUSH(context, *symbols, *table);
}

static bool add_native_symbols(const Program *program, const Emitter *emitter,
                               SymbolList *symbols) {
    Context *context = emitter->context;
    add_table(context, symbols, built_in_strips);
    for (const BuiltInTarget *target = built_in_target(program->unit->target->name); target;
         target = target->half)
        for (const BuiltIn *const *table = target->tables; *table; table++)
            add_table(context, symbols, *table);
    FOR_EACH (i, emitter->customs) {
        Custom *custom = compile_custom(program->context, emitter->customs.items[i]);
        if (!custom)
            return false;
        const BuiltIn symbol = {format_string(context, "custom_%zu", i), (void (*)(void))custom};
        LIST_PUSH(context, *symbols, symbol);
    }
    return true;
}

/* libtcc has no <arm_NAME.h>, so the support text NAME.h goes before the source instead. */
static const char *with_emulation(Context *context, char *source, Type precision) {
    const char *opening = "#include <arm_", *name = NULL;
    for (char *line = source; (line = strstr(line, opening));) {
        const size_t length = strcspn(line, ">");
        name = copy_substring(context, line + strlen(opening), length - strlen(opening));
        memset(line, ' ', length + 1);
    }
    const char *float16 = precision == TYPE_FLOAT16 ? support_text("float16.h") : "";
    return format_string(context, "%s%s%s", support_text(name), float16, source);
}

static Compiled *compile_model(Jit *jit, Dialect dialect, bool observed, MemoryFile *weights) {
    const Program *program = &jit->program;
    const bool emulated = dialect != DIALECT_NATIVE && program->unit->target->jit == JIT_EMULATED;
    Context *context = context_create_child(program->context);
    MemoryFile *source = memory_file_open(context);
    if (dialect == DIALECT_NATIVE)
        fputs(support_text("native.h"), source->stream);
    Emitter emitter;
    Compile compile = {.header_free = dialect == DIALECT_NATIVE,
                       .calls = custom_calls(context, program->unit->graph->plan)};
    Compiled *compiled = NULL;
    if (emit_program(&emitter, program, dialect, observed, source->stream, weights->stream) &&
        (dialect != DIALECT_NATIVE || add_native_symbols(program, &emitter, &compile.symbols))) {
        fprintf(source->stream,
                "void entry_hook(int id, int ends) {\n"
                "    extern void entry_observe(void *jit, int id, int ends);\n"
                "    entry_observe((void *)%p, id, ends);\n}\n",
                (void *)jit);
        LIST_PUSH(context, compile.symbols, (BuiltIn){"entry_observe", (void (*)(void))hook});
        memory_file_flush(source);
        compile.source =
            emulated ? with_emulation(context, source->bytes, program->unit->options->precision)
                     : source->bytes;
        compiled = compile_in_memory(program->context, &compile);
    }
    context_destroy(emitter.context);
    context_destroy(context);
    return compiled;
}

static void allocate_buffers(Jit *jit) {
    const Program *program = &jit->program;
    const Plan *plan = program->unit->graph->plan;
    jit->buffers =
        NEW_ARRAY(program->context, void *, BUFFER_FIRST_PORT + program->interface.all.count);
    jit->buffers[BUFFER_STATE] = allocate(program->context, plan->state_bytes, 1);
    char *scratch = allocate(program->context, plan->scratch_bytes + SCRATCH_ALIGNMENT, 1);
    jit->buffers[BUFFER_SCRATCH] = scratch + (0 - (uintptr_t)scratch) % SCRATCH_ALIGNMENT;
}

static bool is_built_in(const char *name) {
    const BuiltInTarget *const *target = built_in_targets;
    while (*target && strcmp((*target)->name, name) != 0)
        target++;
    return *target != NULL;
}

Program *program_from_tcc(const Unit *unit, const EngineOptions *options) {
    static const ProgramMethods methods = {jit_run, jit_reset, jit_time, jit_read};
    Jit *jit = NEW(unit->context, Jit);
    program_start(&jit->program, &methods, unit);
    const JitMode mode = unit->target->jit;
    const bool native =
        (options->native || mode == JIT_BUILT_IN) && is_built_in(unit->target->name);
    if (!native && mode == JIT_BUILT_IN) {
        report_usage(unit->context, "the target %s is not built into this ingot; give --engine cc",
                     unit->target->name);
        return NULL;
    }
    if (!native && mode == JIT_NONE) {
        report_usage(unit->context, "the JIT cannot run the target %s; give --cc and --runner",
                     unit->target->name);
        return NULL;
    }
    const BuiltInTarget *target = built_in_target(unit->target->name);
    if (native && (!target || (unit->options->precision && !target->half->is_supported()))) {
        check_start(&jit->program, STATUS_UNSUPPORTED_CPU);
        return NULL;
    }
    MemoryFile *weights = memory_file_open(unit->context);
    Compiled *compiled =
        compile_model(jit, native ? DIALECT_NATIVE : DIALECT_ENGINE, options->observed, weights);
    if (!compiled)
        return NULL;
    memory_file_flush(weights);
    allocate_buffers(jit);
    jit->forget = (Forget *)compiled_function(compiled, "entry_forget");
    jit->call = (Call *)compiled_function(compiled, "entry_call");
    Begin *begin = (Begin *)compiled_function(compiled, "entry_begin");
    const int status = begin(jit->buffers[BUFFER_STATE], weights->bytes, weights->size);
    return check_start(&jit->program, status) ? &jit->program : NULL;
}
