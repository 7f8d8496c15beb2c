/* similarity COUNT TOKEN...: the cosine between the first COUNT tokens' meaning and the others'. */
#include <math.h>

#include "common.h"
#include "minilm.h"

enum { LONGEST = MINILM_SIZE_0_MAX, WIDTH = MINILM_OUTPUT_0_DIM_2 };

static minilm_state state;
static minilm_scratch scratch;

static void embed(char **words, int64_t count, float *meaning) {
    static int64_t tokens[LONGEST], mask[LONGEST], types[LONGEST], shape[MINILM_OUTPUT_0_RANK];
    static float hidden[MINILM_OUTPUT_0_COUNT];
    for (int64_t i = 0; i < count && i < LONGEST; i++) {
        tokens[i] = number(words[i]);
        mask[i] = 1;
    }
    need(minilm_run(&state, &scratch, count, tokens, mask, types, hidden, shape) == INGOT_OK,
         "a sentence is empty or too long");
    for (int64_t i = 0; i < count * WIDTH; i++)
        meaning[i % WIDTH] += hidden[i];
}

static float dot(const float *a, const float *b) {
    float sum = 0;
    for (int i = 0; i < WIDTH; i++)
        sum += a[i] * b[i];
    return sum;
}

int main(int argc, char **argv) {
    need(argc > 3 && number(argv[1]) < argc - 2, "usage: similarity COUNT TOKEN...");
    need(minilm_init(&state) == INGOT_OK, "cannot start minilm");
    const int64_t count = number(argv[1]);
    float first[WIDTH] = {0}, second[WIDTH] = {0};
    embed(argv + 2, count, first);
    embed(argv + 2 + count, argc - 2 - count, second);
    printf("%.3f\n", dot(first, second) / sqrtf(dot(first, first) * dot(second, second)));
    return 0;
}
