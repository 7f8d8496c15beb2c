/* Takes the floats out of a graph whose tensors are quantised and dequantised. */
#ifndef INGOT_PASSES_INTEGERS_H
#define INGOT_PASSES_INTEGERS_H

#include "passes/passes.h"

/* Requantises in fixed point, and keeps quantised states as integers. Inputs and outputs keep their
 * types. False after reporting. */
bool convert_to_integers(Compilation *compilation);

/* Gives a float tensor the type that its uses quantise it to, and takes the place of those. */
void make_integer(Tensor *input, Type type, const Quantization *quantization);

/* Builds a quantize or dequantize of `x` before `position`, or last if that is NULL, which stands
 * for the sources of `origin`. `type` is the integer one. NULL after reporting. */
Tensor *build_conversion(Compilation *compilation, const char *head, Tensor *x, Type type,
                         const Quantization *quantization, Graph *graph, Node *position,
                         const Node *origin);

#endif
