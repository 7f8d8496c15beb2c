/* The values that a call gives to a build's ranged sizes. */
#ifndef INGOT_DRIVER_CALL_SIZES_H
#define INGOT_DRIVER_CALL_SIZES_H

#include "driver/library/model.h"

typedef struct {
    int64_t values[MOST_RANGES];
} CallSizes;

const Sizes *build_sizes(const Build *build);
bool build_grows(const Build *build);

/* Each variable at its low end, as after a reset. */
CallSizes first_sizes(const Build *build);

/* A value for every variable: these, then the most for each that depends on data. */
int64_t *all_sizes(Context *context, const Build *build, const CallSizes *sizes);

/* Those that the state holds after a call, from all its values. */
CallSizes next_sizes(const Build *build, const int64_t *values);

/* Sets the arguments from the shapes of the inputs, one for each port. Those that only a NULL shape
 * would give are chosen, differently for each `call`. False after reporting a shape that does not
 * fit; a size outside its range is left for the run to refuse. */
bool find_sizes(Context *context, const Build *build, const Shape *const *shapes, size_t call,
                CallSizes *sizes);

#endif
