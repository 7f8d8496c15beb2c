#include "passes/key.h"

#include <string.h>

#include "ir/table.h"

/* Equal constants up to this size count as the same input. */
enum { COMPARED_BYTES = 4096 };

#define APPEND(text, value) text_append(text, &(value), sizeof(value))

static void append_string(Text *text, const char *string) {
    text_append(text, string, strlen(string) + 1);
}

static void append_type_and_shape(Text *text, const Tensor *tensor) {
    APPEND(text, tensor->type);
    APPEND(text, tensor->shape.rank);
    text_append(text, tensor->shape.dims, (size_t)tensor->shape.rank * sizeof(int64_t));
}

static void append_input(Key *key, const Tensor *tensor) {
    bool by_value = tensor && tensor_is_constant(tensor) &&
                    !tensor_is_replaceable(tensor, key->options) &&
                    tensor_bytes(tensor) <= COMPARED_BYTES;
    size_t id = by_value ? SIZE_MAX : tensor ? tensor->id : SIZE_MAX - 1;
    APPEND(&key->text, id);
    if (!by_value)
        return;
    append_type_and_shape(&key->text, tensor);
    text_append(&key->text, tensor->data, tensor_bytes(tensor));
}

static void append_attribute(Text *text, const Attribute *attribute) {
    append_string(text, attribute->name);
    APPEND(text, attribute->kind);
    APPEND(text, attribute->count);
    if (attribute->kind == ATTRIBUTE_INTEGER || attribute->kind == ATTRIBUTE_REAL)
        text_append(text, attribute->integers, attribute->count * sizeof(int64_t));
    for (size_t i = 0; attribute->kind == ATTRIBUTE_STRING && i < attribute->count; i++)
        append_string(text, attribute->strings[i]);
}

/* A body is part of the key by its structure, with its tensors numbered in order of definition. */
static void append_node(Key *key, const Node *node, Table *numbers);

static void number(Key *key, Table *numbers, const TensorList *tensors) {
    FOR_EACH (i, *tensors) {
        size_t *value = NEW(key->text.context, size_t);
        *value = numbers->count;
        *table_pointer_slot(key->text.context, numbers, tensors->items[i]) = value;
    }
}

static void append_body(Key *key, const Graph *body) {
    Table numbers = {0};
    FOR_EACH (i, body->inputs)
        append_type_and_shape(&key->text, body->inputs.items[i]);
    number(key, &numbers, &body->inputs);
    FOR_EACH_NODE (node, body) {
        append_node(key, node, &numbers);
        number(key, &numbers, &node->outputs);
    }
    append_node(key, body->exit, &numbers);
}

static void append_node(Key *key, const Node *node, Table *numbers) {
    append_string(&key->text, node->op);
    APPEND(&key->text, node->inputs.count);
    FOR_EACH (i, node->inputs) {
        const size_t *local = numbers ? table_find_pointer(numbers, node->inputs.items[i]) : NULL;
        append_string(&key->text, local ? "local" : "");
        if (local)
            APPEND(&key->text, *local);
        else
            append_input(key, node->inputs.items[i]);
    }
    FOR_EACH (i, node->attributes)
        append_attribute(&key->text, &node->attributes.items[i]);
    FOR_EACH_SUBGRAPH (body, node)
        append_body(key, body);
}

void key_of_node(Key *key, const Node *node) {
    key->text.length = 0;
    append_node(key, node, NULL);
}

void key_of_body(Key *key, const Graph *body) {
    key->text.length = 0;
    append_body(key, body);
}
