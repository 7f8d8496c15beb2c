/* Explains weights that take much more room compiled than in the model's files. */
#ifndef INGOT_DRIVER_GROWTH_H
#define INGOT_DRIVER_GROWTH_H

#include "driver/library/model.h"

/* If they are over 1.5 times the files, adds a note for each cause. `build` is planned. */
void note_weight_growth(Context *temporary, const ingot_model *model, const Build *build);

#endif
