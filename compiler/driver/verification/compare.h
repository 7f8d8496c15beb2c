/* When two values count as the same. */
#ifndef INGOT_DRIVER_COMPARE_H
#define INGOT_DRIVER_COMPARE_H

#include "driver/library/model.h"
#include "ir/text.h"

/* With its precision's defaults filled in; none for integers. */
Tolerance tolerance_for(Tolerance tolerance, const InputPin *expected);

/* NULL if they agree, and otherwise a phrase such as `[1 3] differs in 2 of 3 values; ...`.
 * Integers must be equal, floats within the tolerance, and NaN equals NaN. Raises `*largest_error`
 * to the largest finite difference. */
const char *compare_value(Context *context, const InputPin *actual, const InputPin *expected,
                          Tolerance tolerance, double *largest_error);

/* The same for flat lists of outputs, naming the first that differs. */
const char *compare_outputs(Context *context, const ValueList *actual, const ValueList *expected,
                            Tolerance tolerance, double *largest_error);

#endif
