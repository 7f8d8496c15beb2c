/* ingot compile */
#include "driver/commands/command.h"

int command_compile(const Invocation *invocation) {
    const char *path = flag_value(invocation, "output");
    if (!path) {
        complain_usage("compile needs -o OUT.c");
        return EXIT_USAGE;
    }
    Job job;
    const ingot_summary *summary;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_emit(job.model, path);
    if (status == INGOT_OK)
        status = ingot_model_summarize(job.model, &summary);
    job_show_diagnostics(&job);
    if (status == INGOT_OK)
        printf("%s: target %s, scratch %zu bytes, state %zu bytes, weights %zu bytes\n", safe(path),
               safe(summary->target), summary->scratch_bytes, summary->state_bytes,
               summary->weight_bytes);
    return job_finish(&job, status, NULL);
}
