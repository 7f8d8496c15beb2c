/* One HTML page about a planned model. */
#include <inttypes.h>
#include <string.h>

#include "driver/library/summary.h"
#include "driver/reports/lanes.h"
#include "driver/reports/markup.h"

enum { ROW_HEIGHT = 24, LANE_WIDTH = 14, MAP_WIDTH = 1000, MAP_HEIGHT = 300, HUES = 8 };

static const char *const hues[HUES] = {"#4c8ad6", "#e08a2e", "#46a567", "#c9566b",
                                       "#8f6fc9", "#2fa7b0", "#b59a2b", "#7c8aa0"};

typedef struct {
    Context *context;
    Text text;
    const ingot_summary *summary;
    int64_t most_macs;
} Page;

static const char *type_and_shape(const Page *page, const ingot_tensor_info *info) {
    Shape shape = {.rank = info->rank};
    memcpy(shape.dims, info->shape, sizeof shape.dims);
    return format_string(page->context, "%s %s", ingot_type_name(info->type),
                         shape_text(page->context, &shape));
}

static const char *joined(const Page *page, const char *const *texts, size_t count,
                          const char *separator) {
    Text text = {.context = page->context};
    for (size_t index = 0; index < count; index++)
        text_print(&text, "%s%s", index ? separator : "", markup_text(page->context, texts[index]));
    return text_string(&text);
}

static void print_totals(Page *page) {
    const ingot_summary *summary = page->summary;
    const char *const totals[][2] = {
        {"MACs", markup_amount(page->context, (double)summary->macs, 1000)},
        {"weights", markup_amount(page->context, (double)summary->weight_bytes, 1024)},
        {"RAM", markup_amount(page->context, (double)summary->ram_bytes, 1024)},
        {"scratch", markup_amount(page->context, (double)summary->scratch_bytes, 1024)},
        {"state", markup_amount(page->context, (double)summary->state_bytes, 1024)},
        {"inputs and outputs", summary->io_bytes
                                   ? markup_amount(page->context, (double)summary->io_bytes, 1024)
                                   : "in scratch"},
        {"workloads", format_string(page->context, "%zu", summary->workload_count)}};
    text_print(&page->text, "<dl>");
    for (size_t index = 0; index < COUNT_OF(totals); index++)
        text_print(&page->text, "<div><dt>%s</dt><dd>%s</dd></div>", totals[index][0],
                   totals[index][1]);
    text_print(&page->text, "</dl>\n<p>");
    for (size_t index = 0; index < summary->operator_count; index++)
        text_print(&page->text, "%s%s&nbsp;%zu", index ? ", " : "",
                   markup_text(page->context, summary->operators[index].name),
                   summary->operators[index].count);
    text_print(&page->text, "</p>\n");
}

static void print_chains(Page *page) {
    const ingot_summary *summary = page->summary;
    if (summary->chain_count)
        text_print(&page->text, "<h2>Layers that are tiled to fit</h2>\n");
    for (size_t index = 0; index < summary->chain_count; index++) {
        const ingot_chain *chain = &summary->chains[index];
        text_print(&page->text,
                   "<p><a href=\"#w%zu\">Workloads %zu to %zu</a> take turns, %" PRId64
                   " row%s at a time in %" PRId64 " steps, with %s extra MACs.</p>\n",
                   chain->first, chain->first, chain->last, chain->rows,
                   chain->rows == 1 ? "" : "s", chain->steps,
                   markup_amount(page->context, (double)chain->extra_macs, 1000));
    }
}

static void print_scratch_map(Page *page) {
    const ingot_summary *summary = page->summary;
    text_print(&page->text, "<h2>Scratch over time</h2>\n");
    if (!summary->scratch_bytes || !summary->workload_count) {
        text_print(&page->text, "<p>This model needs no scratch.</p>\n");
        return;
    }
    text_print(&page->text,
               "<p>Workloads run from left to right, and addresses rise from 0 to %s. Point at a "
               "block for its tensor, or click for the workload that writes it.</p>\n"
               "<svg class=\"map\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\">\n",
               markup_amount(page->context, (double)summary->scratch_bytes, 1024), MAP_WIDTH,
               MAP_HEIGHT);
    double across = (double)MAP_WIDTH / (double)summary->workload_count;
    double up = (double)MAP_HEIGHT / (double)summary->scratch_bytes;
    for (size_t index = 0; index < summary->lifetime_count; index++) {
        const ingot_lifetime *block = &summary->lifetimes[index];
        text_print(&page->text,
                   "<a href=\"#w%zu\"><rect x=\"%.3f\" y=\"%.3f\" width=\"%.3f\" height=\"%.3f\" "
                   "fill=\"%s\"><title>%s %s\n%s, workloads %zu to %zu</title></rect></a>\n",
                   block->first, across * (double)block->first,
                   MAP_HEIGHT - up * (double)(block->offset + block->bytes),
                   across * (double)(block->last - block->first + 1), up * (double)block->bytes,
                   hues[index % HUES],
                   block->tensor ? markup_text(page->context, block->tensor->name) : "workspace",
                   block->tensor ? type_and_shape(page, block->tensor) : "",
                   markup_amount(page->context, (double)block->bytes, 1024), block->first,
                   block->last);
    }
    text_print(&page->text, "</svg>\n");
}

static size_t lane_x(const Row *row) {
    return row->lane * LANE_WIDTH + LANE_WIDTH / 2;
}

static size_t row_y(size_t row) {
    return row * ROW_HEIGHT + ROW_HEIGHT / 2;
}

/* Each edge runs down its feeder's lane, and bends over in the last row. */
static void print_lanes(Page *page, const Lanes *lanes) {
    text_print(&page->text, "<svg width=\"%zu\" height=\"%zu\">\n", lanes->lane_count * LANE_WIDTH,
               lanes->count * ROW_HEIGHT);
    for (size_t index = 0; index < lanes->count; index++) {
        const Row *row = &lanes->rows[index];
        FOR_EACH (position, row->feeders) {
            size_t from = row->feeders.items[position];
            const Row *feeder = &lanes->rows[from];
            text_print(&page->text, "<path stroke=\"%s\" d=\"M%zu %zuV%zuQ%zu %zu %zu %zu\"/>\n",
                       hues[feeder->lane % HUES], lane_x(feeder), row_y(from), row_y(index - 1),
                       lane_x(feeder), row_y(index), lane_x(row), row_y(index));
        }
    }
    for (size_t index = 0; index < lanes->count; index++)
        text_print(&page->text, "<circle fill=\"%s\" cx=\"%zu\" cy=\"%zu\" r=\"4\"/>\n",
                   hues[lanes->rows[index].lane % HUES], lane_x(&lanes->rows[index]), row_y(index));
    text_print(&page->text, "</svg>\n");
}

static void print_terminal(Page *page, const char *role, const char *name, const Tensor *tensor) {
    text_print(&page->text,
               "<div class=\"row\"><i></i><i></i><b>%s</b><span class=\"soft\">%s</span>"
               "<span>%s %s</span></div>\n",
               markup_text(page->context, name), role, type_name(tensor->type),
               shape_text(page->context, &tensor->shape));
}

static void print_bar(Page *page, const char *fill, double value, double most, int step) {
    markup_bar(&page->text, fill, most > 0 ? value / most : 0,
               value > 0 ? markup_amount(page->context, value, step) : "");
}

static void print_workload(Page *page, const ingot_workload *workload) {
    const char *sources = joined(page, workload->sources, workload->source_count, ", ");
    text_print(&page->text,
               "<div class=\"row\" id=\"w%zu\"><i></i><span class=\"soft\">%zu</span>"
               "<span title=\"%s\">%s</span><span title=\"%s\">%s</span><span>%s</span>",
               workload->id, workload->id, sources, sources,
               joined(page, workload->refusals, workload->refusal_count, "\n"),
               markup_text(page->context, workload->kernel),
               workload->output_count ? type_and_shape(page, workload->outputs) : "");
    print_bar(page, "work", (double)workload->macs, (double)page->most_macs, 1000);
    print_bar(page, "room", (double)workload->live_bytes, (double)page->summary->scratch_bytes,
              1024);
    text_print(&page->text, "</div>\n");
}

static void print_layers(Page *page, const Graph *graph) {
    const ingot_summary *summary = page->summary;
    Lanes lanes = lay_out_lanes(page->context, graph);
    for (size_t id = 0; id < summary->workload_count; id++)
        if (summary->workloads[id].macs > page->most_macs)
            page->most_macs = summary->workloads[id].macs;
    text_print(&page->text,
               "<h2>The graph, and the cost of each layer</h2>\n"
               "<p>Data flows down the lines. Point at a kernel for the reasons that faster ones "
               "refused.</p>\n<div class=\"layers\" style=\"--lanes:%zupx\">\n"
               "<div class=\"row head\"><i></i><span>id</span><span>nodes</span><span>kernel</span>"
               "<span>output</span><span>MACs</span><span>live scratch</span></div>\n",
               lanes.lane_count * LANE_WIDTH);
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        print_terminal(page, input->kind == TENSOR_STATE ? "state" : "input", input->name, input);
    }
    for (size_t id = 0; id < summary->workload_count; id++)
        print_workload(page, &summary->workloads[id]);
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        bool is_state = output->kind == OUTPUT_STATE;
        print_terminal(page, is_state ? "next state" : "output",
                       is_state ? output->state->name : output->name, graph_output(graph, index));
    }
    print_lanes(page, &lanes);
    text_print(&page->text, "</div>\n");
}

typedef struct {
    ingot_model *model;
    const char *html;
} Request;

static bool write_page(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_model *model = request->model;
    Page page = {.context = temporary, .text.context = temporary, .summary = model_summary(model)};
    if (!page.summary)
        return false;
    markup_start(&page.text, model->folder ? model->folder : model->file.path,
                 format_string(temporary, "for %s", page.summary->target));
    print_totals(&page);
    print_chains(&page);
    print_scratch_map(&page);
    print_layers(&page, model->planned->compilation.graph);
    request->html = format_string(model->context, "%s</body>\n</html>\n", text_string(&page.text));
    return true;
}

ingot_status ingot_model_report(ingot_model *model, const char **html) {
    Request request = {.model = model};
    ingot_status status = perform(model->settings.session, write_page, &request);
    *html = request.html;
    return status;
}
