/* Compiles a model in memory, and runs it on the program's own arrays with no copy of either:
 *     cc examples/library/truth_table.c $(pkg-config --cflags --libs ingot) -o truth_table
 *     ./truth_table examples/cmake/xor.xml */
#include <ingot.h>
#include <stdio.h>

static bool print_table(ingot_context *context, const char *path) {
    float x[2], y[1];
    ingot_model *model;
    ingot_program *program;
    ingot_tensor *input, *output;
    if (ingot_model_load(context, path, NULL, &model) || ingot_program_create(model, 0, &program) ||
        ingot_tensor_import(context, INGOT_FLOAT32, 2, (int64_t[]){1, 2}, x, sizeof x, &input) ||
        ingot_tensor_import(context, INGOT_FLOAT32, 2, (int64_t[]){1, 1}, y, sizeof y, &output) ||
        ingot_program_bind_input(program, 0, input) ||
        ingot_program_bind_output(program, 0, output))
        return false;
    for (int row = 0; row < 4; row++) {
        x[0] = (float)(row >> 1);
        x[1] = (float)(row & 1);
        if (ingot_program_run(program) != INGOT_OK)
            return false;
        printf("%g xor %g = %g\n", x[0], x[1], y[0]);
    }
    return true;
}

static void print_diagnostics(const ingot_context *context) {
    for (size_t index = 0; index < ingot_diagnostic_count(context); index++) {
        ingot_diagnostic diagnostic = ingot_diagnostic_at(context, index);
        char text[512];
        ingot_escape(diagnostic.text, text, sizeof text);
        fprintf(stderr, "%s:%d: %s\n", diagnostic.file ? diagnostic.file : "", diagnostic.line,
                text);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: truth_table MODEL\n", stderr);
        return 2;
    }
    ingot_context *context = ingot_context_create();
    if (!context)
        return 1;
    bool succeeded = print_table(context, argv[1]);
    print_diagnostics(context);
    ingot_context_destroy(context); /* and with it the model, the program and the tensors */
    return !succeeded;
}
