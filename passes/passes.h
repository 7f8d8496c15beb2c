/* The passes, and the running of them in the order of rules/pipeline.lua. */
#ifndef INGOT_PASSES_PASSES_H
#define INGOT_PASSES_PASSES_H

#include "ir/options.h"
#include "script/script.h"

typedef struct Compilation {
    Context *context;
    const Options *options;
    Script *script; /* with the user's rules loaded */
    Graph *source;  /* lowering pins its inputs and fills in its shapes */

    /* Filled in by the passes. */
    const Target *target;
    Graph *graph;
    size_t next_step;
    bool (*run)(struct Compilation *copy, const char *last); /* for a pass that tries later ones */
    StringList deciding_inputs; /* after a failure: inputs that would help if they were constants */
} Compilation;

/* Goes on from where it stopped, through the step named `last`, or to the end if that is NULL. */
bool run_pipeline(Compilation *compilation, const char *last);

/* Each returns false after reporting. `argument` is the step's, or NULL. */
bool pass_lower(Compilation *compilation, const char *argument);
bool pass_check(Compilation *compilation, const char *stage);
bool pass_rewrite(Compilation *compilation, const char *groups);
bool pass_integers(Compilation *compilation, const char *groups);
bool pass_merge(Compilation *compilation, const char *argument);
bool pass_expand(Compilation *compilation, const char *argument);
bool pass_mark_halves(Compilation *compilation, const char *argument);
bool pass_tile(Compilation *compilation, const char *last_tried);
bool pass_select(Compilation *compilation, const char *argument);
bool pass_halve(Compilation *compilation, const char *argument);
bool pass_interleave(Compilation *compilation, const char *argument);
bool pass_fuse(Compilation *compilation, const char *argument);
bool pass_schedule(Compilation *compilation, const char *argument);
bool pass_plan(Compilation *compilation, const char *argument);
bool pass_fit(Compilation *compilation, const char *argument);

/* Gives the node to the first kernel that accepts it, if any does. False after reporting. */
bool select_node(Compilation *compilation, Node *node);

/* Halving a smaller tensor saves less than the code that widens it. */
enum { FEWEST_HALVED = 64 };

#endif
