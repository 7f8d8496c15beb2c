/* The compilers and emulators that build and run each target's code, on either kind of host. */
#ifndef INGOT_TESTS_TOOLCHAINS_H
#define INGOT_TESTS_TOOLCHAINS_H

#include <stdbool.h>

/* Debian gives the host's own gcc its full name too. */
#define X86_64_GCC "x86_64-linux-gnu-gcc"
#define AARCH64_GCC "aarch64-linux-gnu-gcc"
#define ARMV7_GCC "arm-linux-gnueabihf-gcc"

#if defined(__aarch64__)
#define AARCH64_RUNNER NULL
#else
#define AARCH64_RUNNER "qemu-aarch64"
#endif

/* With these flags, cc builds AVX-512 code for any CPU. */
#define EMULATE_AVX512 "-O0 -DINGOT_EMULATED -Itests/kernels/emulated -Wno-psabi"

#define STRICT_C99 "-std=c99 -Wall -Wextra -pedantic -Wvla -Wshadow -Werror"
#define SANITIZED "-g -fsanitize=address,undefined -fno-sanitize-recover=all"

#define FASHION "examples/fashion/model.xml"
#define STRIPES "examples/cortex-m/stripes.xml"
#define INFINITE "tests/codegen/infinite.xml"
#define MIXED "tests/codegen/mixed.xml"

typedef struct {
    const char *target, *cc, *flags, *runner; /* the last may be NULL */
    bool needs_host;
} Toolchain;

/* If one of these is false, it has printed that the test is skipped. */
bool have_toolchain(const Toolchain *toolchain);
bool have_aarch64(void);
bool have_cortex_m(void);

/* Its --target, --cc and --runner. */
const char *toolchain_options(const Toolchain *toolchain);

#endif
