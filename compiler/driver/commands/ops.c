/* ingot ops */
#include <stdlib.h>
#include <string.h>

#include "driver/commands/command.h"

static json_t *json_operator(const ingot_entry *entry) {
    const char *dot = strrchr(entry->name, '.');
    json_t *opsets = json_array();
    char *end;
    for (const char *text = entry->opsets;; text = end) {
        long opset = strtol(text, &end, 10);
        if (end == text)
            break;
        json_array_append_new(opsets, json_integer(opset));
    }
    return json_pack("{so so so so so}", "name", json_text(entry->name), "domain",
                     json_text(compose("%.*s", dot ? (int)(dot - entry->name) : 0, entry->name)),
                     "op", json_text(dot ? dot + 1 : entry->name), "opsets", opsets, "note",
                     json_text(entry->note));
}

static void print_operator(const ingot_entry *entry) {
    if (*entry->note)
        printf("%-44s %-14s %s\n", safe(entry->name), entry->opsets, safe(entry->note));
    else
        printf("%-44s %s\n", safe(entry->name), entry->opsets);
}

int command_ops(const Invocation *invocation) {
    Job job;
    const ingot_entry *entries;
    size_t count = 0;
    ingot_status status = job_start(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_options_list(job.options, INGOT_OPERATORS, &entries, &count);
    json_t *operators = flag_value(invocation, "json") ? json_array() : NULL;
    for (size_t index = 0; index < count; index++)
        if (operators)
            json_array_append_new(operators, json_operator(&entries[index]));
        else
            print_operator(&entries[index]);
    return job_finish(&job, status, operators ? json_pack("{so}", "operators", operators) : NULL);
}
