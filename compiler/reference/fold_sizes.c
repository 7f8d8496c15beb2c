#include "reference/fold_sizes.h"

#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "reference/evaluate.h"

enum { MOST_ELEMENTS = 64 };

/* Below this, sums and comparisons of sizes are exact. */
#define LARGEST (INT64_C(1) << 52)

static bool is_small(const Tensor *tensor) {
    return !shape_varies(&tensor->shape) && tensor_count(tensor) <= MOST_ELEMENTS &&
           (tensor->type == TYPE_INT64 || tensor->type == TYPE_INT32 ||
            tensor->type == TYPE_FLOAT32 || tensor->type == TYPE_BOOL);
}

static const Size *elements_of(Context *context, const Tensor *tensor) {
    if (!tensor || !is_small(tensor) || tensor->retrainable)
        return NULL;
    if (!tensor_is_constant(tensor))
        return tensor_sizes(tensor);
    Size *sizes = NEW_ARRAY(context, Size, tensor_count(tensor) + 1);
    for (size_t i = 0; i < tensor_count(tensor); i++) {
        const double real = element_real(tensor->type, tensor->data, i);
        if (tensor->type == TYPE_FLOAT32 && !(fabs(real) <= (double)LARGEST && real == floor(real)))
            return NULL;
        sizes[i] = tensor->type == TYPE_FLOAT32 ? (Size)real
                                                : element_integer(tensor->type, tensor->data, i);
        if (size_varies(sizes[i]))
            return NULL;
    }
    return sizes;
}

static bool is_within(Size size, int64_t limit) {
    return size_low(size) >= -limit && size_high(size) <= limit;
}

static bool decide(bool surely, bool never, Size *result) {
    *result = surely;
    return surely || never;
}

static bool is_below(Size a, Size b) {
    return size_at_most(size_add(a, 1), b);
}

/* False if the result is not a size, or depends on more than the bounds can tell. */
static bool apply(const char *name, Type type, const Size *x, Size *y) {
    const bool rounds_down = size_is_held(0, x[0]) && size_low(x[1]) > 0 && type != TYPE_FLOAT32;
    const bool divides = rounds_down || (x[1] != 0 && size_is_multiple(x[0], x[1]));
    const bool by_number = !size_varies(x[1]) && x[1] > 0;
    if (!strcmp(name, "where"))
        return *y = x[0] ? x[1] : x[2], true;
    if (!strcmp(name, "min") || !strcmp(name, "max"))
        return *y = (name[1] == 'i' ? size_min : size_max)(x[0], x[1]), true;
    if (!strcmp(name, "clamp"))
        return *y = size_min(size_max(x[0], x[1]), x[2]), true;
    if (!strcmp(name, "less"))
        return decide(is_below(x[0], x[1]), size_at_most(x[1], x[0]), y);
    if (!strcmp(name, "less_equal"))
        return decide(size_at_most(x[0], x[1]), is_below(x[1], x[0]), y);
    if (!strcmp(name, "equal"))
        return decide(x[0] == x[1], is_below(x[0], x[1]) || is_below(x[1], x[0]), y);
    if (!is_within(x[0], LARGEST) || !is_within(x[1], LARGEST))
        return false;
    if (!strcmp(name, "cast") && type == TYPE_BOOL)
        return decide(size_low(x[0]) > 0 || size_high(x[0]) < 0, x[0] == 0, y);
    if (!strcmp(name, "cast") || !strcmp(name, "floor") || !strcmp(name, "ceil"))
        *y = x[0];
    else if (!strcmp(name, "add"))
        *y = size_add(x[0], x[1]);
    else if (!strcmp(name, "sub"))
        *y = size_subtract(x[0], x[1]);
    else if (!strcmp(name, "mul"))
        *y = size_multiply(x[0], x[1]);
    else if (!strcmp(name, "neg"))
        *y = size_multiply(x[0], -1);
    else if (!strcmp(name, "abs"))
        *y = size_max(x[0], size_multiply(x[0], -1));
    else if (!strcmp(name, "div") && divides)
        *y = size_quotient(x[0], x[1]);
    else if (!strcmp(name, "div") && by_number && type != TYPE_FLOAT32)
        *y = size_subtract(size_quotient(size_max(x[0], 0), x[1]),
                           size_quotient(size_max(size_multiply(x[0], -1), 0), x[1]));
    else if ((!strcmp(name, "mod") && (divides || by_number)) || (!strcmp(name, "rem") && divides))
        *y = size_subtract(x[0], size_multiply(size_quotient(x[0], x[1]), x[1]));
    else
        return false;
    return is_within(*y, type == TYPE_FLOAT32 ? 1 << 24 : type == TYPE_INT32 ? INT32_MAX : LARGEST);
}

static bool fold_map(const Node *node, const Size *const *inputs, Size *results) {
    const Tensor *y = node->outputs.items[0];
    for (size_t i = 0; i < tensor_count(y); i++) {
        Size operands[3] = {0};
        FOR_EACH (k, node->inputs) {
            int64_t strides[MAX_RANK], at = 0, rest = (int64_t)i;
            shape_broadcast_strides(&node->inputs.items[k]->shape, &y->shape, strides);
            for (int axis = y->shape.rank - 1; axis >= 0; rest /= y->shape.dims[axis--])
                at += rest % y->shape.dims[axis] * strides[axis];
            operands[k] = inputs[k][at];
        }
        if (!apply(node_head(node), y->type, operands, &results[i]))
            return false;
    }
    return true;
}

static bool fold_reduction(const Node *node, const Size *x, Size *result) {
    const Tensor *y = node->outputs.items[0];
    const size_t count = tensor_count(node->inputs.items[0]);
    const char *operation = node_string(node, "operation", "");
    bool folds = tensor_count(y) == 1 && count > 0 && strncmp(operation, "arg", 3) != 0;
    *result = x[0];
    for (size_t i = 1; i < count && folds; i++)
        folds = apply(operation, y->type, (Size[]){*result, x[i], 0}, result);
    return folds;
}

static void retype(Context *context, TensorList *tensors) {
    tensors->items = copy_bytes(context, tensors->items, tensors->count * sizeof(Tensor *));
    FOR_EACH (i, *tensors) {
        tensors->items[i] = copy_bytes(context, tensors->items[i], sizeof(Tensor));
        tensors->items[i]->type = TYPE_INT64;
    }
}

/* The evaluator moves handles as it would numbers. */
static bool fold_movement(Context *context, const Node *node, const Size *const *inputs,
                          Size *results) {
    Node copy = *node;
    retype(context, &copy.inputs);
    retype(context, &copy.outputs);
    return evaluate_node(&(Evaluator){.context = context}, &copy, (const void *const *)inputs,
                         (void *[]){results}) == EVALUATION_DONE;
}

const Size *fold_sizes(const Node *node) {
    Context *context = node->graph->context;
    const Primitive kind = node->primitive;
    const bool indexes = kind == PRIMITIVE_GATHER || kind == PRIMITIVE_SCATTER;
    const bool moves = kind == PRIMITIVE_VIEW || kind == PRIMITIVE_RESHAPE ||
                       kind == PRIMITIVE_PAD || kind == PRIMITIVE_CONCAT ||
                       (indexes && tensor_is_constant(node->inputs.items[1]) &&
                        !strcmp(node_string(node, "operation", "copy"), "copy"));
    bool reads_sizes = false;
    FOR_EACH (i, node->inputs)
        reads_sizes |= node->inputs.items[i] && tensor_sizes(node->inputs.items[i]);
    if (!reads_sizes || !(moves || kind == PRIMITIVE_MAP || kind == PRIMITIVE_REDUCE) ||
        !is_small(node->outputs.items[0]) || node_varies(node))
        return NULL;
    const Size **inputs = NEW_ARRAY(context, const Size *, node->inputs.count);
    FOR_EACH (i, node->inputs)
        if (!(inputs[i] = elements_of(context, node->inputs.items[i])))
            return NULL;
    Size *results = NEW_ARRAY(context, Size, tensor_count(node->outputs.items[0]) + 1);
    const bool folded = moves                   ? fold_movement(context, node, inputs, results)
                        : kind == PRIMITIVE_MAP ? fold_map(node, inputs, results)
                                                : fold_reduction(node, inputs[0], results);
    return folded ? results : NULL;
}
