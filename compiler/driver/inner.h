/* Inner tensors as the model's author knows them. */
#ifndef INGOT_DRIVER_INNER_H
#define INGOT_DRIVER_INNER_H

#include "driver/case_folder.h"
#include "driver/instance.h"
#include "ir/view.h"

/* The model's own tensor whose values a lowered one holds, with the view of the lowered data that
 * shows them in the model's layout. NULL if there is none. */
const Tensor *source_view(const Tensor *tensor, View *view);

/* Copies between the elements that the view reads and a dense buffer. */
void view_gather(const View *view, size_t element_bytes, const void *viewed, void *dense);
void view_scatter(const View *view, size_t element_bytes, const void *dense, void *viewed);

/* Makes `count` calls on a new instance of each build, and says in a sentence which node is the
 * first in the last call to depart from the reference. NULL if either could not be run. */
const char *find_departure(Context *context, const Build *planned, Engine engine,
                           const Build *reference, const DataSet *calls, size_t count,
                           Tolerance tolerance);

#endif
