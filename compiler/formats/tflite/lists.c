/* A loop that collects its results, as Keras's recurrent layers do, stores each with two slices
 * whose shapes change from step to step. Together they keep the shape, so they become one node:
 *
 *     Concat(Slice(x, a, b), part, Slice(x, c, d))   ->   Splice(x, part, a, b, c, d) */
#include <string.h>

#include "formats/tflite/importer.h"

static bool is_operator(const Node *node, const char *name) {
    return node && strcmp(node->op, name) == 0 && node->inputs.count == 3 &&
           node->outputs.count == 1;
}

/* The Slice that gives only this input, or NULL. */
static Node *slice_behind(const Node *concat, size_t input) {
    const Tensor *part = node_input(concat, input);
    return part && part->uses.count == 1 && is_operator(part->producer, "Slice") ? part->producer
                                                                                 : NULL;
}

static void join_slices(Scope *scope, Node *concat) {
    Node *slices[] = {slice_behind(concat, 0), slice_behind(concat, 2)};
    if (!slices[0] || !slices[1] || node_input(slices[0], 0) != node_input(slices[1], 0) ||
        node_attribute(concat, "axis")->integers[0] != 0)
        return;
    Node *splice = tflite_node(scope, "Splice");
    node_add_input(splice, node_input(slices[0], 0));
    node_add_input(splice, node_input(concat, 1));
    for (size_t i = 0; i < COUNT_OF(slices); i++) {
        node_add_input(splice, node_input(slices[i], 1));
        node_add_input(splice, node_input(slices[i], 2));
    }
    graph_insert(scope->graph, splice, concat);
    node_remove(concat);
    node_remove(slices[0]);
    node_remove(slices[1]);
    node_add_output(splice, concat->outputs.items[0]);
}

void tflite_join_list_slices(Importer *importer, Graph *body) {
    Scope scope = {.importer = importer, .graph = body};
    FOR_EACH_NODE (node, body)
        if (is_operator(node, "Concat"))
            join_slices(&scope, node);
}
