// Two models in one C++ program, sharing one scratch.
#include <cassert>
#include <cstdio>

#include "first.h"
#include "second.h"
#include "second.h"

static union {
    first_scratch first;
    second_scratch second;
} scratch;

static_assert(alignof(first_state) <= 8 && alignof(first_scratch) <= 8, "8 bytes must do");
static_assert(INGOT_OK == 0 && INGOT_UNSUPPORTED_CPU == 1, "the statuses are fixed");
static_assert(INGOT_BAD_WEIGHTS == 2 && INGOT_OUT_OF_RANGE == 3, "the statuses are fixed");
static_assert(FIRST_INPUT_0_RANK == 4 && FIRST_INPUT_0_DIM_3 == 28, "fashion takes 1 x 1 x 28 x 28");
static_assert(SECOND_INPUT_0_ZERO_POINT == -128 && SECOND_INPUT_0_SCALE == 1 / 256.0f, "stripes' own");

int main() {
    first_state first;
    second_state second;
    static float picture[FIRST_INPUT_0_COUNT], classes[FIRST_OUTPUT_0_COUNT];
    static int8_t stripes[SECOND_INPUT_0_COUNT], scores[SECOND_OUTPUT_0_COUNT];
    for (int i = 0; i < SECOND_INPUT_0_COUNT; i++)
        stripes[i] = i % 3 == i / 16 * 16 % 3 ? 127 : -128;
    assert(first_init(&first) == INGOT_OK && second_init(&second) == INGOT_OK);
    assert(first_run(&first, &scratch.first, picture, classes) == INGOT_OK);
    assert(second_run(&second, &scratch.second, stripes, scores) == INGOT_OK);
    float total = 0;
    for (float share : classes)
        total += share;
    int best = 0;
    for (int i = 0; i < SECOND_OUTPUT_0_COUNT; i++)
        best = scores[i] > scores[best] ? i : best;
    std::printf("total %.3f, direction %d\n", total, best);
}
