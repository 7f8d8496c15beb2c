/* A layout of a planned graph that costs linear time and stays readable at any size: one row for
 * each input, workload and output, in order, and a lane down which each row's result travels. */
#ifndef INGOT_DRIVER_LANES_H
#define INGOT_DRIVER_LANES_H

#include "ir/plan.h"

/* Results beyond this many at once share the last lane. */
enum { MOST_LANES = 12 };

typedef struct {
    LIST(size_t) feeders; /* earlier rows */
    size_t last_use;      /* a row; its own if nothing uses it */
    size_t lane;
} Row;

typedef struct {
    Row *rows;
    size_t count, lane_count;
} Lanes;

Lanes lay_out_lanes(Context *context, const Graph *graph);

#endif
