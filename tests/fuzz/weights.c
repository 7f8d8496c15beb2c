/* Fuzzes the loader of external weights in the C that examples/gru compiles to. A file that loads
 * must be safe to run on, and one that does not must leave the model as it was. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "gru.h"

static gru_state state;
static gru_scratch scratch;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    float input[GRU_INPUT_0_COUNT] = {1}, output[GRU_OUTPUT_0_COUNT];
    if (gru_init(&state) != INGOT_OK)
        abort();
    gru_state before;
    memcpy(&before, &state, sizeof state);
    int status = gru_load(&state, bytes, size);
    bool is_sound = status == INGOT_OK
                        ? gru_run(&state, &scratch, input, output) == INGOT_OK
                        : status == INGOT_BAD_WEIGHTS && !memcmp(&before, &state, sizeof state);
    if (!is_sound)
        abort();
    return 0;
}
