/* A planned model as plain data, for the library's users and for the pages that show it. */
#ifndef INGOT_DRIVER_SUMMARY_H
#define INGOT_DRIVER_SUMMARY_H

#include "driver/library/model.h"

/* Made once, and kept by the model. NULL after reporting. */
const ingot_summary *model_summary(ingot_model *model);

/* A lowered tensor, under its name and layout in the model if it has them. */
ingot_tensor_info describe_inner(const Tensor *tensor);

/* "Conv" or "tflite.Conv". */
const char *qualified_op(Context *context, const Node *node);

#endif
