#include "passes/replace.h"

#include "ir/infer.h"

const char *replacement_mismatch(const Node *node, TensorList outputs) {
    if (outputs.count > node->outputs.count)
        return problem(node, "it gives %zu results for %zu", outputs.count, node->outputs.count);
    FOR_EACH (i, node->outputs) {
        const Tensor *old = node->outputs.items[i],
                     *new = i < outputs.count ? outputs.items[i] : NULL;
        if (old && !new)
            return problem(node, "it gives nothing for result %zu", i + 1);
        if (old && (!tensors_alike(tensor_resolved(old), new) ||
                    tensor_resolved(old)->container != new->container))
            return problem(node, "it turns %s into %s", operand_text(node, tensor_resolved(old)),
                           operand_text(node, new));
    }
    return NULL;
}

void replace_node(Compilation *compilation, Node *node, Tensor *const *outputs) {
    FOR_EACH (i, node->outputs) {
        if (!tensor_is_constant(outputs[i]))
            tensor_note_source(outputs[i], node->outputs.items[i]->source);
        tensor_replace_uses(node->outputs.items[i], outputs[i]);
    }
    node_remove_if_dead(node);
    release_unused_constants(script_folder(compilation->script));
}

void succeed_tensor(Tensor *old, Tensor *heir) {
    heir->name = old->name;
    heir->source = old->source;
    heir->quantization = old->quantization;
    tensor_replace_uses(old, heir);
}

bool fold_in_place(Compilation *compilation, Node *node) {
    Tensor **constants = fold_node(script_folder(compilation->script), node);
    if (constants)
        replace_node(compilation, node, constants);
    return constants != NULL;
}

Node *first_built(Node *position, size_t first_id) {
    while (position->previous && position->previous->id >= first_id)
        position = position->previous;
    return position;
}

void remove_unused_built(Node *position, size_t first_id) {
    for (Node *node = position->previous; node && node->id >= first_id; node = node->previous)
        if (!node->removed && node_is_dead(node))
            node_remove(node);
}

Node *live_from(Node *node) {
    while (node && node->removed)
        node = node->next;
    return node;
}

Node *live_back_from(Node *node) {
    while (node && node->removed)
        node = node->previous;
    return node;
}

bool report_rewrite(const Rewrite *rewrite, const Node *node, const char *text) {
    Diagnostic diagnostic = node_diagnostic(node, rewrite->name, text);
    if (rewrite->from_user) {
        diagnostic.fault = FAULT_SCRIPT;
        diagnostic.location = rewrite->location;
    }
    report(node->graph->context, diagnostic);
    return false;
}

void trace_rewrite(const Compilation *compilation, const Rewrite *rewrite, const Node *node) {
    if (!compilation->options->trace_rewrites)
        return;
    Diagnostic note = node_diagnostic(node, rewrite->name, "rewritten");
    note.severity = SEVERITY_NOTE;
    note.location = rewrite->location;
    report(compilation->context, note);
}

void inherit_refusals(Node *heir, const Node *node) {
    FOR_EACH (i, node->refusals)
        LIST_PUSH(node->graph->context, heir->refusals, node->refusals.items[i]);
}

Node *inline_composite(Compilation *compilation, Node *node) {
    size_t first_id = node->graph->model->node_count;
    TensorList outputs =
        graph_inline(node_graph(node, "body"), node->inputs.items, node->graph, node);
    Node *first = first_built(node, first_id);
    for (Node *inner = first; inner != node; inner = inner->next) {
        node_inherit_sources(inner, node);
        inherit_refusals(inner, node);
    }
    replace_node(compilation, node, outputs.items);
    for (Node *inner = live_from(first); inner && inner->id >= first_id;
         inner = live_from(inner->next))
        fold_in_place(compilation, inner);
    return live_from(first);
}
