/* A tensor has one scale, so a channel with small values gets few steps. Between two products it
 * can be multiplied by a gain, which the first one's weights take and the second one's undo:
 *
 *     Conv(w2, relu(Conv(w1, x)))   ->   Conv(w2 / gains, relu(Conv(w1 * gains, x)))
 *
 * No channel outgrows the tensor's range, so a clamp between them stays as it is. Any other
 * function can take gains and undo them too, but then needs a table for each channel, which is
 * slower. */
#include <math.h>

#include "driver/quantization/quantizer.h"
#include "ir/primitive.h"

/* What a gain gives the activations it takes from the next weights, unless those are depthwise and
 * so have a scale for each channel. These are the powers of a channel's spare room that it gets. */
#define DENSE_POWER 0.5
#define DEPTHWISE_POWER 0.75
#define MARGIN 1.25    /* for values that the samples do not reach */
#define SHORTER_SIDE 2 /* below zero, a range may grow to its longer side over this */
#define LARGEST_GAIN 64
#define WORTH_TABLES 2 /* the least geometric mean of gains that a function must handle */
enum { FEWEST_ROWS = 32 };

/* The tensors that must all have the same gains. */
typedef struct {
    Quantizer *quantizer;
    bool *visited; /* by tensor */
    LIST(Value *) members;
    bool blocked, feeds_dense, has_clamp, needs_tables;
} Region;

static void include(Region *region, const Tensor *tensor) {
    Value *value = value_of(region->quantizer, tensor);
    if (!value || region->visited[tensor->id])
        return;
    region->visited[tensor->id] = true;
    LIST_PUSH(region->quantizer->context, region->members, value);
}

static bool can_absorb(const Quantizer *quantizer, const Node *node) {
    if (role_of(quantizer, node) != ROLE_PRODUCT || layer_of(quantizer, node)->shares_weights)
        return false;
    const Tensor *w = node->inputs.items[OPERAND_WEIGHT], *bias = node_input(node, OPERAND_BIAS);
    return tensor_is_constant(w) && (!bias || tensor_is_constant(bias)) &&
           (node->primitive != PRIMITIVE_MATMUL ||
            shape_span(&w->shape, 0, w->shape.rank - 2) == 1);
}

static bool lets_gains_through(const Quantizer *quantizer, const Layer *layer) {
    const Value *result =
        is_integer(layer) ? value_of(quantizer, layer->node->outputs.items[0]) : NULL;
    return result && layer->policy.scalable && (layer->policy.role != ROLE_CLAMP || result->stored);
}

bool handles_gains(const Quantizer *quantizer, const Node *node) {
    const Layer *layer = layer_of(quantizer, node);
    return layer && layer->is_function && !lets_gains_through(quantizer, layer);
}

static void cross(Region *region, const Node *node) {
    const Layer *layer = layer_of(region->quantizer, node);
    if (!lets_gains_through(region->quantizer, layer)) {
        *(handles_gains(region->quantizer, node) ? &region->needs_tables : &region->blocked) = true;
        return;
    }
    region->has_clamp |= layer->policy.role == ROLE_CLAMP;
    FOR_EACH (i, node->inputs)
        include(region, node->inputs.items[i]);
    include(region, node->outputs.items[0]);
}

static void grow(Region *region) {
    FOR_EACH (i, region->members) {
        const Tensor *tensor = region->members.items[i]->tensor;
        region->blocked |= leader_of(region->members.items[i])->wide;
        if (!can_absorb(region->quantizer, tensor->producer))
            cross(region, tensor->producer);
        FOR_EACH (position, tensor->uses) {
            const Node *user = tensor->uses.items[position].node;
            if (!can_absorb(region->quantizer, user))
                cross(region, user);
            else if (user->primitive == PRIMITIVE_MATMUL ||
                     channel_count(user->inputs.items[OPERAND_WEIGHT]) > 1)
                region->feeds_dense = true;
        }
    }
}

/* How many times the channel would fit in the range of each member. Without a clamp the shorter
 * side may grow, as a SiLU's must, since all its channels reach the same least value. */
static double spare_room(const Region *region, size_t channel) {
    double room = INFINITY;
    FOR_EACH (i, region->members) {
        const Statistics *seen = region->members.items[i]->statistics;
        if (!seen)
            continue;
        if (seen->rows < FEWEST_ROWS)
            return 1;
        double longer = region->has_clamp ? 0 : fmaxf(seen->high, -seen->low);
        if (seen->highs[channel] > 0)
            room = fmin(room, fmax(seen->high, longer) / seen->highs[channel]);
        if (seen->lows[channel] < 0)
            room = fmin(room, fmin(seen->low, -longer / SHORTER_SIDE) / seen->lows[channel]);
    }
    return isfinite(room) ? fmax(room / MARGIN, 1) : 1;
}

static void give_gains(Value *value, const float *gains) {
    Statistics *seen = value->statistics;
    value->gains = gains;
    for (int side = 0; seen && side < 2; side++) {
        float end = 0, before = seen->extremes[side][0];
        for (size_t channel = 0; channel < channel_count(value->tensor); channel++)
            end = fmaxf(end, gains[channel] * (side ? seen->highs[channel] : -seen->lows[channel]));
        for (size_t i = 0; before > 0 && i < EXTREMES; i++)
            seen->extremes[side][i] *= end / before;
        *(side ? &seen->high : &seen->low) = side ? end : -end;
    }
}

void equalize(Quantizer *quantizer) {
    bool *visited = NEW_ARRAY(quantizer->context, bool, quantizer->tensor_count);
    FOR_EACH (i, quantizer->values) {
        const Tensor *tensor = quantizer->values.items[i]->tensor;
        Region region = {quantizer, .visited = visited};
        include(&region, tensor);
        grow(&region);
        if (region.blocked || !region.members.count)
            continue;
        size_t channels = channel_count(tensor);
        float *gains = NEW_ARRAY(quantizer->context, float, channels);
        double power = region.feeds_dense ? DENSE_POWER : DEPTHWISE_POWER, mean = 0;
        for (size_t channel = 0; channel < channels; channel++) {
            gains[channel] = (float)fmin(pow(spare_room(&region, channel), power), LARGEST_GAIN);
            mean += logf(gains[channel]) / (double)channels;
        }
        if (mean > (region.needs_tables ? log(WORTH_TABLES) : 0))
            FOR_EACH (position, region.members)
                give_gains(region.members.items[position], gains);
    }
}
