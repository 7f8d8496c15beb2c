#include "driver/verification/counterpart.h"

#include <string.h>

#include "driver/library/folder.h"
#include "driver/verification/distance.h"

static void disable_additions(Context *context, const StringList *all, const StringList *built_in,
                              Options *options) {
    FOR_EACH (index, *all)
        if (!names_contain(built_in, all->items[index]))
            LIST_PUSH(context, options->disabled, all->items[index]);
}

bool plain_settings(Context *context, const ingot_options *given, bool rewritten,
                    ingot_options *plain) {
    *plain = settings_copy(given->session, context, given);
    const Options own = plain->compiler;
    plain->compiler = (Options){.dimensions = own.dimensions,
                                .pins = own.pins,
                                .states = own.states,
                                .capacity = own.capacity,
                                .threads = 1};
    plain->engine = ENGINE_DEFAULT;
    plain->cc = plain->runner = NULL;
    if (rewritten)
        plain->compiler.disabled = own.disabled;
    if (!given->rules.count)
        return true;
    Options *options = copy_bytes(context, &plain->compiler, sizeof *options);
    size_t mark = diagnostic_mark(context);
    Script *all = settings_script(context, plain, options);
    Script *bare = all ? script_create(context, options) : NULL;
    if (!bare)
        return false;
    drop_remarks(context, mark);
    StringList names[] = {script_rule_names(all), script_rule_names(bare),
                          script_rewrite_names(all), script_rewrite_names(bare)};
    disable_additions(context, &names[0], &names[1], &plain->compiler);
    if (!rewritten)
        disable_additions(context, &names[2], &names[3], &plain->compiler);
    return true;
}

/* A name may be a pattern, which is told by what precedes its star. */
static bool is_meant(const char *own, const char *name) {
    size_t length = strcspn(name, "*");
    return own && !strncmp(own, name, length) && (name[length] || !own[length]);
}

static bool has_input(const Graph *graph, const char *name) {
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        if (input->kind == TENSOR_INPUT &&
            (is_meant(input->name, name) || is_meant(input->alias, name)))
            return true;
    }
    return false;
}

static bool has_dimension(const Graph *graph, const char *name) {
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        for (int axis = 0; input->dim_names && axis < input->shape.rank; axis++)
            if (input->dim_names[axis] && !strcmp(input->dim_names[axis], name))
                return true;
    }
    return false;
}

#define KEEP_UNLESS_FOREIGN(list, field, has)                                                      \
    do {                                                                                           \
        size_t kept = 0;                                                                           \
        COPY_LIST(context, list);                                                                  \
        FOR_EACH (index, list)                                                                     \
            if (has(own, (list).items[index].field) || !has(other, (list).items[index].field))     \
                (list).items[kept++] = (list).items[index];                                        \
        (list).count = kept;                                                                       \
    } while (0)

/* Drops the pins and states of inputs and dimensions that only the `other` model has. */
static void drop_foreign_pins(Context *context, ingot_options *settings, const Graph *own,
                              const Graph *other) {
    KEEP_UNLESS_FOREIGN(settings->compiler.dimensions, name, has_dimension);
    KEEP_UNLESS_FOREIGN(settings->compiler.pins, name, has_input);
    KEEP_UNLESS_FOREIGN(settings->compiler.states, input, has_input);
    KEEP_UNLESS_FOREIGN(settings->constants, name, has_input);
}

/* A model's graph as it is read. Empty if the options pin nothing, and NULL after reporting. */
static const Graph *graph_for_pins(Context *context, const ingot_options *settings,
                                   const char *path) {
    const Options *options = &settings->compiler;
    if (!options->dimensions.count && !options->pins.count && !options->states.count &&
        !settings->constants.count)
        return graph_create(context, NULL);
    if (is_folder(path) && !(path = case_model_path(context, path)))
        return NULL;
    const ModelFile file = {
        .path = path,
        .record = settings->record,
        .record_bytes = settings->record_bytes,
        .renames = settings->renames,
        .choices = {.member = settings->choices.member, .signature = settings->choices.signature}};
    size_t mark = diagnostic_mark(context);
    const Graph *graph = read_model(context, file);
    drop_remarks(context, mark);
    return graph;
}

typedef struct {
    ingot_context *session;
    const char *paths[2];
    const ingot_options *options;
    ingot_model *models[2];
    ingot_comparison *comparison;
} Request;

static bool load_both(Context *context, Request *request) {
    ingot_options settings[2];
    const Graph *graphs[2];
    settings[1] = settings_copy(request->session, context, request->options);
    if (!plain_settings(context, &settings[1], false, &settings[0]))
        return false;
    settings[1].inputs.count = 0;
    if (strcmp(request->paths[0], request->paths[1]) != 0) {
        settings[0].record = NULL;
        settings[0].record_bytes = (Bytes){0};
        settings[0].renames.count = 0;
    }
    for (int side = 0; side < 2; side++)
        if (path_has_extension(request->paths[side], ".xml"))
            settings[side].choices.member = settings[side].choices.signature = NULL;
    Context *reading = context_create_child(context);
    for (int side = 0; side < 2; side++)
        if (!(graphs[side] = graph_for_pins(reading, &settings[side], request->paths[side])))
            return false;
    for (int side = 0; side < 2; side++)
        drop_foreign_pins(context, &settings[side], graphs[side], graphs[!side]);
    context_destroy(reading);
    for (int side = 0; side < 2; side++)
        if (ingot_model_load(request->session, request->paths[side], &settings[side],
                             &request->models[side]) != INGOT_OK)
            return false;
    return true;
}

static void protect_from_reports(ingot_context *session, const char *path) {
    LIST_PUSH(session->root, session->inputs, copy_string(session->root, path));
}

static bool compare(Context *temporary, void *argument) {
    Request *request = argument;
    if (!request->options || !request->options->data.count)
        return report_usage(temporary, "compare needs samples: --data [NAME=]PATH");
    if (!load_both(temporary, request))
        return false;
    ingot_model *reference = request->models[0], *model = request->models[1];
    request->comparison = comparison_create(reference, model, stored_bytes(reference));
    Samples *samples = samples_open(temporary, reference, &request->options->data);
    for (int side = 0; side < 2; side++)
        FOR_EACH (index, request->models[side]->opened)
            protect_from_reports(request->session, request->models[side]->opened.items[index]);
    if (request->options->truth)
        protect_from_reports(request->session, request->options->truth);
    return samples && measure_distance(temporary, reference, model, samples, request->comparison);
}

ingot_status ingot_compare(ingot_context *context, const char *reference, const char *model,
                           const ingot_options *options, const ingot_comparison **comparison) {
    Request request = {context, {reference, model}, .options = options};
    ingot_status status = perform(context, compare, &request);
    ingot_model_destroy(request.models[0]);
    ingot_model_destroy(request.models[1]);
    *comparison = status == INGOT_OK ? request.comparison : NULL;
    return status;
}
