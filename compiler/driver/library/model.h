/* A loaded model, and its builds. Lowering changes the graph that it reads, so each build reads
 * the model's bytes afresh; the model itself never changes after it is loaded. */
#ifndef INGOT_DRIVER_MODEL_H
#define INGOT_DRIVER_MODEL_H

#include "driver/library/settings.h"
#include "passes/passes.h"

typedef LIST(InputPin) ValueList;

/* One buffer of the generated run function. */
typedef struct {
    const char *name;
    Type type;
    Shape shape; /* at most */
    const Quantization *quantization;
    bool bounded; /* the next port is its run-time shape */
    const char *alias;
    Shape real; /* in a call */
    Size gives; /* of a ranged size, whose buffer is one int64: its variable */
} Port;

typedef LIST(Port) PortList;

typedef struct {
    Context *context; /* a child of the model's */
    const ingot_options *settings;
    Options options;
    Compilation compilation;
    StringList opened;
    PortList inputs, outputs; /* once it has run */
    Table *before_call; /* by its number, the CallSizes that `complete_inputs` left for a call */
} Build;

struct ingot_model {
    Context *context;
    ingot_options settings; /* with a pin for each --const */
    ModelFile file;
    const char *folder; /* of a case, or NULL */
    StringList opened;  /* every file that was read for it */
    /* As the model declares them, without its own states, and with --shape and --dim applied. */
    TensorList inputs, outputs;
    StringList own_outputs; /* the names of those that --keep has replaced */
    ValueList given;        /* by --input */
    Build *unused, *planned;
    const ingot_summary *summary;
    LIST(ingot_program *) programs;
};

/* The step after which the reference engine takes a graph: lowered, and checked by the rules. */
#define REFERENCE_STEP "check"

/* Not a step of the pipeline, but `--after` takes it for the graph as it was read. */
#define IMPORT_STEP "import"

/* The source graph, with no pass run. NULL after reporting. */
Build *build_open(ingot_model *model);

/* Pins what the model leaves open of each value's shape, and makes constants of those in `bound`,
 * which may be NULL. The values must outlast the build. */
void build_pin(Build *build, const ingot_model *model, const ValueList *values,
               const StringList *bound);

/* Whether the options give a range to this axis of one of the model's inputs. */
bool axis_is_ranged(const Tensor *input, int axis);

/* Goes on through the step `last`, or to the end if that is NULL. */
bool build_run(Build *build, const char *last);

/* Goes on to the last step that the evaluator can follow, the one before tiling. */
bool build_optimize(Build *build);

/* Adds to `bound` those of the values that the failed build needed as constants. False if none. */
bool bind_deciding_inputs(const ingot_model *model, const Build *build, const ValueList *values,
                          StringList *bound);

void build_destroy(Build *build);

/* Random numbers do not count. */
bool build_has_state(const Build *build);

/* Open, pinned by --input, and run. NULL after reporting. */
Build *model_build(ingot_model *model, const char *last);

/* A whole build, which the model keeps. NULL after reporting. */
Build *model_planned(ingot_model *model);

/* NULL after reporting, with a suggestion. `option` is the one that gave the name. */
Tensor *model_input(const ingot_model *model, const char *option, const char *name);

/* Whether the options leave this input or output in the signature. */
bool input_is_open(const Options *options, const char *name);
bool output_is_open(const Options *options, const char *name);

/* The bytes of the model's file and of those that hold its weights. */
size_t stored_bytes(const ingot_model *model);

bool names_contain(const StringList *names, const char *name);

#endif
