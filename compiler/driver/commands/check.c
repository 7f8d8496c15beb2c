/* ingot check */
#include <string.h>

#include "driver/commands/command.h"

static size_t count_diagnostics(const Job *job, const char *key, const char *value) {
    size_t index, count = 0;
    const json_t *diagnostic;
    json_array_foreach(job->diagnostics, index, diagnostic) {
        const char *found = json_string_value(json_object_get(diagnostic, key));
        count += found && !strcmp(found, value);
    }
    return count;
}

static const char *rule_hint(Job *job, const char *rule) {
    const ingot_entry *entries;
    size_t count;
    ingot_options_list(job->options, INGOT_RULES, &entries, &count);
    const char **names = reserve(count, sizeof *names);
    for (size_t index = 0; index < count; index++)
        if (!strcmp(names[index] = entries[index].name, rule))
            return "";
    return hint("", rule, names, count);
}

/* With --expect, the model's own faults no longer decide the status. */
static ingot_status check_expectations(Job *job, const Invocation *invocation) {
    ingot_status status = INGOT_OK;
    for (size_t index = 0; index < invocation->argument_count; index++) {
        const Argument *argument = &invocation->arguments[index];
        if (!strcmp(argument->flag->name, "expect") &&
            !count_diagnostics(job, "rule", argument->value))
            status = complain_failure("rule \"%s\" was expected to fire, but did not%s",
                                      argument->value, rule_hint(job, argument->value));
    }
    return status;
}

static const char *plural(size_t count, const char *noun) {
    return compose("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

int command_check(const Invocation *invocation) {
    Job job;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_check(job.model);
    job_show_diagnostics(&job);
    bool has_verdict = status == INGOT_OK || status == INGOT_FAILED;
    bool expects = flag_value(invocation, "expect");
    if (has_verdict && expects)
        status = check_expectations(&job, invocation);
    size_t errors = count_diagnostics(&job, "severity", "error");
    size_t warnings = count_diagnostics(&job, "severity", "warning");
    if (flag_value(invocation, "json"))
        return job_finish(&job, status,
                          json_pack("{so sI sI}", "model", json_text(invocation->operands[0]),
                                    "errors", (json_int_t)errors, "warnings",
                                    (json_int_t)warnings));
    if (has_verdict)
        printf("%s: %s, %s%s\n", safe(invocation->operands[0]), plural(errors, "error"),
               plural(warnings, "warning"), expects && status == INGOT_OK ? ", as expected" : "");
    return job_finish(&job, status, NULL);
}
