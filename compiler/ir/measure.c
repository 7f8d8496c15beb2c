#include "ir/measure.h"

#include "ir/primitive.h"
#include "ir/text.h"

Node *measure_node(Graph *graph, Tensor *scalar, int64_t low, int64_t high) {
    Sizes *sizes = &graph->model->sizes;
    const size_t position = sizes->variables.count;
    const char *name = format_string(graph->context, "size_%zu", position);
    Node *node = primitive_create(graph, PRIMITIVE_MEASURE);
    node_add_input(node, scalar);
    node_set_integer(node, "size", size_variable(sizes, name, VARIABLE_MEASURED, low, high));
    node_set_integer(node, "low", low);
    node_set_integer(node, "high", high);
    sizes->variables.items[position].graph = graph;
    return node;
}

Size measured_size(const Node *measure) {
    return node_integer(measure, "size", 0);
}

SizeMark size_mark(const Graph *graph) {
    return (SizeMark){(int)graph->model->sizes.variables.count,
                      graph->model->sizes.conditions.count};
}

void confine_conditions(Graph *body, SizeMark mark) {
    static const int64_t one = 1;
    const Sizes *sizes = &body->model->sizes;
    Node *entry = NULL;
    for (size_t i = mark.conditions; i < sizes->conditions.count; i++) {
        SizeCondition *condition = &sizes->conditions.items[i];
        condition->is_local = true;
        if (condition->after >= mark.variables)
            continue;
        if (!entry) {
            entry = measure_node(body, constant_create(body, TYPE_INT64, &(Shape){0}, &one), 0, 1);
            graph_insert(body, entry, body->first);
        }
        condition->after = size_newest(measured_size(entry));
    }
}

static void note_variables(const Node *node, bool *used) {
    FOR_EACH (i, node->attributes) {
        const Attribute *attribute = &node->attributes.items[i];
        for (size_t j = 0; attribute->kind == ATTRIBUTE_INTEGER && j < attribute->count; j++)
            size_note_variables(attribute->integers[j], used);
    }
    FOR_EACH (i, node->outputs)
        for (int axis = 0; axis < node->outputs.items[i]->shape.rank; axis++)
            size_note_variables(node->outputs.items[i]->shape.dims[axis], used);
}

static void sweep(Graph *graph, bool *used) {
    const Sizes *sizes = &graph->model->sizes;
    for (Node *node = graph->last; node; node = node->previous) {
        const int position =
            node->primitive == PRIMITIVE_MEASURE ? size_newest(measured_size(node)) : -1;
        if (position < 0 ? node_is_dead(node)
                         : !used[position] && !tensor_is_constant(node->inputs.items[0])) {
            node_remove(node);
            continue;
        }
        note_variables(node, used);
        for (size_t i = 0; position >= 0 && i < sizes->conditions.count; i++)
            if (sizes->conditions.items[i].after == position)
                size_note_variables(sizes->conditions.items[i].spare, used);
        FOR_EACH_SUBGRAPH (body, node)
            sweep(body, used);
    }
}

void graph_remove_dead_measures(Graph *graph) {
    sweep(graph, NEW_ARRAY(graph->context, bool, graph->model->sizes.variables.count + 1));
}
