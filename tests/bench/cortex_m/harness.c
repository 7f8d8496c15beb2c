/* Runs a model of one input and one output on input.bin. Prints its RAM, the stack that the whole
 * program took, and the bytes of the output. */
#include <stdio.h>

#include "board.h"
#include "model.h"

__asm__(".pushsection .rodata\n.balign 8\ninput:\n.incbin \"input.bin\"\n.popsection");
extern const unsigned char input[];

static model_state state;
static model_scratch scratch;
static _Alignas(8) unsigned char output[OUTPUT_BYTES];

/* Counting stops here. */
__attribute__((noinline)) void report(void) {
#ifdef __arm__
    const size_t stack = board_stack_used();
#else
    const size_t stack = 0;
#endif
    printf("%u %u", (unsigned)(sizeof state + sizeof scratch), (unsigned)stack);
    for (size_t i = 0; i < sizeof output; i++)
        printf(" %d", output[i]);
    printf("\n");
}

int main(void) {
    if (model_init(&state) != INGOT_OK ||
        model_run(&state, &scratch, (const void *)input, (void *)output) != INGOT_OK)
        return 1;
    report();
    return 0;
}
