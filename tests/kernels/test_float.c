/* The float kernels against the evaluator, and the vector maths against libm, on every target.
 * KERNEL_SEED chooses other shapes; `make sweep-kernels` tries many. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/layers.h"
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "kernels/float";

/* Without optimisation each kernel is compiled once, which leaves time for more shapes. */
static const struct {
    Toolchain tools;
    const char *header;
    int rounds;
} builds[] = {
    {{"portable", "cc", "-O0", NULL, false}, "portable", 5},
    {{"avx2", "cc", "-O2", NULL, true}, "avx2", 1},
    {{"avx512", "cc", "-O2", NULL, true}, "avx512", 1},
    {{"avx512", "cc", EMULATE_AVX512, NULL, false}, "avx512", 2},
    {{"neon", AARCH64_GCC, "-O0 -static", AARCH64_RUNNER, false}, "neon", 2},
    {{"armv7-neon", ARMV7_GCC, "-O0 -static", "qemu-arm", false}, "armv7_neon", 2},
};

#define LARGE_LAYERS "tests/kernels/large_layers.xml"
#define PATCHES "tests/kernels/patches.xml "
#define PINNED_PATCHES PATCHES "--dim N=2 --dim W=38 "
#define VERIFY "$INGOT verify $T/layers.xml "

START_TEST(vector_maths_is_accurate) {
    const Toolchain *tools = &builds[_i].tools;
    if (!have_toolchain(tools))
        return;
    Outcome outcome =
        shell("%s %s -I. -include runtime/vector/%s.h tests/kernels/accuracy.c -lm "
              "-o $T/accuracy && %s $T/accuracy",
              tools->cc, tools->flags, builds[_i].header, tools->runner ? tools->runner : "");
    assert_status(outcome, 0);
}
END_TEST

START_TEST(conversions_round_as_the_evaluator_does) {
    const Toolchain *tools = &builds[_i].tools;
    if (!have_toolchain(tools))
        return;
    static const char *const models[] = {"cases/halves/conversions", "kernels/byte_casts"};
    for (size_t i = 0; i < COUNT_OF(models); i++)
        assert_verifies(shell("$INGOT verify tests/%s.xml --rtol 0 --atol 0 %s", models[i],
                              toolchain_options(tools)));
}
END_TEST

START_TEST(emitted_kernels_match_the_evaluator) {
    const Toolchain *tools = &builds[_i].tools;
    if (!have_toolchain(tools))
        return;
    write_float_layers(temporary_path("layers.xml"), kernel_seed(_i), builds[_i].rounds);
    assert_verifies(shell(VERIFY "--threads %d %s", 1 + _i % 3, toolchain_options(tools)));
}
END_TEST

#define M55_RUNNER "examples/cortex-m/board m55 run"

/* clang has its turn in `make sweep-kernels`. */
static const char *const helium_compilers[] = {"examples/cortex-m/board m55 cc -O2",
                                               "tests/integer/clang_board m55 -O1"};

START_TEST(helium_matches_the_evaluator) {
    write_float_layers(temporary_path("layers.xml"), kernel_seed(20 + _i), 1);
    assert_verifies(shell(VERIFY "--target helium"));
    if (have_cortex_m())
        assert_verifies(shell(VERIFY "--target helium --cc '%s' --runner '" M55_RUNNER "'",
                              helium_compilers[_i]));
}
END_TEST

START_TEST(weights_in_flash_keep_their_size) {
    assert_status(
        shell("echo \"<graph name='m'><input name='x' type='float32' shape='1 32 32 32'/>"
              "<constant name='w' type='float32' shape='32 32 3 3'>$(seq 9216)</constant>"
              "<node op='Conv' inputs='x w' outputs='y'/><output name='y'/></graph>\" > $T/m.xml"),
        0);
    assert_contains(shell("$INGOT info $T/m.xml --target portable").output, " 36,864 bytes");
    assert_contains(shell("$INGOT info $T/m.xml --target avx2").output, " 147,456 bytes");
}
END_TEST

START_TEST(built_in_kernels_match_the_evaluator) {
    static const char *const settings[] = {"", "--threads 3", "--optimize memory"};
    write_float_layers(temporary_path("layers.xml"), kernel_seed(10 + _i), 10);
    assert_verifies(shell(VERIFY "%s", settings[_i]));
}
END_TEST

START_TEST(threads_change_no_bit) {
    const char *const model = _i ? PINNED_PATCHES : LARGE_LAYERS;
    assert_verifies(shell("$INGOT verify %s --threads 3", model));
    for (int threads = 1; threads <= 4; threads++)
        assert_status(shell("$INGOT run %s --seed 1 --threads %d --output-dir $T/%d && "
                            "diff -r $T/1 $T/%d",
                            model, threads, threads, threads),
                      0);
}
END_TEST

#define RANGED_PATCHES "$T/patches.xml --dim N=1..31 --target avx512 --threads 2"

START_TEST(few_patches_come_in_blocks_when_their_number_varies) {
    write_temporary("patches.xml",
                    "<graph name='patches'><input name='x' type='float32' shape='N 136 3 4'/>"
                    "<input name='w' type='float32' shape='132 136 3 3'/>"
                    "<node op='Conv' inputs='x w' outputs='y' pads='1 1 1 1'/>"
                    "<output name='y'/></graph>");
    assert_contains(shell("$INGOT info " RANGED_PATCHES).output, "winograd_few_f32 1");
    if (host_runs_target("avx512"))
        assert_verifies(shell("$INGOT verify " RANGED_PATCHES));
}
END_TEST

static const char *const patch_settings[] = {
    PINNED_PATCHES,
    PATCHES "--dim N=1..2 --dim W=4..60 --threads 3",
    PINNED_PATCHES "--threads 2 --target avx2 --cc 'cc -O1'",
    PINNED_PATCHES "--target neon",
};

START_TEST(winograds_method_serves_other_windows) {
    const Outcome kernels =
        shell("$INGOT info " PINNED_PATCHES "--target %s", _i ? "avx2" : "neon");
    assert_contains(kernels.output, "winograd_shallow_f32 3");
    assert_contains(kernels.output, "winograd_strided_f32 1");
    assert_contains(kernels.output, "winograd_f32 1");
    if (!strstr(patch_settings[_i], "avx2") || host_runs_target("avx2"))
        assert_verifies(shell("$INGOT verify %s", patch_settings[_i]));
}
END_TEST

/* The stem has 21 x 23 x 30 outputs of 147 taps, and the wide layer 46 x 13 x 14 of 820. */
START_TEST(a_filters_transform_does_not_hide_its_layers_work) {
    const Outcome info = shell("$INGOT info " PATCHES "--dim N=1 --dim W=60 --target avx2 --json");
    assert_contains(info.output, "\"macs\": 2130030,");
    assert_contains(info.output, "\"macs\": 6865040,");
}
END_TEST

START_TEST(a_quantised_first_layer_is_not_transformed_in_each_run) {
    const Outcome info =
        shell("echo \"<graph name='m'><input name='x' type='float32' shape='1 3 64 64'/>"
              "<constant name='q' type='int8' shape='64 3 7 7'>$(seq 9408 | cut -c1-2)</constant>"
              "<constant name='s' type='float32' shape=''>0.1</constant>"
              "<node op='DequantizeLinear' inputs='q s' outputs='w'/>"
              "<node op='Conv' inputs='x w' outputs='y' strides='2 2'/><output name='y'/>"
              "</graph>\" > $T/m.xml && $INGOT info $T/m.xml --target avx2 --workloads");
    assert_contains(info.output, "quantised weights would be transformed in each run");
}
END_TEST

START_TEST(one_row_reads_all_of_large_weights) {
    assert_status(
        shell("echo \"<graph name='m'><input name='x' type='float32' shape='1 771'/>"
              "<constant name='w' type='float32' shape='771 64'>$(seq 0 49343)</constant>"
              "<node op='MatMul' inputs='x w' outputs='y'/><output name='y'/></graph>\" > $T/m.xml "
              "&& $INGOT compile $T/m.xml --target avx2 -o $T/m.c && grep '[.]streams = 1' $T/m.c"),
        0);
    assert_verifies(shell("$INGOT verify $T/m.xml --rtol 1e-5"));
}
END_TEST

#define FOUR_LANES "tests/kernels/four_lanes.xml --threads 3"

START_TEST(large_layers_match_the_evaluator_on_neon) {
    const Outcome kernels = shell("$INGOT info " FOUR_LANES " --target neon");
    assert_contains(kernels.output, "strassen_f32 2");
    assert_contains(kernels.output, "winograd_few_f32 1");
    const Toolchain tools = {"neon", AARCH64_GCC, "-O1 -static", AARCH64_RUNNER, false};
    if (have_toolchain(&tools))
        assert_verifies(shell("$INGOT verify " FOUR_LANES " %s", toolchain_options(&tools)));
}
END_TEST

START_TEST(strassens_method_never_pairs_two_items_of_a_batch) {
    const Outcome kernels =
        shell("sed 's/\"1 126 256/\"126 256/; s/\"1 \\(768\\|189\\) 5/\"2 \\1 5/' "
              "tests/kernels/four_lanes.xml > $T/m.xml && "
              "$INGOT info $T/m.xml --target neon");
    assert_contains(kernels.output, "matmul_f32 2");
}
END_TEST

START_TEST(the_layers_reach_every_kernel) {
    static const char *const kernels[] = {
        "matmul_f32",  "conv_f32",       "depthwise_f32", "winograd_f32",     "pool_f32",
        "softmax_f32", "layer_norm_f32", "attention_f32", "shallow_conv_f32",
    };
    write_float_layers(temporary_path("layers.xml"), 0, 2);
    Outcome outcome = shell("$INGOT info $T/layers.xml --workloads --target avx2");
    assert_status(outcome, 0);
    for (size_t i = 0; i < COUNT_OF(kernels); i++)
        assert_contains(outcome.output, kernels[i]);
    assert_contains(shell("$INGOT info " LARGE_LAYERS " --workloads --target avx512").output,
                    "winograd_few_f32");
    write_float_layers(temporary_path("layers.xml"), 0, 10);
    assert_contains(shell("$INGOT info $T/layers.xml --workloads --optimize memory").output,
                    "bottleneck_f32");
}
END_TEST

START_TEST(fallbacks_match_the_evaluator) {
    write_fallback_layers(temporary_path("layers.xml"), kernel_seed(_i), 10);
    assert_verifies(shell(VERIFY "--target %s", _i ? "portable" : "native"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, vector_maths_is_accurate, 0, COUNT_OF(builds));
    tcase_add_loop_test(tests, conversions_round_as_the_evaluator_does, 0, COUNT_OF(builds));
    tcase_add_loop_test(tests, emitted_kernels_match_the_evaluator, 0, COUNT_OF(builds));
    tcase_add_loop_test(tests, built_in_kernels_match_the_evaluator, 0, 3);
    tcase_add_loop_test(tests, helium_matches_the_evaluator, 0,
                        getenv("KERNEL_SEED") ? COUNT_OF(helium_compilers) : 1);
    tcase_add_test(tests, weights_in_flash_keep_their_size);
    tcase_add_loop_test(tests, threads_change_no_bit, 0, 2);
    tcase_add_test(tests, few_patches_come_in_blocks_when_their_number_varies);
    tcase_add_loop_test(tests, winograds_method_serves_other_windows, 0, COUNT_OF(patch_settings));
    tcase_add_test(tests, a_filters_transform_does_not_hide_its_layers_work);
    tcase_add_test(tests, a_quantised_first_layer_is_not_transformed_in_each_run);
    tcase_add_test(tests, one_row_reads_all_of_large_weights);
    tcase_add_test(tests, large_layers_match_the_evaluator_on_neon);
    tcase_add_test(tests, strassens_method_never_pairs_two_items_of_a_batch);
    tcase_add_test(tests, the_layers_reach_every_kernel);
    tcase_add_loop_test(tests, fallbacks_match_the_evaluator, 0, 2);
}
