/* What planning decides: where each tensor lives, and the steps of a run in their order. */
#ifndef INGOT_IR_PLAN_H
#define INGOT_IR_PLAN_H

#include "ir/options.h"

typedef enum {
    REGION_INPUT,
    REGION_OUTPUT,
    REGION_STATE,
    REGION_SCRATCH,
    REGION_WEIGHTS,
    REGION_BAND, /* rows that a stage reads where they lie, at another place on each turn */
} Region;

typedef struct Placement {
    Region region;
    size_t index;       /* among the run function's inputs or outputs, or in Plan.weights */
    size_t offset;      /* in bytes */
    int64_t row_stride; /* elements from one row of the last axis to the next */
} Placement;

/* A node that computes or moves data. Aliases, If and Loop are not workloads. */
typedef struct {
    size_t id; /* its position in the list, subgraphs' workloads included */
    Node *node;
    const char *kernel;
    int64_t macs;
    size_t bytes;               /* read and written */
    size_t live_bytes;          /* of scratch, while it runs; shared bytes count once */
    Tensor *workspace;          /* of a Call that has one: [threads, bytes] */
    const bool *parts_in_place; /* of a Concat: the inputs that were made where they belong */
    bool onto_zeros; /* of a Scatter: it clears its result, and has no first input to read */
} Workload;

/* A stretch of scratch, and the first and last workloads that need it. */
typedef struct {
    const Tensor *tensor; /* NULL for a kernel's workspace */
    size_t offset, bytes;
    size_t first, last;
} Lifetime;

typedef enum {
    STEP_WORKLOAD,
    STEP_COPY,
    STEP_UNPACK, /* a sub-byte input */
    STEP_PACK,
    STEP_MEASURE,
    STEP_IF,
    STEP_ELSE,
    STEP_END_IF,
    STEP_LOOP,
    STEP_STACK, /* takes the body's rows and its condition, before the carried values move */
    STEP_END_LOOP,
    STEP_ROWS,
} StepKind;

/* The parts of a Rows node's loop, in their order. See stage.h. */
typedef enum {
    ROWS_HOLD,
    ROWS_CLEAR,
    ROWS_OPEN,
    ROWS_BEGIN_STAGE,
    ROWS_SLIDE,
    ROWS_BEGIN_TURN,
    ROWS_POINT,
    ROWS_LOAD,
    ROWS_STORE,
    ROWS_END_TURN,
    ROWS_PAD,
    ROWS_END_STAGE,
    ROWS_CLOSE,
} RowsAction;

/* A constant of zeros but for `count` equal elements at even distances, such as a diagonal. */
typedef struct {
    size_t first, stride, count;
} Sparse;

typedef struct {
    StepKind kind;
    const Node *node;
    size_t workload;
    const Tensor *from, *to; /* of a copy, an unpacking or a packing */
    const Sparse *sparse;    /* of a copy or a Scatter: a constant that it writes out, unstored */
    RowsAction action;
    size_t operand; /* of the stage, for an action */
} Step;

typedef struct Plan {
    LIST(Workload) workloads;
    LIST(Lifetime) lifetimes;
    LIST(Step) steps;
    TensorList weights;         /* the distinct constants that the steps read */
    TensorList inputs, outputs; /* the run function's buffers */
    size_t scratch_bytes, state_bytes, weight_bytes;
    size_t port_bytes; /* of the inputs and outputs, unless they are in scratch */
    bool asks_amx;     /* whether init finds out if AMX may be used */
    size_t amx_offset; /* the byte of the state that holds the answer */
    int64_t macs;
} Plan;

static inline size_t plan_ram_bytes(const Plan *plan) {
    return plan->state_bytes + plan->scratch_bytes + plan->port_bytes;
}

/* With external weights, the state starts with a pointer to them. */
enum { STATE_POINTER_BYTES = 8 };

/* Whether the code spells the tensor's value, in those places that take a number. */
static inline bool tensor_is_literal(const Tensor *tensor, const Options *options) {
    return tensor_is_constant(tensor) && tensor_count(tensor) == 1 &&
           !tensor_is_replaceable(tensor, options);
}

static inline int64_t tensor_row_length(const Tensor *tensor) {
    return tensor->shape.rank ? tensor->shape.dims[tensor->shape.rank - 1] : 1;
}

static inline size_t round_up_to(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

#endif
