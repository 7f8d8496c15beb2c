/* Puts a source graph in dependency order, by a depth-first walk with its own stack. */
#include "ir/graph.h"
#include "ir/text.h"

enum { CYCLE_NAMES_SHOWN = 8 };

typedef struct {
    enum { UNSEEN, OPEN, PLACED } state;
    NodeList needs; /* in its own graph, for its inputs and for those of its subgraphs */
    size_t next_need;
} Visit;

typedef struct {
    Context *scratch;
    Visit *visits; /* by node id */
    bool sound;
} Sorter;

static void note_use(Sorter *sorter, Node *user, const Tensor *tensor, size_t index) {
    if (!tensor || tensor->kind != TENSOR_RESULT)
        return;
    Node *ancestor = user;
    while (ancestor && tensor->producer && ancestor->graph != tensor->producer->graph)
        ancestor = ancestor->graph->owner;
    if (ancestor && tensor->producer) {
        LIST_PUSH(sorter->scratch, sorter->visits[ancestor->id].needs, tensor->producer);
        return;
    }
    const char *name = tensor->name ? tensor->name : "";
    if (user == user->graph->exit)
        report_error(sorter->scratch, user->graph->outputs.items[index].location,
                     "undefined-tensor", "nothing produces the output \"%s\"", name);
    else
        report_node(user, "undefined-tensor", "nothing produces its input \"%s\"", name);
    sorter->sound = false;
}

static void note_uses(Sorter *sorter, const Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        FOR_EACH (i, node->inputs)
            note_use(sorter, node, node->inputs.items[i], i);
        FOR_EACH_SUBGRAPH (body, node)
            note_uses(sorter, body);
    }
    FOR_EACH (i, graph->outputs)
        note_use(sorter, graph->exit, graph_output(graph, i), i);
}

static bool report_cycle(const Sorter *sorter, const NodeList *path, const Node *start) {
    size_t first = 0;
    while (path->items[first] != start)
        first++;
    Text names = {.context = sorter->scratch};
    for (size_t i = first; i < path->count && i <= first + CYCLE_NAMES_SHOWN; i++) {
        if (i == first + CYCLE_NAMES_SHOWN)
            text_print(&names, "... needs ");
        else
            text_print(&names, "\"%s\" needs ", node_display_name(path->items[i]));
    }
    return report_node(start, "cycle", "is part of a cycle: %s\"%s\"", text_string(&names),
                       node_display_name(start));
}

static bool sort_graph(Sorter *sorter, Graph *graph) {
    NodeList order = {0}, path = {0};
    FOR_EACH_NODE (root, graph) {
        FOR_EACH_SUBGRAPH (body, root)
            if (!sort_graph(sorter, body))
                return false;
        if (sorter->visits[root->id].state == UNSEEN)
            LIST_PUSH(sorter->scratch, path, root);
        while (path.count) {
            Visit *visit = &sorter->visits[path.items[path.count - 1]->id];
            visit->state = OPEN;
            if (visit->next_need == visit->needs.count) {
                visit->state = PLACED;
                Node *placed = path.items[--path.count];
                LIST_PUSH(sorter->scratch, order, placed);
                continue;
            }
            Node *need = visit->needs.items[visit->next_need++];
            if (sorter->visits[need->id].state == OPEN)
                return report_cycle(sorter, &path, need);
            if (sorter->visits[need->id].state == UNSEEN)
                LIST_PUSH(sorter->scratch, path, need);
        }
    }
    graph->first = graph->last = NULL;
    FOR_EACH (i, order)
        graph_insert(graph, order.items[i], NULL);
    return true;
}

bool graph_sort(Graph *graph) {
    Sorter sorter = {.scratch = context_create_child(graph->context), .sound = true};
    sorter.visits = NEW_ARRAY(sorter.scratch, Visit, graph->model->node_count);
    note_uses(&sorter, graph);
    bool sorted = sort_graph(&sorter, graph) && sorter.sound;
    context_destroy(sorter.scratch);
    return sorted;
}
