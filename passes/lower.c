/* The one walk over the source graph: checks each node against its lowered inputs, lowers it and
 * folds it. A node that fails leaves its outputs without a lowered form, which silences its
 * dependants; only their unknown operators are still reported. */
#include "ir/infer.h"
#include "ir/limits.h"
#include "ir/measure.h"
#include "passes/assumptions.h"
#include "passes/dimensions.h"
#include "passes/interface.h"
#include "passes/pattern.h"
#include "passes/replace.h"
#include "passes/widen.h"

typedef struct {
    Compilation *compilation;
    RewriteIndex source_rewrites;
    Builder *builder; /* of the node that source rewrites are being tried on */
    TensorList rewritten;
    TensorList open_batches;
    int depth;
} Lowering;

static bool lower_nodes(Lowering *lowering, const Builder *outer, Graph *source);

/* Source constants get a twin, so that the two graphs keep their own use lists. */
static Tensor *lowered_form(Lowering *lowering, Tensor *tensor) {
    if (tensor_is_constant(tensor) && !tensor->lowered && tensor->data) {
        Tensor *twin = constant_create(lowering->compilation->graph, tensor->type, &tensor->shape,
                                       tensor->data);
        twin->name = tensor->name;
        twin->kind = tensor->kind;
        twin->retrainable = tensor->retrainable;
        twin->source = tensor;
        tensor->lowered = twin;
        script_folder(lowering->compilation->script)->granted_bytes += tensor_bytes(tensor);
    }
    return tensor->lowered;
}

static bool all_lowered(Lowering *lowering, const Node *node) {
    bool lowered = true;
    FOR_EACH (i, node->inputs)
        lowered &= !node->inputs.items[i] || lowered_form(lowering, node->inputs.items[i]);
    FOR_EACH (i, node->attributes)
        if (node->attributes.items[i].kind == ATTRIBUTE_TENSOR)
            lowered_form(lowering, node->attributes.items[i].tensor);
    return lowered;
}

static void assign(Tensor *tensor, Tensor *lowered) {
    tensor->lowered = lowered;
    tensor->type = lowered->type;
    tensor->shape = lowered->shape;
    tensor_note_source(lowered, tensor);
    /* This also keeps a container's constants from being released. */
    FOR_EACH (i, lowered->items)
        if (lowered->items.items[i] && tensor_is_constant(lowered->items.items[i]))
            tensor_note_source(lowered->items.items[i], tensor);
}

static bool inline_graph(const Builder *builder, Graph *source, TensorList arguments,
                         TensorList *outputs) {
    Lowering *lowering = builder->lowering;
    if (lowering->depth == LIMIT_NESTING)
        return report_node(source->owner, "limit", "subgraphs nest more than %d deep",
                           LIMIT_NESTING);
    FOR_EACH (i, arguments)
        assign(source->inputs.items[i], arguments.items[i]);
    lowering->depth++;
    bool lowered = lower_nodes(lowering, builder, source);
    lowering->depth--;
    for (size_t i = 0; lowered && i < source->outputs.count; i++)
        LIST_PUSH(source->context, *outputs, graph_output(source, i)->lowered);
    return lowered;
}

static bool check_result(const Node *node, const Tensor *declared, const Tensor *result) {
    if (result->shape.rank > LIMIT_RANK)
        return report_node(node, "limit", "its result has %d axes, over the limit of %d",
                           result->shape.rank, LIMIT_RANK);
    /* A second walk through a subgraph finds the first one's shapes, not declarations. */
    if (node->graph->live || result->container ||
        ((!declared->type || declared->type == result->type) &&
         shape_allows(&declared->shape, &result->shape)))
        return true;
    return report_node(node, "declared-shape", "\"%s\" is declared %s %s, but is %s",
                       declared->name, type_name(declared->type ? declared->type : result->type),
                       shape_text(node->graph->context, &declared->shape),
                       operand_text(node, result));
}

static Verdict attempt_rewrite(void *argument, const Rewrite *rewrite, const Capture *captures,
                               size_t count) {
    Lowering *lowering = argument;
    const Node *root = captures[0].node;
    Verdict verdict = script_rewrite(lowering->compilation->script, lowering->builder, rewrite,
                                     captures, count, &lowering->rewritten);
    if (verdict != VERDICT_BUILT)
        return verdict;
    const char *wrong = replacement_mismatch(root, lowering->rewritten);
    if (wrong) {
        report_rewrite(rewrite, root, problem(root, "the rewrite is wrong: %s", wrong));
        return VERDICT_FAILED;
    }
    trace_rewrite(lowering->compilation, rewrite, root);
    return VERDICT_BUILT;
}

/* The root has been lowered as written, which gives the shapes that its replacement must have. What
 * the matched nodes became is then dead, unless something else uses it. */
static bool rewrite_source(Lowering *lowering, Builder *builder, Node *node) {
    lowering->builder = builder;
    Verdict verdict = match_rewrites(&lowering->source_rewrites, node,
                                     lowering->compilation->options, attempt_rewrite, lowering);
    for (size_t i = 0; verdict == VERDICT_BUILT && i < node->outputs.count; i++)
        if (node->outputs.items[i])
            assign(node->outputs.items[i], lowering->rewritten.items[i]);
    return verdict != VERDICT_FAILED;
}

static bool lower_node(Lowering *lowering, const Builder *outer, Node *node) {
    Node origin = {.sources = {&node, 1, 1}, .graph = outer->graph};
    Builder builder = *outer;
    builder.origin = &origin;
    const Node *before = builder.graph->last;
    TensorList results = {0};
    if (!script_lower(lowering->compilation->script, &builder, node, &results))
        return false;
    for (const Node *built = builder.graph->last; built != before; built = built->previous)
        node->lowered_macs += node_macs(built);
    FOR_EACH (i, node->outputs)
        if (node->outputs.items[i] && !check_result(node, node->outputs.items[i], results.items[i]))
            return false;
    FOR_EACH (i, node->outputs)
        if (node->outputs.items[i])
            assign(node->outputs.items[i], results.items[i]);
    return rewrite_source(lowering, &builder, node);
}

static void report_unknown_operators(Script *script, Node *node) {
    script_knows_operator(script, node);
    FOR_EACH_SUBGRAPH (body, node)
        FOR_EACH_NODE (inner, body)
            report_unknown_operators(script, inner);
}

static bool lower_nodes(Lowering *lowering, const Builder *outer, Graph *source) {
    Script *script = lowering->compilation->script;
    bool sound = true;
    FOR_EACH_NODE (node, source) {
        size_t first_remark = diagnostic_mark(source->context);
        bool lowered = all_lowered(lowering, node) && lower_node(lowering, outer, node);
        if (!lowered && lowering->depth == 0)
            blame_open_batch(&lowering->open_batches, node, first_remark);
        for (size_t i = 0; !lowered && i < node->outputs.count; i++)
            if (node->outputs.items[i])
                node->outputs.items[i]->lowered = NULL;
        if (!lowered)
            report_unknown_operators(script, node);
        if (lowering->depth == 0)
            release_unused_constants(script_folder(script));
        sound &= lowered;
    }
    source->live = true;
    return all_lowered(lowering, source->exit) && sound;
}

bool pass_lower(Compilation *compilation, const char *argument) {
    (void)argument;
    Graph *source = compilation->source;
    Lowering lowering = {.compilation = compilation,
                         .open_batches = inputs_with_open_batch(compilation)};
    compilation->graph = graph_create_beside(source, source->name);
    Builder builder = {
        .graph = compilation->graph, .inline_graph = inline_graph, .lowering = &lowering};
    if (!index_rewrites(compilation->context, compilation->script, "source",
                        &lowering.source_rewrites) ||
        !lower_inputs(compilation))
        return false;
    bool sound = lower_nodes(&lowering, &builder, source);
    FOR_EACH (i, source->inputs)
        sound &= source->inputs.items[i]->lowered != NULL;
    if (!sound || !lower_outputs(compilation)) {
        compilation->deciding_inputs = script_deciding_inputs(compilation->script);
        return false;
    }
    graph_remove_dead_measures(compilation->graph);
    source->model->sizes.is_lowered = true;
    widen_halves(compilation->graph);
    return check_ranges(compilation);
}
