#include "driver/inner.h"

#include <string.h>

#include "driver/compare.h"
#include "driver/values.h"

/* The channels-first view of channels-last data. */
static View channels_first(const Shape *shape) {
    View dense = view_dense(shape), view = dense;
    for (int axis = 1; axis < shape->rank; axis++) {
        int from = axis == 1 ? shape->rank - 1 : axis - 1;
        view.shape.dims[axis] = shape->dims[from];
        view.strides[axis] = dense.strides[from];
    }
    return view;
}

const Tensor *source_view(const Tensor *tensor, View *view) {
    const Tensor *source = tensor->source;
    bool is_channels_last = source && source->source;
    if (is_channels_last)
        source = source->source;
    if (!source || !source->name || source->type != tensor->type ||
        source->container != CONTAINER_NONE)
        return NULL;
    *view = is_channels_last ? channels_first(&tensor->shape) : view_dense(&tensor->shape);
    return shape_equal(&source->shape, &view->shape) ? source : NULL;
}

static void copy_through(const View *original, size_t bytes, uint8_t *viewed, uint8_t *dense,
                         bool gathers) {
    View view = view_coalesce(original);
    int rank = view.shape.rank;
    size_t run = bytes, total = (size_t)shape_count(&view.shape) * bytes;
    if (rank && view.strides[rank - 1] == 1)
        run *= (size_t)view.shape.dims[--rank];
    int64_t position[MAX_RANK] = {0}, offset = view.offset;
    for (size_t done = 0; done < total; done += run) {
        uint8_t *there = viewed + offset * (int64_t)bytes;
        memcpy(gathers ? dense + done : there, gathers ? there : dense + done, run);
        for (int axis = rank - 1; axis >= 0; axis--) {
            offset += view.strides[axis];
            if (++position[axis] < view.shape.dims[axis])
                break;
            offset -= view.strides[axis] * position[axis];
            position[axis] = 0;
        }
    }
}

void view_gather(const View *view, size_t element_bytes, const void *viewed, void *dense) {
    copy_through(view, element_bytes, (uint8_t *)viewed, dense, true);
}

void view_scatter(const View *view, size_t element_bytes, const void *dense, void *viewed) {
    copy_through(view, element_bytes, viewed, (uint8_t *)dense, false);
}

typedef struct {
    Context *context;
    Tolerance tolerance;
    Table expected; /* by the source tensor's name */
    size_t compared;
    const char *departure;
} Search;

/* A subgraph's tensors have many values in one call, so only the top level takes part. */
static bool source_value(Context *context, const Tensor *tensor, const void *data,
                         InputPin *value) {
    View view;
    const Tensor *source = source_view(tensor, &view);
    if (!source || !source->graph || source->graph->owner)
        return false;
    void *dense = allocate(context, tensor_count(tensor), type_bytes(tensor->type));
    view_gather(&view, type_bytes(tensor->type), data, dense);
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
    const Node *producer = source_view(tensor, &(View){0})->producer;
    if (problem)
        search->departure = format_string(
            search->context,
            "%s is the first to depart from the reference engine (workload %zu, %s): \"%s\" %s",
            node_label(producer ? producer : workload->node), workload->id, workload->kernel,
            value.name, problem);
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
                           Tolerance tolerance) {
    Search search = {.context = context, .tolerance = tolerance};
    if (!replay(context, reference, ENGINE_REFERENCE, calls, count,
                &(Watcher){remember, &search}) ||
        !replay(context, planned, engine, calls, count, &(Watcher){inspect, &search}) ||
        !search.compared)
        return NULL;
    if (search.departure)
        return search.departure;
    return format_string(context, "no node departs from the reference engine (%zu compared)",
                         search.compared);
}
