/* The samples of --data, read one at a time so that memory does not grow with their number. */
#ifndef INGOT_DRIVER_SAMPLES_H
#define INGOT_DRIVER_SAMPLES_H

#include "driver/library/model.h"

typedef struct {
    const ingot_model *model;
    size_t count;
    ValueList first; /* all must have its shapes, but for ranged sizes */
    LIST(struct Feed) feeds;
} Samples;

/* Finds the files that `data`, a list of "[NAME=]PATH", gives each of the model's open inputs.
 * NULL after reporting. */
Samples *samples_open(Context *context, ingot_model *model, const StringList *data);

/* A value for each open input, allocated in `context`. False after reporting. */
bool samples_read(Context *context, Samples *samples, size_t index, ValueList *values);

/* Tells the context's listener, if it has one. */
void samples_show_progress(const Samples *samples, const char *activity, size_t done);

#endif
