/* Runs integer models on an emulated Cortex-M4, and holds them to their memory budgets. */
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "bare metal";

enum { STACK_LIMIT = 1024 };

#define MAKE "MAKEFLAGS= make -s -C examples/cortex-m INGOT=$(realpath $INGOT) OUT=$T "

/* Floating point would come from libgcc here, and nothing may be in RAM but zeroed variables. */
static void assert_needs_only_integers(const char *image, const char *symbol) {
    Outcome symbols = shell("arm-none-eabi-nm $T/%s", image);
    assert_contains(symbols.output, symbol);
    Outcome found = shell("arm-none-eabi-nm $T/%s | grep -E '__aeabi_([fd]|.*2[fd])|alloc'", image);
    assert_status(found, 1);
    Outcome sizes = shell("arm-none-eabi-size $T/%s | awk 'END { print \"data\", $2 }'", image);
    ck_assert_double_eq(number_after(sizes.output, "data"), 0);
}

START_TEST(two_models_share_one_scratch) {
    if (!have_cortex_m())
        return;
    Outcome outcome = shell(MAKE "run");
    assert_quiet(outcome);
    assert_contains(outcome.output, "stripes: horizontal\nmotion: still\n"
                                    "stripes: vertical\nmotion: shaken along x\n"
                                    "stripes: falling\nmotion: shaken along y\n"
                                    "stripes: rising\nmotion: shaken along z\n");
    ck_assert_double_lt(number_after(outcome.output, "stack:"), STACK_LIMIT);
    assert_needs_only_integers("example.elf", "stripes_run");
}
END_TEST

static const struct {
    const char *name;
    long bytes;
} budgets[] = {
    {"tiny_ad_int8", 512},
    {"tiny_kws_int8", 12000},
    {"tiny_ic_int8", 36000},
    {"tiny_vww_int8", 40000},
};

START_TEST(mlperf_tiny_fits) {
    const char *name = budgets[_i].name;
    if (!have_shared() || !have_cortex_m())
        return;
    Outcome outcome = shell(MAKE "footprint NAME=model CASE=$PWD/../shared/models/%s", name);
    assert_status(outcome, 0);
    ck_assert_double_le(number_after(outcome.output, "state and scratch"), budgets[_i].bytes);
    ck_assert_double_lt(number_after(outcome.output, "stack"), STACK_LIMIT);
    assert_needs_only_integers("model/footprint.elf", "model_run");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, two_models_share_one_scratch);
    tcase_add_loop_test(tests, mlperf_tiny_fits, 0, COUNT_OF(budgets));
}
