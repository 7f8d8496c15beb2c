/* What the two engines share. Each builds the model's C between the same hooks and entry points,
 * which hide the model's name and signature. Buffers are numbered as in support/protocol.h. */
#ifndef INGOT_CODEGEN_PROGRAM_H
#define INGOT_CODEGEN_PROGRAM_H

#include "codegen/emitter.h"
#include "codegen/support/protocol.h"

/* The generated interface's. */
enum { STATUS_UNSUPPORTED_CPU = 1, STATUS_OUT_OF_RANGE = 3 };

typedef struct {
    int (*run)(Program *program, const void *const *inputs, void *const *outputs);
    bool (*reset)(Program *program);
    /* Returns the first status that is not 0, like `run`. */
    int (*time)(Program *program, const void *const *inputs, size_t count, double *seconds,
                double *workload_seconds);
    /* Only while a workload is being shown. */
    bool (*read)(Program *program, size_t buffer, size_t offset, size_t size, void *bytes);
} ProgramMethods;

/* The first member of an engine's own struct. */
struct Program {
    const ProgramMethods *methods;
    const Unit *unit;
    Context *context;
    Interface interface;
    const Observer *observer; /* of the current run */
};

void program_start(Program *program, const ProgramMethods *methods, const Unit *unit);

/* A stream that grows in memory and lasts as long as the context. */
typedef struct {
    Context *context;
    FILE *stream;
    char *bytes;
    size_t size;
} MemoryFile;

MemoryFile *memory_file_open(Context *context);
void memory_file_flush(MemoryFile *file);

/* Writes the model between its hooks, if `observed`, and these entry points:
 *
 *     int entry_begin(void *state, const void *weights, size_t size);
 *     void entry_forget(void *state);
 *     int entry_call(void *const *buffers);
 *
 * The hooks call `void entry_hook(int id, int ends)`, which the engine adds. */
bool emit_program(Emitter *emitter, const Program *program, Dialect dialect, bool observed,
                  FILE *source, FILE *weights);

/* Reports a status of entry_begin, unless it is 0. */
bool check_start(const Program *program, int status);

/* Hands a workload's outputs to the observer. */
bool show_workload(Program *program, size_t id, double seconds);

/* Tells it a size that depends on data, which an observed program gives its hook as
 * (-1 - position, value). False if nobody asked. */
bool show_size(Program *program, size_t position, int64_t value);

#endif
