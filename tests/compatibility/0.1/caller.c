/* caller WEIGHTS: prints what two calls of the generated gauge.c on 1 2 give. */
#include <stdio.h>

#include "gauge.h"

int main(int argc, char **argv) {
    static uint64_t weights[1024];
    static gauge_state state;
    static gauge_scratch scratch;
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file || gauge_init(&state) != INGOT_OK)
        return 9;
    int status = gauge_load(&state, weights, fread(weights, 1, sizeof weights, file));
    fclose(file);
    gauge_reset(&state);
    float x[GAUGE_INPUT_0_COUNT] = {1, 2}, y[GAUGE_OUTPUT_0_DIM_1];
    for (int call = 0; call < 2 && status == INGOT_OK; call++) {
        status = gauge_run(&state, &scratch, x, y);
        printf("y: %g %g\n", y[0], y[1]);
    }
    return status;
}
