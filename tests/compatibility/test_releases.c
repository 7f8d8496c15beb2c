/* What was written for each release, and by it, still works. Never change or regenerate those
 * files: a release that adds to a format adds a folder. The expected values are worked out by hand.
 */
#include <stdlib.h>
#include <string.h>

#include "runtime/weights_file.h"
#include "tests/support/suite.h"

const char *const suite_name = "releases";

#define RELEASE "tests/compatibility/0.1/"
#define WRITTEN RELEASE "written/"
#define TWO_CALLS "y: 3 -0.5\ny: -6 1\n"

static const char *const graphs[] = {RELEASE "typed.xml", WRITTEN "gauge.xml", WRITTEN "half.xml",
                                     WRITTEN "lowered.xml"};

START_TEST(its_program_runs_its_graphs_and_records) {
    Outcome outcome = shell("\"$HOSTS/0.1/host\" %s", graphs[_i]);
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, TWO_CALLS);
    ck_assert_str_eq(outcome.errors, "");
}

START_TEST(its_rules_load_and_fire) {
    Outcome outcome = shell("\"$HOSTS/0.1/host\" " RELEASE "extended.xml " RELEASE "rules.lua");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, "y: 3.5 -2\ny: 3.5 -2\n");
    assert_contains(outcome.errors, "scale acme x float32 2 2 2 [modest-gain]");
    assert_contains(outcome.errors, "needs memory [no-memory]");
}

static Outcome call(const char *folder, const char *weights) {
    return shell("cc -I%s " RELEASE "caller.c %s/gauge.c -lm -o $T/caller && $T/caller %s", folder,
                 folder, weights);
}

START_TEST(its_c_runs_on_its_weights) {
    Outcome outcome = call(WRITTEN, WRITTEN "gauge.weights");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, TWO_CALLS);
}

START_TEST(its_weights_file_is_in_todays_format) {
    size_t size;
    const char *file = read_whole(WRITTEN "gauge.weights", &size);
    const char *header = read_whole(WRITTEN "gauge.h", NULL);
    const char *id = strstr(strstr(header, "#define GAUGE_WEIGHTS_ID"), "0x");
    ck_assert(weights_are_valid(file, size, strtoull(id, NULL, 16), size));
}

/* New kernels may lay weights out anew, and then each C must refuse the other's file. */
START_TEST(its_caller_builds_with_todays_c_and_no_mixture_is_misread) {
    enum { BAD_WEIGHTS = 2 };
    Outcome outcome = shell("$INGOT compile " WRITTEN
                            "gauge.xml -o $T/gauge.c --target portable --weights external");
    assert_status(outcome, 0);
    ck_assert_str_eq(call("$T", "$T/gauge.weights").output, TWO_CALLS);
    Outcome mixtures[] = {shell("$T/caller " WRITTEN "gauge.weights"),
                          call(WRITTEN, "$T/gauge.weights")};
    for (size_t index = 0; index < COUNT_OF(mixtures); index++)
        if (mixtures[index].status != BAD_WEIGHTS)
            ck_assert_str_eq(mixtures[index].output, TWO_CALLS);
}

#define SECOND "tests/compatibility/0.2/"

static const char *const forms[] = {
    "dense",         "written/lowered",      "written/int8",
    "written/int16", "written/weights-int8", "written/weights-int4"};

START_TEST(ranged_and_quantised_graphs_run) {
    Outcome outcome = shell("\"$HOSTS/0.2/host\" " SECOND "%s.xml", forms[_i]);
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, "y: 0 0\ny: 16 32\n");
}

/* With the C and the embedded weights that were written then, and with today's. */
START_TEST(a_caller_with_ranges_and_shared_buffers_builds) {
    const char *folder = _i ? "$T" : SECOND "written";
    assert_status(shell("$INGOT compile " SECOND "dense.xml -o $T/dense.c --dim N=1 --share-io"),
                  0);
    if (_i)
        assert_status(shell("$INGOT compile " SECOND "history.xml -o $T/history.c --weights embed "
                            "--dim N=1..3 --dim P=0..4"),
                      0);
    Outcome outcome = shell("cc -I%s -I$T " SECOND "caller.c %s/history.c $T/dense.c -lm "
                            "-o $T/caller && $T/caller",
                            folder, folder);
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, "y: 2 4\ny: 4 8\ny: 16 32\n");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, its_program_runs_its_graphs_and_records, 0, COUNT_OF(graphs));
    tcase_add_test(tests, its_rules_load_and_fire);
    tcase_add_test(tests, its_c_runs_on_its_weights);
    tcase_add_test(tests, its_weights_file_is_in_todays_format);
    tcase_add_test(tests, its_caller_builds_with_todays_c_and_no_mixture_is_misread);
    tcase_add_loop_test(tests, ranged_and_quantised_graphs_run, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, a_caller_with_ranges_and_shared_buffers_builds, 0, 2);
}
