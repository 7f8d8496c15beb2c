/* host MODEL: prints, rounded, what a form of dense.xml gives for two rows in a range of three. */
#include <ingot.h>
#include <stdio.h>

int main(int argc, char **argv) {
    float x[2][512] = {{0}}, y[3][2];
    for (int i = 0; i < 64; i++)
        x[1][i] = i % 4 < 2 ? (float)(i % 4 + 1) : 0;
    const ingot_buffer input = {x, INGOT_FLOAT32, 2, {2, 512}};
    ingot_buffer output = {y, INGOT_FLOAT32, 2, {3, 2}};
    ingot_context *context = ingot_context_create();
    ingot_options *options;
    ingot_model *model;
    ingot_program *program;
    const bool failed = argc != 2 || ingot_options_create(context, &options) ||
                        ingot_options_set(options, "dim", "N=1..3") ||
                        ingot_model_load(context, argv[1], options, &model) ||
                        ingot_program_create(model, 0, &program) ||
                        ingot_program_call(program, &input, &output);
    for (int row = 0; !failed && row < output.shape[0]; row++)
        printf("y: %d %d\n", (int)(y[row][0] + 0.5f), (int)(y[row][1] + 0.5f));
    ingot_context_destroy(context);
    return failed;
}
