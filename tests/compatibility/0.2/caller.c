/* Calls the generated history.c, whose sizes are ranged, and dense.c, which has --share-io. */
#include <stdio.h>

#include "dense.h"
#include "history.h"

static int call_history(void) {
    static history_state state;
    static history_scratch scratch;
    const float x[HISTORY_SIZE_0_MAX * 2] = {1, 2, 1, 0, 0, 2};
    float y[HISTORY_OUTPUT_0_COUNT];
    int status = history_init(&state);
    for (int64_t rows = HISTORY_SIZE_0_MIN; rows <= 2 && status == INGOT_OK; rows++) {
        status = history_run(&state, &scratch, rows, x + 2 * (rows - 1), y);
        printf("y: %g %g\n", y[0], y[1]);
    }
    return status || history_run(&state, &scratch, 2, x, y) != INGOT_OUT_OF_RANGE;
}

static int call_dense(void) {
    static dense_state state;
    static dense_scratch scratch;
    float *x = DENSE_INPUT_0(&scratch);
    for (int i = 0; i < DENSE_INPUT_0_COUNT; i++)
        x[i] = i < 64 && i % 4 < 2 ? (float)(i % 4 + 1) : 0;
    if (dense_init(&state) != INGOT_OK || dense_run(&state, &scratch) != INGOT_OK)
        return 1;
    const float *y = DENSE_OUTPUT_0(&scratch);
    printf("y: %g %g\n", y[0], y[1]);
    return 0;
}

int main(void) {
    return call_history() || call_dense();
}
