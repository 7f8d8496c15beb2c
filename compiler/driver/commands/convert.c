/* ingot convert */
#include "driver/commands/command.h"

int command_convert(const Invocation *invocation) {
    const char *path = flag_value(invocation, "output");
    if (!path) {
        complain_usage("convert needs -o OUT.xml");
        return EXIT_USAGE;
    }
    Job job;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_convert(job.model, flag_value(invocation, "after"), path);
    return job_finish(&job, status, NULL);
}
