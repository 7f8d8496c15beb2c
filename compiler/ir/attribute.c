#include "ir/attribute.h"

#include <string.h>

#include "ir/graph.h"

const Attribute *node_attribute(const Node *node, const char *name) {
    FOR_EACH (i, node->attributes)
        if (strcmp(node->attributes.items[i].name, name) == 0)
            return &node->attributes.items[i];
    return NULL;
}

Graph *node_next_subgraph(const Node *node, const Graph *previous) {
    FOR_EACH (i, node->attributes) {
        const Attribute *attribute = &node->attributes.items[i];
        if (attribute->kind != ATTRIBUTE_GRAPH)
            continue;
        if (!previous)
            return attribute->graph;
        if (attribute->graph == previous)
            previous = NULL;
    }
    return NULL;
}

static const Attribute *attribute_of_kind(const Node *node, const char *name, AttributeKind kind) {
    const Attribute *attribute = node_attribute(node, name);
    return attribute && attribute->kind == kind && attribute->count ? attribute : NULL;
}

int64_t node_integer(const Node *node, const char *name, int64_t fallback) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_INTEGER);
    return attribute ? attribute->integers[0] : fallback;
}

double node_real(const Node *node, const char *name, double fallback) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_REAL);
    return attribute ? attribute->reals[0] : fallback;
}

const char *node_string(const Node *node, const char *name, const char *fallback) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_STRING);
    return attribute ? attribute->strings[0] : fallback;
}

const int64_t *node_integers(const Node *node, const char *name, size_t *count) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_INTEGER);
    *count = attribute ? attribute->count : 0;
    return attribute ? attribute->integers : NULL;
}

const double *node_reals(const Node *node, const char *name, size_t *count) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_REAL);
    *count = attribute ? attribute->count : 0;
    return attribute ? attribute->reals : NULL;
}

Graph *node_graph(const Node *node, const char *name) {
    const Attribute *attribute = attribute_of_kind(node, name, ATTRIBUTE_GRAPH);
    return attribute ? attribute->graph : NULL;
}

void node_set_attribute(Node *node, Attribute attribute) {
    if (attribute.kind == ATTRIBUTE_GRAPH)
        attribute.graph->owner = node;
    Attribute *existing = (Attribute *)node_attribute(node, attribute.name);
    if (existing)
        *existing = attribute;
    else
        LIST_PUSH(node->graph->context, node->attributes, attribute);
}

static void set_named(Node *node, const char *name, Attribute attribute) {
    attribute.name = copy_string(node->graph->context, name);
    node_set_attribute(node, attribute);
}

static const void *copy_numbers(const Node *node, const void *values, size_t count) {
    _Static_assert(sizeof(double) == sizeof(int64_t), "both kinds of number have one size");
    return copy_bytes(node->graph->context, values, count * sizeof(int64_t));
}

static const char *const *copy_strings(const Node *node, const char *const *values, size_t count) {
    const char **copies = NEW_ARRAY(node->graph->context, const char *, count);
    for (size_t i = 0; i < count; i++)
        copies[i] = copy_string(node->graph->context, values[i]);
    return copies;
}

void node_set_integer(Node *node, const char *name, int64_t value) {
    const int64_t *copy = copy_numbers(node, &value, 1);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_INTEGER, false, 1, .integers = copy});
}

void node_set_integers(Node *node, const char *name, const int64_t *values, size_t count) {
    const int64_t *copy = copy_numbers(node, values, count);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_INTEGER, true, count, .integers = copy});
}

void node_set_real(Node *node, const char *name, double value) {
    const double *copy = copy_numbers(node, &value, 1);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_REAL, false, 1, .reals = copy});
}

void node_set_reals(Node *node, const char *name, const double *values, size_t count) {
    const double *copy = copy_numbers(node, values, count);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_REAL, true, count, .reals = copy});
}

void node_set_string(Node *node, const char *name, const char *value) {
    const char *const *copy = copy_strings(node, &value, 1);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_STRING, false, 1, .strings = copy});
}

void node_set_text(Node *node, const char *name, const char *text) {
    const char *const *copy = copy_strings(node, &text, 1);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_TEXT, false, 1, .strings = copy});
}

void node_set_strings(Node *node, const char *name, const char *const *values, size_t count) {
    const char *const *copy = copy_strings(node, values, count);
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_STRING, true, count, .strings = copy});
}

void node_set_tensor(Node *node, const char *name, Tensor *tensor) {
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_TENSOR, false, 1, .tensor = tensor});
}

void node_set_graph(Node *node, const char *name, Graph *graph) {
    set_named(node, name, (Attribute){NULL, ATTRIBUTE_GRAPH, false, 1, .graph = graph});
}
