/* NEON as every AArch64 CPU has it. */
#ifndef INGOT_VECTOR_NEON_H
#define INGOT_VECTOR_NEON_H

#define TARGET

#include "aarch64.h"

/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
static inline int cpu_is_supported(void) {
    return 1;
}

#include "integer_arm.h"

#include "codes_aarch64.h"

#endif
