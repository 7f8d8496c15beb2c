/* A build made runnable by one of the three engines, with its own state. Buffers here are dense,
 * with an element to a byte or more, one for each of the build's ports. */
#ifndef INGOT_DRIVER_INSTANCE_H
#define INGOT_DRIVER_INSTANCE_H

#include "codegen/codegen.h"
#include "driver/library/call_sizes.h"

typedef struct {
    Unit unit; /* its context is a child of the build's */
    const Build *build;
    Engine engine;
    Program *program; /* NULL under the reference engine */
    void **states;    /* that engine's, by the graph's inputs */
    CallSizes sizes; /* of the call that is running, and between calls those that the state holds */
    const int64_t *all_sizes; /* of every variable in the last call, while its context lasts */
} Instance;

/* Sees each result. Under the reference engine there is no workload. */
typedef struct {
    void (*see)(void *argument, const Workload *workload, double seconds, const Tensor *tensor,
                const void *data);
    void *argument;
} Watcher;

/* The engine that the options select. False after reporting that they disagree. */
bool choose_engine(const ingot_options *settings, Engine *engine);

Unit build_unit(const Build *build, Context *context);

/* Only the reference engine takes a build that is not planned. NULL after reporting. */
Instance *instance_create(const Build *build, Engine engine, bool observed);
void instance_destroy(Instance *instance);
bool instance_reset(Instance *instance);

/* The generated function's status, or INGOT_FAILED; any but INGOT_OK has been reported. `watcher`
 * may be NULL. */
ingot_status instance_run(Context *temporary, Instance *instance, const void *const *inputs,
                          void *const *outputs, const Watcher *watcher);

/* Takes the ranged sizes from the inputs of the next call. */
void instance_take_sizes(Instance *instance, const void *const *inputs);

/* Runs into new buffers. A bounded output comes back as one value, of its run-time shape. */
bool instance_call(Context *context, Instance *instance, const void *const *inputs,
                   const Watcher *watcher, ValueList *results);

/* The shape that a run gave the output at `index`. */
Shape output_shape(const PortList *ports, void *const *outputs, size_t index);

void **new_buffers(Context *context, const PortList *ports);

/* Whether it copies an input at its capacity, so that a smaller one needs a buffer of that size. */
bool instance_reads_whole(const Instance *instance, const Port *port);

/* The buffers as the generated function takes them, with sub-byte types packed. */
const void **pack_buffers(Context *context, const PortList *ports, const void *const *buffers);

#endif
