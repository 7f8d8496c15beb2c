/* Keeps float32 between the layers of a float16 or bfloat16 model. */
#ifndef INGOT_PASSES_WIDEN_H
#define INGOT_PASSES_WIDEN_H

#include "ir/graph.h"

/* For a graph that is just lowered, and has no dead nodes. No cast is `implied` afterwards. */
void widen_halves(Graph *graph);

#endif
