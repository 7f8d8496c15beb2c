#include "passes/decisions.h"

#include <string.h>

#include "ir/primitive.h"

typedef struct {
    Context *context;
    Table *decisions;
} Finder;

static void walk(Finder *finder, Graph *graph);

unsigned decisions_of(const Table *decisions, const Tensor *tensor) {
    const unsigned *found = table_find_pointer(decisions, tensor);
    return found ? *found : 0;
}

static unsigned decisions_of_any(const Finder *finder, TensorList tensors) {
    unsigned found = 0;
    FOR_EACH (i, tensors)
        found |= decisions_of(finder->decisions, tensors.items[i]);
    return found;
}

static void mark(Finder *finder, TensorList tensors, unsigned decisions) {
    FOR_EACH (i, tensors) {
        const Tensor *tensor = tensors.items[i];
        if (!tensor || !type_is_float(tensor->type) || !decisions)
            continue;
        void **slot = table_pointer_slot(finder->context, finder->decisions, tensor);
        if (!*slot)
            *slot = NEW(finder->context, unsigned);
        *(unsigned *)*slot |= decisions;
    }
}

static unsigned decided_by_map(const Node *node) {
    static const char *const roundings[] = {"floor", "ceil", "round", "round_away", "mod", "rem"};
    const char *operation = node_string(node, "operation", "");
    const Type type = node->outputs.items[0]->type;
    for (size_t i = 0; i < COUNT_OF(roundings); i++)
        if (strcmp(operation, roundings[i]) == 0)
            return DECIDES_INDEX;
    if (type == TYPE_BOOL || strcmp(operation, "sign") == 0)
        return DECIDES_CHOICE;
    return type_is_float(type) ? 0 : DECIDES_INDEX;
}

/* Any result may hang on any input, and a Loop's results come round again as its inputs. */
static unsigned through_subgraphs(Finder *finder, Node *node, unsigned after) {
    unsigned before = after;
    do {
        FOR_EACH_SUBGRAPH (body, node)
            before |= decisions_of_any(finder, body->inputs);
        after = before;
        FOR_EACH_SUBGRAPH (body, node) {
            mark(finder, body->exit->inputs, after);
            walk(finder, body);
            before |= decisions_of_any(finder, body->inputs);
        }
    } while (before != after);
    return before;
}

static unsigned decided_by_inputs(Finder *finder, Node *node) {
    const unsigned after = decisions_of_any(finder, node->outputs);
    switch (node->primitive) {
    case PRIMITIVE_MATMUL:
    case PRIMITIVE_CONV:
    case PRIMITIVE_CONV_TRANSPOSE:
        return 0;
    case PRIMITIVE_FUSED:
        return node_integer(node, "chooses", 0) ? after | DECIDES_CHOICE : 0;
    case PRIMITIVE_CALL:
        return node_macs(node) > 0 ? 0 : after | DECIDES_CHOICE;
    case PRIMITIVE_SORT:
        return after | DECIDES_CHOICE;
    case PRIMITIVE_REDUCE:
        return type_is_float(node->outputs.items[0]->type) ? after : DECIDES_CHOICE;
    case PRIMITIVE_MAP:
        return after | decided_by_map(node);
    case PRIMITIVE_IF:
    case PRIMITIVE_LOOP:
        return through_subgraphs(finder, node, after);
    default:
        return after;
    }
}

static void walk(Finder *finder, Graph *graph) {
    for (Node *node = graph->last; node; node = node->previous)
        mark(finder, node->inputs, decided_by_inputs(finder, node));
}

void find_decisions(Context *context, Graph *graph, Table *decisions) {
    walk(&(Finder){context, decisions}, graph);
}
