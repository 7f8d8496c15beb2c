/* Two models that are to be compared share one set of options. These load each with its part. */
#ifndef INGOT_DRIVER_COUNTERPART_H
#define INGOT_DRIVER_COUNTERPART_H

#include "driver/library/model.h"

/* The options that say what a model's inputs and outputs are, and its custom operators, but none
 * that changes its arithmetic or could refuse it. The user's rewrites stay if `rewritten`. False
 * after reporting. */
bool plain_settings(Context *context, const ingot_options *given, bool rewritten,
                    ingot_options *plain);

/* Drops the pins and states of inputs and dimensions that only the `other` model has. */
void drop_foreign_pins(Context *context, ingot_options *settings, const Graph *own,
                       const Graph *other);

/* A model's graph as it is read, which tells those. Empty if the options pin nothing, and NULL
 * after reporting. */
const Graph *graph_for_pins(Context *context, const ingot_options *settings, ModelFile file);

/* The bytes of the model's file and of those that hold its weights. */
size_t stored_bytes(const ingot_model *model);

#endif
