/* Chooses each range by the squared error that it would cause: that of rounding what is within it,
 * of clipping what the samples had beyond it, and of clipping what further samples may have. */
#include <math.h>

#include "driver/quantization/quantizer.h"

/* Clipping errs the same way at neighbouring values, so it adds up where rounding averages out. */
#define CLIPPING_WEIGHT 4
#define WORD_HEADROOM 2  /* 16 bits can spare one */
#define NEAR_ENOUGH 1.5  /* a part of a Concat takes its scale if that is no coarser than this */
#define UNSEEN_RANGE 8.0 /* for a tensor that is always 0, or that no sample reaches */
enum { CANDIDATES = 96, CANDIDATES_PER_OCTAVE = 24, STEPS = 255 };

/* Both ends are magnitudes: side 0 is below zero, and side 1 above. */
typedef struct {
    double ends[2];
} Range;

const Quantization *quantization_for(Context *context, Type type, double low, double high) {
    float *scale = NEW(context, float);
    int64_t *zero = NEW(context, int64_t);
    if (!(high - low > 1e-20))
        low = -(high = UNSEEN_RANGE);
    *scale = (float)(type == TYPE_INT16 ? fmax(high, -low) / INT16_MAX : (high - low) / STEPS);
    *zero = type == TYPE_INT16 ? 0 : INT8_MIN + llround(-low / *scale);
    Quantization quantization = {1, scale, zero, 0};
    return copy_bytes(context, &quantization, sizeof quantization);
}

void widen_to_constant(const Tensor *constant, double *low, double *high) {
    for (size_t i = 0; constant->type == TYPE_FLOAT32 && i < tensor_count(constant); i++) {
        float real = ((const float *)constant->data)[i];
        *low = isfinite(real) && real < *low ? real : *low;
        *high = isfinite(real) && real > *high ? real : *high;
    }
}

/* The samples' extremes are taken to thin out exponentially, and this is over what distance. */
static double tail_length(const Quantizer *quantizer, const Statistics *seen, int side) {
    size_t count = quantizer->samples->count < EXTREMES ? quantizer->samples->count : EXTREMES;
    const float *ranked = seen->extremes[side];
    double excess = 0;
    for (size_t i = 0; i + 1 < count; i++)
        excess += ranked[i] - ranked[count - 1];
    return count > 1 ? excess / (double)(count - 1) : 0.1 * ranked[0];
}

/* The magnitude that a value never has, or that makes no difference to what reads it. */
static double limit_of(const Quantizer *quantizer, const Value *value, int side) {
    double limit = value->statistics && !value->gains ? value->statistics->limits[side] : INFINITY;
    const Tensor *made = value->tensor;
    while (role_of(quantizer, made->producer) == ROLE_SELECTION)
        made = made->producer->inputs.items[0];
    const Layer *maker = layer_of(quantizer, made->producer);
    if (is_integer(maker) && !(value->gains && handles_gains(quantizer, maker->node)))
        limit = fmin(limit, fmax(side ? maker->policy.image[1] : -maker->policy.image[0], 0));
    return limit;
}

static double clipping_error(const Quantizer *quantizer, const Value *value, int side, double end) {
    const Statistics *seen = value->statistics;
    double limit = limit_of(quantizer, value, side), width = (seen->high - seen->low) / BINS;
    if (end >= limit || !seen->histogram)
        return 0;
    double error = 0;
    for (int i = 0; i < BINS; i++) {
        double magnitude = seen->extremes[side][0] - (i + 0.5) * width;
        double beyond = fmin(magnitude, limit) - end;
        if (beyond <= 0)
            break;
        error += seen->histogram[side ? BINS - 1 - i : i] * beyond * beyond;
    }
    double tail = tail_length(quantizer, seen, side), gap = seen->extremes[side][0] - end;
    tail = fmin(tail, limit - end);
    if (gap >= 0)
        gap = fmin(gap, limit - end), error += 2 * tail * (tail + gap) + gap * gap;
    else if (tail > 0)
        error += 2 * tail * tail * exp(gap / tail);
    return CLIPPING_WEIGHT * error;
}

static double counted_values(const Value *leader) {
    double count = 0;
    for (const Value *value = leader; value; value = value->follower)
        for (int i = 0; value->statistics && value->statistics->histogram && i < BINS; i++)
            count += value->statistics->histogram[i];
    return count;
}

static double candidate(double largest, int index) {
    return largest * exp2(1 - (double)index / CANDIDATES_PER_OCTAVE);
}

static Range least_error(const Quantizer *quantizer, const Value *leader, Range seen, Range least) {
    double clipping[2][CANDIDATES] = {{0}}, count = counted_values(leader), best = INFINITY;
    for (const Value *value = leader; value; value = value->follower)
        for (int side = 0; value->statistics && side < 2; side++)
            for (int i = 0; i < CANDIDATES; i++)
                clipping[side][i] +=
                    clipping_error(quantizer, value, side, candidate(seen.ends[side], i));
    Range chosen = seen;
    for (int i = 0; i < CANDIDATES; i++)
        for (int j = 0; j < CANDIDATES; j++) {
            Range range = {{candidate(seen.ends[0], i), candidate(seen.ends[1], j)}};
            double step = (range.ends[0] + range.ends[1]) / STEPS;
            double error = count * step * step / 12 + clipping[0][i] + clipping[1][j];
            if (error < best && range.ends[0] >= least.ends[0] && range.ends[1] >= least.ends[1])
                best = error, chosen = range;
        }
    return count > 0 ? chosen : seen;
}

/* What must not be clipped at all: a table's unseen rows, and the best of the scores. */
static Range protected_range(const Quantizer *quantizer, const Value *value) {
    const Tensor *tensor = value->tensor;
    double low = 0, high = 0;
    if (role_of(quantizer, tensor->producer) == ROLE_SELECTION &&
        tensor_is_constant(tensor->producer->inputs.items[0]))
        widen_to_constant(tensor->producer->inputs.items[0], &low, &high);
    for (size_t i = 0; value->statistics && i < tensor->uses.count; i++) {
        const Node *user = tensor->uses.items[i].node;
        if (user == quantizer->compilation->graph->exit || role_of(quantizer, user) == ROLE_SOFTMAX)
            high = fmax(high, value->statistics->high);
    }
    return (Range){{-low, high}};
}

static Range seen_range(const Quantizer *quantizer, const Value *leader, double headroom,
                        Range *least) {
    Range range = *least = (Range){{0, 0}};
    for (const Value *value = leader; value; value = value->follower) {
        Range own = protected_range(quantizer, value);
        for (int side = 0; side < 2; side++) {
            const Statistics *seen = value->statistics;
            double end = seen ? seen->extremes[side][0] : 0;
            if (seen && headroom > 1)
                end = fmax(headroom * end, end + 8 * tail_length(quantizer, seen, side));
            least->ends[side] = fmax(least->ends[side], own.ends[side]);
            range.ends[side] = fmax(fmax(range.ends[side], own.ends[side]),
                                    fmin(end, limit_of(quantizer, value, side)));
        }
    }
    return range;
}

static double span_of(const Quantizer *quantizer, Value *value) {
    Range least, range = seen_range(quantizer, leader_of(value), 1, &least);
    return range.ends[0] + range.ends[1];
}

static void share_near_parts(Quantizer *quantizer, const Node *node) {
    Value *whole = value_of(quantizer, node->outputs.items[0]);
    FOR_EACH (i, node->inputs) {
        Value *part = value_of(quantizer, node->inputs.items[i]);
        if (part && leader_of(part)->wide == leader_of(whole)->wide &&
            span_of(quantizer, whole) <= NEAR_ENOUGH * span_of(quantizer, part))
            share_format(part, whole);
    }
}

/* Shares run from 0 to 1 whatever the samples say, and the kernel for bytes writes just that. */
static bool holds_only_shares(const Quantizer *quantizer, const Value *leader) {
    bool found = false;
    for (const Value *value = leader; value; value = value->follower) {
        Role role = role_of(quantizer, value->tensor->producer);
        if (role != ROLE_SOFTMAX && role != ROLE_SELECTION)
            return false;
        found |= role == ROLE_SOFTMAX;
    }
    return found;
}

static void choose_format(Quantizer *quantizer, Value *leader) {
    Range least, range = seen_range(quantizer, leader, leader->wide ? WORD_HEADROOM : 1, &least);
    leader->type = leader->wide ? TYPE_INT16 : TYPE_INT8;
    if (holds_only_shares(quantizer, leader))
        range = (Range){{0, leader->wide ? INT16_MAX / 32768.0 : STEPS / 256.0}};
    else if (!leader->wide)
        range = least_error(quantizer, leader, range, least);
    leader->quantization =
        quantization_for(quantizer->context, leader->type, -range.ends[0], range.ends[1]);
}

void choose_formats(Quantizer *quantizer) {
    const Node *unreached = NULL;
    FOR_EACH (i, quantizer->layers)
        if (role_of(quantizer, quantizer->layers.items[i]->node) == ROLE_JOINING)
            share_near_parts(quantizer, quantizer->layers.items[i]->node);
    FOR_EACH (i, quantizer->values) {
        Value *value = quantizer->values.items[i];
        if (value->stored && !leader_of(value)->quantization)
            choose_format(quantizer, leader_of(value));
        if (!unreached && value->statistics && !value->statistics->rows)
            unreached = value->tensor->producer;
    }
    if (unreached) {
        Diagnostic warning = node_diagnostic(unreached, "calibration",
                                             "no sample reaches it, so its range is a guess");
        warning.severity = SEVERITY_WARNING;
        report(quantizer->context, warning);
    }
}
