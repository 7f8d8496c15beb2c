#include "driver/verification/departure.h"

#include <math.h>
#include <string.h>

#include "driver/library/values.h"
#include "driver/verification/compare.h"
#include "ir/element.h"

typedef struct {
    Context *context;
    Tolerance tolerance;
    Table expected; /* by the source tensor's name */
    size_t compared;
    const char *departure;
    bool by_rounding;
} Search;

static double single_value(const Tensor *tensor) {
    return tensor && tensor->data && tensor_count(tensor) == 1
               ? element_real(tensor->type, tensor->data, 0)
               : NAN;
}

static double step_of(const Tensor *source) {
    const Node *node = source->producer;
    if (node && !strcmp(node->op, "FakeQuantize"))
        return (single_value(node_input(node, 4)) - single_value(node_input(node, 3))) /
               ((double)node_integer(node, "levels", 0) - 1);
    if (!node || !strcmp(node->op, "QuantizeLinear"))
        return node ? 1 : 0;
    return strcmp(node->op, "DequantizeLinear") ? 0 : single_value(node_input(node, 1));
}

bool differs_by_rounding(const Tensor *source, const InputPin *actual, const InputPin *expected) {
    size_t count = (size_t)shape_count(&actual->shape), apart = 0;
    double step = step_of(source);
    if (!(step > 0) || !shape_equal(&actual->shape, &expected->shape))
        return false;
    for (size_t index = 0; index < count; index++) {
        double steps = fabs(element_real(actual->type, actual->data, index) -
                            element_real(expected->type, expected->data, index)) /
                       step;
        if (!(steps < 1.01))
            return false;
        apart += steps > 0.99;
    }
    return apart > 0 && apart <= 2 + count / 4;
}

/* A subgraph's tensors have many values in one call, so only the top level takes part. */
static bool source_value(Context *context, const Tensor *tensor, const void *data,
                         InputPin *value) {
    View view;
    const Tensor *source = source_view(tensor, &view);
    if (!source || !source->graph || source->graph->owner)
        return false;
    void *dense = allocate(context, tensor_count(tensor), type_bytes(tensor->type));
    view_gather(&view, type_bytes(tensor->type), data, dense);
    if (source->type != tensor->type)
        dense = real_values(context, tensor->type, &view.shape, NULL, dense);
    *value =
        (InputPin){.name = source->name, .type = source->type, .shape = view.shape, .data = dense};
    return true;
}

static void remember(void *argument, const Workload *workload, double seconds, const Tensor *tensor,
                     const void *data) {
    (void)workload, (void)seconds;
    Search *search = argument;
    InputPin *value = NEW(search->context, InputPin);
    if (source_value(search->context, tensor, data, value))
        *table_name_slot(search->context, &search->expected, value->name) = value;
}

static void inspect(void *argument, const Workload *workload, double seconds, const Tensor *tensor,
                    const void *data) {
    (void)seconds;
    Search *search = argument;
    InputPin value;
    if (search->departure || !source_value(search->context, tensor, data, &value))
        return;
    const InputPin *expected = table_find_name(&search->expected, value.name);
    if (!expected)
        return;
    search->compared++;
    double error = 0;
    const char *problem =
        compare_value(search->context, &value, expected, search->tolerance, &error);
    const Tensor *source = source_view(tensor, &(View){0});
    search->by_rounding = problem && differs_by_rounding(source, &value, expected);
    if (problem)
        search->departure = format_string(
            search->context,
            "%s is the first to depart from the reference engine (workload %zu, %s): \"%s\" %s",
            node_label(source->producer ? source->producer : workload->node), workload->id,
            workload->kernel, value.name, problem);
}

static bool replay(Context *context, const Build *build, Engine engine, const DataSet *calls,
                   size_t count, const Watcher *watcher) {
    Instance *instance = instance_create(build, engine, true);
    bool succeeded = instance != NULL;
    for (size_t call = 0; succeeded && call < count; call++) {
        const void **inputs = complete_inputs(context, build, &calls[call].inputs, call);
        ValueList results;
        succeeded = inputs && instance_call(context, instance, inputs,
                                            call + 1 == count ? watcher : NULL, &results);
    }
    instance_destroy(instance);
    return succeeded;
}

const char *find_departure(Context *context, const Build *planned, Engine engine,
                           const Build *reference, const DataSet *calls, size_t count,
                           Tolerance tolerance, bool *by_rounding) {
    Search search = {.context = context, .tolerance = tolerance};
    if (!replay(context, reference, ENGINE_REFERENCE, calls, count,
                &(Watcher){remember, &search}) ||
        !replay(context, planned, engine, calls, count, &(Watcher){inspect, &search}) ||
        !search.compared)
        return NULL;
    *by_rounding |= search.by_rounding;
    if (search.departure)
        return search.departure;
    return format_string(context, "no node departs from the reference engine (%zu compared)",
                         search.compared);
}
