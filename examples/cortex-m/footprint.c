/* Runs one int8 model on a stored input, checks the stored answer, and prints the RAM that it took.
 */
#include <string.h>

#include "board.h"
#include "model.h"

/* An .npy file ends with its elements. */
__asm__(".pushsection .rodata\n"
        ".incbin \"input_0.npy\"\n"
        "input_end:\n"
        ".incbin \"output_0.npy\"\n"
        "expected_end:\n"
        ".popsection");
extern const int8_t input_end[], expected_end[];

static model_state state;
static model_scratch scratch;
static int8_t output[MODEL_OUTPUT_0_COUNT];

static const int8_t *before(const int8_t *end, size_t count) {
    return (const int8_t *)((uintptr_t)end - count);
}

int main(void) {
    if (model_init(&state) != INGOT_OK ||
        model_run(&state, &scratch, before(input_end, MODEL_INPUT_0_COUNT), output) != INGOT_OK ||
        memcmp(output, before(expected_end, sizeof output), sizeof output) != 0) {
        board_print("the answer is wrong\n");
        return 1;
    }
    board_print("state and scratch ");
    board_print_number(sizeof state + sizeof scratch);
    board_print(", stack ");
    board_print_number(board_stack_used());
    board_print("\n");
    return 0;
}
