/* Runs emitted code on each engine against the evaluator. NESTS_SEED chooses other loop nests. */
#include <stdio.h>
#include <string.h>

#include "codegen/codegen.h"
#include "ir/text.h"
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "codegen/engines";

#define UNDER_QEMU                                                                                 \
    "--target neon --cc '" AARCH64_GCC " -static -O0 " STRICT_C99 "' --runner qemu-aarch64"

static const struct {
    int count;
    const char *options;
    const char *host; /* a target that this CPU must run, or NULL */
} nest_trials[] = {
    {150, "", NULL},
    {150, "--target neon", NULL},
    {40, "--target neon --optimize memory", NULL},
    {60, "--target portable", NULL},
    {40, "--cc 'cc -O0 " STRICT_C99 " -fsanitize=address'", NULL},
    {40, "--target avx2 --cc 'cc -O1 " STRICT_C99 "'", "avx2"},
};

static void write_nests(int variant, int count, int scale) {
    assert_status(
        shell("lua5.4 tests/codegen/nests.lua $((${NESTS_SEED:-0} * 10 + %d)) %d %d >$T/m.xml",
              variant, count, scale),
        0);
}

START_TEST(nests_agree_with_the_evaluator) {
    if (nest_trials[_i].host && !host_runs_target(nest_trials[_i].host))
        return;
    write_nests(_i, nest_trials[_i].count, 1);
    assert_status(shell("$INGOT verify $T/m.xml %s", nest_trials[_i].options), 0);
}
END_TEST

START_TEST(threads_change_no_bit) {
    write_nests(9, 8, 100);
    Outcome outcome = shell(
        "$INGOT compile $T/m.xml -o $T/m.c --threads 3 && grep -c 'omp parallel' $T/m.c &&\n"
        "for n in 1 3; do\n"
        "  $INGOT run $T/m.xml --seed 1 --threads $n --cc 'cc -O0' --output-dir $T/$n >$T/log\n"
        "done && diff -r $T/1 $T/3");
    assert_status(outcome, 0);
}
END_TEST

START_TEST(threads_are_optional_to_the_c_compiler) {
    write_nests(9, 8, 100);
    assert_status(shell("$INGOT verify $T/m.xml --threads 2 --target portable"), 0);
}
END_TEST

static void write_integers(const char *name, const int32_t *values, size_t count) {
    FILE *file = fopen(temporary_path(name), "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(values, sizeof *values, count, file), count);
    ck_assert_int_eq(fclose(file), 0);
}

/* 49 * (1.0 / 49) is less than 1. */
START_TEST(integer_division_is_exact_whatever_the_flags) {
    const int32_t dividends[] = {49, 98, -49, 48, -48, 0, 147, -147}, divisor = 49;
    write_integers("x.bin", dividends, COUNT_OF(dividends));
    write_integers("d.bin", &divisor, 1);
    write_temporary("m.xml", "<graph><input name='x' type='int32' shape='8'/>"
                             "<input name='d' type='int32' shape='1'/>"
                             "<node op='Div' inputs='x d' outputs='y'/><output name='y'/></graph>");
    Outcome outcome = shell("$INGOT run $T/m.xml --input x=$T/x.bin --input d=$T/d.bin "
                            "--cc 'cc -O2 -freciprocal-math'");
    assert_contains(outcome.output, "1 2 -1 0 0 0 3 -3");
}
END_TEST

/* More arguments than a C compiler need take, for the run function and for one workload. */
START_TEST(hundreds_of_tensors_pass) {
    Text model = {.context = test_context()}, parts = {.context = test_context()};
    for (int i = 0; i < 300; i++) {
        text_print(&model, "<input name='x%d' type='float32' shape='2'/><output name='x%d'/>", i,
                   i);
        text_print(&parts, " x%d", i);
    }
    write_temporary("m.xml", format_string(test_context(),
                                           "<graph>%s<node op='Concat' inputs='%s' outputs='y' "
                                           "axis='0'/><output name='y'/></graph>",
                                           text_string(&model), text_string(&parts)));
    static const char *const options[] = {"", "--target portable --cc 'cc -O0 " STRICT_C99 "'"};
    assert_status(shell("$INGOT verify $T/m.xml %s", options[_i]), 0);
}
END_TEST

START_TEST(empty_tensors_leave_nothing_unused) {
    assert_status(shell("$INGOT verify tests/cases/codegen/empty_rows.xml --target portable "
                        "--cc 'cc -O0 " STRICT_C99 "'"),
                  0);
}
END_TEST

static const char *const emulated[] = {"portable",   "neon",         "neon-dotprod", "neon-i8mm",
                                       "armv7-neon", "cortex-m-dsp", "helium"};

START_TEST(jit_needs_no_compiler) {
    assert_status(shell("PATH= $INGOT verify " MIXED " --target %s", emulated[_i]), 0);
}
END_TEST

START_TEST(neon_runs_under_qemu) {
    write_nests(8, 60, 1);
    if (have_aarch64())
        assert_status(shell("$INGOT verify " MIXED " $T/m.xml " UNDER_QEMU), 0);
}
END_TEST

START_TEST(emulated_intrinsics_match_qemu) {
    if (have_aarch64() && have_program("tcc"))
        assert_status(shell(AARCH64_GCC
                            " -static -march=armv8.6-a tests/codegen/intrinsics.c -o $T/real &&\n"
                            "qemu-aarch64 $T/real >$T/expected &&\n"
                            "tcc -I. -lm -run tests/codegen/intrinsics.c | diff $T/expected -"),
                      0);
}
END_TEST

START_TEST(a_misspelt_function_is_traced_to_its_lua_line) {
    write_temporary(
        "r.lua", "op 'Relu' { inputs = {'x'}, shape = function(node) return node.inputs[1] end,\n"
                 "source = [[\nfloat fmaxx_of = 0;\ny[0] = fmaxx(x[0], fmaxx_of);\n]] }");
    static const char *const options[] = {"", "--target portable --cc 'cc -O0'"};
    Outcome outcome = shell("$INGOT run " FASHION " --seed 1 --rules $T/r.lua %s", options[_i]);
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "r.lua:4: error: in the C source: ");
    assert_contains(outcome.errors, "fmaxx");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_misspelt_function_is_traced_to_its_lua_line, 0, 2);
    tcase_add_loop_test(tests, nests_agree_with_the_evaluator, 0, COUNT_OF(nest_trials));
    tcase_add_test(tests, threads_change_no_bit);
    tcase_add_test(tests, threads_are_optional_to_the_c_compiler);
    tcase_add_test(tests, integer_division_is_exact_whatever_the_flags);
    tcase_add_loop_test(tests, hundreds_of_tensors_pass, 0, 2);
    tcase_add_test(tests, empty_tensors_leave_nothing_unused);
    tcase_add_loop_test(tests, jit_needs_no_compiler, 0, COUNT_OF(emulated));
    tcase_add_test(tests, neon_runs_under_qemu);
    tcase_add_test(tests, emulated_intrinsics_match_qemu);
}
