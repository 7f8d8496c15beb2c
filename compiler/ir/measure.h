/* The variables that get their values from data, and the subgraphs that they are local to. */
#ifndef INGOT_IR_MEASURE_H
#define INGOT_IR_MEASURE_H

#include "ir/graph.h"

/* A Measure of an int64 scalar into a new variable, which is in no list yet. */
Node *measure_node(Graph *graph, Tensor *scalar, int64_t low, int64_t high);
Size measured_size(const Node *measure);

/* How many of each a model had at some time. */
typedef struct {
    int variables;
    size_t conditions;
} SizeMark;

SizeMark size_mark(const Graph *graph);

/* Makes the conditions since the mark hold only in calls that run `body`. For those on variables
 * from outside, it gets a first node that measures a constant, after which they are checked. */
void confine_conditions(Graph *body, SizeMark mark);

/* Removes dead nodes, and the Measure nodes whose variables no other node has. */
void graph_remove_dead_measures(Graph *graph);

#endif
