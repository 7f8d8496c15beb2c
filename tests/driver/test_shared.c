/* The public models and traps in ../shared, when that folder is there: all of them through the JIT,
 * and a few through the other engines. `make test-shared` sweeps every engine and target. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/suite.h"

const char *const suite_name = "shared";

#define MODELS "../shared/models/"

static bool have_shared(void) {
    if (access(MODELS, F_OK) == 0)
        return true;
    printf("skipped: there is no " MODELS "\n");
    fflush(stdout);
    return false;
}

static void assert_verifies(const char *command) {
    Outcome outcome = shell("%s >$T/all; status=$?; grep -v '^ok' $T/all; exit $status", command);
    assert_status(outcome, 0);
    assert_contains(outcome.output, " passed, 0 failed");
}

static const char *const verifications[] = {
    /* The OpenVINO models have no expected outputs. */
    "$INGOT verify $(dirname " MODELS "*/test_data_set_0)",
    "$INGOT verify ../shared/traps/*",
    "$INGOT verify --engine reference ../shared/traps/*",
    "$INGOT verify --engine cc " MODELS "mnist8 " MODELS "micro_speech ../shared/traps/name*",
    "PATH= $INGOT verify --target neon " MODELS "mnist8",
};

START_TEST(verifies) {
    if (have_shared())
        assert_verifies(verifications[_i]);
}
END_TEST

START_TEST(verifies_after_a_trip_through_xml) {
    if (have_shared())
        assert_verifies("for name in mnist8 yunet tiny_kws_int8 wake_word_stream; do\n"
                        "  mkdir $T/$name && cp -r " MODELS "$name/test_data_set_* $T/$name &&\n"
                        "  chmod -R u+w $T && $INGOT convert " MODELS
                        "$name -o $T/$name/model.xml\n"
                        "done; $INGOT verify $T/*/");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, verifies, 0, COUNT_OF(verifications));
    tcase_add_test(tests, verifies_after_a_trip_through_xml);
}
