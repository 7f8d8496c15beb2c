/* The table of primitives, and the shape functions of those that only map or move data. */
#include "ir/primitive.h"

#include <inttypes.h>
#include <string.h>

#include "ir/infer.h"
#include "ir/limits.h"
#include "ir/scalar.h"
#include "ir/text.h"

static const char *read_shape(const Node *node, Shape *shape) {
    size_t rank;
    node_integers(node, "shape", &rank);
    if (rank > MAX_RANK)
        return problem(node, "rank %zu is over the limit of %d", rank, LIMIT_RANK);
    shape->rank = (int)rank;
    return read_sizes(node, "shape", shape->rank, 0, 0, shape->dims);
}

static const char *read_axis(const Node *node, int *axis) {
    int64_t value = node_integer(node, "axis", 0);
    const Tensor *x = node->inputs.items[0];
    *axis = (int)value;
    if (value < 0 || value >= x->shape.rank)
        return problem(node, "%s has no axis %" PRId64, operand_text(node, x), value);
    return NULL;
}

static const char *need_arithmetic(const Node *node, unsigned classes) {
    Type type = node->inputs.items[0]->type;
    return type_is(type, classes) ? NULL : problem(node, "cannot compute with %s", type_name(type));
}

static const char *map_type(const Node *node, const ScalarOperation *operation, Type *result) {
    size_t first = operation->signature == SIGNATURE_SELECT;
    Type type = node->inputs.items[first]->type;
    if (first && node->inputs.items[0]->type != TYPE_BOOL)
        return problem(node, "the condition is %s, not bool",
                       type_name(node->inputs.items[0]->type));
    for (size_t i = first; i < node->inputs.count; i++)
        if (node->inputs.items[i]->type != type)
            return problem(node, "%s cannot mix %s and %s", operation->name, type_name(type),
                           type_name(node->inputs.items[i]->type));
    if (!type_is(type, operation->classes))
        return problem(node, "%s is not defined for %s", operation->name, type_name(type));
    *result = operation->signature == SIGNATURE_TEST ? TYPE_BOOL : type;
    if (operation->signature != SIGNATURE_CONVERT)
        return NULL;
    *result = type_named(node_string(node, "type", ""));
    if (*result == TYPE_UNKNOWN)
        return problem(node, "there is no type \"%s\"", node_string(node, "type", ""));
    if (strcmp(operation->name, "bitcast") == 0 &&
        type_info(type)->bits != type_info(*result)->bits)
        return problem(node, "%s and %s differ in width", type_name(type), type_name(*result));
    return NULL;
}

static const char *infer_map(Node *node) {
    const ScalarOperation *operation = scalar_operation_named(node_head(node));
    if (!operation)
        return problem(node, "there is no scalar operation \"%s\"", node_head(node));
    if (node->inputs.count != (size_t)operation->arity)
        return problem(node, "%s takes %d operands", operation->name, operation->arity);
    Shape shape = {0};
    FOR_EACH (i, node->inputs)
        if (!shape_broadcast(&shape, &node->inputs.items[i]->shape, &shape))
            return problem(node, "shapes %s and %s do not broadcast",
                           shape_text(node->graph->context, &shape),
                           shape_text(node->graph->context, &node->inputs.items[i]->shape));
    Type type = TYPE_UNKNOWN;
    const char *wrong = map_type(node, operation, &type);
    return wrong ? wrong : add_result(node, type, &shape);
}

static const char *infer_view(Node *node) {
    const Tensor *x = node->inputs.items[0];
    Shape shape;
    int64_t strides[MAX_RANK], offset;
    const char *wrong;
    if ((wrong = read_shape(node, &shape)) ||
        (wrong = read_sizes(node, "strides", shape.rank, -LIMIT_TENSOR_BYTES, 0, strides)) ||
        (wrong = read_sizes(node, "offset", 1, -LIMIT_TENSOR_BYTES, 0, &offset)) ||
        (wrong = add_result(node, x->type, &shape)))
        return wrong;
    Size lowest = offset, highest = offset;
    for (int axis = 0; axis < shape.rank; axis++) {
        Size *end = size_high(strides[axis]) <= 0 ? &lowest : &highest;
        if (end == &highest)
            size_require_at_most(0, strides[axis]);
        *end = size_add(*end, size_multiply(strides[axis], size_subtract(shape.dims[axis], 1)));
    }
    /* An empty view reads nothing, wherever it points. */
    const Size reads = size_min(shape_size(&shape), 1);
    const Size spare = size_subtract(shape_size(&x->shape), size_add(highest, 1));
    if (!size_require_at_most(0, size_multiply(size_min(lowest, 0), reads)) ||
        !size_require_at_most(0, size_multiply(size_min(spare, 0), reads)))
        return problem(node, "a view reaches outside %s", operand_text(node, x));
    return NULL;
}

static const char *infer_reshape(Node *node) {
    const Tensor *x = node->inputs.items[0];
    Shape shape;
    const char *wrong;
    if ((wrong = read_shape(node, &shape)) || (wrong = add_result(node, x->type, &shape)))
        return wrong;
    if (!size_require_equal(shape_size(&shape), shape_size(&x->shape)))
        return problem(node, "cannot reshape %s to %s", operand_text(node, x),
                       shape_text(node->graph->context, &shape));
    return NULL;
}

static const char *infer_pad(Node *node) {
    const Tensor *x = node->inputs.items[0], *value = node->inputs.items[1];
    Shape shape = x->shape;
    int64_t pads[2 * MAX_RANK];
    const char *wrong = read_sizes(node, "pads", 2 * shape.rank, 0, 0, pads);
    if (wrong)
        return wrong;
    if (value->type != x->type || tensor_count(value) != 1)
        return problem(node, "cannot pad %s with %s", type_name(x->type),
                       operand_text(node, value));
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] =
            size_add(shape.dims[axis], size_add(pads[axis], pads[shape.rank + axis]));
    return add_result(node, x->type, &shape);
}

static const char *infer_concat(Node *node) {
    const Tensor *first = node->inputs.items[0];
    int axis;
    const char *wrong = read_axis(node, &axis);
    if (wrong)
        return wrong;
    Shape shape = first->shape;
    shape.dims[axis] = 0;
    FOR_EACH (i, node->inputs) {
        const Tensor *part = node->inputs.items[i];
        Shape aligned = part->shape;
        aligned.dims[axis] = first->shape.dims[axis];
        if (part->type != first->type || !shape_equal(&aligned, &first->shape))
            return problem(node, "cannot join %s and %s along axis %d", operand_text(node, first),
                           operand_text(node, part), axis);
        shape.dims[axis] = size_add(shape.dims[axis], part->shape.dims[axis]);
    }
    return add_result(node, first->type, &shape);
}

static const char *infer_reduce(Node *node) {
    static const char *const operations[] = {"add", "mul", "min", "max", "argmin", "argmax", NULL};
    const Tensor *x = node->inputs.items[0];
    const char *wrong;
    if ((wrong = check_operation(node, operations)) ||
        (wrong = need_arithmetic(node, CLASS_ORDERED)))
        return wrong;
    size_t count;
    const int64_t *axes = node_integers(node, "axes", &count);
    Shape shape = x->shape;
    for (size_t i = 0; i < count; i++) {
        if (axes[i] < 0 || axes[i] >= shape.rank || (i > 0 && axes[i] <= axes[i - 1]))
            return problem(node, "axis %" PRId64 " of %s is out of range or repeated", axes[i],
                           operand_text(node, x));
        shape.dims[axes[i]] = 1;
    }
    bool finds_index = strncmp(node_string(node, "operation", ""), "arg", 3) == 0;
    if (finds_index && (count != 1 || !size_require_at_most(1, x->shape.dims[axes[0]])))
        return "finding an index takes one axis that is not empty";
    return add_result(node, finds_index ? TYPE_INT64 : x->type, &shape);
}

static const char *infer_prefix(Node *node) {
    static const char *const operations[] = {"add", "mul", NULL};
    int axis;
    const char *wrong;
    if ((wrong = check_operation(node, operations)) || (wrong = read_axis(node, &axis)) ||
        (wrong = need_arithmetic(node, CLASS_NUMBER)))
        return wrong;
    return add_result(node, node->inputs.items[0]->type, &node->inputs.items[0]->shape);
}

static const char *need_indices(const Node *node) {
    Type type = node->inputs.items[1]->type;
    if (type != TYPE_INT32 && type != TYPE_INT64)
        return problem(node, "indices are %s, not int32 or int64", type_name(type));
    return NULL;
}

static const char *infer_gather(Node *node) {
    const Shape *x = &node->inputs.items[0]->shape, *indices = &node->inputs.items[1]->shape;
    int axis;
    const char *wrong;
    if ((wrong = read_axis(node, &axis)) || (wrong = need_indices(node)))
        return wrong;
    if (x->rank - 1 + indices->rank > MAX_RANK)
        return problem(node, "the result's rank is over the limit of %d", LIMIT_RANK);
    Shape shape = {0};
    for (int i = 0; i < x->rank; i++) {
        if (i != axis)
            shape.dims[shape.rank++] = x->dims[i];
        for (int j = 0; i == axis && j < indices->rank; j++)
            shape.dims[shape.rank++] = indices->dims[j];
    }
    return add_result(node, node->inputs.items[0]->type, &shape);
}

static const char *infer_scatter(Node *node) {
    static const char *const operations[] = {"copy", "add", "mul", "min", "max", NULL};
    const Tensor *x = node->inputs.items[0], *indices = node->inputs.items[1];
    const Tensor *updates = node->inputs.items[2];
    bool copies = strcmp(node_string(node, "operation", ""), "copy") == 0;
    const char *wrong;
    if ((wrong = check_operation(node, operations)) || (wrong = need_indices(node)) ||
        (wrong = need_arithmetic(node, copies ? CLASS_ANY : CLASS_ORDERED)))
        return wrong;
    Shape rows = x->shape;
    rows.dims[0] = indices->shape.dims[0];
    if (x->shape.rank < 1 || indices->shape.rank != 1 || updates->type != x->type ||
        !shape_equal(&rows, &updates->shape))
        return problem(node, "cannot scatter %s into %s at %s", operand_text(node, updates),
                       operand_text(node, x), operand_text(node, indices));
    return add_result(node, x->type, &x->shape);
}

static const char *infer_sort(Node *node) {
    const Tensor *x = node->inputs.items[0];
    int axis;
    const char *wrong;
    if ((wrong = read_axis(node, &axis)) || (wrong = need_arithmetic(node, CLASS_NUMBER)))
        return wrong;
    Shape shape = x->shape;
    shape.dims[axis] = node_integer(node, "count", x->shape.dims[axis]);
    if (!size_require_at_most(shape.dims[axis], x->shape.dims[axis]))
        return problem(node, "cannot take %s along axis %d of %s",
                       size_text(node->graph->context, shape.dims[axis]), axis,
                       operand_text(node, x));
    node_set_integer(node, "count", shape.dims[axis]);
    wrong = add_result(node, x->type, &shape);
    return wrong ? wrong : add_result(node, TYPE_INT64, &shape);
}

static const char *infer_sizes(Node *node) {
    const Type type = type_named(node_string(node, "type", ""));
    Shape shape;
    size_t count = 0;
    node_integers(node, "values", &count);
    const char *wrong = read_shape(node, &shape);
    if (!wrong && (!type_is(type, CLASS_NUMBER) || shape_size(&shape) != (Size)count))
        return "sizes need a type that can be computed with, and must fill their shape";
    return wrong ? wrong : add_result(node, type, &shape);
}

static const char *infer_measure(Node *node) {
    const Tensor *x = node->inputs.items[0];
    if (x->type != TYPE_INT64 || x->shape.rank != 0 || !size_varies(node_integer(node, "size", 0)))
        return "a variable takes its value from one int64";
    return NULL;
}

static const char *infer_call(Node *node) {
    return node_string(node, "kernel", NULL) ? NULL : "a Call needs a kernel";
}

static const char *refuse_tiling(Node *node) {
    return problem(node, "only tiling can make a %s", node->op);
}

#define ANY_NUMBER SIZE_MAX

static const struct {
    const char *name;
    size_t fewest, most;
    size_t required; /* how many leading inputs cannot be omitted */
    const char *(*infer)(Node *node);
} primitives[PRIMITIVE_COUNT] = {
    [PRIMITIVE_MAP] = {"Map", 1, 3, 3, infer_map},
    [PRIMITIVE_VIEW] = {"View", 1, 1, 1, infer_view},
    [PRIMITIVE_RESHAPE] = {"Reshape", 1, 1, 1, infer_reshape},
    [PRIMITIVE_PAD] = {"Pad", 2, 2, 2, infer_pad},
    [PRIMITIVE_CONCAT] = {"Concat", 1, ANY_NUMBER, ANY_NUMBER, infer_concat},
    [PRIMITIVE_REDUCE] = {"Reduce", 1, 1, 1, infer_reduce},
    [PRIMITIVE_PREFIX] = {"Prefix", 1, 1, 1, infer_prefix},
    [PRIMITIVE_MATMUL] = {"MatMul", 2, OPERAND_COUNT, 2, infer_matmul},
    [PRIMITIVE_CONV] = {"Conv", 2, OPERAND_COUNT, 2, infer_convolution},
    [PRIMITIVE_CONV_TRANSPOSE] = {"ConvTranspose", 2, OPERAND_COUNT, 2, infer_convolution},
    [PRIMITIVE_POOL] = {"Pool", 1, 1, 1, infer_pool},
    [PRIMITIVE_GATHER] = {"Gather", 2, 2, 2, infer_gather},
    [PRIMITIVE_SCATTER] = {"Scatter", 3, 3, 3, infer_scatter},
    [PRIMITIVE_SORT] = {"Sort", 1, 1, 1, infer_sort},
    [PRIMITIVE_SIZES] = {"Sizes", 0, 0, 0, infer_sizes},
    [PRIMITIVE_MEASURE] = {"Measure", 1, 1, 1, infer_measure},
    [PRIMITIVE_IF] = {"If", 1, ANY_NUMBER, ANY_NUMBER, infer_if},
    [PRIMITIVE_LOOP] = {"Loop", 2, ANY_NUMBER, 1, infer_loop},
    [PRIMITIVE_FUSED] = {"Fused", 0, ANY_NUMBER, ANY_NUMBER, infer_fused},
    [PRIMITIVE_CALL] = {"Call", 0, ANY_NUMBER, 0, infer_call},
    [PRIMITIVE_ROWS] = {"Rows", 0, ANY_NUMBER, 0, refuse_tiling},
    [PRIMITIVE_STAGE] = {"Stage", 0, ANY_NUMBER, 0, refuse_tiling},
};

Primitive primitive_named(const char *name) {
    for (Primitive primitive = PRIMITIVE_MAP; primitive < PRIMITIVE_COUNT; primitive++)
        if (strcmp(primitives[primitive].name, name) == 0)
            return primitive;
    return PRIMITIVE_NONE;
}

Node *primitive_create(Graph *graph, Primitive primitive) {
    Node *node = node_create(graph, "ingot", primitives[primitive].name);
    node->primitive = primitive;
    return node;
}

const char *primitive_infer(Node *node) {
    size_t count = node->inputs.count;
    if (count < primitives[node->primitive].fewest || count > primitives[node->primitive].most)
        return problem(node, "%s cannot take %zu inputs", node->op, count);
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i];
        if (!input && i < primitives[node->primitive].required)
            return problem(node, "%s needs its input %zu", node->op, i + 1);
        if (input && input->container != CONTAINER_NONE)
            return problem(node, "input %zu of %s is not a plain tensor", i + 1, node->op);
    }
    return primitives[node->primitive].infer(node);
}

const char *node_head(const Node *node) {
    if (node->primitive == PRIMITIVE_MAP)
        return node_string(node, "operation", "");
    return node->primitive == PRIMITIVE_FUSED ? node_string(node, "composite", node->op) : node->op;
}
