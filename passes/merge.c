/* Merges siblings: nodes that apply the same primitive to the same inputs are computed once.
 *
 *     a = View(x); b = View(x); f(a, b)   ->   a = View(x); f(a, a) */
#include <string.h>

#include "passes/key.h"
#include "passes/replace.h"

typedef struct {
    Compilation *compilation;
    Context *temporary;
    Key key;
} Merger;

static const Rewrite as_rewrite = {.name = "merge-siblings", .location = {"passes/merge.c", 1}};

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
        key_of_node(&merger->key, node);
        void **slot =
            table_slot(merger->temporary, &seen, merger->key.text.bytes, merger->key.text.length);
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
    Context *temporary = context_create_child(compilation->context);
    merge_graph(&(Merger){compilation, temporary, {compilation->options, {.context = temporary}}},
                compilation->graph);
    context_destroy(temporary);
    return true;
}
