/* As many float32 multiply-accumulates as one core can do, with the vector header that is forced in
 * by -include. */
#ifndef VF32_LANES
#include "runtime/vector/portable.h"
#endif

enum { CHAINS = VF32_REGISTERS - 4, STEPS = 10000 };

const int macs = STEPS * CHAINS * VF32_LANES;

static volatile float factor = 0.5f, sink;

TARGET void repeat(int count) {
    const vf32 a = vf32_splat(factor), b = vf32_splat(factor);
    vf32 sums[CHAINS];
    UNROLL
    for (int i = 0; i < CHAINS; i++)
        sums[i] = vf32_splat(factor);
    for (int64_t step = 0; step < (int64_t)count * STEPS; step++) {
        UNROLL
        for (int i = 0; i < CHAINS; i++)
            sums[i] = vf32_fma(a, b, sums[i]);
    }
    UNROLL
    for (int i = 0; i < CHAINS; i++)
        sink = vf32_reduce_add(sums[i]);
}
