/* Two models that are to be compared share one set of options. Each is loaded with its part. */
#ifndef INGOT_DRIVER_COUNTERPART_H
#define INGOT_DRIVER_COUNTERPART_H

#include "driver/library/model.h"

/* The options that say what a model's inputs and outputs are, and its custom operators, but none
 * that changes its arithmetic or could refuse it. The user's rewrites stay if `rewritten`. False
 * after reporting. */
bool plain_settings(Context *context, const ingot_options *given, bool rewritten,
                    ingot_options *plain);

#endif
