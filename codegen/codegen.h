/* Turns a planned graph into C, and runs that C. */
#ifndef INGOT_CODEGEN_CODEGEN_H
#define INGOT_CODEGEN_CODEGEN_H

#include <stdio.h>

#include "ir/options.h"
#include "ir/plan.h"

typedef struct {
    Context *context;
    const Graph *graph;
    const Options *options;
    const Target *target;
    const char *embedded_name; /* of the weights file, if the C is to pull that in; else NULL */
} Unit;

/* The caller owns the streams and checks them for errors. `weights` is for those that are external
 * or embedded. */
bool emit_unit(const Unit *unit, FILE *source, FILE *header, FILE *weights);

/* The best target that this CPU runs. */
const char *host_target(void);

/* A compiled model with its own state. It lives as long as the unit's context. */
typedef struct Program Program;

typedef struct {
    const char *cc;     /* split on white space, with no shell; NULL for "cc" */
    const char *runner; /* likewise; NULL for none */
    bool native;        /* the target is this CPU's own, so libtcc can call built-in kernels */
    bool observed;      /* the program will be given an Observer */
} EngineOptions;

/* NULL after reporting. */
Program *program_from_tcc(const Unit *unit, const EngineOptions *options);
Program *program_from_cc(const Unit *unit, const EngineOptions *options);

/* Told of each workload after it has run: its time, and its outputs as dense copies. */
typedef struct {
    void (*workload)(void *argument, const Workload *workload, double seconds,
                     const void *const *outputs);
    void *argument;
    int64_t *sizes; /* of the variables, which size those copies; the run sets those it measures */
} Observer;

/* The buffers are those of the generated run function: no states, sub-byte types packed. Returns
 * its status, or -1 after reporting that the program could not be run. */
int program_run(Program *program, const void *const *inputs, void *const *outputs,
                const Observer *observer);
bool program_reset(Program *program);

/* Runs `count` times inside the program's own process, and gives each run's time. If
 * `workload_seconds` is not NULL the program must be observed, and it gets their totals. */
bool program_time(Program *program, const void *const *inputs, size_t count, double *seconds,
                  double *workload_seconds);

/* Runs one Call that brings its own source, through libtcc, for the evaluator. Returns as above. */
int run_custom_call(Context *context, const Node *node, const void *const *inputs,
                    void *const *outputs);

#endif
