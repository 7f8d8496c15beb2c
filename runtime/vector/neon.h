/* NEON as every AArch64 CPU has it. */
#ifndef INGOT_VECTOR_NEON_H
#define INGOT_VECTOR_NEON_H

#define TARGET

#include "aarch64.h"

static inline int cpu_is_supported(void) {
    return 1;
}

#include "integer_arm.h"

#endif
