/* The files that a model turns into: its C, and its XML. */
#include <ctype.h>
#include <string.h>

#include "driver/depfile.h"
#include "driver/growth.h"
#include "driver/library/instance.h"
#include "driver/verification/test_vectors.h"

typedef struct {
    ingot_model *model;
    const char *path, *after;
    Bytes contents, record;
    Build *build; /* one made just for this */
} Request;

static ingot_status perform_writing(Action *action, Request request) {
    ingot_status status = perform(request.model->settings.session, action, &request);
    build_destroy(request.build);
    return status;
}

/* "my-model.c" gives my_model, and "8bit.c" model_8bit. */
static const char *name_from_path(Context *context, const char *path) {
    char *name = copy_string(context, path_base(path_with_extension(context, path, "")));
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter))
            *letter = '_';
    return isalpha((unsigned char)*name) ? name : format_string(context, "model_%s", name);
}

static bool prepare_first_run(Context *context, Request *request, FirstRun *run) {
    run->stem = path_base(path_with_extension(context, request->path, ""));
    size_t mark = diagnostic_mark(context);
    request->build = model_build(request->model, REFERENCE_STEP);
    drop_remarks(context, mark);
    return request->build && make_test_vectors(context, request->model, request->build, run);
}

static bool emit(Context *temporary, void *argument) {
    enum { SOURCE, HEADER, WEIGHTS, MAIN, DEPENDENCIES, FILE_COUNT };
    static const char *const endings[] = {"", ".h", ".weights", "_main.c", ".d"};
    Request *request = argument;
    ingot_model *model = request->model;
    if (!path_has_extension(request->path, ".c"))
        return report_usage(temporary, "the output \"%s\" must end in .c", request->path);
    const Build *build = model_planned(model);
    FirstRun run;
    if (!build || (model->settings.main_program && !prepare_first_run(temporary, request, &run)))
        return false;
    note_weight_growth(temporary, model, build);
    Options options = build->options;
    if (!options.name)
        options.name = name_from_path(temporary, request->path);
    Unit unit = build_unit(build, temporary);
    unit.options = &options;
    if (options.weights == WEIGHTS_EMBED)
        unit.embedded_name =
            path_base(path_with_extension(temporary, request->path, endings[WEIGHTS]));
    bool wanted[] = {true, true, options.weights == WEIGHTS_EXTERNAL || unit.embedded_name,
                     model->settings.main_program, model->settings.depfile};
    StagedFiles staged = {0};
    FILE *files[FILE_COUNT] = {0};
    for (int index = 0; index < FILE_COUNT; index++) {
        const char *path = index == SOURCE
                               ? request->path
                               : path_with_extension(temporary, request->path, endings[index]);
        if (wanted[index] && !(files[index] = stage_file(temporary, &staged, path, &model->opened)))
            return false;
    }
    if (files[DEPENDENCIES])
        print_dependencies(request->path, &model->opened, files[DEPENDENCIES]);
    return emit_unit(&unit, files[SOURCE], files[HEADER], files[WEIGHTS]) &&
           (!files[MAIN] || emit_first_run(&unit, &run, files[MAIN])) &&
           commit_files(temporary, &staged);
}

ingot_status ingot_model_emit(ingot_model *model, const char *path) {
    return perform_writing(emit, (Request){.model = model, .path = path});
}

/* Lowering writes shapes and states into the source graph; this adds the constants. */
static void keep_pins(Graph *source) {
    size_t kept = 0;
    FOR_EACH (index, source->inputs) {
        Tensor *input = source->inputs.items[index];
        for (int axis = 0; axis < input->shape.rank; axis++)
            if (size_varies(input->shape.dims[axis]))
                input->shape.dims[axis] = UNKNOWN;
        input->dim_names = shape_is_known(&input->shape) ? NULL : input->dim_names;
        if (tensor_is_constant(input->lowered)) {
            input->data = input->lowered->data;
            graph_add_constant(source, input, TENSOR_CONSTANT);
        } else {
            source->inputs.items[kept++] = input;
        }
    }
    source->inputs.count = kept;
}

static const Graph *graph_to_convert(Request *request) {
    const Options *options = &request->model->settings.compiler;
    bool is_pinned = options->pins.count || options->dimensions.count || options->states.count;
    if (request->after && !strcmp(request->after, IMPORT_STEP))
        request->after = NULL;
    const char *last = request->after ? request->after : "lower";
    request->build = request->after || is_pinned ? model_build(request->model, last)
                                                 : build_open(request->model);
    if (!request->build)
        return NULL;
    if (request->after)
        return request->build->compilation.graph;
    if (is_pinned)
        keep_pins(request->build->compilation.source);
    return request->build->compilation.source;
}

static bool export_files(Request *request, OutputFiles *files) {
    const ingot_options *settings = &request->model->settings;
    const Graph *graph = graph_to_convert(request);
    XmlOptions options = {request->path, settings->record_format, settings->record_precision};
    return graph && export_xml(graph, &options, files);
}

static bool convert(Context *temporary, void *argument) {
    Request *request = argument;
    if (!path_has_extension(request->path, ".xml"))
        return report_usage(temporary, "the output \"%s\" must end in .xml", request->path);
    OutputFiles files = {0};
    return export_files(request, &files) && write_files(temporary, &files, &request->model->opened);
}

ingot_status ingot_model_convert(ingot_model *model, const char *after, const char *path) {
    return perform_writing(convert, (Request){.model = model, .path = path, .after = after});
}

static bool convert_in_memory(Context *temporary, void *argument) {
    (void)temporary;
    Request *request = argument;
    OutputFiles files = {0};
    if (!export_files(request, &files))
        return false;
    if (files.count > 1)
        request->record = join_pieces(request->model->context, &files.items[1].pieces);
    request->contents = join_pieces(request->model->context, &files.items[0].pieces);
    return true;
}

ingot_status ingot_model_convert_memory(ingot_model *model, const char *after, const char **xml,
                                        const void **record, size_t *record_size) {
    Request request = {.model = model, .path = "model.xml", .after = after};
    ingot_status status = perform(model->settings.session, convert_in_memory, &request);
    build_destroy(request.build);
    *xml = (const char *)request.contents.bytes;
    *record = status == INGOT_OK ? request.record.bytes : NULL;
    *record_size = status == INGOT_OK ? request.record.size : 0;
    return status;
}

static bool write_contents(Context *temporary, void *argument) {
    const Request *request = argument;
    OutputFiles files = {0};
    add_output_file(temporary, &files, request->path, request->contents.bytes,
                    request->contents.size);
    return write_files(temporary, &files, &request->model->opened);
}

ingot_status ingot_model_write_file(ingot_model *model, const char *path, const void *bytes,
                                    size_t size) {
    return perform_writing(write_contents,
                           (Request){.model = model, .path = path, .contents = {bytes, size}});
}
