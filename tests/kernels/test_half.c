/* --precision: its kernels against the evaluator and each other, its choices, and its overflows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/layers.h"
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "kernels/half";

#define FLOAT16 " --target neon-dotprod --precision float16 "
#define BFLOAT16 " --target avx512 --precision bfloat16 "
#define EVERY_LAYER " --disable float32-if-faster "
#define QEMU " --runner qemu-aarch64 "
#define EMULATING " --cc 'cc " EMULATE_AVX512 " "
#define EMULATED EMULATING "-include spoil_scratch.h' "
#define WITHOUT_AMX EMULATING "-DINGOT_NO_AMX' "

/* Writes $T/m.xml. `$(noise COUNT SCALE)` gives values from -SCALE to SCALE, and `$(same COUNT
 * VALUE)` equal ones. */
static void write_model(const char *body) {
    assert_status(shell("noise() { awk -v n=$1 -v s=$2 'BEGIN { for (r = n; n-- > 0;) { "
                        "r = (r * 75 + 74) %% 65537; printf \"%%g \", (r / 32768 - 1) * s } }'; }; "
                        "same() { yes -- $2 | head -$1; }; echo \"<graph name='m' "
                        "opset='23'>%s</graph>\" > $T/m.xml",
                        body),
                  0);
}

#define INPUT(name, shape) "<input name='" name "' type='float32' shape='" shape "'/>"
#define CONSTANT(name, shape, values)                                                              \
    "<constant name='" name "' type='float32' shape='" shape "'>" values "</constant>"
#define SHAPE(sizes) "<constant name='s' type='int64' shape='4'>" sizes "</constant>"
#define NODE(op, inputs, output, attributes)                                                       \
    "<node op='" op "' inputs='" inputs "' outputs='" output "' " attributes "/>"
#define OUTPUT(name) "<output name='" name "'/>"

/* clang-format off */
static const char network[] =
    INPUT("x", "N 3 32 W")
    CONSTANT("stem", "20 3 3 3", "$(noise 540 0.4)")
    CONSTANT("wide", "36 20 3 3", "$(noise 6480 0.15)")
    CONSTANT("deep", "36 1 3 3", "$(noise 324 0.5)")
    CONSTANT("gate", "36 36 1 1", "$(noise 1296 0.4)")
    CONSTANT("last", "24 56 1 1", "$(noise 1344 0.3)")
    NODE("Conv", "x stem", "a", "pads='1 1 1 1'") NODE("Relu", "a", "b", "")
    NODE("MaxPool", "b", "c", "kernel_shape='2 2' strides='2 2'")
    NODE("Conv", "c wide", "d", "pads='1 1 1 1'") NODE("Gelu", "d", "e", "")
    NODE("Conv", "e deep", "f", "pads='1 1 1 1' group='36'")
    NODE("GlobalAveragePool", "f", "g", "") NODE("Conv", "g gate", "h", "")
    NODE("Sigmoid", "h", "i", "") NODE("Mul", "f i", "j", "")
    NODE("Concat", "j c", "k", "axis='1'") NODE("Conv", "k last", "y", "") OUTPUT("y");

static const char encoder[] =
    INPUT("x", "1 T 48") INPUT("mask", "1 1 1 T")
    CONSTANT("wq", "48 48", "$(noise 2304 0.3)") CONSTANT("wk", "48 48", "$(noise 2304 0.25)")
    CONSTANT("wv", "48 48", "$(noise 2304 0.2)") CONSTANT("wo", "48 48", "$(noise 2304 0.35)")
    NODE("MatMul", "x wq", "q", "") NODE("MatMul", "x wk", "k", "") NODE("MatMul", "x wv", "v", "")
    NODE("Attention", "q k v mask", "a", "q_num_heads='2' kv_num_heads='2'")
    NODE("MatMul", "a wo", "o", "") NODE("Add", "o x", "y", "") OUTPUT("y");
/* clang-format on */

#define FIXED " --dim N=1 --dim W=28 "

static const char *workloads(const char *flags) {
    const Outcome outcome = shell("$INGOT info $T/m.xml --workloads %s", flags);
    assert_status(outcome, 0);
    return outcome.output;
}

/* Runs $T/m.xml on one row, in which `values` repeat. */
static Outcome run_on_row(const float *values, int period, int length, const char *flags) {
    FILE *file = fopen(temporary_path("x.npy"), "wb");
    const char *header = format_string(
        test_context(), "{'descr': '<f4', 'fortran_order': False, 'shape': (1, %d)}", length);
    fprintf(file, "\x93NUMPY\1%c%c%c%-117s\n", 0, 118, 0, header);
    for (int i = 0; i < length; i++)
        fwrite(&values[i % period], sizeof *values, 1, file);
    ck_assert_int_eq(fclose(file), 0);
    return shell("$INGOT run $T/m.xml --input x=$T/x.npy" EVERY_LAYER "%s", flags);
}

/* Sums reach 20 before an activation bounds them, so the tolerance is not a share of the result. */
static const char *const sweeps[] = {
    FLOAT16 "--rtol 0.004 --atol 0.1 --cc '" AARCH64_GCC " -O0 -static'" QEMU,
    BFLOAT16 "--rtol 0.01 --atol 0.06" EMULATED,
    BFLOAT16 "--rtol 0.01 --atol 0.06" WITHOUT_AMX,
};

START_TEST(kernels_match_the_evaluator) {
    static const char *const kernels[] = {"matmul", "conv", "shallow_conv", "attention"};
    if (_i == 0 && !have_aarch64())
        return;
    write_float_layers(temporary_path("m.xml"), kernel_seed(_i ? 31 : 30), 3);
    const char *chosen = workloads(_i ? BFLOAT16 EVERY_LAYER : FLOAT16 EVERY_LAYER);
    for (size_t i = 0; i < COUNT_OF(kernels) && !getenv("KERNEL_SEED"); i++)
        assert_contains(chosen,
                        format_string(test_context(), "%s_%s", _i ? "amx" : "half", kernels[i]));
    assert_contains(chosen, "half_depthwise");
    assert_verifies(shell("$INGOT verify $T/m.xml --threads 2" EVERY_LAYER "%s", sweeps[_i]));
}
END_TEST

START_TEST(bfloat16_kernels_match_on_this_cpu) {
    if (!host_has_feature("avx512_bf16"))
        return;
    write_float_layers(temporary_path("m.xml"), kernel_seed(33 + _i), 10);
    assert_verifies(
        shell("$INGOT verify $T/m.xml --threads 2 --rtol 0.02 --atol 0.1" BFLOAT16 EVERY_LAYER "%s",
              _i ? "--disable amx" : ""));
}
END_TEST

#define CONV(x, w, count, attributes)                                                              \
    INPUT("x", x) CONSTANT("w", w, "$(noise " count " 0.2)") NODE("Conv", "x w", "y", attributes)

/* Each is too large for one band or patch, or has a size that fills no block. */
static const struct {
    const char *model, *kernel;
} large_layers[] = {
    {CONV("1 16 50 21", "40 16 3 3", "5760", "pads='1 1 1 1'"), "amx_conv"},
    {CONV("2 36 61 60", "12 18 3 2", "1296",
          "group='2' strides='2 3' dilations='3 2' pads='2 0 1 3'"),
     "amx_conv"},
    {CONV("1 32 2500", "8 32 3", "768", "pads='1 1'"), "amx_conv"},
    {CONV("2 3 45 47", "17 3 5 5", "1275", "strides='2 2' pads='2 2 2 2'"), "half_interleave"},
    {CONV("1 64 13 23", "49 64 1 1", "3136", ""), "amx_matmul"},
    {CONV("1 75 13 23", "33 75 1 1", "2475", ""), "amx_matmul"},
    {INPUT("x", "2 37 45") INPUT("w", "2 45 51") NODE("MatMul", "x w", "y", ""), "amx_matmul"},
    {INPUT("q", "1 2 35 9") INPUT("k", "1 2 67 9") INPUT("v", "1 2 67 41")
         NODE("Attention", "q k v", "y", "is_causal='1'"),
     "amx_attention"},
    {INPUT("x", "1 8 20 40") CONSTANT("w", "70 8 1 1", "$(noise 560 0.4)")
         CONSTANT("d", "70 1 3 3", "$(noise 630 0.4)") CONSTANT("p", "8 70 1 1", "$(noise 560 0.3)")
             NODE("Conv", "x w", "a", "") NODE("Conv", "a d", "b", "group='70' pads='1 1 1 1'")
                 NODE("Conv", "b p", "c", "") NODE("Add", "c x", "y", ""),
     "amx_bottleneck"},
};

START_TEST(amx_takes_layers_in_pieces) {
    const char *flags = BFLOAT16 EVERY_LAYER "--threads 3 --optimize memory";
    write_model(format_string(test_context(), "%s" OUTPUT("y"), large_layers[_i].model));
    assert_contains(workloads(flags), large_layers[_i].kernel);
    assert_verifies(shell("$INGOT verify $T/m.xml %s %s", flags,
                          host_has_feature("amx_bf16")
                              ? "--cc 'cc -O0 -include tests/kernels/emulated/spoil_scratch.h'"
                              : EMULATED));
}
END_TEST

/* The two units add in different orders, so these sums show which one ran: vdpbf16ps adds each one
 * to 2^24 in turn, and loses it. */
START_TEST(init_finds_amx_unless_it_is_turned_off) {
    static const char *const builds[] = {"", "--cc cc", "--cc 'cc -DINGOT_NO_AMX'",
                                         "--disable amx"};
    if (!host_has_feature("amx_bf16") || !host_has_feature("avx512_bf16"))
        return;
    write_model(INPUT("x", "1 96") CONSTANT("w", "96 512",
                                            "$(same 512 16777216) $(same 15872 0) $(same 16384 1) "
                                            "$(same 512 -16777216) $(same 15872 0)")
                    NODE("MatMul", "x w", "y", "") OUTPUT("y"));
    const char *flags = format_string(test_context(), BFLOAT16 "%s", builds[_i]);
    const Outcome outcome = run_on_row((float[]){1}, 1, 96, flags);
    assert_status(outcome, 0);
    assert_contains(outcome.output, _i < 2 ? "32 32 32" : "0 0 0");
}
END_TEST

START_TEST(winograd_never_transforms_filters_in_half_precision) {
    const char *flags = _i ? BFLOAT16 "--disable amx" : FLOAT16;
    write_model(INPUT("x", "2 33 18 13") INPUT("w", "48 33 3 3") NODE("Conv", "x w", "y", "")
                    OUTPUT("y"));
    ck_assert_ptr_null(
        strstr(workloads(format_string(test_context(), EVERY_LAYER "%s", flags)), "half_matmul"));
}
END_TEST

/* The channels fill no vector, and the patches overhang both edges. */
START_TEST(float16_takes_stride_2_by_winograds_method) {
    write_model(CONV("2 123 37 28", "94 123 3 3", "104058", "strides='2 2' pads='1 0 1 1'")
                    OUTPUT("y"));
    assert_contains(workloads(FLOAT16 EVERY_LAYER), "half_winograd_strided 1");
    if (have_aarch64())
        assert_verifies(
            shell("$INGOT verify $T/m.xml --threads 2 --rtol 0.004 --atol 0.05" FLOAT16 EVERY_LAYER
                  "--cc '" AARCH64_GCC " -O1 -static'" QEMU));
}
END_TEST

START_TEST(few_queries_stay_float32) {
    write_model(encoder);
    assert_contains(workloads(BFLOAT16 EVERY_LAYER "--dim T=2"), "attention_few_f32");
}
END_TEST

START_TEST(tensors_stay_narrow_between_layers) {
    write_model(network);
    const char *chosen = workloads(FLOAT16 FIXED);
    assert_contains(chosen, "to_half 2,"); /* the picture, and the averages */
    assert_contains(chosen, "convert_floats 1");
    assert_contains(chosen, "half_pool 1");
    assert_contains(chosen, "half_winograd 1");
    assert_contains(chosen, "half_combine 1");
    assert_contains(chosen, "half_sum_rows 1");
    assert_contains(workloads(FLOAT16 FIXED "--optimize memory"), "half_conv");
    assert_verifies(shell("$INGOT verify $T/m.xml" FLOAT16 FIXED "--rtol 0.01 --atol 0.02"));
    assert_verifies(shell("$INGOT verify $T/m.xml" BFLOAT16 FIXED EMULATED));
    assert_status(shell("$INGOT verify $T/m.xml" FLOAT16 FIXED "--rtol 1e-4 --atol 1e-4"), 1);
}
END_TEST

START_TEST(the_jit_and_every_compiler_give_the_same_bits) {
    static const char *const builds[] = {
        "", "--threads 3",
        "--cc '" AARCH64_GCC " -O1 -static -ffp-contract=off -Wall -Wextra -Werror'" QEMU,
        "--target neon-i8mm --cc 'clang --target=aarch64-linux-gnu -O1 -static -Wall -Wextra "
        "-Werror'" QEMU};
    if (!have_aarch64() || !have_program("clang"))
        return;
    write_model(network);
    for (size_t i = 0; i < COUNT_OF(builds); i++)
        assert_status(shell("$INGOT run $T/m.xml --seed 1" FLOAT16 FIXED
                            "%s --output-dir $T/%zu && "
                            "diff -r $T/0 $T/%zu",
                            builds[i], i, i),
                      0);
}
END_TEST

START_TEST(bfloat16_builds_with_the_real_intrinsics) {
#if defined(__x86_64__)
    write_model(encoder);
    assert_status(shell("$INGOT compile $T/m.xml -o $T/m.c --dim T=40" BFLOAT16), 0);
    assert_status(
        shell("for cc in gcc clang; do $cc -O1 -Wall -Wextra -Werror -c $T/m.c -o $T/m.o &&"
              " objdump -d $T/m.o > $T/code && grep -q vdpbf16ps $T/code &&"
              " grep -q tdpbf16ps $T/code || exit; done"),
        0);
    const Outcome outcome = shell("$INGOT verify $T/m.xml --dim T=40" BFLOAT16);
    if (host_has_feature("avx512_bf16"))
        assert_verifies(outcome);
    else if (strstr(outcome.errors, "not built into this ingot")) /* by BUILT_IN_TARGETS */
        ck_assert(!host_runs_target("avx512"));
    else
        assert_contains(outcome.errors, "this CPU cannot run the target avx512 in bfloat16");
#endif
}
END_TEST

START_TEST(sizes_may_be_ranged) {
    const char *flags = _i % 2 ? BFLOAT16 EMULATED : FLOAT16;
    const char *sizes = _i < 2 ? "--dim N=1..2 --dim W=2..20" : "--dim T=1..45";
    write_model(_i < 2 ? network : encoder);
    assert_contains(
        workloads(format_string(test_context(), "%s %s", _i % 2 ? BFLOAT16 : FLOAT16, sizes)),
        _i < 2   ? "half_depthwise"
        : _i % 2 ? "amx_attention"
                 : "half_attention");
    assert_verifies(shell("$INGOT verify $T/m.xml --weights external %s %s", flags, sizes));
}
END_TEST

#define PRODUCT(weights)                                                                           \
    INPUT("x", "8 40") CONSTANT("w", "40 8", weights) NODE("MatMul", "x w", "p", "")

/* 1 + 3 * 2^-12 rounds to 1 + 2^-10 in float16, and 1 + 3 * 2^-9 to 1 + 2^-7 in bfloat16. */
START_TEST(operands_round_to_nearest) {
    write_model(INPUT("x", "1 2") CONSTANT("w", "2 1", "4 -1") NODE("MatMul", "x w", "y", "")
                    OUTPUT("y"));
    assert_contains(run_on_row((float[]){1 + 0x3p-12f, 4}, 2, 2, FLOAT16).output, "0.00390625");
    assert_contains(run_on_row((float[]){1 + 0x3p-9f, 4}, 2, 2, BFLOAT16 EMULATED).output,
                    "0.03125");
}
END_TEST

/* bfloat16 would round 256 + 1 down, and this bias to 0.5. */
START_TEST(a_last_product_keeps_its_float32_sums) {
    static const char *const builds[] = {EMULATED, WITHOUT_AMX, "--disable amx" EMULATED};
    write_model(INPUT("x", "1 6") CONSTANT("s", "2", "3 2") CONSTANT("w", "2 1", "256 1")
                    CONSTANT("b", "1", "0.5009765625") NODE("Cast", "s", "shape", "to='7'")
                        NODE("Reshape", "x shape", "r", "") NODE("Gemm", "r w b", "y", "")
                            OUTPUT("y"));
    const char *flags = format_string(test_context(), BFLOAT16 "%s", builds[_i]);
    assert_contains(run_on_row((float[]){1}, 1, 6, flags).output, "257.50");
}
END_TEST

/* Each of 998 keys has e^-11 of the first one's weight, which float16 barely holds. */
START_TEST(faint_keys_add_up) {
    write_model(
        INPUT("x", "1 4") SHAPE("1 1 4 1") CONSTANT("k", "1 1 1000 1", "11 $(same 998 0) -30")
            CONSTANT("v", "1 1 1000 1", "0 $(same 999 64)") NODE("Reshape", "x s", "q", "")
                NODE("Attention", "q k v", "y", "") OUTPUT("y"));
    const Outcome outcome = run_on_row((float[]){1}, 1, 4, _i ? BFLOAT16 EMULATED : FLOAT16);
    assert_contains(workloads(_i ? BFLOAT16 EVERY_LAYER : FLOAT16 EVERY_LAYER), "_attention");
    assert_contains(outcome.output, " 1.0"); /* 64 * 998 / (e^11 + 998) is 1.049 */
}
END_TEST

/* Added in turn in float16, these would stop at 2,048. */
START_TEST(long_sums_are_added_in_blocks) {
    write_model(INPUT("x", "1 8192") CONSTANT("w", "8192 1", "$(same 8184 1) $(same 8 -1)")
                    NODE("MatMul", "x w", "y", "") OUTPUT("y"));
    assert_contains(workloads(FLOAT16 EVERY_LAYER), "half_matmul");
    assert_contains(run_on_row((float[]){1}, 1, 8192, FLOAT16).output, "8176");
}
END_TEST

/* Added in turn, the ones after 2,048 would all be lost. Only those in its own block of 49 are. */
START_TEST(a_first_layer_adds_in_blocks) {
    write_model(INPUT("x", "1 210") SHAPE("1 3 7 10")
                    CONSTANT("w", "1 3 7 7", "2048 $(same 144 1) 0 -2048")
                        NODE("Reshape", "x s", "r", "") NODE("Conv", "r w", "y", "") OUTPUT("y"));
    assert_contains(workloads(FLOAT16 EVERY_LAYER), "half_shallow_conv");
    assert_contains(run_on_row((float[]){1}, 1, 210, FLOAT16).output, "95 95");
}
END_TEST

/* The first overflows as it is converted, and the second in a sum whose bound would hide that. */
START_TEST(an_overflow_is_never_silent) {
    static const float inputs[][3] = {{70000, 0, 0}, {40000, 40000, -40000}};
    if (_i >= 2 && !have_aarch64())
        return;
    write_model(INPUT("x", "1 3") CONSTANT("w", "3 1", "-1 -1 -3") NODE("MatMul", "x w", "p", "")
                    NODE("Relu", "p", "y", "") OUTPUT("y"));
    const char *engine = _i < 2 ? FLOAT16 : FLOAT16 "--cc '" AARCH64_GCC " -O2 -static'" QEMU;
    const Outcome outcome = run_on_row(inputs[_i % 2], 3, 3, engine);
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "overflowed float16");
    assert_contains(run_on_row((float[]){-30000, -30000, 0}, 3, 3, engine).output, "60000");
}
END_TEST

#define USUAL PRODUCT("$(noise 320 1)")

static const struct {
    const char *model, *reason;
} kept[] = {
    {PRODUCT("$(noise 320 1e5)") OUTPUT("p"), "its constants need the range"},
    {PRODUCT("$(noise 320 1e-6)") OUTPUT("p"), "its constants need the range"},
    {PRODUCT("$(same 320 0.025)") OUTPUT("p"), "its sums would drift"},
    {USUAL NODE("Abs", "p", "a", "") NODE("Log", "a", "y", "") OUTPUT("y"), "log would magnify"},
    {USUAL NODE("Floor", "p", "y", "") OUTPUT("y"), "floor would magnify"},
    {USUAL NODE("Relu", "p", "r", "") CONSTANT("v", "8 8", "$(noise 64 1e6)")
         NODE("MatMul", "r v", "y", "") OUTPUT("y"),
     "a large factor would magnify"},
    {"<input name='n' type='int32' shape='8 40'/>" NODE("Cast", "n", "x", "to='1'")
         CONSTANT("w", "40 8", "$(noise 320 1)") NODE("MatMul", "x w", "y", "") OUTPUT("y"),
     "it multiplies whole numbers"},
};

START_TEST(some_layers_need_float32) {
    write_model(kept[_i].model);
    const char *chosen = workloads(FLOAT16 EVERY_LAYER);
    assert_contains(chosen, kept[_i].reason);
    ck_assert_ptr_null(strstr(chosen, "half_matmul"));
}
END_TEST

START_TEST(targets_and_cpus_without_it_refuse) {
    write_model(USUAL OUTPUT("p"));
    assert_contains(workloads(FLOAT16), "float32 is estimated to be faster");
    Outcome outcome = shell("$INGOT info $T/m.xml --target avx512 --precision float16");
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "--target neon-dotprod or neon-i8mm");
    outcome = shell("$INGOT compile $T/m.xml -o $T/m.c --target neon --precision bfloat16");
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "--target avx512");
    assert_status(shell("$INGOT verify $T/m.xml --target portable --precision float32"), 0);
    if (have_aarch64())
        assert_contains(shell("$INGOT run $T/m.xml --seed 1" FLOAT16 "--cc '" AARCH64_GCC
                              " -static' --runner 'qemu-aarch64 -cpu cortex-a53'")
                            .errors,
                        "cannot run the target neon-dotprod in float16");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, kernels_match_the_evaluator, 0, COUNT_OF(sweeps));
    tcase_add_loop_test(tests, bfloat16_kernels_match_on_this_cpu, 0, 2);
    tcase_add_loop_test(tests, amx_takes_layers_in_pieces, 0, COUNT_OF(large_layers));
    tcase_add_loop_test(tests, init_finds_amx_unless_it_is_turned_off, 0, 4);
    tcase_add_loop_test(tests, winograd_never_transforms_filters_in_half_precision, 0, 2);
    tcase_add_test(tests, float16_takes_stride_2_by_winograds_method);
    tcase_add_test(tests, few_queries_stay_float32);
    tcase_add_test(tests, tensors_stay_narrow_between_layers);
    tcase_add_test(tests, the_jit_and_every_compiler_give_the_same_bits);
    tcase_add_test(tests, bfloat16_builds_with_the_real_intrinsics);
    tcase_add_loop_test(tests, sizes_may_be_ranged, 0, 4);
    tcase_add_test(tests, operands_round_to_nearest);
    tcase_add_loop_test(tests, a_last_product_keeps_its_float32_sums, 0, 3);
    tcase_add_loop_test(tests, faint_keys_add_up, 0, 2);
    tcase_add_test(tests, a_first_layer_adds_in_blocks);
    tcase_add_test(tests, long_sums_are_added_in_blocks);
    tcase_add_loop_test(tests, an_overflow_is_never_silent, 0, 4);
    tcase_add_loop_test(tests, some_layers_need_float32, 0, COUNT_OF(kept));
    tcase_add_test(tests, targets_and_cpus_without_it_refuse);
}
