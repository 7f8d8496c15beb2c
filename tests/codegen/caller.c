/* Calls the model `m` in every way that its interface allows, and fails unless all give the same
 * bits. Each buffer is a heap block of its exact size, so that a sanitizer sees any overrun. */
#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "m.h"

enum { CALLS = 3 };

typedef struct {
    size_t shift; /* of the buffers from a 64-byte boundary, in their own alignments */
    int garbage;
    unsigned char outputs[CALLS][M_OUTPUT_0_BYTES];
} Trial;

typedef struct {
    void *block, *bytes;
} Buffer;

static Buffer make_buffer(size_t size, size_t offset, int garbage) {
    Buffer buffer;
    const int failed = posix_memalign(&buffer.block, 64, offset + size);
    assert(!failed);
    buffer.bytes = memset((char *)buffer.block + offset, garbage, size);
    return buffer;
}

static void fill_input(float *input, int call) {
    for (size_t i = 0; i < M_INPUT_0_COUNT; i++)
        input[i] = (float)((int)(i * 37 % 101) - 40 - 10 * call) / 64;
}

/* The state moves between calls, and the scratch is spoilt. */
static void *run_trial(void *argument) {
    Trial *trial = argument;
    const size_t shift = trial->shift;
    const int garbage = trial->garbage;
    Buffer state = make_buffer(M_STATE_SIZE, 8 * shift, garbage);
    const Buffer scratch = make_buffer(M_SCRATCH_SIZE, 8 * shift, garbage);
    const Buffer input = make_buffer(M_INPUT_0_BYTES, sizeof(float) * shift, 0);
    const Buffer output = make_buffer(M_OUTPUT_0_BYTES, sizeof(float) * shift, 0);
    unsigned char kept[M_INPUT_0_BYTES];
    assert(m_init(state.bytes) == INGOT_OK);
    for (int call = 0; call < 2 * CALLS; call++) {
        if (call == CALLS)
            m_reset(state.bytes);
        fill_input(input.bytes, call % CALLS);
        memcpy(kept, input.bytes, sizeof kept);
        memset(scratch.bytes, garbage, M_SCRATCH_SIZE);
        memset(output.bytes, garbage, M_OUTPUT_0_BYTES);
        assert(m_run(state.bytes, scratch.bytes, input.bytes, output.bytes) == INGOT_OK);
        assert(memcmp(kept, input.bytes, sizeof kept) == 0);
        if (call < CALLS)
            memcpy(trial->outputs[call], output.bytes, M_OUTPUT_0_BYTES);
        assert(memcmp(trial->outputs[call % CALLS], output.bytes, M_OUTPUT_0_BYTES) == 0);

        const Buffer moved = make_buffer(M_STATE_SIZE, 8 * (size_t)call, garbage);
        memcpy(moved.bytes, state.bytes, M_STATE_SIZE);
        free(state.block);
        state = moved;
    }
    free(state.block), free(scratch.block), free(input.block), free(output.block);
    return NULL;
}

int main(void) {
    static Trial plain,
        others[] = {{1, 0xff, {{0}}}, {3, 0x7f, {{0}}}, {4, 0x80, {{0}}}, {7, 0x01, {{0}}}};
    enum { OTHERS = sizeof others / sizeof *others };
    pthread_t threads[OTHERS];
    assert(sizeof(m_state) == M_STATE_SIZE && sizeof(m_scratch) == M_SCRATCH_SIZE);
    run_trial(&plain);
    assert(memcmp(plain.outputs[0], plain.outputs[CALLS - 1], M_OUTPUT_0_BYTES) != 0);
    for (int i = 0; i < OTHERS; i++)
        assert(pthread_create(&threads[i], NULL, run_trial, &others[i]) == 0);
    for (int i = 0; i < OTHERS; i++) {
        assert(pthread_join(threads[i], NULL) == 0);
        assert(memcmp(plain.outputs, others[i].outputs, sizeof plain.outputs) == 0);
    }
    return 0;
}
