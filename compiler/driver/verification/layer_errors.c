#include "driver/verification/layer_errors.h"

#include <math.h>
#include <string.h>

#include "driver/library/values.h"
#include "ir/element.h"
#include "ir/view.h"

#define MOST_DECIBELS 300

/* A tensor's reals, and the view of them that has the model's own layout. */
typedef struct {
    const char *name;
    View view;
    float *reals;
    bool saturates;  /* what reads it is flat far from zero, so to clip it there loses nothing */
    float low, high; /* the reals that it can hold */
} Sighting;

typedef struct LayerTally {
    Sighting expected; /* in the current sample, until it is measured */
    Powers powers;
    bool measured;
} LayerTally;

void powers_add(Powers *powers, const float *wanted, const float *got, size_t count) {
    double signal = 0, noise = 0;
    for (size_t index = 0; index < count; index++) {
        double real = wanted[index], error = got[index] - real;
        if (isfinite(error))
            signal += real * real, noise += error * error;
        else if (got[index] != real && !(isnan(real) && isnan(got[index])))
            noise = INFINITY;
    }
    powers->signal += signal;
    powers->noise += noise;
}

double powers_decibels(Powers powers) {
    double decibels = powers.noise > 0 ? 10 * log10(powers.signal / powers.noise) : MOST_DECIBELS;
    return fmin(fmax(decibels, -MOST_DECIBELS), MOST_DECIBELS);
}

static bool cut_ending(char *name, const char *ending) {
    size_t length = strlen(name), cut = strlen(ending);
    if (length <= cut || strcmp(name + length - cut, ending) != 0)
        return false;
    name[length - cut] = '\0';
    return true;
}

/* In a QDQ graph the integers stand for the QuantizeLinear's input, at its scale. */
static const Tensor *quantized_real(Context *context, const Tensor *stored,
                                    const Quantization **quantization) {
    const Node *node = stored->producer;
    if (*quantization || !node || strcmp(node->op, "QuantizeLinear") != 0)
        return stored;
    const Tensor *scale = tensor_resolved(node->inputs.items[1]), *zero = node_input(node, 2);
    zero = zero ? tensor_resolved(zero) : NULL;
    if (!scale->data || scale->type != TYPE_FLOAT32 || tensor_count(scale) != 1 ||
        (zero && !zero->data))
        return stored;
    int64_t *zero_point = NEW(context, int64_t);
    *zero_point = zero ? element_integer(zero->type, zero->data, 0) : 0;
    Quantization own = {1, scale->data, zero_point, 0};
    *quantization = copy_bytes(context, &own, sizeof own);
    return node->inputs.items[0];
}

static bool saturates(const Tensor *source) {
    static const char *const flat[] = {"Softmax",   "SoftMax", "Sigmoid", "Tanh",
                                       "HardSwish", "Gelu",    "Swish",   "MaxPool"};
    for (size_t i = 0; source->uses.count && i < COUNT_OF(flat); i++)
        if (source->uses.items[0].node->op && !strcmp(source->uses.items[0].node->op, flat[i]))
            return true;
    return false;
}

static void find_ends(Type type, const Quantization *quantization, Sighting *sighting) {
    sighting->low = -(sighting->high = INFINITY);
    if (quantization && quantization->count == 1 && (type == TYPE_INT8 || type == TYPE_INT16)) {
        float top = type == TYPE_INT8 ? INT8_MAX : INT16_MAX,
              zero = (float)*quantization->zero_points;
        sighting->low = (-top - 1 - zero) * *quantization->scales;
        sighting->high = (top - zero) * *quantization->scales;
    }
}

/* A subgraph's tensors have many values in one call, so only the top level takes part. */
static bool sight(const LayerErrors *errors, const Tensor *tensor, const void *data,
                  bool only_known, Sighting *sighting) {
    const Tensor *source = source_view(tensor, &sighting->view);
    if (!source || !source->graph || source->graph->owner || !tensor_count(tensor))
        return false;
    const Quantization *quantization = source->quantization;
    const Tensor *real = quantized_real(errors->sample, source, &quantization);
    bool by_channel = quantization && quantization->count > 1;
    if (!real->name || (!type_is_float(tensor->type) && !quantization) ||
        (by_channel && !view_is_contiguous(&sighting->view)))
        return false;
    char *name = copy_string(errors->sample, real->name);
    cut_ending(name, STORED_ENDING);
    if (cut_ending(name, CHANNELS_LAST_ENDING))
        sighting->view = view_channels_first(&sighting->view);
    if (only_known && !table_find_name(&errors->by_name, name))
        return false;
    sighting->name = name;
    sighting->saturates = saturates(source);
    find_ends(tensor->type, quantization, sighting);
    sighting->reals = real_values(errors->sample, tensor->type, &source->shape, quantization, data);
    return true;
}

static void expect(void *argument, const Workload *workload, double seconds, const Tensor *tensor,
                   const void *data) {
    (void)workload, (void)seconds;
    LayerErrors *errors = argument;
    Sighting sighting;
    if (!sight(errors, tensor, data, false, &sighting))
        return;
    void **slot = table_name_slot(errors->context, &errors->by_name, sighting.name);
    if (!*slot) {
        *slot = NEW(errors->context, LayerTally);
        LIST_PUSH(errors->context, errors->tallies, *slot);
    }
    ((LayerTally *)*slot)->expected = sighting;
}

static float *in_model_layout(Context *context, const Sighting *sighting) {
    float *dense = NEW_ARRAY(context, float, (size_t)shape_count(&sighting->view.shape));
    view_gather(&sighting->view, sizeof *dense, sighting->reals, dense);
    return dense;
}

static void measure(void *argument, const Workload *workload, double seconds, const Tensor *tensor,
                    const void *data) {
    (void)workload, (void)seconds;
    LayerErrors *errors = argument;
    Sighting got;
    if (!sight(errors, tensor, data, true, &got))
        return;
    LayerTally *tally = table_find_name(&errors->by_name, got.name);
    Sighting *wanted = &tally->expected;
    if (!wanted->reals || !shape_equal(&wanted->view.shape, &got.view.shape))
        return;
    if (memcmp(wanted->view.strides, got.view.strides,
               (size_t)got.view.shape.rank * sizeof *got.view.strides) != 0) {
        wanted->reals = in_model_layout(errors->sample, wanted);
        got.reals = in_model_layout(errors->sample, &got);
    }
    for (size_t i = 0, count = tensor_count(tensor); wanted->saturates && i < count; i++)
        wanted->reals[i] = fminf(fmaxf(wanted->reals[i], got.low), got.high);
    powers_add(&tally->powers, wanted->reals, got.reals, tensor_count(tensor));
    tally->measured = true;
    wanted->reals = NULL;
}

Watcher layer_errors_expect(LayerErrors *errors, Context *sample) {
    errors->sample = sample;
    FOR_EACH (index, errors->tallies)
        errors->tallies.items[index]->expected.reals = NULL;
    return (Watcher){expect, errors};
}

Watcher layer_errors_measure(LayerErrors *errors) {
    return (Watcher){measure, errors};
}

void layer_errors_finish(LayerErrors *errors, const Graph *source, Context *context,
                         ingot_comparison *comparison) {
    LIST(ingot_layer_error) layers = {0};
    /* By tensor: its noise over its signal or, if it was not measured, the most of its inputs'. */
    double *noises = NEW_ARRAY(errors->context, double, source->model->tensor_count);
    FOR_EACH_NODE (node, source) {
        double inherited = 0;
        FOR_EACH (index, node->inputs)
            if (node->inputs.items[index])
                inherited = fmax(inherited, noises[node->inputs.items[index]->id]);
        FOR_EACH (index, node->outputs) {
            const Tensor *output = node->outputs.items[index];
            if (!output || !output->name)
                continue;
            const LayerTally *tally = table_find_name(&errors->by_name, output->name);
            noises[output->id] = inherited;
            if (!tally || !tally->measured)
                continue;
            double decibels = powers_decibels(tally->powers);
            noises[output->id] = tally->powers.noise > 0 ? pow(10, -decibels / 10) : 0;
            LIST_PUSH(context, layers,
                      (ingot_layer_error){copy_string(context, output->name),
                                          copy_string(context, node_label(node)), decibels,
                                          noises[output->id] - inherited});
        }
    }
    comparison->layers = layers.items;
    comparison->layer_count = layers.count;
}
