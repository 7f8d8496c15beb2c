/* Lowering rounds each operator's result with a cast that is marked `implied`. Here every reader
 * that would widen such a result gets the value from before the rounding:
 *
 *     relu(widen(View(implied(Conv))))   ->   relu(View(Conv))
 *
 * so what is left is the float32 model, with casts at its ends. Other casts still round, but for
 * the one that converters put between a float32 input and the first layer. A value that is stored
 * narrow, as an input or a state is, is widened once, before its Views. */
#include "passes/widen.h"

#include <string.h>

#include "ir/primitive.h"
#include "passes/nodes.h"

/* One for each tensor, by its id. */
typedef struct {
    Tensor *wide;
    bool computed; /* `wide` is not made from the narrow tensor */
    bool leaves;   /* nothing but movement lies between it and an output of its graph */
    bool is_seen;  /* likewise, or a reader that wants the rounded value, such as a model's Cast */
} Half;

static bool is_half(const Tensor *tensor) {
    return tensor && (tensor->type == TYPE_FLOAT16 || tensor->type == TYPE_BFLOAT16);
}

static bool is_widening(const Node *node) {
    return node->primitive == PRIMITIVE_MAP && strcmp(node_head(node), "cast") == 0 &&
           is_half(node->inputs.items[0]) && node->outputs.items[0]->type == TYPE_FLOAT32;
}

static bool moves_halves(const Node *node) {
    switch (node->primitive) {
    case PRIMITIVE_VIEW:
    case PRIMITIVE_RESHAPE:
    case PRIMITIVE_PAD:
    case PRIMITIVE_CONCAT:
    case PRIMITIVE_GATHER:
    case PRIMITIVE_SCATTER:
        return is_half(node->outputs.items[0]);
    default:
        return strcmp(node_head(node), "where") == 0 && is_half(node->outputs.items[0]);
    }
}

static Place before(Node *node) {
    return (Place){node->graph, node, node};
}

/* Constants belong to no graph, so each reader has its own cast, which is folded later. */
static Tensor *wide_form(Half *halves, Tensor *x, Node *reader) {
    if (tensor_is_constant(x))
        return place_cast(before(reader), x, TYPE_FLOAT32);
    Half *half = &halves[x->id];
    if (!half->wide)
        half->wide = place_cast(before(reader), x, TYPE_FLOAT32);
    return half->wide;
}

/* Widening after it takes less work than before it, or it extends what must be stored narrow
 * anyway, as a cache is. */
static bool stays_narrow(Half *halves, const Node *node) {
    const Tensor *first = node->inputs.items[0], *result = node->outputs.items[0];
    if (node->primitive == PRIMITIVE_GATHER)
        return !halves[first->id].computed;
    if (is_view_or_reshape(node))
        return !halves[first->id].computed && tensor_count(result) < tensor_count(first);
    bool extends_stored = false;
    FOR_EACH (i, node->inputs) {
        const Tensor *x = node->inputs.items[i];
        extends_stored |= is_half(x) && !tensor_is_constant(x) && !halves[x->id].computed;
    }
    return extends_stored && halves[result->id].leaves;
}

static void move_wide(Half *halves, Node *node) {
    Node *copy = primitive_create(node->graph, node->primitive);
    node_copy_attributes(copy, node);
    FOR_EACH (i, node->inputs) {
        Tensor *x = node->inputs.items[i];
        node_add_input(copy, is_half(x) ? wide_form(halves, x, node) : x);
    }
    Half *half = &halves[node->outputs.items[0]->id];
    half->computed = !is_view_or_reshape(node) || halves[node->inputs.items[0]->id].computed;
    half->wide = place_node(before(node), copy);
}

/* Those that need the narrow value get it by rounding the wide one, so nothing moves twice. */
static void round_late(Half *halves, Node *node) {
    Tensor *old = node->outputs.items[0];
    const Half half = halves[old->id];
    tensor_note_source(half.wide, old->source);
    Tensor *rounded = place_cast(before(node), half.wide, old->type);
    rounded->source = old->source;
    halves[rounded->id] = half;
    tensor_replace_uses(old, rounded);
}

static void pass_back(Half *halves, const Node *reader, bool leaves, bool sees) {
    FOR_EACH (i, reader->inputs)
        if (is_half(reader->inputs.items[i])) {
            halves[reader->inputs.items[i]->id].leaves |= leaves;
            halves[reader->inputs.items[i]->id].is_seen |= sees;
        }
}

static bool is_skipped_rounding(const Half *halves, const Node *node) {
    if (strcmp(node_head(node), "cast") != 0 || !is_half(node->outputs.items[0]))
        return false;
    const Tensor *x = node->inputs.items[0];
    return node_attribute(node, "implied") ||
           (x->type == TYPE_FLOAT32 && x->kind == TENSOR_INPUT && !node->graph->owner &&
            !halves[node->outputs.items[0]->id].is_seen);
}

static void widen_graph(Half *halves, Graph *graph) {
    pass_back(halves, graph->exit, true, true);
    for (const Node *node = graph->last; node; node = node->previous)
        if (moves_halves(node))
            pass_back(halves, node, halves[node->outputs.items[0]->id].leaves,
                      halves[node->outputs.items[0]->id].is_seen);
        else
            pass_back(halves, node, false, !node_attribute(node, "implied"));
    FOR_EACH_NODE (node, graph) {
        FOR_EACH_SUBGRAPH (body, node)
            widen_graph(halves, body);
        if (is_widening(node)) {
            Tensor *wide = wide_form(halves, node->inputs.items[0], node);
            tensor_note_source(wide, node->outputs.items[0]->source);
            tensor_replace_uses(node->outputs.items[0], wide);
        } else if (is_skipped_rounding(halves, node)) {
            halves[node->outputs.items[0]->id] =
                (Half){.wide = node->inputs.items[0], .computed = true};
            graph->model->has_float16_constants |= node->outputs.items[0]->type == TYPE_FLOAT16;
            round_late(halves, node);
        } else if (moves_halves(node) && !stays_narrow(halves, node)) {
            move_wide(halves, node);
            if (halves[node->outputs.items[0]->id].computed)
                round_late(halves, node);
        }
    }
    graph_remove_dead(graph);
}

static size_t count_mentions(const Graph *graph) {
    size_t count = 0;
    FOR_EACH_NODE (node, graph) {
        FOR_EACH_SUBGRAPH (body, node)
            count += count_mentions(body);
        FOR_EACH (i, node->inputs)
            count += is_half(node->inputs.items[i]);
        FOR_EACH (i, node->outputs)
            count += is_half(node->outputs.items[i]);
    }
    return count;
}

void widen_halves(Graph *graph) {
    const size_t mentions = count_mentions(graph);
    if (!mentions)
        return;
    /* An operand gains at most a cast, and a result a wide form and a rounding. */
    Context *temporary = context_create_child(graph->context);
    widen_graph(NEW_ARRAY(temporary, Half, graph->model->tensor_count + 2 * mentions), graph);
    context_destroy(temporary);
}
