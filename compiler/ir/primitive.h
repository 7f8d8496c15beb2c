/* The primitives' shape functions. docs/architecture.md gives each one's operands and meaning. */
#ifndef INGOT_IR_PRIMITIVE_H
#define INGOT_IR_PRIMITIVE_H

#include "ir/graph.h"

/* The operands of Conv, ConvTranspose and MatMul. */
enum {
    OPERAND_INPUT,
    OPERAND_WEIGHT,
    OPERAND_BIAS,
    OPERAND_RESIDUAL,
    OPERAND_MULTIPLIER,
    OPERAND_SHIFT,
    OPERAND_COUNT
};

/* The operands of a Loop, before its carried values. */
enum { LOOP_TRIP_COUNT, LOOP_CONDITION, LOOP_FIRST_CARRIED };

Primitive primitive_named(const char *name);

Node *primitive_create(Graph *graph, Primitive primitive);

/* Checks the operands and attributes, then creates the outputs; those of a Call must be there
 * already. Returns NULL, or what is wrong. Later stages trust a node that has passed. */
const char *primitive_infer(Node *node);

/* What patterns and kernels know a node by: a Map's operation, a composite's name, or its op. */
const char *node_head(const Node *node);

/* Multiply-accumulates in one run of the node, subgraphs included. */
int64_t node_macs(const Node *node);

/* How many values a Loop carries. Its outputs are these, its stacks, and the number of steps. */
size_t loop_carried_count(const Node *loop);

/* The number of steps, if a Loop is sure to take just that many and to fill its stacks; else -1. */
int64_t loop_fixed_steps(const Node *loop);

/* The trip count if it is constant and finite, else the capacity, else 1. */
int64_t loop_expected_steps(const Node *loop);

/* The geometry of a Conv, ConvTranspose or Pool that has passed. Missing leading axes have size 1,
 * so that all have three. */
enum { WINDOW_AXES = 3 };
typedef struct {
    int64_t batch, input_channels, output_channels, groups;
    int64_t input[WINDOW_AXES], output[WINDOW_AXES], kernel[WINDOW_AXES];
    int64_t stride[WINDOW_AXES], dilation[WINDOW_AXES], pad_before[WINDOW_AXES];
} Window;

Window node_window(const Node *node);

static inline int64_t window_volume(const int64_t sizes[WINDOW_AXES]) {
    return sizes[0] * sizes[1] * sizes[2];
}

/* The input pixel that a tap brings to an output pixel, or -1 if there is none. */
int64_t window_source(const Window *window, bool transposed, int64_t pixel, int64_t tap);

#endif
