/* Offers the model `m` its own weights, damaged copies, a foreign file and retrained weights, and
 * prints what it computes with the first and the last. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "m.h"

static m_state state;
static m_scratch scratch;

static unsigned char *read_weights(const char *path, size_t *size) {
    static uint64_t room[3][4096];
    static int used;
    FILE *file = fopen(path, "rb");
    assert(file);
    *size = fread(room[used], 1, sizeof *room, file);
    fclose(file);
    return (unsigned char *)room[used++];
}

static float result(void) {
    const float x[M_INPUT_0_COUNT] = {1, 2};
    float y[M_OUTPUT_0_COUNT];
    assert(m_run(&state, &scratch, x, y) == INGOT_OK);
    m_reset(&state);
    return y[0] + 100 * y[1];
}

static void assert_refused(const void *bytes, size_t size, float before) {
    void *exact = memcpy(malloc(size + !size), bytes, size);
    assert(m_load(&state, exact, size) == INGOT_BAD_WEIGHTS);
    free(exact);
    assert(result() == before);
}

int main(int argc, char **argv) {
    size_t size, foreign_size, retrained_size;
    assert(argc == 4);
    const unsigned char *own = read_weights(argv[1], &size);
    const unsigned char *foreign = read_weights(argv[2], &foreign_size);
    const unsigned char *retrained = read_weights(argv[3], &retrained_size);
    float unused[M_INPUT_0_COUNT + M_OUTPUT_0_COUNT] = {0};
    assert(size == M_WEIGHTS_SIZE && foreign_size == size && M_WEIGHTS_ID != 0);
    assert(m_init(&state) == INGOT_OK);
    assert(m_run(&state, &scratch, unused, unused + M_INPUT_0_COUNT) == INGOT_BAD_WEIGHTS);
    assert(m_load(&state, own, size) == INGOT_OK);
    const float before = result();

    unsigned char copy[M_WEIGHTS_SIZE + 1] = {0};
    for (size_t at = 0; at < size; at++) {
        memcpy(copy, retrained, size);
        assert_refused(copy, at, before);
        copy[at] ^= (unsigned char)(1 << at % 8);
        assert_refused(copy, size, before);
    }
    memcpy(copy, retrained, size);
    assert_refused(copy, size + 1, before);
    assert_refused(foreign, size, before);
    assert(m_load(&state, NULL, size) == INGOT_BAD_WEIGHTS);

    assert(m_load(&state, retrained, retrained_size) == INGOT_OK);
    printf("%g %g\n", before, result());
    return 0;
}
