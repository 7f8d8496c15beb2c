/* With --optimize memory or --ram, orders nodes so that the fewest bytes are live at once.
 *
 * A beam search runs over the sets of nodes that are done. Its width shrinks as graphs grow, and
 * the largest keep their order, so the time is bounded. An order changes only for a lower peak. */
#include <stdlib.h>
#include <string.h>

#include "ir/ranged.h"
#include "ir/table.h"
#include "passes/passes.h"

enum { WIDEST_BEAM = 128, WORK = 30000000 };

typedef struct Choice {
    const struct Choice *previous;
    size_t node;
} Choice;

typedef struct {
    bool *done; /* by position in the old order */
    const Choice *choices;
    size_t next; /* of a candidate, the node that it adds to `done` */
    uint64_t hash;
    size_t live, peak, rank;
} Partial;

typedef struct {
    Context *context;
    NodeList nodes;
    size_t *positions; /* by node id */
    Node **measures;   /* by position: the last Measure before a node whose sizes vary */
} Scheduler;

static bool is_done(const Scheduler *scheduler, const bool *done, const Node *node) {
    return node != node->graph->exit && done[scheduler->positions[node->id]];
}

static bool is_ready(const Scheduler *scheduler, const bool *done, const Node *node) {
    const Node *measure = scheduler->measures[scheduler->positions[node->id]];
    if (measure && !is_done(scheduler, done, measure))
        return false;
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i];
        if (input && input->producer && !is_done(scheduler, done, input->producer))
            return false;
    }
    return true;
}

/* Whether `use` is the last of the tensor's uses, once its node has run. */
static bool frees(const Scheduler *scheduler, const bool *done, const Tensor *tensor, Use use) {
    for (size_t i = tensor->uses.count; i-- > 0;) {
        const Use other = tensor->uses.items[i];
        if (other.node == use.node ? other.index > use.index
                                   : !is_done(scheduler, done, other.node))
            return false;
    }
    return true;
}

static Partial extended(const Scheduler *scheduler, Partial partial, size_t position) {
    Node *node = scheduler->nodes.items[position];
    size_t made = 0, freed = 0;
    FOR_EACH (i, node->outputs)
        made += tensor_bytes(node->outputs.items[i]);
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i];
        if (input && input->producer && frees(scheduler, partial.done, input, (Use){node, i}))
            freed += tensor_bytes(input);
    }
    if (node->primitive != PRIMITIVE_RESHAPE && partial.live + made > partial.peak)
        partial.peak = partial.live + made;
    partial.live += made - freed;
    partial.hash += hash_bytes(HASH_START, &position, sizeof position) * (2 * position + 1);
    partial.next = position;
    return partial;
}

static int best_first(const void *a, const void *b) {
    const Partial *x = a, *y = b;
    if (x->peak != y->peak)
        return x->peak < y->peak ? -1 : 1;
    if (x->live != y->live)
        return x->live < y->live ? -1 : 1;
    return x->rank < y->rank ? -1 : x->rank > y->rank;
}

static size_t peak_of_old_order(const Scheduler *scheduler) {
    Partial partial = {.done = NEW_ARRAY(scheduler->context, bool, scheduler->nodes.count)};
    FOR_EACH (i, scheduler->nodes) {
        partial = extended(scheduler, partial, i);
        partial.done[i] = true;
    }
    return partial.peak;
}

/* Keeps the best candidate for each set of nodes, with its own copy of the set in `sets`. */
static size_t keep_best(const Scheduler *scheduler, const Partial *candidates, size_t count,
                        Partial *beam, size_t width, bool *sets) {
    const size_t nodes = scheduler->nodes.count;
    size_t kept = 0;
    for (size_t i = 0; i < count && kept < width; i++) {
        size_t same = 0;
        while (same < kept && beam[same].hash != candidates[i].hash)
            same++;
        if (same < kept)
            continue;
        Partial *partial = &beam[kept];
        const Choice choice = {candidates[i].choices, candidates[i].next};
        *partial = candidates[i];
        partial->choices = copy_bytes(scheduler->context, &choice, sizeof choice);
        partial->done = memcpy(sets + kept++ * nodes, partial->done, nodes);
        partial->done[choice.node] = true;
    }
    return kept;
}

/* NULL if the work runs out first. */
static const Partial *search(const Scheduler *scheduler, size_t width) {
    const size_t nodes = scheduler->nodes.count;
    Partial *beam = NEW_ARRAY(scheduler->context, Partial, width);
    bool *sets = NEW_ARRAY(scheduler->context, bool, 2 * width * nodes);
    LIST(Partial) candidates = {0};
    size_t kept = 1, tried = 0;
    beam[0].done = sets + width * nodes;
    for (size_t step = 0; step < nodes; step++) {
        candidates.count = 0;
        for (size_t i = 0; i < kept * nodes; i++) {
            Partial *partial = &beam[i / nodes];
            const size_t position = i % nodes;
            partial->rank = i;
            if (!partial->done[position] &&
                is_ready(scheduler, partial->done, scheduler->nodes.items[position]))
                LIST_PUSH(scheduler->context, candidates, extended(scheduler, *partial, position));
        }
        tried += candidates.count;
        if (tried > WORK / 32)
            return NULL;
        qsort(candidates.items, candidates.count, sizeof(Partial), best_first);
        kept = keep_best(scheduler, candidates.items, candidates.count, beam, width,
                         sets + step % 2 * width * nodes);
    }
    return beam;
}

static void reorder(const Scheduler *scheduler, Graph *graph, const Choice *choice) {
    graph->first = NULL;
    graph->last = scheduler->nodes.items[choice->node];
    for (; choice; choice = choice->previous) {
        Node *node = scheduler->nodes.items[choice->node];
        node->previous = NULL;
        node->next = graph->first;
        if (graph->first)
            graph->first->previous = node;
        graph->first = node;
    }
}

/* A variable gets its value at a place in the order, which no input of a node shows. */
static void find_measures(Scheduler *scheduler) {
    Node *last = NULL;
    scheduler->measures = NEW_ARRAY(scheduler->context, Node *, scheduler->nodes.count + 1);
    FOR_EACH (i, scheduler->nodes) {
        Node *node = scheduler->nodes.items[i];
        scheduler->measures[i] = node_varies(node) ? last : NULL;
        last = node->primitive == PRIMITIVE_MEASURE ? node : last;
    }
}

static void schedule_graph(Context *context, Graph *graph, size_t *positions) {
    Scheduler scheduler = {context_create_child(context), .positions = positions};
    FOR_EACH_NODE (node, graph) {
        positions[node->id] = scheduler.nodes.count;
        LIST_PUSH(scheduler.context, scheduler.nodes, node);
        if (node->primitive != PRIMITIVE_FUSED)
            FOR_EACH_SUBGRAPH (body, node)
                schedule_graph(context, body, positions);
    }
    find_measures(&scheduler);
    const size_t nodes = scheduler.nodes.count;
    const bool is_timed = graph->owner && graph->owner->primitive == PRIMITIVE_ROWS;
    const size_t affordable = nodes > 2 && !is_timed ? WORK / nodes / nodes : 0;
    const Partial *best = NULL;
    for (size_t width = affordable < WIDEST_BEAM ? affordable : WIDEST_BEAM; width && !best;
         width /= 8)
        best = search(&scheduler, width);
    if (best && best->peak < peak_of_old_order(&scheduler))
        reorder(&scheduler, graph, best->choices);
    context_destroy(scheduler.context);
}

bool pass_schedule(Compilation *compilation, const char *argument) {
    (void)argument;
    Graph *graph = compilation->graph;
    if (compilation->options->optimize_memory || compilation->options->ram)
        schedule_graph(compilation->context, graph,
                       NEW_ARRAY(compilation->context, size_t, graph->model->node_count));
    return true;
}
