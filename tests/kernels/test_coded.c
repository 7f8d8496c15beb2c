/* Narrow weights: their kernels on every target, and what they take to store. KERNEL_SEED chooses
 * other shapes. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/layers.h"
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "kernels/coded";

static const Toolchain builds[] = {
    {"portable", "cc", "-O0", NULL, false},
    {"avx2", "cc", "-O0", NULL, true},
    {"avx512", "cc", "-O0", NULL, true},
    {"avx512", "cc", EMULATE_AVX512, NULL, false},
    {"neon", AARCH64_GCC, "-O0 -static", AARCH64_RUNNER, false},
    {"neon-dotprod", AARCH64_GCC, "-O0 -static", AARCH64_RUNNER, false},
    {"neon-i8mm", AARCH64_GCC, "-O0 -static", AARCH64_RUNNER, false},
    {"armv7-neon", ARMV7_GCC, "-O0 -static", "qemu-arm", false},
};

/* The builds of avx512 and neon, which have the registers for winograd_few_coded. */
enum { FIRST_FEW = 2, LAST_FEW = 4 };

static void write_layers(int offset, int rounds, const char *mode) {
    const unsigned seed = kernel_seed(offset);
    assert_status(shell("lua5.4 tests/kernels/coded.lua %u %d %s > $T/m.xml", seed, rounds, mode),
                  0);
}

static void verify_with(int build) {
    if (have_toolchain(&builds[build]))
        assert_verifies(shell("$INGOT verify $T/m.xml --threads %d %s", 1 + build % 3,
                              toolchain_options(&builds[build])));
}

START_TEST(emitted_kernels_match_the_evaluator) {
    write_layers(_i, 2, "plain");
    verify_with(_i);
}
END_TEST

static const char *const settings[][2] = {
    {"plain", "--threads 3"},
    {"plain", "--optimize memory"},
    {"plain", "--target helium"},
    {"plain", "--target neon-i8mm"},
    {"ranged", "--dim N=1..9"},
    {"ranged", "--dim N=1..40 --threads 2"},
    {"ranged", "--dim N=1..5 --weights external --cc 'cc -O0'"},
};

START_TEST(options_change_no_result) {
    write_layers(10 + _i, strstr(settings[_i][1], "--target") ? 1 : 2, settings[_i][0]);
    assert_verifies(shell("$INGOT verify $T/m.xml %s", settings[_i][1]));
}
END_TEST

/* Many channels on a small image, as at the end of a network. */
START_TEST(few_patches_decode_their_filters) {
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1 64 7 7'/>"
                             "<constant name='a' type='float32' shape=''>0</constant>"
                             "<constant name='b' type='float32' shape=''>36864</constant>"
                             "<constant name='c' type='float32' shape=''>1</constant>"
                             "<constant name='shape' type='int64' shape='4'>64 64 3 3</constant>"
                             "<node op='Range' inputs='a b c' outputs='ramp'/>"
                             "<node op='Sin' inputs='ramp' outputs='wave'/>"
                             "<node op='Cast' inputs='wave' outputs='halves' to='10'/>"
                             "<node op='Cast' inputs='halves' outputs='flat' to='1'/>"
                             "<node op='Reshape' inputs='flat shape' outputs='w'/>"
                             "<node op='Conv' inputs='x w' outputs='y' pads='1 1 1 1'/>"
                             "<output name='y'/></graph>");
    assert_contains(shell("$INGOT info $T/m.xml --target %s", builds[_i].target).output,
                    "winograd_few_coded");
    verify_with(_i);
}
END_TEST

/* The evaluator shares the lowering, so these are held to weights that the script has widened. */
START_TEST(results_equal_those_of_wide_weights) {
    write_layers(20, 6, "twins");
    const Outcome outcome = shell("$INGOT run $T/m.xml --seed 1 | tail -n 1");
    char *end;
    const double difference = strtod(outcome.output, &end);
    ck_assert_msg(end != outcome.output && difference < 2e-4, "%s", outcome.output);
}
END_TEST

START_TEST(the_layers_reach_every_kernel) {
    static const char *const kernels[] = {"matmul_coded", "matmul_dots", "conv_coded",
                                          "winograd_coded", "gather_coded"};
    assert_status(shell("lua5.4 tests/kernels/coded.lua 1 3 plain > $T/m.xml"), 0);
    const Outcome outcome = shell("$INGOT info $T/m.xml --workloads --target avx2");
    for (size_t i = 0; i < COUNT_OF(kernels); i++)
        assert_contains(outcome.output, kernels[i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, emitted_kernels_match_the_evaluator, 0, COUNT_OF(builds));
    tcase_add_loop_test(tests, options_change_no_result, 0, COUNT_OF(settings));
    tcase_add_loop_test(tests, few_patches_decode_their_filters, FIRST_FEW, LAST_FEW + 1);
    tcase_add_test(tests, results_equal_those_of_wide_weights);
    tcase_add_test(tests, the_layers_reach_every_kernel);
}
