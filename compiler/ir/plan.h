/* What planning decides: where each tensor lives, and the workloads in their order. */
#ifndef INGOT_IR_PLAN_H
#define INGOT_IR_PLAN_H

#include "ir/graph.h"

typedef enum { REGION_INPUT, REGION_OUTPUT, REGION_STATE, REGION_SCRATCH, REGION_WEIGHTS } Region;

typedef struct Placement {
    Region region;
    size_t index;       /* of the input or output */
    size_t offset;      /* in bytes */
    int64_t row_stride; /* elements from one row of the last axis to the next */
} Placement;

typedef struct {
    size_t id; /* its position in the list, subgraphs' workloads included */
    Node *node;
    const char *kernel;
    int64_t macs;
    size_t bytes;      /* read and written */
    size_t live_bytes; /* of scratch, while it runs */
} Workload;

/* A stretch of scratch, and the first and last workloads that need it. */
typedef struct {
    const Tensor *tensor; /* NULL for a kernel's workspace */
    size_t offset, bytes;
    size_t first, last;
} Lifetime;

typedef struct Plan {
    LIST(Workload) workloads;
    LIST(Lifetime) lifetimes;
    size_t scratch_bytes, state_bytes, weight_bytes;
    int64_t macs;
} Plan;

#endif
