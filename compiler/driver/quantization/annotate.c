/* Quantises and dequantises each stored tensor and each product's weights, lets the rewrites of
 * --integer-only make integers of that, and leaves a graph that XML can hold. */
#include <string.h>

#include "driver/quantization/weights.h"
#include "driver/verification/layer_errors.h"
#include "ir/primitive.h"
#include "passes/integers.h"
#include "passes/replace.h"

#define STAYS_FLOAT "stays_float" /* an attribute, which those rewrites heed */

static Tensor *convert(const Quantizer *quantizer, const char *head, Tensor *x, const Value *format,
                       Graph *graph, Node *position, const Node *origin) {
    return x ? build_conversion(quantizer->compilation, head, x, format->type, format->quantization,
                                graph, position, origin)
             : NULL;
}

static bool is_channels_last(const Tensor *tensor) {
    return tensor->source && tensor->source->source;
}

/* What the integers truly stand for: with gains, each channel has a scale of its own. */
static const Quantization *true_quantization(Context *context, Value *value) {
    const Quantization *shared = leader_of(value)->quantization;
    size_t count = channel_count(value->tensor);
    if (!value->gains)
        return shared;
    float *scales = NEW_ARRAY(context, float, count);
    int64_t *zeros = NEW_ARRAY(context, int64_t, count);
    for (size_t i = 0; i < count; i++)
        scales[i] = shared->scales[0] / value->gains[i], zeros[i] = shared->zero_points[0];
    Quantization own = {count, scales, zeros, value->tensor->shape.rank - 1};
    return copy_bytes(context, &own, sizeof own);
}

/* Rewrites hand a result's `source` on, so a stand-in for one carries its name and scale. */
static const Tensor *label_for(Context *context, Value *value) {
    const Tensor *tensor = value->tensor;
    const char *name = tensor->name ? tensor->name : tensor->source ? tensor->source->name : NULL;
    Tensor *label = NEW(context, Tensor);
    *label = (Tensor){.shape = tensor->shape,
                      .source = tensor,
                      .quantization = true_quantization(context, value)};
    if (name)
        label->name = format_string(context, "%s%s" STORED_ENDING, name,
                                    is_channels_last(tensor) ? CHANNELS_LAST_ENDING : "");
    return label;
}

static Tensor *multiplied(const Quantizer *quantizer, Tensor *x, const float *factors,
                          Node *position, const Node *origin) {
    Shape channels = {1, {(int64_t)channel_count(x)}};
    Tensor *operands[] = {x, constant_create(x->graph, TYPE_FLOAT32, &channels,
                                             copy_bytes(x->graph->context, factors,
                                                        channel_count(x) * sizeof *factors))};
    Builder builder = {.graph = x->graph, .position = position, .origin = origin};
    return script_build(quantizer->compilation->script, &builder, "mul", operands, 2);
}

/* Puts the gains, and their inverses, beside the functions that must handle them. The product
 * of a function and its gains takes the place of its result as the value's tensor. */
static bool spell_out_gains(const Quantizer *quantizer, Value *value) {
    Tensor *tensor = value->tensor;
    float *inverses = NEW_ARRAY(quantizer->context, float, channel_count(tensor));
    for (size_t i = 0; i < channel_count(tensor); i++)
        inverses[i] = 1 / value->gains[i];
    if (handles_gains(quantizer, tensor->producer)) {
        Tensor *gained =
            multiplied(quantizer, tensor, value->gains, tensor->producer->next, tensor->producer);
        if (!gained)
            return false;
        succeed_tensor(tensor, gained);
        node_set_input(gained->producer, 0, tensor);
        tensor->name = NULL;
        tensor->source = NULL;
        value->tensor = tensor = gained;
    }
    Tensor *plain = NULL;
    for (size_t i = 0; i < tensor->uses.count;) {
        Use use = tensor->uses.items[i++];
        if (!handles_gains(quantizer, use.node))
            continue;
        if (!plain &&
            !(plain = multiplied(quantizer, tensor, inverses, tensor->producer->next, use.node)))
            return false;
        node_set_input(use.node, use.index, plain);
        i = 0;
    }
    return true;
}

static bool store_value(const Quantizer *quantizer, Value *value) {
    Tensor *tensor = value->tensor;
    Graph *graph = tensor->graph;
    const Node *maker = tensor->producer ? tensor->producer : graph->owner;
    const Node *origin = tensor->producer ? tensor->producer : graph->exit;
    Node *position = tensor->producer ? tensor->producer->next : graph->first;
    size_t count = tensor->uses.count;
    const Use *uses =
        count ? copy_bytes(quantizer->context, tensor->uses.items, count * sizeof *uses) : NULL;
    Tensor *stored =
        convert(quantizer, "quantize", tensor, leader_of(value), graph, position, origin);
    Tensor *real =
        convert(quantizer, "dequantize", stored, leader_of(value), graph, position, graph->exit);
    if (!real)
        return false;
    stored->source = label_for(graph->context, value);
    for (size_t i = 0; i < count; i++)
        if (value->gains || is_integer(layer_of(quantizer, maker)) ||
            takes_integers(quantizer, uses[i].node))
            node_set_input(uses[i].node, uses[i].index, real);
    return true;
}

static bool store_constant(const Quantizer *quantizer, Node *node, size_t index,
                           const Value *format) {
    Tensor *stored =
        convert(quantizer, "quantize", node->inputs.items[index], format, node->graph, node, node);
    Tensor *real = convert(quantizer, "dequantize", stored, format, node->graph, node, node);
    if (real)
        node_set_input(node, index, real);
    return real != NULL;
}

static const char *operand_name(const Node *node, const char *role) {
    return format_string(node->graph->context, "%s.%s", node_display_name(node), role);
}

static bool store_weights(const Quantizer *quantizer, const Layer *layer) {
    Node *node = layer->node;
    Context *context = node->graph->context;
    Value *input = value_of(quantizer, node->inputs.items[OPERAND_INPUT]);
    const Value *result = value_of(quantizer, node->outputs.items[0]);
    const Tensor *w = node->inputs.items[OPERAND_WEIGHT];
    RoundedWeights rounded = round_weights(context, layer, input->gains, result->gains,
                                           leader_of(input)->quantization->scales[0]);
    Tensor *codes = constant_create(node->graph, TYPE_INT8, &w->shape, rounded.codes);
    codes->name = operand_name(node, "weights");
    codes->quantization = copy_bytes(context, &rounded.quantization, sizeof rounded.quantization);
    script_folder(quantizer->compilation->script)->granted_bytes += tensor_bytes(w);
    Tensor *real = build_conversion(quantizer->compilation, "dequantize", codes, TYPE_INT8,
                                    codes->quantization, node->graph, node, node);
    if (!real)
        return false;
    node_set_input(node, OPERAND_WEIGHT, real);
    Shape channels = {1, {(int64_t)rounded.quantization.count}};
    Tensor *bias = constant_create(node->graph, TYPE_FLOAT32, &channels, rounded.bias);
    if (node->inputs.count > OPERAND_BIAS)
        node_set_input(node, OPERAND_BIAS, bias);
    else
        node_add_input(node, bias);
    return true;
}

/* A product's constant on the left has one scale, and a table has that of its rows. */
static bool store_constants(const Quantizer *quantizer, const Layer *layer) {
    Node *node = layer->node;
    Role role = role_of(quantizer, node);
    if (role != ROLE_PRODUCT && role != ROLE_SELECTION)
        return true;
    const Tensor *x = node->inputs.items[OPERAND_INPUT], *bias = node_input(node, OPERAND_BIAS);
    if (role == ROLE_SELECTION)
        return !tensor_is_constant(x) ||
               store_constant(quantizer, node, 0,
                              leader_of(value_of(quantizer, node->outputs.items[0])));
    if (tensor_is_constant(x)) {
        double low = 0, high = 0;
        widen_to_constant(x, &low, &high);
        Value format = {.type = layer->policy.type};
        format.quantization = quantization_for(node->graph->context, format.type, low, high);
        return store_constant(quantizer, node, OPERAND_INPUT, &format);
    }
    return !tensor_is_constant(node->inputs.items[OPERAND_WEIGHT]) ||
           (bias && !tensor_is_constant(bias)) || store_weights(quantizer, layer);
}

/* Makes an operand of `node` cross as the integers of `across`, its other side. */
static bool pass_integers_to(const Quantizer *quantizer, Node *node, size_t index, Tensor *across) {
    Value *value = value_of(quantizer, across);
    if (!value)
        return true;
    const Value *format = leader_of(value);
    Tensor *stored = convert(quantizer, "quantize", node->inputs.items[index], format, node->graph,
                             node == node->graph->exit ? NULL : node, node);
    if (!stored)
        return false;
    node_set_input(node, index, stored);
    across->source = label_for(node->graph->context, value);
    make_integer(across, format->type, NULL);
    return true;
}

static bool store_across(const Quantizer *quantizer, Node *node) {
    size_t skipped = node->primitive == PRIMITIVE_LOOP;
    FOR_EACH_SUBGRAPH (body, node) {
        for (size_t i = skipped; i < body->inputs.count; i++) {
            Tensor *input = body->inputs.items[i];
            Value *value = value_of(quantizer, input);
            if (value &&
                node->inputs.items[i + 1]->type != TYPE_FLOAT32) /* the other branch did it */
                make_integer(input, leader_of(value)->type, NULL);
            else if (!pass_integers_to(quantizer, node, i + 1, input))
                return false;
        }
        for (size_t i = skipped; i < body->outputs.count; i++)
            if (!pass_integers_to(quantizer, body->exit, i, node->outputs.items[i - skipped]))
                return false;
    }
    return true;
}

/* The composites that an operator of a model file rebuilds, from the same attributes. */
static const struct {
    const char *composite, *domain, *op;
} operators[] = {
    {"quantize", "", "QuantizeLinear"},
    {"dequantize", "", "DequantizeLinear"},
    {"softmax", "", "Softmax"},
    {"layer_norm", "", "LayerNormalization"},
    {"lookup", "ingot", "Lookup"},
    {"quantized_add", "ingot", "QuantizedAdd"},
    {"quantized_multiply", "ingot", "QuantizedMultiply"},
    {"quantized_softmax", "ingot", "QuantizedSoftmax"},
};

static void drop_attribute(Node *node, const char *name) {
    size_t kept = 0;
    FOR_EACH (i, node->attributes)
        if (strcmp(node->attributes.items[i].name, name) != 0)
            node->attributes.items[kept++] = node->attributes.items[i];
    node->attributes.count = kept;
}

static void restate_composite(Node *node) {
    const char *head = node_head(node);
    if (!strcmp(head, "quantize") || !strcmp(head, "dequantize"))
        if (node->inputs.items[1]->shape.rank || node->inputs.items[2]->shape.rank)
            return;
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (strcmp(operators[i].composite, head) != 0)
            continue;
        node->primitive = PRIMITIVE_NONE;
        node->domain = operators[i].domain;
        node->op = operators[i].op;
        node->opset = *node->domain ? 1 : WRITTEN_OPSET;
        drop_attribute(node, "composite");
        drop_attribute(node, "body");
        drop_attribute(node, "fold");
    }
}

/* A file cannot hold a Call, but it can name the custom operator that made one. */
static bool restate_call(Node *node) {
    const Node *source = node->sources.count == 1 ? node->sources.items[0] : NULL;
    if (!source || !node_attribute(node, "source") || source->outputs.count != node->outputs.count)
        return report_node(
            node, "quantize",
            "cannot be written beside quantised layers; end the model before it with "
            "--keep, or use --scheme weights-int8");
    for (size_t i = source->inputs.count; i < node->inputs.count; i++)
        node_set_input(node, i, NULL);
    node->inputs.count = source->inputs.count;
    node->primitive = PRIMITIVE_NONE;
    node->domain = source->domain;
    node->op = source->op;
    node->opset = source->opset;
    node->attributes = source->attributes;
    return true;
}

static void declare(Tensor *tensor) {
    const Tensor *label = tensor->source;
    bool is_label = label && label->quantization && label->source;
    if (is_label && shape_equal(&label->shape, &tensor->shape))
        tensor->quantization = label->quantization;
    else if (is_label || (!tensor->name && !type_is_float(tensor->type)))
        tensor->source = NULL;
    else if (is_channels_last(tensor) && label->name)
        tensor->name =
            format_string(tensor->graph->context, "%s" CHANNELS_LAST_ENDING, label->name);
}

static void name_constants(const Node *node) {
    static const char *const roles[] = {
        [OPERAND_BIAS] = "bias", [OPERAND_MULTIPLIER] = "multiplier", [OPERAND_SHIFT] = "shift"};
    for (size_t i = 0; node_attribute(node, "accumulator") && i < node->inputs.count; i++) {
        Tensor *operand = node->inputs.items[i];
        if (roles[i] && operand && tensor_is_constant(operand))
            operand->name = operand_name(node, roles[i]);
    }
}

static bool restate(Graph *graph) {
    bool done = true;
    FOR_EACH_NODE (node, graph) {
        drop_attribute(node, STAYS_FLOAT);
        name_constants(node);
        FOR_EACH (i, node->outputs)
            declare(node->outputs.items[i]);
        if (node->primitive == PRIMITIVE_FUSED)
            restate_composite(node);
        else if (node->primitive == PRIMITIVE_CALL)
            done &= restate_call(node);
        FOR_EACH_SUBGRAPH (body, node)
            done &= restate(body);
    }
    return done;
}

/* The reader works out types and shapes, so only a result with a scale needs its own line. */
static void leave_undeclared(const Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        FOR_EACH (i, node->outputs) {
            Tensor *result = node->outputs.items[i];
            if (!result->quantization)
                result->type = TYPE_UNKNOWN, result->shape.rank = UNKNOWN;
        }
        FOR_EACH_SUBGRAPH (body, node)
            leave_undeclared(body);
    }
}

bool make_integer_graph(Quantizer *quantizer) {
    FOR_EACH (i, quantizer->layers) {
        const Layer *layer = quantizer->layers.items[i];
        if (!is_integer(layer) && layer->node->outputs.count &&
            type_is_float(layer->node->outputs.items[0]->type))
            node_set_integer(layer->node, STAYS_FLOAT, 1);
        if (!store_constants(quantizer, layer))
            return false;
    }
    FOR_EACH (i, quantizer->values) {
        Value *value = quantizer->values.items[i];
        if ((value->gains && !spell_out_gains(quantizer, value)) ||
            (value->stored && !store_value(quantizer, value)))
            return false;
    }
    FOR_EACH (i, quantizer->layers) {
        Node *node = quantizer->layers.items[i]->node;
        if (role_of(quantizer, node) == ROLE_CONTROL && !store_across(quantizer, node))
            return false;
    }
    Compilation *compilation = quantizer->compilation;
    if (!convert_to_integers(compilation) || !pass_rewrite(compilation, "canonical") ||
        !restate(compilation->graph))
        return false;
    leave_undeclared(compilation->graph);
    return true;
}
