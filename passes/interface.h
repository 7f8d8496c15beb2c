/* The two ends of lowering: the model's inputs as the user pinned them, and its outputs. */
#ifndef INGOT_PASSES_INTERFACE_H
#define INGOT_PASSES_INTERFACE_H

#include "passes/passes.h"

/* Gives each input of the source graph its lowered form, unless an error is reported for it. */
bool lower_inputs(Compilation *compilation);

/* Adds the outputs, once every node has been lowered. */
bool lower_outputs(Compilation *compilation);

#endif
