/* Finds the float tensors on which something discrete hangs, with no product or normalisation in
 * between. The least change to such a tensor can change a result altogether. */
#ifndef INGOT_PASSES_DECISIONS_H
#define INGOT_PASSES_DECISIONS_H

#include "ir/graph.h"
#include "ir/table.h"

enum {
    DECIDES_CHOICE = 1, /* it is compared or ranked, or read by C that we cannot see into */
    DECIDES_INDEX = 2,  /* it becomes a whole number */
};

void find_decisions(Context *context, Graph *graph, Table *decisions);
unsigned decisions_of(const Table *decisions, const Tensor *tensor);

#endif
