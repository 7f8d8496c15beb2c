#include "ir/ranged.h"

#include "ir/primitive.h"

static bool any_varies(const TensorList *tensors) {
    FOR_EACH (i, *tensors)
        if (tensors->items[i] && shape_varies(&tensors->items[i]->shape))
            return true;
    return false;
}

static bool attribute_varies(const Attribute *attribute) {
    for (size_t i = 0; attribute->kind == ATTRIBUTE_INTEGER && i < attribute->count; i++)
        if (size_varies(attribute->integers[i]))
            return true;
    return false;
}

bool node_varies(const Node *node) {
    if (node->graph->model->sizes.variables.count == 0)
        return false;
    FOR_EACH (i, node->attributes)
        if (attribute_varies(&node->attributes.items[i]))
            return true;
    FOR_EACH_SUBGRAPH (body, node)
        FOR_EACH_NODE (inner, body)
            if (node_varies(inner))
                return true;
    return any_varies(&node->inputs) || any_varies(&node->outputs);
}

Tensor *tensor_at(Context *context, const Tensor *tensor, const int64_t *values) {
    if (!tensor || !shape_varies(&tensor->shape))
        return (Tensor *)tensor;
    Tensor *copy = copy_bytes(context, tensor, sizeof *tensor);
    copy->shape = shape_at(&tensor->shape, values);
    if (tensor->source && shape_varies(&tensor->source->shape))
        copy->source = tensor_at(context, tensor->source, values);
    return copy;
}

static TensorList tensors_at(Context *context, TensorList tensors, const int64_t *values) {
    TensorList copies = {0};
    FOR_EACH (i, tensors)
        LIST_PUSH(context, copies, tensor_at(context, tensors.items[i], values));
    return copies;
}

Node *node_at(Context *context, const Node *node, const int64_t *values) {
    Node *copy = copy_bytes(context, node, sizeof *node);
    copy->inputs = tensors_at(context, node->inputs, values);
    copy->outputs = tensors_at(context, node->outputs, values);
    copy->attributes = (AttributeList){0};
    FOR_EACH (i, node->attributes) {
        Attribute attribute = node->attributes.items[i];
        if (attribute_varies(&attribute)) {
            int64_t *numbers = NEW_ARRAY(context, int64_t, attribute.count);
            for (size_t j = 0; j < attribute.count; j++)
                numbers[j] = size_value(attribute.integers[j], values);
            attribute.integers = numbers;
        }
        LIST_PUSH(context, copy->attributes, attribute);
    }
    return copy;
}

Node *sizes_node(Graph *graph, Type type, const Shape *shape, const Size *values) {
    Node *node = primitive_create(graph, PRIMITIVE_SIZES);
    node_set_integers(node, "shape", shape->dims, (size_t)shape->rank);
    node_set_string(node, "type", type_name(type));
    node_set_integers(node, "values", values, (size_t)shape_count(shape));
    primitive_infer(node);
    return node;
}

const Size *tensor_sizes(const Tensor *tensor) {
    size_t count;
    if (!tensor->producer || tensor->producer->primitive != PRIMITIVE_SIZES)
        return NULL;
    return node_integers(tensor->producer, "values", &count);
}

int variable_position(const Sizes *sizes, Size size) {
    const int position = size_newest(size);
    return position >= 0 && sizes->variables.items[position].size == size ? position : -1;
}
