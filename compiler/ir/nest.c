#include "ir/nest.h"

#include <string.h>

#include "ir/plan.h"
#include "ir/table.h"

typedef struct {
    Context *context;
    Nest nest;
    Table values;    /* of a body's result, its position in the nest */
    Table arguments; /* of a body's input, the tensor outside */
} Reader;

bool node_is_nest(const Node *node) {
    return node->primitive == PRIMITIVE_MAP || node->primitive == PRIMITIVE_VIEW ||
           node->primitive == PRIMITIVE_REDUCE || node->primitive == PRIMITIVE_FUSED;
}

Access view_access(const Tensor *tensor, const View *view) {
    Access access = {.tensor = tensor, .offset = view->offset};
    for (int axis = 0; axis < view->shape.rank; axis++)
        access.strides[axis] = view->shape.dims[axis] == 1 ? 0 : view->strides[axis];
    return access;
}

static size_t push_value(Reader *reader, NestValue value) {
    LIST_PUSH(reader->context, reader->nest.values, value);
    return reader->nest.values.count - 1;
}

static size_t push_load(Reader *reader, const Tensor *tensor, const View *view) {
    const Tensor *outside = table_find_pointer(&reader->arguments, tensor);
    Access load = view_access(outside ? outside : tensor, view);
    return push_value(reader, (NestValue){.type = tensor->type, .load = load});
}

static size_t operand_value(Reader *reader, const Tensor *tensor, const Shape *shape) {
    const size_t *known = table_find_pointer(&reader->values, tensor);
    if (known)
        return *known;
    View view = {.shape = *shape};
    shape_broadcast_strides(&tensor->shape, shape, view.strides);
    return push_load(reader, tensor, &view);
}

static void read_reduction(Reader *reader, const Node *node) {
    Nest *nest = &reader->nest;
    nest->shape = node->inputs.items[0]->shape;
    operand_value(reader, node->inputs.items[0], &nest->shape);
    nest->reduction = node_string(node, "operation", NULL);
    size_t count = 0;
    const int64_t *axes = node_integers(node, "axes", &count);
    for (size_t i = 0; i < count; i++)
        nest->reduced[axes[i]] = true;
}

static void read_node(Reader *reader, const Node *node) {
    if (node->primitive == PRIMITIVE_REDUCE) {
        read_reduction(reader, node);
        return;
    }
    const Tensor *result = node->outputs.items[0];
    size_t position;
    reader->nest.shape = result->shape;
    if (node->primitive == PRIMITIVE_VIEW) {
        View view = node_view(node);
        position = push_load(reader, node->inputs.items[0], &view);
    } else {
        NestValue value = {.type = result->type};
        value.operation = scalar_operation_named(node_string(node, "operation", ""));
        FOR_EACH (i, node->inputs)
            value.operands[i] = operand_value(reader, node->inputs.items[i], &result->shape);
        position = push_value(reader, value);
    }
    void *kept = copy_bytes(reader->context, &position, sizeof position);
    *table_pointer_slot(reader->context, &reader->values, result) = kept;
}

Nest node_nest(Context *context, const Node *node) {
    Reader reader = {.context = context};
    if (node->primitive == PRIMITIVE_FUSED) {
        const Graph *body = node_graph(node, "body");
        FOR_EACH (i, body->inputs)
            *table_pointer_slot(context, &reader.arguments, body->inputs.items[i]) =
                node->inputs.items[i];
        FOR_EACH_NODE (inner, body)
            read_node(&reader, inner);
    } else {
        read_node(&reader, node);
    }
    View dense = view_dense(&node->outputs.items[0]->shape);
    reader.nest.store = view_access(node->outputs.items[0], &dense);
    return reader.nest;
}

bool access_equal(const Access *a, const Access *b, const Shape *shape) {
    return a->offset == b->offset &&
           memcmp(a->strides, b->strides, (size_t)shape->rank * sizeof *a->strides) == 0;
}

bool access_spread_rows(Access *access, const Shape *shape, int64_t row_stride) {
    const int64_t length = tensor_row_length(access->tensor);
    if (length == row_stride || tensor_count(access->tensor) == 0)
        return true;
    Size lowest, rest;
    const Size row = size_divide(access->offset, length, &lowest);
    Size highest = lowest;
    access->offset = size_add(size_multiply(row, row_stride), lowest);
    for (int axis = 0; axis < shape->rank; axis++) {
        Size *stride = &access->strides[axis];
        const Size rows = size_divide(*stride, length, &rest),
                   steps = size_subtract(shape->dims[axis], 1);
        if (rest == 0) {
            *stride = size_multiply(rows, row_stride);
            continue;
        }
        lowest = size_add(lowest, size_multiply(size_min(*stride, 0), steps));
        highest = size_add(highest, size_multiply(size_max(*stride, 0), steps));
    }
    return !size_varies(length) && size_low(lowest) >= 0 && size_high(highest) < length;
}

/* A reduced axis is given the stride 0 and a kept one its dense stride, so that they never join. */
void nest_coalesce(Context *context, Nest *nest) {
    int64_t kept[MAX_RANK], **strides = NEW_ARRAY(context, int64_t *, nest->values.count + 2);
    int64_t stride = 1;
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--) {
        kept[axis] = nest->reduced[axis] ? 0 : stride;
        stride = size_multiply(stride, nest->shape.dims[axis] ? nest->shape.dims[axis] : 1);
    }
    strides[0] = kept, strides[1] = nest->store.strides;
    FOR_EACH (i, nest->values)
        strides[i + 2] = nest->values.items[i].load.strides;
    shape_coalesce(&nest->shape, strides, nest->values.count + 2);
    if (nest->shape.rank == 0)
        nest->shape.dims[nest->shape.rank++] = kept[0] = 1;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        nest->reduced[axis] = kept[axis] == 0;
}
