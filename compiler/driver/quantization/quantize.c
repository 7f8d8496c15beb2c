/* From a float model to the files of a quantised one, which are written only once it has passed the
 * user's rules and run on the samples. */
#include <string.h>

#include "driver/library/call_sizes.h"
#include "driver/quantization/quantizer.h"
#include "driver/verification/counterpart.h"
#include "driver/verification/distance.h"

typedef struct {
    ingot_context *session;
    const char *path, *output;
    const ingot_options *options;
    ingot_options settings;
    ingot_model *model, *result;
    Samples *samples;
    ingot_comparison *comparison;
} Request;

static bool needs_calibration(Scheme scheme) {
    return scheme == SCHEME_INT8 || scheme == SCHEME_INT16;
}

/* Says what stays in float, and refuses a model of which all would. */
static bool has_layers(const Quantizer *quantizer) {
    size_t integers = 0, floats = 0;
    const Node *example = NULL;
    FOR_EACH (i, quantizer->layers) {
        const Layer *layer = quantizer->layers.items[i];
        const Node *node = layer->node;
        integers += is_integer(layer);
        if (!is_integer(layer) && node->outputs.count &&
            type_is_float(node->outputs.items[0]->type) && !floats++)
            example = node;
    }
    Location location = {quantizer->compilation->source->location.file, 0};
    if (integers && example)
        report_note(quantizer->context, location, "%s stays in float%s", node_label(example),
                    floats > 1 ? "; --integer-only names all that do" : "");
    return integers || report_error(quantizer->context, location, "quantize",
                                    "the model has no float32 layer to quantise");
}

static bool has_steady_state(const Build *build) {
    return !build_grows(build) ||
           report_usage(build->context, "an integer graph cannot have a state that grows; the "
                                        "schemes for weights leave sizes open");
}

static bool is_quantized(const Graph *source) {
    FOR_EACH_NODE (node, source)
        if (!strcmp(node->op, "QuantizeLinear") || !strcmp(node->op, "FakeQuantize"))
            return !report_node(node, "quantize",
                                "the model is quantised already; start from the float one, or "
                                "compile this with --integer-only");
    return false;
}

static const Graph *quantize_layers(Context *context, Request *request, Build *build) {
    Compilation *compilation = &build->compilation;
    Quantizer quantizer = {context, compilation, .samples = request->samples};
    build_pin(build, request->model, &request->samples->first, NULL);
    if (is_quantized(compilation->source) || !build_run(build, "simplify") ||
        !has_steady_state(build) || !pass_rewrite(compilation, "fixed-point") ||
        !pass_merge(compilation, NULL) ||
        !script_check_policy(compilation->script, compilation->source) ||
        !survey(&quantizer, request->settings.scheme == SCHEME_INT16 ? TYPE_INT16 : TYPE_INT8) ||
        !has_layers(&quantizer) || !calibrate(&quantizer, build))
        return NULL;
    choose_formats(&quantizer);
    return make_integer_graph(&quantizer) ? compilation->graph : NULL;
}

static const Graph *quantize_weights(Context *context, const Request *request, Build *build) {
    Script *script = settings_script(build->context, build->settings, &build->options);
    Graph *source = build->compilation.source;
    int bits = request->settings.scheme == SCHEME_WEIGHTS_INT8 ? 8 : 4;
    return script && script_check_policy(script, source) &&
                   narrow_weights(context, script, source, bits)
               ? source
               : NULL;
}

static void keep_only_ranges(Context *context, Options *options) {
    const Options all = *options;
    options->dimensions.items = NULL;
    options->pins.items = NULL;
    options->dimensions.count = options->dimensions.capacity = 0;
    options->pins.count = options->pins.capacity = 0;
    FOR_EACH (i, all.dimensions)
        if (all.dimensions.items[i].sizes.low < all.dimensions.items[i].sizes.high)
            LIST_PUSH(context, options->dimensions, all.dimensions.items[i]);
    FOR_EACH (i, all.pins)
        if (!shape_is_known(&all.pins.items[i].shape) && all.pins.items[i].ranges)
            LIST_PUSH(context, options->pins, all.pins.items[i]);
}

/* The result is read back as any model would be, with the options that still apply to it. */
static bool load_result(Context *context, Request *request, const OutputFiles *files) {
    ingot_options *settings = &request->settings;
    Bytes xml = join_pieces(context, &files->items[0].pieces);
    settings->record = files->count > 1 ? files->items[1].path : NULL;
    settings->record_bytes =
        files->count > 1 ? join_pieces(context, &files->items[1].pieces) : (Bytes){0};
    settings->choices = (ModelChoices){0};
    settings->renames.count = settings->inputs.count = 0;
    if (needs_calibration(settings->scheme)) {
        keep_only_ranges(context, &settings->compiler);
        settings->compiler.states.count = settings->constants.count = 0;
    }
    return ingot_model_load_memory(request->session, request->output, xml.bytes, xml.size, settings,
                                   &request->result) == INGOT_OK;
}

static bool quantize(Context *temporary, void *argument) {
    Request *request = argument;
    const ingot_options *settings = &request->settings;
    request->settings = settings_copy(request->session, temporary, request->options);
    bool calibrates = needs_calibration(settings->scheme);
    if (!path_has_extension(request->output, ".xml"))
        return report_usage(temporary, "the output \"%s\" must end in .xml", request->output);
    if (!settings->data.count && (calibrates || settings->truth))
        return report_usage(temporary, "%s needs samples: --data [NAME=]PATH",
                            calibrates ? "calibration" : "--truth");
    ingot_options plain;
    if (!plain_settings(temporary, settings, true, &plain) ||
        ingot_model_load(request->session, request->path, &plain, &request->model) != INGOT_OK)
        return false;
    size_t bytes = stored_bytes(request->model);
    if (settings->data.count &&
        !(request->samples = samples_open(temporary, request->model, &settings->data)))
        return false;
    Build *build = build_open(request->model);
    const Graph *graph = calibrates ? quantize_layers(temporary, request, build)
                                    : quantize_weights(temporary, request, build);
    OutputFiles files = {0};
    XmlOptions options = {request->output, settings->record_format, PRECISION_KEEP};
    if (!graph || !export_xml(graph, &options, &files) || !load_result(temporary, request, &files))
        return false;
    request->comparison = comparison_create(request->model, request->result, bytes);
    bool has_demands =
        settings->rules.count || settings->compiler.integer_only || settings->compiler.ram;
    return (request->samples ? measure_distance(temporary, request->model, request->result,
                                                request->samples, request->comparison)
                             : !has_demands || model_planned(request->result)) &&
           write_files(temporary, &files, &request->model->opened);
}

ingot_status ingot_quantize(ingot_context *context, const char *model, const char *output,
                            const ingot_options *options, const ingot_comparison **comparison) {
    Request request = {context, model, output, .options = options};
    ingot_status status = perform(context, quantize, &request);
    ingot_model_destroy(request.model);
    ingot_model_destroy(request.result);
    *comparison = status == INGOT_OK ? request.comparison : NULL;
    return status;
}
