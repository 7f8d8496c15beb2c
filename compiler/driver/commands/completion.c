/* ingot completion: a bash script, from the tables of commands and flags. */
#include <ctype.h>
#include <string.h>

#include "driver/commands/command.h"

static void print_listed_values(const char *flag, const char *more, const ingot_entry *entries,
                                size_t count) {
    printf("    --%s) words=\"%s", flag, more);
    for (size_t index = 0; index < count; index++)
        printf(" %s", entries[index].name);
    puts("\" ;;");
}

static void print_values(const Flag *flag) {
    char *choices = compose("%s", flag->value);
    for (char *bar; (bar = strchr(choices, '|'));)
        *bar = ' ';
    if (islower((unsigned char)*choices))
        print_listed_values(flag->name, choices, NULL, 0);
}

static void print_flags(const Command *command) {
    printf("        %s) words=\"--help", command->name);
    for (const Flag *flag = flags; flag < flags + flag_count; flag++)
        if (flag->commands & command->bit)
            printf(" --%s", flag->name);
    puts("\" ;;");
}

static ingot_status print_script(const Command *commands, ingot_options *options) {
    const ingot_entry *targets, *steps;
    size_t target_count, step_count;
    ingot_status status = ingot_options_list(options, INGOT_TARGETS, &targets, &target_count);
    if (status == INGOT_OK)
        status = ingot_options_list(options, INGOT_STEPS, &steps, &step_count);
    if (status != INGOT_OK)
        return status;
    puts("# Completion for ingot. With nothing to offer, bash falls back on file names.\n"
         "_ingot() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]#=} flag=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
         "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case $flag in");
    print_listed_values("target", "native", targets, target_count);
    print_listed_values("after", "import", steps, step_count);
    for (const Flag *flag = flags; flag < flags + flag_count; flag++)
        if (flag->value)
            print_values(flag);
    puts("    esac\n"
         "    [[ $word == -* ]] && case ${COMP_WORDS[1]} in");
    for (size_t index = 0; commands[index].name; index++)
        print_flags(&commands[index]);
    printf("    esac\n"
           "    ((COMP_CWORD == 1)) && words=\"--help --version");
    for (size_t index = 0; commands[index].name; index++)
        printf(" %s", commands[index].name);
    puts("\"\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _ingot ingot");
    return INGOT_OK;
}

int command_completion(const Invocation *invocation) {
    Job job;
    ingot_status status = job_start(&job, invocation);
    return job_finish(
        &job, status == INGOT_OK ? print_script(invocation->commands, job.options) : status, NULL);
}
