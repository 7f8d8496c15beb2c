/* The compilers and emulators that build and run each target's code, on either kind of host. */
#ifndef INGOT_TESTS_TOOLCHAINS_H
#define INGOT_TESTS_TOOLCHAINS_H

/* Debian gives the host's own gcc its full name too. */
#define X86_64_GCC "x86_64-linux-gnu-gcc"
#define AARCH64_GCC "aarch64-linux-gnu-gcc"
#define ARMV7_GCC "arm-linux-gnueabihf-gcc"

#define STRICT_C99 "-std=c99 -Wall -Wextra -pedantic -Wvla -Wshadow -Werror"
#define SANITIZED "-g -fsanitize=address,undefined -fno-sanitize-recover=all"

#define FASHION "examples/fashion/model.xml"
#define STRIPES "examples/cortex-m/stripes.xml"
#define INFINITE "tests/codegen/infinite.xml"
#define MIXED "tests/codegen/mixed.xml"

#endif
