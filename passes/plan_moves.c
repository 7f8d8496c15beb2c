/* Flattens a graph and its subgraphs into one list of moves, with an explicit copy wherever a value
 * must end up in a given place. */
#include <string.h>

#include "ir/primitive.h"
#include "passes/nodes.h"
#include "passes/planner.h"

enum { LEAST_SPARSITY = 16 };

static void add_nodes(Planner *planner, const Graph *graph);

/* Valid until the next is added. */
static Move *add_move(Planner *planner, StepKind kind, const Node *node) {
    LIST_PUSH(planner->context, planner->moves, (Move){.step = {.kind = kind, .node = node}});
    return &planner->moves.items[planner->moves.count - 1];
}

static void reads(Planner *planner, Move *move, Tensor *tensor) {
    if (tensor)
        LIST_PUSH(planner->context, move->reads, tensor);
}

static void reads_number(Planner *planner, Move *move, Tensor *tensor) {
    if (tensor && !tensor_is_literal(tensor, planner->options))
        reads(planner, move, tensor);
}

static void writes(Planner *planner, Move *move, Tensor *tensor) {
    LIST_PUSH(planner->context, move->writes, tensor);
}

static Move *add_transfer(Planner *planner, StepKind kind, Tensor *from, Tensor *to) {
    Move *move = add_move(planner, kind, NULL);
    move->step.from = from;
    move->step.to = to;
    reads(planner, move, from);
    writes(planner, move, to);
    return move;
}

static Move *add_copy(Planner *planner, CopyRole role, Tensor *from, Tensor *to, size_t since) {
    Move *move = add_transfer(planner, STEP_COPY, from, to);
    move->role = role;
    move->since = since;
    return move;
}

static Tensor *stand_in(Planner *planner, const Tensor *original) {
    Tensor *tensor = tensor_create(planner->graph, original->name);
    tensor->type = original->type;
    tensor->shape = original->shape;
    return tensor;
}

/* All values are set aside before any is fed, so that two can swap. */
static void add_feedback(Planner *planner, Tensor *const *values, Tensor *const *homes,
                         Tensor *const *results, size_t count, size_t since) {
    Tensor **aside = NEW_ARRAY(planner->context, Tensor *, count);
    for (size_t i = 0; i < count; i++) {
        aside[i] = stand_in(planner, values[i]);
        add_copy(planner, COPY_ASIDE, values[i], aside[i], since)->home = homes[i];
    }
    for (size_t i = 0; i < count; i++)
        add_copy(planner, COPY_DELIVER, aside[i], results[i], since)->home = homes[i];
}

static void add_branch(Planner *planner, const Node *node, const Graph *branch) {
    const size_t since = planner->moves.count;
    FOR_EACH (i, branch->inputs)
        add_copy(planner, COPY_ALIAS, node->inputs.items[i + 1], branch->inputs.items[i], 0);
    add_nodes(planner, branch);
    FOR_EACH (i, node->outputs)
        add_copy(planner, COPY_DELIVER, graph_output(branch, i), node->outputs.items[i], since);
}

static void add_if(Planner *planner, const Node *node) {
    reads_number(planner, add_move(planner, STEP_IF, node), node->inputs.items[0]);
    add_branch(planner, node, node_graph(node, "then_branch"));
    add_move(planner, STEP_ELSE, node);
    add_branch(planner, node, node_graph(node, "else_branch"));
    add_move(planner, STEP_END_IF, node);
}

static void add_loop(Planner *planner, const Node *node) {
    const Graph *body = node_graph(node, "body");
    const size_t carried = loop_carried_count(node);
    const size_t stacks_end = node->outputs.count - 1;
    Tensor *const *outside = node->inputs.items + LOOP_FIRST_CARRIED;
    Tensor *const *inside = body->inputs.items + 1;
    for (size_t i = 0; i + 1 < body->inputs.count; i++)
        add_copy(planner, i < carried ? COPY_START : COPY_ALIAS, outside[i], inside[i], 0);

    Move *move = add_move(planner, STEP_LOOP, node);
    const size_t since = planner->moves.count;
    reads_number(planner, move, node_input(node, LOOP_TRIP_COUNT));
    reads_number(planner, move, node_input(node, LOOP_CONDITION));
    writes(planner, move, body->inputs.items[0]);
    for (size_t i = carried; i < stacks_end; i++)
        writes(planner, move, node->outputs.items[i]);

    add_nodes(planner, body);
    move = add_move(planner, STEP_STACK, node);
    reads_number(planner, move, graph_output(body, 0));
    for (size_t i = carried; i < stacks_end; i++)
        reads(planner, move, graph_output(body, i + 1));
    add_feedback(planner, body->exit->inputs.items + 1, inside, node->outputs.items, carried,
                 since);

    /* What the next step needs must outlast this one. */
    move = add_move(planner, STEP_END_LOOP, node);
    for (size_t i = carried; i + 1 < body->inputs.count; i++)
        reads(planner, move, inside[i]);
    for (size_t i = 0; i < stacks_end; i++)
        reads(planner, move, node->outputs.items[i]);
    writes(planner, move, node->outputs.items[stacks_end]);
}

static Tensor *workspace_of(Planner *planner, const Node *node) {
    const int64_t parts = node_integer(node, "parts", 1), threads = planner->options->threads;
    const size_t bytes = (size_t)node_integer(node, "workspace", 0);
    Tensor *workspace = tensor_create(planner->graph, NULL);
    workspace->type = TYPE_UINT8;
    workspace->shape = (Shape){2, {1, (int64_t)round_up_to(bytes, planner->target->alignment)}};
    if (threads > 1 && parts > 1)
        workspace->shape.dims[0] = threads < parts ? threads : parts;
    return workspace;
}

bool is_read_through(const Planner *planner, const Tensor *tensor) {
    const Node *node = tensor ? tensor->producer : NULL;
    if (!node || node->primitive != PRIMITIVE_VIEW || tensor->uses.count != 1 ||
        tensor_count(tensor) < 2 || planner->options->optimize_memory)
        return false;
    const Node *reader = tensor->uses.items[0].node;
    const View view = node_view(node);
    return (!view_is_contiguous(&view) || size_varies(view.offset)) &&
           (reader->primitive == PRIMITIVE_CONCAT || reader->primitive == PRIMITIVE_PAD);
}

const Sparse *as_sparse(const Planner *planner, const Tensor *tensor) {
    static const unsigned char zero[sizeof(uint64_t)];
    if (!tensor_is_constant(tensor) || tensor_is_replaceable(tensor, planner->options))
        return NULL;
    const unsigned char *data = tensor->data;
    const size_t size = type_bytes(tensor->type);
    Sparse sparse = {.stride = 1};
    for (size_t i = 0, count = tensor_count(tensor); i < count; i++) {
        if (memcmp(data + i * size, zero, size) == 0)
            continue;
        if (sparse.count == 0)
            sparse.first = i;
        else if (sparse.count == 1)
            sparse.stride = i - sparse.first;
        if (i != sparse.first + sparse.count++ * sparse.stride ||
            memcmp(data + i * size, data + sparse.first * size, size) != 0)
            return NULL;
    }
    return sparse.count > tensor_count(tensor) / LEAST_SPARSITY
               ? NULL
               : copy_bytes(planner->graph->context, &sparse, sizeof sparse);
}

static void add_workload(Planner *planner, const Node *node) {
    Move *move = add_move(planner, STEP_WORKLOAD, node);
    const bool takes_numbers = node_is_nest(node) || node->primitive == PRIMITIVE_PAD ||
                               node->primitive == PRIMITIVE_CONCAT;
    if (node->primitive == PRIMITIVE_SCATTER) {
        const Sparse *start = as_sparse(planner, node->inputs.items[0]);
        move->step.sparse = start && start->count == 0 ? start : NULL;
    }
    FOR_EACH (i, node->inputs) {
        Tensor *input = node->inputs.items[i];
        input = is_read_through(planner, input) ? input->producer->inputs.items[0] : input;
        if (i > 0 || !move->step.sparse)
            (takes_numbers ? reads_number : reads)(planner, move, input);
    }
    move->needless = true;
    FOR_EACH (i, node->outputs) {
        writes(planner, move, node->outputs.items[i]);
        move->needless &= tensor_count(node->outputs.items[i]) == 0;
    }
    if (node_integer(node, "workspace", 0) > 0) {
        move->workspace = workspace_of(planner, node);
        writes(planner, move, move->workspace);
    }
}

static void add_view(Planner *planner, const Node *node) {
    Tensor *from = node->inputs.items[0], *to = node->outputs.items[0];
    const View view = node->primitive == PRIMITIVE_VIEW ? node_view(node) : view_dense(&to->shape);
    if (is_read_through(planner, to))
        return;
    if (tensor_count(to) == 0 || !view_is_contiguous(&view) || size_varies(view.offset)) {
        add_workload(planner, node);
        return;
    }
    add_copy(planner, COPY_ALIAS, from, to, 0)->offset = (size_t)view.offset * type_bytes(to->type);
}

static void add_nodes(Planner *planner, const Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        if (node->primitive == PRIMITIVE_IF)
            add_if(planner, node);
        else if (node->primitive == PRIMITIVE_ROWS)
            list_rows_moves(planner, node, add_nodes);
        else if (node->primitive == PRIMITIVE_LOOP)
            add_loop(planner, node);
        else if (node->primitive == PRIMITIVE_MEASURE)
            reads_number(planner, add_move(planner, STEP_MEASURE, node), node->inputs.items[0]);
        else if (is_view_or_reshape(node))
            add_view(planner, node);
        else
            add_workload(planner, node);
    }
}

static bool is_packed(const Tensor *tensor) {
    return tensor->type != TYPE_BOOL && type_info(tensor->type)->bits < 8;
}

void list_moves(Planner *planner) {
    Context *context = planner->context;
    const Graph *graph = planner->graph;
    FOR_EACH (i, graph->inputs) {
        Tensor *input = graph->inputs.items[i];
        if (input->kind == TENSOR_STATE)
            continue;
        Tensor *buffer = is_packed(input) ? stand_in(planner, input) : input;
        LIST_PUSH(context, planner->inputs, buffer);
        if (buffer != input)
            add_transfer(planner, STEP_UNPACK, buffer, input);
    }
    add_nodes(planner, graph);

    TensorList values = {0}, states = {0}, results = {0};
    FOR_EACH (i, graph->outputs) {
        Tensor *value = graph_output(graph, i), *result = stand_in(planner, value);
        if (graph->outputs.items[i].kind == OUTPUT_STATE) {
            LIST_PUSH(context, values, value);
            LIST_PUSH(context, states, graph->outputs.items[i].state);
            LIST_PUSH(context, results, result);
            continue;
        }
        LIST_PUSH(context, planner->outputs, result);
        if (is_packed(value))
            add_transfer(planner, STEP_PACK, value, result);
        else
            add_copy(planner, COPY_DELIVER, value, result, 0);
    }
    add_feedback(planner, values.items, states.items, results.items, values.count, 0);
}
