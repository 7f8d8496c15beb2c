/* Case folders in ONNX's convention: model.*, test_data_set_N/{input,output}_K.{pb,npy}, and an
 * optional data.json. */
#ifndef INGOT_DRIVER_CASE_FOLDER_H
#define INGOT_DRIVER_CASE_FOLDER_H

#include "driver/library/model.h"

typedef struct {
    const char *name;
    ValueList inputs;   /* for those that the options leave open */
    ValueList expected; /* flattened */
} DataSet;

typedef LIST(DataSet) DataSetList;

/* In order of N. A case without one is an error. */
bool read_data_sets(Context *context, const ingot_model *model, DataSetList *sets);

/* Takes from data.json what nobody has set. */
bool read_case_tolerance(Context *context, const char *folder, Tolerance *tolerance);

#endif
