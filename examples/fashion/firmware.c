/* Classifies one picture on a Cortex-M board, with the quantised model and no floating point. */
#include "board.h"
#include "fashion_int8.h"

enum { PIXELS = 28 * 28, CLASSES = 10 };

static const uint8_t picture[PIXELS] = {
#include "picture.inc"
};

/* The compiler works this out, so the float in it never reaches the board. */
static const int32_t steps_per_pixel = (int32_t)(65536 / FASHION_INT8_INPUT_0_SCALE + 0.5);

static fashion_int8_state state;
static fashion_int8_scratch scratch;
static int8_t input[PIXELS], shares[CLASSES];

int main(void) {
    for (int i = 0; i < PIXELS; i++) {
        int32_t stored =
            ((picture[i] * steps_per_pixel + 32768) >> 16) + FASHION_INT8_INPUT_0_ZERO_POINT;
        input[i] = (int8_t)(stored > INT8_MAX ? INT8_MAX : stored);
    }
    if (fashion_int8_init(&state) != INGOT_OK ||
        fashion_int8_run(&state, &scratch, input, shares) != INGOT_OK)
        return 1;
    size_t best = 0;
    for (size_t i = 1; i < CLASSES; i++)
        best = shares[i] > shares[best] ? i : best;
    board_print("class ");
    board_print_number(best);
    board_print("\n");
    return 0;
}
