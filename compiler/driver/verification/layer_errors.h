/* How far each inner tensor of one model is from the tensor of that name in another. */
#ifndef INGOT_DRIVER_LAYER_ERRORS_H
#define INGOT_DRIVER_LAYER_ERRORS_H

#include "driver/library/instance.h"
#include "ir/table.h"

/* The quantiser names a tensor after the float one that it stands for, with these endings. */
#define CHANNELS_LAST_ENDING ".channels_last"
#define STORED_ENDING ".stored"

/* Sums of squares. */
typedef struct {
    double signal, noise;
} Powers;

void powers_add(Powers *powers, const float *wanted, const float *got, size_t count);

/* Within 300 dB either way, so that it is always a number. */
double powers_decibels(Powers powers);

/* Starts as `{.context = context}`. */
typedef struct {
    Context *context;
    Context *sample; /* lasts until both models have run */
    Table by_name;
    LIST(struct LayerTally *) tallies;
} LayerErrors;

/* Watchers for the first model and, on the same sample, for the second. */
Watcher layer_errors_expect(LayerErrors *errors, Context *sample);
Watcher layer_errors_measure(LayerErrors *errors);

/* In the first model's order. `source` is its graph, and the result lives in `context`. */
void layer_errors_finish(LayerErrors *errors, const Graph *source, Context *context,
                         ingot_comparison *comparison);

#endif
