/* Applies groups of rewrites, and folds constants, until nothing changes.
 *
 * A sweep goes forward and resumes at the first node that a rewrite has built, so a View sinks
 * through a chain of any length in one sweep. Further sweeps catch what fewer uses have allowed. */
#include "ir/infer.h"
#include "passes/nodes.h"
#include "passes/pattern.h"
#include "passes/replace.h"

/* A rewrite loops if it fires this often without the sweep advancing, or in this many sweeps. */
enum { FIRINGS_IN_PLACE = 1000, FIRINGS_PER_INPUT = 50, SWEEPS = 200 };

/* How far behind a root the sources of dead nodes are sought. */
enum { INHERITED_DEPTH = 4 };

typedef struct {
    Compilation *compilation;
    Context *temporary;
    RewriteIndex index;
    size_t sweep;
    LIST(size_t) passed; /* by node id: the last sweep that went past the node */
    const Rewrite *fired;
    const Node *fired_at;
    Node *resume;
} Rewriter;

static size_t *passed(Rewriter *rewriter, const Node *node) {
    while (rewriter->passed.count <= node->id)
        LIST_PUSH(rewriter->temporary, rewriter->passed, 0);
    return &rewriter->passed.items[node->id];
}

/* Through `consumers` a rewrite can reach tensors that are computed only after its root. */
static bool comes_too_late(Rewriter *rewriter, TensorList tensors, size_t first_id) {
    FOR_EACH (i, tensors) {
        const Node *producer = tensors.items[i] ? tensors.items[i]->producer : NULL;
        if (producer && producer->id < first_id && *passed(rewriter, producer) != rewriter->sweep)
            return true;
    }
    return false;
}

static const char *check_replacement(Rewriter *rewriter, Node *root, TensorList outputs,
                                     size_t first_id) {
    bool late = comes_too_late(rewriter, outputs, first_id);
    for (const Node *node = first_built(root, first_id); node != root; node = node->next)
        late |= comes_too_late(rewriter, node->inputs, first_id);
    return late ? "it uses the root's own result, or a later one"
                : replacement_mismatch(root, outputs);
}

static bool is_remade(const Node *first, const Node *end, const Node *old) {
    while (first != end && first->remakes != old)
        first = first->next;
    return first != end;
}

/* A node that remakes another stands for that one, and for the root only if none remakes that. */
static void inherit_from_remade(Node *first, const Node *end, const Node *root) {
    const bool root_remains = is_remade(first, end, root);
    for (Node *node = first; node != end; node = node->next) {
        if (node->remakes && root_remains)
            node->sources.count = 0;
        if (node->remakes)
            node_inherit_sources(node, node->remakes);
    }
}

/* The new nodes stand for the root, and for the nodes that die with it and are not remade. */
static void inherit_from_dead(Node *first, const Node *end, const Node *dead, int depth) {
    FOR_EACH (i, dead->inputs) {
        const Node *producer = dead->inputs.items[i] ? dead->inputs.items[i]->producer : NULL;
        if (!producer || !producer->removed || depth == 0)
            continue;
        bool moves = is_view_or_reshape(producer);
        const bool remade = is_remade(first, end, producer);
        for (Node *node = first; node != end && !remade; node = node->next)
            if (!moves || (node->primitive == PRIMITIVE_VIEW && dead->primitive == PRIMITIVE_VIEW))
                node_inherit_sources(node, producer);
        inherit_from_dead(first, end, producer, depth - 1);
    }
}

static Verdict attempt(void *argument, const Rewrite *rewrite, const Capture *captures,
                       size_t count) {
    Rewriter *rewriter = argument;
    Node *root = captures[0].node;
    size_t first_id = root->graph->model->node_count;
    Builder builder = {.graph = root->graph, .position = root, .origin = root};
    TensorList outputs = {0};
    Verdict verdict =
        script_rewrite(rewriter->compilation->script, &builder, rewrite, captures, count, &outputs);
    if (verdict != VERDICT_BUILT) {
        remove_unused_built(root, first_id);
        return verdict;
    }
    const char *wrong = check_replacement(rewriter, root, outputs, first_id);
    if (wrong) {
        report_rewrite(rewrite, root, problem(root, "the rewrite is wrong: %s", wrong));
        return VERDICT_FAILED;
    }
    trace_rewrite(rewriter->compilation, rewrite, root);
    Node *first = first_built(root, first_id), *after = root->next;
    replace_node(rewriter->compilation, root, outputs.items);
    remove_unused_built(after ? after : root, first_id);
    rewriter->resume = live_from(first);
    inherit_from_remade(rewriter->resume, after, root);
    inherit_from_dead(rewriter->resume, after, root,
                      rewriter->resume != after ? INHERITED_DEPTH : 0);
    rewriter->fired = rewrite;
    rewriter->fired_at = root;
    return VERDICT_BUILT;
}

static bool report_loop(const Rewriter *rewriter) {
    return report_rewrite(rewriter->fired, rewriter->fired_at,
                          "the rewrite loops: it keeps firing on what it, or another, has built");
}

static bool sweep(Rewriter *rewriter, Graph *graph) {
    size_t first_new_id = graph->model->node_count, allowance = 0;
    const Node *last_old = NULL;
    for (Node *node = graph->first; node;) {
        if (node->id < first_new_id && node != last_old) {
            last_old = node;
            allowance = FIRINGS_IN_PLACE + FIRINGS_PER_INPUT * node->inputs.count;
        }
        Verdict verdict = VERDICT_DECLINED;
        if (node_is_dead(node))
            node_remove_if_dead(node);
        else if (!fold_in_place(rewriter->compilation, node))
            verdict = match_rewrites(&rewriter->index, node, rewriter->compilation->options,
                                     attempt, rewriter);
        if (verdict == VERDICT_FAILED)
            return false;
        if (verdict == VERDICT_BUILT) {
            if (allowance-- == 0)
                return report_loop(rewriter);
            node = rewriter->resume;
            continue;
        }
        /* A composite's body stays as it was written, for kernels to rely on. */
        FOR_EACH_SUBGRAPH (body, node)
            if (!node->removed && node->primitive != PRIMITIVE_FUSED && !sweep(rewriter, body))
                return false;
        *passed(rewriter, node) = rewriter->sweep;
        node = live_from(node->next);
    }
    return true;
}

static bool rewrite_until_stable(Rewriter *rewriter) {
    do {
        if (++rewriter->sweep > SWEEPS)
            return report_loop(rewriter);
        rewriter->fired = NULL;
        if (!sweep(rewriter, rewriter->compilation->graph))
            return false;
    } while (rewriter->fired);
    return true;
}

bool pass_rewrite(Compilation *compilation, const char *groups) {
    Rewriter rewriter = {compilation, .temporary = context_create_child(compilation->context)};
    bool done = index_rewrites(rewriter.temporary, compilation->script, groups, &rewriter.index) &&
                rewrite_until_stable(&rewriter);
    context_destroy(rewriter.temporary);
    return done;
}
