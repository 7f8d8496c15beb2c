/* The table of commands, and the choice among them. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "driver/commands/command.h"

static const Command commands[] = {
    {"compile", COMPILE, "MODEL -o OUT.c", 1, 1, "write the model as standalone C: OUT.c and OUT.h",
     command_compile},
    {"run", RUN, "MODEL --input [NAME=]FILE...", 1, SIZE_MAX,
     "compile the model in memory, run it and print its outputs", command_run},
    {"check", CHECK, "MODEL", 1, 1, "run the rules of every stage, and write nothing",
     command_check},
    {"verify", VERIFY, "CASE...", 1, SIZE_MAX,
     "compare with a case folder's outputs, or a model with the reference engine", command_verify},
    {"bench", BENCH, "MODEL", 1, 1, "time the model as the system compiler builds it",
     command_bench},
    {"info", INFO, "MODEL", 1, 2, "show the inputs, outputs, operators, work and memory",
     command_info},
    {"convert", CONVERT, "MODEL -o OUT.xml", 1, 1, "write the XML graph and its record",
     command_convert},
    {"quantize", QUANTIZE, "MODEL --data [NAME=]PATH... -o OUT.xml", 1, SIZE_MAX,
     "calibrate a float model, and write it in integers", command_quantize},
    {"compare", COMPARE, "A B --data [NAME=]PATH...", 2, SIZE_MAX,
     "show how far B is from A, for outputs and layers", command_compare},
    {"graph", GRAPH, "MODEL -o OUT.dot|OUT.svg", 1, 1, "draw the graph", command_graph},
    {"ops", OPS, "", 0, 0, "list the supported operators", command_ops},
    {"completion", COMPLETION, "", 0, 0, "print the completion script for bash",
     command_completion},
    {0},
};

static const Command *find_command(const char *name) {
    const char *names[COUNT_OF(commands)];
    for (size_t index = 0; commands[index].name; index++)
        if (!strcmp(names[index] = commands[index].name, name))
            return &commands[index];
    if (name[0] == '-') {
        complain_usage("a command comes before %s; `ingot --help` lists them", name);
        return NULL;
    }
    const char *closest = hint("", name, names, COUNT_OF(commands) - 1);
    complain_usage("there is no command \"%s\"%s", name,
                   *closest ? closest : "; `ingot --help` lists them");
    return NULL;
}

static bool asks_for_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h");
}

static int dispatch(char **words, size_t count) {
    if (!count) {
        print_overview(commands, stderr);
        return EXIT_USAGE;
    }
    if (!strcmp(words[0], "--version")) {
        puts("ingot " INGOT_VERSION);
        return EXIT_SUCCESS;
    }
    bool wants_help = asks_for_help(words[0]) || !strcmp(words[0], "help");
    if (wants_help && count == 1) {
        print_overview(commands, stdout);
        return EXIT_SUCCESS;
    }
    const Command *command = find_command(words[wants_help]);
    if (!command)
        return EXIT_USAGE;
    for (size_t index = 1; index < count && strcmp(words[index], "--") != 0; index++)
        wants_help |= asks_for_help(words[index]);
    if (wants_help) {
        print_help(command);
        return EXIT_SUCCESS;
    }
    Invocation invocation;
    if (!parse_arguments(command, words + 1, count - 1, &invocation))
        return EXIT_USAGE;
    invocation.commands = commands;
    return command->run(&invocation);
}

static void end_tidily(int number) {
    ingot_abandon();
    (void)raise(number);
}

/* One that is ignored, as under nohup, stays so. */
static void catch_endings(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    const struct sigaction action = {.sa_handler = end_tidily, .sa_flags = SA_RESETHAND};
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        struct sigaction before;
        if (sigaction(numbers[index], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(numbers[index], &action, NULL);
    }
}

int main(int argc, char **argv) {
    /* A write past the limit on file size should fail like any other, and be cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
    catch_endings();
    int status = dispatch(argv + 1, argc > 0 ? (size_t)argc - 1 : 0);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain_failure("cannot write the results: %s", strerror(errno));
        status = status == EXIT_SUCCESS ? EXIT_FAILURE : status;
    }
    forget_memory();
    return status;
}
