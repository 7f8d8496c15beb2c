#include "driver/verification/counterpart.h"

#include <string.h>
#include <sys/stat.h>

#include "driver/library/folder.h"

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

void drop_foreign_pins(Context *context, ingot_options *settings, const Graph *own,
                       const Graph *other) {
    KEEP_UNLESS_FOREIGN(settings->compiler.dimensions, name, has_dimension);
    KEEP_UNLESS_FOREIGN(settings->compiler.pins, name, has_input);
    KEEP_UNLESS_FOREIGN(settings->compiler.states, input, has_input);
    KEEP_UNLESS_FOREIGN(settings->constants, name, has_input);
}

const Graph *graph_for_pins(Context *context, const ingot_options *settings, ModelFile file) {
    const Options *options = &settings->compiler;
    if (!options->dimensions.count && !options->pins.count && !options->states.count &&
        !settings->constants.count)
        return graph_create(context, NULL);
    if (!file.in_memory && is_folder(file.path) &&
        !(file.path = case_model_path(context, file.path)))
        return NULL;
    file.record = settings->record;
    file.record_bytes = settings->record_bytes;
    file.renames = settings->renames;
    file.choices = (ModelChoices){.member = settings->choices.member,
                                  .signature = settings->choices.signature};
    size_t mark = diagnostic_mark(context);
    const Graph *graph = read_model(context, file);
    drop_remarks(context, mark);
    return graph;
}

size_t stored_bytes(const ingot_model *model) {
    size_t bytes = model->file.size + model->file.record_bytes.size;
    const StringList *opened = &(model->unused ? model->unused : model->planned)->opened;
    FOR_EACH (index, *opened) {
        struct stat status;
        const StringList earlier = {opened->items, index, index};
        if (!names_contain(&earlier, opened->items[index]) &&
            strcmp(opened->items[index], model->file.path) != 0 &&
            stat(opened->items[index], &status) == 0)
            bytes += (size_t)status.st_size;
    }
    return bytes;
}
