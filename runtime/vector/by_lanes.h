/* Division and square roots for instruction sets that lack them, or have only estimates, which are
 * neither exact nor right at the extremes. */
#ifndef INGOT_VECTOR_BY_LANES_H
#define INGOT_VECTOR_BY_LANES_H

INLINE vf32 vf32_div(vf32 a, vf32 b) {
    float x[VF32_LANES], y[VF32_LANES];
    vf32_store(x, a);
    vf32_store(y, b);
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        x[i] /= y[i];
    return vf32_load(x);
}

INLINE vf32 vf32_sqrt(vf32 a) {
    float x[VF32_LANES];
    vf32_store(x, a);
    UNROLL
    for (int i = 0; i < VF32_LANES; i++)
        x[i] = sqrtf(x[i]);
    return vf32_load(x);
}

#endif
