/* The cc engine: the system's compiler builds the emitted file into a program, which stays running
 * and obeys the orders of support/protocol.h. Its files are gone once it has answered the first. */
#include <errno.h>
#include <string.h>

#include "codegen/engines/blame.h"
#include "codegen/engines/process.h"
#include "codegen/engines/program.h"

typedef struct {
    Program program;
    Process *process;
    double *totals; /* for the times of workloads that nobody asked for */
} Child;

/* An emulator may warn as it starts, about things that do not matter. */
static const char *past_warnings(const char *log) {
    for (;;) {
        log += strspn(log, "=\n");
        const char *warning = strstr(log, ": warning: "), *end = log + strcspn(log, "\n");
        if (!warning || warning > end)
            return log;
        log = end;
    }
}

/* Reports why the child no longer answers. Returns false. */
static bool lost(const Child *child) {
    Context *context = child->program.context;
    const char *ending = process_finish(context, child->process);
    const char *log = past_warnings(process_log(context, child->process));
    return report_error(context, (Location){0}, NULL, "the compiled model stopped (%s)%s%.*s",
                        ending ? ending : "with no answer", *log ? ": " : "",
                        (int)strcspn(log, "\n"), log);
}

static bool order(const Child *child, uint64_t kind, uint64_t a, uint64_t b, uint64_t c) {
    const uint64_t message[] = {kind, a, b, c};
    return process_send(child->process, message, sizeof message);
}

/* Shows the workloads that come first. Returns the status, or -1 with nothing reported. */
static int await_status(Child *child) {
    const size_t workloads = child->program.unit->graph->plan->workloads.count;
    uint64_t reply[4];
    while (process_receive(child->process, reply, sizeof reply)) {
        if (reply[0] == REPLY_DONE)
            return (int)reply[1];
        if (reply[0] == REPLY_SIZE && show_size(&child->program, reply[1], (int64_t)reply[2]))
            continue;
        if (reply[0] != REPLY_WORKLOAD || reply[1] >= workloads || !child->program.observer ||
            !show_workload(&child->program, reply[1], 1e-9 * (double)reply[2]) ||
            !order(child, ORDER_GO_ON, 0, 0, 0))
            break;
    }
    return -1;
}

static bool start_runs(Child *child, uint64_t kind, uint64_t argument, const void *const *inputs) {
    const ArgumentList *ports = &child->program.interface.inputs;
    bool sent = order(child, kind, argument, 0, 0);
    for (size_t i = 0; i < ports->count && sent; i++)
        sent = process_send(child->process, inputs[i], ports->items[i].bytes);
    return sent;
}

static int child_run(Program *program, const void *const *inputs, void *const *outputs) {
    Child *child = (Child *)program;
    int status =
        start_runs(child, ORDER_CALL, program->observer != NULL, inputs) ? await_status(child) : -1;
    for (size_t i = 0; i < program->interface.outputs.count && status >= 0; i++)
        if (!process_receive(child->process, outputs[i], program->interface.outputs.items[i].bytes))
            status = -1;
    if (status < 0)
        lost(child);
    return status;
}

static bool child_reset(Program *program) {
    Child *child = (Child *)program;
    return (order(child, ORDER_FORGET, 0, 0, 0) && await_status(child) == 0) || lost(child);
}

static int child_time(Program *program, const void *const *inputs, size_t count, double *seconds,
                      double *workload_seconds) {
    Child *child = (Child *)program;
    const size_t size = program->unit->graph->plan->workloads.count * sizeof(double);
    const bool timed =
        start_runs(child, ORDER_TIME, count, inputs) &&
        process_receive(child->process, seconds, count * sizeof *seconds) &&
        process_receive(child->process, workload_seconds ? workload_seconds : child->totals, size);
    const int status = timed ? await_status(child) : -1;
    if (status < 0)
        lost(child);
    return status;
}

static bool child_read(Program *program, size_t buffer, size_t offset, size_t size, void *bytes) {
    const Child *child = (Child *)program;
    return order(child, ORDER_READ, buffer, offset, size) &&
           process_receive(child->process, bytes, size);
}

static void print_sizes(const Program *program, size_t weight_bytes, FILE *source) {
    const Interface *interface = &program->interface;
    const Plan *plan = program->unit->graph->plan;
    size_t total = plan->state_bytes + plan->scratch_bytes + weight_bytes;
    fprintf(source, "enum { ENTRY_INPUTS = %zu, ENTRY_OUTPUTS = %zu, ENTRY_WORKLOADS = %zu };\n",
            interface->inputs.count, interface->outputs.count, plan->workloads.count);
    fprintf(source, "static const size_t entry_sizes[] = {%zu, %zu", plan->state_bytes,
            plan->scratch_bytes);
    FOR_EACH (i, interface->all) {
        fprintf(source, ", %zu", interface->all.items[i].bytes);
        total += interface->all.items[i].bytes;
    }
    fprintf(source, "};\n#define ENTRY_BYTES %zu\n", total);
}

static void print_child(Context *context, const char *pipe, FILE *source) {
    static const char *const parts[] = {"protocol.h", "bare_metal.h", "hosted.h", "child.h"};
    fprintf(source, "#define ENTRY_PIPE %s\n", quoted(context, pipe));
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        fputs(support_text(parts[i]), source);
}

static void close_file(void *file) {
    fclose(file);
}

static bool check_written(Context *context, FILE *file, const char *path) {
    return (file && fflush(file) == 0 && !ferror(file)) ||
           report_error(context, (Location){path, 0}, NULL, "cannot write it: %s", strerror(errno));
}

static bool emit_for_engine(const Program *program, bool observed, FILE *source, FILE *weights) {
    Emitter emitter;
    const bool emitted = emit_program(&emitter, program, DIALECT_ENGINE, observed, source, weights);
    context_destroy(emitter.context);
    return emitted;
}

/* Embedded weights go to the C compiler, and not to the running program. */
static bool emit_embedding(Context *context, Program program, bool observed, const char *path,
                           FILE *source) {
    void **owner = context_defer(context, close_file);
    FILE *weights = *owner = fopen(path, "we");
    Unit unit = *program.unit;
    unit.embedded_name = strrchr(path, '/') + 1;
    program.unit = &unit;
    if (weights && !emit_for_engine(&program, observed, source, weights))
        return false;
    return check_written(context, weights, path);
}

static bool write_source(Context *context, const Program *program, bool observed,
                         const Workplace *workplace, MemoryFile *weights) {
    const char *path = workplace->source;
    void **owner = context_defer(context, close_file);
    FILE *source = *owner = fopen(path, "we");
    if (source) {
        fputs("#define _POSIX_C_SOURCE 200809L\n", source);
        if (!(program->unit->options->weights == WEIGHTS_EMBED
                  ? emit_embedding(context, *program, observed, workplace->weights, source)
                  : emit_for_engine(program, observed, source, weights->stream)))
            return false;
        memory_file_flush(weights);
        print_sizes(program, weights->size, source);
        print_child(context, workplace->pipe, source);
    }
    return check_written(context, source, path);
}

static bool build(Context *context, const Unit *unit, const char *cc, const Workplace *workplace) {
    StringList words = {0};
    add_words(context, &words, cc ? cc : "");
    if (words.count == 0)
        add_words(context, &words, "cc");
    bool optimises = false;
    FOR_EACH (i, words)
        optimises |= strncmp(words.items[i], "-O", 2) == 0;
    add_words(context, &words, optimises ? "" : "-O2");
    add_words(context, &words, unit->options->threads > 1 ? "-fopenmp" : "");
    if (unit->options->weights == WEIGHTS_EMBED)
        LIST_PUSH(context, words, format_string(context, "-I%s", workplace->folder));
    const char *const rest[] = {workplace->source, "-o", workplace->program, "-lm"};
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        LIST_PUSH(context, words, rest[i]);
    Process *compiler = process_start(context, words, workplace->log, false);
    const char *ending = compiler ? process_finish(context, compiler) : NULL;
    if (ending) {
        const char *log = process_log(context, compiler);
        report_compiler(context, words.items[0], *log ? log : ending,
                        custom_calls(context, unit->graph->plan));
    }
    return compiler && !ending;
}

static bool greet(Context *context, Child *child, const Workplace *workplace) {
    uint64_t reply[4];
    if (!process_receive(child->process, reply, sizeof reply))
        return lost(child);
    if (reply[0] != REPLY_READY)
        return report_error(context, (Location){0}, NULL,
                            "the runner or the start-up code wrote to the standard output, "
                            "which the compiled model needs to itself");
    return !reply[1] || process_use_pipe(context, child->process, workplace->pipe);
}

static bool launch(Context *context, Child *child, const EngineOptions *options) {
    const Program *program = &child->program;
    const Workplace *workplace = workplace_create(context);
    MemoryFile *weights = memory_file_open(context);
    if (!workplace || !write_source(context, program, options->observed, workplace, weights) ||
        !build(context, program->unit, options->cc, workplace))
        return false;
    StringList words = {0};
    add_words(program->context, &words, options->runner ? options->runner : "");
    LIST_PUSH(program->context, words, workplace->program);
    child->process = process_start(program->context, words, workplace->log, true);
    if (!child->process || !greet(context, child, workplace))
        return false;
    const bool sent = order(child, ORDER_BEGIN, weights->size, 0, 0) &&
                      process_send(child->process, weights->bytes, weights->size);
    const int status = sent ? await_status(child) : -1;
    return status < 0 ? lost(child) : check_start(program, status);
}

Program *program_from_cc(const Unit *unit, const EngineOptions *options) {
    static const ProgramMethods methods = {child_run, child_reset, child_time, child_read};
    Child *child = NEW(unit->context, Child);
    program_start(&child->program, &methods, unit);
    child->totals = NEW_ARRAY(unit->context, double, unit->graph->plan->workloads.count);
    Context *context = context_create_child(unit->context);
    const bool launched = launch(context, child, options);
    context_destroy(context);
    return launched ? &child->program : NULL;
}
