/* Finds the first inner tensor at which an engine leaves the reference. */
#ifndef INGOT_DRIVER_DEPARTURE_H
#define INGOT_DRIVER_DEPARTURE_H

#include "driver/library/instance.h"
#include "driver/verification/case_folder.h"
#include "ir/view.h"

/* Whether the values are of a QDQ graph's QuantizeLinear or DequantizeLinear, and a few of them are
 * one step apart but none further. `source` is the model's own tensor, after lowering. */
bool differs_by_rounding(const Tensor *source, const InputPin *actual, const InputPin *expected);

/* Makes `count` calls on a new instance of each build, and says in a sentence which node is the
 * first in the last call to depart from the reference. NULL if either could not be run. Sets
 * `by_rounding` if it departs only so. */
const char *find_departure(Context *context, const Build *planned, Engine engine,
                           const Build *reference, const DataSet *calls, size_t count,
                           Tolerance tolerance, bool *by_rounding);

#endif
