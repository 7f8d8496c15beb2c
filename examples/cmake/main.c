/* Prints the truth table of the network that CMake has compiled to network.c. */
#include <stdio.h>

#include "network.h"

int main(void) {
    static network_state state;
    static network_scratch scratch;
    if (network_init(&state) != INGOT_OK)
        return 1;
    for (int row = 0; row < 4; row++) {
        float x[NETWORK_INPUT_0_COUNT] = {(float)(row >> 1), (float)(row & 1)}, y;
        if (network_run(&state, &scratch, x, &y) != INGOT_OK)
            return 1;
        printf("%g xor %g = %g\n", x[0], x[1], y);
    }
    return 0;
}
