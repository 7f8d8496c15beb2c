/* Sizes that vary, as the commands and the generated interface show them. */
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
    write_temporary("main.c", "#include \"m.h\"\n"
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

void add_tests(TCase *tests) {
    tcase_add_test(tests, measured_sizes_read_back);
    tcase_add_test(tests, a_pinned_output_ends_in_zeros);
}
