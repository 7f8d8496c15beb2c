/* Sizes that vary, as the commands and the generated interface show them. */
#include <string.h>

#include "tests/support/driver.h"

const char *const suite_name = "driver/sizes";

#define CASES "tests/cases/sizes/"

START_TEST(measured_sizes_read_back) {
    assert_status(shell("$INGOT convert " CASES "branch_keeps_its_conditions.xml --after epilogue "
                        "-o $T/lowered.xml"),
                  0);
    Outcome all = shell("$INGOT run $T/lowered.xml --seed 0 && $INGOT info $T/lowered.xml");
    Outcome own = shell("$INGOT run " CASES "branch_keeps_its_conditions.xml --seed 0");
    assert_status(all, 0);
    assert_status(own, 0);
    assert_contains(all.output, own.output);
    assert_contains(all.output, "y: float32 [4] at most");
    assert_contains(shell("cat $T/lowered.xml").output, "conditions=\"size_0-3");
}
END_TEST

START_TEST(a_pinned_output_ends_in_zeros) {
    write_temporary("main.c",
                    "#include \"m.h\"\n"
                    "int main(void) {\n"
                    "    static m_state state;\n"
                    "    static m_scratch scratch;\n"
                    "    float x[] = {-3, 6, 4, -5}, y[] = {9, 9, 9, 9};\n"
                    "    int64_t count;\n"
                    "    return m_init(&state) || m_run(&state, &scratch, x, y, &count) ||\n"
                    "           count != 2 || y[0] != 6 || y[1] != 4 || y[2] || y[3];\n"
                    "}\n");
    assert_status(shell("$INGOT compile " CASES "branch_keeps_its_conditions.xml -o $T/m.c "
                        "--target portable && cc $T/main.c $T/m.c -lm -o $T/m && $T/m"),
                  0);
}
END_TEST

/* So that the pages of a large cache cost nothing until it fills them. */
START_TEST(init_leaves_an_empty_cache_alone) {
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1'/>"
                             "<input name='past' type='float32' shape='P'/>"
                             "<node op='Concat' inputs='past x' outputs='all' axis='0'/>"
                             "<node op='ReduceSum' inputs='all' outputs='y'/>"
                             "<output name='y'/><output name='all'/></graph>");
    write_temporary("main.c", "#include <string.h>\n#include \"m.h\"\n"
                              "int main(void) {\n"
                              "    static m_state state;\n"
                              "    static m_scratch scratch;\n"
                              "    float x = 2, y;\n"
                              "    memset(&state, 255, sizeof state);\n"
                              "    return m_init(&state) || m_run(&state, &scratch, &x, &y) ||\n"
                              "           m_run(&state, &scratch, &x, &y) || y != 4 ||\n"
                              "           state.bytes[sizeof state / 2] != 255;\n"
                              "}\n");
    assert_status(shell("$INGOT compile $T/m.xml -o $T/m.c --state past=all --dim P=0..99 && "
                        "cc $T/main.c $T/m.c -lm -o $T/m && $T/m"),
                  0);
}
END_TEST

static const char *const signal_model =
    "<graph><input name='x' type='float32' shape='1 1 N'/>"
    "<parameter name='w' type='float32' shape='2 1 2'>1 0.5 -0.25 1</parameter>"
    "<node op='Conv' inputs='x w' outputs='features'/>"
    "<node op='Relu' inputs='features' outputs='y'/><output name='y'/></graph>";

static void write_signals(void) {
    write_temporary("m.xml", signal_model);
    assert_status(shell("mkdir $T/data"), 0);
    write_npy("data/1.npy", "float32", "1 1 2", "1 2");
    write_npy("data/2.npy", "float32", "1 1 5", "0 1 -1 2 8");
    write_npy("data/3.npy", "float32", "1 1 3", "-2 0.5 1");
}

START_TEST(samples_may_differ_along_a_range) {
    write_signals();
    const char *range = _i ? "--dim N=2..9" : "--shape x=1x1x2..9";
    assert_status(shell("$INGOT quantize $T/m.xml --data $T/data -o $T/q.xml %s", range), 0);
    Outcome outcome = shell("$INGOT compare $T/m.xml $T/q.xml --data $T/data --json %s", range);
    assert_status(outcome, 0);
    const double decibels = number_after(outcome.output, "\"sqnr_db\":");
    ck_assert_msg(decibels > 30 && decibels < 100, "%s", outcome.output);
    assert_status(shell("$INGOT verify $T/q.xml --shape x=1x1x3..5"), 0);
    assert_status(shell("$INGOT verify $T/q.xml --shape x=1x1x4"), 0);
    assert_contains(shell("$INGOT check $T/q.xml --shape x=1x1x10").errors,
                    "made for sizes of 2..9 on axis 2");
}
END_TEST

START_TEST(samples_must_fit_the_range) {
    write_signals();
    assert_contains(shell("$INGOT quantize $T/m.xml --data $T/data -o $T/q.xml").errors,
                    "--dim or --shape gives it a range");
    assert_contains(
        shell("$INGOT quantize $T/m.xml --data $T/data -o $T/q.xml --dim N=2..4").errors,
        "N is 5 (2..4)");
}
END_TEST

START_TEST(a_range_that_is_partly_of_use_is_noted) {
    write_signals();
    assert_contains(shell("$INGOT check $T/m.xml --dim N=0..9").errors, "\"N\" only as 2..9");
    ck_assert(!strstr(shell("$INGOT check $T/m.xml --dim N=2..9").errors, "only as"));
}
END_TEST

START_TEST(a_dump_has_the_measured_size) {
    write_npy("x.npy", "float32", "4", "3 -1 4 -2");
    assert_status(shell("$INGOT run " CASES "measured_one_broadcasts.xml --input $T/x.npy "
                        "--dump $T/inner --engine %s",
                        _i ? "cc" : "tcc"),
                  0);
    ck_assert_str_eq(file_values_text("inner/others.npy"), "-1 -2");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, measured_sizes_read_back);
    tcase_add_test(tests, a_pinned_output_ends_in_zeros);
    tcase_add_test(tests, init_leaves_an_empty_cache_alone);
    tcase_add_loop_test(tests, samples_may_differ_along_a_range, 0, 2);
    tcase_add_test(tests, samples_must_fit_the_range);
    tcase_add_test(tests, a_range_that_is_partly_of_use_is_noted);
    tcase_add_loop_test(tests, a_dump_has_the_measured_size, 0, 2);
}
