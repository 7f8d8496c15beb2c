/* Turns a chain into a Rows node, which leaves the nodes of its layers dead. */
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/view.h"
#include "passes/nodes.h"
#include "passes/replace.h"
#include "passes/tiling/tiling.h"

typedef struct {
    Context *context;
    const Chain *chain;
    Node *rows;
    Graph *stages;
    Tensor **bands, **results; /* by layer: in its stage's body, and among the stages */
    Tensor **windows;
} Assembly;

/* A stage while it is being built. */
typedef struct {
    Node *node;
    Graph *body;
    Stage turns;
    LIST(Passage) inputs, outputs;
} Draft;

static const Layer *layer_at(const Assembly *assembly, size_t index) {
    return &assembly->chain->layers->items[assembly->chain->first + index];
}

static Node *begin_node(Place place, Primitive primitive, Tensor *a, Tensor *b) {
    Node *node = primitive_create(place.graph, primitive);
    node_add_input(node, a);
    if (b)
        node_add_input(node, b);
    return node;
}

static Tensor *map(Place place, const char *operation, Tensor *a, Tensor *b) {
    Node *node = begin_node(place, PRIMITIVE_MAP, a, b);
    node_set_string(node, "operation", operation);
    return place_node(place, node);
}

static Tensor *cast(Place place, Tensor *x, Type type) {
    return x->type == type ? x : place_cast(place, x, type);
}

static Tensor *reshape(Place place, Tensor *x, Shape shape) {
    Node *node = begin_node(place, PRIMITIVE_RESHAPE, x, NULL);
    node_set_integers(node, "shape", shape.dims, (size_t)shape.rank);
    return place_node(place, node);
}

static Tensor *slice(Place place, Tensor *x, int axis, int64_t first, int64_t count) {
    if (count == x->shape.dims[axis])
        return x;
    View view = view_dense(&x->shape);
    view.offset = first * view.strides[axis];
    view.shape.dims[axis] = count;
    return place_view(place, x, &view);
}

static Tensor *zeros(Graph *graph, Type type, Shape shape) {
    return constant_create(graph, type, &shape,
                           allocate(graph->context, (size_t)shape_count(&shape), type_bytes(type)));
}

static Tensor *with_rows(Graph *graph, const Tensor *pattern, int axis, int64_t rows) {
    Tensor *tensor = tensor_create(graph, NULL);
    tensor->type = pattern->type;
    tensor->shape = pattern->shape;
    if (axis != NO_AXIS)
        tensor->shape.dims[axis] = rows;
    return tensor;
}

static Tensor *captured(const Assembly *assembly, Tensor *outer) {
    if (tensor_is_constant(outer))
        return outer;
    FOR_EACH (i, assembly->rows->inputs)
        if (assembly->rows->inputs.items[i] == outer)
            return assembly->stages->inputs.items[i];
    node_add_input(assembly->rows, outer);
    return graph_add_input_like(assembly->stages, outer);
}

static Tensor *take(const Assembly *assembly, Draft *draft, Tensor *tensor, Passage passage,
                    int64_t rows) {
    FOR_EACH (i, draft->inputs) {
        const Passage *other = &draft->inputs.items[i];
        Tensor *taken = draft->body->inputs.items[i];
        if (draft->node->inputs.items[i] == tensor && other->axis == passage.axis &&
            other->start == passage.start && other->advance == passage.advance &&
            other->fill == passage.fill &&
            (passage.axis == NO_AXIS || taken->shape.dims[passage.axis] == rows))
            return taken;
    }
    node_add_input(draft->node, tensor);
    LIST_PUSH(assembly->context, draft->inputs, passage);
    Tensor *input = with_rows(draft->body, tensor, passage.axis, rows);
    graph_add_input(draft->body, input, TENSOR_INPUT);
    return input;
}

static Tensor *band_input(const Assembly *assembly, Draft *draft, size_t index, size_t input) {
    const Chain *chain = assembly->chain;
    const Layer *layer = layer_at(assembly, index);
    const Reach *reach = &layer->reaches[input];
    const Source *source = &chain->links[index].sources[input];
    const Passage whole = {PASSAGE_WHOLE, NO_AXIS, 0, 0, false, 0};
    Tensor *tensor = layer->inputs.items[input];
    if (!tensor || (reach->axis == NO_AXIS && tensor_is_constant(tensor)))
        return tensor;
    if (reach->axis == NO_AXIS) {
        Tensor *weights = graph_remake_weights(draft->body, NULL, tensor);
        return weights ? weights : take(assembly, draft, captured(assembly, tensor), whole, 0);
    }
    const int64_t rows = rows_reached(reach, draft->turns.band);
    if (source->window != NO_INDEX) {
        Tensor *window = take(assembly, draft, assembly->windows[source->window], whole, 0);
        return slice((Place){draft->body, NULL, layer->node}, window, reach->axis,
                     window->shape.dims[reach->axis] - source->depth, rows);
    }
    const size_t maker = chain->layers->makers[tensor->id];
    if (maker != NO_INDEX && maker >= chain->first)
        return assembly->bands[maker - chain->first];
    const Passage passage = {PASSAGE_ROWS,  reach->axis,
                             -reach->pad,   draft->turns.band * reach->stride,
                             reach->padded, reach->fill};
    return take(assembly, draft, captured(assembly, tensor), passage, rows);
}

static Tensor *give(const Assembly *assembly, Draft *draft, Tensor *band, Passage passage,
                    int64_t rows) {
    Tensor *output = with_rows(assembly->stages, band, passage.axis, rows);
    graph_add_output(draft->body, band, (Output){0});
    node_add_output(draft->node, output);
    LIST_PUSH(assembly->context, draft->outputs, passage);
    return output;
}

/* A band's share of a dense layer's sums. Plain loops read the weights as the model has them. */
static Tensor *partial_products(Place place, Tensor *x, Tensor *weights) {
    const Node *dense = place.origin;
    const Type type = type_is(x->type, CLASS_FLOAT)
                          ? x->type
                          : type_named(node_string(dense, "accumulator", "int32"));
    x = cast(place, reshape(place, x, (Shape){2, {weights->shape.dims[0], 1}}), type);
    if (node_integer(dense, "input_zero", 0)) {
        Tensor *zero = zeros(place.graph, type, (Shape){0});
        element_set_integer(type, (void *)zero->data, 0, node_integer(dense, "input_zero", 0));
        x = map(place, "sub", x, zero);
    }
    Node *sum =
        begin_node(place, PRIMITIVE_REDUCE, map(place, "mul", x, cast(place, weights, type)), NULL);
    node_set_string(sum, "operation", "add");
    node_set_integers(sum, "axes", &(int64_t){0}, 1);
    node_set_integer(sum, "macs", (int64_t)tensor_count(weights));
    return place_node(place, sum);
}

static void set_row_setting(Node *pool, const char *name, size_t index, int64_t value) {
    const Attribute *list = node_attribute(pool, name);
    int64_t values[2 * WINDOW_AXES];
    memcpy(values, list->integers, list->count * sizeof *values);
    values[index] = value;
    node_set_integers(pool, name, values, list->count);
}

static Tensor *partial_pool(Place place, Tensor *x, int axis) {
    const Node *original = closing_node(place.origin);
    Node *node = begin_node(place, original->primitive, x, NULL);
    node_copy_attributes(node, original);
    if (node->primitive == PRIMITIVE_POOL) {
        set_row_setting(node, "kernel", (size_t)axis - 1, x->shape.dims[axis]);
        set_row_setting(node, "pads", (size_t)(axis - 1 + x->shape.rank - 2), 0);
    }
    return place_node(place, node);
}

static void add_closing(const Assembly *assembly, Draft *draft, size_t index) {
    const Layer *layer = layer_at(assembly, index);
    const Place place = {draft->body, NULL, layer->node};
    Tensor *x = band_input(assembly, draft, index, OPERAND_INPUT);
    Tensor *partial =
        layer->node->primitive == PRIMITIVE_MATMUL
            ? partial_products(place, x, band_input(assembly, draft, index, OPERAND_WEIGHT))
            : partial_pool(place, x, layer->axis);
    Tensor *total = map(place, layer->closes, graph_add_input_like(draft->body, partial), partial);
    const bool adds = strcmp(layer->closes, "add") == 0;
    const Passage passage = {PASSAGE_TOTAL, NO_AXIS, 0, 0, true, adds ? 0 : layer->reaches[0].fill};
    assembly->results[index] = give(assembly, draft, total, passage, 0);
}

static void add_layer(const Assembly *assembly, Draft *draft, size_t index) {
    const Chain *chain = assembly->chain;
    const Layer *layer = layer_at(assembly, index);
    Tensor **inputs = NEW_ARRAY(assembly->context, Tensor *, layer->inputs.count);
    FOR_EACH (i, layer->inputs)
        inputs[i] = band_input(assembly, draft, index, i);
    Tensor *band = assembly->bands[index] =
        add_band(draft->body, layer->node, layer->axis, draft->turns.band, inputs);
    FOR_EACH (i, chain->windows) {
        const ChainWindow *window = &chain->windows.items[i];
        const Passage passage = {PASSAGE_WINDOW, layer->axis, 0, 0, window->padded, window->fill};
        if (window->layer == index)
            assembly->windows[i] = give(assembly, draft, band, passage, window->rows);
    }
    const Passage passage = {PASSAGE_ROWS, layer->axis, 0, draft->turns.band, false, 0};
    if (chain->links[index].leaves)
        assembly->results[index] = give(assembly, draft, band, passage, layer->rows);
}

static void add_stage(const Assembly *assembly, size_t number) {
    const Chain *chain = assembly->chain;
    Draft draft = {primitive_create(assembly->stages, PRIMITIVE_STAGE),
                   graph_create_beside(assembly->stages, "stage"),
                   .turns = chain->stages.items[number]};
    for (size_t index = 0; index < chain->end - chain->first; index++) {
        if (chain->links[index].stage != number)
            continue;
        (layer_at(assembly, index)->closes ? add_closing : add_layer)(assembly, &draft, index);
        node_inherit_sources(draft.node, layer_at(assembly, index)->node);
    }
    node_set_stage(draft.node, &draft.turns);
    FOR_EACH (i, draft.inputs)
        stage_set_passage(draft.node, i, &draft.inputs.items[i]);
    FOR_EACH (i, draft.outputs)
        stage_set_passage(draft.node, draft.inputs.count + i, &draft.outputs.items[i]);
    node_set_graph(draft.node, "body", draft.body);
    node_inherit_sources(assembly->rows, draft.node);
    graph_insert(assembly->stages, draft.node, NULL);
}

/* The sums become the bias of a product of zeros, which applies the layer's own epilogue. */
static Tensor *finish_dense(Place place, Tensor *sums) {
    const Node *dense = place.origin;
    const Tensor *a = dense->inputs.items[OPERAND_INPUT], *b = dense->inputs.items[OPERAND_WEIGHT];
    Shape row = a->shape;
    row.dims[row.rank - 1] = 1;
    Tensor *bias = reshape(place, sums, (Shape){1, {b->shape.dims[1]}});
    if (node_input(dense, OPERAND_BIAS))
        bias = map(place, "add", bias, dense->inputs.items[OPERAND_BIAS]);
    Node *node = begin_node(place, PRIMITIVE_MATMUL, zeros(place.graph, a->type, row),
                            zeros(place.graph, b->type, (Shape){2, {1, b->shape.dims[1]}}));
    node_add_input(node, bias);
    for (size_t i = OPERAND_BIAS + 1; i < dense->inputs.count; i++)
        node_add_input(node, dense->inputs.items[i]);
    node_copy_attributes(node, dense);
    return place_node(place, node);
}

/* What a composite does after its Pool. */
static Tensor *finish_composite(Place place, Tensor *total) {
    const Node *composite = place.origin;
    const size_t first_id = place.graph->model->node_count;
    Tensor *x = composite->inputs.items[0];
    Tensor *result =
        graph_inline(node_graph(composite, "body"), &x, place.graph, place.position).items[0];
    for (Node *node = place.position->previous; node->id >= first_id; node = node->previous) {
        node->sources.count = 0;
        node_inherit_sources(node, composite);
        if (node_input(node, 0) == x) {
            result = result == node->outputs.items[0] ? total : result;
            tensor_replace_uses(node->outputs.items[0], total);
        }
    }
    return result;
}

static void hand_over(const Assembly *assembly, size_t index, Tensor *output, Node *position) {
    const Layer *layer = layer_at(assembly, index);
    const Place place = {position->graph, position, layer->node};
    if (layer->closes && layer->node->primitive == PRIMITIVE_MATMUL)
        output = finish_dense(place, output);
    else if (layer->closes && layer->node->primitive == PRIMITIVE_FUSED)
        output = finish_composite(place, output);
    succeed_tensor(layer->node->outputs.items[0], output);
}

static void add_result(const Assembly *assembly, size_t index, Node *position) {
    Tensor *output = with_rows(position->graph, assembly->results[index], NO_AXIS, 0);
    graph_add_output(assembly->stages, assembly->results[index], (Output){0});
    node_add_output(assembly->rows, output);
    hand_over(assembly, index, output, position);
}

static void describe(const Chain *chain, Node *rows) {
    int64_t steps = 0, band = 0;
    FOR_EACH (i, chain->stages) {
        const Stage *stage = &chain->stages.items[i];
        steps = stage->end > steps ? stage->end : steps;
        band = stage->band > band ? stage->band : band;
    }
    node_set_integer(rows, "steps", steps);
    node_set_integer(rows, "band", band);
    node_set_integer(rows, "extra_macs", chain->extra_macs);
    if (chain->overwritten && chain->overwriting)
        node_set_integer(rows, "lead", chain_lead(chain, false));
}

void build_chain(Context *context, const Chain *chain) {
    const size_t count = chain->end - chain->first;
    Node *last = chain->layers->items[chain->end - 1].node;
    const Assembly assembly = {context,
                               chain,
                               primitive_create(last->graph, PRIMITIVE_ROWS),
                               graph_create_beside(last->graph, "stages"),
                               NEW_ARRAY(context, Tensor *, count),
                               NEW_ARRAY(context, Tensor *, count),
                               NEW_ARRAY(context, Tensor *, chain->windows.count)};
    /* A lead is between the first input and the first output. */
    if (chain->overwritten)
        captured(&assembly, (Tensor *)chain->overwritten);
    FOR_EACH (number, chain->stages)
        add_stage(&assembly, number);
    node_set_graph(assembly.rows, "body", assembly.stages);
    describe(chain, assembly.rows);
    graph_insert(last->graph, assembly.rows, last);
    const size_t trailing = chain->overwriting
                                ? chain->layers->makers[chain->overwriting->id] - chain->first
                                : NO_INDEX;
    if (trailing != NO_INDEX)
        add_result(&assembly, trailing, last);
    for (size_t index = 0; index < count; index++)
        if (assembly.results[index] && index != trailing)
            add_result(&assembly, index, last);
}
