/* ingot bench. The whole model is timed without hooks, and a profile by a second program. */
#include <stdlib.h>
#include <string.h>

#include "driver/commands/command.h"

enum { WARM_UP_RUNS = 2, FEWEST_RUNS = 5, MOST_RUNS = 100000 };
enum { MOST_BATCHES = 255, LONGEST_BATCH = 16 };

typedef struct {
    const ingot_summary *summary;
    size_t runs;
    double median, fastest, mean;
    double *workloads; /* each one's seconds, or NULL */
    double workload_total;
} Timing;

static int compare_seconds(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static size_t runs_in_a_second(double seconds) {
    if (seconds * MOST_RUNS < 1)
        return MOST_RUNS;
    return seconds * FEWEST_RUNS > 1 ? FEWEST_RUNS : (size_t)(1 / seconds);
}

/* Sorts them too. */
static double median(double *seconds, size_t count) {
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    return (seconds[count / 2] + seconds[(count - 1) / 2]) / 2;
}

static ingot_status time_runs(ingot_program *program, Timing *timing) {
    double *seconds = reserve(timing->runs, sizeof *seconds);
    ingot_status status = ingot_program_time(program, timing->runs, seconds, NULL);
    timing->median = median(seconds, timing->runs);
    timing->fastest = seconds[0];
    for (size_t run = 0; run < timing->runs; run++)
        timing->mean += seconds[run] / (double)timing->runs;
    return status;
}

/* The median of short batches: a mean would charge the system's pauses to whatever was running. */
static ingot_status time_workloads(ingot_program *program, Timing *timing) {
    size_t count = timing->summary->workload_count;
    size_t batches = timing->runs < MOST_BATCHES ? timing->runs : MOST_BATCHES;
    size_t runs = timing->runs / batches < LONGEST_BATCH ? timing->runs / batches : LONGEST_BATCH;
    double *seconds = reserve(runs, sizeof *seconds), *totals = reserve(count, sizeof *totals);
    double(*samples)[MOST_BATCHES] = reserve(count, sizeof *samples);
    for (size_t batch = 0; batch < batches; batch++) {
        ingot_status status = ingot_program_time(program, runs, seconds, totals);
        if (status != INGOT_OK)
            return status;
        for (size_t id = 0; id < count; id++)
            samples[id][batch] = totals[id] / (double)runs;
    }
    timing->workloads = totals;
    for (size_t id = 0; id < count; id++)
        timing->workload_total += timing->workloads[id] = median(samples[id], batches);
    return INGOT_OK;
}

/* Settles the number of runs if it is 0. */
static ingot_status time_model(Job *job, bool by_workload, Timing *timing) {
    ingot_program *program;
    double warm_up[WARM_UP_RUNS];
    ingot_status status =
        ingot_program_create(job->model, by_workload ? INGOT_OBSERVABLE : 0, &program);
    progress(by_workload ? "profiling" : "timing", "");
    if (status == INGOT_OK)
        status = ingot_program_time(program, WARM_UP_RUNS, warm_up, NULL);
    if (status == INGOT_OK && !timing->runs)
        timing->runs = runs_in_a_second(warm_up[WARM_UP_RUNS - 1]);
    if (status == INGOT_OK)
        status = (by_workload ? time_workloads : time_runs)(program, timing);
    ingot_program_destroy(program);
    return status;
}

static ingot_status measure(Job *job, bool profiles, Timing *timing) {
    ingot_status status = ingot_model_summarize(job->model, &timing->summary);
    if (status == INGOT_OK)
        status = time_model(job, false, timing);
    return status == INGOT_OK && profiles ? time_model(job, true, timing) : status;
}

static double gigaflops(int64_t macs, double seconds) {
    return seconds > 0 ? 2e-9 * (double)macs / seconds : 0;
}

static double share(const Timing *timing, size_t id) {
    return timing->workload_total > 0 ? timing->workloads[id] / timing->workload_total : 0;
}

static void print_timing(const char *path, const Timing *timing) {
    const ingot_summary *summary = timing->summary;
    if (timing->workloads)
        puts(paint(stdout, BOLD,
                   compose("%5s %11s %6s %8s  %-24s %s", "id", "time", "share", "GFLOP/s", "kernel",
                           "nodes")));
    for (size_t id = 0; timing->workloads && id < summary->workload_count; id++) {
        const ingot_workload *workload = &summary->workloads[id];
        double seconds = timing->workloads[id];
        printf("%5zu %11s %5.1f%% %8s  %-24s %s\n", id, seconds_text(seconds),
               100 * share(timing, id),
               workload->macs ? compose("%.1f", gigaflops(workload->macs, seconds)) : "-",
               safe(workload->kernel), sources_text(workload));
    }
    printf("%s: %s, the median of %zu runs on %s; fastest %s, %.1f GFLOP/s\n", safe(path),
           paint(stdout, BOLD, seconds_text(timing->median)), timing->runs, safe(summary->target),
           seconds_text(timing->fastest), gigaflops(summary->macs, timing->median));
}

static json_t *json_timed_workload(const Timing *timing, size_t id) {
    const ingot_workload *workload = &timing->summary->workloads[id];
    json_t *object = json_workload(workload);
    json_object_update_new(object, json_pack("{sf sf sf}", "seconds", timing->workloads[id],
                                             "share", share(timing, id), "gflops",
                                             gigaflops(workload->macs, timing->workloads[id])));
    return object;
}

static void add_timing(json_t *result, const Timing *timing) {
    const ingot_summary *summary = timing->summary;
    json_object_update_new(result,
                           json_pack("{so sI sf sf sf sI sf}", "target", json_text(summary->target),
                                     "runs", (json_int_t)timing->runs, "median_seconds",
                                     timing->median, "min_seconds", timing->fastest, "mean_seconds",
                                     timing->mean, "macs", (json_int_t)summary->macs, "gflops",
                                     gigaflops(summary->macs, timing->median)));
    if (!timing->workloads)
        return;
    json_t *workloads = json_array();
    for (size_t id = 0; id < summary->workload_count; id++)
        json_array_append_new(workloads, json_timed_workload(timing, id));
    json_object_set_new(result, "workloads", workloads);
}

/* Chrome's trace event format, in microseconds: the workloads' times, laid end to end. */
static ingot_status write_trace(Job *job, const char *path, const Timing *timing) {
    json_t *events = json_array();
    double start = 0;
    for (size_t id = 0; id < timing->summary->workload_count; id++) {
        const ingot_workload *workload = &timing->summary->workloads[id];
        /* Whole nanoseconds, so that rounding cannot make neighbours overlap. */
        double duration = (double)(int64_t)(1e9 * timing->workloads[id]);
        json_array_append_new(
            events,
            json_pack("{so so ss si si sf sf so}", "name",
                      json_text(workload->source_count ? workload->sources[0] : workload->kernel),
                      "cat", json_text(workload->kernel), "ph", "X", "pid", 1, "tid", 1, "ts",
                      start / 1000, "dur", duration / 1000, "args",
                      json_timed_workload(timing, id)));
        start += duration;
    }
    json_t *trace = json_pack("{so ss}", "traceEvents", events, "displayTimeUnit", "ns");
    char *text = json_dumps(trace, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    ingot_status status = text ? ingot_model_write_file(job->model, path, text, strlen(text))
                               : complain_failure("out of memory");
    free(text);
    json_decref(trace);
    return status;
}

int command_bench(const Invocation *invocation) {
    const char *path = invocation->operands[0], *trace = flag_value(invocation, "trace");
    Timing timing = {0};
    if (!flag_count_value(invocation, "runs", &timing.runs))
        return EXIT_USAGE;
    Job job;
    ingot_status status = job_start(&job, invocation);
    if (status == INGOT_OK && !flag_value(invocation, "engine"))
        status = ingot_options_set(job.options, "engine", "cc");
    if (status == INGOT_OK && !flag_value(invocation, "seed"))
        status = ingot_options_set(job.options, "seed", "0");
    progress("compiling", path);
    if (status == INGOT_OK)
        status = job_load(&job, path);
    if (status == INGOT_OK)
        status = measure(&job, trace || flag_value(invocation, "profile"), &timing);
    if (status == INGOT_OK && trace)
        status = write_trace(&job, trace, &timing);
    job_show_diagnostics(&job);
    json_t *result =
        flag_value(invocation, "json") ? json_pack("{so}", "model", json_text(path)) : NULL;
    if (status == INGOT_OK && result)
        add_timing(result, &timing);
    else if (status == INGOT_OK)
        print_timing(path, &timing);
    return job_finish(&job, status, result);
}
