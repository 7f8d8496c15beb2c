/* Cuts a source graph down to what --keep asks for, before anything can object to the rest. Its
 * nodes may be in any order. */
#include <fnmatch.h>

#include "formats/budget.h"
#include "formats/reading.h"

typedef struct {
    Tensor *tensor;
    Output output;
} Ending;

typedef LIST(Ending) Endings;

static void add_inner(Context *context, Endings *endings, const TensorList *tensors) {
    FOR_EACH (index, *tensors) {
        Tensor *tensor = tensors->items[index];
        if (tensor && tensor->name)
            LIST_PUSH(context, *endings,
                      (Ending){tensor, {.name = tensor->name, .location = tensor->location}});
    }
}

/* The graph's own outputs come first. */
static Endings possible_endings(const Graph *graph) {
    Endings endings = {0};
    FOR_EACH (index, graph->outputs)
        LIST_PUSH(graph->context, endings,
                  (Ending){graph_output(graph, index), graph->outputs.items[index]});
    FOR_EACH_NODE (node, graph)
        add_inner(graph->context, &endings, &node->outputs);
    add_inner(graph->context, &endings, &graph->inputs);
    add_inner(graph->context, &endings, &graph->constants);
    return endings;
}

static const Ending *find_ending(Context *context, const Endings *endings, const char *name) {
    StringList names = {0};
    FOR_EACH (index, *endings) {
        const Output *output = &endings->items[index].output;
        if (output->kind == OUTPUT_VALUE && goes_by(output->name, output->alias, name))
            return &endings->items[index];
    }
    FOR_EACH (index, *endings) {
        const Output *output = &endings->items[index].output;
        LIST_PUSH(context, names, output->alias ? output->alias : output->name);
    }
    Budget budget = budget_start(context);
    report_usage(context, "--keep: the model has no tensor \"%s\"%s", name,
                 budget_suggest(&budget, name, &names));
    return NULL;
}

static bool feeds_state(const Output *output, const ModelChoices *choices) {
    FOR_EACH (index, choices->states) {
        const char *pattern = choices->states.items[index];
        if (goes_by(output->name, output->alias, pattern) ||
            fnmatch(pattern, output->name, FNM_NOESCAPE) == 0 ||
            (output->alias && fnmatch(pattern, output->alias, FNM_NOESCAPE) == 0))
            return true;
    }
    return output->kind == OUTPUT_STATE;
}

/* A subgraph uses outer tensors freely, so a node needs whatever those inside it do. */
static void note_needs(const Node *node, NodeList *pending) {
    FOR_EACH (index, node->inputs)
        if (node->inputs.items[index] && node->inputs.items[index]->producer)
            LIST_PUSH(node->graph->context, *pending, node->inputs.items[index]->producer);
    FOR_EACH_SUBGRAPH (body, node) {
        note_needs(body->exit, pending);
        FOR_EACH_NODE (inner, body)
            LIST_PUSH(node->graph->context, *pending, inner);
    }
}

static void discard_subgraphs(const Node *node) {
    FOR_EACH_SUBGRAPH (body, node) {
        node_discard(body->exit);
        FOR_EACH_NODE (inner, body) {
            discard_subgraphs(inner);
            node_discard(inner);
        }
    }
}

static void remove_unneeded(Graph *graph) {
    bool *needed = NEW_ARRAY(graph->context, bool, graph->model->node_count);
    NodeList pending = {0};
    note_needs(graph->exit, &pending);
    while (pending.count) {
        const Node *node = pending.items[--pending.count];
        if (!needed[node->id])
            note_needs(node, &pending);
        needed[node->id] = true;
    }
    FOR_EACH_NODE (node, graph)
        if (!needed[node->id]) {
            discard_subgraphs(node);
            node_remove(node);
        }
}

bool keep_outputs(Graph *graph, const ModelChoices *choices) {
    if (choices->keep.count == 0)
        return true;
    Context *context = graph->context;
    Endings endings = possible_endings(graph);
    size_t own_count = graph->outputs.count;
    bool *taken = NEW_ARRAY(context, bool, endings.count);
    node_discard(graph->exit);
    graph->exit = node_create(graph, graph->exit->domain, graph->exit->op);
    graph->outputs.count = 0;
    FOR_EACH (index, choices->keep) {
        const Ending *ending = find_ending(context, &endings, choices->keep.items[index]);
        if (!ending)
            return false;
        if (taken[ending - endings.items])
            return report_usage(context, "--keep gives \"%s\" twice", choices->keep.items[index]);
        taken[ending - endings.items] = true;
        graph_add_output(graph, ending->tensor, ending->output);
    }
    for (size_t index = 0; index < own_count; index++) {
        const Ending *ending = &endings.items[index];
        if (ending->output.kind == OUTPUT_VALUE)
            LIST_PUSH(context, graph->own_outputs, ending->output.name);
        if (!taken[index] && feeds_state(&ending->output, choices))
            graph_add_output(graph, ending->tensor, ending->output);
    }
    remove_unneeded(graph);
    return true;
}
