/* ingot verify. Each case has a context of its own, so a refused one costs the rest nothing. */
#include <stdlib.h>

#include "driver/commands/command.h"

typedef enum { PASSED, MISMATCH, REFUSED, BROKEN } Verdict;

static const struct {
    const char *word, *key;
    Colour colour;
} verdicts[] = {[PASSED] = {"ok      ", "passed", GREEN},
                [MISMATCH] = {"MISMATCH", "mismatch", RED},
                [REFUSED] = {"REFUSED ", "refused", YELLOW},
                [BROKEN] = {"ERROR   ", "error", RED}};

typedef struct {
    const char *path;
    Verdict verdict;
    const char *message;
    ingot_verification details;
} Outcome;

static const char *first_error(const ingot_context *context) {
    for (size_t index = 0; index < ingot_diagnostic_count(context); index++) {
        ingot_diagnostic diagnostic = ingot_diagnostic_at(context, index);
        if (diagnostic.severity == INGOT_ERROR)
            return diagnostic.text;
    }
    return "";
}

static ingot_status verify_case(Job *job, Outcome *outcome) {
    ingot_status status = job_load(job, outcome->path);
    if (status == INGOT_OK)
        status = ingot_model_verify(job->model, &outcome->details);
    if (status == INGOT_MISMATCH) {
        outcome->verdict = MISMATCH;
        outcome->message = outcome->details.mismatch;
    } else if (status != INGOT_OK) {
        outcome->verdict = outcome->details.accepted ? BROKEN : REFUSED;
        outcome->message = first_error(job->context);
    }
    return status;
}

static void print_outcome(const Outcome *outcome) {
    const ingot_verification *details = &outcome->details;
    printf("%s %s: ",
           paint(stdout, verdicts[outcome->verdict].colour, verdicts[outcome->verdict].word),
           safe(outcome->path));
    if (outcome->message)
        fputs(safe(outcome->message), stdout);
    else
        printf("%zu call%s, largest error %.2g", details->data_sets,
               details->data_sets == 1 ? "" : "s", details->largest_error);
    for (size_t index = 0; index < details->bound_input_count; index++)
        printf("%s\"%s\"",
               index ? ", " : "; bound as constant: ", safe(details->bound_inputs[index]));
    if (details->departure)
        printf("\n         %s", safe(details->departure));
    putchar('\n');
    fflush(stdout);
}

static json_t *json_outcome(const Outcome *outcome, json_t *diagnostics) {
    const ingot_verification *details = &outcome->details;
    return json_pack("{so ss so so sI sf so sO}", "path", json_text(outcome->path), "result",
                     verdicts[outcome->verdict].key, "message", json_text(outcome->message),
                     "departure", json_text(details->departure), "data_sets",
                     (json_int_t)details->data_sets, "largest_error", details->largest_error,
                     "bound_inputs", json_texts(details->bound_inputs, details->bound_input_count),
                     "diagnostics", diagnostics);
}

int command_verify(const Invocation *invocation) {
    json_t *cases = flag_value(invocation, "json") ? json_array() : NULL;
    size_t passed = 0, failed = 0;
    int worst = EXIT_SUCCESS;
    for (size_t index = 0; index < invocation->operand_count; index++) {
        Job job;
        Outcome outcome = {.path = invocation->operands[index]};
        ingot_status status = job_start(&job, invocation);
        if (status != INGOT_OK) {
            json_decref(cases);
            return job_finish(&job, status, NULL);
        }
        progress(compose("[%zu/%zu]", index + 1, invocation->operand_count), outcome.path);
        status = verify_case(&job, &outcome);
        job_show_diagnostics(&job);
        if (cases)
            json_array_append_new(cases, json_outcome(&outcome, job.diagnostics));
        else
            print_outcome(&outcome);
        ++*(status == INGOT_OK ? &passed : &failed);
        int exit_status = job_finish(&job, status, NULL);
        worst = exit_status > worst ? exit_status : worst;
    }
    if (cases)
        print_json(json_pack("{sb sI sI so}", "ok", !failed, "passed", (json_int_t)passed, "failed",
                             (json_int_t)failed, "cases", cases));
    else
        printf("%zu passed, %zu failed\n", passed, failed);
    return worst;
}
