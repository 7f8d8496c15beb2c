/* Finds the axis along which each node would make its rows. Windows decide, by their first spatial
 * axis; other nodes follow their makers, or else their readers. */
#include <math.h>
#include <string.h>

#include "ir/primitive.h"
#include "passes/tiling/tiling.h"

static Tensor *result_of(const Layer *layer) {
    return layer->node->outputs.items[0];
}

/* The axis of the rows in which the tensor is made. */
static int axis_of(const Layers *layers, const Tensor *tensor) {
    const size_t maker = tensor ? layers->makers[tensor->id] : NO_INDEX;
    return maker == NO_INDEX || layers->items[maker].closes ? NO_AXIS : layers->items[maker].axis;
}

static bool try_axis(const Layers *layers, Layer *layer, int axis) {
    if (!find_reaches(layers->context, layer->node, axis, layer->reaches))
        return false;
    layer->axis = axis;
    layer->rows = result_of(layer)->shape.dims[axis];
    return true;
}

const Node *closing_node(const Node *node) {
    if (node->primitive != PRIMITIVE_FUSED || node->inputs.count != 1 || node->outputs.count != 1)
        return node;
    const Tensor *input = node_graph(node, "body")->inputs.items[0];
    const Node *reader = input->uses.count == 1 ? input->uses.items[0].node : node;
    return reader->primitive == PRIMITIVE_POOL ? reader : node;
}

static bool pools_all_rows(const Node *node, int axis) {
    const Shape *x = &node->inputs.items[0]->shape;
    if (axis < 1 || axis > x->rank - 2)
        return false;
    const Window window = node_window(node);
    const int own = axis + WINDOW_AXES - (x->rank - 1);
    return window.output[own] == 1 && window.kernel[own] == window.input[own] &&
           window.dilation[own] == 1 && window.pad_before[own] == 0;
}

static bool reduces_rows(const Node *node, int axis) {
    return node->primitive == PRIMITIVE_POOL ? pools_all_rows(node, axis)
                                             : node->primitive == PRIMITIVE_REDUCE &&
                                                   node->outputs.items[0]->shape.dims[axis] == 1;
}

/* Past the last row it must read what changes nothing. */
static bool close_with(Layer *layer, const char *operation, Tensor *x, int axis, double neutral) {
    Reach reach = {axis, 1, 1, 0, true, 0};
    if (!fill_for(x->type, neutral, &reach.fill))
        return false;
    FOR_EACH (i, layer->inputs)
        layer->reaches[i] = i ? (Reach){.axis = NO_AXIS} : reach;
    layer->inputs.items[0] = x;
    layer->closes = operation;
    layer->axis = axis;
    layer->rows = x->shape.dims[axis];
    return true;
}

static bool try_global_pool(const Layers *layers, Layer *layer) {
    const Node *node = closing_node(layer->node);
    Tensor *x = node_input(layer->node, 0);
    const int axis = axis_of(layers, x);
    const char *operation = node_string(node, "operation", "");
    const bool adds = strcmp(operation, "add") == 0;
    return axis != NO_AXIS && reduces_rows(node, axis) && (adds || strcmp(operation, "max") == 0) &&
           close_with(layer, operation, x, axis, adds ? 0 : -INFINITY);
}

/* One row times a matrix, where the row is the flattened result of the layer before. */
static bool try_dense(const Layers *layers, Layer *layer) {
    const Node *node = layer->node;
    const Tensor *a = node_input(node, 0), *b = node_input(node, 1);
    if (node->primitive != PRIMITIVE_MATMUL || !a->producer || a->producer != node->previous ||
        a->producer->primitive != PRIMITIVE_RESHAPE || a->uses.count != 1 ||
        !tensor_is_constant(b) || b->shape.rank != 2 || tensor_count(b) == 0 ||
        b->shape.dims[0] != (int64_t)tensor_count(a))
        return false;
    Tensor *x = a->producer->inputs.items[0];
    const int axis = axis_of(layers, x);
    if (axis == NO_AXIS || plane_count(x, axis) != 1 ||
        !close_with(layer, "add", x, axis, (double)node_integer(node, "input_zero", 0)))
        return false;
    const int64_t length = shape_span(&x->shape, axis + 1, x->shape.rank);
    layer->reaches[OPERAND_WEIGHT] = (Reach){0, length, length, 0, false, 0};
    return true;
}

static bool follows_a_maker(const Layers *layers, const Layer *layer) {
    FOR_EACH (i, layer->inputs)
        if (layer->reaches[i].axis != NO_AXIS &&
            layer->reaches[i].axis == axis_of(layers, layer->inputs.items[i]))
            return true;
    return false;
}

static void follow_makers(const Layers *layers, Layer *layer) {
    const Primitive primitive = closing_node(layer->node)->primitive;
    const bool slides = primitive == PRIMITIVE_CONV || primitive == PRIMITIVE_POOL;
    const int rank = layer->node->outputs.count == 1 ? result_of(layer)->shape.rank : 0;
    for (int axis = 0; axis < rank; axis++)
        if (try_axis(layers, layer, axis) && (slides || follows_a_maker(layers, layer)))
            return;
    if (primitive != PRIMITIVE_MATMUL || !try_axis(layers, layer, rank - 2))
        layer->axis = NO_AXIS;
}

static void add_layer(Layers *layers, Node *node) {
    Context *context = layers->context;
    Layer layer = {node, NO_AXIS, .reaches = NEW_ARRAY(context, Reach, node->inputs.count)};
    FOR_EACH (i, node->inputs)
        LIST_PUSH(context, layer.inputs, node->inputs.items[i]);
    if (try_dense(layers, &layer))
        layers->count--; /* it takes the place of the Reshape */
    else if (!try_global_pool(layers, &layer))
        follow_makers(layers, &layer);
    FOR_EACH (i, node->outputs)
        layers->makers[node->outputs.items[i]->id] = layers->count;
    layers->items[layers->count++] = layer;
}

static void orient_makers(const Layers *layers, const Layer *layer) {
    FOR_EACH (i, layer->inputs) {
        const Tensor *input = layer->inputs.items[i];
        const size_t maker = input ? layers->makers[input->id] : NO_INDEX;
        if (maker != NO_INDEX && layer->reaches[i].axis != NO_AXIS &&
            layers->items[maker].axis == NO_AXIS)
            try_axis(layers, &layers->items[maker], layer->reaches[i].axis);
    }
}

/* A Reshape takes no scratch unless both its sides do. */
static void weigh_tensors(Layers *layers, const Graph *graph, const Options *options) {
    FOR_EACH (i, graph->inputs) {
        const Tensor *input = graph->inputs.items[i];
        if (options->share_io && input->kind != TENSOR_STATE)
            layers->scratch[input->id] = tensor_bytes(input);
    }
    FOR_EACH_NODE (node, graph)
        FOR_EACH (i, node->outputs)
            if (node->primitive != PRIMITIVE_RESHAPE || layers->scratch[node->inputs.items[0]->id])
                layers->scratch[node->outputs.items[i]->id] = tensor_bytes(node->outputs.items[i]);
    for (size_t i = 0; i < graph->outputs.count && !options->share_io; i++)
        for (const Tensor *tensor = graph_output(graph, i); tensor;) {
            const Node *maker = tensor->producer;
            layers->scratch[tensor->id] = 0;
            tensor = maker && maker->primitive == PRIMITIVE_RESHAPE ? maker->inputs.items[0] : NULL;
        }
}

static void add_lifetime(Layers *layers, const Tensor *tensor, size_t first) {
    const size_t last = layers->last_readers[tensor->id];
    if (last >= first) {
        layers->live[first] += layers->scratch[tensor->id];
        layers->live[last + 1] -= layers->scratch[tensor->id];
    }
}

static void find_lifetimes(Layers *layers, const Graph *graph) {
    FOR_EACH (index, *layers)
        FOR_EACH (i, layers->items[index].inputs)
            if (layers->items[index].inputs.items[i])
                layers->last_readers[layers->items[index].inputs.items[i]->id] = index;
    FOR_EACH (i, graph->outputs)
        layers->last_readers[graph_output(graph, i)->id] = layers->count;
    FOR_EACH (i, graph->inputs)
        add_lifetime(layers, graph->inputs.items[i], 0);
    FOR_EACH (index, *layers)
        FOR_EACH (i, layers->items[index].node->outputs)
            add_lifetime(layers, layers->items[index].node->outputs.items[i], index + 1);
    FOR_EACH (index, *layers)
        layers->live[index + 1] += layers->live[index];
}

static bool is_minor_operand(const Tensor *tensor, Use use) {
    const Node *reader = use.node;
    if (reader->primitive == PRIMITIVE_CONV || reader->primitive == PRIMITIVE_MATMUL)
        return use.index != OPERAND_INPUT && use.index != OPERAND_RESIDUAL;
    return reader->primitive == PRIMITIVE_MAP &&
           tensor_count(tensor) < tensor_count(reader->outputs.items[0]);
}

/* By node id: those that only prepare weights or broadcast operands, from no layer's result. They
 * stay where they are, which is before any chain that reads them, and so do not break it. */
static const bool *find_preparations(Context *context, const Graph *graph) {
    bool *prepares = NEW_ARRAY(context, bool, graph->model->node_count);
    for (const Node *node = graph->last; node; node = node->previous) {
        const Tensor *result = node->outputs.count == 1 ? node->outputs.items[0] : NULL;
        prepares[node->id] = result && node->primitive != PRIMITIVE_POOL && !node_macs(node);
        for (size_t i = 0; result && i < result->uses.count; i++)
            prepares[node->id] &= prepares[result->uses.items[i].node->id] ||
                                  is_minor_operand(result, result->uses.items[i]);
    }
    FOR_EACH_NODE (node, graph)
        FOR_EACH (i, node->inputs)
            if (node->inputs.items[i] && node->inputs.items[i]->producer)
                prepares[node->id] &= prepares[node->inputs.items[i]->producer->id];
    return prepares;
}

Layers *find_layers(Context *context, const Graph *graph, const Options *options) {
    const size_t tensors = graph->model->tensor_count;
    size_t nodes = 0;
    FOR_EACH_NODE (node, graph)
        nodes++;
    Layers *layers = NEW(context, Layers);
    *layers = (Layers){context,
                       NEW_ARRAY(context, Layer, nodes),
                       0,
                       NEW_ARRAY(context, size_t, tensors),
                       NEW_ARRAY(context, size_t, tensors),
                       NEW_ARRAY(context, size_t, tensors),
                       NEW_ARRAY(context, size_t, nodes + 2)};
    for (size_t id = 0; id < tensors; id++)
        layers->makers[id] = NO_INDEX;
    const bool *prepares = find_preparations(context, graph);
    FOR_EACH_NODE (node, graph)
        if (!prepares[node->id])
            add_layer(layers, node);
    for (size_t index = layers->count; index-- > 0;)
        if (layers->items[index].axis != NO_AXIS)
            orient_makers(layers, &layers->items[index]);
    weigh_tensors(layers, graph, options);
    find_lifetimes(layers, graph);
    return layers;
}
