/* Merges siblings: nodes that apply the same primitive to the same inputs are computed once.
 *
 *     a = View(x); b = View(x); f(a, b)   ->   a = View(x); f(a, a) */
#include <string.h>

#include "ir/text.h"
#include "passes/replace.h"

/* Equal constants up to this size count as the same input. */
enum { COMPARED_BYTES = 4096 };

typedef struct {
    Compilation *compilation;
    Context *scratch;
    Text key;
} Merger;

static const Rewrite as_rewrite = {.name = "merge-siblings", .location = {"passes/merge.c", 1}};

#define APPEND(key, value) text_append(key, &(value), sizeof(value))

static void append_string(Text *key, const char *string) {
    text_append(key, string, strlen(string) + 1);
}

static void append_input(Merger *merger, const Tensor *tensor) {
    bool by_value =
        tensor && tensor_is_constant(tensor) &&
        !(tensor->retrainable && merger->compilation->options->weights == WEIGHTS_EXTERNAL) &&
        tensor_bytes(tensor) <= COMPARED_BYTES;
    size_t id = by_value ? SIZE_MAX : tensor ? tensor->id : SIZE_MAX - 1;
    APPEND(&merger->key, id);
    if (!by_value)
        return;
    APPEND(&merger->key, tensor->type);
    APPEND(&merger->key, tensor->shape.rank);
    text_append(&merger->key, tensor->shape.dims, (size_t)tensor->shape.rank * sizeof(int64_t));
    text_append(&merger->key, tensor->data, tensor_bytes(tensor));
}

static void append_attribute(Text *key, const Attribute *attribute) {
    append_string(key, attribute->name);
    APPEND(key, attribute->kind);
    APPEND(key, attribute->count);
    if (attribute->kind == ATTRIBUTE_INTEGER || attribute->kind == ATTRIBUTE_REAL)
        text_append(key, attribute->integers, attribute->count * sizeof(int64_t));
    for (size_t i = 0; attribute->kind == ATTRIBUTE_STRING && i < attribute->count; i++)
        append_string(key, attribute->strings[i]);
}

/* A body is part of the key by its structure, with its tensors numbered in order of definition. */
static void append_node(Merger *merger, const Node *node, Table *numbers);

static void number(Merger *merger, Table *numbers, const TensorList *tensors) {
    FOR_EACH (i, *tensors) {
        size_t *value = NEW(merger->scratch, size_t);
        *value = numbers->count;
        *table_pointer_slot(merger->scratch, numbers, tensors->items[i]) = value;
    }
}

static void append_body(Merger *merger, const Graph *body) {
    Table numbers = {0};
    number(merger, &numbers, &body->inputs);
    FOR_EACH_NODE (node, body) {
        append_node(merger, node, &numbers);
        number(merger, &numbers, &node->outputs);
    }
    append_node(merger, body->exit, &numbers);
}

static void append_node(Merger *merger, const Node *node, Table *numbers) {
    append_string(&merger->key, node->op);
    APPEND(&merger->key, node->inputs.count);
    FOR_EACH (i, node->inputs) {
        const size_t *local = numbers ? table_find_pointer(numbers, node->inputs.items[i]) : NULL;
        append_string(&merger->key, local ? "local" : "");
        if (local)
            APPEND(&merger->key, *local);
        else
            append_input(merger, node->inputs.items[i]);
    }
    FOR_EACH (i, node->attributes)
        append_attribute(&merger->key, &node->attributes.items[i]);
    FOR_EACH_SUBGRAPH (body, node)
        append_body(merger, body);
}

static bool same_results(const Node *a, const Node *b) {
    bool same = a->outputs.count == b->outputs.count;
    for (size_t i = 0; same && i < a->outputs.count; i++)
        same = tensors_alike(a->outputs.items[i], b->outputs.items[i]);
    return same;
}

static void merge_graph(Merger *merger, Graph *graph) {
    Table seen = {0};
    for (Node *node = graph->first; node; node = live_from(node->next)) {
        FOR_EACH_SUBGRAPH (body, node)
            if (node->primitive != PRIMITIVE_FUSED)
                merge_graph(merger, body);
        merger->key.length = 0;
        append_node(merger, node, NULL);
        void **slot = table_slot(merger->scratch, &seen, merger->key.bytes, merger->key.length);
        Node *earlier = *slot;
        if (!earlier || earlier->removed || !same_results(earlier, node)) {
            *slot = node;
            continue;
        }
        trace_rewrite(merger->compilation, &as_rewrite, node);
        node_inherit_sources(earlier, node);
        replace_node(merger->compilation, node, earlier->outputs.items);
    }
}

bool pass_merge(Compilation *compilation, const char *argument) {
    (void)argument;
    FOR_EACH (i, compilation->options->disabled)
        if (strcmp(compilation->options->disabled.items[i], as_rewrite.name) == 0)
            return true;
    Context *scratch = context_create_child(compilation->context);
    merge_graph(&(Merger){compilation, scratch, .key = {.context = scratch}}, compilation->graph);
    context_destroy(scratch);
    return true;
}
