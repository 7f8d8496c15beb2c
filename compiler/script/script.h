/* The Lua side of one compilation: the built-in records, the user's, and calls into them. */
#ifndef INGOT_SCRIPT_SCRIPT_H
#define INGOT_SCRIPT_SCRIPT_H

#include "ir/options.h"

typedef struct Script Script;

/* Loads the built-in rules. The script lives as long as the context. NULL after reporting. */
Script *script_create(Context *context, const Options *options);

/* Ends it early. What it has given out stays. */
void script_close(Script *script);

/* Runs a user's file, whose text the caller has read. */
bool script_load(Script *script, const char *path, const char *text, size_t size);

typedef struct {
    const char *name;   /* with its domain */
    const char *opsets; /* the versions at which its meaning changes, such as "1 11 13" */
    const char *note;   /* limits worth knowing, or "" */
} OperatorSummary;

typedef LIST(OperatorSummary) OperatorList;

/* Each in order of name; empty after reporting. */
OperatorList script_operators(Script *script);
StringList script_target_names(Script *script);
StringList script_rule_names(Script *script);
StringList script_rewrite_names(Script *script);

/* The names of the pipeline's steps, in order. */
StringList script_step_names(Script *script);

/* The target that the options name. NULL after reporting. */
const Target *script_target(Script *script);

#endif
