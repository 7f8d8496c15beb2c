/* Loads a model, keeps what it declares, and destroys it. */
#include <string.h>

#include "driver/library/folder.h"
#include "driver/library/values.h"
#include "formats/records/record.h"
#include "passes/dimensions.h"

static const Quantization *copy_quantization(Context *context, const Quantization *original) {
    if (!original)
        return NULL;
    Quantization *copy = copy_bytes(context, original, sizeof *original);
    copy->scales = copy_bytes(context, original->scales, copy->count * sizeof *copy->scales);
    copy->zero_points =
        copy_bytes(context, original->zero_points, copy->count * sizeof *copy->zero_points);
    return copy;
}

static Shape pinned_shape(const Options *options, const Tensor *tensor) {
    Shape shape = tensor->shape;
    for (int axis = 0; tensor->dim_names && axis < shape.rank; axis++)
        FOR_EACH (index, options->dimensions) {
            const DimensionPin *pin = &options->dimensions.items[index];
            if (tensor->dim_names[axis] && !strcmp(tensor->dim_names[axis], pin->name))
                shape.dims[axis] = pin->sizes.low == pin->sizes.high ? pin->sizes.low : UNKNOWN;
        }
    return shape;
}

/* A declaration keeps only the names of its ranged dimensions. */
static const char **ranged_names(ingot_model *model, const Tensor *tensor) {
    const char **names = NEW_ARRAY(model->context, const char *, MAX_RANK);
    for (int axis = 0; tensor->dim_names && axis < tensor->shape.rank; axis++)
        if (tensor->dim_names[axis] &&
            dimension_is_ranged(model->context, &model->settings.compiler, tensor->dim_names[axis]))
            names[axis] = copy_string(model->context, tensor->dim_names[axis]);
    return names;
}

static Tensor *copy_declaration(ingot_model *model, const char *name, const char *alias,
                                const Tensor *tensor) {
    Tensor *copy = NEW(model->context, Tensor);
    *copy = (Tensor){.name = copy_string(model->context, name),
                     .alias = copy_string(model->context, alias),
                     .kind = tensor->kind,
                     .type = tensor->type,
                     .shape = pinned_shape(&model->settings.compiler, tensor),
                     .dim_names = ranged_names(model, tensor),
                     .quantization = copy_quantization(model->context, tensor->quantization),
                     .container = tensor->container,
                     .location = {model->file.path, tensor->location.line}};
    return copy;
}

static void copy_declarations(ingot_model *model, const Graph *graph) {
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        if (input->kind == TENSOR_INPUT)
            LIST_PUSH(model->context, model->inputs,
                      copy_declaration(model, input->name, input->alias, input));
    }
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        if (output->kind == OUTPUT_VALUE)
            LIST_PUSH(
                model->context, model->outputs,
                copy_declaration(model, output->name, output->alias, graph_output(graph, index)));
    }
    FOR_EACH (index, graph->own_outputs)
        LIST_PUSH(model->context, model->own_outputs,
                  copy_string(model->context, graph->own_outputs.items[index]));
}

static const char *own_name(const TensorList *declared, const char *name) {
    FOR_EACH (index, *declared)
        if (!strcmp(declared->items[index]->name, name))
            return name;
    FOR_EACH (index, *declared)
        if (goes_by(declared->items[index]->name, declared->items[index]->alias, name))
            return declared->items[index]->name;
    return name;
}

/* From here on, the options know inputs and outputs by their own names only. */
static void resolve_aliases(ingot_model *model) {
    Options *options = &model->settings.compiler;
    FOR_EACH (index, options->pins)
        options->pins.items[index].name = own_name(&model->inputs, options->pins.items[index].name);
    FOR_EACH (index, options->states) {
        StateLink *link = &options->states.items[index];
        link->input = own_name(&model->inputs, link->input);
        link->output = own_name(&model->outputs, link->output);
    }
}

/* Puts a link for each input that a pattern of --state matches in the pattern's place. */
static bool expand_states(ingot_model *model) {
    Context *context = model->context;
    Options *options = &model->settings.compiler;
    const Options given = *options;
    memset(&options->states, 0, sizeof options->states);
    FOR_EACH (index, given.states) {
        const StateLink link = given.states.items[index];
        const Rename pattern = {link.input, link.output};
        const size_t before = options->states.count;
        if (!strchr(link.input, '*')) {
            LIST_PUSH(context, options->states, link);
            continue;
        }
        if (!rename_is_sound(pattern))
            return report_usage(context, "--state: \"%s\" has too many of *, or \"%s\" has more",
                                link.input, link.output);
        FOR_EACH (position, model->inputs) {
            const Tensor *input = model->inputs.items[position];
            const char *output = input->alias ? apply_rename(context, pattern, input->alias) : NULL;
            output = output ? output : apply_rename(context, pattern, input->name);
            if (output)
                LIST_PUSH(context, options->states, (StateLink){input->name, output});
        }
        if (options->states.count == before)
            return report_usage(context, "--state: no input of the model matches \"%s\"",
                                link.input);
    }
    return true;
}

/* One pin an input: a constant's replaces the --shape that described it. */
static void set_pin(ingot_model *model, InputPin pin) {
    Options *options = &model->settings.compiler;
    FOR_EACH (index, options->pins)
        if (!strcmp(options->pins.items[index].name, pin.name)) {
            options->pins.items[index] = pin;
            return;
        }
    LIST_PUSH(model->context, options->pins, pin);
}

static bool apply_pins(ingot_model *model) {
    StringList shaped = {0};
    FOR_EACH (index, model->settings.compiler.pins) {
        const InputPin *pin = &model->settings.compiler.pins.items[index];
        Tensor *input = model_input(model, "shape", pin->name);
        if (!input)
            return false;
        if (names_contain(&shaped, pin->name))
            return report_usage(model->context, "--shape gives \"%s\" twice", pin->name);
        LIST_PUSH(model->context, shaped, pin->name);
        input->shape = pin->shape;
        for (int axis = 0; axis < pin->shape.rank; axis++)
            input->dim_names[axis] = pin->shape.dims[axis] == UNKNOWN ? input->name : NULL;
    }
    FOR_EACH (index, model->settings.constants) {
        const Assignment *constant = &model->settings.constants.items[index];
        const Tensor *input = model_input(model, "const", constant->name);
        if (input && !input_is_open(&model->settings.compiler, input->name))
            return report_usage(model->context, "--const: \"%s\" is a constant or a state already",
                                input->name);
        InputPin value;
        if (!input || !read_constant(model, input, constant->value, &value))
            return false;
        set_pin(model, value);
    }
    return true;
}

typedef struct {
    ingot_context *session;
    const ingot_options *options;
    ModelFile file;
    Context *context;
    ingot_model *model;
} Loading;

static bool find_bytes(ingot_model *model) {
    ModelFile *file = &model->file;
    if (file->in_memory) {
        file->bytes = (uint8_t *)copy_substring(model->context, (char *)file->bytes, file->size);
        return true;
    }
    if (is_folder(file->path)) {
        model->folder = file->path;
        file->path = case_model_path(model->context, model->folder);
    }
    Bytes contents;
    if (!file->path || !read_file(model->context, file->path, (Location){0}, &contents))
        return false;
    file->bytes = contents.bytes;
    file->size = contents.size;
    LIST_PUSH(model->context, model->opened, file->path);
    return true;
}

static bool load(Context *temporary, void *argument) {
    Loading *loading = argument;
    if (loading->options && loading->options->session != loading->session)
        return report_usage(temporary, "the options belong to another context");
    Context *context = loading->context = context_create_child(loading->session->root);
    ingot_model *model = loading->model = NEW(context, ingot_model);
    model->context = context;
    model->settings = settings_copy(loading->session, context, loading->options);
    model->file = loading->file;
    model->file.path = copy_string(context, loading->file.path);
    model->file.record = model->settings.record;
    model->file.record_bytes = model->settings.record_bytes;
    model->file.renames = model->settings.renames;
    model->file.choices = model->settings.choices;
    FOR_EACH (index, model->settings.compiler.states)
        LIST_PUSH(context, model->file.choices.states,
                  model->settings.compiler.states.items[index].output);
    if (!find_bytes(model))
        return false;
    Build *build = build_open(model);
    if (!build)
        return false;
    model->unused = build;
    FOR_EACH (index, build->opened)
        LIST_PUSH(context, model->opened, copy_string(context, build->opened.items[index]));
    FOR_EACH (index, model->settings.rules)
        LIST_PUSH(context, model->opened, model->settings.rules.items[index].path);
    copy_declarations(model, build->compilation.source);
    if (!expand_states(model))
        return false;
    resolve_aliases(model);
    return apply_pins(model) && read_given_inputs(model);
}

static ingot_status load_model(Loading loading, ingot_model **model) {
    ingot_status status = perform(loading.session, load, &loading);
    if (status != INGOT_OK && loading.context)
        context_destroy(loading.context);
    *model = status == INGOT_OK ? loading.model : NULL;
    return status;
}

ingot_status ingot_model_load(ingot_context *context, const char *path,
                              const ingot_options *options, ingot_model **model) {
    return load_model((Loading){.session = context, .options = options, .file.path = path}, model);
}

ingot_status ingot_model_load_memory(ingot_context *context, const char *label, const void *bytes,
                                     size_t size, const ingot_options *options,
                                     ingot_model **model) {
    ModelFile file = {.path = label, .bytes = size ? bytes : "", .size = size, .in_memory = true};
    return load_model((Loading){.session = context, .options = options, .file = file}, model);
}

void ingot_model_destroy(ingot_model *model) {
    if (!model)
        return;
    while (model->programs.count)
        ingot_program_destroy(model->programs.items[0]);
    context_destroy(model->context);
}

static bool check(Context *temporary, void *model) {
    (void)temporary;
    return model_planned(model) != NULL;
}

ingot_status ingot_model_check(ingot_model *model) {
    return perform(model->settings.session, check, model);
}
