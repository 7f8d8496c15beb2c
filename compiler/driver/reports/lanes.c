#include "driver/reports/lanes.h"

#include "ir/table.h"

typedef struct {
    Context *context;
    Row *rows;
    Table row_of;    /* an input's tensor or a workload's node, to its row */
    size_t *visited; /* by tensor id: one more than the last row that reached it */
    TensorList pending;
} Tracer;

static void reach(Tracer *tracer, size_t row, const TensorList *tensors) {
    FOR_EACH (index, *tensors) {
        Tensor *tensor = tensors->items[index];
        if (!tensor || tensor_is_constant(tensor) || tracer->visited[tensor->id] == row + 1)
            continue;
        tracer->visited[tensor->id] = row + 1;
        LIST_PUSH(tracer->context, tracer->pending, tensor);
    }
}

/* What a tensor stands for across the edge of a Rows or a Stage node's body, or NULL. */
static Tensor *across_tiling(const Tensor *tensor) {
    const Node *node = tensor->producer ? tensor->producer : tensor->graph->owner;
    if (!node || (node->primitive != PRIMITIVE_ROWS && node->primitive != PRIMITIVE_STAGE))
        return NULL;
    const Graph *body = node_graph(node, "body");
    FOR_EACH (index, node->outputs)
        if (node->outputs.items[index] == tensor)
            return graph_output(body, index);
    FOR_EACH (index, node->inputs)
        if (body->inputs.items[index] == tensor)
            return node->inputs.items[index];
    return NULL;
}

/* Looks through the nodes that are no workloads, such as aliases, and out of subgraphs. */
static void find_feeders(Tracer *tracer, size_t row, const TensorList *inputs) {
    reach(tracer, row, inputs);
    while (tracer->pending.count) {
        const Tensor *tensor = tracer->pending.items[--tracer->pending.count];
        const Node *node = tensor->producer ? tensor->producer : tensor->graph->owner;
        Row *feeder = table_find_pointer(&tracer->row_of, node ? (const void *)node : tensor);
        Tensor *across = across_tiling(tensor);
        if (feeder && feeder < tracer->rows + row) {
            feeder->last_use = row;
            LIST_PUSH(tracer->context, tracer->rows[row].feeders, (size_t)(feeder - tracer->rows));
        } else if (across) {
            reach(tracer, row, &(TensorList){&across, 1, 1});
        } else if (node) {
            reach(tracer, row, &node->inputs);
        }
    }
}

static void assign_lanes(Lanes *lanes) {
    size_t busy_until[MOST_LANES] = {0};
    for (size_t index = 0; index < lanes->count; index++) {
        Row *row = &lanes->rows[index];
        while (row->lane + 1 < MOST_LANES && busy_until[row->lane] > index)
            row->lane++;
        if (row->last_use > busy_until[row->lane])
            busy_until[row->lane] = row->last_use;
        if (row->lane >= lanes->lane_count)
            lanes->lane_count = row->lane + 1;
    }
}

Lanes lay_out_lanes(Context *context, const Graph *graph) {
    const Plan *plan = graph->plan;
    Lanes lanes = {.count = graph->inputs.count + plan->workloads.count + graph->outputs.count};
    lanes.rows = NEW_ARRAY(context, Row, lanes.count);
    for (size_t row = 0; row < lanes.count; row++)
        lanes.rows[row].last_use = row;
    Tracer tracer = {.context = context,
                     .rows = lanes.rows,
                     .visited = NEW_ARRAY(context, size_t, graph->model->tensor_count)};
    size_t row = 0;
    FOR_EACH (index, graph->inputs)
        *table_pointer_slot(context, &tracer.row_of, graph->inputs.items[index]) =
            &lanes.rows[row++];
    FOR_EACH (index, plan->workloads) {
        const Node *node = plan->workloads.items[index].node;
        find_feeders(&tracer, row, &node->inputs);
        *table_pointer_slot(context, &tracer.row_of, node) = &lanes.rows[row++];
    }
    FOR_EACH (index, graph->outputs)
        find_feeders(&tracer, row++, &(TensorList){&graph->exit->inputs.items[index], 1, 1});
    assign_lanes(&lanes);
    return lanes;
}
