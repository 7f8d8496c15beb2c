/* --help, from the tables of commands and flags. */
#include "driver/commands/command.h"

void print_overview(const Command *commands, FILE *stream) {
    fprintf(stream, "ingot turns a trained neural network into one standalone C file.\n\n%s\n",
            paint(stream, BOLD, "usage: ingot COMMAND [ARGUMENTS] [OPTIONS]\n"));
    for (const Command *command = commands; command->name; command++)
        fprintf(stream, "  %-11s %s\n", command->name, command->help);
    fputs("\nA model is ingot XML, OpenVINO IR XML, .onnx or .tflite.\n"
          "`ingot COMMAND --help` lists a command's options, and `ingot --version` the version.\n"
          "Exit status: 0 success; 1 a bad model, failed rule or mismatch; 2 wrong usage or a\n"
          "broken rule script.\n",
          stream);
}

void print_help(const Command *command) {
    enum { COLUMN = 22 };
    printf("%s\n\n%c%s.\n\n",
           paint(stdout, BOLD, compose("usage: ingot %s %s", command->name, command->operands)),
           command->help[0] - 'a' + 'A', command->help + 1);
    for (const Flag *flag = flags; flag < flags + flag_count; flag++) {
        if (!(flag->commands & command->bit))
            continue;
        int width = printf("  --%s %s", flag->name, flag->value ? flag->value : "");
        if (width > COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s%s\n", COLUMN + 2 - width, "", flag->help);
    }
}
