/* Runs `verify`, `bench` and the `--main` program on emulated boards with no operating system. */
#include <string.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "boards";

#define BOARD "examples/cortex-m/board"
#define MODEL STRIPES " --target portable"
#define ON_BOARD " --cc '" BOARD " %s cc' --runner '" BOARD " %s run'"
#define PLAIN_CC                                                                                   \
    "arm-none-eabi-gcc -mcpu=cortex-m4 -nostartfiles --specs=nano.specs "                          \
    "-T examples/cortex-m/board.ld examples/cortex-m/board.c"
#define PLAIN_RUNNER "qemu-system-arm -M mps2-an386 -nic none -nographic -semihosting -kernel"

static const char *const boards[] = {"m0plus", "m4", "m55", "rv32"};

static bool have_boards(void) {
    return have_cortex_m() && have_program("riscv64-unknown-elf-gcc") &&
           have_program("qemu-system-riscv32");
}

START_TEST(verify_passes) {
    if (!have_boards())
        return;
    Outcome outcome = shell("$INGOT verify examples/gru " MODEL ON_BOARD, boards[_i], boards[_i]);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "2 passed, 0 failed");
}
END_TEST

/* The first layer has 7,056 multiplications, and none of these cores does over 16 at a time. */
START_TEST(bench_counts_instructions) {
    if (!have_boards())
        return;
    Outcome outcome =
        shell("$INGOT bench " MODEL " --runs 3 --json" ON_BOARD, boards[_i], boards[_i]);
    assert_status(outcome, 0);
    const double instructions = 1e9 * number_after(outcome.output, "\"median_seconds\":");
    ck_assert(instructions > 7056.0 / 16 && instructions < 7056 * 100);
}
END_TEST

/* With -nographic, qemu's console reads the standard input too. The weights overfill a pipe. */
START_TEST(plain_commands_will_do) {
    if (!have_boards())
        return;
    Outcome outcome =
        shell("$INGOT bench examples/fashion/model.xml --target portable --runs 1 "
              "--weights external --cc '" PLAIN_CC " -O1' --runner '" PLAIN_RUNNER "'");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "the median of 1 runs");
}
END_TEST

START_TEST(the_first_run_links_with_the_script) {
    if (!have_boards())
        return;
    assert_status(shell("$INGOT compile " MODEL " --main -o $T/m.c"), 0);
    assert_status(shell(PLAIN_CC " -O2 $T/m.c $T/m_main.c -lm -o $T/m.elf"), 0);
    Outcome outcome = shell(PLAIN_RUNNER " $T/m.elf 2>&1 < $T/m.h");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "passed\n");
    assert_contains(outcome.output, "us of processor time a run");
}
END_TEST

START_TEST(failures_name_their_cause) {
    if (!have_boards())
        return;
    Outcome outcome =
        shell("$INGOT verify examples/gru --target portable 2>&1" ON_BOARD, "m4", "m0plus");
    assert_contains(outcome.output, "a hard fault");
    outcome =
        shell("$INGOT verify " MODEL " --runner 'echo This runner prints a banner first.' 2>&1");
    assert_contains(outcome.output, "wrote to the standard output");
    outcome = shell("echo 'char ballast[5 << 20];' > $T/big.c && $INGOT verify " MODEL
                    " --cc \"" PLAIN_CC " -O0 $T/big.c\" 2>&1");
    assert_contains(outcome.output, "overflowed by");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, verify_passes, 0, COUNT_OF(boards));
    tcase_add_loop_test(tests, bench_counts_instructions, 0, COUNT_OF(boards));
    tcase_add_test(tests, plain_commands_will_do);
    tcase_add_test(tests, the_first_run_links_with_the_script);
    tcase_add_test(tests, failures_name_their_cause);
}
