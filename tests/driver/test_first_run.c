/* compile --main: the program passes a right model, and fails a wrong one. */
#include "tests/support/driver.h"

const char *const suite_name = "first run";

#define BUILD_AND_RUN                                                                              \
    "cd $T && cc -std=c99 -pedantic -Wall -Wextra -Werror '-DINGOT_CLOCK()=0' "                    \
    "-DINGOT_CLOCKS_PER_SECOND=1 'a b.c' 'a b_main.c' -lm -o first && ./first"

static Outcome compile(const char *arguments) {
    return shell("$INGOT compile %s --target portable --name m -o \"$T/a b.c\" --main", arguments);
}

static const char *const models[] = {
    MODELS "layers.xml --weights external",
    MODELS "total.xml --state before=after",
    MODELS "hostile.xml",
    MODELS "types.xml",
};

START_TEST(passes) {
    assert_status(compile(models[_i]), 0);
    Outcome outcome = shell(BUILD_AND_RUN);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "passed\nnot timed");
}
END_TEST

/* The program of one model, with the C of another that gives other values in every output. */
START_TEST(fails_each_type) {
    assert_status(compile(MODELS "types.xml"), 0);
    assert_status(shell("sed 's/>3</>-3</' " MODELS "types.xml >$T/other.xml && $INGOT compile "
                        "$T/other.xml --target portable --name m -o \"$T/a b.c\""),
                  0);
    Outcome outcome = shell(BUILD_AND_RUN);
    assert_status(outcome, 1);
    for (int output = 0; output < 7; output++)
        assert_contains(outcome.output, format_string(test_context(), "call 1, output_%d", output));
    assert_contains(outcome.output, "FAILED\n");
}
END_TEST

START_TEST(embeds_the_given_input) {
    write_npy("x.npy", "float32", "1 3", "1 -inf nan");
    assert_status(compile(MODELS "affine.xml --input $T/x.npy"), 0);
    assert_contains(read_whole(temporary_path("a b_main.c"), NULL),
                    " 2.5f, INGOT_MINUS_INFINITY, NAN,");
    assert_status(shell(BUILD_AND_RUN), 0);
}
END_TEST

START_TEST(refuses_a_name_that_c_cannot_include) {
    assert_status(shell("$INGOT compile " MODELS "affine.xml --main -o $T/'a\".c'"), 2);
    ck_assert_str_eq(shell("ls $T").output, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, passes, 0, COUNT_OF(models));
    tcase_add_test(tests, fails_each_type);
    tcase_add_test(tests, embeds_the_given_input);
    tcase_add_test(tests, refuses_a_name_that_c_cannot_include);
}
