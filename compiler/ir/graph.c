/* Builds and edits graphs, keeping use lists exact. */
#include "ir/graph.h"

#include <string.h>

#include "ir/node_store.h"
#include "ir/text.h"

static Graph *graph_of_model(Model *model, const char *name) {
    Graph *graph = NEW(model->context, Graph);
    *graph = (Graph){.model = model, .context = model->context, .name = name};
    graph->exit = node_create(graph, "ingot", "Exit");
    return graph;
}

Graph *graph_create(Context *context, const char *name) {
    Model *model = NEW(context, Model);
    model->context = model->sizes.context = context;
    return graph_of_model(model, name);
}

Graph *graph_create_beside(const Graph *graph, const char *name) {
    Graph *beside = graph_of_model(graph->model, name);
    beside->opset = graph->opset;
    beside->location = graph->location;
    return beside;
}

Tensor *tensor_create(Graph *graph, const char *name) {
    Tensor *tensor = NEW(graph->context, Tensor);
    tensor->id = graph->model->tensor_count++;
    tensor->name = name;
    tensor->shape.rank = UNKNOWN;
    tensor->graph = graph;
    return tensor;
}

Tensor *constant_create(Graph *graph, Type type, const Shape *shape, const void *data) {
    Tensor *tensor = tensor_create(graph, NULL);
    tensor->kind = TENSOR_CONSTANT;
    tensor->type = type;
    tensor->shape = *shape;
    tensor->data = data;
    tensor->graph = NULL;
    return tensor;
}

void graph_add_input(Graph *graph, Tensor *tensor, TensorKind kind) {
    tensor->kind = kind;
    tensor->graph = graph;
    LIST_PUSH(graph->context, graph->inputs, tensor);
}

Tensor *graph_add_input_like(Graph *graph, const Tensor *pattern) {
    Tensor *input = tensor_create(graph, NULL);
    input->type = pattern->type;
    input->shape = pattern->shape;
    graph_add_input(graph, input, TENSOR_INPUT);
    return input;
}

void graph_add_constant(Graph *graph, Tensor *tensor, TensorKind kind) {
    tensor->kind = kind;
    tensor->graph = NULL;
    LIST_PUSH(graph->context, graph->constants, tensor);
}

void graph_add_output(Graph *graph, Tensor *tensor, Output output) {
    node_add_input(graph->exit, tensor);
    LIST_PUSH(graph->context, graph->outputs, output);
}

Tensor *graph_output(const Graph *graph, size_t index) {
    return graph->exit->inputs.items[index];
}

bool goes_by(const char *name, const char *alias, const char *wanted) {
    return strcmp(name, wanted) == 0 || (alias && strcmp(alias, wanted) == 0);
}

Tensor *graph_generator(const Graph *graph) {
    FOR_EACH (i, graph->inputs) {
        Tensor *input = graph->inputs.items[i];
        if (input->kind == TENSOR_STATE && input->type == TYPE_UINT64 && input->shape.rank == 0 &&
            strcmp(input->name, GENERATOR_NAME) == 0)
            return input;
    }
    return NULL;
}

Tensor *tensor_resolved(const Tensor *tensor) {
    return tensor && tensor->lowered ? tensor->lowered : (Tensor *)tensor;
}

bool tensors_alike(const Tensor *a, const Tensor *b) {
    return a && b && a->type == b->type && shape_equal(&a->shape, &b->shape);
}

bool tensor_is_constant(const Tensor *tensor) {
    return tensor->kind == TENSOR_CONSTANT || tensor->kind == TENSOR_PARAMETER;
}

size_t tensor_count(const Tensor *tensor) {
    return (size_t)shape_count(&tensor->shape);
}

size_t tensor_bytes(const Tensor *tensor) {
    return tensor_count(tensor) * type_bytes(tensor->type);
}

Size tensor_real_bytes(const Tensor *tensor) {
    return size_multiply(shape_size(&tensor->shape), (Size)type_bytes(tensor->type));
}

Node *node_create(Graph *graph, const char *domain, const char *op) {
    Node *node = blank_node(graph->model);
    node->id = graph->model->node_count++;
    node->domain = domain;
    node->op = op;
    node->opset = graph->opset;
    node->graph = graph;
    return node;
}

void node_add_input(Node *node, Tensor *tensor) {
    LIST_PUSH(node->graph->context, node->use_positions, 0);
    LIST_PUSH(node->graph->context, node->inputs, NULL);
    node_set_input(node, node->inputs.count - 1, tensor);
}

static void drop_use(Node *node, size_t index) {
    Tensor *tensor = node->inputs.items[index];
    size_t position = node->use_positions.items[index];
    Use last = tensor->uses.items[--tensor->uses.count];
    tensor->uses.items[position] = last;
    last.node->use_positions.items[last.index] = position;
}

void node_set_input(Node *node, size_t index, Tensor *tensor) {
    if (node->inputs.items[index])
        drop_use(node, index);
    node->inputs.items[index] = tensor;
    if (tensor) {
        node->use_positions.items[index] = tensor->uses.count;
        LIST_PUSH(node->graph->context, tensor->uses, (Use){node, index});
    }
}

void node_add_output(Node *node, Tensor *tensor) {
    if (tensor) {
        tensor->producer = node;
        tensor->graph = node->graph;
    }
    LIST_PUSH(node->graph->context, node->outputs, tensor);
}

Tensor *node_input(const Node *node, size_t index) {
    return index < node->inputs.count ? node->inputs.items[index] : NULL;
}

void node_inherit_sources(Node *node, const Node *other) {
    FOR_EACH (i, other->sources) {
        Node *source = other->sources.items[i];
        size_t position = 0;
        while (position < node->sources.count && node->sources.items[position]->id < source->id)
            position++;
        if (node->sources.count == MAX_SOURCES ||
            (position < node->sources.count && node->sources.items[position] == source))
            continue;
        LIST_PUSH(node->graph->context, node->sources, NULL);
        for (size_t later = node->sources.count - 1; later > position; later--)
            node->sources.items[later] = node->sources.items[later - 1];
        node->sources.items[position] = source;
    }
    if (node->sources.count)
        node->location = node->sources.items[0]->location;
}

static const Node *as_written(const Node *node) {
    return node->sources.count ? node->sources.items[0] : node;
}

const char *node_display_name(const Node *node) {
    node = as_written(node);
    if (node->name && *node->name)
        return node->name;
    FOR_EACH (i, node->outputs)
        if (node->outputs.items[i] && node->outputs.items[i]->name)
            return node->outputs.items[i]->name;
    return "";
}

const char *node_label(const Node *node) {
    node = as_written(node);
    const char *name = node_display_name(node);
    return format_string(node->graph->context, *name ? "%s%s%s \"%s\"" : "%s%s%s%s", node->domain,
                         *node->domain ? "." : "", node->op, name);
}

Diagnostic node_diagnostic(const Node *node, const char *rule, const char *text) {
    return (Diagnostic){
        .severity = SEVERITY_ERROR,
        .location = as_written(node)->location,
        .rule = rule,
        .node = node_display_name(node),
        .text = format_string(node->graph->context, "%s: %s", node_label(node), text),
    };
}

bool report_node(const Node *node, const char *rule, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_string_list(node->graph->context, format, arguments);
    va_end(arguments);
    report(node->graph->context, node_diagnostic(node, rule, text));
    return false;
}

void graph_insert(Graph *graph, Node *node, Node *position) {
    node->next = position;
    node->previous = position ? position->previous : graph->last;
    *(node->previous ? &node->previous->next : &graph->first) = node;
    *(position ? &position->previous : &graph->last) = node;
}

void node_unlink(Node *node) {
    *(node->previous ? &node->previous->next : &node->graph->first) = node->next;
    *(node->next ? &node->next->previous : &node->graph->last) = node->previous;
}

void node_discard(Node *node) {
    /* A subgraph knows its owner, so such a node stays. */
    if (node->primitive && !node->removed && !node_next_subgraph(node, NULL))
        LIST_PUSH(node->graph->context, node->graph->model->removed, node);
    FOR_EACH (i, node->inputs)
        if (node->inputs.items[i])
            drop_use(node, i);
    node->removed = true;
}

void node_remove(Node *node) {
    node_unlink(node);
    node_discard(node);
}

bool node_is_dead(const Node *node) {
    FOR_EACH (i, node->outputs)
        if (node->outputs.items[i] && node->outputs.items[i]->uses.count)
            return false;
    return node->primitive != PRIMITIVE_MEASURE;
}

void node_remove_if_dead(Node *node) {
    NodeList pending = {0};
    for (; node; node = pending.count ? pending.items[--pending.count] : NULL) {
        if (node->removed || !node_is_dead(node))
            continue;
        node_remove(node);
        FOR_EACH (i, node->inputs) {
            const Tensor *input = node->inputs.items[i];
            if (input && input->producer && !input->uses.count)
                LIST_PUSH(node->graph->context, pending, input->producer);
        }
    }
}

void graph_remove_dead(Graph *graph) {
    for (Node *node = graph->last; node; node = node->previous) {
        if (node_is_dead(node))
            node_remove(node);
        else
            FOR_EACH_SUBGRAPH (body, node)
                graph_remove_dead(body);
    }
}

void tensor_replace_uses(Tensor *old, Tensor *replacement) {
    while (old != replacement && old->uses.count) {
        Use use = old->uses.items[old->uses.count - 1];
        node_set_input(use.node, use.index, replacement);
    }
}
