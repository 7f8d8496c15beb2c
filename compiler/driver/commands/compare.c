/* ingot compare, and ingot quantize, which ends with the same report. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "driver/commands/command.h"

enum { WORST_LAYERS = 5 };

static void show_progress(void *argument, const char *activity, size_t done, size_t total) {
    size_t *shown = argument, percent = 100 * done / total;
    if (percent != *shown || done == 0)
        progress(activity, compose("%zu of %zu", done + 1, total));
    *shown = percent;
}

/* Operands after the models are more data, as a shell's pattern gives them. */
static ingot_status start(Job *job, const Invocation *invocation, size_t models) {
    static size_t shown;
    ingot_status status = job_start(job, invocation);
    for (size_t index = models; status == INGOT_OK && index < invocation->operand_count; index++)
        status = flag_value(invocation, "data")
                     ? ingot_options_set(job->options, "data", invocation->operands[index])
                     : complain_usage("\"%s\" is one argument too many; samples follow --data",
                                      invocation->operands[index]);
    if (status == INGOT_OK)
        ingot_context_listen(job->context, show_progress, &shown);
    progress("compiling", invocation->operands[0]);
    return status;
}

static void print_outputs(const ingot_comparison *comparison) {
    printf("%s\n",
           paint(stdout, BOLD,
                 compose("outputs, on %s sample%s", count_text((int64_t)comparison->samples),
                         comparison->samples == 1 ? "" : "s")));
    for (size_t index = 0; index < comparison->output_count; index++) {
        const ingot_output_error *output = &comparison->outputs[index];
        printf("  %s: SQNR %.1f dB, top-1 agreement %.2f%%", brief(output->name), output->sqnr_db,
               100 * output->top1_agreement);
        if (!isnan(output->accuracy))
            printf(", accuracy %.2f%% -> %.2f%%", 100 * output->reference_accuracy,
                   100 * output->accuracy);
        putchar('\n');
    }
}

static void print_size(const char *name, size_t before, size_t after) {
    if (after)
        printf("  %-8s %10s -> %s\n", name, bytes_text(before), bytes_text(after));
}

static int by_added_noise(const void *left, const void *right) {
    const ingot_layer_error *a = left, *b = right;
    return (a->added_noise < b->added_noise) - (a->added_noise > b->added_noise);
}

static void print_worst_layers(const ingot_comparison *comparison) {
    size_t count = comparison->layer_count;
    ingot_layer_error *layers = reserve(count, sizeof *layers);
    if (count)
        qsort(memcpy(layers, comparison->layers, count * sizeof *layers), count, sizeof *layers,
              by_added_noise);
    for (size_t index = 0; index < count && index < WORST_LAYERS && layers[index].added_noise > 0;
         index++) {
        if (!index)
            printf("%s\n", paint(stdout, BOLD, "layers that lose most, with the SQNR after each"));
        printf("  %5.1f dB  %s\n", layers[index].sqnr_db, brief(layers[index].node));
    }
}

static void print_comparison(const ingot_comparison *comparison) {
    const ingot_model_size *before = &comparison->reference, *after = &comparison->model;
    if (comparison->samples)
        print_outputs(comparison);
    printf("%s\n", paint(stdout, BOLD, "sizes"));
    print_size("files", before->file_bytes, after->file_bytes);
    print_size("weights", before->weight_bytes, after->weight_bytes);
    print_size("scratch", before->scratch_bytes, after->scratch_bytes);
    print_size("state", before->state_bytes, after->state_bytes);
    print_worst_layers(comparison);
}

static json_t *json_size(const ingot_model_size *size) {
    return json_pack("{so sI sI sI sI}", "path", json_text(size->path), "file_bytes",
                     (json_int_t)size->file_bytes, "weight_bytes", (json_int_t)size->weight_bytes,
                     "scratch_bytes", (json_int_t)size->scratch_bytes, "state_bytes",
                     (json_int_t)size->state_bytes);
}

static json_t *json_share(double share) {
    return isnan(share) ? json_null() : json_real(share);
}

static json_t *json_comparison(const ingot_comparison *comparison) {
    json_t *outputs = json_array(), *layers = json_array();
    for (size_t index = 0; index < comparison->output_count; index++) {
        const ingot_output_error *output = &comparison->outputs[index];
        json_array_append_new(
            outputs, json_pack("{so sf sf so so}", "name", json_text(output->name), "sqnr_db",
                               output->sqnr_db, "top1_agreement", output->top1_agreement,
                               "reference_accuracy", json_share(output->reference_accuracy),
                               "accuracy", json_share(output->accuracy)));
    }
    for (size_t index = 0; index < comparison->layer_count; index++) {
        const ingot_layer_error *layer = &comparison->layers[index];
        json_array_append_new(layers, json_pack("{so so sf sf}", "name", json_text(layer->name),
                                                "node", json_text(layer->node), "sqnr_db",
                                                layer->sqnr_db, "added_noise", layer->added_noise));
    }
    return json_pack("{sI so so so so}", "samples", (json_int_t)comparison->samples, "outputs",
                     outputs, "layers", layers, "reference", json_size(&comparison->reference),
                     "model", json_size(&comparison->model));
}

static int finish(Job *job, const Invocation *invocation, ingot_status status,
                  const ingot_comparison *comparison) {
    job_show_diagnostics(job);
    if (flag_value(invocation, "json"))
        return job_finish(job, status, comparison ? json_comparison(comparison) : json_object());
    if (comparison)
        print_comparison(comparison);
    return job_finish(job, status, NULL);
}

int command_compare(const Invocation *invocation) {
    const char *path = flag_value(invocation, "output"), *page = NULL;
    bool html = flag_value(invocation, "html");
    if (html ? !path && flag_value(invocation, "json") : path != NULL) {
        complain_usage("usage: ingot compare A B --data PATH [--json] [--html [-o OUT.html]]");
        return EXIT_USAGE;
    }
    Job job;
    const ingot_comparison *comparison = NULL;
    ingot_status status = start(&job, invocation, 2);
    if (status == INGOT_OK)
        status = ingot_compare(job.context, invocation->operands[0], invocation->operands[1],
                               job.options, &comparison);
    if (status == INGOT_OK && html)
        status = ingot_comparison_report(job.context, comparison, path, &page);
    if (!page || path)
        return finish(&job, invocation, status, comparison);
    return job_finish(&job, job_deliver(&job, NULL, page), NULL);
}

int command_quantize(const Invocation *invocation) {
    const char *path = flag_value(invocation, "output");
    if (!path) {
        complain_usage("quantize needs -o OUT.xml");
        return EXIT_USAGE;
    }
    Job job;
    const ingot_comparison *comparison = NULL;
    ingot_status status = start(&job, invocation, 1);
    if (status == INGOT_OK)
        status =
            ingot_quantize(job.context, invocation->operands[0], path, job.options, &comparison);
    return finish(&job, invocation, status, comparison);
}
