#include "tests/support/toolchains.h"

#include "ir/text.h"
#include "tests/support/suite.h"

bool have_toolchain(const Toolchain *toolchain) {
    return (!toolchain->needs_host || host_runs_target(toolchain->target)) &&
           have_program(toolchain->cc) && (!toolchain->runner || have_program(toolchain->runner));
}

bool have_aarch64(void) {
    return have_program(AARCH64_GCC) && have_program("qemu-aarch64");
}

bool have_cortex_m(void) {
    return have_program("arm-none-eabi-gcc") && have_program("qemu-system-arm");
}

const char *toolchain_options(const Toolchain *toolchain) {
    Text text = {.context = test_context()};
    text_print(&text, "--target %s --cc '%s %s'", toolchain->target, toolchain->cc,
               toolchain->flags);
    if (toolchain->runner)
        text_print(&text, " --runner %s", toolchain->runner);
    return text_string(&text);
}
