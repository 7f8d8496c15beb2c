/* ingot graph. SVG is DOT passed through Graphviz, by way of two unnamed temporary files. */
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "driver/commands/command.h"

extern char **environ;

static ingot_status run_graphviz(FILE *input, FILE *output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    pid_t child;
    int error =
        posix_spawnp(&child, "dot", &actions, NULL, (char *[]){"dot", "-Tsvg", NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        return complain_failure("SVG needs Graphviz's dot (%s); install it, or write OUT.dot",
                                strerror(error));
    int status;
    if (waitpid(child, &status, 0) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) != 0)
        return complain_failure("Graphviz's dot failed");
    return INGOT_OK;
}

static ingot_status render_through(FILE *input, FILE *output, const char **text) {
    if (!input || !output || fputs(*text, input) < 0 || fseek(input, 0, SEEK_SET) != 0)
        return complain_failure("cannot write a temporary file: %s", strerror(errno));
    ingot_status status = run_graphviz(input, output);
    if (status != INGOT_OK)
        return status;
    size_t size = (size_t)lseek(fileno(output), 0, SEEK_END);
    char *svg = reserve(size + 1, 1);
    if (pread(fileno(output), svg, size, 0) != (ssize_t)size)
        return complain_failure("cannot read Graphviz's output: %s", strerror(errno));
    *text = svg;
    return INGOT_OK;
}

/* Replaces DOT with its SVG. */
static ingot_status render(const char **text) {
    FILE *input = tmpfile(), *output = tmpfile();
    progress("laying out", "the graph");
    ingot_status status = render_through(input, output, text);
    if (input)
        fclose(input);
    if (output)
        fclose(output);
    return status;
}

int command_graph(const Invocation *invocation) {
    const char *path = flag_value(invocation, "output"), *text;
    if (path && !has_ending(path, ".dot") && !has_ending(path, ".svg")) {
        complain_usage("the output \"%s\" must end in .dot or .svg", path);
        return EXIT_USAGE;
    }
    Job job;
    ingot_status status = job_open(&job, invocation);
    if (status == INGOT_OK)
        status = ingot_model_draw(job.model, flag_value(invocation, "after"), &text);
    if (status == INGOT_OK && path && has_ending(path, ".svg"))
        status = render(&text);
    if (status == INGOT_OK)
        status = job_deliver(&job, path, text);
    return job_finish(&job, status, NULL);
}
