/* One HTML page about a comparison, with a bar for each layer. */
#include <math.h>

#include "driver/reports/markup.h"
#include "formats/files.h"

/* A bar is full at this SQNR. */
#define FULL_DECIBELS 60

static const char rows_style[] = "style=\"grid-template-columns:4fr 3fr 3fr 3fr\"";

static void print_outputs(Text *text, const ingot_comparison *comparison) {
    text_print(text, "<h2>Outputs</h2>\n<p>On %zu samples.</p>\n<dl>", comparison->samples);
    for (size_t index = 0; index < comparison->output_count; index++) {
        const ingot_output_error *output = &comparison->outputs[index];
        text_print(text, "<div><dt>%s</dt><dd>%.1f dB</dd>top-1 agreement %.2f%%",
                   markup_text(text->context, output->name), output->sqnr_db,
                   100 * output->top1_agreement);
        if (!isnan(output->accuracy))
            text_print(text, "<br>accuracy %.2f%% to %.2f%%", 100 * output->reference_accuracy,
                       100 * output->accuracy);
        text_print(text, "</div>");
    }
    text_print(text, "</dl>\n<h2>Sizes</h2>\n<dl>");
    const ingot_model_size *before = &comparison->reference, *after = &comparison->model;
    const struct {
        const char *name;
        size_t before, after;
    } sizes[] = {{"files", before->file_bytes, after->file_bytes},
                 {"weights", before->weight_bytes, after->weight_bytes},
                 {"scratch", before->scratch_bytes, after->scratch_bytes}};
    for (size_t index = 0; index < COUNT_OF(sizes); index++)
        text_print(text, "<div><dt>%s</dt><dd>%s to %s</dd></div>", sizes[index].name,
                   markup_amount(text->context, (double)sizes[index].before, 1024),
                   markup_amount(text->context, (double)sizes[index].after, 1024));
    text_print(text, "</dl>\n");
}

static void print_layers(Text *text, const ingot_comparison *comparison) {
    Context *context = text->context;
    double added = 1e-300;
    for (size_t index = 0; index < comparison->layer_count; index++)
        added += fmax(comparison->layers[index].added_noise, 0);
    text_print(text,
               "<h2>Error by layer</h2>\n<p>The tensors that both models keep, in order.</p>\n"
               "<div class=\"row head\" %s><span>node</span><span>tensor</span><span>SQNR</span>"
               "<span>share of the noise added</span></div>\n",
               rows_style);
    for (size_t index = 0; index < comparison->layer_count; index++) {
        const ingot_layer_error *layer = &comparison->layers[index];
        double share = fmax(layer->added_noise, 0) / added;
        text_print(text, "<div class=\"row\" %s><span>%s</span><span>%s</span>", rows_style,
                   markup_text(context, layer->node), markup_text(context, layer->name));
        markup_bar(text, "work", layer->sqnr_db / FULL_DECIBELS,
                   format_string(context, "%.1f dB", layer->sqnr_db));
        markup_bar(text, "room", share, format_string(context, "%.1f%%", 100 * share));
        text_print(text, "</div>\n");
    }
}

typedef struct {
    ingot_context *session;
    const ingot_comparison *comparison;
    const char *path, *html;
} Request;

static bool write_page(Context *temporary, void *argument) {
    Request *request = argument;
    Text text = {.context = temporary};
    markup_start(&text, request->comparison->model.path,
                 format_string(temporary, "against %s", request->comparison->reference.path));
    print_outputs(&text, request->comparison);
    print_layers(&text, request->comparison);
    text_print(&text, "</body>\n</html>\n");
    request->html = copy_string(request->session->root, text_string(&text));
    OutputFiles files = {0};
    add_output_file(temporary, &files, request->path, text.bytes, text.length);
    return !request->path || write_files(temporary, &files, &request->session->inputs);
}

ingot_status ingot_comparison_report(ingot_context *context, const ingot_comparison *comparison,
                                     const char *path, const char **html) {
    Request request = {context, comparison, .path = path};
    ingot_status status = perform(context, write_page, &request);
    *html = status == INGOT_OK ? request.html : NULL;
    return status;
}
