/* Prints the most float32 multiply-accumulates that one core does in a second, with the vector
 * header that is forced in by -include. */
#include <stdio.h>
#include <time.h>

#ifndef VF32_LANES
#include "runtime/vector/portable.h"
#endif

enum { CHAINS = VF32_REGISTERS - 4, STEPS = 1000000, TRIES = 100 };

static volatile float factor = 0.5f, sink;

TARGET static void multiply(void) {
    const vf32 a = vf32_splat(factor), b = vf32_splat(factor);
    vf32 sums[CHAINS];
    UNROLL
    for (int i = 0; i < CHAINS; i++)
        sums[i] = vf32_splat(factor);
    for (int step = 0; step < STEPS; step++) {
        UNROLL
        for (int i = 0; i < CHAINS; i++)
            sums[i] = vf32_fma(a, b, sums[i]);
    }
    UNROLL
    for (int i = 0; i < CHAINS; i++)
        sink = vf32_reduce_add(sums[i]);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(void) {
    double best = INFINITY;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        const double start = now();
        multiply();
        best = fmin(best, now() - start);
    }
    printf("%.0f\n", (double)STEPS * CHAINS * VF32_LANES / best);
    return 0;
}
