/* The states of a lowered graph. One with a ranged dimension is stored with that axis first, so
 * that it grows at its end and nothing moves. */
#ifndef INGOT_PASSES_STATES_H
#define INGOT_PASSES_STATES_H

#include "passes/passes.h"

/* Turns the input and the output that --state names into a state of the source graph. */
bool link_state(const Compilation *compilation, const StateLink *link);

/* Gives a new state its stored shape. Returns the tensor that has the model's. */
Tensor *store_state(Tensor *state);

bool add_state_output(const Compilation *compilation, Tensor *value, Output output);

/* Adds the next values of the variables that the state keeps, once all states have theirs. */
bool add_kept_sizes(const Compilation *compilation);

#endif
