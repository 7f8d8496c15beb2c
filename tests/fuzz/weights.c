/* Fuzzes the loader of external weights in the C that examples/gru compiles to. A file that loads
 * must be safe to run on, and one that does not must leave the model as it was. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "gru.h"
#include "runtime/weights_file.h"

static gru_state state;
static gru_scratch scratch;

static void try_loading(const uint8_t *bytes, size_t size) {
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
}

/* No mutation gets past the checksum by chance, so each input is tried again with a true one. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { CHECKSUM_WORD = 4 };
    try_loading(bytes, size);
    if (size < WEIGHTS_HEADER_BYTES || size % sizeof(uint64_t) != 0)
        return 0;
    uint64_t *sealed = malloc(size);
    memcpy(sealed, bytes, size);
    sealed[CHECKSUM_WORD] =
        weights_checksum(0, bytes + WEIGHTS_HEADER_BYTES, size - WEIGHTS_HEADER_BYTES);
    try_loading((const uint8_t *)sealed, size);
    free(sealed);
    return 0;
}
