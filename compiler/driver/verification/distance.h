/* How far one model is from another, on samples. */
#ifndef INGOT_DRIVER_DISTANCE_H
#define INGOT_DRIVER_DISTANCE_H

#include "driver/verification/samples.h"

/* `samples` are the reference's. What this adds to the comparison lasts as long as the session.
 * False after reporting. */
bool measure_distance(Context *temporary, ingot_model *reference, ingot_model *model,
                      Samples *samples, ingot_comparison *comparison);

/* With the models' paths and the sizes of their files. Neither may have been built yet. */
ingot_comparison *comparison_create(const ingot_model *reference, const ingot_model *model,
                                    size_t reference_bytes);

#endif
