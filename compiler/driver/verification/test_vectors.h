/* What `compile --main` embeds: inputs, and the reference engine's outputs for them. */
#ifndef INGOT_DRIVER_TEST_VECTORS_H
#define INGOT_DRIVER_TEST_VECTORS_H

#include "codegen/first_run.h"
#include "driver/library/model.h"

/* Fills the calls and vectors of `run`, from a build made through REFERENCE_STEP. */
bool make_test_vectors(Context *context, const ingot_model *model, const Build *reference,
                       FirstRun *run);

#endif
