/* One model's way through a command: its options, its diagnostics and the exit status. */
#include <stdlib.h>
#include <string.h>

#include "driver/commands/command.h"

ingot_status job_start(Job *job, const Invocation *invocation) {
    *job = (Job){.context = ingot_context_create(), .diagnostics = json_array()};
    if (!job->context)
        return complain_failure("out of memory");
    ingot_status status = ingot_options_create(job->context, &job->options);
    for (size_t index = 0; status == INGOT_OK && index < invocation->argument_count; index++) {
        const Argument *argument = &invocation->arguments[index];
        if (argument->flag->for_library)
            status = ingot_options_set(job->options, argument->flag->name, argument->value);
    }
    return status;
}

ingot_status job_load(Job *job, const char *path) {
    return ingot_model_load(job->context, path, job->options, &job->model);
}

ingot_status job_open(Job *job, const Invocation *invocation) {
    ingot_status status = job_start(job, invocation);
    progress("compiling", invocation->operands[0]);
    return status == INGOT_OK ? job_load(job, invocation->operands[0]) : status;
}

void job_show_diagnostics(Job *job) {
    progress(NULL, NULL);
    if (!job->context)
        return;
    for (size_t index = 0; index < ingot_diagnostic_count(job->context); index++) {
        ingot_diagnostic diagnostic = ingot_diagnostic_at(job->context, index);
        show_diagnostic(&diagnostic);
        json_array_append_new(job->diagnostics, json_diagnostic(&diagnostic));
    }
    ingot_diagnostics_clear(job->context);
}

ingot_status job_deliver(Job *job, const char *path, const char *text) {
    job_show_diagnostics(job);
    if (path)
        return ingot_model_write_file(job->model, path, text, strlen(text));
    fputs(text, stdout);
    return INGOT_OK;
}

int job_finish(Job *job, ingot_status status, json_t *result) {
    job_show_diagnostics(job);
    if (result) {
        json_object_set_new(result, "ok", json_boolean(status == INGOT_OK));
        json_object_set(result, "diagnostics", job->diagnostics);
        print_json(result);
    }
    json_decref(job->diagnostics);
    ingot_context_destroy(job->context);
    if (status == INGOT_BAD_USAGE || status == INGOT_BAD_SCRIPT)
        return EXIT_USAGE;
    return status == INGOT_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
