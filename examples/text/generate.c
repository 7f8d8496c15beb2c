/* generate MOST STOP TOKEN...: continues a prompt greedily, for MOST tokens or up to STOP. One
 * build reads the prompt, a piece at a time, and then decodes; the cache grows in its state. */
#include "common.h"
#include "smollm.h"

enum { PIECE = SMOLLM_SIZE_0_MAX, ROOM = SMOLLM_SIZE_1_MAX, WORDS = SMOLLM_OUTPUT_0_DIM_2 };

static smollm_state state;
static smollm_scratch scratch;

/* Gives the likeliest token after these, which start at `position`. */
static int64_t feed(const int64_t *tokens, int64_t count, int64_t position) {
    static int64_t mask[ROOM + PIECE], positions[PIECE], shape[SMOLLM_OUTPUT_0_RANK];
    static float scores[SMOLLM_OUTPUT_0_COUNT];
    for (int64_t i = 0; i < count; i++) {
        positions[i] = position + i;
        mask[position + i] = 1;
    }
    need(smollm_run(&state, &scratch, count, tokens, mask, positions, scores, shape) == INGOT_OK,
         "the cache is full");
    return likeliest(scores + (count - 1) * WORDS, WORDS);
}

int main(int argc, char **argv) {
    need(argc > 3, "usage: generate MOST STOP TOKEN...");
    need(smollm_init(&state) == INGOT_OK, "cannot start smollm");
    int64_t position = 0, next = 0;
    while (3 + position < argc) {
        int64_t tokens[PIECE], count = 0;
        for (; count < PIECE && 3 + position + count < argc; count++)
            tokens[count] = number(argv[3 + position + count]);
        next = feed(tokens, count, position);
        position += count;
    }
    for (int64_t left = number(argv[1]); left > 0 && next != number(argv[2]); left--) {
        printf("%lld\n", (long long)next);
        next = feed(&next, 1, position++);
    }
    return 0;
}
