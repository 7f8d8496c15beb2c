/* Gives each node to the first of the target's kernels that accepts it. */
#include "ir/infer.h"
#include "passes/nodes.h"
#include "passes/replace.h"

/* A kernel's record may build other primitives, which are selected in turn, but not for ever. */
enum { MOST_GENERATIONS = 16 };

static bool needs_kernel(const Node *node) {
    return node->primitive == PRIMITIVE_MATMUL || node->primitive == PRIMITIVE_CONV ||
           node->primitive == PRIMITIVE_CONV_TRANSPOSE || node->primitive == PRIMITIVE_POOL;
}

/* Under --precision, a result is a cast that may yet cancel, so its operand takes the name too. */
static void name_half_result(const Node *node, const Tensor *result, size_t first_id) {
    const Node *cast = result->producer;
    if (!cast || cast->id < first_id || cast->primitive != PRIMITIVE_MAP)
        return;
    Tensor *half = cast->inputs.items[0];
    if (type_is(half->type, CLASS_NARROW_FLOAT) && half->producer && half->producer->id >= first_id)
        tensor_note_source(half, node->outputs.items[0]->source);
}

static bool take_selection(Compilation *compilation, Node *node, TensorList outputs,
                           size_t first_id) {
    const char *wrong = replacement_mismatch(node, outputs);
    if (wrong)
        return report_node(node, "kernel", "its kernel's record is wrong: %s", wrong);
    bool counted = false;
    for (Node *built = first_built(node, first_id); built != node; built = built->next) {
        if (!is_view_or_reshape(built))
            inherit_refusals(built, node);
        counted |= node_macs(built) > 0;
    }
    for (Node *built = first_built(node, first_id); built != node && !counted; built = built->next)
        if ((counted = built->primitive == PRIMITIVE_CALL || built->primitive == PRIMITIVE_REDUCE))
            node_set_integer(built, "macs", node_macs(node));
    if (compilation->options->precision && outputs.count == 1)
        name_half_result(node, outputs.items[0], first_id);
    replace_node(compilation, node, outputs.items);
    return true;
}

bool select_node(Compilation *compilation, Node *node) {
    size_t first_id = node->graph->model->node_count;
    Builder builder = {.graph = node->graph, .position = node, .origin = node};
    TensorList outputs = {0};
    Verdict verdict = script_select(compilation->script, &builder, node, &outputs);
    if (verdict != VERDICT_DECLINED)
        return verdict == VERDICT_BUILT && take_selection(compilation, node, outputs, first_id);
    if (node->primitive == PRIMITIVE_FUSED)
        inline_composite(compilation, node);
    return !needs_kernel(node) || report_node(node, "kernel", "no kernel of the target accepts it");
}

/* From the end, so that a kernel can take a node together with its producers. */
static bool select_graph(Compilation *compilation, Graph *graph) {
    size_t boundaries[MOST_GENERATIONS], generation = 0;
    for (Node *node = graph->last; node; node = live_back_from(node->previous)) {
        while (generation && node->id < boundaries[generation - 1])
            generation--;
        if (generation == MOST_GENERATIONS)
            return report_node(node, "kernel", "kernel records keep rewriting it");
        boundaries[generation++] = graph->model->node_count;
        if (node_is_dead(node))
            node_remove_if_dead(node);
        else if (node->primitive != PRIMITIVE_CALL && !select_node(compilation, node))
            return false;
        FOR_EACH_SUBGRAPH (body, node)
            if (!node->removed && !select_graph(compilation, body))
                return false;
    }
    return true;
}

bool pass_select(Compilation *compilation, const char *argument) {
    (void)argument;
    script_folder(compilation->script)->unlimited = true;
    bool selected = select_graph(compilation, compilation->graph);
    script_folder(compilation->script)->unlimited = false;
    return selected;
}
