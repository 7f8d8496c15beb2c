/* Runs two int8 models on a microcontroller. They never run at once, so they share one scratch. */
#include <stdint.h>

#include "board.h"
#include "motion.h"
#include "stripes.h"

static union {
    stripes_scratch stripes;
    motion_scratch motion;
} scratch;

static stripes_state stripes;
static motion_state motion;

static void print_best(const char *question, const int8_t *scores, const char *const *labels,
                       int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = scores[i] > scores[best] ? i : best;
    board_print(question);
    board_print(labels[best]);
    board_print("\n");
}

/* Draws stripes whose brightness changes by these steps down and across, and classifies them. */
static int look(int down, int across) {
    static const char *const labels[] = {"horizontal", "vertical", "falling", "rising"};
    static int8_t picture[STRIPES_INPUT_0_DIM_1][STRIPES_INPUT_0_DIM_2];
    int8_t scores[STRIPES_OUTPUT_0_COUNT];
    for (int row = 0; row < STRIPES_INPUT_0_DIM_1; row++)
        for (int column = 0; column < STRIPES_INPUT_0_DIM_2; column++)
            picture[row][column] = (row * down + column * across) % 4 == 0 ? 100 : -100;
    const int status = stripes_run(&stripes, &scratch.stripes, &picture[0][0], scores);
    if (status == INGOT_OK)
        print_best("stripes: ", scores, labels, STRIPES_OUTPUT_0_COUNT);
    return status;
}

/* Makes an accelerometer's readings under gravity and a shake along one axis, and classifies them.
 */
static int feel(int axis, int strength) {
    static const char *const labels[] = {"still", "shaken along x", "shaken along y",
                                         "shaken along z"};
    static int8_t readings[MOTION_INPUT_0_DIM_1][3];
    int8_t scores[MOTION_OUTPUT_0_COUNT];
    for (int time = 0; time < MOTION_INPUT_0_DIM_1; time++)
        for (int i = 0; i < 3; i++)
            readings[time][i] = (int8_t)((i == 2) * 64 + (i == axis && time % 4 < 2) * strength);
    const int status = motion_run(&motion, &scratch.motion, &readings[0][0], scores);
    if (status == INGOT_OK)
        print_best("motion: ", scores, labels, MOTION_OUTPUT_0_COUNT);
    return status;
}

int main(void) {
    if (stripes_init(&stripes) != INGOT_OK || motion_init(&motion) != INGOT_OK)
        return 1;
    if (look(1, 0) || feel(0, 2) || look(0, 1) || feel(0, 40) || look(1, 3) || feel(1, 40) ||
        look(1, 1) || feel(2, 40))
        return 1;
    board_print("shared scratch: ");
    board_print_number(sizeof scratch);
    board_print(" bytes\nstack: ");
    board_print_number(board_stack_used());
    board_print(" bytes\n");
    return 0;
}
