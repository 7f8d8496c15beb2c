#include "driver/verification/distance.h"

#include <math.h>
#include <string.h>

#include "driver/library/values.h"
#include "driver/verification/layer_errors.h"
#include "formats/tensors/tensor_file.h"
#include "ir/element.h"

/* Layers are measured on no more samples than this, evenly spread. Outputs are on all. */
enum { LAYER_SAMPLES = 32 };

typedef struct {
    Build *build;
    Instance *instance;
    PortList outputs; /* without the shapes of bounded ones */
} Side;

typedef struct {
    size_t other; /* its position in the second model */
    size_t classes;
    Powers powers;
    size_t rows, agreeing, right[2];
    bool has_truth;
} OutputTally;

typedef struct {
    Context *context;
    Samples *samples;
    Side sides[2];
    size_t *input_sources; /* for each of the second model's inputs, the first's position */
    OutputTally *tallies;
    LayerErrors layers;
    InputPin truth;
} Comparer;

/* By name, or else by position if the models have equally many. SIZE_MAX after reporting. */
static size_t find_port(const char *kind, const PortList *own, size_t index, const Build *build,
                        const PortList *ports) {
    const Port *port = &own->items[index];
    size_t found = own->count == ports->count ? index : SIZE_MAX;
    FOR_EACH (position, *ports)
        if (!strcmp(ports->items[position].name, port->name))
            found = position;
    /* A converter keeps the model's names only in the signature, and shuffles the tensors' own. */
    FOR_EACH (position, *ports) {
        const Port *other = &ports->items[position];
        if ((other->alias && !strcmp(other->alias, port->alias ? port->alias : port->name)) ||
            (port->alias && !strcmp(other->name, port->alias)))
            found = position;
    }
    Context *context = build->context;
    Location location = {build->compilation.source->location.file, 0};
    if (found == SIZE_MAX)
        report_error(context, location, "compare", "there is no %s \"%s\", as the other model has",
                     kind, port->name);
    else if (port_count(port) != port_count(&ports->items[found]) ||
             (port->shape.rank == ports->items[found].shape.rank &&
              !shape_equal(&port->shape, &ports->items[found].shape)))
        report_error(context, location, "compare", "%s \"%s\" is %s, but the other model's is %s",
                     kind, ports->items[found].name,
                     shape_text(context, &ports->items[found].shape),
                     shape_text(context, &port->shape));
    else
        return found;
    return SIZE_MAX;
}

static bool start_side(Comparer *comparer, ingot_model *model, Side *side) {
    Engine engine;
    ValueList own = {0};
    FOR_EACH (index, comparer->samples->first)
        FOR_EACH (position, model->inputs)
            if (!strcmp(model->inputs.items[position]->name,
                        comparer->samples->first.items[index].name))
                LIST_PUSH(comparer->context, own, comparer->samples->first.items[index]);
    if (!choose_engine(&model->settings, &engine) || !(side->build = build_open(model)))
        return false;
    build_pin(side->build, model, &own, NULL);
    if (!build_run(side->build, engine == ENGINE_REFERENCE ? REFERENCE_STEP : NULL))
        return false;
    const PortList *ports = &side->build->outputs;
    for (size_t index = 0; index < ports->count; index += 1 + ports->items[index].bounded)
        LIST_PUSH(comparer->context, side->outputs, ports->items[index]);
    return (side->instance = instance_create(side->build, engine, true)) != NULL;
}

/* The classes lie along the last axis that can have more than one. */
static Size class_count(const Shape *shape) {
    int axis = shape->rank;
    while (axis > 0 && size_high(shape->dims[axis - 1]) <= 1)
        axis--;
    return axis ? shape->dims[axis - 1] : 1;
}

static bool pair_ports(Comparer *comparer) {
    const Side *a = &comparer->sides[0], *b = &comparer->sides[1];
    comparer->input_sources = NEW_ARRAY(comparer->context, size_t, b->build->inputs.count);
    FOR_EACH (index, b->build->inputs) {
        if (b->build->inputs.items[index].gives)
            continue;
        size_t found = find_port("input", &b->build->inputs, index, a->build, &a->build->inputs);
        if ((comparer->input_sources[index] = found) == SIZE_MAX)
            return false;
    }
    comparer->tallies = NEW_ARRAY(comparer->context, OutputTally, a->outputs.count);
    FOR_EACH (index, a->outputs) {
        OutputTally *tally = &comparer->tallies[index];
        tally->classes = (size_t)class_count(&a->outputs.items[index].shape);
        if ((tally->other = find_port("output", &a->outputs, index, b->build, &b->outputs)) ==
            SIZE_MAX)
            return false;
    }
    return true;
}

static bool read_classes(Context *context, const char *path, InputPin *truth) {
    if (path_has_extension(path, ".npy"))
        return read_tensor_file(context, path, NULL, truth);
    Bytes text;
    if (!read_file(context, path, (Location){0}, &text))
        return false;
    size_t start = bytes_start_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    const char *problem =
        parse_values(context, (const char *)text.bytes + start, TYPE_INT64, truth);
    return !problem || report_error(context, (Location){path, 0}, "truth",
                                    "%s; give the classes' numbers, as text or .npy", problem);
}

/* The truth is of every output that has a class, or a row of scores, for each of its numbers. */
static bool read_truth(Comparer *comparer, const char *path) {
    Context *context = comparer->context;
    if (!read_classes(context, path, &comparer->truth))
        return false;
    size_t count = (size_t)shape_count(&comparer->truth.shape), most = 0;
    FOR_EACH (index, comparer->sides[0].outputs) {
        const Port *port = &comparer->sides[0].outputs.items[index];
        OutputTally *tally = &comparer->tallies[index];
        tally->has_truth =
            !port->bounded && port_count(port) / tally->classes * comparer->samples->count == count;
        size_t classes = tally->classes > 1 ? tally->classes : SIZE_MAX;
        most = tally->has_truth && classes > most ? classes : most;
    }
    if (!most)
        return report_error(context, (Location){path, 0}, "truth",
                            "there are %zu classes here, for %zu samples", count,
                            comparer->samples->count);
    for (size_t index = 0; index < count; index++) {
        double class = element_real(comparer->truth.type, comparer->truth.data, index);
        if (!(class >= 0 && class < (double)most && class == floor(class)))
            return report_error(context, (Location){path, 0}, "truth",
                                "sample %zu has the class %g, which the model does not",
                                index / (count / comparer->samples->count), class);
    }
    return true;
}

/* One integer is the class itself, and one float the probability of class 1. */
static double top_class(const float *row, size_t classes) {
    size_t best = 0;
    for (size_t index = 1; index < classes; index++)
        best = row[index] > row[best] ? index : best;
    return classes > 1 ? (double)best : floor(row[0] + 0.5);
}

static void tally_output(Comparer *comparer, Context *context, size_t index,
                         const ValueList results[2]) {
    OutputTally *tally = &comparer->tallies[index];
    const Port *port = &comparer->sides[0].outputs.items[index];
    const size_t classes = size_varies(class_count(&port->real))
                               ? (size_t)class_count(&results[0].items[index].shape)
                               : tally->classes;
    size_t count = 0;
    float *reals[2];
    for (int side = 0; side < 2; side++) {
        size_t own = side ? tally->other : index;
        const InputPin *value = &results[side].items[own];
        size_t size = (size_t)shape_count(&value->shape);
        reals[side] = NEW_ARRAY(context, float, port_count(port) + classes);
        memcpy(reals[side],
               real_values(context, value->type, &value->shape,
                           comparer->sides[side].outputs.items[own].quantization, value->data),
               size * sizeof(float));
        count = size > count ? size : count;
    }
    powers_add(&tally->powers, reals[0], reals[1], count);
    for (size_t start = 0; start < count; start += classes, tally->rows++) {
        double tops[] = {top_class(reals[0] + start, classes),
                         top_class(reals[1] + start, classes)};
        tally->agreeing += tops[0] == tops[1];
        for (int side = 0; tally->has_truth && side < 2; side++)
            tally->right[side] +=
                tops[side] == element_real(comparer->truth.type, comparer->truth.data, tally->rows);
    }
}

/* The second model gets the reals that the first one got, in its own types. */
static const void **second_inputs(const Comparer *comparer, Context *context,
                                  const void *const *first, size_t call) {
    const Build *a = comparer->sides[0].build, *b = comparer->sides[1].build;
    const int64_t *sizes = comparer->sides[0].instance->all_sizes;
    ValueList values = {0};
    FOR_EACH (index, b->inputs) {
        size_t source = comparer->input_sources[index], failed;
        const Port *from = &a->inputs.items[source], *to = &b->inputs.items[index];
        if (to->gives)
            continue;
        const Shape shape = shape_varies(&from->real) ? shape_at(&from->real, sizes) : to->shape;
        InputPin value = {to->name, shape, from->type, .data = first[source]};
        if (holds_reals(from, TYPE_FLOAT32) && (type_is_float(to->type) || to->quantization))
            value = dequantized(context, from->quantization, value);
        const void *data = holds_reals(to, value.type)
                               ? NULL
                               : convert_elements(context, value.type, value.data,
                                                  (size_t)shape_count(&shape), to->type, &failed);
        if (data)
            value.data = data, value.type = to->type;
        LIST_PUSH(context, values, value);
    }
    return complete_inputs(context, b, &values, call);
}

static bool compare_sample(Comparer *comparer, Context *context, size_t index) {
    const Side *a = &comparer->sides[0], *b = &comparer->sides[1];
    size_t spacing = (comparer->samples->count + LAYER_SAMPLES - 1) / LAYER_SAMPLES;
    bool watched = index % spacing == spacing - 1;
    Watcher expect = layer_errors_expect(&comparer->layers, context);
    Watcher measure = layer_errors_measure(&comparer->layers);
    ValueList values, results[2];
    const void **inputs;
    if (!samples_read(context, comparer->samples, index, &values) ||
        !(inputs = complete_inputs(context, a->build, &values, index)) ||
        !instance_call(context, a->instance, inputs, watched ? &expect : NULL, &results[0]) ||
        !(inputs = second_inputs(comparer, context, inputs, index)) ||
        !instance_call(context, b->instance, inputs, watched ? &measure : NULL, &results[1]))
        return false;
    FOR_EACH (output, a->outputs)
        tally_output(comparer, context, output, results);
    return true;
}

static void note_memory(const Build *build, ingot_model_size *size) {
    const Plan *plan = build->compilation.graph->plan;
    if (plan) {
        size->weight_bytes = plan->weight_bytes;
        size->scratch_bytes = plan->scratch_bytes;
        size->state_bytes = plan->state_bytes;
    }
}

static void conclude(Comparer *comparer, Context *root, ingot_comparison *comparison) {
    const Side *a = &comparer->sides[0];
    ingot_output_error *outputs = NEW_ARRAY(root, ingot_output_error, a->outputs.count);
    FOR_EACH (index, a->outputs) {
        const OutputTally *tally = &comparer->tallies[index];
        double rows = (double)tally->rows;
        outputs[index] = (ingot_output_error){
            copy_string(root, a->outputs.items[index].name), powers_decibels(tally->powers),
            tally->rows ? (double)tally->agreeing / rows : 1,
            tally->has_truth ? (double)tally->right[0] / rows : NAN,
            tally->has_truth ? (double)tally->right[1] / rows : NAN};
    }
    comparison->samples = comparer->samples->count;
    comparison->outputs = outputs;
    comparison->output_count = a->outputs.count;
    note_memory(a->build, &comparison->reference);
    note_memory(comparer->sides[1].build, &comparison->model);
    layer_errors_finish(&comparer->layers, a->build->compilation.source, root, comparison);
}

bool measure_distance(Context *temporary, ingot_model *reference, ingot_model *model,
                      Samples *samples, ingot_comparison *comparison) {
    Comparer comparer = {temporary, samples, .layers.context = temporary};
    const char *truth = model->settings.truth;
    size_t mark = diagnostic_mark(temporary);
    if (!start_side(&comparer, reference, &comparer.sides[0]))
        return false;
    drop_remarks(temporary, mark);
    if (!start_side(&comparer, model, &comparer.sides[1]) || !pair_ports(&comparer) ||
        (truth && !read_truth(&comparer, truth)))
        return false;
    for (size_t index = 0; index < samples->count; index++) {
        samples_show_progress(samples, "comparing", index);
        Context *context = context_create_child(temporary);
        if (!compare_sample(&comparer, context, index))
            return false;
        context_destroy(context);
    }
    conclude(&comparer, model->settings.session->root, comparison);
    return true;
}

ingot_comparison *comparison_create(const ingot_model *reference, const ingot_model *model,
                                    size_t reference_bytes) {
    Context *root = model->settings.session->root;
    ingot_comparison *comparison = NEW(root, ingot_comparison);
    comparison->reference =
        (ingot_model_size){copy_string(root, reference->file.path), .file_bytes = reference_bytes};
    comparison->model =
        (ingot_model_size){copy_string(root, model->file.path), .file_bytes = stored_bytes(model)};
    return comparison;
}
