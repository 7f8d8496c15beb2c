/* host MODEL [RULES]: prints what two calls on 1 2 give, and then the warnings and errors. */
#include <ingot.h>
#include <stdio.h>

static bool run_twice(ingot_context *context, ingot_model *model) {
    float x[] = {1, 2};
    const ingot_summary *summary;
    ingot_program *program;
    ingot_tensor *input;
    if (ingot_model_check(model) || ingot_model_summarize(model, &summary) ||
        ingot_program_create(model, 0, &program) ||
        ingot_tensor_import(context, INGOT_FLOAT32, 2, summary->inputs[0].shape, x, sizeof x,
                            &input) ||
        ingot_program_bind_input(program, 0, input))
        return false;
    ingot_tensor_release(input);
    for (int call = 0; call < 2; call++) {
        if (ingot_program_run(program) != INGOT_OK)
            return false;
        ingot_tensor *output = ingot_program_output(program, 0);
        const float *y = ingot_tensor_map(output);
        printf("%s: %g %g\n", ingot_tensor_describe(output)->name, y[0], y[1]);
        ingot_tensor_unmap(output);
    }
    ingot_program_destroy(program);
    return true;
}

int main(int argc, char **argv) {
    ingot_context *context = ingot_context_create();
    ingot_options *options;
    ingot_model *model;
    bool succeeded = !ingot_options_create(context, &options) &&
                     !(argc > 2 && ingot_options_set(options, "rules", argv[2])) &&
                     !ingot_model_load(context, argv[1], options, &model) &&
                     run_twice(context, model);
    for (size_t index = 0; index < ingot_diagnostic_count(context); index++) {
        ingot_diagnostic diagnostic = ingot_diagnostic_at(context, index);
        if (diagnostic.severity != INGOT_NOTE)
            fprintf(stderr, "%d: %s [%s]\n", diagnostic.line, diagnostic.text,
                    diagnostic.rule ? diagnostic.rule : "");
    }
    ingot_context_destroy(context);
    return !succeeded;
}
