/* What the passes ask of the Lua records. Each call reports its own failures. */
#ifndef INGOT_SCRIPT_RECORDS_H
#define INGOT_SCRIPT_RECORDS_H

#include "reference/fold.h"
#include "script/script.h"

/* Where a record's `g` puts the nodes that it builds. */
typedef struct Builder {
    Graph *graph;
    Node *position;     /* they go before this, or last if it is NULL */
    const Node *origin; /* they inherit its sources */
    const struct Builder *outer;
    /* While lowering: lowers a source subgraph here. False after reporting. */
    bool (*inline_graph)(const struct Builder *builder, Graph *source, TensorList arguments,
                         TensorList *outputs);
    void *lowering;
} Builder;

typedef enum { VERDICT_FAILED, VERDICT_DECLINED, VERDICT_BUILT } Verdict;

typedef struct {
    const char *name, *pass;
    const char *argument; /* or NULL */
} PipelineStep;

typedef struct {
    int index; /* among Lua's records */
    const char *name, *group;
    const char *pattern; /* a rewrite with several patterns is listed once for each */
    Location location;
    bool from_user;
} Rewrite;

/* A name in a pattern, and what it matched. Both are NULL for an omitted optional input. */
typedef struct {
    const char *name;
    Tensor *tensor;
    Node *node;
} Capture;

typedef LIST(PipelineStep) PipelineSteps;
typedef LIST(Rewrite) RewriteList;

Folder *script_folder(Script *script);

/* Whether Lua has a handle to it. */
bool script_holds_node(void *script, const Node *node);

/* Checks the records against each other and the options, once all are loaded. */
bool script_validate(Script *script);

PipelineSteps script_steps(Script *script);

/* The enabled ones, in the order in which they are tried. */
RewriteList script_rewrites(Script *script);

/* Whether a source node's operator has a record. Reports the first node of each that has none. */
bool script_knows_operator(Script *script, Node *node);

/* Checks and lowers a source node whose inputs have been lowered. `outputs` is NULL where omitted.
 */
bool script_lower(Script *script, Builder *builder, Node *node, TensorList *outputs);

/* The graph inputs whose values an operator asked for in vain. */
StringList script_deciding_inputs(const Script *script);

/* Runs one stage's rules. False if a script broke; failed rules are only reported. */
bool script_check(Script *script, const char *stage, Graph *graph);

/* Runs the guard and then the replacement. The first capture is the root. */
Verdict script_rewrite(Script *script, Builder *builder, const Rewrite *rewrite,
                       const Capture *captures, size_t count, TensorList *outputs);

/* Calls a method of the builder that takes only tensors, and gives one. NULL after reporting. */
Tensor *script_build(Script *script, Builder *builder, const char *method, Tensor *const *operands,
                     size_t count);

/* Changes what the kernels' records see as `options.optimize`. */
void script_optimize_for(Script *script, const char *goal);

/* Lets the first kernel that accepts the node replace it; without a builder, only asks whether one
 * would. Adds the others' reasons to the node's refusals. */
Verdict script_select(Script *script, Builder *builder, Node *node, TensorList *outputs);

#endif
