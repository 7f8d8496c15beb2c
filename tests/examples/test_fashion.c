/* The demo's classifier gives what PyTorch gives for its picture. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "fashion";

#define FOLDER "examples/fashion/"
#define PYTORCH_PROBABILITY 0.99935657

static const char *const ways[] = {"--engine tcc", "--engine cc", "--engine reference",
                                   "--target neon"};

START_TEST(picture_is_an_ankle_boot) {
    Outcome outcome =
        shell("$INGOT run " FOLDER "model.xml --input " FOLDER "picture.png --top 1 %s", ways[_i]);
    assert_status(outcome, 0);
    char *rest = NULL;
    ck_assert_int_eq(strtol(strchr(outcome.output, '\n'), &rest, 10), 9);
    ck_assert_double_eq_tol(strtod(rest, NULL), PYTORCH_PROBABILITY, 1e-6);
}

START_TEST(program_names_it) {
    Outcome outcome = shell("$INGOT compile " FOLDER "model.xml -o $T/fashion.c && cc -I$T " FOLDER
                            "classify.c $T/fashion.c $(pkg-config --cflags --libs stb) -lm -o $T/a"
                            " && $T/a " FOLDER "picture.png " FOLDER "labels.txt");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "99.9% ankle boot");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, picture_is_an_ankle_boot, 0, COUNT_OF(ways));
    tcase_add_test(tests, program_names_it);
}
