/* What the primitives' shape functions share. Each returns NULL, or what is wrong with the node. */
#ifndef INGOT_IR_INFER_H
#define INGOT_IR_INFER_H

#include "ir/primitive.h"

const char *problem(const Node *node, const char *format, ...) PRINTF_LIKE(2, 3);

/* "float32 [1 3]" */
const char *operand_text(const Node *node, const Tensor *tensor);

const char *add_result(Node *node, Type type, const Shape *shape);

/* Reads a list of `count` integers within `lowest` and 2^31; each is `fallback` if it is absent. */
const char *read_integers(const Node *node, const char *name, int count, int64_t lowest,
                          int64_t fallback, int64_t *values);

/* The same for sizes, which may vary. */
const char *read_sizes(const Node *node, const char *name, int count, int64_t lowest,
                       int64_t fallback, Size *values);

/* Whether the node's `operation` is among `names`, which ends with NULL. */
const char *check_operation(const Node *node, const char *const *names);

const char *infer_matmul(Node *node);
const char *infer_convolution(Node *node);
const char *infer_pool(Node *node);

const char *infer_if(Node *node);
const char *infer_loop(Node *node);
const char *infer_fused(Node *node);

#endif
