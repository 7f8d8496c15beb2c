/* ingot info */
#include <inttypes.h>
#include <string.h>

#include "driver/commands/command.h"

enum { LINE_WIDTH = 100, LABEL_WIDTH = 11 };

static void print_label(const char *label) {
    fputs(paint(stdout, BOLD, compose("%-*s", LABEL_WIDTH, label)), stdout);
}

static void print_tensors(const char *label, const ingot_tensor_info *infos, size_t count) {
    for (const ingot_tensor_info *info = infos; count--; info++) {
        const ingot_quantization *quantization = &info->quantization;
        print_label(label);
        printf("%s: %s%s", safe(info->name ? info->name : ""), tensor_text(info),
               info->bounded ? " at most" : "");
        if (quantization->count == 1)
            printf(", scale %g, zero point %" PRId64, quantization->scales[0],
                   quantization->zero_points[0]);
        else if (quantization->count)
            printf(", quantised along axis %d", quantization->axis);
        if (info->alias)
            printf(", also called %s", safe(info->alias));
        putchar('\n');
    }
}

static void print_counts(const char *label, const ingot_operator_count *entries, size_t count) {
    size_t column = LABEL_WIDTH;
    print_label(label);
    for (size_t index = 0; index < count; index++) {
        const ingot_operator_count *entry = &entries[index];
        const char *text =
            compose("%s %zu%s", safe(entry->name), entry->count, index + 1 < count ? "," : "");
        bool wraps = column + 1 + strlen(text) > LINE_WIDTH;
        if (index)
            printf("%s%*s", wraps ? "\n" : "", wraps ? LABEL_WIDTH : 1, "");
        column = (wraps ? LABEL_WIDTH : column + 1) + strlen(text);
        fputs(text, stdout);
    }
    putchar('\n');
}

/* The kernels in use, in order of first use. */
static void print_kernels(const ingot_summary *summary) {
    json_t *counts = json_object();
    for (size_t id = 0; id < summary->workload_count; id++) {
        const char *kernel = safe(summary->workloads[id].kernel);
        json_int_t count = json_integer_value(json_object_get(counts, kernel));
        json_object_set_new(counts, kernel, json_integer(count + 1));
    }
    ingot_operator_count *entries = reserve(json_object_size(counts), sizeof *entries);
    size_t count = 0;
    const char *kernel;
    json_t *uses;
    json_object_foreach(counts, kernel, uses) {
        entries[count++] = (ingot_operator_count){kernel, (size_t)json_integer_value(uses)};
    }
    print_counts("kernels", entries, count);
    json_decref(counts);
}

static void print_bytes(const char *label, size_t bytes) {
    print_label(label);
    printf("%s bytes%s\n", count_text((int64_t)bytes),
           bytes < 1024 ? "" : compose(" (%s)", bytes_text(bytes)));
}

static int64_t extra_macs(const ingot_summary *summary) {
    int64_t extra = 0;
    for (size_t index = 0; index < summary->chain_count; index++)
        extra += summary->chains[index].extra_macs;
    return extra;
}

static void print_chains(const ingot_summary *summary) {
    for (size_t index = 0; index < summary->chain_count; index++) {
        const ingot_chain *chain = &summary->chains[index];
        print_label("tiled");
        printf("workloads %zu to %zu, %" PRId64
               " row%s at a time in %s steps, with %s extra MACs\n",
               chain->first, chain->last, chain->rows, chain->rows == 1 ? "" : "s",
               count_text(chain->steps), count_text(chain->extra_macs));
    }
}

static void print_overall(const char *path, const ingot_summary *summary) {
    print_label("model");
    printf("%s, for %s\n", safe(path), safe(summary->target));
    print_tensors("input", summary->inputs, summary->input_count);
    print_tensors("output", summary->outputs, summary->output_count);
    print_tensors("keeps", summary->states, summary->state_count);
    print_counts("operators", summary->operators, summary->operator_count);
    print_kernels(summary);
    print_label("MACs");
    printf("%s in %zu workload%s\n", count_text(summary->macs), summary->workload_count,
           summary->workload_count == 1 ? "" : "s");
    print_chains(summary);
    print_bytes("weights", summary->weight_bytes);
    print_bytes("scratch", summary->scratch_bytes);
    print_bytes("state", summary->state_bytes);
    if (summary->io_bytes)
        print_bytes("in and out", summary->io_bytes);
    print_bytes("RAM", summary->ram_bytes);
}

static void print_workloads(const ingot_summary *summary) {
    printf("\n%s\n", paint(stdout, BOLD,
                           compose("%5s  %-24s %14s %10s  %-26s %s", "id", "kernel", "MACs",
                                   "scratch", "output", "nodes")));
    for (size_t id = 0; id < summary->workload_count; id++) {
        const ingot_workload *workload = &summary->workloads[id];
        printf("%5zu  %-24s %14s %10s  %-26s %s\n", id, safe(workload->kernel),
               workload->macs ? count_text(workload->macs) : "-", bytes_text(workload->live_bytes),
               workload->output_count ? tensor_text(workload->outputs) : "",
               sources_text(workload));
        for (size_t index = 0; index < workload->refusal_count; index++)
            printf("%9s%s\n", "",
                   paint(stdout, DIM, compose("not %s", safe(workload->refusals[index]))));
    }
}

/* The first workload that needs the most scratch, or NULL if none needs any. */
static const ingot_workload *find_peak(const ingot_summary *summary) {
    const ingot_workload *peak = NULL;
    for (size_t id = 0; id < summary->workload_count; id++)
        if (summary->workloads[id].live_bytes > (peak ? peak->live_bytes : 0))
            peak = &summary->workloads[id];
    return peak;
}

static bool is_live(const ingot_lifetime *lifetime, const ingot_workload *workload) {
    return lifetime->first <= workload->id && workload->id <= lifetime->last;
}

static void print_peak(const ingot_summary *summary) {
    const ingot_workload *peak = find_peak(summary);
    if (!peak)
        return;
    printf("\n%s\n", paint(stdout, BOLD,
                           compose("live at the peak: %s bytes in workload %zu",
                                   count_text((int64_t)peak->live_bytes), peak->id)));
    size_t listed = 0;
    for (size_t index = 0; index < summary->lifetime_count; index++) {
        const ingot_lifetime *lifetime = &summary->lifetimes[index];
        const ingot_tensor_info *tensor = lifetime->tensor;
        if (!is_live(lifetime, peak))
            continue;
        listed += lifetime->bytes;
        printf("%14s  ", count_text((int64_t)lifetime->bytes));
        if (tensor)
            printf("%s: %s, from workload %zu to %zu\n",
                   brief(tensor->name ? tensor->name : "unnamed"), tensor_text(tensor),
                   lifetime->first, lifetime->last);
        else
            puts("the kernel's workspace");
    }
    if (listed > peak->live_bytes)
        printf("%14s  where an output overwrites an input that has been read\n",
               compose("-%s", count_text((int64_t)(listed - peak->live_bytes))));
}

static json_t *json_peak(const ingot_summary *summary) {
    const ingot_workload *peak = find_peak(summary);
    if (!peak)
        return json_null();
    json_t *live = json_array();
    for (size_t index = 0; index < summary->lifetime_count; index++) {
        const ingot_lifetime *lifetime = &summary->lifetimes[index];
        if (is_live(lifetime, peak))
            json_array_append_new(
                live, json_pack("{so sI sI sI sI}", "tensor",
                                lifetime->tensor ? json_tensor(lifetime->tensor) : json_null(),
                                "offset", (json_int_t)lifetime->offset, "bytes",
                                (json_int_t)lifetime->bytes, "first", (json_int_t)lifetime->first,
                                "last", (json_int_t)lifetime->last));
    }
    return json_pack("{sI sI so}", "workload", (json_int_t)peak->id, "bytes",
                     (json_int_t)peak->live_bytes, "live", live);
}

static json_t *json_ram(const ingot_summary *summary) {
    json_t *chains = json_array();
    for (size_t index = 0; index < summary->chain_count; index++) {
        const ingot_chain *chain = &summary->chains[index];
        json_array_append_new(chains,
                              json_pack("{sI sI sI sI sI}", "first", (json_int_t)chain->first,
                                        "last", (json_int_t)chain->last, "rows",
                                        (json_int_t)chain->rows, "steps", (json_int_t)chain->steps,
                                        "extra_macs", (json_int_t)chain->extra_macs));
    }
    return json_pack("{sI sI sI so}", "io_bytes", (json_int_t)summary->io_bytes, "ram_bytes",
                     (json_int_t)summary->ram_bytes, "extra_macs", (json_int_t)extra_macs(summary),
                     "chains", chains);
}

static json_t *json_summary(const ingot_summary *summary) {
    json_t *operators = json_object(), *workloads = json_array();
    for (size_t index = 0; index < summary->operator_count; index++)
        json_object_set_new(operators, safe(summary->operators[index].name),
                            json_integer((json_int_t)summary->operators[index].count));
    for (size_t id = 0; id < summary->workload_count; id++)
        json_array_append_new(workloads, json_workload(&summary->workloads[id]));
    return json_pack(
        "{so so so so so so sI sI sI sI so so}", "name", json_text(summary->name), "target",
        json_text(summary->target), "inputs", json_tensors(summary->inputs, summary->input_count),
        "outputs", json_tensors(summary->outputs, summary->output_count), "states",
        json_tensors(summary->states, summary->state_count), "operators", operators, "macs",
        (json_int_t)summary->macs, "weight_bytes", (json_int_t)summary->weight_bytes,
        "scratch_bytes", (json_int_t)summary->scratch_bytes, "state_bytes",
        (json_int_t)summary->state_bytes, "workloads", workloads, "peak", json_peak(summary));
}

static int write_page(const Invocation *invocation, const char *path) {
    Job job;
    const char *html;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_report(job.model, &html);
    if (status == INGOT_OK)
        status = job_deliver(&job, path, html);
    return job_finish(&job, status, NULL);
}

int command_info(const Invocation *invocation) {
    const char *path = invocation->operands[0];
    const char *page =
        invocation->operand_count > 1 ? invocation->operands[1] : flag_value(invocation, "output");
    bool html = flag_value(invocation, "html"), json = flag_value(invocation, "json");
    if (html ? json || (page && !has_ending(page, ".html") && !has_ending(page, ".htm")) : !!page) {
        complain_usage("usage: ingot info MODEL [--workloads | --json | --html [-o OUT.html]]");
        return EXIT_USAGE;
    }
    if (html)
        return write_page(invocation, page);
    Job job;
    const ingot_summary *summary;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_summarize(job.model, &summary);
    job_show_diagnostics(&job);
    json_t *result = json ? json_pack("{so}", "model", json_text(path)) : NULL;
    if (status == INGOT_OK && json) {
        json_object_update_new(result, json_summary(summary));
        json_object_update_new(result, json_ram(summary));
    }
    if (status == INGOT_OK && !json)
        print_overall(path, summary);
    if (status == INGOT_OK && !json && flag_value(invocation, "workloads")) {
        print_workloads(summary);
        print_peak(summary);
    }
    return job_finish(&job, status, result);
}
