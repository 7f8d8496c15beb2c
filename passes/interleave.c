/* Joins small Loops that do not depend on each other, such as the two directions of a recurrent
 * layer. Each step of one waits for the step before; side by side, they fill each other's waits.
 *
 *     Loop { a1 a2 }  Loop { b1 b2 }    becomes    Loop { a1 b1 a2 b2 } */
#include "ir/primitive.h"
#include "passes/replace.h"

/* What the joined steps touch stays in the first-level cache. */
enum { MOST_STEP_BYTES = 16 * 1024, MOST_LOOPS = 4, FARTHEST_NODE = 64 };

typedef struct {
    NodeList loops;
    NodeList waiting; /* the nodes among them that need their results */
} Team;

/* The number of steps, if the node is a Loop that always takes as many as it has room for. */
static int64_t counted_steps(const Node *node) {
    const int64_t capacity = node_integer(node, "capacity", 0);
    return node->primitive == PRIMITIVE_LOOP && loop_fixed_steps(node) == capacity ? capacity : 0;
}

static size_t step_bytes(const Node *loop) {
    size_t bytes = 0;
    FOR_EACH_NODE (node, node_graph(loop, "body")) {
        if (node->primitive == PRIMITIVE_IF || node->primitive == PRIMITIVE_LOOP)
            return MOST_STEP_BYTES + 1;
        FOR_EACH (i, node->inputs)
            if (node->inputs.items[i] && tensor_is_constant(node->inputs.items[i]))
                bytes += tensor_bytes(node->inputs.items[i]);
        FOR_EACH (i, node->outputs)
            bytes += tensor_bytes(node->outputs.items[i]);
    }
    return bytes;
}

static bool reads_any(const Node *node, NodeList producers) {
    FOR_EACH (i, node->inputs)
        FOR_EACH (j, producers)
            if (node->inputs.items[i] && node->inputs.items[i]->producer == producers.items[j])
                return true;
    return false;
}

static Team find_team(Context *context, Node *first) {
    Team team = {0};
    size_t bytes = 0, waiting = 0;
    Node *node = first;
    for (int i = 0; node && i < FARTHEST_NODE && team.loops.count < MOST_LOOPS; i++) {
        if (node->primitive == PRIMITIVE_MEASURE)
            break;
        if (reads_any(node, team.loops) || reads_any(node, team.waiting)) {
            LIST_PUSH(context, team.waiting, node);
        } else if (counted_steps(node) == counted_steps(first) &&
                   bytes + step_bytes(node) <= MOST_STEP_BYTES) {
            LIST_PUSH(context, team.loops, node);
            bytes += step_bytes(node);
            waiting = team.waiting.count;
        }
        node = node->next;
    }
    team.waiting.count = waiting;
    return team;
}

/* Gives the joined Loop every member's carried values, then their captured ones. Returns the
 * arguments of each member's body. */
static TensorList *add_inputs(Node *joined, Graph *body, NodeList loops) {
    TensorList *arguments = NEW_ARRAY(body->context, TensorList, loops.count);
    Tensor *step = graph_add_input_like(body, node_graph(loops.items[0], "body")->inputs.items[0]);
    node_add_input(joined, node_input(loops.items[0], LOOP_TRIP_COUNT));
    node_add_input(joined, NULL);
    FOR_EACH (i, loops)
        LIST_PUSH(body->context, arguments[i], step);
    for (int captured = 0; captured < 2; captured++)
        FOR_EACH (i, loops) {
            const Node *loop = loops.items[i];
            const size_t middle = LOOP_FIRST_CARRIED + loop_carried_count(loop);
            const size_t end = captured ? loop->inputs.count : middle;
            for (size_t j = captured ? middle : LOOP_FIRST_CARRIED; j < end; j++) {
                node_add_input(joined, loop->inputs.items[j]);
                LIST_PUSH(body->context, arguments[i],
                          graph_add_input_like(body, loop->inputs.items[j]));
            }
        }
    return arguments;
}

/* Inlines each member's body, and deals their nodes out in turn. Returns each one's results. */
static TensorList *add_bodies(Graph *body, NodeList loops, const TensorList *arguments) {
    TensorList *results = NEW_ARRAY(body->context, TensorList, loops.count);
    NodeList parts[MOST_LOOPS] = {0};
    size_t longest = 0;
    FOR_EACH (i, loops) {
        results[i] =
            graph_inline(node_graph(loops.items[i], "body"), arguments[i].items, body, NULL);
        for (Node *node; (node = body->first); node_unlink(node))
            LIST_PUSH(body->context, parts[i], node);
        longest = parts[i].count > longest ? parts[i].count : longest;
    }
    /* Their ends are lined up, since bodies differ most in how they begin. */
    for (size_t left = longest; left > 0; left--)
        FOR_EACH (i, loops)
            if (left <= parts[i].count)
                graph_insert(body, parts[i].items[parts[i].count - left], NULL);
    return results;
}

/* Returns the members' outputs in the order of the joined Loop's, less the number of steps. */
static TensorList add_outputs(Graph *body, NodeList loops, const TensorList *results) {
    TensorList replaced = {0};
    graph_add_output(body, results[0].items[0], (Output){0});
    for (int stacked = 0; stacked < 2; stacked++)
        FOR_EACH (i, loops) {
            const Node *loop = loops.items[i];
            const size_t end = stacked ? loop->outputs.count - 1 : loop_carried_count(loop);
            for (size_t j = stacked ? loop_carried_count(loop) : 0; j < end; j++) {
                graph_add_output(body, results[i].items[j + 1], (Output){0});
                LIST_PUSH(body->context, replaced, loop->outputs.items[j]);
            }
        }
    return replaced;
}

static Node *build_loop(NodeList loops, TensorList *replaced) {
    const Node *first = loops.items[0];
    Node *joined = primitive_create(first->graph, PRIMITIVE_LOOP);
    Graph *body = graph_create_beside(first->graph, "body");
    *replaced = add_outputs(body, loops, add_bodies(body, loops, add_inputs(joined, body, loops)));
    size_t carried = 0;
    FOR_EACH (i, loops) {
        carried += loop_carried_count(loops.items[i]);
        node_inherit_sources(joined, loops.items[i]);
    }
    joined->location = first->location;
    node_set_graph(joined, "body", body);
    node_set_integer(joined, "carried", (int64_t)carried);
    node_set_integer(joined, "capacity", counted_steps(first));
    primitive_infer(joined);
    return joined;
}

static void join(const Team *team) {
    Node *last = team->loops.items[team->loops.count - 1];
    TensorList replaced;
    Node *joined = build_loop(team->loops, &replaced);
    graph_insert(last->graph, joined, last);
    FOR_EACH (i, team->waiting) {
        node_unlink(team->waiting.items[i]);
        graph_insert(last->graph, team->waiting.items[i], last);
    }
    FOR_EACH (i, replaced)
        succeed_tensor(replaced.items[i], joined->outputs.items[i]);
    FOR_EACH (i, team->loops) {
        Node *loop = team->loops.items[i];
        tensor_replace_uses(loop->outputs.items[loop->outputs.count - 1],
                            joined->outputs.items[replaced.count]);
        node_remove(loop);
    }
}

static void interleave_graph(Context *context, Graph *graph) {
    for (Node *node = graph->first; node;) {
        const Team team = counted_steps(node) > 1 ? find_team(context, node) : (Team){0};
        if (team.loops.count > 1 && team.loops.items[0] == node) {
            Node *before = node->previous;
            join(&team);
            node = before ? before->next : graph->first;
            continue;
        }
        FOR_EACH_SUBGRAPH (body, node)
            interleave_graph(context, body);
        node = node->next;
    }
}

bool pass_interleave(Compilation *compilation, const char *argument) {
    (void)argument;
    Context *context = context_create_child(compilation->context);
    if (!compilation->options->optimize_memory)
        interleave_graph(context, compilation->graph);
    context_destroy(context);
    return true;
}
