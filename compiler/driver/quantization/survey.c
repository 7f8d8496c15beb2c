/* Decides, before any sample is run, which layers become integer, which tensors are stored, and
 * which of those share a scale so that moving them is free. */
#include <math.h>

#include "driver/quantization/quantizer.h"
#include "ir/primitive.h"
#include "ir/table.h"

Value *leader_of(Value *value) {
    Value *leader = value;
    while (leader->leader)
        leader = leader->leader;
    if (leader != value)
        value->leader = leader;
    return leader;
}

void share_format(Value *a, Value *b) {
    if (!a || !b || (a = leader_of(a)) == (b = leader_of(b)))
        return;
    Value *last = b;
    while (last->follower)
        last = last->follower;
    last->follower = a->follower;
    a->follower = b;
    b->leader = a;
    a->wide |= b->wide;
}

static const Layer *consumer_of(const Quantizer *quantizer, const Node *node) {
    return layer_of(quantizer, node == node->graph->exit ? node->graph->owner : node);
}

bool takes_integers(const Quantizer *quantizer, const Node *node) {
    return is_integer(consumer_of(quantizer, node));
}

/* Marks the nodes on a path from a state to its own next value. */
static void mark_recurrence(Context *context, const Graph *graph, size_t output, bool *recurrent) {
    const Tensor *state = graph->outputs.items[output].state;
    bool *follows = NEW_ARRAY(context, bool, graph->model->node_count);
    bool *leads = NEW_ARRAY(context, bool, graph->model->node_count);
    FOR_EACH_NODE (node, graph)
        FOR_EACH (i, node->inputs) {
            const Tensor *input = node->inputs.items[i];
            follows[node->id] |=
                input == state || (input && input->producer && follows[input->producer->id]);
        }
    if (graph_output(graph, output)->producer)
        leads[graph_output(graph, output)->producer->id] = true;
    for (const Node *node = graph->last; node; node = node->previous) {
        recurrent[node->id] |= leads[node->id] && follows[node->id];
        for (size_t i = 0; leads[node->id] && i < node->inputs.count; i++)
            if (node->inputs.items[i] && node->inputs.items[i]->producer)
                leads[node->inputs.items[i]->producer->id] = true;
    }
}

static void add_values(Quantizer *quantizer, const TensorList *tensors) {
    FOR_EACH (i, *tensors) {
        Tensor *tensor = tensors->items[i];
        if (tensor->type != TYPE_FLOAT32 || !tensor_count(tensor))
            continue;
        Value *value = quantizer->value_of[tensor->id] = NEW(quantizer->context, Value);
        value->tensor = tensor;
        LIST_PUSH(quantizer->context, quantizer->values, value);
    }
}

/* Counts the float tensors. One of another float type, or an empty one, cannot be quantised. */
static size_t count_floats(const TensorList *tensors, bool *possible) {
    size_t count = 0;
    FOR_EACH (i, *tensors) {
        const Tensor *tensor = tensors->items[i];
        if (tensor && type_is_float(tensor->type)) {
            *possible &= tensor->type == TYPE_FLOAT32 && tensor_count(tensor);
            count++;
        }
    }
    return count;
}

static bool add_layers(Quantizer *quantizer, const Graph *graph, Type scheme, bool *recurrent,
                       bool repeats) {
    add_values(quantizer, &graph->inputs);
    FOR_EACH_NODE (node, graph) {
        Layer *layer = quantizer->layer_of[node->id] = NEW(quantizer->context, Layer);
        bool is_loop = node->primitive == PRIMITIVE_LOOP, possible = true;
        bool again = repeats || recurrent[node->id] || (is_loop && loop_carried_count(node));
        layer->node = node;
        LIST_PUSH(quantizer->context, quantizer->layers, layer);
        if (!script_policy(quantizer->compilation->script, node, scheme, again, &layer->policy))
            return false;
        if (!(count_floats(&node->inputs, &possible) + count_floats(&node->outputs, &possible)) ||
            !possible)
            layer->policy.type = TYPE_FLOAT32;
        FOR_EACH_SUBGRAPH (body, node)
            if (node->primitive != PRIMITIVE_FUSED &&
                !add_layers(quantizer, body, scheme, recurrent, again))
                return false;
        add_values(quantizer, &node->outputs);
    }
    return true;
}

static bool is_made_in_float(const Quantizer *quantizer, const Tensor *tensor) {
    const Node *maker = tensor->producer ? tensor->producer : tensor->graph->owner;
    return maker && !is_integer(layer_of(quantizer, maker));
}

static bool has_only_float_operands(const Quantizer *quantizer, const Node *node) {
    size_t floats = 0, others = 0;
    FOR_EACH (i, node->inputs)
        if (value_of(quantizer, node->inputs.items[i]))
            ++*(is_made_in_float(quantizer, node->inputs.items[i]) ? &floats : &others);
    return floats && !others;
}

static bool has_only_float_uses(const Quantizer *quantizer, const Node *node) {
    const Tensor *result = node->outputs.items[0];
    FOR_EACH (i, result->uses) {
        const Layer *consumer = consumer_of(quantizer, result->uses.items[i].node);
        if (!consumer || is_integer(consumer))
            return false;
    }
    return value_of(quantizer, result) != NULL;
}

/* The product or sum whose kernel will do this clamp too. */
static Layer *clamped_layer(const Quantizer *quantizer, const Layer *layer) {
    const Tensor *x = layer->node->inputs.count ? layer->node->inputs.items[0] : NULL;
    Layer *before = x ? layer_of(quantizer, x->producer) : NULL;
    bool fuses = layer->policy.role == ROLE_CLAMP && before && x->uses.count == 1 &&
                 (before->policy.role == ROLE_PRODUCT || before->policy.role == ROLE_ELEMENTWISE);
    return fuses ? before : NULL;
}

static bool may_follow_floats(const Layer *layer) {
    Role role = layer->policy.role;
    return is_integer(layer) && !layer->policy.by_user && role != ROLE_PRODUCT &&
           role != ROLE_CONTROL;
}

/* Only products gain by integers, so the rest stay in float beside a layer that does. */
static void spread_floats(Quantizer *quantizer) {
    FOR_EACH (i, quantizer->layers) {
        Layer *layer = quantizer->layers.items[i], *before = clamped_layer(quantizer, layer);
        if (before && is_integer(layer) && !layer->policy.by_user)
            layer->policy.type = before->policy.type;
        if (may_follow_floats(layer) && has_only_float_operands(quantizer, layer->node))
            layer->policy.type = TYPE_FLOAT32;
    }
    for (size_t i = quantizer->layers.count; i--;) {
        Layer *layer = quantizer->layers.items[i], *before = clamped_layer(quantizer, layer);
        if (may_follow_floats(layer) && !(before && before->policy.role == ROLE_PRODUCT) &&
            has_only_float_uses(quantizer, layer->node))
            layer->policy.type = TYPE_FLOAT32;
    }
}

/* The one tensor of which a Map's result is an elementwise function, by way of other Maps. */
static const Tensor *find_origin(const Quantizer *quantizer, const Layer *layer,
                                 const Tensor *const *origins) {
    const Node *node = layer->node;
    const Tensor *result = node->outputs.items[0], *origin = NULL;
    const Layer *before = clamped_layer(quantizer, layer);
    if (!is_integer(layer) || node->primitive != PRIMITIVE_MAP ||
        (is_integer(before) && !origins[node->inputs.items[0]->id]))
        return NULL;
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i];
        if (tensor_is_constant(input))
            continue;
        const Tensor *own = origins[input->id] ? origins[input->id] : input;
        if ((origin && own != origin) || !shape_equal(&input->shape, &result->shape))
            return NULL;
        origin = own;
    }
    return origin;
}

/* Whether one table or one loop computes both the tensor and all that uses it. */
static bool is_fused(const Quantizer *quantizer, const Tensor *tensor,
                     const Tensor *const *origins) {
    const Layer *maker = layer_of(quantizer, tensor->producer);
    if (!is_integer(maker) || !tensor->uses.count)
        return false;
    bool is_sum = maker->policy.role == ROLE_WHOLE && maker->node->primitive != PRIMITIVE_FUSED;
    FOR_EACH (i, tensor->uses) {
        const Node *node = tensor->uses.items[i].node;
        const Layer *user = layer_of(quantizer, node);
        if (!is_integer(user) || node->primitive != PRIMITIVE_MAP)
            return false;
        const Tensor *origin = origins[node->outputs.items[0]->id];
        bool in_chain = origin && origin == origins[tensor->id];
        bool averages = is_sum && origin == tensor && user->policy.scalable;
        if (!in_chain && !averages && clamped_layer(quantizer, user) != maker)
            return false;
    }
    return true;
}

static bool wants_words(const Layer *layer) {
    if (!layer || layer->policy.type != TYPE_INT16)
        return false;
    Role role = layer->policy.role;
    return layer->policy.by_user || (role != ROLE_SELECTION && role != ROLE_JOINING);
}

static void find_stored(Quantizer *quantizer, Type scheme) {
    const Tensor **origins = NEW_ARRAY(quantizer->context, const Tensor *, quantizer->tensor_count);
    FOR_EACH (i, quantizer->layers) {
        Layer *layer = quantizer->layers.items[i];
        const Tensor *origin = find_origin(quantizer, layer, origins);
        if ((layer->is_function = origin != NULL))
            origins[layer->node->outputs.items[0]->id] = origin;
    }
    FOR_EACH (i, quantizer->values) {
        Value *value = quantizer->values.items[i];
        const Tensor *tensor = value->tensor;
        const Layer *maker =
            layer_of(quantizer, tensor->producer ? tensor->producer : tensor->graph->owner);
        value->stored = is_integer(maker);
        value->wide =
            wants_words(maker) || (scheme == TYPE_INT16 && !(maker && maker->policy.by_user));
        FOR_EACH (position, tensor->uses) {
            const Layer *consumer = consumer_of(quantizer, tensor->uses.items[position].node);
            value->stored |= is_integer(consumer);
            value->wide |= wants_words(consumer);
        }
        value->stored &= !is_fused(quantizer, tensor, origins);
    }
}

static void share_tensors(const Quantizer *quantizer, const Tensor *a, const Tensor *b) {
    share_format(value_of(quantizer, a), value_of(quantizer, b));
}

/* A body's last inputs and outputs are its node's, but for a Loop's count of steps. */
static void share_with_body(const Quantizer *quantizer, const Node *node, const Graph *body) {
    size_t skipped = node->primitive == PRIMITIVE_LOOP;
    for (size_t i = skipped; i < body->inputs.count; i++)
        share_tensors(quantizer, node->inputs.items[i + 1], body->inputs.items[i]);
    for (size_t i = skipped; i < body->outputs.count; i++) {
        Value *result = value_of(quantizer, node->outputs.items[i - skipped]);
        share_format(result, value_of(quantizer, graph_output(body, i)));
        if (skipped && i <= loop_carried_count(node))
            share_format(result, value_of(quantizer, body->inputs.items[i]));
        else if (skipped && result && loop_fixed_steps(node) < 0)
            leader_of(result)->wide = true; /* rows that no step fills are a stored 0 */
    }
}

static void share_formats(Quantizer *quantizer) {
    FOR_EACH (i, quantizer->layers) {
        const Node *node = quantizer->layers.items[i]->node;
        Role role = role_of(quantizer, node);
        FOR_EACH (position, node->inputs) {
            const Tensor *input = node->inputs.items[position];
            if (role == ROLE_SELECTION ||
                ((role == ROLE_JOINING || role == ROLE_CLAMP) && input->uses.count == 1 &&
                 value_of(quantizer, input) && value_of(quantizer, input)->stored &&
                 value_of(quantizer, node->outputs.items[0])->stored))
                share_tensors(quantizer, input, node->outputs.items[0]);
        }
        FOR_EACH_SUBGRAPH (body, node)
            if (role == ROLE_CONTROL)
                share_with_body(quantizer, node, body);
    }
    const Graph *graph = quantizer->compilation->graph;
    FOR_EACH (i, graph->outputs) {
        Value *state = value_of(quantizer, graph->outputs.items[i].state);
        Value *next = value_of(quantizer, graph_output(graph, i));
        if (state && next && state->stored && next->stored)
            share_format(state, next);
    }
}

/* A range need only cover what is computed with, so values are watched there, after any moves. */
static bool is_only_moved(const Quantizer *quantizer, Value *value) {
    FOR_EACH (i, value->tensor->uses) {
        const Node *node = value->tensor->uses.items[i].node;
        const Layer *consumer = consumer_of(quantizer, node);
        Role role = is_integer(consumer) ? consumer->policy.role : ROLE_NONE;
        Value *result = node->outputs.count ? value_of(quantizer, node->outputs.items[0]) : NULL;
        bool passes = role == ROLE_SELECTION || role == ROLE_JOINING || role == ROLE_CLAMP;
        if (role != ROLE_CONTROL && !(passes && result && leader_of(result) == leader_of(value)))
            return false;
    }
    return true;
}

static void find_shared_weights(Quantizer *quantizer) {
    Table seen = {0};
    FOR_EACH (i, quantizer->layers) {
        Layer *layer = quantizer->layers.items[i];
        const Tensor *w = node_input(layer->node, OPERAND_WEIGHT);
        if (role_of(quantizer, layer->node) != ROLE_PRODUCT || !tensor_is_constant(w))
            continue;
        uint64_t hash = hash_bytes(HASH_START, w->data, tensor_bytes(w));
        Layer **first = (Layer **)table_slot(quantizer->context, &seen, &hash, sizeof hash);
        if (*first)
            layer->shares_weights = (*first)->shares_weights = true;
        *first = layer;
    }
}

static Statistics *start_statistics(const Quantizer *quantizer, const Tensor *tensor) {
    Statistics *statistics = NEW(quantizer->context, Statistics);
    FOR_EACH (i, tensor->uses) {
        const Layer *user = layer_of(quantizer, tensor->uses.items[i].node);
        double low = is_integer(user) ? user->policy.limits[0] : -INFINITY;
        double high = is_integer(user) ? user->policy.limits[1] : INFINITY;
        statistics->limits[0] = fmaxf(statistics->limits[0], (float)-low);
        statistics->limits[1] = fmaxf(statistics->limits[1], (float)high);
    }
    return statistics;
}

bool survey(Quantizer *quantizer, Type scheme) {
    Context *context = quantizer->context;
    const Graph *graph = quantizer->compilation->graph;
    quantizer->node_count = graph->model->node_count;
    quantizer->tensor_count = graph->model->tensor_count;
    quantizer->layer_of = NEW_ARRAY(context, Layer *, quantizer->node_count);
    quantizer->value_of = NEW_ARRAY(context, Value *, quantizer->tensor_count);
    bool *recurrent = NEW_ARRAY(context, bool, quantizer->node_count);
    FOR_EACH (i, graph->outputs)
        if (graph->outputs.items[i].kind == OUTPUT_STATE)
            mark_recurrence(context, graph, i, recurrent);
    if (!add_layers(quantizer, graph, scheme, recurrent, false))
        return false;
    spread_floats(quantizer);
    find_stored(quantizer, scheme);
    share_formats(quantizer);
    find_shared_weights(quantizer);
    FOR_EACH (i, quantizer->values) {
        Value *value = quantizer->values.items[i];
        if (value->stored && !is_only_moved(quantizer, value))
            value->statistics = start_statistics(quantizer, value->tensor);
    }
    return true;
}
