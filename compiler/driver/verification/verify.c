/* Runs a model against a case folder's expected outputs, or against the reference engine. */
#include <string.h>

#include "driver/library/values.h"
#include "driver/verification/compare.h"
#include "driver/verification/departure.h"

typedef struct {
    ingot_model *model;
    ingot_verification *result;
    Context *context;
    Engine engine;
    Tolerance tolerance;
    DataSetList sets;
    StringList bound; /* in the model's context, since the result shows it */
    size_t first_set; /* the one that the build was made for */
    Build *build, *reference;
    Instance *instance;
} Verifier;

static Build *open_for_set(Verifier *verifier) {
    Build *build = build_open(verifier->model);
    if (build)
        build_pin(build, verifier->model, &verifier->sets.items[verifier->first_set].inputs,
                  &verifier->bound);
    return build;
}

static bool run_passes(const Verifier *verifier) {
    if (verifier->engine != ENGINE_REFERENCE)
        return build_run(verifier->build, NULL);
    /* The evaluator agrees with itself, so a bare model tries it on the optimised graph. */
    return verifier->model->folder ? build_run(verifier->build, REFERENCE_STEP)
                                   : build_optimize(verifier->build);
}

static bool compile_for(Verifier *verifier, size_t set) {
    size_t mark = diagnostic_mark(verifier->context), bound_before = verifier->bound.count;
    verifier->first_set = set;
    verifier->result->accepted = false;
    for (;;) {
        build_destroy(verifier->build);
        verifier->build = NULL;
        verifier->build = open_for_set(verifier);
        if (!verifier->build)
            return false;
        if (run_passes(verifier))
            break;
        if (!bind_deciding_inputs(verifier->model, verifier->build,
                                  &verifier->sets.items[set].inputs, &verifier->bound))
            return false;
        drop_diagnostics(verifier->context, mark);
    }
    verifier->result->accepted = true;
    if (set)
        drop_remarks(verifier->context, mark);
    for (size_t index = bound_before; index < verifier->bound.count; index++)
        report_note(verifier->context, (Location){verifier->model->file.path, 0},
                    "input \"%s\" is bound as a constant, since its values decide a shape",
                    verifier->bound.items[index]);
    verifier->instance = instance_create(verifier->build, verifier->engine, false);
    return verifier->instance != NULL;
}

static bool same_tensor(const InputPin *a, const InputPin *b, bool with_data) {
    return a->type == b->type && shape_equal(&a->shape, &b->shape) &&
           (!with_data || !shape_count(&a->shape) ||
            !memcmp(a->data, b->data, (size_t)shape_count(&a->shape) * type_bytes(a->type)));
}

static bool same_value(const InputPin *a, const InputPin *b, bool with_data) {
    if (a->container != b->container || a->items.count != b->items.count)
        return false;
    FOR_EACH (index, a->items)
        if (!same_tensor(&a->items.items[index], &b->items.items[index], with_data))
            return false;
    return a->container != CONTAINER_NONE || same_tensor(a, b, with_data);
}

static bool build_serves(const Verifier *verifier, const DataSet *set) {
    const ValueList *built = &verifier->sets.items[verifier->first_set].inputs;
    FOR_EACH (index, *built) {
        InputPin value = built->items[index];
        const InputPin *other = &set->inputs.items[index];
        const Tensor *declared = model_input(verifier->model, "input", value.name);
        const bool is_bound = names_contain(&verifier->bound, value.name);
        for (int axis = 0; !is_bound && axis < declared->shape.rank; axis++)
            if (axis_is_ranged(declared, axis))
                value.shape.dims[axis] = other->shape.dims[axis];
        if (!same_value(&value, other, is_bound))
            return false;
    }
    return true;
}

static bool build_reference(Verifier *verifier) {
    size_t mark = diagnostic_mark(verifier->context);
    if (verifier->reference)
        return true;
    verifier->reference = open_for_set(verifier);
    bool succeeded = verifier->reference && build_run(verifier->reference, REFERENCE_STEP);
    drop_remarks(verifier->context, mark);
    return succeeded;
}

/* Failing to explain a mismatch must not hide it, so this reports nothing. */
static void explain(Verifier *verifier, size_t set, bool *by_rounding) {
    size_t mark = diagnostic_mark(verifier->context);
    if (verifier->engine == ENGINE_REFERENCE)
        return;
    const char *departure =
        !build_reference(verifier)
            ? NULL
            : find_departure(verifier->context, verifier->build, verifier->engine,
                             verifier->reference, &verifier->sets.items[verifier->first_set],
                             set - verifier->first_set + 1, verifier->tolerance, by_rounding);
    if (departure)
        verifier->result->departure = copy_string(verifier->model->context, departure);
    drop_diagnostics(verifier->context, mark);
}

/* A case expects floats of the outputs that --integer-only has made integers. */
static void restore_reals(Context *context, const Build *build, const ValueList *expected,
                          ValueList *results) {
    const Port *port = build->outputs.items;
    for (size_t index = 0; index < results->count && index < expected->count; index++) {
        if (build->options.integer_only && holds_reals(port, expected->items[index].type))
            results->items[index] = dequantized(context, port->quantization, results->items[index]);
        port += 1 + port->bounded;
    }
}

static const char rounding_advice[] =
    "; this starts as single rounding steps, by which healthy quantised models differ between "
    "runtimes: `ingot compare` measures what they cost";

static bool outputs_differ_by_rounding(const Verifier *verifier, const ValueList *results,
                                       const ValueList *expected) {
    const Graph *source = verifier->build->compilation.source;
    bool explained = results->count == expected->count;
    for (size_t index = 0; explained && index < results->count; index++) {
        const InputPin *got = &results->items[index], *wanted = &expected->items[index];
        explained =
            !compare_value(verifier->context, got, wanted, verifier->tolerance, &(double){0});
        FOR_EACH (position, source->outputs)
            explained |= !strcmp(source->outputs.items[position].name, got->name) &&
                         differs_by_rounding(graph_output(source, position), got, wanted);
    }
    return explained;
}

static bool verify_set(Verifier *verifier, size_t index) {
    Context *context = verifier->context;
    const DataSet *set = &verifier->sets.items[index];
    if (verifier->build && !build_serves(verifier, set) && build_has_state(verifier->build))
        return report_error(context, (Location){verifier->model->folder, 0}, NULL,
                            "%s needs the model compiled again, which would lose its state",
                            set->name);
    if ((!verifier->build || !build_serves(verifier, set)) && !compile_for(verifier, index))
        return false;
    const void **inputs = complete_inputs(context, verifier->build, &set->inputs, index);
    ValueList results;
    if (!inputs || !instance_call(context, verifier->instance, inputs, NULL, &results))
        return false;
    restore_reals(context, verifier->build, &set->expected, &results);
    const char *mismatch = compare_outputs(context, &results, &set->expected, verifier->tolerance,
                                           &verifier->result->largest_error);
    if (mismatch) {
        bool by_rounding = outputs_differ_by_rounding(verifier, &results, &set->expected);
        explain(verifier, index, &by_rounding);
        verifier->result->mismatch = format_string(verifier->model->context, "%s: %s%s", set->name,
                                                   mismatch, by_rounding ? rounding_advice : "");
    }
    return true;
}

/* The calls of a bare model, with the reference engine's results as their expected outputs. */
static bool make_data_sets(Verifier *verifier) {
    Context *context = verifier->context;
    DataSet set = {.name = "call 1", .inputs = verifier->model->given};
    LIST_PUSH(context, verifier->sets, set);
    if (!compile_for(verifier, 0) || !build_reference(verifier))
        return false;
    while (verifier->sets.count < seeded_call_count(verifier->build)) {
        set.name = format_string(context, "call %zu", verifier->sets.count + 1);
        LIST_PUSH(context, verifier->sets, set);
    }
    Instance *oracle = instance_create(verifier->reference, ENGINE_REFERENCE, false);
    FOR_EACH (index, verifier->sets) {
        const void **inputs = complete_inputs(context, verifier->reference, &set.inputs, index);
        if (!inputs ||
            !instance_call(context, oracle, inputs, NULL, &verifier->sets.items[index].expected))
            return false;
    }
    return true;
}

static bool read_case(Verifier *verifier) {
    const ingot_model *model = verifier->model;
    if (model->given.count)
        return report_usage(verifier->context, "a case folder has its own inputs; drop --input");
    /* A case's own tolerance is meant for float32. */
    return (verifier->tolerance.precision ||
            read_case_tolerance(verifier->context, model->folder, &verifier->tolerance)) &&
           read_data_sets(verifier->context, model, &verifier->sets);
}

static bool verify(Context *temporary, void *argument) {
    Verifier *verifier = argument;
    verifier->context = temporary;
    if (!choose_engine(&verifier->model->settings, &verifier->engine) ||
        !(verifier->model->folder ? read_case : make_data_sets)(verifier))
        return false;
    FOR_EACH (index, verifier->sets) {
        if (!verify_set(verifier, index))
            return false;
        if (verifier->result->mismatch)
            break;
        verifier->result->data_sets++;
    }
    return true;
}

ingot_status ingot_model_verify(ingot_model *model, ingot_verification *verification) {
    *verification = (ingot_verification){0};
    Verifier verifier = {
        .model = model, .result = verification, .tolerance = model->settings.tolerance};
    ingot_status status = perform(model->settings.session, verify, &verifier);
    build_destroy(verifier.build);
    build_destroy(verifier.reference);
    verification->bound_inputs = verifier.bound.items;
    verification->bound_input_count = verifier.bound.count;
    return status == INGOT_OK && verification->mismatch ? INGOT_MISMATCH : status;
}
