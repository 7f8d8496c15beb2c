/* A tensor has one scale, so a channel with small values gets few steps. Between two products it can
 * be multiplied by a gain, which the first one's weights take and the second one's undo:
 *
 *     Conv(w2, relu(Conv(w1, x)))   ->   Conv(w2 / gains, relu(Conv(w1 * gains, x)))
 *
 * No channel outgrows the tensor's range, so a clamp between them stays as it is. */
#include <math.h>

#include "driver/quantization/quantizer.h"
#include "ir/primitive.h"

/* What a gain gives the activations it takes from the next weights, unless those are depthwise and
 * so have a scale for each channel. These are the powers of a channel's spare room that it gets. */
#define DENSE_POWER 0.5
#define DEPTHWISE_POWER 0.75
#define MARGIN 1.25 /* for values that the samples do not reach */
#define LARGEST_GAIN 32
enum { FEWEST_ROWS = 32 };

/* The tensors that must all have the same gains. */
typedef struct {
    Quantizer *quantizer;
    bool *visited; /* by tensor */
    LIST(Value *) members;
    bool blocked, feeds_dense;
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
           (node->primitive != PRIMITIVE_MATMUL || shape_span(&w->shape, 0, w->shape.rank - 2) == 1);
}

static void cross(Region *region, const Node *node) {
    const Layer *layer = layer_of(region->quantizer, node);
    const Value *result = layer ? value_of(region->quantizer, node->outputs.items[0]) : NULL;
    if (!is_integer(layer) || !layer->policy.scalable || !result ||
        (layer->policy.role == ROLE_CLAMP && !result->stored)) {
        region->blocked = true;
        return;
    }
    FOR_EACH (i, node->inputs)
        include(region, node->inputs.items[i]);
    include(region, result->tensor);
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

/* How many times the channel would fit in the range of each member. */
static double spare_room(const Region *region, size_t channel) {
    double room = INFINITY;
    FOR_EACH (i, region->members) {
        const Statistics *seen = region->members.items[i]->statistics;
        if (seen && seen->rows < FEWEST_ROWS)
            return 1;
        if (seen && seen->highs[channel] > 0)
            room = fmin(room, seen->high / seen->highs[channel]);
        if (seen && seen->lows[channel] < 0)
            room = fmin(room, seen->low / seen->lows[channel]);
    }
    return isfinite(room) ? fmax(room / MARGIN, 1) : 1;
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
        float *gains = NEW_ARRAY(quantizer->context, float, channel_count(tensor));
        double power = region.feeds_dense ? DENSE_POWER : DEPTHWISE_POWER;
        for (size_t channel = 0; channel < channel_count(tensor); channel++)
            gains[channel] = (float)fmin(pow(spare_room(&region, channel), power), LARGEST_GAIN);
        FOR_EACH (position, region.members)
            region.members.items[position]->gains = gains;
    }
}
