/* Runs the samples through a copy of the graph, in which a probe follows each watched tensor. */
#include <math.h>
#include <string.h>

#include "driver/library/instance.h"
#include "driver/library/values.h"
#include "driver/quantization/weights.h"
#include "ir/primitive.h"
#include "script/records.h"

/* A histogram takes no more than about this many of a tensor's values from one run. */
enum { MOST_COUNTED = 32768, LANES = 8 };

typedef struct {
    Quantizer *quantizer;
    Build build;
    Instance *instance;
    size_t sample;
    const Value *not_finite;
    float *lows, *highs; /* of one run, for as many channels as any tensor has */
} Calibration;

static Graph *copy_of(const Graph *graph) {
    Graph *copy = graph_create_beside(graph, graph->name);
    FOR_EACH (i, graph->inputs) {
        const Tensor *input = graph->inputs.items[i];
        Tensor *twin = graph_add_input_like(copy, input);
        twin->kind = input->kind;
        twin->name = input->name;
        twin->data = input->data;
        twin->gives = input->gives;
    }
    TensorList results = graph_inline(graph, copy->inputs.items, copy, NULL);
    FOR_EACH (i, graph->outputs) {
        Output output = graph->outputs.items[i];
        FOR_EACH (position, graph->inputs)
            if (graph->outputs.items[i].state == graph->inputs.items[position])
                output.state = copy->inputs.items[position];
        graph_add_output(copy, results.items[i], output);
    }
    return copy;
}

static bool probe_tensors(const Quantizer *quantizer, const TensorList *originals,
                          const TensorList *twins, Graph *graph, Node *position) {
    FOR_EACH (i, *originals) {
        const Value *value = value_of(quantizer, originals->items[i]);
        if (!value || !value->statistics)
            continue;
        Builder builder = {.graph = graph, .position = position, .origin = graph->exit};
        Tensor *twin = twins->items[i];
        Tensor *seen = script_build(quantizer->compilation->script, &builder, "probe", &twin, 1);
        if (!seen)
            return false;
        tensor_replace_uses(twin, seen);
        node_set_input(seen->producer, 0, twin);
        node_set_integer(seen->producer, "watches", (int64_t)value->tensor->id);
    }
    return true;
}

static bool add_probes(const Quantizer *quantizer, const Graph *graph, Graph *copy) {
    Node *twin = copy->first;
    if (!probe_tensors(quantizer, &graph->inputs, &copy->inputs, copy, twin))
        return false;
    FOR_EACH_NODE (node, graph) {
        Node *next = twin->next;
        Graph *twin_body = NULL;
        FOR_EACH_SUBGRAPH (body, node) {
            twin_body = node_next_subgraph(twin, twin_body);
            if (node->primitive != PRIMITIVE_FUSED && !add_probes(quantizer, body, twin_body))
                return false;
        }
        if (!probe_tensors(quantizer, &node->outputs, &twin->outputs, copy, next))
            return false;
        twin = next;
    }
    return true;
}

static Value *watched(const Calibration *calibration, const Workload *workload) {
    int64_t id = node_integer(workload->node, "watches", -1);
    return id < 0 ? NULL : calibration->quantizer->value_of[id];
}

/* A NaN makes the lower bound NaN for good. */
static void widen(float *low, float *high, float real) {
    *low = real < *low || real != real ? real : *low;
    *high = real > *high ? real : *high;
}

static void widen_channels(float *restrict lows, float *restrict highs, const float *restrict row,
                           size_t count) {
    size_t start = 0;
    for (; start + LANES <= count; start += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            widen(&lows[start + lane], &highs[start + lane], row[start + lane]);
    for (; start < count; start++)
        widen(&lows[start], &highs[start], row[start]);
}

/* Of a tensor that only a softmax reads: the least score that has a share in any row. */
static float least_telling(const Calibration *calibration, const Tensor *tensor, const Tensor *real,
                           const float *x) {
    const Node *user = tensor->uses.count == 1 ? tensor->uses.items[0].node : NULL;
    size_t length = channel_count(real);
    if (role_of(calibration->quantizer, user) != ROLE_SOFTMAX ||
        node_integer(user, "axis", 0) != tensor->shape.rank - 1)
        return -INFINITY;
    float least = INFINITY;
    for (size_t start = 0; start < tensor_count(real); start += length) {
        float top = -INFINITY;
        for (size_t i = 0; i < length; i++)
            top = fmaxf(top, x[start + i]);
        least = fminf(least, top);
    }
    return fminf(least - 7 - logf((float)length), 0);
}

static void see_range(void *argument, const Workload *workload, double seconds,
                      const Tensor *tensor, const void *data) {
    (void)seconds;
    Calibration *calibration = argument;
    const Value *value = watched(calibration, workload);
    if (!value)
        return;
    Statistics *statistics = value->statistics;
    size_t channels = channel_count(value->tensor), rows = tensor_count(tensor) / channels;
    float *lows = memset(calibration->lows, 0, channels * sizeof *lows);
    float *highs = memset(calibration->highs, 0, channels * sizeof *highs);
    for (size_t row = 0; row < rows; row++)
        widen_channels(lows, highs, (const float *)data + row * channels, channels);
    float floor =
        fmaxf(least_telling(calibration, value->tensor, tensor, data), -statistics->limits[0]);
    float *own = statistics->sample_extremes;
    for (size_t channel = 0; channel < channels; channel++) {
        float low = lows[channel] < floor ? floor : lows[channel];
        float high = fminf(highs[channel], statistics->limits[1]);
        if (!isfinite(low - high) && !calibration->not_finite)
            calibration->not_finite = value;
        widen(&statistics->lows[channel], &statistics->highs[channel], low);
        widen(&statistics->lows[channel], &statistics->highs[channel], high);
        own[0] = fmaxf(own[0], -low);
        own[1] = fmaxf(own[1], high);
    }
    statistics->rows += rows;
}

static void note_extremes(Statistics *statistics) {
    for (int side = 0; side < 2; side++) {
        float extreme = statistics->sample_extremes[side], *ranked = statistics->extremes[side];
        for (size_t i = 0; i < EXTREMES; i++) {
            float lesser = fminf(extreme, ranked[i]);
            ranked[i] = fmaxf(extreme, ranked[i]);
            extreme = lesser;
        }
        statistics->sample_extremes[side] = 0;
    }
    statistics->low = -statistics->extremes[0][0];
    statistics->high = statistics->extremes[1][0];
}

/* Zeros are left out, since every format holds them exactly. */
static void count_values(const Value *value, const float *x, size_t count, size_t sample) {
    Statistics *statistics = value->statistics;
    size_t channels = channel_count(value->tensor), rows = count / channels;
    size_t step = (count / MOST_COUNTED) | 1;
    float density = BINS / (statistics->high - statistics->low), last = BINS - 1;
    float floor = -statistics->limits[0], ceiling = statistics->limits[1];
    step = step < rows ? step : 1;
    for (size_t row = sample % step; row < rows; row += step)
        for (size_t channel = 0; channel < channels; channel++) {
            float real = x[row * channels + channel];
            real = real < floor ? floor : real > ceiling ? ceiling : real;
            real *= value->gains ? value->gains[channel] : 1;
            float place = (real - statistics->low) * density;
            statistics->histogram[(int)(place > 0 ? place < last ? place : last : 0)] +=
                real != 0 ? (double)step : 0;
        }
}

static void see_distribution(void *argument, const Workload *workload, double seconds,
                             const Tensor *tensor, const void *data) {
    (void)seconds;
    const Calibration *calibration = argument;
    const Value *value = watched(calibration, workload);
    if (!value)
        return;
    if (value->statistics->histogram)
        count_values(value, data, tensor_count(tensor), calibration->sample);
    FOR_EACH (i, value->tensor->uses) {
        Use use = value->tensor->uses.items[i];
        const Layer *layer = layer_of(calibration->quantizer, use.node);
        if (layer && layer->moments && use.index == OPERAND_INPUT)
            moments_add(layer->moments, calibration->instance->all_sizes, data, value->gains);
    }
}

static bool report_not_finite(const Calibration *calibration) {
    const Tensor *tensor = calibration->not_finite->tensor;
    const Node *node = tensor->producer ? tensor->producer : tensor->uses.items[0].node;
    return report_node(node, "calibration",
                       "meets an infinity or a NaN on sample %zu, which integers cannot hold; a "
                       "`quantize` record can keep it in float",
                       calibration->sample);
}

/* A model with state takes the samples as one stream. */
static bool run_samples(Calibration *calibration, const char *activity, Watcher watcher) {
    Quantizer *quantizer = calibration->quantizer;
    if (!instance_reset(calibration->instance))
        return false;
    for (size_t index = 0; index < quantizer->samples->count; index++) {
        Context *context = context_create_child(quantizer->context);
        ValueList values, results;
        const void **inputs;
        samples_show_progress(quantizer->samples, activity, calibration->sample = index);
        if (!samples_read(context, quantizer->samples, index, &values) ||
            !(inputs = complete_inputs(context, &calibration->build, &values, index)) ||
            !instance_call(context, calibration->instance, inputs, &watcher, &results))
            return false;
        if (calibration->not_finite)
            return report_not_finite(calibration);
        for (size_t i = 0; watcher.see == see_range && i < quantizer->values.count; i++)
            if (quantizer->values.items[i]->statistics)
                note_extremes(quantizer->values.items[i]->statistics);
        context_destroy(context);
    }
    return true;
}

static void prepare_ranges(Calibration *calibration) {
    Context *context = calibration->quantizer->context;
    size_t most = 1;
    FOR_EACH (i, calibration->quantizer->values) {
        const Value *value = calibration->quantizer->values.items[i];
        size_t channels = channel_count(value->tensor);
        if (!value->statistics)
            continue;
        value->statistics->lows = NEW_ARRAY(context, float, channels);
        value->statistics->highs = NEW_ARRAY(context, float, channels);
        most = channels > most ? channels : most;
    }
    calibration->lows = NEW_ARRAY(context, float, most);
    calibration->highs = NEW_ARRAY(context, float, most);
}

static void prepare_distributions(Quantizer *quantizer) {
    FOR_EACH (i, quantizer->values) {
        Value *value = quantizer->values.items[i];
        Statistics *statistics = value->statistics;
        if (statistics && !leader_of(value)->wide && statistics->high - statistics->low > 1e-30f)
            statistics->histogram = NEW_ARRAY(quantizer->context, double, BINS);
    }
    FOR_EACH (i, quantizer->layers) {
        Layer *layer = quantizer->layers.items[i];
        const Value *input = value_of(quantizer, node_input(layer->node, OPERAND_INPUT));
        if (role_of(quantizer, layer->node) == ROLE_PRODUCT && input)
            layer->moments = moments_create(quantizer->context, layer, input->statistics->rows);
    }
}

bool calibrate(Quantizer *quantizer, const Build *build) {
    Calibration calibration = {quantizer, .build = *build};
    Compilation *compilation = &calibration.build.compilation;
    compilation->graph = copy_of(build->compilation.graph);
    if (!add_probes(quantizer, build->compilation.graph, compilation->graph) ||
        !build_run(&calibration.build, NULL) ||
        !(calibration.instance = instance_create(&calibration.build, ENGINE_TCC, true)))
        return false;
    prepare_ranges(&calibration);
    bool done = run_samples(&calibration, "finding ranges", (Watcher){see_range, &calibration});
    if (done) {
        equalize(quantizer);
        prepare_distributions(quantizer);
        done = run_samples(&calibration, "measuring errors",
                           (Watcher){see_distribution, &calibration});
    }
    instance_destroy(calibration.instance);
    return done;
}
