/* Lists the moves of a Rows node. Its windows, its results and its inputs all last through the
 * whole loop, and are held where they are; a band is made in its window if it can be. */
#include "ir/stage.h"
#include "passes/planner.h"

/* Valid until the next is added. */
static Move *add_step(Planner *planner, Step step) {
    Move move = {.step = step};
    if (step.from)
        LIST_PUSH(planner->context, move.reads, (Tensor *)step.from);
    if (step.to)
        LIST_PUSH(planner->context, move.writes, (Tensor *)step.to);
    LIST_PUSH(planner->context, planner->moves, move);
    return &planner->moves.items[planner->moves.count - 1];
}

static Move *add_action(Planner *planner, RowsAction action, const Node *node, size_t operand,
                        const Tensor *from, const Tensor *to) {
    return add_step(planner, (Step){STEP_ROWS, node, .from = from, .to = to, .action = action,
                                    .operand = operand});
}

static Move *add_link(Planner *planner, CopyRole role, const Tensor *from, const Tensor *to) {
    Move *move = add_step(planner, (Step){STEP_COPY, .from = from, .to = to});
    move->role = role;
    return move;
}

static void add_input(Planner *planner, const Node *node, size_t index) {
    const Stage stage = node_stage(node);
    const Passage passage = stage_passage(node, index);
    Tensor *outer = node->inputs.items[index],
           *inner = node_graph(node, "body")->inputs.items[index];
    if (passage.kind == PASSAGE_WHOLE) {
        add_link(planner, COPY_ALIAS, outer, inner);
    } else if (is_read_in_place(outer, &passage, inner->shape.dims[passage.axis],
                                stage_turns(&stage))) {
        add_action(planner, ROWS_POINT, node, index, outer, inner);
        LIST_PUSH(planner->context, planner->bands, inner);
    } else {
        add_action(planner, ROWS_LOAD, node, index, outer, inner);
    }
}

static void add_output(Planner *planner, const Node *node, size_t index, size_t since) {
    const size_t operand = node->inputs.count + index;
    const Passage passage = stage_passage(node, operand);
    const Tensor *band = graph_output(node_graph(node, "body"), index);
    const Tensor *output = node->outputs.items[index];
    if (passage.kind != PASSAGE_WINDOW || plane_count(output, passage.axis) > 1) {
        add_action(planner, ROWS_STORE, node, operand, band, output);
        return;
    }
    Tensor *end = tensor_create(planner->graph, NULL);
    end->type = band->type;
    end->shape = band->shape;
    add_link(planner, COPY_ALIAS, output, end)->offset = tensor_bytes(output) - tensor_bytes(band);
    add_link(planner, COPY_DELIVER, band, end)->since = since;
}

static void for_each_output(Planner *planner, const Node *node, RowsAction action) {
    FOR_EACH (i, node->outputs) {
        const Passage passage = stage_passage(node, node->inputs.count + i);
        const bool is_window = passage.kind == PASSAGE_WINDOW;
        if (action == ROWS_SLIDE ? is_window
                                 : passage.padded && (is_window || action == ROWS_CLEAR))
            add_action(planner, action, node, node->inputs.count + i, NULL, node->outputs.items[i]);
    }
}

static void add_stage(Planner *planner, const Node *node, NodeAdder *add_nodes) {
    const Graph *body = node_graph(node, "body");
    add_action(planner, ROWS_BEGIN_STAGE, node, 0, NULL, NULL);
    for_each_output(planner, node, ROWS_SLIDE);
    add_action(planner, ROWS_BEGIN_TURN, node, 0, NULL, NULL);
    const size_t since = planner->moves.count;
    FOR_EACH (i, node->inputs)
        if (body->inputs.items[i]->uses.count > 0)
            add_input(planner, node, i);
    if (body->inputs.count > node->inputs.count)
        add_link(planner, COPY_ALIAS, node->outputs.items[0],
                 body->inputs.items[node->inputs.count]);
    add_nodes(planner, body);
    FOR_EACH (i, node->outputs)
        add_output(planner, node, i, since);
    add_action(planner, ROWS_END_TURN, node, 0, NULL, NULL);
    for_each_output(planner, node, ROWS_PAD);
    add_action(planner, ROWS_END_STAGE, node, 0, NULL, NULL);
}

static void add_lasting(Planner *planner, const Graph *body, TensorList *inputs,
                        TensorList *outputs) {
    FOR_EACH (i, body->inputs)
        LIST_PUSH(planner->context, *inputs, body->inputs.items[i]);
    FOR_EACH_NODE (stage, body)
        FOR_EACH (i, stage->outputs)
            LIST_PUSH(planner->context, *outputs, stage->outputs.items[i]);
}

void list_rows_moves(Planner *planner, const Node *node, NodeAdder *add_nodes) {
    const Graph *body = node_graph(node, "body");
    FOR_EACH (i, node->inputs)
        add_link(planner, COPY_ALIAS, node->inputs.items[i], body->inputs.items[i]);
    Move *move = add_action(planner, ROWS_HOLD, node, 0, NULL, NULL);
    const size_t began = planner->moves.count;
    add_lasting(planner, body, &move->reads, &move->writes);
    FOR_EACH_NODE (stage, body)
        for_each_output(planner, stage, ROWS_CLEAR);
    add_action(planner, ROWS_OPEN, node, 0, NULL, NULL);
    FOR_EACH_NODE (stage, body)
        add_stage(planner, stage, add_nodes);
    move = add_action(planner, ROWS_CLOSE, node, 0, NULL, NULL);
    move->since = began;
    add_lasting(planner, body, &move->reads, &move->reads);
    FOR_EACH (i, node->outputs)
        add_link(planner, COPY_ALIAS, graph_output(body, i), node->outputs.items[i]);
}
