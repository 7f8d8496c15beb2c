/* Names tensors in two rounds: first those whose own name is free, then all the rest. So a graph
 * that was printed once prints with the same names ever after. */
#include "formats/xml/naming.h"

typedef void Visit(Naming *naming, Tensor *tensor);

static const char *preferred_name(const Tensor *tensor) {
    return tensor->name || !tensor->source ? tensor->name : tensor->source->name;
}

static void offer(Naming *naming, const Tensor *tensor, const char *name) {
    if (!naming->names[tensor->id] && take_name(&naming->used, name))
        naming->names[tensor->id] = name;
}

static void offer_own_name(Naming *naming, Tensor *tensor) {
    offer(naming, tensor, preferred_name(tensor));
}

static void make_up_name(Naming *naming, Tensor *tensor) {
    if (!naming->names[tensor->id])
        naming->names[tensor->id] = claim_name(&naming->used, preferred_name(tensor));
}

static void visit_list(Naming *naming, const TensorList *tensors, Visit *visit) {
    FOR_EACH (index, *tensors)
        if (tensors->items[index])
            visit(naming, tensors->items[index]);
}

static void visit_graph(Naming *naming, const Graph *graph, Visit *visit) {
    visit_list(naming, &graph->inputs, visit);
    visit_list(naming, &graph->constants, visit);
    FOR_EACH_NODE (node, graph) {
        visit_list(naming, &node->inputs, visit);
        visit_list(naming, &node->outputs, visit);
        FOR_EACH_SUBGRAPH (body, node)
            visit_graph(naming, body, visit);
    }
    visit_list(naming, &graph->exit->inputs, visit);
}

static void note_undeclared(Naming *naming, const TensorList *tensors, bool *is_declared) {
    FOR_EACH (index, *tensors) {
        Tensor *tensor = tensors->items[index];
        if (tensor && tensor_is_constant(tensor) && !is_declared[tensor->id]) {
            is_declared[tensor->id] = true;
            LIST_PUSH(naming->used.context, naming->undeclared, tensor);
        }
    }
}

static void find_undeclared(Naming *naming, const Graph *graph, bool *is_declared) {
    FOR_EACH (index, graph->constants)
        is_declared[graph->constants.items[index]->id] = true;
    FOR_EACH_NODE (node, graph) {
        note_undeclared(naming, &node->inputs, is_declared);
        FOR_EACH_SUBGRAPH (body, node)
            find_undeclared(naming, body, is_declared);
    }
    note_undeclared(naming, &graph->exit->inputs, is_declared);
}

Naming name_tensors(const Graph *graph) {
    Context *context = graph->context;
    size_t count = graph->model->tensor_count;
    Naming naming = {.used.context = context, .names = NEW_ARRAY(context, const char *, count)};
    visit_list(&naming, &graph->inputs, offer_own_name);
    FOR_EACH (index, graph->outputs) {
        const Tensor *tensor = graph_output(graph, index);
        offer(&naming, tensor, tensor->name ? tensor->name : graph->outputs.items[index].name);
    }
    visit_graph(&naming, graph, offer_own_name);
    visit_graph(&naming, graph, make_up_name);
    find_undeclared(&naming, graph, NEW_ARRAY(context, bool, count));
    return naming;
}
