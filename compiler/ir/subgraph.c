/* Closes, copies and inlines the subgraphs of lowered nodes. */
#include "ir/graph.h"
#include "ir/table.h"

enum { MOST_STEPS_TO_WEIGHTS = 10 };

typedef struct {
    Context *scratch;
    Table seen;
    TensorList captured;
} Closure;

static Node *next_or_exit(const Graph *graph, const Node *node) {
    if (node == graph->exit)
        return NULL;
    Node *next = node ? node->next : graph->first;
    return next ? next : graph->exit;
}

static bool is_outer(const Tensor *tensor, const Graph *body) {
    return tensor && !tensor_is_constant(tensor) && tensor->graph != body;
}

/* Whether it is made of constants in a few steps. Notes if one of them refuses to be folded. */
static bool comes_from_constants(const Tensor *tensor, int steps, bool *is_held) {
    const Node *node = tensor->producer;
    if (!node || steps == 0)
        return tensor_is_constant(tensor);
    const Primitive kind = node->primitive;
    const bool holds = !node_integer(node, "fold", true);
    bool comes = holds || kind == PRIMITIVE_VIEW || kind == PRIMITIVE_RESHAPE ||
                 kind == PRIMITIVE_MAP || kind == PRIMITIVE_CONCAT || kind == PRIMITIVE_GATHER;
    for (size_t i = 0; comes && i < node->inputs.count; i++)
        comes = comes_from_constants(node->inputs.items[i], steps - 1, is_held);
    *is_held |= holds;
    return comes;
}

/* Without inputs and outputs, and in no list yet. */
static Node *copy_node(Graph *target, const Node *node) {
    Node *copy = node_create(target, node->domain, node->op);
    copy->primitive = node->primitive;
    node_inherit_sources(copy, node);
    node_copy_attributes(copy, node);
    return copy;
}

static Tensor *add_output_like(Node *node, const Tensor *pattern) {
    Tensor *output = tensor_create(node->graph, NULL);
    output->type = pattern->type;
    output->shape = pattern->shape;
    node_add_output(node, output);
    return output;
}

static Tensor *remade(Tensor *tensor, Graph *target, Node *position) {
    const Node *node = tensor->producer;
    if (!node)
        return tensor;
    Node *copy = copy_node(target, node);
    FOR_EACH (i, node->inputs)
        node_add_input(copy, remade(node->inputs.items[i], target, position));
    graph_insert(target, copy, position);
    return add_output_like(copy, tensor);
}

Tensor *graph_remake_weights(Graph *target, Node *position, Tensor *tensor) {
    bool is_held = false;
    return comes_from_constants(tensor, MOST_STEPS_TO_WEIGHTS, &is_held) && is_held
               ? remade(tensor, target, position)
               : NULL;
}

static void remake_weights(Graph *body) {
    FOR_EACH_NODE (node, body)
        FOR_EACH (i, node->inputs) {
            Tensor *outer = node->inputs.items[i];
            Tensor *own = is_outer(outer, body) ? graph_remake_weights(body, node, outer) : NULL;
            if (own)
                node_set_input(node, i, own);
        }
}

static void find_captures(Closure *closure, const Graph *body) {
    for (Node *node = next_or_exit(body, NULL); node; node = next_or_exit(body, node))
        FOR_EACH (i, node->inputs) {
            Tensor *tensor = node->inputs.items[i];
            if (!is_outer(tensor, body) || table_find_pointer(&closure->seen, tensor))
                continue;
            *table_pointer_slot(closure->scratch, &closure->seen, tensor) = tensor;
            LIST_PUSH(closure->scratch, closure->captured, tensor);
        }
}

static void bind_captures(Closure *closure, Graph *body) {
    Table inputs = {0};
    FOR_EACH (i, closure->captured) {
        Tensor *outer = closure->captured.items[i];
        *table_pointer_slot(closure->scratch, &inputs, outer) = graph_add_input_like(body, outer);
    }
    for (Node *node = next_or_exit(body, NULL); node; node = next_or_exit(body, node))
        FOR_EACH (i, node->inputs)
            if (is_outer(node->inputs.items[i], body))
                node_set_input(node, i, table_find_pointer(&inputs, node->inputs.items[i]));
}

void node_close_subgraphs(Node *node) {
    if (!node_next_subgraph(node, NULL))
        return;
    Closure closure = {.scratch = context_create_child(node->graph->context)};
    FOR_EACH_SUBGRAPH (body, node) {
        graph_remove_dead(body);
        remake_weights(body);
        find_captures(&closure, body);
    }
    FOR_EACH_SUBGRAPH (body, node)
        bind_captures(&closure, body);
    FOR_EACH (i, closure.captured)
        node_add_input(node, closure.captured.items[i]);
    context_destroy(closure.scratch);
}

static Graph *copy_graph(const Graph *graph) {
    Graph *copy = graph_create_beside(graph, graph->name);
    FOR_EACH (i, graph->inputs)
        graph_add_input_like(copy, graph->inputs.items[i]);
    TensorList outputs = graph_inline(graph, copy->inputs.items, copy, NULL);
    FOR_EACH (i, outputs)
        graph_add_output(copy, outputs.items[i], graph->outputs.items[i]);
    return copy;
}

void node_copy_attributes(Node *node, const Node *original) {
    FOR_EACH (i, original->attributes) {
        Attribute attribute = original->attributes.items[i];
        if (attribute.kind == ATTRIBUTE_GRAPH)
            attribute.graph = copy_graph(attribute.graph);
        node_set_attribute(node, attribute);
    }
}

static Tensor *renamed(const Table *copies, Tensor *tensor) {
    return !tensor || tensor_is_constant(tensor) ? tensor : table_find_pointer(copies, tensor);
}

TensorList graph_inline(const Graph *body, Tensor *const *arguments, Graph *target,
                        Node *position) {
    Context *scratch = context_create_child(target->context);
    Table copies = {0};
    FOR_EACH (i, body->inputs)
        *table_pointer_slot(scratch, &copies, body->inputs.items[i]) = arguments[i];
    FOR_EACH_NODE (node, body) {
        Node *copy = copy_node(target, node);
        FOR_EACH (i, node->inputs)
            node_add_input(copy, renamed(&copies, node->inputs.items[i]));
        FOR_EACH (i, node->outputs) {
            const Tensor *original = node->outputs.items[i];
            Tensor *output = add_output_like(copy, original);
            output->source = original->source;
            *table_pointer_slot(scratch, &copies, original) = output;
        }
        graph_insert(target, copy, position);
    }
    TensorList outputs = {0};
    FOR_EACH (i, body->outputs)
        LIST_PUSH(target->context, outputs, renamed(&copies, graph_output(body, i)));
    context_destroy(scratch);
    return outputs;
}
