/* Inlines the composites that no kernel would accept, so that rewrites can see their parts. */
#include "passes/replace.h"

static bool is_composite(const Node *node) {
    return node->primitive == PRIMITIVE_FUSED && node_attribute(node, "composite");
}

static bool expand_graph(Compilation *compilation, Graph *graph) {
    for (Node *node = graph->first; node;) {
        Verdict verdict = VERDICT_BUILT;
        if (is_composite(node))
            verdict = script_select(compilation->script, NULL, node, NULL);
        if (verdict == VERDICT_FAILED)
            return false;
        if (verdict == VERDICT_DECLINED) {
            node = inline_composite(compilation, node);
            continue;
        }
        node->refusals.count = is_composite(node) ? 0 : node->refusals.count;
        FOR_EACH_SUBGRAPH (body, node)
            if (node->primitive != PRIMITIVE_FUSED && !expand_graph(compilation, body))
                return false;
        node = node->next;
    }
    return true;
}

bool pass_expand(Compilation *compilation, const char *argument) {
    (void)argument;
    return expand_graph(compilation, compilation->graph);
}
