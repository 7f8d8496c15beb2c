/* The plain evaluator of lowered graphs: the constant folder, and the oracle for optimised code. */
#ifndef INGOT_REFERENCE_EVALUATE_H
#define INGOT_REFERENCE_EVALUATE_H

#include "ir/graph.h"

typedef enum {
    EVALUATION_DONE,
    EVALUATION_OUT_OF_RANGE, /* an index was; the outputs are unspecified */
    EVALUATION_UNSUPPORTED,  /* a Call that neither the runtime nor `call` knows */
    EVALUATION_TOO_LONG,     /* Loops took more than `step_limit` steps */
} Evaluation;

typedef struct {
    Context *context; /* temporaries live in children of it */
    /* Optional: runs a Call that brings its own C source. */
    Evaluation (*call)(void *argument, const Node *node, const void *const *inputs,
                       void *const *outputs);
    /* Optional: sees each result of each node, subgraphs too. */
    void (*observe)(void *argument, const Tensor *tensor, const void *data);
    void *argument;
    int64_t step_limit; /* 0 for none */
    int64_t *sizes;     /* the values of the variables, to which Measure nodes add; NULL if none */
} Evaluator;

/* Buffers are dense, one for each input and output; an omitted input's is NULL. */
Evaluation evaluate_node(const Evaluator *evaluator, const Node *node, const void *const *inputs,
                         void *const *outputs);
Evaluation evaluate_graph(const Evaluator *evaluator, const Graph *graph, const void *const *inputs,
                          void *const *outputs);

#endif
