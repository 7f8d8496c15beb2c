/* For each primitive: which input rows give these output rows, and the node that makes just them.
 * A composite has rows if its body has. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "ir/table.h"
#include "ir/view.h"
#include "passes/nodes.h"
#include "passes/tiling/tiling.h"

static const Reach whole = {.axis = NO_AXIS};

static Reach same_rows(int axis) {
    return (Reach){axis, 1, 1, 0, false, 0};
}

static const Shape *result_shape(const Node *node) {
    return &node->outputs.items[0]->shape;
}

static bool fill_from(Type type, const void *element, uint32_t *fill) {
    const size_t size = type_bytes(type);
    unsigned char bytes[8];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = ((const unsigned char *)element)[i % size];
    memcpy(fill, bytes, sizeof *fill);
    return size <= sizeof bytes && memcmp(bytes, bytes + 4, 4) == 0;
}

bool fill_for(Type type, double value, uint32_t *fill) {
    uint64_t element = 0;
    element_set_real(type, &element, 0, value);
    return (isinf(value) || element_real(type, &element, 0) == value) &&
           fill_from(type, &element, fill);
}

static Reach broadcast_reach(const Tensor *operand, const Shape *result, int axis) {
    axis -= result->rank - operand->shape.rank;
    return axis >= 0 && operand->shape.dims[axis] > 1 ? same_rows(axis) : whole;
}

static bool reach_map(const Node *node, int axis, Reach *reaches) {
    FOR_EACH (i, node->inputs)
        reaches[i] = broadcast_reach(node->inputs.items[i], result_shape(node), axis);
    return true;
}

static bool reach_window(const Node *node, int axis, Reach *reaches) {
    const Tensor *x = node->inputs.items[0];
    if (axis < 1 || axis > x->shape.rank - 2)
        return false;
    const Window window = node_window(node);
    const int own = axis + WINDOW_AXES - (x->shape.rank - 1);
    Reach *reach = &reaches[0];
    *reach = (Reach){axis,
                     window.stride[own],
                     (window.kernel[own] - 1) * window.dilation[own] + 1,
                     window.pad_before[own],
                     false,
                     0};
    reach->padded = reach->pad > 0 || rows_reached(reach, window.output[own]) > window.input[own];
    if (node_input(node, OPERAND_RESIDUAL))
        reaches[OPERAND_RESIDUAL] = same_rows(axis);
    const bool is_maximum = strcmp(node_string(node, "operation", ""), "max") == 0;
    const double padding = is_maximum ? -INFINITY : (double)node_integer(node, "input_zero", 0);
    return !reach->padded || fill_for(x->type, padding, &reach->fill);
}

static bool reach_matmul(const Node *node, int axis, Reach *reaches) {
    const Shape *y = result_shape(node);
    reaches[0] = broadcast_reach(node->inputs.items[0], y, axis);
    if (axis < y->rank - 2)
        reaches[1] = broadcast_reach(node->inputs.items[1], y, axis);
    if (node_input(node, OPERAND_RESIDUAL))
        reaches[OPERAND_RESIDUAL] = same_rows(axis);
    return axis < y->rank - 1 && reaches[1].axis == NO_AXIS;
}

/* A row may be several of the input's, as when a flat input is given its shape. */
static bool reach_reshape(const Node *node, int axis, Reach *reaches) {
    const Shape *x = &node->inputs.items[0]->shape, *y = result_shape(node);
    for (int from = 0; from < x->rank; from++) {
        const int64_t each = x->dims[from] / y->dims[axis];
        if (x->dims[from] % y->dims[axis] == 0 && shape_span(x, 0, from) == shape_span(y, 0, axis))
            reaches[0] = (Reach){from, each, each, 0, false, 0};
    }
    return reaches[0].axis != NO_AXIS;
}

/* The view's other axes must move by whole planes, or forwards by whole rows, or within a row. */
static Reach reach_along(const View *view, int axis, const Shape *x, int from) {
    const int64_t length = shape_span(x, from + 1, x->rank), plane = length * x->dims[from];
    const int64_t first = view->offset % plane / length;
    Reach reach = {from, view->strides[axis] / length, 1, -first, false, 0};
    int64_t low = view->offset % length, high = low;
    for (int other = 0; other < view->shape.rank; other++) {
        const int64_t stride = view->strides[other], steps = view->shape.dims[other] - 1;
        if (other == axis || stride % plane == 0)
            continue;
        if (stride > 0 && stride % length == 0)
            reach.span += stride / length * steps;
        else
            *(stride < 0 ? &low : &high) += stride * steps;
    }
    const bool stays = low >= 0 && high < length &&
                       first + rows_reached(&reach, view->shape.dims[axis]) <= x->dims[from];
    return stays && reach.stride > 0 && view->strides[axis] % length == 0 ? reach : whole;
}

static bool reach_view(const Node *node, int axis, Reach *reaches) {
    const Shape *x = &node->inputs.items[0]->shape;
    const View view = node_view(node);
    for (int from = 0; from < x->rank && reaches[0].axis == NO_AXIS; from++)
        reaches[0] = reach_along(&view, axis, x, from);
    return reaches[0].axis != NO_AXIS;
}

static bool reach_pad(const Node *node, int axis, Reach *reaches) {
    const Tensor *x = node->inputs.items[0], *value = node->inputs.items[1];
    reaches[0] = same_rows(axis);
    reaches[0].pad = node_attribute(node, "pads")->integers[axis];
    reaches[0].padded = x->shape.dims[axis] != result_shape(node)->dims[axis];
    return !reaches[0].padded || (tensor_is_constant(value) && !value->retrainable &&
                                  fill_from(x->type, value->data, &reaches[0].fill));
}

static bool reach_concat(const Node *node, int axis, Reach *reaches) {
    FOR_EACH (i, node->inputs)
        reaches[i] = same_rows(axis);
    return node_integer(node, "axis", 0) != axis;
}

/* A reduced axis has one row, and so is never asked for. */
static bool reach_reduce(const Node *node, int axis, Reach *reaches) {
    (void)node;
    reaches[0] = same_rows(axis);
    return true;
}

/* A band can run past the last row, so only a composite, whose indices are sure to be in range
 * whatever its input, may take them by rows. */
static bool reach_gather(const Node *node, int axis, Reach *reaches) {
    const int along = (int)node_integer(node, "axis", 0), rank = node->inputs.items[1]->shape.rank;
    if (axis >= along && axis < along + rank) {
        reaches[1] = same_rows(axis - along);
        return node->graph->owner != NULL;
    }
    reaches[0] = same_rows(axis < along ? axis : axis - rank + 1);
    return true;
}

static bool rows_are_equal(const Tensor *constant, int axis) {
    const size_t bytes = row_bytes(constant, axis);
    return !constant->retrainable && plane_count(constant, axis) == 1 &&
           memcmp(constant->data, (const char *)constant->data + bytes,
                  tensor_bytes(constant) - bytes) == 0;
}

static bool same_reach(const Reach *a, const Reach *b) {
    return a->axis == b->axis && a->stride == b->stride && a->span == b->span && a->pad == b->pad;
}

/* Gives each tensor of the body its reach. Only the body's inputs may be read through windows. */
static bool reach_body(Context *context, const Graph *body, int axis, Table *found) {
    const Reach result = same_rows(axis);
    *table_pointer_slot(context, found, graph_output(body, 0)) =
        copy_bytes(context, &result, sizeof result);
    for (const Node *node = body->last; node; node = node->previous) {
        const Reach *own = table_find_pointer(found, node->outputs.items[0]);
        Reach *reaches = NEW_ARRAY(context, Reach, node->inputs.count);
        FOR_EACH (i, node->inputs)
            reaches[i] = whole;
        const Reach plain = same_rows(own ? own->axis : NO_AXIS);
        if (!own || node->outputs.count > 1 ||
            (own->axis != NO_AXIS &&
             (!same_reach(own, &plain) || !find_reaches(context, node, own->axis, reaches))))
            return false;
        FOR_EACH (i, node->inputs) {
            const Tensor *input = node->inputs.items[i];
            if (!input || (reaches[i].axis == NO_AXIS && tensor_is_constant(input)))
                continue;
            void **slot = table_pointer_slot(context, found, input);
            if (reaches[i].padded || (*slot && !same_reach(*slot, &reaches[i])) ||
                (tensor_is_constant(input) && !rows_are_equal(input, reaches[i].axis)))
                return false;
            *slot = &reaches[i];
        }
    }
    return true;
}

static bool reach_composite(Context *context, const Node *node, int axis, Reach *reaches) {
    const Graph *body = node_graph(node, "body");
    Table found = {0};
    if (!reach_body(context, body, axis, &found))
        return false;
    FOR_EACH (i, body->inputs) {
        const Reach *reach = table_find_pointer(&found, body->inputs.items[i]);
        if (!reach)
            return false;
        reaches[i] = *reach;
    }
    return true;
}

bool find_reaches(Context *context, const Node *node, int axis, Reach *reaches) {
    static bool (*const finders[PRIMITIVE_COUNT])(const Node *, int, Reach *) = {
        [PRIMITIVE_MAP] = reach_map,         [PRIMITIVE_VIEW] = reach_view,
        [PRIMITIVE_RESHAPE] = reach_reshape, [PRIMITIVE_PAD] = reach_pad,
        [PRIMITIVE_CONCAT] = reach_concat,   [PRIMITIVE_REDUCE] = reach_reduce,
        [PRIMITIVE_MATMUL] = reach_matmul,   [PRIMITIVE_CONV] = reach_window,
        [PRIMITIVE_POOL] = reach_window,     [PRIMITIVE_GATHER] = reach_gather,
    };
    FOR_EACH (i, node->inputs) {
        reaches[i] = whole;
        if (node->inputs.items[i] && tensor_count(node->inputs.items[i]) == 0)
            return false;
    }
    if (node_varies(node) || node->outputs.count != 1 || axis >= result_shape(node)->rank ||
        result_shape(node)->dims[axis] < 2 || tensor_count(node->outputs.items[0]) == 0)
        return false;
    if (node->primitive == PRIMITIVE_FUSED)
        return reach_composite(context, node, axis, reaches);
    return finders[node->primitive] && finders[node->primitive](node, axis, reaches);
}

/* `first_axis` is the one that the list of pads starts with. */
static void drop_row_pads(Node *node, int axis, int first_axis) {
    size_t count = 0;
    const int64_t *old = node_integers(node, "pads", &count);
    int64_t pads[2 * MAX_RANK];
    if (!old)
        return;
    for (size_t i = 0; i < count; i++)
        pads[i] = (int)(i % (count / 2)) == axis - first_axis ? 0 : old[i];
    node_set_integers(node, "pads", pads, count);
}

static void narrow_view(Node *band, const Node *node, int axis, int64_t rows) {
    const Tensor *x = node->inputs.items[0];
    Reach reach = whole;
    reach_view(node, axis, &reach);
    const int64_t length = shape_span(&x->shape, reach.axis + 1, x->shape.rank);
    const int64_t plane = length * x->shape.dims[reach.axis];
    const int64_t narrow = length * rows_reached(&reach, rows);
    View view = node_view(node);
    for (int other = 0; other < view.shape.rank; other++)
        if (other != axis && view.strides[other] % plane == 0)
            view.strides[other] = view.strides[other] / plane * narrow;
    view.offset = view.offset / plane * narrow + view.offset % length;
    view.shape.dims[axis] = rows;
    node_set_view(band, &view);
}

static Tensor *band_operand(Graph *graph, const Table *copies, Tensor *tensor, const Reach *reach,
                            int64_t rows) {
    if (!tensor || !tensor_is_constant(tensor))
        return tensor ? table_find_pointer(copies, tensor) : NULL;
    if (reach->axis == NO_AXIS)
        return tensor;
    Shape shape = tensor->shape;
    shape.dims[reach->axis] = rows_reached(reach, rows);
    const size_t bytes = row_bytes(tensor, reach->axis);
    char *data = allocate(graph->context, (size_t)shape.dims[reach->axis], bytes);
    for (int64_t row = 0; row < shape.dims[reach->axis]; row++)
        memcpy(data + (size_t)row * bytes, tensor->data, bytes);
    return constant_create(graph, tensor->type, &shape, data);
}

static Graph *band_body(const Node *band, const Graph *body, int axis, int64_t rows) {
    Context *context = context_create_child(band->graph->context);
    Graph *graph = graph_create_beside(band->graph, body->name);
    Table found = {0}, copies = {0};
    reach_body(context, body, axis, &found);
    FOR_EACH (i, body->inputs)
        *table_pointer_slot(context, &copies, body->inputs.items[i]) =
            graph_add_input_like(graph, band->inputs.items[i]);
    FOR_EACH_NODE (node, body) {
        const int own = ((const Reach *)table_find_pointer(&found, node->outputs.items[0]))->axis;
        Reach *reaches = NEW_ARRAY(context, Reach, node->inputs.count);
        Tensor **inputs = NEW_ARRAY(context, Tensor *, node->inputs.count);
        if (own != NO_AXIS)
            find_reaches(context, node, own, reaches);
        FOR_EACH (i, node->inputs)
            inputs[i] = band_operand(graph, &copies, node->inputs.items[i],
                                     own == NO_AXIS ? &whole : &reaches[i], rows);
        Tensor *copy = add_band(graph, node, own, rows, inputs);
        *table_pointer_slot(context, &copies, node->outputs.items[0]) = copy;
    }
    graph_add_output(graph, table_find_pointer(&copies, graph_output(body, 0)), (Output){0});
    context_destroy(context);
    return graph;
}

static void narrow(Node *band, const Node *node, int axis, int64_t rows) {
    if (node->primitive == PRIMITIVE_VIEW) {
        narrow_view(band, node, axis, rows);
    } else if (node->primitive == PRIMITIVE_RESHAPE) {
        Shape shape = *result_shape(node);
        shape.dims[axis] = rows;
        node_set_integers(band, "shape", shape.dims, (size_t)shape.rank);
    } else {
        drop_row_pads(band, axis, node->primitive == PRIMITIVE_PAD ? 0 : 1);
    }
    if (node->primitive == PRIMITIVE_FUSED)
        node_set_graph(band, "body", band_body(band, node_graph(node, "body"), axis, rows));
}

Tensor *add_band(Graph *graph, const Node *node, int axis, int64_t rows, Tensor *const *inputs) {
    Node *band = primitive_create(graph, node->primitive);
    FOR_EACH (i, node->attributes)
        if (node->attributes.items[i].kind != ATTRIBUTE_GRAPH)
            node_set_attribute(band, node->attributes.items[i]);
    FOR_EACH (i, node->inputs)
        node_add_input(band, inputs[i]);
    if (axis != NO_AXIS)
        narrow(band, node, axis, rows);
    else
        node_copy_attributes(band, node);
    return place_node((Place){graph, NULL, node}, band);
}
